"""The parts of a cost that are not mana: {T}, {Q}, loyalty and actions (107.5 to 107.7, 118)."""

from engine.abilities.ability import Cost
from engine.abilities.casting import CantPayWith
from engine.abilities.effects.life import PayLife
from engine.abilities.node import Effect, mentions
from engine.abilities.references import Chosen
from engine.abilities.restrictions import ActivatesAsThoughHasty
from engine.citation import Citation
from engine.game.control import SUMMONING_SICKNESS, is_new
from engine.game.errors import Illegal, Undetermined
from engine.game.events import CountersPut, CountersRemoved, Event, Move, Tapping
from engine.game.happening import act, run
from engine.game.meaning import fits, possible, value
from engine.game.objects import Player
from engine.game.replacement import CANT_WINS
from engine.game.state import Context, InForce
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, Weight, because

TAP_SYMBOL = Citation("107.5", "{T} needs an untapped permanent, and on a creature, no summoning sickness.")
UNTAP_SYMBOL = Citation("107.6", "{Q} needs a tapped permanent, and on a creature, no summoning sickness.")
HASTY_ABILITIES = Citation("702.10c", "Haste lets a creature use {T} and {Q} abilities right away.")
FULL_PAYMENT = Citation("118.3", "A cost can't be paid without everything that it calls for.")
MODIFIED_PAYMENT = Citation("118.11", "A cost counts as paid even if an effect changes what paying it does.")
LOYALTY_COST = Citation("606.4", "A loyalty ability's cost is adding or removing loyalty counters.")
TOO_LITTLE_LOYALTY = Citation("606.6", "A planeswalker can't pay more loyalty than it has.")
ENOUGH_LIFE = Citation("119.4", "A player can pay only as much life as they have.")


class NothingToPayWith(Illegal):
    """A cost calls for something to sacrifice, discard or the like, and the player has none."""

    def __init__(self, payer: Player, name: str) -> None:
        super().__init__(payer.does(f"can't pay the cost of {name}"), FULL_PAYMENT)
        self.payer = payer


def why_unpayable(cost: Cost, context: Context) -> Reason | None:
    game, source = context.game, context.source
    if cost.tap or cost.untap:
        name, (symbol, rule) = game.name(source), ("{T}", TAP_SYMBOL) if cost.tap else ("{Q}", UNTAP_SYMBOL)
        if source.tapped == cost.tap:
            return because(f"{name} is {'already tapped' if cost.tap else 'untapped'}, so it can't pay {symbol}", rule)
        if _is_new_creature(context) and not _is_hasty(context):
            since = f"{context.controller.possessive} most recent turn began"
            text = f"{name} can't pay {symbol}: {context.controller.does('have')}n't controlled it since {since}"
            return because(text, rule, SUMMONING_SICKNESS)
    if cost.loyalty is not None and source.counters.get("loyalty", 0) + value(cost.loyalty, context) < 0:
        return because(f"{game.name(source)} has too little loyalty", TOO_LITTLE_LOYALTY)
    return None


def _is_new_creature(context: Context) -> bool:
    return "creature" in context.game.now(context.source).types and is_new(context.game, context.source)


def _is_hasty(context: Context) -> bool:
    game, source = context.game, context.source
    return game.now(source).has("haste") or bool(rules_on(game, source, ActivatesAsThoughHasty))


def pay_symbols(cost: Cost, context: Context) -> None:
    game, source = context.game, context.source
    if reason := why_unpayable(cost, context):
        raise reason.refusal()
    events: list[Event] = []
    if cost.tap or cost.untap:
        events.append(Tapping(source, cost.tap))
        if _is_new_creature(context):
            how = "as it has" if game.now(source).has("haste") else "as though it had"
            game.explain(f"{game.name(source)} is new, but can act {how} haste", HASTY_ABILITIES, SUMMONING_SICKNESS)
        elif is_new(game, source):
            game.explain(f"{game.name(source)} isn't a creature, so it has no summoning sickness", SUMMONING_SICKNESS)
        else:
            rule, state = (TAP_SYMBOL, "untapped") if cost.tap else (UNTAP_SYMBOL, "tapped")
            game.note(f"{game.name(source)} is {state}, so it can pay", rule, weight=Weight.ROUTINE)
    if cost.loyalty is not None:
        change = value(cost.loyalty, context)
        events.append(CountersPut(source, change, "loyalty", context.controller, by_effect=False))
        events.append(CountersRemoved(source, -change, "loyalty"))
        game.note(f"The cost is {change:+} loyalty", LOYALTY_COST, weight=Weight.ROUTINE)
    if events:
        act(context, events)


def pay_actions(cost: Cost, context: Context, playing: bool = False) -> None:
    """With `playing`, it is to cast a spell or activate an ability."""
    game = context.game
    context.paying = True
    bans = rules_on(game, context.actor, CantPayWith) if playing else []  # their source may be what is sacrificed
    for action in cost.actions:
        if not possible(action, context):
            if not game.complete and not game.exhaustive and playing and mentions(action, Chosen):
                # The story says that it is paid, so the table must hold more than was named.
                raise Undetermined(f"Say what {context.actor.does('use')} to pay for {game.name(context.source)}.")
            if isinstance(action, PayLife):
                text = context.actor.does(f"can't pay that much life for {game.name(context.source)}")
                raise Illegal(text, ENOUGH_LIFE, FULL_PAYMENT)
            raise NothingToPayWith(context.actor, game.name(context.source))
        noted = len(game.notes)
        done = len(context.done)
        run(action, context)
        _check_means(action, context.done[done:], bans)
        if any(note.weight is Weight.SURPRISING and note.event for note in game.notes[noted:]):
            game.note("The cost still counts as paid", MODIFIED_PAYMENT)
    context.paying = False


def _check_means(action: Effect, done: list[Event], bans: list[InForce[CantPayWith]]) -> None:
    for ban in bans:
        game = ban.context.game
        sacrificed = [e.subject for e in done if isinstance(e, Move) and e.verb == "sacrifice"]
        is_life = isinstance(action, PayLife) and bool(done)
        if is_life or any(fits(ban.rule.sacrifice, obj, ban.context) for obj in sacrificed):
            means = "life" if is_life else "that sacrifice"
            raise Illegal(f"{game.name(ban.context.source)} forbids paying with {means}", FULL_PAYMENT, CANT_WINS)
