"""Ties each pronoun of an ability to what it stands for, once, when the card is read.

The ability is walked in the order of its words. Whatever later words could refer to becomes an
antecedent, and is given a numbered slot in which the game keeps its objects. A pronoun takes the
latest antecedent that fits. With none, or with two that fit equally, the reading is refused.
"""

from typing import Any, TypeVar, cast

from engine.abilities.ability import Ability
from engine.abilities.conditions import Compare
from engine.abilities.effects.flow import Choose
from engine.abilities.effects.library import LookAt, Reveal
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.effects.zones import Discard, Exile, Put, Sacrifice
from engine.abilities.filters import (
    ANYTHING,
    PERMANENT,
    AllOf,
    AnyOf,
    ControlledBy,
    HasType,
    IsKind,
    IsPlayer,
    OwnedBy,
    places,
)
from engine.abilities.naming import ChooseNumber, ChosenNumber
from engine.abilities.node import (
    Amount,
    Effect,
    Filter,
    Node,
    Quantity,
    Ref,
    Remembered,
    mentions,
    rewritten,
    walk,
)
from engine.abilities.quantities import Count, StatOf, ThatMuch, X
from engine.abilities.references import (
    IS_YOU,
    THIS,
    YOU,
    Attached,
    Chosen,
    ControllerOf,
    Each,
    OwnerOf,
    Pronoun,
    Recall,
    Target,
    ThisWay,
)
from engine.abilities.types import CARD_TYPES, subtypes_of
from engine.abilities.zones import Zone
from engine.dispatch import Dispatch
from engine.records import record, replace

N = TypeVar("N", bound=Node)
CARD = IsKind("card")


class Unbound(Exception):
    """A pronoun has nothing, or nothing certain, to stand for."""


@record
class Antecedent:
    ref: Ref
    filter: Filter = ANYTHING
    plural: bool = False
    for_it: bool = True  # "it" passes over the object of a trigger's event, for its subject
    targeted: bool = False
    doubtful: bool = False  # it is from an instruction that may not have been carried out

    @property
    def may_be_player(self) -> bool:
        return None in places(self.filter)

    @property
    def may_be_object(self) -> bool:
        return places(self.filter) != {None}

    def is_a(self, noun: Filter) -> bool:
        said = said_of_itself(self.filter)
        if noun == CARD:
            return IsKind("token") not in said
        if noun == PERMANENT:
            return IsKind("spell") not in said
        if isinstance(noun, HasType) and noun.name in CARD_TYPES:
            return noun in said or any(HasType(name) in said for name in subtypes_of(noun.name))
        return noun in said


def said_of_itself(test: Filter) -> set[Filter]:
    """A spell that targets a creature is no creature."""
    return set().union(*map(said_of_itself, test.parts)) if isinstance(test, AllOf | AnyOf) else {test}


def recalled(ref: Ref | Remembered) -> Ref:
    """How later words refer to the same things."""
    return Recall(ref.slot) if isinstance(ref, Remembered) else ref


class Scope:
    def __init__(self, on_spell: bool = False) -> None:
        self.antecedents: list[Antecedent] = []
        self.slots = 0
        self.on_spell = on_spell
        self.exiled_here = False
        self.spare: list[Antecedent] = []  # named in passing: meant only where nothing else can be
        self.handled: set[Ref] = set()  # those that an instruction has done more to than show or single out
        self.revealed: Antecedent | None = None
        self.compared: Compare | None = None
        self.sizeless = True  # there is no event with an amount
        self.measured: Quantity | None = None  # what a condition has measured since the last instruction
        self.has_acted = True  # False from an event until the first instruction
        self.sized = False  # an instruction since the event has a size that "that many" could mean
        self.targets: list[tuple[Target, Target]] = []  # each as worded and as bound
        self.repeated: dict[Target, Target] = {}  # those that an "instead" leaves as they were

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
        named = self.antecedents[known:]
        self.antecedents[known:] = [a for a in named if a.targeted]
        if isinstance(value, Count | StatOf) and named and not named[-1].targeted:
            if isinstance(value, StatOf) and isinstance(value.ref, ThisWay) and not named[-1].plural:
                self.mention(named[-1])  # "the sacrificed creature's power, then ... its toughness"
            elif isinstance(value.ref, Each):
                self.spare.append(named[-1])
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
            # The noun may be vaguer than what it names, but "that creature" is no ability or plain spell.
            unstacked = [a for a in others if places(a.filter) != {Zone.STACK} or not isinstance(pronoun.noun, HasType)]
            if unstacked and unstacked[0].ref not in self.handled and isinstance(pronoun.noun, HasType):
                unstacked.sort(key=lambda a: not isinstance(a.ref, Attached))  # before a card that was only shown
            found = [a for a in others if a.is_a(pronoun.noun)] or unstacked
            if pronoun.noun == CARD and found and self._is_still_a_permanent(found[0]):
                found = [a for a in found if CARD in said_of_itself(a.filter)] or found
        else:
            found = [a for a in objects if a.for_it and not (self.on_spell and a.ref == THIS)] or objects
        if not found and pronoun.kind != "it":
            wanted = [a for a in reversed(self.spare) if a.plural == (pronoun.kind == "those")]
            found = [a for a in wanted if a.may_be_player == (pronoun.kind == "player")]
        if not found or found[0].doubtful:
            raise Unbound
        return found[0]

    def _is_still_a_permanent(self, antecedent: Antecedent) -> bool:
        untouched = isinstance(antecedent.ref, Recall) and antecedent.ref not in self.handled
        return untouched and places(antecedent.filter) == {Zone.BATTLEFIELD}

    def _implied_players(self) -> list[Antecedent]:
        """After "a creature an opponent controls", "that player" is its controller."""
        return [
            Antecedent((ControllerOf if isinstance(part, ControlledBy) else OwnerOf)(a.ref), IsPlayer())
            for a in reversed(self.antecedents)
            for part in walk(a.filter)
            if not a.plural and isinstance(part, ControlledBy | OwnedBy) and part.player != IS_YOU
        ]


def is_plural(part: Node) -> bool:
    size = getattr(part, "most", getattr(part, "count", None))
    return size != 1


def bind_fields(part: Node, scope: Scope) -> Node:
    known = len(scope.antecedents)
    fields = {}
    for name in part.__dataclass_fields__:
        value = getattr(part, name)
        own = scope.antecedents[known:]
        if isinstance(part, Effect) and own and _points_elsewhere(value, own[0], bool(known)):
            # "This creature fights it": a clause's object is not its own subject, or it would say "itself".
            earlier = scope.antecedents[:known]
            scope.antecedents = [
                a for a in earlier if a.ref != own[0].ref or isinstance(value, ControllerOf | OwnerOf)
            ] or earlier[:]
            kept = len(scope.antecedents)
            fields[name] = scope.bind_value(value)
            scope.antecedents = earlier + own + scope.antecedents[kept:]
        else:
            fields[name] = scope.bind_value(value) if isinstance(value, Ref | Effect) else _bind_inner(value, scope)
    if isinstance(part, Remembered):
        fields["slot"] = slot = scope.new_slot()
        test = fields.get("filter", IsKind("token") if isinstance(part, CreateTokens) else ANYTHING)
        plural = is_plural(part) and not (isinstance(part, ThisWay) and test == ANYTHING)
        scope.mention(Antecedent(Recall(slot), test, plural, targeted=isinstance(part, Target)))
    if isinstance(part, Effect) and not mentions(part, ThatMuch) and part != Sacrifice(THIS):
        scope.has_acted, scope.measured = True, ChosenNumber() if isinstance(part, ChooseNumber) else None
    if isinstance(part, Reveal):
        scope.revealed = next((a for a in reversed(scope.antecedents) if a.ref == recalled(fields["ref"])), None)
    elif isinstance(part, Effect) and not isinstance(part, Choose | LookAt):
        scope.handled |= {recalled(value) for value in fields.values() if isinstance(value, Ref)}
    if isinstance(part, Discard | Exile | Put | Sacrifice):
        scope.sized |= _is_open_ended(fields["ref"])
    if isinstance(part, Put) and part.to.zone is Zone.HAND and isinstance(moved := fields["ref"], Target):
        scope.spare.append(Antecedent(OwnerOf(Recall(moved.slot)), IsPlayer()))
    return type(part)(**fields)


def _is_open_ended(value: object) -> bool:
    """Whether only doing it tells how many: "any number of cards", "all lands"."""
    if isinstance(value, Chosen):
        return value.least != value.most
    return isinstance(value, Each) and None not in places(value.filter)


def _bind_inner(value: Any, scope: Scope) -> Any:
    # What is only counted or compared with ("for each Elf") is not what a later "it" or "them" means.
    return scope.aside(value) if isinstance(value, Filter | Amount) else scope.bind_value(value)


def _points_elsewhere(value: object, subject: Antecedent, has_earlier: bool) -> bool:
    if isinstance(value, ControllerOf | OwnerOf):
        return value.ref == Pronoun("it") and subject.ref == THIS and has_earlier
    is_that = isinstance(value, Pronoun) and value.kind == "that" and value.noun not in (None, ANYTHING)
    return (is_that or value == Pronoun("it")) and subject.may_be_object


bind: Dispatch[Node, [Scope], Node] = Dispatch(bind_fields)


@bind.register
def _(pronoun: Pronoun, scope: Scope) -> Node:
    found = scope.find(pronoun)
    scope.mention(replace(found, for_it=True, targeted=False))
    return found.ref


def with_x(part: N, x: Quantity) -> N:
    """The part with a definition in place of X."""
    return rewritten(part, lambda inner: x if inner == X() else None, skip=Ability)
