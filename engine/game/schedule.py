"""Extra and skipped turns, phases and steps (500.7 to 500.11), and ending the turn (724)."""

from dataclasses import dataclass, field

from engine.abilities.patterns import StepBegins
from engine.abilities.steps import COMBAT, MAIN_PHASES, Step
from engine.abilities.turns import (
    AddCombat,
    EndTurn,
    IsThatExtraTurn,
    Period,
    SkipNext,
    Skips,
    TakeExtraTurns,
    TurnNotOver,
)
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted
from engine.game.errors import Undetermined
from engine.game.events import Event, Sized, event, move
from engine.game.meaning import amount, commit, holds, perform
from engine.game.objects import Player
from engine.game.state import Context, Game
from engine.game.terms.references import players, rules_on

EXTRA_TURNS = Citation("500.7", "An extra turn comes straight after this one, and the newest is taken first.")
EXTRA_PHASES = Citation("500.8", "An extra phase comes straight after the phase named, the newest first.")
SKIPPING = Citation("500.11", "A skipped step, phase or turn is passed over as if it weren't there.")
ENDING_THE_TURN = Citation("724.1", "Ending the turn exiles the stack and goes straight to the cleanup step.")
SKIP_REPLACES = Citation("614.10", "Skipping is a replacement effect, and can't stop what has already begun.")


@dataclass(slots=True)
class Schedule:
    skips: list[tuple[Player, Period]] = field(default_factory=list)
    cut_short: bool = False  # the step under way is over, with no more priority


def is_skipped(game: Game, player: Player, period: Period) -> bool:
    """Whether the player skips what is about to begin, which uses up one "skip your next"."""
    skips = game.kept(Schedule).skips
    if (player, period) in skips:
        skips.remove((player, period))
    elif not any(one.rule.period == period for one in rules_on(game, player, Skips)):
        return False
    game.explain(player.does(f"skip the {period}"), SKIPPING, SKIP_REPLACES)
    return True


@event
class TurnsAdded(Sized):
    subject: Player


@dataclass(slots=True)
class _ExtraTurns:
    """Which effect gave each extra turn that is to come, and the one under way."""

    waiting: dict[int, TurnsAdded] = field(default_factory=dict)  # by their places in `Game.extra_turns`
    taken: dict[TurnsAdded, int] = field(default_factory=dict)


def note_extra_turn(game: Game, is_taken: bool) -> None:
    """The latest extra turn has just been begun, or skipped."""
    turns = game.kept(_ExtraTurns)
    if (added := turns.waiting.pop(len(game.extra_turns), None)) and is_taken:
        turns.taken[added] = game.turn


@holds.register
def _(_: IsThatExtraTurn, context: Context) -> bool:
    taken = context.game.kept(_ExtraTurns).taken
    return any(isinstance(done, TurnsAdded) and taken.get(done) == context.game.turn for done in context.done)


@perform.register
def _(effect: TakeExtraTurns, context: Context) -> list[Event]:
    return [TurnsAdded(context.actor, amount(effect.count, context))]


@commit.register
def _(added: TurnsAdded, game: Game) -> None:
    game.kept(_ExtraTurns).waiting[len(game.extra_turns)] = added
    game.extra_turns += [added.subject] * min(added.amount, 100)
    game.note(added.subject.does(f"get {counted(added.amount, 'extra turn')}"), EXTRA_TURNS, event=added)


@event
class SkipsAdded(Sized):
    subject: Player
    period: Period


@perform.register
def _(effect: SkipNext, context: Context) -> list[Event]:
    return [SkipsAdded(context.actor, amount(effect.count, context), effect.period)]


@commit.register
def _(added: SkipsAdded, game: Game) -> None:
    game.kept(Schedule).skips += [(added.subject, added.period)] * min(added.amount, 100)


@event
class PhasesAdded(Event):
    steps: tuple[Step, ...]


@perform.register
def _(effect: AddCombat, context: Context) -> list[Event]:
    game = context.game
    if game.step not in {"main phase": MAIN_PHASES, "combat phase": COMBAT}.get(effect.after, tuple(Step)):
        game.explain(f"This isn't a {effect.after}, so no combat is added", EXTRA_PHASES)
        return []
    abilities = [listener.ability for listener in game.view.listeners]
    counts_phases = any(isinstance(a.event, StepBegins) and "second main" in a.text for a in abilities)
    if game.step not in (*MAIN_PHASES, *COMBAT) or (effect.with_main_phase and counts_phases):
        raise Undetermined("I can't play an extra phase at that point.")
    return [PhasesAdded(game.active, COMBAT + (Step.SECOND_MAIN,) * effect.with_main_phase)]


@commit.register
def _(added: PhasesAdded, game: Game) -> None:
    at = game.steps_left.index(Step.END_OF_COMBAT) + 1 if game.step in COMBAT[:-1] else 0
    game.steps_left[at:at] = added.steps
    game.note("There will be an extra combat phase", EXTRA_PHASES, event=added)


@event
class TurnEnded(Event):
    pass


@perform.register
def _(effect: EndTurn, context: Context) -> list[Event]:
    game = context.game
    spells = [obj for obj in game.stack if obj.definition.layout != "ability"]
    return [TurnEnded(game.active), *(move(spell, Zone.EXILE, "exile", context.actor) for spell in spells)]


@commit.register
def _(ended: TurnEnded, game: Game) -> None:
    game.explain("The turn ends: the stack is exiled, and play skips to the cleanup step", ENDING_THE_TURN, event=ended)
    for ability in [obj for obj in game.stack if obj.definition.layout == "ability"]:
        game.remove(ability)
    game.triggered.clear()
    game.steps_left, game.kept(Schedule).cut_short = [Step.CLEANUP], True


@holds.register
def _(condition: TurnNotOver, context: Context) -> bool:
    game, memory = context.game, context.memory
    whose = players(condition.player, context)
    if "first turn" not in memory and game.active in whose:
        raise Undetermined("I can't play an effect that waits for the next turn of the player whose turn it is.")
    first = memory.setdefault("first turn", game.turn)
    if game.turn != first and game.active in whose:
        memory.setdefault("their turn", game.turn)
    return memory.get("their turn", game.turn) == game.turn
