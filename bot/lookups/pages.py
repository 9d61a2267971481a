"""An article in pages that fit Discord. Nothing is ever cut."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.lookups.article import Article, Block, Link
from bot.lookups.mana import with_symbols
from bot.lookups.marking import marked
from bot.replies.limits import PAGE, shorten, size, split
from bot.replies.markdown import escape

_TITLE = 256
_LINKS_A_PAGE = 15  # three rows of buttons, under those for the pages and the neighbours
_COLOURS = {"": 0x9AA5AD, "W": 0xF3ECC8, "U": 0x2F7FC1, "B": 0x4A4247, "R": 0xD9482F, "G": 0x2E8B57}
_GOLD = 0xD8B84B


@dataclass(slots=True)
class Page:
    text: str = ""
    links: dict[Link, None] = field(default_factory=dict)  # in order, each once


def paginate(article: Article, emoji: Mapping[str, str]) -> list[Page]:
    """A page also ends when its buttons are used up, so that each reference has one."""
    pages = [Page()]
    for block in article.blocks:
        for text in _pieces(block, emoji):
            page, links = pages[-1], dict.fromkeys(block.links)
            if page.text and (size(page.text) + size(text) + 2 > PAGE or len(page.links | links) > _LINKS_A_PAGE):
                pages.append(page := Page())
            page.text = f"{page.text}\n\n{text}".strip()
            page.links |= links
    return pages


def page_embed(article: Article, pages: list[Page], number: int) -> discord.Embed:
    embed = discord.Embed(
        title=shorten(escape(article.title), _TITLE),
        url=article.url or None,
        description=pages[number].text or None,
        colour=_COLOURS.get(article.colours, _GOLD),
    )
    if article.images:
        embed.set_thumbnail(url=article.images[0])
    footer = [f"Page {number + 1} of {len(pages)}" if len(pages) > 1 else "", article.note]
    return embed.set_footer(text=" · ".join(filter(None, footer)) or None)


def _pieces(block: Block, emoji: Mapping[str, str]) -> Iterator[str]:
    label = f"**{escape(block.label)}** " if block.label else ""
    text = (label + marked(block.text, block.passage, partial(with_symbols, emoji=emoji))).replace(" \n", "\n")
    if size(text) <= PAGE:
        yield text
        return
    text = label + with_symbols(block.text, emoji)  # unmarked, as a page could end inside the bold
    while text:
        piece, text = split(text, PAGE)
        yield piece
