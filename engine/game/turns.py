"""The structure of a turn (rules 500 to 514), and priority (117)."""

from collections.abc import Callable
from typing import Any, NoReturn, Protocol

from engine.abilities.ability import BeforeTheGame
from engine.abilities.patterns import StepBegins
from engine.abilities.restrictions import NoMaximumHandSize
from engine.abilities.steps import COMBAT, TURN, Step
from engine.abilities.turns import BeginsOnBattlefield, HandSize
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.english import counted
from engine.game.choices import choose, choose_some
from engine.game.combat.attacking import Attacks, declare_attackers
from engine.game.combat.blocking import Blocks, declare_blockers
from engine.game.combat.damage import deal_combat_damage
from engine.game.errors import Undetermined
from engine.game.events import Draw, Event, StepBegun, move
from engine.game.happening import happen, refresh
from engine.game.mana.pool import empty_pools
from engine.game.meaning import fits, match, value
from engine.game.objects import Player
from engine.game.schedule import Schedule, is_skipped, note_extra_turn
from engine.game.stack import resolve_top, stack_triggers
from engine.game.state import Combat, Context, Game, InForce, LastingEffect, Roles
from engine.game.state_based import check_state, end_if_over
from engine.game.terms.references import rules_on
from engine.game.trace import Weight
from engine.game.untapping import is_used_up, untap

TURNS = Citation("500.1", "A turn runs through its five phases in order.")
WEARING_OFF = Citation("514.2", "In cleanup, damage is removed and “until end of turn” effects end together.")
DURATIONS = Citation("611.2a", "A resolved effect keeps going for its stated duration, whatever happens to its source.")
DRAW_STEP = Citation("504.1", "The active player draws first thing in the draw step, without using the stack.")
ANOTHER_CLEANUP = Citation("514.3a", "If anything happens in cleanup, players get priority and it repeats.")
DISCARDING = Citation("514.1", "In cleanup, the active player discards down to their maximum hand size.")
OPENING_HAND = Citation("103.6a", "Some cards in an opening hand can start the game on the battlefield.")
CHANCES = {
    Step.UPKEEP: Citation("503.1", "Players get priority in the upkeep, before the draw."),
    Step.DRAW: Citation("504.2", "Players get priority in the draw step, after the draw."),
    Step.BEGINNING_OF_COMBAT: Citation("507.2", "Players get priority as combat begins, before any attack."),
    Step.DECLARE_ATTACKERS: Citation("508.2", "Players get priority after attackers are declared, before blocks."),
    Step.DECLARE_BLOCKERS: Citation("509.2", "Players get priority after blockers are declared, before damage."),
    Step.COMBAT_DAMAGE: Citation("510.3", "Players get priority after combat damage is dealt."),
    Step.END_OF_COMBAT: Citation("511.1", "Players get priority at end of combat, with creatures still in it."),
    Step.END: Citation("513.1", "Players get priority in the end step."),
}
MOST_TURNS = 60
HAND_SIZE = 7


class Director(Protocol):
    """Says what the players do, and ends the game by raising once its question can be answered."""

    def step_begins(self) -> None: ...
    def act(self, player: Player) -> bool: ...
    def attacks(self) -> Attacks: ...
    def blocks(self) -> Blocks: ...
    def step_ends(self) -> None: ...


# Turn-based actions besides those here (703.4), each called as every step begins.
turn_based_actions: Hooks[Callable[[Game], None]] = Hooks()


def play(game: Game, director: Director, first_step: Step, under_way: bool) -> NoReturn:
    """Play on from a step of the first turn, which may already be `under_way`."""
    game.active.latest_turn = game.turn
    game.steps_left = list(TURN[TURN.index(first_step) :])
    in_rotation = game.active
    if game.complete:
        _use_opening_hands(game)
    while game.turn <= MOST_TURNS:
        while game.steps_left:
            game.step = game.steps_left.pop(0)
            if game.step is Step.BEGINNING_OF_COMBAT and is_skipped(game, game.active, "combat phase"):
                del game.steps_left[: len(COMBAT) - 1]
            else:
                _play_step(game, director, under_way)
            under_way = False
        if game.extra_turns:
            last = game.turn
            if not is_skipped(game, player := game.extra_turns.pop(), "extra turn"):
                _begin_turn(game, player)
            note_extra_turn(game, game.turn > last)
        else:
            in_rotation = game.players[(game.players.index(in_rotation) + 1) % len(game.players)]
            _begin_turn(game, in_rotation)
    raise Undetermined(f"I can't follow more than {MOST_TURNS} turns.")


def _use_opening_hands(game: Game) -> None:
    for card in game.objects(Zone.HAND):
        if any(isinstance(a, BeforeTheGame) and "opening hand" in a.words for a in card.printed().abilities):
            raise Undetermined(f"I can't play what {game.name(card)} does in an opening hand.")
    for player in game.in_turn_order():
        for card in [card for card in game.pile(Zone.HAND, player) if rules_on(game, card, BeginsOnBattlefield)]:
            offer = f"begin with {game.name(card)} on the battlefield"
            if choose(game, player, [f"don't {offer}", offer], str) == offer:
                game.note(player.does(offer), OPENING_HAND)
                happen(game, [move(card, Zone.BATTLEFIELD, by=player)])


def _begin_turn(game: Game, player: Player) -> None:
    if is_skipped(game, player, "turn"):
        return
    # This also ends such effects of a player who has left, when their turn would have begun (800.4m).
    _expire(game, lambda effect: effect.duration.until == "your next turn" and effect.context.controller is player)
    if not player.lost:
        game.turn += 1
        game.active, player.latest_turn, game.steps_left = player, game.turn, list(TURN)
        game.note(f"{player.possessive} turn begins", TURNS, weight=Weight.ROUTINE)


def _play_step(game: Game, director: Director, under_way: bool) -> None:
    step = game.step
    # With no attackers these steps are skipped (508.8), as is the first draw of a two-player game (103.8a).
    skipped = step in (Step.DECLARE_BLOCKERS, Step.COMBAT_DAMAGE) and not game.combat.attacked
    skipped |= step is Step.DRAW and game.complete and game.turn == 1 and len(game.players) == 2
    if not skipped and (under_way or not is_skipped(game, game.active, step)):
        game.changed()
        director.step_begins()
        if under_way:
            refresh(game)
        else:
            happen(game, [StepBegun(game.active, step)])
            _turn_based_actions(game, director)
        if step is Step.CLEANUP:
            if check_state(game) or game.triggered:
                game.explain("Players get priority in this cleanup step, and another follows", ANOTHER_CLEANUP)
                game.steps_left.insert(0, Step.CLEANUP)
                _give_priority(game, director)
        elif step is not Step.UNTAP:
            _give_priority(game, director)
    director.step_ends()
    empty_pools(game)
    schedule = game.kept(Schedule)
    if step is Step.END_OF_COMBAT or schedule.cut_short:
        schedule.cut_short = False
        game.combat = Combat()
        _expire(game, lambda effect: effect.duration.until == "end of combat")


def _turn_based_actions(game: Game, director: Director) -> None:
    for action in turn_based_actions:
        action(game)
    match game.step:
        case Step.UNTAP:
            untap(game)
            _expire(game, lambda effect: effect.duration.until == "next untap" and is_used_up(game, effect))
        case Step.DRAW if not game.active.lost:
            game.note(f"{game.active.possessive} draw step begins", DRAW_STEP, weight=Weight.ROUTINE)
            happen(game, [Draw(game.active)])
        case Step.DECLARE_ATTACKERS:
            declare_attackers(game, director.attacks())
        case Step.DECLARE_BLOCKERS:
            declare_blockers(game, director.blocks())
        case Step.COMBAT_DAMAGE:
            deal_combat_damage(game)
        case Step.CLEANUP:
            _clean_up(game)


def _maximum_hand_size(game: Game, player: Player) -> int | None:
    """Effects on it apply in timestamp order (613.11)."""
    effects: list[InForce[Any]] = [*rules_on(game, player, NoMaximumHandSize), *rules_on(game, player, HandSize)]
    size: int | None = HAND_SIZE
    for effect in sorted(effects, key=lambda one: (one.lasting or one.context.source).timestamp):
        if not isinstance(effect.rule, HandSize):
            size = None
        elif not effect.rule.relative:
            size = value(effect.rule.size, effect.context)
        elif size is not None:
            size += value(effect.rule.size, effect.context)
    return None if size is None else max(0, size)


def _clean_up(game: Game) -> None:
    player, hand = game.active, game.pile(Zone.HAND, game.active)
    most = _maximum_hand_size(game, player)
    if most is not None and (extra := len(hand) - most) > 0 and Zone.HAND not in player.unknown_zones:
        game.note(player.does(f"discard down to {counted(most, 'card')}"), DISCARDING)
        discarded = choose_some(game, player, hand, extra, extra, "discard")
        happen(game, [move(card, Zone.GRAVEYARD, "discard", player) for card in discarded])
    if any(permanent.damage for permanent in game.battlefield):
        game.note("Damage wears off", WEARING_OFF, weight=Weight.ROUTINE)
    for permanent in game.battlefield:
        permanent.damage = 0
    game.delayed = [listener for listener in game.delayed if not listener.this_turn]
    _expire(game, lambda effect: effect.duration.until in ("end of turn", "end of combat"))


def _expire(game: Game, ends: Callable[[LastingEffect], bool]) -> None:
    for effect in [effect for effect in game.lasting if ends(effect)]:
        game.note(f"The effect of {game.name(effect.context.source)} ends", DURATIONS)
        game.lasting.remove(effect)
    refresh(game)


def _give_priority(game: Game, director: Director) -> None:
    """Until everyone passes in succession with the stack empty (117.4)."""
    holder, passes, checked = 0, 0, -1
    while True:
        while game.version != checked:  # 117.5
            checked = game.version
            if not check_state(game) and game.triggered:
                stack_triggers(game)
                checked = -1
        players = game.in_turn_order()
        game.moment += 1
        if director.act(player := players[holder % len(players)]):
            if game.step in CHANCES:
                game.note(player.does(f"have priority in the {game.step}"), CHANCES[game.step], weight=Weight.ROUTINE)
            passes = 0
        elif passes + 1 < len(players):
            holder, passes = holder + 1, passes + 1
        elif game.stack:
            resolve_top(game)
            end_if_over(game)
            if game.kept(Schedule).cut_short:
                check_state(game)  # 724.1c
                return
            holder = passes = 0
        else:
            return


@match.register
def _(pattern: StepBegins, event: Event, context: Context) -> Roles | None:
    if isinstance(event, StepBegun) and event.step is pattern.step and fits(pattern.player, event.subject, context):
        return Roles(event, player=(event.subject,))
    return None
