"""What each server or user usually plays."""

from bot.store.caller import Caller
from bot.store.database import Database
from engine.table import DUEL, Table


class UsualTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, caller: Caller) -> Table:
        row = await self._database.reader.row("SELECT commander, players FROM usual_tables WHERE home = ?", caller.home)
        return Table(bool(row["commander"]), row["players"]) if row else DUEL

    async def set(self, caller: Caller, table: Table) -> None:
        async with self._database.transaction() as writer:
            await writer.rows("REPLACE INTO usual_tables VALUES (?, ?, ?)", caller.home, table.commander, table.players)
