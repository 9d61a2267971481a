"""The ways in which a card can be cast: who may, from where, and for what in place of its mana cost (601.3)."""

from collections.abc import Callable, Iterable

from engine.abilities.ability import Ability, AlternativeCost, Cost
from engine.abilities.casting import CastFrom, MayPayInstead, Prototype
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.meaning import fits, holds
from engine.game.objects import GameObject, Player
from engine.game.state import Game, InForce
from engine.game.targets import Stated
from engine.game.terms.references import rules_on
from engine.records import record, replace

ALTERNATIVE_COST = Citation("118.9", "An alternative cost is paid in place of a spell's mana cost.")
Test = Callable[[GameObject], bool]


@record
class Plan:
    """What the story says about how a spell is cast or an ability activated."""

    face: int | None = None
    ways: tuple[str, ...] = ()  # the names of alternative and optional costs
    x: int | None = None
    targets: Stated = ()


@record
class Way:
    """A permission to cast a card, with the cost that it takes in place of the mana cost."""

    name: str = ""
    cost: Cost | None = None
    rule: Citation | None = None
    any_time: bool = False  # as when an effect has it cast while resolving (608.2g)
    extra: Cost | None = None
    tests: tuple[Test, ...] = ()  # that the resulting spell must pass
    begins: Callable[[GameObject], None] | None = None  # told of the spell once it is on the stack
    abilities: tuple[Ability, ...] = ()  # of the card, that offer it
    source: str = ""  # what offers it, if that is something else

    @property
    def alternative(self) -> AlternativeCost | None:
        return next((ability for ability in self.abilities if isinstance(ability, AlternativeCost)), None)

    @property
    def names(self) -> tuple[str, ...]:
        face_down = self.alternative is not None and self.alternative.face_down
        keywords = (ability.keyword for ability in self.abilities)
        return tuple(dict.fromkeys(filter(None, [self.name, *keywords, "face down" * face_down])))

    @property
    def answers_to(self) -> tuple[str, ...]:
        """What a story may call it."""
        is_free = self.cost is not None and not self.cost.mana
        return (*self.names, *["alternative cost"] * (self.cost is not None), *["free"] * is_free)

    @property
    def is_plain(self) -> bool:
        """Whether a player who casts the card this way wouldn't think to say so."""
        return not any(isinstance(ability, AlternativeCost | Prototype) for ability in self.abilities)


# Permissions to cast a card from where it is, besides the hand and the card's own abilities.
permissions: Hooks[Callable[[Game, Player, GameObject], Iterable[Way]]] = Hooks()


def gained_abilities(game: Game, card: GameObject) -> list[Ability]:
    return [ability for ability in game.now(card).abilities if ability not in card.printed().abilities]


def ways_to_cast(game: Game, player: Player, card: GameObject, spell: GameObject, granted: Way | None) -> list[Way]:
    """`spell` is the face that would go on the stack."""
    allowed = [granted] if granted else [way for hook in permissions for way in hook(game, player, card)]
    is_own = not granted and card.owner is player
    if is_own and card.zone is Zone.HAND:
        allowed.insert(0, Way())
    abilities = [
        ability
        for ability in (*spell.printed().abilities, *gained_abilities(game, card))
        if isinstance(ability, AlternativeCost | CastFrom)
        and (card.zone in ability.zones or Zone.STACK in ability.zones)
        and (not ability.condition or holds(ability.condition, game.context(card, ability, player)))
    ]
    for ability in abilities:
        if isinstance(ability, CastFrom) and is_own:
            allowed.append(Way(ability.keyword, None, ability.rule, extra=ability.extra, abilities=(ability,)))
    ways = list(allowed)
    open_to_another = [way for way in allowed if way.cost is None]  # only one alternative cost applies (118.9a)
    for ability in abilities:
        if isinstance(ability, AlternativeCost):
            name = ability.keyword or "its alternative cost"
            bases = open_to_another if Zone.STACK in ability.zones else [Way()] * is_own
            ways += [
                replace(base, name=name, cost=ability.cost, rule=ability.rule, abilities=(*base.abilities, ability))
                for base in bases
            ]
    for offer in rules_on(game, player, MayPayInstead):
        if not offer.rule.once or offer.context.source.memory.get("offer taken") != game.turn:
            ways += [_with_offer(base, offer) for base in open_to_another]
    for small in spell.printed().abilities:
        if isinstance(small, Prototype):
            ways += [replace(way, rule=way.rule or small.rule, abilities=(*way.abilities, small)) for way in ways]
    return ways


def _with_offer(base: Way, offer: InForce[MayPayInstead]) -> Way:
    context, rule = offer.context, offer.rule

    def begins(spell: GameObject) -> None:
        if rule.once:
            context.source.memory["offer taken"] = context.game.turn
        if base.begins:
            base.begins(spell)

    return replace(
        base,
        begins=begins,
        cost=rule.cost,
        rule=ALTERNATIVE_COST,
        any_time=base.any_time or rule.flash,
        tests=(*base.tests, lambda spell: fits(rule.spell, spell, context)),
        source=context.game.name(context.source),
    )
