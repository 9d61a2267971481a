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
from engine.abilities.filters import ANYTHING
from engine.abilities.references import IS_THIS
from engine.oracle.grammar import ACTION
from engine.oracle.phrases.events import OCCURS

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
