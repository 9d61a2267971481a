"""The reply to `/about`."""

import time
from functools import lru_cache
from pathlib import Path

import discord

from bot.data_folder import library_path
from bot.integrity import open_sound
from bot.replies.verdict import STARTER_NOTE
from bot.stamp import file_stamp
from engine.library.library import Library, LibraryError

NOTICE = (
    "Tablejudge is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. "
    "Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC."
)
_PURPOSE = "I settle Magic rules disputes by playing them out, and say so when I can't. Type /help to start."
_DAMAGED = (
    "My library is damaged, so answers may come from the starter library until it is built again. "
    "The bot's host can run: tablejudge sync"
)
_CHECK_LASTS = 600  # seconds


def about_embed(data_dir: Path) -> discord.Embed:
    embed = discord.Embed(title="Tablejudge", description=_PURPOSE)
    path = library_path(data_dir)
    try:
        with Library.open(path) as library:
            embed.add_field(name="Comprehensive Rules", value=f"In effect from {library.edition}", inline=False)
            counts = f"{library.card_count:,} cards and {library.ruling_count:,} rulings"
            embed.add_field(name="Cards", value=f"{counts}, loaded on {library.facts['synced'][:10]}", inline=False)
        if not _is_sound(path, file_stamp(path), time.monotonic() // _CHECK_LASTS):
            embed.clear_fields().add_field(name="Cards", value=_DAMAGED, inline=False)
    except LibraryError:
        embed.add_field(name="Cards", value=STARTER_NOTE, inline=False)
    return embed.set_footer(text=f"{NOTICE} Cards and rulings come from Scryfall, which does not endorse Tablejudge.")


@lru_cache(maxsize=1)
def _is_sound(path: Path, *_until_changed: object) -> bool:
    """Remembered, because anyone can ask and the check reads the whole file."""
    try:
        open_sound(path).close()
    except LibraryError:
        return False
    return True
