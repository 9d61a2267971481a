"""The picture of the table as a message, a page for each outcome."""

import io

import discord

from bot.case import Case
from bot.render.board import draw_board
from bot.render.board_model import has_board
from bot.render.outline import way
from bot.replies.details import DetailPage
from bot.replies.limits import PAGE, shorten
from bot.replies.markdown import escape


def board_page(case: Case, wanted: int) -> DetailPage | None:
    answer = case.answer
    if not has_board(answer):
        return None
    number = min(wanted, last := len(answer.outcomes) - 1)
    # A plain attachment, because an embed would make the picture smaller.
    picture = io.BytesIO(draw_board(answer, number))
    file = discord.File(picture, "board.png", description="The table before and after. All steps says it in words.")
    caption = f"**{number + 1} of {last + 1}** · {escape(way(answer.outcomes[number], number + 1))}" if last else None
    return DetailPage({"content": caption and shorten(caption, PAGE), "attachments": [file]}, number, last)
