import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.case import Case
from bot.store import Store
from bot.store.database import MIGRATIONS, Database, StoreError
from bot.store.recent import RecentCases
from tests.support.answers import COMPUTED
from tests.support.saver import content, player

NEXT = len(list(MIGRATIONS.glob("*.sql"))) + 1


@pytest.fixture
async def path(tmp_path):
    async with Database.open(tmp_path / "store") as database:
        await Store(database).editor.save(player(), content("Kept"))
    return tmp_path / "store"


def later_release(tmp_path, sql):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (folder / f"{NEXT:03}_later.sql").write_text(sql)
    return folder


async def refusal_of(path, **options):
    with pytest.raises(StoreError) as refusal:
        async with Database.open(path, **options):
            pass
    return str(refusal.value)


async def test_a_commit_waits_for_the_disk(database):
    async with database.transaction() as writer:
        assert tuple(await writer.row("SELECT * FROM pragma_journal_mode, pragma_synchronous")) == ("wal", 2)


async def test_a_file_is_migrated_and_then_refused_by_the_earlier_release(path, tmp_path):
    async with Database.open(path, migrations=later_release(tmp_path, "CREATE TABLE novelty (x); -- new")) as database:
        assert await Store(database).shelf.names(player(), "") == ["Kept"]
        assert await database.reader.rows("SELECT * FROM novelty") == []
    before = path.read_bytes()
    assert "later Tablejudge" in await refusal_of(path)
    assert path.read_bytes() == before


async def test_a_migration_that_fails_halfway_changes_nothing(path, tmp_path):
    assert "no such table" in await refusal_of(
        path, migrations=later_release(tmp_path, "DELETE FROM scenarios; DELETE FROM nowhere;")
    )
    async with Database.open(path) as database:
        assert await Store(database).shelf.names(player(), "") == ["Kept"]


async def test_a_file_that_is_not_ours_is_refused_and_left_alone(tmp_path):
    (tmp_path / "text").write_text("Not a database. " * 100)
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE theirs (x)")
    for name, advice in [("text", "restore a backup"), ("other", "not Tablejudge's")]:
        before = (tmp_path / name).read_bytes()
        assert advice in await refusal_of(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


async def test_the_oldest_recent_answer_makes_room(database):
    recent = RecentCases(database, capacity=2)
    ids = [await recent.add(player(), Case(question, COMPUTED)) for question in "abc"]
    first, *kept = [await recent.get(player(), case_id) for case_id in ids]
    assert (first, [asked.case.question for asked in kept]) == (None, ["b", "c"])


async def test_a_review_of_what_has_since_been_edited_is_dropped(store):
    old = await store.editor.save(player(), content("Doll"))
    await store.editor.edit(player(), old.id, old.revision, content("Doll", "Another question?"))
    await store.reviews.record("new stamp", [(old, None)])
    assert [due.content.case.question for due in await store.reviews.due("new stamp", 5)] == ["Another question?"]


async def test_a_scrub_tries_again_until_a_reader_has_gone(path, monkeypatch):
    async with Database.open(path) as database:
        await Store(database).editor.save(player(), content("In the log"))
        with closing(sqlite3.connect(path)) as reader:
            reader.executescript("BEGIN; SELECT * FROM scenarios")

            async def reader_finishes(pause):
                reader.rollback()

            monkeypatch.setattr("bot.store.database.asyncio.sleep", reader_finishes)
            assert await database.scrub()
            assert not reader.in_transaction
        assert path.with_name(f"{path.name}-wal").stat().st_size == 0
