"""`/judge`: settle a rules question."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tablejudge
from bot.errors import UserError
from bot.replies.buttons import case_buttons
from bot.replies.limits import TEXT_INPUT
from bot.replies.verdict import verdict_embed
from bot.services import Case, Services


class Judging(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @app_commands.command(description="Settle a rules question by playing it out.")
    @app_commands.describe(
        situation="Who controls what, what happens, and what you want to know.",
        private="Show the answer only to you.",
    )
    async def judge(
        self, interaction: discord.Interaction, situation: app_commands.Range[str, 1, TEXT_INPUT], private: bool = False
    ) -> None:
        if not situation.strip():
            raise UserError("Tell me who controls what, what happens, and what you want to know.")
        await interaction.response.defer(ephemeral=private)  # Discord waits only 3 s, and there may be a queue
        case = Case(situation, await self._services.judge.ask(situation))
        case_id = await self._services.cases.add(case)
        await interaction.edit_original_response(embed=verdict_embed(case), view=case_buttons(case_id, case))


async def setup(bot: Tablejudge) -> None:
    await bot.add_cog(Judging(bot.services))
