"""`/card`, `/rulings`, `/rule`, `/define` and `/policy`, and [[Card]] in a message that mentions the bot."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tablejudge
from bot.lookups.article import LONGEST_QUERY, Kind, Query
from bot.lookups.mana import provide_emoji
from bot.lookups.replies import BUTTON_ID, cards_reply, follow, lookup_reply
from bot.lookups.service import Lookups
from bot.replies.failures import report_failure_in
from engine.lookup.mentions import bracketed

log = logging.getLogger(__name__)

_MOST_CARDS = 10  # in one message
_PRIVATE = "Show it only to you."
_CARD = "A name, part of one or a nickname."

Words = app_commands.Range[str, 1, LONGEST_QUERY]


class LookingUp(commands.Cog):
    def __init__(self, bot: Tablejudge, lookups: Lookups) -> None:
        self._bot = bot
        self._lookups = lookups
        self._fairness = bot.services.lookups

    async def cog_load(self) -> None:
        self._bot.switchboard.connect(BUTTON_ID, self._follow)
        # In the background: the first start uploads several dozen, and Discord paces that.
        self._uploading = asyncio.create_task(provide_emoji(self._bot, self._lookups.emoji))

    async def cog_unload(self) -> None:
        self._uploading.cancel()
        await self._lookups.close()

    @app_commands.command(description="Show a card: its Oracle text, picture and legality.")
    @app_commands.describe(name=_CARD, private=_PRIVATE)
    async def card(self, interaction: discord.Interaction, name: Words, private: bool = False) -> None:
        await self._reply(interaction, Query("card", name), private)

    @app_commands.command(description="Show a card's official rulings.")
    @app_commands.describe(name=_CARD, about="Put the rulings with these words first.", private=_PRIVATE)
    async def rulings(
        self, interaction: discord.Interaction, name: Words, about: Words | None = None, private: bool = False
    ) -> None:
        await self._reply(interaction, Query("rulings", name, about or ""), private)

    @app_commands.command(description="Show a rule of the Comprehensive Rules, with its subrules and examples.")
    @app_commands.describe(query="A number such as 702.19b, or some words.", private=_PRIVATE)
    async def rule(self, interaction: discord.Interaction, query: Words, private: bool = False) -> None:
        await self._reply(interaction, Query("rule", query), private)

    @app_commands.command(description="Explain a keyword, a rules term or table slang.")
    @app_commands.describe(term="Such as trample, landfall, APNAP or fizzle.", private=_PRIVATE)
    async def define(self, interaction: discord.Interaction, term: Words, private: bool = False) -> None:
        await self._reply(interaction, Query("define", term), private)

    @app_commands.command(
        description="Show the Tournament Rules, the Infraction Procedure Guide or Judging at Regular."
    )
    @app_commands.describe(query="A section such as IPG 2.1, or some words.", private=_PRIVATE)
    async def policy(self, interaction: discord.Interaction, query: Words, private: bool = False) -> None:
        await self._reply(interaction, Query("policy", query), private)

    @card.autocomplete("name")
    @rulings.autocomplete("name")
    async def _card_names(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self._choices("card", typed)

    @rule.autocomplete("query")
    async def _rule_numbers(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self._choices("rule", typed)

    @define.autocomplete("term")
    async def _terms(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self._choices("define", typed)

    @policy.autocomplete("query")
    async def _sections(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self._choices("policy", typed)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        # Other bots answer bare [[names]], so in a server this one waits to be spoken to.
        if message.author.bot or (message.guild and self._bot.user not in message.mentions):
            return
        queries = [Query("card", name) for name in bracketed(message.content)]
        if not queries:
            return
        try:
            self._bot.take_on(message.author.id)
            with self._fairness.turn(message.author.id):
                await self._show_cards(message.channel, queries)
        except discord.Forbidden:
            log.info("Can't answer [[names]] in channel %d without Send Messages and Embed Links.", message.channel.id)
        except Exception as error:
            await report_failure_in(message.channel, error)

    async def _show_cards(self, channel: discord.abc.Messageable, queries: list[Query]) -> None:
        found = [await self._lookups.pages(query) for query in queries[:_MOST_CARDS]]
        embeds, view = lookup_reply(queries[0], *found[0]) if len(found) == 1 else cards_reply(found)
        note = f"These are the first {_MOST_CARDS} of {len(queries)}." if queries[_MOST_CARDS:] else None
        # Not as a reply, which would also need leave to read the channel's history.
        await channel.send(note, embeds=embeds, view=view)

    async def _reply(self, interaction: discord.Interaction, query: Query, private: bool) -> None:
        with self._fairness.turn(interaction.user.id):
            await interaction.response.defer(ephemeral=private)
            embeds, view = lookup_reply(query, *await self._lookups.pages(query))
            await interaction.edit_original_response(embeds=embeds, view=view)

    async def _follow(self, interaction: discord.Interaction, *parts: str) -> None:
        with self._fairness.turn(interaction.user.id):
            await follow(self._lookups, interaction, *parts)

    async def _choices(self, kind: Kind, typed: str) -> list[app_commands.Choice[str]]:
        choices = await self._lookups.choices(kind, typed)
        return [app_commands.Choice(name=choice.label, value=choice.value) for choice in choices]


async def setup(bot: Tablejudge) -> None:
    await bot.add_cog(LookingUp(bot, Lookups(bot.services.data_dir)))
