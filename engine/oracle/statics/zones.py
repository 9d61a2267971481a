"""Limits on sacrificing, searching and entering, and permissions to see hidden cards."""

from engine.abilities.ability import Affects
from engine.abilities.filters import InZone, all_of, any_of, places
from engine.abilities.node import Filter
from engine.abilities.references import OPPONENT, YOU, Each
from engine.abilities.zone_rules import CantBeMadeTo, CantBeSacrificed, CantEnter, CantSearch, SeesHiddenCards
from engine.abilities.zones import Zone
from engine.oracle.grammar import CONTINUOUS, PLAYER_PREDICATE, PREDICATE

_THEIRS = "spells and abilities your opponents control can't cause"
_BURIED = any_of(InZone(Zone.GRAVEYARD), InZone(Zone.LIBRARY))

PREDICATE.means("can't be sacrificed", (CantBeSacrificed(),))
PLAYER_PREDICATE.means("can't search libraries", (CantSearch(),))
PLAYER_PREDICATE.means(
    "( may look at the top card of your library any time | may look at cards exiled with ~ "
    "| play(s) with ( the top card of your|their library|libraries | your|their hand(s) ) revealed )",
    (SeesHiddenCards(),),
)
CONTINUOUS.means(
    "play with ( the top card of your library | your hand ) revealed", (Affects(YOU, (SeesHiddenCards(),)),)
)
CONTINUOUS.means(f"{_THEIRS} their controller to search their library", (Affects(Each(OPPONENT), (CantSearch(True),)),))
CONTINUOUS.add(
    f"{_THEIRS} you to @[ discard cards | discard cards or ] @[sacrifice permanents]",
    lambda *deeds: (Affects(YOU, tuple(CantBeMadeTo(deed.split()[0]) for deed in deeds if deed)),),
)


@CONTINUOUS.rule("<nouns> @[in graveyards and libraries] can't enter the battlefield")
def _(card: Filter, buried: str) -> tuple[Affects, ...] | None:
    card = all_of(card, _BURIED if buried else None)
    return (Affects(None, (CantEnter(card),)),) if places(card) and Zone.BATTLEFIELD not in places(card) else None
