"""What a told cast implies of the game: that its alternative cost was on offer, or that it couldn't be paid for."""

import re

from engine.abilities.ability import AdditionalCost
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.situation.mentions import Mention
from engine.situation.model import Befall, Cast, Decide, Seated
from engine.situation.narration.aiming import face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator
from engine.situation.prices import Pays
from engine.situation.questions import Tally
from engine.situation.stated import Look


def needs_more_than_mana(printed: Characteristics) -> bool:
    costs = [ability for ability in printed.abilities if isinstance(ability, AdditionalCost)]
    return any(not cost.optional and all(one.actions for one in (cost.cost, *cost.others)) for cost in costs)


@implications.add
def _imply_of_casts(narrator: Narrator) -> None:
    for cast in [told for told in narrator.story if isinstance(told, Cast)]:
        if isinstance(cast.player, Seated):
            _meet_the_condition(narrator, cast, cast.player.name)
    first, *rest = narrator.story or (None,)
    if isinstance(first, Cast) and isinstance(first.player, Seated) and not any(isinstance(t, Pays) for t in rest[:1]):
        narrator.story[1:1] = _unpayable(narrator, first, first.player.name)
    for pays in (told for told in narrator.story if isinstance(told, Pays) and told.skips):
        assert isinstance(pays.player, Seated)
        narrator.known.all_listed += (pays.player.name,)  # so that nothing is supplied to pay with


def _meet_the_condition(narrator: Narrator, cast: Cast, player: str) -> None:
    known, text = narrator.known, text_of(face(narrator, cast.card))
    if "spectacle" in cast.ways and narrator.story[0] is cast:
        asked = [part for question in narrator.questions for part in walk(question)]
        if not any(isinstance(part, Tally) and "life" in part.measure for part in asked) and not any(
            seat.life for seat in known.seats
        ):
            narrator.story.insert(0, Befall(Seated(known.rival(player)), "loses", 1, when=cast.when))
            known.assume("An opponent has lost life this turn")
    if {"free", "alternative cost"}.isdisjoint(cast.ways):
        return
    own = [index for index, thing in enumerate(known.things) if thing.owner == player]
    if text.startswith("if you control a commander") and not any(known.things[index].commander for index in own):
        known.introduce(Mention(Look(("creature",), noun="commander")), player, Zone.BATTLEFIELD)
        known.assume("There is a commander on the battlefield")


def _unpayable(narrator: Narrator, cast: Cast, player: str) -> list[Decide]:
    """The story's own words leave nothing to pay with."""
    known, printed = narrator.known, face(narrator, cast.card)
    life, text = known.seats[known.names.index(player)].life, text_of(printed)
    if "pay x life" in text and life is not None and (cast.x or 0) > life:
        return [Pays(cast.player, life=cast.x)]
    needed = re.search(r"as an additional cost to cast this spell, sacrifice an? (\w+)\.", text)
    is_denied = needed and (player, Look((needed[1],))) in known.lacking
    return [Pays(cast.player, skips=True)] if is_denied and not cast.paying else []
