"""Questions of what something costs."""

from engine.answer.findings import Finding, examine, query
from engine.answer.subjects import means
from engine.answer.verdict import Case, Ruled, play_out, rule
from engine.game.casting import TOTAL_COST, CostSettled
from engine.game.commander import TAX
from engine.game.errors import Undetermined
from engine.game.mana.bill import Bill
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.trace import Weight
from engine.situation.model import Cast, Seated, Situation
from engine.situation.questions import (
    CostOf,
)


@query.register
def _(question: CostOf, situation: Situation) -> Query:
    return Query(question.when, question.action)


@rule.register
def _(question: CostOf, case: Case) -> Ruled:
    ruled = play_out(question, case)
    refused = [line for line in ruled.lines if line.finding.is_refusal]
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
    if taxes := [note.text for note in game.notes if TAX in note.rules and note.weight is Weight.SURPRISING]:
        return Finding(bill.size, f"{what} costs {bill}", (TAX, TOTAL_COST), explains=True, why=taxes[-1])
    return Finding(bill.size, f"{what} costs {bill}", (TOTAL_COST,), lambda event: isinstance(event, CostSettled))
