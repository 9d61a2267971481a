"""Saved scenarios after the engine or the library has changed."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from bot.case import Change, Review
from bot.data_folder import library_path
from bot.errors import UserError
from bot.sync import Sources, sync
from tests.support.answers import COMPUTED, DEPENDS, README_QUESTION
from tests.support.embeds import assert_within_limits, markdown_of
from tests.support.judges import LocalJudge
from tests.support.server import buttons, last, menu, shown

VERDICT = Change("verdict", "", "Two. As it was.", "Three. As it is.")
RULE = Change("rule", "614.1b", "An effect may replace it.", "An effect must replace it.")


async def test_a_change_is_found_in_the_background_and_shown_side_by_side(table):
    await table.save()
    await table.wait()
    assert not table.services.judge.reviewed
    table.services.judge.revise(Review("2027-01-01", (VERDICT, RULE)))
    assert "yet to check 1" in (await table.scenario("changes")).content
    await table.wait()
    assert list(menu(await table.scenario("changes"))) == ["Doll"]
    reply = await table.scenario("show", name="Doll")
    assert len(table.services.judge.reviewed) == 1
    notice, answer = reply.embeds
    assert [(field.value, field.inline) for field in notice.fields] == [(VERDICT.old, True), (VERDICT.new, True)]
    assert answer.title == "Two"
    changes = (await table.bob.click(reply, label="What changed")).response
    assert "Keep the new answer" not in buttons(changes)
    await table.bob.click(changes, label="Next")
    sides = ["An effect **may** replace it.", "An effect **must** replace it."]
    assert [field.value for field in changes.embeds[0].fields] == sides


async def test_show_does_not_wait_for_the_background(table):
    await table.save()
    table.services.judge.revise(Review("2027-01-01", (VERDICT,)))
    reply = await table.scenario("show", name="Doll")
    assert "The verdict has changed" in shown(reply)
    await table.bob.click(reply, label="Sources")
    assert len(table.services.judge.reviewed) == 1


async def test_a_renumbered_rule_is_followed_quietly(table):
    await table.save()
    table.services.judge.revise(Review("2027-01-01", numbers={"614.1a": "614.2a"}))
    await table.wait()
    reply = await table.scenario("show", name="Doll")
    sources = (await table.bob.click(reply, label="Sources")).response
    for (embed,) in (reply.embeds, sources.embeds):
        assert "#R6142a" in markdown_of(embed)
        assert "614.1a" not in markdown_of(embed)
    assert "Nothing has changed" in (await table.scenario("changes")).content


async def test_the_author_can_keep_the_new_answer_and_undo_that(table):
    await table.save(ruling="Ours.")
    table.services.judge.revise(Review("2027-01-01", (VERDICT,)))
    table.services.judge.result = DEPENDS
    await table.wait()
    changes = (await table.alice.click(await table.scenario("show", name="Doll"), label="What changed")).response
    kept = last(await table.alice.click(changes, label="Keep the new answer"))
    assert [embed.title for embed in (await table.scenario("show", name="Doll")).embeds] == [
        "Table ruling",
        "It depends",
    ]
    assert "Nothing has changed" in (await table.scenario("changes")).content
    await table.alice.click(kept, label="Undo")
    await table.wait()
    assert list(menu(await table.scenario("changes"))) == ["Doll"]


async def test_a_scenario_that_meets_a_bug_holds_up_no_other(table, caplog):
    await table.save("One")
    await table.save("Two")
    table.services.judge.revise(KeyError("bug"))
    await table.wait()
    assert len(table.services.judge.reviewed) == 2
    assert "could not be ruled again" in caplog.text
    assert (await table.scenario("show", name="One")).embeds[0].title == "Two"


@pytest.mark.parametrize("failure", [UserError("I had to stop."), None], ids=["a lost worker", "the starter"])
async def test_a_review_that_fails_is_owned_up_to_and_tried_again_each_hour(table, failure):
    judge = table.services.judge
    await table.save()
    judge.revise(failure)
    await table.discord.advance_time(120)
    assert "I couldn't check 1" in (await table.scenario("changes")).content
    assert "I couldn't check this answer" in (await table.scenario("show", name="Doll")).content
    assert len(judge.reviewed) == 1
    judge.finding = Review("2027-01-01", (VERDICT,))
    await table.wait()
    assert list(menu(await table.scenario("changes"))) == ["Doll"]
    assert "couldn't check" not in (await table.scenario("show", name="Doll")).content


async def test_the_longest_of_everything_fits_one_message(table_with):
    table = await table_with(replace(COMPUTED, summary="_ " * 900))
    await table.save(ruling="*" * 1500)
    words = " ".join(f"word_{number}" for number in range(900))
    table.services.judge.revise(Review("2027-01-01", (Change("card", "_" * 141, words, words.replace("7", "*")),) * 9))
    reply = await table.scenario("show", name="Doll")
    for embed in (*reply.embeds, *(await table.bob.click(reply, label="What changed")).response.embeds):
        assert_within_limits(embed)


async def test_from_an_old_rule_book_to_todays(table_with, real_data, real_data_dir, tmp_path):
    sources = tmp_path / "sources"
    sources.mkdir()
    for path in (*(real_data / "current").glob("*.jsonl.gz"), real_data / "editions" / "MagicCompRules-20200925.txt"):
        shutil.copy(path, sources)
    sync(tmp_path, folder=sources, sources=Sources("", "", ""), progress=lambda line: None)
    judge = LocalJudge(tmp_path)
    with closing(judge.desk):
        table = await table_with(judge)
        assert "2020-09-25" in shown(await table.save("Poppet", README_QUESTION))
        judge.desk.close()  # Windows can't delete an open file
        library_path(tmp_path).unlink()
        await table.wait()
        assert "No changes so far. I couldn't check 1" in (await table.scenario("changes")).content  # the starter
        shutil.copy(library_path(real_data_dir), tmp_path)
        await table.wait()
        assert list(menu(await table.scenario("changes"))) == ["Poppet"]
        text = shown(await table.scenario("show", name="Poppet"))
    assert "was reworded" in text
    assert "verdict has changed" not in text
