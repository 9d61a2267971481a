"""Questions of what a player can do, of what something is, and of what happens."""

from engine.abilities.node import Ref, walk
from engine.abilities.steps import Step
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.measures import DOINGS
from engine.situation.mentions import CONTROLLER, SAME, Mention, Use, Who
from engine.situation.model import Action, Activate, Attack, Block, Cast, Decide, Happening, Question, When
from engine.situation.passing_questions import EXACT, IsThatRight, NewQuestion
from engine.situation.phrases.actions import done_by, said_of, timed
from engine.situation.phrases.question_frames import CLAIMED, denied_if
from engine.situation.phrases.question_terms import CAN, DOES, IS
from engine.situation.phrases.times import merged
from engine.situation.premises import UNSAID_SPELL
from engine.situation.questions import (
    BiggestX,
    Can,
    Causes,
    Describe,
    Hearsay,
    IsLegal,
    IsThatMany,
    Possibly,
    Tally,
    WhatHappens,
    WhatOrder,
    Whether,
    WhoDoes,
)
from engine.situation.stated import Look

_STILL = "[still|actually|now|then|also|even|legally|just]"
_ENDS = {verb: claim for verb, claim in DOINGS.items() if verb != "regenerate"} | {"save": "survives"}
_ENDS |= {"reanimate": "returns", "blink": "returns", "regenerate": "survives"}


@CLAUSE.rule("<question> [<when>]")
def _(question: Question, when: When | None) -> Statements:
    return (NewQuestion(), replace(question, when=merged(question.when, when)) if when else question)


_EXACT_TIME: Phrase[When] = TABLE_TALK.phrase("exact-time")
_EXACT_TIME.table(
    {
        "at instant speed": When(step=Step.END),
        "( during|in combat | mid combat )": When(step=Step.DECLARE_BLOCKERS),
        "[on] the [same] turn [that] ( it|he|she comes|came in|out|down | it|he|she enters|entered [the battlefield] "
        "| i play|cast|played it | it is played|cast )": When(which="this"),
    }
)


@CLAUSE.rule("<question> <exact-time>")
def _(question: Question, when: When) -> Statements | None:
    """In a story these words are only color, but they are the point of a question of what can be done."""
    if not isinstance(question, Can) or (isinstance(question.action, Attack | Block) and when.step):
        return None
    return EXACT, replace(question, fresh=when.which == "this", when=merged(question.when, when))


_SAYS = "<who> ( say(s)|said|think(s)|thought|claim(s)|insist(s) | told|tells me ) [that]"
CLAUSE.add(f"{_SAYS} <claimed>", lambda _, claim: (NewQuestion(), Hearsay(claim)))
CLAUSE.means(
    "( is|am|are <who> right|correct [about that|this] | is that|this|it true|right|correct | who is|'s right "
    "| right | correct | true )",
    (IsThatRight(),),
)


CLAUSE.means("does|will|can|is it", (IsThatRight(is_echo=True),))


def _is_of_countering(question: Question) -> bool:
    return any(isinstance(part, Whether) and part.claim == "countered" for part in walk(question))


def _can(statements: Statements, again: str = "") -> Question | None:
    first, *rest = statements or (None,)
    following = tuple(part for part in rest if isinstance(part, Happening))
    if not isinstance(first, Action) or len(following) < len(rest):
        return None
    if any(isinstance(part, Decide) and part.about == "mana" for part in following):
        return None  # which is a question of what it can make
    if isinstance(first, Cast | Activate) and first.purpose in _ENDS and not rest:
        used = first.card if isinstance(first, Cast) else first.source
        return Possibly(Causes(used, Whether(used, _ENDS[first.purpose]), deed=first))
    if isinstance(first, Use) and first.purpose in _ENDS and not rest:
        # "Can I counter it with Negate?" asks for more than whether Negate can be cast.
        return Possibly(Causes(first.card, Whether(first.card, _ENDS[first.purpose]), deed=first))
    return Can(first, following, bool(again))


_ABLE: Phrase[Who] = TABLE_TALK.phrase("able")
_ABLE.add(
    f"( {CAN} <who> | {IS} <who> {_STILL} allowed|able to | will|would <who> {_STILL} be allowed|able to "
    f"| {DOES} <who> {_STILL} have|get a|an|the chance|opportunity|window to "
    f"| {DOES} <who> {_STILL} have time to | is there {_STILL} ( a chance|window|moment | time ) for <who> to "
    "| is it legal|possible|ok for <who> to "
    f") {_STILL}",
    lambda *players: next(filter(None, players)),
)
_ABLE.means(f"( is it legal|possible|ok|allowed | is there {_STILL} ( a chance|window|moment | time ) ) to", SAME)
_AGAIN = "@[ again | twice | a second time ] [ too | as well | at all | anyway | or not ]"
QUESTION.add(f"<able> <deed> {_AGAIN}", lambda player, actions, again: _can(done_by(player, actions), again))
QUESTION.add(
    "<able> <deed> [<when>] [,] ( and | then | and then ) [still|also] <doing>",
    lambda player, one, when, two: _can(done_by(player, (timed(one, when) or ()) + two)),
)
QUESTION.add(
    "<able> <deed> ,|and <deed> [,] ( and | then | and then ) <deed> [too]",
    lambda player, one, two, three: _can(done_by(player, one + two + three)),
)
CLAUSE.add(
    "<question> ( as|when|while <who> cast(s) it | as|when|while it is|'s [being] cast )",
    lambda question, _: (EXACT, question) if _is_of_countering(question) else None,
)
CLAIMED.add(
    f"<who> @( can|can't ) {_STILL} ( <deed> | attack <anyone> [directly] )",
    lambda who, can, deed, whom: denied_if(can, _can(done_by(who, deed)) if deed else Can(Attack(who, (), whom))),
)
QUESTION.add(f"{CAN} <feat> {_AGAIN}", _can)
QUESTION.add(
    f"( {IS} <thing> {_STILL} | will|would <thing> {_STILL} be ) able|allowed to <exploit> {_AGAIN}",
    lambda it, later, exploit, again: _can(said_of((it or later,), exploit) or (), again),
)
QUESTION.add(f"{DOES} <who> have enough [mana] to <deed>", lambda player, actions: _can(done_by(player, actions)))
QUESTION.add(f"{CAN} <who> afford [ to cast ] <thing>", lambda player, card: Can(Cast(player, card)))
QUESTION.add("<able> target <anyone>", lambda player, target: Can(Cast(player, UNSAID_SPELL, targets=(target,))))
QUESTION.add("<able> attack [<anyone>] [directly]", lambda player, whom: Can(Attack(player, (), whom)))
QUESTION.add(f"{CAN} any of <whose> creatures attack [<anyone>]", lambda player, whom: Can(Attack(player, (), whom)))
QUESTION.add("<able> block [<thing>]", lambda player, attacker: Can(Block(player, (), attacker)))

# What can be done by or to an object, without its subject.
_FEATS: Phrase[str] = TABLE_TALK.phrase("tried")
_FEATS.table(
    {
        "( attack | be declared as an attacker )": "attack",
        "( block | be declared as a blocker | be used to block )": "block",
        "be blocked": "be blocked",
        "be attacked": "be attacked",
        "be cast|played": "be cast",
        "be activated|used": "be activated",
    }
)


@QUESTION.rule(
    f"{CAN} <thing> {_STILL} <tried>",
    f"{IS} <thing> {_STILL} able|allowed to <tried>",
    f"will|would <thing> {_STILL} be able|allowed to <tried>",
)
def _tried(it: Mention, feat: str) -> Question:
    actions: dict[str, Action] = {
        "attack": Attack(CONTROLLER, (it,)),
        "block": Block(CONTROLLER, (it,)),
        "be blocked": Block(CONTROLLER, (), it),
        "be attacked": Attack(SAME, (), it),
        "be cast": Cast(CONTROLLER, it),
        "be activated": Activate(CONTROLLER, it),
    }
    return Can(actions[feat])


CLAIMED.add(f"<thing> @( can|can't ) {_STILL} <tried>", lambda it, can, feat: denied_if(can, _tried(it, feat)))
CLAIMED.add(
    f"<thing> @( can|can't ) {_STILL} block <thing>",
    lambda it, can, foe: denied_if(can, Can(Block(CONTROLLER, (it,), foe))),
)


def _responding(player: Who, when: When | None) -> Question:
    return Can(Cast(player, Mention(Look(("instant",)), "another")), when=when or When("response"))


QUESTION.add("<able> ( respond | do anything in response | act ) [ to <answered> ]", _responding)
QUESTION.add(f"{DOES} <who> {_STILL} get|have|receive priority", lambda player: _responding(player, None))
CLAUSE.add(
    "<able> respond to <who> <deed>",
    lambda player, other, deed: (*done_by(other, deed), NewQuestion(), _responding(player, None)),
)


QUESTION.add(
    f"{CAN} <anyone> {_STILL} be ( targeted by|with | the target of | enchanted by|with ) <thing>",
    lambda target, card: Can(Use(CONTROLLER, card, details=(("targets", (target,)),))),
)


QUESTION.add(
    f"{IS} <anyone> {_STILL} a legal|valid target for|of <thing>",
    lambda target, card: Can(Use(CONTROLLER, card, details=(("targets", (target,)),))),
)
CLAUSE.means("is that|this [even] a legal|valid target|block|attack|move", (IsLegal(),))


@QUESTION.rule("<able> assign [all|only|just] <number> [damage] to <anyone>")
def _(player: Who, number: int, recipient: Ref) -> Question:
    return Possibly(IsThatMany(Tally(player, "damage caused", "assigned", recipient), number))


QUESTION.add(
    "<able> ( make|have|choose|set|pick x [ = | be | equal [to] | to | as ] <number> )",
    lambda player, x: BiggestX(Cast(player, Mention(None), x=x)),
)
CLAUSE.means(
    f"( {CAN} <who> [ do that|this|so|it ] | is|was that|this|it [even] legal|allowed|possible "
    "| is that a legal play )",
    (IsLegal(is_echo=True),),
)

_ASPECT: Phrase[str] = TABLE_TALK.phrase("aspect")
_ASPECT.table(
    {
        "( power and|/ toughness | p / t | p/t | size | stats )": "size",
        "( [card|creature|land] type(s) | subtype(s) | types and subtypes | type line )": "types",
        "color(s)": "colors",
        "abilities|keywords": "abilities",
        "name": "name",
        "characteristics": "characteristics",
    }
)
_WHAT_IS = "what ( is | 's | are | will|would be )"
QUESTION.add(f"{_WHAT_IS} <its> <aspect>", Describe)
QUESTION.add("what will|would <its> <aspect> be", Describe)
QUESTION.add(f"{_WHAT_IS} the <aspect> of <thing>", lambda aspect, it: Describe(it, aspect))
QUESTION.add(
    f"what|which <aspect> ( {IS} <thing> | {DOES} <thing> have|be )", lambda aspect, a, b: Describe(a or b, aspect)
)
for _pattern, _aspect in {
    f"how big|large ( {IS} <thing> | {DOES} <thing> be|get )": "size",
    f"what ( {IS} <thing> | {DOES} <thing> ( look like | become ) )": "characteristics",
    "who ( controls | will control | gets [control of] | keeps | ends up with|controlling ) <thing>": "controller",
    f"( where | [to] what|which zone ) ( {DOES} <thing> ( go [to] | end up [in] ) | {IS} <thing> )": "zone",
    "what ( happens | will|would happen ) to|with <thing>": "fate",
}.items():
    QUESTION.add(_pattern, lambda it, other=None, *, aspect=_aspect: Describe(it or other, aspect))

QUESTION.add(
    f"{DOES} <thing> ( go | end up ) <destination> or [to|in|into] [ the | <whose> ] <asked-zone>",
    lambda it, *_: Describe(it, "zone"),
)
QUESTION.means(f"{DOES} <who> ( win or lose | lose or win )", WhoDoes("wins"))
QUESTION.means("who ( wins | will|would win | loses ) [the game]", WhoDoes("wins"))
QUESTION.means(
    "( who ( chooses|decides|picks | gets to choose|decide|pick ) [ first | the order ] "
    f"| in what|which order {DOES} ( [the] players | we | they ) choose|decide )",
    WhoDoes("chooses"),
)
QUESTION.means(
    f"( [in] what|which order {DOES} ( they | things | the triggers|spells|abilities ) resolve|happen [in] "
    "| what|which [one|trigger|spell|ability] resolves|happens first | whose trigger resolves first )",
    WhatOrder(),
)
QUESTION.means(
    "( what ( happens | will|would happen ) [next|then|here|exactly] | what 's|is the result|outcome "
    "| what does the board look like | how does this|that ( work | resolve | play out ) | who dies )",
    WhatHappens(),
)
QUESTION.add(
    "what is the board after the <step> of turn <number>",
    lambda step, turn: WhatHappens(when=When(turn=turn, step=step)),
)
