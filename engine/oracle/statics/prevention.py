"""Effects that prevent, redirect or resize damage (rules 614.9 and 615)."""

from functools import partial
from typing import Any

from engine.abilities.ability import Ability, Affects, StaticAbility
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.flow import END_OF_TURN, Duration, ForEach, If, Lasting, Later
from engine.abilities.effects.life import Itself
from engine.abilities.filters import ANYTHING, HasType, Is, IsKind, Not, all_of, any_of
from engine.abilities.node import (
    Alteration,
    Amount,
    Condition,
    Effect,
    Filter,
    Pattern,
    Quantity,
    Ref,
    mentions,
    rewritten,
    walk,
)
from engine.abilities.patterns import AnyEvent, DealsDamage
from engine.abilities.quantities import Half, Sum, ThatMuch, times
from engine.abilities.references import (
    IS_THIS,
    IS_YOU,
    THIS,
    Chosen,
    Each,
    Involved,
    Pronoun,
    Several,
    Target,
    ThatRecipient,
)
from engine.abilities.replacements import (
    ChosenSource,
    NoRegeneration,
    Optionally,
    Prevent,
    Prevented,
    Redirect,
    Replacement,
    Resize,
    Shield,
    SpellsX,
    WouldBeDestroyed,
)
from engine.abilities.restrictions import CantBeCountered, Unpreventable
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.binding import with_x
from engine.oracle.effects.sentences import Amendment, amend_last
from engine.oracle.grammar import CONTINUOUS, FOLLOW_UP, FOR_EACH, ORACLE, QUALIFIER, STATEMENT, STATIC
from engine.oracle.phrases.numbers import MEASURE
from engine.oracle.phrases.references import Many, as_filter
from engine.oracle.statics.replacements import INSTEAD, WOULD, WOULD_IF, Instead, instead, lasting, only_for, standing
from engine.records import record, replace


def _described(ref: Ref) -> Filter | None:
    if mentions(ref, Chosen):
        return None
    return any_of(*map(as_filter, ref.parts)) if isinstance(ref, Several) else as_filter(ref)


# A source or a recipient of damage.
PARTY: Phrase[Filter] = ORACLE.phrase("party")
PARTY.add("<anything>", lambda test: None if mentions(test, Many) else test)
PARTY.add("<recipients>", _described)
PARTY.add("<object> and|and/or ( <someone> | <nouns> )", lambda it, who, what: any_of(Is(it), who or what))
PARTY.add("a|an <noun> or a|an <noun>", any_of)
PARTY.add("any <noun>", all_of)
PARTY.add(
    "a|an <noun> of your choice [<qualifier>]",
    lambda test, more: all_of(IsKind("object"), Is(ChosenSource(all_of(test, more)))),
)
QUALIFIER.add("other than <types> [and <types>]", lambda *names: Not(any_of(*map(HasType, filter(None, names)))))
CONTINUOUS.add(
    "<party> can't be regenerated",
    lambda test: standing(Replacement(WouldBeDestroyed(test), None, NoRegeneration())),
)


@record
class _Course:
    """The words after "damage that would be dealt", which come in any order."""

    to: Filter | None = None
    by: Filter | None = None
    both_ways: Filter | None = None
    duration: Duration | None = None


def _joined(first: dict[str, Any], rest: _Course | None) -> _Course | None:
    rest = rest or _Course()
    return None if any(getattr(rest, name) for name in first) else replace(rest, **first)


_COURSE: Phrase[_Course] = ORACLE.phrase("course")
_COURSE.add("to <party> [<course>]", lambda to, rest: _joined({"to": to}, rest))
_COURSE.add("by <party> [<course>]", lambda by, rest: _joined({"by": by}, rest))
_COURSE.add("to and dealt by <party> [<course>]", lambda both, rest: _joined({"both_ways": both}, rest))
_COURSE.add("this turn [<course>]", lambda rest: _joined({"duration": END_OF_TURN}, rest))
_COURSE.add("this combat [<course>]", lambda rest: _joined({"duration": Duration("end of combat")}, rest))

Damage = tuple[Pattern, Duration | None]
_DAMAGE: Phrase[Damage] = ORACLE.phrase("damage-to-come")


@_DAMAGE.rule("<damage> ( that would be dealt | [that] <party> would deal ) [<course>]")
def _(combat: tuple[bool | None], source: Filter | None, course: _Course | None) -> Damage | None:
    course = course or _Course()
    if (source and course.by) or (course.both_ways and (source or course.to or course.by)):
        return None
    if both := course.both_ways:
        # A target is named once, and then referred to.
        again = Is(Pronoun("that", ANYTHING)) if isinstance(both, Is) and isinstance(both.ref, Target) else both
        if mentions(again, Target) or (again != both and getattr(getattr(both, "ref", None), "most", 1) != 1):
            return None
        return AnyEvent((DealsDamage(ANYTHING, both, *combat), DealsDamage(again, None, *combat))), course.duration
    return DealsDamage(source or course.by or ANYTHING, course.to, *combat), course.duration


def _all_of_it(pattern: str, build: Any) -> None:
    """An effect on all such damage: for a time if it says so, and otherwise as a continuous effect."""

    def rule(damage: Damage, *rest: object) -> Replacement | None:
        # "That creature" would be bound to whichever one is about to be damaged.
        if (
            any(isinstance(ref, Pronoun | ThatRecipient) for ref in rest)
            and getattr(damage[0], "other", None) != IS_YOU
        ):
            return None
        return Replacement(damage[0], None, build(*rest))

    CONTINUOUS.add(pattern, lambda damage, *rest: None if damage[1] else standing(rule(damage, *rest)))
    STATEMENT.add(pattern, lambda damage, *rest: damage[1] and lasting(rule(damage, *rest), damage[1]))


_all_of_it("prevent all <damage-to-come>", Prevent)
_all_of_it("all <damage-to-come> is dealt to <recipient> instead", Redirect)


@CONTINUOUS.rule("<damage-to-come> can't be prevented")
def _(damage: Damage) -> tuple[Affects, ...] | None:
    return None if damage[1] or mentions(damage[0], ChosenSource) else (Affects(None, (Unpreventable(damage[0]),)),)


@STATIC.rule("if <condition> , this spell can't be countered and the damage can't be prevented")
def _(condition: Condition) -> tuple[Ability, ...]:
    effects = Affects(THIS, (CantBeCountered(),)), Affects(None, (Unpreventable(DealsDamage(IS_THIS)),))
    return (StaticAbility(with_x(condition, SpellsX()), effects, zones=(Zone.STACK,)),)


@STATEMENT.rule("prevent the next <number> <damage-to-come>")
def _(size: Quantity, damage: Damage) -> Effect | None:
    event, duration = damage
    if not duration or not isinstance(event, DealsDamage):
        return None
    to, shield = event.other, Prevent(size, wears_out=True)
    if isinstance(to, Is) and (getattr(to.ref, "most", 1) != 1 or to.ref == Pronoun("those")):
        return _one_each(to.ref, event, shield, duration)
    # "You and/or creatures you control" share a shield, but "each creature" doesn't, and is read below.
    return Shield(Replacement(event, None, shield), duration) if to is None or _shares(to) else None


def _shares(recipients: Filter) -> bool:
    parts = getattr(recipients, "parts", (recipients,))
    return isinstance(parts[0], Is) and not any(isinstance(getattr(p, "ref", None), Target) for p in parts[1:])


def _one_each(recipients: Ref, event: DealsDamage, shield: Prevent, duration: Duration) -> Effect:
    """Each gets a shield of its own (615.11)."""
    one = replace(event, other=Is(Pronoun("that", ANYTHING)))
    return ForEach(recipients, Shield(Replacement(one, None, shield), duration))


@STATEMENT.rule("prevent the next <number> damage that would be dealt to <recipients> this turn")
def _(size: Quantity, recipients: Ref) -> Effect | None:
    each = isinstance(recipients, Each) or (isinstance(recipients, Several) and isinstance(recipients.parts[0], Each))
    return _one_each(recipients, DealsDamage(ANYTHING), Prevent(size, wears_out=True), END_OF_TURN) if each else None


@STATEMENT.rule("the next <number> <damage-to-come> is dealt to <recipient> instead")
def _(size: Quantity, damage: Damage, recipient: Ref) -> Effect | None:
    return Shield(Replacement(damage[0], None, Redirect(recipient, size)), damage[1]) if damage[1] else None


WOULD.add("<party> would deal <damage> [to <party>]", lambda it, combat, to: DealsDamage(it, to, *combat))
WOULD.add("<party> would be dealt <damage>", lambda to, combat: DealsDamage(ANYTHING, to, *combat))
WOULD.add("<damage> would be dealt to <party> [by <party>]", lambda c, to, by: DealsDamage(by or ANYTHING, to, *c))

WOULD_IF.add(
    "<party> would deal <digits> or more damage to <party>",
    lambda it, least, to: (DealsDamage(it, to), Compare(ThatMuch(), ">=", least)),
)

WOULD_IF.add(
    "<party> would deal an amount of <damage> less than <amount> to <party>",
    lambda it, combat, size, to: (DealsDamage(it, to, *combat), Compare(ThatMuch(), "<", size)),
)

_SIZE: Phrase[Quantity] = ORACLE.phrase("other-damage")
_SIZE.table({"double that damage": times(2, ThatMuch()), "triple that damage": times(3, ThatMuch())})
_SIZE.add("<number> damage", lambda size: None if size == ThatMuch() else size)
_SIZE.add(
    "that much damage @( plus | minus ) <number>", lambda s, n: Sum((ThatMuch(), times(1 if s == "plus" else -1, n)))
)
_SIZE.add("that much damage plus an amount of damage equal to <amount>", lambda n: Sum((ThatMuch(), n)))
_SIZE.add("half that damage , rounded @( up | down ) [,]", lambda way: Half(ThatMuch(), way == "up"))
_SIZE.add("damage equal to <amount>", lambda size: size)
_IT_DEALS = "( it | that source|creature|spell ) deals"


def _resized(size: Quantity, to: Ref | None, event: Pattern) -> Alteration | None:
    same = isinstance(event, DealsDamage) and (
        to is None or isinstance(to, Pronoun | ThatRecipient) or Is(to) == event.other
    )
    return Resize(size) if same else None


instead(f"{_IT_DEALS} <other-damage> [to <recipient>]", lambda size, to: partial(_resized, size, to))
INSTEAD.add(
    f"{_IT_DEALS} <other-damage> [to <recipient>] instead , where x is <amount>",
    lambda size, to, x: partial(_resized, with_x(size, x), to) if isinstance(size, Amount) else None,
)
instead(
    f"( {_IT_DEALS} that damage | that damage is dealt ) to <damaged>",
    lambda to: only_for(DealsDamage, Redirect(Involved("subject") if to == Itself() else to)),
)
instead("you may have that damage dealt to <recipient>", lambda to: only_for(DealsDamage, Optionally(Redirect(to))))

_PREVENT: Phrase[Prevent] = ORACLE.phrase("prevent")
_PREVENT.add("prevent [<number> of] that damage", Prevent)
_PREVENT.add("prevent x of that damage , where x is <amount>", Prevent)
_PREVENT.add("prevent all but <digits> of that damage", lambda n: Prevent(Sum((ThatMuch(), -n))))
_PREVENT.add("prevent half that damage , rounded @( up | down )", lambda way: Prevent(Half(ThatMuch(), way == "up")))
INSTEAD.add("you may <prevent>", lambda prevent: only_for(DealsDamage, Optionally(prevent)))


@INSTEAD.rule("<prevent> [ ( and | , | , then ) <clauses> ]")
def _(prevent: Prevent, then: Effect | None) -> Instead:
    return only_for(DealsDamage, replace(prevent, then=then))


# What else a prevention effect does, in a sentence of its own (615.5).
MEASURE.means("the [amount of] damage prevented this way", Prevented())
FOR_EACH.means("for each 1 damage prevented this way", Prevented())
_AFTERWARD: Phrase[Effect] = ORACLE.phrase("after-prevention")
_AFTERWARD.add("<sentence>", lambda effect: effect if mentions(effect, Prevented) else None)


@_AFTERWARD.rule("for each 1 damage prevented this way , <clause>")
def _(effect: Any) -> Effect | None:
    return replace(effect, count=times(effect.count, Prevented())) if hasattr(effect, "count") else None


@_AFTERWARD.rule("@( if | when ) damage [from a|an <noun>] is prevented this way , <body>")
def _(word: str, source: Filter | None, effect: Effect) -> Effect:
    # Here "that much" is the damage prevented, not all that would have been dealt.
    effect = rewritten(effect, lambda part: Prevented() if part == ThatMuch() else None, skip=Ability)
    happened = If(Compare(Prevented(), ">", 0), effect if word == "if" else Later(None, effect))
    return If(Fits(Involved("subject"), source), happened) if source else happened


def _followed_by(rule: object, then: Effect) -> Replacement | None:
    if not isinstance(rule, Replacement) or not isinstance(rule.alteration, Prevent) or rule.alteration.then:
        return None
    # What happens later would count all that the effect has prevented by then.
    delayed = any(isinstance(part, Later) and part.event for part in walk(then))
    return None if delayed else replace(rule, alteration=replace(rule.alteration, then=then))


@FOLLOW_UP.rule("<after-prevention>")
def _(then: Effect) -> Amendment:
    def amend(last: Effect) -> Effect | None:
        if isinstance(last, Lasting) and len(last.effects) == len(last.effects[0].parts) == 1:
            return lasting(_followed_by(last.effects[0].parts[0], then), last.duration)
        return lasting(_followed_by(last.replacement, then), last.duration) if isinstance(last, Shield) else None

    return lambda before: amend_last(before, amend)


@STATIC.rule("<continuous> . ( <after-prevention> | <sentence> )")
def _(effects: tuple[Affects, ...], counted: Effect | None, plain: Effect) -> tuple[Ability, ...] | None:
    whole = standing(_followed_by(effects[0].parts[0], counted or plain)) if len(effects[0].parts) == 1 else None
    aims = whole and any(isinstance(part, Target) for part in walk(whole[0], skip=Later))
    return (StaticAbility(None, whole),) if whole and len(effects) == 1 and not aims else None
