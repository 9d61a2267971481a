"""Whether what the story says happens is only the result of what it said before."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engine.abilities.changes import ModifyPowerToughness
from engine.abilities.characteristics import UNKNOWN_CAUSE
from engine.abilities.zones import Zone
from engine.game.effects.lasting import EffectBegun
from engine.game.effects.library import Acting
from engine.game.effects.permanents import Regenerating, Transforming
from engine.game.effects.spell_copies import SpellCopied
from engine.game.errors import Undetermined
from engine.game.events import (
    Attaching,
    CountersPut,
    CountersRemoved,
    Damage,
    Event,
    GameLoss,
    LifeGain,
    LifeLoss,
    Move,
    Tapping,
    TokenCreation,
)
from engine.game.state import Game
from engine.game.story.picks import candidates, is_meant, seated
from engine.situation.fates import RESTATED
from engine.situation.model import NEXT, Befall, Seated


def _moved(origin: Zone | None, zone: Zone) -> Callable[[Event], int]:
    return lambda e: isinstance(e, Move) and origin in (None, e.subject.zone) and e.new.zone is zone


def _sized(kind: type[Event]) -> Callable[[Event], int]:
    return lambda event: getattr(event, "amount", 1) if isinstance(event, kind) else 0


def _is_a_death(event: Event) -> bool:
    """Or what took the place of one."""
    is_diverted = _moved(Zone.BATTLEFIELD, Zone.EXILE)(event) and getattr(event, "verb", "") != "exile"
    return bool(_moved(Zone.BATTLEFIELD, Zone.GRAVEYARD)(event) or is_diverted)


# How much of each fate an event amounts to.
_SIGNS: dict[str, Callable[[Event], int]] = {
    "dies": _is_a_death,
    "destroyed": _is_a_death,
    "sacrificed": lambda event: isinstance(event, Move) and event.verb == "sacrifice",
    "exiled": _moved(None, Zone.EXILE),
    "bounced": _moved(Zone.BATTLEFIELD, Zone.HAND),
    "enters": _moved(None, Zone.BATTLEFIELD),
    "reanimated": _moved(Zone.GRAVEYARD, Zone.BATTLEFIELD),
    "discarded": lambda event: isinstance(event, Move) and event.verb == "discard",
    "milled": _moved(Zone.LIBRARY, Zone.GRAVEYARD),
    "removed": lambda event: isinstance(event, Move) and event.subject.zone is Zone.BATTLEFIELD,
    "tucked": _moved(Zone.BATTLEFIELD, Zone.LIBRARY),
    "topped": _moved(Zone.BATTLEFIELD, Zone.LIBRARY),
    "mauled": lambda event: isinstance(event, Damage),
    "empties": lambda event: isinstance(event, Move) and event.verb == "discard",
    "manifested": _moved(Zone.LIBRARY, Zone.BATTLEFIELD),
    "countered": lambda event: isinstance(event, Move) and event.verb == "counter",
    "tapped": lambda event: isinstance(event, Tapping) and event.tapped,
    "damaged": _sized(Damage),
    "counters": _sized(CountersPut),
    "gains": _sized(LifeGain),
    "loses": _sized(LifeLoss),
    "leaves": _sized(GameLoss),
    "created": _sized(TokenCreation),
    "draws": lambda event: isinstance(event, Move) and event.verb == "draw",
    "mills": lambda event: isinstance(event, Move) and event.verb == "mill",
    "discards": lambda event: isinstance(event, Move) and event.verb == "discard",
}


@dataclass(slots=True)
class Told:
    """Which events the story has yet to account for."""

    since: int = 0  # in the history
    known: set[int] = field(default_factory=set)  # by id
    background: int = 0  # how much of the history is only what came before: "I drew for turn, and now ..."
    uncaused: int = 0  # how many of the story's fates had to be made to happen


def has_happened(game: Game, fate: Befall) -> bool:
    """Players often tell a result after its cause: "I bolt it and it dies". That isn't a second event."""
    told, sign = game.kept(Told), _SIGNS.get(fate.verb)
    if fate.verb == "falls":
        return seated(game, fate.subject).life == fate.amount
    if fate.verb in RESTATED:
        return fate.when == NEXT and _is_restated(game, fate)
    events = [r.event for r in game.history[told.since :] if sign and id(r.event) not in told.known and sign(r.event)]
    events = [event for event in events if _is_about(game, fate, event)]
    if not sign or not events:
        return False
    wanted = fate.amount or getattr(fate.subject, "count", 1)
    total = sum(map(sign, events)) if fate.amount or fate.verb == "created" else len({e.subject for e in events})
    if wanted not in (None, total) and (fate.amount or fate.verb == "created" or total < wanted):
        raise Undetermined(
            "I can't tell whether what you say happens is the result of what came before it. Leave results out."
        )
    told.known.update(map(id, events))
    return True


def _is_about(game: Game, fate: Befall, event: Event) -> bool:
    if fate.verb == "created":
        return any(
            event.subject is made.owner for made in game.pile(Zone.OUTSIDE) if is_meant(game, fate.subject, made)
        )
    if isinstance(event, CountersPut) and event.kind != fate.detail:
        return False
    whom = event.subject.owner if isinstance(event, Move) and isinstance(fate.subject, Seated) else event.subject
    return is_meant(game, fate.subject, whom)


def _is_restated(game: Game, fate: Befall) -> bool:
    told = game.kept(Told)
    events = [record.event for record in game.history[told.since :] if id(record.event) not in told.known]
    if fate.verb in ("stolen", "borrowed"):
        holders = {game.controller(one) for one in candidates(game, fate.subject)}
        return fate.by is not None and bool(events) and holders == {seated(game, fate.by)}
    if fate.verb == "bonus":
        return _has_the_bonus(game, fate, events)
    if fate.verb == "proliferates":
        text = seated(game, fate.subject).does("proliferate")
        return sum(note.text == text for note in game.notes) > told.uncaused
    found = [event for event in events if _restates(game, fate, event)]
    told.known.update(map(id, found))
    return bool(found)


def _has_the_bonus(game: Game, fate: Befall, events: list[Event]) -> bool:
    """From something that has only now resolved, arrived or been attached."""
    bonus = ModifyPowerToughness(*map(int, fate.detail.split("/")))
    giving = [
        one
        for one in game.view.applications
        if bonus in one.changes and one.context.source.definition is not UNKNOWN_CAUSE
        if any(is_meant(game, fate.subject, obj) for obj in one.objects or ())
    ]
    changed = [getattr(event, "new", event.subject) for event in events if isinstance(event, Move | Attaching)]
    has_resolved = any(isinstance(event, EffectBegun) for event in events)
    if any(one.context.source in changed if one.static else has_resolved for one in giving):
        return True
    for one in giving if not fate.by else ():
        if one.static:
            name = game.name(one.context.source)
            raise Undetermined(f"If the {fate.detail} is from {name}, leave it out. If not, say what gives it.")
    return False


def _restates(game: Game, fate: Befall, event: Event) -> bool:
    kinds = {"transformed": Transforming, "regenerated": Regenerating, "loses counters": CountersRemoved}
    match fate.verb:
        case "copied":
            return isinstance(event, SpellCopied)
        case "fights":
            is_hit = isinstance(event, Damage) and not event.combat and is_meant(game, fate.subject, event.source)
            return is_hit and fate.other is not None and is_meant(game, fate.other, event.subject)
        case "flickered":
            is_of_that_kind = bool(_moved(Zone.BATTLEFIELD, Zone.EXILE)(event))
        case "investigates" | "populates":
            is_clue = isinstance(event, TokenCreation) and "clue" in event.definition.faces[0].types
            is_of_that_kind = isinstance(event, TokenCreation) and is_clue == (fate.verb == "investigates")
            sources = [stacked.context.source.printed() for stacked in game.stacked.values()]
            is_of_that_kind &= is_clue or any("populate" in a.text.lower() for one in sources for a in one.abilities)
        case "regenerated" if isinstance(event, EffectBegun):
            is_of_that_kind = "egenerate" in getattr(event.effect.context.ability, "text", "")
        case "loots":
            is_of_that_kind = isinstance(event, Move) and event.verb == "discard"
        case "scries" | "surveils":
            is_of_that_kind = isinstance(event, Acting) and event.verb == {"scries": "scry"}.get(fate.verb, "surveil")
        case _:
            is_of_that_kind = isinstance(event, kinds[fate.verb])
    return is_of_that_kind and _is_about(game, fate, event)
