"""Noun phrases, as filters: "another nontoken artifact or creature you control with flying"."""

from engine.abilities.conditions import SpellTargets
from engine.abilities.filters import (
    PERMANENT,
    ColorCount,
    Comparison,
    ControlledBy,
    HasAttached,
    HasChosen,
    HasColor,
    HasCounters,
    HasKeyword,
    HasStat,
    HasStatus,
    HasType,
    InZone,
    Is,
    IsKind,
    Named,
    Not,
    Other,
    OwnedBy,
    Stat,
    all_of,
    any_of,
    places,
)
from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.node import Filter, Quantity, Ref, mentions, walk
from engine.abilities.quantities import Count, StatOf
from engine.abilities.references import IS_YOU, YOURS, Each, Pronoun
from engine.abilities.relations import AttachedTo, HasExtreme, Shares
from engine.abilities.types import ALL_SUBTYPES, CARD_TYPES, CREATURE_TYPES, PERMANENT_TYPES, SUPERTYPES
from engine.abilities.zones import Zone
from engine.english import plural
from engine.grammar import Phrase
from engine.oracle.grammar import FOR_EACH, NOUN, NOUNS, OBJECTS, ORACLE, PILE, QUALIFIER, QUALITY, TYPE, TYPES
from engine.oracle.phrases.numbers import STAT, count_of
from engine.records import record

_TYPES = CARD_TYPES | ALL_SUBTYPES
_OWN_PLURAL = {"plains", "merfolk", "kithkin", "eldrazi", "myr", "kor", "fish", "elk", "sheep", "samurai", "djinn"}
_OWN_PLURAL |= {"equipment", "treefolk", "moonfolk", "efreet", "jellyfish", "kavu", "spacecraft", "vedalken"}
_SINGULAR = {plural(name): name for name in _TYPES} | {name: name for name in _OWN_PLURAL}
_OF_PERMANENT_TYPE = any_of(*map(HasType, sorted(PERMANENT_TYPES)))
# What the last word of a noun says about where the thing is (109.2).
_HEADS: dict[str, Filter] = {
    "card": IsKind("card"),
    "spell": IsKind("spell"),
    "source": IsKind("object"),
    "permanent": PERMANENT,
    "token": all_of(PERMANENT, IsKind("token")),
    "permanent card": all_of(IsKind("card"), _OF_PERMANENT_TYPE),
    "permanent spell": all_of(IsKind("spell"), _OF_PERMANENT_TYPE),
    "commander": all_of(PERMANENT, IsKind("commander")),
    "outlaw": all_of(PERMANENT, any_of(*map(HasType, ("assassin", "mercenary", "pirate", "rogue", "warlock")))),
    "activated ability": IsKind("activated ability"),
    "triggered ability": IsKind("triggered ability"),
    "ability": any_of(IsKind("activated ability"), IsKind("triggered ability")),
}

TYPE.word(lambda word: word if word in _TYPES else None)
TYPE.table({"time lord": "time lord", "urza 's": "urza's"})
TYPES.word(_SINGULAR.get)

QUALITY.add("<color>", HasColor)
QUALITY.table({name: HasType(name) for name in SUPERTYPES})
QUALITY.add("@( tapped | attacking | blocking | blocked )", HasStatus)
QUALITY.table(
    {
        "untapped": Not(HasStatus("tapped")),
        "face-down": HasStatus("face down"),
        "colorless": ColorCount("==", 0),
        "monocolored": ColorCount("==", 1),
        "multicolored": ColorCount(">=", 2),
        "historic": any_of(HasType("artifact"), HasType("legendary"), HasType("saga")),
        "nontoken": Not(IsKind("token")),
        "nonattacking": Not(HasStatus("attacking")),
    }
)


@QUALITY.word
def _negated(word: str) -> Filter | None:
    name = word.removeprefix("non").removeprefix("-")
    if word.startswith("non") and name in COLOR_LETTERS:
        return Not(HasColor(COLOR_LETTERS[name]))
    return Not(HasType(name)) if word.startswith("non") and (name in _TYPES or name in SUPERTYPES) else None


QUALITY.series("either-quality", "or|and/or")
QUALITIES: Phrase[Filter] = ORACLE.phrase("qualities")
_EACH_QUALITY: Phrase[Filter] = ORACLE.phrase("each-quality")
_EACH_QUALITY.add("<quality> [[,] <each-quality>]", all_of)
QUALITIES.add("<quality> [ <qualities> | , <each-quality> ]", all_of)
QUALITIES.add("<either-quality> [<qualities>]", lambda options, rest: all_of(any_of(*options), rest))


@record
class _Kind:
    """One alternative of a noun, such as "basic land card"."""

    qualities: Filter | None
    types: tuple[str, ...]
    head: str
    plural: bool


KIND: Phrase[_Kind] = ORACLE.phrase("kind")
_BARE: Phrase[_Kind] = ORACLE.phrase("bare-kind")
for _head in _HEADS:
    _BARE.means(_head, _Kind(None, (), _head, False))
    _BARE.means(plural(_head), _Kind(None, (), _head, True))
_BARE.add("<type>", lambda name: _Kind(None, (name,), "", False))
_BARE.add("<types>", lambda name: _Kind(None, (name,), "", True))
_BARE.add("<type> <bare-kind>", lambda name, rest: _Kind(None, (name, *rest.types), rest.head, rest.plural))
KIND.add("[<qualities>] <bare-kind>", lambda qualities, kind: _Kind(qualities, kind.types, kind.head, kind.plural))
KIND.series("either-kind", "or|and/or")
KIND.series("both-kinds", "and")

_QUALIFIERS: Phrase[tuple[Filter, ...]] = ORACLE.phrase("qualifiers")


@_QUALIFIERS.rule("<qualifier> [<qualifiers>]")
def _(first: Filter, rest: tuple[Filter, ...] | None) -> tuple[Filter, ...] | None:
    """In "attached to a creature you control", the last words are about the nearest noun."""
    match first.part if isinstance(first, Not) else first:
        case AttachedTo(Is()):
            pass
        case AttachedTo() | HasExtreme() | HasStat(_, _, Count()) | SpellTargets() | Shares(_, Each()) if rest:
            return None
    return (first, *(rest or ()))


def _alternative(kind: _Kind, first: _Kind, last: _Kind) -> Filter:
    """Words at either end of a list are shared: "basic Forest or Plains card", "Elf or Goblin creature"."""
    qualities, types = kind.qualities, kind.types
    subtypes_only = bool(first.types) and CARD_TYPES.isdisjoint(first.types)
    has_own_noun = bool(first.head) or (kind is not first and types[-1:] == first.types[-1:])
    if qualities is None and not has_own_noun and (first.qualities != HasType("basic") or subtypes_only):
        qualities = first.qualities
    if not kind.head and len(last.types) > 1 and CARD_TYPES.isdisjoint((*types, last.types[0])):
        types = (*types, *last.types[1:])
    shared = last.head if last.types and not kind.plural else ""
    return all_of(_HEADS.get(kind.head or shared, PERMANENT), qualities, *map(HasType, types))


def _about_creatures(qualifier: Filter) -> bool:
    parts = list(walk(qualifier))
    return any(isinstance(p, HasKeyword) or (isinstance(p, HasStat) and p.stat != "mana value") for p in parts)


def _noun(other: str, kinds: tuple[_Kind, ...], qualifiers: tuple[Filter, ...] | None) -> Filter | None:
    alternatives = [_alternative(kind, kinds[0], kinds[-1]) for kind in kinds]
    # In "artifact, enchantment, or creature with flying", only the creature needs flying.
    mixed = "creature" in kinds[-1].types and all(CREATURE_TYPES.isdisjoint(k.types) for k in kinds)
    shared = []
    # In "Assassin card or card with flying", the last would otherwise cover the first.
    first, last = kinds[0], kinds[-1]
    bare = len(kinds) > 1 and first.head == last.head and {*last.types} <= {*first.types} and not last.qualities
    for position, qualifier in enumerate(qualifiers or ()):
        if (bare and position == 0) or (mixed and len(kinds) > 1 and _about_creatures(qualifier)):
            alternatives[-1] = all_of(alternatives[-1], qualifier)
        else:
            shared.append(qualifier)
    stated = places(all_of(*shared))
    if stated and any(places(alternative) not in (frozenset(), stated) for alternative in alternatives):
        return None
    return all_of(any_of(*alternatives), Other() if other else None, *shared)


@NOUN.rule("@[other] ( <kind> | <either-kind> ) [<qualifiers>]")
def _(other: str, kind: _Kind | None, kinds: tuple[_Kind, ...], qualifiers: tuple[Filter, ...] | None) -> Filter | None:
    kinds = (kind,) if kind else kinds
    return None if any(k.plural for k in kinds) else _noun(other, kinds, qualifiers)


@NOUNS.rule("@[other] ( <kind> | <either-kind> | <both-kinds> ) [<qualifiers>]")
def _(
    other: str, kind: _Kind | None, either: tuple[_Kind, ...], both: tuple[_Kind, ...], after: tuple[Filter, ...] | None
) -> Filter | None:
    kinds = (kind,) if kind else either or both
    if kind and isinstance(kind.qualities, HasAttached) and kind.types and kind.types[-1] in _OWN_PLURAL:
        return None  # "enchanted Plains" is the one that the Aura is on
    agree = all(k.plural for k in kinds) or (kinds[-1].plural and not any(k.plural or k.head for k in kinds[:-1]))
    return _noun(other, kinds, after) if agree else None


# "Each" joins singular nouns with "and": each creature and planeswalker.
EVERY: Phrase[Filter] = ORACLE.phrase("every")
EVERY.include(NOUN)
_JOINED: Phrase[Filter] = ORACLE.phrase("joined-noun")
_JOINED.add("@[other] <both-kinds> [<qualifiers>]", lambda o, ks, q: None if ks[-1].plural else _noun(o, ks, q))
EVERY.include(_JOINED)
FOR_EACH.add("for each <joined-noun>", count_of)


@OBJECTS.rule("<nouns> and <nouns>")
def _(first: Filter, second: Filter) -> Ref | None:
    """Two nouns that each have their own words: "Skeletons you control and other Zombies you control"."""
    apart = mentions(first, ControlledBy) if mentions(second, ControlledBy) else mentions(second, Other)
    return Each(any_of(first, second)) if apart and places(first) and places(second) else None


BOUND: Phrase[tuple[Comparison, Quantity]] = ORACLE.phrase("bound")
BOUND.add("<number>", lambda n: ("==", n))
BOUND.add("exactly <number>", lambda n: ("==", n))
BOUND.add("<number> or less|fewer", lambda n: ("<=", n))
BOUND.add("<number> or greater|more", lambda n: (">=", n))
BOUND.add("at least <number>", lambda n: (">=", n))
_RELATIONS: dict[str, Comparison] = {"equal to": "==", "less than": "<", "greater than": ">"}
_RELATIONS |= {"less than or equal to": "<=", "greater than or equal to": ">="}
BOUND.add(f"@( {' | '.join(_RELATIONS)} ) <amount>", lambda relation, amount: (_RELATIONS[relation], amount))

for _zone in (Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY):
    PILE.add(f"<someones> {_zone}|{plural(_zone)}", lambda owner, zone=_zone: all_of(InZone(zone), OwnedBy(owner)))
PILE.means("( a graveyard | [all] graveyards )", InZone(Zone.GRAVEYARD))
PILE.means("exile", InZone(Zone.EXILE))

QUALIFIER.add("<someone> control(s)", ControlledBy)
QUALIFIER.add("<someone> own(s)", OwnedBy)
QUALIFIER.table({"you don't control": Not(YOURS), "you don't own": Not(OwnedBy(IS_YOU))})
QUALIFIER.add("in|from <pile>", all_of)
QUALIFIER.means("on the battlefield", PERMANENT)
QUALIFIER.add("with <keyword-name>", HasKeyword)
QUALIFIER.add("without <keyword-name>", lambda name: Not(HasKeyword(name)))
QUALIFIER.add("with ( a|an [<counter>] counter | [<counter>] counters ) on it|them", lambda a, b: HasCounters(a or b))
QUALIFIER.add("with <bound> [<counter>] counters on it|them", lambda bound, kind: HasCounters(kind, *bound))
QUALIFIER.add("with no [<counter>] counters on it|them", lambda kind: HasCounters(kind, "==", 0))
QUALIFIER.table({"of the chosen color": HasChosen("color"), "of the chosen type": HasChosen("creature type")})
QUALIFIER.add("named <name>", Named)
ORACLE.phrase("name").word(lambda word: word[1:-1] if word[0] == "«" else None)


@QUALIFIER.rule(f"with {STAT} <bound>")
def _(stat: Stat, bound: tuple[Comparison, Quantity]) -> Filter | None:
    """In "with toughness greater than its power", "its" is the noun's own: `qualifiers` reads that."""
    other = bound[1]
    is_own = isinstance(other, StatOf) and other.ref == Pronoun("it") and {stat, other.stat} == {"power", "toughness"}
    return None if is_own else HasStat(stat, *bound)


# A color or a supertype, or else a type, before a noun that both describe: "black or artifact creature".
QUALITIES.add("<color> or @( artifact )", lambda color, kind: any_of(HasColor(color), HasType(kind)))
