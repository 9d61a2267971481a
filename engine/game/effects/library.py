"""Drawing (rule 121), milling, and the order of a library: scrying, surveilling and shuffling."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.abilities.ability import TriggeredAbility
from engine.abilities.characteristics import UNKNOWN_CARD
from engine.abilities.effects.keyword_actions import PermanentActs, PlayerActs
from engine.abilities.effects.library import (
    DrawCards,
    Fateseal,
    LookAt,
    Mill,
    Reveal,
    Scry,
    Shuffle,
    Surveil,
    TurnOverUntil,
)
from engine.abilities.node import mentions
from engine.abilities.patterns import Draws
from engine.abilities.quantities import X
from engine.abilities.references import TopCards
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted
from engine.game.choices import choose, choose_some
from engine.game.effects.card_counts import how_many
from engine.game.effects.entering import explain_x
from engine.game.errors import Undetermined
from engine.game.events import Announcement, Draw, Event, Move, event, move
from engine.game.happening import act, run_together
from engine.game.meaning import amount, commit, fits, foretell, match, perform, possible, refer, results
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, Roles
from engine.game.terms.linked_exile import link_exiled
from engine.game.terms.picking import available, pick
from engine.game.terms.references import players, remember
from engine.game.terms.this_way import Revealing

DRAWING = Citation("121.2", "Several cards are drawn one at a time.")
SCRYING = Citation("701.22a", "Scrying sorts the top cards between the top and the bottom of the library.")
SURVEILLING = Citation("701.25a", "Surveilling sorts the top cards between the library and the graveyard.")
MOST_DRAWS = 500


def top_cards(game: Game, player: Player, count: int) -> list[GameObject]:
    """After a shuffle, each kind of card that could be on top is a way that the game could go."""
    library = game.pile(Zone.LIBRARY, player)
    if count > len(library) and Zone.LIBRARY in player.unknown_zones:
        raise Undetermined(f"That turns on how many cards are in {player.possessive} library.")
    for depth in range(1, min(count, len(library)) + 1):
        if mark := library[-depth].memory.get("shuffled"):
            unsettled = [card for card in library if card.memory.get("shuffled") is mark]
            kinds = list({card.definition: card for card in unsettled}.values())
            if isinstance(mark, Unordered) and mark.arranger:
                card = choose(game, mark.arranger, kinds, lambda c: f"put {game.name(c)} above the others")
            else:
                card = choose(game, player, kinds, lambda c: f"happen to have {game.name(c)} on top")
            library[library.index(card)], library[-depth] = library[-depth], card
            del card.memory["shuffled"]
    return library[::-1][:count]


@run_together.register
def _(effect: DrawCards, contexts: list[Context]) -> None:
    for context in contexts:
        game, count = context.game, how_many("draw", amount(effect.count, context), context)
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
    cards = top_cards(context.game, context.actor, how_many("mill", amount(effect.count, context), context))
    context.slots[effect.slot] = []
    return [move(card, Zone.GRAVEYARD, "mill", context.actor) for card in cards]


@possible.register
def _(effect: Mill, context: Context) -> bool:
    return len(context.game.pile(Zone.LIBRARY, context.actor)) >= amount(effect.count, context)


@event
class Acting(Announcement):
    """A player or a permanent has taken a keyword action."""

    verb: str
    other: GameObject | None = None


@match.register
def _(pattern: PlayerActs, event: Event, context: Context) -> Roles | None:
    verb = event.verb if isinstance(event, Acting) else "shuffle" if isinstance(event, Shuffling) else None
    if verb == pattern.verb and fits(pattern.player, event.subject, context):
        return Roles(event, player=(event.subject,))
    return None


@match.register
def _(pattern: PermanentActs, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, Acting) or event.verb != pattern.verb or not fits(pattern.subject, event.subject, context):
        return None
    if not event.other:
        return Roles(event, (event.subject,))
    if pattern.other and not fits(pattern.other, event.other, context):
        return None
    # It happens with the sacrifice, so a creature that exploits itself sees that (603.10a).
    return Roles(event, (event.subject,), (event.other,), looks_back=True)


@dataclass(frozen=True, slots=True, eq=False)
class Unordered:
    """Marks cards that lie together in a library, in an order that is settled only when one is needed."""

    arranger: Player | None  # None for a random order


def leave_unordered(cards: Sequence[GameObject], arranger: Player | None) -> None:
    mark = Unordered(arranger) if len({card.definition for card in cards}) > 1 else None
    for card in cards:
        card.memory.pop("shuffled", None)
        card.memory |= {"shuffled": mark} if mark else {}


@event
class Rearranging(Event):
    """Cards go elsewhere in the library that they are in, which is no change of zone."""

    subject: Player
    cards: tuple[GameObject, ...]
    depth: int
    arranger: Player | None


@commit.register
def _(event: Rearranging, game: Game) -> None:
    library = game.pile(Zone.LIBRARY, event.subject)
    library[:] = [card for card in library if card not in event.cards]
    position = 0 if event.depth < 0 else max(0, len(library) - event.depth)
    library[position:position] = event.cards
    leave_unordered(event.cards, event.arranger)


def top_or_bottom(context: Context, owner: Player, count: int) -> list[Event]:
    game, player = context.game, context.actor
    if len({card.definition for card in game.pile(Zone.LIBRARY, owner)}) < 2:
        return []
    cards = top_cards(game, owner, count)
    bottom = choose_some(game, player, cards, 0, None, "put on the bottom")
    top = tuple(card for card in cards if card not in bottom)
    return [Rearranging(owner, top, 0, player), Rearranging(owner, tuple(bottom), -1, player)]


@perform.register
def _(effect: Scry, context: Context) -> list[Event]:
    player, count = context.actor, amount(effect.count, context)
    context.game.note(player.does(f"scry {count}"), SCRYING)
    return [*top_or_bottom(context, player, count), Acting(player, "scry")] if count else []


@perform.register
def _(effect: Fateseal, context: Context) -> list[Event]:
    game = context.game
    opponents = choose_some(game, context.actor, game.opponents(context.actor), 1, 1)
    return [one for opponent in opponents for one in top_or_bottom(context, opponent, amount(effect.count, context))]


@perform.register
def _(effect: Surveil, context: Context) -> list[Event]:
    game, player, count = context.game, context.actor, amount(effect.count, context)
    game.note(player.does(f"surveil {count}"), SURVEILLING)
    cards = top_cards(game, player, count)
    buried = choose_some(game, player, cards, 0, None, "put into the graveyard")
    kept = Rearranging(player, tuple(card for card in cards if card not in buried), 0, player)
    moves = [move(card, Zone.GRAVEYARD, "", player) for card in buried]
    return [*moves, kept, Acting(player, "surveil")] if count else []


@run_together.register
def _(effect: TurnOverUntil, contexts: list[Context]) -> None:
    for context in contexts:
        game, player, wanted = context.game, context.actor, amount(effect.count, context)
        seen: list[Entity] = []
        hits: list[Entity] = []
        for depth in range(len(game.pile(Zone.LIBRARY, player))):
            if len(hits) == wanted:
                break
            card = top_cards(game, player, 1 if effect.exile else depth + 1)[-1]
            if card.definition is UNKNOWN_CARD:
                raise Undetermined(f"That turns on the order of {player.possessive} library, which I wasn't told.")
            seen.append(card)
            hits += [card] * fits(effect.filter, card, context)
            if effect.exile:
                exiling = move(card, Zone.EXILE, "exile", player)
                link_exiled([exiling.new], context)
                act(context, [exiling])
        if not effect.exile:
            act(context, [Revealing(card, player) for card in seen if isinstance(card, GameObject)])
        context.slots[effect.all_slot], context.slots[effect.slot] = seen, hits


@event
class Shuffling(Event):
    subject: Player


@perform.register
def _(effect: Shuffle, context: Context) -> list[Event]:
    return [Shuffling(context.actor)]


@commit.register
def _(event: Shuffling, game: Game) -> None:
    leave_unordered(game.pile(Zone.LIBRARY, event.subject), None)


@perform.register
def _(effect: Reveal | LookAt, context: Context) -> list[Event]:
    cards = pick(effect.ref, context, verb="reveal" if isinstance(effect, Reveal) else "look at")
    return [Revealing(card, context.actor) for card in cards if isinstance(effect, Reveal)]


@possible.register
def _(effect: Reveal, context: Context) -> bool:
    return available(effect.ref, context)


@refer.register
def _(ref: TopCards, context: Context) -> list[Entity]:
    count = amount(ref.count, context)
    cards = [card for player in players(ref.player, context) for card in top_cards(context.game, player, count)]
    return remember(ref, list(cards), context)
