"""Questions of how many."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import cast

from engine.abilities.characteristics import Definition
from engine.abilities.filters import Stat
from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.answer.commanders import brings_back
from engine.answer.findings import Finding, examine, query, watching
from engine.answer.subjects import (
    involves,
    label,
    lives,
    means,
    next_step_of,
    not_in_play,
    players,
    says,
    the_one,
)
from engine.answer.totals import TOTALS, Lot, lots
from engine.answer.traits import has_traits, influences
from engine.answer.triggering import mentioning, triggers, why_not_triggered
from engine.answer.views import Opening
from engine.citation import Citation
from engine.english import listed, spelled
from engine.game.casting import CHOSEN_X, CostSettled
from engine.game.commander import TAX, Commanders
from engine.game.effects.counters import COUNTERS
from engine.game.effects.entering import X_ELSEWHERE
from engine.game.effects.substitution import ENTERING_COUNTERS
from engine.game.errors import Undetermined
from engine.game.events import (
    AbilityActivated,
    CountersPut,
    CountersRemoved,
    Damage,
    Event,
    LifeGain,
    LifeLoss,
    ManaAdded,
    Move,
    Sized,
    SpellCast,
)
from engine.game.objects import GameObject
from engine.game.schedule import EXTRA_PHASES, PhasesAdded
from engine.game.stack import IN_ORDER
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.subtleties import why_that_mana_value
from engine.game.terms.filters import counters, stat
from engine.game.turns import HAND_SIZE
from engine.situation.measures import MEASURES, STATS
from engine.situation.model import Activate, Cast, Pick, Seated, Situation, When
from engine.situation.question_wording import noun_words
from engine.situation.questions import EachPlayer, HowMany, IsThatMany, Tally

MANA_VALUE = Citation("202.3", "Mana value is the total amount of mana in the mana cost.")
STARTING_LIFE = Citation("103.4", "Players start at 20 life, unless the variant says otherwise.")
COMMANDER_LIFE = Citation("103.4c", "In Commander, players start at 40 life.")
SIZE = Citation("613.4", "Power and toughness are worked out in sublayers: set first, then modified, then switched.")
_CONCERNS: dict[str, tuple[type[Event], ...]] = {
    "mana": (ManaAdded, CostSettled),
    "commander tax": (),
    "life": (LifeGain, LifeLoss, Damage),
    "counters": (CountersPut, CountersRemoved, Damage, Move),
}


def _in_play(tally: Tally, game: Game) -> GameObject:
    entity = the_one(game, tally.subject)
    assert isinstance(entity, GameObject)
    if entity.zone is not Zone.BATTLEFIELD:
        raise not_in_play(game, entity)
    return entity


def _counters(tally: Tally, game: Game) -> int:
    holder = next(iter(players(game, tally.subject)), None) or _in_play(tally, game)
    return counters(holder, tally.kind or None)


def _entered_with(tally: Tally, game: Game) -> int:
    arrivals = [life.arrivals[-1].new for life in lives(game, tally.subject) if life.arrivals]
    if not arrivals:
        raise Undetermined(f"{label(game, tally.subject)} doesn't enter in this story. Ask “What happens?” to see why.")
    puts = [event for event in game.events(CountersPut) if event.on_entering and tally.kind in ("", event.kind)]
    return _agreed({sum(event.amount for event in puts if event.subject is arrival) for arrival in arrivals})


def _agreed(numbers: set[int]) -> int:
    if len(numbers) != 1:
        raise Undetermined("That isn't the same for each of them. Ask about one at a time.")
    return numbers.pop()


def _tapped_for(tally: Tally, game: Game) -> int:
    """All the mana that tapping it gives, with what that triggers."""
    uses = [event for event in game.events(AbilityActivated) if getattr(event.ability, "is_mana", False)]
    if len(uses) != 1 or not means(game, tally.subject, uses[0].subject):
        raise Undetermined("Say that it is tapped for mana, and ask how much mana you get.")
    return sum(len(event.mana) for event in game.events(ManaAdded) if event.subject is uses[0].by)


def _cards_in(tally: Tally, game: Game) -> int:
    zone, whom = Zone(tally.measure.removeprefix("cards in ")), players(game, tally.subject)
    if any(zone in player.unknown_zones for player in whom):
        raise Undetermined(f"That turns on how many cards were in the {zone} to begin with.")
    return sum(card.owner in whom and not card.token for card in game.objects(zone))


def _controlled(tally: Tally, game: Game) -> list[GameObject]:
    return [permanent for player in players(game, tally.subject) for permanent in game.controlled_by(player)]


def _settled(tally: Tally, game: Game) -> list[CostSettled]:
    return [event for event in game.events(CostSettled) if means(game, tally.subject, event.subject.controller)]


def _paid(tally: Tally, game: Game) -> int:
    assumed = [bill for payer, bill in game.memory.get("assumed bills", ()) if means(game, tally.subject, payer)]
    spells = [event.bill for event in _settled(tally, game)]
    is_limited = not all(player.mana_is_assumed for player in players(game, tally.subject))
    bills = spells + [bill for bill in assumed if bill not in spells]
    if len(bills) > 1 or (not bills and (is_limited or not game.combat.attacked)):
        raise Undetermined("Say what is being paid for, as in “How much does it cost to cast …?”")
    return bills[0].size if bills else 0


def _tax(tally: Tally, game: Game) -> int:
    spells = [event.subject for event in _settled(tally, game) if event.subject.commander]
    if not spells and any(move.subject.commander and move.new.zone is Zone.BATTLEFIELD for move in game.events(Move)):
        game.explain("The commander enters without being cast, and only casting it is taxed", TAX)
        return 0
    if not spells or not spells[-1].casting:
        raise Undetermined("Say that the commander is cast, and from where.")
    is_taxed = spells[-1].casting.origin is Zone.COMMAND
    return 2 * (game.kept(Commanders).casts.get(spells[-1].thing, 1) - 1) * is_taxed


def _starting_life(tally: Tally, game: Game) -> int:
    (life,) = {game.kept(Opening).life[player] for player in players(game, tally.subject)[:1]}
    if game.stacked or life != (40 if game.commander else 20):
        raise Undetermined("Ask that on its own, with only the format.")
    if game.commander:
        game.explain("This is a Commander game", COMMANDER_LIFE)
    return life


def _copies(tally: Tally, game: Game) -> int:
    spells = sum(obj.is_copy and means(game, tally.subject, obj.controller) for obj in game.stacked)
    if any(move.verb == "create" for move in game.events(Move)):
        raise Undetermined("Ask how many tokens there are.")
    return spells


_STANDING: dict[str, tuple[Callable[[Tally, Game], int], tuple[Citation, ...]]] = {
    "life": (lambda t, game: sum(player.life for player in players(game, t.subject)), ()),
    "starting life": (_starting_life, (STARTING_LIFE,)),
    "mana in pool": (lambda t, game: sum(len(player.pool) for player in players(game, t.subject)), ()),
    "mana tapped for": (_tapped_for, ()),
    "mana paid": (_paid, ()),
    "tax paid": (_tax, (TAX,)),
    "counters": (_counters, (COUNTERS,)),
    "counters on entering": (_entered_with, (ENTERING_COUNTERS,)),
    "damage marked": (lambda t, game: _in_play(t, game).damage, ()),
    "permanents": (lambda t, game: sum(has_traits(game, p, t.kind) for p in _controlled(t, game)), ()),
    "copies": (_copies, ()),
    "extra combats": (
        lambda t, game: sum(means(game, t.subject, e.subject) for e in game.events(PhasesAdded)),
        (EXTRA_PHASES,),
    ),
    "extra turns": (lambda t, game: sum(means(game, t.subject, player) for player in game.extra_turns), ()),
} | {f"cards in {zone}": (_cards_in, ()) for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.LIBRARY)}


def _stat(tally: Tally, game: Game) -> Finding:
    name, which = label(game, tally.subject), cast(Stat, tally.measure.removeprefix("total "))
    if tally.measure == "mana value on the stack":
        spells = [event.subject for event in game.events(SpellCast) if means(game, tally.subject, event.subject)]
        if len(spells) != 1:
            raise Undetermined("Say that it is cast, and with what X.")
        number, has_x = stat(game, spells[0], "mana value"), "X" in game.now(spells[0]).mana_cost
        why = "X counts for what was chosen" if has_x else ""
        text = f"{name}'s mana value on the stack is {number}"
        return Finding(number, text, (MANA_VALUE, *[CHOSEN_X] * has_x), why=why, explains=True)
    if which != tally.measure:
        own = _controlled(tally, game) if players(game, tally.subject) else [x.last for x in lives(game, tally.subject)]
        creatures = [one for one in own if one in game.battlefield and "creature" in game.now(one).types]
        each = [stat(game, creature, which) for creature in creatures]
        rules = [rule for creature in creatures[:2] for rule in influences(game, creature, "size").rules]
        why = " + ".join(map(str, each)) if 1 < len(each) < 9 else ""
        return Finding(sum(each), f"the total {which} is {sum(each)}", (*rules, SIZE), why=why, explains=True)
    if which == "mana value":
        entity = the_one(game, tally.subject)
        number = stat(game, entity, which)
        if isinstance(entity, GameObject) and "X" in game.now(entity).mana_cost and entity.zone is not Zone.STACK:
            text = f"X counts as 0 in {name}'s mana cost once it is off the stack"
            return Finding(number, text, (X_ELSEWHERE, MANA_VALUE), explains=True)
        copied = influences(game, entity).rules if isinstance(entity, GameObject) and entity.copied else ()
        if isinstance(entity, GameObject) and (reason := why_that_mana_value(game, entity)):
            return Finding(
                number, f"{name}'s mana value is {number}", (*reason.rules, MANA_VALUE), why=reason.text, explains=True
            )
        return Finding(number, f"{name}'s mana value is {number}", (MANA_VALUE, *copied))
    found = lives(game, tally.subject)
    still = [life.last for life in found if life.is_in_play] or [life.last for life in found if not life.moves]
    if not still:
        raise not_in_play(game, found[0].last)
    if (game.now(still[0]).power is None and not still[0].definition.unknown) or "creature" not in game.now(
        still[0]
    ).types:
        raise Undetermined(f"{name} isn't a creature by then. Ask “What is it?”")
    number, how = _agreed({stat(game, one, which) for one in still}), influences(game, still[0], "size")
    return Finding(number, f"{name}'s {which} is {number}", (*how.rules, SIZE), why=how.why, explains=True)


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
        _agreed({int(finding.value) for finding, _ in each})
        finding, found = each[0]
        name = players(game, tally.subject)[0].called
        return replace(finding, text=finding.text.replace(name, label(game, tally.subject), name != "you")), found
    if tally.measure in STATS:
        return _stat(tally, game), []
    if tally.measure.startswith("triggers"):
        return triggers(tally, game), []
    if tally.measure in TOTALS:
        return _added_up(tally, game)
    measure, (counter, rules) = MEASURES[tally.measure], _STANDING[tally.measure]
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
