"""The one path for every change to the game.

A batch of simultaneous events is settled (`replacement`), committed, and then shown to triggered
abilities (`triggers`). Effects propose such batches; `run` carries an effect out.
"""

from collections.abc import Callable, Iterable

from engine.abilities.node import Effect, Remembered
from engine.dispatch import Dispatch, Hooks
from engine.game.events import Event, Move
from engine.game.meaning import commit, perform
from engine.game.replacement import Substitute, Underway, settle
from engine.game.script import Script, every_way
from engine.game.state import Context, Game
from engine.game.triggers import listeners, notice, notice_states

MOST_IMAGINED = 500
# What must be kept up to date at once, and not only when state-based actions are checked.
after_changes: Hooks[Callable[[Game], None]] = Hooks()


def happen(game: Game, events: Iterable[Event], cause: Context | None = None) -> list[Event]:
    underway = game.kept(Underway)
    outer_cause, underway.cause = underway.cause, cause
    try:
        settled = settle(game, [(proposed, game.replacing) for proposed in events])
    finally:
        underway.cause = outer_cause
    if game.imagined is not None:
        game.imagined += settled
        return settled
    if not settled:
        return settled
    # The view stays as it was before the batch until all of it is committed.
    watching = listeners(game)
    game.script.effort.spend(len(settled) * (4 + len(watching)) // 2)
    before = watching if any(isinstance(e, Move) for e in settled) else []
    for one in settled:
        commit(one, game)
        game.record(one)
    refresh(game)
    if not game.setting_up:
        notice(game, settled, before)
        notice_states(game)
    for substitute in [e for e in settled if isinstance(e, Substitute)]:
        outer, game.replacing = game.replacing, substitute.applied
        run(substitute.effect, substitute.context)
        game.replacing = outer
    return settled


def refresh(game: Game) -> None:
    game.changed()
    for hook in after_changes:
        hook(game)


def act(context: Context, events: Iterable[Event]) -> list[Event]:
    """Make events happen as the work of a spell or ability, which can then refer to them."""
    happened = happen(context.game, events, context)
    context.done += happened
    context.last_done = happened
    context.followed.update(e.subject for e in happened if isinstance(e, Move))
    return happened


def _one_batch(effect: Effect, contexts: list[Context]) -> None:
    proposed = [list(perform(effect, context)) for context in contexts]
    if not any(proposed):
        return
    happened = act(contexts[0], [one for events in proposed for one in events])
    for context in contexts:
        own = [e for e in happened if len(contexts) == 1 or context.actor in (e.subject, getattr(e, "by", None))]
        context.last_done = own
        if isinstance(effect, Remembered):
            context.slots[effect.slot] = [e.new for e in own if isinstance(e, Move)]


# Each context is one player's. Those effects that are made of others register their own cases.
run_together: Dispatch[Effect, [list[Context]], None] = Dispatch(_one_batch)


def run(effect: Effect, context: Context) -> None:
    run_together(effect, [context])


def imagine(game: Game, play: Callable[[], object]) -> list[tuple[Script, list[Event]]]:
    """What would happen, for each way of making the choices. The game is left as it was."""
    real = game.script, game.imagined

    def attempt(script: Script) -> list[Event]:
        game.script, game.imagined = script, []
        play()
        return game.imagined

    try:
        return list(every_way(attempt, MOST_IMAGINED, game.script.effort))
    finally:
        game.script, game.imagined = real
