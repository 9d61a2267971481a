"""Showing saved scenarios and lists of them, for commands and buttons alike."""

from functools import partial

import discord

from bot.replies.buttons import page_turns
from bot.replies.scenario import list_message, scenario_message
from bot.reviewing import up_to_date
from bot.services import Services
from bot.store.scenario import LONGEST_TAG, Scenario, tag_key
from bot.store.shelf import Filter
from bot.switchboard import caller_of
from engine.library.names import name_key

# A filter travels in the ids of its page buttons, which hold 100 characters.
FILTER = "(all|changed),([0-9]{0,19}),([^,]*),([^,]*)"
_CARD_ROOM = 26


async def show_scenario(
    services: Services, interaction: discord.Interaction, scenario: Scenario, private: bool
) -> None:
    defer = partial(interaction.response.defer, ephemeral=private, thinking=True)
    scenario, is_checked = await up_to_date(services, interaction.user.id, scenario, defer)
    await interaction.edit_original_response(**scenario_message(scenario, is_checked=is_checked))


def filter_of(scope: str, author: str, tag: str, card: str) -> Filter:
    tag = tag_key(tag).replace(",", " ")[: LONGEST_TAG + 1]
    card = (name_key(card) or "?" * bool(card))[:_CARD_ROOM]
    return Filter(tag, card, min(int(author), 2**63 - 1) if author else None, scope == "changed")


async def show_list(
    services: Services, interaction: discord.Interaction, wanted: Filter, number: int = 0, *, in_place: bool = False
) -> None:
    page = await services.store.shelf.page(caller_of(interaction), wanted, number)
    if not page.scenarios:
        await interaction.response.send_message(await _nothing(services, interaction, wanted), ephemeral=True)
        return
    packed = f"{'changed' if wanted.changed else 'all'},{wanted.author or ''},{wanted.tag},{wanted.card}"
    footer = f"{page.total:,} in all" + (f" · Page {page.number + 1} of {page.last + 1}" if page.last else "")
    if wanted.changed:
        footer += await _backlog(services, interaction, " · ")
    title = "Changed since they were saved" if wanted.changed else "Saved scenarios"
    message = list_message(title, page.scenarios, footer, page_turns(f"list:{packed}", page.number, page.last))
    if in_place:
        await interaction.response.edit_message(**message)
    else:
        await interaction.response.send_message(**message, ephemeral=True)


async def _nothing(services: Services, interaction: discord.Interaction, wanted: Filter) -> str:
    if wanted.changed:
        backlog = await _backlog(services, interaction, " ")
        return f"No changes so far.{backlog}" if backlog else "Nothing has changed: every saved answer still stands."
    if wanted != Filter():
        return "No scenario here fits that."
    return "Nothing is saved here yet. Press **Save** under an answer, or use `/scenario save`."


async def _backlog(services: Services, interaction: discord.Interaction, joint: str) -> str:
    waiting, failed = await services.store.reviews.unchecked(caller_of(interaction), services.judge.stamp())
    notes = {
        f"I have yet to check {waiting:,}; look again in a few minutes.": waiting,
        f"I couldn't check {failed:,}, and will try again within the hour.": failed,
    }
    return "".join(joint + note for note, count in notes.items() if count)
