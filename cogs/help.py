"""`/help`: five examples, each of which can be tried."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.answering import answer
from bot.client import Tablejudge
from bot.replies.buttons import menu, view
from bot.replies.help import EXAMPLES, help_embed
from bot.services import Services
from bot.switchboard import chosen


class Help(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @app_commands.command(description="How to ask, in five examples.")
    async def help(self, interaction: discord.Interaction) -> None:
        examples = view([menu("Try an example", "help:example", enumerate(EXAMPLES))])
        await interaction.response.send_message(embed=help_embed(), view=examples, ephemeral=True)

    async def try_example(self, interaction: discord.Interaction) -> None:
        example = list(EXAMPLES.values())[chosen(interaction) % len(EXAMPLES)]
        await answer(self._services, interaction, example, private=True)


async def setup(bot: Tablejudge) -> None:
    await bot.add_cog(cog := Help(bot.services))
    bot.switchboard.connect("help:example", cog.try_example)
