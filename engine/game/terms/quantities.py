"""The value of an amount."""

from collections.abc import Hashable, Iterable

from engine.abilities.ability import TriggeredAbility
from engine.abilities.characteristics import UNKNOWN_CARD
from engine.abilities.filters import CREATURE, HasStat, HasType
from engine.abilities.node import mentions
from engine.abilities.quantities import (
    Count,
    CountersOn,
    Devotion,
    Greatest,
    Half,
    JustDone,
    LifeTotal,
    ManaSymbols,
    MostAmong,
    PartySize,
    StartingLife,
    StatOf,
    Sum,
    ThatMuch,
    Times,
    Variety,
    X,
)
from engine.abilities.references import Each, ThisWay
from engine.abilities.types import BASIC_LAND_TYPES, CARD_TYPES, PERMANENT_TYPES
from engine.citation import Citation
from engine.game.errors import Undetermined, UnstatedX
from engine.game.events import Damage, Move, Sized
from engine.game.meaning import evaluate, fits, refer, value
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game
from engine.game.subtleties import (
    LAST_KNOWN,
    is_acting,
    is_resolving,
    remark,
    remark_on,
    remark_on_all,
    remark_on_last_known,
)
from engine.game.terms.filters import counters, known, stat
from engine.game.terms.references import described
from engine.game.trace import Weight
from engine.records import replace

UNDEFINED_NUMBER = Citation("107.2", "A number that can't be determined is taken to be 0.")

PARTY = ("cleric", "rogue", "warrior", "wizard")
MOST = 10**18


@evaluate.register
def _(_: X, context: Context) -> int:
    if context.x is None:
        name = context.game.name(context.source)
        raise UnstatedX(f"That turns on the X of {name}, which I wasn't told.", name)
    if not context.x and _nothing_defines_x(context):
        raise Undetermined(f"I can't tell what X is for {context.game.name(context.source)}.")
    return context.x


def _nothing_defines_x(context: Context) -> bool:
    """A printed trigger takes X from its own words, from a cost or from monstrosity. Otherwise a player picks it."""
    ability, printed = context.ability, context.source.printed()
    if not isinstance(ability, TriggeredAbility) or not ability.text or context.memory.get("x is defined"):
        return False
    costs = (a for a in printed.abilities if not isinstance(a, TriggeredAbility))
    is_paid = "{x}" in ability.text.lower() or any(mentions(a, X) or "{x}" in a.text.lower() for a in costs)
    return not (is_paid or ability.keyword or "X" in printed.mana_cost)


@evaluate.register
def _(much: ThatMuch | JustDone, context: Context) -> int:
    if isinstance(much, ThatMuch) and context.roles and context.roles.amount is not None:
        return context.roles.amount
    moves = [event for event in context.last_done if isinstance(event, Move)]
    sized = [event for event in context.last_done if isinstance(event, Sized)]
    if context.last_done and not moves and not sized:
        raise Undetermined(f"I can't tell how many “that many” is for {context.game.name(context.source)}.")
    # Damage has results with amounts of their own.
    kind = Damage if any(isinstance(event, Damage) for event in sized) else type(sized[0]) if sized else None
    return len(moves) or sum(event.amount for event in sized if type(event) is kind)


def _sorts(game: Game, entity: Entity, of: str) -> Iterable[Hashable]:
    if of in ("power", "mana value"):
        return [stat(game, entity, "power" if of == "power" else "mana value")]
    if of == "name":
        return filter(None, [known(game, entity, "name").name])
    if of == "color":
        return known(game, entity, "colors").colors
    if of == "basic land type":
        return known(game, entity, "subtypes").types & BASIC_LAND_TYPES.keys()
    return known(game, entity, "types").types & (CARD_TYPES if of == "card type" else PERMANENT_TYPES)


@evaluate.register
def _(variety: Variety, context: Context) -> int:
    return len(
        {sort for entity in described(variety.ref, context) for sort in _sorts(context.game, entity, variety.of)}
    )


@evaluate.register
def _(_: PartySize, context: Context) -> int:
    """Each creature fills one place, in whichever way fills the most (700.8b)."""
    creatures = [p for p in context.game.controlled_by(context.controller) if fits(CREATURE, p, context)]
    parties = {frozenset[str]()}
    for creature in creatures:
        roles = [role for role in PARTY if fits(HasType(role), creature, context)]
        parties |= {party | {role} for party in parties for role in roles}
    return max(map(len, parties))


@evaluate.register
def _(_: StartingLife, context: Context) -> int:
    return 40 if context.game.commander else 20  # 103.4


@evaluate.register
def _(count: ManaSymbols, context: Context) -> int:
    costs = (known(context.game, entity, "mana_cost").mana_cost for entity in described(count.ref, context))
    return sum(count.color in symbol for cost in costs for symbol in cost)


@evaluate.register
def _(most: MostAmong, context: Context) -> int:
    players = [player for player in context.game.in_turn_order() if fits(most.players, player, context)]
    return max((value(most.amount, replace(context, actor=player)) for player in players), default=0)


def _were_some(count: Count, card: GameObject, context: Context) -> bool:
    left = context.game.pile(card.zone, card.owner)
    return isinstance(count.ref, ThisWay) and any(other.definition is UNKNOWN_CARD for other in left)


@evaluate.register
def _(count: Count, context: Context) -> int:
    found = refer(count.ref, context)
    if isinstance(count.ref, Each):
        remark_on_all(count.ref.filter, context)
        if is_resolving(context):
            remark(context.game, f"{context.cause} counts as it resolves", LAST_KNOWN, weight=Weight.ROUTINE)
    for obj in found:
        # Cards that were moved are counted as they went, unless it was all of an undescribed hand.
        if isinstance(obj, GameObject) and obj.zone in obj.owner.unknown_zones and not _were_some(count, obj, context):
            raise Undetermined(f"That turns on how many cards are in {obj.owner.possessive} {obj.zone}.")
    return len(found)


@evaluate.register
def _(total: StatOf, context: Context) -> int:
    found = described(total.ref, context)
    if total.stat == "mana value":
        remark_on(HasStat(total.stat, ">=", 0), found, context)
    else:
        remark_on_last_known(found, context)
        for obj in found if is_acting(context) else ():
            is_sizeless = isinstance(obj, GameObject) and "creature" not in context.game.now(obj).types
            if is_sizeless and not stat(context.game, obj, total.stat):
                text = f"{context.game.name(obj)} has no {total.stat}, so 0 is used"
                remark(context.game, text, UNDEFINED_NUMBER, weight=Weight.SURPRISING)
    return sum(stat(context.game, entity, total.stat) for entity in found)


@evaluate.register
def _(greatest: Greatest, context: Context) -> int:
    return max((stat(context.game, entity, greatest.stat) for entity in described(greatest.ref, context)), default=0)


@evaluate.register
def _(count: CountersOn, context: Context) -> int:
    found = described(count.ref, context)
    remark_on_last_known(found, context)
    return sum(counters(entity, count.kind) for entity in found)


@evaluate.register
def _(total: LifeTotal, context: Context) -> int:
    return sum(player.life for player in refer(total.player, context) if isinstance(player, Player))


@evaluate.register
def _(devotion: Devotion, context: Context) -> int:
    game = context.game
    symbols = [s for p in game.controlled_by(context.controller) for s in known(game, p, "mana_cost").mana_cost]
    return sum(any(color in symbol for color in devotion.colors) for symbol in symbols)


@evaluate.register
def _(total: Sum, context: Context) -> int:
    return sum(value(part, context) for part in total.parts)


@evaluate.register
def _(product: Times, context: Context) -> int:
    result = value(product.factor, context) * value(product.amount, context)
    if abs(result) > MOST:
        raise Undetermined("The numbers grow too large to follow.")
    return result


@evaluate.register
def _(half: Half, context: Context) -> int:
    return (value(half.amount, context) + bool(half.round_up)) // 2
