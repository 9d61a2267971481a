"""Questions of what a player can do: the action is tried, in every way that it could be done."""

import re
from collections.abc import Callable
from contextlib import suppress

from engine.abilities.filters import ANYTHING
from engine.abilities.node import Ref, walk
from engine.abilities.restrictions import CantBeBlocked
from engine.abilities.zones import Zone
from engine.answer.barriers import ALL_PASS, attempted, gone_by_then, no_window, untargetable, wrong_step
from engine.answer.findings import Finding, examine, query
from engine.answer.subjects import involves, lives, resolution_of, says
from engine.answer.traits import influences
from engine.answer.verdict import Case, Line, Ruled, play_out, rule
from engine.citation import Citation
from engine.game.activation_limits import ACTIVATING
from engine.game.casting import TIMING
from engine.game.casting_options import PERMISSION, StuckInExile
from engine.game.combat import attacking, blocking
from engine.game.combat.attacking import ATTACKERS
from engine.game.combat.blocking import BLOCKERS
from engine.game.errors import Undetermined
from engine.game.events import Damage, Event, Move, Targeting
from engine.game.lands import LAND_DROP
from engine.game.mana.payment import usable_mana_abilities
from engine.game.objects import GameObject
from engine.game.own_costs import NothingToPayWith
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.story.picks import candidates, seated
from engine.game.targets import CHOOSING_TARGETS
from engine.game.terms.references import rules_on
from engine.records import replace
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
    Situation,
    When,
)
from engine.situation.questions import Can, IsLegal
from engine.situation.wording import Wording, words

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
    is_an_offer = isinstance(action, Decide) and action.accepts and not action.about
    text = says(seated(line.game, action.player).called, f"can {'do that' if is_an_offer else words(action, wording)}")
    aims = [CHOOSING_TARGETS] if getattr(action, "targets", ()) else []
    aims += [ALL_PASS] * (len(line.game.stack) > 1 and isinstance(action, Cast | Activate))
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
    is_unpaid = isinstance(line.finding.refusal, NothingToPayWith)
    is_unpaid &= not any(seat.no_other_mana for seat in case.situation.seats)  # as in "and nothing else"
    if is_unpaid and len(game.battlefield) < 2 and not story and not any(one.counters for one in game.battlefield):
        raise Undetermined(f"{line.finding.text} with the things that you name. Say what pays it.")
    if isinstance(action, Cast) and isinstance(line.finding.refusal, StuckInExile):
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
        ruled = barred or wrong_step(question, case) or untargetable(question, case) or attempted(question, case)
        if not isinstance(question.action, PlayLand | Block):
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
