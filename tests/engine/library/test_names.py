import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.card import Card, Face
from engine.library.catalog import CatalogEntry, Kind
from engine.library.library import Library
from engine.library.names import name_key


def card(name, type_line="Instant", **facts):
    return Card(name, tuple(Face(face, type_line=type_line) for face in name.split(" // ")), **facts)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Gaea's Cradle", "gaeas cradle"),
        ("GAEA’S  CRADLE ", "gaeas cradle"),
        ("Gaea\u00b4s Cradle", "gaeas cradle"),
        ("Fire // Ice", "fire ice"),
        ("fire/ice", "fire ice"),
        ("Pili-Pala", "pili pala"),
        ("Lim-Dûl's Vault", "lim duls vault"),
        ("Lim-Du\u0302l", "lim dul"),
        ("Ætherize", "aetherize"),
        ("Sti\ufb02e", "stifle"),
        ("+2 Mace", "2 mace"),
        ("_____", ""),
    ],
)
def test_spellings_of_a_name_share_a_key(text, key):
    assert name_key(text) == key


@given(st.text(st.characters(max_codepoint=0x24F) | st.characters(min_codepoint=0x2000, max_codepoint=0x206F)))
def test_a_key_is_its_own_key(text):
    assert name_key(name_key(text)) == name_key(text)


def test_a_face_is_found_with_its_card():
    library = Library.from_cards([card("Ebb // Surge Tide")])
    assert (library.card("surge tide").face, library.card("surge tide").name) == (1, "Surge Tide")
    assert library.card("ebb/surge tide").face is None
    assert library.card("surge") is None


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("winner", range(4))
def test_a_whole_card_beats_a_face_which_beats_a_token_and_an_art_card(make_library, winner, order):
    rivals = [
        CatalogEntry(card("Ebb")),
        CatalogEntry(card("Surge // Ebb", rank=1)),
        CatalogEntry(card("Ebb", "Token Creature"), Kind.TOKEN),
        CatalogEntry(card("Ebb // Ebb", "Card"), Kind.ART),
    ][winner:]
    assert make_library(rivals[::order]).card("ebb").card == rivals[0].card


def test_a_played_card_beats_a_joke_on_its_name(make_library):
    real = CatalogEntry(card("Gather the Moths"), legalities={"vintage": "legal"})
    joke = CatalogEntry(card("Gather, the Moths"), legalities={"vintage": "not_legal"})
    assert make_library([joke, real]).card("gather the moths").card == real.card


def test_only_real_cards_and_their_faces_start_with_a_word(make_library):
    library = make_library(
        [
            *(CatalogEntry(card(name)) for name in ["Moth", "Moth Queen", "Mother", "Flame // Moth Dust", "A Moth"]),
            CatalogEntry(card("Moth Token"), Kind.TOKEN),
            CatalogEntry(card("Moth Plane"), Kind.CASUAL),
            CatalogEntry(card("A-Moth Queen"), Kind.REBALANCED),
        ]
    )
    assert library.names_starting("moth") == ("moth", "moth dust", "moth queen")
    assert library.names_starting("a") == ("a moth",)
    assert library.names_starting("") == library.names_starting("%") == ()
    assert [found.name for found in library.cards()][-2:] == ["A Moth", "A-Moth Queen"]


@pytest.mark.parametrize("text", ["", "' OR 1=1 --", "%", "\0", "\ud800", "x" * 10_000])
def test_odd_text_finds_nothing(starter, text):
    assert [starter.card(text), starter.rule(text), starter.glossary(text)] == [None] * 3
    assert starter.names_starting(text) == ()


def test_every_real_card_is_found_by_its_name(library):
    cards = list(library.cards())
    assert len(cards) > 30_000
    assert not {found.layout for found in cards} & {"token", "emblem", "planar", "scheme", "vanguard"}
    for found in cards:
        if key := name_key(found.name):
            assert name_key(library.card(found.name).card.name) == key


def test_lightning_bolt_is_the_instant_and_not_another_cards_face(library):
    assert library.card("lightning bolt").card.name == "Lightning Bolt"
