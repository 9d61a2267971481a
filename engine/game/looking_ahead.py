"""What an entering permanent's own abilities do to its entry, going by what it would be once there (614.12)."""

from collections.abc import Iterator
from typing import TypeVar

from engine.abilities.ability import StaticAbility
from engine.abilities.node import walk
from engine.abilities.patterns import Moves
from engine.abilities.references import IS_THIS
from engine.abilities.replacements import Replacement
from engine.abilities.restrictions import CantHappen
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.events import CountersPut, Event, Move
from engine.game.meaning import holds
from engine.game.objects import GameObject
from engine.game.replacement_notes import would_apply
from engine.game.state import Game, InForce, R
from engine.game.subtleties import remark
from engine.game.trace import Weight

ENTERING = Citation("614.12", "Only effects that already exist, or its own, change how a permanent enters.")
TOO_LATE = Citation("614.4", "A replacement effect must exist before the event that it would replace.")
Watching = TypeVar("Watching", Replacement, CantHappen)


def explain_lost(game: Game, entering: Move) -> None:
    new = entering.new
    for ability in () if new.face_down or game.setting_up else new.printed().abilities:
        if isinstance(ability, StaticAbility) and ability not in game.now(new).abilities:
            rules = (part for part in walk(ability) if isinstance(part, Replacement))
            if any(rule.event == Moves(IS_THIS, None, Zone.BATTLEFIELD) for rule in rules):
                text = f"{game.name(new)} would lack its ability on the battlefield, so that doesn't apply"
                remark(game, text, ENTERING, weight=Weight.SURPRISING, event=entering)


def own_rules(game: Game, entering: GameObject, kind: type[R]) -> Iterator[InForce[R]]:
    """Those of the abilities that a permanent would have once on the battlefield."""
    for position, ability in enumerate(game.now(entering).abilities):
        if isinstance(ability, StaticAbility):
            for rule in (part for affects in ability.effects for part in affects.parts):
                if isinstance(rule, kind):
                    context = game.context(entering, ability)
                    context.x = entering_x(game, entering)
                    if not ability.condition or holds(ability.condition, context):
                        yield InForce(rule, context, None, (entering, position, id(rule)))


def own_replacements(game: Game, entering: GameObject) -> Iterator[InForce[Replacement]]:
    return own_rules(game, entering, Replacement)


def on_own_counters(game: Game, event: Event, kind: type[Watching]) -> list[InForce[Watching]]:
    """What a permanent says about itself alone covers the counters that it enters with (614.12, 614.17d)."""
    if not isinstance(event, CountersPut) or not event.on_entering or game.setting_up:
        return []
    assert isinstance(event.subject, GameObject)
    own = own_rules(game, event.subject, kind) if event.subject.zone is Zone.BATTLEFIELD else ()
    return [effect for effect in own if getattr(effect.rule.event, "subject", None) == IS_THIS]


def entering_x(game: Game, permanent: GameObject) -> int | None:
    """X for a permanent's enters abilities is that of its spell (107.3m), and otherwise 0."""
    if permanent.casting:
        return permanent.casting.x
    return None if game.setting_up and not game.complete else 0


def about_itself(effect: InForce[Replacement]) -> bool:
    return effect.rule.event == Moves(IS_THIS, None, Zone.BATTLEFIELD)


def explain_latecomers(game: Game, finals: list[Event], inner: list[Event]) -> None:
    """Players expect a permanent to affect what enters with it, or itself."""
    arrivals = [one for one in finals if isinstance(one, Move) and one.new.zone is Zone.BATTLEFIELD]
    for move in finals if inner or arrivals[1:] else ():
        if isinstance(move, Move) and move.new.zone is Zone.BATTLEFIELD and not game.setting_up:
            for effect in own_replacements(game, move.new):
                for event in (*inner, *(other for other in arrivals if other is not move)):
                    if getattr(effect.rule.event, "subject", None) != IS_THIS and would_apply(effect, event):
                        alone = event.subject is move.new
                        when = "before it begins to enter" if alone else "first, not enter at the same time"
                        text = f"{game.name(move.new)} doesn't apply: it would have to be on the battlefield {when}"
                        game.explain(text, ENTERING, TOO_LATE, event=event)
