"""What the bot asks of Discord before it connects: whether the token is good, and how many shards to use."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.errors import UserError
from bot.settings import GET_A_TOKEN

log = logging.getLogger(__name__)

T = TypeVar("T")
REJECTED = f"Discord rejected DISCORD_TOKEN. {GET_A_TOKEN}"
PAUSES = (1, 2, 4, 8, 15, 30, *[60] * 14)  # seconds; a quarter of an hour in all


async def log_in(bot: discord.Client, token: str, api_url: str) -> None:
    async def attempt() -> None:
        # Each login opens a session, and discord.py would leave the last one open.
        await bot.http.close()
        bot.http.connector = discord.utils.MISSING
        await bot.login(token)

    try:
        await _patiently(attempt)
    except discord.LoginFailure:
        raise UserError(REJECTED) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        reason = f"HTTP {error.status}" if isinstance(error, discord.HTTPException) else str(error) or "no reply"
        raise UserError(f"Can't reach Discord at {api_url} ({reason}). Check the connection and start again.") from None


async def advised_shards(bot: discord.Client) -> int:
    """Asked here, since discord.py would also take Discord's gateway address in place of the setting's."""
    try:
        return (await _patiently(bot.http.get_bot_gateway))[0]
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        if isinstance(error.__cause__, discord.NotFound):  # a proxy without that route, which no restart would change
            log.warning("The API's address has no advice on shards, so there is one. TABLEJUDGE_SHARD_COUNT sets more.")
            return 1
        # A guess of one would lock out a bot that is in many servers.
        raise UserError(
            "Discord did not say how many shards to use. Start again, or set TABLEJUDGE_SHARD_COUNT."
        ) from None


async def _patiently(request: Callable[[], Awaitable[T]]) -> T:
    """Waits out a 5xx. discord.py retries some for half a minute, and a 503 not at all."""
    for pause in PAUSES:
        try:
            return await request()
        except (discord.DiscordServerError, discord.GatewayNotFound) as error:
            fault = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
            if not isinstance(fault, discord.DiscordServerError):
                raise
            log.warning("Discord is having trouble (HTTP %d). Trying again in %g s.", fault.status, pause)
        await asyncio.sleep(pause)
    return await request()
