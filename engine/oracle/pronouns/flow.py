"""Which earlier words a pronoun can reach across conditions, loops, modes and delays."""

from typing import Any, cast

from engine.abilities.ability import Ability
from engine.abilities.casting import Terms
from engine.abilities.conditions import Fits, Paid, Untrue
from engine.abilities.effects.flow import (
    EARLIER_ROLES,
    Does,
    Duration,
    ForEach,
    If,
    IfDone,
    InOrder,
    Lasting,
    Later,
    May,
    Modes,
    Offer,
    Upgrade,
    Where,
    in_order,
)
from engine.abilities.effects.life import DealDamage
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.filters import (
    ANYTHING,
    IsKind,
    IsPlayer,
    places,
)
from engine.abilities.history import Tally
from engine.abilities.node import (
    Condition,
    Effect,
    Node,
    Quantity,
    Remembered,
    mentions,
    rewritten,
    walk,
)
from engine.abilities.patterns import StepBegins
from engine.abilities.quantities import ThatMuch
from engine.abilities.references import (
    THIS,
    YOU,
    Attached,
    Chosen,
    DefendingPlayer,
    Each,
    Involved,
    Pronoun,
    Recall,
    Several,
    Target,
    TopCards,
)
from engine.oracle.binding import Antecedent, Scope, Unbound, bind, bind_fields, is_plural, recalled
from engine.oracle.pronouns.events import bind_event
from engine.records import replace


def _says(part: object, kind: str) -> bool:
    return isinstance(part, Node) and any(isinstance(p, Pronoun) and p.kind == kind for p in walk(part))


def _is_about_recipient(size: Quantity, scope: Scope) -> bool:
    already_dealt = isinstance(size, Tally) and _says(size, "it")
    return already_dealt or _says(size, "player") or (_says(size, "that") and not _has_objects(scope))


@bind.register
def _(damage: DealDamage, scope: Scope) -> Node:
    size, to = damage.amount, damage.recipients
    if isinstance(to, DefendingPlayer) and _says(size, "player"):
        scope.bind(to)  # the amount is worded last
    elif isinstance(to, Each) and places(to.filter) == {None} and _says(size, "player") and not damage.more:
        return scope.bind(ForEach(to, replace(damage, recipients=Pronoun("player"))))
    elif mentions(to, Target) and _is_about_recipient(size, scope):
        bound = cast(DealDamage, bind_fields(replace(damage, amount=0), scope))
        return replace(bound, amount=scope.aside(size))
    return bind_fields(damage, scope)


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


def _branches(then: Effect | None, otherwise: Effect | None, scope: Scope) -> tuple[Effect | None, Effect | None]:
    """What one branch picks or makes isn't there in the other, and its actor is known afterwards as before."""
    known = len(scope.antecedents)
    then = scope.bind_value(then)
    parts = list(walk(then, skip=Ability)) if then else []
    actors = {recalled(p) for p in parts if isinstance(p, Does) and not isinstance(p.player, Each | Chosen | Several)}
    own = {recalled(p) for p in parts if isinstance(p, Remembered) and not isinstance(p, Target)}
    named = [a for a in scope.antecedents[known:] if a.ref not in actors]
    scope.antecedents[known:] = [a for a in named if a.ref not in own]
    kept = len(scope.antecedents)
    otherwise = scope.bind_value(otherwise)
    scope.antecedents[known:kept] = named
    return then, otherwise


def _are_cases(first: Effect, second: Effect) -> bool:
    """ "If it's a land, ... If it's a creature, ...", or "If you're the monarch, ... If you're not, ..."."""
    if not (isinstance(first, If) and isinstance(second, If)):
        return False
    one, other = first.condition, second.condition
    return other == Untrue(one) or (isinstance(one, Fits) and isinstance(other, Fits) and one.ref == other.ref)


@bind.register
def _(sequence: InOrder, scope: Scope) -> Node:
    """What one case makes isn't there for the next."""
    bound: list[Effect] = []
    for earlier, step in zip((None, *sequence.steps), sequence.steps, strict=False):
        if earlier and _are_cases(earlier, step):
            made = {recalled(tokens) for tokens in walk(bound[-1], skip=Ability) if isinstance(tokens, CreateTokens)}
            scope.antecedents = [a for a in scope.antecedents if a.ref not in made]
        bound.append(scope.bind(step))
    return InOrder(tuple(bound))


@bind.register
def _(choice: IfDone, scope: Scope) -> Node:
    return IfDone(scope.bind(choice.action), *_branches(choice.then, choice.otherwise, scope))


@bind.register
def _(duration: Duration, scope: Scope) -> Node:
    if scope.antecedents and scope.antecedents[-1].plural and _says(duration.condition, "it"):
        raise Unbound  # "each of them ... for as long as it has ..." ends for each on its own
    return bind_fields(duration, scope)


@bind.register
def _(choice: If, scope: Scope) -> Node:
    """In "destroy target permanent if it's blue", the condition is about what was just named."""
    if choice.otherwise and scope.sizeless and mentions(choice.otherwise, ThatMuch):
        raise Unbound  # the amount of what was not done
    if choice.trailing and mentions(choice.then, Terms) and IsKind("spell") in walk(choice.condition):
        raise Unbound  # "you may cast it if it's a creature spell" is about the spell that it would be
    if not choice.trailing:
        condition = scope.bind(choice.condition)
        then, otherwise = _branches(_by_the_spell(choice.condition, choice.then), choice.otherwise, scope)
        return If(condition, cast(Effect, then), otherwise)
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
    if scope.sizeless and mentions(upgrade.better, ThatMuch):
        raise Unbound  # the amount of what is not done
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
    if isinstance(better, May) and not mentions(usual, May):
        better = IfDone(better, None, usual)  # to decline "instead" is to do the usual
    return Upgrade(usual, condition, better)


@bind.register
def _(offer: Offer, scope: Scope) -> Node:
    players, slot = scope.aside(offer.players), scope.new_slot()
    scope.mention(Antecedent(Recall(slot), IsPlayer()))
    return Offer(players, scope.bind(offer.action), slot=slot)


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
    if isinstance(over, Remembered) and is_plural(over):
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
    # X is worked out first, so it can't be about what the instruction makes or picks.
    made = {recalled(p) for p in walk(effect, skip=Ability) if isinstance(p, CreateTokens | TopCards)}
    picked = {recalled(p) for p in walk(effect, skip=Ability) if isinstance(p, Chosen)}
    named, scope.antecedents = scope.antecedents, [a for a in scope.antecedents if a.ref not in made]
    kept = len(scope.antecedents)
    x = scope.aside(where.x)
    scope.antecedents = named + scope.antecedents[kept:]
    if isinstance(x, Node) and not picked.isdisjoint(walk(x)):
        raise Unbound
    return Where(effect, x)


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
