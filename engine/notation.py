"""The notation in which a grammar's patterns are written.

| In a pattern    | Matches                                                        |
|-----------------|----------------------------------------------------------------|
| `draw(s)`       | "draw" or "draws"                                              |
| `has|have`      | either word                                                    |
| `( a b | c )`   | either run of words                                            |
| `[ a b | c ]`   | either run, or nothing                                         |
| `<number>`      | another phrase; its meaning is an argument (None if not taken) |
| `@( a b | c )`  | as without the @; the words are an argument ("" if none)       |
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

_PIECE = re.compile(r"@?[\[(]|[\])]|(?:[^\s\[\]()]+(?:\(\w+\))?)+")


@dataclass(slots=True)
class Given:
    argument: object


@dataclass(slots=True)
class Either:
    runs: tuple[tuple["Element", ...], ...]


@dataclass(slots=True)
class Rest:
    """The end of a pattern, which is taken apart only if some words get that far."""

    pieces: list[str]
    _opened: "tuple[Element, ...] | None" = None

    def opened(self) -> "tuple[Element, ...]":
        if self._opened is None:
            pieces = iter(self.pieces)
            first = next(pieces, "")
            self._opened = (_element(first, pieces), Rest(list(pieces))) if first else ()
        return self._opened


Element = frozenset[str] | str | Given | Either | Rest  # the first two are words, and a phrase's name


@cache
def _spellings(piece: str) -> frozenset[str]:
    spellings = []
    for word in piece.split("|"):
        stem, _, ending = word.rstrip(")").partition("(")
        spellings += [stem, stem + ending] if ending else [stem]
    return frozenset(spellings)


def _arguments(run: Sequence[Element]) -> int:
    count = 0
    for element in run:
        if not isinstance(element, frozenset):
            count += _arguments(element.runs[0]) if isinstance(element, Either) else 1
    return count


def _texts(run: Sequence[Element]) -> list[tuple[str, ...]]:
    texts: list[tuple[str, ...]] = [()]
    for element in run:
        if isinstance(element, Either):
            endings = [text for inner in element.runs for text in _texts(inner)]
        else:
            assert isinstance(element, frozenset), "only words can be captured"
            endings = [(word,) for word in sorted(element)]
        texts = [text + ending for text in texts for ending in endings]
    return texts


def _element(piece: str, following: Iterator[str]) -> Element:
    if piece[-1] in "([":
        return _group(following, piece)
    return piece[1:-1] if piece[0] == "<" else _spellings(piece)


_pieces_in: Callable[[str], list[str]] = cache(_PIECE.findall)  # of text with no spaces, most of which recurs


def words_in(patterns: Iterable[str]) -> set[str]:
    pieces = {piece for chunk in set(" ".join(patterns).split()) for piece in _pieces_in(chunk)}
    return {word for piece in pieces if piece[0] not in "<@[]()|" for word in _spellings(piece)}


def pieces_of(pattern: str) -> list[str]:
    """In brackets, if it has alternatives outside any."""
    pieces = list(chain.from_iterable(map(_pieces_in, pattern.split())))
    depth = 0
    for piece in pieces if "|" in pieces else ():
        depth += (piece[-1] in "([") - (piece in (")", "]"))
        if piece == "|" and not depth:
            return ["(", *pieces, ")"]
    return pieces


def _group(pieces: Iterator[str], opening: str) -> Either:
    runs: list[list[Element]] = [[]]
    for piece in pieces:
        if piece in (")", "]"):
            break
        if piece == "|":
            runs.append([])
        else:
            runs[-1].append(_element(piece, pieces))
    if opening.endswith("["):
        runs.append([])
    if opening.startswith("@"):
        texts = [text for run in runs for text in _texts(run)]
        return Either(tuple((*(frozenset([w]) for w in text), Given(" ".join(text))) for text in texts))
    counts = list(map(_arguments, runs)) if len(runs) > 1 else []
    if not any(counts):
        return Either(tuple(map(tuple, runs)))
    gap = (Given(None),)
    return Either(tuple((*gap * sum(counts[:i]), *run, *gap * sum(counts[i + 1 :])) for i, run in enumerate(runs)))
