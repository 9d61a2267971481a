"""What targets, costs and named objects offer to later words."""

from typing import cast

from engine.abilities.ability import Cost
from engine.abilities.effects.zones import Exile
from engine.abilities.filters import (
    ANYTHING,
    HasType,
    Is,
    IsKind,
    IsPlayer,
    Not,
    all_of,
    places,
)
from engine.abilities.node import (
    Node,
    Ref,
    rewritten,
    walk,
)
from engine.abilities.references import (
    THIS,
    ActivePlayer,
    Attached,
    ControllerOf,
    DefendingPlayer,
    Each,
    ExiledWith,
    Involved,
    OwnerOf,
    Pronoun,
    Several,
    Target,
    This,
    ThisWay,
)
from engine.abilities.zones import Zone
from engine.oracle.binding import CARD, Antecedent, Scope, Unbound, bind, bind_fields, recalled
from engine.records import replace


@bind.register
def _(ref: This | Attached | DefendingPlayer | ActivePlayer, scope: Scope) -> Node:
    is_player = isinstance(ref, DefendingPlayer | ActivePlayer)
    scope.mention(Antecedent(THIS if isinstance(ref, This) else ref, IsPlayer() if is_player else ANYTHING))
    return ref


@bind.register
def _(ref: ControllerOf | OwnerOf, scope: Scope) -> Node:
    bound = replace(ref, ref=scope.bind(ref.ref))
    scope.mention(Antecedent(replace(bound, ref=recalled(bound.ref)), IsPlayer()))
    return bound


@bind.register
def _(ref: ExiledWith, scope: Scope) -> Node:
    bound = ThisWay(ref.filter, "exile") if scope.exiled_here else ref
    scope.mention(Antecedent(bound, CARD))
    return bound


@bind.register
def _(effect: Exile, scope: Scope) -> Node:
    bound = bind_fields(effect, scope)
    scope.exiled_here = True
    return bound


def _other_than(target: Target, scope: Scope) -> Ref | None:
    """What "another target" sets aside, where that is no earlier target."""
    if not target.other or any(a.targeted for a in scope.antecedents):
        return None
    objects = [a for a in scope.antecedents if a.may_be_object and not a.plural and a.for_it]
    last = objects[-1] if objects else Antecedent(THIS)
    if isinstance(last.ref, Attached):
        return last.ref
    if not isinstance(last.ref, Involved) or last.is_a(IsKind("spell")) or last.is_a(HasType("land")):
        return THIS
    # "It deals damage to another target", or "... dies, return another target card".
    if objects[-2:-1] == [last] or Zone.GRAVEYARD in places(target.filter):
        return last.ref
    if Not(Is(THIS)) in walk(last.filter):
        return THIS
    raise Unbound


@bind.register
def _(target: Target, scope: Scope) -> Node:
    if target in scope.repeated:
        return scope.repeated[target]
    apart = _other_than(target, scope)
    bound = cast(Target, bind_fields(target, scope))
    if apart:
        bound = replace(bound, filter=all_of(bound.filter, Not(Is(apart))), other=apart == THIS)
    scope.targets.append((target, bound))
    return bound


@bind.register
def _(several: Several, scope: Scope) -> Node:
    """In "each opponent and each creature they control", "they" are all of those players."""
    first, *rest = several.parts
    if isinstance(first, Each) and places(first.filter) == {None}:
        theirs = rewritten(tuple(rest), lambda part: first.filter if part == Is(Pronoun("player")) else None)
        several = Several((first, *theirs))
    return bind_fields(several, scope)


@bind.register
def _(cost: Cost, scope: Scope) -> Node:
    known = len(scope.antecedents)
    bound = bind_fields(cost, scope)
    scope.spare += [a for a in scope.antecedents[known:] if a.ref != THIS and not a.plural]
    scope.antecedents[known:] = [a for a in scope.antecedents[known:] if a.ref == THIS]
    return bound
