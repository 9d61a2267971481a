"""Kinds of event. One pattern serves a trigger, a replacement effect and a "can't"."""

from engine.abilities.filters import ANYTHING, IsPlayer
from engine.abilities.node import Condition, Filter, Pattern, node
from engine.abilities.steps import Step
from engine.abilities.zones import Zone

ANYONE = IsPlayer()


@node
class AnyEvent(Pattern):
    parts: tuple[Pattern, ...]


@node
class OneOrMore(Pattern):
    """Triggers once for all the matching events of a batch (603.2c)."""

    event: Pattern


@node
class Moves(Pattern):
    subject: Filter
    origin: Zone | None
    destination: Zone | None
    owner: Filter | None = None  # as in "into an opponent's graveyard"


@node
class MovesBy(Pattern):
    """A player sacrifices, discards, mills or plays something."""

    player: Filter
    verb: str  # as `Move.verb`
    subject: Filter


@node
class Casts(Pattern):
    player: Filter
    subject: Filter


@node
class DealsDamage(Pattern):
    subject: Filter
    other: Filter | None = None
    combat: bool | None = None


@node
class IsDealtDamage(Pattern):
    subject: Filter
    combat: bool | None = None


@node
class GainsLife(Pattern):
    player: Filter


@node
class LosesLife(Pattern):
    player: Filter


@node
class Draws(Pattern):
    player: Filter


@node
class GetsCounters(Pattern):
    kind: str | None
    subject: Filter
    by: Filter | None = None
    by_effect: bool = False  # 614.16


@node
class CreatesTokens(Pattern):
    token: Filter
    player: Filter


@node
class BecomesTapped(Pattern):
    subject: Filter
    tapped: bool = True


@node
class TappedForMana(Pattern):
    player: Filter
    subject: Filter
    mana_type: str | None = None
    at_least: int = 1


@node
class AbilityAddsMana(Pattern):
    """ "A land's ability causes you to add mana", which needs no {T}."""

    subject: Filter
    player: Filter
    chosen_color: bool


@node
class BecomesTarget(Pattern):
    subject: Filter
    other: Filter


@node
class Attacks(Pattern):
    subject: Filter
    other: Filter = ANYTHING


@node
class Blocks(Pattern):
    subject: Filter
    other: Filter | None = None


@node
class BecomesBlocked(Pattern):
    subject: Filter
    other: Filter | None = None


@node
class StepBegins(Pattern):
    step: Step
    player: Filter = ANYONE


@node
class LosesGame(Pattern):
    player: Filter


@node
class WinsGame(Pattern):
    player: Filter


@node
class StateIs(Pattern):
    """A state trigger (603.8)."""

    condition: Condition
