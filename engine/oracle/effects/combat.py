"""What effects do to creatures in combat, and the words that pick those out."""

from engine.abilities.combat import (
    AttackedBy,
    Attacking,
    AttackingAlone,
    BecomeBlocked,
    BecomeRenowned,
    BlockedBy,
    BlockersBeyondFirst,
    Blocking,
    DeclaredPower,
    Detain,
    Exert,
    Exerts,
    FirstCombat,
    Goad,
    GoesUnblocked,
    HasDesignation,
    HasMostLife,
    RemoveFromCombat,
    TappedToAttack,
    Tougher,
)
from engine.abilities.conditions import Compare, Untrue
from engine.abilities.filters import ANYTHING, HasStat, Not, any_of
from engine.abilities.patterns import ANYONE, Attacks
from engine.abilities.references import IS_YOU, YOURS
from engine.oracle.grammar import ACTION, FOR_EACH, QUALIFIER, QUALITY, RECIPIENTS, STATEMENT
from engine.oracle.phrases.conditions import FACT, STATE
from engine.oracle.phrases.events import OCCURS, PLAYER_DOES

ACTION.add("goad <objects>", Goad)
ACTION.add("detain <objects>", Detain)
ACTION.add("exert <objects>", Exert)
ACTION.add("remove <objects> from combat", RemoveFromCombat)
STATEMENT.add("<objects> become(s) blocked", BecomeBlocked)
STATEMENT.add("<object> becomes renowned", BecomeRenowned)

OCCURS.means("attacks and isn't blocked", GoesUnblocked(ANYTHING))
PLAYER_DOES.add("exert(s) <something>", lambda permanent: Exerts(ANYONE, permanent))

QUALITY.add("@( unblocked | goaded | renowned | paired )", HasDesignation)
QUALITY.means("unpaired", Not(HasDesignation("paired")))
QUALIFIER.means("with toughness greater than its|their power", Tougher())
QUALIFIER.add(
    "with power or toughness <bound>", lambda bound: any_of(HasStat("power", *bound), HasStat("toughness", *bound))
)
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
