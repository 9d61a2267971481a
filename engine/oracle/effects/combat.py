"""What effects do to creatures in combat, and the words that pick those out."""

from collections.abc import Callable

from engine.abilities.combat import (
    AtCombatPoint,
    AttackedBy,
    AttackersOf,
    Attacking,
    AttackingAlone,
    BecomeBlocked,
    BecomeRenowned,
    BlockedBy,
    BlockersBeyondFirst,
    Blocking,
    DeclaredCount,
    DeclaredPower,
    Detain,
    Exert,
    Exerts,
    FirstCombat,
    Goad,
    GoesUnblocked,
    HasDesignation,
    HasMostLife,
    MustBlock,
    RemoveFromCombat,
    TappedToAttack,
    WasAttacked,
)
from engine.abilities.conditions import Both, Compare, Fits, Untrue
from engine.abilities.filters import ANYTHING, Is, Not, any_of
from engine.abilities.node import Condition, Filter, Node, Ref
from engine.abilities.patterns import ANYONE, Attacks, While
from engine.abilities.references import IS_THIS, IS_YOU, THIS, YOURS, Involved
from engine.abilities.statuses import IsMarked
from engine.abilities.steps import COMBAT, TURN, Step
from engine.grammar import Phrase
from engine.oracle.binding import Antecedent, Scope, Unbound, bind
from engine.oracle.grammar import ACTION, FOR_EACH, ORACLE, QUALIFIER, QUALITY, RECIPIENTS, STATEMENT
from engine.oracle.phrases.conditions import FACT, ONLY, STATE
from engine.oracle.phrases.events import OCCURS, ONE_EVENT, PLAYER_DOES
from engine.oracle.phrases.references import IT, THEM

ACTION.add("goad <objects>", Goad)
ACTION.add("detain <objects>", Detain)
ACTION.add("exert <objects>", Exert)
ACTION.add("remove <objects> from combat", RemoveFromCombat)
STATEMENT.add("<objects> become(s) blocked", BecomeBlocked)
STATEMENT.add("<object> becomes renowned", BecomeRenowned)

ONE_EVENT.means("<this> attacks while saddled", While(Attacks(IS_THIS), Fits(THIS, IsMarked("saddled"))))
OCCURS.means("attacks and isn't blocked", GoesUnblocked(ANYTHING))
PLAYER_DOES.add("exert(s) <something>", lambda permanent: Exerts(ANYONE, permanent))

QUALITY.add("@( unblocked | goaded | renowned | paired )", HasDesignation)
QUALITY.means("unpaired", Not(HasDesignation("paired")))
QUALIFIER.add("[that 's | that are] blocking <object>", Blocking)
QUALIFIER.add("blocked by <object>", BlockedBy)
QUALIFIER.add("<object> is|'s blocking", BlockedBy)
QUALIFIER.add("blocking or blocked by <object>", lambda ref: any_of(Blocking(ref), BlockedBy(ref)))
QUALIFIER.add("[that 's | that are] attacking <someone>", Attacking)
QUALIFIER.add("[that 's | that are] attacking <you-or-yours>", Attacking)
QUALIFIER.means("that 's attacking you or a planeswalker you control", Attacking(any_of(IS_YOU, YOURS)))

STATE.means("attacking alone", AttackingAlone())
STATE.add("attacking <someone>", Attacking)
STATE.means("attacking the player with the most life or tied for most life", Attacking(HasMostLife()))
OCCURS.means("attacks the player with the most life or tied for most life", Attacks(ANYTHING, HasMostLife()))
RECIPIENTS.add("the player or planeswalker <object> is|'s attacking", AttackedBy)
FOR_EACH.add("for each creature blocking <object> beyond the first", BlockersBeyondFirst)
FACT.means("it 's the first combat phase of the turn", FirstCombat())
FACT.means("it isn't being declared as an attacker", Untrue(TappedToAttack()))
FACT.add(
    "you attacked with creatures with total power <bound> this combat", lambda bound: Compare(DeclaredPower(), *bound)
)
FACT.add(
    "<this> attacked or blocked this combat", lambda _: Compare(DeclaredCount(IS_THIS, ("attack", "block")), ">=", 1)
)
FACT.add(
    "<this> and at least <digits> other creatures attacked this combat",
    lambda _, n: Both(
        (Compare(DeclaredCount(IS_THIS, ("attack",)), ">=", 1), Compare(DeclaredCount(ANYTHING, ("attack",)), ">", n))
    ),
)
FACT.add(
    "<bound> of those creatures are attacking you and/or planeswalkers you control",
    lambda bound: Compare(AttackersOf(THEM, any_of(IS_YOU, YOURS)), *bound),
)
FACT.means("you've been attacked this step", WasAttacked())

# When a spell can be cast or an ability activated (506.7).
_POINT: Phrase[Step] = ORACLE.phrase("combat-point")
_POINT.table({"attackers are declared": Step.DECLARE_ATTACKERS, "blockers are declared": Step.DECLARE_BLOCKERS})
_POINT.table({"the combat damage step": Step.COMBAT_DAMAGE, "the end of combat step": Step.END_OF_COMBAT})
_COMBAT_STEP: Phrase[Step] = ORACLE.phrase("combat-step")
_COMBAT_STEP.table({step.value: step for step in COMBAT})
ONLY.add(
    "during the <combat-step> [on|of <someones> turn]", lambda step, whose: AtCombatPoint(whose or ANYTHING, (step,))
)
ONLY.add("during <someones> <combat-step>", lambda whose, step: AtCombatPoint(whose, (step,)))
ONLY.add("during combat on <someones> turn", lambda whose: AtCombatPoint(whose, COMBAT))
ONLY.means("after combat", AtCombatPoint(ANYTHING, TURN[TURN.index(Step.SECOND_MAIN) :]))


@ONLY.rule("[during <someones> turn [,]] before <combat-point>")
def _(whose: Filter | None, point: Step) -> Condition:
    return AtCombatPoint(whose or ANYTHING, TURN[: TURN.index(point)], first_combat=True)


@ONLY.rule("during combat [on <someones> turn] @( before | after ) <combat-point>")
def _(whose: Filter | None, side: str, point: Step) -> Condition | None:
    if side == "after" and point not in (Step.DECLARE_ATTACKERS, Step.DECLARE_BLOCKERS):
        return None
    at = COMBAT.index(point)
    return AtCombatPoint(whose or ANYTHING, COMBAT[:at] if side == "before" else COMBAT[at:])


def _opposite(ref: Ref, scope: Scope, passing_over: Callable[[Antecedent], bool]) -> Ref:
    """Bind "it" past the subject of its own clause, where something else was named earlier."""
    named = [a for a in scope.antecedents if a.may_be_object and not a.plural and a.for_it]
    others = [a for a in named if not passing_over(a)]
    return others[-1].ref if ref == IT and others else scope.bind(ref)


@bind.register
def _(part: AttackedBy | Blocking | BlockedBy, scope: Scope) -> Node:
    """In "whenever a creature attacks, ~ deals 1 damage to the player it's attacking", "it" is not ~."""
    ref = part.blocker if isinstance(part, BlockedBy) else part.attacker
    has_fighter = any(a.ref == Involved("subject") and a.may_be_object for a in scope.antecedents)
    return type(part)(_opposite(ref, scope, lambda a: has_fighter and a.ref == THIS))


@bind.register
def _(rule: MustBlock, scope: Scope) -> Node:
    """In "target creature blocks it", "it" is not the target."""
    if rule.attacker != Is(IT):
        return MustBlock(scope.aside(rule.attacker))
    blocker = scope.antecedents[-1].ref if scope.antecedents else None
    attacker = _opposite(IT, scope, lambda a: a.ref == blocker)
    if attacker == blocker:
        raise Unbound
    return MustBlock(Is(attacker))
