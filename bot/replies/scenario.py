"""A saved scenario, and lists of them, as messages."""

from collections.abc import Iterable, Sequence
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.replies.buttons import button, detail_buttons, menu, view
from bot.replies.changes import notice_embed
from bot.replies.limits import ALL_EMBEDS, shorten, size
from bot.replies.markdown import escape
from bot.replies.verdict import verdict_embed
from bot.store.scenario import Content, Listed, Scenario

UNCHECKED = "I couldn't check this answer against today's rules and cards, and will try again within the hour."
_QUESTION_ROOM = 600
_LINE_ROOM = 150


def scenario_message(scenario: Scenario, lead: str = "", *, is_checked: bool = True) -> dict[str, Any]:
    """The arguments for sending it. The table's ruling and the rules' answer never share an embed."""
    content, review = scenario.content, scenario.review
    subject = f"scenario:{scenario.id}"
    buttons = [*detail_buttons(subject, content.case), button("Edit", f"{subject}:edit")]
    embeds = [_ruling_embed(content)] if content.ruling else []
    if review and review.changes:
        embeds.append(notice_embed(review))
        buttons.append(button("What changed", f"{subject}:changes:open:0", ButtonStyle.primary))
    answer = verdict_embed(scenario.case, repeat_question=False)
    answer.set_author(name="By the rules, when it was saved" if review and review.changes else "By the rules")
    if review and review.edition != content.case.answer.edition:
        answer.set_footer(
            text=f"{answer.footer.text or ''} · Checked against, and numbered by, those of {review.edition}"
        )
    embeds.append(answer)
    while answer.fields and sum(map(_length, embeds)) > ALL_EMBEDS:
        answer.remove_field(-1)  # all of it is behind the buttons too
    note = "" if is_checked else f"\n⚠️ {UNCHECKED}"
    return {"content": lead + _heading(scenario) + note, "embeds": embeds, "view": view(buttons)}


def list_message(
    title: str, scenarios: Sequence[Listed], footer: str, turns: Iterable[ui.Item[Any]] = ()
) -> dict[str, Any]:
    room = min(_LINE_ROOM * 2, 4000 // len(scenarios) - 2)
    description = "\n\n".join(shorten(_line(listed), room) for listed in scenarios)
    embed = discord.Embed(title=shorten(escape(title), 200), description=description).set_footer(text=footer)
    opener = menu("Open one", "scenarios:open", ((listed.id, listed.name) for listed in scenarios))
    return {"embed": embed, "view": view([opener, *turns])}


def undo_view(scenario: Scenario, label: str = "Undo") -> ui.View:
    """Goes back to how it was before the change that has just been made."""
    return view([button(label, f"scenario:{scenario.id}:{label.lower()}:{scenario.revision}")])


def restored_message(scenario: Scenario, move: str) -> dict[str, Any]:
    """After an "undo" or a "redo", with a button for the other."""
    state = "is deleted again" if scenario.deleted else "is back as it was" if move == "undo" else "is changed again"
    buttons = undo_view(scenario, "Redo" if move == "undo" else "Undo")
    return {"content": f"{bold_name(scenario)} {state}.", "embed": None, "view": buttons}


def bold_name(scenario: Scenario) -> str:
    return f"**{escape(scenario.content.name)}**"


def _heading(scenario: Scenario) -> str:
    content = scenario.content
    author = f" by <@{scenario.author}>" if scenario.author else ""
    facts = [
        f"Saved{author} on <t:{scenario.saved}:D>",
        "imported" * scenario.imported,
        f"table ruling by <@{content.ruling_by}>" if content.ruling_by not in (None, scenario.author) else "",
        escape(", ".join(content.tags)),
    ]
    question = shorten(escape(" ".join(content.case.question.split())), _QUESTION_ROOM)
    return f"{bold_name(scenario)}\n-# {' · '.join(filter(None, facts))}\n> {question}"


def _ruling_embed(content: Content) -> discord.Embed:
    embed = discord.Embed(title="Table ruling", description=escape(content.ruling), colour=discord.Colour.purple())
    return embed.set_footer(text="Your group's own decision, not the official rules")


def _line(listed: Listed) -> str:
    marks = ["⚠️ changed"] * listed.changed + ["table ruling"] * listed.has_ruling
    summary = shorten(escape(" ".join(listed.summary.split())), _LINE_ROOM // 2)
    return f"**{shorten(escape(listed.name), 120)}**{''.join(f' · {mark}' for mark in marks)}\n{summary or '…'}"


def _length(embed: discord.Embed) -> int:
    texts = [embed.title, embed.description, embed.author.name, embed.footer.text]
    return sum(size(text or "") for text in [*texts, *(text for f in embed.fields for text in (f.name, f.value))])
