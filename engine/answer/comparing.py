"""Questions of what difference a card or a keyword makes: the story is played with it and without it."""

from engine.abilities.ability import Ability, Keyword
from engine.abilities.characteristics import Definition
from engine.abilities.node import Ref
from engine.answer.changes import fate, net_changes
from engine.answer.findings import Finding
from engine.answer.subjects import label, lives, means, players, says, source_of
from engine.answer.totals import TOTALS
from engine.answer.traits import influences, keyword_rules
from engine.answer.verdict import Case, Line, Ruled, play_out, rule
from engine.answer.views import permanent_view, table_view
from engine.game.errors import Undetermined
from engine.game.events import AbilityTriggered, Damage, Move
from engine.game.state import Game
from engine.game.total_cost import CostSettled
from engine.game.trace import Weight
from engine.records import replace
from engine.situation.measures import MEASURES
from engine.situation.model import Activate, Cast, Happening, Pick, Question, When
from engine.situation.questions import (
    Again,
    Causes,
    Changes,
    Denied,
    Hearsay,
    Must,
    Possibly,
    Stops,
    WhatHappens,
    Whether,
)

UNCLEAR = "I can't tell what difference that makes. Ask “What happens?”"


def _things(ref: Ref) -> tuple[int, ...]:
    if not isinstance(ref, Pick) or not ref.things:
        raise Undetermined("Name the card that you are asking about.")
    return ref.things


def _stripped(definition: Definition, keyword: str) -> Definition:
    def is_kept(ability: object) -> bool:
        own = getattr(ability, "keyword", "")
        return own != keyword if keyword else own == "enchant" or getattr(ability, "defining", False)

    def left(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
        return tuple(dict.fromkeys(abilities) if keyword.startswith("second ") else filter(is_kept, abilities))

    faces = tuple(face._replace(abilities=left(face.abilities)) for face in definition.faces)
    return replace(definition, faces=faces)


def without(case: Case, source: Ref, keyword: str = "") -> Case:
    """The same story if the source had no abilities, or lacked one keyword."""
    things = _things(source)
    definitions = [_stripped(one, keyword) if n in things else one for n, one in enumerate(case.definitions)]

    def is_its_doing(happening: Happening) -> bool:
        used = happening.card if isinstance(happening, Cast) else getattr(happening, "source", None)
        is_used = isinstance(used, Pick) and not set(things).isdisjoint(used.things) and not keyword
        return is_used and (isinstance(happening, Activate) or not case.definitions[things[0]].faces[0].is_permanent)

    story = [happening for happening in case.situation.story if not is_its_doing(happening)]
    return replace(case.telling(*story), definitions=definitions)


def ruling_if_any(question: Question, case: Case) -> Ruled | None:
    try:
        return rule(question, case)
    except Undetermined:
        return None


def inner_question(question: Possibly | Again | Causes | Stops | Denied | Hearsay | Must) -> Question:
    return (
        replace(question.question, when=question.when) if question.when != type(question.when)() else question.question
    )


def _is_its_work(source: Ref, claim: Whether, game: Game) -> bool:
    moves: list[Move] = [] if players(game, claim.subject) else [m for x in lives(game, claim.subject) for m in x.moves]
    is_hurt = any(means(game, source, e.source) and means(game, claim.subject, e.subject) for e in game.events(Damage))
    by_damage = is_hurt and claim.claim in ("dies", "destroyed") and not (moves and source_of(game, moves[-1]))
    return by_damage or any(means(game, source, source_of(game, move)) for move in moves)


@rule.register
def _(question: Causes, case: Case) -> Ruled:
    claim = inner_question(question)
    assert isinstance(claim, Whether)
    ruled = rule(claim, case)
    if ruled.verdict == "impossible":
        if question.combat:
            raise Undetermined(f"{ruled.lines[0].finding.text}. Say how they come to deal damage.")
        unused = question.supposed and ruling_if_any(WhatHappens(True), without(case, question.source))
        return ruled.on(ruled.lines) if unused and unused.verdict != "impossible" else ruled
    if claim.claim != "survives" and any(
        line.finding.value and not _is_its_work(question.source, claim, line.game) for line in ruled.lines
    ):
        plain = without(case, question.source)
        now = claim if plain.situation.story else replace(claim, when=When(which="this"))  # nothing need happen
        otherwise = ruling_if_any(now, plain)
        if not otherwise or otherwise.verdict != "no":
            raise Undetermined(UNCLEAR)
    return ruled


def _results(case: Case, question: Changes, *ignored: Ref) -> tuple[Ruled, set[object]]:
    """How things end, apart from the cards whose effect is in question."""
    ruled = play_out(WhatHappens(True, when=question.when), case)
    if ruled.verdict == "impossible":
        return ruled, set()
    return ruled, {repr(_result(line.game, question, ignored)) for line in ruled.lines}


def _result(game: Game, question: Changes, ignored: tuple[Ref, ...]) -> object:
    if question.subject and question.what == "times":
        fired = sum(means(game, question.subject, event.subject) for event in game.events(AbilityTriggered))
        if not fired:
            raise Undetermined("Say what makes it trigger.")
        return fired
    if question.subject:
        found = lives(game, question.subject)
        views = [(x.last.zone, game.controller(x.last).name, permanent_view(game, x.last)) for x in found]
        if question.keyword:
            return [(x.is_in_play and replace(permanent_view(game, x.last), keywords=())) for x in found]
        if question.what == "size":
            return [(view.power, view.toughness) for *_, view in views], influences(game, found[0].last).resizers
        return views, [sorted(game.now(x.last).types | game.now(x.last).colors) for x in found]
    totals = [total for name, total in TOTALS.items() if question.what in ("", MEASURES[name].noun)]
    if not totals:
        raise Undetermined(UNCLEAR)
    counted = [t for t in totals if question.what or t.kind is not Move or t.whom == "by"]
    sums = [sum(map(total.size, game.events(total.kind))) for total in counted]
    if question.what:
        return sums
    keyword = question.keyword.capitalize()
    others = [p for p in game.battlefield if keyword or not any(means(game, ref, p) for ref in ignored)]
    rest = [(game.controller(p).name, replace(permanent_view(game, p), keywords=())) for p in others]
    unused = {label(game, ref) for ref in ignored}
    zones = [(v.life, v.lost, [n for n in v.graveyard if n not in unused], v.exile) for v in table_view(game)]
    return (
        sums,
        rest,
        zones,
        [event.bill for event in game.events(CostSettled) if event.subject.definition.name not in unused],
    )


@rule.register
def _(question: Changes, case: Case) -> Ruled:
    ruled, with_it = _results(case, question, question.source)
    plain, without_it = _results(without(case, question.source, question.keyword), question, question.source)
    if ruled.verdict == "impossible":
        last = next(reversed(case.situation.story), None)
        if plain.verdict != "impossible" and getattr(last, "card", None) == question.source and not question.subject:
            return ruled.on(ruled.lines)  # it can't even be cast
        is_what_forbids = plain.verdict != "impossible" and question.keyword and question.subject
        if not is_what_forbids and question.subject:  # the question itself may have supposed what is illegal
            raise Undetermined(f"{ruled.lines[0].finding.text}. Say what is cast or done, and on what.")
        return ruled.on([ruled.lines[0].saying(value=True)]) if is_what_forbids else ruled
    game, differs = ruled.lines[0].game, with_it != without_it
    name = question.keyword.replace("second", "a second") or label(game, question.source)
    source = lives(game, question.source)[0].objects[0]
    lines = [one for one in source.printed().abilities if not isinstance(one, Keyword) and not one.keyword]
    is_specific = question.what or question.keyword
    is_explained = any(n.weight is Weight.SURPRISING and n.text.startswith(f"{name} doesn't") for n in game.notes)
    is_untouched = (
        any(n.weight is Weight.SURPRISING and (question.subject or "would be" in n.text) for n in game.notes)
        and not source.printed().is_permanent
    )
    if not (is_specific or (len({one.text for one in lines}) < 2 if differs else is_explained or is_untouched)):
        raise Undetermined(UNCLEAR)
    if not differs and not question.subject and (not case.situation.story or _is_idle(question, game)):
        raise Undetermined(UNCLEAR)
    if not differs and question.keyword and question.subject and not fate(game, lives(game, question.subject)[0]):
        raise Undetermined(UNCLEAR)  # nothing happens to it either way
    whom = f" to {label(game, question.subject)}" if question.subject and not question.keyword else ""
    rules = keyword_rules(game, source, question.keyword) if question.keyword else []
    why = net_changes(game) if question.keyword else ""
    if (
        question.subject
        and not question.keyword
        and (how := influences(game, lives(game, question.subject)[0].last, question.what))
    ):
        rules += how.rules
        why = f"it says “{lines[0].text}”" if len(lines) == 1 else ""
    finding = Finding(
        differs, f"{name} makes {'a' if differs else 'no'} difference{whom}", tuple(rules), why=why, is_bare=True
    )
    return ruled.on([replace(ruled.lines[0], finding=finding)])


def _is_idle(question: Changes, game: Game) -> bool:
    """Whether there was nothing of the kind to change."""
    totals = [total for name, total in TOTALS.items() if MEASURES[name].noun == question.what]
    return bool(totals) and not any(total.size(event) for total in totals for event in game.events(total.kind))


@rule.register
def _(question: Stops, case: Case) -> Ruled:
    inner = inner_question(question)
    if isinstance(inner, Changes):
        return _stops_altogether(question.source, inner, case)
    ruled = rule(inner, case)
    if ruled.verdict == "impossible":
        return ruled
    if not all(line.finding.value for line in ruled.lines):
        otherwise = ruling_if_any(inner, without(case, question.source))
        if not otherwise or otherwise.verdict != "yes":
            raise Undetermined(f"{ruled.lines[0].finding.text} either way. Say what would make it happen.")
    return ruled.on([line.saying(value=not line.finding.value) for line in ruled.lines])


def _stops_altogether(source: Ref, stopped: Changes, case: Case) -> Ruled:
    def results(of: Case) -> tuple[Ruled, set[object]]:
        return _results(of, stopped, source, stopped.source)

    (ruled, both), (_, unstopped) = results(case), results(without(case, source))
    if ruled.verdict == "impossible":
        return ruled.on([ruled.lines[0].saying(value=True)]) if unstopped else ruled
    alone, neither = (
        results(without(case, stopped.source))[1],
        results(without(without(case, source), stopped.source))[1],
    )
    is_stopped, is_unchanged = both == alone and unstopped != neither, both != alone and both == unstopped
    if not (is_stopped or is_unchanged):
        raise Undetermined(UNCLEAR)
    game = ruled.lines[0].game
    text = says(label(game, source), f"stop {label(game, stopped.source)}", is_stopped)
    return ruled.on([Line(game, Finding(is_stopped, text, why=net_changes(game)), ruled.lines[0].choices)])
