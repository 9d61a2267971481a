"""Ties each pronoun of an ability to what it stands for, once, when the card is read.

The ability is walked in the order of its words. Whatever later words could refer to becomes an
antecedent, and is given a numbered slot in which the game keeps its objects. A pronoun takes the
latest antecedent that fits. With none, or with two that fit equally, the reading is refused.
"""

from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast

from engine.abilities.ability import Ability, Cost
from engine.abilities.casting import WasPaid
from engine.abilities.conditions import Compare, Fits, Paid, PlayerWho, SpellTargets, StatsCompare
from engine.abilities.effects.flow import (
    EARLIER_ROLES,
    Does,
    ForEach,
    If,
    InOrder,
    Lasting,
    Later,
    Modes,
    Offer,
    Upgrade,
    Where,
    in_order,
)
from engine.abilities.effects.life import DealDamage
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.effects.zones import Discard, Exile, Put, Sacrifice
from engine.abilities.filters import (
    ANYTHING,
    PERMANENT,
    AllOf,
    Comparison,
    ControlledBy,
    HasStat,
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
from engine.abilities.history import ItsSpell, OtherSpell
from engine.abilities.node import (
    Amount,
    Condition,
    Effect,
    Filter,
    Node,
    Pattern,
    Quantity,
    Ref,
    Remembered,
    mentions,
    rewritten,
    walk,
)
from engine.abilities.patterns import Casts, Moves, OneOrMore, PlayerAttacks, StateIs, StepBegins, plain_events
from engine.abilities.quantities import Count, Difference, Half, JustDone, StatOf, Sum, ThatMuch, X, times
from engine.abilities.references import (
    IS_YOU,
    THIS,
    YOU,
    ActivePlayer,
    Actor,
    Attached,
    Chosen,
    ControllerOf,
    DefendingPlayer,
    Each,
    ExiledWith,
    Involved,
    OwnerOf,
    Pronoun,
    Recall,
    Several,
    Target,
    This,
    ThisWay,
)
from engine.abilities.replacements import Replacement
from engine.abilities.restrictions import CostChange
from engine.abilities.types import CARD_TYPES, subtypes_of
from engine.abilities.zones import Zone
from engine.dispatch import Dispatch

N = TypeVar("N", bound=Node)
_TURNED_AROUND: dict[Comparison, Comparison] = {"<": ">", "<=": ">=", "==": "==", ">=": "<=", ">": "<"}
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
    doubtful: bool = False  # it is from an instruction that may not have been carried out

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
        self.spare: list[Antecedent] = []  # named in passing: meant only where nothing else can be
        self.compared: Compare | None = None
        self.sizeless = False  # the event is one with no amount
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
            found = [a for a in others if a.is_a(pronoun.noun)] or unstacked
        else:
            found = [a for a in objects if a.for_it and not (self.on_spell and a.ref == THIS)] or objects
        if not found and pronoun.kind != "it":
            wanted = [a for a in reversed(self.spare) if a.plural == (pronoun.kind == "those")]
            found = [a for a in wanted if a.may_be_player == (pronoun.kind == "player")]
        if not found or found[0].doubtful:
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
        plural = _is_plural(part) and not (isinstance(part, ThisWay) and test == ANYTHING)
        scope.mention(Antecedent(Recall(slot), test, plural, targeted=isinstance(part, Target)))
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
def _(noun: AllOf, scope: Scope) -> Node:
    """What "other" sets aside must be of the kind that the noun names."""
    kinds = [type(part) for part in noun.parts]
    if SpellTargets in kinds and ControlledBy in kinds[kinds.index(SpellTargets) :]:
        raise Unbound  # in "a spell that targets a creature you control", the creature is yours
    last = next((a for a in reversed(scope.antecedents) if a.may_be_object and not a.plural), None)
    types = [part for part in noun.parts if isinstance(part, HasType)]
    if Other() not in noun.parts or not last or not types or not isinstance(last.ref, Attached | Involved):
        return _bind_fields(noun, scope)
    if isinstance(last.ref, Attached):
        apart: Ref = THIS if HasType("enchantment") in types or HasType("aura") in types else last.ref
        if apart != THIS and types != [HasType("creature")]:
            raise Unbound
    elif last.is_a(HasType("land")) and not last.is_a(HasType("creature")):
        apart = last.ref if all(map(last.is_a, types)) else THIS
    else:
        return _bind_fields(noun, scope)
    return AllOf(tuple(Not(Is(apart)) if part == Other() else scope.aside(part) for part in noun.parts))


@bind.register
def _(_: OtherSpell, scope: Scope) -> Node:
    spells = [a.ref for a in scope.antecedents if not a.plural and a.is_a(IsKind("spell"))]
    return Not(Is(spells[-1] if spells and isinstance(spells[-1], Involved) else ItsSpell()))


@bind.register
def _(test: HasStat, scope: Scope) -> Node:
    """In "with toughness greater than its power", "its" is the thing's own."""
    other = {"power": "toughness", "toughness": "power"}.get(test.stat)
    if not (isinstance(test.amount, StatOf) and (test.amount.ref, test.amount.stat) == (Pronoun("it"), other)):
        return _bind_fields(test, scope)
    return StatsCompare(test.comparison if test.stat == "power" else _TURNED_AROUND[test.comparison])


@bind.register
def _(compare: Compare, scope: Scope) -> Node:
    spare = list(scope.spare)
    scope.compared, scope.spare = cast(Compare, _bind_fields(compare, scope)), spare
    return scope.compared


@bind.register
def _(fact: Fits, scope: Scope) -> Node:
    known = len(scope.antecedents)
    bound = cast(Fits, _bind_fields(fact, scope))
    if bound.ref == THIS and isinstance(bound.filter, WasPaid):
        del scope.antecedents[known:]
        return Paid(bound.filter.name)
    if isinstance(bound.filter, PlayerWho):
        who = Recall(bound.ref.slot) if isinstance(bound.ref, Remembered) else bound.ref
        scope.compared = rewritten(scope.compared, lambda part: who if part == Actor() else None)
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
    if scope.compared and scope.sizeless and not scope.sized:
        raise Unbound  # it may be the amount that was compared
    return JustDone() if scope.sized else much


@bind.register
def _(half: Half, scope: Scope) -> Node:
    if half.round_up is None:
        raise Unbound
    return _bind_fields(half, scope)


@bind.register
def _(who: PlayerWho, scope: Scope) -> Node:
    known = len(scope.antecedents)
    scope.mention(Antecedent(Actor(), IsPlayer()))
    bound = PlayerWho(scope.bind(who.condition))
    scope.antecedents[known:] = [a for a in scope.antecedents[known:] if a.ref != Actor() and not a.plural]
    return bound


@bind.register
def _(target: Target, scope: Scope) -> Node:
    if target in scope.repeated:
        return scope.repeated[target]
    bound = cast(Target, _bind_fields(target, scope))
    scope.targets.append((target, bound))
    return bound


@bind.register
def _(several: Several, scope: Scope) -> Node:
    """In "each opponent and each creature they control", "they" are all of those players."""
    first, *rest = several.parts
    if isinstance(first, Each) and places(first.filter) == {None}:
        theirs = rewritten(tuple(rest), lambda part: first.filter if part == Is(Pronoun("player")) else None)
        several = Several((first, *theirs))
    return _bind_fields(several, scope)


def _says(part: object, kind: str) -> bool:
    return isinstance(part, Node) and any(isinstance(p, Pronoun) and p.kind == kind for p in walk(part))


@bind.register
def _(damage: DealDamage, scope: Scope) -> Node:
    size, to = damage.amount, damage.recipients
    if isinstance(to, DefendingPlayer) and _says(size, "player"):
        scope.bind(to)  # the amount is worded last
    elif isinstance(to, Each) and places(to.filter) == {None} and _says(size, "player") and not damage.more:
        return scope.bind(ForEach(to, replace(damage, recipients=Pronoun("player"))))
    elif mentions(to, Target) and (_says(size, "player") or (_says(size, "that") and not _has_objects(scope))):
        bound = cast(DealDamage, _bind_fields(replace(damage, amount=0), scope))
        return replace(bound, amount=scope.aside(size))
    return _bind_fields(damage, scope)


def _by_the_spell(condition: Condition, effect: Effect) -> Effect:
    """In "if this spell was kicked, it deals ...", "it" is the spell."""
    if isinstance(effect, InOrder):
        return in_order(_by_the_spell(condition, effect.steps[0]), *effect.steps[1:])
    if isinstance(condition, Paid) and isinstance(effect, DealDamage) and effect.source == Pronoun("it"):
        return replace(effect, source=THIS)
    if isinstance(condition, Fits) and condition.ref == THIS and isinstance(effect, DealDamage):
        return replace(effect, source=THIS) if effect.source == Pronoun("it") else effect
    return effect


def _has_objects(scope: Scope) -> bool:
    return any(a.may_be_object and a.ref != THIS for a in scope.antecedents)


@bind.register
def _(choice: If, scope: Scope) -> Node:
    """In "destroy target permanent if it's blue", the condition is about what was just named."""
    if not choice.trailing:
        return _bind_fields(replace(choice, then=_by_the_spell(choice.condition, choice.then)), scope)
    known, had_objects = len(scope.antecedents), _has_objects(scope)
    then = scope.bind(choice.then)
    own = scope.antecedents[known:]
    # The condition is checked first, so it can't be about what the instruction makes or picks.
    named = [a for a in own if a.targeted or isinstance(a.ref, Attached) or (a.ref == THIS and not had_objects)]
    if had_objects and _says(choice.condition, "it") and any(a.may_be_object for a in named):
        raise Unbound
    scope.antecedents[known:] = named
    condition = scope.aside(choice.condition)
    scope.antecedents[known:] = own
    return If(condition, then, scope.bind_value(choice.otherwise))


@bind.register
def _(upgrade: Upgrade, scope: Scope) -> Node:
    """Only one of the two is carried out, so neither's choices and tokens can be referred to afterwards."""
    known, targeted = len(scope.antecedents), len(scope.targets)
    before = list(scope.antecedents)
    usual = scope.bind(upgrade.usual)
    groups = {Recall(p.slot): p for p in walk(usual) if isinstance(p, Each)}

    def settle() -> None:
        sure = {a.ref for a in scope.antecedents if a.targeted} | {a.ref for a in before}
        for index, a in enumerate(scope.antecedents[known:], known):
            if isinstance(a.ref, Recall) and a.ref not in sure:
                stands_for = groups.get(a.ref) if a.plural else None
                scope.antecedents[index] = replace(a, ref=stands_for) if stands_for else replace(a, doubtful=True)

    # "That player" in a loop over one target is that target.
    loops = {Recall(p.slot) for p in walk(usual) if isinstance(p, Does) and not isinstance(p.player, Each)}
    scope.antecedents[known:] = [a for a in scope.antecedents[known:] if a.ref not in loops]
    settle()
    condition = scope.aside(upgrade.condition)
    if mentions(upgrade.better, Target):  # the same words with another number
        after, scope.antecedents = scope.antecedents, list(before)
        scope.repeated = dict(scope.targets[targeted:])
        better = scope.bind(upgrade.better)
        scope.antecedents, scope.repeated = after, {}
    else:
        better = scope.bind(_by_the_spell(upgrade.condition, upgrade.better))
    settle()
    return Upgrade(usual, condition, better)


@bind.register
def _(offer: Offer, scope: Scope) -> Node:
    players, slot = scope.aside(offer.players), scope.new_slot()
    scope.mention(Antecedent(Recall(slot), IsPlayer()))
    return Offer(players, scope.bind(offer.action), slot=slot)


@bind.register
def _(cost: Cost, scope: Scope) -> Node:
    known = len(scope.antecedents)
    bound = _bind_fields(cost, scope)
    scope.spare += [a for a in scope.antecedents[known:] if a.ref != THIS and not a.plural]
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
    if later.event and not isinstance(later.event, StepBegins):
        # The new event has roles of its own.
        kept = {Involved(cast(Any, role)): Recall(slot) for role, slot in EARLIER_ROLES.items()}
        outer = scope.antecedents
        scope.antecedents = [replace(a, ref=rewritten(a.ref, lambda part: kept.get(cast(Any, part)))) for a in outer]
        event = bind_event(later.event, scope)
        bound = replace(later, event=event, effect=scope.bind(later.effect))
        scope.antecedents = outer + [a for a in scope.antecedents[len(outer) :] if a.targeted]
        return bound
    moment = later.event and bind_event(later.event, scope)
    known = len(scope.antecedents)
    earlier = {a.ref for a in scope.antecedents}
    bound = replace(later, event=moment, effect=scope.bind(later.effect))
    # What it will pick or make doesn't exist yet.
    scope.antecedents[known:] = [
        replace(a, doubtful=isinstance(a.ref, Recall) and a.ref not in earlier) for a in scope.antecedents[known:]
    ]
    return bound


@bind.register
def _(part: Replacement | CostChange, scope: Scope) -> Node:
    known = len(scope.antecedents)
    event = bind_event(part.event, scope)
    rest = {name: scope.bind_value(getattr(part, name)) for name in part.__dataclass_fields__ if name != "event"}
    scope.antecedents[known:] = [a for a in scope.antecedents[known:] if not isinstance(a.ref, Involved)]
    return type(part)(event, **rest)


def bind_event(event: Pattern, scope: Scope) -> Pattern:
    """Bind a pattern, and offer those who take part in its event as antecedents."""
    had_antecedents, scope.sized = bool(scope.antecedents), False
    bound: Pattern = scope.aside(event)
    patterns = plain_events(bound)
    scope.sizeless = all(isinstance(pattern, Casts | StepBegins) for pattern in patterns)
    if isinstance(bound, StepBegins | StateIs):
        # "The upkeep of enchanted creature's controller" names the creature too.
        for named in (part for part in walk(bound) if isinstance(part, Attached | This)):
            scope.mention(Antecedent(named))
    owners = {pattern.owner if isinstance(pattern, Moves) else None for pattern in patterns}
    if len(owners) == 1 and owners.isdisjoint({None, IS_YOU}):
        scope.mention(Antecedent(OwnerOf(Involved("subject")), IsPlayer()))
    many = any(isinstance(part, OneOrMore | PlayerAttacks) for part in walk(bound, skip=(Filter, Condition)))
    for role in ("player", "subject", "other"):
        tests: list[Any] = [getattr(pattern, role, None) for pattern in patterns]
        if not tests or not all(tests) or tests[0] == ANYTHING:
            continue
        if isinstance(tests[0], Is) and len(set(tests)) == 1 and tests[0].ref in (THIS, YOU):
            scope.mention(Antecedent(tests[0].ref, IsPlayer() if tests[0].ref == YOU else ANYTHING))
        elif not (isinstance(bound, StepBegins) and had_antecedents):
            test = IsPlayer() if role == "player" or tests[0] == Is(DefendingPlayer()) else any_of(*tests)
            if role == "other" and isinstance(patterns[0], PlayerAttacks) and isinstance(tests[0], Is):
                continue  # in "a player attacks enchanted player", "that player" is the attacker
            plural = role == "subject" and many
            scope.mention(Antecedent(Involved(cast(Any, role)), test, plural, for_it=role != "other"))
    return bound


def with_x(part: N, x: Quantity) -> N:
    """The part with a definition in place of X."""
    return rewritten(part, lambda inner: x if inner == X() else None, skip=Ability)
