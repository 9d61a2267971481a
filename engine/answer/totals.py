"""Measures that add up what happened: damage dealt, life gained, cards drawn."""

import re
from collections.abc import Callable
from typing import Any

from engine.abilities.ability import StaticAbility, TriggeredAbility
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.node import mentions
from engine.abilities.zones import Zone
from engine.answer.subjects import label, lives, means, players, resolution_of, source_of
from engine.answer.traits import has_traits
from engine.answer.triggering import is_named
from engine.citation import Citation
from engine.game.effects.counters import COUNTERS
from engine.game.effects.library import DRAWING
from engine.game.effects.life import LIFE_CHANGES
from engine.game.effects.tokens import CREATING
from engine.game.effects.zones import VERBS
from engine.game.errors import Undetermined
from engine.game.events import (
    AttackDeclared,
    CountersPut,
    CountersRemoved,
    Damage,
    Destruction,
    Draw,
    Event,
    LifeGain,
    LifeLoss,
    ManaAdded,
    Move,
    TokenCreation,
)
from engine.game.objects import GameObject
from engine.game.stack import TRIGGER_NEEDS_TARGET
from engine.game.state import Game
from engine.game.story.results import Told
from engine.game.trace import Weight
from engine.records import record, replace
from engine.situation.measures import MEASURES
from engine.situation.questions import Anyone, Tally


@record
class Total:
    kind: type[Event]
    whom: str  # the part of the event that it is counted for
    size: Callable[[Any], int]
    concerns: tuple[type[Event], ...]  # the events whose notes bear on it
    rules: tuple[Citation, ...] = ()


def _amount(event: Any) -> int:
    return int(event.amount)


def _leaves_for(move: Move, zone: Zone) -> bool:
    return move.subject.zone is Zone.BATTLEFIELD and move.new.zone is zone and move.verb != "sacrifice"


def _moves(verb: str, rule: Citation, *concerns: type[Event]) -> Total:
    return Total(Move, "by", lambda move: move.verb == verb, concerns or (Move,), (rule,))


TOTALS = {
    "mana added": Total(ManaAdded, "subject", lambda event: len(event.mana), (ManaAdded,)),
    "mana made": Total(ManaAdded, "source", lambda event: len(event.mana), (ManaAdded,)),
    "cards drawn": _moves("draw", DRAWING, Draw),
    "cards given": Total(Move, "source", lambda move: move.verb == "draw", (Draw,), (DRAWING,)),
    "life given": Total(LifeGain, "source", _amount, (LifeGain, Damage), (LIFE_CHANGES,)),
    "cards discarded": _moves("discard", VERBS["discard"][1]),
    "cards milled": _moves("mill", VERBS["mill"][1]),
    "sacrifices": _moves("sacrifice", VERBS["sacrifice"][1]),
    "destructions": Total(
        Move, "doer", lambda move: _leaves_for(move, Zone.GRAVEYARD), (Move, Destruction), (VERBS["destroy"][1],)
    ),
    "exilings": Total(Move, "doer", lambda move: _leaves_for(move, Zone.EXILE), (Move,), (VERBS["exile"][1],)),
    "bounces": Total(Move, "doer", lambda move: _leaves_for(move, Zone.HAND), (Move,)),
    "hits": Total(Damage, "source", _amount, (Damage,)),
    "life gained": Total(LifeGain, "subject", _amount, (LifeGain, Damage), (LIFE_CHANGES,)),
    "life gains": Total(LifeGain, "subject", lambda _: 1, (LifeGain, Damage), (LIFE_CHANGES,)),
    "life lost": Total(LifeLoss, "subject", _amount, (LifeLoss, Damage), (LIFE_CHANGES,)),
    "damage taken": Total(Damage, "subject", _amount, (Damage,)),
    "damage dealt": Total(Damage, "source", _amount, (Damage,)),
    "damage caused": Total(Damage, "dealer", _amount, (Damage,)),
    "counters put": Total(CountersPut, "subject", _amount, (CountersPut, Damage, Move), (COUNTERS,)),
    "counters lost": Total(CountersRemoved, "subject", _amount, (CountersRemoved, Damage), (COUNTERS,)),
    "arrivals": Total(Move, "receiver", lambda move: move.new.zone is Zone.BATTLEFIELD, (TokenCreation,), (CREATING,)),
    "tokens made": Total(Move, "source", lambda move: move.verb == "create", (TokenCreation,), (CREATING,)),
}


@record
class Lot:
    """What one source did at one time."""

    source: GameObject | None
    amount: int
    by_trigger: bool


def _whom(total: Total, event: Any, game: Game, is_of_a_player: bool) -> object:
    if total.whom == "doer":
        source = source_of(game, event)
        if not source and event.new.zone is Zone.GRAVEYARD:
            raise Undetermined("Name the creature, and ask whether it dies.")  # of damage, perhaps
        return game.controller(source) if source and is_of_a_player else source
    if total.whom == "source":
        return source_of(game, event)
    if total.whom == "dealer":
        return game.controller(event.source)
    if total.whom == "by":
        return event.by or event.subject.owner
    return event.new.controller if total.whom == "receiver" else event.subject


def _is_of_kind(tally: Tally, event: Event, game: Game) -> bool:
    kind = tally.kind
    if isinstance(event, Damage):
        if kind == "second":  # of double strike
            moments = [r.moment for r in game.history if isinstance(r.event, Damage) and r.event.source is event.source]
            return event.combat and next(r.moment for r in game.history if r.event is event) > moments[0]
        if kind == "commander":
            return event.combat and event.source.commander
        return not kind or event.combat == (kind != "noncombat")
    if isinstance(event, ManaAdded):
        return kind in event.mana
    if isinstance(event, Move) and kind and kind != "extra":
        is_own_spell = tally.measure == "arrivals" and event.verb in ("resolve", "play") and not event.new.token
        return not is_own_spell and has_traits(
            game, event.subject if event.subject.zone is Zone.BATTLEFIELD else event.new, kind
        )
    if kind == "lifelink":
        return getattr(event, "source", None) is not None
    return kind in ("", "extra") or getattr(event, "kind", None) == kind


def lots(tally: Tally, game: Game) -> list[Lot]:
    total, is_to = TOTALS[tally.measure], MEASURES[tally.measure].other == "to"
    amounts: dict[tuple[int, GameObject | None, bool], int] = {}
    unexplained, is_of_a_player = False, bool(players(game, tally.subject))
    for past in game.history[game.kept(Told).background if tally.measure == "cards drawn" else 0 :]:
        event = past.event
        if not isinstance(event, total.kind) or not total.size(event):
            continue
        if not means(game, tally.subject, _whom(total, event, game, is_of_a_player)) or not _is_of_kind(
            tally, event, game
        ):
            continue
        source, resolution = source_of(game, event), resolution_of(game, event)
        if tally.other and not means(game, tally.other, event.subject if is_to else source):
            unexplained |= not is_to and not _is_a_source(tally, game)
            continue
        ability = resolution and resolution.ability
        if tally.via and not (
            source
            and isinstance(ability, TriggeredAbility)
            and is_named(tally.via.removeprefix("any"), ability, source)
        ):
            continue
        size = event.mana.count(tally.kind) if isinstance(event, ManaAdded) and tally.kind else total.size(event)
        key = past.moment, source, bool(resolution and isinstance(resolution.ability, TriggeredAbility))
        amounts[key] = amounts.get(key, 0) + size
    found = [Lot(source, amount, by_trigger) for (_, source, by_trigger), amount in amounts.items()]
    if tally.measure == "hits":
        found = [replace(lot, amount=1) for lot in found]
    if not found:
        _check_absence(tally, game, unexplained)
    is_open = not tally.other and tally.measure == "damage caused"
    is_open &= isinstance(tally.subject, Anyone) or bool(game.combat.blocked)
    if is_open and len({event.subject for event in game.events(Damage)}) > 1:
        raise Undetermined("Say which damage you mean: to whom, or from what.")
    return _part(tally, found)


def _is_a_source(tally: Tally, game: Game) -> bool:
    """Whether events can be put down to it. A replacement effect changes those of others."""
    assert tally.other
    if tally.measure.startswith("damage") or players(game, tally.other):
        return tally.measure.startswith("damage")
    printed = lives(game, tally.other)[0].last.printed().abilities
    return not any(isinstance(one, StaticAbility) for one in printed)


def _texts(game: Game) -> list[str]:
    cards = [obj for zone in Zone for obj in game.objects(zone)] + [move.subject for move in game.events(Move)]
    return [one.text for obj in cards for one in (*obj.printed().abilities, *game.now(obj).abilities)]


def _check_absence(tally: Tally, game: Game, unexplained: bool) -> None:
    if unexplained and tally.other:
        raise Undetermined(f"I can't tell what comes from {label(game, tally.other)}. Ask how much there is in all.")
    if tally.kind == "assigned" and any(
        n.weight is Weight.SURPRISING and isinstance(n.event, Damage) for n in game.notes
    ):
        raise Undetermined("Ask how much damage is dealt.")
    moves = [move for move in game.events(Move) if means(game, tally.subject, move.new.owner)]
    if tally.kind == "extra" and any(
        move.new.zone is Zone.HAND and move.subject.zone is not Zone.BATTLEFIELD for move in moves
    ):
        raise Undetermined("A card goes to a hand without being drawn. Ask “What happens?”")
    if TOTALS[tally.measure].whom == "doer" and any(TRIGGER_NEEDS_TARGET in note.rules for note in game.notes):
        raise Undetermined("That turns on what there is to target. Name it.")
    if tally.measure == "mana added" and not any("add" in text.lower() for text in _texts(game)):
        raise Undetermined("Nothing that you name makes mana. Ask what something costs, or “What happens?”")
    if tally.measure == "damage dealt" and not (game.combat.attacked or any(game.events(AttackDeclared))):
        own = [obj for life in lives(game, tally.subject) for obj in life.objects]
        is_able = any(
            re.search("damage|fight", one.text)
            for obj in own
            for one in (*obj.printed().abilities, *game.now(obj).abilities)
        )
        if (
            not is_able
            and not any(re.search("fight|deals damage equal", text) for text in _texts(game))
            and any(game.events(Damage))
        ):
            raise Undetermined(f"It isn't {label(game, tally.subject)} that deals the damage. Ask how much is dealt.")
    if tally.kind == "lifelink" and not any("lifelink" in text.lower() for text in _texts(game)):
        raise Undetermined("Say what has lifelink.")
    if tally.measure == "arrivals":
        cards = [obj for zone in Zone for obj in game.objects(zone)] + [s.context.source for s in game.stacked.values()]
        texts = [one for obj in cards for one in (*obj.printed().abilities, *game.now(obj).abilities)]
        if not any(
            "token" in one.text or "onto the battlefield" in one.text or mentions(one, CreateTokens) for one in texts
        ):
            raise Undetermined("Nothing that you name makes tokens. Ask “What happens?”")


def _part(tally: Tally, found: list[Lot]) -> list[Lot]:
    if not tally.part:
        return found
    triggered = [lot for lot in found if lot.by_trigger]
    if not triggered or (tally.part == "each" and len({lot.amount for lot in triggered}) > 1):
        raise Undetermined("I can't tell which trigger you mean. Ask how much there is in all.")
    return triggered[:1]
