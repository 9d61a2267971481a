"""Drawing (rule 121), milling, scrying, searching and shuffling."""

from engine.abilities.ability import TriggeredAbility
from engine.abilities.effects.library import DrawCards, LookAt, Mill, Reveal, Scry, Search, Shuffle
from engine.abilities.filters import IsKind
from engine.abilities.node import mentions
from engine.abilities.patterns import Draws
from engine.abilities.quantities import X
from engine.abilities.references import TopCards
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted
from engine.game.choices import choose, choose_some
from engine.game.effects.entering import explain_x
from engine.game.errors import Undetermined
from engine.game.events import Draw, Event, Move, event, move
from engine.game.happening import act, run_together
from engine.game.meaning import amount, commit, fits, foretell, match, perform, possible, refer, results
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, Roles
from engine.game.terms.references import available, players, remember

DRAWING = Citation("121.2", "Several cards are drawn one at a time.")
SEARCHING = Citation("701.23b", "A player searching a hidden zone for a kind of card needn't find one.")
MOST_DRAWS = 500


def top_cards(game: Game, player: Player, count: int) -> list[GameObject]:
    """After a shuffle, each kind of card that could be on top is a way that the game could go."""
    library = game.pile(Zone.LIBRARY, player)
    if count > len(library) and Zone.LIBRARY in player.unknown_zones:
        raise Undetermined(f"That turns on how many cards are in {player.possessive} library.")
    for depth in range(1, min(count, len(library)) + 1):
        if library[-depth].memory.get("shuffled"):
            unsettled = [card for card in library if card.memory.get("shuffled")]
            kinds = list({card.definition: card for card in unsettled}.values())
            card = choose(game, player, kinds, lambda c: f"happen to have {game.name(c)} on top")
            library[library.index(card)], library[-depth] = library[-depth], card
            del card.memory["shuffled"]
    return library[::-1][:count]


@run_together.register
def _(effect: DrawCards, contexts: list[Context]) -> None:
    for context in contexts:
        game, count = context.game, amount(effect.count, context)
        if count > MOST_DRAWS:
            raise Undetermined(f"I can't follow more than {MOST_DRAWS} draws.")
        if mentions(effect, X) and context.roles and getattr(context.roles.event, "new", None) is context.source:
            explain_x(game, context.source, Draw(context.actor))
        game.note(context.actor.does(f"draw {counted(count, 'card')}"), DRAWING, event=Draw(context.actor))
        context.last_done = [done for _ in range(count) for done in act(context, [Draw(context.actor)])]


@results.register
def _(draw: Draw, game: Game) -> list[Event]:
    return [move(card, Zone.HAND, "draw", draw.subject) for card in top_cards(game, draw.subject, 1)]


@commit.register
def _(draw: Draw, game: Game) -> None:
    draw.subject.drew_from_nothing |= not game.pile(Zone.LIBRARY, draw.subject)


@foretell.register
def _(draw: Draw, game: Game) -> str:
    return draw.subject.does("would draw a card")


@match.register
def _(pattern: Draws, event: Event, context: Context) -> Roles | None:
    # A draw can be replaced even with an empty library (121.6a), but triggers only if there was a card.
    is_trigger = isinstance(context.ability, TriggeredAbility)
    if isinstance(event, Move) and event.verb == "draw" and is_trigger:
        player = event.subject.owner
    elif isinstance(event, Draw) and not is_trigger:
        player = event.subject
    else:
        return None
    return Roles(event, player=(player,)) if fits(pattern.player, player, context) else None


@perform.register
def _(effect: Mill, context: Context) -> list[Event]:
    cards = top_cards(context.game, context.actor, amount(effect.count, context))
    context.slots[effect.slot] = []
    return [move(card, Zone.GRAVEYARD, "mill", context.actor) for card in cards]


@possible.register
def _(effect: Mill, context: Context) -> bool:
    return len(context.game.pile(Zone.LIBRARY, context.actor)) >= amount(effect.count, context)


@event
class Rearranging(Event):
    subject: Player
    top: tuple[GameObject, ...] = ()
    bottom: tuple[GameObject, ...] = ()


@commit.register
def _(event: Rearranging, game: Game) -> None:
    library = game.pile(Zone.LIBRARY, event.subject)
    library[:] = [*event.bottom, *(c for c in library if c not in event.top + event.bottom), *event.top[::-1]]


def in_chosen_order(game: Game, player: Player, cards: list[GameObject]) -> tuple[GameObject, ...]:
    ordered: list[GameObject] = []
    while rest := [card for card in cards if card not in ordered]:
        ordered += choose_some(game, player, rest, 1, 1, "put next")
    return tuple(ordered)


@perform.register
def _(effect: Scry, context: Context) -> list[Event]:
    game, player = context.game, context.actor
    cards = top_cards(game, player, amount(effect.count, context))
    if len({card.definition for card in game.pile(Zone.LIBRARY, player)}) < 2:
        return [Rearranging(player)]
    bottom = choose_some(game, player, cards, 0, None, "put on the bottom")
    return [Rearranging(player, in_chosen_order(game, player, [c for c in cards if c not in bottom]), tuple(bottom))]


@perform.register
def _(effect: Search, context: Context) -> list[Event]:
    game, player = context.game, context.actor
    library = game.pile(Zone.LIBRARY, player)
    cards = [card for card in library if fits(effect.filter, card, context)]
    most = None if effect.most is None else amount(effect.most, context)
    least = (most or 0) if effect.filter == IsKind("card") else 0
    found = choose_some(game, player, cards, least, most, "find")
    context.slots[effect.slot] = list(found)
    game.note(player.does(f"find {counted(len(found), 'card')}"), SEARCHING)
    return []


@event
class Shuffling(Event):
    subject: Player


@perform.register
def _(effect: Shuffle, context: Context) -> list[Event]:
    return [Shuffling(context.actor)]


@commit.register
def _(event: Shuffling, game: Game) -> None:
    library = game.pile(Zone.LIBRARY, event.subject)
    if len({card.definition for card in library}) > 1:
        for card in library:
            card.memory["shuffled"] = True


@perform.register
def _(effect: Reveal | LookAt, context: Context) -> list[Event]:
    refer(effect.ref, context)
    return []


@possible.register
def _(effect: Reveal, context: Context) -> bool:
    return available(effect.ref, context)


@refer.register
def _(ref: TopCards, context: Context) -> list[Entity]:
    count = amount(ref.count, context)
    cards = [card for player in players(ref.player, context) for card in top_cards(context.game, player, count)]
    return remember(ref, list(cards), context)
