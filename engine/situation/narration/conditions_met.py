"""What a told cast implies of the game: that its alternative cost was on offer, or that it couldn't be paid for."""

import re

from engine.abilities.ability import AdditionalCost, SpellAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.flow import If, Later, Modes
from engine.abilities.mana import mana_value
from engine.abilities.node import walk
from engine.abilities.references import Target
from engine.abilities.types import SUBTYPES
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.choosing import PayWith
from engine.situation.mentions import Mention
from engine.situation.model import Action, Activate, Befall, Cast, Decide, Pick, PlayLand, Question, Seated
from engine.situation.narration.aiming import face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator
from engine.situation.phrases.looks import quoted
from engine.situation.prices import Pays
from engine.situation.questions import Can, Causes, CostOf, Possibly, Tally, Whether
from engine.situation.stated import Look

_SOME_TYPE = "human"
_FREE_SPELLS = '"you may cast spells from your hand without paying their mana costs."'  # for a story that names no card


def needs_more_than_mana(printed: Characteristics) -> bool:
    costs = [ability for ability in printed.abilities if isinstance(ability, AdditionalCost)]
    return any(not cost.optional and all(one.actions for one in (cost.cost, *cost.others)) for cost in costs)


def needs_a_target(printed: Characteristics) -> bool:
    spells = [ability for ability in printed.abilities if isinstance(ability, SpellAbility)]
    aims = [aim for spell in spells for aim in walk(spell, skip=(Modes, If, Later)) if isinstance(aim, Target)]
    return any(isinstance(aim.least, int) and aim.least for aim in aims) and not printed.has("overload")


@implications.add
def _imply_of_casts(narrator: Narrator) -> None:
    for cast in [told for told in narrator.story if isinstance(told, Cast)]:
        if isinstance(cast.player, Seated):
            _meet_the_condition(narrator, cast, cast.player.name)
    for at in reversed(range(1, len(narrator.story))):
        _name_the_type(narrator, at)
    for at in reversed(range(len(narrator.story))):
        _take_for_a_price(narrator, at)
    asked = [part for question in narrator.questions for part in walk(question)]
    for use in [told for told in (*narrator.story, *asked) if isinstance(told, Activate)]:
        _supply_counters(narrator, use)
    for price in (part for part in asked if isinstance(part, CostOf) and isinstance(part.action, Cast)):
        _supply_a_creature(narrator, price.action)
    narrator.questions[:] = [_of_what_is_never_cast(narrator, question) for question in narrator.questions]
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
    texts = " ".join(text_of(known.printed(index)) for index in range(len(known.things)))
    is_from_hand = all(known.things[index].zone is Zone.HAND for index in getattr(cast.card, "things", ()))
    if "free" in cast.ways and is_from_hand and not re.search(r"without paying|rather than|cascade|discover", texts):
        known.introduce(Mention(Look(("enchantment",), abilities=quoted(_FREE_SPELLS) or ())), player, Zone.BATTLEFIELD)
    if text.startswith("if you control a commander") and not any(known.things[index].commander for index in own):
        known.introduce(Mention(Look(("creature",), noun="commander")), player, Zone.BATTLEFIELD)
        known.assume("There is a commander on the battlefield")


def _take_for_a_price(narrator: Narrator, at: int) -> None:
    """In "I overload it for 7", with no X on the card, the number is the mana."""
    cast = narrator.story[at]
    if isinstance(cast, Cast) and cast.x and cast.ways and "free" not in cast.ways:
        printed = face(narrator, cast.card)
        if printed.mana_cost and "X" not in printed.mana_cost and not re.search(r"\bx\b", text_of(printed)):
            narrator.story[at : at + 1] = [replace(cast, x=None), Pays(cast.player, mana=cast.x)]


def _name_the_type(narrator: Narrator, at: int) -> None:
    """Who says that a land with a chosen type paid for a creature means the mana that is kept for that type."""
    known, (cast, payment, *after) = narrator.known, narrator.story[at - 1 : at + 2]
    if not isinstance(cast, Cast) or not isinstance(payment, PayWith) or not isinstance(payment.source, Pick):
        return
    if "creature spell of the chosen type" not in text_of(face(narrator, payment.source)):
        return
    (land,), (spell,) = payment.source.things[:1], getattr(cast.card, "things", (0,))[:1]
    look, chosen = known.things[spell].what, known.things[land].chosen
    if isinstance(look, Look):
        types = (chosen or _SOME_TYPE, "creature") if look.types == ("creature",) else look.types
        known.change(spell, what=replace(look, types=types, mana_value=look.mana_value or 1))
    kinds = sorted(known.printed(spell).types & SUBTYPES["creature"])
    if kinds and (not chosen or chosen in kinds):
        known.change(land, chosen=chosen or kinds[0])
        if not any(isinstance(told, Pays) for told in after):
            narrator.story.insert(at + 1, Pays(cast.player, in_color=True))


def _supply_counters(narrator: Narrator, use: Activate) -> None:
    """What is put in by its mana value had the counters to match."""
    known = narrator.known
    kind = re.search(r"mana value equal to the number of (\w+) counters", text_of(face(narrator, use.source)))
    picks = [ref.things[0] for ref in (use.source, *use.choosing) if isinstance(ref, Pick) and ref.things]
    if not kind or len(picks) != 2 or known.things[picks[0]].counters or narrator.casts_of(picks[0]):
        return
    if isinstance(look := known.things[picks[1]].what, Look) and look.mana_value is None:
        known.change(picks[1], what=replace(look, mana_value=2))
    if value := mana_value(known.printed(picks[1]).mana_cost):
        known.change(picks[0], counters=((kind[1], value),))


def _supply_a_creature(narrator: Narrator, cast: Action) -> None:
    """A price is asked of a spell that has something to target, whichever way it is cast."""
    known = narrator.known
    assert isinstance(cast, Cast) and isinstance(cast.player, Seated)
    has_one = any("creature" in known.printed(index).types for index in range(len(known.things)))
    if "kicker" in cast.ways and not has_one and "target creature" in text_of(face(narrator, cast.card)):
        known.introduce(Mention(Look(("creature",))), known.rival(cast.player.name), Zone.BATTLEFIELD)


def _of_what_is_never_cast(narrator: Narrator, question: Question) -> Question:
    """Whether a land, or a card that an ability puts in, is countered comes down to whether it is a spell."""
    known, story = narrator.known, narrator.story
    claims = [part for part in walk(question) if isinstance(part, Whether)]
    if isinstance(question, Possibly | Causes | Whether) and [(c.claim, c.detail) for c in claims] == [
        ("countered", "")
    ]:
        card = claims[0].subject
    elif isinstance(question, Can) and isinstance(question.action, Cast) and len(question.action.targets) == 1:
        card = question.action.targets[0]
        if not text_of(face(narrator, question.action.card)).startswith("counter target"):
            return question
    else:
        return question
    uses = [told for told in story if isinstance(told, Activate) and told.choosing]
    put = [
        use.choosing[0] for use in uses if "from your hand onto the battlefield" in text_of(face(narrator, use.source))
    ]
    last = story[-1] if story else None
    is_unnamed = isinstance(card, Pick) and all(isinstance(known.things[index].what, Look) for index in card.things)
    if len(story) == 2 and put and isinstance(last, Cast) and last.card == card and is_unnamed:
        story.pop()  # "the creature" was taken for some spell, since nothing else could be countered
        card = put[0]
    is_uncast = card in put or any(isinstance(told, PlayLand) and told.card == card for told in story)
    is_all = not any(isinstance(told, Cast | Befall) for told in story)
    return Whether(card, "cast", when=question.when) if is_uncast and is_all else question


def _unpayable(narrator: Narrator, cast: Cast, player: str) -> list[Decide]:
    """The story's own words leave nothing to pay with."""
    known, printed = narrator.known, face(narrator, cast.card)
    life, text = known.seats[known.names.index(player)].life, text_of(printed)
    if "pay x life" in text and life is not None and (cast.x or 0) > life:
        return [Pays(cast.player, life=cast.x)]
    needed = re.search(r"as an additional cost to cast this spell, sacrifice an? (\w+)\.", text)
    is_denied = needed and (player, Look((needed[1],))) in known.lacking
    return [Pays(cast.player, skips=True)] if is_denied and not cast.paying else []
