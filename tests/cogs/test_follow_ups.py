"""Asking through a form or a message, asking again, and the board."""

import io
from contextlib import closing
from dataclasses import replace

import pytest
from PIL import Image

from bot.errors import UserError
from engine.answer.model import Part
from tests.support.answers import COMPUTED, DEPENDS, UNCLEAR, UNDECIDED
from tests.support.judges import LocalJudge
from tests.support.server import buttons, filled_in, last, menu, shown, submit


@pytest.mark.parametrize("private", [False, True])
async def test_judge_with_no_text_opens_an_empty_form_that_outlasts_a_restart(table, private):
    form = await table.alice.slash(table.channel, "judge", private=private)
    assert filled_in(form) == {"situation": ""}
    await table.restart()
    reply = (await submit(table.alice, form, situation="Line one.\nLine two?")).response
    assert table.services.judge.asked == ["Line one.\nLine two?"]
    assert (reply.embeds[0].title, reply.ephemeral) == ("Two", private)


@pytest.mark.parametrize(
    ("answer", "opens"),
    [
        (COMPUTED, "You control Kind Nurse. You cast Straw Doll."),
        (replace(COMPUTED, reading=()), "as typed"),
        (replace(COMPUTED, reading=("Too long. " * 401,)), "as typed"),
        (replace(UNDECIDED, reading=("Half of it.",)), "as typed"),
    ],
)
async def test_edit_opens_the_reading_if_it_is_whole(table_with, answer, opens):
    table = await table_with(answer)
    form = await table.alice.click((await table.judge("as typed")).response, label="Edit")
    assert filled_in(form) == {"situation": opens}


async def test_an_edit_corrects_ones_own_answer_in_place(table):
    answer = (await table.judge()).response
    table.services.judge.result = DEPENDS
    await submit(table.alice, await table.alice.click(answer, label="Edit"), situation="And now?")
    assert table.services.judge.asked[-1] == "And now?"
    assert [message.embeds[0].title for message in table.channel.history()] == ["It depends"]


async def test_an_edit_never_rewrites_anothers_answer(table):
    answer = (await table.judge()).response
    table.services.judge.result = DEPENDS
    await submit(table.bob, await table.bob.click(answer, label="Edit"), situation="And now?")
    assert [message.embeds[0].title for message in table.channel.history()] == ["Two", "It depends"]


async def test_the_id_of_ones_own_answer_does_not_unlock_anothers_message(table):
    hers = (await table.judge()).response
    his = (await table.bob.slash(table.channel, "judge", situation="Mine?")).response
    table.services.judge.result = DEPENDS
    await submit(table.bob, await table.forge(table.bob, hers, buttons(his)["Edit"]["custom_id"]))
    assert hers.embeds[0].title == "Two"


async def test_a_private_answer_stays_private_when_edited(table):
    answer = (await table.judge(private=True)).response
    await submit(table.alice, await table.alice.click(answer, label="Edit"), situation="And now?")
    assert len(table.services.judge.asked) == 2
    assert not table.channel.history(viewer=table.bob)


@pytest.mark.parametrize("words", ["My *long* story?", "_" * 4000])
async def test_a_form_that_fails_hands_back_what_was_typed(table, words):
    form = await table.alice.click((await table.judge()).response, label="Edit")
    table.services.judge.result = UserError("Too many.")
    reply = last(await submit(table.alice, form, situation=words))
    assert reply.ephemeral
    assert words in ((await reply.attachments[0].read()).decode() if reply.attachments else shown(reply))


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("I cast doll. Is Doll's dolly big?", "I cast [[Rag Doll]]. Is [[Rag Doll]]'s dolly big?"),
        ("I cast [[ doll ]] and [[Paper Doll]].", "I cast [[Rag Doll]] and [[Paper Doll]]."),
        ("Doll Maker blocks my doll", "Doll Maker blocks my [[Rag Doll]]"),
    ],
)
async def test_a_card_chosen_from_the_menu_takes_the_place_of_the_unclear_name(table_with, typed, asked):
    table = await table_with(UNCLEAR)
    answer = (await table.judge(typed)).response
    assert list(menu(answer)) == ["Straw Doll", "Rag Doll"]
    table.services.judge.result = COMPUTED
    await table.alice.select(answer, [menu(answer)["Rag Doll"]])
    assert table.services.judge.asked[-1] == asked
    assert [message.embeds[0].title for message in table.channel.history()] == ["Two"]


async def test_anothers_choice_of_card_gets_an_answer_of_its_own(table_with):
    table = await table_with(UNCLEAR)
    answer = (await table.judge("I cast doll.")).response
    table.services.judge.result = COMPUTED
    assert (await table.bob.select(answer, ["0"])).response.embeds[0].title == "Two"
    assert answer.embeds[0].title.startswith("Undecided")


async def test_it_depends_lists_who_chooses_what(table_with):
    text = shown((await (await table_with(DEPENDS)).judge()).response)
    assert "Four: You apply Kind Nurse first." in text
    assert "Five: You apply Twice Over first; You keep the doll." in text


async def test_each_of_several_questions_is_answered(table_with):
    parts = (Part("number", 2, COMPUTED.summary), Part("no", None, "No. It stays."), Part("yes", None, "Yes. It can."))
    text = shown((await (await table_with(replace(COMPUTED, parts=parts))).judge()).response)
    assert all(words in text for words in ("Two", "No. It stays.", "Yes. It can."))


async def test_judge_this_reads_a_message_with_names_for_its_mentions(table):
    said = await table.bob.send(table.channel, f"{table.discord.bot.user.mention} can {table.alice.mention} block?")
    reply = (await table.mod.context_menu(table.channel, "Judge this", said)).response
    assert table.services.judge.asked == ["can alice block?"]
    assert (reply.embeds[0].title, reply.ephemeral) == ("Two", False)


async def test_judge_this_needs_words(table):
    picture = await table.bob.send(table.channel, attachments=[("board.png", b"x")])
    reply = (await table.alice.context_menu(table.channel, "Judge this", picture)).response
    assert reply.ephemeral
    assert "no text" in reply.content


async def test_the_board_is_drawn_for_each_outcome(table_with):
    table = await table_with(DEPENDS)
    board = (await table.bob.click((await table.judge()).response, label="Board")).response
    assert board.ephemeral
    assert "Kind Nurse first" in board.content
    await table.bob.click(board, label="Next")
    assert "Twice Over first" in board.content
    (picture,) = board.attachments
    assert Image.open(io.BytesIO(await picture.read())).format == "PNG"


async def test_there_is_no_board_where_nothing_was_played(table_with):
    assert "Board" not in buttons((await (await table_with(UNDECIDED)).judge()).response)


async def test_a_forged_page_turn_does_not_rewrite_a_public_answer(table):
    answer = (await table.judge()).response
    await table.forge(table.bob, answer, buttons(answer)["Sources"]["custom_id"].replace("open", "next"))
    assert answer.embeds[0].title == "Two"


async def test_a_button_that_the_bot_does_not_know_is_said_to_be_out_of_date(table):
    reply = last(await table.forge(table.bob, (await table.judge()).response, "of:another:release"))
    assert reply.content.startswith("That button is out of date.")
    assert reply.ephemeral


async def test_it_answers_in_a_direct_message(table):
    answer = (await table.alice.user.slash("judge", situation="How many?")).response
    assert "goes on the stack" in shown((await table.alice.user.click(answer, label="All steps")).response)


async def test_every_command_is_offered_to_an_install_on_a_users_account(table):
    tree = table.discord.bot.tree
    offered = [command.to_dict(tree) for command in tree.get_commands()]
    assert {"judge", "Judge this", "scenario", "help", "table", "forget"} <= {command["name"] for command in offered}
    assert all(command["integration_types"] == [0, 1] and command["contexts"] == [0, 1, 2] for command in offered)


async def test_the_real_engine_gives_the_same_answer_to_the_reading_that_edit_opens(table_with, tmp_path):
    judge = LocalJudge(tmp_path)
    with closing(judge.desk):
        table = await table_with(judge)
        await table.mod.slash(table.channel, "table", format="Commander")
        answer = (await table.judge("I cast Lightning Bolt targeting me. What is my life total?")).response
        first = shown(answer)
        assert "37" in first
        await submit(table.alice, await table.alice.click(answer, label="Edit"))
    assert shown(answer).splitlines()[:2] == first.splitlines()[:2]
