"""The store's file: opening it, bringing it up to date, and transactions that are on the disk when they end.

One connection writes, a transaction at a time. Another reads, and in WAL mode never waits for the first.
"""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.errors import UserError
from bot.store.diagnosis import APPLICATION_ID, FACTS, explain, refusal

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).with_name("migrations")
DAY = 24 * 3600

_SCRUB_TRY = 0.1  # seconds
# What is wrong, and how the sentence goes on when that has stopped a request.
_BUSY = "My storage is busy", ", so nothing was changed. Try again in a moment."
_DAMAGED = "My storage is damaged", ". The bot's host should restore it from a backup."
_TROUBLE = {
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
    sqlite3.SQLITE_FULL: ("My disk is full", ", so nothing was changed. The bot's host needs to free some space."),
    sqlite3.SQLITE_IOERR: ("My disk is full or failing", ", so that was not saved. The bot's host needs to check it."),
    sqlite3.SQLITE_READONLY: ("My storage is read-only", ", so nothing was changed. The bot's host needs to check it."),
    sqlite3.SQLITE_CANTOPEN: ("I can't open my storage", ". The bot's host needs to check it."),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class StoreError(UserError):
    """The file can't be read or written. What it held is as it was."""

    def __init__(self, trouble: str, sequel: str = "") -> None:
        super().__init__(trouble + sequel)
        self.trouble = trouble  # for a reply that goes on without the file


class Connection:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *values: object) -> list[Any]:
        with _explained():
            return list(await self._connection.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: object) -> Any:
        """The first, or None."""
        return next(iter(await self.rows(sql, *values)), None)

    async def insert(self, table: str, columns: dict[str, object]) -> int:
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        with _explained():
            inserted = await self._connection.execute_insert(sql, tuple(columns.values()))
        assert inserted is not None
        return int(inserted[0])


class Database:
    def __init__(
        self, reader: aiosqlite.Connection, writer: aiosqlite.Connection, clock: Callable[[], float], patience: float
    ) -> None:
        self.reader = Connection(reader)
        self._writer = writer
        self._clock = clock
        self._patience = patience
        self._turn = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(
        cls, path: Path, *, clock: Callable[[], float] = time.time, patience: float = 5.0, migrations: Path = MIGRATIONS
    ) -> AsyncIterator[Self]:
        """`patience` is how many seconds a write waits for another program that holds the file."""
        async with AsyncExitStack() as stack:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                if not path.exists():
                    path.touch(0o600)  # players' words are not for every account on the machine
                writer = await stack.enter_async_context(_connect(path, patience))
                await _prepare(writer, path, sorted(migrations.glob("*.sql")))
                reader = await stack.enter_async_context(_connect(path, patience))
            except (OSError, sqlite3.Error) as error:
                raise StoreError(explain(path, error)) from None
            reader.row_factory = writer.row_factory = sqlite3.Row
            yield cls(reader, writer, clock, patience)

    def now(self) -> int:
        return int(self._clock())

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        asked = time.monotonic()
        async with self._turn:
            # Time spent in the queue counts, or behind a locked file each would wait for all before it.
            left = max(self._patience - (time.monotonic() - asked), 0)
            with _explained():
                try:
                    await self._writer.executescript(f"PRAGMA busy_timeout = {int(left * 1000)}; BEGIN IMMEDIATE")
                    yield Connection(self._writer)
                    await self._writer.commit()
                except BaseException:
                    await asyncio.shield(self._writer.rollback())
                    raise

    async def scrub(self) -> bool:
        """Overwrites the old pages of what was erased, in the file and in its log. Says whether it could.

        A reader of those pages prevents it. The tries are short, so that other writes can go between them.
        """
        deadline = time.monotonic() + self._patience
        with suppress(StoreError):
            while await self._checkpoint_is_blocked():
                if time.monotonic() >= deadline:
                    log.warning("Erased data is not overwritten yet: another program is using the saved scenarios.")
                    return False
                await asyncio.sleep(_SCRUB_TRY)
            return True
        return False

    async def _checkpoint_is_blocked(self) -> bool:
        async with self._turn:
            writer = Connection(self._writer)
            await writer.rows(f"PRAGMA busy_timeout = {int(_SCRUB_TRY * 1000)}")
            return bool((await writer.row("PRAGMA wal_checkpoint(TRUNCATE)"))["busy"])


def _connect(path: Path, patience: float) -> aiosqlite.Connection:
    """Opened here: if aiosqlite fails to, its thread may outlive the event loop and print a traceback."""
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None, check_same_thread=False)
    return aiosqlite.Connection(lambda: connection, iter_chunk_size=64)


async def _prepare(writer: aiosqlite.Connection, path: Path, migrations: Sequence[Path]) -> None:
    (facts,) = await writer.execute_fetchall(FACTS)
    if reason := refusal(path, tuple(facts), len(migrations)):
        raise StoreError(reason)
    version = facts[1]
    await writer.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON"
    )
    for number, migration in enumerate(migrations[version:], version + 1):
        assert int(migration.name[:3]) == number
        # One that fails is never committed, and is rolled back when the connection closes.
        await writer.executescript(
            f"BEGIN IMMEDIATE; {migration.read_text(encoding='utf-8')}\n;"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT"
        )
    await writer.executescript("PRAGMA foreign_keys = ON")  # only now: rebuilding a table must not cascade


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        advice = _TROUBLE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if advice is None:
            raise
        log.error("The file of saved scenarios failed: %s", error)
        raise StoreError(*advice) from error
