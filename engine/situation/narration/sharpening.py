"""Once everything is heard, a plain "can I?" may turn out to be of a kind that has rules of its own."""

import re

from engine.abilities.ability import ActivatedAbility, AdditionalCost, AlternativeCost
from engine.abilities.mana import mana_value
from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.availability import (
    LETS_PLAY,
    CanAddCost,
    CanCastHit,
    CanDoWithout,
)
from engine.situation.errors import NotUnderstood
from engine.situation.model import Activate, Cast, Pick, PlayLand, Question, Seated
from engine.situation.narration.aiming import face, text_of
from engine.situation.narration.availability import cascade_hit
from engine.situation.narration.counted_lands import limit_to_counted_lands
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator
from engine.situation.prices import CanCastThus, Cheapest
from engine.situation.questions import Can

_ANNOUNCED = [(way,) for way in ("kicker", "buyback", "entwine", "overload")]  # as the spell is cast


def _exiled_to_play(action: Cast | PlayLand, narrator: Narrator) -> Pick | None:
    """After a spell that exiles a card to be played, "it" is that card, and none that has been played already."""
    plays = [told for told in narrator.story if isinstance(told, Cast | PlayLand)]
    cards = [index for index, thing in enumerate(narrator.known.things) if thing.zone is Zone.LIBRARY]
    is_played = any(told.card == action.card for told in plays) and not getattr(action, "ways", ())
    is_exiled = any(re.search(LETS_PLAY, text_of(face(narrator, told.card))) for told in plays)
    return Pick((cards[0],)) if is_played and is_exiled and len(cards) == 1 else None


def _sharpened(question: Question, narrator: Narrator) -> Question:
    known = narrator.known
    action = getattr(question, "action", None) or getattr(question, "cast", None)
    player = getattr(action or question, "player", None)
    if not isinstance(player, Seated):
        return question
    last = narrator.story[-1] if narrator.story else None
    is_told = isinstance(action, Cast) and isinstance(last, Cast) and (last.card, last.player) == (action.card, player)
    if (
        is_told
        and isinstance(action, Cast)
        and action.ways in _ANNOUNCED
        and isinstance(question, Can | CanCastThus | Cheapest)
    ):
        (way,), price = action.ways, getattr(question, "budget", "").lower()
        costs = [
            a.cost for a in face(narrator, action.card).abilities if isinstance(a, AdditionalCost | AlternativeCost)
        ]
        if price not in ("", "{0}", *(f"{{{mana_value(cost.mana)}}}" for cost in costs)):
            raise NotUnderstood(f"I don't see that {way} cost. Ask “Can I pay the {way} cost?”")
        if price != "{0}":
            return CanAddCost(player, way)
        narrator.story.pop()
        return question
    if not isinstance(question, Can | CanCastThus) or (isinstance(question, Can) and question.then):
        return question
    if isinstance(action, Cast | PlayLand) and (exiled := _exiled_to_play(action, narrator)):
        is_a_land = "land" in face(narrator, exiled).types
        return Can((PlayLand if is_a_land else Cast)(player, exiled), when=question.when)
    if isinstance(action, Cast) and action.card == cascade_hit(narrator):
        return CanCastHit(action) if action.x is None else Can(action, when=question.when)
    if isinstance(action, Cast) and action.ways == ("madness",) and narrator.story:
        return CanCastHit(action)
    if isinstance(action, Cast) and "free" in action.ways:
        cast = replace(action, ways=tuple(way for way in action.ways if way != "free"))
        return Cheapest(cast, "{0}", when=question.when)
    missing = tuple(look.types[0] for name, look in known.lacking if name == player.name and len(look.types) == 1)
    if not isinstance(action, Cast | Activate):
        return question
    text = text_of(face(narrator, action.card if isinstance(action, Cast) else action.source))
    if missing and "sacrifice" in text:
        return CanDoWithout(action, missing, when=question.when)
    if Zone.HAND in known.seats[known.names.index(player.name)].listed_zones and re.search("discard|your hand", text):
        return CanDoWithout(action, (), when=question.when)
    return question


def _find_the_named(narrator: Narrator) -> None:
    """In "Their Needle names Sol Ring. Can I tap mine?", "mine" is no second Needle."""
    known = narrator.known
    sources = [part.source for question in narrator.questions for part in walk(question) if isinstance(part, Activate)]
    for index in (index for source in sources for index in getattr(source, "things", ())):
        thing = known.things[index]
        has_twin = any(other.chosen and other.what == thing.what for other in known.things if other is not thing)
        is_inert = not any(isinstance(ability, ActivatedAbility) for ability in known.printed(index).abilities)
        if known.named and has_twin and is_inert and not thing.chosen:
            known.change(index, what=known.named)


@implications.add
def _sharpen_questions(narrator: Narrator) -> None:
    for at, told in enumerate(narrator.story):
        is_helped = isinstance(told, Cast) and told.paying and "convoke" in told.ways and not told.targets
        if isinstance(told, Cast) and is_helped and "damage to any target" in text_of(face(narrator, told.card)):
            assert isinstance(told.player, Seated)  # it isn't aimed at a creature that helps to pay for it
            narrator.story[at] = replace(told, targets=(Seated(narrator.known.rival(told.player.name)),))
    _find_the_named(narrator)
    limit_to_counted_lands(narrator)
    narrator.questions[:] = [_sharpened(question, narrator) for question in narrator.questions]
