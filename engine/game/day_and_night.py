"""Day and night (rule 731), with daybound and nightbound (702.145)."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.abilities.node import Alteration, node
from engine.abilities.patterns import Moves
from engine.abilities.references import IS_THIS
from engine.abilities.replacements import Replacement
from engine.abilities.statuses import BecomeTime, IsTime, TimeChanges
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.effects.permanents import Transforming
from engine.game.events import Event, Move, SpellCast, event
from engine.game.happening import after_changes, happen
from engine.game.meaning import alter, commit, holds, match, perform
from engine.game.objects import GameObject
from engine.game.replacement import RANK, inherent_cants, inherent_replacements
from engine.game.state import Context, Game, InForce, Roles
from engine.game.trace import Reason, because
from engine.game.turns import turn_based_actions

DAY_AND_NIGHT = Citation("731.1", "Once it has become day or night, it is always one or the other.")
TURNING = Citation("731.2", "Day turns to night after a player's turn with no spells, and back after one with two.")
DAYBOUND = Citation("702.145b", "A daybound permanent is transformed whenever it is night, and in no other way.")
_BOUND = {"daybound": "day", "nightbound": "night"}


@dataclass(slots=True)
class Clock:
    time: str | None = None


@event
class TimeBegun(Event):
    time: str
    was: str | None


@node
class _EnterTransformed(Alteration):
    pass


RANK[_EnterTransformed] = -1  # 616.1d


def _becoming(game: Game, time: str) -> list[Event]:
    was = game.kept(Clock).time
    return [] if was == time else [TimeBegun(game.active, time, was)]


def _bound_to(game: Game, permanent: GameObject) -> str | None:
    if permanent.definition.layout != "transform":
        return None
    return next((time for name, time in _BOUND.items() if game.now(permanent).has(name)), None)


@perform.register
def _(effect: BecomeTime, context: Context) -> list[Event]:
    return _becoming(context.game, effect.time)


@commit.register
def _(begun: TimeBegun, game: Game) -> None:
    game.kept(Clock).time = begun.time
    game.note(f"It becomes {begun.time}", TURNING if begun.was else DAY_AND_NIGHT, event=begun)


@holds.register
def _(condition: IsTime, context: Context) -> bool:
    return context.game.kept(Clock).time == condition.time


@match.register
def _(pattern: TimeChanges, event: Event, context: Context) -> Roles | None:
    return Roles(event) if isinstance(event, TimeBegun) and event.was else None


@turn_based_actions.add
def _check_the_last_turn(game: Game) -> None:
    if game.step is Step.UNTAP and (time := game.kept(Clock).time):
        last = next((player for player in game.players if player.latest_turn == game.turn - 1), game.active)
        spells = sum(
            r.turn == game.turn - 1 and isinstance(r.event, SpellCast) and r.event.by is last for r in game.history
        )
        happen(game, _becoming(game, "night" if spells == 0 else "day" if spells > 1 else time))


@after_changes.add
def _keep_time(game: Game) -> None:
    bound = {permanent: time for permanent in game.battlefield if (time := _bound_to(game, permanent))}
    if bound and not game.kept(Clock).time:
        happen(game, _becoming(game, min(bound.values())))  # day, if anything is daybound (702.145d, 702.145g)
    elif bound:
        time = game.kept(Clock).time
        late = [p for p, own in bound.items() if own != time and bool(p.face) == (own == "night")]
        happen(game, [Transforming(permanent) for permanent in late])


@inherent_cants.add
def _only_with_the_time(game: Game, event: Event) -> Reason | None:
    if isinstance(event, Transforming) and (own := _bound_to(game, event.subject)) and own == game.kept(Clock).time:
        return because("it transforms only as day and night change", DAYBOUND)
    return None


@inherent_replacements.add
def _entering_at_night(game: Game, event: Event) -> Iterator[InForce[Replacement]]:
    at_night = isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD and game.kept(Clock).time == "night"
    if isinstance(event, Move) and at_night and _bound_to(game, event.new) == "day":
        rule = Replacement(Moves(IS_THIS, None, Zone.BATTLEFIELD), None, _EnterTransformed())
        yield InForce(rule, game.context(event.new), key=(event.new, "daybound"))


@alter.register
def _(alteration: _EnterTransformed, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Move)
    game = effect.context.game
    game.explain(f"It is night, so {game.name(event.new)} enters transformed", DAYBOUND, event=event)
    event.new.face = 1
    game.view.previews.pop(event.new, None)
    return [event]
