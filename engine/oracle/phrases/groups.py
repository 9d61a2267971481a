"""Parts of a group ("one of them", "a land card from among them", "the rest"), and how they are bound."""

from dataclasses import replace

from engine.abilities.effects.flow import Choose, Does
from engine.abilities.effects.library import TurnOverUntil
from engine.abilities.filters import ANYTHING, AllOf, HasType, InZone, IsKind, all_of, any_of, places
from engine.abilities.groups import FromAmong, OnePile, Separate, TheChosen, TheGroup, TheRest
from engine.abilities.node import Effect, Filter, Node, Quantity, Ref, node, walk
from engine.abilities.references import Each, ExiledWith, Recall, Several, StillIn, Target, ThisWay, TopCards
from engine.abilities.types import BASIC_LAND_TYPES, PERMANENT_TYPES
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.binding import Antecedent, Scope, Unbound, bind, recalled
from engine.oracle.effects.sentences import CLAUSE
from engine.oracle.grammar import ACTION, OBJECT, ORACLE
from engine.oracle.phrases.references import DETERMINED, THEM

Count = tuple[Quantity | None, Quantity | None]
CARD = IsKind("card")
_ON_TOP = AllOf((CARD,))  # marks the top cards of a library, which may have moved since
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
PART.add("<some-of> revealed this way", lambda some: FromAmong(some[0], *some[1], _REVEALED))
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


@node
class _PartOf(Filter):
    """Marks an antecedent as a part of a group."""

    group: Ref
    pile: bool = False


def _whole_of(antecedent: Antecedent) -> _PartOf | None:
    return next((part for part in walk(antecedent.filter) if isinstance(part, _PartOf)), None)


def _parts(group: Ref, scope: Scope) -> tuple[Ref, ...]:
    return tuple(dict.fromkeys(a.ref for a in scope.antecedents if _whole_of(a) == _PartOf(group)))


def _mention_part(slot: int, test: Filter, group: Ref, plural: bool, scope: Scope) -> None:
    scope.mention(Antecedent(Recall(slot), all_of(test, _PartOf(recalled(group))), plural))


def _top_cards(ref: Ref) -> Antecedent:
    return Antecedent(ref, _ON_TOP, True)


@bind.register
def _(ref: TopCards, scope: Scope) -> Node:
    bound = bind.default(ref, scope)
    assert isinstance(bound, TopCards)
    if bound.count != 1 or isinstance(bound.player, Each):
        scope.antecedents[-1] = _top_cards(Recall(bound.slot))
    return bound


@bind.register
def _(ref: TheGroup, scope: Scope) -> Node:
    groups = [a for a in scope.antecedents if a.plural and a.may_be_object and not _whole_of(a)]
    if ref.revealed and scope.revealed and scope.revealed.plural:
        groups = [scope.revealed]  # which may be only some of those that were looked at
    if not groups or (ref.in_one_zone and places(groups[-1].filter) not in ({Zone.HAND}, {Zone.GRAVEYARD})):
        raise Unbound
    scope.mention(replace(groups[-1], targeted=False))
    return groups[-1].ref


@bind.register
def _(ref: FromAmong, scope: Scope) -> Node:
    several = [a for a in scope.antecedents if a.plural and a.may_be_object]
    # After "reveal two of them", "one of them" is one of the two.
    if ref.group == TheGroup() and ref.filter == ANYTHING and several and _whole_of(several[-1]):
        group = several[-1].ref
    else:
        group = scope.bind(ref.group)
    test, least, most = scope.aside((ref.filter, ref.least, ref.most))
    taken, slot = () if ref.may_overlap else _parts(recalled(group), scope), scope.new_slot()
    if least is None:  # "all" takes in those that were only singled out
        taken = tuple(part for part in taken if part in scope.handled)
    _mention_part(slot, test, group, most != 1, scope)
    return replace(ref, filter=test, least=least, most=most, group=group, taken=taken, slot=slot)


@bind.register
def _(ref: TheRest, scope: Scope) -> Node:
    objects = [a for a in scope.antecedents if a.may_be_object]
    wholes = [whole for a in objects if (whole := _whole_of(a)) and not whole.pile]
    if wholes:
        group, taken = wholes[-1].group, _parts(wholes[-1].group, scope)
    elif objects and isinstance(objects[-1].ref, Recall) and places(objects[-1].filter) and not objects[-1].targeted:
        # "Each player chooses a creature they control. Destroy the rest."
        group, taken = Each(objects[-1].filter, slot=scope.new_slot()), (objects[-1].ref,)
    elif len(cards := [a for a in objects if a.plural]) > 1 and cards[-1] == cards[-2] == _top_cards(cards[-1].ref):
        group, taken = cards[-1].ref, ()  # "You may cast a spell from among them. Put the rest ..."
    else:
        raise Unbound
    slot = scope.new_slot()
    scope.mention(Antecedent(Recall(slot), ANYTHING, ref.most != 1))
    return TheRest(ref.most, group, taken, slot=slot)


@bind.register
def _(effect: Separate, scope: Scope) -> Node:
    group, slot = scope.bind(effect.group), scope.new_slot()
    scope.mention(Antecedent(Recall(slot), _PartOf(recalled(group), pile=True), True))
    return Separate(group, slot=slot)


@bind.register
def _(_: OnePile, scope: Scope) -> Node:
    for antecedent in reversed(scope.antecedents):
        if (whole := _whole_of(antecedent)) and whole.pile:
            slot = scope.new_slot()
            _mention_part(slot, ANYTHING, whole.group, True, scope)
            return OnePile(whole.group, antecedent.ref, slot=slot)
    raise Unbound


@bind.register
def _(effect: TurnOverUntil, scope: Scope) -> Node:
    test, count = scope.aside((effect.filter, effect.count))
    whole, slot, scope.revealed = scope.new_slot(), scope.new_slot(), None
    scope.mention(Antecedent(Recall(whole), CARD, True))
    _mention_part(slot, test, Recall(whole), count != 1, scope)
    return replace(effect, filter=test, count=count, all_slot=whole, slot=slot)


@bind.register
def _(ref: TheChosen, scope: Scope) -> Node:
    """The words don't say which earlier choice is meant, so only one may fit."""
    fitting = {
        a.ref: a
        for a in scope.antecedents
        if isinstance(a.ref, Recall) and a.may_be_object and a.plural == ref.plural and (a.plural or a.is_a(ref.noun))
    }
    if ref.revealed:
        fitting = {key: a for key, a in fitting.items() if not places(a.filter) & {Zone.BATTLEFIELD, Zone.STACK}}
    parts = {key: a for key, a in fitting.items() if _whole_of(a)}
    if not fitting and ref.revealed and scope.on_spell:
        return scope.bind(ThisWay(ANYTHING, "reveal"))  # as its cost
    if len(parts or fitting) != 1:
        raise Unbound
    (found,) = (parts or fitting).values()
    scope.mention(replace(found, for_it=True, targeted=False))
    return found.ref
