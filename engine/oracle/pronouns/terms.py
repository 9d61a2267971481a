"""What the words of nouns, conditions and amounts lean on: "other", "that many", "the difference"."""

from typing import cast

from engine.abilities.casting import PlayCards
from engine.abilities.conditions import Compare, Fits, Paid, PlayerWho, SpellTargets, Untrue
from engine.abilities.filters import (
    PERMANENT,
    AllOf,
    ControlledBy,
    HasCounters,
    HasStat,
    HasType,
    Is,
    IsKind,
    IsPlayer,
    Not,
    Other,
    places,
)
from engine.abilities.history import ItsSpell, OtherSpell
from engine.abilities.how_cast import WasPaid
from engine.abilities.node import (
    Node,
    Ref,
    rewritten,
    walk,
)
from engine.abilities.quantities import CountersOn, Difference, Half, JustDone, StatOf, Sum, ThatMuch, times
from engine.abilities.references import (
    THIS,
    YOU,
    Actor,
    Attached,
    Involved,
    Pronoun,
    Recall,
)
from engine.abilities.zones import Zone
from engine.oracle.binding import CARD, Antecedent, Scope, Unbound, bind, bind_fields, recalled
from engine.records import replace


def _in_play(antecedent: Antecedent) -> bool:
    return places(antecedent.filter) <= {Zone.BATTLEFIELD} and CARD not in walk(antecedent.filter)


@bind.register
def _(other: Other, scope: Scope) -> Node:
    if other.player:
        players = [a.ref for a in scope.antecedents if a.may_be_player and not a.plural]
        return Not(Is(players[-1] if players else YOU))
    # A spell is no permanent, so there "other" sets aside even a whole group of them.
    objects = [a for a in scope.antecedents if a.may_be_object and (not a.plural or (scope.on_spell and _in_play(a)))]
    if not objects or objects[-1].ref == THIS:
        return Not(Is(THIS))
    if isinstance(objects[-1].ref, Recall) or objects[-1].is_a(IsKind("spell")):
        return Not(Is(objects[-1].ref))
    raise Unbound


def _is_of_another_kind(last: Antecedent, types: list[HasType], scope: Scope) -> bool:
    """After "choose target creature", "another Lizard" is other than this one."""
    chosen = not scope.on_spell and isinstance(last.ref, Recall) and places(last.filter) == {Zone.BATTLEFIELD}
    return last.is_a(IsKind("spell")) or (chosen and not all(map(last.is_a, types)))


def _other_than_a_permanent(noun: AllOf, scope: Scope) -> Node:
    """The spell, though named last, is not what "other creatures" sets aside."""
    named = [a for a in scope.antecedents if a.may_be_object and a.ref != THIS and (not a.plural or _in_play(a))]
    if not named or not isinstance(named[-1].ref, Recall):
        raise Unbound
    return AllOf(tuple(Not(Is(named[-1].ref)) if part == Other() else scope.aside(part) for part in noun.parts))


@bind.register
def _(noun: AllOf, scope: Scope) -> Node:
    """What "other" sets aside must be of the kind that the noun names."""
    kinds = [type(part) for part in noun.parts]
    if SpellTargets in kinds and ControlledBy in kinds[kinds.index(SpellTargets) :]:
        raise Unbound  # in "a spell that targets a creature you control", the creature is yours
    last = next((a for a in reversed(scope.antecedents) if a.may_be_object and not a.plural), None)
    if Other() in noun.parts and PERMANENT in noun.parts and (not last or last.ref == THIS):
        if scope.on_spell:
            return _other_than_a_permanent(noun, scope)
        if any(a.ref == Involved("subject") and a.filter == Is(Attached()) for a in scope.antecedents):
            raise Unbound  # other than the equipped creature, or than what it fought, and not than this Equipment
    types = [part for part in noun.parts if isinstance(part, HasType)]
    if Other() in noun.parts and last and PERMANENT in noun.parts and _is_of_another_kind(last, types, scope):
        return bind_fields(AllOf(tuple(Not(Is(THIS)) if part == Other() else part for part in noun.parts)), scope)
    if Other() not in noun.parts or not last or not types or not isinstance(last.ref, Attached | Involved):
        return bind_fields(noun, scope)
    if isinstance(last.ref, Attached):
        apart: Ref = THIS if HasType("enchantment") in types or HasType("aura") in types else last.ref
        if apart != THIS and types != [HasType("creature")]:
            raise Unbound
    elif last.is_a(HasType("land")) and not last.is_a(HasType("creature")):
        apart = last.ref if all(map(last.is_a, types)) else THIS
    else:
        return bind_fields(noun, scope)
    return AllOf(tuple(Not(Is(apart)) if part == Other() else scope.aside(part) for part in noun.parts))


@bind.register
def _(_: OtherSpell, scope: Scope) -> Node:
    spells = [a.ref for a in scope.antecedents if not a.plural and a.is_a(IsKind("spell"))]
    return Not(Is(spells[-1] if spells and isinstance(spells[-1], Involved) else ItsSpell()))


@bind.register
def _(test: HasStat, scope: Scope) -> Node:
    other = {"power": "toughness", "toughness": "power"}.get(test.stat)
    if isinstance(test.amount, StatOf) and (test.amount.ref, test.amount.stat) == (Pronoun("it"), other):
        raise Unbound  # in "with toughness greater than its power", "its" is the thing's own
    return bind_fields(test, scope)


@bind.register
def _(cast_it: PlayCards, scope: Scope) -> Node:
    """In "cast it if it's a spell with lesser mana value", the comparison is with the spell that set this off."""
    spells = [a.ref for a in scope.antecedents if isinstance(a.ref, Involved) and a.is_a(IsKind("spell"))]
    bound = cast(PlayCards, bind_fields(cast_it, scope))

    def compared(part: Node) -> Node | None:
        if not (isinstance(part, HasStat) and part.amount == StatOf(recalled(bound.ref), part.stat)):
            return None
        if not spells:
            raise Unbound
        return replace(part, amount=StatOf(spells[-1], part.stat))

    return replace(bound, terms=rewritten(bound.terms, compared))


@bind.register
def _(compare: Compare, scope: Scope) -> Node:
    spare = list(scope.spare)
    scope.compared, scope.spare = cast(Compare, bind_fields(compare, scope)), spare
    if scope.compared.left == scope.compared.right:
        raise Unbound  # nothing is compared with itself
    scope.measured = None if isinstance(scope.compared.left, int) else scope.compared.left
    return scope.compared


@bind.register
def _(fact: Fits, scope: Scope) -> Node:
    known = len(scope.antecedents)
    bound = cast(Fits, bind_fields(fact, scope))
    test = bound.filter.part if isinstance(bound.filter, Not) else bound.filter
    if bound.ref == THIS and isinstance(test, WasPaid):  # one meaning has one form
        del scope.antecedents[known:]
        return Paid(test.name) if test is bound.filter else Untrue(Paid(test.name))
    if isinstance(test, HasCounters):
        scope.measured = CountersOn(test.kind, bound.ref)
    if isinstance(bound.filter, PlayerWho):
        who = recalled(bound.ref)
        scope.compared = rewritten(scope.compared, lambda part: who if part == Actor() else None)
        scope.measured = rewritten(scope.measured, lambda part: who if part == Actor() else None)
    return bound


@bind.register
def _(_: Difference, scope: Scope) -> Node:
    compare = scope.compared
    if not compare or compare.comparison not in ("<", ">"):
        raise Unbound
    more, less = (compare.left, compare.right) if compare.comparison == ">" else (compare.right, compare.left)
    return Sum((more, times(-1, less)))


@bind.register
def _(much: ThatMuch, scope: Scope) -> Node:
    if scope.sizeless and scope.measured is not None:
        return cast(Node, scope.measured)
    if scope.sizeless and not scope.has_acted:
        raise Unbound
    return JustDone() if scope.sized else much


@bind.register
def _(half: Half, scope: Scope) -> Node:
    if half.round_up is None:
        raise Unbound
    return bind_fields(half, scope)


@bind.register
def _(who: PlayerWho, scope: Scope) -> Node:
    known = len(scope.antecedents)
    scope.mention(Antecedent(Actor(), IsPlayer()))
    bound = PlayerWho(scope.bind(who.condition))
    scope.antecedents[known:] = [a for a in scope.antecedents[known:] if a.ref != Actor() and not a.plural]
    return bound
