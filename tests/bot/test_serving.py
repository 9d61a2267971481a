"""The bot's life from login to stop, in this process and with a scripted judge, against a Discord on loopback."""

import asyncio
import gc
from types import SimpleNamespace

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot import logging_in, serving
from bot.client import Tablejudge
from bot.errors import UserError
from bot.settings import Settings
from tests.support.answers import COMPUTED
from tests.support.judges import ScriptedJudge
from tests.support.loopback_discord import TOKEN, LoopbackDiscord

DOWN = (503, {})


class ScriptedPool(ScriptedJudge):
    making_room = None

    async def warm_up(self):
        pass

    async def close(self):
        pass


@pytest.fixture
async def host(tmp_path, monkeypatch):
    """`start()` gives the task that serves, and `stop` stands for SIGTERM."""
    stop, pool, tasks = asyncio.Event(), ScriptedPool(COMPUTED), []
    monkeypatch.setattr(serving, "_stop_signal", lambda: stop)
    monkeypatch.setattr(serving, "WorkerPool", lambda *_: pool)
    monkeypatch.setattr(logging_in, "PAUSES", (0.01, 0.02))
    for owner, name in ((Route, "BASE"), (DiscordWebSocket, "DEFAULT_GATEWAY")):
        monkeypatch.setattr(owner, name, getattr(owner, name))  # so that they are put back
    async with LoopbackDiscord() as server:
        addresses = {name: "http://127.0.0.1:1" for name in Settings.model_fields if name.endswith("_url")}
        addresses |= {k.removeprefix("TABLEJUDGE_").lower(): v for k, v in server.settings.items() if "URL" in k}

        def start(**more):
            settings = Settings(token=TOKEN, data_dir=tmp_path, auto_sync=False, **addresses, **more)
            tasks.append(asyncio.create_task(serving.serve(settings)))
            return tasks[-1]

        yield SimpleNamespace(server=server, start=start, stop=stop, pool=pool)
        stop.set()
        await asyncio.gather(*tasks, return_exceptions=True)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


async def test_it_waits_out_discords_trouble_at_the_start(host, caplog):
    host.server.faults |= {"login": [DOWN] * 2, "advice": [DOWN] * 2}
    host.start()
    await until(lambda: host.server.shards)
    gc.collect()
    assert caplog.text.count("(HTTP 503). Trying again in 0.02 s.") == 2
    assert "Unclosed" not in caplog.text


@pytest.mark.parametrize(
    ("kind", "advice"),
    [("login", r"Can't reach Discord .*\(HTTP 503\)"), ("advice", "Start again, or set TABLEJUDGE_SHARD_COUNT")],
)
async def test_trouble_that_lasts_ends_in_advice_and_no_guess(host, kind, advice):
    host.server.faults[kind] = [DOWN] * 3
    with pytest.raises(UserError, match=advice):
        await host.start()
    assert host.server.shards == host.server.faults[kind] == []


async def test_it_can_be_stopped_while_it_waits_for_discord(host, monkeypatch, caplog):
    monkeypatch.setattr(logging_in, "PAUSES", (600,))
    host.server.faults["login"] = [DOWN]
    running = host.start()
    await until(lambda: "Trying again" in caplog.text)
    host.stop.set()
    await asyncio.wait_for(running, 5)


@pytest.mark.parametrize("settings", [{}, {"shard_count": 8, "shards": "4-5"}], ids=["advised", "told"])
async def test_it_shows_life_only_once_all_its_shards_have_connected(host, monkeypatch, settings):
    checks, second_may_connect = [], asyncio.Event()

    async def show_life(data_dir, is_connected):
        checks.append(is_connected)

    async def before_identifying(bot, shard_id, *, initial):
        if not initial:
            await second_may_connect.wait()

    monkeypatch.setattr(serving, "show_life", show_life)
    monkeypatch.setattr(Tablejudge, "before_identify_hook", before_identifying)
    host.server.advised_shards = 2
    host.start(**settings)
    await until(lambda: host.server.shards)
    await asyncio.sleep(0.05)
    assert not checks[0]()
    second_may_connect.set()
    await until(checks[0])


async def test_questions_under_way_are_answered_before_a_refusal_by_the_gateway_ends_it(host, monkeypatch, caplog):
    hear, go_on = host.pool.hear, asyncio.Event()

    async def slowly(*question):
        await go_on.wait()
        return await hear(*question)

    monkeypatch.setattr(host.pool, "hear", slowly)
    running = host.start()
    await until(lambda: host.server.shards)
    asked = [await host.server.send_slash("judge", server=n, situation="How many?") for n in (1, 2, 3)]
    await until(lambda: all(exchange.acknowledged.is_set() for exchange in asked))
    await host.server.drop_gateway(4011)
    await asyncio.wait([running], timeout=0.2)
    go_on.set()
    with pytest.raises(UserError, match="refused that number of shards"):
        await running
    assert [exchange.embed["title"] for exchange in asked] == ["Two"] * 3
    assert "Traceback" not in caplog.text
