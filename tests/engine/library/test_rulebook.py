import re

import pytest

from engine.library.errors import RuleBookError
from engine.library.library import Library
from engine.library.rulebook import read_rule_book
from engine.library.sources import GlossaryEntry, Rule


def test_examples_and_further_paragraphs_stay_with_their_rule(rule_book):
    book = rule_book(
        "702. Keywords",
        "702.1. Glide",
        "702.1a Gliders glide.\n     They also land.\nExample: A moth glides.\nExample: A rock does not.",
        "702.2. Nothing else glides.",
    )
    library = Library.from_cards([], book)
    examples = ("A moth glides.", "A rock does not.")
    assert library.rule("702.1A.") == Rule("702.1a", "Gliders glide.\nThey also land.", examples, "Glide")
    assert library.rule("702.2") == Rule("702.2", "Nothing else glides.", (), "Keywords")
    assert library.rule("702.3") is None


def test_misprinted_numbers_are_read(rule_book):
    book = rule_book("100.1 No stop.", "100.1a. A stop too many.", "100.2.No space.", "100.2. The same number.")
    assert [(rule.number, rule.text) for rule in book.rules] == [
        ("100.1", "No stop."),
        ("100.1a", "A stop too many."),
        ("100.2", "No space.\nThe same number."),
    ]


def test_a_glossary_entry_is_found_by_each_of_its_terms(rule_book):
    glossary = "Glide, Glider (Obsolete)\n1. To fall slowly.\n\n2. To skate.\n\nGlider\nOne who glides."
    library = Library.from_cards([], rule_book("100.1. Be kind.", glossary=glossary))
    assert library.glossary("GLIDE") == GlossaryEntry("Glide, Glider (Obsolete)", "1. To fall slowly.\n2. To skate.")
    assert library.glossary("glider").text == "One who glides."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<html>Not found</html>", "effective as of"),
        ("These rules are effective as of May 32, 2031.", "effective as of"),
        ("These rules are effective as of May 1, 2031.\nGlossary\nCredits", "no numbered rules"),
        ("These rules are effective as of May 1, 2031.\nGlossary\nCredits\n100.1. Be", "cut short"),
        ("These rules are effective as of May 1, 2031.\nGlossary\nCredits\n100.1. Be.\nGlossary\nWid", "cut short"),
    ],
)
def test_anything_but_a_whole_book_is_refused(text, message):
    with pytest.raises(RuleBookError, match=message):
        read_rule_book(text)


def test_every_published_edition_is_read_whole(older_editions, library):
    assert list(older_editions) == ["2017-08-25", "2020-09-25", "2022-11-18", "2024-02-02", "2026-01-16"]
    for edition in [*older_editions.values(), library]:
        rules = edition.rules()
        assert [rule.number for rule in rules[:3]] == ["1", "100", "100.1"]
        assert len(rules) > 2000
        assert sum(len(rule.examples) for rule in rules) > 200
        for rule in rules:
            # Neither a letter lost in decoding, nor a rule swallowed by the one before it.
            assert not re.search(r"\ufffd|â€|\n\d{3}\.\d", "\n".join([rule.text, *rule.examples]))
        assert edition.rule("702.2b").heading == "Deathtouch"
        assert "702.2" in edition.glossary("deathtouch").text
