"""Keywords that change how a card is cast or used from the hand."""

from engine.abilities.ability import AdditionalCost, AlternativeCost, Cost, StaticAbility
from engine.abilities.conditions import Paid
from engine.abilities.patterns import Moves
from engine.abilities.references import IS_THIS
from engine.abilities.replacements import Divert
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.keywords.defining import Abilities, activated, costed
from engine.oracle.statics.replacements import replacing

CYCLING = Citation("702.29a", "Cycling trades the card in your hand for a new one.")
FLASHBACK = Citation("702.34a", "Flashback casts a card from the graveyard, and exiles it when it leaves the stack.")
KICKER = Citation("702.33a", "Kicker is an extra cost that the caster may choose to pay.")


def _flashback(cost: Cost) -> Abilities:
    exiled = replacing(Moves(IS_THIS, Zone.STACK, None), Divert(Zone.EXILE))
    return (
        AlternativeCost(None, cost, zones=(Zone.GRAVEYARD,)),
        StaticAbility(Paid("flashback"), exiled, zones=(Zone.STACK,)),
    )


costed("cycling", CYCLING, activated("{0}, Discard this card: Draw a card."))
costed("flashback", FLASHBACK, _flashback)
costed("kicker", KICKER, lambda cost: (AdditionalCost(cost, optional=True, zones=(Zone.STACK,)),))
