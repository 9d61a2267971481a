"""What the story leaves out about an unnamed object is tried in several ways, which must all agree."""

from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.mana import COLOR_NAMES, COLORS
from engine.game.errors import Undetermined
from engine.game.script import Choice, Script
from engine.records import record, replace
from engine.situation.stated import Look, Thing

Gap = tuple[int, str]  # a thing, and a characteristic of it
MOST_GAPS = 4
_SIZES = ((2, 2), (1, 1), (1, 9), (9, 9))
_SPELLS = ("instant", "sorcery", "creature", "artifact", "enchantment")
_PERMANENTS = ("creature", "artifact", "enchantment", "land")
_FIELDS = {"power": "size", "toughness": "size", "colors": "colors", "mana_cost": "mana_cost", "types": "types"}
_FIELDS |= {"loyalty": "loyalty", "subtypes": "subtypes"}


@record
class Supposition(Choice):
    """Not a player's choice, but one way that things may stand. With one option, it is an assumption."""


def gap_in(field: str) -> str | None:
    return _FIELDS.get(field)


def untyped(things: tuple[Thing, ...], definitions: list[Definition]) -> list[Gap]:
    """Nothing can be done with an object of no type, so these are tried from the start."""
    is_played = [t.implied or t.zone == "battlefield" for t in things]
    return [
        (i, "types")
        for i, one in enumerate(definitions)
        if "types" in one.unknown and is_played[i] and things[i].copy_of is None
    ]


def _options(look: Look, face: Characteristics, gap: str) -> list[tuple[str, Characteristics]]:
    if gap == "size":
        return [
            (f"a {power}/{toughness}", face._replace(power=power, toughness=toughness)) for power, toughness in _SIZES
        ]
    if gap == "subtypes":
        if "creature" not in face.types or "land" in face.types or look.noun == "card":
            raise Undetermined(f"That turns on the exact type of {face.name}, which I wasn't told.")
        return [("of no other creature type that matters", face)]
    if gap == "loyalty":
        return [(f"at {n} loyalty", face._replace(loyalty=n)) for n in (4, 1, 12)]
    if gap == "colors":
        colors = [color for color in (*COLORS, "C") if color not in look.lacks]
        return [(COLOR_NAMES[color], face._replace(colors=frozenset(color) - {"C"})) for color in colors]
    if gap == "mana_cost":
        return [
            (f"of mana value {n}", face._replace(mana_cost=(str(n),)))
            for n in (2, 1, 4, 9, 0)[: 4 + (look.noun == "card")]
        ]
    kinds: tuple[str, ...] = (
        _SPELLS if look.noun == "spell" else (*_SPELLS, "land") if look.noun == "card" else _PERMANENTS
    )
    kinds = _PERMANENTS[:2] if look.token else kinds
    return [(f"of type {kind}", face._replace(types=face.types | {kind})) for kind in kinds if kind not in look.lacks]


def supposed(
    script: Script, things: tuple[Thing, ...], definitions: list[Definition], gaps: list[Gap]
) -> list[Definition]:
    definitions = list(definitions)
    for index, gap in gaps:
        look, old = things[index].what, definitions[index]
        assert isinstance(look, Look)
        options, taken = _options(look, old.faces[0], gap), script.next_answer()
        script.made.append(Supposition(taken, len(options), f"{old.name} is {options[taken][0]}"))
        known = {field for field, its_gap in _FIELDS.items() if its_gap == gap}
        definitions[index] = replace(old, faces=(options[taken][1],), unknown=old.unknown - known)
    return definitions
