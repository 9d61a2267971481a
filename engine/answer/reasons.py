"""Which of the things that happened decided the matter: the one to say, and the rules to cite first."""

from collections.abc import Sequence

from engine.answer.findings import Finding, everything
from engine.answer.verdict import Line
from engine.citation import Citation
from engine.game.events import Destruction, Move
from engine.game.stack import IN_ORDER
from engine.game.trace import Note, Weight

TELLING, RELEVANT, NOTABLE = 6, 4, 2
_AHEAD_OF_GROUNDS, _MOST_GROUNDS = 4, 3
# Rules that nearly every game applies. Unless one decided the matter, any other rule says more.
_EVERYDAY = frozenset(
    [
        "106.4",
        "107.5",
        "113.7a",
        "117.3a",
        "119.3",
        "120.3a",
        "120.3e",
        "500.1",
        "503.1",
        "504.1",
        "508.1a",
        "509.1a",
        "510.1b",
        "511.1",
        "601.2",
        "602.2",
        "608.2c",
        "608.3a",
        "611.2",
        "701.8a",
        "701.13a",
        "701.26a",
    ]
)
_DECISIVE = ("302.6", "50", "51", "603.3d", "603.4", "608.2b", "701.14", "702.", "903.")


def _is_spent(note: Note) -> bool:
    """Whether it is about an instant or sorcery leaving the stack."""
    move = note.event
    return isinstance(move, Move) and move.verb == "resolve" and not move.subject.printed().is_permanent


def importance(note: Note, finding: Finding) -> int:
    concerns = note.event is None or finding.concerns(note.event)
    if _is_spent(note):
        concerns &= finding.concerns is not everything  # where a spell goes afterwards is seldom the point
    if note.weight is Weight.SURPRISING:
        is_about_it = note.event is not None or isinstance(finding.value, str)
        # That something failed to apply says less than that something else did.
        is_failure = "doesn't apply" in note.text or ("doesn't trigger" in note.text and bool(finding.value))
        return TELLING + is_about_it + 2 * (not is_failure) if concerns else 3
    if note.weight is Weight.NOTABLE:
        return RELEVANT if note.event and concerns else NOTABLE
    return 1 if note.event and concerns else 0


def ranked(line: Line) -> list[Note]:
    """The most decisive first; among equals, the latest."""
    return sorted(_distinct(line), key=lambda note: importance(note, line.finding))[::-1]


def _distinct(line: Line) -> list[Note]:
    return list({note.text: note for note in line.game.notes}.values())


def reason(line: Line) -> Note | None:
    """The step that surely explains the answer, if there is one."""
    finding = line.finding
    surprises = [note for note in _distinct(line) if note.weight is Weight.SURPRISING]  # no other is telling
    surprises = [note for note in surprises if not _is_overtaken(note, line)]
    surprises = sorted(surprises, key=lambda note: importance(note, finding))[::-1]
    telling = [note for note in surprises if importance(note, finding) >= TELLING]
    asides = [note for note in surprises if note.event and (" would " in note.text or "doesn't trigger" in note.text)]
    sure = [note for note in telling if note.event or _bears_on(note, finding)]
    if finding.is_absence or isinstance(finding.value, bool):  # what would have happened, and why it doesn't
        sure.sort(key=lambda note: not (" would " in note.text and ", but " in note.text))
    return next(iter(sure or asides * (finding.is_absence and not finding.why)), None)


def _is_overtaken(note: Note, line: Line) -> bool:
    """Whether it tells why a permanent wasn't destroyed that later was."""
    if not isinstance(escaped := note.event, Destruction) or ", but " not in note.text:
        return False
    return any(event.subject is escaped.subject for event in line.game.events(Destruction))


def _bears_on(note: Note, finding: Finding) -> bool:
    """For a step that is about no one event, going by the part of the rules that it applies."""
    number = note.rules[0].number if note.rules else ""
    if number.startswith(("105", "106")):
        return " mana" in finding.text or "{" in finding.text
    if isinstance(finding.value, str):
        return False
    if not isinstance(finding.value, bool) and not finding.is_absence and number.startswith(("6", "302")):
        return False
    if number.startswith(("702.4", "702.7")) and len(number) == len("702.7b"):  # striking first explains no amount
        return isinstance(finding.value, bool) or not finding.value
    subject = " ".join(finding.text.split()[:2]).removesuffix("'s")
    return number.startswith(_DECISIVE) or (subject.lower() in note.text.lower() and not subject.startswith("you "))


def citations(line: Line, grounds: Sequence[Citation] = ()) -> list[Citation]:
    """The leading rule of each deciding step comes before the lesser rules of any."""
    finding, notes = line.finding, ranked(line)
    own = list(finding.rules)
    weighed = [(importance(note, finding), note.rules) for note in notes if note.weight]

    def cited(least: int, most: int) -> list[Citation]:
        return [rule for weight, rules in weighed if least <= weight <= most for rule in rules[:2]]

    telling, relevant, aside = cited(TELLING, 99), cited(RELEVANT, RELEVANT), cited(3, 3)
    telling = [*(said.rules[:2] if (said := reason(line)) else ()), *telling]
    telling = list(dict.fromkeys(telling))
    first = [*own[:3], *telling[:3]] if finding.explains else [*telling[:3], *own[:1]]
    # A keyword that did something says more than the general rules for what it did.
    keywords = [rule for rule in relevant if rule.number.startswith("702.")]
    middle = [*keywords[:2], *relevant[:2], *aside[:2], *own, *telling, *aside, *relevant]
    every = [*first, *middle, *(rule for note in notes if not _is_spent(note) for rule in note.rules)]
    rules = list({rule.number: rule for rule in every}.values())
    leading = {rule.number for rule in (*telling[:3], *own[:1], *first)}
    rules.sort(key=lambda rule: rule.number in _EVERYDAY and rule.number not in leading)
    ahead = [rule for rule in rules[:_AHEAD_OF_GROUNDS] if rule.number in leading or rule.number not in _EVERYDAY]
    silent = [rule for rule in grounds if rule not in ahead][:_MOST_GROUNDS]
    return list({rule.number: rule for rule in (*ahead, *silent, *rules)}.values()) or [IN_ORDER]
