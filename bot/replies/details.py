"""The whole of an answer, in pages. Nothing here is ever cut."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import discord

from bot.case import Case
from bot.render.outline import UNDECIDED, edition, outline
from bot.replies.limits import paginate
from bot.replies.markdown import escape, line, rule_link
from engine.library.sources import CitedRule


@dataclass(frozen=True, slots=True)
class Detail:
    """What one button opens."""

    label: str
    blocks: Callable[[Case], Iterable[str]]

    def pages(self, case: Case) -> list[str]:
        return paginate(self.blocks(case))

    def exists(self, case: Case) -> bool:
        return any(self.blocks(case))


@dataclass(frozen=True, slots=True)
class DetailPage:
    message: dict[str, Any]  # the arguments for sending it
    number: int  # from 0
    last: int


def text_page(detail: Detail, case: Case, wanted: int) -> DetailPage | None:
    if not (pages := detail.pages(case)):
        return None
    number = min(wanted, last := len(pages) - 1)
    footer = [f"Page {number + 1} of {len(pages)}" if last else "", edition(case.answer)]
    embed = discord.Embed(title=detail.label, description=pages[number])
    return DetailPage({"embed": embed.set_footer(text=" · ".join(filter(None, footer)) or None)}, number, last)


def _steps(case: Case) -> Iterator[str]:
    answer = case.answer
    yield from _headed("You asked", [escape(case.question.strip())])
    yield from _headed("Answer" if answer.basis == "computed" else UNDECIDED, [escape(answer.summary)])
    for section in outline(answer, all_steps=True):
        if section.kind not in ("rules", "rulings"):
            yield from _headed(section.heading, map(line, section.entries))


def _sources(case: Case) -> Iterator[str]:
    answer = case.answer
    yield from _headed("Official rulings", map(line, answer.rulings))
    heading = "Rules, in our own words (the starter library has no rule text)" if answer.starter else "Rules"
    yield from _headed(heading, map(_whole_rule, answer.rules))


def _whole_rule(rule: CitedRule) -> str:
    return f"• {rule_link(rule.number)} {escape(rule.text)}" if rule.number and rule.text else line(rule)


def _headed(heading: str, blocks: Iterable[str]) -> Iterator[str]:
    """The heading joins the first block, so that it is never left at the foot of a page."""
    for position, block in enumerate(blocks):
        yield block if position else f"**{heading}**\n{block}"


# The keys are in the ids of buttons that have been sent.
DETAILS = {"steps": Detail("All steps", _steps), "sources": Detail("Sources", _sources)}
