"""Full-text search. A term holds no quotation mark, so inside quotes nothing that a user types is FTS5 syntax."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.library.database import LibraryDatabase
from engine.library.sources import PolicySection, Ruling
from engine.library.terms import terms

_MOST_TERMS = 32  # bounds the time that a very long text takes

_RULES = "SELECT rowid, -bm25(rule_search, 2.0, 1.0, 0.5) AS fit FROM rule_search(?)"  # heading, text, examples
_BEST_RULES = f"""
SELECT number FROM ({_RULES} ORDER BY fit DESC, rowid LIMIT ?) AS found
JOIN rules ON id = found.rowid
ORDER BY fit DESC, id
"""
_GENERAL_RULINGS = """
SELECT name, date, rulings.text
FROM (SELECT rowid, bm25(ruling_search) AS fit FROM ruling_search(?) ORDER BY fit, rowid LIMIT ?) AS found
JOIN rulings ON rulings.id = found.rowid JOIN cards USING (oracle_id)
ORDER BY fit, found.rowid
"""
_POLICY = """
SELECT document, number, policy.title, policy.text, effective
FROM (SELECT rowid, bm25(policy_search, 8.0, 1.0) AS fit FROM policy_search(?) ORDER BY fit, rowid LIMIT ?) AS found
JOIN policy ON id = found.rowid
ORDER BY fit, id
"""


@dataclass(frozen=True, slots=True)
class Matches:
    """The rules that hold a phrase, by their places in the book, and its BM25 score in each."""

    places: Sequence[int]
    scores: Sequence[float]

    def __len__(self) -> int:
        return len(self.places)


def match_rules(database: LibraryDatabase, phrase: str) -> Matches:
    rows = database.rows(_RULES, _quoted(phrase))
    return Matches(array("i", [row[0] for row in rows]), array("d", [row[1] for row in rows]))


def search_rules(database: LibraryDatabase, text: str, limit: int) -> list[str]:
    """Their numbers, best first."""
    query = _any_of(terms(text)[:_MOST_TERMS])
    return [number for (number,) in database.rows(_BEST_RULES, query, limit)] if query else []


def search_general_rulings(
    database: LibraryDatabase, mechanics: Iterable[str], words: Iterable[str], limit: int
) -> list[Ruling]:
    about, asked = _any_of(" ".join(terms(mechanic)) for mechanic in mechanics), _any_of(words)
    rows = database.rows(_GENERAL_RULINGS, f"({about}) AND ({asked})", limit) if about and asked else []
    return [Ruling(*row) for row in rows]


def search_policy(database: LibraryDatabase, text: str, limit: int) -> tuple[PolicySection, ...]:
    words = terms(text)
    phrases = [term for term, _ in Counter(words).most_common(_MOST_TERMS)]
    query = _any_of([*phrases, *map(" ".join, pairwise(words[:_MOST_TERMS]))])
    return tuple(PolicySection(*row) for row in database.rows(_POLICY, query, limit)) if query else ()


def _any_of(phrases: Iterable[str]) -> str:
    return " OR ".join(map(_quoted, dict.fromkeys(filter(None, phrases))))


def _quoted(phrase: str) -> str:
    return '"' + phrase.replace('"', " ") + '"'
