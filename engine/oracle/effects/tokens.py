"""Creating tokens, and the tokens that the rule book defines (111.10)."""

from engine.abilities.ability import Ability
from engine.abilities.effects.tokens import CreateTokens, Token, TokenCopy
from engine.abilities.node import Effect, Quantity
from engine.abilities.types import CARD_TYPES
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, ORACLE
from engine.oracle.lines import defined
from engine.oracle.phrases.numbers import scaled

PREDEFINED = {
    "treasure": "{T}, Sacrifice this token: Add one mana of any color.",
    "gold": "Sacrifice this token: Add one mana of any color.",
    "food": "{2}, {T}, Sacrifice this token: You gain 3 life.",
    "clue": "{2}, Sacrifice this token: Draw a card.",
    "blood": "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.",
}

COLORS: Phrase[frozenset[str]] = ORACLE.phrase("colors")
COLORS.add("<color> [ ( and | , | , and ) <colors> ]", lambda color, rest: frozenset({color, *(rest or ())}))
COLORS.means("colorless", frozenset())
TYPE_LINE: Phrase[tuple[str, ...]] = ORACLE.phrase("type-line")
TYPE_LINE.add("( <type> | @( legendary | snow | basic ) ) [<type-line>]", lambda a, b, rest: (a or b, *(rest or ())))

TOKEN: Phrase[Token | TokenCopy] = ORACLE.phrase("token")
TOKEN.add("token(s) that 's|are [a] copy|copies of <objects>", TokenCopy)


def predefined_token(name: str) -> Token:
    return Token((name, "artifact"), abilities=defined(PREDEFINED[name]))


TOKEN.add("<type> token(s)", lambda name: predefined_token(name) if name in PREDEFINED else None)


@TOKEN.rule("@[legendary] [<size>] <colors> <type-line> token(s) [named <name>] [with <abilities>] [named <name>]")
def _(
    legendary: str,
    size: tuple[Quantity, Quantity] | None,
    colors: frozenset[str],
    types: tuple[str, ...],
    early_name: str | None,
    abilities: tuple[Ability, ...] | None,
    name: str | None,
) -> Token | None:
    if CARD_TYPES.isdisjoint(types) or ("creature" in types and not size):
        return None
    types = (legendary, *types) if legendary else types
    power, toughness = size or (None, None)
    return Token(types, colors, power, toughness, abilities or (), early_name or name or "")


@ACTION.rule("create <count> @[tapped] <token> @[that 's|are tapped and attacking] [<for-each>]")
def _(count: Quantity, tapped: str, token: Token | TokenCopy, attacking: str, each: Quantity | None) -> Effect:
    return CreateTokens(scaled(count, each), token, bool(tapped or attacking), bool(attacking))


ACTION.add(
    "create a number of @[tapped] <token> equal to <amount>", lambda t, token, n: CreateTokens(n, token, bool(t))
)
ACTION.add("investigate", lambda: CreateTokens(1, predefined_token("clue")))
