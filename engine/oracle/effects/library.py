"""Draw, mill, scry, search and shuffle."""

from engine.abilities.conditions import Compare
from engine.abilities.effects.flow import Does, in_order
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
from engine.abilities.effects.zones import Destination, Exile, Put
from engine.abilities.filters import ANYTHING, InZone, Is, OwnedBy, all_of, any_of, places
from engine.abilities.node import Condition, Effect, Filter, Quantity, Ref
from engine.abilities.quantities import Count, Sum, ThatMuch
from engine.abilities.references import YOU, Actor, Each, OwnerOf, Several, ThisWay, TopCards
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.effects.sentences import CLAUSE
from engine.oracle.effects.zones import OWNERS, half_of
from engine.oracle.grammar import ACTION, FOR_EACH, OBJECTS, ORACLE, SENTENCE
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.numbers import scaled
from engine.oracle.phrases.references import THEM
from engine.records import replace

_OWN_LIBRARY = all_of(InZone(Zone.LIBRARY), OwnedBy(Is(Actor())))

CARDS: Phrase[Quantity] = ORACLE.phrase("cards")
CARDS.add("<count> [additional] card(s) [<for-each>]", scaled)
CARDS.add("[a number of] cards equal to <amount>", lambda amount: amount)

CARDS.add("that many cards @( plus | minus ) <digits>", lambda sign, n: Sum((ThatMuch(), n if sign == "plus" else -n)))

ACTION.add("draw a card and reveal it", lambda: in_order(DrawCards(1), Reveal(ThisWay(ANYTHING, "draw"))))
ACTION.add("mill half your|their library , rounded @( up | down )", lambda way: Mill(half_of(_OWN_LIBRARY, way)))
ACTION.add(
    "exile the top half of your|their library , rounded @( up | down )",
    lambda way: Exile(TopCards(half_of(_OWN_LIBRARY, way), Actor())),
)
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
ACTION.add("shuffle [your|their library]", Shuffle)
ACTION.add(
    f"shuffle <shuffled> into {OWNERS} library|libraries",
    lambda ref: Put(ref, Destination(Zone.LIBRARY, shuffled=True)),
)

CLAUSE.means("those players shuffle", Does(OwnerOf(THEM), Shuffle()))
SENTENCE.add("you may look at <objects> for as long as ( it remains | they remain ) exiled", LookAt)

_SOUGHT: Phrase[Search] = ORACLE.phrase("sought")
_SOUGHT.add("a|an <noun>", lambda test: Search(test, 1))
_SOUGHT.add("up to one <noun>", lambda test: Search(test, 1, exactly=False))
_SOUGHT.add("a|an <noun> or a|an <noun>", lambda first, second: Search(any_of(first, second), 1))
_SOUGHT.add("a|an <noun> and/or a|an <noun>", lambda first, second: Search(first, 2, also=(second,)))
_SOUGHT.add("<one-of-each>", lambda kinds: Search(kinds[0], len(kinds), also=kinds[1:]))
_SOUGHT.add("all <nouns>", lambda test: Search(test, None, exactly=False, takes_all=True))
_SOUGHT.add(
    "<how-many> ( <nouns> | <set-of> )",
    lambda count, test, suited: Search(test or suited, count[1], exactly=count[0] == count[1]),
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
FOR_EACH.add(
    "for each <noun> exiled from their|your hand this way",
    lambda test: Count(ThisWay(all_of(test, InZone(Zone.HAND)), "exile")),
)


@FACT.rule("you @[don't | didn't] put ( it | the|that|a card ) @( into your hand | onto the battlefield ) [this way]")
def _(negated: str, where: str) -> Condition:
    moved = Count(ThisWay(ANYTHING, where.split()[-1]))
    return Compare(moved, "==" if negated else ">", 0)


FACT.add("a|an <noun> dies this way", lambda test: Compare(Count(ThisWay(test, "die")), ">", 0))
FACT.add("<object> dies this way", lambda ref: Compare(Count(ThisWay(Is(ref), "die")), ">", 0))
FOR_EACH.add("for each <noun> that died this way", lambda test: Count(ThisWay(test, "die")))


ACTION.add("shuffle your library , then exile the top card", lambda: in_order(Shuffle(), Exile(TopCards(1, YOU))))
ACTION.add("exile cards equal to <amount> from the top of <whose> library", lambda n, whose: Exile(TopCards(n, whose)))
_SOUGHT.add("a|an <noun> , a|an <noun> , or a|an <noun>", lambda *tests: Search(any_of(*tests), 1))
ACTION.add("put <object> <nth> from the top", lambda ref, place: Put(ref, Destination(Zone.LIBRARY, depth=place - 1)))


ACTION.add(
    "shuffle your library , then exile the top <number> cards", lambda n: in_order(Shuffle(), Exile(TopCards(n, YOU)))
)


ACTION.add("shuffle your library , then reveal the top card", lambda: in_order(Shuffle(), Reveal(TopCards(1, YOU))))
ACTION.add(
    "reveal cards from the top of your|their library until ( a|an <noun> is | <number> <nouns> are ) revealed",
    lambda one, count, many: None if places(one or many) else TurnOverUntil(one or many, count or 1, False),
)
