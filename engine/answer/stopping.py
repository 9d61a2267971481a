"""Stopping a game as soon as what is asked about has happened, since nothing later can undo that."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.state import Game
from engine.game.state_based import actions
from engine.game.story.director import Finished
from engine.situation.measures import CLAIMS
from engine.situation.model import Question
from engine.situation.questions import IsThatMany, Whether

_FOR_GOOD = ("triggers", "cards drawn", "life gained", "life lost", "damage taken", "damage dealt", "arrivals")


@dataclass(slots=True)
class Stop:
    has_happened: Callable[[], bool] | None = None
    patience: int = 0  # how many more times players get priority, for the rest of the story to be told
    since: int | None = None


def is_of_an_event(question: Question) -> bool:
    if isinstance(question, IsThatMany):
        return question.number is None and question.tally.measure in _FOR_GOOD and not question.tally.other
    return isinstance(question, Whether) and CLAIMS[question.claim].time == "event" and question.claim != "prevented"


@actions.add
def _stop_if_answered(game: Game) -> Iterable[Event]:
    stop = game.kept(Stop)
    with suppress(Undetermined):
        if stop.has_happened and stop.since is None and stop.has_happened():
            stop.since = game.moment
    if stop.since is not None and game.moment >= stop.since + stop.patience:
        game.assume("What comes after that is left unplayed")
        raise Finished
    return ()
