"""Claims about players: that they win, lose, control something or take some action."""

from collections.abc import Callable

from engine.abilities.filters import ANYTHING
from engine.abilities.protection import PlayerHas
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.answer.claims import of_object
from engine.answer.expectations import NO_REFUND
from engine.answer.findings import Finding, examine
from engine.answer.object_claims import NOT_PLAIN
from engine.answer.subjects import involves, label, lives, next_step_of, players, says
from engine.answer.traits import CONTROL, why_controlled
from engine.answer.views import Opening
from engine.citation import Citation
from engine.game.commander import COMMANDER_DAMAGE, Commanders
from engine.game.effects.counters import PROLIFERATING
from engine.game.effects.damage import PREVENTED, UNPREVENTABLE
from engine.game.effects.keyword_actions import LEARNING
from engine.game.effects.library import SCRYING, SURVEILLING, Acting, Shuffling
from engine.game.effects.life import LIFE_CHANGES
from engine.game.effects.searching import SEARCHING
from engine.game.effects.zones import VERBS
from engine.game.errors import Undetermined
from engine.game.events import Damage, Event, GameLoss, Move
from engine.game.leaving import LEAVING
from engine.game.monarch import ONE_MONARCH, Monarchy
from engine.game.objects import Player
from engine.game.state import Game
from engine.game.state_based import LEGEND_RULE, NO_LIBRARY, NO_LIFE, WHEN_CHECKED
from engine.game.terms.references import rules_on
from engine.game.terms.this_way import Revealing
from engine.records import replace
from engine.situation.measures import CLAIMS
from engine.situation.model import When
from engine.situation.question_wording import claim_words
from engine.situation.questions import (
    Whether,
)

NO_PRIORITY = Citation("117.2e", "Nobody can act in the middle of a resolution.")
ALL_LOSE = Citation("104.4a", "When all the remaining players lose at once, the game is a draw.")
LAST_STANDING = Citation("104.2a", "A player wins once all their opponents have left the game.")


def _controls(game: Game, player: Player, question: Whether) -> bool:
    assert question.other
    found = lives(game, question.other)
    verdicts = {life.is_in_play and game.controller(life.last) is player for life in found}
    legends = [one for one in game.controlled_by(player) if "legendary" in game.now(one).types]
    if sum("name" in one.definition.unknown and not one.copied for one in legends) > 1:
        raise Undetermined("That turns on the names of the legends. Name them.")
    in_hand = any(life.last.zone is Zone.HAND and life.last.owner is player and not life.last.gone for life in found)
    if (
        len(verdicts) > 1
        and question.claim in ("keeps", "controls")
        and getattr(question.other, "count", 1) == len(found)
    ):
        return False  # not both
    if len(verdicts) > 1:
        raise Undetermined("I can't tell which one you are asking about.")
    if in_hand and question.claim in ("keeps", "parts with"):
        raise Undetermined(NOT_PLAIN)
    return verdicts.pop() or (in_hand and question.claim == "regains")


def _takes(verb: str) -> Callable[[Game, Player, Whether], bool]:
    """Whether the player takes a keyword action."""
    return lambda game, player, _: any(one.subject is player and one.verb == verb for one in game.events(Acting))


def _noted(verb: str, cited: Citation) -> Callable[[Game, Player, Whether], bool]:
    """The same, for one that makes no event of its own."""
    return lambda game, player, _: any(cited in note.rules and note.text == player.does(verb) for note in game.notes)


def _has(game: Game, player: Player, question: Whether) -> bool:
    name, _, quality = question.detail.partition(" from ")
    if name not in ("hexproof", "shroud", "protection"):
        raise Undetermined("Name the card that you are asking about.")
    granted = [one.rule.quality for one in rules_on(game, player, PlayerHas) if one.rule.keyword == name]
    if granted and quality and not (quality == "everything" and ANYTHING in granted):
        raise Undetermined(NOT_PLAIN)
    return bool(granted)


def _graveyard_exiled(game: Game, player: Player, question: Whether) -> bool:
    aimed = [s for s in game.stacked.items() if any(player in slot for slot in s[1].context.slots.values())]
    moves = [m for m in game.events(Move) if m.subject.zone is Zone.GRAVEYARD and m.subject.owner is player]
    if not moves and (aimed or any(obj.memory.get("resolved") and obj.zone is Zone.STACK for obj in game.stacked)):
        raise Undetermined("Name a card in that graveyard, and ask whether it is exiled.")
    return any(move.new.zone is Zone.EXILE for move in moves) and not game.pile(Zone.GRAVEYARD, player)


def _reveals(game: Game, player: Player, question: Whether) -> bool:
    return any(getattr(event.subject, "owner", None) is player for event in game.events(Revealing))


def _refunded(game: Game, player: Player, question: Whether) -> bool:
    failed = [obj for obj in game.stacked if obj.controller is player and not obj.memory.get("resolved")]
    if not failed or player.pool:
        raise Undetermined("Ask how much mana there is.")
    return False


def _shuffles(game: Game, player: Player, question: Whether) -> bool:
    return any(event.subject is player for event in game.events(Shuffling))


def _prevented(game: Game, player: Player, question: Whether) -> bool:
    stopped = [note for note in game.notes if isinstance(note.event, Damage) and "prevent" in note.text]
    dealt = list(game.events(Damage))
    if not (stopped or dealt) or (dealt and any(UNPREVENTABLE not in note.rules for note in stopped)):
        raise Undetermined("Ask how much damage is dealt, and to what.")
    return not dealt


def _legend_rule(game: Game, player: Player, question: Whether) -> bool:
    applied = any(LEGEND_RULE in note.rules for note in game.notes)
    if not applied and sum("legendary" in game.copiable(p).types or bool(p.copied) for p in game.battlefield) < 2:
        raise Undetermined("Name both of the permanents.")
    return applied


_TESTS: dict[str, tuple[Callable[[Game, Player, Whether], bool], tuple[Citation, ...]]] = {
    "wins": (lambda game, player, _: game.in_turn_order() == [player], (LAST_STANDING,)),
    "loses": (lambda _, player, __: player.lost, (WHEN_CHECKED, NO_LIFE)),
    "dies": (lambda _, player, __: player.lost, (WHEN_CHECKED, NO_LIFE)),
    "safe": (lambda _, player, __: not player.lost, (WHEN_CHECKED, NO_LIFE)),
    "dead": (lambda _, player, __: player.lost, (WHEN_CHECKED, NO_LIFE)),
    "drawn game": (lambda game, *_: not game.in_turn_order(), (ALL_LOSE, WHEN_CHECKED)),
    "has": (_has, ()),
    "monarch": (lambda game, player, _: game.kept(Monarchy).monarch is player, (ONE_MONARCH,)),
    "surveils": (_takes("surveil"), (SURVEILLING,)),
    "learns": (_noted("learn", LEARNING), (LEARNING,)),
    "proliferates": (_noted("proliferate", PROLIFERATING), (PROLIFERATING,)),
    "survives": (lambda _, player, __: not player.lost, (WHEN_CHECKED, NO_LIFE)),
    "controls": (_controls, (CONTROL,)),
    "keeps": (_controls, (CONTROL,)),
    "parts with": (lambda game, player, question: not _controls(game, player, question), (CONTROL,)),
    "game over": (lambda game, *_: len(game.in_turn_order()) < 2, (LAST_STANDING, WHEN_CHECKED)),
    "regains": (_controls, (CONTROL,)),
    "prevented": (_prevented, (PREVENTED,)),
    "legend rule": (_legend_rule, (LEGEND_RULE,)),
    "life changes": (lambda game, player, _: player.life != game.kept(Opening).life[player], (LIFE_CHANGES,)),
    "shuffles": (_shuffles, ()),
    "searches": (_takes("search"), (SEARCHING,)),
    "reveals": (_reveals, ()),
    "refunded": (_refunded, (NO_REFUND,)),
    "scries": (_takes("scry"), (SCRYING,)),
    "graveyard exiled": (_graveyard_exiled, (VERBS["exile"][1],)),
}


_IMPERSONAL = {
    "game over": ("the game", "be over"),
    "drawn game": ("the game", "be a draw"),
    "prevented": ("the damage", "be prevented"),
    "legend rule": ("the legend rule", "apply"),
}


@examine.register
def _(question: Whether, game: Game) -> Finding:
    whom = players(game, question.subject)
    if not whom:
        return of_object(question, game)
    if question.claim not in _TESTS:
        raise Undetermined("Name the card that you are asking about.")
    test, rules = _TESTS[question.claim]
    verdicts = {test(game, player, question) for player in whom}
    if len(verdicts) > 1:
        raise Undetermined("That is so of some players and not of others. Ask about one at a time.")
    is_so, other, time = verdicts.pop(), question.other, CLAIMS[question.claim].time
    why, wait = "", next_step_of(game, game.delayed) if time == "event" and not is_so else None
    if other:
        why, rules = why_controlled(game, lives(game, other)[0].last)
        why = next((note.text for note in game.notes if LEAVING in note.rules and not why), why)
        why = next((note.text for note in game.notes if LEGEND_RULE in note.rules and not is_so), why)
        rules = (LEAVING, *rules) if any(LEAVING in note.rules for note in game.notes) else rules
        own = [one for one in game.view.listeners if involves(game, other, Event(one.context.source))]
        ends = (
            any("end step, sacrifice" in one.ability.text for one in own)
            or game.delayed
            or any(effect.duration.until in ("end of turn", "end of combat") for effect in game.lasting)
        )
        settled = is_so == (question.claim == "regains")
        wait = When(which="next", step=Step.UPKEEP) if time == "for good" and ends and not settled else None
    elif question.claim in ("loses", "dies", "dead", "survives"):
        why = says(whom[0].called, f"be at {whom[0].life} life")
        if hits := [n for (_, victim), n in game.kept(Commanders).damage.items() if victim is whom[0]]:
            why, rules = (
                f"{why}, and no one commander has dealt 21 (the most is {max(hits)})",
                (COMMANDER_DAMAGE, *rules),
            )
        if Zone.LIBRARY not in whom[0].unknown_zones and not game.pile(Zone.LIBRARY, whom[0]) and not whom[0].lost:
            why, rules = (
                "an empty library loses the game only when a card has to be drawn from it",
                (NO_LIBRARY, *rules),
            )
        why = next((n.text for n in game.notes if isinstance(n.event, GameLoss) and whom[0].lost), why)
        question = replace(question, claim="loses") if question.claim in ("dies", "dead") else question
    text = says(label(game, question.subject), claim_words(question, label(game, other) if other else ""), is_so)
    if question.claim in _IMPERSONAL:
        text = says(*_IMPERSONAL[question.claim], is_so)
    elif question.claim == "graveyard exiled":
        text = says(f"{whom[0].possessive} graveyard", "be exiled", is_so)
    elif question.claim == "life changes":
        text, why = says(f"{whom[0].possessive} life total", "change", is_so), f"it is {whom[0].life}"
    absent = time == "event" and not is_so and question.claim not in ("loses", "dies", "legend rule", "game over")
    return Finding(
        is_so,
        text,
        rules,
        lambda event: question.claim == "prevented" or involves(game, other or question.subject, event),
        why=why,
        is_sum=question.claim == "loses" and is_so,  # the loss has its own reason
        is_absence=absent,
        wait=wait,
    )
