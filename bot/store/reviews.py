"""Which scenarios are yet to be ruled again, and what came of those that were."""

from collections.abc import Sequence

from bot.case import Review
from bot.store.caller import Caller
from bot.store.database import Database
from bot.store.rows import WHOLE, scenario_of
from bot.store.scenario import Scenario
from bot.store.shapes import pack_review


def failed_at(stamp: str) -> str:
    """What `checked` holds after a review that failed. No stamp sorts between the two."""
    return f"{stamp}!"


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, stamp: str, most: int) -> list[Scenario]:
        # An index serves "less" and "greater" but not "unequal", and this is asked every minute.
        side = f"{WHOLE} WHERE NOT deleted AND checked"
        query = f"{side} < ? UNION ALL {side} > ? LIMIT ?"
        return list(map(scenario_of, await self._database.reader.rows(query, stamp, failed_at(stamp), most)))

    async def unchecked(self, caller: Caller, stamp: str) -> tuple[int, int]:
        """How many are waiting for their turn, and how many had it and failed."""
        query = "SELECT count(*), total(checked = ?) FROM scenarios WHERE home = ? AND NOT deleted AND checked != ?"
        count, failed = map(int, await self._database.reader.row(query, failed_at(stamp), caller.home, stamp))
        return count - failed, failed

    async def record(self, stamp: str, reviews: Sequence[tuple[Scenario, Review | None]]) -> None:
        """With no review, the last one stands until a `retry`. One that was edited meanwhile is left due."""
        async with self._database.transaction() as writer:
            for scenario, review in reviews:
                query = "SELECT 1 FROM scenarios WHERE id = ? AND revision = ? AND checked != ?"
                if not await writer.row(query, scenario.id, scenario.revision, stamp):
                    continue
                if review is None:
                    await writer.rows("UPDATE scenarios SET checked = ? WHERE id = ?", failed_at(stamp), scenario.id)
                    continue
                query = "UPDATE scenarios SET checked = ?, changed = ? WHERE id = ?"
                await writer.rows(query, stamp, bool(review.changes), scenario.id)
                await writer.rows("UPDATE answers SET review = ? WHERE scenario = ?", pack_review(review), scenario.id)

    async def retry(self, stamp: str) -> None:
        """Makes those that failed due again."""
        async with self._database.transaction() as writer:
            await writer.rows("UPDATE scenarios SET checked = '' WHERE NOT deleted AND checked = ?", failed_at(stamp))
