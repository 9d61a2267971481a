"""What bears on activating abilities, besides their own costs (rule 602)."""

from engine.abilities.ability import Cost
from engine.abilities.filters import ANYTHING
from engine.abilities.mana import ManaCost
from engine.abilities.node import Condition, Filter, Quantity, Rule, node


@node
class CantUseAbilities(Rule):
    """Of a player."""

    source: Filter
    except_mana: bool = False
    only_loyalty: bool = False
    except_loyalty: bool = False


@node
class BoastsTwice(Rule):
    """In each of its effect's controller's turns."""


@node
class AbilityCostChange(Rule):
    """Abilities of its subject cost `mana` more, `times` times over; less, where `times` is negative."""

    mana: ManaCost
    times: Quantity
    player: Filter = ANYTHING
    keyword: str = ""
    except_mana: bool = False
    leaves_one: bool = False  # it can't reduce the mana to less than one


class Instruction(Condition):
    """Printed after an activated ability, among its limits, and itself no limit (602.1b)."""

    __slots__ = ()


@node
class OwnCostChange(Instruction):
    mana: ManaCost
    times: Quantity
    condition: Condition | None = None


@node
class Activators(Instruction):
    players: Filter


@node
class NeverUsed(Condition):
    pass


@node
class HasPriority(Condition):
    """ "Only as an instant", which for a mana ability rules out the middle of a payment (602.5e)."""


@node
class LoyaltyLeeway(Rule):
    """Of a planeswalker: when and how often its loyalty abilities can be activated."""

    any_time: bool = False
    times: int = 1


@node
class XIsPositive(Condition):
    """ "X can't be 0"."""


@node
class EquipsAnyTime(Rule):
    """Of a player."""


@node
class ExtraActivationCost(Rule):
    """Abilities of its subject have an additional cost that isn't mana."""

    cost: Cost
    per_symbol: str = ""  # once for each symbol of this color in the activation cost
    player: Filter = ANYTHING


@node
class PaysXWith(Condition):
    """Only mana of these colors can be spent on X."""

    colors: str
