"""General questions about the players and the game as a whole, each with its example."""

from engine.records import replace
from engine.situation.general.disputes import Dispute
from engine.situation.general.grammar import PREMISE, QUESTION, asks, opposite
from engine.situation.general.stage import NAMES, OWNERS, Stage
from engine.situation.general.staging import Example, require, staging


def bare(stage: Stage, *moments: str) -> Dispute:
    """One with no piece in it."""
    dispute = stage.dispute
    require(
        not (dispute.subject or dispute.act or dispute.role) and (not dispute.time or dispute.time.moment in moments)
    )
    return dispute


_VICTIM = "( <who> | a player )"
_TO_LOSE = (
    f"( [ do it take | do {_VICTIM} need [to have|get] | is needed|required ] "
    f"( to lose|win|die | to kill {_VICTIM} | for {_VICTIM} to lose|die | to make {_VICTIM} lose ) "
    f"| until|before {_VICTIM} lose|die | kill {_VICTIM} | make {_VICTIM} lose | is lethal "
    f"| do {_VICTIM} lose|die at ) [ the game ]"
)
QUESTION.means(f"how many|much poison [counter] {_TO_LOSE}", Dispute("poison"))
QUESTION.means(f"at how many|much poison [counter] do {_VICTIM} lose|die [ the game ]", Dispute("poison"))
QUESTION.add(
    "how many|much poison [counter] do it take to lose a <games> game", lambda game: replace(game, asked="poison")
)


asks(
    "do",
    "( i | a player | it )",
    "need|take <number> poison [counter] to ( lose|die | kill ( someone | a player ) ) [ the game ]",
    lambda number: Dispute("poison", number=number),
)
PREMISE.means(
    "( life [total] is doubled|higher|40 | ( we|i | everyone | player ) ( start at|with | have ) 40 [life] )",
    Dispute(commander=True),
)


@staging("poison")
def _(stage: Stage) -> Example:
    if needed := bare(stage).number:  # they are needed if one fewer won't do
        return Example(f"I have {needed - 1} poison counters. Do I lose the game?", denied=True)
    return Example("I have {n} poison counters. Do I lose the game?", counts=range(2, 22))


_LIFE = "( go|get|be | gain life ) above|over|past|beyond ( <number> [life] | [my|the] starting [life] [total] )"
for _subject, _words in (("my life [total]", _LIFE), ("i", _LIFE), ("i", "have more than <number> life")):
    asks("can", _subject, _words, lambda number: Dispute("life above", number=number))
QUESTION.means(
    "is there a ( max|maximum life [total] | cap|limit on|to [my] life [ total | gain ] | life cap|limit )",
    Dispute("life above", number=1000, denied=True),
)


@staging("life above")
def _(stage: Stage) -> Example:
    dispute = bare(stage)
    life = dispute.number or (40 if dispute.commander else 20)
    return Example(f"I am at {life} life. I gain 5 life. Do I have {life + 5} life?")


_SPARE = (
    "[ my | the ] [ unspent|unused|leftover|floating|extra|floated ] mana [ in my [mana] pool | i do not spend|use ]"
)
_PHASE_ENDS = "[ ( when the | at the end of [the|a] ) phase|step [end] ]"
asks(
    "do",
    _SPARE,
    f"( hurt|burn|damage me|i | deal damage [to me] | cost [me] life ) {_PHASE_ENDS}",
    lambda: Dispute("burn"),
)
asks("do", "i", f"( take damage | lose life ) from|for {_SPARE} {_PHASE_ENDS}", lambda: Dispute("burn"))
PREMISE.means(
    f"i ( do not spend|use [all] [of] {_SPARE} | have {_SPARE} [ left [over] ] [ when the phase end ] | float mana "
    "| tap [my|a] land [for mana] and do not spend|use ( it | the mana ) )",
    Dispute(given="spare mana"),
)
asks("do", "i", "( take [any] damage | lose [any] life | get hurt|burned )", lambda: Dispute("burn", number=0))
PREMISE.means("<who> say|think [that] mana burn ( is a thing|rule | exist )", Dispute(echo="does it"))
QUESTION.means("( is mana burn a thing|rule | do mana burn exist | is there mana burn )", Dispute("burn"))
_ONWARD = "[ between|across|through phase|step | to|into the next phase|step | from phase to phase | into combat ]"
asks(
    "do",
    _SPARE,
    f"( carry over | stay [ in my [mana] pool ] | last | persist ) ( {_ONWARD} "
    "| until [the] end of [the] turn | all turn )",
    lambda: Dispute("floats"),
)
asks("can", "i", f"( save|keep {_SPARE} | carry {_SPARE} over ) {_ONWARD}", lambda: Dispute("floats"))
asks("can", "i", f"float|carry {_SPARE} ({_ONWARD[1:-1]})", lambda: Dispute("floats"))
for _subject, _words in (
    (_SPARE, "( go away | disappear | empty )"),
    ("my mana pool", "empty"),
    ("i", f"lose {_SPARE}"),
):
    asks("do", _subject, f"{_words} ( {_ONWARD} | {_PHASE_ENDS} )", lambda: opposite(Dispute("floats")))


@staging("burn", "floats", given=("spare mana",))
def _(stage: Stage) -> Example:
    dispute = bare(stage, "end", "next turn", "second main")
    require(dispute.number is None or dispute.given == "spare mana")
    story = 'I cast an instant with "Add {G}{G}{G}.". In my second main phase'
    return Example(f"{story}, do I lose any life?" if dispute.asked == "burn" else f"{story}, do I have any mana?")


_END = "( at the end of my turn | at end of turn | in my end step | when my turn end | in [my] cleanup [step] )"
PREMISE.add(f"i have <number> card in [my] hand {_END}", lambda number: Dispute(given="hand", number=number))
PREMISE.add(f"{_END} [,] i have <number> card in [my] hand", lambda number: Dispute(given="hand", number=number))
PREMISE.add(
    "i have <number> card [ in [my] hand ] [ on|during my opponent turn ]",
    lambda number: Dispute(given="held", number=number),
)
PREMISE.add(f"i have <number> card {_END}", lambda number: Dispute(given="hand", number=number))
PREMISE.add(f"{_END} [,] i have <number> card", lambda number: Dispute(given="hand", number=number))
PREMISE.add("i end my turn with <number> card [ in [my] hand ]", lambda number: Dispute(given="hand", number=number))
QUESTION.means("how many [card] do i [ have|need to ] discard", Dispute("discards"))
QUESTION.means("do i [ have|need to ] discard", Dispute("discards any"))
QUESTION.means(
    "( what is [the|my] [ normal|default ] max|maximum hand size "
    f"| how many card can i keep|hold|have in [my] hand {_END} | how many card do i discard down to )",
    Dispute("hand size"),
)


@staging("discards", "discards any", "hand size", given=("hand", "held"))
def _(stage: Stage) -> Example:
    dispute = bare(stage, "end")
    is_at_the_end = dispute.given == "hand" or (dispute.given == "held" and dispute.time)
    require(not dispute.given if dispute.asked == "hand size" else is_at_the_end)
    whose = OWNERS[dispute.time.whose or "me"] if dispute.time else "my"
    if dispute.asked == "hand size":
        return Example("I have 12 cards in hand. The turn ends. How many cards do I have in hand?")
    question = "how many cards do I discard" if dispute.asked == "discards" else "do I discard any cards"
    if whose != "my":
        story = f"I have {dispute.number} cards in hand. My opponent plays a land. The turn ends."
        require(dispute.asked == "discards any")
        return Example(f"{story} In my upkeep, do I have {dispute.number} cards in hand?", denied=True)
    return Example(f"I have {dispute.number} cards in hand. In {whose} cleanup step, {question}?")


PREMISE.means(
    "( my library|deck is empty | i have no card [left] in my library|deck | i run out of card in my library|deck )",
    Dispute(given="empty"),
)
PREMISE.means(
    "i ( have to | must | try to ) draw ( from a empty library|deck | with no card [left] in my library|deck )",
    Dispute(given="decked"),
)
PREMISE.means(
    "i ( get milled | mill [a card] ) ( with a empty library|deck | with no card [left] in my library|deck | out )",
    Dispute(given="milled"),
)
PREMISE.means("i can not draw [a card] because my library|deck is empty", Dispute(given="decked"))
PREMISE.means(
    "( at | i is at | i hit|reach|have | i go|drop to | my life [total] hit|reach|is ) 0|zero life",
    Dispute(given="no life"),
)
asks("do", "i", "lose [ the game ] [ right away | immediately ]", lambda: Dispute("loses"))


@staging("loses", given=("empty", "decked", "milled", "no life"))
def _(stage: Stage) -> Example:
    dispute = bare(stage)
    if dispute.given == "no life":
        return Example("I am at 2 life. I lose 2 life. Do I lose the game?")
    deeds = {"empty": "", "decked": " I draw a card.", "milled": " I mill 2 cards."}
    require(dispute.given in deeds)
    return Example(f"I have no cards in my library.{deeds[dispute.given]} Do I lose the game?")


_ZONE = "<whose> @( graveyard | hand | library | deck | exile ) [pile]"
for _words, _asked in {
    f"( look at|through|in | see | check | read | go through ) [ [the] card in ] {_ZONE}": "look at",
    f"( count [ [the] card in ] | know|ask|see how many card is in ) {_ZONE}": "count",
}.items():
    asks(
        "can",
        "<who>",
        _words,
        lambda who, whose, zone, asked=_asked: Dispute(asked, doer=who, detail=f"{OWNERS[whose]} {zone}"),
    )


asks(
    "is",
    "( <whose> | [a|the] ) @( graveyard | hand | exile )",
    "[a] public [information|knowledge|zone]",
    lambda whose, zone: Dispute("look at", doer="me", detail=f"{OWNERS['them']} {zone}"),
)


@staging("look at", "count")
def _(stage: Stage) -> Example:
    dispute = bare(stage, "any", "instant", "")
    return Example(f"Can {NAMES[dispute.doer]} {dispute.asked} the cards in {dispute.detail}?")


asks("can", "i", "pay more life than i have", lambda: Dispute("overpay", number=3))
asks("can", "i", "pay ( all [of] my life | my last life | life down to 0|zero )", lambda: Dispute("overpay", number=2))


@staging("overpay")
def _(stage: Stage) -> Example:
    cost = bare(stage).number
    return Example(
        f'I am at 2 life. I have a land and an artifact with "Pay {cost} life: Scry 1.". Can I activate the artifact?'
    )


asks("can", "i", "have|hold more than seven|7 card [ in [my] hand ]", lambda: Dispute("big hand"))


@staging("big hand")
def _(stage: Stage) -> Example:
    require(bare(stage, "", "main").time)
    whose = OWNERS[stage.dispute.time.whose or "me"] if stage.dispute.time else ""
    return Example(f"I have 7 cards in hand. On {whose} turn, I draw a card. Do I have 8 cards in hand?")


_CHOOSING = (
    "[ i can choose ] "
    "( when|if ( i is asked|told to | a card|effect ( tell|ask me to | say [to] ) | i [have to] ) choose a color "
    "| ( for | when something give ) protection from a|the color [ of my choice ] )"
)
asks("can", "i", f"choose colorless ( as a color | {_CHOOSING} | for choose a color )", lambda: Dispute("color"))
asks("is", "colorless", f"[considered] a color [ {_CHOOSING} ]", lambda: Dispute("color"))
asks("do", "colorless", f"count as a color [ {_CHOOSING} ]", lambda: Dispute("color"))


@staging("color")
def _(stage: Stage) -> Example:
    bare(stage)
    return Example('I control an artifact with "{T}: Add one mana of any color.". Can it make colorless mana?')


_LEGEND = "( legendary [creature|permanent|planeswalker] | legend )"
_LEGENDARY = "a legendary Treasure token"  # of the things with no card, only such tokens have a name
_OUT = "[ out | in play | on the battlefield ] [ at once | at the same time ]"
_TWINS = f"( two|2 ( copy of | of ) the same {_LEGEND} | two|2 {_LEGEND} with the same name )"
asks("can", "i", f"have|control|keep {_TWINS} {_OUT}", lambda: Dispute("twins"))
asks(
    "can",
    "( both player | my opponent and i | me and my opponent | two|2 [different] player )",
    f"[both|each] have|control the same {_LEGEND} {_OUT}",
    lambda: Dispute("twins", doer="them"),
)


@staging("twins")
def _(stage: Stage) -> Example:
    owner, kept = ("My opponent controls", 1) if bare(stage).doer else ("I control", 2)
    return Example(f"{owner} {_LEGENDARY}. I create {_LEGENDARY}. How many permanents do I control?", equals=kept)
