"""A look-up in the terminal: plain, and whole."""

import sys
from collections.abc import Sequence
from contextlib import closing

from bot.current_library import CurrentLibrary
from bot.environment import data_dir, launcher
from bot.lookups.article import Article, Block, Kind, Query
from bot.lookups.finding import look_up
from bot.render.as_text import starter_note


def print_lookup(kind: Kind, words: Sequence[str], about: str = "") -> int:
    """Gives the exit status: 1 where nothing was found, or several things."""
    with closing(CurrentLibrary(data_dir())) as current:
        article = current.consult(lambda library: look_up(library, Query(kind, " ".join(words), about)))
        print(as_text(article), file=sys.stdout if article.is_found else sys.stderr)
        if current.library.is_starter:
            is_blank = not (article.is_found or article.links)  # which says itself what the starter lacks
            advice = f"Run `{launcher()} sync` to get the full library."
            print(advice if is_blank else starter_note(launcher()), file=sys.stderr)
    return 0 if article.is_found else 1


def as_text(article: Article) -> str:
    ending = "\n".join(filter(None, [article.note, article.url, *article.images]))
    return f"{article.title}\n" + "\n\n".join(filter(None, [*map(_paragraph, article.blocks), ending]))


def _paragraph(block: Block) -> str:
    return f"{block.label} {block.text}".replace(" \n", "\n").strip()
