"""The buttons under an answer. A button's id holds all that it needs, so no view is kept in memory."""

import re
from collections.abc import Iterable
from typing import Any, Protocol, Self, cast

import discord
from discord import ui

from bot.errors import UserError
from bot.render.outline import edition
from bot.replies.details import DETAILS
from bot.replies.failures import report_failure
from bot.services import Case, Services

_TEMPLATE = (
    rf"case:(?P<case>[0-9A-Za-z]{{1,32}}):(?P<detail>{'|'.join(DETAILS)})"
    r":(?P<move>open|back|next):(?P<page>[0-9]{1,6})"
)


class _HasServices(Protocol):
    services: Services


class PageButton(ui.DynamicItem[ui.Button[ui.View]], template=_TEMPLATE):
    """Opens a detail for the one who clicked, or turns its page. The answer itself is never edited."""

    def __init__(self, case_id: str, detail: str, move: str, page: int, *, disabled: bool = False) -> None:
        label = DETAILS[detail].label if move == "open" else move.capitalize()
        super().__init__(ui.Button(label=label, custom_id=f"case:{case_id}:{detail}:{move}:{page}", disabled=disabled))
        self.case_id, self.detail, self.move, self.page = case_id, detail, move, page

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str]) -> Self:
        return cls(match["case"], match["detail"], match["move"], int(match["page"]))

    async def callback(self, interaction: discord.Interaction) -> None:
        try:
            await self._show(interaction)
        except Exception as error:  # discord.py gives a dynamic item's errors to no handler
            await report_failure(interaction, error)

    async def _show(self, interaction: discord.Interaction) -> None:
        case = await cast(_HasServices, interaction.client).services.cases.get(self.case_id)
        if case is None:
            raise UserError("I no longer have that answer. Ask again with /judge.")
        pages = DETAILS[self.detail].pages(case)
        last = len(pages) - 1
        page = min(self.page, last)
        embed = discord.Embed(title=DETAILS[self.detail].label, description=pages[page])
        footer = [f"Page {page + 1} of {len(pages)}" if last else "", edition(case.answer)]
        embed.set_footer(text=" · ".join(filter(None, footer)) or None)
        turns = [
            PageButton(self.case_id, self.detail, "back", max(page - 1, 0), disabled=page == 0),
            PageButton(self.case_id, self.detail, "next", min(page + 1, last), disabled=page == last),
        ]
        view = _view(turns if last else [])
        if self.move == "open":
            await interaction.response.send_message(embed=embed, view=view, ephemeral=True)
        else:
            await interaction.response.edit_message(embed=embed, view=view)


def case_buttons(case_id: str, case: Case) -> ui.View:
    return _view(PageButton(case_id, name, "open", 0) for name, detail in DETAILS.items() if detail.exists(case))


def _view(buttons: Iterable[PageButton]) -> ui.View:
    view = ui.View(timeout=None)
    for button in buttons:
        view.add_item(button)
    # discord.py keeps a live view, times it out if it is private, and can then unregister its kind of button.
    view.stop()
    return view
