"""What one played-out game says about the question."""

from collections.abc import Callable
from dataclasses import field

from engine.abilities.characteristics import Definition
from engine.citation import Citation
from engine.dispatch import Dispatch
from engine.game.errors import Illegal
from engine.game.events import Event
from engine.game.meaning import unplayable
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.records import record
from engine.situation.model import Question, Situation, When


def everything(_: Event) -> bool:
    return True


@record
class Finding:
    value: bool | int | str  # a verdict in one line of play; words where it is neither yes, no nor a number
    text: str = ""  # the same, as a clause
    rules: tuple[Citation, ...] = ()  # first the one that defines what is asked about
    concerns: Callable[[Event], bool] = everything  # which events the question is about
    explains: bool = False  # the text says why, so no step need be added to it
    why: str = ""  # a reason to give if nothing surprising happened
    is_absence: bool = False  # it rests on something not having happened
    wait: When | None = None  # the answer may still change by then
    is_bare: bool = False  # the text only repeats the verdict, so a telling step takes its place
    is_sum: bool = False  # of several sources, so that no one step explains it
    refusal: Illegal | None = field(default=None, compare=False)  # a rule forbids what was tried

    @classmethod
    def refusing(cls, failure: Illegal) -> "Finding":
        return cls(False, failure.reason, failure.rules, explains=True, refusal=failure)


query: Dispatch[Question, [Situation], Query] = Dispatch(lambda question, situation: Query(question.when))
examine: Dispatch[Question, [Game], Finding] = Dispatch(unplayable)
# The things whose failure to trigger would explain the answer.
watching: Dispatch[Question, [list[Definition]], frozenset[int]] = Dispatch(lambda question, definitions: frozenset())
