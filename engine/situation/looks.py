"""Objects with no name: what is known of them, and how they are worded."""

from dataclasses import replace

from engine.abilities.ability import Ability, Keyword, SpellAbility
from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.lands import with_types
from engine.abilities.mana import COLOR_NAMES
from engine.abilities.types import ALL_SUBTYPES, CARD_TYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import listed, plural
from engine.oracle.effects.tokens import PREDEFINED, predefined_token
from engine.oracle.lines import defined
from engine.oracle.reader import CardReader
from engine.situation.fates import instruction
from engine.situation.stated import Look

# The spells that players name by what they do: the type and text that each is taken to have.
STOCK_SPELLS = {
    "board wipe": ("sorcery", "Destroy all creatures."),
    "removal spell": ("instant", "Destroy target creature."),
    "exile spell": ("instant", "Exile target creature."),
    "bounce spell": ("instant", "Return target creature to its owner's hand."),
    "blink spell": ("instant", "Exile target creature you control, then return that card to the battlefield."),
    "edict": ("instant", "Target player sacrifices a creature."),
    "fog effect": ("instant", "Prevent all combat damage that would be dealt this turn."),
    "fight spell": ("sorcery", "Target creature you control fights target creature you don't control."),
    "targeted spell": ("instant", "Choose target permanent."),
}  # fmt: skip


def definition(what: NamedCard | Look, reader: CardReader) -> Definition:
    if isinstance(what, NamedCard):
        return reader.read(what.card)
    name = f"the {look_words(replace(what, abilities=()))}"
    types, abilities, colors = frozenset(what.types), what.abilities, what.colors
    unknown = {"name", "subtypes", "loyalty"}
    if what.noun in STOCK_SPELLS:
        kind, text = STOCK_SPELLS[what.noun]
        effect = instruction(text)
        types = types or frozenset({kind})
        abilities += (SpellAbility(effect, text=text, zones=(Zone.STACK,)),) if effect else ()
    elif what.noun == "commander":
        types |= {"legendary"} if types & CARD_TYPES else {"legendary", "creature"}
    elif what.token and (kind := next((name for name in what.types if name in PREDEFINED), "")):
        token = predefined_token(kind)
        name, types, abilities = f"{kind.title()} Token", types | set(token.types), abilities + token.abilities
        colors, unknown = frozenset(), set()
    if what.token and "eldrazi" in types and not types.isdisjoint({"spawn", "scion"}):
        abilities += defined("Sacrifice this token: Add {C}.")
    if what.token and types & ALL_SUBTYPES:
        unknown.discard("subtypes")
    cost = () if what.mana_value is None else (str(what.mana_value),)
    unknown |= {"colors"} if colors is None and "land" not in types else set()
    unknown |= set() if what.token or cost or "land" in types else {"mana_cost"}
    unknown |= set() if what.size else {"power", "toughness"}
    unknown |= set() if types & CARD_TYPES else {"types"}
    power, toughness = what.size or (None, None)
    printed = Characteristics(name, cost, colors or frozenset(), frozenset(), abilities, power, toughness)
    return Definition(name, (with_types(printed, types),), unknown=frozenset(unknown))


def look_words(look: Look, several: bool = False) -> str:
    colors = [COLOR_NAMES[color] for color in sorted(look.colors or ())] or ["colorless"] * (look.colors is not None)
    size = [f"{look.size[0]}/{look.size[1]}"] if look.size else []
    cost = [] if look.mana_value is None else [f"{look.mana_value}-mana"]
    lacks = [f"non{COLOR_NAMES.get(name, name)}" for name in look.lacks]
    types = [name.title() if name in ALL_SUBTYPES else name for name in look.types]
    *first, last = [*cost, *size, *colors, *lacks, *types, *look.noun.split(), *["token"] * look.token]
    abilities = f" with {ability_words(look.abilities)}" if look.abilities else ""
    return " ".join([*first, plural(last) if several else last]) + abilities


def ability_words(abilities: tuple[Ability, ...]) -> str:
    """A keyword that a player states has their words as its text."""
    return listed(ability.text for ability in abilities if isinstance(ability, Keyword))
