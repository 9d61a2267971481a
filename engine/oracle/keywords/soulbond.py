"""Soulbond, and the abilities of a pair."""

from engine.abilities.ability import Ability, Affects, StaticAbility, TriggeredAbility
from engine.abilities.combat import HasDesignation, Pair, Partner
from engine.abilities.conditions import Both, Compare, Fits
from engine.abilities.filters import CREATURE, Not, all_of
from engine.abilities.node import Ref
from engine.abilities.patterns import Moves
from engine.abilities.quantities import Count
from engine.abilities.references import IS_THIS, THIS, YOURS, Each, Involved, Several
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.grammar import STATIC, Parts
from engine.oracle.keywords.defining import built

SOULBOND = Citation("702.95a", "Soulbond can pair two of your unpaired creatures when either of them enters.")

_FREE = all_of(CREATURE, YOURS, Not(HasDesignation("paired")))
_OTHERS = Each(all_of(_FREE, Not(IS_THIS)))
_NEWCOMER = Involved("subject")
built(
    "soulbond",
    SOULBOND,
    TriggeredAbility(
        Moves(IS_THIS, None, Zone.BATTLEFIELD),
        Both((Fits(THIS, _FREE), Compare(Count(_OTHERS), ">=", 1))),
        Pair(_OTHERS),
    ),
    TriggeredAbility(
        Moves(all_of(CREATURE, YOURS, Not(IS_THIS)), None, Zone.BATTLEFIELD),
        Both((Fits(THIS, _FREE), Fits(_NEWCOMER, _FREE))),
        Pair(_NEWCOMER),
    ),
)


@STATIC.rule(
    "as long as <this> is paired with another creature , ( both creatures | each of those creatures ) <predicates>"
)
def _(_: Ref, parts: Parts) -> tuple[Ability, ...]:
    return (StaticAbility(Compare(Count(Partner()), ">=", 1), (Affects(Several((THIS, Partner())), parts),)),)
