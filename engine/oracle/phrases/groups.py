"""Parts of a group ("one of them", "a land card from among them", "the rest")."""

from engine.abilities.effects.flow import Choose, Does
from engine.abilities.filters import ANYTHING, HasKeyword, HasStat, HasType, InZone, all_of, any_of, places
from engine.abilities.groups import FromAmong, OnePile, Separate, TheChosen, TheGroup, TheRest
from engine.abilities.node import Effect, Filter, Quantity, Ref
from engine.abilities.references import Each, ExiledWith, Several, StillIn, Target, ThisWay
from engine.abilities.types import BASIC_LAND_TYPES, PERMANENT_TYPES
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.binding import CARD
from engine.oracle.effects.sentences import CLAUSE
from engine.oracle.grammar import ACTION, OBJECT, ORACLE
from engine.oracle.phrases.references import DETERMINED, THEM

Count = tuple[Quantity | None, Quantity | None]
_REVEALED = TheGroup(revealed=True)

GROUP: Phrase[Ref] = ORACLE.phrase("group")
GROUP.means("( them | those cards )", TheGroup())
GROUP.means("( those revealed cards | the revealed cards | the cards revealed this way )", _REVEALED)
GROUP.means("( the milled cards | the cards milled this way )", ThisWay(ANYTHING, "mill"))
GROUP.means("those <types>", TheGroup())
GROUP.means("the exiled cards", ExiledWith(ANYTHING))
GROUP.means("the cards exiled this way", ThisWay(ANYTHING, "exile"))

_AMONG: Phrase[Ref] = ORACLE.phrase("among-group")
_AMONG.add("from among <group>", lambda group: group)
_AMONG.means("from it", TheGroup(in_one_zone=True))

# How many of what: "a land card", "up to two creature cards", "all Goblin cards".
SOME_OF: Phrase[tuple[Filter, Count]] = ORACLE.phrase("some-of")
SOME_OF.add("a|an|one <noun>", lambda test: (test, (1, 1)))
SOME_OF.add("a|an <noun> or a|an <noun>", lambda first, second: (any_of(first, second), (1, 1)))
SOME_OF.add("up to one <noun>", lambda test: (test, (0, 1)))
SOME_OF.add("<how-many> <nouns>", lambda count, test: (test, count))
SOME_OF.add("( all <nouns> | each <noun> )", lambda many, one: (many or one, (None, None)))

PART: Phrase[Ref] = ORACLE.phrase("part-of-group")
PART.add("<how-many> of <group>", lambda count, group: FromAmong(ANYTHING, count[0], count[1], group))
PART.add("any number of <group>", lambda group: FromAmong(ANYTHING, 0, None, group))
PART.add("<some-of> <among-group>", lambda some, group: FromAmong(some[0], some[1][0], some[1][1], group))
PART.add("<some-of> revealed this way", lambda some: FromAmong(some[0], some[1][0], some[1][1], _REVEALED))
PART.add("<digits> of <group> at random", lambda n, group: FromAmong(ANYTHING, n, n, group, at_random=True))


@PART.rule("<some-of> <done-to> this way")
def _(some: tuple[Filter, Count], verb: str) -> Ref | None:
    test, (least, most) = some
    return None if least is None or verb == "reveal" else FromAmong(ANYTHING, least, most, ThisWay(test, verb))


@PART.rule("a|an <noun> @( and | and/or ) a|an <noun> <among-group>")
def _(first: Filter, joined: str, second: Filter, group: Ref) -> Ref:
    return Several(tuple(FromAmong(test, int(joined == "and"), 1, group) for test in (first, second)))


@PART.rule("<some-of> at random from|in <pile>")
def _(some: tuple[Filter, Count], pile: Filter) -> Ref | None:
    return None if places(some[0]) else FromAmong(some[0], *some[1], Each(pile), at_random=True)


DETERMINED.include(PART)
DETERMINED.table({"the rest [ of the [revealed] cards | of those cards ]": TheRest(), "the other [pile]": TheRest(1)})
DETERMINED.means("all [other] cards revealed this way that weren't put onto the battlefield", TheRest())
DETERMINED.means(
    "( the exiled cards | all cards exiled this way ) that weren't cast [this way]",
    StillIn(ThisWay(ANYTHING, "exile"), InZone(Zone.EXILE)),
)
DETERMINED.means("the revealed cards", _REVEALED)
DETERMINED.means(
    "( one pile | the pile of your|their choice | all cards|permanents|creatures in the pile of your|their choice )",
    OnePile(),
)
DETERMINED.add("the chosen ( <types> | [<type>] cards | permanents )", lambda *_: TheChosen(ANYTHING, True))
OBJECT.add("the chosen <sort>", lambda sort: TheChosen(sort, False))
OBJECT.means("the revealed card", TheChosen(CARD, False, revealed=True))

DETERMINED.means("( that pile | the chosen pile )", THEM)

CLAUSE.add("<player> chooses <digits>", lambda player, count: Does(player, Choose(FromAmong(ANYTHING, count, count))))
ACTION.add("choose <part-of-group>", Choose)
ACTION.add("choose one ( of those piles | pile )", lambda: Choose(OnePile()))
ACTION.add("choose <determined-and>", lambda refs: Choose(Several(refs)) if {*map(type, refs)} == {Target} else None)
ACTION.add("separate <objects> into ( two piles | a face-down pile and a face-up pile )", Separate)

_KINDS: Phrase[tuple[Filter, ...]] = ORACLE.phrase("one-of-each")
_KINDS.add("a|an <noun> [,] and a|an <noun>", lambda first, last: (first, last))
_KINDS.add("a|an <noun> , <one-of-each>", lambda first, rest: (first, *rest))


@ACTION.rule(
    "choose <one-of-each> from among [the] <nouns>",
    "choose from among [the] <nouns> <one-of-each>",
)
def _(first: Filter | tuple[Filter, ...], second: Filter | tuple[Filter, ...]) -> Effect | None:
    kinds, among = (first, second) if isinstance(first, tuple) else (second, first)
    assert isinstance(kinds, tuple) and isinstance(among, Filter)
    return _one_of_each(kinds, among)


@ACTION.rule("choose a|an <noun> of each @( permanent | basic land ) type")
def _(among: Filter, sort: str) -> Effect | None:
    return _one_of_each(
        tuple(map(HasType, sorted(PERMANENT_TYPES if sort == "permanent" else BASIC_LAND_TYPES))), among
    )


def _one_of_each(kinds: tuple[Filter, ...], among: Filter) -> Effect | None:
    groups = [Each(among), *[TheGroup()] * (len(kinds) - 1)]
    parts = (FromAmong(kind, group=group, may_overlap=True) for kind, group in zip(kinds, groups, strict=True))
    return Choose(Several(tuple(parts))) if places(among) else None


@PART.rule("<some-of> <among-group> <qualifiers>")
def _(some: tuple[Filter, Count], group: Ref, more: tuple[Filter, ...]) -> Ref | None:
    is_trait = all(isinstance(test, HasStat | HasKeyword) for test in more)
    return FromAmong(all_of(some[0], *more), *some[1], group) if is_trait else None
