"""Mana symbols as the application's own emoji, and as "{W}" wherever one is missing."""

import asyncio
import logging
import re
from collections.abc import Mapping, MutableMapping

import aiohttp
import discord

from bot.lookups.symbols import SYMBOLS, draw_symbol
from bot.replies.markdown import escape

log = logging.getLogger(__name__)

_SYMBOL = re.compile(r"\{([0-9A-Z/]{1,5})\}")


def with_symbols(text: str, emoji: Mapping[str, str]) -> str:
    """The text as Markdown. Escaping leaves braces alone, and would spoil an emoji, so it comes first."""
    return _SYMBOL.sub(lambda found: emoji.get(found[1], found[0]), escape(text))


def emoji_name(symbol: str) -> str:
    return f"mana_{symbol.replace('/', '').lower()}"


async def provide_emoji(client: discord.Client, emoji: MutableMapping[str, str]) -> None:
    """Fills `emoji`, by symbol, with those that the application has, and uploads the rest."""
    try:
        held = {found.name: str(found) for found in await client.fetch_application_emojis()}
        emoji.update({symbol: held[emoji_name(symbol)] for symbol in SYMBOLS if emoji_name(symbol) in held})
        for symbol in [symbol for symbol in SYMBOLS if symbol not in emoji]:
            image = await asyncio.to_thread(draw_symbol, symbol)
            emoji[symbol] = str(await client.create_application_emoji(name=emoji_name(symbol), image=image))
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        log.warning("Some mana symbols will show as text until the next start. Discord said: %s", error)
