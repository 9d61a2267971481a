"""From every line of play to one verdict. Outcomes are compared on what was asked, and on nothing else."""

from dataclasses import dataclass, replace

from engine.abilities.characteristics import Definition
from engine.answer.attempts import best_of
from engine.answer.findings import Finding, examine, query
from engine.answer.model import PlayerView, Verdict
from engine.answer.views import table_view
from engine.game.errors import Undetermined
from engine.game.events import AbilityTriggered
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.story.explorer import Branch, explore
from engine.situation.model import Question, Situation
from engine.situation.questions import Can, CanMake, HowMany, IsThatMany, WhatHappens


@dataclass(frozen=True, slots=True)
class Line:
    """One line of play, and what it says."""

    game: Game
    finding: Finding
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Ruled:
    verdict: Verdict
    lines: list[Line]  # the first is the one to explain
    before: tuple[PlayerView, ...]


def rule_on(situation: Situation, question: Question, definitions: list[Definition]) -> Ruled:
    before: list[tuple[PlayerView, ...]] = []
    asked = query(question, situation)
    branches = explore(situation, definitions, asked, lambda game: None if before else before.append(table_view(game)))
    if asked.attempt:
        lines = _attempts(question, [branch for branch in branches if branch.attempt_began is not None])
    else:
        lines = [_line(question, branch) for branch in branches if not branch.failure]
    if not lines:
        return Ruled("impossible", [_refusal(branches)], before[0])
    values = {line.finding.value for line in lines}
    value = lines[0].finding.value
    verdict: Verdict = "outcome" if isinstance(value, str) else "number"
    if isinstance(value, bool):
        verdict = "yes" if value else "no"
    return Ruled("depends" if len(values) > 1 else verdict, lines, before[0])


def _line(question: Question, branch: Branch) -> Line:
    game = branch.game
    finding = examine(question, game)
    for source, doubt in game.doubts:
        if _could_matter(question, source, game):
            raise Undetermined(doubt)
    choices = game.script.made[: branch.attempt_began]
    return Line(game, finding, tuple(choice.text for choice in choices if not choice.minor))


def _could_matter(question: Question, source: GameObject | None, game: Game) -> bool:
    """Whether the answer could turn on where some assumed mana came from."""
    if isinstance(question, Can | CanMake):
        return False
    measure = question.tally.measure if isinstance(question, HowMany | IsThatMany) else ""
    if source is None:
        return measure == "mana in pool" or isinstance(question, WhatHappens)
    if measure == "triggers" and any(
        isinstance(n.event, AbilityTriggered) and n.event.subject is source for n in game.notes
    ):
        return isinstance(question, HowMany)  # the story has an event of its own that the question is about
    return not measure.startswith("mana")


def _refusal(branches: list[Branch]) -> Line:
    """Why every line of play fails. Only a broken rule proves anything."""
    failures = [(branch.failure, branch.game) for branch in branches if branch.failure]
    unproven = [failure for failure, _ in failures if not failure.rules]
    if unproven:
        raise Undetermined(f"I can't follow the story: {unproven[0].reason}.")
    failure, game = max(failures, key=lambda entry: len(entry[1].history))
    return Line(game, Finding(False, failure.reason, failure.rules, explains=True))


def _attempts(question: Question, branches: list[Branch]) -> list[Line]:
    """The choices made during the attempt are the asker's, so the best of them counts."""
    by_history: dict[tuple[int, ...], list[Branch]] = {}
    for branch in branches:
        before = branch.game.script.made[: branch.attempt_began]
        by_history.setdefault(tuple(choice.taken for choice in before if not choice.minor), []).append(branch)
    lines = []
    for tries in by_history.values():
        succeeded = [_line(question, branch) for branch in tries if not branch.failure]
        if succeeded:
            best = best_of([line.finding for line in succeeded])
            lines.append(
                replace(next((line for line in succeeded if line.finding is best), succeeded[0]), finding=best)
            )
        else:
            made = tries[0].game.script.made[: tries[0].attempt_began]
            lines.append(replace(_refusal(tries), choices=tuple(choice.text for choice in made if not choice.minor)))
    return lines
