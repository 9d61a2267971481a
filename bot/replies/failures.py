"""The one error handler, for commands and buttons alike."""

import io
import logging
import secrets
from collections.abc import Awaitable
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.errors import UserError
from bot.replies.limits import DESCRIPTION, PAGE, shorten, size
from bot.replies.markdown import escape

log = logging.getLogger(__name__)

# Discord's codes for an unknown webhook, an unknown interaction, and a token that is too old.
_EXPIRED = {10015, 10062, 50027}
_ALREADY_ACKNOWLEDGED = 40060  # where discord.py has tried again after a 5xx that hid a success
_TROUBLE = "Discord is having trouble. Please try again in a moment."
_AUTOMOD = "This server's AutoMod blocked my reply. Try other words, or ask me in a direct message."
# By Discord's code: refusals that come of how a server or a channel is, and of no bug here.
_REFUSALS = {
    10003: "That channel was deleted, or I can no longer see it.",
    10004: "I'm no longer in that server.",
    10008: "That message was deleted before I could finish it.",
    50083: "This thread is archived. Reopen it, or ask somewhere else.",
    160005: "This thread is locked. Ask somewhere else.",
    200000: _AUTOMOD,
    200001: _AUTOMOD,
    240000: "Discord's filter for harmful links blocked my reply. Ask again without the link.",
}


async def report_failure(interaction: discord.Interaction, error: Exception, typed: str = "") -> None:
    """A mistake gets advice. A bug gets an apology, with a reference to its traceback in the log.

    A form has closed by now, so what was `typed` in it is handed back.
    """
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, discord.HTTPException) and error.code in _EXPIRED:
        log.warning("An interaction expired before its reply was sent.")
        return
    is_acknowledged = interaction.response.is_done() or getattr(error, "code", None) == _ALREADY_ACKNOWLEDGED
    send = interaction.followup.send if is_acknowledged else interaction.response.send_message
    await _tell(send(_explanation(error), ephemeral=True, **_handed_back(typed)))


async def report_failure_in(channel: discord.abc.Messageable, error: Exception) -> None:
    """The same, for a request that came as a message."""
    await _tell(channel.send(_explanation(error)))


async def _tell(sending: Awaitable[object]) -> None:
    try:
        await sending
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError) as failure:
        log.warning("Could not tell the user of an error: %s", failure)


def _explanation(error: Exception) -> str:
    message = _advice(error)
    if message is None:
        reference = secrets.token_hex(4)
        log.error("Bug %s", reference, exc_info=error)
        message = f"Sorry, something went wrong on my side. The bot's host can find it in the log as {reference}."
    elif message == _TROUBLE:
        log.warning("A request to Discord failed: %s", str(error) or "no reply")
    elif isinstance(error, discord.HTTPException):
        log.info("Discord refused a reply: %s", error)
    return shorten(escape(message), PAGE)


def _handed_back(typed: str) -> dict[str, Any]:
    if size(escape(typed)) > DESCRIPTION:
        return {"file": discord.File(io.BytesIO(typed.encode(errors="replace")), "what-you-typed.txt")}
    return {"embed": discord.Embed(title="What you typed", description=escape(typed))} if typed else {}


def _advice(error: Exception) -> str | None:
    match error:
        case UserError() | app_commands.CheckFailure():
            return str(error)
        case discord.HTTPException() if error.code in _REFUSALS:
            return _REFUSALS[error.code]
        case discord.Forbidden():
            return "I don't have permission to do that here. Someone who manages the server can change that."
        case discord.DiscordServerError() | discord.HTTPException(status=429) | aiohttp.ClientError() | TimeoutError():
            return _TROUBLE
        case discord.HTTPException() if error.code == _ALREADY_ACKNOWLEDGED:
            return _TROUBLE
        case app_commands.TransformerError():
            return "I can't use one of those options. Check them and try again."
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return "That command has changed. Restart Discord to get the new one, and try again."
    return None
