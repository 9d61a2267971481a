"""Questions of what a player can do: the action is tried, in every way that it could be done."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from engine.abilities.ability import ActivatedAbility
from engine.abilities.effects.mana import ProduceInstead
from engine.abilities.filters import ANYTHING, places
from engine.abilities.mana import braced
from engine.abilities.node import Ref, walk
from engine.abilities.references import Target
from engine.abilities.replacements import Replacement
from engine.abilities.restrictions import CantBeBlocked
from engine.abilities.steps import COMBAT, Step
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine, query
from engine.answer.object_claims import CHECKED
from engine.answer.subjects import called, involves, lives, resolution_of, says
from engine.answer.traits import influences
from engine.answer.verdict import Case, Line, Ruled, best_of, play_out, rule
from engine.citation import Citation
from engine.english import listed
from engine.game.activation_limits import ACTIVATING
from engine.game.casting import CHOSEN_X, LAND_TIMING, PERMISSION, TIMING, TOTAL_COST
from engine.game.combat import attacking, blocking
from engine.game.combat.attacking import ATTACKERS
from engine.game.combat.blocking import BLOCKERS
from engine.game.errors import Undetermined
from engine.game.events import Damage, Event, ManaAdded, Move, Targeting
from engine.game.lands import LAND_DROP
from engine.game.mana.payment import usable_mana_abilities
from engine.game.mana.production import COULD_PRODUCE
from engine.game.objects import GameObject
from engine.game.own_costs import FULL_PAYMENT
from engine.game.state import Game
from engine.game.story.actions import abilities_meant
from engine.game.story.explorer import Query
from engine.game.story.picks import candidates, is_meant, seated
from engine.game.targets import CHOOSING_TARGETS, why_not
from engine.game.terms.references import rules_on
from engine.game.trace import Weight
from engine.situation.aims import aimed_at
from engine.situation.model import (
    NEXT,
    Action,
    Activate,
    Attack,
    Block,
    Cast,
    Decide,
    Pick,
    PlayLand,
    Question,
    Seated,
    Situation,
    When,
)
from engine.situation.questions import BiggestX, Can, CanMake, IsLegal
from engine.situation.wording import Wording, words

OFF_THE_STACK = Citation("605.3b", "A mana ability resolves at once, without the stack.")
COMBAT_ONLY = Citation("508.1", "Attackers are declared only as the declare attackers step begins.")
MOST_X = 1024
_ALLOWED_BY: dict[type[Action], Citation] = {
    Cast: PERMISSION,
    Activate: ACTIVATING,
    Attack: ATTACKERS,
    Block: BLOCKERS,
    PlayLand: LAND_DROP,
}
_LIMITED_BY: dict[type[Action], Citation] = {Cast: TIMING, Attack: attacking.RESTRICTIONS, Block: blocking.RESTRICTIONS}


def _allowed(line: Line, action: Action, case: Case) -> Line:
    """The line, saying what it is that the player can do."""
    if not line.finding.value:
        return line
    wording = Wording(case.situation)
    wording.introduced.update(range(len(case.situation.things)))
    text = says(seated(line.game, action.player).called, f"can {words(action, wording)}")
    aims = [CHOOSING_TARGETS] if getattr(action, "targets", ()) else []
    timing = filter(None, [_LIMITED_BY.get(type(action))])
    game, picks = line.game, [part for part in walk(action) if isinstance(part, Pick)]
    for target in (obj for ref in getattr(action, "targets", ())[:1] for obj in candidates(game, ref)[:1]):
        if isinstance(target, GameObject) and game.now(target).types != target.printed().types:
            influences(game, target)

    def concerns(event: Event) -> bool:
        return not isinstance(event, Move | Damage) and any(involves(game, pick, event) for pick in picks)

    return line.saying(
        text=text, rules=(*aims, *filter(None, [_ALLOWED_BY.get(type(action))]), *timing), concerns=concerns
    )


def no_window(case: Case) -> Ruled | None:
    """Playing a land and making mana don't use the stack, so there is nothing to respond to."""
    last = case.situation.story[-1] if case.situation.story else None
    is_mana = isinstance(last, Activate) and last.ability in ("mana", "{T}", "")
    if not (is_mana or isinstance(last, PlayLand)):
        return None
    ruled = play_out(IsLegal(), case)
    if ruled.verdict != "yes" or any(line.game.stacked for line in ruled.lines):
        return None
    text = f"{'a mana ability' if is_mana else 'playing a land'} doesn't use the stack, so nobody can respond to it"
    rules = (OFF_THE_STACK,) if is_mana else (LAND_TIMING,)
    return ruled.on([ruled.lines[0].saying(value=False, text=text, rules=rules, explains=True)])


def gone_by_then(action: Action, case: Case) -> Ruled | None:
    """A spell that needs a permanent comes too late for one that has left."""
    if not isinstance(action, Cast) or len(action.targets) != 1 or not isinstance(aim := action.targets[0], Pick):
        return None
    abilities = [one for n in getattr(action.card, "things", ()) for one in case.definitions[n].faces[0].abilities]
    tests = aimed_at(abilities)
    ruled = play_out(IsLegal(), case)
    if ruled.verdict != "yes" or not tests or any(places(test) - {Zone.BATTLEFIELD, None} for test in tests):
        return None
    found = [life for line in ruled.lines for life in lives(line.game, aim)]
    if any(life.is_in_play or life.objects[0].zone is not Zone.BATTLEFIELD for life in found):
        return None
    text = f"{called(ruled.lines[0].game, found[0].last)} has left the battlefield by then"
    return ruled.on([ruled.lines[0].saying(value=False, text=text, rules=(CHOOSING_TARGETS, CHECKED), explains=True)])


def _out_of_combat(question: Can, case: Case) -> Ruled | None:
    if not isinstance(question.action, Attack) or question.when.step in (None, Step.FIRST_MAIN, *COMBAT):
        return None
    ruled = play_out(IsLegal(when=question.when), case)
    texts = [one.text for card in case.definitions for face in card.faces for one in face.abilities]
    if ruled.verdict != "yes" or any("additional combat" in text for text in texts):
        raise Undetermined("Ask whether it can attack in the next combat.")
    text = "creatures attack only in the combat phase"
    return ruled.on([ruled.lines[0].saying(value=False, text=text, rules=(COMBAT_ONLY,), explains=True)])


def _untargetable(question: Can, case: Case) -> Ruled | None:
    """A trigger's target is a choice that is simply never offered, so the rule against it is looked up."""
    action = question.action
    if not isinstance(action, Decide) or len(action.picks) != 1 or action.option or not case.situation.story:
        return None
    try:
        ruled = play_out(IsLegal(), case)
    except Undetermined:
        return None
    game, found = ruled.lines[0].game, candidates(ruled.lines[0].game, action.picks[0])
    own = [s for s in game.stacked.values() if s.context.roles and s.context.controller is seated(game, action.player)]
    aims = [(aim, s.context) for s in own if s.effect for aim in walk(s.effect) if isinstance(aim, Target)]
    if ruled.verdict != "yes" or len(aims) != 1 or len(found) != 1 or len(game.stacked) > 2:
        return None
    reason = why_not(aims[0][0], found[0], aims[0][1])
    if not reason or not reason.rules or any(event.subject is found[0] for event in game.events(Targeting)):
        return None
    rules = (*reason.rules, CHOOSING_TARGETS)
    return ruled.on([ruled.lines[0].saying(value=False, text=reason.text, rules=rules, explains=True)])


def _while_it_is_there(question: Can, case: Case) -> Can:
    """What another player's instant or sorcery takes away can only be used in response, so that is what is meant."""
    action, last = question.action, next(reversed(case.situation.story), None)
    if question.when != NEXT or question.is_settled or not isinstance(action, Cast | Activate):
        return question
    if not isinstance(last, Cast | Activate) or last.player == action.player or action.purpose not in ("", "target"):
        return question
    if isinstance(last, Cast) and any(
        case.definitions[n].faces[0].is_permanent for n in getattr(last.card, "things", ())
    ):
        return question
    with suppress(Undetermined):
        game = play_out(IsLegal(), case).lines[0].game
        parts = [
            ref for ref in (getattr(action, "source", None), *action.targets, *action.paying) if isinstance(ref, Pick)
        ]
        found = [life for ref in parts for life in lives(game, ref)]
        if any(life.moves and not life.is_in_play and life.objects[0].zone is Zone.BATTLEFIELD for life in found):
            earlier = replace(question, when=When("response"))
            if play_out(earlier, case).verdict == "yes" and not _is_allowed(question, case):
                return earlier
    return question


def _is_allowed(question: Can, case: Case) -> bool:
    with suppress(Undetermined):
        return play_out(question, case).verdict == "yes"
    return False


def _attempted(question: Can | CanMake, case: Case) -> Ruled:
    """That a permanent hasn't the ability is an answer, where it has lost it or is only asked to make mana."""
    action = query(question, case.situation).attempt
    try:
        return play_out(question, case)
    except Undetermined as error:
        if not isinstance(action, Activate) or "no such ability" not in str(error):
            raise
        ruled = play_out(IsLegal(when=question.when), case)
        game = ruled.lines[0].game
        found = [
            obj for obj in candidates(game, action.source) if obj in game.battlefield and isinstance(obj, GameObject)
        ]
        if ruled.verdict != "yes" or ruled.lines[1:] or len(found) != 1 or abilities_meant(game, action):
            raise
        own = [one for one in found[0].definition.faces[0].abilities if isinstance(one, ActivatedAbility)]
        is_lost = own and not any(one in game.now(found[0]).abilities for one in own)
        if not (is_lost or action.ability == "mana") or found[0].definition.unknown:
            raise
        how, kind = influences(game, found[0], "abilities"), "mana" if action.ability == "mana" else "such"
        text = f"{called(game, found[0])} has no {kind} ability"
        return ruled.on(
            [ruled.lines[0].saying(value=False, text=text, why=how.why, rules=(*how.rules, ACTIVATING), explains=True)]
        )


def _check_refusal(question: Can, case: Case, line: Line) -> None:
    """A "no" must not rest on a moment or a permission that the story merely left out."""
    game, action, story = line.game, question.action, case.situation.story
    aims = [ref for ref in getattr(action, "targets", ()) if isinstance(ref, Pick)]
    is_gone = any(
        life.moves and not life.is_in_play and life.objects[0].zone is Zone.BATTLEFIELD
        for ref in aims
        for life in lives(game, ref)
    )
    if (
        is_gone
        and story
        and not question.is_settled
        and question.when == NEXT
        and isinstance(story[-1], Cast | Activate)
        and story[-1].player != action.player
    ):
        raise Undetermined("It is gone once that resolves. If you mean before then, add “in response”.")
    used = [case.situation.things[n].what for n in getattr(getattr(action, "card", None), "things", ())]
    if line.finding.rules == (CHOOSING_TARGETS,) and any(
        getattr(what, "noun", "") == "targeted spell" for what in used
    ):
        raise Undetermined("That turns on what would target it. Name the spell or ability.")
    is_unpaid = line.finding.rules[:1] == (FULL_PAYMENT,) and "pay the cost" in line.finding.text
    is_unpaid &= not any(seat.no_other_mana for seat in case.situation.seats)  # as in "and nothing else"
    if is_unpaid and len(game.battlefield) < 2 and not story and not any(one.counters for one in game.battlefield):
        raise Undetermined(f"{line.finding.text} with the things that you name. Say what pays it.")
    if isinstance(action, Cast) and line.finding.rules[:1] == (PERMISSION,) and "exile" in line.finding.text:
        texts = [one.text for card in case.definitions for face in card.faces for one in face.abilities]
        is_granted = any(re.search(r"[Ee]xile.*may (play|cast)|may (play|cast).*exile", text) for text in texts)
        if is_granted and not any(resolution_of(game, m) for life in lives(game, action.card) for m in life.moves):
            raise Undetermined("That turns on how it came to be exiled. Say what exiles it.")


@rule.register
def _(question: Can, case: Case) -> Ruled:
    story = case.situation.story
    if question.then:
        untried = play_out(IsLegal(), case)
        whole = case.telling(*story, replace(question.action, when=question.when), *question.then)
        ruled = untried if untried.verdict == "impossible" else _legality(whole)
    else:
        question = _while_it_is_there(question, case)
        barred = no_window(case) if question.when.order == "response" else None
        barred = barred or (gone_by_then(question.action, case) if question.is_settled else None)
        ruled = barred or _out_of_combat(question, case) or _untargetable(question, case) or _attempted(question, case)
        check_mana(question, case, ruled, question.action.player)
    if ruled.verdict == "no":
        _check_refusal(question, case, ruled.lines[0])
    if question.supplied and ruled.verdict == "no" and isinstance(question.action, Block):
        game = ruled.lines[0].game
        bans = [ban for attacker in game.combat.attackers for ban in rules_on(game, attacker, CantBeBlocked)]
        if len(game.combat.attackers) > 1 or all(ban.rule.blocker != ANYTHING for ban in bans):
            raise Undetermined("That turns on what would block. Name it.")
    lines = [_allowed(line, question.action, case) for line in ruled.lines]
    if question.when.order == "response" and ruled.verdict == "yes":
        lines = [line.saying(text=f"in response, {line.finding.text}") for line in lines]
    return replace(ruled, lines=lines)


@query.register
def _(question: Can, situation: Situation) -> Query:
    return Query(question.when, question.action, exhaustive=True)


def check_mana(
    question: Question, case: Case, ruled: Ruled, doer: Ref, play: Callable[[Question, Case], Ruled] = play_out
) -> None:
    """With some sources of mana named, "can I cast it" may well be about whether they are enough."""
    game = ruled.lines[0].game
    player = seated(game, doer)
    if ruled.verdict != "yes" or all(payer is not player for payer, _ in game.memory.get("assumed bills", ())):
        return
    has_lands = any("land" in game.now(source).types for source, _ in usable_mana_abilities(game, player))
    stated = [game.now(permanent) for permanent in game.battlefield if permanent.from_the_start]
    only_mana = stated and all(any(getattr(one, "is_mana", False) for one in what.abilities) for what in stated)
    if not (has_lands or (only_mana and len(game.stacked) == 1 and game.stack and not any(game.events(Targeting)))):
        return
    seats = tuple(
        replace(seat, no_other_mana=True) if seat.name == player.name else seat for seat in case.situation.seats
    )
    if play(question, replace(case, situation=replace(case.situation, seats=seats))).verdict != "yes":
        raise Undetermined("That turns on whether there is other mana. Name every land, and add “and no other lands”.")


@examine.register
def _(question: Can, game: Game) -> Finding:
    return Finding(True)


def _legality(case: Case) -> Ruled:
    case = replace(case, exhaustive=True)
    ruled = play_out(IsLegal(), case)
    last = case.situation.story[-1]
    if isinstance(last, Action):
        check_mana(IsLegal(), case, ruled, last.player)
    return ruled.on(ruled.lines)


@rule.register
def _(question: IsLegal, case: Case) -> Ruled:
    ruled = _legality(case)
    action = next((h for h in reversed(case.situation.story) if type(h) in _ALLOWED_BY), None)
    if not isinstance(action, Action):
        return ruled
    return replace(ruled, lines=[_allowed(line, action, case) for line in ruled.lines])


@examine.register
def _(question: IsLegal, game: Game) -> Finding:
    return Finding(True, "all of that is allowed")


@rule.register
def _(question: BiggestX, case: Case) -> Ruled:
    def trying(x: int) -> Ruled:
        return play_out(Can(replace(question.cast, x=x), when=question.when), case)

    best, least, most = trying(0), 0, MOST_X
    if best.verdict != "yes":
        return replace(best, verdict="impossible" if best.verdict == "no" else best.verdict)
    if seated(best.lines[0].game, question.cast.player).mana_is_assumed or trying(MOST_X).verdict != "no":
        raise Undetermined("That turns on how much mana there is. Name every land, and add “and no other mana”.")
    while most - least > 1:
        middle = min(2 * least + 1, (least + most) // 2)
        tried = trying(middle)
        if tried.verdict == "depends":
            raise Undetermined("That turns on choices that are made earlier. Say what is chosen.")
        best, least, most = (tried, middle, most) if tried.verdict == "yes" else (best, least, middle)
    text = f"X can be at most {least}: with the rest of the cost, there isn't the mana for more"
    return best.on([best.lines[0].saying(value=least, text=text, rules=(CHOSEN_X, TOTAL_COST), explains=True)])


@query.register
def _(question: CanMake, situation: Situation) -> Query:
    source = question.source
    if not isinstance(source, Pick) or not source.things:
        raise Undetermined("Name the permanent that would make the mana.")
    tapping = Activate(Seated(situation.things[source.things[0]].owner), source, "mana")
    return Query(question.when, tapping, exhaustive=True)


@rule.register
def _(question: CanMake, case: Case) -> Ruled:
    return _attempted(question, case)


def _is_mana(event: Event) -> bool:
    return isinstance(event, ManaAdded)


@examine.register
def _(question: CanMake, game: Game) -> Finding:
    made = [event for event in game.events(ManaAdded) if is_meant(game, question.source, event.source)][-1:]
    mana = "".join(event.mana for event in made)
    return Finding(mana, game.name(made[0].source) if made else "it", concerns=_is_mana)


@best_of.register
def _(question: CanMake, lines: list[Line]) -> Line:
    name, runs = lines[0].finding.text, [str(line.finding.value) for line in lines]
    options = listed(map(braced, filter(None, dict.fromkeys(runs))), "or")
    ways = [line for line in lines if line.finding.value and (question.mana or "") in str(line.finding.value)]
    if question.mana is None:
        text = f"{name} can make {options if ways else 'no mana'}"
    elif ways:
        text = f"{name} can make {braced(question.mana) or options}"
    else:
        text = f"{name} can make only {options}" if any(runs) else f"{name} makes no mana"
    # It may have several mana abilities, and the rules behind any of them may be what the player has in mind.
    surprises = [[note for note in line.game.notes if note.weight is Weight.SURPRISING] for line in ways + lines]
    line = (ways + lines)[next((n for n, notes in enumerate(surprises[: len(ways) or None]) if notes), 0)]
    rules = tuple(dict.fromkeys(note.rules[0] for notes in surprises for note in notes if note.rules))
    value = len(set("".join(runs)) - {"C"}) if question.counts_colors else text if question.mana is None else bool(ways)
    line = line.saying(value=value, text=text, rules=rules)
    return _with_what_changes_mana(line)


def _with_what_changes_mana(line: Line) -> Line:
    """What another permanent could produce takes replacement effects into account, so these are a part of why."""
    game = line.game
    changers = [
        one.context.source for one in game.rules(Replacement) if isinstance(one.rule.alteration, ProduceInstead)
    ]
    for position, note in enumerate(game.notes if changers else ()):
        if COULD_PRODUCE in note.rules and "could produce" in note.text:
            text = f"{note.text}, with {listed(dict.fromkeys(map(game.name, changers)))} around"
            game.notes[position] = replace(note, text=text)
    return line
