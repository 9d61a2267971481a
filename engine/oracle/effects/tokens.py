"""Creating tokens and emblems, and the tokens that the rule book defines (111.10)."""

from collections.abc import Callable

from engine.abilities.ability import Abilities
from engine.abilities.changes import AddAbilities
from engine.abilities.effects.flow import May, OneOf
from engine.abilities.effects.tokens import Amass, CreateTogether, CreateTokens, GetEmblem, Token, TokenCopy
from engine.abilities.filters import CREATURE, ControlledBy, Is, IsKind, all_of
from engine.abilities.node import Condition, Effect, Quantity, Ref
from engine.abilities.references import THIS, Actor, Chosen
from engine.abilities.types import CARD_TYPES, CREATURE_TYPES
from engine.grammar import Phrase
from engine.oracle.effects.sentences import Amendment, amend_last, upgrade
from engine.oracle.grammar import ACTION, FOLLOW_UP, ORACLE, THIS_OBJECT
from engine.oracle.lines import defined, is_whole, read_line
from engine.oracle.phrases.numbers import scaled
from engine.oracle.statics.characteristics import Size
from engine.oracle.statics.copies import without_counters
from engine.oracle.words import words_of
from engine.records import replace

PREDEFINED = {
    "treasure": "{T}, Sacrifice this token: Add one mana of any color.",
    "gold": "Sacrifice this token: Add one mana of any color.",
    "food": "{2}, {T}, Sacrifice this token: You gain 3 life.",
    "clue": "{2}, Sacrifice this token: Draw a card.",
    "blood": "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.",
    "shard": "{2}, Sacrifice this token: Scry 1, then draw a card.",
    "powerstone": "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
    "map": "{1}, {T}, Sacrifice this token: Target creature you control explores. Activate only as a sorcery.",
    "junk": "{T}, Sacrifice this token: Exile the top card of your library. You may play that card this turn. "
    "Activate only as a sorcery.",
    "lander": "{2}, {T}, Sacrifice this token: Search your library for a basic land card, "
    "put it onto the battlefield tapped, then shuffle.",
    "mutagen": "{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
    "incubator": "{2}: Transform this token.",
}
ROLES = {
    "cursed": "Enchanted creature has base power and toughness 1/1.",
    "monster": "Enchanted creature gets +1/+1 and has trample.",
    "royal": "Enchanted creature gets +1/+1 and has ward {1}.",
    "sorcerer": 'Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."',
    "virtuous": "Enchanted creature gets +1/+1 for each enchantment you control.",
    "wicked": "Enchanted creature gets +1/+1.\nWhen this token dies, each opponent loses 1 life.",
    "young hero": 'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less, '
    'put a +1/+1 counter on it."',
}

COLORS: Phrase[frozenset[str]] = ORACLE.phrase("colors")
COLORS.add("<color> [ ( and | , | , and ) <colors> ]", lambda color, rest: frozenset({color, *(rest or ())}))
COLORS.means("colorless", frozenset())
TYPE_LINE: Phrase[tuple[str, ...]] = ORACLE.phrase("type-line")
TYPE_LINE.add("( <type> | @( legendary | snow | basic ) ) [<type-line>]", lambda a, b, rest: (a or b, *(rest or ())))

TOKEN: Phrase[Token | TokenCopy] = ORACLE.phrase("token")
TOKEN.add(
    "token(s) that 's|are [a] copy|copies of <objects> [<except>]",
    lambda ref, exceptions: TokenCopy(ref, exceptions or ()) if without_counters(exceptions) else None,
)


def predefined_token(name: str) -> Token:
    back = Token(("phyrexian", "artifact", "creature"), frozenset(), 0, 0) if name == "incubator" else None
    return Token(
        (name, "enchantment" if name == "shard" else "artifact"), abilities=defined(PREDEFINED[name]), back=back
    )


@TOKEN.rule("<type> token(s)")
def _(name: str) -> Token | None:
    return predefined_token(name) if name in PREDEFINED and is_whole(read_line(words_of(PREDEFINED[name]))) else None


TOKEN.means("walker token(s)", Token(("zombie", "creature"), frozenset("B"), 2, 2, name="Walker"))
TOKEN.add(
    f"@( {' | '.join(ROLES)} ) role token",
    lambda n: Token(
        ("aura", "role", "enchantment"), abilities=defined(f"Enchant creature\n{ROLES[n]}"), name=n.title()
    ),
)


@TOKEN.rule(
    "@[legendary] [<size>] [<colors>] <type-line> token(s) [named <name>] [with <abilities>] [named <name>] "
    "[that 's|are ( <colors> | @( all colors ) )]"
)
def _(
    legendary: str,
    size: Size | None,
    early_colors: frozenset[str] | None,
    types: tuple[str, ...],
    early_name: str | None,
    abilities: Abilities | None,
    name: str | None,
    late_colors: frozenset[str] | None,
    all_colors: str | None,
) -> Token | None:
    colors = frozenset("WUBRG") if all_colors else late_colors or early_colors
    if colors is None or CARD_TYPES.isdisjoint(types):
        return None
    types = (legendary, *types) if legendary else types
    power, toughness = size or ((0, 0) if "creature" in types else (None, None))  # an ability may define it
    return Token(types, colors, power, toughness, abilities or (), early_name or name or "")


_TOKENS: Phrase[CreateTokens] = ORACLE.phrase("tokens")
_TOKENS.series("several-tokens", "and")
_TOKENS.add(
    "<name> , a <token>",
    lambda name, token: CreateTokens(1, replace(token, name=name)) if isinstance(token, Token) else None,
)


@_TOKENS.rule(
    "<count> @[tapped [and attacking]] <token> @[[and] that 's|are [tapped and] attacking] [attached to <recipients>]"
)
def _(count: Quantity, early: str, token: Token | TokenCopy, late: str, host: Ref | None) -> CreateTokens:
    return CreateTokens(count, token, "tapped" in early + late, "attacking" in early + late, attached_to=host)


@_TOKENS.rule("<count> <token> that 's|are tapped and attacking <player> @[or a planeswalker they control]")
def _(count: Quantity, token: Token | TokenCopy, defender: Ref, or_planeswalker: str) -> CreateTokens:
    return CreateTokens(count, token, True, True, defender, bool(or_planeswalker))


ACTION.add("create <tokens> [<for-each>]", lambda tokens, each: replace(tokens, count=scaled(tokens.count, each)))
ACTION.add("create <tokens> or <tokens>", lambda *kinds: OneOf(kinds))
THIS_OBJECT.means("this emblem", THIS)
ACTION.add("create <several-tokens>", CreateTogether)
ACTION.add(
    "create a number of @[tapped] <token> equal to <amount>", lambda t, token, n: CreateTokens(n, token, bool(t))
)

ACTION.add("investigate", lambda: CreateTokens(1, predefined_token("clue")))
ACTION.add("incubate <number>", lambda n: CreateTokens(1, predefined_token("incubator"), counters=n))
_OWN_CREATURE_TOKEN = all_of(CREATURE, IsKind("token"), ControlledBy(Is(Actor())))
ACTION.add("populate", lambda: CreateTokens(1, TokenCopy(Chosen(_OWN_CREATURE_TOKEN))))
ACTION.add("amass <types> <number>", lambda subtype, n: Amass(subtype, n) if subtype in CREATURE_TYPES else None)
ACTION.add("get an emblem with <abilities>", GetEmblem)


def _about_the_tokens(change: Callable[[CreateTokens], CreateTokens]) -> Amendment:
    def amend(last: Effect) -> Effect | None:
        if isinstance(last, May):
            inner = amend_last(last.effect, amend)
            return inner and May(inner)
        return change(last) if isinstance(last, CreateTokens) else None

    return lambda before: amend_last(before, amend)


_THE_TOKENS = "( it | they | the|that|those token(s) )"


@FOLLOW_UP.rule(f"{_THE_TOKENS} has|have <abilities>")
def _(abilities: Abilities) -> Amendment:
    def endow(creation: CreateTokens) -> CreateTokens:
        token = creation.token
        if isinstance(token, Token):
            return replace(creation, token=replace(token, abilities=token.abilities + abilities))
        return replace(creation, token=replace(token, exceptions=(*token.exceptions, AddAbilities(abilities))))

    return _about_the_tokens(endow)


@FOLLOW_UP.rule(f"( {_THE_TOKENS} | this token ) enter(s) tapped @[and attacking]")
def _(attacking: str) -> Amendment:
    return _about_the_tokens(lambda creation: replace(creation, tapped=True, attacking=bool(attacking)))


@FOLLOW_UP.rule(
    "if <condition> , ( create <number> of those tokens instead | instead create <number> of those tokens )"
)
def _(condition: Condition, count: Quantity | None, other: Quantity) -> Amendment:
    return upgrade(
        condition, lambda usual: replace(usual, count=count or other) if isinstance(usual, CreateTokens) else None
    )


ACTION.add("investigate <for-each>", lambda count: CreateTokens(count, predefined_token("clue")))
