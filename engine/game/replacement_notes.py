"""The steps that say what a replacement effect changed, or why one that fits doesn't get to apply."""

from engine.abilities.replacements import (
    Replacement,
)
from engine.citation import Citation
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.meaning import foretell, match
from engine.game.state import Game, InForce

NOT_REPLACED = Citation("614.17c", "What can't happen can't be replaced either.")
LOOK_AGAIN = Citation("616.1f", "After one replacement effect applies, see which others still do.")
OWN_FIRST = Citation("616.1a", "A spell's own “instead” applies before any other replacement effect.")
SELF_REPLACEMENT = Citation("614.15", "A spell or ability can replace a part of its own effect.")


def would_apply(effect: InForce[Replacement], event: Event) -> bool:
    """For an explanation, which is never worth withholding a verdict for."""
    try:
        return match(effect.rule.event, event, effect.context) is not None
    except Undetermined:
        return False


def explain_unreplaced(game: Game, event: Event) -> None:
    for effect in game.rules(Replacement):
        if would_apply(effect, event):
            game.explain(
                f"{effect.context.cause} doesn't apply: there is nothing to replace", NOT_REPLACED, event=event
            )


def explain_outrun(
    game: Game, event: Event, altered: list[Event], first: InForce[Replacement], rivals: list[InForce[Replacement]]
) -> None:
    for rival in rivals:
        if rival.context.source is not first.context.source and not any(would_apply(rival, one) for one in altered):
            text = f"{rival.context.cause} doesn't apply once {first.context.cause} has"
            game.note(text, LOOK_AGAIN, event=event)


def explain_own_first(game: Game, usual: Event, cause: str) -> None:
    """`usual` is what would have happened but for a spell's own "instead"."""
    for effect in game.rules(Replacement):
        if would_apply(effect, usual):
            text = f"{cause}'s own “instead” applies before {effect.context.cause} can"
            game.explain(text, OWN_FIRST, SELF_REPLACEMENT, event=usual)


def explain_change(effect: InForce[Replacement], event: Event, changed: Event, result: str, *rules: Citation) -> None:
    """Effects that change one event in turn make one step: "...; A makes that two, then B makes that one"."""
    game, change = effect.context.game, f"{effect.context.cause} makes that {result}"
    earlier = next((note for note in game.notes[-4:] if note.event is event and " makes that " in note.text), None)
    if earlier:
        game.notes.remove(earlier)
        game.explain(f"{earlier.text}, then {change}", *dict.fromkeys(earlier.rules + rules), event=changed)
    else:
        game.explain(f"{foretell(event, game)}; {change}", *rules, event=changed)
