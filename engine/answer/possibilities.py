"""Questions that search the lines of play: can it, must it, at most, and again."""

import re

from engine.answer.comparing import UNCLEAR, inner_question, ruling_if_any
from engine.answer.means import has_had_its_chance, means_to
from engine.answer.subjects import label, means, players, says
from engine.answer.verdict import Case, Line, Ruled, play_out, rule
from engine.english import listed
from engine.game.errors import Undetermined
from engine.game.events import Announcement, BlockDeclared, Damage
from engine.game.state import Game
from engine.game.state_based import LEGEND_RULE
from engine.game.trace import Weight
from engine.records import replace
from engine.situation.model import Befall, Decide, Question
from engine.situation.questions import (
    Again,
    Causes,
    Denied,
    Extreme,
    Given,
    Hearsay,
    HowMany,
    HowManyOf,
    IsThatMany,
    Must,
    Possibly,
    Whether,
)


@rule.register
def _(question: Possibly, case: Case) -> Ruled:
    inner = inner_question(question)
    ruled = rule(inner, replace(case, exhaustive=True, watched=means_to(inner, case.definitions)))
    if ruled.verdict == "impossible":
        return ruled
    if ways := [line for line in ruled.lines if line.finding.value is True]:
        return ruled.on([_as_possible(ways[0], inner)])
    # Players can do more than the story says, so a "no" needs something that forbids it.
    line = ruled.lines[0]
    is_over = line.game.combat.attacked and not line.game.stacked  # nothing but combat has happened
    is_over = is_over or (isinstance(inner, IsThatMany) and inner.tally.kind == "combat" and line.game.combat.attacked)
    is_blocked = any(line.game.events(BlockDeclared))
    is_closed = isinstance(inner, IsThatMany) and inner.tally.kind == "assigned" and is_blocked
    is_closed = is_closed or (isinstance(inner, Whether) and inner.claim == "named" and bool(line.game.script.made))
    is_closed = is_closed or any(LEGEND_RULE in note.rules for note in line.game.notes)
    is_closed = is_closed or (isinstance(inner, Whether) and inner.is_of_all and is_blocked)
    is_closed = is_closed or (isinstance(inner, Causes) and _fights_in_combat(inner, line.game))
    is_closed = is_closed or (getattr(getattr(inner, "tally", None), "measure", "") == "damage taken" and is_over)
    is_closed = is_closed or all(has_had_its_chance(inner, case.definitions, one.game) for one in ruled.lines)
    barriers = [
        n for n in line.game.notes if n.weight is Weight.SURPRISING and n.event and line.finding.concerns(n.event)
    ]
    if not (is_closed or barriers or (isinstance(inner, Causes) and inner.supposed)):
        raise Undetermined("It doesn't happen in what you describe, but I can't rule it out. Say how it would be done.")
    return ruled.on([_as_possible(line, inner)])


def _fights_in_combat(question: Causes, game: Game) -> bool:
    """Every way to divide its damage has been tried."""
    return any(damage.combat and means(game, question.source, damage.source) for damage in game.events(Damage))


def _as_possible(line: Line, question: Question) -> Line:
    if not isinstance(question, IsThatMany) or question.tally.kind != "assigned" or not question.tally.other:
        return line
    verb = "can" if line.finding.value else "can't"
    whom = label(line.game, question.tally.other)
    return line.saying(
        text=says(label(line.game, question.tally.subject), f"{verb} assign {question.number} to {whom}")
    )


def _plans(ruled: Ruled, names: tuple[str, ...]) -> list[list[Line]]:
    """The lines that are open to these players, for each way in which the others may choose."""
    plans: dict[tuple[str, ...], list[Line]] = {}
    for line in ruled.lines:
        plans.setdefault(tuple(choice for choice in line.choices if not choice.startswith(names)), []).append(line)
    return list(plans.values())


def if_they_want(ruled: Ruled, names: tuple[str, ...]) -> Ruled:
    """Yes, where these players can make it so whatever the others choose."""
    ways = [next((line for line in plan if line.finding.value), None) for plan in _plans(ruled, names)]
    return ruled.on(list(filter(None, ways))[:1]) if names and all(ways) else ruled


@rule.register
def _(question: Must, case: Case) -> Ruled:
    inner = inner_question(question)
    ruled = rule(inner, case if question.is_optional else replace(case, exhaustive=True))
    if ruled.verdict != "depends":
        return ruled
    subject = inner.tally.subject if isinstance(inner, IsThatMany) else getattr(inner, "subject", None)
    names = tuple(f"{player.called} " for player in players(ruled.lines[0].game, subject)) if subject else ()
    if question.is_optional:
        return if_they_want(ruled, names)
    if names and all(len({line.finding.value for line in plan}) == 1 for plan in _plans(ruled, names)):
        return rule(inner, case)  # it is up to the others, who do as players usually do
    forced = {choice for line in ruled.lines if line.finding.value for choice in line.choices}
    for line in (line for line in ruled.lines if not line.finding.value):
        ways_out = [choice for choice in line.choices if choice not in forced]
        if ways_out and all(re.search(r"n't|declin|\bpays?\b|nothing", choice) for choice in ways_out):
            return ruled.on([line.saying(text=f"not if {listed(ways_out)}", why="", explains=True)])
    return ruled


@rule.register
def _(question: Denied | Hearsay, case: Case) -> Ruled:
    ruled = rule(inner_question(question), case)
    if ruled.verdict == "impossible" or isinstance(question, Hearsay):
        return ruled
    return ruled.on([line.saying(value=not line.finding.value) for line in ruled.lines])


@rule.register
def _(question: Extreme, case: Case) -> Ruled:
    ruled = rule(HowMany(question.tally, when=question.when), replace(case, exhaustive=True))
    if ruled.verdict == "impossible":
        return ruled
    best = (max if question.most else min)(ruled.lines, key=lambda line: int(line.finding.value))
    return ruled.on([best.saying(text=f"at {'most' if question.most else 'least'}, {best.finding.text}")])


@rule.register
def _(question: HowManyOf, case: Case) -> Ruled:
    ruled = play_out(question, replace(case, exhaustive=case.exhaustive or question.at_most))
    if ruled.verdict == "impossible" or not question.at_most:
        return ruled
    best = max(ruled.lines, key=lambda line: int(line.finding.value))
    return ruled.on([best.saying(text=f"at most, {best.finding.text}")])


@rule.register
def _(question: Given, case: Case) -> Ruled:
    ruled = rule(replace(question.question, when=question.when), case)
    granted = None if ruled.verdict == "impossible" else rule(question.claim, case)
    if granted and granted.verdict != "yes":
        raise Undetermined(f"As I play it, {granted.lines[0].finding.text}. Say what happens, in order.")
    return ruled


@rule.register
def _(question: Again, case: Case) -> Ruled:
    asked = question.question
    assert isinstance(asked, IsThatMany)
    ruled = rule(inner_question(question), case)
    counted = ruling_if_any(HowMany(asked.tally, when=question.when), case)
    if ruled.verdict == "impossible" or (counted and not any(line.finding.value for line in counted.lines)):
        return ruled
    if not counted or counted.verdict != "number":
        raise Undetermined(UNCLEAR)
    line, story = counted.lines[0], list(case.situation.story)
    while True:
        last = story.pop() if story else None
        if not story:
            return ruled  # the first time was before the story
        before = None if isinstance(last, Decide) else ruling_if_any(HowMany(asked.tally), case.telling(*story))
        # The story may end by telling what has happened anyway: "... when it comes back".
        is_restated = before and isinstance(last, Befall) and _changes(before.lines[0].game) == _changes(line.game)
        if not (is_restated or isinstance(last, Decide)):
            break
    if not before or before.verdict != "number":
        raise Undetermined(UNCLEAR)
    more = int(line.finding.value) - int(before.lines[0].finding.value)
    is_so = more > 0 if asked.number is None else more == asked.number
    return ruled.on(
        [
            line.saying(
                value=is_so,
                text=f"in all, {line.finding.text}" if more < int(line.finding.value) else line.finding.text,
            )
        ]
    )


def _changes(game: Game) -> int:
    return sum(not isinstance(record.event, Announcement) for record in game.history)
