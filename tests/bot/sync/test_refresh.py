"""The daily refresh, as the bot runs it."""

import asyncio
import gzip
import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot import auto_sync
from bot.data_folder import library_path
from bot.integrity import open_sound
from bot.replies.about import about_embed
from bot.settings import Settings
from bot.sync import Sources, Unchanged, sync
from engine.library.library import Library
from tests.support.publisher import BOOK


def edition(data_dir):
    with Library.open(library_path(data_dir)) as library:
        return library.edition


def refresh(server, data_dir):
    sources = Sources(f"{server.url}/bulk", f"{server.url}/rules", "")
    return sync(data_dir, folder=None, sources=sources, progress=server.progress.append, if_changed=True)


def damage_inside(data_dir):
    """Blanks a page that opening the library does not read."""
    path = library_path(data_dir)
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'cards'"
        page, size = connection.execute(query).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    Library.open(path).close()


def settings_for(url, data_dir):
    addresses = {name: f"{url}/none" for name in Settings.model_fields if name.endswith("_url")}
    addresses |= {"scryfall_bulk_url": f"{url}/bulk", "rules_page_url": f"{url}/rules"}
    return Settings(data_dir=data_dir, auto_sync=True, **addresses | {"discord_gateway_url": "ws://127.0.0.1:1"})


def test_the_large_files_are_not_fetched_again_when_nothing_has_changed(server, tmp_path):
    server.sync()
    server.requests.clear()
    with pytest.raises(Unchanged):
        refresh(server, tmp_path)
    assert "/cards" not in [request.path for request in server.requests]


def test_a_newer_card_file_is_taken(server, invented, tmp_path):
    server.sync()
    server.pages["/bulk"] = server.pages["/bulk"].replace(b'"type"', b'"updated_at": "2031-04-01", "type"')
    server.pages["/cards"] = gzip.compress(invented.lines(invented.cards[:-1]).encode())
    assert refresh(server, tmp_path).cards == len(invented.cards) - 1


@pytest.mark.parametrize("cards", [20, 5], ids=["nothing new", "a step back"])
def test_a_library_that_is_damaged_inside_is_built_again(server, invented, tmp_path, cards):
    server.sync()
    damage_inside(tmp_path)
    assert "damaged" in about_embed(tmp_path).fields[0].value
    server.pages["/cards"] = invented.lines(invented.cards[:cards]).encode()
    assert refresh(server, tmp_path).cards == cards
    open_sound(library_path(tmp_path)).close()
    assert about_embed(tmp_path).fields[1].value.startswith(f"{cards} cards")


async def test_damage_found_at_the_start_does_not_wait_for_the_daily_refresh(server, tmp_path, caplog):
    def room():
        raise InterruptedError  # as the sync is about to begin

    server.sync()
    damage_inside(tmp_path)
    with pytest.raises(InterruptedError):
        await asyncio.wait_for(auto_sync.keep_library(settings_for(server.url, tmp_path), room=room), 10)
    assert "The library is damaged" in caplog.text


async def test_the_bot_takes_up_new_rules_by_itself(server, invented, tmp_path):
    server.sync()
    server.pages[BOOK] = invented.rules.replace("March 3", "June 6").encode()
    settings = settings_for(server.url, tmp_path)
    await asyncio.get_running_loop().shutdown_default_executor()  # a sync must not hold one of its threads
    keeping = asyncio.create_task(auto_sync.keep_library(settings, refresh=0.2))
    async with asyncio.timeout(60):
        while edition(tmp_path) != "2031-06-06":
            await asyncio.sleep(0.1)
    assert not keeping.done()
    keeping.cancel()
    await asyncio.wait([keeping])


async def test_a_sync_that_never_ends_is_given_up_and_tried_again_later(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(auto_sync, "LONGEST_SYNC", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        settings = settings_for(url, tmp_path)
        keeping = asyncio.create_task(auto_sync.keep_library(settings))
        async with asyncio.timeout(30):
            while "Trying again in 60 s" not in caplog.text:
                await asyncio.sleep(0.05)
    keeping.cancel()
    await asyncio.wait([keeping])
    assert not list(tmp_path.glob(".sync-*"))


async def test_the_next_try_waits_as_long_as_the_publisher_asks(server, tmp_path, caplog):
    server.pages["/bulk"] = (429, {"Retry-After": 3600}, b"")
    keeping = asyncio.create_task(auto_sync.keep_library(settings_for(server.url, tmp_path)))
    async with asyncio.timeout(30):
        while "Trying again" not in caplog.text:
            await asyncio.sleep(0.05)
    keeping.cancel()
    await asyncio.wait([keeping])
    assert "Trying again in 3600 s" in caplog.text


async def test_a_sync_that_ends_with_the_bot_is_not_called_a_failure(tmp_path, monkeypatch, caplog):
    async def terminated(settings):
        return False, 0.0

    monkeypatch.setattr(auto_sync, "_sync_apart", terminated)
    settings = settings_for("http://127.0.0.1:1", tmp_path)
    await asyncio.wait_for(auto_sync.keep_library(settings, is_stopping=lambda: True), 5)
    assert "could not be built" not in caplog.text


async def test_a_stop_at_the_moment_that_a_sync_ends_is_not_lost(tmp_path, monkeypatch):
    def is_alive():
        if not keeping.cancelling():
            keeping.cancel()
        return False

    finished = SimpleNamespace(is_alive=is_alive, terminate=lambda: None, exitcode=0)
    monkeypatch.setattr(auto_sync, "spawn", lambda *_, **__: finished)
    keeping = asyncio.create_task(auto_sync.keep_library(settings_for("http://127.0.0.1:1", tmp_path)))
    await asyncio.wait([keeping], timeout=5)
    assert keeping.cancelled()
