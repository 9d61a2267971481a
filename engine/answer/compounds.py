"""Questions that join several claims, or that range over several objects."""

from collections import Counter

from engine.answer.claims import concerning, judged
from engine.answer.findings import Finding, examine, query
from engine.answer.object_claims import OBJECT_TESTS, Asked
from engine.answer.subjects import called, label, says
from engine.english import listed, plural, spelled
from engine.game.errors import Undetermined
from engine.game.state import Game
from engine.game.state_based import LEGEND_RULE
from engine.game.story.explorer import Query
from engine.records import replace
from engine.situation.measures import CLAIMS
from engine.situation.model import NEXT, Situation
from engine.situation.question_wording import claim_words
from engine.situation.questions import Among, Denied, Joined


@query.register
def _(question: Joined | Among, situation: Situation) -> Query:
    parts = question.parts if isinstance(question, Joined) else (question.claim,)
    each = [query(replace(part, when=question.when) if question.when != NEXT else part, situation) for part in parts]
    if len({(one.when, one.supposed) for one in each}) > 1:
        raise Undetermined("Ask about each of those in a question of its own.")
    return replace(each[0], watched=frozenset().union(*(one.watched for one in each)))


@examine.register
def _(question: Joined, game: Game) -> Finding:
    found: list[Finding] = []
    for part in question.parts:
        found.append(examine(part, game))
        if question.word == "and" and not found[-1].value:
            return found[-1]
    holding = [finding for finding in found if finding.value]
    shown = holding or found
    subject = " ".join(_shared_start([finding.text.split() for finding in shown]))
    text = listed([shown[0].text, *(one.text.removeprefix(f"{subject} ") for one in shown[1:])])
    rules = tuple(rule for rank in range(3) for finding in shown for rule in finding.rules[rank : rank + 1])
    value: bool | str = bool(holding) if len(holding) in (0, len(found)) else text
    wait = next(filter(None, (finding.wait for finding in found)), None) if not holding else None
    is_absence = all(finding.is_absence for finding in shown)
    return replace(shown[0], value=value, text=text, rules=rules, wait=wait, is_absence=is_absence)


def _shared_start(texts: list[list[str]]) -> list[str]:
    """The words before the verb, where all have the same subject."""
    start = []
    for column in zip(*texts, strict=False):
        if len(set(column)) > 1 or column[0] in ("is", "doesn't", "don't"):
            break
        start.append(column[0])
    return start


def named(each: list[Asked]) -> str:
    names = Counter(called(asked.game, asked.life.last) for asked in each)
    return listed(name if n == 1 else f"{spelled(n)} {plural(name.removeprefix('the '))}" for name, n in names.items())


def said_of(each: list[Asked], predicate: str, is_so: bool = True) -> str:
    return f"{named(each)} {says('you' if each[1:] else 'it', predicate, is_so).partition(' ')[2]}"


@examine.register
def _(question: Among, game: Game) -> Finding:
    claim = question.claim
    each, verdicts = judged(claim, game)
    if not each:
        raise Undetermined("Name the cards that you are asking about.")
    holding = [asked for asked, is_so in zip(each, verdicts, strict=True) if is_so]
    others = [asked for asked in each if asked not in holding]
    predicate = claim_words(claim, label(game, claim.other) if claim.other else "")
    if question.how == "all" and others:
        text = said_of(others, predicate, False)
    else:
        text = said_of(holding, predicate) if holding else says("none of them", predicate)
    value = {"any": bool(holding), "all": not others, "which": text}[question.how]
    assert isinstance(value, bool | str)
    is_absence = not holding and CLAIMS[claim.claim].time == "event"
    legends = [asked for asked in each if "legendary" in game.now(asked.life.last).types]
    if is_absence and legends[1:] and not game.stacked:
        return Finding(value, text, (LEGEND_RULE,), why="no player controls two legends with the same name")
    return Finding(value, text, OBJECT_TESTS[claim.claim][1], concerning(claim, game), is_absence=is_absence)


@examine.register
def _(question: Denied, game: Game) -> Finding:
    finding = examine(question.question, game)
    return replace(finding, value=not finding.value)
