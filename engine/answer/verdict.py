"""From every line of play to one verdict. Outcomes are compared on what was asked, and on nothing else."""

from collections.abc import Callable
from contextlib import suppress

from engine.abilities.characteristics import Definition
from engine.answer.doubts import check_bare_table, check_failure, could_matter, is_about_an_unnamed_thing
from engine.answer.findings import Finding, examine, query, watching
from engine.answer.model import PlayerView, Verdict
from engine.answer.stopping import Stop, is_of_an_event
from engine.answer.views import Opening, table_view
from engine.dispatch import Dispatch, Hooks
from engine.game.errors import OverBudget, Undetermined, Unfollowable
from engine.game.script import Choice
from engine.game.state import Game
from engine.game.story.explorer import Branch, Query, explore
from engine.game.story.suppositions import Supposition
from engine.records import record, replace
from engine.situation.model import NEXT, Happening, Question, Situation
from engine.situation.questions import HowMany, IsThatMany, WhatHappens

MOST_PATIENCE = 4


@record
class Line:
    """One line of play, and what it says."""

    game: Game
    finding: Finding
    choices: tuple[str, ...] = ()

    def saying(self, **changes: object) -> "Line":
        return replace(self, finding=replace(self.finding, **changes))  # type: ignore[arg-type]


@record
class Ruled:
    verdict: Verdict
    lines: list[Line]  # the first is the one to explain
    before: tuple[PlayerView, ...]

    def on(self, lines: list[Line]) -> "Ruled":
        """The verdict that these lines give."""
        value = lines[0].finding.value
        verdict: Verdict = "outcome" if isinstance(value, str) else "number"
        if isinstance(value, bool):
            verdict = "yes" if value else "no"
        return Ruled("depends" if len({line.finding.value for line in lines}) > 1 else verdict, lines, self.before)


@record
class Case:
    situation: Situation
    definitions: list[Definition]
    deadline: float
    exhaustive: bool = False
    watched: frozenset[int] = frozenset()  # things whose failure to trigger would explain the answer

    def telling(self, *story: Happening) -> "Case":
        return replace(self, situation=replace(self.situation, story=story))


def play_out(question: Question, case: Case) -> Ruled:
    asked = query(question, case.situation)
    asked = replace(asked, exhaustive=asked.exhaustive or case.exhaustive)
    asked = replace(asked, watched=asked.watched | case.watched | watching(question, case.definitions))
    try:
        ruled = _play(question, case, asked)
    except Undetermined as error:
        return _up_to_the_event(question, case, asked, error)
    is_refused = ruled.verdict == "impossible" and asked.supposed and isinstance(question, IsThatMany)
    if is_refused and not case.situation.story:
        return ruled.on(ruled.lines)  # only what the question supposes is illegal, so the answer is no
    wait = next(filter(None, (line.finding.wait for line in ruled.lines)), None)
    if wait and asked.when == NEXT and not asked.attempt:
        later = _play(question, case, replace(asked, when=wait))
        if later.verdict != "impossible" and (values_of(later) != values_of(ruled) or not case.situation.story):
            for line in later.lines:
                line.game.assume(f"Play goes on to the next {wait.step}")
            return later
    if not asked.attempt:
        check_bare_table(case.situation, ruled.lines[0].game)
    is_a_total = isinstance(question, HowMany | IsThatMany) and question.tally.measure.startswith(
        ("damage", "life ", "cards d")
    )
    if is_a_total and asked.when.order in ("response", "trigger") and ruled.lines[0].finding.is_absence:
        raise Undetermined("Nothing has resolved by then. Tell what is done in response, and then ask.")
    nothing_happens = not (
        case.situation.story or asked.supposed or asked.when != NEXT or ruled.lines[0].game.history[1:]
    )
    if nothing_happens and ruled.lines[0].finding.is_absence:
        raise Undetermined("Nothing happens in what you describe. Say what is cast or done, or which step it is.")
    return ruled


# Questions that compare several games, or search them, register their own cases.
rule: Dispatch[Question, [Case], Ruled] = Dispatch(play_out)


# Each may get past something that isn't stated, by trying what it could be.
second_tries: Hooks[Callable[[Question, Case, Undetermined], Ruled | None]] = Hooks()
afterthoughts: Hooks[Callable[[Line], None]] = Hooks()  # these add notes to the line that is explained


def rule_on(question: Question, case: Case) -> Ruled:
    try:
        ruled = rule(question, case)
    except Undetermined as error:
        found = next(filter(None, (another_try(question, case, error) for another_try in second_tries)), None)
        if not found:
            raise
        ruled = found
    for explain in afterthoughts if not case.situation.complete else ():
        explain(ruled.lines[0])
    return ruled


def _up_to_the_event(question: Question, case: Case, asked: Query, error: Undetermined) -> Ruled:
    """What can't be played may come only after the event that is asked about."""
    if not is_of_an_event(question) or asked.when != NEXT or isinstance(error, OverBudget):
        raise error
    for patience in range(MOST_PATIENCE):
        with suppress(Undetermined):
            if (ruled := _play(question, case, asked, patience)).verdict == "yes":
                return ruled
    raise error


def values_of(ruled: Ruled) -> set[object]:
    return {line.finding.value for line in ruled.lines}


def _play(question: Question, case: Case, asked: Query, patience: int | None = None) -> Ruled:
    first: list[tuple[PlayerView, ...]] = []

    def on_start(game: Game) -> None:
        first.extend([] if first else [table_view(game)])
        game.kept(Opening).note(game, first[0])
        if patience is not None:
            stop = game.kept(Stop)
            stop.has_happened, stop.patience = lambda: examine(question, game).value is True, patience

    branches = _explore(case, asked, on_start)
    if asked.attempt:
        lines = _attempts(question, [branch for branch in branches if branch.attempt_began is not None])
    else:
        lines = [line_of(question, branch) for branch in branches if not branch.failure]
    if patience is not None and any(branch.failure for branch in branches):
        raise Undetermined("The story isn't over by then.")
    unstated = next(filter(None, (branch.unstated for branch in branches)), "")
    is_mixed = lines and not asked.attempt and any(branch.failure and branch.failure.rules for branch in branches)
    if isinstance(question, HowMany | IsThatMany) and question.tally.measure.startswith(
        ("cards", "triggers", "arrivals")
    ):
        # That attackers of unstated size might end the game is beside the point.
        going_on = [line for line in lines if not (_suppositions(line.game) and any(p.lost for p in line.game.players))]
        lines = going_on or lines
    is_open = any(one.options > 1 for branch in branches for one in _suppositions(branch.game))
    is_mixed = is_mixed and is_open
    if unstated and (
        is_mixed
        or (isinstance(question, WhatHappens) and not question.compared and is_open)
        or len(_by_supposition(lines)) > 1
    ):
        raise Undetermined(unstated)
    for line in lines:
        for assumed in (one for one in _suppositions(line.game) if one.options == 1):
            if not case.situation.story or is_about_an_unnamed_thing(question, case.definitions):
                raise Undetermined(unstated)
            line.game.assume(assumed.text)
    for branch in branches if not lines and not case.situation.complete else ():
        if branch.failure:
            check_failure(branch.failure, branch.game, case.situation)
    impossible = Ruled("impossible", [] if lines else [_refusal(branches)], first[0] if first else ())
    return impossible.on(lines) if lines else impossible


def _suppositions(game: Game) -> tuple[Choice, ...]:
    return tuple(choice for choice in game.script.made if isinstance(choice, Supposition))


def _by_supposition(lines: list[Line]) -> set[frozenset[object]]:
    """The answers that the players' choices allow, for each way that things may stand."""
    values: dict[object, set[object]] = {}
    for line in lines:
        values.setdefault(_suppositions(line.game), set()).add(line.finding.value)
    return set(map(frozenset, values.values()))


def branches_of(case: Case, asked: Query) -> list[Branch]:
    """For a question that judges the lines of play in a way of its own."""
    return _explore(case, asked, lambda game: game.kept(Opening).note(game, table_view(game)))


def _explore(case: Case, asked: Query, on_start: Callable[[Game], None]) -> list[Branch]:
    return explore(case.situation, case.definitions, replace(asked, deadline=case.deadline), on_start)


def line_of(question: Question, branch: Branch) -> Line:
    game = branch.game
    finding = examine(question, game)
    for source, doubt in game.doubts:
        if could_matter(question, source, game):
            raise Undetermined(doubt)
    return Line(game, finding, _choices(branch))


def _choices(branch: Branch) -> tuple[str, ...]:
    return tuple(
        choice.text
        for choice in branch.game.script.made[: branch.attempt_began]
        if not (choice.minor or isinstance(choice, Supposition))
    )


def _refusal(branches: list[Branch]) -> Line:
    """Why every line of play fails. Only a broken rule proves anything."""
    failures = [(branch.failure, branch.game) for branch in branches if branch.failure]
    if not failures:
        raise Undetermined("I can't follow the story as far as the question.")
    unproven = [failure for failure, _ in failures if not failure.rules]
    if unproven:
        raise Unfollowable(unproven[0])
    failure, game = max(failures, key=lambda entry: len(entry[1].history))
    return Line(game, Finding.refusing(failure))


def _attempts(question: Question, branches: list[Branch]) -> list[Line]:
    """The choices made during the attempt are the asker's, so the best of them counts."""
    by_history: dict[tuple[int, ...], list[Branch]] = {}
    for branch in branches:
        before = branch.game.script.made[: branch.attempt_began]
        by_history.setdefault(tuple(choice.taken for choice in before if not choice.minor), []).append(branch)
    lines = []
    for tries in by_history.values():
        succeeded = [line_of(question, branch) for branch in tries if not branch.failure]
        lines.append(
            best_of(question, succeeded) if succeeded else replace(_refusal(tries), choices=_choices(tries[0]))
        )
    return lines


# What an attempt comes to, given each way in which the player could go about it.
best_of: Dispatch[Question, [list[Line]], Line] = Dispatch(
    lambda question, lines: max(lines, key=lambda line: line.finding.value is True)
)
