"""Questions of what comes first, who and what they are about, and their wording."""

from engine.abilities.node import Node, Ref, node
from engine.situation.asking import resolved
from engine.situation.model import Question
from engine.situation.narrator import Narrator, resolve
from engine.situation.question_wording import statement
from engine.situation.questions import IsThatMany, Whether
from engine.situation.referents import Role
from engine.situation.wording import Wording, words


@node
class Precedes(Question):
    """Whether one thing happens, and before another that may not happen at all."""

    first: Question
    second: Question


@node
class ChoosesOrder(Question):
    """Whether it is this player who orders the triggers or the replacement effects."""

    player: Ref


@resolve.register
def _(question: Precedes, narrator: Narrator) -> Node:
    first = resolved(question.first, narrator)
    return Precedes(first, resolved(question.second, narrator))


@resolve.register
def _(question: ChoosesOrder, narrator: Narrator) -> Node:
    return ChoosesOrder(narrator.ref(question.player, Role(narrator.speaker)))


@words.register
def _(question: Precedes, wording: Wording) -> str:
    return f"{words(question.first, wording)} before {statement(question.second, wording)}"


@words.register
def _(question: ChoosesOrder, wording: Wording) -> str:
    return f"{wording.does(question.player)} choose the order"


def is_placed(claim: Question | None) -> bool:
    """Whether it is one event, which has a place in the history."""
    if isinstance(claim, IsThatMany):
        return claim.number is None and claim.tally.measure in ("damage dealt", "damage taken", "life gained")
    return isinstance(claim, Whether) and claim.claim in ("dies", "loses", "leaves", "destroyed", "exiled")
