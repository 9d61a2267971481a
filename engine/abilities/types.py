"""Card types, supertypes and subtypes (rule 205), all in lower case."""

from importlib.resources import files

PERMANENT_TYPES = frozenset({"artifact", "battle", "creature", "enchantment", "land", "planeswalker"})
CARD_TYPES = PERMANENT_TYPES | {"instant", "sorcery", "kindred"}
SUPERTYPES = frozenset({"basic", "legendary", "snow", "world"})
BASIC_LAND_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}


def _subtypes() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for line in files(__package__).joinpath("subtypes.txt").read_text(encoding="utf-8").splitlines():
        kind, _, names = line.partition(": ")
        found[kind] = found.get(kind, frozenset()) | {name.replace("_", " ") for name in names.split()}
    return found


SUBTYPES = _subtypes()  # by the card type that they belong to; "spell" for instants and sorceries
CREATURE_TYPES = SUBTYPES["creature"]
ALL_SUBTYPES = frozenset().union(*SUBTYPES.values())


def subtypes_of(card_type: str) -> frozenset[str]:
    shared = {"kindred": "creature", "instant": "spell", "sorcery": "spell"}
    return SUBTYPES[shared.get(card_type, card_type)]
