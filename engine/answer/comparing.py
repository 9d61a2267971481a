"""Questions that are settled by comparing games: with and without a card, or over every choice."""

import re
from dataclasses import replace

from engine.abilities.ability import Ability, Keyword
from engine.abilities.characteristics import Definition
from engine.abilities.node import Ref
from engine.answer.changes import fate, net_changes
from engine.answer.findings import Finding, examine, query
from engine.answer.subjects import label, lives, means, players, says, source_of
from engine.answer.totals import TOTALS
from engine.answer.traits import influences, keyword_rules
from engine.answer.verdict import Case, Line, Ruled, play_out, rule
from engine.answer.views import permanent_view, table_view
from engine.english import listed
from engine.game.casting import TOTAL_COST, CostSettled
from engine.game.errors import Undetermined
from engine.game.events import AbilityTriggered, Damage, Move
from engine.game.mana.bill import Bill
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.trace import Weight
from engine.situation.measures import MEASURES
from engine.situation.model import Activate, Befall, Cast, Decide, Happening, Pick, Question, Seated, Situation
from engine.situation.questions import (
    Again,
    Causes,
    Changes,
    CostOf,
    Denied,
    Extreme,
    Hearsay,
    HowMany,
    IsThatMany,
    Must,
    Possibly,
    Stops,
    WhatHappens,
    Whether,
)

_UNCLEAR = "I can't tell what difference that makes. Ask “What happens?”"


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


def _tried(question: Question, case: Case) -> Ruled | None:
    try:
        return rule(question, case)
    except Undetermined:
        return None


def _inner(question: Possibly | Again | Causes | Stops | Denied | Hearsay | Must) -> Question:
    return (
        replace(question.question, when=question.when) if question.when != type(question.when)() else question.question
    )


@rule.register
def _(question: Possibly, case: Case) -> Ruled:
    inner = _inner(question)
    ruled = rule(inner, replace(case, exhaustive=True))
    if ruled.verdict == "impossible":
        return ruled
    if ways := [line for line in ruled.lines if line.finding.value is True]:
        return ruled.on([_as_possible(ways[0], inner)])
    # Players can do more than the story says, so a "no" needs something that forbids it.
    line = ruled.lines[0]
    is_closed = isinstance(inner, IsThatMany) and inner.tally.kind == "assigned" and line.game.combat.blocked
    is_closed = is_closed or (isinstance(inner, Whether) and inner.claim == "named" and line.game.script.made)
    barriers = [
        n for n in line.game.notes if n.weight is Weight.SURPRISING and n.event and line.finding.concerns(n.event)
    ]
    if not (is_closed or barriers or (isinstance(inner, Causes) and inner.supposed)):
        raise Undetermined("It doesn't happen in what you describe, but I can't rule it out. Say how it would be done.")
    return ruled.on([_as_possible(line, inner)])


def _as_possible(line: Line, question: Question) -> Line:
    if not isinstance(question, IsThatMany) or question.tally.kind != "assigned" or not question.tally.other:
        return line
    verb = "can" if line.finding.value else "can't"
    whom = label(line.game, question.tally.other)
    return line.saying(
        text=says(label(line.game, question.tally.subject), f"{verb} assign {question.number} to {whom}")
    )


@rule.register
def _(question: Must, case: Case) -> Ruled:
    ruled = rule(_inner(question), replace(case, exhaustive=True))
    if ruled.verdict != "depends":
        return ruled
    forced = {choice for line in ruled.lines if line.finding.value for choice in line.choices}
    for line in (line for line in ruled.lines if not line.finding.value):
        ways_out = [choice for choice in line.choices if choice not in forced]
        if ways_out and all(re.search(r"n't|declin|\bpays?\b|nothing", choice) for choice in ways_out):
            return ruled.on([line.saying(text=f"not if {listed(ways_out)}", why="", explains=True)])
    return ruled


@rule.register
def _(question: Denied | Hearsay, case: Case) -> Ruled:
    ruled = rule(_inner(question), case)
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
def _(question: Again, case: Case) -> Ruled:
    asked = question.question
    ruled = rule(_inner(question), case)
    story = list(case.situation.story)
    while story and isinstance(story.pop(), Decide):
        pass
    counts = [
        _tried(HowMany(asked.tally, when=question.when), case),
        _tried(HowMany(asked.tally), case.telling(*story)),
    ]
    if ruled.verdict == "impossible" or not story or (counts[0] and not any(x.finding.value for x in counts[0].lines)):
        return ruled
    now, earlier = (int(one.lines[0].finding.value) if one and one.verdict == "number" else None for one in counts)
    is_restated = (
        now == earlier and isinstance(case.situation.story[-1], Befall) and case.situation.story[-1].verb == "enters"
    )
    if now is None or earlier is None or counts[0] is None or is_restated:
        raise Undetermined(_UNCLEAR)
    is_so = now > earlier if asked.number is None else now - earlier == asked.number
    line = counts[0].lines[0]
    return ruled.on([line.saying(value=is_so, text=f"in all, {line.finding.text}")])


def _is_its_work(source: Ref, claim: Whether, game: Game) -> bool:
    moves: list[Move] = [] if players(game, claim.subject) else [m for x in lives(game, claim.subject) for m in x.moves]
    is_hurt = any(means(game, source, e.source) and means(game, claim.subject, e.subject) for e in game.events(Damage))
    by_damage = is_hurt and claim.claim in ("dies", "destroyed") and not (moves and source_of(game, moves[-1]))
    return by_damage or any(means(game, source, source_of(game, move)) for move in moves)


@rule.register
def _(question: Causes, case: Case) -> Ruled:
    claim = _inner(question)
    assert isinstance(claim, Whether)
    ruled = rule(claim, case)
    if ruled.verdict == "impossible":
        if question.combat:
            raise Undetermined(f"{ruled.lines[0].finding.text}. Say how they come to deal damage.")
        unused = question.supposed and _tried(WhatHappens(True), without(case, question.source))
        return ruled.on(ruled.lines) if unused and unused.verdict != "impossible" else ruled
    if claim.claim != "survives" and any(
        line.finding.value and not _is_its_work(question.source, claim, line.game) for line in ruled.lines
    ):
        otherwise = _tried(claim, without(case, question.source))
        if not otherwise or otherwise.verdict != "no":
            raise Undetermined(_UNCLEAR)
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
        raise Undetermined(_UNCLEAR)
    counted = [t for t in totals if question.what or t.kind is not Move or t.whom == "by"]
    sums = [sum(map(total.size, game.events(total.kind))) for total in counted]
    if question.what:
        return sums
    keyword = question.keyword.capitalize()
    others = [p for p in game.battlefield if keyword or not any(means(game, ref, p) for ref in ignored)]
    views = [(game.controller(p).name, replace(permanent_view(game, p), keywords=())) for p in others]
    unused = {label(game, ref) for ref in ignored}
    zones = [(v.life, v.lost, [n for n in v.graveyard if n not in unused], v.exile) for v in table_view(game)]
    return (
        sums,
        views,
        zones,
        [event.bill for event in game.events(CostSettled) if event.subject.definition.name not in unused],
    )


@rule.register
def _(question: Changes, case: Case) -> Ruled:
    ruled, with_it = _results(case, question, question.source)
    plain, without_it = _results(without(case, question.source, question.keyword), question, question.source)
    if ruled.verdict == "impossible":
        is_what_forbids = plain.verdict != "impossible" and question.keyword and question.subject
        return ruled.on([ruled.lines[0].saying(value=True)]) if is_what_forbids else ruled
    game, differs = ruled.lines[0].game, with_it != without_it
    name = question.keyword.replace("second", "a second") or label(game, question.source)
    source = lives(game, question.source)[0].objects[0]
    lines = [one for one in source.printed().abilities if not isinstance(one, Keyword) and not one.keyword]
    is_specific = question.what or question.keyword
    is_explained = any(n.weight is Weight.SURPRISING and n.text.startswith(f"{name} doesn't") for n in game.notes)
    is_untouched = (
        question.subject
        and any(n.weight is Weight.SURPRISING for n in game.notes)
        and not source.printed().is_permanent
    )
    if not (is_specific or (len({one.text for one in lines}) < 2 if differs else is_explained or is_untouched)):
        raise Undetermined(_UNCLEAR)
    if not differs and not question.subject and (not case.situation.story or _is_idle(question, game)):
        raise Undetermined(_UNCLEAR)
    if not differs and question.keyword and question.subject and not fate(game, lives(game, question.subject)[0]):
        raise Undetermined(_UNCLEAR)  # nothing happens to it either way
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
    inner = _inner(question)
    if isinstance(inner, Changes):
        return _stops_altogether(question.source, inner, case)
    ruled = rule(inner, case)
    if ruled.verdict == "impossible":
        return ruled
    if not all(line.finding.value for line in ruled.lines):
        otherwise = _tried(inner, without(case, question.source))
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
        raise Undetermined(_UNCLEAR)
    game = ruled.lines[0].game
    text = says(label(game, source), f"stop {label(game, stopped.source)}", is_stopped)
    return ruled.on([Line(game, Finding(is_stopped, text, why=net_changes(game)), ruled.lines[0].choices)])


@query.register
def _(question: CostOf, situation: Situation) -> Query:
    return Query(question.when, question.action)


@rule.register
def _(question: CostOf, case: Case) -> Ruled:
    ruled = play_out(question, case)
    refused = [line for line in ruled.lines if line.finding.explains]
    return Ruled("impossible", refused, ruled.before) if refused else ruled


@examine.register
def _(question: CostOf, game: Game) -> Finding:
    action = question.action
    assert isinstance(action.player, Seated)
    if isinstance(action, Cast):
        settled = [event for event in game.events(CostSettled) if means(game, action.card, event.subject)][-1]
        bill, what = settled.bill, game.name(settled.subject)
    else:
        bills = [bill for payer, bill in game.memory.get("assumed bills", ()) if payer.name == action.player.name]
        if len(bills) != 1:
            raise Undetermined("I can't tell which cost you mean.")
        bill, what = bills[0], "that"
    if question.change and isinstance(action, Cast):
        usual = Bill.of(game.now(settled.subject).mana_cost, action.x or 0).size
        is_so = bill.size > usual if question.change == "more" else bill.size < usual
        return Finding(is_so, f"{what} costs {bill}", (TOTAL_COST,), lambda event: isinstance(event, CostSettled))
    if any(symbol.endswith("/P") or symbol.startswith("2/") for symbol in bill.symbols):
        raise Undetermined(f"{what} costs {bill}, so how much mana that is depends on how it is paid.")
    return Finding(bill.size, f"{what} costs {bill}", (TOTAL_COST,), lambda event: isinstance(event, CostSettled))
