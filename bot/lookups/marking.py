"""The passage of a rule or ruling that matches a question, in Discord's Markdown."""

from collections.abc import Callable
from dataclasses import replace

from bot.replies.limits import shorten, size
from bot.replies.markdown import escape, line
from engine.library.sources import CitedRule, Ruling


def marked(text: str, passage: str, setting: Callable[[str], str] = escape) -> str:
    """The whole text, with the passage in bold unless it is all of it."""
    before, found, after = text.partition(passage) if passage and passage != text else (text, "", "")
    return f"{setting(before)}**{setting(found)}**{setting(after)}" if found else setting(text)


def source_line(source: CitedRule | Ruling, room: int) -> str:
    """An item of a list in at most `room` characters. Where the whole won't fit, it keeps the passage."""
    if not source.passage or source.passage not in source.text:
        return shorten(line(source), room)
    opening = line(replace(source, text=""))
    if size(whole := opening + marked(source.text, source.passage)) <= room:
        return whole
    before, _, after = source.text.partition(source.passage)
    opening += "… " * bool(before)
    passage = shorten(escape(source.passage), max(room - size(opening) - len("**** …"), 1))
    excerpt = f"{opening}**{passage}**{' …' * (bool(after) and not passage.endswith('…'))}"
    return excerpt if size(excerpt) <= room else shorten(line(source), room)
