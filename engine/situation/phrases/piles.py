"""What is in hands, libraries and graveyards, and where in them."""

from engine.abilities.zones import Zone
from engine.situation.grammar import CLAUSE, PREDICATE, TABLE_TALK, Statements, Things
from engine.situation.mentions import CONTROLLER, SAME, Fact, Has, Who
from engine.situation.phrases.holdings import HAS, with_facts
from engine.situation.phrases.players import of_player
from engine.situation.stated import Look

_AT_BOTTOM = Fact("at_bottom", True)

PREDICATE.add("[am|is|are|'s] holding <things>", lambda things: (Has(SAME, things, Zone.HAND),))
PREDICATE.add(
    f"{HAS} <thing> suspended [ with <count> [time|suspend] counter(s) [left|remaining] [on it] [left] ]",
    lambda card, n: (Has(SAME, (with_facts(card, Fact("counters", (("time", n),))),), Zone.EXILE),) if n else None,
)
PREDICATE.add(
    f"{HAS} <things> on|at the bottom of [my|his|her|their|the] library|deck",
    lambda things: (Has(SAME, tuple(with_facts(thing, _AT_BOTTOM) for thing in things), Zone.LIBRARY),),
)


@CLAUSE.rule("<whose> library is [, from the top ,] <library> @[, shuffled]")
def _(player: Who, cards: Things, shuffled: str) -> Statements:
    listed = of_player("listed_zones", (Zone.LIBRARY,), player)
    return (Has(player, cards, Zone.LIBRARY), *listed, *of_player("shuffled", bool(shuffled), player))


TABLE_TALK.phrase("library").add("<things> [ , then <library> ]", lambda top, rest: top + (rest or ()))
CLAUSE.add(
    "( [the] top [card] of <whose> library|deck | [ <whose> | the ] top card ) is <thing>",
    lambda of, who, card: (Has(of or who or SAME, (card,), Zone.LIBRARY),),
)
CLAUSE.add(
    "the top <number> cards of <whose> library|deck are <things> [ [,] in that order ]",
    lambda n, who, cards: (Has(who, cards, Zone.LIBRARY),) if sum(card.count or 99 for card in cards) == n else None,
)
CLAUSE.add(
    "the bottom card of <whose> library|deck is <thing>",
    lambda who, card: (Has(who, (with_facts(card, _AT_BOTTOM),), Zone.LIBRARY),),
)
CLAUSE.add(
    "the top card of <whose> graveyard is <thing> [,] and [right|just] beneath|below|under it is <thing>",
    lambda who, top, below: (Has(who, (below, top), Zone.GRAVEYARD),),
)
CLAUSE.add(
    "the only [other] card(s) in <whose> <pile> is|are <things>",
    lambda who, zone, cards: (Has(who, cards, zone), *of_player("listed_zones", (zone,), who)),
)
CLAUSE.add(
    "[the|all] graveyard(s) has|have|contain(s) [only|just] <things> [in it|them]",
    lambda cards: (Has(CONTROLLER, cards, Zone.GRAVEYARD),),
)


@CLAUSE.rule("<whose> <pile> has|contains|is @[only|just] <things> [in it]")
def _(player: Who, zone: Zone, only: str, cards: Things) -> Statements | None:
    if zone is Zone.LIBRARY or cards[0].what == Look(noun="card"):
        return None
    return (Has(player, cards, zone), *(of_player("listed_zones", (zone,), player) if only else ()))


CLAUSE.add("the top card of <whose> graveyard is <thing>", lambda who, card: (Has(who, (card,), Zone.GRAVEYARD),))
CLAUSE.add(
    "[the] graveyards have|contain <things> between|among them", lambda cards: (Has(CONTROLLER, cards, Zone.GRAVEYARD),)
)


CLAUSE.add("<whose> <pile> : <things>", lambda who, z, cards: (Has(who, cards, z),) if z is not Zone.LIBRARY else None)
