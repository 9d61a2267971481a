"""Fills the tables of a new library, a record at a time."""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import astuple, fields
from operator import attrgetter

from engine.card import Face
from engine.library.catalog import CatalogEntry, Kind
from engine.library.fingerprint import word_groups
from engine.library.names import name_key, spellings, tails
from engine.library.rulebook import RuleBook
from engine.library.schema import APPLICATION_ID, FORMAT, SEARCHES, TABLES, UNRANKED, WHOLE_CARD
from engine.library.sources import PolicySection
from engine.library.terms import terms

_face_fields = attrgetter(*(field.name for field in fields(Face)))
_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

# Rulings that several cards have word for word, each as the most played of them has it.
# SQLite takes the bare columns from the row that has the minimum.
_GENERAL_RULINGS = f"""
SELECT rulings.id, text, min(coalesce(rank, {UNRANKED})) FROM rulings JOIN cards USING (oracle_id)
GROUP BY text HAVING count(*) > 1 ORDER BY rulings.id
"""


class LibraryWriter:
    """Add the rule book, the cards and then their rulings to an empty database, and `finish`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        connection.executescript(f"PRAGMA application_id = {APPLICATION_ID}; {TABLES} {SEARCHES}")
        self._connection = connection
        self._run = connection.execute
        self._oracle_ids: set[str] = set()
        self._legalities: dict[str, int] = {}
        self._ruling_terms: Counter[str] = Counter()
        self._ruling_length = 0
        self.cards = 0
        self.rulings = 0

    def add_fact(self, name: str, value: str) -> None:
        self._run("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value))

    def add_rule_book(self, book: RuleBook) -> None:
        self.add_fact("edition", book.edition)
        for place, rule in enumerate(book.rules):
            groups = word_groups(rule)
            self._run(
                "INSERT INTO rules VALUES (?, ?, ?, ?, ?, ?)",
                (place, rule.number, rule.text, _json(rule.examples), rule.heading, len(groups)),
            )
            self._connection.executemany("INSERT INTO rule_word_groups VALUES (?, ?)", ((g, place) for g in groups))
            if not rule.is_title:
                searched = (" ".join(terms(text)) for text in (rule.heading, rule.text, " ".join(rule.examples)))
                self._run(
                    "INSERT INTO rule_search (rowid, heading, text, examples) VALUES (?,?,?,?)", (place, *searched)
                )
        for place, entry in enumerate(book.glossary):
            self._run("INSERT INTO glossary VALUES (?, ?, ?)", (place, entry.term, entry.text))
            self._run("INSERT OR REPLACE INTO glossary_keys VALUES (?, ?)", (name_key(entry.term), place))
            for key in _other_keys(entry.term):
                self._run("INSERT OR IGNORE INTO glossary_keys VALUES (?, ?)", (key, place))

    def add_card(self, entry: CatalogEntry) -> None:
        """Further printings of a card that has been added are passed over."""
        card = entry.card
        if card.oracle_id in self._oracle_ids:
            return
        if card.oracle_id:
            self._oracle_ids.add(card.oracle_id)
        self.cards += 1
        legalities = self._legalities.setdefault(_json(dict(entry.legalities)), len(self._legalities))
        self._run(
            "INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                *(self.cards, int(entry.kind), entry.is_played),
                *(card.name, _json([_face_fields(face) for face in card.faces]), card.layout, card.oracle_id),
                *(card.rank, card.color_identity, card.url, _json(entry.keywords), _json(entry.images), legalities),
            ),
        )
        faces = {name_key(card.name): WHOLE_CARD}
        for place, face in enumerate(card.faces):
            faces.setdefault(name_key(face.name), place)
        kind = Kind.ART if "_" in card.name else entry.kind  # "________ Goblin" has the last claim on "goblin"
        for key, place in faces.items():
            self._run("INSERT INTO names VALUES (?, ?, ?, ?)", (key, self.cards, place, int(kind)))
            if entry.kind == Kind.CARD:
                self._index_name(key, place, card.rank or UNRANKED, place != WHOLE_CARD or len(faces) == 1)

    def _index_name(self, key: str, face: int, popularity: int, is_one_name: bool) -> None:
        """The faces of "Fire // Ice" have short forms of their own, so the whole is found only from its start."""
        rows = [(tail, self.cards, face, place, popularity) for place, tail in tails(key) if is_one_name or not place]
        self._connection.executemany("INSERT INTO name_tails VALUES (?, ?, ?, ?, ?)", rows)
        self._connection.executemany(
            "INSERT OR IGNORE INTO spellings VALUES (?, ?)", [(len(word), word) for word in spellings(key)]
        )

    def add_ruling(self, oracle_id: str, date: str, text: str) -> None:
        """A ruling on a card that the library lacks is passed over."""
        if oracle_id not in self._oracle_ids:
            return
        self.rulings += 1
        self._run("INSERT INTO rulings VALUES (?, ?, ?, ?)", (self.rulings, oracle_id, date, text))
        words = terms(text)
        self._ruling_length += len(words)
        self._ruling_terms.update(set(words))

    def add_policy(self, sections: Iterable[PolicySection]) -> None:
        for section in sections:
            place = self._run("INSERT INTO policy VALUES (NULL, ?, ?, ?, ?, ?)", astuple(section)).lastrowid
            searched = (" ".join(terms(text)) for text in (section.title, section.text))
            self._run("INSERT INTO policy_search (rowid, title, text) VALUES (?, ?, ?)", (place, *searched))

    def finish(self) -> None:
        for ruling, text, _ in self._run(_GENERAL_RULINGS).fetchall():
            self._run("INSERT INTO ruling_search (rowid, text) VALUES (?, ?)", (ruling, " ".join(terms(text))))
        self._connection.executemany("INSERT INTO ruling_terms VALUES (?, ?)", sorted(self._ruling_terms.items()))
        self._connection.executemany("INSERT INTO legalities (formats, id) VALUES (?, ?)", self._legalities.items())
        self.add_fact("cards", str(self.cards))
        self.add_fact("rulings", str(self.rulings))
        self.add_fact("ruling_length", str(self._ruling_length / max(self.rulings, 1)))
        # Last, so that a file left by a killed sync never opens as a library.
        self._run(f"PRAGMA user_version = {FORMAT}")
        self._connection.commit()


def _other_keys(term: str) -> Iterator[str]:
    """One entry can define several terms: "Control, Controller", "Bury (Obsolete)"."""
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", term)
    return filter(None, map(name_key, [bare, *bare.split(",")]))
