"""Writes a verdict up: its summary, its steps, and the rules and rulings behind it."""

from collections.abc import Iterable, Sequence

from engine.answer.findings import Finding
from engine.answer.model import Answer, Outcome, Step
from engine.answer.verdict import Line, Ruled
from engine.answer.views import sameness, table_view
from engine.card import Card
from engine.citation import Citation
from engine.english import listed, sentence, spelled
from engine.game.stack import IN_ORDER
from engine.game.trace import Note, Weight
from engine.library.library import Library
from engine.library.sources import Ruling

MOST_DECIDING = 4
MOST_STEPS = 200
MOST_RULINGS = 5


def _importance(note: Note, finding: Finding) -> int:
    concerns = note.event is None or finding.concerns(note.event)
    if note.weight is Weight.SURPRISING:
        return 5 if concerns else 3
    if note.weight is Weight.NOTABLE:
        return 4 if note.event and concerns else 2
    return 1 if note.event and concerns else 0


def _ranked(line: Line) -> list[Note]:
    """The most decisive first; among equals, the latest."""
    notes = list({note.text: note for note in line.game.notes}.values())
    return sorted(notes, key=lambda note: _importance(note, line.finding))[::-1]


def _headline(ruled: Ruled) -> str:
    finding = ruled.lines[0].finding
    if ruled.verdict == "number":
        return spelled(int(finding.value))
    return {"yes": "yes", "no": "no", "depends": "it depends", "impossible": "that can't happen"}.get(ruled.verdict, "")


def _result(line: Line) -> str:
    """What a line of play comes to, in a few words."""
    if line.finding.text:
        return line.finding.text
    changes = [note.text for note in _ranked(line) if note.weight >= Weight.NOTABLE and note.event][:3]
    return (
        listed(text for text in dict.fromkeys(n.text for n in line.game.notes) if text in changes)
        if changes
        else "nothing changes"
    )


def summary(ruled: Ruled) -> str:
    line = ruled.lines[0]
    if ruled.verdict == "depends":
        results = list(dict.fromkeys(map(_result, ruled.lines))) if line.finding.text else []
        why = f"either {listed(results, 'or')}" if 1 < len(results) <= 3 else "the players have choices to make"
    else:
        top = next(iter(_ranked(line)), None)
        is_telling = top and _importance(top, line.finding) == 5 and not isinstance(line.finding.value, str)
        why = top.text if top and is_telling and not line.finding.explains else _result(line)
    return " ".join(sentence(text) for text in (_headline(ruled), why) if text)


def _citations(ruled: Ruled) -> list[Citation]:
    line = ruled.lines[0]
    notes, own = _ranked(line), list(line.finding.rules)
    leading = [rule for note in notes if _importance(note, line.finding) >= 4 for rule in note.rules]
    rest = [rule for note in notes for rule in note.rules]
    return list(dict.fromkeys([*own, *leading, *rest] if line.finding.explains else [*leading, *own, *rest])) or [
        IN_ORDER
    ]


def _numbers(library: Library, rules: Iterable[Citation]) -> tuple[str, ...]:
    return tuple(filter(None, (library.cite(rule).number for rule in rules)))


def _steps(library: Library, line: Line) -> list[Step]:
    finding = line.finding
    deciding = [note for note in _ranked(line) if _importance(note, finding) >= 2][: MOST_DECIDING - finding.explains]
    steps: list[Step] = []
    for note in line.game.notes:
        step = Step(sentence(note.text), _numbers(library, note.rules), any(note is one for one in deciding))
        if steps and steps[-1].text == step.text and note.weight is Weight.SURPRISING:
            steps.pop()
        steps.append(step)
    if len(steps) > MOST_STEPS:
        early = [step for step in steps[:-MOST_STEPS] if step.deciding]
        steps = [
            *early,
            Step(f"({len(steps) - MOST_STEPS - len(early)} earlier steps are left out.)"),
            *steps[-MOST_STEPS:],
        ]
    return steps + [Step(sentence(finding.text), _numbers(library, finding.rules), True)] * finding.explains


def _outcomes(ruled: Ruled) -> tuple[Outcome, ...]:
    distinct: dict[object, Outcome] = {}
    for line in ruled.lines if ruled.verdict != "impossible" else ():
        view = table_view(line.game)
        key = sameness(view), line.finding.value
        if key not in distinct:
            distinct[key] = Outcome(view, tuple(map(sentence, dict.fromkeys(line.choices))), sentence(_result(line)))
    return tuple(distinct.values())


def _rulings(library: Library, ruled: Ruled, question: str, cards: Sequence[Card]) -> tuple[Ruling, ...]:
    """Those of the cards that decided the matter come first, ranked by the question and by why."""
    line = ruled.lines[0]
    reasons = [note.text for note in line.game.notes if _importance(note, line.finding) == 5]
    why = " ".join([summary(ruled), *dict.fromkeys(reasons)])
    deciding = [card for card in cards if any(face.name in why for face in card.faces)]
    hints = " ".join([why, *(note.text for note in line.game.notes if note.weight >= Weight.NOTABLE)])
    first = library.rulings_for(deciding, f"{question} {why}", hints, limit=3)
    return tuple(dict.fromkeys(first + library.rulings_for(cards, question, hints)))[:MOST_RULINGS]


def write_up(library: Library, ruled: Ruled, question: str, cards: Sequence[Card]) -> Answer:
    line = ruled.lines[0]
    steps = _steps(library, line)
    return Answer(
        "computed",
        ruled.verdict,
        summary(ruled),
        number=int(line.finding.value) if ruled.verdict == "number" else None,
        steps=tuple(steps),
        assumptions=tuple(map(sentence, line.game.assumptions)),
        rules=tuple(library.cite(citation) for citation in _citations(ruled)),
        rulings=_rulings(library, ruled, question, cards),
        before=ruled.before,
        outcomes=_outcomes(ruled),
    )
