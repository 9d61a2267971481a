"""Questions of how many."""

from collections import Counter

from engine.abilities.characteristics import Definition
from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.answer.commanders import brings_back
from engine.answer.findings import Finding, examine, query, watching
from engine.answer.readings import STANDING, agreed, stat_finding
from engine.answer.subjects import (
    involves,
    label,
    means,
    next_step_of,
    players,
    says,
)
from engine.answer.totals import TOTALS, Lot, lots
from engine.answer.triggering import mentioning, triggers, why_not_triggered
from engine.english import listed, spelled
from engine.game.errors import Undetermined
from engine.game.events import (
    CountersPut,
    CountersRemoved,
    Damage,
    Event,
    LifeGain,
    LifeLoss,
    ManaAdded,
    Move,
    Sized,
)
from engine.game.stack import IN_ORDER
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.total_cost import CostSettled
from engine.game.turns import HAND_SIZE
from engine.records import replace
from engine.situation.measures import MEASURES, STATS
from engine.situation.model import Activate, Cast, Pick, Seated, Situation, When
from engine.situation.question_wording import noun_words
from engine.situation.questions import EachPlayer, HowMany, IsThatMany, Tally

_CONCERNS: dict[str, tuple[type[Event], ...]] = {
    "mana": (ManaAdded, CostSettled),
    "commander tax": (),
    "life": (LifeGain, LifeLoss, Damage),
    "counters": (CountersPut, CountersRemoved, Damage, Move),
}


def _amount_words(number: int, tally: Tally) -> str:
    noun = noun_words(tally, number != 1)
    is_mass = noun_words(tally) == noun_words(tally, False)
    return f"{(number if is_mass else spelled(number)) if number else 'no'} {noun}"


def _added_up(tally: Tally, game: Game) -> tuple[Finding, list[Lot]]:
    found = lots(tally, game)
    number, total = sum(lot.amount for lot in found), TOTALS[tally.measure]
    causes = [lot.source for lot in found if lot.source and lot.amount]
    sources = dict.fromkeys("its own ability" if means(game, tally.subject, one) else game.name(one) for one in causes)
    is_own = (
        tally.other
        or total.whom in ("source", "dealer")
        or (total.whom == "doer" and not players(game, tally.subject))
        or not sources
        or len(sources) > 3
    )
    named = f" {MEASURES[tally.measure].other} {label(game, tally.other)}" if tally.other else ""
    said = f"{MEASURES[tally.measure].verbs[0]} {_amount_words(number, tally)}{named}"
    text, why = says(label(game, tally.subject), said), "" if is_own else f"from {listed(sources)}"
    resolved = (
        [IN_ORDER] * any(lot.source and total.kind is not ManaAdded for lot in found) * (not game.combat.attacked)
    )

    def concerns(event: Event) -> bool:
        is_about_it = bool(players(game, tally.subject)) or involves(game, tally.subject, event)
        is_for_them = (
            total.whom != "subject" or not isinstance(event, Damage) or MEASURES[tally.measure].noun != "damage"
        )
        is_about_it = is_about_it and (is_for_them or not number or means(game, tally.subject, event.subject))
        return isinstance(event, total.concerns) and (is_about_it or total.kind is ManaAdded)

    wait = None if number else next_step_of(game, game.delayed)
    if tally.measure == "cards discarded" and not number and len(game.pile(Zone.HAND, game.active)) > HAND_SIZE:
        wait = When(which="next") if means(game, tally.subject, game.active) else wait
    missed, rules = ("", ()) if number else why_not_triggered(game, MEASURES[tally.measure].noun)
    why = missed or why
    amounts = Counter[str]()
    for lot in found:
        amounts[game.name(lot.source) if lot.source else ""] += lot.amount
    if is_sum := 1 < len(amounts) < 5 and "" not in amounts and total.whom != "source":
        why = listed(f"{amount} from {name}" for name, amount in amounts.items())
    return Finding(
        number,
        text,
        (*rules[:3], *total.rules, *resolved),
        concerns,
        why=why,
        is_absence=not number,
        wait=wait,
        is_sum=is_sum,
    ), found


def count(tally: Tally, game: Game) -> tuple[Finding, list[Lot]]:
    """The number, and the separate lots that make it up."""
    if isinstance(tally.subject, EachPlayer):
        each = [count(replace(tally, subject=Seated(p.name)), game) for p in players(game, tally.subject)]
        agreed({int(finding.value) for finding, _ in each})
        finding, found = each[0]
        name = players(game, tally.subject)[0].called
        return replace(finding, text=finding.text.replace(name, label(game, tally.subject), name != "you")), found
    if tally.measure in STATS:
        return stat_finding(tally, game), []
    if tally.measure.startswith("triggers"):
        return triggers(tally, game), []
    if tally.measure in TOTALS:
        return _added_up(tally, game)
    measure, (counter, rules) = MEASURES[tally.measure], STANDING[tally.measure]
    number = counter(tally, game)

    def concerns(event: Event) -> bool:
        is_about_it = isinstance(tally.subject, Seated) or involves(game, tally.subject, event)
        return isinstance(event, _CONCERNS.get(measure.noun, Event)) and (is_about_it or measure.noun == "mana")

    text = says(label(game, tally.subject), f"{measure.verbs[0]} {_amount_words(number, tally)}")
    why = ""
    if tally.measure == "life":
        changes = [
            e
            for e in game.events(Sized)
            if isinstance(e, LifeGain | LifeLoss) and means(game, tally.subject, e.subject)
        ]
        steps = [f"{'gaining' if isinstance(event, LifeGain) else 'losing'} {event.amount}" for event in changes]
        why = f"after {listed(steps)}" if 0 < len(steps) < 4 else ""
    elif tally.measure == "counters":
        moved = [
            e for e in game.events(Sized) if isinstance(e, CountersPut | CountersRemoved) and tally.kind in ("", e.kind)
        ]
        moved = [event for event in moved if means(game, tally.subject, event.subject)]
        steps = [f"{'getting' if isinstance(event, CountersPut) else 'losing'} {event.amount}" for event in moved]
        why = f"after {listed(steps)}" if 0 < len(steps) < 3 and [number] != [event.amount for event in moved] else ""
    elif tally.measure == "mana in pool":
        made = [f"{len(e.mana)} from {game.name(e.source)}" for e in game.events(ManaAdded, this_turn=True) if e.mana]
        why = listed(made) if 1 < len(made) < 5 else ""
    return Finding(number, text, rules, concerns, why=why, is_sum=bool(why) and measure.noun == "mana"), []


@query.register
def _(question: HowMany | IsThatMany, situation: Situation) -> Query:
    tally = question.tally
    things = tally.subject.things if isinstance(tally.subject, Pick) else ()
    if tally.measure in ("mana made", "mana tapped for") and not any(isinstance(h, Activate) for h in situation.story):
        # "How much mana does it make?" supposes that it is tapped.
        tapping = Activate(Seated(situation.things[things[0]].owner), tally.subject, "mana") if things else None
        return Query(question.when, supposed=tapping)
    if tally.measure == "mana in pool" and question.when.step and not situation.story:
        raise Undetermined("Say when the mana is made, and then ask about a later step.")
    is_of_a_turn = question.when.whose and not (question.when.step or question.when.which or situation.story)
    if is_of_a_turn and tally.measure == "cards drawn":
        return Query(replace(question.when, which="next"))  # from its beginning
    if is_of_a_turn and tally.measure in (*TOTALS, "triggers") and not tally.measure.startswith("mana"):
        raise Undetermined("Say which step you are asking about.")
    is_over_the_limit = any(dict(seat.sizes).get(Zone.HAND, 0) > HAND_SIZE for seat in situation.seats)
    if tally.measure == "cards discarded" and is_over_the_limit and (question.when.step or not situation.story):
        if tally.subject != Seated(situation.seats[0].name) or question.when.whose not in (None, tally.subject):
            raise Undetermined("Say that the turn ends, and then ask how many cards are discarded.")
        return Query(When(which="next"))  # after the cleanup step
    if tally.measure == "tax paid" and isinstance(tally.subject, Seated):
        own = [n for n, thing in enumerate(situation.things) if thing.commander and thing.owner == tally.subject.name]
        is_cast = any(isinstance(h, Cast) and h.card == Pick(tuple(own)) for h in situation.story)
        is_cast |= brings_back(situation, tally.subject, Pick(tuple(own)))
        return Query(
            question.when, supposed=None if is_cast or len(own) != 1 else Cast(tally.subject, Pick(tuple(own)))
        )
    if tally.measure in TOTALS and TOTALS[tally.measure].whom == "source" and len(things) == 1:
        # "How many tokens does it make?" supposes that a spell is cast.
        card, told = situation.things[things[0]], [part for h in situation.story for part in walk(h)]
        if card.zone is Zone.HAND and not any(isinstance(part, Pick) and things[0] in part.things for part in told):
            return Query(question.when, supposed=Cast(Seated(card.owner), tally.subject))
    return Query(question.when, watched=frozenset(things if tally.measure == "triggers" else ()))


@watching.register
def _(question: HowMany | IsThatMany, definitions: list[Definition]) -> frozenset[int]:
    noun = MEASURES[question.tally.measure].noun if question.tally.measure in TOTALS else ""
    return frozenset(n for n, card in enumerate(definitions) if mentioning(card.faces[0].abilities, noun))


@examine.register
def _(question: HowMany, game: Game) -> Finding:
    return count(question.tally, game)[0]


@examine.register
def _(question: IsThatMany, game: Game) -> Finding:
    (finding, found), wanted = count(question.tally, game), question.number
    if wanted is None:
        return replace(finding, value=bool(finding.value))
    if int(finding.value) > wanted and len(found) > 1 and question.tally.kind != "assigned":
        # "Do they take 2 damage?" may be about one of several lots.
        if question.definite and any(lot.amount == wanted for lot in found):
            return replace(finding, value=True)
        if len({lot.source for lot in found}) > 1 or any(lot.amount == wanted for lot in found):
            raise Undetermined(f"It comes to {finding.value} in all. Ask how much, or say what it would come from.")
    return replace(finding, value=finding.value == wanted)
