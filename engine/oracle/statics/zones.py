"""Limits on sacrificing, searching and entering, and permissions to see hidden cards."""

from engine.abilities.ability import Affects, Cost, Keyword, StaticAbility
from engine.abilities.casting import MayPlay
from engine.abilities.changes import AddAbilities, AddTypes, RemoveAbilities
from engine.abilities.filters import ANYTHING, CREATURE, InZone, IsPlayer, all_of, any_of, places
from engine.abilities.node import Filter
from engine.abilities.references import OPPONENT, YOU, BroughtByThisAura, Each, ExiledWith
from engine.abilities.zone_rules import (
    CantBeMadeTo,
    CantBeSacrificed,
    CantEnter,
    CantSearch,
    SearchesOnlyTop,
)
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import CONTINUOUS, ORACLE, PLAYER_PREDICATE, PREDICATE, STATIC, Parts

_THEIRS = "spells and abilities your opponents control can't cause"
_BURIED = any_of(InZone(Zone.GRAVEYARD), InZone(Zone.LIBRARY))

PREDICATE.means("can't be sacrificed", (CantBeSacrificed(),))
PLAYER_PREDICATE.means("can't search libraries", (CantSearch(),))
# These change only what players know, and every choice is tried whatever they know.
PLAYER_PREDICATE.means(
    "( may look at the top card of your library any time | "
    "may look at cards exiled with ( ~ | this creature|artifact|enchantment ) "
    "| play(s) with ( the top card of your|their library|libraries | your|their hand(s) ) revealed )",
    (),
)
CONTINUOUS.means("play with ( the top card of your library | your hand ) revealed", (Affects(YOU, ()),))
CONTINUOUS.means(f"{_THEIRS} their controller to search their library", (Affects(Each(OPPONENT), (CantSearch(True),)),))
CONTINUOUS.add(
    f"{_THEIRS} you to @[ discard cards | discard cards or ] @[sacrifice permanents]",
    lambda *deeds: (Affects(YOU, tuple(CantBeMadeTo(deed.split()[0]) for deed in deeds if deed)),),
)


@CONTINUOUS.rule("<nouns> @[in graveyards and libraries] can't enter the battlefield")
def _(card: Filter, buried: str) -> tuple[Affects, ...] | None:
    card = all_of(card, _BURIED if buried else None)
    return (Affects(None, (CantEnter(card),)),) if places(card) and Zone.BATTLEFIELD not in places(card) else None


CONTINUOUS.add(
    "if an opponent would search a library , that player searches the top <digits> cards of that library instead",
    lambda count: (Affects(Each(OPPONENT), (SearchesOnlyTop(count),)),),
)

# An Aura that reanimates trades one enchant ability for another.
ENCHANT_IN_QUOTES: Phrase[str] = ORACLE.phrase("quoted-enchant")
ENCHANT_IN_QUOTES.word(lambda word: word.strip('".').lower() if word.startswith('"enchant ') else None)


@PREDICATE.rule("loses <quoted-enchant> and gains <quoted-enchant>")
def _(lost: str, gained: str) -> Parts | None:
    if (lost, gained) != (
        "enchant creature card in a graveyard",
        "enchant creature put onto the battlefield with this aura",
    ):
        return None
    enchant = Keyword(None, all_of(CREATURE, BroughtByThisAura()), keyword="enchant", text=gained)
    return RemoveAbilities(("enchant",)), AddAbilities((enchant,))


STATIC.add(
    "you may look at ( the top card of your library any time | [the] cards exiled with <this> ) , and <static>",
    lambda _, abilities: abilities,
)
STATIC.add(
    "you may look at [the] cards exiled with <this> , and you may <plays-kinds> from among those cards",
    lambda _, terms: (StaticAbility(None, (Affects(ExiledWith(ANYTHING), (MayPlay(YOU, terms),)),)),),
)
STATIC.add(
    "players can't search libraries . any player may pay <mana> "
    "for that player to ignore this effect until end of turn",
    lambda mana: (StaticAbility(None, (Affects(Each(IsPlayer()), (CantSearch(unless=Cost(mana)),)),)),),
)


@PREDICATE.rule("becomes an aura with <quoted-enchant>")
def _(gained: str) -> Parts | None:
    enchant = Keyword(None, all_of(CREATURE, BroughtByThisAura()), keyword="enchant", text=gained)
    is_known = gained == "enchant creature put onto the battlefield with ~"
    return (AddTypes(frozenset({"aura"})), AddAbilities((enchant,))) if is_known else None
