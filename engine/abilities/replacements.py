"""Replacement and prevention effects (rules 614 and 615)."""

from engine.abilities.effects.flow import Duration
from engine.abilities.effects.tokens import Token
from engine.abilities.effects.zones import Destination
from engine.abilities.node import (
    Alteration,
    Amount,
    Condition,
    Effect,
    Filter,
    Pattern,
    Quantity,
    Ref,
    Remembered,
    Rule,
    node,
)
from engine.abilities.zones import Zone


@node
class Replacement(Rule):
    event: Pattern
    condition: Condition | None
    alteration: Alteration
    once: bool = False  # "the next time"


@node
class Resize(Alteration):
    amount: Quantity


@node
class DoInstead(Alteration):
    effect: Effect | None  # None to skip the event


@node
class Prevent(Alteration):
    amount: Quantity | None = None  # None for all
    wears_out: bool = False  # "the next 3 damage" (615.7)
    then: Effect | None = None  # 615.5


@node
class Redirect(Alteration):
    recipient: Ref
    amount: Quantity | None = None  # "the next 3 damage"; None for all


@node
class Divert(Alteration):
    zone: Zone


@node
class EnterTapped(Alteration):
    tapped: bool = True


@node
class EnterWithCounters(Alteration):
    count: Quantity
    kind: str


@node
class EnterWithOneOf(Alteration):
    options: tuple[EnterWithCounters, ...]


@node
class WillEnterWith(Effect):
    spell: Ref
    counters: EnterWithCounters


@node
class AsItEnters(Alteration):
    effect: Effect


@node
class EnterOnlyIf(Alteration):
    """It goes to the graveyard unless its controller does this first."""

    action: Effect


@node
class EnterUnderControl(Alteration):
    player: Ref


@node
class InTurn(Alteration):
    """Parts of one effect, of which the later can refer to what the earlier did."""

    parts: tuple[Alteration, ...]


@node
class Optionally(Alteration):
    alteration: Alteration
    otherwise: Alteration | None = None


@node
class SendTo(Alteration):
    """Changes where and how an object arrives, and may then do more."""

    to: Destination
    then: Effect | None = None


@node
class OtherTokens(Alteration):
    """These tokens are created as well as the usual ones, or in their place."""

    count: Quantity
    tokens: tuple[Token, ...]
    as_well: bool


@node
class AlwaysRegenerate(Alteration):
    pass


@node
class NoRegeneration(Alteration):
    pass


@node
class LifeFloor(Alteration):
    least: int


@node
class Shield(Effect):
    """Starts a replacement effect that needs a source to be chosen or an amount to be fixed (609.7, 615.7)."""

    replacement: Replacement
    duration: Duration


@node
class ChosenSource(Remembered, Ref):
    """ "A red source of your choice"."""

    filter: Filter
    most: int = 1


@node
class Prevented(Amount):
    """The damage prevented this way."""


@node
class WouldBeDestroyed(Pattern):
    subject: Filter


@node
class ToldTo(Pattern):
    """An instruction to draw or mill at least so many cards."""

    player: Filter
    verb: str
    least: int


@node
class SpellsX(Amount):
    """X as a spell's static ability sees it."""


@node
class DamageCostsLife(Pattern):
    player: Filter


@node
class FirstDrawOfStep(Condition):
    """The draw being replaced is its player's first in their own draw step."""


@node
class CausedBy(Condition):
    """The event being replaced is the effect of a spell or ability of such a player."""

    player: Filter


@node
class EnteringUncast(Condition):
    """The permanent whose entry is being replaced wasn't cast."""


def wears_out(alteration: Alteration) -> Quantity | None:
    """How much damage the effect covers in all, if that is limited."""
    limited = isinstance(alteration, Redirect) or (isinstance(alteration, Prevent) and alteration.wears_out)
    return alteration.amount if limited and isinstance(alteration, Redirect | Prevent) else None


@node
class WasPlayedBy(Condition):
    """The permanent whose entry is being replaced was cast, or played as a land, by such a player."""

    player: Filter
