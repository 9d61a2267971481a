import pytest

from engine.card import Card, Face
from engine.coverage import measure


def sorcery(name, text, rank=None):
    return Card(name, (Face(name, "{U}", "Sorcery", text),), rank=rank)


def test_phrases_are_ranked_by_the_cards_that_they_alone_block_and_how_much_those_are_played():
    cards = [
        sorcery("Plain", "Draw a card.", rank=3),
        sorcery("Popular", "Hum 2.", rank=1),
        sorcery("Obscure", "Murmur 2."),
        sorcery("Forgotten", "Murmur 3."),
    ]
    found = measure(cards)
    assert (found.all, found.top_1000) == (25.0, 50.0)
    assert [(blocker.words, blocker.cards) for blocker in found.blockers] == [("hum N", 1), ("murmur N", 2)]


@pytest.mark.usefixtures("read_cards")  # which fills the reader faster
def test_the_share_of_cards_that_are_read_does_not_fall(library, reader):
    found = measure(library.cards(), reader)
    assert found.all >= 81.5
    assert found.top_1000 >= 97.5
