"""Predicates that change power and toughness, abilities, types and colors."""

from engine.abilities.ability import Ability, Affects, StaticAbility
from engine.abilities.changes import (
    AddAbilities,
    AddTypes,
    ModifyPowerToughness,
    RemoveAbilities,
    RemoveTypes,
    SetColors,
    SetPowerToughness,
    SetTypes,
    SwitchPowerToughness,
)
from engine.abilities.effects.flow import Duration, Lasting
from engine.abilities.node import Change, Effect, Quantity, Ref
from engine.abilities.references import THIS
from engine.abilities.types import CARD_TYPES
from engine.abilities.zones import EVERYWHERE
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, KEYWORD, KEYWORD_NAME, ORACLE, PREDICATE, STATEMENT, STATIC, Parts
from engine.oracle.lines import read_quoted
from engine.oracle.phrases.numbers import scaled

Size = tuple[Quantity, Quantity]
IS = "is|are|becomes|become|'s|'re"

_ABILITY: Phrase[tuple[Ability, ...]] = ORACLE.phrase("ability")
_ABILITY.include(KEYWORD)
_ABILITY.word(read_quoted)
ABILITIES: Phrase[tuple[Ability, ...]] = ORACLE.phrase("abilities")
ABILITIES.add("<ability> [ ( , | and | , and ) <abilities> ]", lambda first, rest: first + (rest or ()))
KEYWORD_NAME.series("keyword-names", "and")


def boost(size: Size, each: Quantity | None) -> Parts:
    return (ModifyPowerToughness(scaled(size[0], each), scaled(size[1], each)),)


PREDICATE.add("get(s) [an additional] <boost> [<for-each>]", boost)
PREDICATE.add("has|have|gain|gains <abilities>", lambda abilities: (AddAbilities(abilities),))
PREDICATE.add("lose(s) ( <keyword-name> | <keyword-names> )", lambda one, many: (RemoveAbilities(many or (one,)),))
PREDICATE.means("lose(s) all abilities", (RemoveAbilities(),))
PREDICATE.add("has|have base power and toughness <size>", lambda size: (SetPowerToughness(*size),))
PREDICATE.add(f"{IS} <colors>", lambda colors: (SetColors(colors),))
PREDICATE.add("isn't a|an <type>", lambda name: (RemoveTypes(frozenset({name})),))


@STATEMENT.rule("<objects> get(s) <boost> <duration> <for-each>")
def _(subject: Ref, size: Size, duration: Duration, each: Quantity) -> Effect:
    return Lasting((Affects(subject, boost(size, each)),), duration)


ACTION.add(
    "switch <its> power and toughness <duration>",
    lambda ref, duration: Lasting((Affects(ref, (SwitchPowerToughness(),)),), duration),
)

_NEW_TYPES: Phrase[tuple[str, ...]] = ORACLE.phrase("new-types")
_NEW_TYPES.add("<type-line>", tuple)
_NEW_TYPES.add("[<type-line>] <types>", lambda first, last: (*(first or ()), last))


@PREDICATE.rule(
    f"{IS} [a|an] [<size>] [<colors>] <new-types> [with base power and toughness <size>] [with <abilities>] "
    "@[ in addition to its|their other [land|creature] types | that 's|are still [a] land(s) ]"
)
def _(
    size: Size | None,
    colors: frozenset[str] | None,
    types: tuple[str, ...],
    base: Size | None,
    abilities: tuple[Ability, ...] | None,
    keeps: str,
) -> Parts:
    names = frozenset(types)
    # Becoming an "artifact creature" keeps the other types (205.1b).
    adds = keeps or names & CARD_TYPES == {"artifact", "creature"}
    parts: list[Change] = [AddTypes(names) if adds else SetTypes(names)]
    parts += [SetColors(colors)] if colors is not None else []
    parts += [AddAbilities(abilities)] if abilities else []
    return (*parts, *(SetPowerToughness(*stated) for stated in (size, base) if stated))


def defining(change: Change) -> tuple[Ability, ...]:
    return (StaticAbility(None, (Affects(THIS, (change,)),), defining=True, zones=EVERYWHERE),)


STATIC.add("<this> 's power and toughness are each equal to <amount>", lambda _, n: defining(SetPowerToughness(n, n)))
STATIC.add("<this> 's power is equal to <amount>", lambda _, n: defining(SetPowerToughness(n, None)))
STATIC.add("<this> 's toughness is equal to <amount>", lambda _, n: defining(SetPowerToughness(None, n)))
