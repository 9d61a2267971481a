"""The reply to a question, short enough for a phone. Whatever it leaves out is behind its buttons."""

import re
from dataclasses import replace

import discord

from bot.case import Case
from bot.lookups.marking import source_line
from bot.render.outline import UNDECIDED, Entry, Kind, Section, edition, outline
from bot.replies.limits import shorten, size
from bot.replies.markdown import escape, line
from engine.answer.model import Answer, Step, Verdict
from engine.library.sources import CitedRule, Ruling

STARTER_NOTE = (
    "From the starter library: a few dozen cards and no rulings. "
    "The rest comes when the bot has synced; its host can run: tablejudge sync"
)

# A field holds 1,024 characters and an embed 6,000. All of these together, with the headings, stay under that.
_SUMMARY_ROOM = 700
_ROOM: dict[Kind, int] = {
    "parts": 450,
    "outcomes": 700,
    "reading": 600,
    "steps": 1000,
    "assumptions": 300,
    "rulings": 1000,
    "rules": 800,
}
_RULING_ROOM = 450  # beside a verdict, a ruling only supports it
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
        room = _RULING_ROOM if answer.verdict and section.kind == "rulings" else _ROOM[section.kind]
        value = _story(section, room) if section.kind == "reading" else _fit(section, room)
        embed.add_field(name=section.heading, value=value, inline=False)
    if footer := " · ".join(filter(None, [edition(answer), STARTER_NOTE if answer.starter else ""])):
        embed.set_footer(text=footer)
    return embed


def _headline(answer: Answer) -> tuple[str, str]:
    """The verdict, for the title, and the rest of the summary."""
    opening = re.match(r"([^.,:\n]{1,40})\.(?:\s+|$)", answer.summary)
    if opening and answer.verdict not in (None, "outcome"):
        return opening[1], answer.summary[opening.end() :]
    return _LOOKS[answer.verdict][0] or str(answer.number), answer.summary


def _story(section: Section, room: int) -> str:
    """A quoted paragraph. Its last sentence is the question, so a long one loses its middle."""
    *facts, question = (escape(" ".join(str(entry).split())) for entry in section.entries)
    if size(whole := " ".join([">", *facts, question])) <= room:
        return whole
    question = shorten(question, room // 2 if facts else room - _MORE_ROOM)
    start = shorten(" ".join([">", *facts]), room - _MORE_ROOM - size(question) + 2)
    return f"{start} {question}\n*The whole of it is under All steps*"


def _fit(section: Section, room: int) -> str:
    entries = section.entries[:_MOST_LINES]
    # A little of each source says more than the whole of the first.
    lines = [_line(entry, room // len(entries) - 2) for entry in entries]
    if section.kind in ("rules", "rulings"):
        return "\n\n".join(lines)
    if len(lines) == len(section.entries) and size("\n".join(lines)) <= room:
        return "\n".join(lines)
    room -= _MORE_ROOM
    while len(lines) > 1 and size("\n".join(lines)) > room:
        lines.pop()
    shown = shorten("\n".join(lines), room)
    hidden = len(section.entries) - len(lines)
    return f"{shown}\n*…and {hidden} more, under All steps*" if hidden else shown


def _line(entry: Entry, source_room: int) -> str:
    if isinstance(entry, CitedRule | Ruling):
        return source_line(entry, source_room)
    return line(replace(entry, rules=entry.rules[:_MOST_LINKS]) if isinstance(entry, Step) else entry)
