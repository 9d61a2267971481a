"""Discord's limits on text, and how to stay inside them without breaking Markdown."""

import re
from collections.abc import Iterable

TEXT_INPUT = 4000  # a form's field, and therefore a situation
FIELD = 1024
ALL_EMBEDS = 6000  # of one message, together
DESCRIPTION = 4096
MENU_OPTIONS = 25
PAGE = 2000  # a description holds 4,096, but that is too much scrolling on a phone

# A link or an escape is useless in halves.
_UNBREAKABLE = re.compile(r"\[(?:\\.|[^\]\\\n]){1,300}\]\([^)\s]{1,900}\)|\\.|.", re.DOTALL)


def size(text: str) -> int:
    """In UTF-16 units, where an emoji is two: never less than Discord counts."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def split(markdown: str, limit: int) -> tuple[str, str]:
    """The most that fits, ending at a space if one is near, and the rest."""
    if len(markdown) <= limit and size(markdown) <= limit:
        return markdown, ""
    used = end = last_space = 0
    for piece in _UNBREAKABLE.finditer(markdown):
        if piece[0].isspace():
            last_space = piece.start()
        used += size(piece[0])
        if used > limit:
            cut = last_space if last_space > end // 2 else end
            return markdown[:cut].rstrip(), markdown[cut:].lstrip()
        end = piece.end()
    return markdown, ""


def shorten(markdown: str, limit: int) -> str:
    if size(markdown) <= limit:
        return markdown
    return re.sub(r"(?<!\\)[.,;]$", "", split(markdown, limit - 1)[0]) + "…"


def paginate(blocks: Iterable[str]) -> list[str]:
    """Pages that hold every block. One is divided only if it is longer than a page."""
    pages: list[str] = []
    for block in blocks:
        while block:
            head, block = split(block, PAGE)
            if pages and size(pages[-1]) + size(head) + 2 <= PAGE:
                pages[-1] += f"\n\n{head}"
            else:
                pages.append(head)
    return pages
