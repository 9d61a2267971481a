"""`/forget`: erase what the bot holds about a user."""

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.client import Tablejudge
from bot.replies.buttons import button, view
from bot.store.retention import Retention
from bot.switchboard import is_private

_NOT_OVERWRITTEN = (
    "Deleted, so I will never show it again. But I couldn't overwrite it on my disk yet, "
    "and will try every hour until I can."
)


class Forgetting(commands.Cog):
    def __init__(self, retention: Retention) -> None:
        self._retention = retention

    @app_commands.command(description="Erase what I hold about you. I ask first.")
    async def forget(self, interaction: discord.Interaction) -> None:
        warning = (
            "This erases your recent questions, your personal scenarios and usual table, "
            "and your name from table rulings, in every server. **It can't be undone.**"
        )
        buttons = [button("Erase everything", "forget:all", ButtonStyle.danger)]
        if saved := await self._retention.count_saved_in_servers(interaction.user.id):
            warning += f"\nYou have also saved {saved:,} scenario{'s' * (saved > 1)} in servers. "
            warning += "Those go too, unless you leave them to your groups without your name."
            buttons.append(button("Erase, but leave those", "forget:leave", ButtonStyle.danger))
        await interaction.response.send_message(warning, view=view(buttons), ephemeral=True)

    async def confirm(self, interaction: discord.Interaction, extent: str) -> None:
        await interaction.response.defer(ephemeral=True, thinking=not is_private(interaction))
        is_overwritten = await self._retention.forget(interaction.user.id, leave_scenarios=extent == "leave")
        done = "Erased." if is_overwritten else _NOT_OVERWRITTEN
        done += " Messages that I have already sent are Discord's, and stay until someone deletes them."
        await interaction.edit_original_response(content=done, view=None)


async def setup(bot: Tablejudge) -> None:
    await bot.add_cog(cog := Forgetting(bot.services.store.retention))
    bot.switchboard.connect("forget:(all|leave)", cog.confirm)
