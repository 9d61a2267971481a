"""A guard against taking “it” for the wrong thing.

The reader goes by what was named last. When that gives a plain nothing, and the same question about another
thing of the story gives something, the player may well have meant the other.
"""

from collections.abc import Iterator
from contextlib import suppress

from engine.answer.findings import examine
from engine.answer.reasons import reason
from engine.answer.verdict import Ruled
from engine.game.errors import Undetermined
from engine.records import replace
from engine.situation.model import Pick, Question, Situation
from engine.situation.questions import HowMany, IsThatMany, Whether


def _rivals(ref: object, situation: Situation) -> list[Pick]:
    if not isinstance(ref, Pick) or not ref.is_pronoun:
        return []
    return [Pick((i,), count=thing.count) for i, thing in enumerate(situation.things) if i not in ref.things]


def _about_others(question: Question, situation: Situation) -> Iterator[Question]:
    if isinstance(question, Whether):
        yield from (replace(question, subject=rival) for rival in _rivals(question.subject, situation))
    elif isinstance(question, HowMany | IsThatMany):
        tally = question.tally
        tallies = [replace(tally, subject=rival) for rival in _rivals(tally.subject, situation)]
        tallies += [replace(tally, other=rival) for rival in _rivals(tally.other, situation)]
        yield from (replace(question, tally=other) for other in tallies)


def check_pronouns(situation: Situation, question: Question, ruled: Ruled) -> None:
    line = ruled.lines[0]
    finding, game = line.finding, line.game
    if ruled.verdict not in ("no", "number") or finding.value or not finding.is_absence or finding.why:
        return
    if ruled.verdict == "no" and reason(line):
        return
    notes, assumptions = list(game.notes), list(game.assumptions)
    values = []
    for other in _about_others(question, situation):
        with suppress(Undetermined):
            values.append(examine(other, game).value)
    game.notes, game.assumptions = notes, assumptions
    if any(values):
        raise Undetermined("I can't tell which card the question is about. Name it in place of “it”.")
