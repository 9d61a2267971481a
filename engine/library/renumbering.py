"""Finds a rule again by its fingerprint. A wrong number is worse than none, so doubt gives none."""

import json

from engine.library.database import LibraryDatabase
from engine.library.fingerprint import Fingerprint, word_groups
from engine.library.sources import Rule

# All in percent of word pairs shared. docs/library.md has the measurements behind them.
_ALIKE_IN_PLACE = 45  # enough for the rule that still has the same number
_ALIKE_MOVED = 55
_MARGIN = 10  # in place: over the runner-up, and over the rule's closest sibling in its own edition

_CLOSEST = """
SELECT number, 200 * shared / (word_groups + ?) AS alike
FROM (
    SELECT rule, count(*) AS shared FROM rule_word_groups WHERE hash IN (SELECT value FROM json_each(?)) GROUP BY rule
)
JOIN rules ON id = rule
ORDER BY alike DESC, id LIMIT 2
"""


def take_fingerprint(database: LibraryDatabase, rule: Rule) -> Fingerprint:
    groups = word_groups(rule)
    siblings = [alike for number, alike in _closest(database, groups) if number != rule.number]
    return Fingerprint(groups, max(siblings, default=0))


def find_rule(database: LibraryDatabase, number: str, fingerprint: Fingerprint) -> str | None:
    """The number in this edition of the rule that was `number` when its fingerprint was taken."""
    closest = _closest(database, fingerprint.word_groups)
    if not closest:
        return None
    found, alike = closest[0]
    runner_up = closest[1][1] if len(closest) > 1 else 0
    rival = max(runner_up, fingerprint.sibling)
    if found == number and alike >= max(_ALIKE_IN_PLACE, rival + _MARGIN):
        return found
    # With no number to back it, a match must be nearer to a perfect one than to what a mere sibling scores.
    if alike >= _ALIKE_MOVED and alike - rival > 100 - alike:
        return found
    return None


def _closest(database: LibraryDatabase, groups: frozenset[int]) -> list[tuple[str, int]]:
    return database.rows(_CLOSEST, len(groups), json.dumps(list(groups)))
