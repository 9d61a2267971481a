"""/judge and its buttons, through discord.py's real command tree."""

import re
from dataclasses import replace

import pytest

from bot.errors import UserError
from bot.workers import WorkerPool
from tests.support.answers import COMPUTED, README_QUESTION, UNDECIDED, enormous
from tests.support.embeds import assert_within_limits, markdown_of
from tests.support.server import buttons, shown


async def test_the_real_engine_answers_the_readme_question(table_with, tmp_path):
    pool = WorkerPool(tmp_path, 1)
    try:
        reply = (await (await table_with(pool)).judge(README_QUESTION)).response
    finally:
        await pool.close()
    assert reply.embeds[0].title.startswith("Two")
    assert "yawgatog.com" in markdown_of(reply.embeds[0])
    assert "starter library" in reply.embeds[0].footer.text


async def test_the_whole_table_sees_the_answer(table_with):
    table = await table_with(COMPUTED)
    result = await table.judge("How many counters?")
    assert table.services.judge.asked == ["How many counters?"]
    assert not result.response.ephemeral
    assert result.response.embeds[0].title == "Two"
    assert list(buttons(result.response)) == ["All steps", "Sources", "Board", "Edit", "Save"]


async def test_a_private_answer_is_seen_only_by_the_asker(table_with):
    result = await (await table_with(COMPUTED)).judge(private=True)
    assert result.response.ephemeral
    assert result.response.embeds[0].title == "Two"


async def test_anyone_can_open_the_steps_without_changing_the_answer(table_with):
    table = await table_with(COMPUTED)
    asked = await table.judge()
    before = shown(asked.response)
    opened = (await table.bob.click(asked.response, label="All steps")).response
    assert opened.ephemeral
    assert "goes on the stack" in shown(opened)
    assert "goes on the stack" not in before
    assert not opened.components
    assert shown(asked.response) == before


async def test_sources_are_shown_in_full(table_with):
    table = await table_with(COMPUTED)
    opened = (await table.alice.click((await table.judge()).response, label="Sources")).response
    assert opened.ephemeral
    assert all(source.text in shown(opened) for source in COMPUTED.rules + COMPUTED.rulings)


async def test_there_is_no_button_for_sources_that_do_not_exist(table_with):
    table = await table_with(replace(UNDECIDED, rules=(), rulings=()))
    assert "Sources" not in buttons((await table.judge()).response)


async def test_long_sources_are_paged_to_the_end_and_back(table_with):
    table = await table_with(enormous("word " * 300, count=4))
    opened = await table.bob.click((await table.judge("x" * 4000)).response, label="Sources")
    assert buttons(opened.response)["Back"]["disabled"]
    pages = [shown(opened.response)]
    while not buttons(opened.response)["Next"].get("disabled") and len(pages) < 50:
        await table.bob.click(opened.response, label="Next")
        assert_within_limits(opened.response.embeds[0])
        pages.append(shown(opened.response))
    assert f"Page {len(pages)} of {len(pages)}" in pages[-1]
    assert "".join(pages).count("word") == 8 * 300 + 1  # and once in the heading
    await table.bob.click(opened.response, label="Back")
    assert shown(opened.response) == pages[-2]


async def test_buttons_outlast_a_private_message_and_a_restart(table_with):
    table = await table_with(COMPUTED)
    answer = (await table.judge()).response
    await table.judge(private=True)
    await table.discord.advance_time(16 * 60)
    assert "goes on the stack" in shown((await table.bob.click(answer, label="All steps")).response)
    await table.restart()
    assert "goes on the stack" in shown((await table.bob.click(answer, label="All steps")).response)


async def test_an_expired_answer_says_to_ask_again(table_with):
    table = await table_with(COMPUTED)
    answer = (await table.judge()).response
    table.clock.skip(days=29)
    assert (await table.bob.click(answer, label="Sources")).response.embeds
    table.clock.skip(days=1)
    reply = (await table.bob.click(answer, label="Sources")).response
    assert reply.ephemeral
    assert "Ask again" in reply.content


async def test_a_blank_situation_gets_private_advice(table_with):
    table = await table_with(COMPUTED)
    result = await table.judge("\N{NO-BREAK SPACE}")
    assert result.response.ephemeral
    assert "who controls what" in result.response.content
    assert not table.services.judge.asked


@pytest.mark.parametrize(("error", "bug"), [(UserError("Too many."), False), (KeyError("secret"), True)])
async def test_a_bug_is_told_apart_from_a_mistake(table_with, caplog, error, bug):
    table = await table_with(error)
    result = await table.judge()
    told = [*filter(None, [result.response]), *result.followups][-1].content
    if bug:
        assert "Sorry" in told
        assert "secret" not in told
        assert f"Bug {re.search('[0-9a-f]{8}', told)[0]}" in caplog.text
        assert "KeyError: 'secret'" in caplog.text
    else:
        assert told == "Too many."
        assert "Bug" not in caplog.text


async def test_a_bug_behind_a_button_gets_an_apology(table_with, monkeypatch):
    table = await table_with(COMPUTED)
    answer = (await table.judge()).response
    monkeypatch.setattr(table.services.store.recent, "get", None)
    assert "Sorry" in (await table.bob.click(answer, label="Sources")).response.content


async def test_commands_are_registered_once_across_restarts(table_with):
    table = await table_with(COMPUTED)
    await table.restart()
    assert [request.method for request in table.discord.http_requests].count("PUT") == 1
    assert (await table.judge()).response.embeds


async def test_a_mention_is_never_taken_for_a_prefix_command(table_with, caplog):
    table = await table_with(COMPUTED)
    await table.alice.send(table.channel, f"{table.discord.bot.user.mention} judge this")
    assert not table.services.judge.asked
    assert "CommandNotFound" not in caplog.text
