"""Plain reasons that something can't be done, which no attempt at it would run into."""

from engine.abilities.ability import ActivatedAbility
from engine.abilities.filters import places
from engine.abilities.node import walk
from engine.abilities.references import Target
from engine.abilities.steps import COMBAT, Step
from engine.abilities.zones import Zone
from engine.answer.findings import query
from engine.answer.subjects import Life, called, lives
from engine.answer.traits import influences
from engine.answer.verdict import Case, Ruled, play_out
from engine.citation import Citation
from engine.game.activation_limits import ACTIVATING
from engine.game.casting_options import LAND_TIMING
from engine.game.errors import Undetermined, Unfollowable
from engine.game.events import NEW_OBJECT, Targeting
from engine.game.objects import GameObject
from engine.game.state_based import WHEN_CHECKED
from engine.game.story.actions import NoSuchAbility, abilities_meant
from engine.game.story.picks import candidates, seated
from engine.game.targets import CHOOSING_TARGETS, why_not
from engine.situation.aims import aimed_at
from engine.situation.model import (
    NEXT,
    Action,
    Activate,
    Attack,
    Befall,
    Cast,
    Decide,
    Pick,
    PlayLand,
)
from engine.situation.questions import Can, CanMake, IsLegal

OFF_THE_STACK = Citation("605.3b", "A mana ability resolves at once, without the stack.")


NOT_WHILE_UNTAPPING = Citation("502.4", "Nobody has priority in the untap step, so nothing is cast or activated then.")
ALL_PASS = Citation("117.4", "Nothing resolves, and no step ends, until every player has passed in a row.")
COMBAT_ONLY = Citation("508.1", "Attackers are declared only as the declare attackers step begins.")


def no_window(case: Case) -> Ruled | None:
    """Playing a land and making mana don't use the stack, so there is nothing to respond to."""
    last = case.situation.story[-1] if case.situation.story else None
    is_mana = isinstance(last, Activate) and last.ability in ("mana", "{T}", "")
    if not (is_mana or isinstance(last, PlayLand)):
        return None
    ruled = play_out(IsLegal(), case)
    if ruled.verdict != "yes" or any(line.game.stacked for line in ruled.lines):
        return None
    text = f"{'a mana ability' if is_mana else 'playing a land'} doesn't use the stack, so nobody can respond to it"
    rules = (OFF_THE_STACK,) if is_mana else (LAND_TIMING,)
    return ruled.on([ruled.lines[0].saying(value=False, text=text, rules=rules, explains=True)])


def gone_by_then(action: Action, case: Case) -> Ruled | None:
    """A spell that needs a permanent comes too late for one that has left."""
    if not isinstance(action, Cast) or len(action.targets) != 1 or not isinstance(aim := action.targets[0], Pick):
        return None
    abilities = [one for n in getattr(action.card, "things", ()) for one in case.definitions[n].faces[0].abilities]
    tests = aimed_at(abilities)
    ruled = play_out(IsLegal(), case)
    if ruled.verdict != "yes" or not tests or any(places(test) - {Zone.BATTLEFIELD, None} for test in tests):
        return None
    found = [life for line in ruled.lines for life in lives(line.game, aim)]
    if any(life.is_in_play or life.objects[0].zone is not Zone.BATTLEFIELD for life in found):
        return None
    text = f"{called(ruled.lines[0].game, found[0].last)} has left the battlefield by then"
    return ruled.on(
        [ruled.lines[0].saying(value=False, text=text, rules=(CHOOSING_TARGETS, WHEN_CHECKED), explains=True)]
    )


def wrong_step(question: Can, case: Case) -> Ruled | None:
    if question.when.step is Step.UNTAP and (ruled := play_out(IsLegal(), case)).verdict == "yes":
        text = "nobody gets priority in the untap step"
        return ruled.on([ruled.lines[0].saying(value=False, text=text, rules=(NOT_WHILE_UNTAPPING,), explains=True)])
    if not isinstance(question.action, Attack) or question.when.step in (None, Step.FIRST_MAIN, *COMBAT):
        return None
    ruled = play_out(IsLegal(when=question.when), case)
    texts = [one.text for card in case.definitions for face in card.faces for one in face.abilities]
    if ruled.verdict != "yes" or any("additional combat" in text for text in texts):
        raise Undetermined("Ask whether it can attack in the next combat.")
    text = "creatures attack only in the combat phase"
    return ruled.on([ruled.lines[0].saying(value=False, text=text, rules=(COMBAT_ONLY,), explains=True)])


def untargetable(question: Can, case: Case) -> Ruled | None:
    """A trigger's target is a choice that is simply never offered, so the rule against it is looked up."""
    action = question.action
    if not isinstance(action, Decide) or len(action.picks) != 1 or action.option or not case.situation.story:
        return None
    try:
        ruled = play_out(IsLegal(), case)
    except Undetermined:
        return None
    game, found = ruled.lines[0].game, candidates(ruled.lines[0].game, action.picks[0])
    own = [s for s in game.stacked.values() if s.context.roles and s.context.controller is seated(game, action.player)]
    aims = [(aim, s.context) for s in own if s.effect for aim in walk(s.effect) if isinstance(aim, Target)]
    if ruled.verdict != "yes" or len(aims) != 1 or len(found) != 1 or len(game.stacked) > 2:
        return None
    reason = why_not(aims[0][0], found[0], aims[0][1])
    if not reason or not reason.rules or any(event.subject is found[0] for event in game.events(Targeting)):
        return None
    rules = (*reason.rules, CHOOSING_TARGETS)
    return ruled.on([ruled.lines[0].saying(value=False, text=reason.text, rules=rules, explains=True)])


def has_left_for_good(life: Life) -> bool:
    """It was a permanent, and has abilities to activate only as one."""
    own = [one for one in life.last.printed().abilities if isinstance(one, ActivatedAbility)]
    is_gone = life.objects[0].zone is Zone.BATTLEFIELD and bool(life.moves) and not life.is_in_play
    return is_gone and bool(own) and all(one.zones == (Zone.BATTLEFIELD,) for one in own)


def attempted(question: Can | CanMake, case: Case) -> Ruled:
    """That a permanent hasn't the ability is an answer, where it has lost it or is only asked to make mana."""
    action = query(question, case.situation).attempt
    try:
        return play_out(question, case)
    except Unfollowable as error:
        if not isinstance(action, Activate) or not isinstance(error.failure, NoSuchAbility):
            raise
        ruled = play_out(IsLegal(when=question.when), case)
        game = ruled.lines[0].game
        found = [
            obj for obj in candidates(game, action.source) if obj in game.battlefield and isinstance(obj, GameObject)
        ]
        left = (
            [life for line in ruled.lines for life in lives(line.game, action.source)] if ruled.verdict == "yes" else []
        )
        is_told = not isinstance(next(reversed(case.situation.story), None), Befall) or question.when != NEXT
        if left and is_told and all(has_left_for_good(life) for life in left):
            text = f"{called(game, left[0].last)} has left the battlefield by then"
            return ruled.on(
                [ruled.lines[0].saying(value=False, text=text, rules=(ACTIVATING, NEW_OBJECT), explains=True)]
            )
        if ruled.verdict != "yes" or ruled.lines[1:] or len(found) != 1 or abilities_meant(game, action):
            raise
        own = [one for one in found[0].definition.faces[0].abilities if isinstance(one, ActivatedAbility)]
        is_lost = own and not any(one in game.now(found[0]).abilities for one in own)
        if not (is_lost or action.ability == "mana") or found[0].definition.unknown:
            raise
        how, kind = influences(game, found[0], "abilities"), "mana" if action.ability == "mana" else "such"
        text = f"{called(game, found[0])} has no {kind} ability"
        return ruled.on(
            [ruled.lines[0].saying(value=False, text=text, why=how.why, rules=(*how.rules, ACTIVATING), explains=True)]
        )
