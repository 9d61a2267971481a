"""Whether there is a moment at which a player can act: in time, or so as to bring something about."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.abilities.ability import ActivatedAbility
from engine.abilities.steps import MAIN_PHASES
from engine.answer.attempts import check_mana
from engine.answer.barriers import ALL_PASS, gone_by_then, has_left_for_good, no_window
from engine.answer.findings import Finding, examine
from engine.answer.players import NO_PRIORITY
from engine.answer.possibilities import if_they_want
from engine.answer.subjects import called, lives, says
from engine.answer.verdict import Case, Line, Ruled, branches_of, line_of, play_out, rule
from engine.citation import Citation
from engine.game.activation_limits import needs_sorcery_timing
from engine.game.errors import Undetermined, Unfollowable
from engine.game.events import AbilityActivated
from engine.game.stack import CHECKS_FIRST
from engine.game.state import Game
from engine.game.state_based import WHEN_CHECKED
from engine.game.story.chances import Opportunist, Seized
from engine.game.story.explorer import Branch, Query
from engine.game.story.picks import seated
from engine.records import replace
from engine.situation.model import NEXT, Action, Activate, Befall, Cast, Happening, Question, When
from engine.situation.question_wording import statement
from engine.situation.questions import Can, Chance, Denied, IsLegal
from engine.situation.wording import Wording, words

ACTIVE_FIRST = Citation("117.3b", "After a spell or ability resolves, the active player gets priority first.")
_ARRIVALS = ("enters", "created", "reanimated")


def _doer(deeds: tuple[Happening, ...]) -> Action:
    assert isinstance(deeds[0], Action)
    return deeds[0]


def _found(claim: Question | None, branch: Branch) -> Line:
    if isinstance(claim, Denied):
        line = line_of(claim.question, branch)
        return line.saying(value=not line.finding.value)
    return line_of(claim or IsLegal(), branch)


def _holds(claim: Question, game: Game) -> bool:
    with suppress(Undetermined):  # what it is about isn't there yet
        return examine(claim, game).value is True
    return False


def _search(
    deeds: tuple[Happening, ...], case: Case, is_open: Callable[[Game], bool], is_settled: bool, ends: When = NEXT
) -> tuple[list[Branch], list[Branch]]:
    """The lines of play in which the player acts, and those in which the story runs its course."""
    director = partial(Opportunist, deeds=deeds, is_open=is_open, is_settled=is_settled)
    branches = branches_of(case, Query(ends, exhaustive=True, director=director))
    tried = [branch for branch in branches if branch.game.kept(Seized).moment is not None]
    return tried, [branch for branch in branches if branch not in tried and not branch.failure]


def _moment(game: Game) -> str:
    seized = game.kept(Seized)
    if seized.answering:
        return f" in response to {seized.answering.definition.name}"
    return f" in the {seized.step}" if seized.step and seized.step not in MAIN_PHASES else ""


def _timed(text: str, game: Game) -> str:
    return ", ".join(filter(None, [_moment(game).strip(), text]))


def _can(deeds: tuple[Happening, ...], case: Case, game: Game) -> tuple[str, Wording]:
    wording = Wording(case.situation)
    wording.introduced.update(range(len(case.situation.things)))
    said = " and ".join(words(deed, wording) for deed in deeds)
    return says(seated(game, _doer(deeds).player).called, f"can {said}"), wording


def _sure_way(question: Chance, tried: list[Branch], claim: Question | None) -> tuple[Line | None, list[Line]]:
    """A line that works whatever the other players choose, and every line in which the action is legal."""
    plans: dict[object, list[Line | None]] = {}
    for branch in tried:
        game = branch.game
        name = seated(game, _doer(question.deeds).player).called
        own = tuple(choice.text for choice in game.script.made if choice.text.startswith(f"{name} "))
        plans.setdefault(own, []).append(None if branch.failure else _found(claim, branch))
    lines = [line for plan in plans.values() for line in plan if line]
    sure = [plan[0] for plan in plans.values() if all(line and line.finding.value for line in plan)]
    if not sure and any(line.finding.value for line in lines):
        raise Undetermined("That turns on what the other players choose, or on something that is left out.")
    ways = sorted(filter(None, sure), key=lambda line: line.game.kept(Seized).moment or 0)
    if question.link == "before" and ways and all(_is_ahead_of_a_permanent(line.game) for line in ways):
        raise Undetermined(f"Only{_moment(ways[0].game)}, and not once that has resolved. Say which you mean.")
    return next(iter(ways), None), lines


def _is_ahead_of_a_permanent(game: Game) -> bool:
    """ "They play Elesh Norn" may well mean that she is there."""
    seized = game.kept(Seized)
    return bool(seized.is_before_resolution and seized.answering and seized.answering.printed().is_permanent)


def _refused(tried: list[Branch]) -> Line:
    failures = [(branch.failure, branch.game) for branch in tried if branch.failure]
    for failure, _ in failures:
        if not failure.rules:
            raise Unfollowable(failure)
    failure, game = min(failures, key=lambda entry: entry[1].kept(Seized).moment or 0)
    return Line(game, Finding.refusing(failure))


def _too_late(question: Chance, case: Case, game: Game) -> Line:
    assert question.claim
    _, wording = _can(question.deeds, case, game)
    finding = examine(question.claim, game)
    checked = [
        r for n in game.notes if n.event and finding.concerns(n.event) for r in n.rules if r.number[:5] == "704.5"
    ]
    why = "as a state-based action, before anyone gets priority" if checked else "before there is a chance to do that"
    rules = (WHEN_CHECKED, CHECKS_FIRST, *checked[:1]) if checked else (NO_PRIORITY, ACTIVE_FIRST)
    text = f"{statement(question.claim, wording)} {why}"
    return Line(game, Finding(False, text, rules, finding.concerns, explains=True))


def _at_a_stated_time(question: Chance, case: Case) -> Ruled:
    first, *rest = question.deeds
    if question.link != "so that":
        raise Undetermined("Say when it is done, such as “in response”, and ask what happens.")
    whole = replace(case.telling(*case.situation.story, replace(first, when=question.when), *rest), exhaustive=True)
    assert question.claim
    ruled = rule(question.claim, whole)
    if ruled.verdict == "depends":
        ruled = if_they_want(ruled, (f"{seated(ruled.lines[0].game, _doer(question.deeds).player).called} ",))
    if ruled.verdict == "depends":
        raise Undetermined("That turns on what is chosen. Say that it is done, and ask what happens.")
    return ruled.on(ruled.lines)


def _in_time(question: Chance, case: Case, told: Ruled) -> Ruled:
    claim, is_before = question.claim, question.link == "before"
    assert claim

    def is_open(game: Game) -> bool:
        return question.link == "so that" or _holds(claim, game) != is_before

    goal = claim if question.link == "so that" else None
    tried, plain = _search(question.deeds, case, is_open, question.is_settled)
    waits: list[When | None] = []
    for branch in plain + [one for one in tried if goal and not one.failure]:
        with suppress(Undetermined):
            waits.append(_found(claim, branch).finding.wait)
    if wait := next(filter(None, waits), None):
        tried, plain = _search(question.deeds, case, is_open, question.is_settled, wait)
    if not goal:  # the question takes it that the claim comes true
        plain = [branch for branch in plain if _holds(claim, branch.game)]
        starts = {tuple(one.game.script.made[:n]) for one in plain for n in range(len(one.game.script.made) + 1)}
        tried = [branch for branch in tried if branch.game.kept(Seized).choices in starts]
    if not plain:
        raise Undetermined("That doesn't happen in what you describe. Ask “What happens?”")
    if is_before and not all(branch.game.kept(Seized).was_ever_open for branch in plain):
        raise Undetermined("That has happened before the story ends. Leave out what comes after it.")
    way, lines = _sure_way(question, tried, goal)
    if way:
        said, _ = _can(question.deeds, case, way.game)
        rules = (*way.finding.rules[:1], ALL_PASS, *way.finding.rules[1:])
        text, why = _timed(said, way.game), way.finding.text * bool(goal)
        return told.on(
            [replace(way.saying(value=True, text=text, why=why, rules=rules, explains=not goal), choices=())]
        )
    last = case.situation.story[-1] if case.situation.story else None
    if isinstance(last, Befall) and last.verb not in _ARRIVALS:
        raise Undetermined("Say which spell or ability does that, so that there is something to respond to.")
    if lines:
        return told.on([replace(min(lines, key=lambda line: line.game.kept(Seized).moment or 0), choices=())])
    source = getattr(question.deeds[0], "source", None)
    used = [life for branch in plain for life in lives(branch.game, source)] if source else []
    if question.link == "after" and used and all(map(has_left_for_good, used)):
        text = f"{called(plain[0].game, used[0].last)} is gone before anyone gets priority after that"
        return told.on([Line(plain[0].game, Finding(False, text, (WHEN_CHECKED, CHECKS_FIRST), explains=True))])
    if tried:
        return told.on([_refused(tried)])
    if not is_before:
        raise Undetermined("What would be used isn't there by then. Ask “What happens?”")
    return told.on([_too_late(question, case, plain[0].game)])


def _used(game: Game) -> list[ActivatedAbility]:
    used = [record.event for record in game.history if record.moment == game.kept(Seized).moment]
    return [
        one.ability for one in used if isinstance(one, AbilityActivated) and isinstance(one.ability, ActivatedAbility)
    ]


def _race(question: Chance, other: Can, case: Case, told: Ruled) -> Ruled:
    """Whoever can act first does. What is aimed at the other's permanent must also resolve first."""
    firsts: list[Game | None] = []
    for deeds in (question.deeds, (other.action,)):
        tried, plain = _search(deeds, case, lambda _: True, question.is_settled)
        legal = [branch.game for branch in tried if not branch.failure]
        if len(plain) != 1:
            raise Undetermined("That turns on choices that are made earlier. Say what is chosen.")
        firsts.append(min(legal, key=lambda game: game.kept(Seized).moment or 0, default=None))
    own, theirs = firsts
    if not own or not theirs:
        raise Undetermined("One of those can't be done at all here. Ask about each of them.")
    is_first = (own.kept(Seized).moment or 0) < (theirs.kept(Seized).moment or 0)
    winner, loser = (own, theirs) if is_first else (theirs, own)
    deeds, answer = (question.deeds, other.action) if is_first else ((other.action,), _doer(question.deeds))
    is_removal = getattr(answer, "source", None) in getattr(deeds[0], "targets", ())
    if is_removal and not all(needs_sorcery_timing(ability) for ability in _used(loser)):
        raise Undetermined("That turns on what is done in response. Tell it in order, and ask what happens.")
    later = seated(winner, answer.player).does("get the chance")
    text = f"{_timed(_can(deeds, case, winner)[0], winner)} before {later}"
    return told.on([Line(winner, Finding(is_first, text, (ACTIVE_FIRST, CHECKS_FIRST, ALL_PASS), explains=True))])


@rule.register
def _(question: Chance, case: Case) -> Ruled:
    told = play_out(IsLegal(), case)
    if told.verdict == "impossible":
        return told
    if question.when.order == "response" and (barred := no_window(case)):
        return barred
    if question.is_settled and (barred := gone_by_then(_doer(question.deeds), case)):
        return barred
    if question.when != NEXT or not isinstance(question.deeds[0], Cast | Activate) or not case.situation.story:
        ruled = _at_a_stated_time(question, case)
    elif isinstance(question.claim, Can):
        ruled = _race(question, question.claim, case, told)
    else:
        ruled = _in_time(question, case, told)
    check_mana(question, case, ruled, _doer(question.deeds).player, rule)
    return ruled
