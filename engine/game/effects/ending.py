"""Continuous effects that a player may pay to end (116.2c)."""

from collections.abc import Iterator

from engine.abilities.ability import ActivatedAbility
from engine.abilities.changes import EndEffect, EndsFor
from engine.citation import Citation
from engine.game.activating import special_actions
from engine.game.events import Event, event
from engine.game.meaning import commit, perform
from engine.game.objects import GameObject
from engine.game.state import Context, Game

PAID_TO_END = Citation("116.2c", "Paying to end an effect is a special action, which doesn't use the stack.")


@event
class EffectEnded(Event):
    subject: GameObject


@special_actions.add
def _ways_to_end(game: Game, source: GameObject) -> Iterator[ActivatedAbility]:
    for offer in [offer for offer in game.rules(EndsFor) if offer.context.source is source][:1]:
        yield ActivatedAbility(offer.rule.cost, EndEffect(), keyword="end the effect", text="end", rule=PAID_TO_END)


@perform.register
def _(effect: EndEffect, context: Context) -> list[Event]:
    return [EffectEnded(context.source)]


@commit.register
def _(ended: EffectEnded, game: Game) -> None:
    offers = [offer.context.ability for offer in game.rules(EndsFor) if offer.context.source is ended.subject]
    game.lasting = [e for e in game.lasting if e.context.source is not ended.subject or e.context.ability not in offers]
    game.note(f"The effect of {game.name(ended.subject)} ends", PAID_TO_END, event=ended)
