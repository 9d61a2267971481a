"""Moments at which nobody can act, and choices that can't be made again."""

import re

from engine.answer.barriers import no_window
from engine.answer.findings import Finding, examine
from engine.answer.players import NO_PRIORITY
from engine.answer.subjects import label, means
from engine.answer.verdict import Case, Ruled, play_out, rule
from engine.game.effects.spell_copies import CHANGING_TARGETS
from engine.game.errors import Undetermined
from engine.game.events import Targeting
from engine.game.stack import RECHECK, TRIGGER_NEEDS_TARGET
from engine.game.state import Game
from engine.game.targets import CHOOSING_TARGETS
from engine.situation.questions import CanAnswer, CanRetarget


@rule.register
def _(question: CanAnswer, case: Case) -> Ruled:
    ruled = play_out(question, case) if question.resolving else no_window(case)
    if not ruled:
        raise Undetermined("There is a chance to respond. Name the spell or ability that would be used.")
    return ruled


@examine.register
def _(question: CanAnswer, game: Game) -> Finding:
    assert question.resolving
    own = [stacked.context.source for stacked in game.stacked.values()]
    own = [source for source in own if means(game, question.resolving, source)]
    texts = [one.text for source in own for one in source.printed().abilities]
    if not own or any(re.search(r"\bcast|\bplay\b|cascade|discover|search", text, re.I) for text in texts):
        raise Undetermined("That turns on what it lets a player do. Ask “What happens?”")
    text = f"nobody can act until {label(game, question.resolving)} has finished resolving"
    return Finding(False, text, (NO_PRIORITY,), explains=True)


@examine.register
def _(question: CanRetarget, game: Game) -> Finding:
    aimed = [event.by for event in game.events(Targeting)]
    if any(TRIGGER_NEEDS_TARGET in note.rules for note in game.notes):
        raise Undetermined("Say “with its trigger on the stack”, if the target has been chosen by then.")
    sources = [stacked.context.source for stacked in game.stacked.values()]
    texts = [one.text for obj in (*sources, *game.battlefield) for one in obj.printed().abilities]
    is_answered = len(game.stacked) > 1 or any(RECHECK in note.rules for note in game.notes)
    is_copied = any(obj.is_copy for obj in game.stacked)
    if (
        not (aimed and is_answered)
        or is_copied
        or any(re.search("new target|change (the|a|any) target|reselect", text) for text in texts)
    ):
        raise Undetermined("Say what would change the target, and ask what happens.")
    text = f"the targets of {game.name(aimed[0])} were chosen as it went on the stack, and nothing here changes them"
    return Finding(False, text, (CHOOSING_TARGETS, RECHECK, CHANGING_TARGETS), explains=True)
