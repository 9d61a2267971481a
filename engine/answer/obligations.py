"""Whether something has to be paid, and whether one card is why."""

from engine.abilities.ability import AdditionalCost, AlternativeCost
from engine.abilities.node import Ref
from engine.answer.cheapest import PHYREXIAN, is_about_costs
from engine.answer.comparing import UNCLEAR, without
from engine.answer.findings import Finding, examine, query
from engine.answer.subjects import label
from engine.answer.verdict import Case, Ruled, play_out, rule
from engine.game.casting_notes import ANNOUNCING, ON_TOP
from engine.game.errors import Undetermined
from engine.game.mana.payment import PAYING
from engine.game.mana.stand_ins import STAND_INS
from engine.game.state import Game
from engine.game.story.actions import card_to_play
from engine.game.story.explorer import Query
from engine.game.story.offers import OfferDirector
from engine.game.story.picks import seated
from engine.game.total_cost import TOTAL_COST, CostSettled
from engine.situation.availability import Taxed
from engine.situation.model import Question, Situation
from engine.situation.prices import AbilityCost, MustPay


@query.register
def _(question: MustPay, situation: Situation) -> Query:
    return Query(question.when, question.cast, director=OfferDirector)


@examine.register
def _(question: MustPay, game: Game) -> Finding:
    cards = card_to_play(game, seated(game, question.cast.player), question.cast.card)
    if not cards:
        raise Undetermined("I can't tell which card you mean. Name it.")
    now, name, way = game.now(cards[0]), game.name(cards[0]), question.way
    costs = [one for one in now.abilities if isinstance(one, AdditionalCost | AlternativeCost)]
    costs = [one for one in costs if (one.keyword or "additional" * isinstance(one, AdditionalCost)) == way]
    if way == "life" and any(symbol.endswith("/P") for symbol in now.mana_cost):
        return Finding(False, f"{name} can be paid for with mana instead", (PHYREXIAN,), explains=True)
    if way in STAND_INS and now.has(way):
        return Finding(False, f"{name} can be paid for with mana alone", (STAND_INS[way],), explains=True)
    if len(costs) != 1:
        raise Undetermined(f"I don't see that cost on {name}.")
    if isinstance(costs[0], AdditionalCost) and not costs[0].optional:
        text = f"{name}'s additional cost is paid however it is cast"
        return Finding(True, text, (PAYING, ON_TOP), explains=True)
    return Finding(
        False, f"{name}'s {way} cost is optional", (*filter(None, [costs[0].rule]), ANNOUNCING), explains=True
    )


@examine.register
def _(question: Taxed, game: Game) -> Finding:
    player = seated(game, question.player)
    settled = [event for event in game.events(CostSettled) if event.subject.controller is player]
    if not settled:
        raise Undetermined("Say which spell is cast.")
    bill = settled[-1].bill
    return Finding(bill.size, f"{game.name(settled[-1].subject)} costs {bill}", (TOTAL_COST,), is_about_costs)


@rule.register
def _(question: Taxed, case: Case) -> Ruled:
    return _compared(question, case, question.source, "more")


@rule.register
def _(question: AbilityCost, case: Case) -> Ruled:
    return _compared(question, case, question.source, question.change) if question.source else play_out(question, case)


def _compared(question: Question, case: Case, source: Ref, change: str) -> Ruled:
    """The price with the source's abilities, and without them."""
    ruled = play_out(question, case)
    if ruled.verdict == "impossible":
        return ruled
    otherwise = play_out(question, without(case, source))
    if (ruled.verdict, otherwise.verdict) != ("number", "number"):
        raise Undetermined(UNCLEAR)
    line = ruled.lines[0]
    now, before = int(line.finding.value), int(otherwise.lines[0].finding.value)
    is_so = {"less": now < before, "more": now > before, "other": now != before}[change]
    text = f"{line.finding.text} {'with or without' if now == before else 'with'} {label(line.game, source)}"
    return ruled.on([line.saying(value=is_so, text=text, explains=True)])
