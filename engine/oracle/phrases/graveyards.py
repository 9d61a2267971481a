"""Cards that leave a graveyard, or that are kept from leaving it."""

from engine.abilities.casting import CantPlayLands
from engine.abilities.filters import ANYTHING, PERMANENT, all_of, any_of, places
from engine.abilities.node import Filter, Ref
from engine.abilities.patterns import Moves
from engine.abilities.references import Each
from engine.abilities.zones import Zone
from engine.oracle.grammar import OBJECTS, PLAYER_PREDICATE
from engine.oracle.phrases.events import OCCURS

OCCURS.add(
    "is|are put into <someones> hand from <someones> graveyard",
    lambda owner, same: Moves(ANYTHING, Zone.GRAVEYARD, Zone.HAND, owner) if owner == same else None,
)
PLAYER_PREDICATE.means("can't play ( lands | land cards ) from graveyards", (CantPlayLands((Zone.GRAVEYARD,)),))


@OBJECTS.rule("<nouns> on the battlefield and <nouns>")
def _(permanents: Filter, cards: Filter) -> Ref | None:
    return Each(any_of(all_of(permanents, PERMANENT), cards)) if places(cards) == {Zone.GRAVEYARD} else None
