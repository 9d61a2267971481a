import json
from types import SimpleNamespace

import pytest

RULES = """These rules are effective as of March 3, 2031.

Glossary

Credits

100. General

100.1. A moth’s wings are never wet.

Glossary

Moth
A small flier.

Credits
"""


@pytest.fixture
def invented():
    """The contents of a tiny set of source files."""
    cards = [
        {"object": "card", "oracle_id": f"id-{n}", "name": f"Môth {n}", "layout": "normal", "type_line": "Creature"}
        for n in range(20)
    ]
    rulings = [
        {"object": "ruling", "oracle_id": "id-0", "source": source, "published_at": "2030-01-02", "comment": comment}
        for source, comment in [("wotc", "It’s dry."), ("scryfall", "A note of Scryfall's own.")]
    ]

    def lines(records):
        return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)

    return SimpleNamespace(rules=RULES, cards=cards, rulings=rulings, lines=lines)
