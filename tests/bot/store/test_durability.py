import asyncio
import random
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing

import pytest

from bot.errors import UserError
from bot.store import Store, store_path
from bot.store.database import Database, StoreError
from tests.support.process import ROOT, tablejudge
from tests.support.saver import content, player

KILLS = 12


@asynccontextmanager
async def saving(folder, label):
    """Gives a list of what a busy process has acknowledged. Leaving the block kills that process."""
    command = (sys.executable, "-m", "tests.support.saver", str(folder), label)
    process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE, cwd=ROOT)
    acknowledged = []
    try:
        acknowledged.append(await asyncio.wait_for(process.stdout.readline(), 60))
        assert acknowledged[0]
        yield acknowledged
    finally:
        process.kill()
        acknowledged += (await process.communicate())[0].splitlines(keepends=True)


async def assert_holds(path, acknowledged):
    async with Database.open(path) as database:
        for line in acknowledged:
            server, name = line.decode().strip().split(" ", 1)
            scenario = await Store(database).shelf.named(player(int(server)), name)
            assert scenario.content.case.question == f"Question {name}?"
    with closing(sqlite3.connect(path)) as checker:
        assert checker.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert not checker.execute("SELECT id FROM scenarios EXCEPT SELECT scenario FROM answers").fetchall()


async def test_a_process_that_is_killed_again_and_again_loses_no_acknowledged_scenario(tmp_path):
    chance, acknowledged = random.Random(1), []
    for life in range(KILLS):
        async with saving(tmp_path, f"life{life}") as lines:
            await asyncio.sleep(chance.uniform(0, 0.2))
        acknowledged += [line for line in lines if line.endswith(b"\n")]
    assert len(acknowledged) > KILLS
    await assert_holds(store_path(tmp_path), acknowledged)


async def test_a_backup_is_whole_while_another_process_saves(tmp_path):
    (backups := tmp_path / "backups").mkdir()
    async with saving(tmp_path / "data", "busy") as lines:
        done = await asyncio.to_thread(tablejudge, tmp_path, "backup", "backups")
    assert done.returncode == 0, done.stderr
    (copy,) = backups.iterdir()
    assert copy.name in done.stdout
    await assert_holds(copy, lines[: int(done.stdout.split()[1].replace(",", ""))][:200])


async def test_a_backup_overwrites_nothing_and_needs_something_to_copy(tmp_path):
    assert "nothing to back up" in tablejudge(tmp_path, "backup").stderr
    (tmp_path / "taken").write_text("precious")
    async with Database.open(store_path(tmp_path / "data")):
        for target, advice in [("taken", "already exists"), ("no/folder", "Can't back up")]:
            done = tablejudge(tmp_path, "backup", target)
            assert (done.returncode, advice in done.stderr) == (1, True)
    assert (tmp_path / "taken").read_text() == "precious"


async def test_of_many_who_save_one_name_at_once_exactly_one_does(store):
    saves = (store.editor.save(player(user=user), content("Same")) for user in range(1, 21))
    results = await asyncio.gather(*saves, return_exceptions=True)
    assert sum(isinstance(result, UserError) for result in results) == 19
    assert await store.shelf.names(player(), "") == ["Same"]


async def test_a_cancelled_write_leaves_nothing_half_done(store):
    for moment in range(40):
        saving = asyncio.create_task(store.editor.save(player(), content(f"Cut {moment}")))
        await asyncio.sleep(moment / 20_000)
        saving.cancel()
        await asyncio.gather(saving, return_exceptions=True)
    await store.editor.save(player(), content("After"))
    for name in await store.shelf.names(player(), ""):
        assert (await store.shelf.named(player(), name)).content.case.answer.number == 2


async def test_a_write_that_the_system_refuses_does_no_damage(store, tmp_path):
    resource = pytest.importorskip("resource")
    await store.editor.save(player(), content("Before"))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    log = store_path(tmp_path).with_suffix(".sqlite3-wal")
    resource.setrlimit(resource.RLIMIT_FSIZE, (log.stat().st_size + 6000, limits[1]))  # the write stops partway
    try:
        refusal = await asyncio.gather(store.editor.save(player(), content("During")), return_exceptions=True)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert isinstance(refusal[0], StoreError)
    assert "disk is full" in str(refusal[0])
    await store.editor.save(player(), content("After"))
    assert await store.shelf.names(player(), "") == ["After", "Before"]
