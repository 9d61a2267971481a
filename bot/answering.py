"""From a question to its reply, however the question came: a command, a form, a menu or a message."""

import re

import discord

from bot.case import Case
from bot.errors import UserError
from bot.replies.buttons import case_buttons
from bot.replies.markdown import escape
from bot.replies.verdict import verdict_embed
from bot.services import Services
from bot.store.caller import Caller
from bot.store.database import StoreError
from bot.store.recent import Asked
from bot.store.scenario import KEPT_DAYS, Listed
from bot.switchboard import caller_of
from engine.table import DUEL, Table


async def answer(
    services: Services,
    interaction: discord.Interaction,
    question: str,
    *,
    private: bool = False,
    table: Table | None = None,
    in_place: bool = False,
) -> None:
    """`in_place` replaces the message that was clicked on, where otherwise a new one is sent."""
    question = require_words(question)
    caller, store = caller_of(interaction), services.store
    with services.questions.turn(caller.user):  # first: once the reply is promised in public, so is a refusal
        await interaction.response.defer(ephemeral=private, thinking=not in_place)  # Discord waits only 3 s
        table, caveat = (table, "") if table else await _usual_table(services, caller)
        case = await services.judge.hear(question, table)
    try:
        case_id = await store.recent.add(caller, case)
        # What a user saved for themselves is not for a chat with others to see.
        discreet = private or not caller.is_personal or interaction.context.dm_channel
        similar = await store.shelf.with_cards(caller, case.answer.cards) if discreet else []
    except StoreError as error:
        note, view = f"-# {error.trouble}, so this answer has no buttons.", None
    else:
        note, view = _pointer(similar), case_buttons(case_id, case, [(listed.id, listed.name) for listed in similar])
    note = f"{note}\n{caveat}".strip()
    await interaction.edit_original_response(content=note or None, embed=verdict_embed(case), view=view)


async def _usual_table(services: Services, caller: Caller) -> tuple[Table, str]:
    """With a line for the reply, if the default has to stand in."""
    try:
        return await services.store.tables.get(caller), ""
    except StoreError:
        return DUEL, "-# I couldn't read your usual table, so the default is two players and not Commander."


def require_words(question: str) -> str:
    if not question.strip():
        raise UserError("Tell me who controls what, what happens, and what you want to know.")
    return question.strip()


async def recall(services: Services, interaction: discord.Interaction, case_id: str) -> Asked:
    asked = await services.store.recent.get(caller_of(interaction), case_id)
    if asked is None:
        raise UserError(f"I no longer have that answer: I keep one for {KEPT_DAYS} days. Ask again with /judge.")
    return asked


def with_card(case: Case, choice: int) -> str:
    """The question, with one of the cards that an unclear name could be in the place of that name."""
    unclear = case.answer.unclear_name
    if unclear is None or choice >= len(unclear.candidates):
        raise UserError("That card was not on the menu.")
    words = re.escape(unclear.words)
    # The same words inside brackets or inside another card's whole name are not the unclear ones.
    longer = [re.escape(name) for name in case.answer.cards if len(name) > len(unclear.words)]
    pattern = "|".join([rf"(\[\[\s*{words}\s*\]\])", r"\[\[[^\]]*\]\]", *longer, rf"((?<!\w){words}(?!\w))"])
    card = f"[[{unclear.candidates[choice]}]]"
    return re.sub(pattern, lambda found: card if found.lastindex else found[0], case.question, flags=re.IGNORECASE)


def _pointer(similar: list[Listed]) -> str:
    names = (f"**{escape(listed.name)}**{' (with a table ruling)' * listed.has_ruling}" for listed in similar)
    return f"Saved here with the same cards: {', '.join(names)}" if similar else ""
