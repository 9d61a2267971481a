"""Finds the rules whose words best fit a question."""

from collections import Counter
from collections.abc import Iterable

from engine.library.database import Database
from engine.library.sources import CitedRule
from engine.library.terms import terms

_MOST_TERMS = 64  # bounds the time that a very long question takes

_SEARCH = """
SELECT number, rules.text
FROM (SELECT rowid, bm25(rule_search, 2.0, 1.0, 0.5) AS fit FROM rule_search(?) ORDER BY fit, rowid LIMIT ?) AS found
JOIN rules ON id = found.rowid
ORDER BY fit, id
"""


def search_rules(
    database: Database, question: str, names: Iterable[str], keywords: Iterable[str], limit: int
) -> tuple[CitedRule, ...]:
    """`names` are left out of the question: "Lightning Bolt" and "Mana Reflection" say nothing about rules."""
    question = question.lower()
    for name in sorted(names, key=len, reverse=True):
        question = question.replace(name.lower(), " ")
    # A term holds no quotation mark, so inside quotes nothing that a user types is FTS5 syntax.
    phrases = [f'"{term}"' for term, _ in Counter(terms(question)).most_common(_MOST_TERMS)]
    phrases += [f'heading : "{" ".join(words)}"' for words in map(terms, dict.fromkeys(keywords)) if words]
    if not phrases or limit <= 0:
        return ()
    return tuple(CitedRule(number, text=text) for number, text in database.rows(_SEARCH, " OR ".join(phrases), limit))
