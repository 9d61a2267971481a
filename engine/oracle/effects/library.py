"""Draw, mill, scry, search and shuffle."""

from engine.abilities.effects.library import DrawCards, LookAt, Mill, Reveal, Scry, Search, Shuffle
from engine.abilities.effects.zones import Destination, Put
from engine.abilities.filters import places
from engine.abilities.node import Effect, Filter, Quantity
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.effects.zones import OWNERS
from engine.oracle.grammar import ACTION, ORACLE
from engine.oracle.phrases.numbers import scaled

CARDS: Phrase[Quantity] = ORACLE.phrase("cards")
CARDS.add("<count> [additional] card(s) [<for-each>]", scaled)
CARDS.add("[a number of] cards equal to <amount>", lambda amount: amount)

ACTION.add("draw <cards>", DrawCards)
ACTION.add("mill <cards>", Mill)
ACTION.add("scry <number>", Scry)
ACTION.add("reveal <objects>", Reveal)
ACTION.add("look at <objects>", LookAt)
ACTION.add("shuffle [your|their library]", Shuffle)
ACTION.add(f"shuffle <objects> into {OWNERS} library", lambda ref: Put(ref, Destination(Zone.LIBRARY, shuffled=True)))


@ACTION.rule("search your|their library for ( a|an <noun> | <how-many> <nouns> )")
def _(one: Filter | None, count: tuple[Quantity, Quantity | None] | None, many: Filter) -> Effect | None:
    return None if places(one or many) else Search(one or many, count[1] if count else 1)
