"""The normal form of a name, under which every usual spelling of it is the same."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

LINKING_WORDS = frozenset({"a", "an", "the", "of", "to", "in", "on", "at", "for", "from", "with", "and", "or"})

# Letters that Unicode does not take apart, and the marks that people type for an apostrophe.
_FOLDS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "ł": "l", "þ": "th"}
    | dict.fromkeys("'’‘`\u00b4\u02bc\u2032", "")
    | dict.fromkeys("®™", " ")
)
_WORD = re.compile(r"[^\W_]+")
_LONG_WORD = 6  # letters


@lru_cache(maxsize=4096)
def name_key(text: str) -> str:
    """Lower-case words with single spaces: "Gaea's Cradle" is "gaeas cradle", "Fire // Ice" is "fire ice"."""
    if text.isascii():
        return " ".join(_WORD.findall(text.lower().replace("'", "").replace("`", "")))
    # Folded twice: decomposing would make a space of an acute accent, and leaves an æ of an ǽ.
    letters = unicodedata.normalize("NFKD", text.translate(_FOLDS)).casefold().translate(_FOLDS)
    return " ".join(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))


def tails(key: str) -> Iterator[tuple[int, str]]:
    """The name from each word that a short form could start with, and the place of that word."""
    words = key.split()
    for place, word in enumerate(words):
        if not place or word not in LINKING_WORDS:
            yield place, " ".join(words[place:])


def spellings(key: str) -> set[str]:
    """What a misspelling may be aimed at: the name, its first two words, or one of its longer words."""
    words = key.split()
    opening = [" ".join(words[:2])] if len(words) > 2 and words[1] not in LINKING_WORDS else []
    return {key, *opening, *(word for word in words if len(word) >= _LONG_WORD)}
