"""One word of a player's message."""

import re
from collections.abc import Sequence

from engine.card import NamedCard

ENDS = frozenset(".?!")
UNTYPED = "\0"  # how a word was typed that only the reader put there
GAP = "«gap»"  # where the object of a relative clause would be


class Word(str):
    """A word in lower case, with how it was typed and what it may name."""

    typed: str
    card: NamedCard | None = None
    several: bool = False  # the card's name is in the plural
    is_plain = False  # it is an ordinary word first, and the card only where nothing else would do
    is_verb = False  # the card's name with a verb's ending: "bolted"
    opens: "tuple[Word, int] | None" = None  # the name that it and the next ordinary words spell, and how many they are
    hint = ""  # for a pronoun, what the words after it expect
    is_player = False
    is_counter = False  # a kind of counter
    is_progressive = False  # the "is" of "is attacking", and not that of "is attacked"

    def __new__(cls, text: str, typed: str = "", card: NamedCard | None = None, several: bool = False) -> "Word":
        word = str.__new__(cls, text)
        word.typed = typed or text
        if card or several:
            word.card, word.several = card, several
        return word


def as_typed(words: Sequence[Word]) -> str:
    return re.sub(r" (?=[,.?!:)]|'s\b)", "", " ".join(word.typed for word in words if word.typed != UNTYPED))
