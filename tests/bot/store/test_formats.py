"""What is stored or exported must open in every later release. The files in first_version/ are never remade."""

import dataclasses
import json
import shutil
import tracemalloc
import typing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from pydantic import BaseModel

from bot.case import Case
from bot.errors import UserError
from bot.store import Store
from bot.store.database import Database
from bot.store.export_file import read_file
from bot.store.shapes import CaseShape, pack_case, unpack_case
from bot.store.shelf import Filter
from engine.table import Table
from tests.support.answers import COMPUTED, DEPENDS, UNCLEAR, UNDECIDED, enormous
from tests.support.saver import player

FIRST = Path(__file__).with_name("first_version")
MADE = datetime(2026, 5, 1, tzinfo=UTC).timestamp()
EXPORT = (FIRST / "export.json").read_text(encoding="ascii")


def assert_is_the_doll(content):
    case = content.case
    assert (content.name, content.tags, content.ruling) == ("Dôll", ("counters", "house rule"), "We say “three”.")
    assert (case.question, case.table) == ("how many on my doll", Table(True, 4))
    assert (case.answer.number, case.answer.edition) == (2, "2026-04-17")
    assert case.answer.rules[0].text == "The whole text about replacing."
    assert case.answer.outcomes[0].players[0].battlefield[0].counters == {"-1/-1": 2}
    assert (case.cards[0].name, case.landmarks[0].heading) == ("Straw Doll", "Replacing")


async def test_a_first_version_database_opens(tmp_path):
    async with Database.open(Path(shutil.copy(FIRST / "scenarios.sqlite3", tmp_path)), clock=lambda: MADE) as database:
        store, author = Store(database), player()
        doll = await store.shelf.named(author, "DÔLL")
        assert_is_the_doll(doll.content)
        assert (doll.author, doll.saved, doll.review.changes[0].new) == (10, MADE, "The new text about counters.")
        assert [found.name for found in await store.shelf.search(author, "three nurse")] == ["Dôll"]
        assert [found.name for found in await store.shelf.with_cards(author, ["Straw Doll", "Kind Nurse"])] == ["Dôll"]
        assert (await store.shelf.page(author, Filter(changed=True), 0)).total == 1
        assert await store.tables.get(author) == Table(True, 4)
        assert (await store.editor.undo(author, "Deleted")).content.case.answer.verdict is None
        assert (await store.editor.undo(author, "Dôll")).content.ruling == ""
        ((case_id,),) = await database.reader.rows("SELECT id FROM recent_cases")
        assert (await store.recent.get(author, case_id)).case.answer.unclear_name.words == "doll"


async def test_a_first_version_export_opens(store):
    assert (await store.transfer.take_in(player(moderator=True), EXPORT.encode())).count == 2
    doll = await store.shelf.named(player(), "Dôll")
    assert_is_the_doll(doll.content)
    assert (doll.author, doll.saved) == (10, MADE)


@pytest.mark.parametrize("answer", [COMPUTED, DEPENDS, UNDECIDED, UNCLEAR, enormous("é😀\0", count=2)])
def test_a_case_comes_back_as_it_went_in(answer):
    case = Case("Why?", dataclasses.replace(answer, number=10**40), Table(True, 12), stamp="x")
    assert unpack_case(pack_case(case)) == case


def field_paths(kind):
    if dataclasses.is_dataclass(kind):
        fields = typing.get_type_hints(kind)
    elif isinstance(kind, type) and issubclass(kind, BaseModel):
        fields = {name: field.annotation for name, field in kind.model_fields.items()}
    else:
        return {path for inner in typing.get_args(kind) for path in field_paths(inner)}
    return {(name, *path) for name, inner in fields.items() for path in {(), *field_paths(inner)}}


def test_every_field_of_an_answer_has_its_place_in_the_stored_shape():
    assert field_paths(Case) - field_paths(CaseShape) == {("answer", "elapsed_ms")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_an_export_survives_a_windows_editor(encoding, newline):
    edited = json.dumps(json.loads(EXPORT), ensure_ascii=False, indent="\t").replace("\n", newline) + newline + "\x1a"
    assert list(read_file(edited.encode(encoding))) == list(read_file(EXPORT.encode()))


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('"tablejudge-scenarios"', '"deck"', "not from /scenario export"),
        ('"version": 1,\n"scen', '"version": 2,\n"scen', "later Tablejudge"),
        ('"version": 1,\n"scen', '"scen', '"version": 1'),
        ('"name": "Order"', '"name": "D\\u00d4LL"', r"Entry 2 \(“DÔLL”\) has the same name as entry 1"),
        ('"name": "Order"', '"name": " "', "Entry 2 .* needs a name"),
        ('"name": "Order"', '"name": "\\ud800"', "Entry 2 .* is wrong"),
        ('"name": "Order"', '"name": "A", "name": "B"', '"name" twice'),
        ('"name": "Order"', '"name": “Order”', r"not JSON: .* line \d+, column"),
        ('"table_ruling":', '"table_rulling":', "Entry 1 .* at table_rulling"),
        ('"author": "10"', '"author": "9999999999999999999"', "Entry 1 .* at author"),
        ('"number": "614.1a"', '"number": "1](https://example.com)"', "at case.answer.rules.0.number"),
        ('"players": 4', '"players": 1000000', "at case.table.players"),
        ("how many on my doll", "x" * 4001, "1 to 4,000 characters"),
        ("The best ruling.", "x" * 500_000, "Entry 1 .* too large"),
        ('"scenarios": [', '"scenarios": [7,', "Entry 1 is wrong"),
        ('"scenarios": [', '"scenarios": ' + "[" * 100_000, "nested too deeply"),
        ('"scenarios": [', '"scenarios": [' + "[]," * 1_000_000, "more than I can import at once"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_wrong_with_a_file_is_named(old, new, advice):
    assert old in EXPORT
    with pytest.raises(UserError, match=advice):
        list(read_file(EXPORT.replace(old, new).encode()))


@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n\x1a\n\0\0", b"[]", EXPORT[:900].encode()], ids=len)
def test_other_files_are_refused(data):
    with pytest.raises(UserError, match="That file is not"):
        list(read_file(data))


def test_reading_a_file_takes_little_more_memory_than_its_text():
    file = json.loads(EXPORT)
    data = json.dumps(file | {"scenarios": [file["scenarios"][0] | {"name": f"Doll {n}"} for n in range(300)]}).encode()
    tracemalloc.start()
    count = sum(1 for _ in read_file(data))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 300
    assert peak < 2.5 * len(data)
