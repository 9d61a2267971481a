"""`tablejudge run` as a real process, against a Discord on loopback."""

import asyncio
import gzip
import os

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.store import store_path
from tests.support.answers import README_QUESTION
from tests.support.loopback_discord import APPLICATION, TOKEN, LoopbackDiscord
from tests.support.process import running_bot


@pytest.fixture
async def server():
    async with LoopbackDiscord() as server:
        yield server


@pytest.fixture
async def publishers(real_data):
    """The settings for serving the real rules, rulings and two cards, and an event that the cards wait for."""
    current, release = real_data / "current", asyncio.Event()
    with gzip.open(current / "oracle-cards.jsonl.gz") as lines:
        two_cards = b"".join(line for line in lines if b'"Vizier of Remedies"' in line or b'"Grim Poppet"' in line)

    async def listing(request):
        paths = {"oracle_cards": "/cards", "rulings": "/files/rulings.jsonl.gz"}
        files = [{"type": kind, "jsonl_download_uri": str(site.make_url(path))} for kind, path in paths.items()]
        return web.json_response({"object": "list", "data": files})

    async def rules_page(request):
        return web.Response(text=f'<a href="/files/{next(current.glob("MagicCompRules*")).name}">TXT</a>')

    async def cards(request):
        await release.wait()
        return web.Response(body=two_cards)

    app = web.Application()
    app.add_routes([web.get("/bulk", listing), web.get("/rules", rules_page), web.get("/cards", cards)])
    app.add_routes([web.static("/files", current)])
    async with TestServer(app, host="127.0.0.1") as site:
        pages = {"TABLEJUDGE_SCRYFALL_BULK_URL": "/bulk", "TABLEJUDGE_RULES_PAGE_URL": "/rules"}
        yield {name: str(site.make_url(path)) for name, path in pages.items()}, release
        release.set()


async def test_from_the_first_start_to_a_verdict_and_a_clean_stop(server, tmp_path):
    async with running_bot(tmp_path, **server.settings, TABLEJUDGE_AUTO_SYNC="false") as bot:
        await bot.logs("Ready as")
        asked = await server.slash("judge", situation=README_QUESTION)
        opened = await server.click(asked, "All steps")
        bot.process.terminate()
        status = await bot.ends()

    assert asked.embed["title"].startswith("Two")
    assert "starter library" in asked.embed["footer"]["text"]
    assert asked.message.result()["allowed_mentions"] == {"parse": []}
    assert "Grim Poppet" in opened.embed["description"]
    assert opened.acknowledgement["data"]["flags"] == discord.MessageFlags(ephemeral=True).value
    assert server.identified["intents"] == discord.Intents(guilds=True, guild_messages=True, dm_messages=True).value
    assert server.registrations == 1
    assert f"https://discord.com/oauth2/authorize?client_id={APPLICATION}" in bot.log
    assert "tablejudge sync" in bot.log
    assert not any(words in bot.log for words in (TOKEN, "Traceback", "Fetching"))
    assert status == 0 or os.name == "nt"  # where terminate() is a kill


async def test_it_answers_from_the_starter_while_it_syncs_and_then_switches(server, publishers, tmp_path):
    sources, release = publishers
    async with running_bot(tmp_path, **server.settings, **sources, TABLEJUDGE_WORKERS="1") as bot:
        await bot.logs("Ready as")
        before = await server.slash("judge", situation=README_QUESTION)
        release.set()
        await bot.logs("Synced.")
        after = await server.slash("judge", situation=README_QUESTION)
    assert "starter" in before.embed["footer"]["text"]
    assert "starter" not in after.embed["footer"]["text"]
    assert after.embed["title"].startswith("Two")
    assert "Official ruling" in [field["name"] for field in after.embed["fields"]]

    async with running_bot(tmp_path, **server.settings) as restarted:
        await restarted.logs("Ready as")
    assert "Fetching" not in restarted.log
    assert server.registrations == 1


async def test_stopping_during_a_sync_leaves_nothing_behind(server, publishers, tmp_path):
    async with running_bot(tmp_path, **server.settings, **publishers[0]) as bot:
        await bot.logs("Downloading the cards")
    assert "Traceback" not in bot.log
    assert list((tmp_path / "data").iterdir()) == [store_path(tmp_path / "data")] or os.name == "nt"


async def test_a_failed_sync_leaves_the_starter_answering_and_a_kill_leaves_no_worker(server, tmp_path):
    # No page of this server is a publisher's, so each download gets a 404.
    missing = server.settings["TABLEJUDGE_DISCORD_API_URL"]
    sources = {f"TABLEJUDGE_{name}_URL": missing for name in ("SCRYFALL_BULK", "RULES_PAGE", "RULES_FALLBACK")}
    async with running_bot(tmp_path, **server.settings, **sources) as bot:
        await bot.logs("Ready as")
        await bot.logs("Trying again")
        asked = await server.slash("judge", situation=README_QUESTION)
        assert asked.embed["title"].startswith("Two")
        assert "Traceback" not in bot.log
        bot.process.kill()
        assert await bot.ends() != 0


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong.secret"}, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "wrong.secret\nand more"}, "characters that no token has"),
        ({"TABLEJUDGE_DISCORD_API_URL": "http://127.0.0.1:1/api/v10"}, "Can't reach Discord"),
    ],
)
async def test_a_failed_login_gets_one_line_on_what_to_do(server, tmp_path, settings, advice):
    async with running_bot(tmp_path, **server.settings | settings) as bot:
        assert await bot.ends() == 1
    (line,) = bot.log.splitlines()
    assert advice in line
    assert "wrong.secret" not in line


@pytest.mark.parametrize(
    ("code", "advice"), [(4004, "Discord rejected DISCORD_TOKEN"), (4011, "Discord refused that number of shards")]
)
async def test_a_refusal_by_the_gateway_gets_advice_too(server, tmp_path, code, advice):
    server.refuse_at_gateway = code
    async with running_bot(tmp_path, **server.settings, TABLEJUDGE_AUTO_SYNC="false") as bot:
        assert await bot.ends() == 1
    assert bot.log.splitlines()[-1].startswith(advice)
    assert "Traceback" not in bot.log
