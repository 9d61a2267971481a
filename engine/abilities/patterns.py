"""Kinds of event. One pattern serves a trigger, a replacement effect and a "can't"."""

from typing import Literal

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
    per_other: bool = False  # "to a player" is one occasion for each player
    per_player: bool = False  # and so is "a player mills"


@node
class While(Pattern):
    """The event, if a condition holds as it happens. Unlike an "if", it isn't checked again."""

    event: Pattern
    condition: Condition


@node
class Nth(Pattern):
    """The first or a later such event of the turn: for its player, for its subject, or of all."""

    event: Pattern
    n: int
    per: Literal["player", "subject"] | None


@node
class UnreadEvent(Pattern):
    """Words that the grammar could not read, on an ability that works only on the battlefield."""

    words: str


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
class Cycles(Pattern):
    player: Filter
    subject: Filter


@node
class UsesAbility(Pattern):
    """A player activates an ability of the subject, other than a mana ability."""

    player: Filter
    subject: Filter
    loyalty: bool = False


@node
class CommitsCrime(Pattern):
    player: Filter


@node
class Creates(Pattern):
    """A token has been created; `CreatesTokens` is the event that is replaced beforehand."""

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
class LosesCounters(Pattern):
    kind: str | None
    subject: Filter


@node
class EachCounter(Pattern):
    """ "A counter is put on" or "removed from" triggers once for each counter."""

    event: Pattern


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
class PlayerAttacks(Pattern):
    """Once for the whole attack, or once for each `other` that is attacked (508.3b to 508.3e)."""

    player: Filter
    subject: Filter = ANYTHING
    other: Filter | None = None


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


def plain_events(pattern: Pattern) -> list[Pattern]:
    """The kinds of event inside a pattern, without what joins, counts or limits them."""
    if isinstance(pattern, AnyEvent):
        return [plain for part in pattern.parts for plain in plain_events(part)]
    return plain_events(pattern.event) if isinstance(pattern, OneOrMore | While | Nth | EachCounter) else [pattern]
