"""Choosing an anchor word as a permanent enters."""

from engine.abilities.anchor_words import AnchorChosen, ChooseAnchor
from engine.citation import Citation
from engine.game.choices import choose_word
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.meaning import holds, perform
from engine.game.state import Context

ANCHOR_WORDS = Citation("614.12c", "A permanent has only the ability whose word was chosen as it entered.")
_CHOSEN = "anchor word"


def _stated(options: list[str], context: Context) -> str | None:
    """A story's "choosing Dragons" arrives as a creature type, in the singular."""
    for intent in context.game.intents:
        for option in options if intent.player is context.actor and intent.option else ():
            if option.lower() in (intent.option.lower(), f"{intent.option.lower()}s"):
                if context.game.imagined is None:
                    intent.option = ""
                return option
    return None


@perform.register
def _(effect: ChooseAnchor, context: Context) -> list[Event]:
    game, name = context.game, context.game.name(context.source)
    options = [word.title() for word in effect.words]
    word = _stated(options, context)
    if not word and not game.complete:
        raise Undetermined(f"Say whether {' or '.join(options)} was chosen for {name}.")
    word = word or choose_word(game, context.actor, options, f"choose {{}} for {name}")
    if context.source.arriving:
        context.source.memory[_CHOSEN] = word.lower()
    game.note(context.actor.does(f"choose {word} for {name}"), ANCHOR_WORDS)
    return []


@holds.register
def _(condition: AnchorChosen, context: Context) -> bool:
    return context.source.memory.get(_CHOSEN) == condition.word
