"""Craft, impending and earthbend: permanents that become something else."""

from engine.abilities.ability import (
    Abilities,
    ActivatedAbility,
    Affects,
    AlternativeCost,
    Cost,
    StaticAbility,
    TriggeredAbility,
)
from engine.abilities.changes import AddAbilities, AddTypes, RemoveTypes, SetPowerToughness
from engine.abilities.conditions import Both, Fits, Paid, SorceryTiming
from engine.abilities.effects.counters import PutCounters, RemoveCounters
from engine.abilities.effects.flow import FOREVER, Lasting, Later, in_order
from engine.abilities.effects.zones import Destination, Exile, Put
from engine.abilities.filters import (
    ANYTHING,
    PERMANENT,
    HasCounters,
    HasType,
    InZone,
    Is,
    Not,
    OwnedBy,
    all_of,
    any_of,
    places,
)
from engine.abilities.mana import ManaCost
from engine.abilities.node import Effect, Filter, Quantity, rewritten
from engine.abilities.patterns import AnyEvent, Moves, StepBegins
from engine.abilities.references import IS_THIS, IS_YOU, THIS, YOU, YOURS, Chosen, Pronoun, Target
from engine.abilities.replacements import EnterWithCounters
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.grammar import ACTION, KEYWORD, KEYWORD_NAME
from engine.oracle.keywords.defining import keyword
from engine.oracle.lines import defined
from engine.oracle.statics.replacements import as_this_enters

CRAFT = Citation("702.167a", "Craft exiles the permanent and its materials, as a sorcery, and returns it transformed.")
IMPENDING = Citation("702.176a", "Cast for its impending cost, it isn't a creature until its time counters are gone.")
KEYWORD_NAME.table({"craft": "craft", "impending": "impending"})


def _material(test: Filter) -> Filter:
    """Another permanent that you control, or a card in your graveyard."""
    kind = rewritten(test, {PERMANENT: ANYTHING}.get)  # type: ignore[arg-type]
    buried = all_of(InZone(Zone.GRAVEYARD), OwnedBy(IS_YOU))
    return all_of(any_of(all_of(PERMANENT, YOURS), buried), kind, Not(IS_THIS))


@KEYWORD.rule("craft with ( <noun> | <digits> @[or more] <nouns> ) <mana>")
def _(one: Filter | None, count: int | None, more: str | None, many: Filter, mana: ManaCost) -> Abilities | None:
    if places(one or many) != {Zone.BATTLEFIELD}:
        return None
    materials = Chosen(_material(one or many), count or 1, None if more else count or 1, slot=1)
    cost = Cost(mana, actions=(Exile(materials), Exile(THIS)))
    back = Put(THIS, Destination(Zone.BATTLEFIELD, owner_controls=True, transformed=True))
    return keyword("craft", CRAFT, ActivatedAbility(cost, back, (SorceryTiming(),)))


@KEYWORD.rule("impending <digits> — <mana>")
def _(count: int, mana: ManaCost) -> Abilities:
    waiting = Both((Paid("impending"), Fits(THIS, HasCounters("time"))))
    return keyword(
        "impending",
        IMPENDING,
        AlternativeCost(None, Cost(mana), zones=(Zone.STACK,)),
        *as_this_enters(EnterWithCounters(count, "time"), condition=Paid("impending")),
        StaticAbility(waiting, (Affects(THIS, (RemoveTypes(frozenset({"creature"})),)),)),
        TriggeredAbility(StepBegins(Step.END, IS_YOU), waiting, RemoveCounters(1, "time", THIS)),
        amount=count,
    )


@ACTION.rule("earthbend <number>")
def _(count: Quantity) -> Effect:
    """As 701.66a has it."""
    land, that = Target(all_of(PERMANENT, HasType("land"), YOURS)), Pronoun("that", HasType("land"))
    body = AddTypes(frozenset({"land", "creature"})), SetPowerToughness(0, 0), AddAbilities(defined("Haste"))
    leaves = AnyEvent(tuple(Moves(Is(that), Zone.BATTLEFIELD, zone) for zone in (Zone.GRAVEYARD, Zone.EXILE)))
    back = Put(Pronoun("it"), Destination(Zone.BATTLEFIELD, tapped=True, controller=YOU))
    return in_order(Lasting((Affects(land, body),), FOREVER), PutCounters(count, "+1/+1", that), Later(leaves, back))
