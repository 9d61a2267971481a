"""Effects that create tokens (rule 111)."""

from engine.abilities.ability import Ability
from engine.abilities.node import Change, Effect, Node, Quantity, Ref, Remembered, node


@node
class Token(Node):
    types: tuple[str, ...]  # in the order written, which names the token (111.4)
    colors: frozenset[str] = frozenset()
    power: Quantity | None = None
    toughness: Quantity | None = None
    abilities: tuple[Ability, ...] = ()
    name: str = ""
    back: "Token | None" = None


@node
class TokenCopy(Node):
    original: Ref
    exceptions: tuple[Change, ...] = ()


@node
class CreateTokens(Remembered, Effect):
    count: Quantity
    token: Token | TokenCopy
    tapped: bool = False
    attacking: bool = False
    defender: Ref | None = None  # it attacks this player, or a planeswalker of theirs if `or_planeswalker`
    or_planeswalker: bool = False
    attached_to: Ref | None = None
    counters: Quantity = 0  # +1/+1 counters that it enters with


@node
class CreateTogether(Remembered, Effect):
    """Tokens of several kinds, which enter at once."""

    kinds: tuple[CreateTokens, ...]


@node
class Encore(Remembered, Effect):
    """A copy of the source for each opponent, bound to attack them this turn."""


@node
class Amass(Remembered, Effect):
    subtype: str
    number: Quantity
    count: int = 1  # of Armies that later words can refer to


@node
class GetEmblem(Effect):
    abilities: tuple[Ability, ...]
