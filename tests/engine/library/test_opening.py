import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from engine.card import Card, Face
from engine.library.catalog import CatalogEntry
from engine.library.library import Library, LibraryError

MOTH = Card("Moth", (Face("Moth", "{W}", "Creature — Insect", "Flying", "1", "1"),), oracle_id="moth", rank=7)


@pytest.fixture
def path(make_library, rule_book, tmp_path):
    make_library([CatalogEntry(MOTH)], book=rule_book("100.1. Be kind.")).close()
    return tmp_path / "library.sqlite3"


def test_a_card_comes_back_as_it_was_written_whatever_the_path(path):
    with Library.open(path.rename(path.with_name("my 100% #1?.db"))) as library:
        assert (library.card("moth").card, library.edition, library.is_starter) == (MOTH, "2031-03-03", False)


def test_a_missing_library_says_how_to_get_one(tmp_path):
    with pytest.raises(LibraryError, match=r"no library at .*tablejudge sync"):
        Library.open(tmp_path / "library.sqlite3")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: b"<html>" * 99, lambda data: data[: len(data) // 2]])
def test_a_damaged_library_says_how_to_get_another(path, spoil):
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(LibraryError, match="tablejudge sync"):
        Library.open(path)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("PRAGMA user_version = 999", "another version"),
        ("PRAGMA application_id = 1", "not a Tablejudge library"),
        ("DELETE FROM facts", "damaged"),
        ("DROP TABLE names", "damaged"),
    ],
)
def test_another_format_is_refused(path, change, message):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(change)
    with pytest.raises(LibraryError, match=message), Library.open(path) as library:
        library.card("moth")


def test_threads_share_a_library(path):
    with Library.open(path) as library, ThreadPoolExecutor(4) as pool:
        assert {named.card for named in pool.map(library.card, ["moth"] * 400)} == {MOTH}
