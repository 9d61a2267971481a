"""A player's message as words, with each card's name made one word that knows its card."""

import re
import unicodedata
from collections.abc import Container, Sequence

from engine.card import NamedCard
from engine.english import plural
from engine.library.library import Library
from engine.library.names import name_key
from engine.situation.errors import NotUnderstood

_WORD = re.compile(
    r'\[\[[^\[\]]*\]\]|"[^"]*"|\{[^{}\s]*\}|[+-]?\d+/[+-]?\d+|(?<!\w)[+-](?:\d+|[xX])\b'
    r"|'s\b|(?<=s)'(?!\w)|\w+(?:-\w+|'(?!s\b)\w+)*|\n|\S"
)
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-", "…": "."})
_SPELLED_OUT = {
    "\n": ".",
    "'": "'s",
    "i'm": "i am",
    "i've": "i have",
    "cannot": "can't",
    "doesnt": "doesn't",
    "dont": "don't",
    "whats": "what 's",
    "opp": "opponent",
    "opps": "opponent 's",
    "cmc": "mana value",
    "mv": "mana value",
    "colour": "color",
    "colours": "colors",
    "colourless": "colorless",
}


class Word(str):
    """A word in lower case, with how it was typed and the card that it may name."""

    typed: str
    card: NamedCard | None
    several: bool  # the card's name is in the plural
    is_player: bool

    def __new__(cls, text: str, typed: str = "", card: NamedCard | None = None, several: bool = False) -> "Word":
        word = super().__new__(cls, text)
        word.typed, word.card, word.several, word.is_player = typed or text, card, several, False
        return word


def as_typed(words: Sequence[Word]) -> str:
    return re.sub(r" (?=[,.?!:]|'s\b)", "", " ".join(word.typed for word in words))


class Lexer:
    def __init__(self, library: Library, vocabulary: Container[str]) -> None:
        self._library, self._vocabulary = library, vocabulary

    def words(self, text: str) -> list[Word]:
        pieces = _WORD.findall(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY))
        words: list[Word] = []
        position = 0
        while position < len(pieces):
            starts_sentence = not words or words[-1] in ".?!:"
            found, length = self._name_at(pieces, position, starts_sentence)
            words += [found] if found else _ordinary(pieces[position])
            position += length
        return self._with_short_names(words)

    def _name_at(self, pieces: list[str], start: int, starts_sentence: bool) -> tuple[Word | None, int]:
        first = pieces[start]
        if first.startswith("[[") and len(first) > 3:
            card = self._library.card(first[2:-2])
            if not card:
                raise NotUnderstood(f"I don't know a card called “{first[2:-2]}”.")
            return Word(f"«{card.name}»", first, card), 1
        stems = _stems(name_key(first).partition(" ")[0])
        if pieces[start + 1 : start + 2] == ["'s"]:
            stems.append(name_key(first) + "s")
        names = {name for stem in stems for name in self._library.names_starting(stem)}
        if not names:
            return None, 1
        longest = max(name.count(" ") for name in names)
        for end in range(min(len(pieces), start + 2 * longest + 3), start, -1):
            run = pieces[start:end]
            if not (run[-1][-1].isalnum() or run[-1] == "'") or any(
                piece in ".?\n" or piece[0] in '["' for piece in run
            ):
                continue
            typed = re.sub(r" (?=[,']|$)", "", " ".join(run))
            key = name_key(typed)
            name = key if key in names else next((n for n in _singulars(key) if n in names), None)
            # "Druid's" is a possessive, not the plural of Druid.
            if (
                name
                and (run[-1] not in ("'s", "'") or (name == key and len(run) > 2))
                and self._is_meant(run, starts_sentence)
            ):
                card = self._library.card(name)
                # One word may still be an ordinary one, such as "Forest" or "Sacrifice".
                return Word(typed.lower() if len(run) == 1 else f"«{name}»", typed, card, name != key), len(run)
        return None, 1

    def _is_meant(self, run: list[str], starts_sentence: bool) -> bool:
        """A name made only of ordinary words counts when it is written with capitals."""
        if any(piece.lower() not in self._vocabulary for piece in run):
            return True
        return run[-1][0].isupper() and (len(run) > 1 or not starts_sentence) and run != ["X"]

    def _with_short_names(self, words: list[Word]) -> list[Word]:
        """Once a card is named in full, a word of its name will do: "the Dreadmaw"."""
        short: dict[str, set[NamedCard]] = {}
        for card in {word.card for word in words if word.card and " " in word.card.name}:
            for part in re.split(r"[ ,]+", card.name.lower()):
                short.setdefault(part, set()).add(card)
        for position, word in enumerate(words):
            singular = word if word in short else next((s for s in _stems(word) if s in short), "")
            cards = short.get(singular, set())
            unusual = word not in self._vocabulary or (
                word.typed[0].isupper() and position > 0 and words[position - 1] not in ".?!"
            )
            if len(cards) == 1 and unusual and len(word) > 2:
                words[position] = Word(word, word.typed, next(iter(cards)), singular != word)
            elif not word.card and word.isalpha() and word not in self._vocabulary:
                word.is_player = word.typed[0].isupper()
        return words


def _ordinary(piece: str) -> list[Word]:
    if piece[0] == '"':
        return [Word(piece)]
    first, *rest = _SPELLED_OUT.get(piece.lower(), piece.lower()).split(" ")
    return [Word(first, piece.strip() or "."), *map(Word, rest)]


def _stems(word: str) -> list[str]:
    """The word, and what it could be the plural of."""
    stems = [word[:-1], word[:-2], word[:-3] + "y", word[:-3] + "f"] if word.endswith("s") else []
    return [word, *(stem for stem in stems if stem and word in (plural(stem), stem + "s"))]


def _singulars(key: str) -> list[str]:
    """Any one word of a name may take the plural: "Viziers of Remedies"."""
    words = key.split()
    return [" ".join([*words[:i], stem, *words[i + 1 :]]) for i, word in enumerate(words) for stem in _stems(word)[1:]]
