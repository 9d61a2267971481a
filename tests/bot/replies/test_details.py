from dataclasses import replace

import pytest

from bot.case import Case
from bot.replies.details import DETAILS
from bot.replies.limits import PAGE, size
from engine.library.sources import CitedRule
from tests.support.answers import COMPUTED, enormous
from tests.support.embeds import as_shown


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("text", ["some words " * 400, "*\\" * 2000, "🂡" * 3000, "[a](b) " * 500], ids=range(4))
def test_pages_hold_everything_and_each_fits(text):
    answer = enormous(text, count=3)
    wanted = {
        "steps": [text, *answer.reading, *answer.assumptions, *(step.text for step in answer.steps)],
        "sources": [source.text for source in answer.rules[1:] + answer.rulings],
    }
    for name, texts in wanted.items():
        pages = DETAILS[name].pages(Case(text, answer))
        assert all(0 < size(page) <= PAGE for page in pages)
        whole = squeezed("".join(map(as_shown, pages)))
        assert all(squeezed(text) in whole for text in texts)
        assert "https" not in whole


def test_the_starter_does_not_pass_its_summaries_off_as_the_rules():
    answer = replace(COMPUTED, starter=True, rulings=(), rules=(CitedRule("122.6", "Our summary."),))
    (page,) = DETAILS["sources"].pages(Case("?", answer))
    assert "in our own words" in page
    assert as_shown(page).endswith("122.6 Our summary.")
