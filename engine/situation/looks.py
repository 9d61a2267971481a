"""Objects with no name: what is known of them, and how they are worded."""

from engine.abilities.ability import Ability, Keyword, SpellAbility
from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.effects.tokens import GetEmblem, Token
from engine.abilities.lands import with_types
from engine.abilities.mana import COLOR_NAMES, braced, colors_of
from engine.abilities.node import Amount, Node, walk
from engine.abilities.types import ALL_SUBTYPES, CARD_TYPES, PERMANENT_TYPES, SUBTYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import listed, plural
from engine.oracle.effects.tokens import PREDEFINED, predefined_token
from engine.oracle.lines import defined
from engine.oracle.reader import CardReader
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.fates import instruction
from engine.situation.stated import Look

# The cards that players name by what they do: the type and text that each is taken to have.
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
    "ritual": ("instant", "Add {R}{R}{R}."),
    "shockland": ("land", "As this land enters, you may pay 2 life. If you don't, it enters tapped."),
    "tapland": ("land", "This land enters tapped."),
    "lord": ("creature", "Other creatures of its type you control get +1/+1."),
    "cantrip": ("instant", "Draw a card."),
    "reanimation spell": ("sorcery", "Return target creature card from your graveyard to the battlefield."),
    "mana source": ("land", "{T}: Add one mana of any color."),
    "mana dork": ("creature", "{T}: Add {G}."),
    "mana rock": ("artifact", "{T}: Add {C}."),
    "pinger": ("creature", "{T}: This creature deals 1 damage to any target."),
    "tapper": ("creature", "{T}: Tap target creature."),
    "anthem": ("enchantment", "Creatures you control get +1/+1."),
    "fetchland": ("land", "{T}, Pay 1 life, Sacrifice this land: Search your library for a land card, "
                          "put it onto the battlefield, then shuffle."),
}  # fmt: skip
_ARTIFICIAL = frozenset({"thopter", "servo", "construct", "myr", "golem", "robot", "gnome"})  # as tokens


def definition(what: NamedCard | Look, reader: CardReader) -> Definition:
    if isinstance(what, NamedCard):
        return reader.read(what.card)
    if what.maker and what.noun == "emblem":
        return _emblem(what.maker, reader)
    if what.maker and (made := made_token(what, reader)):
        return Definition.of(made)
    name = f"the {look_words(replace(what, abilities=(), namesake=False, cost=(), stat=None))}"
    types, abilities, colors = frozenset(what.types), what.abilities, what.colors
    unknown = {"name", "subtypes", "loyalty"}
    if what.noun in STOCK_SPELLS:
        kind, text = STOCK_SPELLS[what.noun]
        kin = "".join(f"{name.title()} " for name in what.types if name in ALL_SUBTYPES)
        text = text.replace("Other creatures of its type", f"Other {kin}creatures")
        if kind in PERMANENT_TYPES:
            types, abilities = types | {kind}, abilities + defined(text)
        elif effect := instruction(text):
            types = types or frozenset({kind})
            abilities += (SpellAbility(effect, text=text, zones=(Zone.STACK,)),)
    elif what.noun == "commander":
        types |= {"legendary"} if types & CARD_TYPES else {"legendary", "creature"}
    elif what.token and (kind := next((name for name in what.types if name in PREDEFINED), "")):
        token = predefined_token(kind)
        name, types, abilities = f"{kind.title()} Token", types | set(token.types), abilities + token.abilities
        colors, unknown = frozenset(), set()
    if "aura" in types and not any(ability.keyword == "enchant" for ability in abilities):
        abilities += defined("Enchant permanent")
    if what.token and "eldrazi" in types and not types.isdisjoint({"spawn", "scion"}):
        abilities += defined("Sacrifice this token: Add {C}.")
    if types & ALL_SUBTYPES or what.size:  # with this much said, a type that mattered would have been said too
        unknown.discard("subtypes")
    unknown -= {"name"} if what.namesake else set()
    cost = what.cost or (() if what.mana_value is None else (str(what.mana_value),))
    colors = colors_of(cost) if what.cost and colors is None else colors
    unknown |= {"colors"} if colors is None and "land" not in types else set()
    unknown |= set() if what.token or cost or "land" in types else {"mana_cost"}
    size = what.size or ((0, 0) if what.token and not types.isdisjoint({"germ", "army"}) else None)
    unknown |= set() if size else {"power", "toughness"}
    unknown |= set() if types & CARD_TYPES else {"types"}
    power, toughness = size or (None, None)
    stats = {"power": power, "toughness": toughness} | dict([what.stat] if what.stat else [])
    unknown -= {what.stat[0]} if what.stat else set()
    numbers = (stats["power"], stats["toughness"], stats.get("loyalty"))
    printed = Characteristics(name, cost, colors or frozenset(), frozenset(), abilities, *numbers)
    return Definition(name, (with_types(printed, types),), unknown=frozenset(unknown))


def _parts(maker: NamedCard, reader: CardReader) -> set[Node]:
    return {part for face in reader.read(maker.card).faces for ability in face.abilities for part in walk(ability)}


def _emblem(maker: NamedCard, reader: CardReader) -> Definition:
    given = [part for part in _parts(maker, reader) if isinstance(part, GetEmblem)]
    if len(given) != 1:
        raise NotUnderstood(f"I don't know the emblem of {maker.name}.")
    name = f"{maker.name}'s emblem"
    abilities = tuple(replace(ability, zones=(Zone.COMMAND,)) for ability in given[0].abilities)
    return Definition(name, (Characteristics(name, abilities=abilities),), "emblem", works_elsewhere=True)


def made_token(look: Look, reader: CardReader) -> Characteristics | None:
    """The one token of its maker's that the description fits, with any abilities that it is said to have besides."""
    assert look.maker
    tokens = [part for part in _parts(look.maker, reader) if isinstance(part, Token)]
    fitting = [token for token in tokens if set(look.types) <= set(token.types) and not token.back]
    if len(fitting) != 1:
        return None
    token = fitting[0]
    power, toughness = token.power, token.toughness
    if isinstance(power, Amount) or isinstance(toughness, Amount):
        if not look.size:
            return None
        power, toughness = look.size
    if look.size not in (None, (power, toughness)) or look.colors not in (None, token.colors):
        return None
    name = token.name or " ".join([*(kind.title() for kind in token.types if kind in ALL_SUBTYPES), "Token"])
    has = {ability.keyword for ability in token.abilities} - {""}
    abilities = (*token.abilities, *(ability for ability in look.abilities if ability.keyword not in has))
    types = frozenset(token.types)
    return with_types(Characteristics(name, (), token.colors, types, abilities, power, toughness), types)


def joined(first: Look, second: Look) -> Look | None:
    if (
        ((first.size or first.stat) and (second.size or second.stat))
        or (first.noun and second.noun)
        or set(first.types) & set(second.types)
    ):
        return None
    colors = (
        None
        if first.colors is None and second.colors is None
        else (first.colors or frozenset()) | (second.colors or frozenset())
    )
    return Look(
        first.types + second.types,
        colors,
        first.size or second.size,
        first.abilities + second.abilities,
        first.token or second.token,
        first.noun or second.noun,
        second.mana_value if first.mana_value is None else first.mana_value,
        first.lacks + second.lacks,
        first.stat or second.stat,
        first.namesake or second.namesake,
        first.cost or second.cost,
        first.maker or second.maker,
    )


def completed(look: Look) -> Look:
    """With the card types that its subtypes and its size imply, in one order."""
    types = list(look.types)
    is_predefined = not set(types).isdisjoint(PREDEFINED) and not look.noun
    types += ["artifact"] * (look.token and "artifact" not in types and not _ARTIFICIAL.isdisjoint(types))
    for kind in ("creature", "artifact", "enchantment", "land"):
        is_implied = not SUBTYPES[kind].isdisjoint(types) or (
            kind == "creature" and bool(look.size or (look.stat and look.stat[0] != "loyalty"))
        )
        types += [kind] * (is_implied and kind not in types)
    types.sort(key=lambda name: (name in CARD_TYPES, name in ALL_SUBTYPES))
    noun = "" if look.noun in ("spell", "permanent", "card") and CARD_TYPES.intersection(types) else look.noun
    return replace(look, types=tuple(types), token=look.token or is_predefined, noun=noun)


def side_of(card: NamedCard, side: str) -> NamedCard | None:
    """The face that is called "back", say, or "land"."""
    faces = card.card.faces
    fitting = [i for i, face in enumerate(faces) if side in (("front", "back")[i > 0], *face.type_line.lower().split())]
    return NamedCard(card.card, fitting[0]) if len(fitting) == 1 and faces[1:] else None


def look_words(look: Look, several: bool = False) -> str:
    colors = [COLOR_NAMES[color] for color in sorted(look.colors or ())] or ["colorless"] * (look.colors is not None)
    size = [f"{look.size[0]}/{look.size[1]}"] if look.size else []
    size += ["same-name"] * look.namesake
    is_loyalty = bool(look.stat) and "loyalty" in (look.stat or ())
    size += [f"{look.stat[1]}-{look.stat[0]}"] if look.stat and not is_loyalty else []
    cost = [] if look.mana_value is None else [f"{look.mana_value}-mana"]
    lacks = [f"non{'-' * (name in ALL_SUBTYPES)}{COLOR_NAMES.get(name, name)}" for name in look.lacks]
    types = [name.title() if name in ALL_SUBTYPES else name for name in look.types]
    *first, last = [*cost, *size, *colors, *lacks, *types, *look.noun.split(), *["token"] * look.token]
    abilities = f" with {ability_words(look.abilities)}" if look.abilities else ""
    maker = f" made by {look.maker.name}" if look.maker else ""
    maker += f" with printed loyalty {look.stat[1]}" if look.stat and is_loyalty else ""
    maker += f" costing {braced(look.cost)}" if look.cost else ""
    return " ".join([*first, plural(last) if several else last]) + abilities + maker


def ability_words(abilities: tuple[Ability, ...]) -> str:
    """An ability that a player states has their words as its text."""
    return listed(a.text for a in abilities if isinstance(a, Keyword) or a.text.startswith('"'))
