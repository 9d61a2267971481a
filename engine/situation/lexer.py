"""A player's message as words, with each card's name made one word that knows its card."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from itertools import pairwise

from engine.card import NamedCard
from engine.library.library import Library
from engine.library.names import name_key
from engine.oracle.grammar import KEYWORD_NAME
from engine.situation.errors import NotUnderstood, UnclearCard
from engine.situation.initials import NamesOpening
from engine.situation.looks import side_of
from engine.situation.names import LooseNames, mark_players
from engine.situation.spelling import slang, stems
from engine.situation.words import ENDS, UNTYPED, Word, as_typed

MOST_QUOTED = 1000  # characters
_WORD = re.compile(
    r'\[\[[^\[\]]*\]\](?:\'?e?d\b|ing\b|e?s\b)?|"[^"]*"|\{[^{}\s]*\}|[+-]?\d+/[+-]?\d+|(?<!\w)[+-](?:\d+|[xX])\b'
    r"|'s\b|(?<=s)'(?!\w)|\w+(?:-\w+|'(?!s\b)\w+)*|\n|\S"
)
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-", "…": "."})
_MARKS = {"\n": ".", "'": "'s"}
_LOYALTY_COST = re.compile(r"(?<!\[)\[([+-]?\w{1,2})\]")
_DECORATION = re.compile(r"[*~`\U0001F300-\U0001FAFF\ufe0f]")  # Markdown and emoji
_RESPELLINGS = (
    (re.compile(r"(?<=[a-z])\((e?s)\)"), r"\1"),  # "type(s)"
    (re.compile(r"(?<!\S)[:;]-?[()DP/](?!\S)|(?<!\S)(xD|XD|<3)(?!\S)"), ""),
    (re.compile(r"\b(\d+)x (?=[\[A-Za-z])"), r"\1 "),
    (re.compile(r"\b([Ii]t)s (?=(still|an?|the|not|on|in|already|been|my|tapped|attacking|blocked|dead)\b)"), r"\1's "),
    (re.compile(r"\b([Ww])/(?=\s|\w\w)"), r"with "),
    (re.compile(r"\b(\d+)(hp|dmg|cmc|mv)\b", re.I), r"\1 \2"),
    (re.compile(r"(?<![\w/+-])([+-])1 (?=counters?\b)"), r"\g<1>1/\g<1>1 "),
    (re.compile(r"\bplus (one|1)( plus (one|1))?(?= counter)"), "+1/+1"),
    (re.compile(r"\bminus (one|1)( minus (one|1))?(?= counter)"), "-1/-1"),
    (re.compile(r"(?<![\w/])([+-]1/[+-]1)'?s\b"), r"\1 counters"),
    (re.compile(r"\b(an?|my|his|their) (\d\d?)-(\d\d?)\b(?!-)"), r"\1 \2/\3"),
    (re.compile(r"\b[xX]/(\d\d?)\b(?! creature)"), r"\1-toughness creature"),
    (
        re.compile(r"(^|(?<=[,.] )|\b(a|some|this|the|another) )(guy|dude) (in our pod )?(?=casts|plays|concedes)"),
        "someone ",
    ),
    (re.compile(r"\b[pP]([1-6])\b(?!p)"), r"player \1"),
    (re.compile(r"(?<=[a-rt-z])'(?= [a-z]+ ?)(?<!\bin')"), "'s"),  # "the Storm' trigger"
)
_LETTERED = re.compile(
    r"\b[B-D] (casts|controls|has|attacks|plays)|\bA (casts|controls|has|attacks|plays)|[Pp]layer [A-D]\b"
)


class Lexer:
    def __init__(self, library: Library, vocabulary: Container[str], types: Container[str]) -> None:
        self._library, self._vocabulary, self._types = library, vocabulary, types
        self._names = lru_cache(maxsize=4096)(self._find_names)

    def word(self, piece: str) -> Word:
        """With no others around it."""
        return self._name_at([piece], 0, starts_sentence=False)[0] or Word(piece)

    def words(self, text: str) -> list[Word]:
        if not text.isascii():
            text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
        text = _DECORATION.sub("", _LOYALTY_COST.sub(r"\1", text))
        for pattern, replacement in _RESPELLINGS:
            if pattern.search(text):  # quicker than finding nothing to replace
                text = pattern.sub(replacement, text)
        pieces = _closed(_WORD.findall(text))
        words: list[Word] = []
        position, is_lettered = 0, bool(_LETTERED.search(text))
        while position < len(pieces):
            starts_sentence = not words or words[-1] in ENDS or words[-1] == ":"
            found, length = self._name_at(pieces, position, starts_sentence)
            if is_lettered and not found and _is_a_letter(pieces, position, starts_sentence):
                words.append(Word("player", UNTYPED))
            if found and length > 1 and found.is_plain:
                found.is_plain = bool(KEYWORD_NAME.read(found.typed.lower().split()))  # "battle cry" is no card
                opens, (found, length) = (
                    (found, length),
                    self._name_at(pieces[: position + 1], position, starts_sentence),
                )
            else:
                opens = None
            first = len(words)
            if found and (length > 1 or pieces[position].lower() not in slang()):
                words.append(found)
            else:
                ordinary, length = self._ordinary(pieces, position)
                words += ordinary
            if opens:
                words[first].opens = opens
            position += length
        _mark_progressives(words)
        self._settle_plain_names(words)
        mark_players(words, self._vocabulary, self._types)
        _mark_counters(words)
        return _with_faces(LooseNames(self._library, self._vocabulary, self._types, words).read())

    def _settle_plain_names(self, words: list[Word]) -> None:
        """An ordinary word is the card where the message has that card anyway, or as a creature of someone's."""
        meant = {word.card for word in words if word.card and not word.is_plain}
        for at, (before, word, after) in enumerate(zip([".", *words], words, [*words[1:], "."], strict=False)):
            if not word.card:
                continue
            is_a_name = not word.is_plain and not word.several and before in ("my", "his", "her", "their", "'s")
            is_a_name = is_a_name and word in self._types and after not in self._types and after != "token"
            if is_a_name and "Creature" in word.card.card.faces[0].type_line:
                words[at] = Word(f"«{word}»", word.typed, word.card)  # "my Nightmare"
            if not word.is_plain or word in self._types:
                continue
            is_a_subject = before in ENDS and word.typed.istitle() and word.card in meant
            is_a_creature = "Creature" in word.card.card.faces[0].type_line and word.card.name.lower() == word
            word.is_plain = not (is_a_subject or (is_a_creature and before in ("my", "his", "her", "their", "'s")))

    def _ordinary(self, pieces: list[str], start: int) -> tuple[list[Word], int]:
        piece = pieces[start]
        if piece[0] == '"':
            if len(piece) > MOST_QUOTED + 2:
                raise NotUnderstood(f"Keep a card's text in quotes to {MOST_QUOTED:,} characters.")
            return [Word(piece)], 1
        pair = " ".join(pieces[start : start + 2])
        typed = pair if pair.lower() in slang() else piece
        if typed is piece and piece.lower() in slang() and self._library.nickname(pair):
            return [Word(piece.lower(), piece)], 1  # "opp agent"
        spelled = _MARKS.get(typed) or slang().get(typed.lower(), typed.lower())
        parts = spelled.split("-")
        if parts[1:] and spelled not in self._vocabulary and not self._library.nickname(typed):
            is_known = all(
                part in self._vocabulary or part in self._types or part in slang() or part.isdigit() for part in parts
            )
            if (
                is_known
                and not spelled.endswith(("-mana", "-player"))
                and (parts[0] in ("non", "mono") or not self._library.short_for(typed))
            ):
                spelled = " ".join(slang().get(part, part) for part in parts)
        if " " not in spelled:
            return [Word(spelled, typed.strip() or ".")], typed.count(" ") + 1
        first, *rest = spelled.split(" ")
        return [Word(first, typed.strip() or "."), *(Word(word, UNTYPED) for word in rest)], typed.count(" ") + 1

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
        names = self._names(name_key(first), pieces[start + 1 : start + 2] == ["'s"])
        for end in reversed(names.ends(pieces, start)):
            run = pieces[start:end]
            typed = " ".join(run).replace(" ,", ",").replace(" '", "'")
            key = name_key(typed)
            name = key if key in names.keys else next((n for n in _singulars(key) if n in names.keys), None)
            # "Druid's" is a possessive, not the plural of Druid.
            if not name or (run[-1] in ("'s", "'") and (name != key or len(run) < 3)):
                continue
            card = self._library.card(name)
            if not card or (run[-1] == "'" and "'" not in card.name[-2:]) or ("," in run and "," not in card.name):
                continue
            if card.name.endswith("-") and not typed.endswith("-"):
                continue  # a Rhino is not the augment card "Rhino-"
            is_meant = self._is_meant(run, starts_sentence) or (len(run) > 1 and _is_cast(pieces, start, card))
            is_meant |= len(run) > 1 and self._is_no_description(pieces, start, end)
            is_meant |= len(run) > 2 and ("'s" in run[:-1] or self._library.nickname(key.removeprefix("the ")) == card)
            # The words may still be ordinary ones, such as "Forest" or "Sacrifice".
            word = Word(typed.lower() if len(run) == 1 else f"«{name}»", typed, card, name != key)
            word.is_plain = not is_meant
            return word, len(run)
        return self._nickname_at(pieces, start)

    def _find_names(self, key: str, is_possessive: bool) -> NamesOpening:
        openings = stems(key.partition(" ")[0]) + [f"{key}s"] * is_possessive
        return NamesOpening([name for stem in openings for name in self._library.names_starting(stem)])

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
        first = start + (pieces[start].lower() in ("white", "black") and around[:1] not in (["a"], ["an"]))
        is_described = any("/" in piece or piece.startswith(("token", "creature")) for piece in around)
        return not is_described and all(piece.lower() in self._types for piece in pieces[first:end])

    def _is_meant(self, run: list[str], starts_sentence: bool) -> bool:
        """A name made only of ordinary words counts when it is written with capitals."""
        if any(piece.lower() not in self._vocabulary and piece.lower() not in slang() for piece in run):
            return True
        return run[-1].istitle() and (len(run) > 1 or not starts_sentence) and run != ["X"]


def _closed(pieces: list[str]) -> list[str]:
    """A full stop inside a closing quote is the sentence's too."""
    closed: list[str] = []
    for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
        is_last = piece[0] == '"' and piece.endswith('."') and following[:1].isupper()
        closed += [piece, "."] if is_last else [piece]
    return closed


def _mark_progressives(words: list[Word]) -> None:
    for at, word in enumerate(words):
        if word in {"am", "is", "are", "'s", "was"}:
            verbs = [later for later in words[at + 1 : at + 3] if later not in ("now", "also", "still", "currently")]
            word.is_progressive = "".join(verbs[:1]).endswith("ing")


def _mark_counters(words: list[Word]) -> None:
    """Any kind of counter that one of the cards speaks of."""
    if {"counter", "counters"}.isdisjoint(words):
        return
    text = " ".join(face.oracle_text for word in words if word.card for face in word.card.card.faces)
    for at, (word, following) in enumerate(pairwise(words)):
        if (
            following in ("counter", "counters")
            and word.isalpha()
            and f" a {word} counter" in text.replace(" an ", " a ")
        ):
            words[at] = Word(word, word.typed)
            words[at].is_counter = True


def _with_faces(words: list[Word]) -> list[Word]:
    """In "I have Bala Ged Recovery. Can I play the land side?", the last words name a face."""
    for at in range(len(words) - 3, -1, -1):
        the, side, noun = words[at : at + 3]
        if noun in {"side", "half", "face"} and the in ("the", "its") and words[at + 3 : at + 4] not in (["of"], [","]):
            faces = (side_of(word.card, side) for word in reversed(words[:at]) if word.card)
            if face := side.card if side.card and side.card.face else next(filter(None, faces), None):
                words[at + 1 : at + 3] = [Word(f"«{face.name}»", as_typed([side, noun]), face)]
                words[at] = Word("the", the.typed)
    return words


def _is_a_letter(pieces: list[str], at: int, starts_sentence: bool) -> bool:
    """Whether it is a player called A, B, C or D."""
    if pieces[at] not in ("A", "B", "C", "D") or (at and pieces[at - 1].lower() == "player"):
        return False
    following = "".join(pieces[at + 1 : at + 2])
    return (
        pieces[at] != "A" or not starts_sentence or following in ("casts", "controls", "has", "attacks", "plays", "is")
    )


def _is_cast(pieces: list[str], start: int, card: NamedCard) -> bool:
    """Ordinary words that spell a card's name: "giant growth" is the card, but "end of turn" could never be."""
    before = pieces[start - 1].lower() if start else ""
    is_played = (card.card.rank or 10_000) < 10_000
    return before in ("cast", "casts", "control", "controls") or (is_played and pieces[start].lower() != "cast")


def _singulars(key: str) -> list[str]:
    """Any one word of a name may take the plural: "Viziers of Remedies"."""
    words = key.split()
    return [" ".join([*words[:i], stem, *words[i + 1 :]]) for i, word in enumerate(words) for stem in stems(word)[1:]]
