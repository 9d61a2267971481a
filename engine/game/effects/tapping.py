"""Tapping and untapping (701.26)."""

from collections.abc import Iterator

from engine.abilities.effects.permanents import (
    Tap,
    TapOrUntap,
    Untap,
)
from engine.abilities.patterns import BecomesTapped
from engine.citation import Citation
from engine.game.choices import choose_word
from engine.game.control import SUMMONING_SICKNESS, is_new
from engine.game.events import Event, Tapping
from engine.game.meaning import commit, fits, foretell, match, perform, possible
from engine.game.state import Context, Game, Roles
from engine.game.terms.picking import Allowed, available, on_battlefield, pick
from engine.game.trace import Weight

TAPPING = Citation("701.26a", "Only an untapped permanent can be tapped.")


def _turnable(effect: Tap | Untap) -> Allowed:
    return lambda obj: on_battlefield(obj) and obj.tapped is isinstance(effect, Untap)


@perform.register
def _(effect: Tap | Untap, context: Context) -> list[Event]:
    game, tapping = context.game, isinstance(effect, Tap)
    # As a cost it must really change; an effect may pick, and later refer to, one that is already so.
    permanents = pick(
        effect.ref, context, _turnable(effect) if context.paying else on_battlefield, "tap" if tapping else "untap"
    )
    for permanent in permanents:
        if permanent.arriving:
            permanent.tapped = tapping
        elif context.paying and tapping and "creature" in game.now(permanent).types and is_new(game, permanent):
            text = (
                f"{game.name(permanent)} can be tapped for this: summoning sickness stops only its own {{T}} and {{Q}}"
            )
            game.explain(text, SUMMONING_SICKNESS)
    return [Tapping(permanent, tapping) for permanent in permanents if permanent.tapped is not tapping]


@possible.register
def _(effect: Tap | Untap, context: Context) -> bool:
    return available(effect.ref, context, _turnable(effect))


@perform.register
def _(effect: TapOrUntap, context: Context) -> Iterator[Event]:
    """Tapping what is tapped, or untapping what is untapped, leaves it as it is."""
    game = context.game
    for permanent in pick(effect.ref, context, on_battlefield):
        verbs = ["untap", "tap"] if permanent.tapped else ["tap", "untap"]
        if choose_word(game, context.actor, verbs, f"{{}} {game.name(permanent)}") == verbs[0]:
            yield Tapping(permanent, not permanent.tapped)


@commit.register
def _(event: Tapping, game: Game) -> None:
    event.subject.tapped = event.tapped
    text = f"{game.name(event.subject)} {'taps' if event.tapped else 'untaps'}"
    game.note(text, *[TAPPING] * event.tapped, weight=Weight.ROUTINE, event=event)


@foretell.register
def _(event: Tapping, game: Game) -> str:
    return f"{game.name(event.subject)} would {'tap' if event.tapped else 'untap'}"


@match.register
def _(pattern: BecomesTapped, event: Event, context: Context) -> Roles | None:
    if isinstance(event, Tapping) and event.tapped is pattern.tapped and fits(pattern.subject, event.subject, context):
        return Roles(event, (event.subject,))
    return None
