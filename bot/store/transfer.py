"""Exporting a home's scenarios, and importing a file of them: all of it or nothing."""

import asyncio
from dataclasses import dataclass, replace
from typing import Literal

from bot.errors import UserError
from bot.store.caller import Caller
from bot.store.database import Database
from bot.store.export_file import Entry, read_file, write_files
from bot.store.rows import WHOLE, free_name, holder_of, insert, require_room, scenario_of

OnClash = Literal["stop", "skip", "keep both"]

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

    async def export(self, caller: Caller, largest_file: int) -> list[bytes]:
        rows = await self._database.reader.rows(
            f"{WHOLE} WHERE home = ? AND NOT deleted ORDER BY name_key", caller.home
        )
        return await asyncio.to_thread(lambda: list(write_files(map(scenario_of, rows), largest_file)))

    async def take_in(self, caller: Caller, data: bytes, on_clash: OnClash = "stop") -> Imported:
        try:
            return await self._take_in(caller, await asyncio.to_thread(read_file, data), on_clash)
        except UserError as error:
            raise UserError(f"Nothing was imported. {error}") from error

    async def _take_in(self, caller: Caller, entries: list[Entry], on_clash: OnClash) -> Imported:
        home, now = caller.home, self._database.now()
        async with self._database.transaction() as writer:
            new, clashing = list[Entry](), list[Entry]()
            for entry in entries:
                (clashing if await holder_of(writer, home, entry.content.name) else new).append(
                    _credited(entry, caller)
                )
            clashes = [entry.content.name for entry in clashing]
            if clashes and on_clash == "stop":
                raise UserError(
                    f"These names are taken: {some_of(clashes)}. Import again with clashes set to skip or keep both."
                )
            if on_clash == "keep both":
                new += clashing  # last, so that a number added to a name can't take another entry's name
            await require_room(writer, home, len(new))
            for entry in new:
                content = replace(entry.content, name=await free_name(writer, home, entry.content.name))
                facts = {"author": entry.author, "saved": entry.saved, "touched": now, "checked": ""}
                await insert(writer, home, content, imported=True, **facts)
        return Imported(len(new), clashes)


def _credited(entry: Entry, caller: Caller) -> Entry:
    """A file can name anyone as an author, so only a moderator's file is believed."""
    if caller.manages_messages and not caller.is_personal:
        return entry
    ruling_by = caller.user if entry.content.ruling else None
    return Entry(replace(entry.content, ruling_by=ruling_by), caller.user, entry.saved)
