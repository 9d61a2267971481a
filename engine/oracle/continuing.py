"""Where a sentence goes: after the last one, or inside its trigger, condition or option."""

from collections.abc import Callable

from engine.abilities.ability import Ability
from engine.abilities.changes import SetController
from engine.abilities.effects.chance import FlipCoin, WonFlip
from engine.abilities.effects.flow import Does, ForEach, If, IfDone, InOrder, Lasting, Later, May, in_order
from engine.abilities.effects.permanents import Untap
from engine.abilities.effects.zones import Put, Sacrifice
from engine.abilities.filters import HasType
from engine.abilities.node import Condition, Effect, mentions, walk
from engine.abilities.patterns import IsDealtDamage
from engine.abilities.references import YOU, Pronoun, Target, This, ThisWay
from engine.abilities.zones import Zone
from engine.records import replace

Test = Callable[[Effect], bool]


def continuing(earlier: Effect, following: Effect) -> Effect:
    if not isinstance(following, Later) and (joined := _inside_trigger(earlier, following)):
        return joined
    last = earlier.steps[-1] if isinstance(earlier, InOrder) else earlier
    if isinstance(last, If) and not last.otherwise and _is_about_the_same(last.condition, following):
        whole = replace(last, then=in_order(last.then, following))
        return in_order(*(earlier.steps[:-1] if isinstance(earlier, InOrder) else ()), whole)
    needs = _needs(following)
    return (needs and _only_after(earlier, following, needs)) or in_order(earlier, following)


def _inside_trigger(earlier: Effect, following: Effect) -> Effect | None:
    """A trigger within an ability takes in the rest of its paragraph."""
    match earlier:
        case Later(event, effect, this_turn, repeats) if event is None or this_turn or repeats:
            return replace(earlier, effect=_inside_trigger(effect, following) or in_order(effect, following))
        case InOrder(steps) if inner := _inside_trigger(steps[-1], following):
            return in_order(*steps[:-1], inner)
        case Does(_, effect) | ForEach(_, effect) if inner := _inside_trigger(effect, following):
            return replace(earlier, effect=inner)
        case IfDone(_, then, None) | If(_, then, None) if then and (inner := _inside_trigger(then, following)):
            return replace(earlier, then=inner)
    return None


def _needs(effect: Effect) -> Test | None:
    """What must have been done for the sentence to make sense."""
    parts = list(walk(effect, skip=Ability))
    if mentions(effect, WonFlip) and not mentions(effect, FlipCoin):
        return lambda earlier: mentions(earlier, FlipCoin)
    if isinstance(effect, ForEach) and isinstance(effect.ref, ThisWay) and effect.ref.verb == "sacrifice":
        return lambda earlier: isinstance(earlier, Sacrifice)
    about_it = any(isinstance(part, Pronoun) and part.kind != "player" for part in parts)
    return (
        _brings if about_it and isinstance(effect, Lasting | Later | Untap) and not mentions(effect, Target) else None
    )


def _brings(effect: Effect) -> bool:
    """Whether it puts onto the battlefield, or takes control of, something that is there to be named either way."""
    return any(
        isinstance(part, SetController)
        or (isinstance(part, Put) and part.to.zone is Zone.BATTLEFIELD and mentions(part.ref, (Pronoun, Target, This)))
        for part in walk(effect, skip=(Ability, Later))
    )


def _only_after(earlier: Effect, following: Effect, needs: Test) -> Effect | None:
    """After "you may return it to the battlefield", "it gains haste" is only for when it has come."""

    def within(branch: Effect) -> Effect | None:
        return _only_after(branch, following, needs) or (in_order(branch, following) if needs(branch) else None)

    match earlier:
        case InOrder(steps) if inner := _only_after(steps[-1], following, needs):
            return in_order(*steps[:-1], inner)
        case Does(player, effect) if player == YOU and (inner := within(effect)):
            return replace(earlier, effect=inner)
        case Later(_, effect) if inner := within(effect):
            return replace(earlier, effect=inner)
        case IfDone(_, then, None) | If(_, then, None, False) if then and (inner := within(then)):
            return replace(earlier, then=inner)
        case IfDone(May() as action, then, None) if then and needs(action):
            return replace(earlier, then=in_order(then, following))
        case May(effect) if needs(effect):
            return IfDone(earlier, following)
    return None


def _is_about_the_same(condition: Condition, following: Effect) -> bool:
    """After "if a creature is dealt damage this way", "that creature" is only one that was."""
    that_creature = Pronoun("that", HasType("creature"))
    return mentions(condition, IsDealtDamage) and isinstance(following, Lasting) and that_creature in walk(following)
