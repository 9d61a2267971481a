"""A look-up as a message with buttons. A button's id and message hold all that it needs, so it outlives a restart."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, cast, get_args

import discord
from discord import ui

from bot.lookups.article import Article, Kind, Link, Query
from bot.lookups.pages import Page, page_embed
from bot.lookups.service import Lookups
from bot.replies.buttons import view
from bot.replies.limits import ALL_EMBEDS, size

Move = Literal["back", "next", "go", "open"]  # "open" never changes the message that it is on

BUTTON_ID = f"look:({'|'.join(get_args(Move))}):({'|'.join(get_args(Kind))}):([0-9]{{1,4}}):(.*)"
_LONGEST_TEXT = 72  # what the rest of an id leaves of its 100 characters
_LONGEST_LABEL = 40
_ROWS, _ROW = 5, 5
_MOST_EMBEDS = 10
# Words too long for an id are shown above the title, and read back from there.
_RANKED_BY, _LOOKED_UP = "Ranked by: ", "Looked up: "


async def follow(
    lookups: Lookups, interaction: discord.Interaction, move: str, kind: str, page: str, text: str
) -> None:
    """A click changes the message for the one who asked. Anyone else gets a copy of their own."""
    if move != "open" and _is_theirs(interaction):
        await interaction.response.defer()
    else:
        await interaction.response.defer(ephemeral=True, thinking=True)
    shown = interaction.message.embeds if interaction.message else []
    words = (shown[0].author.name if shown else None) or ""
    about = words.removeprefix(_RANKED_BY) if words.startswith(_RANKED_BY) and kind == "rulings" else ""
    query = Query(cast(Kind, kind), text or words.removeprefix(_LOOKED_UP), about)
    embeds, buttons = lookup_reply(query, *await lookups.pages(query), int(page))
    await interaction.edit_original_response(embeds=embeds, view=buttons)


def _button(label: str, move: Move, query: Query, page: int = 0, *, disabled: bool = False) -> ui.Button[ui.View]:
    label = label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
    text = query.text if size(query.text) <= _LONGEST_TEXT else ""
    return ui.Button(label=label, custom_id=f"look:{move}:{query.kind}:{page}:{text}", disabled=disabled)


def _is_theirs(interaction: discord.Interaction) -> bool:
    """A reply to a mention records no asker, and is anyone's."""
    asked = interaction.message.interaction_metadata if interaction.message else None
    return asked is None or asked.user.id == interaction.user.id


def lookup_reply(
    query: Query, article: Article, pages: list[Page], number: int = 0
) -> tuple[list[discord.Embed], ui.View]:
    last = len(pages) - 1
    number, again = min(number, last), article.query or query
    embed = page_embed(article, pages, number)
    if again.about:
        embed.set_author(name=_RANKED_BY + again.about)
    elif last and size(again.text) > _LONGEST_TEXT:
        embed.set_author(name=_LOOKED_UP + again.text)
    turns = [
        _button("Back", "back", again, max(number - 1, 0), disabled=number == 0),
        _button("Next", "next", again, min(number + 1, last), disabled=number == last),
    ]
    fixed = _once(article.links)
    referred = _once([*fixed, *pages[number].links], but=again)[len(fixed) :]
    rows = [
        turns if last else [],
        *([_button(link.label, "go", link.query) for link in group] for group in (fixed, referred)),
    ]
    # The back of a double-faced card needs an embed of its own.
    backs = [
        discord.Embed(title="Back face", colour=embed.colour).set_thumbnail(url=url) for url in article.images[1:2]
    ]
    return [embed, *backs], _view(rows)


def cards_reply(found: Sequence[tuple[Article, list[Page]]]) -> tuple[list[discord.Embed], ui.View]:
    """Several cards in one message. One that does not fit, or does not fit whole, is behind a button."""
    embeds: list[discord.Embed] = []
    links: list[Link] = []
    for article, pages in found:
        embed = page_embed(article, pages, 0)
        fits = len(embeds) < _MOST_EMBEDS and sum(map(len, [*embeds, embed])) <= ALL_EMBEDS
        embeds += [embed] * fits
        if article.query is None:
            links += article.links[:_ROW]
        elif len(pages) > 1 or not fits:
            links.insert(0, Link(article.title, article.query))
    return embeds, _view([[_button(link.label, "open", link.query) for link in _once(links)]])


def _once(links: Iterable[Link], but: Query | None = None) -> list[Link]:
    """Discord refuses two buttons with one id."""
    first: dict[Query, Link] = {}
    for link in links:
        first.setdefault(replace(link.query, about=""), link)
    return [link for query, link in first.items() if query != but]


def _view(groups: Iterable[Sequence[ui.Button[ui.View]]]) -> ui.View:
    rows = [group[start : start + _ROW] for group in groups for start in range(0, len(group), _ROW)]
    for number, row in enumerate(rows := rows[:_ROWS]):
        for button in row:
            button.row = number
    return view(button for row in rows for button in row)
