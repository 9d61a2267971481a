"""Registers the slash commands with Discord, which limits how often that may be done."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord.ext import commands

log = logging.getLogger(__name__)

# Discord adds these to what it is sent, or (dm_permission) derives it from `contexts`.
_NOT_OURS = {"id", "application_id", "version", "guild_id", "dm_permission", "default_permission"}


async def register_commands(bot: commands.AutoShardedBot, application_id: int) -> None:
    """Compares with what Discord has, not with a note on disk, which a new token or machine would make wrong."""
    ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    try:
        # `tree.fetch_commands` would do, but its objects drop some fields when they are turned back into data.
        if not same_commands(ours, await bot.http.get_global_commands(application_id)):
            await bot.tree.sync()
            log.info("Registered the commands: %s.", ", ".join(command["name"] for command in ours))
    except discord.HTTPException as error:
        log.error("Could not register the commands, so Discord keeps those it has. Restart to try again: %s", error)


def same_commands(ours: Iterable[Mapping[str, Any]], theirs: Iterable[Mapping[str, Any]]) -> bool:
    ours_by_name, theirs_by_name = (
        {(command["name"], command.get("type", 1)): _essence(command) for command in side} for side in (ours, theirs)
    )
    return ours_by_name == theirs_by_name


def _essence(value: object) -> object:
    """Discord leaves out what is empty or false, and returns permissions as strings."""
    if isinstance(value, Mapping):
        return {
            key: _essence(item)
            for key, item in value.items()
            if key not in _NOT_OURS and not key.endswith("_localized") and not _is_default(item)
        }
    return [_essence(item) for item in value] if isinstance(value, list) else str(value)


def _is_default(value: object) -> bool:
    return value is False or value in (None, "", [], {})  # 0 == False, and a minimum of 0 is no default
