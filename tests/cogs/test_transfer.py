"""/scenario export and import."""

import json

import pytest

from bot.store import export_file, rows
from tests.support.server import shown


async def exported(table):
    return await (await table.scenario("export")).attachments[0].read()


async def take_in(table, data, by=None, **options):
    return shown(await table.scenario("import", by=by or table.mod, file=("scenarios.json", data), **options))


@pytest.fixture
async def file(table):
    await table.save("Lim-Dûl 😀", "Does “it” die?\nReally?", tags="a, b", ruling="Oui, déjà.")
    await table.save("Second", by=table.bob)
    return await exported(table)


async def test_an_export_comes_through_another_server_unchanged(table, file):
    other = await table.other_server()
    assert await take_in(other, file) == "Imported 2 scenarios."
    assert await exported(other) == file
    assert "imported" in (await other.scenario("show", name="lim-dûl 😀")).content


async def test_a_player_cannot_import_in_anothers_name(table, file):
    other = await table.other_server()
    await take_in(other, file, by=other.bob)
    entries = json.loads(await exported(other))["scenarios"]
    assert {entry["author"] for entry in entries} == {entries[0]["table_ruling_by"]} == {str(other.bob.id)}


@pytest.mark.parametrize(
    ("clashes", "told", "names"),
    [
        ("stop", "Nothing was imported", ["second"]),
        ("skip", "Imported 1 scenario.", ["Lim-Dûl 😀", "second"]),
        ("keep both", "Imported 2 scenarios.", ["Lim-Dûl 😀", "second", "Second (2)"]),
    ],
)
async def test_a_clash_is_reported_and_overwrites_nothing(table, file, clashes, told, names):
    other = await table.other_server()
    await other.save("second", "Theirs?")
    reply = await take_in(other, file, clashes=clashes)
    assert told in reply
    assert "“Second”" in reply
    assert await other.names() == names
    assert "Theirs?" in (await other.scenario("show", name="second")).content


async def test_one_wrong_entry_is_named_and_stops_them_all(table, file):
    other, spoiled = await table.other_server(), json.loads(file)
    spoiled["scenarios"][1]["case"]["answer"]["verdict"] = "maybe"
    reply = await take_in(other, json.dumps(spoiled).encode())
    assert "Nothing was imported. Entry 2 (“Second”) is wrong at case.answer.verdict" in reply
    assert await other.names() == []


async def test_an_import_past_a_limit_adds_nothing(table, file, monkeypatch):
    other = await table.other_server()
    monkeypatch.setattr(rows, "MOST_SCENARIOS", 1)
    assert "room for 1" in await take_in(other, file)
    monkeypatch.setattr(export_file, "LARGEST_IMPORT", 10)
    assert "larger than" in await take_in(other, file)
    assert await other.names() == []


async def test_a_large_export_comes_as_files_that_can_each_be_imported(table, file, monkeypatch):
    monkeypatch.setattr(export_file, "LARGEST_EXPORT", len(file) - 10)
    result, other = await table.alice.slash(table.channel, "scenario export"), await table.other_server()
    for message in (result.response, *result.followups):
        assert await take_in(other, await message.attachments[0].read()) == "Imported 1 scenario."
    assert await other.names() == await table.names()
