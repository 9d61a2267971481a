"""Where a happening goes in the story, and whether it is a response though the words don't say so."""

from dataclasses import replace

from engine.abilities.node import walk
from engine.situation.errors import NotUnderstood
from engine.situation.fates import RESTATED
from engine.situation.model import (
    NEXT,
    Action,
    Activate,
    Attack,
    Befall,
    Block,
    Cast,
    Decide,
    Happening,
    Pick,
    Question,
    Seated,
    When,
    contest,
)
from engine.situation.narrator import Narrator, place


@place.register
def _(said: When, told: Happening, narrator: Narrator, began: int) -> None:
    told = replace(told, when=narrator.timed(_implied_order(told, narrator), told))
    story = narrator.story
    if (
        isinstance(told, Befall)
        and told.verb in RESTATED
        and told.when == NEXT
        and narrator.sequel == "after"
        and story
    ):
        is_done = told.by is not None or isinstance(told.subject, Seated)
        told = replace(told, when=When(which="this")) if is_done else told  # "then I flicker it" is something new
    if narrator.turned and isinstance(told, Attack | Block | Befall) and told in story[: narrator.turned[0]][-2:]:
        return  # "I attack with it, and they kill it after it attacks"
    if told.when.order == "response" and story[1:] and _is_only_the_aim(*story[-2:]):
        story.pop()
        began -= 1
    narrator.tell(replace(told, when=replace(told.when, which="")) if told.when.which == "earlier" else told)
    narrator.sequel = narrator.sequel if isinstance(told, Decide) else ""
    narrator.clause_began = began
    is_late = bool(began or narrator.questions) and not isinstance(told, Decide)
    if said.which == "last" and told.when == NEXT and is_late:
        _put_before_this_turn(narrator, began)
    if told.when.which == "earlier" and began:
        if any(one.when.whose or one.when.turn or one.when.which == "next" for one in story[1:]):
            raise NotUnderstood("Tell things in the order in which they happen.")
        story[narrator.earlier :] = story[began:] + story[narrator.earlier : began]
        narrator.earlier, narrator.clause_began = narrator.earlier + len(story) - began, None


def _put_before_this_turn(narrator: Narrator, began: int) -> None:
    """What is told late as "last turn" goes first, and the rest is on the next turn."""
    story, player = narrator.story, narrator.was_last_turn
    if narrator.turned or any(one.when.which == "next" or one.when.turn for one in story):
        return
    now = story[:began]
    following: list[Happening] | list[Question] = now or narrator.questions
    doer = next((part.player for part in walk(following[0]) if isinstance(part, Action)), None)
    when = following[0].when
    when = replace(when, whose=when.whose or doer or Seated(player or narrator.speaker), which="next")
    if when.order:
        raise NotUnderstood("Tell things in the order in which they happen.")
    if now:
        now[0] = replace(now[0], when=when)
    else:
        narrator.questions[0] = replace(narrator.questions[0], when=when)
    story[:], narrator.was_last_turn, narrator.clause_began = story[began:] + now, None, None


def _is_only_the_aim(play: Happening, result: Happening) -> bool:
    """In "they bolt it, killing it, and in response ...", it hasn't died yet."""
    is_result = isinstance(result, Befall) and result.when == NEXT and result.by == getattr(play, "player", None)
    return is_result and isinstance(result, Befall) and result.subject in getattr(play, "targets", ())


def _implied_order(happening: Happening, narrator: Narrator) -> When:
    """In "they bolt my bear and I pump it", the second play is plainly a response."""
    last = next((h for h in reversed(narrator.story) if not isinstance(h, Decide)), None)
    if happening.when != NEXT or narrator.known.complete or not last or narrator.sequel == "after":
        return happening.when
    doer = getattr(happening, "player", None) or getattr(happening, "by", None)
    if (
        not doer
        or not isinstance(happening, Cast | Activate | Befall)
        or not isinstance(last, Cast | Activate | Befall)
    ):
        return happening.when
    is_rivals = doer != (getattr(last, "player", None) or getattr(last, "by", None))
    # In a new sentence, only a defence is plainly a response.
    aims = last.targets if isinstance(last, Cast | Activate) else ()
    is_at_once = narrator.sequel != "sentence" or any(Seated(narrator.owner_of(aim, "")) == doer for aim in aims)
    is_hit = doer in aims and narrator.sequel != "sentence" and isinstance(happening, Cast)
    is_response = is_rivals and (narrator.sequel == "response" or is_hit or (is_at_once and contest(last, happening)))
    if is_response and isinstance(happening, Cast) and isinstance(happening.card, Pick):
        printed = [narrator.known.printed(index) for index in happening.card.things]
        is_response = all("instant" in one.types or one.has("flash") for one in printed)
    return When("response") if is_response else NEXT
