"""What has changed since a scenario was saved, with old and new side by side."""

import re
from difflib import SequenceMatcher

import discord

from bot.case import Change, Review
from bot.replies.limits import FIELD, shorten, size
from bot.replies.markdown import escape

_CONTEXT = 8  # words on each side of a difference, where a text is too long to show whole
_MOST_WORDS = 600  # comparing takes time by the square of this
_LISTED = 4


def notice_embed(review: Review) -> discord.Embed:
    """The gravest change, and the names of the rest."""
    first, *others = review.changes
    embed = change_embed(first, room=FIELD // 2)
    if others:
        titles = [_title(change) for change in others[:_LISTED]] + ["…"] * (len(others) > _LISTED)
        embed.set_footer(text=shorten(f"Also, under What changed: {'; '.join(titles)}", 300))
    return embed


def change_embed(change: Change, room: int = FIELD) -> discord.Embed:
    embed = discord.Embed(title=shorten(f"⚠️ {escape(_title(change))}", 200), colour=discord.Colour.dark_orange())
    if not change.new:
        sides = shorten(escape(change.old), room), "*I can't find it for sure any more.*"
    elif change.kind == "verdict":
        sides = shorten(escape(change.old), room), shorten(escape(change.new), room)
    else:
        sides = _differences(change.old, change.new, room)
    for heading, text in zip(("When it was saved", "Now"), sides, strict=True):
        embed.add_field(name=heading, value=text.strip() or "*Nothing*")
    return embed


def _title(change: Change) -> str:
    if change.kind == "verdict":
        return "The verdict has changed"
    subject = f"Rule {change.subject}" if change.kind == "rule" else change.subject
    return f"{subject} was reworded" if change.new else f"{subject} was rewritten or removed"


def _differences(old: str, new: str, room: int) -> tuple[str, str]:
    """Both texts, with the words that differ in bold."""
    was, now = (re.findall(r"\S+\s*", text)[:_MOST_WORDS] for text in (old, new))
    edits = SequenceMatcher(None, list(map(str.strip, was)), list(map(str.strip, now)), autojunk=False).get_opcodes()
    return (
        _marked([(kind != "equal", was[start:end]) for kind, start, end, _, _ in edits], room),
        _marked([(kind != "equal", now[start:end]) for kind, _, _, start, end in edits], room),
    )


def _marked(runs: list[tuple[bool, list[str]]], room: int) -> str:
    crowded = sum(size(escape("".join(words))) + 5 * differs for differs, words in runs) >= room - 8
    shown = ""
    for differs, words in runs:
        if crowded and not differs and len(words) > 2 * _CONTEXT:
            words = [*words[:_CONTEXT], "… ", *words[-_CONTEXT:]]
        text, left = escape("".join(words)), room - size(shown) - 8
        if left < 10 and size(text) > left:
            return shown + "…"
        bare = shorten(text.rstrip(), max(left, 1))
        gap = "\n" if "\n" in text[len(text.rstrip()) :] else " "
        shown += (f"**{bare}**" if differs else bare) + gap if bare else ""
        if bare != text.rstrip():
            break
    return shown
