"""The one door to rules, glossary, cards and rulings."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, Self, TypeVar

from engine.card import Card, NamedCard
from engine.citation import Citation
from engine.library.catalog import CatalogEntry, Kind
from engine.library.database import LibraryDatabase
from engine.library.errors import LibraryError
from engine.library.fingerprint import CITED_EDITION, Fingerprint, read_fingerprints, word_groups
from engine.library.name_index import NameIndex, Resolution
from engine.library.names import name_key
from engine.library.renumbering import find_rule, take_fingerprint
from engine.library.rows import CARD, RULE, card_from, rule_from
from engine.library.rulebook import RuleBook
from engine.library.ruling_ranker import RulingRanker
from engine.library.search import Matches, match_rules, search_general_rulings, search_policy, search_rules
from engine.library.sources import CitedRule, GlossaryEntry, PolicySection, Rule, Ruling
from engine.library.starter import read_starter
from engine.library.writer import LibraryWriter

__all__ = ["Library", "LibraryError", "Resolution"]

_RULE_NUMBER = re.compile(r"\d(?:\d\d(?:\.\d+[a-z]*)?)?")
_PAGE = 1000

_Kept = TypeVar("_Kept")


class Library:
    """Read-only, and safe to share between threads. Each process opens its own."""

    def __init__(self, database: LibraryDatabase) -> None:
        self._database = database
        self.facts: Mapping[str, str] = dict(database.rows("SELECT name, value FROM facts"))
        self.is_starter = "edition" not in self.facts
        self.edition = self.facts.get("edition", CITED_EDITION)
        try:
            self.card_count, self.ruling_count = int(self.facts["cards"]), int(self.facts["rulings"])
            self._rulings = RulingRanker(database, self.ruling_count, float(self.facts["ruling_length"]))
        except (KeyError, ValueError) as error:
            raise database.damaged("its list of contents is incomplete") from error
        self._names_starting = lru_cache(maxsize=4096)(self._find_names_starting)
        self._cited: dict[Citation, CitedRule] = {}
        self._names = NameIndex(database)
        self._rule_matches = lru_cache(maxsize=16384)(partial(match_rules, database))
        self._kept: dict[object, Any] = {}

    @classmethod
    def open(cls, path: Path) -> Self:
        database = LibraryDatabase.open(path)
        try:
            return cls(database)
        except LibraryError:
            database.close()
            raise

    @classmethod
    def starter(cls) -> Self:
        return cls.from_cards(read_starter())

    @classmethod
    def from_cards(cls, cards: Iterable[Card], rule_book: RuleBook | None = None) -> Self:
        """A library in memory. Without a rule book it behaves as the starter does."""
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        writer = LibraryWriter(connection)
        if rule_book is not None:
            writer.add_rule_book(rule_book)
        for card in cards:
            writer.add_card(CatalogEntry(card))
        writer.finish()
        return cls(LibraryDatabase(connection))

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def kept(self, build: Callable[["Library"], _Kept]) -> _Kept:
        """`build(self)`, made once. For what higher layers derive from a library, and must drop along with it."""
        if build not in self._kept:
            self._kept[build] = build(self)
        kept: _Kept = self._kept[build]
        return kept

    # Cards

    def card(self, name: str, least: Kind = Kind.CARD) -> NamedCard | None:
        """The card or face with just this name, however it is capitalised, accented or punctuated.

        `least` passes over the kinds that would otherwise keep the name, as a card keeps it from a token.
        """
        return self._names.exact(name, least)

    def card_by_id(self, oracle_id: str) -> NamedCard | None:
        rows = self._database.rows(f"SELECT {CARD} FROM cards WHERE oracle_id = ? AND oracle_id != ''", oracle_id)
        return NamedCard(card_from(rows[0])) if rows else None

    def resolve(self, words: str, *, typos: bool = True) -> Resolution:
        """The card that the words mean: by name, plural, nickname, short form and last by misspelling."""
        return self._names.resolve(words, typos=typos)

    def nickname(self, words: str) -> NamedCard | None:
        return self._names.nickname(words)

    def short_for(self, words: str) -> tuple[NamedCard, ...]:
        """Every real card with these words side by side in its name, most played first."""
        return self._names.short_for(words)

    def completions(self, typed: str, limit: int = 25, *, typos: bool = True) -> tuple[NamedCard, ...]:
        """The cards that someone who has typed this much may mean, the likeliest first."""
        return self._names.completions(typed, limit, typos=typos)

    def names_starting(self, word: str) -> tuple[str, ...]:
        """The keys of the names of cards and faces whose first word is `word`.

        Arena's rebalances are left out, or "a Blood Artist" would be read as A-Blood Artist.
        """
        return self._names_starting(word)

    def _find_names_starting(self, word: str) -> tuple[str, ...]:
        key = name_key(word)
        if not key:
            return ()
        # "!" follows the space, and precedes every character of a word.
        query = "SELECT DISTINCT key FROM names WHERE key >= ? AND key < ? AND kind = ? ORDER BY key"
        return tuple(row[0] for row in self._database.rows(query, key, key + "!", int(Kind.CARD)))

    def cards(self, up_to: Kind = Kind.REBALANCED) -> Iterator[Card]:
        """By default every card that can be in a deck: no tokens, emblems, art cards, planes, schemes or vanguards."""
        query = f"SELECT id, {CARD} FROM cards WHERE id > ? AND kind <= ? ORDER BY id LIMIT {_PAGE}"
        last = 0
        while rows := self._database.rows(query, last, int(up_to)):
            last = rows[-1][0]
            yield from (card_from(row[1:]) for row in rows)

    def most_played_with(self, words: str) -> Card | None:
        """Of the cards with exactly these words in their text. It reads through them, the most played first."""
        query = f"SELECT {CARD} FROM cards WHERE {{}} AND kind = 0 AND instr(faces, ?) ORDER BY rank LIMIT 1"
        for which in ("rank > 0", "rank IS NULL"):
            for row in self._database.rows(query.format(which), words):
                return card_from(row)
        return None

    def entry(self, card: Card) -> CatalogEntry:
        """The card with its keywords, legalities and images, as far as the library has them."""
        query = """
            SELECT kind, keywords, formats, images FROM cards JOIN legalities ON legalities.id = cards.legalities
            WHERE oracle_id = ? AND name = ?
        """
        for kind, keywords, formats, images in self._database.rows(query, card.oracle_id, card.name):
            listed, pictures = tuple(json.loads(keywords)), tuple(json.loads(images))
            return CatalogEntry(card, Kind(kind), listed, json.loads(formats), pictures)
        return CatalogEntry(card)

    # Rulings

    def rulings(self, card: Card) -> tuple[Ruling, ...]:
        """All of a card's official rulings, oldest first."""
        return self._rulings.of(card)

    def rulings_for(self, cards: Sequence[Card], question: str, hints: str = "", limit: int = 5) -> tuple[Ruling, ...]:
        """The cards' official rulings that best fit the question and, with less weight, the hints."""
        return self._rulings.best(cards, question, hints, limit)

    def general_rulings(self, mechanics: Iterable[str], words: Iterable[str], limit: int) -> list[Ruling]:
        """Of the rulings that several cards share and that name a mechanic, those that best fit these terms."""
        return search_general_rulings(self._database, mechanics, words, limit)

    def rarity(self, term: str) -> float:
        """BM25's weight for a term among all rulings, whose language is near to that of players."""
        return self._rulings.rarity(term)

    # Rules

    def rule(self, number: str) -> Rule | None:
        bare = number.strip().rstrip(".").lower()
        if not _RULE_NUMBER.fullmatch(bare):
            return None
        rows = self._database.rows(f"SELECT {RULE} FROM rules WHERE number = ?", bare)
        return rule_from(rows[0]) if rows else None

    def rules(self) -> tuple[Rule, ...]:
        """The whole book in order, with the titles of chapters and sections."""
        return tuple(map(rule_from, self._database.rows(f"SELECT {RULE} FROM rules ORDER BY id")))

    def glossary(self, term: str) -> GlossaryEntry | None:
        query = "SELECT term, text FROM glossary_keys JOIN glossary ON id = entry WHERE key = ?"
        rows = self._database.rows(query, name_key(term))
        return GlossaryEntry(*rows[0]) if rows else None

    def glossary_entries(self) -> tuple[GlossaryEntry, ...]:
        return tuple(GlossaryEntry(*row) for row in self._database.rows("SELECT term, text FROM glossary ORDER BY id"))

    def glossary_keys(self) -> dict[str, int]:
        """Every key that `glossary` answers to, and the place of its entry in `glossary_entries`."""
        return dict(self._database.rows("SELECT key, entry FROM glossary_keys"))

    def rule_matches(self, phrase: str) -> Matches:
        """The rules that hold a term, or several side by side, by their places in `rules`."""
        return self._rule_matches(phrase)

    def rules_for(self, words: str, limit: int = 8) -> tuple[Rule, ...]:
        """The rules that best fit by words alone, which is quick enough for each keystroke."""
        return tuple(filter(None, map(self.rule, search_rules(self._database, words, limit))))

    # Policy

    def policy(self) -> tuple[PolicySection, ...]:
        """Every section of the tournament documents that the sync could read, in order."""
        query = "SELECT document, number, title, text, effective FROM policy ORDER BY id"
        return tuple(PolicySection(*row) for row in self._database.rows(query))

    def policy_for(self, words: str, limit: int = 8) -> tuple[PolicySection, ...]:
        return search_policy(self._database, words, limit)

    # Citations

    def cite(self, citation: Citation) -> CitedRule:
        """The cited rule as this edition numbers and words it; only the summary where it can't be found for sure."""
        cited = self._cited.get(citation)
        if cited is None:
            cited = self._cited[citation] = self._cite(citation)
        return cited

    def fingerprint(self, rule: Rule) -> Fingerprint:
        """What another edition needs in order to `find` one of this edition's rules."""
        return take_fingerprint(self._database, rule)

    def find(self, number: str, fingerprint: Fingerprint) -> Rule | None:
        """This edition's version of the rule that had this number and fingerprint in another."""
        in_place = self.rule(number)
        if in_place is not None and word_groups(in_place) == fingerprint.word_groups:
            return in_place
        found = find_rule(self._database, number, fingerprint)
        return None if found is None else self.rule(found)

    def _cite(self, citation: Citation) -> CitedRule:
        if self.is_starter:
            return CitedRule(citation.number, citation.summary)
        if self.edition == CITED_EDITION:
            rule = self.rule(citation.number)
        elif fingerprint := self._fingerprints.get(citation.number):
            rule = self.find(citation.number, fingerprint)
        else:
            rule = None
        return CitedRule(rule.number, citation.summary, rule.text) if rule else CitedRule(None, citation.summary)

    @cached_property
    def _fingerprints(self) -> dict[str, Fingerprint]:
        return read_fingerprints()
