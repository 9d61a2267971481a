"""Questions of the cheapest way to cast a spell, and of ways that may not be on offer."""

import re
from contextlib import suppress

from engine.abilities.ability import AlternativeCost
from engine.abilities.characteristics import Characteristics
from engine.abilities.restrictions import CostChange
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine, query
from engine.answer.subjects import label, means, says
from engine.answer.verdict import Case, Line, Ruled, best_of, play_out, rule
from engine.citation import Citation
from engine.game.casting_notes import ONE_ALTERNATIVE
from engine.game.control import SUMMONING_SICKNESS
from engine.game.errors import Undetermined
from engine.game.events import SpellCast
from engine.game.mana.bill import Bill
from engine.game.mana.stand_ins import STAND_INS
from engine.game.meaning import match, value
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.story.offers import OfferDirector
from engine.game.story.picks import seated
from engine.game.terms.filters import known
from engine.game.total_cost import ONLY_GENERIC, TOTAL_COST, CostSettled
from engine.game.trace import Weight
from engine.game.ways import ALTERNATIVE_COST
from engine.records import record, replace
from engine.situation.model import Cast, Pick, Question, Seated, Situation
from engine.situation.prices import PLAINLY, CanCastThus, Cheapest
from engine.situation.questions import Can
from engine.situation.stated import Look, Seat

PHYREXIAN = Citation("107.4f", "A Phyrexian symbol is paid with one mana of its color, or with 2 life.")


@record
class Receipt:
    """What one spell took."""

    name: str
    cost: Bill
    mana: Bill  # what is left of the cost after life and whatever stands in for mana
    life: int
    is_alternative: bool
    rules: tuple[Citation, ...]

    def __str__(self) -> str:
        text = f"{self.name} costs {self.cost}"
        if self.is_alternative and not self.cost.size:
            return f"{self.name} can be cast for no mana"
        if self.life:
            return f"{text}, which can be paid with {self.life} life" + f" and {self.mana}" * bool(self.mana.size)
        return text + f", of which {self.mana} is left to pay with mana" * (self.mana.size != self.cost.size)


def _note_spare_reduction(settled: CostSettled, game: Game) -> None:
    spell, bill = settled.subject, settled.bill
    if spell.gone or bill.generic or not bill.symbols or any(ONLY_GENERIC in note.rules for note in game.notes):
        return
    saved, source = 0, None
    for change in game.rules(CostChange):
        roles = match(change.rule.event, SpellCast(spell, spell.controller), change.context)
        if roles and (times := value(change.rule.times, replace(change.context, roles=roles))):
            saved -= times * Bill.of(change.rule.mana).generic
            source = change.context.source if times < 0 else source
    if source and saved > Bill.of(game.now(spell).mana_cost, spell.casting.x if spell.casting else 0).generic:
        game.explain(f"{game.name(source)} takes off only generic mana", ONLY_GENERIC, TOTAL_COST, event=settled)


def receipt(settled: CostSettled, game: Game) -> Receipt:
    spell = settled.subject
    _note_spare_reduction(settled, game)
    life, is_alternative = 2 * spell.memory.get("symbols paid with life", 0), bool(spell.memory.get("alternative cost"))
    if not is_alternative:
        known(game, spell, "mana_cost")
    helps = [rule for rule in STAND_INS.values() if any(rule in note.rules for note in game.notes)]
    rules = (*helps, *[PHYREXIAN] * bool(life), *[ALTERNATIVE_COST] * is_alternative, TOTAL_COST)
    return Receipt(game.name(spell), settled.bill, spell.memory["mana paid"], life, is_alternative, rules)


def receipt_for(cast: Cast, game: Game) -> Receipt:
    return receipt([event for event in game.events(CostSettled) if means(game, cast.card, event.subject)][-1], game)


def is_about_costs(event: object) -> bool:
    return isinstance(event, CostSettled)


def _printed(cast: Cast, case: Case) -> Characteristics:
    things = cast.card.things if isinstance(cast.card, Pick) else ()
    return case.definitions[things[0]].faces[cast.face or 0] if things else Characteristics()


def _covers(budget: str, bill: Bill) -> bool:
    spent = Bill.of(tuple(re.findall(r"[^{}]+", budget)))
    return bill.size <= spent.size and (not spent.symbols or len(bill.assign(spent.symbols)) == len(bill.symbols))


@query.register
def _(question: Cheapest, situation: Situation) -> Query:
    return Query(question.when, question.cast, exhaustive=True)


@examine.register
def _(question: Cheapest, game: Game) -> Finding:
    paid = receipt_for(question.cast, game)
    answer = _covers(question.budget, paid.mana) if question.budget else paid.mana.size
    return Finding(answer, str(paid), paid.rules, is_about_costs, explains=paid.mana.size < paid.cost.size)


def _thrift(question: Cheapest, line: Line) -> tuple[bool, int]:
    if line.finding.refusal:
        return True, 1_000_000
    return line.finding.value is False, receipt_for(question.cast, line.game).mana.size


@best_of.register
def _(question: Cheapest, lines: list[Line]) -> Line:
    return min(lines, key=lambda line: _thrift(question, line))


@rule.register
def _(question: Cheapest, case: Case) -> Ruled:
    cast, printed = question.cast, _printed(question.cast, case)
    cast = replace(cast, x=0) if cast.x is None and "X" in printed.mana_cost else cast
    ruled = play_out(replace(question, cast=cast), case)
    game = ruled.lines[0].game
    for keyword in STAND_INS if ruled.verdict != "impossible" else ():
        if any(text.endswith(f"without using {keyword}") for text in game.assumptions):
            helped = play_out(replace(question, cast=replace(cast, ways=(*cast.ways, keyword))), case)
            ruled = min(ruled, helped, key=lambda one: _thrift(question, one.lines[0]))
    if not question.budget:
        refused = [line for line in ruled.lines if line.finding.refusal]
        if not refused:
            _check_stated(question, cast, case)
        return Ruled("impossible", refused, ruled.before) if refused else ruled
    return _with_why_not(question, cast, case, ruled) if ruled.verdict == "no" else ruled


def _with_why_not(question: Cheapest, cast: Cast, case: Case, ruled: Ruled) -> Ruled:
    """What is in the player's mind is the cheap way that isn't open."""
    _check_stated(question, cast, case)
    costs = [a for a in _printed(cast, case).abilities if isinstance(a, AlternativeCost) and a.condition]
    line = ruled.lines[0]
    if (
        cast.ways
        and question.budget == "{0}"
        and not line.finding.refusal
        and receipt_for(cast, line.game).is_alternative
    ):
        why = "that is an alternative cost, and a spell can't use two"
        return ruled.on([line.saying(rules=(ONE_ALTERNATIVE, ALTERNATIVE_COST), why=why, explains=True)])
    for way in [cost.keyword or "alternative cost" for cost in costs] + ["free"] * bool(cast.x):
        with suppress(Undetermined):
            tried = rule(CanCastThus(replace(cast, ways=(way,)), when=question.when), case)
            if tried.verdict == "no":
                return tried
    if not line.finding.refusal and not any(note.weight is Weight.SURPRISING for note in line.game.notes):
        return ruled.on([one.saying(explains=True) for one in ruled.lines])
    return ruled


def _check_stated(question: Question, cast: Cast, case: Case) -> None:
    """A cheaper way isn't ruled out by a story that says nothing at all."""
    situation = case.situation
    player = cast.player.name if isinstance(cast.player, Seated) else ""
    own = [d.faces[0] for t, d in zip(situation.things, case.definitions, strict=True) if t.owner == player]
    offers = [one.text for face in own for one in face.abilities if re.search("without paying|rather than", one.text)]
    has_lands = any("land" in face.types for face in own) or any(seat.no_other_mana for seat in situation.seats)
    for offer in offers:
        is_of_lands = re.search(r"\blands?\b|Plains|Island|Swamp|Mountain|Forest", offer)
        if (is_of_lands and not has_lands) or ("commander" in offer and not situation.commander):
            raise Undetermined(f"That turns on what you control: “{offer}” Say what there is.")
    others = [t for i, t in enumerate(situation.things) if Pick((i,)) != cast.card]
    says_nothing = all(t.implied and isinstance(t.what, Look) for t in others)
    says_nothing &= all(seat == Seat(seat.name) for seat in situation.seats)
    says_nothing &= all(not told.when.whose for told in situation.story) and question.when.whose is None
    says_nothing &= len(situation.story) <= len(others)
    for cost in _printed(cast, case).abilities if says_nothing else ():
        is_offer = isinstance(cost, AlternativeCost) and cost.condition and Zone.STACK in cost.zones
        if is_offer or re.search(r"costs .* less", cost.text):
            raise Undetermined(f"That turns on the rest of the game: “{cost.text}” Say how things stand.")


@query.register
def _(question: CanCastThus, situation: Situation) -> Query:
    return Query(question.when, question.cast, exhaustive=True, director=OfferDirector)


@examine.register
def _(question: CanCastThus, game: Game) -> Finding:
    return Finding(True)


@rule.register
def _(question: CanCastThus, case: Case) -> Ruled:
    cast = question.cast
    assert isinstance(cast, Cast)
    offered = play_out(question, case)
    if offered.verdict == "no":
        _check_stated(question, cast, case)
        return offered
    cast = replace(cast, ways=tuple(way for way in cast.ways if way != PLAINLY))
    if cast.x is None and "X" in _printed(cast, case).mana_cost and not STAND_INS.keys().isdisjoint(cast.ways):
        # Whether something can help to pay doesn't turn on X, so long as there is enough to pay.
        is_limited = any(seat.no_other_mana for seat in case.situation.seats)
        cast = replace(cast, x=0 if is_limited else sum(getattr(one, "count", 1) or 1 for one in cast.paying))
    ruled = rule(Can(cast, when=question.when), case)
    game = ruled.lines[0].game
    helpers = [case.situation.things[i] for pick in cast.paying for i in getattr(pick, "things", ())]
    if ruled.verdict == "yes" and "convoke" in cast.ways and any(one.new or one.implied for one in helpers):
        why = "convoke isn't a {T} ability, so summoning sickness doesn't matter"
        text = says(seated(game, cast.player).called, f"can convoke {label(game, cast.card)}")
        rules = (STAND_INS["convoke"], SUMMONING_SICKNESS)
        return ruled.on([ruled.lines[0].saying(text=text, why=why, rules=rules, explains=True)])
    return ruled
