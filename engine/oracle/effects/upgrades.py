""" "Instead" within one ability: a better form of what was just said (614.15)."""

from collections.abc import Callable

from engine.abilities.conditions import Paid
from engine.abilities.effects.flow import (
    Does,
    If,
    IfDone,
    InOrder,
    Later,
    May,
    Modes,
    Unless,
    Upgrade,
    Where,
    in_order,
)
from engine.abilities.effects.life import DealDamage
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.node import Condition, Effect, Quantity, mentions, rewritten
from engine.abilities.quantities import ThatMuch
from engine.abilities.references import (
    Pronoun,
    Target,
)
from engine.grammar import Phrase
from engine.oracle.effects.sentences import Amendment, upgrade
from engine.oracle.grammar import FOLLOW_UP, ORACLE
from engine.records import replace


def _shape(effect: Effect) -> type:
    return _shape(effect.effect) if isinstance(effect, Does | May | Unless | Where) else type(effect)


def _instead(condition: Condition, better: Effect) -> Amendment:
    """How much of the earlier text is replaced is clear if there is one instruction, or if the two run alike."""

    def amend(before: Effect) -> Effect | None:
        steps = before.steps if isinstance(before, InOrder) else (before,)
        new = better.steps if isinstance(better, InOrder) else (better,)
        starts = [i for i, step in enumerate(steps) if _shape(step) is _shape(new[0])]
        if len(steps) == 1 and not isinstance(before, Upgrade | IfDone | If | Modes | Later):
            start = 0
        elif starts and _shape(steps[-1]) is _shape(new[-1]):
            start = starts[-1] if len(new) == 1 else starts[0]
        else:
            return None
        usual = in_order(*steps[start:])
        if not mentions(better, Target):
            return in_order(*steps[:start], Upgrade(usual, condition, better))
        # Which targets it needs must be known as it is cast (601.2c).
        is_own = isinstance(condition, Paid) and not steps[:start] and not mentions(better, Pronoun)
        return If(condition, better, usual) if is_own else None

    return amend


def _resized(kind: type[Effect], field: str, size: Callable[[Quantity], Quantity]) -> Amendment:
    """The last instruction again, with another number in it."""

    def improve(usual: Effect) -> Effect | None:
        if isinstance(usual, Does):
            return (inner := improve(usual.effect)) and replace(usual, effect=inner)
        if getattr(usual, "more", ()):
            return None  # it has several amounts
        return replace(usual, **{field: size(getattr(usual, field))}) if isinstance(usual, kind) else None

    return improve


# A clause that leaves out what stays the same.
_ELLIPTICAL: Phrase[Amendment] = ORACLE.phrase("elliptical")
_ELLIPTICAL.add("( it | <this> ) deals <size-instead> damage", lambda _, size: _resized(DealDamage, "amount", size))
_ELLIPTICAL.add("create <size-instead> of those tokens", lambda size: _resized(CreateTokens, "count", size))
_SIZE: Phrase[Callable[[Quantity], Quantity]] = ORACLE.phrase("size-instead")
_SIZE.add("<number>", lambda new: lambda old: rewritten(new, lambda part: old if part == ThatMuch() else None))

for _form in ("if <condition> , <{}> instead", "if <condition> , instead <{}>"):
    FOLLOW_UP.add(_form.format("body"), _instead)
    FOLLOW_UP.add(_form.format("elliptical"), upgrade)
FOLLOW_UP.add("<body> instead if <condition>", lambda better, condition: _instead(condition, better))
FOLLOW_UP.add("<elliptical> instead if <condition>", lambda improve, condition: upgrade(condition, improve))
