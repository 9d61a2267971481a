"""Where a happening goes in the story, and whether it is a response though the words don't say so."""

from engine.abilities.node import walk
from engine.records import replace
from engine.situation.defences import is_defence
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
    Question,
    Seated,
    When,
    contest,
)
from engine.situation.narrator import Narrator, place
from engine.situation.referents import is_creature


@place.register
def _(said: When, told: Happening, narrator: Narrator, began: int) -> None:
    told = replace(told, when=narrator.timed(_implied_order(told, narrator), told))
    story = narrator.story
    if said.is_any_turn and isinstance(told, Cast):
        _check_turn_is_known(told, narrator)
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
    is_told_late = told.when.which in ("earlier", "first", "precombat")
    narrator.tell(replace(told, when=replace(told.when, which="")) if is_told_late else told)
    narrator.sequel = narrator.sequel if isinstance(told, Decide) else ""
    narrator.clause_began = began
    is_late = bool(began or narrator.questions) and not isinstance(told, Decide)
    if said.which == "last" and told.when == NEXT and is_late:
        _put_before_this_turn(narrator, began)
    if is_told_late and began and not isinstance(told, Decide):
        _put_back(narrator, told, began)


def _check_turn_is_known(cast: Cast, narrator: Narrator) -> None:
    """A creature that was cast "earlier" may or may not be summoning sick."""
    if any(is_creature(narrator.known.printed(index)) for index in getattr(cast.card, "things", ())):
        raise NotUnderstood("Say whether the creature was cast “this turn” or “last turn”.")


def _put_back(narrator: Narrator, told: Happening, began: int) -> None:
    story, which = narrator.story, told.when.which
    before = [at for at, one in enumerate(story[:began]) if not isinstance(one, Decide)]
    attacks = [at for at in before if isinstance(story[at], Attack)]
    at = {"earlier": [narrator.earlier], "first": before, "precombat": attacks}[which][-1:]
    if not at or at[0] >= began or told.when != When(which=which):
        return
    used = {index for part in walk(told) for index in getattr(part, "things", ())}
    cast = {index for one in story[at[0] : began] for index in getattr(getattr(one, "card", None), "things", ())}
    is_foreign = which == "first" and getattr(told, "player", None) != getattr(story[at[0]], "player", None)
    if used & cast and which == "earlier":
        return  # "they have already countered it"
    if (
        is_foreign
        or used & cast
        or any(one.when.whose or one.when.turn or one.when.which == "next" for one in story[at[0] + 1 :])
    ):
        raise NotUnderstood("Tell things in the order in which they happen.")
    first = story[at[0]].when
    if which != "earlier" and (first.whose or first.which == "next"):  # it is on that turn too
        story[began] = replace(story[began], when=replace(first, step=None))
        story[at[0]] = replace(story[at[0]], when=When(step=first.step))
    story[at[0] :] = story[began:] + story[at[0] : began]
    narrator.earlier += (len(story) - began) * (which == "earlier")
    narrator.clause_began = None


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
    if last and happening.when in (NEXT, When("response")) and not narrator.known.complete:
        is_at_once = happening.when != NEXT or narrator.sequel != "after"
        if is_at_once and is_defence(narrator.known.things, last, happening) and _is_quick(narrator, happening):
            is_of_its_trigger = isinstance(last, Cast) and bool(last.choosing) and _is_a_permanent(narrator, last)
            return When("trigger" if is_of_its_trigger else "response")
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
    return When("response") if is_response and _is_quick(narrator, happening) else NEXT


def _is_quick(narrator: Narrator, happening: Happening) -> bool:
    printed = map(narrator.known.printed, getattr(getattr(happening, "card", None), "things", ()))
    is_equipping = isinstance(happening, Activate) and happening.ability == "equip"
    return not is_equipping and all("instant" in one.types or one.has("flash") for one in printed)


def _is_a_permanent(narrator: Narrator, cast: Cast) -> bool:
    return all(narrator.known.printed(index).is_permanent for index in getattr(cast.card, "things", ()))
