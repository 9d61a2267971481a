"""What players plainly mean where a casual story leaves a choice open. Each default is stated."""

from engine.abilities.ability import Cost
from engine.abilities.effects.flow import Pay
from engine.abilities.effects.life import LoseLife, PayLife
from engine.abilities.effects.zones import Discard, Sacrifice
from engine.abilities.node import Effect, mentions, walk
from engine.abilities.references import Target
from engine.game.choices import usual_answers
from engine.game.objects import Entity, Player
from engine.game.state import Context, Game
from engine.game.targets import usual_targets
from engine.situation.aims import is_kind

_COSTLY = (Pay, PayLife, LoseLife, Sacrifice, Discard, Cost)


@usual_answers.add
def _takes_what_is_free(game: Game, player: Player, effect: Effect, offer: str) -> bool | None:
    is_own = bool(game.stack) and game.controller(game.stack[-1]) is player and offer.startswith("take ")
    if game.complete or game.exhaustive or game.imagined is not None or not is_own or mentions(effect, _COSTLY):
        return None
    game.assume(player.does(offer))
    return True


@usual_targets.add
def _harm_is_for_opponents(effect: Effect, target: Target, legal: list[Entity], context: Context) -> list[Entity]:
    game, player = context.game, context.controller
    is_friendly = is_kind(effect)
    is_stated = any(
        intent.player is player and any(map(test, legal)) for intent in game.intents for test in intent.wanted
    )
    is_only = len({part for part in walk(effect) if isinstance(part, Target)}) == 1
    if game.complete or game.exhaustive or is_friendly is None or is_stated or not is_only:
        return legal
    meant = [entity for entity in legal if (game.controller(entity) is player) == is_friendly]
    if not meant or meant == legal or not isinstance(target.least, int) or len(meant) < target.least:
        return legal
    side = f"{player.possessive} own side" if is_friendly else "the other side"
    game.assume(player.does(f"aim {game.name(context.source)} at {side}"))
    return meant
