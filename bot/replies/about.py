"""The reply to `/about`."""

from pathlib import Path

import discord

from bot.data_folder import library_path
from bot.replies.verdict import STARTER_NOTE
from engine.library.library import Library, LibraryError

NOTICE = (
    "Tablejudge is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. "
    "Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC."
)
_PURPOSE = "I settle Magic rules disputes by playing them out, and say so when I can't. Type /help to start."


def about_embed(data_dir: Path) -> discord.Embed:
    embed = discord.Embed(title="Tablejudge", description=_PURPOSE)
    try:
        with Library.open(library_path(data_dir)) as library:
            embed.add_field(name="Comprehensive Rules", value=f"In effect from {library.edition}", inline=False)
            counts = f"{library.card_count:,} cards and {library.ruling_count:,} rulings"
            embed.add_field(name="Cards", value=f"{counts}, loaded on {library.facts['synced'][:10]}", inline=False)
    except LibraryError:
        embed.add_field(name="Cards", value=STARTER_NOTE, inline=False)
    return embed.set_footer(text=f"{NOTICE} Cards and rulings come from Scryfall, which does not endorse Tablejudge.")
