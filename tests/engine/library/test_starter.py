import pytest

from engine.card import Card, Face
from engine.library.fingerprint import CITED_EDITION
from engine.library.library import Library
from engine.library.starter import STARTER_CARDS, format_starter, game_facts, read_starter
from tools.starter import add_cards


def test_the_starter_has_cards_and_no_rulings_or_rule_text(starter):
    poppet = starter.card("grim poppet").card
    assert (poppet.faces[0].mana_cost, poppet.faces[0].power) == ("{7}", "4")
    assert all(starter.card(land) for land in ["Plains", "Island", "Swamp", "Mountain", "Forest"])
    assert (starter.is_starter, starter.edition) == (True, CITED_EDITION)
    assert starter.rulings_for([poppet], "counters") == starter.rules_for("counters") == starter.rules() == ()


def test_the_starter_file_holds_only_game_facts_in_order():
    assert STARTER_CARDS.read_text(encoding="utf-8") == format_starter(read_starter())


def test_the_starter_agrees_with_the_real_cards(starter, library):
    for card in starter.cards():
        assert card == game_facts(library.card(card.name).card)


def test_a_card_is_added_by_name_without_its_reminder_text(tmp_path):
    path = tmp_path / "starter.json"
    path.write_text("[]")
    ebb = Face("Ebb", "{U}", "Instant", "(A whole line.)\nGlide (It floats.)")
    library = Library.from_cards([Card("Ebb // Surge", (ebb, Face("Surge")), "split", "id", 3, "U", "link")])
    with pytest.raises(LookupError, match="Nonesuch"):
        add_cards(library, ["surge", "Nonesuch"], path)
    assert read_starter(path) == []
    assert add_cards(library, ["surge", "ebb"], path) == 1
    faces = (Face("Ebb", "{U}", "Instant", "Glide"), Face("Surge"))
    assert read_starter(path) == [Card("Ebb // Surge", faces, "split", color_identity="U")]
