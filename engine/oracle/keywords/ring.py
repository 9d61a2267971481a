"""The Ring tempts you (701.54)."""

from engine.abilities.ability import Affects, StaticAbility
from engine.abilities.changes import AddTypes
from engine.abilities.filters import PERMANENT, HasStat, all_of
from engine.abilities.node import Effect
from engine.abilities.quantities import StatOf
from engine.abilities.references import IS_YOU, Each
from engine.abilities.restrictions import CantBeBlocked
from engine.abilities.ring import IsRingBearer, IsTempted, RingTempts
from engine.oracle.grammar import SOMETHING, STATEMENT
from engine.oracle.lines import defined
from engine.oracle.phrases.conditions import STATE
from engine.oracle.phrases.events import PLAIN_EVENT

_BEARER = all_of(PERMANENT, IsRingBearer())
_GIFTS = """Whenever your Ring-bearer attacks, draw a card, then discard a card.
Whenever your Ring-bearer becomes blocked by a creature, that creature's controller sacrifices it at end of combat.
Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life."""

SOMETHING.means("your ring-bearer", _BEARER)
STATE.means("your ring-bearer", _BEARER)
PLAIN_EVENT.means("the ring tempts you", IsTempted(IS_YOU))
PLAIN_EVENT.means("you choose a creature as your ring-bearer", IsTempted(IS_YOU, with_bearer=True))


@STATEMENT.rule("the ring tempts you")
def _() -> Effect:
    stronger = HasStat("power", ">", StatOf(Each(_BEARER), "power"))
    parts = AddTypes(frozenset({"legendary"})), CantBeBlocked(stronger)
    first = StaticAbility(None, (Affects(Each(_BEARER), parts),), text="The Ring")
    return RingTempts((first, *defined(_GIFTS)))
