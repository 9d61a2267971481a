"""The reply to a question, short enough for a phone. Whatever it leaves out is behind its buttons."""

import re
from dataclasses import replace

import discord

from bot.case import Case
from bot.render.outline import UNDECIDED, Entry, Kind, Section, edition, outline
from bot.replies.limits import shorten, size
from bot.replies.markdown import escape, line
from engine.answer.model import Answer, Step, Verdict

STARTER_NOTE = (
    "From the starter library: a few dozen cards and no rulings. "
    "The rest comes when the bot has synced; its host can run: tablejudge sync"
)

# A field holds 1,024 characters and an embed 6,000. All of these together, with the headings, stay under that.
_SUMMARY_ROOM = 700
_ROOM: dict[Kind, int] = {
    "parts": 450,
    "outcomes": 700,
    "reading": 500,
    "steps": 1000,
    "assumptions": 300,
    "rulings": 1000,
    "rules": 800,
}
_MOST_LINES = 6
_MOST_LINKS = 3
_MORE_ROOM = 50

_LOOKS: dict[Verdict | None, tuple[str, discord.Colour]] = {
    "yes": ("Yes", discord.Colour.green()),
    "no": ("No", discord.Colour.red()),
    "number": ("", discord.Colour.blue()),
    "outcome": ("What happens", discord.Colour.blue()),
    "depends": ("It depends", discord.Colour.gold()),
    "impossible": ("That can't happen", discord.Colour.orange()),
    None: (UNDECIDED, discord.Colour.light_grey()),
}


def verdict_embed(case: Case, *, repeat_question: bool = True) -> discord.Embed:
    answer = case.answer
    title, rest = _headline(answer)
    embed = discord.Embed(
        title=shorten(escape(title), 100),
        description=shorten(escape(rest), _SUMMARY_ROOM) or None,
        colour=_LOOKS[answer.verdict][1],
    )
    sections = outline(answer)
    if repeat_question and not (answer.reading and answer.verdict) and case.question.strip():
        # Discord hides a command's options, so the rest of the table would not know what was asked.
        sections.insert(0, Section("reading", "You asked", (case.question.strip(),)))
    for section in sections:
        embed.add_field(name=section.heading, value=_fit(section), inline=False)
    if footer := "\n".join(filter(None, [edition(answer), STARTER_NOTE if answer.starter else ""])):
        embed.set_footer(text=footer)
    return embed


def _headline(answer: Answer) -> tuple[str, str]:
    """The verdict, for the title, and the rest of the summary."""
    opening = re.match(r"([^.,:\n]{1,40})\.(?:\s+|$)", answer.summary)
    if opening and answer.verdict not in (None, "outcome"):
        return opening[1], answer.summary[opening.end() :]
    return _LOOKS[answer.verdict][0] or str(answer.number), answer.summary


def _fit(section: Section) -> str:
    room = _ROOM[section.kind]
    lines = [line(_with_few_links(entry)) for entry in section.entries[:_MOST_LINES]]
    sources = section.kind in ("rules", "rulings")
    if sources and size("\n".join(lines)) > room:
        # The start of each source says more than the whole of the first.
        lines = [shorten(text, room // len(lines) - 1) for text in lines]
    if len(lines) == len(section.entries) and size("\n".join(lines)) <= room:
        return "\n".join(lines)
    room -= _MORE_ROOM
    while len(lines) > 1 and size("\n".join(lines)) > room:
        lines.pop()
    shown = shorten("\n".join(lines), room)
    hidden = len(section.entries) - len(lines)
    return f"{shown}\n*…and {hidden} more, under All steps*" if hidden else shown


def _with_few_links(entry: Entry) -> Entry:
    return replace(entry, rules=entry.rules[:_MOST_LINKS]) if isinstance(entry, Step) else entry
