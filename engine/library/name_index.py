"""Finds the card that some words mean: by its name, a nickname, a short form or a misspelling."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

from engine.card import NamedCard
from engine.library.catalog import Kind
from engine.library.database import LibraryDatabase
from engine.library.names import LINKING_WORDS, name_key
from engine.library.rows import CARD, named_card_from
from engine.library.schema import UNRANKED, WHOLE_CARD
from engine.library.spelling import intact_pieces, nearest, other_numbers, slips_allowed

NICKNAMES = Path(__file__).with_name("nicknames.txt")

_LONGEST_NAME = 160  # characters; one joke card has 141
# A card stands out when the next one's rank is this many times its own, and this many places further down.
_FAR_TIMES, _FAR_PLACES = 5, 1000
_ASSUMED_RANK = 4000  # a card with no rank may just be new, so only a staple stands out from it
_MOST_RIVALS = 20  # a word that is in more names than this is a kind of thing, not a card
_MOST_VERSIONS = 3  # of one character; with more, the name means the character
_SLIPS_WHILE_TYPING = 2  # a third takes as long again, at every keystroke
_GIVEN_NAME = re.compile(r"(?:The )?(.+?)(?:,| of | the |$)")

# Kind comes first, so that even the face of a real card beats a whole token.
_BY_NAME = f"""
SELECT names.kind, face, {CARD} FROM names JOIN cards ON id = card WHERE key = ? AND names.kind >= ?
ORDER BY names.kind, face != {WHOLE_CARD}, played DESC, rank IS NULL, rank, id LIMIT 1
"""
# Of a card's rows the one that matches earliest in a name is kept, and a face before the whole of "Fire // Ice".
_BY_TAIL = f"""
SELECT face, {CARD} FROM (
    SELECT card, face, popularity, min(2 * place + (face = {WHOLE_CARD})) AS late FROM name_tails
    WHERE tail >= ? AND tail < ? GROUP BY card ORDER BY {{order}}, card LIMIT ?
) JOIN cards ON id = card ORDER BY {{order}}, card
"""


@dataclass(frozen=True, slots=True)
class Resolution:
    card: NamedCard | None  # None where nothing fits, or no candidate stands out
    candidates: tuple[NamedCard, ...] = ()  # most played first
    how: Literal["exact", "nickname", "short", "typo", "none"] = "none"  # how the candidates were found


def read_nicknames(path: Path = NICKNAMES) -> dict[str, str]:
    """The card's name by the key of each nickname."""
    lines = (line.split(" = ") for line in path.read_text(encoding="utf-8").splitlines() if line[:1] not in "#")
    return {name_key(nickname): name for name, nicknames in lines for nickname in nicknames.split(",")}


class NameIndex:
    def __init__(self, database: LibraryDatabase) -> None:
        self._database = database
        self._by_key = lru_cache(maxsize=1024)(self._find_by_key)
        self._short_for = lru_cache(maxsize=256)(self._find_short_for)

    def exact(self, name: str, least: Kind = Kind.CARD) -> NamedCard | None:
        return self._with_blanks(name) or self._by_key(name_key(name), least)[1]

    def nickname(self, words: str) -> NamedCard | None:
        name = self._nicknames.get(name_key(words))
        return None if name is None else self.exact(name)

    def short_for(self, words: str) -> tuple[NamedCard, ...]:
        return self._short_for(name_key(words))

    def completions(self, typed: str, limit: int, *, typos: bool) -> tuple[NamedCard, ...]:
        key = name_key(typed[:_LONGEST_NAME])
        if not key:
            query = f"SELECT {WHOLE_CARD}, {CARD} FROM cards WHERE rank > 0 AND kind = 0 ORDER BY rank LIMIT ?"
            return tuple(map(named_card_from, self._database.rows(query, limit)))
        # "~" follows every letter that names are spelled with.
        rows = self._database.rows(_BY_TAIL.format(order="late > 1, popularity"), key, key + "~", limit)
        found = [self._by_key(key)[1], self.nickname(key), *map(named_card_from, rows)]
        candidates = _distinct(found) or self.resolve(key, typos=False).candidates
        if typos and not candidates:
            candidates = self._misspelled(key, min(slips_allowed(key), _SLIPS_WHILE_TYPING)).candidates
        return candidates[:limit]

    def resolve(self, words: str, *, typos: bool = True) -> Resolution:
        key = name_key(words) if len(words) <= 2 * _LONGEST_NAME else ""
        if as_printed := self._with_blanks(words):
            return _only(as_printed, "exact")
        if not key:
            return Resolution(None)
        if key.startswith("a ") and not words.lstrip().lower().startswith("a-") and self._by_key(key)[0] != Kind.CARD:
            key = key.removeprefix("a ")  # "a Blood Artist" is not Arena's A-Blood Artist
        found = self._as_spelled(key)
        if not found.candidates and key.startswith(("the ", "an ")):
            found = self._as_spelled(key.partition(" ")[2])
        return found if found.candidates or not typos else self._misspelled(key, slips_allowed(key))

    def _as_spelled(self, key: str) -> Resolution:
        kind, named = self._by_key(key)
        if named and kind <= Kind.REBALANCED:
            return _only(named, "exact")
        if nicknamed := self.nickname(key):
            return _only(nicknamed, "nickname")
        # The token named Ragavan and the vanguard named Urza give way to the cards of those characters.
        if named and not _versions(key, self._short_for(key)):
            return _only(named, "exact")
        others = [*other_numbers(key), f"the {key}"]
        inflected = [self._by_key(other) for other in others]
        for kind, named in inflected:
            if named and kind == Kind.CARD:
                return _only(named, "exact")
        if candidates := self._short_for(key):
            return Resolution(_standing_out(key, candidates), candidates, "short")
        for other, (_, named) in zip(others, inflected, strict=True):
            if nicknamed := self.nickname(other):
                return _only(nicknamed, "nickname")
            if named:
                return _only(named, "exact")
            if candidates := self._short_for(other):
                return Resolution(_standing_out(other, candidates), candidates, "short")
        return self._by_words(key)

    def _by_words(self, key: str) -> Resolution:
        """Words of the name with others left out: "jace mind sculptor"."""
        words = set(key.split()) - LINKING_WORDS
        if len(words) < 2:
            return Resolution(None)
        holding = self._short_for(max(sorted(words), key=len))
        candidates = tuple(named for named in holding if words <= set(name_key(named.name).split()))
        return Resolution(_standing_out(key, candidates), candidates, "short") if candidates else Resolution(None)

    def _misspelled(self, key: str, most: int) -> Resolution:
        if not most:
            return Resolution(None)
        intact = 2 if len(key) > 3 * (most + 1) else 1
        pieces = intact_pieces(key, most, intact)
        held = " + ".join(["(instr(key, ?) > 0)"] * len(pieces))
        query = f"SELECT key FROM spellings WHERE length BETWEEN ? AND ? AND {held} >= {intact}"
        rows = self._database.rows(query, len(key) - most, len(key) + most, *pieces)
        meant = [self._as_spelled(near) for near in nearest(key, (row[0] for row in rows), most)]
        whole = [found for found in meant if found.how == "exact"]
        candidates = _most_played(named for found in whole or meant for named in found.candidates)
        if not candidates:
            return Resolution(None)
        if whole:
            return Resolution(_far_more_played(candidates), candidates, "typo")
        return Resolution(meant[0].card if len(meant) == 1 else None, candidates, "typo")

    def _with_blanks(self, name: str) -> NamedCard | None:
        """A key has no underscores, so it can't tell "________ Goblin" from the Goblin token."""
        if "_" not in name:
            return None
        query = f"SELECT face, {CARD} FROM names JOIN cards ON id = card WHERE key = ? AND name = ? COLLATE NOCASE"
        rows = self._database.rows(query, name_key(name), name.strip().encode(errors="replace").decode())
        return named_card_from(rows[0]) if rows else None

    def _find_by_key(self, key: str, least: Kind = Kind.CARD) -> tuple[Kind, NamedCard | None]:
        rows = self._database.rows(_BY_NAME, key, int(least)) if key else []
        return (Kind(rows[0][0]), named_card_from(rows[0][1:])) if rows else (Kind.ART, None)

    def _find_short_for(self, key: str) -> tuple[NamedCard, ...]:
        if LINKING_WORDS.issuperset(key.split()):
            return ()
        # "!" follows the space, and precedes every character of a word.
        rows = self._database.rows(_BY_TAIL.format(order="popularity"), key, key + "!", -1)
        return _distinct(map(named_card_from, rows))

    @cached_property
    def _nicknames(self) -> dict[str, str]:
        return read_nicknames()


def _only(named: NamedCard, how: Literal["exact", "nickname"]) -> Resolution:
    return Resolution(named, (named,), how)


def _standing_out(key: str, candidates: Sequence[NamedCard]) -> NamedCard | None:
    versions = _versions(key, candidates)
    if len(versions) > 1:
        # A character's newest card is as likely to be meant as any, and has no rank to say so.
        known = len(versions) <= _MOST_VERSIONS and all(named.card.rank for named in versions)
        return _far_more_played(versions) if known else None
    return _far_more_played(versions or candidates) if len(versions or candidates) <= _MOST_RIVALS else None


def _versions(key: str, candidates: Sequence[NamedCard]) -> list[NamedCard]:
    """The legendary cards whose own name this is: "Yawgmoth, Thran Physician", not "Urborg, Tomb of Yawgmoth"."""
    return [named for named in candidates if key == _given_name(named)]


def _given_name(named: NamedCard) -> str | None:
    types, _, subtypes = named.card.faces[named.face or 0].type_line.partition("—")
    if "Planeswalker" in types:
        return name_key(subtypes)
    given = _GIVEN_NAME.match(named.name) if "Legendary" in types else None
    # "Sword of the Animist" and "Angel of Destiny" open with what they are, not with who.
    if not given or given[1] in subtypes.split() or not ("Creature" in types or given[0].endswith(",")):
        return None
    return name_key(given[1])


def _far_more_played(candidates: Sequence[NamedCard]) -> NamedCard | None:
    first, *others = candidates
    if not others:
        return first
    rank, runner_up = first.card.rank, min(named.card.rank or _ASSUMED_RANK for named in others)
    return first if rank and runner_up >= max(rank * _FAR_TIMES, rank + _FAR_PLACES) else None


def _most_played(candidates: Iterable[NamedCard]) -> tuple[NamedCard, ...]:
    return tuple(sorted(_distinct(candidates), key=lambda named: named.card.rank or UNRANKED))


def _distinct(candidates: Iterable[NamedCard | None]) -> tuple[NamedCard, ...]:
    """Each card once, and each name once: another card's face can be named Lightning Bolt."""
    distinct, seen = [], set[str]()
    for named in filter(None, candidates):
        if seen.isdisjoint(names := (named.card.name, named.name)):
            distinct.append(named)
            seen.update(names)
    return tuple(distinct)
