"""Phasing (702.26). A phased-out permanent counts as gone until it comes back, so nothing can see it."""

from dataclasses import dataclass, field

from engine.abilities.statuses import PhaseOut, PhasesIn
from engine.abilities.steps import Step
from engine.citation import Citation
from engine.game.control import remove_from_combat
from engine.game.events import Event, event
from engine.game.happening import after_changes, happen
from engine.game.meaning import commit, fits, match, perform
from engine.game.objects import GameObject, Player
from engine.game.state import Context, Game, Roles
from engine.game.terms.picking import on_battlefield, pick
from engine.game.turns import turn_based_actions
from engine.records import record, replace

PHASING = Citation("702.26a", "Permanents phase in, and those with phasing out, before their controller untaps.")
NOT_THERE = Citation("702.26b", "A phased-out permanent is treated as if it didn't exist.")
NO_ZONE_CHANGE = Citation("702.26d", "Phasing is no change of zone: nothing triggers, and tokens and counters stay.")
INDIRECTLY = Citation("702.26g", "Whatever is attached to a permanent phases out and in with it.")
HELD_OUT = Citation("610.4", "What phases out “until” something happens phases in only then.")


@record
class _Absence:
    returns_with: Player  # in whose untap step
    default_controller: Player
    held_by: GameObject | None
    returns_tapped: bool
    turn: int


@dataclass(slots=True)
class PhasedOut:
    permanents: dict[GameObject, _Absence] = field(default_factory=dict)


@event
class PhasingOut(Event):
    subject: GameObject
    returns_with: Player
    indirectly: bool
    held_by: GameObject | None = None  # it returns when this leaves the battlefield, and not before
    returns_tapped: bool = False


@event
class PhasingIn(Event):
    subject: GameObject


def _phasing_out(game: Game, permanents: list[GameObject]) -> list[PhasingOut]:
    leaving = list(permanents)
    for host in leaving:
        leaving += [p for p in game.battlefield if p.attached_to is host and p not in leaving]

    def bearer(permanent: GameObject) -> GameObject:
        host = permanent.attached_to
        return host if isinstance(host, GameObject) and host in leaving else permanent

    return [PhasingOut(p, game.controller(bearer(bearer(p))), bearer(p) is not p) for p in leaving]


@perform.register
def _(effect: PhaseOut, context: Context) -> list[Event]:
    holder = context.source if effect.until_source_leaves else None
    if holder and holder.has_left:
        return []  # 610.4b
    return [
        replace(one, held_by=holder, returns_tapped=effect.returns_tapped and not one.indirectly)
        for one in _phasing_out(context.game, pick(effect.ref, context, on_battlefield))
    ]


@commit.register
def _(phasing: PhasingOut, game: Game) -> None:
    permanent = phasing.subject
    rules = [INDIRECTLY] if phasing.indirectly else [NOT_THERE, NO_ZONE_CHANGE]
    game.explain(f"{game.name(permanent)} phases out", *[HELD_OUT] * bool(phasing.held_by), *rules, event=phasing)
    game.kept(PhasedOut).permanents[permanent] = _Absence(
        phasing.returns_with, permanent.controller, phasing.held_by, phasing.returns_tapped, game.turn
    )
    remove_from_combat(game, permanent)
    game.remove(permanent)
    permanent.phased_out = True


@commit.register
def _(phasing: PhasingIn, game: Game) -> None:
    permanent = phasing.subject
    game.note(f"{game.name(permanent)} phases in", PHASING, NO_ZONE_CHANGE, event=phasing)
    absence = game.kept(PhasedOut).permanents.pop(permanent)
    permanent.gone, permanent.phased_out, permanent.controller = False, False, absence.default_controller
    permanent.tapped |= absence.returns_tapped
    if absence.turn != game.turn:
        permanent.damage = 0  # 514.2
    game.battlefield.append(permanent)


@match.register
def _(pattern: PhasesIn, event: Event, context: Context) -> Roles | None:
    found = isinstance(event, PhasingIn) and fits(pattern.subject, event.subject, context)
    return Roles(event, (event.subject,)) if found else None


@turn_based_actions.add
def _phase(game: Game) -> None:
    if game.step is Step.UNTAP:
        away = {p: absence for p, absence in game.kept(PhasedOut).permanents.items() if not absence.held_by}
        due = [p for p, absence in away.items() if absence.returns_with is game.active or absence.returns_with.lost]
        fading = [p for p in game.controlled_by(game.active) if game.now(p).has("phasing")]
        happen(game, [*_phasing_out(game, fading), *(PhasingIn(p) for p in due if not p.owner.lost)])


@after_changes.add
def _release(game: Game) -> None:
    if away := game.kept(PhasedOut).permanents:
        freed = [p for p, absence in away.items() if absence.held_by and absence.held_by.has_left and not p.owner.lost]
        happen(game, map(PhasingIn, freed))
