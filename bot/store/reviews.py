"""Which scenarios are yet to be ruled again, and what came of those that were."""

from collections.abc import Sequence

from bot.case import Review
from bot.store.caller import Caller
from bot.store.database import Database
from bot.store.rows import WHOLE, scenario_of
from bot.store.scenario import Scenario
from bot.store.shapes import pack_review


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, stamp: str, most: int) -> list[Scenario]:
        # An index serves "less" and "greater" but not "unequal", and this is asked every minute.
        side = f"{WHOLE} WHERE NOT deleted AND checked"
        query = f"{side} < ? UNION ALL {side} > ? LIMIT ?"
        return list(map(scenario_of, await self._database.reader.rows(query, stamp, stamp, most)))

    async def waiting(self, caller: Caller, stamp: str) -> int:
        query = "SELECT count(*) FROM scenarios WHERE home = ? AND NOT deleted AND checked != ?"
        return int((await self._database.reader.row(query, caller.home, stamp))[0])

    async def record(self, stamp: str, reviews: Sequence[tuple[Scenario, Review | None]]) -> None:
        """With no review, the last one stands. A scenario that was edited meanwhile is left for the next round."""
        async with self._database.transaction() as writer:
            for scenario, review in reviews:
                query = "SELECT 1 FROM scenarios WHERE id = ? AND revision = ?"
                if not await writer.row(query, scenario.id, scenario.revision):
                    continue
                query = "UPDATE scenarios SET checked = ?, changed = coalesce(?, changed) WHERE id = ?"
                await writer.rows(query, stamp, review and bool(review.changes), scenario.id)
                if review:
                    query = "UPDATE answers SET review = ? WHERE scenario = ?"
                    await writer.rows(query, pack_review(review), scenario.id)
