"""`/about`: how fresh the data is, and whose it is."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tablejudge
from bot.replies.about import about_embed
from bot.services import Services


class About(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @app_commands.command(description="The dates of the rules and cards that I use, and whose they are.")
    async def about(self, interaction: discord.Interaction) -> None:
        await interaction.response.defer(ephemeral=True)
        embed = await asyncio.to_thread(about_embed, self._services.data_dir)
        await interaction.edit_original_response(embed=embed)


async def setup(bot: Tablejudge) -> None:
    await bot.add_cog(About(bot.services))
