"""**All steps**, **Sources**, **Board** and **What changed**: pages that only the one who clicked sees."""

import asyncio
import io
from typing import Any

import discord

from bot.answering import recall
from bot.case import Case
from bot.client import Tablejudge
from bot.errors import UserError
from bot.render.board import draw_board
from bot.render.board_model import has_board
from bot.render.outline import edition, way
from bot.replies.buttons import button, page_turns, view
from bot.replies.changes import change_embed
from bot.replies.details import DETAILS
from bot.replies.limits import PAGE, shorten
from bot.replies.markdown import escape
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

    async def of_case(self, interaction: discord.Interaction, case_id: str, kind: str, move: str, page: str) -> None:
        asked = await recall(self._services, interaction, case_id)
        await _begin(interaction, move)
        await _show(interaction, f"case:{case_id}", asked.case, kind, int(page))

    async def of_scenario(self, interaction: discord.Interaction, number: str, kind: str, move: str, page: str) -> None:
        scenario, _ = await self._scenario(interaction, number, move)
        await _show(interaction, f"scenario:{number}", scenario.case, kind, int(page))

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

    async def _scenario(self, interaction: discord.Interaction, number: str, move: str) -> tuple[Scenario, bool]:
        scenario = await self._services.store.shelf.get(caller_of(interaction), int(number))
        await _begin(interaction, move)
        return await up_to_date(self._services, interaction.user.id, scenario)


async def _begin(interaction: discord.Interaction, move: str) -> None:
    """A page is turned in place, but never on a message that others see."""
    await interaction.response.defer(ephemeral=True, thinking=move == "open" or not is_private(interaction))


async def _show(interaction: discord.Interaction, subject: str, case: Case, kind: str, page: int) -> None:
    if not (has_board(case.answer) if kind == "board" else DETAILS[kind].exists(case)):
        raise UserError("That answer has been edited, and has none of that now.")
    reply: dict[str, Any]
    if kind == "board":
        page = min(page, last := len(case.answer.outcomes) - 1)
        reply = await _board(case, page, last)
    else:
        pages = DETAILS[kind].pages(case)
        page = min(page, last := len(pages) - 1)
        footer = [f"Page {page + 1} of {len(pages)}" if last else "", edition(case.answer)]
        embed = discord.Embed(title=DETAILS[kind].label, description=pages[page])
        reply = {"embed": embed.set_footer(text=" · ".join(filter(None, footer)) or None)}
    await interaction.edit_original_response(**reply, view=view(page_turns(f"{subject}:{kind}", page, last)))


async def _board(case: Case, page: int, last: int) -> dict[str, Any]:
    # A plain attachment, because an embed would make the picture smaller.
    picture = io.BytesIO(await asyncio.to_thread(draw_board, case.answer, page))
    file = discord.File(picture, "board.png", description="The table before and after. All steps says it in words.")
    caption = f"**{page + 1} of {last + 1}** · {escape(way(case.answer.outcomes[page], page + 1))}" if last else None
    return {"content": caption and shorten(caption, PAGE), "attachments": [file]}


async def setup(bot: Tablejudge) -> None:
    details = Details(bot.services)
    bot.switchboard.connect(f"case:{CASE}:{_KINDS}:{_MOVE}", details.of_case)
    bot.switchboard.connect(f"scenario:{NUMBER}:{_KINDS}:{_MOVE}", details.of_scenario)
    bot.switchboard.connect(f"scenario:{NUMBER}:changes:{_MOVE}", details.changes)
