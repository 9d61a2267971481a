"""A folder or file that this user may not use is named as that, and is never called damaged or missing."""

import asyncio
import ctypes
import os
import sys
import threading
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.checkup import Level, check_up
from bot.cli import backup, health
from bot.current_library import CurrentLibrary
from bot.errors import UserError
from bot.settings import Settings
from bot.store import store_path
from bot.store.database import Database

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="root's powers are given up in Linux's way")


def as_a_plain_user(work):
    """Root ignores permissions, so the work is done on a thread that has given up its capabilities."""

    def give_them_up():
        version_3 = (ctypes.c_uint32 * 2)(0x20080522, 0)
        assert ctypes.CDLL(None).capset(version_3, (ctypes.c_uint32 * 6)()) == 0

    with ThreadPoolExecutor(1, initializer=give_them_up if os.getuid() == 0 else None) as thread:
        return thread.submit(work).result()


def refusal(work):
    with pytest.raises(UserError) as raised:
        as_a_plain_user(work)
    return str(raised.value)


async def open_store(data):
    async with Database.open(store_path(data)):
        pass


@pytest.fixture
def data(tmp_path, monkeypatch):
    data = tmp_path / "outer/data"
    asyncio.run(open_store(data))
    monkeypatch.setenv("TABLEJUDGE_DATA_DIR", str(data))
    yield data
    for folder in (data.parent, data):
        folder.chmod(0o700)


@pytest.mark.parametrize(
    ("name", "mode"),
    [(".", 0o500), (".", 0), ("..", 0), ("scenarios.sqlite3", 0)],
    ids=["a read-only folder", "a closed folder", "a closed parent", "a closed file"],
)
def test_doctor_run_and_backup_blame_the_permissions(data, tmp_path, name, mode):
    (data / name).resolve().chmod(mode)
    findings = as_a_plain_user(lambda: list(check_up(Settings(token="a.b", data_dir=data))))
    assert findings[-1][0] is Level.FAULT
    for said in (
        findings[-1][1],
        refusal(lambda: asyncio.run(open_store(data))),
        refusal(lambda: backup.run(Namespace(target=tmp_path))),
    ):
        assert "permissions" in said
        assert not any(words in said.lower() for words in ("damaged", "restore", "does not exist"))


def test_a_closed_folder_is_not_taken_for_an_empty_one(data, caplog):
    data.chmod(0)
    assert "permissions" in refusal(lambda: health.run(Namespace()))
    as_a_plain_user(lambda: CurrentLibrary(data).close())
    assert "Check its permissions" in caplog.text


def test_a_backup_into_a_closed_folder_gets_one_line(data, tmp_path):
    (closed := tmp_path / "closed").mkdir(0)
    assert refusal(lambda: backup.run(Namespace(target=closed / "copy"))).endswith("Permission denied.")
    closed.rmdir()


def test_a_store_that_does_not_open_starts_no_thread_to_outlive_the_event_loop(data, monkeypatch):
    def start_up():
        monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("A thread was started."))
        asyncio.run(open_store(data))

    store_path(data).chmod(0)
    assert refusal(start_up).startswith("Can't write")
