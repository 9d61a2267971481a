"""Nicknames, short forms, plurals and misspellings of cards' names."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.card import Card, Face
from engine.library.catalog import Kind
from engine.library.library import Library
from engine.library.name_index import read_nicknames
from engine.library.spelling import intact_pieces, nearest, slips


def invented(*cards):
    return Library.from_cards(Card(name, (Face(name, type_line=types),), rank=rank) for name, types, rank in cards)


@pytest.mark.parametrize(
    ("words", "name", "how"),
    [
        ("Viziers of Remedies", "Vizier of Remedies", "exact"),
        ("Reflecting Pools", "Reflecting Pool", "exact"),
        ("swamps", "Swamp", "exact"),
        ("llanowar elf", "Llanowar Elves", "exact"),
        ("a Blood Artist", "Blood Artist", "exact"),
        ("A-Blood Artist", "A-Blood Artist", "exact"),
        ("goblin", "Goblin", "exact"),
        ("________ Goblin", "________ Goblin", "exact"),
        ("Sad Robot", "Solemn Simulacrum", "nickname"),
        ("bolts", "Lightning Bolt", "nickname"),
        ("craterhoof", "Craterhoof Behemoth", "short"),
        ("zulaport", "Zulaport Cutthroat", "short"),
        ("yawgmoth", "Yawgmoth, Thran Physician", "short"),
        ("ragavan", "Ragavan, Nimble Pilferer", "short"),
        ("jace mind sculptor", "Jace, the Mind Sculptor", "short"),
        ("llanowar elfs", "Llanowar Elves", "typo"),
        ("thougtsieze", "Thoughtseize", "typo"),
        ("craterhof", "Craterhoof Behemoth", "typo"),
    ],
)
def test_words_resolve_to_the_card_that_players_mean(library, words, name, how):
    found = library.resolve(words)
    assert (found.card.name, found.how) == (name, how)


@pytest.mark.parametrize("words", ["jace", "atraxa", "signet", "urza"])
def test_where_no_card_stands_out_they_are_offered_most_played_first(library, words):
    found = library.resolve(words)
    ranks = [named.card.rank or 10**9 for named in found.candidates]
    assert found.card is None
    assert len(ranks) > 1
    assert ranks == sorted(ranks)


@pytest.mark.parametrize("words", ["", "the", "of the", "qqqzzzxx", "%", "' OR 1 --", "\ud800_", "x" * 10_000])
def test_words_that_name_nothing_give_nothing(starter, words):
    assert starter.resolve(words).how == "none"


def test_a_card_with_no_rank_may_be_new_and_so_only_a_staple_stands_out_from_it():
    def stands_out(rank):
        return invented(("Moth Lamp", "Artifact", rank), ("Moth Ball", "Artifact", None)).resolve("moth").card

    assert stands_out(50).name == "Moth Lamp"
    assert stands_out(2000) is None


def test_a_characters_name_never_picks_among_its_cards_if_one_has_no_rank():
    library = invented(("Ulla, Old", "Legendary Creature", 5), ("Ulla, New", "Legendary Creature", None))
    assert library.resolve("ulla").card is None


def test_a_short_form_is_whole_words_side_by_side():
    library = invented(("Great Moth Lamp", "Artifact", 9), ("Mothwing", "Creature", 1), ("Moth Lamp Post", "Land", 2))
    assert [named.name for named in library.short_for("moth lamp")] == ["Moth Lamp Post", "Great Moth Lamp"]
    assert library.short_for("great lamp") == library.short_for("mot") == ()


def test_every_nickname_leads_to_its_card_and_hides_no_other(library):
    nicknames = read_nicknames()
    assert len(nicknames) > 300
    assert [key for key, name in nicknames.items() if library.nickname(key).name != name] == []
    assert [key for key in nicknames if (n := library.card(key)) and library.entry(n.card).kind == Kind.CARD] == []


def test_completion_puts_an_exact_name_first_and_lists_a_name_once(library):
    assert library.completions("opt")[0].name == "Opt"
    assert [named.name for named in library.completions("swords to plow")] == ["Swords to Plowshares"]


@settings(derandomize=True, max_examples=300)
@given(st.text("abc ", min_size=12, max_size=20), st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=3))
def test_the_quick_filters_never_lose_a_near_spelling(meant, edits):
    typed = meant
    for place, (kind, offset) in zip((8, 4, 0), edits, strict=False):
        at = place + min(offset, 1)
        changed = ("", "z" + typed[at], "z", typed[at + 1] + typed[at])[kind]
        typed = typed[:at] + changed + typed[at + 1 + (kind == 3) :]
    most = len(edits)
    assert slips(typed, meant, most) <= most
    assert nearest(typed, [meant], most) == [meant]
    assert sum(piece in meant for piece in intact_pieces(typed, most, 2)) >= 2
