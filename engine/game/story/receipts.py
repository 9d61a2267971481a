"""What the story says about a payment is checked against the payment that the rules ask for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.citation import Citation
from engine.game.choices import choose
from engine.game.errors import Illegal, Undetermined
from engine.game.events import Event, LifeLoss, ManaAdded, Move, SpellCast
from engine.game.mana.bill import Bill, Purpose
from engine.game.mana.payment import PAYING, activate_mana_ability, stated_payments, usable_mana_abilities
from engine.game.mana.pool import MANA_RIDERS, pays_for, spendable
from engine.game.mana.production import ADDING_MANA
from engine.game.objects import GameObject
from engine.game.own_costs import ENOUGH_LIFE
from engine.game.state import Context, Game, Intent
from engine.game.state_based import actions
from engine.game.story.actions import take
from engine.game.story.picks import is_meant, seated
from engine.game.targets import CHOOSING_TARGETS
from engine.game.total_cost import TOTAL_COST, CostSettled
from engine.situation.prices import Pays, PaysSymbol, SpendsPool

ONLY_COLORLESS = Citation("107.4c", "{C} in a cost can be paid only with colorless mana.")
ONLY_THAT_COLOR = Citation("107.4a", "A colored symbol in a cost can be paid only with mana of that color.")


@dataclass(slots=True)
class _Promised:
    payments: list[tuple[Pays | PaysSymbol | SpendsPool, Intent, int]] = field(default_factory=list)


@take.register
def _(payment: Pays | PaysSymbol | SpendsPool, game: Game) -> None:
    player = seated(game, payment.player)
    if isinstance(payment, Pays) and payment.life is not None and player.life < (life := payment.life or 2):
        raise Illegal(player.does(f"can't pay {life} life with only {player.life}"), ENOUGH_LIFE)
    if isinstance(payment, Pays) and payment.skips:
        raise Illegal("the spell can't be cast without paying its additional cost", PAYING)
    if isinstance(payment, Pays) and payment.is_aimless:
        raise Illegal("the spell can't be cast without a target", CHOOSING_TARGETS)
    # No offer answers this intent, so a line of play with nothing to pay is dropped.
    game.intents.append(intent := Intent(player, True, ()))
    game.kept(_Promised).payments.append((payment, intent, len(game.history)))


def _cost_of(spell: GameObject, game: Game) -> Bill:
    return [event.bill for event in game.events(CostSettled) if event.subject is spell][-1]


def _check_land(pays: Pays, intent: Intent, events: list[Event]) -> None:
    """Life is paid for a land as it enters."""
    if any(isinstance(event, Move) and event.verb == "play" for event in events):
        lost = sum(e.amount for e in events if isinstance(e, LifeLoss) and e.subject is intent.player)
        if not lost or pays.life not in (0, lost):
            raise Illegal("that much life isn't paid for the land")
        intent.accepts = None


@actions.add
def _check_amounts(game: Game) -> Iterable[Event]:
    for pays, intent, since in game.kept(_Promised).payments:
        events = (record.event for record in game.history[since:])
        spells = (event.subject for event in events if isinstance(event, SpellCast) and event.by is intent.player)
        if not isinstance(pays, Pays) or intent.is_met:
            continue
        if not (spell := next(spells, None)):
            _check_land(pays, intent, [record.event for record in game.history[since:]])
            continue
        bill, life = spell.memory["mana paid"], 2 * spell.memory.get("symbols paid with life", 0)
        if pays.in_color and not any(mana.restriction for mana in (spell.casting and spell.casting.mana) or ()):
            raise Illegal(f"that colored mana can't be spent on {game.name(spell)}", MANA_RIDERS)
        if pays.delved and pays.delved != _cost_of(spell, game).size - bill.size:
            raise Illegal(f"delve doesn't pay {pays.delved} of {game.name(spell)}'s cost")
        if pays.life is not None and (life != pays.life if pays.life else not life):
            raise Illegal(f"{game.name(spell)} isn't paid for with that much life")
        if pays.mana is not None and pays.mana != bill.size:
            is_forced = pays.mana < bill.size and not life and not re.search("[/X]", "".join(game.now(spell).mana_cost))
            is_forced &= any(TOTAL_COST in note.rules for note in game.notes)  # it isn't that a discount went untold
            rules = (TOTAL_COST, PAYING) if is_forced and pays.mana >= Bill.of(game.now(spell).mana_cost).size else ()
            raise Illegal(f"{game.name(spell)} costs {bill}, and not {pays.mana} mana", *rules)
        intent.accepts = None
    return ()


@stated_payments.add
def _pay_as_promised(bill: Bill, context: Context, purpose: Purpose | None) -> None:
    for payment, intent, _ in context.game.kept(_Promised).payments:
        if intent.player is context.actor and not intent.is_met and not isinstance(payment, Pays):
            intent.accepts = None
            if isinstance(payment, PaysSymbol):
                _pay_symbol(payment, bill, context, purpose)
            else:
                _check_pool(bill, context, purpose)


def _pay_symbol(payment: PaysSymbol, bill: Bill, context: Context, purpose: Purpose | None) -> None:
    game, player, symbol = context.game, context.actor, payment.symbol
    assert payment.source
    usable = [(obj, a) for obj, a in usable_mana_abilities(game, player) if is_meant(game, payment.source, obj)]
    if not usable or symbol not in bill.symbols:
        raise Illegal("there is no such mana to make" if not usable else f"the cost is {bill}, with no {{{symbol}}}")
    source, ability = choose(game, player, usable, lambda option: f"use “{option[1].text}”")
    had, cited = len(player.pool), ONLY_COLORLESS if symbol == "C" else ONLY_THAT_COLOR
    activate_mana_ability(ability, game.context(source, ability))
    made = player.pool[had:]
    if not any(symbol in pays_for(game, player, mana, purpose) for mana in made):
        if any(mana.type == symbol for mana in made):
            raise Illegal(f"{game.name(source)}'s mana can't be spent on that", MANA_RIDERS)
        raise Illegal(f"{game.name(source)} makes no mana that can pay {{{symbol}}}", cited)
    game.explain(f"{game.name(source)} makes mana that can pay {{{symbol}}}", cited)


def _check_pool(bill: Bill, context: Context, purpose: Purpose | None) -> None:
    game, player = context.game, context.actor
    if not player.pool:
        history = [record.event for record in game.history]
        added = [at for at, e in enumerate(history) if isinstance(e, ManaAdded) and e.subject is player]
        if not added or any(isinstance(e, SpellCast) and e.by is player for e in history[added[-1] :]):
            raise Undetermined("I can't tell which mana you mean. Say what makes it, and what is cast with it.")
        raise Illegal("unspent mana is lost as each step and phase ends", ADDING_MANA)
    usable = spendable(game, player, player.pool, purpose)
    if not usable:
        raise Illegal(f"{game.name(player.pool[0].source)}'s mana can't be spent on that", MANA_RIDERS)
    if bill.shortfall(usable) == bill.size:
        raise Illegal(f"none of that mana can pay {bill}", ONLY_COLORLESS if "C" in bill.symbols else ONLY_THAT_COLOR)
    if bill.shortfall(usable) and player.mana_is_assumed:
        raise Undetermined(f"That mana pays only a part of {bill}. Say what other mana there is.")
