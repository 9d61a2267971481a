import sqlite3
from contextlib import closing

import pytest

from bot.sync.build import load_rule_book
from engine.library.library import Library
from engine.library.rulebook import read_rule_book
from engine.library.writer import LibraryWriter


@pytest.fixture
def rule_book():
    """Makes an invented rule book from its numbered lines."""

    def make(*lines, effective="March 3, 2031", glossary="Widget\nA small thing."):
        contents = f"These rules are effective as of {effective}.\n\n100. General\n\nGlossary\n\nCredits"
        return read_rule_book("\n\n".join([contents, *lines, "Glossary", glossary, "Credits", "By nobody."]))

    return make


@pytest.fixture
def make_library(tmp_path):
    """Writes library.sqlite3 in tmp_path from invented entries, rulings and rules, and opens it."""
    opened = []

    def make(entries=(), rulings=(), book=None):
        with closing(sqlite3.connect(tmp_path / "library.sqlite3")) as connection:
            writer = LibraryWriter(connection)
            if book:
                writer.add_rule_book(book)
            for entry in entries:
                writer.add_card(entry)
            for card, text in rulings:
                writer.add_ruling(card.oracle_id, "2030-01-01", text)
            writer.finish()
        opened.append(Library.open(tmp_path / "library.sqlite3"))
        return opened[-1]

    yield make
    for library in opened:
        library.close()


@pytest.fixture(scope="session")
def older_editions(real_data):
    """A library of rules alone for each older rule book, by the date on which it took effect."""
    books = map(load_rule_book, sorted((real_data / "editions").glob("*.txt")))
    libraries = {book.edition: Library.from_cards([], book) for book in books}
    yield libraries
    for library in libraries.values():
        library.close()
