"""General questions about the players and the game as a whole, each with its example."""

from dataclasses import replace

from engine.english import ORDINALS, counted, listed
from engine.grammar import Phrase
from engine.situation.general.disputes import Dispute
from engine.situation.general.grammar import IN_GENERAL, PREMISE, QUESTION, asks, opposite
from engine.situation.general.stage import NAMES, OWNERS, Stage
from engine.situation.general.staging import Example, require, staging


def _bare(stage: Stage, *moments: str) -> Dispute:
    """One with no piece in it."""
    dispute = stage.dispute
    require(not (dispute.subject or dispute.act or dispute.role) and (not dispute.time or dispute.time.moment in moments))
    return dispute


_TO_LOSE = (
    "( ( do it take | do i need | is needed|required ) ( to lose | to win | to kill ( a player | me | someone ) | for <who> to lose ) "
    "| ( until | before ) <who> lose|die | ( kill|make <who> [lose] ) | to lose | is lethal | do <who> lose|die at ) [ the game ]"
)
QUESTION.means(f"how many|much poison [counter] {_TO_LOSE}", Dispute("poison"))
QUESTION.means("at how many poison [counter] do <who> lose|die [ the game ]", Dispute("poison"))
QUESTION.add("how many|much poison [counter] do it take to lose a <games> game", lambda game: replace(game, asked="poison"))


@staging("poison")
def _(stage: Stage) -> Example:
    _bare(stage)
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
    dispute = _bare(stage)
    life = dispute.number or (40 if dispute.commander else 20)
    return Example(f"I am at {life} life. I gain 5 life. Do I have {life + 5} life?")


_SPARE = "[ my | the ] [ unspent|unused|leftover|floating|extra|floated ] mana [ in my [mana] pool | i do not spend|use ]"
_PHASE_ENDS = "[ ( when the | at the end of [the|a] ) phase|step [end] ]"
asks("do", _SPARE, f"( hurt|burn|damage me|i | deal damage [to me] | cost [me] life ) {_PHASE_ENDS}", lambda: Dispute("burn"))
asks("do", "i", f"( take damage | lose life ) from|for {_SPARE} {_PHASE_ENDS}", lambda: Dispute("burn"))
QUESTION.means("( is mana burn a thing|rule | do mana burn exist | is there mana burn )", Dispute("burn"))
_ONWARD = "[ between|across|through phase|step | to|into the next phase|step | from phase to phase | into combat ]"
asks("do", _SPARE, f"( carry over | stay [ in my [mana] pool ] | last | persist ) {_ONWARD}", lambda: Dispute("floats"))
asks("can", "i", f"save|keep|carry|float {_SPARE} [over] {_ONWARD}", lambda: Dispute("floats"))
for _subject, _words in ((_SPARE, "( go away | disappear | empty )"), ("my mana pool", "empty"), ("i", f"lose {_SPARE}")):
    asks("do", _subject, f"{_words} ( {_ONWARD} | {_PHASE_ENDS} )", lambda: opposite(Dispute("floats")))


@staging("burn", "floats")
def _(stage: Stage) -> Example:
    dispute = _bare(stage, "end", "next turn", "second main")
    story = 'I cast an instant with "Add {G}{G}{G}.". In my second main phase'
    return Example(f"{story}, do I lose any life?" if dispute.asked == "burn" else f"{story}, do I have any mana?")


_END = "( at the end of my turn | at end of turn | in my end step | when my turn end | in [my] cleanup [step] )"
PREMISE.add(f"i have <number> card in [my] hand {_END}", lambda number: Dispute(detail="hand", number=number))
PREMISE.add(f"{_END} [,] i have <number> card in [my] hand", lambda number: Dispute(detail="hand", number=number))
PREMISE.add("i end my turn with <number> card [ in [my] hand ]", lambda number: Dispute(detail="hand", number=number))
QUESTION.means("how many [card] do i [ have|need to ] discard", Dispute("discards"))
QUESTION.means("do i [ have|need to ] discard", Dispute("discards any"))
QUESTION.means(
    "( what is [the|my] [ normal|default ] max|maximum hand size "
    f"| how many card can i keep|hold|have in [my] hand {_END} | how many card do i discard down to )",
    Dispute("hand size"),
)


@staging("discards", "discards any", "hand size")
def _(stage: Stage) -> Example:
    dispute = _bare(stage)
    require((dispute.detail == "hand") != (dispute.asked == "hand size"))
    if dispute.asked == "hand size":
        return Example("I have 12 cards in hand. The turn ends. How many cards do I have in hand?")
    question = "how many cards do I discard" if dispute.asked == "discards" else "do I discard any cards"
    return Example(f"I have {dispute.number} cards in hand. In my cleanup step, {question}?")


PREMISE.means("( my library|deck is empty | i have no card [left] in my library|deck | i run out of card in my library|deck )", Dispute(detail="empty"))
PREMISE.means(
    "i ( have to | must | try to ) draw ( from a empty library|deck | with no card [left] in my library|deck )", Dispute(detail="decked")
)
asks("do", "i", "lose [ the game ] [ right away | immediately ]", lambda: Dispute("loses"))


@staging("loses")
def _(stage: Stage) -> Example:
    dispute = _bare(stage)
    require(dispute.detail in ("empty", "decked"))
    return Example(f"I have no cards in my library.{' I draw a card.' * (dispute.detail == 'decked')} Do I lose the game?")


_TIMES: Phrase[int] = IN_GENERAL.phrase("times")
_TIMES.table({"once": 1, "twice": 2})
_TIMES.add("<number> time", int)
_MULLIGANS: Phrase[int] = IN_GENERAL.phrase("mulligans")
_MULLIGANS.add("( <number> | a ) mulligan|mull", lambda number: 1 if number is None else number)
_MULLIGANS.add("my @( first | second | third ) mulligan", lambda nth: ORDINALS.index(nth) + 1)
PREMISE.add(
    "( i [have] ( mulligan|mull|mulliganed|mulled <times> | take|taken <mulligans> ) | [on|with] <mulligans> "
    "| mulliganing <times> ) [ and [then] [i] keep ]",
    lambda *counts: Dispute(detail="mulligan", number=next(count for count in counts if count is not None)),
)
QUESTION.means(
    "how many [card] do i ( keep | end up [ with | keeping ] | start [the game] with | get to keep | have ) "
    "[ in my [opening|starting] hand ]",
    Dispute("keeps cards"),
)
QUESTION.means(
    "( how many card ( is in | do i have in | do i draw for ) a|my|the opening|starting hand "
    "| what is the starting|opening hand size | how many card do i start [the game] with )",
    Dispute("keeps cards", detail="mulligan", number=0),
)
asks("is", "the|my first mulligan", "free", lambda: Dispute("free mulligan"))
asks("do", "i", "get a free [first] mulligan", lambda: Dispute("free mulligan"))


@staging("keeps cards")
def _(stage: Stage) -> Example:
    dispute = _bare(stage)
    require(dispute.detail == "mulligan")
    return Example(f"How many cards do I keep after {counted(dispute.number or 0, 'mulligan')}?")


@staging("free mulligan")
def _(stage: Stage) -> Example:
    _bare(stage)
    return Example("How many cards do I keep after one mulligan?", equals=7)


_FIRST = "( go|going first | is on the play | start )"
_STARTER = "( the ( first | starting ) player | the player [who|that] go|going first | whoever go first )"
_FIRST_TURN = "on|in ( turn one|1 | my|their|the|his|her first turn )"
PREMISE.means(f"( i {_FIRST} | going first | on the play )", Dispute(detail="first"))
PREMISE.means("( i go second | going second | [ i is ] on the draw )", Dispute(detail="second"))
asks("do", "i", f"[get to] draw [a card] {_FIRST_TURN}", lambda: Dispute("first draw"))
asks("do", _STARTER, f"[get to] draw [a card] [ {_FIRST_TURN} ]", lambda: Dispute("first draw", detail="first"))
_SKIP = f"skip my|their|the|his|her ( first draw [step] | draw [step] {_FIRST_TURN} )"
asks("do", _STARTER, _SKIP, lambda: Dispute("first draw", detail="first", denied=True))
asks("do", "i", _SKIP, lambda: Dispute("first draw", denied=True))


@staging("first draw")
def _(stage: Stage) -> Example:
    dispute = _bare(stage)
    require(dispute.detail in ("first", "second"))
    starter, turn = ("I go", 1) if dispute.detail == "first" else ("my opponent goes", 2)
    others = ["Ann", "Ben", "Cleo"][: (dispute.players or (4 if dispute.commander else 2)) - 1]
    require(turn == 1 or not others[1:])
    seating = f"{listed(['I', *others])} are playing. " * bool(others[1:])
    return Example(
        f"{seating}A new game: {starter} first. I have 30 cards in library. In my first main phase on turn {turn}, "
        "do I draw any cards?"
    )


QUESTION.means("( how much life do i start [the game] with|at | what is the|my starting life [total] )", Dispute("life"))


@staging("life")
def _(stage: Stage) -> Example:
    _bare(stage)
    return Example("How much life do I have?")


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


@staging("look at", "count")
def _(stage: Stage) -> Example:
    dispute = _bare(stage, "any", "")
    return Example(f"Can {NAMES[dispute.doer]} {dispute.asked} the cards in {dispute.detail}?")


asks("can", "i", "pay more life than i have", lambda: Dispute("overpay", number=3))
asks("can", "i", "pay ( all [of] my life | my last life | life down to 0|zero )", lambda: Dispute("overpay", number=2))


@staging("overpay")
def _(stage: Stage) -> Example:
    cost = _bare(stage).number
    return Example(f'I am at 2 life. I control an artifact with "Pay {cost} life: Scry 1.". Can I activate it?')


asks("can", "i", "have|hold more than seven|7 card [ in [my] hand ]", lambda: Dispute("big hand"))


@staging("big hand")
def _(stage: Stage) -> Example:
    require(_bare(stage, "", "main").time)
    whose = OWNERS[stage.dispute.time.whose or "me"] if stage.dispute.time else ""
    return Example(f"I have 7 cards in hand. On {whose} turn, I draw a card. Do I have 8 cards in hand?")
