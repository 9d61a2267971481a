import pytest

from engine.card import Card, Face
from engine.library.catalog import CatalogEntry
from engine.library.sources import Ruling
from engine.library.terms import terms

KEEPER = Card("Lantern Keeper", (Face("Lantern Keeper"),), oracle_id="keeper")
MOTH = Card("Ash Moth", (Face("Ash Moth"),), oracle_id="moth")
NAMED = "Lantern Keeper is a Lantern Keeper even at night."
GROWS = "It may be given +1/+1 counters."
SHRINKS = "It may be given -1/-1 counters."
TARGETS = "The ability never targets anything."
SHARED = "Gliding is optional."


@pytest.fixture
def invented(make_library, rule_book):
    book = rule_book(
        "100. General",
        "100.1. Ash is swept up at dawn, and so is each moth.",
        "100.2. A blocked creature stays where it is.\nExample: A wall stops a rhinoceros.",
        "702. Keywords",
        "702.1. Glide",
        "702.1a Such a creature floats.",
    )
    rulings = [(KEEPER, text) for text in (NAMED, GROWS, SHRINKS, TARGETS, SHARED)] + [(MOTH, SHARED)]
    return make_library([CatalogEntry(KEEPER), CatalogEntry(MOTH, keywords=("Glide",))], rulings, book)


@pytest.mark.parametrize(
    "forms",
    [
        "tap taps tapped tapping",
        "control controls controlled",
        "die dies died dying",
        "copy copies copied",
        "resolve resolves resolved resolving",
        "deal deals dealt dealing",
        "add adds added",
        "can't can’t cannot",
        "-1/-1 −1/−1",
    ],
)
def test_forms_of_a_word_are_one_term(forms):
    assert len(set(terms(forms))) == 1


def test_counters_and_symbols_are_terms_of_their_own():
    assert terms("a +1/+1, a -1/-1, the 1/1 and {T}") == ["+1/+1", "-1/-1", "1/1", "{t}"]


@pytest.mark.parametrize(
    ("question", "hints", "best"),
    [
        ("Does Lantern Keeper get a -1/-1 counter?", "", SHRINKS),
        ("Does Lantern Keeper get a +1/+1 counter?", "", GROWS),
        ("Is my Lantern Keeper targeting?", "", TARGETS),
        ("What does Lantern Keeper do?", "nothing is targeted", TARGETS),
        ("Is it optional?", "nothing is targeted", SHARED),
    ],
)
def test_the_ruling_that_fits_comes_first(invented, question, hints, best):
    assert invented.rulings_for([KEEPER], question, hints, limit=1) == (Ruling("Lantern Keeper", "2030-01-01", best),)


def test_a_ruling_that_two_cards_share_is_shown_once(invented):
    rulings = invented.rulings_for([MOTH, KEEPER, MOTH], "Must it glide?", limit=9)
    assert (rulings[0].card, rulings[0].text, len(rulings)) == ("Ash Moth", SHARED, 5)


@pytest.mark.parametrize(
    ("words", "numbers"),
    [("gliding", ["702.1a"]), ("Who stops a rhinoceros?", ["100.2"]), ("a creature floats", ["702.1a", "100.2"])],
)
def test_rules_are_found_by_their_headings_examples_and_text(invented, words, numbers):
    assert [rule.number for rule in invented.rules_for(words)] == numbers


@pytest.mark.parametrize("noise", ['"', "NOT", "text:", "NEAR(", "*", "^", "{heading} :", "'; --", "\0", "\ud800"])
def test_a_question_is_never_query_syntax(invented, noise):
    assert [rule.number for rule in invented.rules_for(f"{noise} blocked {noise}")] == ["100.2"]
    assert invented.rules_for(noise) == ()


def test_the_real_rules_of_a_keyword_are_found(library):
    assert library.rules_for("does persist return it", limit=1)[0].heading == "Persist"


def test_the_real_ruling_on_a_keyword_is_found(library):
    vizier = library.card("Vizier of Remedies").card
    best = library.rulings_for([vizier], "Does lifelink still gain the full life against Vizier of Remedies?")[0]
    assert "lifelink" in best.text
