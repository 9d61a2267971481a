from dataclasses import replace

from bot.render.as_text import as_text
from tests.support.answers import COMPUTED, UNDECIDED


def test_the_verdict_comes_first_and_only_the_deciding_steps_follow():
    text = as_text(COMPUTED)
    assert text.splitlines()[0] == COMPUTED.summary
    assert "  - Kind Nurse turns three counters into two. [614.1a, 122.6]" in text
    assert "goes on the stack" not in text
    assert "goes on the stack" in as_text(COMPUTED, all_steps=True)
    assert text.endswith("The best ruling.\n\nComprehensive Rules of 2026-04-17.")


def test_no_verdict_opens_by_saying_so_and_shows_sources():
    text = as_text(UNDECIDED)
    assert text.startswith("Undecided")
    assert "  - 100.1 A rule that was found by search." in text


def test_the_starter_names_the_command_that_gets_the_rest():
    assert "`python3 start.py sync`" in as_text(replace(COMPUTED, starter=True), launcher="python3 start.py")


def test_quoted_words_cannot_drive_the_terminal():
    assert "\x1b" not in as_text(replace(UNDECIDED, summary="I can't read “\x1b[2J”."))
