import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.replies.limits import shorten, size
from bot.replies.markdown import escape
from tests.support.embeds import as_shown


@pytest.mark.parametrize(
    "text",
    ["*/1+* and */*", "____ Goblin", "# big", "1. first", "- item", "> quote", "[a](https://b.test)", "`x` ~~y~~ \\"],
)
def test_markdown_stays_text(text):
    assert as_shown(escape(text)) == text


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("<@1> <#2>", "\\<@\u200b1\\> \\<\\#2\\>"),
        ("@everyone", "@\u200beveryone"),
        ("<t:0>", "\\<t\\:0\\>"),
        ("||hidden||", "\\|\\|hidden\\|\\|"),
        ("-# small", "\\-\\# small"),
        ("https://b.test :smile:", "https\\://b.test \\:smile:"),
    ],
)
def test_syntax_that_only_discord_has_is_disarmed(text, escaped):
    assert escape(text) == escaped


def test_ordinary_card_text_is_left_alone():
    text = "{T}: Put a -1/-1 counter on it. It gets +2/+0 (until end of turn)."
    assert escape(text) == text


@given(st.text("ab *\\[]()🂡", max_size=80), st.integers(5, 60))
def test_shortened_text_fits_and_is_the_start_of_the_whole(text, limit):
    short = shorten("x" + escape(text), limit)
    assert size(short) <= limit
    assert f"x{text}".startswith(as_shown(short).removesuffix("…"))
