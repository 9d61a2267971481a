"""Text boxes that are divided: chapters, levels, Class levels, stations and Cases (711, 714, 716, 719, 721)."""

import re
from collections.abc import Callable, Iterator

from engine.abilities.ability import (
    Abilities,
    Ability,
    ActivatedAbility,
    Affects,
    StaticAbility,
    TriggeredAbility,
    UnreadAbility,
)
from engine.abilities.changes import AddAbilities, AddTypes, SetPowerToughness
from engine.abilities.conditions import Both, Fits, Untrue
from engine.abilities.filters import HasCounters, all_of
from engine.abilities.node import Change, Condition
from engine.abilities.references import THIS
from engine.abilities.statuses import IsMarked
from engine.card import Face
from engine.citation import Citation
from engine.records import replace

Read = Callable[[str], Abilities]
CHAPTER = Citation("714.2b", "A chapter triggers when lore counters take the Saga's total to its number.")
FIRST_LORE = Citation("714.3a", "A Saga enters with a lore counter.")
CLASS_LEVEL = Citation("716.2a", "A Class gains its levels in order, as a sorcery, and keeps the earlier ones.")
LEVELS = Citation("711.2", "A leveler's size and abilities follow the number of level counters on it.")
STATION = Citation("721.2", "A station has the abilities of each threshold that its charge counters reach.")
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_CHAPTER = re.compile(r"([IV]+(?:, [IV]+)*) — (?:[A-Z][^.•—]{0,40}(?<!one|two) — )?(.*)")
_LEVEL = re.compile(r"LEVEL (\d+)(?:-(\d+)|\+)")
_CLASS_LEVEL = re.compile(r"(\{.*\}): Level (\d)")
_THRESHOLD = re.compile(r"(\d+)\+ \| (.*)")
_SIZE = re.compile(r"(\d+)/(\d+)")


def is_divided(face: Face, lines: list[str]) -> bool:
    return any(kind in face.type_line for kind in ("Saga", "Case")) or any(map(_is_heading, lines))


def _is_heading(line: str) -> bool:
    return any(heading.fullmatch(line) for heading in (_LEVEL, _CLASS_LEVEL, _THRESHOLD))


def read_divided(face: Face, lines: list[str], read: Read) -> Iterator[Ability]:
    sections: list[list[str]] = [[]]
    for line in lines:
        if _is_heading(line):
            sections.append([])
        sections[-1].append(line)
    if "Saga" in face.type_line:
        yield from (replace(a, rule=FIRST_LORE) for a in read("This Saga enters with a lore counter on it."))
    for line in sections[0]:
        yield from _labelled(line, read)
    for heading, *rest in sections[1:]:
        if found := _LEVEL.fullmatch(heading):
            yield from _level(found, rest, read)
        elif found := _CLASS_LEVEL.fullmatch(heading):
            yield from _class_level(found, rest, read)
        elif found := _THRESHOLD.fullmatch(heading):
            yield from _threshold(found, rest, read, face if heading is sections[-1][0] else None)


def _labelled(line: str, read: Read) -> Iterator[Ability]:
    if found := _CHAPTER.fullmatch(line):
        # An "if" that opens a chapter is part of its effect, and no intervening "if".
        effect = f"then {found[2]}" if found[2].startswith("If ") else found[2]
        for numeral in found[1].split(", "):
            abilities = read(f"When this Saga reaches chapter {_NUMERALS.index(numeral) + 1}, {effect}")
            yield from (replace(ability, text=line, rule=CHAPTER) for ability in abilities)
    elif line.startswith("To solve — "):
        condition = line.removeprefix("To solve — ").rstrip(".")
        for ability in read(f"At the beginning of your end step, if {condition}, this Case becomes solved."):
            yield replace(_also_if(ability, Untrue(Fits(THIS, IsMarked("solved")))), text=line)
    elif line.startswith("Solved — "):
        yield from _while(Fits(THIS, IsMarked("solved")), [line.removeprefix("Solved — ")], read, None)
    else:
        yield from read(line)


def _also_if(ability: Ability, condition: Condition) -> Ability:
    if not isinstance(ability, StaticAbility | TriggeredAbility):
        return ability
    own = ability.condition
    return replace(ability, condition=Both((condition, own)) if own else condition)


def _while(
    condition: Condition, lines: list[str], read: Read, rule: Citation | None, *changes: Change
) -> Iterator[Ability]:
    """Abilities that the permanent has only on a condition."""
    gained = []
    for ability in (ability for line in lines for ability in read(line)):
        if isinstance(ability, UnreadAbility):
            yield ability
        elif isinstance(ability, StaticAbility) and not ability.keyword:
            yield _also_if(replace(ability, defining=False), condition)
        else:
            gained.append(ability)
    if parts := (*changes, *[AddAbilities(tuple(gained))] * bool(gained)):
        yield StaticAbility(condition, (Affects(THIS, parts),), text=" ".join(lines), rule=rule)


def _level(heading: re.Match[str], lines: list[str], read: Read) -> Iterator[Ability]:
    most = HasCounters("level", "<=", int(heading[2])) if heading[2] else None
    within = Fits(THIS, all_of(HasCounters("level", ">=", int(heading[1])), most))
    size = _SIZE.fullmatch(lines[0]) if lines else None
    changes = [SetPowerToughness(int(size[1]), int(size[2]))] if size else []
    return _while(within, lines[1:] if size else lines, read, LEVELS, *changes)


def _class_level(heading: re.Match[str], lines: list[str], read: Read) -> Iterator[Ability]:
    level = int(heading[2])
    reached = Fits(THIS, IsMarked(f"level {level}"))
    is_next = (Untrue(reached), *[Fits(THIS, IsMarked(f"level {level - 1}"))] * (level > 2))
    for bar in read(f"{heading[1]}: This Class becomes level {level}. Activate only as a sorcery."):
        assert isinstance(bar, ActivatedAbility)
        yield replace(bar, limits=bar.limits + is_next, text=heading[0], rule=CLASS_LEVEL)
    yield from _while(reached, lines, read, CLASS_LEVEL)


def _threshold(heading: re.Match[str], lines: list[str], read: Read, last: Face | None) -> Iterator[Ability]:
    changes: list[Change] = []
    if last and last.power is not None:
        if not (size := _SIZE.fullmatch(f"{last.power}/{last.toughness}")):
            return iter([UnreadAbility(heading[0], text=heading[0])])
        changes = [AddTypes(frozenset({"creature"})), SetPowerToughness(int(size[1]), int(size[2]))]
    charged = Fits(THIS, HasCounters("charge", ">=", int(heading[1])))
    return _while(charged, [heading[2], *lines], read, STATION, *changes)
