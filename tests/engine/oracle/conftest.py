import pytest

from bot.loading import loading_for_good
from engine.coverage import unread_words
from engine.oracle.reader import CardReader


@pytest.fixture(scope="session")
def reader():
    return CardReader()


@pytest.fixture(scope="session")
def read_cards(library, reader):
    """Every card that is read whole, with its definition."""
    with loading_for_good():
        definitions = {card: reader.read(card) for card in library.cards()}
    return {card: definition for card, definition in definitions.items() if not unread_words(definition)}
