"""A small memoised grammar over word tokens, shared by the readers of cards and of players.

A phrase is a set of patterns, each with the function that builds its meaning:

    EFFECT.add("destroy <objects>", Destroy)

| In a pattern    | Matches                                                        |
|-----------------|----------------------------------------------------------------|
| `draw(s)`       | "draw" or "draws"                                              |
| `has|have`      | either word                                                    |
| `( a b | c )`   | either run of words                                            |
| `[ a b | c ]`   | either run, or nothing                                         |
| `<number>`      | another phrase; its meaning is an argument (None if not taken) |
| `@( a b | c )`  | as without the @; the words are an argument ("" if none)       |

A builder refuses a match by returning None. Every reading is returned, so that the caller can tell
one reading from several. The patterns of a phrase are walked together as a trie that grows on demand.
A phrase is tried only at a word that it could open with, and may not begin with itself.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")
Builder = TypeVar("Builder", bound=Callable[..., Any])

_PIECE = re.compile(r"@?[\[(]|[\])]|(?:[^\s\[\]()]+(?:\(\w+\))?)+")
_FILLED = object()  # stands for an argument that another phrase supplies
_ANYWHERE = 1
_MOST_WORDS_KEPT = 10_000


@dataclass(slots=True)
class _Given:
    argument: object


@dataclass(slots=True)
class _Either:
    runs: tuple[tuple["_Element", ...], ...]


@dataclass(slots=True)
class _Rest:
    """The end of a pattern, which is taken apart only if some words get that far."""

    pieces: list[str]
    _opened: "tuple[_Element, ...] | None" = None

    def opened(self) -> "tuple[_Element, ...]":
        if self._opened is None:
            pieces = iter(self.pieces)
            first = next(pieces, "")
            self._opened = (_element(first, pieces), _Rest(list(pieces))) if first else ()
        return self._opened


_Element = frozenset[str] | str | _Given | _Either | _Rest  # the first two are words, and a phrase's name
_Path = tuple[tuple[_Element, ...], tuple[object, ...], Callable[..., Any]]


@cache
def _spellings(piece: str) -> frozenset[str]:
    spellings = []
    for word in piece.split("|"):
        stem, _, ending = word.rstrip(")").partition("(")
        spellings += [stem, stem + ending] if ending else [stem]
    return frozenset(spellings)


def _arguments(run: Sequence[_Element]) -> int:
    return sum(_arguments(e.runs[0]) if isinstance(e, _Either) else not isinstance(e, frozenset) for e in run)


def _texts(run: Sequence[_Element]) -> list[tuple[str, ...]]:
    texts: list[tuple[str, ...]] = [()]
    for element in run:
        if isinstance(element, _Either):
            endings = [text for inner in element.runs for text in _texts(inner)]
        else:
            assert isinstance(element, frozenset), "only words can be captured"
            endings = [(word,) for word in sorted(element)]
        texts = [text + ending for text in texts for ending in endings]
    return texts


def _element(piece: str, following: Iterator[str]) -> _Element:
    if piece[-1] in "([":
        return _group(following, piece)
    return piece[1:-1] if piece[0] == "<" else _spellings(piece)


@cache
def _pieces(pattern: str) -> list[str]:
    """In brackets, if it has alternatives outside any."""
    pieces: list[str] = _PIECE.findall(pattern)
    depth = 0
    for piece in pieces if "|" in pieces else ():
        depth += (piece[-1] in "([") - (piece in (")", "]"))
        if piece == "|" and not depth:
            return ["(", *pieces, ")"]
    return pieces


def _group(pieces: Iterator[str], opening: str) -> _Either:
    runs: list[list[_Element]] = [[]]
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
        return _Either(tuple((*(frozenset([w]) for w in text), _Given(" ".join(text))) for text in texts))
    counts = [_arguments(run) for run in runs] if len(runs) > 1 else [0]
    gap = (_Given(None),)
    return _Either(tuple((*gap * sum(counts[:i]), *run, *gap * sum(counts[i + 1 :])) for i, run in enumerate(runs)))


class _State:
    """The patterns that are still alive after some words."""

    __slots__ = ("ends", "onward", "paths", "phrases", "words")

    def __init__(self) -> None:
        self.paths: list[_Path] = []
        self.words: dict[str, _State] = {}
        self.phrases: dict[str, _State] = {}
        self.onward: list[tuple[str, _State, frozenset[str], int]] = []  # `phrases`, each with its opening
        self.ends: list[tuple[tuple[object, ...], Callable[..., Any]]] = []

    def open(self) -> None:
        while self.paths:
            elements, arguments, build = self.paths.pop()
            if not elements:
                self.ends.append((arguments, build))
                continue
            first, rest = elements[0], elements[1:]
            if isinstance(first, frozenset):
                for word in first:
                    self.words.setdefault(word, _State()).paths.append((rest, arguments, build))
            elif isinstance(first, str):
                self.phrases.setdefault(first, _State()).paths.append((rest, (*arguments, _FILLED), build))
            elif isinstance(first, _Given):
                self.paths.append((rest, (*arguments, first.argument), build))
            elif isinstance(first, _Rest):
                self.paths.append((first.opened(), arguments, build))
            else:
                self.paths += [(run + rest, arguments, build) for run in first.runs]


class _Opening(NamedTuple):
    """How a phrase can begin."""

    words: frozenset[str]
    readers: int  # a bit for each of the grammar's word readers, and `_ANYWHERE` if it needs no word at all


class Phrase(Generic[T]):
    """One kind of phrase, such as a quantity, with all the ways to say it."""

    def __init__(self, grammar: "Grammar", name: str) -> None:
        self.grammar, self.name = grammar, name
        self.patterns: list[tuple[str, Callable[..., T | None]]] = []
        self.word_readers: list[Callable[[str], T | None]] = []

    def add(self, pattern: str, build: Callable[..., T | None]) -> None:
        self.patterns.append((pattern, build))
        self.grammar.changed()

    def rule(self, *patterns: str) -> Callable[[Builder], Builder]:
        def register(build: Builder) -> Builder:
            for pattern in patterns:
                self.add(pattern, build)
            return build

        return register

    def means(self, pattern: str, meaning: T) -> None:
        self.add(pattern, lambda *_: meaning)

    def table(self, meanings: Mapping[str, T]) -> None:
        for pattern, meaning in meanings.items():
            self.means(pattern, meaning)

    def include(self, *others: "Phrase[Any]") -> None:
        for other in others:
            self.add(f"<{other.name}>", lambda meaning: meaning)

    def word(self, read: Callable[[str], T | None]) -> Callable[[str], T | None]:
        """Read a single word by a function, for open classes such as numbers."""
        self.word_readers.append(read)
        self.grammar.word_readers.setdefault(read, 2 << len(self.grammar.word_readers))
        self.grammar.changed()
        return read

    def series(self, name: str, conjunction: str) -> "Phrase[tuple[T, ...]]":
        """Two or more of this phrase: "A and B", "A, B, and C"."""
        whole: Phrase[tuple[T, ...]] = self.grammar.phrase(name)
        whole.add(f"<{self.name}> [,] {conjunction} <{self.name}>", lambda first, last: (first, last))
        whole.add(f"<{self.name}> , <{name}>", lambda first, rest: (first, *rest))
        return whole

    def vocabulary(self) -> set[str]:
        """Every word that the patterns spell out."""
        pieces = {piece for pattern, _ in self.patterns for piece in _pieces(pattern)}
        return {word for piece in pieces if piece[0] not in "<@[]()|" for word in _spellings(piece)}

    def start(self) -> _State:
        start = _State()
        start.paths = [((_Rest(_pieces(pattern)),), (), build) for pattern, build in self.patterns]
        start.open()
        return start

    def read(self, words: Sequence[str]) -> list[T]:
        """Every meaning that takes in all the words."""
        return Parse(self.grammar, words).whole(self)


class Grammar:
    def __init__(self) -> None:
        self.phrases: dict[str, Phrase[Any]] = {}
        self.word_readers: dict[Callable[[str], object], int] = {}  # each with its bit
        self._starts: dict[str, _State] = {}
        self._openings: dict[str, _Opening] = {}
        self._readers: dict[object, int] = {}

    def changed(self) -> None:
        for worked_out in (self._starts, self._openings, self._readers):
            worked_out.clear()

    def phrase(self, name: str) -> Phrase[Any]:
        assert name not in self.phrases, f"two phrases are named {name}"
        self.phrases[name] = Phrase(self, name)
        return self.phrases[name]

    def start(self, name: str) -> _State:
        return self._starts.get(name) or self._starts.setdefault(name, self.phrases[name].start())

    def prepare(self) -> None:
        """Grow every trie past its first word now. Any further would cost much memory and save no time."""
        for name in self.phrases:
            start = self.start(name)
            self.opening(name)
            for state in (*start.words.values(), *start.phrases.values()):
                state.open()

    def readers_of(self, word: str) -> int:
        """The bits of the word readers that take it. They may look at what a subclass of `str` holds."""
        key = word if type(word) is str else (word, *vars(word).values())
        if (readers := self._readers.get(key)) is None:
            readers = _ANYWHERE + sum(bit for read, bit in self.word_readers.items() if read(word) is not None)
            if len(self._readers) >= _MOST_WORDS_KEPT:
                self._readers.clear()
            self._readers[key] = readers
        return readers

    def opening(self, name: str) -> _Opening:
        if name not in self._openings:
            self._openings[name] = _Opening(frozenset(), _ANYWHERE)  # should it lead back to itself
            start = self.start(name)
            inner = [self.opening(first) for first in start.phrases]
            bits = [self.word_readers[read] for read in self.phrases[name].word_readers]
            readers = reduce(or_, [*bits, *(one.readers for one in inner)], _ANYWHERE * bool(start.ends))
            self._openings[name] = _Opening(frozenset(start.words).union(*(one.words for one in inner)), readers)
        return self._openings[name]

    def vocabulary(self) -> set[str]:
        return {word for phrase in self.phrases.values() for word in phrase.vocabulary()}


class TooTangled(Exception):
    """The words can be read in more ways than are worth trying."""


class Parse:
    """The readings of one run of words, remembered by phrase and position."""

    MOST_READINGS = 20_000

    def __init__(self, grammar: Grammar, words: Sequence[str]) -> None:
        self.grammar, self.words = grammar, words
        self._readers = list(map(grammar.readers_of, words))
        self.furthest = 0  # no pattern got past this word
        self._known: list[dict[str, list[tuple[int, Any]]]] = [{} for _ in range(len(words) + 1)]
        self._readings = 0

    def whole(self, phrase: Phrase[T]) -> list[T]:
        return [meaning for end, meaning in self.at(phrase.name, 0) if end == len(self.words)]

    def at(self, name: str, start: int) -> list[tuple[int, Any]]:
        """Each reading of the phrase that begins at `start`, with the position after it."""
        found = self._known[start].get(name)
        if found is None:
            found = self._known[start][name] = []
            grammar = self.grammar
            if start < len(self.words):
                for read in grammar.phrases[name].word_readers:
                    if (
                        self._readers[start] & grammar.word_readers[read]
                        and (meaning := read(self.words[start])) is not None
                    ):
                        found.append((start + 1, meaning))
            self._walk(grammar.start(name), start, (), found)
        return found

    def _walk(self, state: _State, at: int, filled: tuple[object, ...], found: list[tuple[int, Any]]) -> None:
        if state.paths:
            state.open()
        if at > self.furthest:
            self.furthest = at
        for arguments, build in state.ends:
            self._readings += 1
            if self._readings > self.MOST_READINGS:
                raise TooTangled
            if len(arguments) == len(filled):
                meaning = build(*filled)
            else:
                values = iter(filled)
                meaning = build(*[next(values) if a is _FILLED else a for a in arguments])
            if meaning is not None and (at, meaning) not in found:
                found.append((at, meaning))
        if at < len(self.words):
            word = self.words[at]
            if following := state.words.get(word):
                self._walk(following, at + 1, filled, found)
            if state.phrases:
                if not state.onward:
                    state.onward = [(name, after, *self.grammar.opening(name)) for name, after in state.phrases.items()]
                readers, known = self._readers[at], self._known[at]
                for name, following, first_words, first_readers in state.onward:
                    if readers & first_readers or word in first_words:
                        for end, meaning in known[name] if name in known else self.at(name, at):
                            self._walk(following, end, (*filled, meaning), found)
