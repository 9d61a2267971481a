"""Letting go: of what has expired, of servers that removed the bot, and of users who ask."""

from collections.abc import Callable

from bot.store.caller import server_home, user_home
from bot.store.database import DAY, Connection, Database
from bot.store.scenario import KEPT_DAYS

_SERVERS = """
SELECT home FROM (
    SELECT DISTINCT home FROM scenarios UNION SELECT home FROM usual_tables UNION SELECT home FROM departures
) WHERE home GLOB 's*'
"""


class Retention:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def forget(self, user: int, *, leave_scenarios: bool) -> bool:
        """`leave_scenarios` lets servers keep what the user saved there, with no author.

        Says whether the data is also overwritten on the disk. If it is not, each `sweep` tries again.
        """
        async with self._database.transaction() as writer:
            await _erase_home(writer, user_home(user))
            await writer.rows("DELETE FROM recent_cases WHERE asker = ?", user)
            if leave_scenarios:
                await writer.rows("UPDATE scenarios SET author = NULL WHERE author = ? AND NOT deleted", user)
            await writer.rows("DELETE FROM scenarios WHERE author = ?", user)
            await writer.rows("UPDATE scenarios SET ruling_by = NULL WHERE ruling_by = ?", user)
            await writer.rows("UPDATE versions SET ruling_by = NULL WHERE ruling_by = ?", user)
        return await self._database.scrub()

    async def count_saved_in_servers(self, user: int) -> int:
        query = "SELECT count(*) FROM scenarios WHERE author = ? AND home != ? AND NOT deleted"
        return int((await self._database.reader.row(query, user, user_home(user)))[0])

    async def note_removal(self, server: int) -> None:
        async with self._database.transaction() as writer:
            await writer.rows("REPLACE INTO departures VALUES (?, ?)", server_home(server), self._database.now())

    async def note_return(self, server: int) -> None:
        async with self._database.transaction() as writer:
            await writer.rows("DELETE FROM departures WHERE home = ?", server_home(server))

    async def sweep(self, is_member: Callable[[int], bool]) -> None:
        """Erases what has expired. `is_member` must be true of a server that is merely unavailable.

        Only a server that is still missing now is erased, so it does not matter what happened while the bot was down.
        """
        now = self._database.now()
        expired = now - KEPT_DAYS * DAY
        async with self._database.transaction() as writer:
            noticed = dict(map(tuple, await writer.rows("SELECT home, noticed FROM departures")))
            for (home,) in await writer.rows(_SERVERS):
                if is_member(server := int(home[1:])):
                    if home in noticed:
                        await writer.rows("DELETE FROM departures WHERE home = ?", home)
                elif home not in noticed:
                    await writer.rows("INSERT INTO departures VALUES (?, ?)", home, now)
                elif noticed[home] <= expired:
                    await _erase_home(writer, home)
                    await writer.rows("DELETE FROM recent_cases WHERE venue = ?", server)
            await writer.rows("DELETE FROM recent_cases WHERE asked <= ?", expired)
            await writer.rows("DELETE FROM versions WHERE replaced <= ?", expired)
            await writer.rows("DELETE FROM scenarios WHERE deleted AND touched <= ?", expired)
        await self._database.scrub()


async def _erase_home(writer: Connection, home: str) -> None:
    for table in ("scenarios", "usual_tables", "departures"):
        await writer.rows(f"DELETE FROM {table} WHERE home = ?", home)
