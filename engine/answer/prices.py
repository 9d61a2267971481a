"""Questions of what something costs."""

import re

from engine.abilities.zones import Zone
from engine.answer.cheapest import receipt
from engine.answer.comparing import UNCLEAR, without
from engine.answer.findings import Finding, examine, query
from engine.answer.subjects import label, means
from engine.answer.verdict import Case, Ruled, play_out, rule
from engine.citation import Citation
from engine.game.casting import CHOSEN_X
from engine.game.commander import TAX
from engine.game.errors import Undetermined
from engine.game.mana.bill import Bill
from engine.game.mana.stand_ins import STAND_INS
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.total_cost import TOTAL_COST, CostSettled
from engine.game.trace import Weight
from engine.situation.model import Cast, Seated, Situation
from engine.situation.questions import (
    CostOf,
    ValueOfX,
)

DEFINED_X = Citation("107.3c", "Where the text says what X is, nobody chooses it.")


@query.register
def _(question: CostOf, situation: Situation) -> Query:
    return Query(question.when, None if question.is_told else question.action)


def _settled(action: Cast, game: Game) -> CostSettled:
    return [event for event in game.events(CostSettled) if means(game, action.card, event.subject)][-1]


def _check_stand_ins(settled: CostSettled, game: Game) -> None:
    """With something there to help, the player may well mean the mana that is left to pay."""
    player = settled.subject.controller
    for keyword in (keyword for keyword in STAND_INS if game.now(settled.subject).has(keyword)):
        kind = "creature" if keyword == "convoke" else "artifact"
        helpers = [one for one in game.controlled_by(player) if kind in game.now(one).types and not one.tapped]
        if game.pile(Zone.GRAVEYARD, player) if keyword == "delve" else helpers:
            text = f"{game.name(settled.subject)} costs {settled.bill}, and {keyword} can pay a part of that"
            raise Undetermined(f"{text}. Say what is used for it, or ask “What is the least mana I can pay?”")


def _repricing(question: CostOf, case: Case) -> Ruled:
    """The spell is cast with the source's abilities, and without them."""
    assert question.source and isinstance(question.action, Cast)
    plain = CostOf(question.action, is_told=question.is_told, when=question.when)
    ruled = rule(plain, case)
    if ruled.verdict == "impossible":
        return ruled
    otherwise = rule(plain, without(case, question.source))
    if (ruled.verdict, otherwise.verdict) != ("number", "number"):
        raise Undetermined(UNCLEAR)
    game = ruled.lines[0].game
    now, before = (_settled(question.action, one.lines[0].game).bill for one in (ruled, otherwise))
    is_so = {"less": now.size < before.size, "more": now.size > before.size, "other": now != before}[question.change]
    name = label(game, question.source)
    text = f"{ruled.lines[0].finding.text} " + (
        f"with {name}, and {before} without" if now != before else f"with or without {name}"
    )
    return ruled.on([ruled.lines[0].saying(value=is_so, text=text, explains=now != before)])


@rule.register
def _(question: CostOf, case: Case) -> Ruled:
    if question.source:
        return _repricing(question, case)
    ruled = play_out(question, case)
    refused = [line for line in ruled.lines if line.finding.refusal]
    if len(refused) == len(ruled.lines):
        return Ruled("impossible", refused, ruled.before)
    # The question takes for granted whatever choices let it be cast, such as moving a commander home.
    return ruled.on([line for line in ruled.lines if not line.finding.refusal]) if refused else ruled


@examine.register
def _(question: CostOf, game: Game) -> Finding:
    action = question.action
    assert isinstance(action.player, Seated)
    if isinstance(action, Cast):
        settled = _settled(action, game)
        bill, what = settled.bill, game.name(settled.subject)
        paid = receipt(settled, game)
        if not question.change and not paid.life and paid.mana.size < bill.size:
            value = paid.mana.size if not question.amount else question.amount in (str(paid.mana), str(paid.mana.size))
            return Finding(value, str(paid), paid.rules, explains=True)
        if not question.change:
            _check_stand_ins(settled, game)
    else:
        bills = [bill for payer, bill in game.memory.get("assumed bills", ()) if payer.name == action.player.name]
        if len(bills) != 1:
            raise Undetermined("I can't tell which cost you mean.")
        bill, what = bills[0], "that"
    if question.change and isinstance(action, Cast):
        usual = Bill.of(game.now(settled.subject).mana_cost, action.x or 0).size
        change = max(0, bill.size - usual if question.change.endswith("more") else usual - bill.size)
        return Finding(
            change if question.change.startswith("how") else bool(change),
            f"{what} costs {bill}",
            (TOTAL_COST,),
            lambda event: isinstance(event, CostSettled),
        )
    if any(symbol.endswith("/P") or symbol.startswith("2/") for symbol in bill.symbols):
        raise Undetermined(f"{what} costs {bill}, so how much mana that is depends on how it is paid.")
    if question.amount:
        wanted = Bill.of(tuple(re.findall(r"[^{}]+", question.amount)))
        is_so = (wanted.generic, sorted(wanted.symbols)) == (bill.generic, sorted(bill.symbols))
        is_so |= question.amount == str(bill.size)
        return Finding(is_so, f"{what} costs {bill}", (TOTAL_COST,), lambda event: isinstance(event, CostSettled))
    if taxes := [note.text for note in game.notes if TAX in note.rules and note.weight is Weight.SURPRISING]:
        return Finding(bill.size, f"{what} costs {bill}", (TAX, TOTAL_COST), explains=True, why=taxes[-1])
    return Finding(bill.size, f"{what} costs {bill}", (TOTAL_COST,), lambda event: isinstance(event, CostSettled))


@examine.register
def _(question: ValueOfX, game: Game) -> Finding:
    contexts = [stacked.context for stacked in game.stacked.values()]
    contexts = [one for one in contexts if not question.source or means(game, question.source, one.source)]
    defined = [one for one in contexts if one.memory.get("x is defined")]
    chosen = [one for one in contexts if "X" in one.source.printed().mana_cost and not one.ability]
    values = {one.x for one in defined + chosen}
    if len(values) != 1 or (x := values.pop()) is None:
        raise Undetermined("I can't tell which X you mean. Say what is cast or activated.")
    text = f"X is {x} for {game.name((defined + chosen)[0].source)}"
    return Finding(
        x, text, (DEFINED_X,) if defined else (CHOSEN_X,), why="it is worked out on resolution" * bool(defined)
    )
