"""Writes a verdict up: its summary, its steps, and the rules and rulings behind it."""

from collections.abc import Iterable, Sequence

from engine.answer.changes import net_changes
from engine.answer.grounds.finding import grounds
from engine.answer.model import Answer, Outcome, Step
from engine.answer.reasons import NOTABLE, TELLING, citations, importance, ranked, reason
from engine.answer.verdict import Line, Ruled
from engine.answer.views import sameness, table_view
from engine.card import Card
from engine.citation import Citation
from engine.english import listed, sentence, spelled
from engine.game.events import Move
from engine.game.state import Game
from engine.game.trace import Weight
from engine.library.library import Library
from engine.library.sources import Ruling

MOST_DECIDING = 4
MOST_STEPS = 200
MOST_RULINGS = 5


def _headline(ruled: Ruled) -> str:
    finding = ruled.lines[0].finding
    if ruled.verdict == "number":
        return spelled(int(finding.value))
    return {"yes": "yes", "no": "no", "depends": "it depends", "impossible": "that can't happen"}.get(ruled.verdict, "")


def _result(line: Line) -> str:
    """What a line of play comes to, in a few words."""
    return line.finding.text or net_changes(line.game)


def _as_clause(text: str, game: Game) -> str:
    """Without its capital, unless it begins with a name."""
    things = [*game.players, *game.battlefield, *(record.event.subject for record in game.history)]
    first = text.split()[0].removesuffix("'s")
    names = [*map(game.name, things), *(obj.definition.name for obj in game.battlefield), "X"]
    is_name = any(name.split()[0].removesuffix("'s") == first for name in names if name)
    return text if is_name else text[0].lower() + text[1:]


def _answer(line: Line) -> str:
    """What was asked, and why."""
    finding, said = line.finding, _result(line)
    top = reason(line) if finding.text and not (finding.explains or finding.is_sum) else None
    why = top.text if top else finding.why
    if not why:
        return said
    is_foretold = top and top.event and " would " in why and importance(top, finding) >= TELLING
    if top and (finding.is_bare or (is_foretold and not isinstance(finding.value, str))):
        return why  # it says what would have happened, and what does
    cause, _, result = why.partition(", so ")
    if result and (result.split()[:2] == said.split()[:2] or result.split()[0] == said.split()[0] != "the"):
        why = cause  # the rest would repeat the answer
    if why.startswith((f"{said}:", f"{said},")) or why == said:
        return why
    if ": " in why or ": " in said or "; " in why:
        return f"{sentence(said)} {sentence(why)}"
    why = _as_clause(why, line.game)
    if why.startswith(("because ", "through ", "from ", "after ")):
        return f"{said}, {why}"
    return f"{said}: {_with_pronoun(why, said, line.game)}"


def _with_pronoun(why: str, said: str, game: Game) -> str:
    """The reason, with "it" for the object that the answer has just named."""
    names = {game.name(obj) for obj in (*game.battlefield, *(move.subject for move in game.events(Move)))}
    name = max((name for name in names if said.startswith(f"{name} ")), key=len, default=None)
    if (
        not name
        or sum(game.name(permanent) == name for permanent in game.battlefield) > 1
        or why.startswith(("from ", "because "))
        or why.count(name) > 1
        or f"of {name}" in why
        or ", so" in why.partition(name)[0]
    ):
        return why
    return why.replace(f"{name}'s", "its").replace(name, "it")


def _turning_on(ruled: Ruled) -> str:
    """Who chooses what."""
    firsts = list(dict.fromkeys(choices[0] for choices in _deciding_choices(ruled).values() if choices))
    names = [player.called for player in ruled.lines[0].game.players]
    choosers = [name for name in names if any(choice.startswith(f"{name} ") for choice in firsts)]
    if len(choosers) == 1 and 1 < len(firsts) <= 3:
        options = [choice.removeprefix(f"{choosers[0]} ") for choice in firsts]
        verb = options[0].split()[0] + " "
        if all(option.startswith(verb) for option in options):
            options[1:] = [option.removeprefix(verb) for option in options[1:]]
        return f"it turns on whether {choosers[0]} {listed(options, 'or')}"
    verb = "chooses" if len(choosers) == 1 and choosers != ["you"] else "choose"
    return f"it turns on what {listed(choosers or ['the players'])} {verb}"


def summary(ruled: Ruled) -> str:
    why = _turning_on(ruled) if ruled.verdict == "depends" else _answer(ruled.lines[0])
    return " ".join(sentence(text) for text in (_headline(ruled), why) if text)


def _deciding_choices(ruled: Ruled) -> dict[object, list[str]]:
    """For each answer, the choices that all its lines share and that some other line lacks."""
    groups: dict[object, list[Line]] = {}
    for line in ruled.lines:
        groups.setdefault(line.finding.value, []).append(line)
    everywhere = set(ruled.lines[0].choices).intersection(*(line.choices for line in ruled.lines))
    deciding = {}
    for value, lines in groups.items():
        own = [choice for choice in dict.fromkeys(lines[0].choices) if choice not in everywhere]
        shared = [choice for choice in own if all(choice in line.choices for line in lines)]
        deciding[value] = shared or own
    return deciding


def _numbers(library: Library, rules: Iterable[Citation]) -> tuple[str, ...]:
    return tuple([number for rule in rules if (number := library.cite(rule).number)])


def _steps(library: Library, line: Line) -> list[Step]:
    finding = line.finding
    leading = ranked(line)[: MOST_DECIDING - finding.explains]
    deciding = {id(note) for note in leading if importance(note, finding) >= NOTABLE}
    steps: list[Step] = []
    for note in line.game.notes:
        step = Step(sentence(note.text), _numbers(library, note.rules), id(note) in deciding)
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
    deciding = _deciding_choices(ruled)
    for line in ruled.lines if ruled.verdict != "impossible" else ():
        view = table_view(line.game)
        key = sameness(view) if ruled.lines[1:] else "", line.finding.value
        if key not in distinct:
            choices = deciding[line.finding.value] if ruled.verdict == "depends" else dict.fromkeys(line.choices)
            distinct[key] = Outcome(view, tuple(map(sentence, choices)), sentence(_result(line)))
    return tuple(distinct.values())


def _rulings(library: Library, line: Line, said: str, question: str, cards: Sequence[Card]) -> tuple[Ruling, ...]:
    """Those of the cards that decided the matter come first, ranked by the question and by why."""
    reasons = [note.text for note in line.game.notes if importance(note, line.finding) >= TELLING]
    why = " ".join([said, *dict.fromkeys(reasons)])
    deciding = [card for card in cards if any(face.name in why for face in card.faces)]
    hints = " ".join([why, *(note.text for note in line.game.notes if note.weight >= Weight.NOTABLE)])
    first = library.rulings_for(deciding, f"{question} {why}", hints, limit=3)
    return tuple(dict.fromkeys(first + library.rulings_for(cards, question, hints)))[:MOST_RULINGS]


def write_up(library: Library, ruled: Ruled, question: str, cards: Sequence[Card]) -> Answer:
    line = ruled.lines[0]
    steps, said = _steps(library, line), summary(ruled)
    return Answer(
        "computed",
        ruled.verdict,
        said,
        number=int(line.finding.value) if ruled.verdict == "number" else None,
        steps=tuple(steps),
        assumptions=tuple(map(sentence, line.game.assumptions)),
        rules=tuple(library.cite(citation) for citation in citations(line, grounds(line, question))),
        rulings=_rulings(library, line, said, question, cards),
        before=ruled.before,
        outcomes=_outcomes(ruled),
    )
