"""Recent answers, kept for their buttons."""

import secrets
from dataclasses import dataclass

from bot.case import Case
from bot.store.caller import Caller
from bot.store.database import DAY, Database
from bot.store.scenario import KEPT_DAYS
from bot.store.shapes import pack_case, unpack_case

MOST_RECENT = 100_000


@dataclass(frozen=True, slots=True)
class Asked:
    case: Case
    asker: int


class RecentCases:
    def __init__(self, database: Database, capacity: int = MOST_RECENT) -> None:
        self._database = database
        self._capacity = capacity

    async def add(self, caller: Caller, case: Case) -> str:
        """Returns an id that can't be guessed: 24 hexadecimal digits."""
        case_id = secrets.token_hex(12)
        row = {"id": case_id, "venue": caller.venue, "asker": caller.user, "case_data": pack_case(case)}
        async with self._database.transaction() as writer:
            position = await writer.insert("recent_cases", row | {"asked": self._database.now()})
            await writer.rows("DELETE FROM recent_cases WHERE rowid <= ?", position - self._capacity)
        return case_id

    async def get(self, caller: Caller, case_id: str) -> Asked | None:
        query = "SELECT case_data, asker FROM recent_cases WHERE id = ? AND venue = ? AND asked > ?"
        row = await self._database.reader.row(query, case_id, caller.venue, self._database.now() - KEPT_DAYS * DAY)
        return Asked(unpack_case(row["case_data"]), row["asker"]) if row else None
