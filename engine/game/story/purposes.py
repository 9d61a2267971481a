"""Whether a spell or ability did what the story says that it is for."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engine.abilities.zones import Zone
from engine.dispatch import Hooks
from engine.game.errors import Illegal
from engine.game.events import Damage, Event, LifeGain, LifeLoss, Move, Tapping, TokenCreation
from engine.game.state import Game
from engine.game.trace import Weight

# Each says why a line of play that has run to its end isn't the story's.
loose_ends: Hooks[Callable[[Game], Illegal | None]] = Hooks()


def _moved(verb: str) -> Callable[[Event], bool]:
    return lambda event: isinstance(event, Move) and event.verb == verb


def _went(origin: Zone | None, zone: Zone | None) -> Callable[[Event], bool]:
    return lambda e: isinstance(e, Move) and origin in (None, e.subject.zone) and zone in (None, e.new.zone)


# For each of `model.ACHIEVABLE`.
_SIGNS: dict[str, Callable[[Event], bool]] = {
    **{verb: _moved(verb) for verb in ("draw", "discard", "mill", "sacrifice", "counter", "destroy")},
    "kill": lambda event: _went(Zone.BATTLEFIELD, None)(event),
    "exile": _moved("exile"),
    "bounce": _went(None, Zone.HAND),
    "reanimate": _went(Zone.GRAVEYARD, Zone.BATTLEFIELD),
    "search": _went(Zone.LIBRARY, None),
    "create": lambda event: isinstance(event, TokenCreation),
    "damage": lambda event: isinstance(event, Damage),
    "gain": lambda event: isinstance(event, LifeGain),
    "lose": lambda event: isinstance(event, LifeLoss),
    "tap": lambda event: isinstance(event, Tapping) and event.tapped,
    "untap": lambda event: isinstance(event, Tapping) and not event.tapped,
}


@dataclass(slots=True)
class Purposes:
    """Each verb, with how long the history and the notes were once the costs were paid."""

    stated: list[tuple[str, int, int]] = field(default_factory=list)


def expect(game: Game, verb: str) -> None:
    if verb:
        game.kept(Purposes).stated.append((verb, len(game.history), len(game.notes)))


def why_unachieved(game: Game, is_asked: bool) -> Illegal | None:
    """It is a broken rule only where the question is whether it can be done, and some rule stood in the way."""
    for verb, events, notes in game.kept(Purposes).stated:
        obstacles = [note for note in game.notes[notes:] if note.weight is Weight.SURPRISING and note.rules]
        sign = _SIGNS.get(verb)
        if sign and not any(sign(record.event) for record in game.history[events:]):
            if is_asked and obstacles and verb != "search":
                return Illegal(obstacles[0].text, *obstacles[0].rules)
            return Illegal("it doesn't do what you say that it does")
        if not sign and obstacles:
            return Illegal("it may not do what you say that it does. Say that it is done, and ask what happens")
    return None
