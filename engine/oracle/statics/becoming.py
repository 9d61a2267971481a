"""Predicates that change types and colors: "becomes a 3/3 Elemental creature that's still a land"."""

from engine.abilities.ability import Ability
from engine.abilities.changes import (
    AddAbilities,
    AddTypes,
    ArrivesChanged,
    RemoveAbilities,
    RemoveTypes,
    SetChosenColor,
    SetChosenType,
    SetColors,
    SetName,
    SetPowerToughness,
    SetTypes,
)
from engine.abilities.effects.flow import Lasting
from engine.abilities.effects.zones import Destination
from engine.abilities.mana import COLORS
from engine.abilities.node import Change, Condition, Effect, Node, mentions, rewritten, walk
from engine.abilities.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, SUBTYPES, SUPERTYPES
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.effects.sentences import Amendment, amend_last
from engine.oracle.grammar import FOLLOW_UP, ORACLE, PREDICATE, STATIC, Effects, Parts
from engine.oracle.statics.characteristics import Size
from engine.oracle.statics.continuous import losing_the_rest, static, unless_undone

Changes = tuple[Change, ...]
IS = "( is|are|becomes|become|'s | is also )"
EVERY_CREATURE_TYPE = AddTypes(CREATURE_TYPES)
_BESIDES = "in addition to its|their other"

_NEW_TYPES: Phrase[tuple[str, ...]] = ORACLE.phrase("new-types")
_NEW_TYPES.add("<type-line>", tuple)
_NEW_TYPES.add("[<type-line>] <types>", lambda first, last: (*(first or ()), last))

_FEATURE: Phrase[Changes] = ORACLE.phrase("feature")  # what follows "with"
_FEATURE.add("<base-size>", lambda size: (size,))
_FEATURE.add("<ability>", lambda abilities: (AddAbilities(abilities),))
_FEATURE.means("all creature types", (EVERY_CREATURE_TYPE,))
ORACLE.phrase("features").add("<feature> [ ( , | and | , and ) <features> ]", lambda first, rest: first + (rest or ()))

_KEEPS: Phrase[str] = ORACLE.phrase("keeps")
_KEEPS.means(f"( {_BESIDES} [land|creature] types | that 's|are still [a|an] <new-types> )", "types")
_KEEPS.means(f"{_BESIDES} ( colors and [creature] types | types and colors )", "colors and types")


def _type_changes(types: tuple[str, ...], keeps: bool) -> list[Change]:
    names = frozenset(types)
    # An "artifact creature" keeps its other types, but not its creature types if it is given some (205.1b).
    if not keeps and names & CARD_TYPES == {"artifact", "creature"}:
        new_kinds = names & CREATURE_TYPES
        return [AddTypes(names - new_kinds), *[SetTypes(new_kinds)] * bool(new_kinds)]
    return [AddTypes(names) if keeps or names <= SUPERTYPES else SetTypes(names)]


GUISE: Phrase[Changes] = ORACLE.phrase("guise")  # what something can be or become


@GUISE.rule(
    "[a|an] @[legendary] [<size>] [<colors>] <new-types> [named <name>] [with <features>] [<keeps>] [named <name>]"
)
def _(
    legendary: str,
    size: Size | None,
    colors: frozenset[str] | None,
    types: tuple[str, ...],
    early_name: str | None,
    features: Changes | None,
    keeps: str | None,
    name: str | None,
) -> Changes | None:
    if legendary and not size and colors is None:
        return None  # read as a part of the type line
    parts = _type_changes((*filter(None, [legendary]), *types), bool(keeps))
    parts += [SetColors(colors, keeps == "colors and types")] if colors is not None else []
    parts += [SetName(called) for called in (early_name, name) if called]
    return (*parts, *([SetPowerToughness(*size)] if size else []), *(features or ()))


GUISE.add(
    f"[a|an] [<size>] [<colors>] <new-types> {_BESIDES} types with <features>",
    lambda size, colors, types, features: (
        AddTypes(frozenset(types)),
        *([] if colors is None else [SetColors(colors)]),
        *([SetPowerToughness(*size)] if size else []),
        *features,
    ),
)
GUISE.add("[a|an] <size>", lambda size: (SetPowerToughness(*size),))
GUISE.add(f"<colors> @[{_BESIDES} colors]", lambda colors, also: (SetColors(colors, bool(also)),))
GUISE.means("all colors", (SetColors(frozenset(COLORS)),))
GUISE.means("every creature type", (EVERY_CREATURE_TYPE,))
GUISE.means(f"every basic land type {_BESIDES} types", (AddTypes(frozenset(BASIC_LAND_TYPES)),))
GUISE.add(f"the chosen color @[{_BESIDES} colors]", lambda also: (SetChosenColor(bool(also)),))
GUISE.add(f"the color of your choice @[{_BESIDES} colors]", lambda also: (SetChosenColor(bool(also), asks=True),))
GUISE.add(
    f"( the chosen [creature] | that ) type @[{_BESIDES} [creature] types]",
    lambda also: (SetChosenType("creature type", bool(also)),),
)
GUISE.add(
    f"the @( creature type | basic land type ) of your choice @[{_BESIDES} types]",
    lambda what, also: (SetChosenType(what, bool(also), asks=True),),
)
PREDICATE.add(f"{IS} <guise>", lambda changes: changes)
PREDICATE.add(
    f"{IS} [<size>] [<colors>] <new-types> and <new-types> {_BESIDES} types",
    lambda size, colors, first, second: (
        AddTypes(frozenset(first + second)),
        *([] if colors is None else [SetColors(colors)]),
        *([SetPowerToughness(*size)] if size else []),
    ),
)
_LACK: Phrase[Changes] = ORACLE.phrase("lack")
_LACK.add("[a|an] <new-types>", lambda names: None if names[1:] else (RemoveTypes(frozenset(names)),))
PREDICATE.add("( isn't|aren't | is|are|'s not | is|are|'s no longer ) <lack>", lambda changes: changes)
ORACLE.phrase("being").add("( <guise> | not <lack> )", lambda guise, lack: guise or lack)  # after "they're"
PREDICATE.add(f"{IS} <guise> that 's no longer <lack>", lambda guise, lack: guise + lack)
PREDICATE.means(f"has|have the chosen creature type {_BESIDES} types", (SetChosenType("creature type", True),))
PREDICATE.means("gain(s) all creature types", (EVERY_CREATURE_TYPE,))
PREDICATE.means("lose(s) all creature types", (RemoveTypes(CREATURE_TYPES),))
PREDICATE.means("lose(s) all land types and abilities", (RemoveTypes(SUBTYPES["land"]), RemoveAbilities()))


def _keeping_types(part: Node) -> Node | None:
    return AddTypes(part.names) if isinstance(part, SetTypes) else part if isinstance(part, Ability) else None


_STILL = "( it 's | they're ) still [a|an] <new-types>"


@FOLLOW_UP.rule(_STILL)
def _(_: tuple[str, ...]) -> Amendment:
    return lambda before: rewritten(before, _keeping_types) if mentions(before, Lasting) else None


@STATIC.rule(f"[as long as <condition> ,] <all-continuous> . {_STILL}")
def _(condition: Condition | None, effects: Effects, _: tuple[str, ...]) -> tuple[Ability, ...] | None:
    return static(rewritten(effects, _keeping_types), condition)


@FOLLOW_UP.rule(
    "( ( it | that <sort> | each of ( them | those creatures ) | those creatures ) is|are|'s | they're ) "
    "<guise> [ ( , | and | , and ) [it|they] <predicate-list> ] [<loses-the-rest>]"
)
def _(_: object, guise: Changes, rest: Parts | None, lost: str | None) -> Amendment | None:
    if not unless_undone(guise + (rest or ())):
        return None
    parts = losing_the_rest(guise + (rest or ()), lost or "")
    changes = tuple(part for part in parts if isinstance(part, Change))

    def arrive_so(last: Effect) -> Effect | None:
        enters = any(isinstance(part, Destination) and part.zone is Zone.BATTLEFIELD for part in walk(last, Ability))
        return ArrivesChanged(last, changes) if enters and changes == parts else None

    return lambda before: amend_last(before, arrive_so)
