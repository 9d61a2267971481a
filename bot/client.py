"""The Discord client."""

import logging
import pkgutil
from importlib import import_module

import discord
from discord import app_commands
from discord.ext import commands

from bot.registration import register_commands
from bot.replies.failures import report_failure
from bot.services import Services
from bot.switchboard import Switchboard

log = logging.getLogger(__name__)

_COGS = "cogs"  # by name, because the cogs import this package


class Tablejudge(commands.Bot):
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
        )
        self.services = services
        self.switchboard = Switchboard()

    async def setup_hook(self) -> None:
        assert self.application_id is not None  # set by logging in
        for module in pkgutil.iter_modules(import_module(_COGS).__path__):
            await self.load_extension(f"{_COGS}.{module.name}")
        await register_commands(self, self.application_id)
        # Replies to interactions need no permissions.
        invite = discord.utils.oauth_url(self.application_id, permissions=discord.Permissions.none())
        log.info("Add the bot to a server: %s", invite)
        own = discord.utils.oauth_url(self.application_id, scopes=["applications.commands"])
        log.info("Or to an account: %s&integration_type=1", own)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.switchboard.dispatch(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to process. The cogs' own listeners still hear the message."""

    async def on_ready(self) -> None:
        log.info("Ready as %s. Servers: %d.", self.user, len(self.guilds))


class _Tree(app_commands.CommandTree[Tablejudge]):
    async def on_error(self, interaction: discord.Interaction[Tablejudge], error: Exception, /) -> None:
        await report_failure(interaction, error)
