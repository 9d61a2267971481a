"""Ties each pronoun of an ability to what it stands for, once, when the card is read.

The ability is walked in the order of its words. Whatever later words could refer to becomes an
antecedent, and is given a numbered slot in which the game keeps its objects. A pronoun takes the
latest antecedent that fits. With none, or with two that fit equally, the reading is refused.
"""

from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast

from engine.abilities.ability import Ability, Cost
from engine.abilities.effects.flow import Does, ForEach, Lasting, Later, Modes, Where
from engine.abilities.effects.life import DealDamage
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.effects.zones import Exile
from engine.abilities.filters import (
    ANYTHING,
    PERMANENT,
    ControlledBy,
    HasType,
    Is,
    IsKind,
    IsPlayer,
    Not,
    Other,
    OwnedBy,
    any_of,
    places,
)
from engine.abilities.node import Amount, Effect, Filter, Node, Pattern, Quantity, Ref, Remembered, walk
from engine.abilities.patterns import AnyEvent, OneOrMore, StepBegins
from engine.abilities.quantities import X
from engine.abilities.references import (
    IS_YOU,
    THIS,
    YOU,
    ActivePlayer,
    Attached,
    ControllerOf,
    DefendingPlayer,
    ExiledWith,
    Involved,
    OwnerOf,
    Pronoun,
    Recall,
    Target,
    This,
    ThisWay,
)
from engine.abilities.replacements import Replacement
from engine.abilities.restrictions import CostChange
from engine.abilities.types import CARD_TYPES, subtypes_of
from engine.dispatch import Dispatch

N = TypeVar("N", bound=Node)
CARD = IsKind("card")


class Unbound(Exception):
    """A pronoun has nothing, or nothing certain, to stand for."""


@dataclass(frozen=True, slots=True)
class Antecedent:
    ref: Ref
    filter: Filter = ANYTHING
    plural: bool = False
    for_it: bool = True  # "it" passes over the object of a trigger's event, for its subject
    targeted: bool = False

    @property
    def may_be_player(self) -> bool:
        return None in places(self.filter)

    @property
    def may_be_object(self) -> bool:
        return places(self.filter) != {None}

    def is_a(self, noun: Filter) -> bool:
        said = set(walk(self.filter, skip=(Not, Ref, ControlledBy, OwnedBy)))
        if noun == CARD:
            return IsKind("token") not in said
        if noun == PERMANENT:
            return IsKind("spell") not in said
        if isinstance(noun, HasType) and noun.name in CARD_TYPES:
            return noun in said or any(HasType(name) in said for name in subtypes_of(noun.name))
        return noun in said


class Scope:
    def __init__(self, on_spell: bool = False) -> None:
        self.antecedents: list[Antecedent] = []
        self.slots = 0
        self.on_spell = on_spell
        self.exiled_here = False

    def bind(self, part: N) -> N:
        return cast(N, bind(part, self))

    def bind_value(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(self.bind_value(item) for item in value)
        return self.bind(value) if isinstance(value, Node) and not isinstance(value, Ability) else value

    def aside(self, value: Any) -> Any:
        """Bind something that later pronouns can't refer into."""
        known = len(self.antecedents)
        bound = self.bind_value(value)
        self.antecedents[known:] = [a for a in self.antecedents[known:] if a.targeted]
        return bound

    def new_slot(self) -> int:
        self.slots += 1
        return self.slots

    def mention(self, antecedent: Antecedent) -> None:
        self.antecedents.append(antecedent)

    def find(self, pronoun: Pronoun) -> Antecedent:
        latest = self.antecedents[::-1]
        objects = [a for a in latest if a.may_be_object and a.plural == (pronoun.kind == "those")]
        if pronoun.kind == "player":
            found = [a for a in latest if a.may_be_player and not a.plural and a.ref != YOU] or self._implied_players()
        elif pronoun.noun == ANYTHING:
            found = [a for a in latest if not a.plural and a.ref not in (THIS, YOU)]
        elif pronoun.noun:
            others = [a for a in objects if a.ref != THIS]
            found = [a for a in others if a.is_a(pronoun.noun)] or others
        else:
            found = [a for a in objects if a.for_it and not (self.on_spell and a.ref == THIS)] or objects
        if not found:
            raise Unbound
        return found[0]

    def _implied_players(self) -> list[Antecedent]:
        """After "a creature an opponent controls", "that player" is its controller."""
        return [
            Antecedent((ControllerOf if isinstance(part, ControlledBy) else OwnerOf)(a.ref), IsPlayer())
            for a in reversed(self.antecedents)
            for part in walk(a.filter)
            if not a.plural and isinstance(part, ControlledBy | OwnedBy) and part.player != IS_YOU
        ]


def _is_plural(part: Node) -> bool:
    size = getattr(part, "most", getattr(part, "count", None))
    return size != 1


def _bind_fields(part: Node, scope: Scope) -> Node:
    known = len(scope.antecedents)
    fields = {}
    for name in part.__dataclass_fields__:
        value = getattr(part, name)
        own = scope.antecedents[known:]
        if isinstance(part, Effect) and own and _points_elsewhere(value, own[0], bool(known)):
            # "This creature fights it": a clause's object is not its own subject, or it would say "itself".
            del scope.antecedents[known:]
            fields[name] = scope.bind_value(value)
            scope.antecedents[known:known] = own
        else:
            fields[name] = scope.bind_value(value) if isinstance(value, Ref | Effect) else _bind_inner(value, scope)
    if isinstance(part, Remembered):
        fields["slot"] = slot = scope.new_slot()
        test = fields.get("filter", IsKind("token") if isinstance(part, CreateTokens) else ANYTHING)
        plural = _is_plural(part) and not (isinstance(part, ThisWay) and test == ANYTHING)
        scope.mention(Antecedent(Recall(slot), test, plural, targeted=isinstance(part, Target)))
    return type(part)(**fields)


def _bind_inner(value: Any, scope: Scope) -> Any:
    # What is only counted or compared with ("for each Elf") is not what a later "it" or "them" means.
    return scope.aside(value) if isinstance(value, Filter | Amount) else scope.bind_value(value)


def _points_elsewhere(value: object, subject: Antecedent, has_earlier: bool) -> bool:
    if isinstance(value, ControllerOf | OwnerOf):
        return value.ref == Pronoun("it") and subject.ref == THIS and has_earlier
    return value == Pronoun("it") and subject.may_be_object


bind: Dispatch[Node, [Scope], Node] = Dispatch(_bind_fields)


@bind.register
def _(pronoun: Pronoun, scope: Scope) -> Node:
    found = scope.find(pronoun)
    scope.mention(replace(found, for_it=True, targeted=False))
    return found.ref


@bind.register
def _(ref: This | Attached | DefendingPlayer | ActivePlayer, scope: Scope) -> Node:
    is_player = isinstance(ref, DefendingPlayer | ActivePlayer)
    scope.mention(Antecedent(THIS if isinstance(ref, This) else ref, IsPlayer() if is_player else ANYTHING))
    return ref


@bind.register
def _(ref: ControllerOf | OwnerOf, scope: Scope) -> Node:
    bound = replace(ref, ref=scope.bind(ref.ref))
    inner = Recall(bound.ref.slot) if isinstance(bound.ref, Remembered) else bound.ref
    scope.mention(Antecedent(replace(bound, ref=inner), IsPlayer()))
    return bound


@bind.register
def _(ref: ExiledWith, scope: Scope) -> Node:
    bound = ThisWay(ref.filter, "exile") if scope.exiled_here else ref
    scope.mention(Antecedent(bound, CARD))
    return bound


@bind.register
def _(effect: Exile, scope: Scope) -> Node:
    bound = _bind_fields(effect, scope)
    scope.exiled_here = True
    return bound


@bind.register
def _(other: Other, scope: Scope) -> Node:
    if other.player:
        players = [a.ref for a in scope.antecedents if a.may_be_player and not a.plural]
        return Not(Is(players[-1] if players else YOU))
    objects = [a for a in scope.antecedents if a.may_be_object and not a.plural]
    if not objects or objects[-1].ref == THIS:
        return Not(Is(THIS))
    if isinstance(objects[-1].ref, Recall) or objects[-1].is_a(IsKind("spell")):
        return Not(Is(objects[-1].ref))
    raise Unbound


@bind.register
def _(cost: Cost, scope: Scope) -> Node:
    known = len(scope.antecedents)
    bound = _bind_fields(cost, scope)
    scope.antecedents[known:] = [a for a in scope.antecedents[known:] if a.ref == THIS]
    return bound


@bind.register
def _(loop: Does | ForEach, scope: Scope) -> Node:
    """Inside, there is one player or object at a time."""
    over = scope.bind(loop.player if isinstance(loop, Does) else loop.ref)
    slot = scope.new_slot()
    known = len(scope.antecedents)
    if over != YOU:
        scope.mention(
            Antecedent(Recall(slot), getattr(over, "filter", IsPlayer() if isinstance(loop, Does) else ANYTHING))
        )
    effect = scope.bind(loop.effect)
    if isinstance(over, Remembered) and _is_plural(over):
        scope.antecedents[known:] = [replace(a, plural=True) for a in scope.antecedents[known:]]
    return type(loop)(over, effect, slot=slot)


@bind.register
def _(modes: Modes, scope: Scope) -> Node:
    before, bound = scope.antecedents, []
    for mode in modes.modes:
        scope.antecedents = list(before)
        bound.append(scope.bind(mode))
    return replace(modes, modes=tuple(bound))


@bind.register
def _(where: Where, scope: Scope) -> Node:
    """In "where X is its power", "it" is the subject of the sentence."""
    earlier = [a for a in scope.antecedents if a.may_be_object and not a.plural and a.for_it]
    known = len(scope.antecedents)
    effect = scope.bind(where.effect)
    within = [a for a in scope.antecedents[known:] if a.may_be_object and not a.plural]
    if within and isinstance(where.x, Node) and Pronoun("it") in walk(where.x):
        if isinstance(effect, DealDamage | Lasting):
            scope.mention(within[0])
        elif isinstance(effect, CreateTokens) and earlier:
            scope.mention(earlier[-1])
        elif earlier and earlier[-1].ref != within[-1].ref:
            raise Unbound
    return Where(effect, scope.aside(where.x))


@bind.register
def _(later: Later, scope: Scope) -> Node:
    # The event that first triggered the ability is out of reach once a new one has happened.
    event = later.event and bind_event(later.event, scope)
    return replace(later, event=event, effect=scope.bind(later.effect))


@bind.register
def _(part: Replacement | CostChange, scope: Scope) -> Node:
    known = len(scope.antecedents)
    event = bind_event(part.event, scope)
    rest = {name: scope.bind_value(getattr(part, name)) for name in part.__dataclass_fields__ if name != "event"}
    scope.antecedents[known:] = [a for a in scope.antecedents[known:] if not isinstance(a.ref, Involved)]
    return type(part)(event, **rest)


def bind_event(event: Pattern, scope: Scope) -> Pattern:
    """Bind a pattern, and offer those who take part in its event as antecedents."""
    bound: Pattern = scope.aside(event)
    patterns = [p for p in walk(bound) if isinstance(p, Pattern) and not isinstance(p, AnyEvent | OneOrMore)]
    for role in ("player", "subject", "other"):
        tests: list[Any] = [getattr(pattern, role, None) for pattern in patterns]
        if not all(tests) or tests[0] == ANYTHING:
            continue
        if isinstance(tests[0], Is) and len(set(tests)) == 1 and tests[0].ref in (THIS, YOU):
            scope.mention(Antecedent(tests[0].ref, IsPlayer() if tests[0].ref == YOU else ANYTHING))
        elif not (isinstance(bound, StepBegins) and scope.antecedents):
            test = IsPlayer() if role == "player" else any_of(*tests)
            plural = role == "subject" and isinstance(bound, OneOrMore)
            scope.mention(Antecedent(Involved(cast(Any, role)), test, plural, for_it=role != "other"))
    return bound


def with_x(part: N, x: Quantity) -> N:
    """The part with a definition in place of X."""

    def substitute(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(substitute, value))
        if not isinstance(value, Node) or isinstance(value, Ability):
            return value
        fields = {name: substitute(getattr(value, name)) for name in value.__dataclass_fields__}
        return x if value == X() else type(value)(**fields)

    return cast(N, substitute(part))
