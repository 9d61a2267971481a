"""The buttons, menus and forms of saved scenarios, and **Save** under an answer."""

from dataclasses import replace

import discord

from bot.answering import recall, require_words
from bot.browsing import FILTER, filter_of, show_list, show_scenario
from bot.client import Tablejudge
from bot.replies.forms import save_form, scenario_form
from bot.replies.scenario import bold_name, restored_message, undo_view
from bot.replies.verdict import verdict_embed
from bot.services import Services
from bot.store.editor import require_right
from bot.store.scenario import Content, Scenario
from bot.switchboard import CASE, NUMBER, caller_of, chosen, is_private, typed


class ScenarioButtons:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store

    async def save(self, interaction: discord.Interaction, case_id: str) -> None:
        asked = await recall(self._services, interaction, case_id)
        await interaction.response.send_modal(save_form(f"case:{case_id}:named", asked.case))

    async def named(self, interaction: discord.Interaction, case_id: str) -> None:
        asked = await recall(self._services, interaction, case_id)
        caller, form = caller_of(interaction), typed(interaction)
        await interaction.response.defer(ephemeral=True, thinking=True)
        content = Content(form["name"], asked.case, (form.get("tags", ""),), form.get("ruling", ""), caller.user)
        scenario = await self._store.editor.save(caller, content)
        readers = "You" if caller.is_personal else "Anyone in this server"
        done = f"Saved as {bold_name(scenario)}. {readers} can find it with `/scenario show` or `search`."
        await interaction.edit_original_response(content=done)

    async def show(self, interaction: discord.Interaction, number: str = "") -> None:
        scenario = await self._store.shelf.get(caller_of(interaction), int(number) if number else chosen(interaction))
        await show_scenario(self._services, interaction, scenario, private=True)

    async def turn(
        self, interaction: discord.Interaction, scope: str, author: str, tag: str, card: str, page: str
    ) -> None:
        wanted = filter_of(scope, author, tag, card)
        await show_list(self._services, interaction, wanted, int(page), in_place=is_private(interaction))

    async def edit(self, interaction: discord.Interaction, number: str) -> None:
        await interaction.response.send_modal(scenario_form(await self._own(interaction, number)))

    async def edited(self, interaction: discord.Interaction, number: str, revision: str) -> None:
        caller, form = caller_of(interaction), typed(interaction)
        opened = await self._store.editor.as_opened(caller, int(number), int(revision))
        await interaction.response.defer(ephemeral=True, thinking=True)
        case, question = opened.case, require_words(form["situation"])
        if question.split() != case.question.split():
            case = await self._services.hear(interaction.user.id, question, case.table)
        wanted = Content(form["name"], case, (form.get("tags", ""),), form.get("ruling", ""), opened.ruling_by)
        scenario = await self._store.editor.edit(caller, int(number), int(revision), wanted)
        await _confirm(interaction, scenario, ruled_again=case is not opened.case)

    async def renew(self, interaction: discord.Interaction, number: str) -> None:
        old = await self._own(interaction, number)
        await interaction.response.defer(ephemeral=True, thinking=True)
        case = await self._services.hear(interaction.user.id, old.content.case.question, old.content.case.table)
        new = await self._store.editor.edit(
            caller_of(interaction), old.id, old.revision, replace(old.content, case=case)
        )
        await _confirm(interaction, new, ruled_again=True)

    async def restore(self, interaction: discord.Interaction, number: str, move: str, revision: str) -> None:
        await interaction.response.defer(ephemeral=True, thinking=not is_private(interaction))
        scenario = await self._store.editor.restore(
            caller_of(interaction), int(number), int(revision), int(revision) - 1
        )
        await interaction.edit_original_response(**restored_message(scenario, move))

    async def _own(self, interaction: discord.Interaction, number: str) -> Scenario:
        caller = caller_of(interaction)
        return require_right(caller, await self._store.shelf.get(caller, int(number)))


async def _confirm(interaction: discord.Interaction, scenario: Scenario, *, ruled_again: bool) -> None:
    done = f"Updated {bold_name(scenario)}.{' This is its answer now:' * ruled_again}"
    embed = verdict_embed(scenario.case) if ruled_again else None
    await interaction.edit_original_response(content=done, embed=embed, view=undo_view(scenario))


async def setup(bot: Tablejudge) -> None:
    buttons, connect = ScenarioButtons(bot.services), bot.switchboard.connect
    connect(f"case:{CASE}:save", buttons.save)
    connect(f"case:{CASE}:named", buttons.named)
    connect("scenarios:open", buttons.show)
    connect(f"scenario:{NUMBER}:show", buttons.show)
    connect(f"list:{FILTER}:(?:back|next):{NUMBER}", buttons.turn)
    connect(f"scenario:{NUMBER}:edit", buttons.edit)
    connect(f"scenario:{NUMBER}:edited:{NUMBER}", buttons.edited)
    connect(f"scenario:{NUMBER}:renew", buttons.renew)
    connect(f"scenario:{NUMBER}:(undo|redo):{NUMBER}", buttons.restore)
