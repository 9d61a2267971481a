"""Tells quickly where a card's name could end, by the first letters of its words, which no plural changes."""

from collections.abc import Sequence
from functools import lru_cache

from engine.library.names import name_key


class NamesOpening:
    """The names that open with one word. Hundreds open with "the"."""

    def __init__(self, keys: Sequence[str]) -> None:
        self.keys = frozenset(keys)
        self._initials = {"".join([word[0] for word in key.split()]) for key in keys}
        self._longest = max(map(len, self._initials), default=0)

    def ends(self, pieces: list[str], start: int) -> list[int]:
        """The positions, nearest first, up to which the pieces have the initials of one of the names."""
        ends, initials = [], ""
        # A name has no more marks than words.
        for end, piece in enumerate(pieces[start : start + 2 * self._longest + 1], start + 1):
            initials += _initials(piece)
            if len(initials) > self._longest or piece in ".?\n" or piece[0] in '["':
                break
            if initials in self._initials and (piece[-1].isalnum() or piece == "'"):
                ends.append(end)
        return ends


@lru_cache(maxsize=4096)
def _initials(piece: str) -> str:
    return "" if piece == "'s" else "".join([word[0] for word in name_key(piece).split()])
