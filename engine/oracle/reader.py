"""A printed card, read into its definition."""

import re
from functools import partial

from engine.abilities.ability import (
    ON_BATTLEFIELD,
    Abilities,
    Ability,
    Keyword,
    SpellAbility,
    StaticAbility,
    TriggeredAbility,
    Unread,
    UnreadAbility,
)
from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.conditions import Paid
from engine.abilities.effects.flow import If
from engine.abilities.lands import with_types
from engine.abilities.mana import SYMBOL, colors_of, mana_cost
from engine.abilities.node import Effect
from engine.abilities.zones import Zone
from engine.card import Card, Face
from engine.dispatch import import_all
from engine.grammar import TooTangled
from engine.oracle.binding import Scope
from engine.oracle.layouts import is_divided, read_divided
from engine.oracle.lines import only_reading, read_line
from engine.oracle.paragraphs import NotRead, read_paragraph, without_ability_word
from engine.oracle.unread import is_about_casting, is_static_sentence, may_work_elsewhere
from engine.oracle.words import Words, lines_of, text_of, without_own_name, words_of
from engine.records import replace

for _family in ("pronouns", "phrases", "effects", "statics", "keywords"):
    import_all(f"engine.oracle.{_family}")

PLAYED_LAYOUTS = {"normal", "token", "transform", "modal_dfc", "split", "adventure", "flip", "meld"}
PLAYED_LAYOUTS |= {"saga", "class", "leveler", "case", "mutate", "prototype"}  # their lines are read one by one

_WHILE_CASTING = ("target", "choos", "•", "cost", "cast", "spen", "spell", "x", "{x}", "pay", "counter", "copie")


class CardReader:
    """Reads cards, and remembers each card and each line that it has read."""

    def __init__(self) -> None:
        self._definitions: dict[Card, Definition] = {}
        self._lines: dict[Words, Abilities] = {}

    def read(self, card: Card) -> Definition:
        if card not in self._definitions:
            faces = tuple(self._read_face(face) for face in card.faces)
            if card.layout == "flip":  # 710.1c
                faces = (faces[0], faces[1]._replace(mana_cost=faces[0].mana_cost, colors=faces[0].colors))
            if card.layout not in PLAYED_LAYOUTS:
                layout = UnreadAbility(f"the {card.layout} layout", text=f"its {card.layout} layout")
                faces = tuple(face._replace(abilities=(*face.abilities, layout)) for face in faces)
            elsewhere = any(_works_elsewhere(ability) for face in faces for ability in face.abilities)
            self._definitions[card] = Definition(card.name, faces, card.layout, card.color_identity, elsewhere)
        return self._definitions[card]

    def _read_line(self, face: Face, line: str) -> Abilities:
        words = words_of(without_own_name(line, face))
        if words not in self._lines:
            self._lines[words] = read_line(words)
        return tuple(ability if ability.text else replace(ability, text=line) for ability in self._lines[words])

    def _read_face(self, face: Face) -> Characteristics:
        cost = mana_cost(face.mana_cost)
        types = frozenset(re.findall(r"time lord|[^\s—]+", face.type_line.lower().replace("’", "'"))) - {"token"}
        is_spell = not types.isdisjoint({"instant", "sorcery"})
        abilities: list[Ability] = []
        instructions: list[tuple[str, Words]] = []
        lines = lines_of(face)
        if is_divided(face, lines):
            abilities, lines = list(read_divided(face, lines, partial(self._read_line, face))), []
        for line in (part for whole in lines for part in _limit_apart(whole, is_spell)):
            read = self._read_line(face, line)
            if isinstance(read[0], UnreadAbility) and is_about_casting(words_of(line)):
                abilities.append(replace(read[0], anywhere=False, zones=(Zone.STACK,)))
            elif is_spell and not _belongs_on_a_spell(read):
                instructions.append((line, without_ability_word(words_of(without_own_name(line, face)))))
            elif is_spell or not is_static_sentence(words_of(without_own_name(line, face))):
                abilities += read
            else:
                abilities += (replace(a, anywhere=False) if isinstance(a, UnreadAbility) else a for a in read)
        if instructions:
            abilities.append(_read_spell(instructions))
        numbers = (face.power, face.toughness, face.loyalty)
        abilities += [UnreadAbility(odd, text=odd) for odd in _unplayable(cost, numbers)]
        power, toughness, loyalty = (None if text is None else _printed_number(text) for text in numbers)
        colors = colors_of(cost) | frozenset(face.color_indicator)
        printed = Characteristics(face.name, cost, colors, types, tuple(abilities), power, toughness, loyalty)
        return with_types(printed, types)


def _printed_number(text: str) -> int:
    """A star counts as 0 until an ability defines it (208.2a)."""
    return sum(map(int, re.findall(r"-?\d+", text)))


def _unplayable(cost: tuple[str, ...], numbers: tuple[str | None, ...]) -> list[str]:
    odd = [f"{{{symbol}}}" for symbol in cost if not SYMBOL.fullmatch(symbol)]
    return odd + [text for text in numbers if text and not re.fullmatch(r"-?\d+|(\d+[+-])?\*([+-]\d+)?", text)]


def _works_elsewhere(ability: Ability) -> bool:
    return isinstance(ability, StaticAbility | TriggeredAbility) and ability.zones != ON_BATTLEFIELD


def _belongs_on_a_spell(abilities: Abilities) -> bool:
    """Whether the line is an ability in its own right, and not one of the spell's instructions."""
    on_the_stack = all(Zone.BATTLEFIELD not in a.zones or Zone.STACK in a.zones for a in abilities)
    return isinstance(abilities[0], Keyword) or on_the_stack


def _read_spell(lines: list[tuple[str, Words]]) -> Ability:
    text = " ".join(line for line, _ in lines)
    try:
        readings = _instructions([words for _, words in lines])
        effect = only_reading((partial(Scope(on_spell=True).bind, reading) for reading in readings), lines[0][1])
    except (NotRead, TooTangled, RecursionError) as error:
        unread = error.words if isinstance(error, NotRead) else text_of(lines[0][1])
        # A line that is no plain sentence may be a keyword, which could work from any zone.
        if any(may_work_elsewhere(words) or words[-1] != "." or "—" in words[:3] for _, words in lines):
            return UnreadAbility(unread, text=text)
        effect = Unread(unread, not any(word.startswith(_WHILE_CASTING) for _, words in lines for word in words))
    return SpellAbility(effect, text=text, zones=(Zone.STACK,))


def _instructions(lines: list[Words]) -> list[Effect]:
    if any("[" in words for words in lines):  # cleave (702.148a)
        if any("[" in re.sub(r"\[.*?\]", "", " ".join(words)) for words in lines):
            raise NotRead(lines[0])
        whole = [tuple(word for word in words if word not in "[]") for words in lines]
        cleaved = [words_of(re.sub(r"\[.*?\]", "", " ".join(words))) for words in lines]
        return [If(Paid("cleave"), less, more) for less in _instructions(cleaved) for more in _instructions(whole)]
    readings: list[Effect] = []
    for words in filter(None, lines):
        readings = read_paragraph(words, readings)
    return readings


def _limit_apart(line: str, is_spell: bool) -> list[str]:
    """A spell's limit on X is an ability of its own, wherever it is printed."""
    limit = "X can't be 0."
    return [line.replace(limit, "").strip(), limit] if is_spell and limit in line and line != limit else [line]
