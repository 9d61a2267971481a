"""What cards say about combat (rules 506 to 511), besides the plain "can't" of `restrictions`."""

from typing import Literal

from engine.abilities.ability import Affects, Cost
from engine.abilities.filters import ANYTHING, all_of
from engine.abilities.node import Amount, Condition, Effect, Filter, Pattern, Quantity, Ref, Rule, mentions, node
from engine.abilities.references import DefendingPlayer
from engine.abilities.restrictions import CantAttack, CantBeBlocked
from engine.abilities.steps import Step

Role = Literal["attack", "block"]


@node
class BlockerCount(Rule):
    """If it is blocked, it must be by this many creatures."""

    least: int = 1
    most: int | None = None


@node
class NeedsCompany(Rule):
    """It can attack, or block, only along with this many other such creatures."""

    role: Role
    others: int = 1
    filter: Filter = ANYTHING


@node
class CombatLimit(Rule):
    most: int
    role: Role
    defender: Filter = ANYTHING


@node
class IgnoresDefender(Rule):
    pass


@node
class IgnoresEvasion(Rule):
    """It can block, or be blocked, as though the attacker lacked this keyword."""

    keyword: str
    as_blocker: bool = True


@node
class AttacksAsThoughHasty(Rule):
    pass


@node
class ExtraBlocks(Rule):
    count: int | None  # None for any number


@node
class MustBlock(Rule):
    attacker: Filter = ANYTHING


@node
class MustBeBlocked(Rule):
    blocker: Filter = ANYTHING
    by_all: bool = False  # a requirement for each such creature, and not one for them all


@node
class Goaded(Rule):
    pass


@node
class CombatCost(Rule):
    """Paid for each creature, `times` times over."""

    role: Role
    defender: Filter
    cost: Cost
    times: Quantity = 1


@node
class AsItAttacks(Rule):
    """An optional cost to attack (508.1g), with what it leads to."""

    effect: Effect


@node
class AssignsToughness(Rule):
    pass


@node
class AssignsNothing(Rule):
    pass


@node
class MayAssignAsUnblocked(Rule):
    pass


@node
class Goad(Effect):
    ref: Ref


@node
class Detain(Effect):
    ref: Ref


@node
class Exert(Effect):
    ref: Ref


@node
class RemoveFromCombat(Effect):
    ref: Ref


@node
class BecomeBlocked(Effect):
    ref: Ref


@node
class BecomeRenowned(Effect):
    ref: Ref


@node
class GoesUnblocked(Pattern):
    subject: Filter


@node
class AttacksWith(Pattern):
    """It attacks, and so does at least one creature that fits `company`."""

    subject: Filter
    company: Filter


@node
class Exerts(Pattern):
    player: Filter
    subject: Filter


@node
class Blocking(Filter):
    attacker: Ref


@node
class BlockedBy(Filter):
    blocker: Ref


@node
class Attacking(Filter):
    defender: Filter


@node
class HasDesignation(Filter):
    name: Literal["unblocked", "goaded", "renowned", "paired", "ready to attack"]


@node
class ControlsLand(Filter):
    """A player, for landwalk."""

    land: Filter


@node
class HasColorOf(Filter):
    ref: Ref


@node
class HasMostLife(Filter):
    pass


@node
class OpponentsAttacked(Amount):
    """By the creatures declared in this combat."""


@node
class BlockersBeyondFirst(Amount):
    attacker: Ref


@node
class DeclaredPower(Amount):
    """The total power of your attackers in this combat, as they were declared."""


@node
class AttackedBy(Ref):
    """The player or planeswalker that a creature is attacking, or last was."""

    attacker: Ref


@node
class AttackingAlone(Filter):
    pass


@node
class FirstCombat(Condition):
    pass


@node
class TappedToAttack(Condition):
    """The tapping that triggered the ability was part of declaring attackers."""


@node
class Pair(Effect):
    """Soulbond's offer to pair the source with one of these."""

    partners: Ref


@node
class Partner(Ref):
    """What the source is paired with."""


@node
class AtCombatPoint(Condition):
    """In one of these steps of such a player's turn (506.7). With `first_combat`, not once a combat is over."""

    player: Filter
    steps: tuple[Step, ...]
    first_combat: bool = False


@node
class WasAttacked(Condition):
    """You, in this combat."""


@node
class DeclaredCount(Amount):
    """How many such creatures were declared in these roles in this combat."""

    filter: Filter
    roles: tuple[Role, ...]


@node
class AttackersOf(Amount):
    """How many of these creatures attack such a defender, or did until they left the battlefield."""

    creatures: Ref
    defender: Filter


@node
class WhenDefending(Filter):
    """The condition holds with this player, or this permanent's controller, as the defending player (802.2a)."""

    condition: Condition


def for_each_defender(effects: tuple[Affects, ...], condition: Condition) -> tuple[Affects, ...] | None:
    """A restriction whose condition is about the defending player, as one that tests each opponent in turn."""
    if not mentions(condition, DefendingPlayer) or len(effects) != 1 or len(effects[0].parts) != 1:
        return None
    match effects[0].parts[0]:
        case CantAttack(defender):
            return (Affects(effects[0].subject, (CantAttack(all_of(defender, WhenDefending(condition))),)),)
        case CantBeBlocked(blocker):
            return (Affects(effects[0].subject, (CantBeBlocked(all_of(blocker, WhenDefending(condition))),)),)
    return None
