"""A choice between two abilities, each marked with a word (614.12c)."""

from engine.abilities.node import Condition, Effect, node


@node
class ChooseAnchor(Effect):
    words: tuple[str, ...]


@node
class AnchorChosen(Condition):
    word: str
