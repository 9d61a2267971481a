"""Cards that wait in exile to be cast: Adventures (715), and foretell, plot, warp, suspend and the like."""

from collections.abc import Iterator

from engine.abilities.ability import Cost
from engine.abilities.casting import ExileThen, FirstDraw, Resolves, SetAside, SetAsideAction, Standing, TimeRunsOut
from engine.abilities.replacements import Divert, Replacement
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.casting import is_instant_speed, special_actions, why_banned
from engine.game.casting_options import as_spell
from engine.game.costs import choose_amount, has_x, pay
from engine.game.effects.library import Shuffling
from engine.game.errors import Illegal
from engine.game.events import CountersRemoved, Event, Move, event, move
from engine.game.happening import after_changes, happen
from engine.game.lands import land_permissions
from engine.game.mana.payment import most_mana
from engine.game.meaning import alter, amount, commit, fits, holds, match, perform
from engine.game.objects import GameObject, Player
from engine.game.replacement import Substitute
from engine.game.stack import finishes
from engine.game.state import Context, Game, InForce, Roles
from engine.game.terms.conditions import has_sorcery_timing
from engine.game.terms.picking import pick
from engine.game.ways import Plan, Way, permissions
from engine.records import replace

ADVENTURE = Citation("715.3d", "A resolved Adventure is exiled, and the card can then be played, but not as one.")
OMEN = Citation("720.3d", "A resolved Omen is shuffled into its owner's library.")
PLOTTED = Citation("702.170d", "A plotted card can be cast for free on a later turn, at sorcery speed.")
WARPED = Citation("702.185b", "A warped card is one that a warp ability's delayed trigger exiled.")


@finishes.add
def _adventure_or_omen(game: Game, spell: GameObject) -> bool:
    types, player = game.now(spell).types, game.controller(spell)
    if "adventure" in types:
        leaving = move(spell, Zone.EXILE, "resolve", player)
        leaving.new.memory["adventurer"] = player
        game.note(f"{game.name(spell)} is exiled as it resolves", ADVENTURE, event=leaving)
        happen(game, [leaving])
    elif "omen" in types:
        game.note(f"{game.name(spell)} is shuffled into the library as it resolves", OMEN)
        happen(game, [move(spell, Zone.LIBRARY, "resolve")])
        happen(game, [Shuffling(spell.owner)])
    return not types.isdisjoint({"adventure", "omen"})


def _has_waited(game: Game, card: GameObject, standing: str) -> bool:
    return bool(card.memory.get(standing, game.turn) < game.turn)


@holds.register
def _(condition: Standing, context: Context) -> bool:
    return _has_waited(context.game, context.source, condition.name)


@permissions.add
def _from_exile(game: Game, player: Player, card: GameObject) -> Iterator[Way]:
    if card.memory.get("adventurer") is player:
        yield Way(rule=ADVENTURE, tests=(lambda spell: "adventure" not in game.now(spell).types,))
    if card.owner is player and _has_waited(game, card, "plotted") and has_sorcery_timing(game, player):
        yield Way("plot", Cost(), PLOTTED)
    if card.owner is player and _has_waited(game, card, "warped"):
        yield Way(rule=WARPED)


@land_permissions.add
def _after_an_adventure(game: Game, player: Player, playing: Move) -> bool:
    return playing.subject.memory.get("adventurer") is player


@special_actions.add
def _set_aside(game: Game, player: Player, card: GameObject, plan: Plan) -> bool:
    actions = [a for a in game.now(card).abilities if isinstance(a, SetAsideAction) and a.keyword in plan.ways]
    if not actions or card.zone is not Zone.HAND or card.owner is not player:
        return False
    action, name = actions[0], game.name(card)
    context = game.context(card, action, player)
    if not _is_time_for(action, context):
        raise Illegal(player.does(f"can't {action.keyword} {name} at that point"), *context.keyword_rules)
    if has_x(action.cost):
        most = None if player.mana_is_assumed else most_mana(game, player)
        context.x = choose_amount(context, most, "X") if plan.x is None else plan.x
    if (context.x or 0) < action.least_x:
        raise Illegal(f"X can't be 0 for {name}", *context.keyword_rules)
    game.note(player.does(f"{action.keyword} {name}"), *context.keyword_rules)
    pay(action.cost, context)
    leaving, time = move(card, Zone.EXILE, "exile", player), amount(action.time_counters, context)
    if action.standing:
        leaving.new.memory[action.standing] = game.turn
    if time:
        leaving.new.counters["time"] = time
    happen(game, [leaving])
    return True


def _is_time_for(action: SetAsideAction, context: Context) -> bool:
    game, player = context.game, context.controller
    as_sorcery = has_sorcery_timing(game, player)
    if action.timing != "as the spell":
        return as_sorcery if action.timing == "sorcery" else game.active is player
    spell = as_spell(game, player, context.source, None).new
    return (as_sorcery or is_instant_speed(game, player, spell)) and not why_banned(game, player, spell, as_sorcery)


@after_changes.add
def _wake_exiled_cards(game: Game) -> None:
    """One that is given an ability, such as suspend, may now have work to do where it is."""
    for effect in game.lasting:
        for card in effect.fixed or ():
            if isinstance(card, GameObject) and card.zone is Zone.EXILE and not card.gone and card not in game.offstage:
                game.offstage.append(card)
                game.changed()


@event
class StandingGiven(Event):
    subject: GameObject
    standing: str


@perform.register
def _(effect: SetAside, context: Context) -> list[Event]:
    return [StandingGiven(card, effect.standing) for card in pick(effect.ref, context, lambda c: c.zone is Zone.EXILE)]


@commit.register
def _(given: StandingGiven, game: Game) -> None:
    given.subject.memory[given.standing] = game.turn


@match.register
def _(pattern: Resolves, event: Event, context: Context) -> Roles | None:
    if isinstance(event, Move) and event.verb == "resolve" and event.new.zone is Zone.GRAVEYARD:
        resolved = event.subject.memory.get("resolved") and fits(pattern.subject, event.subject, context)
        return Roles(event, (event.subject,)) if resolved else None
    return None


@alter.register
def _(alteration: ExileThen, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Move)
    context = replace(effect.context, followed={event.subject}, roles=None)
    then = Substitute(event.subject, alteration.effect, context, frozenset(), in_place=False)
    return [*alter(Divert(Zone.EXILE), event, effect), then]


@match.register
def _(pattern: TimeRunsOut, event: Event, context: Context) -> Roles | None:
    card = context.source
    is_last = isinstance(event, CountersRemoved) and event.subject is card and event.kind == "time"
    return Roles(event, (card,)) if is_last and not card.counters.get("time") else None


@match.register
def _(pattern: FirstDraw, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, Move) or event.verb != "draw" or event.new is not context.source:
        return None
    draws = (e for e in context.game.events(Move, this_turn=True) if e.verb == "draw" and e.by is event.by)
    return Roles(event, (event.new,)) if next(draws) is event else None
