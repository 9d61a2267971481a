"""The work that nobody asks for: ruling saved scenarios again, and erasing what has expired."""

import logging
from collections.abc import Awaitable

import discord
from discord.ext import commands, tasks

from bot.client import Tablejudge
from bot.errors import UserError
from bot.reviewing import review_all

log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    def __init__(self, bot: Tablejudge) -> None:
        self._bot = bot
        self._retention = bot.services.store.retention

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # Not before: until Discord has listed the bot's servers, every one of them looks gone.
        for loop in (self.review, self.sweep):
            if not loop.is_running():
                loop.start()

    async def cog_unload(self) -> None:
        self.review.cancel()
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, `on_guild_unavailable`."""
        await _tried(self._retention.note_removal(guild.id))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await _tried(self._retention.note_return(guild.id))

    @tasks.loop(minutes=1)
    async def review(self) -> None:
        await _tried(review_all(self._bot.services))

    @tasks.loop(hours=1)
    async def sweep(self) -> None:
        await _tried(self._retention.sweep(self._bot.may_be_in))
        await _tried(self._bot.services.store.reviews.retry(self._bot.services.judge.stamp()))


async def _tried(work: Awaitable[None]) -> None:
    """A failure must not end the loop: the next round does what this one could not."""
    try:
        await work
    except UserError as error:
        log.warning("Upkeep must wait: %s", error)
    except Exception:
        log.exception("Upkeep failed.")


async def setup(bot: Tablejudge) -> None:
    await bot.add_cog(Upkeep(bot))
