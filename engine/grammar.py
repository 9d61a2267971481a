"""A small memoised grammar over word tokens, shared by the readers of cards and of players.

A phrase is a set of [patterns](notation.py), each with the function that builds its meaning:

    EFFECT.add("destroy <objects>", Destroy)

A builder refuses a match by returning None. Every reading is returned, so that the caller can tell
one reading from several. The patterns of a phrase are walked together as a trie that grows on demand.
A phrase is tried only at a word that it could open with, and may not begin with itself.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from engine.notation import Either, Element, Given, Rest, pieces_of, words_in

T = TypeVar("T")
Builder = TypeVar("Builder", bound=Callable[..., Any])
_Path = tuple[tuple[Element, ...], tuple[object, ...], Callable[..., Any]]

_FILLED = object()  # stands for an argument that another phrase supplies
_FEW_READINGS = 16  # comparing with no more than these isn't worth counting
_MOST_WORDS_KEPT = 10_000


def _itself(meaning: T) -> T:
    return meaning


class _State:
    """The patterns that are still alive after some words."""

    __slots__ = ("among", "awaited", "ends", "paths", "phrases", "words")

    def __init__(self) -> None:
        self.paths: list[_Path] = []  # not yet sorted into the rest
        self.words: dict[str, _State] = {}
        self.phrases: dict[str, _State] = {}
        self.awaited = 0  # the bits of `phrases`
        self.among: dict[int, list[tuple[str, _State]]] = {}  # some of `phrases`, by their bits
        self.ends: list[tuple[tuple[object, ...], Callable[..., Any]]] = []

    def open(self, grammar: "Grammar") -> None:
        paths, words, phrases = self.paths, self.words, self.phrases
        while paths:
            elements, arguments, build = paths.pop()
            if not elements:
                self.ends.append((arguments, build))
                continue
            first, rest = elements[0], elements[1:]
            if type(first) is frozenset:
                path = rest, arguments, build
                for word in first:
                    (words.get(word) or words.setdefault(word, _State())).paths.append(path)
            elif type(first) is Rest:
                paths.append((first.opened(), arguments, build))
            elif isinstance(first, str):
                following = phrases.get(first) or phrases.setdefault(first, _State())
                following.paths.append((rest, (*arguments, _FILLED), build))
            elif isinstance(first, Given):
                paths.append((rest, (*arguments, first.argument), build))
            elif isinstance(first, Either):
                paths += [(run + rest, arguments, build) for run in first.runs]
        for name in phrases:
            self.awaited |= grammar.phrases[name].bit


class Phrase(Generic[T]):
    """One kind of phrase, such as a quantity, with all the ways to say it."""

    def __init__(self, grammar: "Grammar", name: str) -> None:
        self.grammar, self.name = grammar, name
        self.bit = 1 << len(grammar.phrases)  # a set of phrases is the sum of their bits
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
            self.add(f"<{other.name}>", _itself)

    def word(self, read: Callable[[str], T | None]) -> Callable[[str], T | None]:
        """Read a single word by a function, for open classes such as numbers."""
        self.word_readers.append(read)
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
        return words_in(pattern for pattern, _ in self.patterns)

    def read(self, words: Sequence[str]) -> list[T]:
        """Every meaning that takes in all the words."""
        if words and not self.opens_with(words[0]):
            return []
        return Parse(self.grammar, words).whole(self)

    def opens_with(self, word: str) -> bool:
        return bool(self.grammar.beginnings.word(word).opens & self.bit)


class _Word(NamedTuple):
    """What a grammar makes of one word, wherever it stands."""

    text: str  # never a subclass, which is slower to look up
    opens: int  # the phrases that can begin with it
    meanings: dict[str, list[Any]]  # by phrase, from those that read single words


_END = _Word("", 0, {})


class _Beginnings:
    """Where each phrase starts, and which words can begin it."""

    def __init__(self, grammar: "Grammar") -> None:
        self.starts = {name: _State() for name in grammar.phrases}
        self._outer: dict[str, list[str]] = {name: [] for name in grammar.phrases}
        for name, start in self.starts.items():
            start.paths = [
                ((Rest(pieces_of(pattern)),), (), build) for pattern, build in grammar.phrases[name].patterns
            ]
            start.open(grammar)
            for first in start.phrases:
                self._outer[first].append(name)
        self._by_word: dict[str, int] = {}
        self._anywhere = 0
        self._readers: list[tuple[Callable[[str], object], str, int]] = []
        for name, start in self.starts.items():
            begun = sum(grammar.phrases[outer].bit for outer in self._begun_by(name))
            self._readers += [(read, name, begun) for read in grammar.phrases[name].word_readers]
            if any(build(*arguments) is not None for arguments, build in start.ends):  # it needs no word at all
                self._anywhere |= begun
            for word in start.words:
                self._by_word[word] = self._by_word.get(word, 0) | begun
        self._words: dict[object, _Word] = {}

    def _begun_by(self, name: str) -> list[str]:
        """The phrase, and all that can begin with it."""
        found = [name]
        for inner in found:
            found += [outer for outer in self._outer[inner] if outer not in found]
        return found

    def word(self, word: str) -> _Word:
        # A word reader may look at what a subclass of `str` holds.
        key = word if type(word) is str else (str(word), *vars(word).items())
        if (known := self._words.get(key)) is None:
            opens = self._anywhere | self._by_word.get(word, 0)
            meanings: dict[str, list[Any]] = {}
            for read, name, begun in self._readers:
                if (meaning := read(word)) is not None:
                    meanings.setdefault(name, []).append(meaning)
                    opens |= begun
            if len(self._words) >= _MOST_WORDS_KEPT:
                self._words.clear()
            known = self._words[key] = _Word(str(word), opens, meanings)
        return known


class Grammar:
    def __init__(self) -> None:
        self.phrases: dict[str, Phrase[Any]] = {}

    @cached_property
    def beginnings(self) -> _Beginnings:
        return _Beginnings(self)

    def changed(self) -> None:
        vars(self).pop("beginnings", None)

    def phrase(self, name: str) -> Phrase[Any]:
        assert name not in self.phrases, f"two phrases are named {name}"
        self.phrases[name] = Phrase(self, name)
        self.changed()
        return self.phrases[name]

    def prepare(self) -> None:
        """Grow every trie past its first word now. Any further would cost much memory and save no time."""
        for start in self.beginnings.starts.values():
            for state in (*start.words.values(), *start.phrases.values()):
                state.open(self)

    def has_reader_for(self, word: str) -> bool:
        """Whether it is of an open class, such as the numbers."""
        return bool(self.beginnings.word(word).meanings)

    def vocabulary(self) -> set[str]:
        return words_in(pattern for phrase in self.phrases.values() for pattern, _ in phrase.patterns)


class TooTangled(Exception):
    """The words can be read in more ways than are worth trying."""


class Parse:
    """The readings of one run of words, remembered by phrase and position."""

    MOST_READINGS = 20_000
    MOST_COMPARISONS = 40_000  # between rival readings of the same words

    def __init__(self, grammar: Grammar, words: Sequence[str]) -> None:
        self.grammar, self.words = grammar, words
        self._starts = grammar.beginnings.starts
        self._texts, self._opens, self._meanings = zip(*map(grammar.beginnings.word, words), _END, strict=True)
        self._known: list[dict[str, list[tuple[int, Any]]]] = [{} for _ in self._texts]
        self._readings = self._comparisons = 0

    def whole(self, phrase: Phrase[T]) -> list[T]:
        try:
            return [meaning for end, meaning in self.at(phrase.name, 0) if end == len(self.words)]
        except RecursionError:
            raise TooTangled from None

    def at(self, name: str, start: int) -> list[tuple[int, Any]]:
        """Each reading of the phrase that begins at `start`, with the position after it."""
        found = self._known[start].get(name)
        if found is None:
            found = self._known[start][name] = []
            for meaning in self._meanings[start].get(name, ()):
                found.append((start + 1, meaning))
            state = self._starts[name]
            if state.awaited & self._opens[start] or self._texts[start] in state.words or state.ends:
                self._walk(state, start, (), found)
        return found

    def _walk(self, state: _State, at: int, filled: tuple[object, ...], found: list[tuple[int, Any]]) -> None:
        """Most of the time of reading is spent here, so it calls itself only where the way forks."""
        texts, opens = self._texts, self._opens
        while True:
            if state.paths:
                state.open(self.grammar)
            for arguments, build in state.ends:
                self._readings += 1
                if self._readings > self.MOST_READINGS:
                    raise TooTangled
                if build is _itself:
                    meaning = filled[0]
                elif len(arguments) == len(filled):
                    meaning = build(*filled)
                else:
                    values = iter(filled)
                    meaning = build(*[next(values) if a is _FILLED else a for a in arguments])
                if meaning is None:
                    continue
                if len(found) > _FEW_READINGS:
                    self._comparisons += sum(end == at for end, _ in found)
                    if self._comparisons > self.MOST_COMPARISONS:
                        raise TooTangled
                if (at, meaning) not in found:
                    found.append((at, meaning))
            following = state.words.get(texts[at])
            if live := state.awaited & opens[at]:
                break
            if following is None:
                return
            state, at = following, at + 1
        if following is not None:
            self._walk(following, at + 1, filled, found)
        if (onward := state.among.get(live)) is None:
            phrases = self.grammar.phrases
            onward = state.among[live] = [one for one in state.phrases.items() if phrases[one[0]].bit & live]
        known = self._known[at]
        for name, following in onward:
            for end, meaning in known[name] if name in known else self.at(name, at):
                if following.ends or following.awaited & opens[end] or texts[end] in following.words or following.paths:
                    self._walk(following, end, (*filled, meaning), found)
