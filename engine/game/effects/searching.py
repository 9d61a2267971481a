"""Searching (701.23)."""

from engine.abilities.characteristics import UNKNOWN_CARD
from engine.abilities.effects.flow import Pay
from engine.abilities.effects.library import Search, SearchedLibrary
from engine.abilities.filters import IsKind
from engine.abilities.groups import InTotal, Together
from engine.abilities.mana import braced
from engine.abilities.node import Filter, mentions
from engine.abilities.references import Searchers
from engine.abilities.zone_rules import CantSearch, SearchesOnlyTop
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted
from engine.game.choices import agrees, choose, choose_some
from engine.game.effects.library import Acting, top_cards
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.happening import act, run, run_together
from engine.game.meaning import amount, holds, possible, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.replacement import CANT_WINS, INSTEAD
from engine.game.state import Context, InForce
from engine.game.terms.references import players, rules_on
from engine.game.terms.together import check_together
from engine.game.terms.unknown_cards import sort_out, suppose

SEARCHING = Citation("701.23b", "A player searching a hidden zone for a kind of card needn't find one.")
BUYING_OFF = Citation("116.2d", "Paying to ignore a static ability is a special action, taken with priority.")


def _owner(effect: Search, context: Context) -> Player | None:
    return next(iter(players(effect.owner, context)), None) if effect.owner else context.actor


def _stopped_by(effect: Search, context: Context) -> GameObject | None:
    player = context.actor
    own = context.controller is player and _owner(effect, context) is player
    rules = rules_on(context.game, player, CantSearch)
    rules = [cant for cant in rules if not cant.rule.unless or not _bought_off(cant, player)]
    return next((cant.context.source for cant in rules if own or not cant.rule.own_effects_only), None)


def _bought_off(cant: InForce[CantSearch], player: Player) -> bool:
    """It is paid beforehand, with priority, but matters only now."""
    game, source = cant.context.game, cant.context.source
    key, context = f"ignored by {player.name} in turn {game.turn}", game.context(source, None, player)
    assert cant.rule.unless
    if key not in source.memory:
        payment = Pay(cant.rule.unless)
        offer = f"pay {braced(payment.cost.mana)} beforehand for {game.name(source)}"
        source.memory[key] = possible(payment, context) and agrees(game, player, payment, offer)
        if source.memory[key]:
            game.explain(player.does(offer), BUYING_OFF)
            run(payment, context)
    return bool(source.memory[key])


@possible.register
def _(effect: Search, context: Context) -> bool:
    return effect.zones != (Zone.LIBRARY,) or not _stopped_by(effect, context)


def _find(effect: Search, test: Filter, cards: list[GameObject], context: Context) -> list[GameObject]:
    game, player = context.game, context.actor
    certain, unknown = sort_out(cards, test, context)
    most = 1 if effect.also else None if effect.most is None else amount(effect.most, context)
    if unknown and most is None:
        if not certain:
            raise Undetermined(f"That turns on what is in {unknown[0].owner.possessive} {unknown[0].zone}.")
        game.assume(f"{game.name(context.source)} has no cards to find but those that you mention.")
        unknown = []
    forced = [card for card in certain if effect.takes_all and card.zone is Zone.GRAVEYARD]  # it isn't hidden
    certain = [card for card in certain if card not in forced]
    extra = unknown[: max(0, (most or 0) - len(certain))]
    in_full = not game.complete and not game.exhaustive and not (certain and mentions(test, (Together, InTotal)))
    least = (most or len(certain)) if in_full or (test == IsKind("card") and effect.exactly) else 0
    found = choose_some(game, player, certain + extra, least, most, "find")
    check_together(test, found, context)
    suppose([card for card in found if card in extra], test, context)
    if found and in_full:
        game.assume("A search finds all that it can.")
    return forced + found


@run_together.register
def _(effect: Search, contexts: list[Context]) -> None:
    events: list[Event] = []
    claimed: list[Entity] = []
    for context in contexts:
        events += _search(effect, context, claimed)
        claimed += context.slots[effect.slot]
    act(contexts[0], events)


def _searchable(zone: Zone, owner: Player, context: Context) -> list[GameObject]:
    game = context.game
    limits = rules_on(game, context.actor, SearchesOnlyTop) if zone is Zone.LIBRARY else []
    if not limits:
        return game.pile(zone, owner)
    count = min(limit.rule.count for limit in limits)
    game.explain(
        f"{game.name(limits[0].context.source)} limits the search to the top {counted(count, 'card')}", INSTEAD
    )
    cards = top_cards(game, owner, count)
    if any(card.definition is UNKNOWN_CARD for card in cards):
        raise Undetermined(f"That turns on the top cards of {owner.possessive} library.")
    return cards


@refer.register
def _(_: Searchers, context: Context) -> list[Entity]:
    return [done.subject for done in context.done if isinstance(done, Acting) and done.verb == "search"]


def _search(effect: Search, context: Context, claimed: list[Entity]) -> list[Event]:
    game, player, owner = context.game, context.actor, _owner(effect, context)
    context.slots[effect.slot] = []
    zones = list(effect.zones)
    if Zone.LIBRARY in zones and (stopper := _stopped_by(effect, context)):
        game.explain(f"{game.name(stopper)} stops {player.called} from searching the library", CANT_WINS)
        zones.remove(Zone.LIBRARY)
    if not owner or not zones:
        return []
    cards = [card for zone in zones for card in _searchable(zone, owner, context) if card not in claimed]
    found: list[GameObject] = []
    for test in (effect.filter, *effect.also):
        found += _find(effect, test, [c for c in cards if c not in found], context)
    context.slots[effect.slot] = list(found)
    game.note(player.does(f"find {counted(len(found), 'card')}"), SEARCHING)
    searched = Zone.LIBRARY in zones
    if searched and effect.any_of_them and all(card.zone is not Zone.LIBRARY for card in found):
        searched = choose(game, player, (True, False), lambda yes: f"{'search' if yes else 'leave'} the library")
    context.memory["searched the library"] = searched
    return [Acting(player, "search")] if searched and owner is player else []


@holds.register
def _(_: SearchedLibrary, context: Context) -> bool:
    return bool(context.memory.get("searched the library"))
