"""What is on offer for a cast that a player asks about: the way of casting, a target, the mana."""

from engine.abilities.ability import AlternativeCost
from engine.abilities.effects.mana import ManaRestriction
from engine.abilities.effects.zones import Exile, Sacrifice
from engine.abilities.node import mentions
from engine.abilities.quantities import CountersOn, X
from engine.abilities.references import Chosen, ThisWay
from engine.abilities.zones import Zone
from engine.english import listed
from engine.game.casting_options import PERMISSION, casting_options
from engine.game.errors import Illegal, Undetermined
from engine.game.mana.payment import most_mana, usable_mana_abilities
from engine.game.mana.stand_ins import STAND_INS
from engine.game.meaning import holds
from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.game.story.actions import card_to_play
from engine.game.story.director import Finished, StoryDirector
from engine.game.story.picks import candidates, seated
from engine.game.targets import NoTarget
from engine.game.ways import ALTERNATIVE_COST, Plan
from engine.situation.model import Cast, Happening
from engine.situation.prices import PLAINLY

_ANY_COST = ("free", "alternative cost")
_NO_KEYWORDS = (*_ANY_COST, "face down", "additional")


class OfferDirector(StoryDirector):
    """Stops where the last spell would be cast, with a refusal if its way of casting isn't on offer."""

    def _advance(self) -> Happening:
        cast = super()._advance()
        if self.left or not isinstance(cast, Cast):
            return cast
        player = seated(self.game, cast.player)
        helpers = [obj for ref in cast.paying for obj in candidates(self.game, ref)]
        for way in {"convoke", "improvise"}.intersection(cast.ways):
            if helpers and all(getattr(obj, "tapped", False) for obj in helpers):
                raise Illegal(f"what is already tapped can't be tapped for {way}", STAND_INS[way])
        for card in card_to_play(self.game, player, cast.card)[:1]:
            for way in cast.ways:
                _check_offer(self.game, player, card, cast.face, way)
        raise Finished


class EmptyTableDirector(StoryDirector):
    """For a story which says that there is nothing to target, so that no target has merely been left out."""

    def act(self, player: Player) -> bool:
        try:
            return super().act(player)
        except Undetermined as error:
            if not self.left and isinstance(error.__context__, NoTarget):
                raise error.__context__ from None
            raise


def sure_mana(game: Game, player: Player) -> int:
    """All the mana that the player could have now, where each source gives some that can be foreseen."""
    for source, ability in usable_mana_abilities(game, player):
        is_used_up = ability.cost.tap or mentions(ability.cost, (Sacrifice, Exile))
        if ability.cost.mana or not is_used_up or mentions(ability, (Chosen, ManaRestriction, ThisWay, X, CountersOn)):
            raise Undetermined(f"That turns on how {game.name(source)} is used. Say what is tapped, in order.")
    return most_mana(game, player)


def _check_offer(game: Game, player: Player, card: GameObject, face: int | None, way: str) -> None:
    options = casting_options(game, player, card, Plan(face, (way,)), None)
    if way == PLAINLY:
        if options and all(one.cost is not None for _, one in options):
            how = listed(dict.fromkeys(one.name or one.source for _, one in options), "or")
            rules = (*filter(None, (one.rule for _, one in options)), ALTERNATIVE_COST)
            raise Illegal(f"from the {card.zone}, {game.name(card)} can be cast only with {how}", *rules)
        return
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
