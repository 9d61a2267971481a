"""**All steps**, **Sources**, **Board** and **What changed**: pages that only the one who clicked sees."""

from functools import partial

import discord

from bot.answering import recall
from bot.case import Case
from bot.client import Tablejudge
from bot.errors import UserError
from bot.lane import Lane
from bot.replies.board import board_page
from bot.replies.buttons import button, page_turns, view
from bot.replies.changes import change_embed
from bot.replies.details import DETAILS, text_page
from bot.replies.scenario import UNCHECKED
from bot.reviewing import up_to_date
from bot.services import Services
from bot.store.scenario import Scenario
from bot.switchboard import CASE, NUMBER, caller_of, is_private

_KINDS = f"({'|'.join(DETAILS)}|board)"
_MOVE = f"(open|back|next):{NUMBER}"


class Details:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._boards, self._texts = Lane("boards"), Lane("pages")

    async def of_case(self, interaction: discord.Interaction, case_id: str, kind: str, move: str, page: str) -> None:
        asked = await recall(self._services, interaction, case_id)
        await _begin(interaction, move)
        await self._show(interaction, f"case:{case_id}", asked.case, kind, int(page))

    async def of_scenario(self, interaction: discord.Interaction, number: str, kind: str, move: str, page: str) -> None:
        scenario, _ = await self._scenario(interaction, number, move)
        await self._show(interaction, f"scenario:{number}", scenario.case, kind, int(page))

    async def changes(self, interaction: discord.Interaction, number: str, move: str, wanted: str) -> None:
        scenario, is_checked = await self._scenario(interaction, number, move)
        if not (scenario.review and (changes := scenario.review.changes)):
            raise UserError("That scenario is up to date now." if is_checked else UNCHECKED)
        page = min(int(wanted), last := len(changes) - 1)
        embed = change_embed(changes[page]).set_author(name=scenario.content.name)
        embed.set_footer(text=f"Change {page + 1} of {last + 1} · Comprehensive Rules of {scenario.review.edition}")
        buttons = page_turns(f"scenario:{number}:changes", page, last)
        if caller_of(interaction).may_change(scenario.author):
            buttons.append(button("Keep the new answer", f"scenario:{number}:renew", discord.ButtonStyle.primary))
        await interaction.edit_original_response(embed=embed, view=view(buttons))

    async def _show(self, interaction: discord.Interaction, subject: str, case: Case, kind: str, wanted: int) -> None:
        with self._services.pages.turn(interaction.user.id):
            if kind == "board":
                page = await self._boards.run(partial(board_page, case, wanted))
            else:
                page = await self._texts.run(partial(text_page, DETAILS[kind], case, wanted))
        if page is None:
            raise UserError("That answer has been edited, and has none of that now.")
        turns = page_turns(f"{subject}:{kind}", page.number, page.last)
        await interaction.edit_original_response(**page.message, view=view(turns))

    async def _scenario(self, interaction: discord.Interaction, number: str, move: str) -> tuple[Scenario, bool]:
        scenario = await self._services.store.shelf.get(caller_of(interaction), int(number))
        return await up_to_date(self._services, interaction.user.id, scenario, partial(_begin, interaction, move))


async def _begin(interaction: discord.Interaction, move: str) -> None:
    """A page is turned in place, but never on a message that others see."""
    await interaction.response.defer(ephemeral=True, thinking=move == "open" or not is_private(interaction))


async def setup(bot: Tablejudge) -> None:
    details = Details(bot.services)
    bot.switchboard.connect(f"case:{CASE}:{_KINDS}:{_MOVE}", details.of_case)
    bot.switchboard.connect(f"scenario:{NUMBER}:{_KINDS}:{_MOVE}", details.of_scenario)
    bot.switchboard.connect(f"scenario:{NUMBER}:changes:{_MOVE}", details.changes)
