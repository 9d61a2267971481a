"""Effects that create tokens (rule 111)."""

from engine.abilities.ability import Ability
from engine.abilities.node import Effect, Node, Quantity, Ref, Remembered, node


@node
class Token(Node):
    types: tuple[str, ...]  # in the order written, which names the token (111.4)
    colors: frozenset[str] = frozenset()
    power: Quantity | None = None
    toughness: Quantity | None = None
    abilities: tuple[Ability, ...] = ()
    name: str = ""


@node
class TokenCopy(Node):
    original: Ref


@node
class CreateTokens(Remembered, Effect):
    count: Quantity
    token: Token | TokenCopy
    tapped: bool = False
    attacking: bool = False
