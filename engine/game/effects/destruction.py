"""Replacing destruction: regeneration by a static ability, and effects that rule regeneration out (701.19)."""

from engine.abilities.replacements import AlwaysRegenerate, NoRegeneration, Replacement
from engine.citation import Citation
from engine.game.effects.permanents import RULED_OUT, Regenerating
from engine.game.events import Destruction, Event, Tapping
from engine.game.meaning import alter, foretell
from engine.game.replacement import RANK
from engine.game.state import InForce
from engine.records import replace

EVERY_TIME = Citation("701.19b", "A static ability that regenerates a permanent replaces every destruction.")
RANK[NoRegeneration] = -1  # it is a "can't", so no choice of order gets round it


@alter.register
def _(alteration: NoRegeneration, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Destruction)
    game = effect.context.game
    game.note(f"{effect.context.cause} says that {game.name(event.subject)} can't be regenerated", RULED_OUT)
    return [replace(event, regenerable=False)]


@alter.register
def _(alteration: AlwaysRegenerate, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Destruction)
    if not event.regenerable:
        return [event]
    game = effect.context.game
    game.explain(f"{foretell(event, game)}; it regenerates instead", EVERY_TIME, event=event)
    return [Regenerating(event.subject), *[Tapping(event.subject)] * (not event.subject.tapped)]
