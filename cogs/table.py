"""`/table`: what a server usually plays."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tablejudge
from bot.errors import UserError
from bot.store.tables import UsualTables
from bot.switchboard import caller_of
from engine.table import DUEL, MOST_PLAYERS, Table

_POD = Table(commander=True, players=4)


class UsualTable(commands.Cog):
    def __init__(self, tables: UsualTables) -> None:
        self._tables = tables

    @app_commands.command(description="See or set the format and table size that I assume when a question doesn't say.")
    @app_commands.describe(format="Commander starts at 40 life, the others at 20.", players="How many usually play.")
    async def table(
        self,
        interaction: discord.Interaction,
        format: Literal["Commander", "Other"] | None = None,
        players: app_commands.Range[int, 2, MOST_PLAYERS] | None = None,
    ) -> None:
        caller = caller_of(interaction)
        table = await self._tables.get(caller)
        if format is None and players is None:
            await interaction.response.send_message(
                f"Unless a question says otherwise, I assume {_told(table)}.", ephemeral=True
            )
            return
        if not (caller.is_personal or interaction.permissions.manage_guild):
            raise UserError("Only someone who can manage this server may set its usual table.")
        if format is not None:
            table = _POD if format == "Commander" else DUEL
        table = Table(table.commander, players or table.players)
        await interaction.response.defer(ephemeral=caller.is_personal)
        await self._tables.set(caller, table)
        await interaction.edit_original_response(
            content=f"From now on I assume {_told(table)}, unless a question says otherwise."
        )


def _told(table: Table) -> str:
    return (
        f"Commander, with {table.players} players at 40 life"
        if table.commander
        else f"{table.players} players at 20 life"
    )


async def setup(bot: Tablejudge) -> None:
    await bot.add_cog(UsualTable(bot.services.store.tables))
