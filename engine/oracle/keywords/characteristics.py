"""Keywords that change what a permanent is."""

from engine.abilities.ability import Abilities, ActivatedAbility, Affects, AlternativeCost, Cost, StaticAbility
from engine.abilities.changes import AddTypes, SetColors
from engine.abilities.conditions import SorceryTiming
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import END_OF_TURN, in_order
from engine.abilities.effects.permanents import Tap
from engine.abilities.filters import CREATURE, Not, all_of
from engine.abilities.node import Ref
from engine.abilities.quantities import StatOf
from engine.abilities.references import IS_THIS, THIS, YOURS, Chosen, Recall
from engine.abilities.statuses import Mark, TapForPower, TurnsUpFor
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.binding import Scope
from engine.oracle.grammar import KEYWORD, KEYWORD_NAME, STATIC
from engine.oracle.keywords.defining import activated, costed, keyword, plain
from engine.oracle.lines import defined
from engine.oracle.statics.characteristics import defining, lasting

CHANGELING = Citation("702.73a", "A changeling has every creature type, in every zone.")
DEVOID = Citation("702.114a", "Devoid makes the card colorless, in every zone.")
CREW = Citation("702.122a", "Crew taps other creatures with enough power, to animate the Vehicle for the turn.")
SADDLE = Citation("702.171a", "Saddle taps other creatures with enough power, as a sorcery, and lasts the turn.")
STATION = Citation("702.184a", "Station taps another creature, as a sorcery, for charge counters equal to its power.")
RECONFIGURE = Citation("702.151a", "Reconfigure attaches or unattaches the Equipment, at sorcery speed.")
LEVEL_UP = Citation("702.87a", "Level up adds a level counter, at sorcery speed.")
MORPH = Citation("702.37a", "Morph lets a card be cast face down, as a nameless 2/2, for {3}.")
MEGAMORPH = Citation("702.37b", "Megamorph is morph, with a +1/+1 counter for turning it up that way.")
DISGUISE = Citation("702.168a", "Disguise lets a card be cast face down, as a 2/2 with ward {2}, for {3}.")

for _name in ("changeling", "devoid", "crew", "saddle", "station"):
    KEYWORD_NAME.means(_name, _name)
KEYWORD.means("changeling", keyword("changeling", CHANGELING, *defining(AddTypes(CREATURE_TYPES))))
KEYWORD.means("devoid", keyword("devoid", DEVOID, *defining(SetColors(frozenset()))))
for _name in ("phasing", "daybound", "nightbound"):
    plain(_name)
costed("level up", LEVEL_UP, activated("{0}: Put a level counter on this permanent. Activate only as a sorcery."))


@KEYWORD.rule("crew <digits>")
def _(power: int) -> Abilities:
    animated = lasting(THIS, (AddTypes(frozenset({"artifact", "creature"})),), END_OF_TURN)
    effect = in_order(animated, Mark(THIS, "crewed", this_turn=True))
    return keyword("crew", CREW, ActivatedAbility(Cost(actions=(TapForPower(power, "crew"),)), effect), amount=power)


@KEYWORD.rule("saddle <digits>")
def _(power: int) -> Abilities:
    cost = Cost(actions=(TapForPower(power, "saddle"),))
    ability = ActivatedAbility(cost, Mark(THIS, "saddled", this_turn=True), (SorceryTiming(),))
    return keyword("saddle", SADDLE, ability, amount=power)


@KEYWORD.rule("station")
def _() -> Abilities:
    cost = Cost(actions=(Tap(Chosen(all_of(CREATURE, YOURS, Not(IS_THIS)), slot=1)),))
    effect = PutCounters(StatOf(Recall(1), "power"), "charge", THIS)
    return keyword("station", STATION, ActivatedAbility(cost, effect, (SorceryTiming(),)))


def _reconfigure(cost: Cost) -> Abilities:
    attach = "{0}: Attach this permanent to another target creature you control. Activate only as a sorcery."
    unattach = "{0}: Unattach this permanent. Activate only if it's attached to a creature and only as a sorcery."
    worn = "As long as this permanent is attached to a creature, it isn't a creature."
    return (*activated(attach)(cost), *activated(unattach)(cost), *defined(worn))


costed("reconfigure", RECONFIGURE, _reconfigure)


def _morph(cost: Cost) -> Abilities:
    return (
        AlternativeCost(None, Cost(("3",)), face_down=True, zones=(Zone.STACK,)),
        StaticAbility(None, (Affects(THIS, (TurnsUpFor(Scope().bind(cost)),)),)),
    )


costed("morph", MORPH, _morph)
costed("megamorph", MEGAMORPH, _morph)
costed("disguise", DISGUISE, _morph)


@STATIC.rule("you may <cost> rather than pay <this> 's crew cost")
def _(cost: Cost, _: Ref) -> Abilities:
    animated = lasting(THIS, (AddTypes(frozenset({"artifact", "creature"})),), END_OF_TURN)
    effect = in_order(animated, Mark(THIS, "crewed", this_turn=True))
    return (ActivatedAbility(cost, effect, keyword="crew", rule=CREW),)
