"""What effects do to creatures in combat, and the words that pick those out."""

from engine.abilities.combat import (
    Attacking,
    BecomeBlocked,
    BecomeRenowned,
    BlockedBy,
    Blocking,
    Detain,
    Exert,
    Exerts,
    Goad,
    GoesUnblocked,
    HasDesignation,
    RemoveFromCombat,
)
from engine.abilities.filters import ANYTHING, any_of
from engine.abilities.patterns import ANYONE
from engine.oracle.grammar import ACTION, QUALIFIER, QUALITY, STATEMENT
from engine.oracle.phrases.events import OCCURS, PLAYER_DOES

ACTION.add("goad <objects>", Goad)
ACTION.add("detain <objects>", Detain)
ACTION.add("exert <objects>", Exert)
ACTION.add("remove <objects> from combat", RemoveFromCombat)
STATEMENT.add("<objects> become(s) blocked", BecomeBlocked)
STATEMENT.add("<object> becomes renowned", BecomeRenowned)

OCCURS.means("attacks and isn't blocked", GoesUnblocked(ANYTHING))
PLAYER_DOES.add("exert(s) <something>", lambda permanent: Exerts(ANYONE, permanent))

QUALITY.add("@( unblocked | goaded | renowned )", HasDesignation)
QUALIFIER.add("[that 's | that are] blocking <object>", Blocking)
QUALIFIER.add("blocked by <object>", BlockedBy)
QUALIFIER.add("<object> is|'s blocking", BlockedBy)
QUALIFIER.add("blocking or blocked by <object>", lambda ref: any_of(Blocking(ref), BlockedBy(ref)))
QUALIFIER.add("[that 's | that are] attacking <someone>", Attacking)
QUALIFIER.add("[that 's | that are] attacking <you-or-yours>", Attacking)
