"""Finds the rules whose words best fit a question."""

from collections import Counter
from collections.abc import Iterable

from engine.library.database import Database
from engine.library.sources import CitedRule
from engine.library.terms import terms

_MOST_TERMS = 64  # bounds the time that a very long question takes
_MOST_REPEATS = 3  # a word that the question repeats is what it is about

_SEARCH = """
SELECT number, rules.text
FROM (SELECT rowid, bm25(rule_search, 2.0, 1.0, 0.5) AS fit FROM rule_search(?) ORDER BY fit, rowid LIMIT ?) AS found
JOIN rules ON id = found.rowid
ORDER BY fit, id
"""


def search_rules(
    database: Database, question: str, names: Iterable[str], keywords: Iterable[str], limit: int
) -> tuple[CitedRule, ...]:
    question = question.lower()
    # "Mana Reflection" says nothing about rules, but a name of one word may be meant as the word: "Lifelink".
    for name in sorted((name for name in names if " " in name), key=len, reverse=True):
        question = question.replace(name.lower(), " ")
    # A term holds no quotation mark, so inside quotes nothing that a user types is FTS5 syntax.
    counts = Counter(terms(question)).most_common(_MOST_TERMS)
    phrases = [f'"{term}"' for term, count in counts for _ in range(min(count, _MOST_REPEATS))]
    phrases += [f'heading : "{" ".join(words)}"' for words in map(terms, dict.fromkeys(keywords)) if words]
    if not phrases or limit <= 0:
        return ()
    return tuple(CitedRule(number, text=text) for number, text in database.rows(_SEARCH, " OR ".join(phrases), limit))
