"""What is shown for a question with no verdict."""

import pytest

from bot.sync.build import load_rule_book
from engine.citation import Citation
from engine.library.fingerprint import read_fingerprints
from engine.library.library import Library
from engine.lookup import rule_ranker, ruling_order
from engine.lookup.book import FINGERPRINTS, Book
from engine.lookup.mentions import bracketed, find_mentions
from engine.lookup.passages import best_passage
from engine.lookup.slang import read_slang
from engine.lookup.sources import find_sources
from engine.lookup.weights import read_weights
from tools.fit_sources import read_cases

FIZZLE = "does my spell fizzle if he blinks the target?"


def numbers(library, question, **known):
    return [rule.number for rule in find_sources(library, question, **known).rules]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("I have two Viziers of Remedies and Grim Poppet's ability", ["Vizier of Remedies", "Grim Poppet"]),
        ("can i use swords to plowshares on [[goyf]]?", ["Tarmogoyf", "Swords to Plowshares"]),
        ("I cast Fling, then Craterhoof and a sad robot", ["Fling", "Craterhoof Behemoth", "Solemn Simulacrum"]),
        ("Everyone agrees that Bob may sacrifice it and then flash it back. Exile is a zone.", []),
    ],
)
def test_cards_are_found_in_free_text_and_plain_english_is_left_alone(library, text, names):
    assert [card.name for card in find_mentions(library, text).cards] == names


def test_a_cards_name_is_no_clue_to_the_rule(library):
    assert "Reflection" not in find_mentions(library, "Does Mana Reflection double it?").rest


def test_brackets_may_hold_what_other_bots_take():
    assert bracketed("[[!Opt]] [[Shock|M21]] [[ ]] [[Opt]] [x]") == ["Opt", "Shock"]


def test_slang_finds_the_rule_and_its_passage(library):
    first = find_sources(library, FIZZLE).rules[0]
    assert first.number == "608.2b"
    assert "illegal" in first.passage
    assert first.passage in first.text


def test_a_rule_that_is_quoted_by_number_comes_first(library):
    assert numbers(library, "what does 704.5g mean for my creature")[0] == "704.5g"


def test_a_rule_that_applied_in_the_part_that_was_played_moves_up(library):
    before = numbers(library, FIZZLE)
    assert numbers(library, FIZZLE, cited=[Citation(before[-1], "Ours.")]).index(before[-1]) < len(before) - 1


def test_a_cards_keyword_leads_to_its_rule(library):
    assert any(
        number.startswith("702.19") for number in numbers(library, "Colossal Dreadmaw is blocked. Now what?")[:5]
    )


def test_general_rulings_come_from_another_card_with_the_mechanic(library):
    found = find_sources(library, "can I respond to a cascade trigger, and does the cascaded spell count as cast?")
    assert found.cards == ()
    assert found.rulings
    assert all("Cascade" in library.entry(library.card(ruling.card).card).keywords for ruling in found.rulings)


@pytest.mark.parametrize("question", ["", "hello", '" * ( ^ \x00 \ud800'])
def test_a_question_about_nothing_has_no_sources(library, question):
    found = find_sources(library, question)
    assert (found.rules, found.rulings) == ((), ())


def test_the_starter_has_the_cards_and_the_rules_that_applied(starter):
    found = find_sources(starter, "What does Vizier of Remedies do?", cited=[Citation("122.6", "Ours.")])
    assert [card.name for card in found.cards] == ["Vizier of Remedies"]
    assert [(rule.number, rule.summary) for rule in found.rules] == [("122.6", "Ours.")]


def test_the_weights_follow_rules_to_their_numbers_in_another_edition(real_data):
    with Library.from_cards([], load_rule_book(real_data / "editions" / "MagicCompRules-20170825.txt")) as old:
        assert old.kept(Book).renumbered("113.7a").number == "112.7a"
        assert "112.7a" in numbers(old, "If I destroy the source in response, does its ability still resolve?")[:3]


def test_the_weights_are_fitted_to_todays_signals_and_every_rule_that_they_or_the_slang_name_can_be_found_again():
    weights = read_weights()
    assert set(weights.rule_signals) == set(rule_ranker.SIGNALS)
    assert set(weights.ruling_signals) == set(ruling_order.SIGNALS)
    assert {*weights.settled, *(slang.rule for slang in read_slang() if slang.rule)} == set(
        read_fingerprints(FINGERPRINTS)
    )


def test_the_passage_is_the_sentence_that_matches_best():
    text = "Moths fly. A moth in a lamp (see rule 100.1) burns. See rule 200, “Lamps and Moths.”"
    assert best_passage(text, {"moth": 1, "lamp": 2}) == "A moth in a lamp (see rule 100.1) burns."
    assert best_passage(text, {"wasp": 1}) == ""


def test_weights_are_fitted_on_forum_questions_only(starter, tmp_path):
    (tmp_path / "other.jsonl").write_text('{"question": "Why?", "rules": ["100.1"], "url": "https://example.org/1"}')
    with pytest.raises(SystemExit, match="not the forum set"):
        read_cases(starter, tmp_path / "other.jsonl")
