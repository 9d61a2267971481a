"""What cards say about the structure of a turn (rules 500 to 514), and about the start of a game (103.6)."""

from typing import Literal

from engine.abilities.node import Condition, Effect, Filter, Quantity, Ref, Rule, node
from engine.abilities.steps import Step

Period = Step | Literal["turn", "extra turn", "combat phase"]


@node
class TakeExtraTurns(Effect):
    count: Quantity


@node
class AddCombat(Effect):
    after: Literal["phase", "main phase", "combat phase"]
    with_main_phase: bool


@node
class SkipNext(Effect):
    count: Quantity
    period: Period


@node
class EndTurn(Effect):
    pass


@node
class Skips(Rule):
    period: Period


@node
class MayStayTapped(Rule):
    pass


@node
class CantUntap(Rule):
    pass


@node
class UntapsDuring(Rule):
    """It also untaps in these players' untap steps."""

    player: Filter


@node
class UntapLimit(Rule):
    most: int
    filter: Filter


@node
class HandSize(Rule):
    size: Quantity
    relative: bool = False


@node
class BeginsOnBattlefield(Rule):
    pass


@node
class IgnoresLegendRule(Rule):
    pass


@node
class TurnNotOver(Condition):
    """The next turn that this player begins has not yet ended."""

    player: Ref


@node
class IsThatExtraTurn(Condition):
    """It is the extra turn that the same spell or ability gave."""
