"""Draw, mill, scry, search and shuffle."""

from dataclasses import replace

from engine.abilities.effects.library import (
    DrawCards,
    Fateseal,
    LookAt,
    Mill,
    Reveal,
    Scry,
    Search,
    SearchedLibrary,
    Shuffle,
    Surveil,
    TurnOverUntil,
)
from engine.abilities.effects.zones import Destination, Put
from engine.abilities.filters import InZone, Is, OwnedBy, all_of, any_of, places
from engine.abilities.node import Effect, Filter, Quantity, Ref
from engine.abilities.references import YOU, Each, Several
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.effects.zones import OWNERS
from engine.oracle.grammar import ACTION, OBJECTS, ORACLE
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.numbers import scaled

CARDS: Phrase[Quantity] = ORACLE.phrase("cards")
CARDS.add("<count> [additional] card(s) [<for-each>]", scaled)
CARDS.add("[a number of] cards equal to <amount>", lambda amount: amount)

ACTION.add("draw <cards>", DrawCards)
ACTION.add("mill <cards>", Mill)
ACTION.add("scry <number>", Scry)
ACTION.add("surveil <number>", Surveil)
ACTION.add("fateseal <number>", Fateseal)

HAND: Phrase[Ref] = ORACLE.phrase("hand")
HAND.add("<whose> hand", lambda player: Each(all_of(InZone(Zone.HAND), OwnedBy(Is(player)))))
ACTION.add("reveal ( <objects> | <hand> )", lambda ref, hand: Reveal(ref or hand))
ACTION.add("look at ( <objects> | <hand> )", lambda ref, hand: LookAt(ref or hand))


@ACTION.rule(
    "reveal cards from the top of your|their library until you|they @( reveal ) ( a|an <noun> | <number> <nouns> )",
    "exile cards from the top of your|their library until you|they @( exile ) ( a|an <noun> | <number> <nouns> )",
)
def _(verb: str, one: Filter | None, count: Quantity | None, many: Filter) -> Effect | None:
    return None if places(one or many) else TurnOverUntil(one or many, count or 1, verb == "exile")


_SHUFFLED: Phrase[Ref] = ORACLE.phrase("shuffled")
_SHUFFLED.include(OBJECTS)
_SHUFFLED.add("<pile>", Each)
_SHUFFLED.add("<this> and <pile>", lambda this, pile: Several((this, Each(pile))))
_SHUFFLED.add(
    "<whose> hand and graveyard",
    lambda player: Each(all_of(any_of(InZone(Zone.HAND), InZone(Zone.GRAVEYARD)), OwnedBy(Is(player)))),
)
ACTION.add("shuffle [your|their library]", Shuffle)
ACTION.add(
    f"shuffle <shuffled> into {OWNERS} library|libraries",
    lambda ref: Put(ref, Destination(Zone.LIBRARY, shuffled=True)),
)

_SOUGHT: Phrase[Search] = ORACLE.phrase("sought")
_SOUGHT.add("a|an <noun>", lambda test: Search(test, 1))
_SOUGHT.add("up to one <noun>", lambda test: Search(test, 1, exactly=False))
_SOUGHT.add("a|an <noun> or a|an <noun>", lambda first, second: Search(any_of(first, second), 1))
_SOUGHT.add("a|an <noun> and/or a|an <noun>", lambda first, second: Search(first, 2, also=(second,)))
_SOUGHT.add("<one-of-each>", lambda kinds: Search(kinds[0], len(kinds), also=kinds[1:]))
_SOUGHT.add("all <nouns>", lambda test: Search(test, None, exactly=False, takes_all=True))
_SOUGHT.add(
    "<how-many> <nouns> @[ with different names | that each have different names ]",
    lambda count, test, different: Search(
        test, count[1], exactly=count[0] == count[1], different_names=bool(different)
    ),
)

_ZONE: Phrase[Zone] = ORACLE.phrase("searched-zone")
_ZONE.add("@( library | graveyard | hand )", Zone)
_ZONE.series("searched-zones", "and")
_ZONE.series("searched-any-zones", "and/or")


@ACTION.rule("search <whose> ( library | <searched-zones> | <searched-any-zones> ) for <sought>")
def _(owner: Ref, every: tuple[Zone, ...] | None, some: tuple[Zone, ...] | None, search: Search) -> Effect | None:
    if isinstance(owner, Each) or any(map(places, (search.filter, *search.also))):
        return None
    whose = None if owner == YOU else owner
    return replace(search, owner=whose, zones=every or some or (Zone.LIBRARY,), any_of_them=bool(some))


FACT.means("you search|searched your library this way", SearchedLibrary())
