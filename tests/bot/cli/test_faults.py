"""The real process rides out what Discord and its host do to it."""

import asyncio
import os
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio

from tests.support.answers import README_QUESTION
from tests.support.loopback_discord import CUT, TOKEN, LoopbackDiscord
from tests.support.process import running_bot, tablejudge


@pytest.fixture
async def server():
    async with LoopbackDiscord() as server:
        yield server


@asynccontextmanager
async def ready_bot(server, folder):
    async with running_bot(folder, **server.settings, TABLEJUDGE_AUTO_SYNC="false") as bot:
        await bot.logs("Ready as")
        yield bot
    assert TOKEN not in bot.log
    assert "Traceback" not in bot.log


@pytest.fixture
async def bot(server, tmp_path):
    async with ready_bot(server, tmp_path) as bot:
        yield bot


async def is_answered(server):
    return (await server.slash("judge", situation=README_QUESTION)).embed["title"].startswith("Two")


@pytest.mark.asyncio(loop_scope="class")
class TestDiscordsTroubles:
    """One process meets them all, since a start takes seconds."""

    @pytest_asyncio.fixture(scope="class", loop_scope="class")
    @classmethod
    async def server(cls):
        async with LoopbackDiscord() as server:
            yield server

    @pytest_asyncio.fixture(scope="class", loop_scope="class", autouse=True)
    @classmethod
    async def bot(cls, server, tmp_path_factory):
        async with ready_bot(server, tmp_path_factory.mktemp("bot")) as bot:
            yield bot

    async def test_a_dropped_gateway_is_resumed(self, server):
        await server.drop_gateway()
        await asyncio.wait_for(server.resumed.wait(), 30)
        assert await is_answered(server)

    @pytest.mark.parametrize("fault", [(429, {"retry_after": 0.1, "global": False}), (502, {})], ids=["429", "502"])
    async def test_a_reply_that_is_turned_back_is_sent_again(self, server, fault):
        server.faults["reply"].append(fault)
        assert await is_answered(server)
        assert not server.faults["reply"]

    async def test_an_expired_interaction_is_only_a_line_in_the_log(self, server, bot):
        server.faults["acknowledge"].append((404, {"message": "Unknown interaction", "code": 10062}))
        await server.send_slash("judge", situation=README_QUESTION)
        await bot.logs("expired")
        assert await is_answered(server)

    @pytest.mark.parametrize(
        ("request_kind", "fault", "told"),
        [
            ("reply", (403, {"message": "Missing Permissions", "code": 50013}), "permission"),
            ("reply", (404, {"message": "Unknown Message", "code": 10008}), "deleted"),
            ("reply", CUT, "Discord is having trouble"),
            ("acknowledge", (400, {"message": "Already acknowledged", "code": 40060}), "Discord is having trouble"),
        ],
        ids=["no permission", "a deleted message", "a cut connection", "acknowledged twice"],
    )
    async def test_what_discord_refuses_is_explained_and_is_no_bug(self, server, request_kind, fault, told):
        server.faults[request_kind].append(fault)
        refused = await server.slash("judge", situation=README_QUESTION)
        assert told in refused.message.result()["content"]
        assert await is_answered(server)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
async def test_a_crowd_is_all_answered_even_if_the_bot_is_told_to_stop(server, bot):
    asked = [await server.send_slash("judge", server=n, situation=README_QUESTION) for n in range(1, 301)]
    await asyncio.wait_for(asyncio.gather(*(exchange.acknowledged.wait() for exchange in asked)), 30)
    bot.process.terminate()
    assert await bot.ends() == 0
    assert [exchange.embed["title"] for exchange in asked] == ["Two"] * 300


async def test_the_health_check_passes_only_while_it_runs(server, bot, tmp_path):
    async with asyncio.timeout(30):
        while (await asyncio.to_thread(tablejudge, tmp_path, "health")).returncode:
            await asyncio.sleep(1)
    bot.process.terminate()
    await bot.ends()
    assert tablejudge(tmp_path, "health").returncode == 1 or os.name == "nt"


@pytest.mark.parametrize(
    ("settings", "faults", "shards"),
    [
        ({}, [], [[0, 2], [1, 2]]),
        ({"TABLEJUDGE_SHARD_COUNT": "8", "TABLEJUDGE_SHARDS": "5"}, [], [[5, 8]]),
        ({}, [(404, {})], [[0, 1]]),
    ],
    ids=["advised", "told", "a proxy without the route"],
)
async def test_it_shards_as_discord_advises_or_as_it_is_told(server, tmp_path, settings, faults, shards):
    server.advised_shards, server.faults["advice"] = 2, list(faults)
    async with running_bot(tmp_path, **server.settings, **settings, TABLEJUDGE_AUTO_SYNC="false"), asyncio.timeout(30):
        while len(server.shards) < len(shards):
            await asyncio.sleep(0.1)
    assert server.shards == shards


async def test_it_does_not_guess_the_shards_when_discord_refuses_to_advise(server, tmp_path):
    server.faults["advice"].append((403, {}))
    async with running_bot(tmp_path, **server.settings, TABLEJUDGE_AUTO_SYNC="false") as bot:
        assert await bot.ends() == 1
    assert bot.log.splitlines()[-1].endswith("Start again, or set TABLEJUDGE_SHARD_COUNT.")
    assert server.shards == []
