"""Which group "them", "the rest" and "the chosen card" are parts of."""

from engine.abilities.effects.library import TurnOverUntil
from engine.abilities.filters import ANYTHING, AllOf, all_of, places
from engine.abilities.groups import FromAmong, OnePile, Separate, TheChosen, TheGroup, TheRest
from engine.abilities.node import Filter, Node, Ref, node, walk
from engine.abilities.references import Each, Recall, ThisWay, TopCards
from engine.abilities.zones import Zone
from engine.oracle.binding import CARD, Antecedent, Scope, Unbound, bind, recalled
from engine.records import replace

_ON_TOP = AllOf((CARD,))  # marks the top cards of a library, which may have moved since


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
    if not groups or groups[-1].doubtful:
        raise Unbound
    if ref.in_one_zone and places(groups[-1].filter) not in ({Zone.HAND}, {Zone.GRAVEYARD}):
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
