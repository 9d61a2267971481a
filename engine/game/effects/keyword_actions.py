"""Explore, connive, clash, learn, forage, collect evidence and behold (rule 701)."""

from collections.abc import Iterator

from engine.abilities.characteristics import UNKNOWN_CARD
from engine.abilities.effects.keyword_actions import (
    Behold,
    Clash,
    CollectEvidence,
    Connive,
    Explore,
    Forage,
    Learn,
    WonClash,
)
from engine.abilities.effects.library import DrawCards
from engine.abilities.effects.zones import Discard, Exile, Sacrifice
from engine.abilities.filters import PERMANENT, ControlledBy, HasType, InZone, Is, OwnedBy, all_of, any_of
from engine.abilities.node import Ref
from engine.abilities.references import Actor, Chosen
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.choices import agrees, choose, choose_some
from engine.game.effects.library import Acting, top_cards, top_or_bottom
from engine.game.errors import Illegal, Undetermined
from engine.game.events import CountersPut, Event, Move, move
from engine.game.happening import act, run, run_together
from engine.game.meaning import amount, fits, holds, perform, possible, refer
from engine.game.objects import GameObject
from engine.game.state import Context
from engine.game.terms.filters import stat
from engine.game.terms.picking import available
from engine.game.terms.references import described
from engine.records import replace

EXPLORING = Citation("701.44a", "Exploring takes a land from the top to hand, or else gives a +1/+1 counter.")
CLASHING = Citation("701.30d", "A clash is won by revealing the card with the highest mana value.")
CONNIVING = Citation("701.50a", "Conniving draws and discards, with a +1/+1 counter for a nonland discard.")
LEARNING = Citation("701.48a", "Learning is discarding to draw, or fetching a Lesson from outside the game.")
FORAGING = Citation("701.61a", "Foraging costs three cards from your graveyard, or a Food.")
EVIDENCE = Citation("701.59a", "Collecting evidence exiles graveyard cards of at least that total mana value.")
BEHOLDING = Citation("701.4a", "Beholding shows such a card in your hand or such a permanent of yours.")

_LAND, _THEIRS = HasType("land"), Is(Actor())
_IN_HAND = all_of(InZone(Zone.HAND), OwnedBy(_THEIRS))
_FORAGE = {
    "exile three cards": Exile(Chosen(all_of(InZone(Zone.GRAVEYARD), OwnedBy(_THEIRS)), 3, 3)),
    "sacrifice a Food": Sacrifice(Chosen(all_of(PERMANENT, HasType("food")))),
}


def _one_at_a_time(ref: Ref, context: Context, verb: str) -> Iterator[tuple[GameObject, Context]]:
    """Each permanent, even one that has left, with its controller as the actor."""
    game = context.game
    waiting = [obj for obj in described(ref, context) if isinstance(obj, GameObject)]
    for player in game.in_turn_order():
        while own := [obj for obj in waiting if game.controller(obj) is player]:
            (permanent,) = choose_some(game, player, own, 1, 1, f"{verb} with") if own[1:] else own
            waiting.remove(permanent)
            yield permanent, replace(context, actor=player)


def _is_land(card: GameObject, context: Context) -> bool:
    """An undescribed card may be either."""
    if card.definition is UNKNOWN_CARD:
        return choose(context.game, card.owner, (True, False), lambda yes: "find a land" if yes else "miss a land")
    return fits(_LAND, card, context)


def _grow(permanent: GameObject, count: int, context: Context) -> None:
    if permanent.zone is Zone.BATTLEFIELD and not permanent.gone:
        act(context, [CountersPut(permanent, count, "+1/+1", context.actor)])


@run_together.register
def _(effect: Explore, contexts: list[Context]) -> None:
    for permanent, context in (one for each in contexts for one in _one_at_a_time(effect.ref, each, "explore")):
        game, player = context.game, context.actor
        game.note(f"{game.name(permanent)} explores", EXPLORING)
        cards = top_cards(game, player, 1)
        if cards and _is_land(cards[0], context):
            act(context, [move(cards[0], Zone.HAND, "", player)])
        else:
            _grow(permanent, 1, context)
            if cards and agrees(game, player, effect, f"put {game.name(cards[0])} into the graveyard"):
                act(context, [move(cards[0], Zone.GRAVEYARD, "", player)])
        act(context, [Acting(permanent, "explore")])


@run_together.register
def _(effect: Connive, contexts: list[Context]) -> None:
    for permanent, context in (one for each in contexts for one in _one_at_a_time(effect.ref, each, "connive")):
        if count := amount(effect.count, context):
            context.game.note(f"{context.game.name(permanent)} connives", CONNIVING)
            run(DrawCards(count), context)
            before = len(context.done)
            run(Discard(Chosen(_IN_HAND, count, count)), context)
            discarded = [e.subject for e in context.done[before:] if isinstance(e, Move)]
            _grow(permanent, sum(not _is_land(card, context) for card in discarded), context)
            act(context, [Acting(permanent, "connive")])


@run_together.register
def _(effect: Learn, contexts: list[Context]) -> None:
    for context in contexts:
        game, discard = context.game, Discard(Chosen(_IN_HAND))
        game.assume("Nobody fetches a Lesson from outside the game.")
        game.note(context.actor.does("learn"), LEARNING)
        if possible(discard, context) and agrees(game, context.actor, effect, "discard a card to draw one"):
            run(discard, context)
            run(DrawCards(1), context)


@possible.register
def _(effect: Forage, context: Context) -> bool:
    return any(possible(way, context) for way in _FORAGE.values())


@run_together.register
def _(effect: Forage, contexts: list[Context]) -> None:
    for context in contexts:
        if ways := [words for words, way in _FORAGE.items() if possible(way, context)]:
            context.game.note(context.actor.does("forage"), FORAGING)
            run(_FORAGE[choose(context.game, context.actor, ways, str)], context)
            act(context, [Acting(context.actor, "forage")])


def _evidence(context: Context) -> dict[GameObject, int]:
    game = context.game
    return {card: stat(game, card, "mana value") for card in game.pile(Zone.GRAVEYARD, context.actor)}


@possible.register
def _(effect: CollectEvidence, context: Context) -> bool:
    return sum(_evidence(context).values()) >= amount(effect.total, context)


@perform.register
def _(effect: CollectEvidence, context: Context) -> list[Event]:
    game, player, values = context.game, context.actor, _evidence(context)
    if not possible(effect, context):
        return []
    cards = choose_some(game, player, list(values), 0, None, "exile")
    if sum(values[card] for card in cards) < amount(effect.total, context):
        raise Illegal(player.does("don't exile enough to collect evidence"))  # rules out only this choice
    game.note(player.does("collect evidence"), EVIDENCE)
    return [*(move(card, Zone.EXILE, "exile", player) for card in cards), Acting(player, "collect evidence")]


def _beheld(effect: Behold) -> Chosen:
    return Chosen(all_of(any_of(all_of(PERMANENT, ControlledBy(_THEIRS)), _IN_HAND), effect.filter))


@possible.register
def _(effect: Behold, context: Context) -> bool:
    return available(_beheld(effect), context)


@perform.register
def _(effect: Behold, context: Context) -> list[Event]:
    for shown in refer(_beheld(effect), context):
        context.game.note(context.actor.does(f"behold {context.game.name(shown)}"), BEHOLDING)
    return []


@run_together.register
def _(effect: Clash, contexts: list[Context]) -> None:
    for context in contexts:
        game, player = context.game, context.actor
        clashing = [player, *choose_some(game, player, game.opponents(player), 1, 1, "clash with")]
        shown = {
            one: cards[0] for one in game.in_turn_order() if one in clashing and (cards := top_cards(game, one, 1))
        }
        if any(card.definition is UNKNOWN_CARD for card in shown.values()):
            won = choose(game, player, (True, False), lambda yes: f"happen {'' if yes else 'not '}to win the clash")
        else:
            values = {one: stat(game, card, "mana value") for one, card in shown.items()}
            won = player in values and all(values[player] > n for one, n in values.items() if one is not player)
        context.memory["won the clash"] = won
        game.note(player.does("win the clash" if won else "don't win the clash"), CLASHING)
        act(context, [moved for one in shown for moved in top_or_bottom(replace(context, actor=one), one, 1)])
        act(context, [Acting(one, "clash") for one in clashing])


@holds.register
def _(_: WonClash, context: Context) -> bool:
    if "won the clash" not in context.memory:
        raise Undetermined(f"I can't tell what {context.game.name(context.source)} means by winning.")
    return bool(context.memory["won the clash"])
