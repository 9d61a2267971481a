"""How cards may be played, and what bears on casting them (rule 601)."""

from typing import Literal

from engine.abilities.ability import Ability, Cost
from engine.abilities.filters import ANYTHING
from engine.abilities.mana import ManaCost
from engine.abilities.node import (
    Alteration,
    Change,
    Condition,
    Effect,
    Filter,
    Node,
    Pattern,
    Quantity,
    Ref,
    Remembered,
    Rule,
    node,
)
from engine.abilities.zones import Zone


@node
class Terms(Node):
    """The terms on which an effect lets a card be played."""

    spell: Filter | None = ANYTHING  # what the resulting spell must be; None for no spells
    land: Filter | None = None
    cost: Cost | None = None  # in place of the mana cost
    extra: Cost | None = None
    any_mana: Literal["", "color", "type"] = ""
    flash: bool = False
    exiles: bool = False  # in place of going to a graveyard from the stack
    keyword: str = ""  # whose cost it is


ITS_MANA_COST: ManaCost = ("its mana cost",)  # in a granted keyword, until the card is known
OFF_TIME = "when a sorcery couldn't be cast"  # kept among the costs that were paid
FREE = Terms(cost=Cost())


@node
class MayPlay(Rule):
    """A player may play the cards that are its subject (601.3)."""

    player: Ref
    terms: Terms
    once: bool = False  # in each turn


@node
class MayPayInstead(Rule):
    """An alternative cost for a player's spells, wherever something else lets them be cast from."""

    spell: Filter
    cost: Cost
    flash: bool = False
    once: bool = False  # in each turn


@node
class PlayCards(Effect):
    """Casts them while the effect is resolving (608.2g)."""

    ref: Ref
    terms: Terms
    most: Quantity | None = None  # None for any number of them


@node
class CopyCards(Remembered, Effect):
    """Makes copies in the cards' own zone, to be cast (707.12)."""

    ref: Ref


@node
class Cascade(Effect):
    pass


@node
class Discover(Effect):
    most: Quantity


@node
class SetAside(Effect):
    """Gives exiled cards a standing that lets their owner cast them on a later turn."""

    ref: Ref
    standing: Literal["plotted", "warped"]


@node
class Standing(Condition):
    """The card was foretold or the like, on an earlier turn."""

    name: str


@node
class CastFrom(Ability):
    """Its owner may cast the card from its `zones`, for its usual cost and any `extra` one."""

    condition: Condition | None = None
    extra: Cost | None = None
    only: bool = False  # and from nowhere else


@node
class CastOnly(Ability):
    conditions: tuple[Condition, ...]


@node
class SetAsideAction(Ability):
    """A special action that exiles the card from its owner's hand (116.2)."""

    cost: Cost
    timing: Literal["own turn", "sorcery", "as the spell"]
    standing: str = ""
    time_counters: Quantity = 0
    least_x: int = 0


@node
class OnResolving(Ability):
    """What a permanent spell sets up for the permanent that it becomes."""

    condition: Condition
    effect: Effect


@node
class Prototype(Ability):
    mana: ManaCost
    power: int
    toughness: int


@node
class Resolves(Pattern):
    """A spell goes to the graveyard as the last part of resolving (608.2n)."""

    subject: Filter


@node
class FirstDraw(Pattern):
    """This card is drawn, as its owner's first of the turn."""


@node
class TimeRunsOut(Pattern):
    """This card loses its last time counter."""


@node
class ExileThen(Alteration):
    effect: Effect


@node
class CastLimit(Rule):
    most: int
    spell: Filter
    from_now: bool = False  # spells from before the effect began don't count


@node
class CastsOnlyAsSorcery(Rule):
    pass


@node
class CantPayWith(Rule):
    """Of a player: neither life nor such a sacrifice can pay for casting or activating."""

    sacrifice: Filter


@node
class CostFloor(Rule):
    least: int


@node
class ExtraCost(Rule):
    """Such spells have an additional cost that isn't mana."""

    event: Pattern
    cost: Cost
    per_symbol: str = ""  # once for each symbol of this color in its mana cost


@node
class Priced(Effect):
    """A mode with an additional cost of its own (700.2h)."""

    cost: Cost
    effect: Effect


@node
class Escalate(Ability):
    cost: Cost


@node
class NextSpell(Effect):
    """ "The next such spell you cast this turn" gets these (611.2f)."""

    spell: Filter
    parts: tuple[Change | Rule, ...]


@node
class Again(Effect):
    """A further choice of the mode before it (700.2d)."""

    effect: Effect


@node
class Splice(Ability):
    onto: Filter
    cost: Cost


@node
class OwnFlash(Ability):
    """The spell may be cast as though it had flash, on a condition or for a price."""

    condition: Condition | None
    extra: Cost | None = None


@node
class ColoredReduction(Rule):
    """Such spells cost this much less, but only in colored mana."""

    event: Pattern
    mana: ManaCost


@node
class CantPlayLands(Rule):
    origins: tuple[Zone, ...] = tuple(Zone)
