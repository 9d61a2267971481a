import asyncio

from bot.errors import Busy
from bot.lookups import service
from bot.lookups.article import Query


async def test_the_queue_is_bounded_and_the_excess_is_turned_away(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.lane.MOST_WAITING", 2)
    lookups, query = service.Lookups(tmp_path), Query("card", "grim poppet")
    asked = [*(lookups.pages(query) for _ in range(3)), lookups.choices("card", "grim p")]
    *found, excess, choices = await asyncio.gather(*asked, return_exceptions=True)
    assert [article.title for article, _ in found] == ["Grim Poppet"] * 2
    assert (type(excess), choices) == (Busy, [])
    assert [choice.value for choice in await lookups.choices("card", "grim p")] == ["Grim Poppet"]
    await lookups.close()
