"""When a result is withheld, because it more likely rests on what the story left out than on the rules."""

from engine.abilities.characteristics import Definition
from engine.abilities.node import Amount, mentions, walk
from engine.abilities.types import ALL_SUBTYPES
from engine.game.combat.attacking import TappedAttacker
from engine.game.control import SUMMONING_SICKNESS
from engine.game.errors import FarFetched, Illegal, Undetermined
from engine.game.events import AbilityTriggered
from engine.game.objects import GameObject, Player
from engine.game.own_costs import NothingToPayWith
from engine.game.state import Game
from engine.situation.model import Attack, Pick, Question, Situation
from engine.situation.questions import Can, CanMake, HowMany, IsLegal, IsThatMany, WhatHappens, Whether
from engine.situation.stated import Seat


def check_bare_table(situation: Situation, game: Game) -> None:
    """What a lone Tarmogoyf is turns on the rest of the table, which the player can hardly mean to be empty."""
    is_bare = len(situation.things) == 1 and not situation.story and all(s == Seat(s.name) for s in situation.seats)
    if not is_bare or situation.complete or situation.things[0].counters:
        return
    for static in (one.static for one in game.view.applications if one.static and not one.static.keyword):
        if static.condition or mentions(static, Amount):
            raise Undetermined(f"That turns on the rest of the table: “{static.text}” Say what else there is.")


def is_about_an_unnamed_thing(question: Question, definitions: list[Definition]) -> bool:
    """Whether it is what an object of no stated type is or has that is asked."""
    is_of_traits = isinstance(question, Whether) and question.claim in ("is", "has", "boosted")
    picks = [index for part in walk(question) if isinstance(part, Pick) for index in part.things]
    return is_of_traits and any(not ALL_SUBTYPES & definitions[index].faces[0].types for index in picks)


def could_matter(question: Question, source: GameObject | None, game: Game) -> bool:
    """Whether the answer could turn on where some assumed mana came from."""
    if isinstance(question, Can | CanMake | IsLegal):
        return False
    measure = question.tally.measure if isinstance(question, HowMany | IsThatMany) else ""
    if source is None:
        return measure == "mana in pool" or isinstance(question, WhatHappens)
    if measure == "triggers" and any(
        isinstance(n.event, AbilityTriggered) and n.event.subject is source for n in game.notes
    ):
        return isinstance(question, HowMany)  # the story has an event of its own that the question is about
    return not measure.startswith("mana")


def check_failure(failure: Illegal, game: Game, situation: Situation) -> None:
    """A story "can't happen" only if the player is likely to have meant the play that breaks the rule."""
    if isinstance(failure, NothingToPayWith) and _has_left_out_the_means(failure.payer, game):
        raise Undetermined(f"{failure.reason} with the things that you name. Say what pays it.")
    if isinstance(failure, FarFetched) or _is_only_mistimed(failure, situation):
        raise Undetermined(f"I may have misread that, since {failure.reason}. Say what is done to what.")


def _has_left_out_the_means(payer: Player, game: Game) -> bool:
    """A player with nothing else to pay a cost with has most likely left it out."""
    return payer.mana_is_assumed and len(game.controlled_by(payer)) < 2


def _is_only_mistimed(failure: Illegal, situation: Situation) -> bool:
    """In “I stole it and hit him with it” or “it attacked and is still tapped”, the two aren't of one moment."""
    if isinstance(failure, TappedAttacker):
        times = [told.when for told in situation.story] + [asked.when for asked in situation.questions]
        return any(when.which == "next" for when in times)
    is_in_passing = any(isinstance(happening, Attack) and happening.in_passing for happening in situation.story)
    return is_in_passing and SUMMONING_SICKNESS in failure.rules
