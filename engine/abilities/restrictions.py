"""Continuous effects that forbid, require or allow something, or that change a cost (613.11)."""

from engine.abilities.filters import ANYTHING
from engine.abilities.mana import ManaCost
from engine.abilities.node import Filter, Pattern, Quantity, Rule, node


@node
class CantHappen(Rule):
    event: Pattern


@node
class CantAttack(Rule):
    defender: Filter = ANYTHING


@node
class CantBlock(Rule):
    attacker: Filter = ANYTHING


@node
class CantBeBlocked(Rule):
    blocker: Filter = ANYTHING


@node
class MustAttack(Rule):
    defender: Filter = ANYTHING


@node
class CantBeCountered(Rule):
    pass


@node
class CantActivate(Rule):
    except_mana: bool = False


@node
class CantCast(Rule):
    spell: Filter


@node
class DoesntUntap(Rule):
    permanent: Filter = ANYTHING
    player: Filter = ANYTHING  # whose untap step, where it isn't just its controller's


@node
class ActivatesAsThoughHasty(Rule):
    pass


@node
class CastsAsThoughFlash(Rule):
    spell: Filter


@node
class ExtraLands(Rule):
    count: int


@node
class NoMaximumHandSize(Rule):
    pass


@node
class Unpreventable(Rule):
    damage: Pattern


@node
class CostChange(Rule):
    """Such a spell costs `mana` more, `times` times over; less, where `times` is negative."""

    event: Pattern
    mana: ManaCost
    times: Quantity


@node
class SurvivesWithoutLife(Rule):
    """Of a player, to whom 704.5a doesn't apply."""


@node
class TakesDamageAsPoison(Rule):
    """Of a player, as though every source had infect."""
