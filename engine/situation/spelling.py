"""From how a word is typed to the word that the grammar knows: slang, and slips of the finger."""

from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path

from engine.english import plural

_SHORTEST_MENDED = 6  # a shorter word with a slip in it is too often another word


def _lines(name: str) -> list[str]:
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line[:1] not in "#"]


@cache
def slang() -> dict[str, str]:
    entries = (line.split(" = ") for line in _lines("slang.txt"))
    return {spelling: words for words, spellings in entries for spelling in spellings.split(", ")}


@cache
def shorthand() -> dict[str, str]:
    entries = (line.split(" = ") for line in _lines("shorthand.txt"))
    return {word: name for name, words in entries for word in words.split(", ")}


@cache
def given_names() -> frozenset[str]:
    return frozenset(name for line in _lines("given_names.txt") for name in line.split())


@cache
def small_talk_words() -> tuple[frozenset[str], frozenset[str]]:
    """Those that show a stretch to be small talk, and those that may go along with them."""
    text = Path(__file__).with_name("small_talk.txt").read_text(encoding="utf-8")
    telling, neutral = (
        frozenset(word for line in part.splitlines() if line[:1] != "#" for word in line.split())
        for part in text.split("\n\n")
    )
    return telling, neutral


def mended(word: str, vocabulary: Container[str]) -> str | None:
    """The one known word that this is with a letter dropped or added, a wrong vowel, or two letters swapped."""
    if not _SHORTEST_MENDED <= len(word) < 20 or not word.isalpha():
        return None
    found = {near for near in _unslipped(word) if near in vocabulary}
    return found.pop() if len(found) == 1 else None


def _unslipped(word: str) -> Iterator[str]:
    for i in range(1, len(word)):
        yield from (word[:i] + letter + word[i:] for letter in "abcdefghijklmnopqrstuvwxyz")
        yield word[:i] + word[i + 1 : i + 2] + word[i] + word[i + 2 :]
        if word[i] == word[i - 1] or len(word) > 7:
            yield word[:i] + word[i + 1 :]
        if len(word) > 6 and word[i] in "aeiou":
            yield from (word[:i] + vowel + word[i + 1 :] for vowel in "aeiou")


def stems(word: str) -> list[str]:
    """The word, and what it could be the plural of."""
    if not word.endswith("s"):
        return [word]
    shorter = [word[:-1], word[:-2], word[:-3] + "y", word[:-3] + "f"]
    return [word, *(stem for stem in shorter if stem and word in (plural(stem), stem + "s"))]


def verb_stems(word: str) -> list[str]:
    """What "bolted", "pathing" or "pongified" could be made from."""
    if word.endswith(("ed", "'d")):
        return [word[:-2], word[:-1], word[:-3], word[:-3] + "y"]
    return [word[:-3], word[:-3] + "e", word[:-4]] if word.endswith("ing") else []
