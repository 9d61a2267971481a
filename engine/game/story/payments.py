"""Paying a cost in the way that the story says: with some permanent's mana, or with mana of some colors."""

from dataclasses import dataclass, field
from functools import partial

from engine.abilities.ability import ActivatedAbility
from engine.abilities.effects.mana import AddMana
from engine.abilities.how_cast import ManaSpent
from engine.abilities.mana import COLOR_NAMES, braced
from engine.abilities.node import mentions
from engine.abilities.patterns import TappedForMana
from engine.abilities.references import Chosen
from engine.abilities.steps import Step
from engine.citation import Citation
from engine.game.activating import activated_abilities
from engine.game.activation_limits import MANA_ABILITY, why_not_activate
from engine.game.choices import choose
from engine.game.errors import Illegal, Undetermined
from engine.game.mana.bill import Bill, Purpose
from engine.game.mana.payment import activate_mana_ability, stated_payments, usable_mana_abilities
from engine.game.mana.pool import MANA_RIDERS, has_rider, pays_for, spendable
from engine.game.objects import GameObject, Mana
from engine.game.state import Context, Game, Intent
from engine.game.story.actions import take
from engine.game.story.picks import candidates, is_meant, narration, seated
from engine.game.triggers import listeners
from engine.situation.choosing import PayWith, Spend
from engine.situation.model import Pick

WHILE_PAYING = Citation("605.3a", "Mana abilities can be used whenever a payment of mana is asked for.")
WHILE_ATTACKING = Citation("508.1i", "Only mana abilities can be used while the cost of an attack is paid.")


@dataclass(slots=True)
class _Waiting:
    payments: list[tuple[PayWith | Spend, Intent]] = field(default_factory=list)


@take.register
def _(payment: PayWith | Spend, game: Game) -> None:
    # No offer answers this intent, so a line of play with nothing to pay is dropped.
    game.intents.append(intent := Intent(seated(game, payment.player), True, ()))
    game.kept(_Waiting).payments.append((payment, intent))


@stated_payments.add
def _pay_as_told(bill: Bill, context: Context, purpose: Purpose | None) -> None:
    game, player = context.game, context.actor
    due = [(payment, intent) for payment, intent in game.kept(_Waiting).payments if intent.player is player]
    due = [(payment, intent) for payment, intent in due if not intent.is_met]
    for _, intent in due:
        intent.accepts = None
    made: list[Mana] = []
    has_riders = False
    for payment, _ in due:
        if isinstance(payment, Spend):
            return _spend(payment, bill, context)
        assert isinstance(payment.source, Pick)
        for _ in range(payment.source.count or len(candidates(game, payment.source))):
            source, ability = _ability_meant(payment, context, purpose)
            made += _make(payment, source, ability, bill, context, purpose)
            has_riders |= has_rider(ability)
    if not (made and player.mana_is_assumed and bill.shortfall(spendable(game, player, player.pool, purpose))):
        return None
    if has_riders:  # it must be seen to be spent, so the rest is made up
        if purpose and any(mentions(ability, ManaSpent) for ability in game.now(purpose[1]).abilities):
            raise Undetermined("That turns on the rest of the mana. Name every land, and add “and no other lands”.")
        return _supply(_rest(bill, "".join(mana.type for mana in made), "C"), context)
    player.pool[:] = [mana for mana in player.pool if all(mana is not one for one in made[: bill.size])]
    return None


def _ability_meant(payment: PayWith, context: Context, purpose: Purpose | None) -> tuple[GameObject, ActivatedAbility]:
    game, player = context.game, context.actor
    assert payment.source

    def is_apt(source: GameObject, ability: ActivatedAbility) -> bool:
        assert payment.source
        is_fed = not payment.picks or mentions(ability.cost, Chosen)
        return is_meant(game, payment.source, source) and mentions(ability.effect, AddMana) and is_fed

    if usable := [option for option in usable_mana_abilities(game, player) if is_apt(*option)]:
        distinct = {(source.likeness(), id(ability)): (source, ability) for source, ability in usable}
        return choose(game, player, list(distinct.values()), lambda option: f"use “{option[1].text}”")
    found = [(p, a) for p in game.controlled_by(player) for a in activated_abilities(game, p) if is_apt(p, a)]
    is_attack = not purpose and game.step is Step.DECLARE_ATTACKERS and player is game.active and not game.stack
    for source, ability in found:
        if ability.is_mana and (reason := why_not_activate(ability, game.context(source, ability))):
            raise reason.refusal()
    if found and is_attack and not any(ability.is_mana for _, ability in found):
        raise Illegal(
            f"{game.name(found[0][0])}'s ability isn't a mana ability", MANA_ABILITY, WHILE_ATTACKING, WHILE_PAYING
        )
    if found:
        raise Undetermined(f"{game.name(found[0][0])} can't be used during the payment. Say that it is used first.")
    raise Illegal("what is to make the mana isn't there")


def _make(
    payment: PayWith, source: GameObject, ability: ActivatedAbility, bill: Bill, context: Context, why: Purpose | None
) -> list[Mana]:
    game, player, name = context.game, context.actor, context.game.name(source)
    wanted = [ref for ref in payment.picks for _ in range(getattr(ref, "count", 1) or 1)]
    game.intents.insert(0, fodder := Intent(player, wanted=[partial(is_meant, game, ref) for ref in wanted]))
    had, short = list(player.pool), bill.shortfall(spendable(game, player, player.pool, why))
    game.explain(player.does(f"use {name} for mana while paying {bill}"), WHILE_PAYING)
    activate_mana_ability(ability, game.context(source, ability))
    if not fodder.is_met:
        raise Illegal(f"{name} doesn't take all that you name")
    made = [mana for mana in player.pool if all(mana is not old for old in had)]
    if made and not any(pays_for(game, player, mana, why) for mana in made):
        raise Illegal(f"{name}'s mana can't be spent on that", MANA_RIDERS)
    if short and bill.shortfall(spendable(game, player, player.pool, why)) == short:
        raise Illegal(f"{name} makes no mana that pays {bill}", WHILE_PAYING)
    return made


def _rest(bill: Bill, mana: str, generic: str) -> str:
    """What pays the part of the bill that this mana doesn't, with `generic` repeated as needed."""
    paid = bill.assign(mana).values()
    symbols = [symbol for index, symbol in enumerate(bill.symbols) if index not in paid]
    if any(symbol not in (*COLOR_NAMES, "C") for symbol in symbols):
        raise Undetermined(f"Say all the mana that pays {bill}.")
    return "".join(symbols) + (generic * bill.size)[: max(0, bill.size - len(mana) - len(symbols))]


def _spend(spend: Spend, bill: Bill, context: Context) -> None:
    game, player = context.game, context.actor
    if not player.mana_is_assumed or player.pool:
        raise Undetermined("Say either which mana is spent or which mana there is, but not both.")
    needed = spend.mana + _rest(bill, spend.mana, "")
    if len(needed) > bill.size or (spend.rest_is_colorless and set(needed) - {*spend.mana, "C"}):
        raise Undetermined(f"The cost is {bill}, which {braced(tuple(spend.mana))} doesn't fit.")
    others = "".join(color for color in COLOR_NAMES if color not in needed)
    fillers = ["C"] if spend.rest_is_colorless else ["C", others or "C", *COLOR_NAMES]
    ways = list(dict.fromkeys(spend.mana + _rest(bill, spend.mana, filler) for filler in fillers))
    _supply(choose(game, player, ways, lambda way: f"spend {braced(tuple(way))}"), context)


def _supply(mana: str, context: Context) -> None:
    game, player = context.game, context.actor
    game.assume(player.does("have the mana to pay, from sources that aren't named"))
    for listener in listeners(game):
        if mentions(listener.ability.event, TappedForMana):
            name = game.name(listener.context.source)
            raise Undetermined(f"With {name} around, that turns on which permanents are tapped for mana.")
    player.pool += [Mana(letter, narration(game, player).source) for letter in mana]
