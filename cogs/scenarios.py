"""`/scenario`: a group's saved rulings."""

import io
from dataclasses import replace
from datetime import UTC, datetime

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.answering import require_words
from bot.browsing import filter_of, show_list, show_scenario
from bot.client import Tablejudge
from bot.errors import UserError
from bot.replies.forms import scenario_form
from bot.replies.limits import TEXT_INPUT, size
from bot.replies.markdown import escape
from bot.replies.scenario import bold_name, list_message, restored_message, scenario_message, undo_view
from bot.services import Services
from bot.store.editor import name_taken, require_right
from bot.store.export_file import require_size
from bot.store.scenario import KEPT_DAYS, LONGEST_NAME, LONGEST_RULING, Content, Scenario, tidy_name, tidy_tags
from bot.store.shelf import MOST_FOUND, Filter
from bot.store.transfer import OnClash, some_of
from bot.switchboard import caller_of

_Name = Range[str, 1, LONGEST_NAME]
_Ruling = Range[str, 1, LONGEST_RULING]
_Words = Range[str, 1, 200]

_WHICH = "Start typing, and pick it from the list."
_PRIVATE = "Show it only to you."


class Scenarios(commands.GroupCog, group_name="scenario", group_description="Your group's saved rulings."):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    @app_commands.command(description="Rule on a situation and keep the answer.")
    @app_commands.describe(
        name="What your group will look for.",
        situation="Who controls what, what happens, and what you want to know.",
        tags="With commas between them.",
        ruling="Your group's own decision or house rule.",
        private=_PRIVATE,
    )
    async def save(
        self,
        interaction: discord.Interaction,
        name: _Name,
        situation: Range[str, 1, TEXT_INPUT],
        tags: Range[str, 1, 400] = "",
        ruling: _Ruling = "",
        private: bool = False,
    ) -> None:
        # Mistakes first: once the reply is promised in public, so is any advice.
        caller, question, labels = caller_of(interaction), require_words(situation), tidy_tags([tags])
        if await self._store.shelf.is_taken(caller, name := tidy_name(name)):
            raise name_taken(name)
        with self._services.questions.turn(caller.user):
            await interaction.response.defer(ephemeral=private)
            case = await self._services.judge.hear(question, await self._store.tables.get(caller))
        scenario = await self._store.editor.save(caller, Content(name, case, labels, ruling, caller.user))
        await interaction.edit_original_response(**scenario_message(scenario, lead="Saved as "))

    @app_commands.command(description="Show a saved scenario.")
    @app_commands.describe(name=_WHICH, private=_PRIVATE)
    async def show(self, interaction: discord.Interaction, name: _Name, private: bool = False) -> None:
        scenario = await self._store.shelf.named(caller_of(interaction), name)
        await show_scenario(self._services, interaction, scenario, private)

    @app_commands.command(name="list", description="List the saved scenarios.")
    @app_commands.describe(tag="Only with this tag.", card="Only with this card.", author="Only those they saved.")
    async def list_(
        self, interaction: discord.Interaction, tag: _Words = "", card: _Words = "", author: discord.User | None = None
    ) -> None:
        await show_list(self._services, interaction, filter_of("all", str(author.id) if author else "", tag, card))

    @app_commands.command(description="Find saved scenarios by any of their words.")
    @app_commands.describe(words="From the name, tags, cards, situation, answer or table ruling.")
    async def search(self, interaction: discord.Interaction, words: _Words) -> None:
        found = await self._store.shelf.search(caller_of(interaction), words)
        if not found:
            raise UserError("No scenario here has all of those words. Try fewer.")
        footer = (
            f"The best {MOST_FOUND}. Add a word to narrow it." if len(found) == MOST_FOUND else f"{len(found)} found"
        )
        await interaction.response.send_message(
            **list_message(f"Scenarios with “{words}”", found, footer), ephemeral=True
        )

    @app_commands.command(description="List the scenarios whose verdict, rules or cards have changed.")
    async def changes(self, interaction: discord.Interaction) -> None:
        await show_list(self._services, interaction, Filter(changed=True))

    @app_commands.command(description="Change a scenario's situation, tags or table ruling.")
    @app_commands.describe(name=_WHICH)
    async def edit(self, interaction: discord.Interaction, name: _Name) -> None:
        await interaction.response.send_modal(scenario_form(await self._own(interaction, name)))

    @app_commands.command(description="Give a scenario another name.")
    @app_commands.describe(name=_WHICH, new_name="What to call it.")
    async def rename(self, interaction: discord.Interaction, name: _Name, new_name: _Name) -> None:
        old = await self._own(interaction, name)
        new = await self._change(interaction, old, replace(old.content, name=new_name))
        await interaction.edit_original_response(
            content=f"{bold_name(old)} is now {bold_name(new)}.", view=undo_view(new)
        )

    @app_commands.command(description="Write down your group's own decision on a scenario.")
    @app_commands.describe(name=_WHICH, ruling="The decision or house rule. To remove one, use /scenario edit.")
    async def ruling(self, interaction: discord.Interaction, name: _Name, ruling: _Ruling) -> None:
        old = await self._own(interaction, name)
        new = await self._change(interaction, old, replace(old.content, ruling=ruling))
        done = f"{'Replaced' if old.content.ruling else 'Wrote down'} the table ruling on {bold_name(new)}."
        await interaction.edit_original_response(content=done, view=undo_view(new))

    @app_commands.command(description=f"Delete a scenario. That can be undone for {KEPT_DAYS} days.")
    @app_commands.describe(name=_WHICH)
    async def delete(self, interaction: discord.Interaction, name: _Name) -> None:
        scenario = await self._own(interaction, name)
        await interaction.response.defer(ephemeral=True)
        gone = await self._store.editor.delete(caller_of(interaction), scenario.id)
        done = f"Deleted {bold_name(gone)}. `/scenario undo` can bring it back for {KEPT_DAYS} days."
        await interaction.edit_original_response(content=done, view=undo_view(gone))

    @app_commands.command(description="Take back a scenario's last edit, or bring back a deleted one.")
    @app_commands.describe(name=_WHICH)
    async def undo(self, interaction: discord.Interaction, name: _Name) -> None:
        await interaction.response.defer(ephemeral=True)
        scenario = await self._store.editor.undo(caller_of(interaction), name)
        await interaction.edit_original_response(**restored_message(scenario, "undo"))

    @app_commands.command(description="Download every scenario as a JSON file.")
    async def export(self, interaction: discord.Interaction) -> None:
        await interaction.response.defer(ephemeral=True)
        count = 0
        async with self._services.transferring(interaction.user.id):
            async for data, is_last in self._store.transfer.export(caller_of(interaction), interaction.filesize_limit):
                count += 1
                part = "" if count == 1 and is_last else f"-part-{count}"
                file = discord.File(io.BytesIO(data), f"scenarios-{datetime.now(UTC):%Y-%m-%d}{part}.json")
                note = "`/scenario import` reads this file." + " Another follows." * (not is_last)
                await interaction.followup.send(note, file=file, ephemeral=True)
        if not count:
            raise UserError("Nothing is saved here yet.")

    @app_commands.command(name="import", description="Add the scenarios of an exported file: all of them, or none.")
    @app_commands.describe(
        file="From /scenario export.", clashes="What to do where a name is taken. The default is to stop."
    )
    async def import_(
        self, interaction: discord.Interaction, file: discord.Attachment, clashes: OnClash = "stop"
    ) -> None:
        require_size(file.size)
        await interaction.response.defer(ephemeral=True)
        async with self._services.transferring(interaction.user.id):
            try:
                data = await file.read()
            except discord.HTTPException:
                raise UserError("Discord did not give me that file. Upload it again.") from None
            imported = await self._store.transfer.take_in(caller_of(interaction), data, clashes)
        done = f"Imported {imported.count:,} scenario{'' if imported.count == 1 else 's'}."
        if imported.clashes:
            fate = "skipped" if clashes == "skip" else "given a number"
            done += f" These names were taken, so the file's were {fate}: {escape(some_of(imported.clashes))}."
        await interaction.edit_original_response(content=done)

    @show.autocomplete("name")
    @edit.autocomplete("name")
    @rename.autocomplete("name")
    @ruling.autocomplete("name")
    @delete.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return _choices(await self._store.shelf.names(caller_of(interaction), typed))

    @undo.autocomplete("name")
    async def _undoable(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return _choices(await self._store.shelf.undoable_names(caller_of(interaction), typed))

    @list_.autocomplete("tag")
    async def _tags(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return _choices(await self._store.shelf.tags(caller_of(interaction), typed))

    @list_.autocomplete("card")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return _choices(await self._store.shelf.cards(caller_of(interaction), typed))

    async def _own(self, interaction: discord.Interaction, name: str) -> Scenario:
        caller = caller_of(interaction)
        return require_right(caller, await self._store.shelf.named(caller, name))

    async def _change(self, interaction: discord.Interaction, old: Scenario, wanted: Content) -> Scenario:
        await interaction.response.defer(ephemeral=True)
        return await self._store.editor.edit(caller_of(interaction), old.id, old.revision, wanted)


def _choices(texts: list[str]) -> list[Choice[str]]:
    return [Choice(name=text, value=text) for text in texts if size(text) <= 100]


async def setup(bot: Tablejudge) -> None:
    await bot.add_cog(Scenarios(bot.services))
