"""Tap, untap, attach, regenerate and transform."""

from engine.abilities.effects.permanents import (
    Attach,
    BecomesAttached,
    Regenerate,
    Tap,
    TapOrUntap,
    Transform,
    Transforms,
    Unattach,
    Untap,
)
from engine.abilities.filters import ANYTHING, HasType
from engine.abilities.node import Node
from engine.abilities.references import IS_THIS
from engine.oracle.binding import Scope, bind
from engine.oracle.grammar import ACTION
from engine.oracle.phrases.events import OCCURS
from engine.oracle.phrases.references import IT

ACTION.add("tap <objects>", Tap)
ACTION.add("untap <objects>", Untap)
ACTION.add("attach <objects> to <objects>", Attach)
ACTION.add("regenerate <objects>", Regenerate)
ACTION.add("transform <objects>", Transform)
ACTION.add("tap or untap <objects>", TapOrUntap)
ACTION.add("unattach <objects>", Unattach)

OCCURS.add("become(s) attached to <something>", lambda host: BecomesAttached(ANYTHING, host))
OCCURS.add("become(s) unattached from <something>", lambda host: BecomesAttached(ANYTHING, host, attached=False))
OCCURS.means("transforms", Transforms(ANYTHING, ANYTHING))
# A face's own ability exists only once that face is up.
OCCURS.means("transforms into ~", Transforms(ANYTHING, IS_THIS))
OCCURS.add("transforms into a|an <noun>", lambda test: Transforms(ANYTHING, test))


@bind.register
def _(effect: Unattach, scope: Scope) -> Node:
    """After "attach an Equipment to that creature", the "it" to unattach is the Equipment."""
    equipment = [a for a in scope.antecedents if a.is_a(HasType("equipment")) and not a.plural]
    return Unattach(equipment[-1].ref if equipment and effect.ref == IT else scope.bind(effect.ref))
