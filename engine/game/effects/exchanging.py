"""Exchanging control (701.12)."""

from engine.abilities.ability import Affects
from engine.abilities.changes import ExchangeControl, SetController
from engine.abilities.effects.flow import FOREVER
from engine.abilities.node import mentions
from engine.abilities.references import Actor, Chosen
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.effects.lasting import EffectBegun
from engine.game.effects.life import WHOLE_EXCHANGE
from engine.game.events import Event
from engine.game.meaning import perform, possible
from engine.game.objects import GameObject
from engine.game.state import Context, LastingEffect
from engine.game.terms.picking import available, pick
from engine.records import replace

SAME_CONTROLLER = Citation("701.12b", "Exchanging control does nothing if one player controls both permanents.")


def _has_a_controller(obj: GameObject) -> bool:
    return obj.zone in (Zone.BATTLEFIELD, Zone.STACK)


@perform.register
def _(effect: ExchangeControl, context: Context) -> list[Event]:
    game, pair = context.game, pick(effect.ref, context, _has_a_controller)
    if len(pair) != 2:
        game.explain("One side of the exchange is missing, so nothing is exchanged", WHOLE_EXCHANGE)
        return []
    takers = [game.controller(obj) for obj in reversed(pair)]
    if takers[0] is takers[1]:
        game.explain(takers[0].does("control both, so nothing is exchanged"), SAME_CONTROLLER)
        return []
    taking = Affects(effect.ref, (SetController(Actor()),))
    return [
        EffectBegun(taker, LastingEffect(taking, [obj], replace(context.copy(), actor=taker), FOREVER))
        for obj, taker in zip(pair, takers, strict=True)
    ]


@possible.register
def _(effect: ExchangeControl, context: Context) -> bool:
    if mentions(effect, Chosen):
        return available(effect.ref, context, _has_a_controller)
    return len({context.game.controller(obj) for obj in pick(effect.ref, context, _has_a_controller)}) == 2
