"""The one error handler, for commands and buttons alike."""

import io
import logging
import secrets
from typing import Any

import discord
from discord import app_commands

from bot.errors import UserError
from bot.replies.limits import DESCRIPTION, PAGE, shorten, size
from bot.replies.markdown import escape

log = logging.getLogger(__name__)

_EXPIRED = {10015, 10062}  # Discord's "unknown webhook" and "unknown interaction"


async def report_failure(interaction: discord.Interaction, error: Exception, typed: str = "") -> None:
    """A mistake gets advice. A bug gets an apology, with a reference to its traceback in the log.

    A form has closed by now, so what was `typed` in it is handed back.
    """
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, discord.NotFound) and error.code in _EXPIRED:
        log.warning("An interaction expired before its reply was sent.")
        return
    message = _advice(error)
    if message is None:
        reference = secrets.token_hex(4)
        log.error("Bug %s", reference, exc_info=error)
        message = f"Sorry, something went wrong on my side. The bot's host can find it in the log as {reference}."
    send = interaction.followup.send if interaction.response.is_done() else interaction.response.send_message
    try:
        await send(shorten(escape(message), PAGE), ephemeral=True, **_handed_back(typed))
    except discord.HTTPException as failure:
        log.warning("Could not tell the user of an error: %s", failure)


def _handed_back(typed: str) -> dict[str, Any]:
    if size(escape(typed)) > DESCRIPTION:
        return {"file": discord.File(io.BytesIO(typed.encode(errors="replace")), "what-you-typed.txt")}
    return {"embed": discord.Embed(title="What you typed", description=escape(typed))} if typed else {}


def _advice(error: Exception) -> str | None:
    match error:
        case UserError() | app_commands.CheckFailure():
            return str(error)
        case discord.Forbidden():
            return "I don't have permission to do that here. Someone who manages the server can change that."
        case discord.DiscordServerError():
            return "Discord is having trouble. Please try again in a moment."
        case app_commands.TransformerError():
            return "I can't use one of those options. Check them and try again."
        case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
            return "That command has changed. Restart Discord to get the new one, and try again."
    return None
