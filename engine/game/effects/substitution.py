"""Replacement effects that change how much happens, or do something else altogether (614.1a, 614.1b)."""

from dataclasses import replace

from engine.abilities.replacements import DoInstead, Replacement, Resize
from engine.citation import Citation
from engine.english import spelled
from engine.game.events import CountersPut, Event, Sized
from engine.game.happening import Substitute
from engine.game.meaning import alter, amount, foretell
from engine.game.objects import GameObject
from engine.game.replacement import INSTEAD, explain_change
from engine.game.state import InForce

ENTERING_COUNTERS = Citation("122.6", "Counters that a permanent enters with count as being put on it.")
RESULTS_REPLACED = Citation("120.4c", "The results of damage dealt at one time are replaced as one event.")


@alter.register
def _(alteration: Resize, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Sized)
    game, size = effect.context.game, amount(alteration.amount, effect.context)
    entering = isinstance(event, CountersPut) and isinstance(event.subject, GameObject) and event.subject.arriving
    if event.parts > 1 and not entering:
        text = f"Multiple sources deal damage at once, so {effect.context.cause} applies once, not separately for each"
        game.explain(text, RESULTS_REPLACED, event=event)
    resized = replace(event, amount=size)
    explain_change(effect, event, resized, spelled(size), INSTEAD, *[ENTERING_COUNTERS] * entering)
    return [resized]


@alter.register
def _(alteration: DoInstead, event: Event, effect: InForce[Replacement]) -> list[Event]:
    context = effect.context
    game = context.game
    game.explain(f"{foretell(event, game)}; {game.name(context.source)} replaces that", INSTEAD, event=event)
    if not alteration.effect:
        return []
    fresh = replace(context.copy(), done=[], followed=set(context.followed))
    return [Substitute(event.subject, alteration.effect, fresh, game.replacing | {effect.key})]
