"""What a continuous effect does, in words that follow its source's name."""

from collections.abc import Iterable

from engine.abilities.changes import (
    AddAbilities,
    AddTypes,
    ModifyPowerToughness,
    RemoveAbilities,
    RemoveTypes,
    SetColors,
    SetPowerToughness,
    SetTypes,
)
from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Change
from engine.abilities.types import CARD_TYPES, CREATURE_TYPES
from engine.english import listed
from engine.game.changes import LAYER_OF, Layer

_DOES: dict[int, str] = {
    Layer.COPY: "makes {} a copy",
    Layer.CONTROL: "changes who controls {}",
    Layer.TEXT: "changes the name of {}",
    Layer.TYPE: "changes the types of {}",
    Layer.COLOR: "changes the color of {}",
    Layer.ABILITY: "changes the abilities of {}",
    Layer.FORBIDDEN_ABILITY: "stops {} having an ability",
    Layer.DEFINE_SIZE: "defines the power and toughness of {}",
    Layer.SET_SIZE: "sets the base power and toughness of {}",
    Layer.MODIFY_SIZE: "modifies the power and toughness of {}",
    Layer.SWITCH_SIZE: "switches the power and toughness of {}",
}


def in_words(changes: Iterable[Change], whom: str, again: str = "it") -> str:
    """As in "makes Mutavault a creature as well and gives it flying"."""
    said = list(dict.fromkeys(_predicate(change) for change in changes))
    return listed(words.replace("{}", again if position else whom) for position, words in enumerate(said))


def gift(change: Change) -> str | None:
    match change:
        case ModifyPowerToughness(int(power), int(toughness)):
            return f"{power:+}/{toughness:+}"
        case SetPowerToughness(int(power), int(toughness)):
            return f"base power and toughness {power}/{toughness}"
        case AddAbilities(abilities):
            return listed(dict.fromkeys(ability.keyword or "an ability" for ability in abilities))
    return None


def _type_line(names: frozenset[str]) -> str:
    line = " ".join([*sorted(map(str.title, names - CARD_TYPES)), *sorted(names & CARD_TYPES)])
    return f"{'an' if line[:1].lower() in 'aeiou' else 'a'} {line}"


def _predicate(change: Change) -> str:
    match change:
        case AddTypes(names) if names >= CREATURE_TYPES:
            return "gives {} every creature type"
        case AddTypes(names):
            return f"also makes {{}} {_type_line(names)}"
        case SetTypes(names):
            return f"makes {{}} {_type_line(names)}"
        case RemoveTypes(names) if len(names) == 1:
            return f"stops {{}} being {_type_line(names)}"
        case SetColors(colors, False):
            return f"makes {{}} {listed(COLOR_NAMES[color] for color in sorted(colors or 'C'))}"
        case RemoveAbilities(keywords):
            return f"takes {listed(keywords or ['all abilities'])} from {{}}"
    given = gift(change)
    return f"gives {{}} {given}" if given else _DOES[LAYER_OF[type(change)]]
