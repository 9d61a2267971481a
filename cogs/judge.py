"""`/judge`, **Judge this**, and the ways to ask again: **Edit** and the menu of cards."""

import re

import discord
from discord import app_commands
from discord.ext import commands

from bot.answering import answer, recall, with_card
from bot.client import Tablejudge
from bot.errors import UserError
from bot.replies.forms import question_form
from bot.replies.limits import TEXT_INPUT
from bot.services import Services
from bot.store.recent import Asked
from bot.switchboard import CASE, caller_of, chosen, is_private, typed


class Asking(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @app_commands.command(description="Settle a rules question by playing it out.")
    @app_commands.describe(
        situation="Who controls what, what happens, and what you want to know. Leave it out for a bigger box.",
        private="Show the answer only to you.",
    )
    async def judge(
        self,
        interaction: discord.Interaction,
        situation: app_commands.Range[str, 1, TEXT_INPUT] | None = None,
        private: bool = False,
    ) -> None:
        if situation is None:
            await interaction.response.send_modal(question_form(f"ask:{'private' if private else 'public'}"))
        else:
            await answer(self._services, interaction, situation, private=private)

    async def judge_message(self, interaction: discord.Interaction, message: discord.Message) -> None:
        if not (words := _words_of(message, interaction.client.user)):
            raise UserError("That message has no text for me to read.")
        await answer(self._services, interaction, words, private=message.flags.ephemeral)

    async def ask(self, interaction: discord.Interaction, audience: str) -> None:
        await answer(self._services, interaction, typed(interaction)["situation"], private=audience == "private")

    async def edit(self, interaction: discord.Interaction, case_id: str) -> None:
        asked = await recall(self._services, interaction, case_id)
        await interaction.response.send_modal(question_form(f"case:{case_id}:edited", asked.case))

    async def edited(self, interaction: discord.Interaction, case_id: str) -> None:
        asked = await self._services.store.recent.get(caller_of(interaction), case_id)
        await self._ask_again(interaction, typed(interaction)["situation"], case_id, asked)

    async def choose_card(self, interaction: discord.Interaction, case_id: str) -> None:
        asked = await recall(self._services, interaction, case_id)
        await self._ask_again(interaction, with_card(asked.case, chosen(interaction)), case_id, asked)

    async def _ask_again(self, interaction: discord.Interaction, words: str, case_id: str, asked: Asked | None) -> None:
        """The one who asked corrects their own answer. Anyone else gets an answer of their own."""
        own = asked is not None and asked.asker == interaction.user.id and _shows(interaction.message, case_id)
        table = asked.case.table if asked else None
        await answer(self._services, interaction, words, private=is_private(interaction), table=table, in_place=own)


def _shows(message: discord.Message | None, case_id: str) -> bool:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)] if message else []
    return any(item.custom_id == f"case:{case_id}:edit" for row in rows for item in row.children)


def _words_of(message: discord.Message, bot: discord.ClientUser | None) -> str:
    """Its own text, or that of the message that it forwards, with a name for each mention of a player."""
    text = message.content or " ".join(snapshot.content for snapshot in message.message_snapshots)
    names = {str(user.id): "" if user == bot else user.display_name for user in message.mentions}
    return re.sub(r"<@!?([0-9]+)>", lambda mention: names.get(mention[1], mention[0]), text).strip()


async def setup(bot: Tablejudge) -> None:
    cog = Asking(bot.services)
    await bot.add_cog(cog)
    bot.tree.add_command(app_commands.ContextMenu(name="Judge this", callback=cog.judge_message))
    bot.switchboard.connect("ask:(private|public)", cog.ask)
    bot.switchboard.connect(f"case:{CASE}:edit", cog.edit)
    bot.switchboard.connect(f"case:{CASE}:edited", cog.edited)
    bot.switchboard.connect(f"case:{CASE}:card", cog.choose_card)
