"""The Discord client."""

import asyncio
import logging
import pkgutil
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from importlib import import_module
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.errors import Busy, Restarting
from bot.fairness import KEYSTROKES, REQUESTS, Fairness
from bot.registration import register_commands
from bot.replies.failures import report_failure
from bot.services import Services
from bot.switchboard import Switchboard, all_typed

log = logging.getLogger(__name__)

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
# discord.py's extensions are loaded by name. The cogs import this module: a cycle that import-linter can't see.
_COGS = "cogs"


class Tablejudge(commands.AutoShardedBot):
    def __init__(self, services: Services) -> None:
        # The bot has no voice, so the advice to install voice libraries would only mislead.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,  # the one prefix that needs no privileged intent
            help_command=None,
            tree_cls=_Tree,
            # Without the privileged intent, Discord shows only direct messages and those that mention the bot.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            max_messages=None,
            shard_count=1,  # until Discord has advised a number
        )
        self.services = services
        self.switchboard = Switchboard()
        self._requests, self._keystrokes = Fairness(REQUESTS), Fairness(KEYSTROKES)
        self._under_way: set[asyncio.Task[Any]] = set()
        self._is_finishing = False
        self.before_closing: Callable[[], Awaitable[None]] | None = None

    @property
    def is_connected(self) -> bool:
        shards = self.shards  # which lacks those that have yet to connect
        ours = self.shard_ids or range(self.shard_count or 1)
        return all(number in shards and not shards[number].is_closed() for number in ours)

    def may_be_in(self, server: int) -> bool:
        """False only if Discord says so: an unavailable server, or one on another machine's shard, may be."""
        is_ours = self.shard_ids is None or (server >> 22) % (self.shard_count or 1) in self.shard_ids
        return not is_ours or self.get_guild(server) is not None

    def take_on(self, user: int, *, is_keystroke: bool = False) -> None:
        """Until the calling task has finished, it counts toward the user's limit and the bot won't stop.

        Raises `Busy` if the user is past that limit, or the bot is stopping already.
        """
        if self._is_finishing:
            raise Restarting
        if task := asyncio.current_task():
            turn = ExitStack()
            turn.enter_context((self._keystrokes if is_keystroke else self._requests).turn(user))
            task.add_done_callback(lambda _: turn.close())
            self._under_way.add(task)
            task.add_done_callback(self._under_way.discard)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Takes an interaction on, or else tells its user why not."""
        is_keystroke = interaction.type is discord.InteractionType.autocomplete
        try:
            self.take_on(interaction.user.id, is_keystroke=is_keystroke)
        except Busy as refusal:
            if is_keystroke:
                with suppress(discord.HTTPException):
                    await interaction.response.autocomplete([])
            else:
                await report_failure(interaction, refusal, all_typed(interaction))
            return False
        return True

    async def finish(self, patience: float) -> None:
        self._is_finishing = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=patience)

    async def close(self) -> None:
        """discord.py calls this itself when the gateway refuses it for good, and no reply can be sent afterwards."""
        if self.before_closing:
            await self.before_closing()
        await super().close()

    async def setup_hook(self) -> None:
        assert self.application_id is not None  # set by logging in
        for module in pkgutil.iter_modules(import_module(_COGS).__path__):
            await self.load_extension(f"{_COGS}.{module.name}")
        await register_commands(self, self.application_id)
        # Replies to interactions need no permissions. These are for answering [[Card]] in a message.
        permissions = discord.Permissions(send_messages=True, send_messages_in_threads=True, embed_links=True)
        invite = discord.utils.oauth_url(self.application_id, permissions=permissions)
        log.info("Add the bot to a server: %s", invite)
        own = discord.utils.oauth_url(self.application_id, scopes=["applications.commands"])
        log.info("Or to an account: %s&integration_type=1", own)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CONTROLS and await self.admit(interaction):
            await self.switchboard.dispatch(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to process. The cogs' own listeners still hear the message."""

    async def on_ready(self) -> None:
        log.info("Ready as %s. Servers: %d.", self.user, len(self.guilds))


class _Tree(app_commands.CommandTree[Tablejudge]):
    async def interaction_check(self, interaction: discord.Interaction[Tablejudge], /) -> bool:
        return await interaction.client.admit(interaction)

    async def on_error(self, interaction: discord.Interaction[Tablejudge], error: Exception, /) -> None:
        await report_failure(interaction, error)
