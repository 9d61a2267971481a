"""Stated choices, and the trigger that a stated payment implies."""

from contextlib import suppress

from engine.abilities.ability import TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node, walk
from engine.abilities.patterns import Casts, Draws
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, Mention, Payment
from engine.situation.model import Activate, Befall, Cast, Decide, Pick, Seated
from engine.situation.narration.aiming import face, spell_meant, text_of, zone_read
from engine.situation.narration.occasions import occasion_for
from engine.situation.narrator import Narrator, resolve
from engine.situation.referents import Role
from engine.situation.stated import Look


@resolve.register
def _(decide: Decide, narrator: Narrator) -> Node:
    player = narrator.actor(decide)
    if decide.about == "payment" and not narrator.story and not narrator.asking:
        _supply_a_demand(narrator)
    last = next((h for h in reversed(narrator.story) if isinstance(h, Cast | Activate)), None)
    if decide.player == CONTROLLER and last:
        player = narrator.actor(last)
    printed = face(narrator, last.card if isinstance(last, Cast) else last.source) if last else Characteristics()
    role = Role(player, lambda what: what is not printed or decide.about != "", zone_read(printed), own=True)
    picks = narrator.refs(decide.picks, replace(role, zone=Zone.BATTLEFIELD) if decide.about else role)
    if picks and isinstance(last, Cast) and isinstance(last.card, Pick) and "as a copy" in text_of(printed):
        if "additional" in text_of(printed) and isinstance(earlier := narrator.story[-1], Decide) and earlier.picks:
            raise NotUnderstood(f"I can't follow {printed.name} becoming a second copy as it enters.")  # 707.9e
        narrator.known.recent.append((last.card,))  # "it" is then the copy
    if decide.accepts and decide.about == "counters":
        narrator.known.took_counters += ((player, tuple(pick for pick in picks if isinstance(pick, Pick))),)
    return replace(decide, player=Seated(player), picks=picks)


@resolve.register
def _(payment: Payment, narrator: Narrator) -> Node:
    known, player = narrator.known, narrator.actor(payment)
    printed = face(narrator, narrator.ref(payment.source, Role(known.rival(player))))
    causes = [part for a in printed.abilities if isinstance(a, TriggeredAbility) for part in walk(a.event)]
    if not narrator.story and any(isinstance(cause, Draws) for cause in causes):
        known.assume(f"{printed.name} triggers for one card drawn")
        narrator.tell(Befall(Seated(player), "draws", 1))
    elif not narrator.story and any(isinstance(cause, Casts) for cause in causes):
        known.assume(f"{printed.name} triggers for one spell")
        spell_meant(narrator, Mention(Look(("instant",)), "a"), player)
    return Decide(Seated(player), payment.accepts, "payment", when=payment.when)


def _supply_a_demand(narrator: Narrator) -> None:
    """In "I have Rhystic Study and they don't pay", they cast something."""
    known = narrator.known
    demands = [
        (index, ability)
        for index, thing in enumerate(known.things)
        for ability in known.printed(index).abilities
        if thing.zone is Zone.BATTLEFIELD and isinstance(ability, TriggeredAbility) and " pay" in ability.text
    ]
    if len(demands) == 1 and "an opponent" in demands[0][1].text.partition(",")[0] and not narrator.turned:
        with suppress(NotUnderstood):
            occasion_for(narrator, Pick((demands[0][0],)), [demands[0][1]])
