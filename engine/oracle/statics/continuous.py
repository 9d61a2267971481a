"""How a subject and its predicates make a continuous effect, and a static ability of that."""

from engine.abilities.ability import Ability, Affects, Cost, StaticAbility
from engine.abilities.casting import ITS_MANA_COST
from engine.abilities.changes import (
    AddAbilities,
    AddTypes,
    Affected,
    ChoiceOf,
    GainActivatedAbilitiesOf,
    ModifyPowerToughness,
    RemoveAbilities,
    SetColors,
    SetController,
    SetTypes,
)
from engine.abilities.combat import for_each_defender
from engine.abilities.conditions import Both, During, Fits, Untrue
from engine.abilities.copies import BecomeCopy
from engine.abilities.filters import (
    ANYTHING,
    PERMANENT,
    InZone,
    Is,
    IsKind,
    Not,
    Other,
    all_of,
    any_of,
    places,
)
from engine.abilities.node import (
    Change,
    Condition,
    Filter,
    Node,
    Quantity,
    Ref,
    Rule,
    mentions,
    rewritten,
    walk,
)
from engine.abilities.quantities import CountersOn, X, times
from engine.abilities.references import THIS, YOU, Chosen, Each, Pronoun, Several, Target
from engine.abilities.steps import COMBAT
from engine.abilities.types import ALL_SUBTYPES, CARD_TYPES
from engine.abilities.zones import EVERYWHERE, Zone
from engine.grammar import Phrase
from engine.oracle.binding import Antecedent, Scope, Unbound, bind, with_x
from engine.oracle.grammar import (
    CONTINUOUS,
    ORACLE,
    PREDICATE,
    QUALIFIER,
    STATIC,
    TYPE,
    Effects,
    Parts,
)
from engine.oracle.phrases.conditions import YOUR_TURN
from engine.records import replace

PREDICATES: Phrase[Parts] = ORACLE.phrase("predicates")
_LIST: Phrase[Parts] = ORACLE.phrase("predicate-list")
_LIST.add("[also] <predicate> [ ( , | and | , and ) <predicate-list> ]", lambda first, rest: first + (rest or ()))


@PREDICATES.rule("<predicate-list>")
def unless_undone(parts: Parts) -> Parts | None:
    """Without "other", abilities that were given first would be lost too."""
    loses_last = parts[-1:] == (RemoveAbilities(),)
    return None if loses_last and any(isinstance(part, AddAbilities) for part in parts) else parts


ORACLE.phrase("loses-the-rest").add(
    "[,] and [it] lose(s) all other @( abilities | card types [and abilities] | creature types "
    "| abilities , card types , and creature types | card types and creature types )",
    str,
)


@PREDICATES.rule("<predicate-list> <loses-the-rest>")
def losing_the_rest(parts: Parts, lost: str) -> Parts:
    if "card types" in lost:
        parts = tuple(SetTypes(p.names) if isinstance(p, AddTypes) and p.names & CARD_TYPES else p for p in parts)
    return (*parts, RemoveAbilities()) if "abilities" in lost else parts


PREDICATES.add(
    "<predicate-list> , loses all other abilities , and <predicate-list>",
    lambda first, rest: (*first, RemoveAbilities(), *rest),
)
CONTINUOUS.add("<objects> [each] <predicates>", lambda subject, parts: (Affects(subject, parts),))
CONTINUOUS.add("<player> <player-predicate>", lambda subject, parts: (Affects(subject, parts),))
CONTINUOUS.add("you control <objects>", lambda subject: (Affects(subject, (SetController(YOU),)),))
ALL_CONTINUOUS: Phrase[Effects] = ORACLE.phrase("all-continuous")
ALL_CONTINUOUS.add("<continuous> [ [,] and <continuous> ]", lambda first, second: first + (second or ()))


def _bind_part(part: Change | Rule, subject: list[Antecedent], scope: Scope) -> Change | Rule:
    """Nothing becomes a copy of itself: "it" and "that creature" there are something named earlier."""
    if isinstance(part, BecomeCopy) and isinstance(part.original, Pronoun):
        known = scope.antecedents
        scope.antecedents = [a for a in known if a.ref not in {own.ref for own in subject}]
        part, scope.antecedents = replace(part, original=scope.bind(part.original)), known
        return replace(part, exceptions=scope.bind_value(part.exceptions))
    return scope.bind(part)


@bind.register
def _(affects: Affects, scope: Scope) -> Node:
    """After a subject that is several objects, "it" is each of them, and "other" is other than that one."""
    match affects:
        case Affects(Each(test) as others, (BecomeCopy(Target()) as copy,)) if scope.on_spell and mentions(test, Other):
            original = scope.bind(copy)  # "each other creature becomes a copy of target creature"
            return Affects(scope.bind(others), (original,))
    earlier = any(a.may_be_object and not a.plural for a in scope.antecedents)
    known = len(scope.antecedents)
    subject = scope.bind_value(affects.subject)
    if not isinstance(subject, Each | Several) and getattr(subject, "most", 1) == 1:
        return Affects(subject, tuple(_bind_part(part, scope.antecedents[known:], scope) for part in affects.parts))
    parts = []
    for part in affects.parts:
        if isinstance(part, Change) and any(p == Pronoun("it") for p in walk(part, Ability)):
            if earlier:
                raise Unbound
            scope.mention(Antecedent(Affected()))
        elif isinstance(part, ModifyPowerToughness) and mentions(part, Other):
            part = rewritten(part, lambda inner: Not(Is(Affected())) if inner == Other() else None)
        parts.append(scope.bind(part))
        scope.antecedents = [a for a in scope.antecedents if a.ref != Affected()]
    return Affects(subject, tuple(parts))


def _defines(affects: Affects) -> bool:
    """Whether it sets its own object's colors or subtypes, and nothing else (604.3a)."""
    return affects.subject == THIS and all(
        isinstance(part, SetColors) or (isinstance(part, AddTypes) and part.names <= ALL_SUBTYPES)
        for part in affects.parts
    )


def _off_the_battlefield(condition: Condition) -> bool:
    return condition in (Fits(THIS, Not(PERMANENT)), Untrue(Fits(THIS, PERMANENT)))


def static(effects: Effects, condition: Condition | None = None) -> tuple[Ability, ...] | None:
    if any(isinstance(effect.subject, Target | Chosen) for effect in effects):
        return None
    if any(
        isinstance(part, ChoiceOf | GainActivatedAbilitiesOf) or getattr(part, "asks", False)
        for effect in effects
        for part in effect.parts
    ):
        return None
    if not condition and len(effects) == 1 and _defines(effects[0]):
        return (StaticAbility(None, effects, defining=True, zones=EVERYWHERE),)
    if condition and _off_the_battlefield(condition):
        return (StaticAbility(condition, effects, zones=EVERYWHERE),)  # 113.6c
    if condition and (by_defender := for_each_defender(effects, condition)):
        return (StaticAbility(None, by_defender),)
    return (StaticAbility(condition, effects),)


STATIC.add("<all-continuous>", static)
STATIC.add("<all-continuous> as long as <condition>", static)
STATIC.add("<continuous> unless <condition>", lambda effects, condition: static(effects, Untrue(condition)))
STATIC.add("as long as <condition> , <all-continuous>", lambda condition, effects: static(effects, condition))
STATIC.add("during your turn , <all-continuous>", lambda effects: static(effects, YOUR_TURN))
STATIC.add("<all-continuous> during your turn", lambda effects: static(effects, YOUR_TURN))


@STATIC.rule("<all-continuous> , where x is <amount>")
def _(effects: Effects, x: Quantity) -> tuple[Ability, ...] | None:
    defined = tuple(with_x(effect, x) for effect in effects)
    # An X in a cost or in a granted ability would be left with no definition.
    left = any(part == X() or (isinstance(part, Cost) and "X" in part.mana) for one in defined for part in walk(one))
    return None if left else static(defined)


@STATIC.rule("<objects> <predicates> as long as <condition> [,] and <predicates> as long as <condition>")
def _(ref: Ref, first: Parts, when: Condition, second: Parts, other: Condition) -> tuple[Ability, ...] | None:
    one, two = static((Affects(ref, first),), when), static((Affects(ref, second),), other)
    return one and two and one + two


@STATIC.rule("<objects> <predicates> as long as <condition> . otherwise , it <predicates>")
def _(ref: Ref, first: Parts, when: Condition, second: Parts) -> tuple[Ability, ...] | None:
    one, two = static((Affects(ref, first),), when), static((Affects(ref, second),), Untrue(when))
    return one and two and one + two


# The objects outside the battlefield that an effect on permanents can go on to cover.
_ELSEWHERE = any_of(*(InZone(zone) for zone in Zone if zone not in (Zone.BATTLEFIELD, Zone.OUTSIDE)))
_OFF_THE_BATTLEFIELD = all_of(_ELSEWHERE, any_of(IsKind("card"), IsKind("spell")))
QUALIFIER.means("that isn't|aren't on the battlefield", _ELSEWHERE)
CONTINUOUS.add(
    "all cards that aren't on the battlefield , spells , and permanents <predicates>",
    lambda parts: (Affects(Several((Each(_OFF_THE_BATTLEFIELD), Each(PERMANENT))), parts),),
)


@STATIC.rule("<nouns> <predicates> . the same is true for <nouns> and <nouns>")
def _(permanents: Filter, parts: Parts, spells: Filter, cards: Filter) -> tuple[Ability, ...] | None:
    everywhere = Several((Each(permanents), Each(spells), Each(cards)))
    return static((Affects(everywhere, parts),)) if places(spells) and places(cards) else None


STATIC.add("<object> <predicates> if <condition>", lambda ref, parts, when: static((Affects(ref, parts),), when))
STATIC.add(
    "each <noun> <predicates> as long as it ( 's|is <state> | has <possession> )",
    lambda test, parts, state, held: static((Affects(Each(all_of(test, state or held)), parts),)),
)


STATIC.add("<all-continuous> during combat", lambda effects: static(effects, During(ANYTHING, COMBAT)))
STATIC.add("during turns other than yours , <all-continuous>", lambda effects: static(effects, Untrue(YOUR_TURN)))
STATIC.add(
    "as long as <condition> , <all-continuous> during your turn",
    lambda condition, effects: static(effects, Both((condition, YOUR_TURN))),
)
STATIC.add(
    "during your turn , as long as <condition> , <all-continuous>",
    lambda condition, effects: static(effects, Both((YOUR_TURN, condition))),
)
_IF_SO: Phrase[tuple[Parts, Filter]] = ORACLE.phrase("keyword-if")
_IF_SO.add("<keyword> if it 's <state>", lambda abilities, state: ((AddAbilities(abilities),), state))
_IF_SO.series("keywords-if", "and")
STATIC.add(
    "each <noun> has <keywords-if>",
    lambda test, cases: static(tuple(Affects(Each(all_of(test, state)), parts) for parts, state in cases)),
)
PREDICATE.add(
    "get <boost> for each [<counter>] counter on them",
    lambda size, kind: (ModifyPowerToughness(*(times(n, CountersOn(kind, Affected())) for n in size)),),
)


TYPE.series("types-and", "and")
PREDICATE.add("is also a|an <types-and>", lambda kinds: (AddTypes(frozenset(kinds)),))


@STATIC.rule("<continuous> . the flashback cost is equal to ( its | that card 's ) mana cost")
def _(effects: Effects) -> tuple[Ability, ...] | None:
    return static(effects) if Cost(ITS_MANA_COST) in walk(effects[0]) else None
