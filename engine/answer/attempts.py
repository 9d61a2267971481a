"""Questions of what a player can do: the action is tried, in every way that it could be done."""

from dataclasses import replace
from functools import reduce

from engine.abilities.mana import braced
from engine.answer.findings import Finding, examine, query
from engine.english import listed
from engine.game.errors import Undetermined
from engine.game.events import ManaAdded
from engine.game.mana.bill import Bill
from engine.game.mana.payment import can_pay_mana, usable_mana_abilities
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.story.picks import is_meant, narration, seated
from engine.situation.model import Activate, Pick, Seated, Situation
from engine.situation.questions import Can, CanMake


@query.register
def _(question: Can, situation: Situation) -> Query:
    return Query(question.when, question.action, exhaustive=True)


@examine.register
def _(question: Can, game: Game) -> Finding:
    player = seated(game, question.action.player)
    # With some lands named, "can I cast it" may well be about whether they are enough.
    bills = [bill for payer, bill in game.memory.get("assumed bills", ()) if payer is player]
    if bills and any("land" in game.now(source).types for source, _ in usable_mana_abilities(game, player)):
        player.mana_is_assumed = False
        total = reduce(Bill.plus, bills)
        if not can_pay_mana(total, narration(game, player)):
            raise Undetermined(
                "That turns on whether there is other mana. Name every land, and add “and no other lands”."
            )
    return Finding(True, "nothing stops it")


@query.register
def _(question: CanMake, situation: Situation) -> Query:
    source = question.source
    if not isinstance(source, Pick) or not source.things:
        raise Undetermined("Name the permanent that would make the mana.")
    tapping = Activate(Seated(situation.things[source.things[0]].owner), source, "mana")
    return Query(question.when, tapping, exhaustive=True)


@examine.register
def _(question: CanMake, game: Game) -> Finding:
    made = [event for event in game.events(ManaAdded) if is_meant(game, question.source, event.source)][-1:]
    mana = "".join(event.mana for event in made)
    name = game.name(made[0].source) if made else "it"

    def concerns(event: object) -> bool:
        return isinstance(event, ManaAdded)

    if question.mana is None:
        return Finding(mana, f"{name} can make", concerns=concerns)
    wanted = braced(question.mana) or "mana"
    can = question.mana in mana and bool(mana)
    return Finding(can, f"{name} {'can' if can else 'cannot'} make {wanted}", concerns=concerns)


def best_of(findings: list[Finding]) -> Finding:
    """What an attempt comes to, given each way in which the player could go about it."""
    if all(isinstance(finding.value, str) for finding in findings):
        runs = [braced(str(value)) for value in dict.fromkeys(finding.value for finding in findings) if value]
        text = f"{findings[0].text} {listed(runs, 'or') if runs else 'no mana'}"
        return replace(findings[0], value=text, text=text)
    return max(findings, key=lambda finding: finding.value is True)
