"""Pairs of creatures (702.95). Each of a pair remembers the other, and who controlled them."""

from engine.abilities.combat import Pair, Partner
from engine.citation import Citation
from engine.game.choices import agrees, choose_some
from engine.game.events import Event, event
from engine.game.happening import after_changes
from engine.game.meaning import commit, perform, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game
from engine.game.terms.picking import on_battlefield, pick

UNPAIRING = Citation("702.95e", "A pair breaks up if either leaves, changes control or stops being a creature.")


@event
class Pairing(Event):
    subject: GameObject
    partner: GameObject


def _can_pair(game: Game, one: GameObject, player: Player) -> bool:
    return not one.gone and on_battlefield(one) and "creature" in game.now(one).types and game.controller(one) is player


@perform.register
def _(effect: Pair, context: Context) -> list[Event]:
    game, source, player = context.game, context.source, context.controller

    def is_free(creature: GameObject) -> bool:
        return _can_pair(game, creature, player) and "paired" not in creature.memory

    partners = pick(effect.partners, context, is_free) if is_free(source) else []
    if not partners or not agrees(game, player, effect, f"pair {game.name(source)}"):
        return []
    return [Pairing(source, partner) for partner in choose_some(game, player, partners, 1, 1, "pair it with")]


@commit.register
def _(pairing: Pairing, game: Game) -> None:
    pair = pairing.subject, pairing.partner
    for one, other in (pair, pair[::-1]):
        one.memory["paired"] = other, game.controller(one)
    game.note(f"{game.name(pair[0])} is paired with {game.name(pair[1])}", event=pairing)


@after_changes.add
def _break_up(game: Game) -> None:
    for creature in [permanent for permanent in game.battlefield if "paired" in permanent.memory]:
        partner, player = creature.memory["paired"]
        if "paired" not in partner.memory or not all(_can_pair(game, one, player) for one in (creature, partner)):
            del creature.memory["paired"]
            game.note(f"{game.name(creature)} is no longer paired", UNPAIRING)
            game.changed()


@refer.register
def _(_: Partner, context: Context) -> list[Entity]:
    source, game = context.source, context.game
    if source.from_the_start and "paired" not in source.memory:
        game.assume(f"{source.printed().name} isn't paired to begin with")
    return list(source.memory.get("paired", ())[:1])
