"""Sends each click, choice and filled-in form to its handler, by its id alone.

An id holds all that its handler needs, so nothing is kept in memory and everything works after a
restart. discord.py's `DynamicItem` does that for buttons, but not for forms. An id is only a claim:
a handler looks things up as the caller, and so never finds another server's.
"""

import re
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, cast

import discord

from bot.errors import UserError
from bot.replies.failures import report_failure
from bot.store.caller import Caller, server_home, user_home

NUMBER = "([0-9]{1,18})"  # fits SQLite's integers
CASE = "([0-9a-f]{24})"

Handler = Callable[..., Awaitable[None]]


class Switchboard:
    def __init__(self) -> None:
        self._handlers: dict[re.Pattern[str], Handler] = {}

    def connect(self, pattern: str, handler: Handler) -> None:
        """The handler gets the interaction, and then the text of each of the pattern's groups."""
        self._handlers[re.compile(pattern)] = handler

    async def dispatch(self, interaction: discord.Interaction) -> None:
        try:
            await self._handle(interaction, _data(interaction).get("custom_id", ""))
        except Exception as error:
            await report_failure(interaction, error, all_typed(interaction))

    async def _handle(self, interaction: discord.Interaction, custom_id: str) -> None:
        for pattern, handler in self._handlers.items():
            if match := pattern.fullmatch(custom_id):
                return await handler(interaction, *match.groups())
        raise UserError("That button is out of date. Use the command again to get a new one.")


def caller_of(interaction: discord.Interaction) -> Caller:
    user, server = interaction.user.id, interaction.guild_id
    # A server that has not added the bot can't remove it either, so nothing is kept in its name.
    if server is None or (interaction.is_user_integration() and not interaction.is_guild_integration()):
        return Caller(user, user_home(user), server or interaction.channel_id or user)
    return Caller(user, server_home(server), server, interaction.permissions.manage_messages)


def chosen(interaction: discord.Interaction) -> int:
    """Every menu's values are numbers. Anything else becomes one that matches nothing."""
    value = "".join(_data(interaction).get("values", ())[:1])
    return int(value) if re.fullmatch(NUMBER, value) else 10**18


def typed(interaction: discord.Interaction) -> dict[str, str]:
    """What is in a form's fields, by their ids."""
    fields = _walk(_data(interaction).get("components", ()))
    return {field["custom_id"]: (field.get("value") or "").strip() for field in fields if "custom_id" in field}


def all_typed(interaction: discord.Interaction) -> str:
    return "\n\n".join(filter(None, typed(interaction).values()))


def is_private(interaction: discord.Interaction) -> bool:
    """Whether the message that was clicked on is seen only by the one who clicked."""
    return interaction.message is not None and interaction.message.flags.ephemeral


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data or {})


def _walk(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for component in components:
        yield component
        yield from _walk([component["component"]] if "component" in component else component.get("components", []))
