"""A player's message as words, with each card's name made one word that knows its card."""

import re
import unicodedata
from collections.abc import Container

from engine.card import NamedCard
from engine.library.library import Library
from engine.library.names import name_key
from engine.situation.errors import NotUnderstood, UnclearCard
from engine.situation.names import LooseNames, mark_players
from engine.situation.spelling import slang, stems
from engine.situation.words import ENDS, Word

_WORD = re.compile(
    r'\[\[[^\[\]]*\]\](?:\'?e?d\b|ing\b|e?s\b)?|"[^"]*"|\{[^{}\s]*\}|[+-]?\d+/[+-]?\d+|(?<!\w)[+-](?:\d+|[xX])\b'
    r"|'s\b|(?<=s)'(?!\w)|\w+(?:-\w+|'(?!s\b)\w+)*|\n|\S"
)
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-", "…": "."})
_MARKS = {"\n": ".", "'": "'s"}
_LOYALTY_COST = re.compile(r"(?<!\[)\[([+-]?\w{1,2})\]")
_DECORATION = re.compile(r"[*~`\U0001F300-\U0001FAFF\ufe0f]")  # Markdown and emoji
_UNTYPED = "\0"  # the later words of a spelling that stands for several


class Lexer:
    def __init__(self, library: Library, vocabulary: Container[str], types: Container[str]) -> None:
        self._library, self._vocabulary, self._types = library, vocabulary, types

    def words(self, text: str) -> list[Word]:
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
        pieces = _WORD.findall(_DECORATION.sub("", _LOYALTY_COST.sub(r"\1", text)))
        words: list[Word] = []
        position = 0
        while position < len(pieces):
            starts_sentence = not words or words[-1] in ENDS or words[-1] == ":"
            found, length = self._name_at(pieces, position, starts_sentence)
            if found and (length > 1 or pieces[position].lower() not in slang()):
                words.append(found)
            else:
                ordinary, length = self._ordinary(pieces, position)
                words += ordinary
            position += length
        for at, word in enumerate(words):
            verbs = [later for later in words[at + 1 : at + 3] if later not in ("now", "also", "still", "currently")]
            word.is_progressive = word in ("am", "is", "are", "'s", "was") and "".join(verbs[:1]).endswith("ing")
        mark_players(words, self._vocabulary, self._types)
        return LooseNames(self._library, self._vocabulary, self._types, words).read()

    def _ordinary(self, pieces: list[str], start: int) -> tuple[list[Word], int]:
        piece = pieces[start]
        if piece[0] == '"':
            return [Word(piece)], 1
        pair = " ".join(pieces[start : start + 2])
        typed = pair if pair.lower() in slang() else piece
        if typed is piece and self._library.nickname(pair) and piece.lower() in slang():
            return [Word(piece.lower(), piece)], 1  # "opp agent"
        spelled = _MARKS.get(typed) or slang().get(typed.lower(), typed.lower())
        first, *rest = spelled.split(" ")
        return [Word(first, typed.strip() or "."), *(Word(word, _UNTYPED) for word in rest)], typed.count(" ") + 1

    def _bracketed(self, piece: str) -> Word:
        name, _, ending = piece[2:].partition("]]")
        card = self._library.card(name)
        if not card:
            found = self._library.resolve(name)
            if not found.card and found.candidates:
                raise UnclearCard(name, tuple(named.name for named in found.candidates[:25]))
            card = found.card
        if not card:
            raise NotUnderstood(f"I don't know a card called “{name}”.")
        word = Word(f"«{card.name}»", piece, card, ending.endswith("s"))
        word.is_verb = bool(ending) and not word.several
        return word

    def _name_at(self, pieces: list[str], start: int, starts_sentence: bool) -> tuple[Word | None, int]:
        first = pieces[start]
        if first.startswith("[[") and len(first) > 3:
            return self._bracketed(first), 1
        openings = stems(name_key(first).partition(" ")[0])
        if pieces[start + 1 : start + 2] == ["'s"]:
            openings.append(name_key(first) + "s")
        names = {name for stem in openings for name in self._library.names_starting(stem)}
        # Hundreds of names open with "the", so the next word rules most out before any run of words is spelled.
        second = next((key[0] for key in map(name_key, pieces[start + 1 : start + 5]) if key and key != "s"), "")
        if " " not in name_key(first):
            names = {name for name in names if name.partition(" ")[2][:1] in ("", "s", second)}
        longest = max((name.count(" ") for name in names), default=-2)
        for end in range(min(len(pieces), start + 2 * longest + 3), start, -1):
            run = pieces[start:end]
            if not (run[-1][-1].isalnum() or run[-1] == "'") or any(p in ".?\n" or p[0] in '["' for p in run):
                continue
            typed = re.sub(r" (?=[,']|$)", "", " ".join(run))
            key = name_key(typed)
            name = key if key in names else next((n for n in _singulars(key) if n in names), None)
            # "Druid's" is a possessive, not the plural of Druid.
            if not name or (run[-1] in ("'s", "'") and (name != key or len(run) < 3)):
                continue
            card = self._library.card(name)
            if not card or ("," in run and "," not in card.name):
                continue
            is_meant = self._is_meant(run, starts_sentence) or (len(run) > 1 and _is_cast(pieces, start, card))
            is_meant |= len(run) > 1 and self._is_no_description(pieces, start, end)
            if is_meant or len(run) == 1:
                # One word may still be an ordinary one, such as "Forest" or "Sacrifice".
                word = Word(typed.lower() if len(run) == 1 else f"«{name}»", typed, card, name != key)
                word.is_plain = not is_meant
                return word, len(run)
        return self._nickname_at(pieces, start)

    def _nickname_at(self, pieces: list[str], start: int) -> tuple[Word | None, int]:
        """One that is also an ordinary word, such as "top"."""
        piece = pieces[start]
        card = self._library.nickname(piece) if piece.lower() in self._vocabulary and len(piece) > 2 else None
        if not card:
            return None, 1
        word = Word(piece.lower(), piece, card)
        word.is_plain = True
        return word, 1

    def _is_no_description(self, pieces: list[str], start: int, end: int) -> bool:
        """A "giant spider" is the card, but a "2/4 giant spider token" is not."""
        around = [piece.lower() for piece in (*pieces[start - 1 : start], *pieces[end : end + 1])]
        is_described = any("/" in piece or piece.startswith(("token", "creature")) for piece in around)
        return not is_described and all(piece.lower() in self._types for piece in pieces[start:end])

    def _is_meant(self, run: list[str], starts_sentence: bool) -> bool:
        """A name made only of ordinary words counts when it is written with capitals."""
        if any(piece.lower() not in self._vocabulary and piece.lower() not in slang() for piece in run):
            return True
        return run[-1].istitle() and (len(run) > 1 or not starts_sentence) and run != ["X"]


def _is_cast(pieces: list[str], start: int, card: NamedCard) -> bool:
    """Ordinary words that spell a card's name: "giant growth" is the card, but "end of turn" could never be."""
    before = pieces[start - 1].lower() if start else ""
    is_played = (card.card.rank or 10_000) < 10_000
    return before in ("cast", "casts", "control", "controls") or (is_played and pieces[start].lower() != "cast")


def _singulars(key: str) -> list[str]:
    """Any one word of a name may take the plural: "Viziers of Remedies"."""
    words = key.split()
    return [" ".join([*words[:i], stem, *words[i + 1 :]]) for i, word in enumerate(words) for stem in stems(word)[1:]]
