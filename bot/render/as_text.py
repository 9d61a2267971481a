"""An answer for a terminal: plain, and with the verdict first."""

import re

from bot.render.outline import UNDECIDED, Entry, edition, gist, outline
from engine.answer.model import Answer, Step
from engine.library.sources import CitedRule, Ruling

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a quoted escape sequence must not drive the terminal


def as_text(answer: Answer, *, all_steps: bool = False, launcher: str = "tablejudge") -> str:
    blocks = [answer.summary if answer.basis == "computed" else f"{UNDECIDED}.\n{answer.summary}"]
    for section in outline(answer, all_steps=all_steps):
        lines = ("  - " + _line(entry).replace("\n", "\n    ") for entry in section.entries)
        blocks.append("\n".join([f"{section.heading}:", *lines]))
    notes = [f"{edition(answer)}."] if answer.edition else []
    if answer.starter:
        notes.append(starter_note(launcher))
    blocks.append("\n".join(notes))
    return _CONTROL.sub("", "\n\n".join(filter(None, blocks)))


def starter_note(launcher: str) -> str:
    return f"From the starter library: a few dozen cards and no rulings. Run `{launcher} sync` to get the rest."


def _line(entry: Entry) -> str:
    match entry:
        case Step(text, rules):
            return f"{text} [{', '.join(rules)}]" if rules else text
        case CitedRule(number):
            return f"{number} {gist(entry)}" if number else gist(entry)
        case Ruling(card, date, text):
            return f"{card}, {date}: {text}"
        case _:
            return entry
