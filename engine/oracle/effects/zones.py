"""Destroy, exile, sacrifice, discard, return and put."""

from dataclasses import replace

from engine.abilities.effects.stack import Counter
from engine.abilities.effects.zones import Destination, Destroy, Discard, Exile, Put, Sacrifice
from engine.abilities.filters import InZone, all_of, places
from engine.abilities.node import Effect, Filter, Quantity
from engine.abilities.references import YOU, Chosen, Each, This
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.oracle.effects.sentences import Amendment, amend_last
from engine.oracle.grammar import ACTION, DESTINATION, FOLLOW_UP, ORACLE
from engine.oracle.phrases.references import THAT_PLAYER

# A card only ever goes to its owner's hand, library or graveyard (400.3), whoever's is named.
OWNERS = "( your | their | its|their owner|owners 's | that player 's )"
IN_HAND = InZone(Zone.HAND)

_MANNER: Phrase[dict[str, object]] = ORACLE.phrase("manner")
_MANNER.table({"tapped": {"tapped": True}, "transformed": {"transformed": True}, "attacking": {"attacking": True}})
_MANNER.means("under its|their owner|owners 's control", {"owner_controls": True})
_MANNER.means("under your control", {"controller": YOU})
_MANNER.means("under ( their | that player 's ) control", {"controller": THAT_PLAYER})
_MANNER.add(
    "with <count> [additional] <counter> counter(s) on it|them",
    lambda count, kind: {"counters": count, "counter_kind": kind},
)
ORACLE.phrase("manners").add("<manner> [[and] <manners>]", lambda first, rest: first | (rest or {}))

DESTINATION.add("to|onto the battlefield [<manners>]", lambda manners: Destination(Zone.BATTLEFIELD, **(manners or {})))
DESTINATION.means(f"to|into {OWNERS} hand(s)", Destination(Zone.HAND))
DESTINATION.means(f"into {OWNERS} graveyard(s)", Destination(Zone.GRAVEYARD))
DESTINATION.means(f"on top of {OWNERS} library", Destination(Zone.LIBRARY))
DESTINATION.means(f"on the bottom of {OWNERS} library", Destination(Zone.LIBRARY, depth=-1))
for _depth, _ordinal in enumerate(ORDINALS):
    DESTINATION.means(f"into {OWNERS} library {_ordinal} from the top", Destination(Zone.LIBRARY, depth=_depth))

ACTION.add("return <objects> <destination>", Put)
ACTION.add("return <destination> <objects>", lambda to, ref: Put(ref, to))
ACTION.add("put <objects> <destination>", Put)
ACTION.add("destroy <objects>", Destroy)
ACTION.add("sacrifice <objects>", Sacrifice)
ACTION.add("counter <objects>", Counter)
ACTION.add("exile <objects>", Exile)
ACTION.add("exile <pile>", lambda pile: Exile(Each(pile)))
ACTION.add("discard your|their hand", lambda: Discard(Each(IN_HAND)))
ACTION.add("discard this card", lambda: Discard(This(Zone.HAND)))


@ACTION.rule("discard ( a|an <noun> | <how-many> <nouns> ) @[at random]")
def _(one: Filter | None, count: tuple[Quantity, Quantity | None], many: Filter, random: str) -> Effect | None:
    cards = Chosen(all_of(one or many, IN_HAND), *(count or (1, 1)))
    return None if places(one or many) else Discard(cards, bool(random))


def _beyond_regeneration(last: Effect) -> Effect | None:
    return replace(last, regenerable=False) if isinstance(last, Destroy) else None


@FOLLOW_UP.rule("( it | they | that creature | a creature destroyed this way ) can't be regenerated")
def _() -> Amendment:
    return lambda before: amend_last(before, _beyond_regeneration)
