"""The life of the running bot: log in, start the workers and the sync, serve, stop."""

import asyncio
import contextlib
import logging
import re
import signal
from collections.abc import Awaitable

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.auto_sync import ensure_library
from bot.client import Tablejudge
from bot.errors import UserError
from bot.services import Services
from bot.settings import Settings
from bot.store import Store, store_path
from bot.store.database import Database
from bot.workers import WorkerPool

log = logging.getLogger(__name__)

_GET_A_TOKEN = (
    "Open your application at https://discord.com/developers/applications, press Bot > Reset Token, "
    "and put DISCORD_TOKEN=<the token> in .env or the environment."
)
_REJECTED = f"Discord rejected DISCORD_TOKEN. {_GET_A_TOKEN}"
_AUTHENTICATION_FAILED = 4004  # the gateway's close code


async def serve(settings: Settings) -> None:
    """Runs until Ctrl+C or SIGTERM."""
    token = _token(settings)
    # discord.py has no options for these addresses.
    Route.BASE = settings.discord_api_url.rstrip("/")
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
    _cancel_on_sigterm()

    pool = WorkerPool(settings.data_dir, settings.workers)
    chores: list[asyncio.Task[None]] = []
    try:
        async with (
            Database.open(store_path(settings.data_dir)) as database,
            Tablejudge(Services(pool, Store(database), settings.data_dir)) as bot,
        ):
            await _log_in(bot, token, settings)
            chores += [asyncio.create_task(_logged(work)) for work in (pool.warm_up(), ensure_library(settings))]
            await _listen(bot)
    except asyncio.CancelledError:
        log.info("Stopping.")
    finally:
        for chore in chores:
            chore.cancel()
        await pool.close()


def _token(settings: Settings) -> str:
    token = settings.token.get_secret_value()
    if not token:
        raise UserError(f"DISCORD_TOKEN is not set. {_GET_A_TOKEN}")
    if not re.fullmatch(r"[!-~]+", token):
        raise UserError(f"DISCORD_TOKEN holds spaces or other characters that no token has. {_GET_A_TOKEN}")
    return token


def _cancel_on_sigterm() -> None:
    if task := asyncio.current_task():
        with contextlib.suppress(NotImplementedError):  # Windows has no such signal handlers
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


async def _log_in(bot: Tablejudge, token: str, settings: Settings) -> None:
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise UserError(_REJECTED) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        reason = f"HTTP {error.status}" if isinstance(error, discord.HTTPException) else str(error) or "no reply"
        raise UserError(
            f"Can't reach Discord at {settings.discord_api_url} ({reason}). Check the connection and start again."
        ) from None


async def _listen(bot: Tablejudge) -> None:
    try:
        await bot.connect()
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise UserError(_REJECTED) from None
        raise


async def _logged(work: Awaitable[None]) -> None:
    """A background task that fails must not stop the bot, or go unnoticed."""
    try:
        await work
    except Exception:
        log.exception("A background task failed.")
