"""Text, rules and rulings in Discord's Markdown."""

import re
from urllib.parse import quote

from bot.render.outline import Entry, gist
from engine.answer.model import Step
from engine.library.sources import CitedRule, Ruling

# discord.py's `escape_markdown` leaves lists, addresses, `<#id>`, `<t:...>` and `:emoji:` alive.
_SYNTAX = re.compile(
    r"""[\\*_~`|<>\[\]\#]
      | :(?=\S)                 # an address or an emoji
      | (?<!\S)[-+](?=\s|\#)    # a list or small print; any word may come to start a page
    """,
    re.VERBOSE,
)
_NUMBERED = re.compile(r"(?m)^([ \t]*\d+)\.(?=\s)")


def escape(text: str) -> str:
    """Shows exactly these characters, whoever wrote them."""
    text = _NUMBERED.sub(r"\1\\.", _SYNTAX.sub(lambda found: "\\" + found[0], text))
    return text.replace("@", "@\N{ZERO WIDTH SPACE}")  # a backslash does not disarm @everyone


def rule_link(number: str) -> str:
    return f"[{number}](https://yawgatog.com/resources/magic-rules/#R{number.replace('.', '')})"


def card_link(name: str) -> str:
    search = quote(f'!"{name}"', safe="")
    return f"[{escape(name)}](https://scryfall.com/search?q={search})"


def line(entry: Entry) -> str:
    """An entry of an outline, as an item of a list."""
    match entry:
        case Step(text, rules):
            return f"• {escape(text)} ({', '.join(map(rule_link, rules))})" if rules else f"• {escape(text)}"
        case CitedRule(number):
            return f"• {rule_link(number)} {escape(gist(entry))}" if number else f"• {escape(gist(entry))}"
        case Ruling(card, date, text):
            return f"• {card_link(card)}, {escape(date)}: {escape(text)}"
        case _:
            return f"• {escape(entry)}"
