"""Questions of how many."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from engine.abilities.filters import Stat
from engine.abilities.node import Ref
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine, query
from engine.citation import Citation
from engine.english import counted, third_person
from engine.game.choices import likeness
from engine.game.effects.entering import X_ELSEWHERE
from engine.game.errors import Undetermined
from engine.game.events import (
    AbilityActivated,
    AbilityTriggered,
    CountersPut,
    Damage,
    Draw,
    Event,
    LifeGain,
    LifeLoss,
    ManaAdded,
    Move,
    TokenCreation,
)
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.story.picks import candidates, is_meant
from engine.game.terms.filters import counters, stat
from engine.game.triggers import TRIGGERS
from engine.situation.measures import MEASURES, STATS
from engine.situation.model import Activate, Pick, Seated, Situation
from engine.situation.questions import HowMany, IsThatMany, Tally

MANA_VALUE = Citation("202.3", "Mana value is the total amount of mana in the mana cost.")
SIZE = Citation("613.4", "Power and toughness are worked out in sublayers: set first, then modified, then switched.")

# For each measure that adds events up: their kind, whom each is counted for, and by how much.
_TOTALS: dict[str, tuple[type[Event], str, Callable[..., int]]] = {
    "mana added": (ManaAdded, "subject", lambda event: len(event.mana)),
    "mana made": (ManaAdded, "source", lambda event: len(event.mana)),
    "cards drawn": (Move, "by", lambda event: event.verb == "draw"),
    "life gained": (LifeGain, "subject", lambda event: event.amount),
    "life lost": (LifeLoss, "subject", lambda event: event.amount),
    "damage taken": (Damage, "subject", lambda event: event.amount),
    "damage dealt": (Damage, "source", lambda event: event.amount),
    "counters put": (CountersPut, "subject", lambda event: event.amount),
    "tokens made": (TokenCreation, "subject", lambda event: event.amount),
    "triggers": (AbilityTriggered, "subject", lambda event: 1),
}
_CONCERNS: dict[str, tuple[type[Event], ...]] = {
    "mana": (ManaAdded,),
    "cards": (Draw,),
    "life": (LifeGain, LifeLoss, Damage),
    "damage": (Damage,),
    "counters": (CountersPut, Damage, Move),
    "tokens": (TokenCreation,),
    "times": (AbilityTriggered,),
}


def the_one(game: Game, subject: Ref) -> Entity:
    """The one object or player that a question is about, as it is now."""
    found = candidates(game, subject)
    in_play = [entity for entity in found if isinstance(entity, Player) or entity.zone is Zone.BATTLEFIELD]
    if len({likeness(entity) for entity in in_play or found}) != 1:
        raise Undetermined(
            "I can't tell which one you are asking about." if found else "What you ask about isn't there by then."
        )
    return (in_play or found)[0]


def label(game: Game, subject: Ref) -> str:
    seen = [
        *candidates(game, subject),
        *(r.event.subject for r in game.history if is_meant(game, subject, r.event.subject)),
    ]
    if not seen:
        raise Undetermined("What you ask about never appears.")
    return game.name(seen[0])


def _counts(tally: Tally, game: Game, event: Event) -> bool:
    kind = getattr(event, "kind", None)
    whom = getattr(event, _TOTALS[tally.measure][1] if tally.measure in _TOTALS else "subject")
    return tally.counter in (None, kind) and whom is not None and is_meant(game, tally.subject, whom)


def _measure(tally: Tally, game: Game) -> int:
    if tally.measure in _TOTALS:
        kind, _, size = _TOTALS[tally.measure]
        return sum(size(event) for event in game.events(kind) if _counts(tally, game, event))
    if tally.measure == "counters on entering":
        return _entered_with(tally, game)
    if tally.measure == "mana tapped for":
        return _tapped_for(tally, game)
    entity = the_one(game, tally.subject)
    if isinstance(entity, Player):
        return {"life": entity.life, "mana in pool": len(entity.pool)}.get(
            tally.measure, counters(entity, tally.counter)
        )
    if entity.zone is not Zone.BATTLEFIELD and tally.measure != "mana value":
        raise Undetermined(f"{game.name(entity)} isn't on the battlefield by then. Ask “What happens?” to see why.")
    return stat(game, entity, cast(Stat, tally.measure)) if tally.measure in STATS else counters(entity, tally.counter)


def _entered_with(tally: Tally, game: Game) -> int:
    arrivals = [
        e.new for e in game.events(Move) if e.new.zone is Zone.BATTLEFIELD and is_meant(game, tally.subject, e.new)
    ]
    if not arrivals:
        raise Undetermined(f"{label(game, tally.subject)} doesn't enter in this story. Ask “What happens?” to see why.")
    puts = [event for event in game.events(CountersPut) if event.on_entering and event.subject is arrivals[-1]]
    return sum(event.amount for event in puts if tally.counter in (None, event.kind))


def _tapped_for(tally: Tally, game: Game) -> int:
    """All the mana that tapping it gives, with what that triggers."""
    uses = [event for event in game.events(AbilityActivated) if getattr(event.ability, "is_mana", False)]
    if len(uses) != 1 or not is_meant(game, tally.subject, uses[0].subject):
        raise Undetermined("Say that it is tapped for mana, and ask how much mana you get.")
    return sum(len(event.mana) for event in game.events(ManaAdded) if event.subject is uses[0].by)


def _count(tally: Tally, game: Game) -> Finding:
    number, name = _measure(tally, game), label(game, tally.subject)
    if tally.measure in STATS:
        entity = the_one(game, tally.subject)
        has_x = isinstance(entity, GameObject) and "X" in game.now(entity).mana_cost and entity.zone is not Zone.STACK
        if tally.measure == "mana value" and has_x:
            return Finding(
                number,
                f"X counts as 0 in {name}'s mana cost once it is off the stack",
                (X_ELSEWHERE, MANA_VALUE),
                explains=True,
            )
        return Finding(
            number, f"{name}'s {tally.measure} is {number}", (MANA_VALUE if tally.measure == "mana value" else SIZE,)
        )
    measure = MEASURES[tally.measure]
    noun = f"{tally.counter or ''} {measure.noun}".strip()
    said = f"{measure.verbs[0]} {counted(number, noun[:-1]) if noun.endswith('s') else f'{number} {noun}'}"
    if tally.measure == "triggers":
        said = {0: "don't trigger", 1: "trigger once"}.get(number, said)

    def concerns(event: Event) -> bool:
        is_about_it = isinstance(tally.subject, Seated) or any(
            isinstance(part, GameObject) and is_meant(game, tally.subject, part)
            for part in (event.subject, getattr(event, "source", None))
        )
        return isinstance(event, _CONCERNS[measure.noun]) and (is_about_it or measure.noun == "mana")

    rules = (TRIGGERS,) if tally.measure == "triggers" else ()
    return Finding(number, f"{name} {said if name == 'you' else third_person(said)}", rules, concerns)


@query.register
def _(question: HowMany | IsThatMany, situation: Situation) -> Query:
    tally = question.tally
    things = tally.subject.things if isinstance(tally.subject, Pick) else ()
    if tally.measure in ("mana made", "mana tapped for") and not any(isinstance(h, Activate) for h in situation.story):
        # "How much mana does it make?" supposes that it is tapped.
        tapping = Activate(Seated(situation.things[things[0]].owner), tally.subject, "mana") if things else None
        return Query(question.when, supposed=tapping)
    return Query(question.when, watched=frozenset(things if tally.measure == "triggers" else ()))


@examine.register
def _(question: HowMany, game: Game) -> Finding:
    return _count(question.tally, game)


@examine.register
def _(question: IsThatMany, game: Game) -> Finding:
    found = _count(question.tally, game)
    return replace(found, value=bool(found.value) if question.number is None else found.value == question.number)
