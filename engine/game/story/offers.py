"""Why a card can't be cast in the way that a player asks about."""

from engine.abilities.ability import AlternativeCost
from engine.abilities.zones import Zone
from engine.game.casting import PERMISSION, Plan, casting_options
from engine.game.errors import Illegal
from engine.game.meaning import holds
from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.game.story.actions import card_to_play
from engine.game.story.director import Finished, StoryDirector
from engine.game.story.picks import seated
from engine.game.ways import ALTERNATIVE_COST
from engine.situation.model import Cast, Happening

_ANY_COST = ("free", "alternative cost")
_NO_KEYWORDS = (*_ANY_COST, "face down", "additional")


class OfferDirector(StoryDirector):
    """Stops where the last spell would be cast, with a refusal if its way of casting isn't on offer."""

    def _advance(self) -> Happening:
        cast = super()._advance()
        if self.left or not isinstance(cast, Cast):
            return cast
        player = seated(self.game, cast.player)
        for card in card_to_play(self.game, player, cast.card)[:1]:
            for way in cast.ways:
                _check_offer(self.game, player, card, cast.face, way)
        raise Finished


def _check_offer(game: Game, player: Player, card: GameObject, face: int | None, way: str) -> None:
    options = casting_options(game, player, card, Plan(face, (way,)), None)
    if any(way in one.answers_to or (way == "free" and one.cost and not one.cost.mana) for _, one in options):
        return
    name, abilities = game.name(card), game.now(card).abilities
    for cost in (ability for ability in abilities if isinstance(ability, AlternativeCost)):
        if cost.keyword != way and not (way in _ANY_COST and not cost.keyword):
            continue
        rules = (*filter(None, [cost.rule]), ALTERNATIVE_COST)
        if not {Zone.STACK, card.zone}.intersection(cost.zones):
            raise Illegal(f"{name}'s {way} works only from the {cost.zones[0]}", *rules)
        if cost.condition and not holds(cost.condition, game.context(card, cost, player)):
            unmet = f"the condition of {name}'s {cost.keyword or 'alternative'} cost isn't met"
            raise Illegal(unmet if cost.keyword else f"{unmet}: “{cost.text}”", *rules)
    everything = [obj for zone in Zone for obj in game.objects(zone) if obj.thing >= 0]
    texts = [f"{a.keyword} {a.text}".lower() for obj in everything for f in obj.definition.faces for a in f.abilities]
    if way not in _NO_KEYWORDS and not card.definition.unknown and not any(way in text for text in texts):
        raise Illegal(f"{name} has no {way}, and nothing gives it that", PERMISSION, ALTERNATIVE_COST)
