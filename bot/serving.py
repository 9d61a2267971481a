"""The life of the running bot: log in, start the workers and the sync, serve, stop."""

import asyncio
import contextlib
import logging
import signal
from collections.abc import Awaitable, Callable, Coroutine
from functools import cache

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.auto_sync import keep_library
from bot.client import Tablejudge
from bot.errors import Restarting, UserError
from bot.health import show_life
from bot.logging_in import REJECTED, advised_shards, log_in
from bot.services import Services
from bot.settings import Settings
from bot.store import Store, store_path
from bot.store.database import Database
from bot.workers import WorkerPool

log = logging.getLogger(__name__)

FINISHING = 25.0  # seconds for the answers under way when the bot is told to stop
_LAST_WORDS = 3.0  # seconds more, to tell those who will get none
_SHARDS_REFUSED = "Discord refused that number of shards. Raise TABLEJUDGE_SHARD_COUNT, or leave it out."
_ADVICE_BY_CLOSE_CODE = {4004: REJECTED, 4010: _SHARDS_REFUSED, 4011: _SHARDS_REFUSED}


async def serve(settings: Settings) -> None:
    """Runs until Ctrl+C or SIGTERM."""
    token = settings.usable_token()
    # discord.py has no options for these addresses.
    Route.BASE = settings.discord_api_url.rstrip("/")
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
    stop = _stop_signal()
    pool = WorkerPool(settings.data_dir, settings.workers)
    try:
        async with (
            Database.open(store_path(settings.data_dir)) as database,
            Tablejudge(Services(pool, Store(database), settings.data_dir)) as bot,
        ):
            # Once, whether a signal or the gateway is the first to stop the bot.
            bot.before_closing = wind_down = cache(lambda: asyncio.create_task(_wind_down(bot, pool)))
            await _until_stopped(stop, wind_down, _run(bot, pool, stop, token, settings))
    finally:
        await pool.close()


def _stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with contextlib.suppress(NotImplementedError):  # Windows has no such handlers, and Ctrl+C stops it at once
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def _until_stopped(
    stop: asyncio.Event, wind_down: Callable[[], Awaitable[None]], work: Coroutine[None, None, None]
) -> None:
    running, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        if stop.is_set():
            log.info("Stopping.")
            await wind_down()
    finally:
        stopping.cancel()
        running.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await running


async def _wind_down(bot: Tablejudge, pool: WorkerPool) -> None:
    await bot.finish(FINISHING)
    await pool.close()
    await bot.finish(_LAST_WORDS)


async def _run(bot: Tablejudge, pool: WorkerPool, stop: asyncio.Event, token: str, settings: Settings) -> None:
    await log_in(bot, token, settings.discord_api_url)
    bot.shard_count = settings.shard_count or await advised_shards(bot)
    bot.shard_ids = settings.shard_ids
    work = (
        pool.warm_up(),
        keep_library(settings, room=pool.making_room, is_stopping=stop.is_set),
        show_life(settings.data_dir, lambda: bot.is_connected),
    )
    chores = [asyncio.create_task(_logged(chore)) for chore in work]
    try:
        await _listen(bot)
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)


async def _listen(bot: Tablejudge) -> None:
    try:
        await bot.connect()
    except discord.ConnectionClosed as error:
        if advice := _ADVICE_BY_CLOSE_CODE.get(error.code):
            raise UserError(advice) from None
        raise


async def _logged(work: Awaitable[None]) -> None:
    """A background task that fails must not stop the bot, or go unnoticed."""
    try:
        with contextlib.suppress(Restarting):
            await work
    except Exception:
        log.exception("A background task failed.")
