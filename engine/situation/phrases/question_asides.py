"""What is said after a question, and questions of moments at which nothing can be done."""

from engine.abilities.node import walk
from engine.abilities.steps import Step
from engine.records import replace
from engine.situation.card_questions import IsOfNature
from engine.situation.grammar import CLAUSE, LINK, QUESTION, Statements
from engine.situation.mentions import About, Joint, Mention, Who
from engine.situation.model import Question, When
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.question_frames import CLAIMED
from engine.situation.phrases.question_terms import CAN, DOES
from engine.situation.question_asides import Granting
from engine.situation.questions import CanAnswer, CanRetarget, Denied, IsThatMany, Must, Whether

CLAIMED.add("<who> didn't|never [actually|really] cast <thing>", lambda _, it: Denied(Whether(it, "cast")))


@CLAUSE.rule("( even though|if | although | though | since | because | seeing as | , granted that ) <claimed>")
def _(claim: Question) -> Statements | None:
    claim = claim.question if isinstance(claim, Must) else claim
    inner = claim.question if isinstance(claim, Denied) else claim
    return (Granting(claim),) if isinstance(inner, Whether | IsThatMany) else None


@CLAUSE.rule(
    "<question> [ at [the] end of [the] turn ] when|once|after "
    "( the pump|buff|bonus|boost|effect | <thing> ) ( wears off | ends | runs out )"
)
def _(question: Question, _: Mention | None) -> Statements:
    return EXACT, replace(question, when=When(which="next"))


@CLAUSE.rule("<question> before <who> [ can | get(s) to ] block(s)")
def _(question: Question, _: Who) -> Statements | None:
    is_of_a_result = isinstance(question, Whether | IsThatMany | Must)
    return (NewQuestion(), replace(question, when=When(step=Step.DECLARE_ATTACKERS))) if is_of_a_result else None


@CLAUSE.rule("<question> next @( upkeep | main [phase] )")
def _(question: Question, step: str) -> Statements | None:
    whose = {part for part in walk(question) if isinstance(part, Who)}
    if len(whose) != 1:
        return None
    when = When(whose=whose.pop(), which="next", step=Step.UPKEEP if step == "upkeep" else Step.FIRST_MAIN)
    return EXACT, replace(question, when=when)


CLAUSE.add(
    "( even though | although | since | because | , granted that ) <thing> doesn't target",
    lambda it: (Granting(Denied(IsOfNature(it, "itself", "targets"))),) if it.what else None,
)
CLAUSE.add(
    "<question> after|once|when the turn ( ends | is over )",
    lambda question: (EXACT, replace(question, when=When(which="next"))),
)
CLAUSE.add(
    "<question> through|past <whose> [next] untap step",
    lambda question, whose: (NewQuestion(), replace(question, when=When(whose=whose, which="next", step=Step.UPKEEP))),
)
LINK.means("the next time", Joint(""))

_SO = "[ so [that] <claimed> ]"


@CLAUSE.rule(
    f"<able> respond [ to <who> <deed> ] [,] ( by | like | and ) <doing> {_SO}",
)
def _(player: Who, other: Who | None, deed: Statements | None, *_: object) -> Statements:
    return *(done_by(other, deed) if other and deed else ()), NewQuestion(), CanAnswer(player)


@CLAUSE.rule(f"<able> <removal> in response [ to <who> <deed> ] {_SO}")
def _(player: Who, removal: Statements, other: Who | None, deed: Statements | None, _: object) -> Statements | None:
    victim = next(
        part for part in walk(removal[0]) if isinstance(part, Mention) and part != getattr(removal[0], "card", None)
    )
    if not other or not deed:
        return None
    return About(victim), *done_by(other, deed), NewQuestion(), CanAnswer(player)


QUESTION.add(
    "<able> ( <removal> | respond | act | do anything | cast ( an instant | a spell | spells | anything ) ) "
    "( in the middle of <thing> [resolving] | while <thing> is resolving "
    "| during ( the resolution of <thing> | <its> resolution ) )",
    lambda player, _, *spells: CanAnswer(player, next(filter(None, spells))),
)

_NEW_TARGET = (
    "( pick|choose|get|select ( a new|different | another ) target | change [the|its] target(s) | retarget [it] )"
)
QUESTION.means(f"( <able> | {DOES} <anyone> [still] get to | {CAN} <thing> ) {_NEW_TARGET} [instead]", CanRetarget())
CLAUSE.means(
    "<able> ( point|aim|redirect <thing> at|to <anyone> instead "
    "| pick|choose|target ( a different | another ) creature|permanent|player|one [instead] )",
    (EXACT, CanRetarget()),
)
QUESTION.add("<able> respond in any way", CanAnswer)
