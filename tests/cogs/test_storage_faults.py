"""A locked or damaged file, or a full disk, gets a clear reply, and does no damage."""

import sqlite3
from contextlib import closing

from bot.store import store_path
from tests.support.server import shown


def connect(table):
    return closing(sqlite3.connect(store_path(table.services.data_dir), isolation_level=None))


async def test_while_the_file_is_locked_reading_and_judging_go_on(table):
    await table.save("Before")
    with connect(table) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "storage is busy" in (await table.save("During")).content
        assert "storage is busy" in (await table.scenario("delete", name="Before")).content
        assert (await table.scenario("show", name="Before")).embeds[0].title == "Two"
        answer = (await table.judge()).response
    assert (answer.embeds[0].title, answer.components) == ("Two", [])
    assert answer.content == "-# My storage is busy, so this answer has no buttons."
    await table.save("After")
    assert await table.names() == ["After", "Before"]


async def test_a_full_disk_refuses_a_save_and_keeps_the_rest(table):
    async def allow_pages(count):
        # SQLite gives the same error at this limit as when the disk is full.
        async with table.services.store.editor._database.transaction() as writer:
            await writer.rows(f"PRAGMA max_page_count = {count}")

    await table.save("Before")
    await allow_pages(1)
    long = " ".join(f"w{number}" for number in range(800))
    assert "disk is full" in shown(await table.save("During", long))
    assert (await table.judge(long)).response.embeds[0].title == "Two"
    await allow_pages(10**6)
    await table.save("After", long)
    assert await table.names() == ["After", "Before"]
    with connect(table) as checker:
        assert checker.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_with_a_damaged_file_it_still_judges_and_says_what_is_wrong(table):
    path = store_path(table.services.data_dir)
    with connect(table) as other_program:
        other_program.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE tbl_name IN (?, ?) AND rootpage"
        pages = other_program.execute(query, ("usual_tables", "recent_cases")).fetchall()
        with path.open("r+b") as file:
            for page, size in pages:
                file.seek((page - 1) * size)
                file.write(b"\xff" * size)
        other_program.execute("CREATE TABLE nudge (x)")  # so that the bot drops the pages that it remembers
    answer = (await table.judge()).response
    assert answer.embeds[0].title == "Two"
    assert "My storage is damaged, so this answer has no buttons." in answer.content
    assert "couldn't read your usual table" in answer.content
