"""Exporting a home's scenarios, and importing a file of them: all of it or nothing."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from bot.errors import UserError
from bot.lane import Lane
from bot.store.caller import Caller
from bot.store.database import Database
from bot.store.export_file import Entry, FileWriter, read_file
from bot.store.rows import (
    WHOLE,
    columns_of,
    content_of,
    free_name,
    holder_of,
    insert_row,
    require_room,
    row_of,
    scenario_of,
)

OnClash = Literal["stop", "skip", "keep both"]
_Row = dict[str, Any]

_NAMES_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Imported:
    count: int
    clashes: list[str]  # names that were taken


def some_of(names: list[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN:,} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(f"“{name}”" for name in names[:_NAMES_SHOWN]) + more


class Transfer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lane = Lane("imports and exports")

    async def export(self, caller: Caller, largest_file: int) -> AsyncIterator[tuple[bytes, bool]]:
        """Each file, and whether it is the last. One is made at a time, as all together can be hundreds of MB."""
        reader, writer = self._database.reader, FileWriter(largest_file)
        query = "SELECT id FROM scenarios WHERE home = ? AND NOT deleted ORDER BY name_key"
        for (scenario_id,) in await reader.rows(query, caller.home):
            row = await reader.row(f"{WHOLE} WHERE id = ? AND NOT deleted", scenario_id)
            if row and (full := await self._lane.run(partial(_write, writer, row))):
                yield full, False
        if rest := writer.finish():
            yield rest, True

    async def take_in(self, caller: Caller, data: bytes, on_clash: OnClash = "stop") -> Imported:
        try:
            # Made ready beforehand, because every answer waits while the transaction lasts.
            rows = await self._lane.run(lambda: [_row(entry, caller) for entry in read_file(data)])
            return await self._insert(caller.home, rows, on_clash)
        except UserError as error:
            raise UserError(f"Nothing was imported. {error}") from error

    async def _insert(self, home: str, rows: list[_Row], on_clash: OnClash) -> Imported:
        facts = {"imported": True, "touched": self._database.now(), "checked": ""}
        async with self._database.transaction() as writer:
            new, clashing = list[_Row](), list[_Row]()
            for row in rows:
                (clashing if await holder_of(writer, home, row["name"]) else new).append(row)
            clashes = [row["name"] for row in clashing]
            if clashes and on_clash == "stop":
                raise UserError(
                    f"These names are taken: {some_of(clashes)}. Import again with clashes set to skip or keep both."
                )
            renamed = clashing if on_clash == "keep both" else []
            await require_room(writer, home, count := len(new) + len(renamed))
            for row in new:
                await insert_row(writer, home, row | facts)
            for row in renamed:  # last, so that a number added to a name can't take another entry's name
                content = replace(content_of(row), name=await free_name(writer, home, row["name"]))
                await insert_row(writer, home, row | columns_of(content) | facts)
        return Imported(count, clashes)


def _write(writer: FileWriter, row: Any) -> bytes | None:
    return writer.add(scenario_of(row))


def _row(entry: Entry, caller: Caller) -> _Row:
    row = row_of(entry.content) | {"author": entry.author, "saved": entry.saved}
    # A file can name anyone as an author, so only a moderator's file is believed.
    if caller.manages_messages and not caller.is_personal:
        return row
    return row | {"author": caller.user, "ruling_by": caller.user if entry.content.ruling else None}
