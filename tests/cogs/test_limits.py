"""Each way to make the bot work counts toward its user's limits, and nobody else's."""

import asyncio
from contextlib import ExitStack, contextmanager

import pytest

from bot.case import Review
from bot.errors import Busy
from bot.fairness import KEYSTROKES, LOOKUPS, PAGES, QUESTIONS, REQUESTS, TRANSFERS
from tests.support.answers import DEPENDS
from tests.support.server import last, shown, submit


@contextmanager
def kept_busy(fairness, limit, player):
    with ExitStack() as under_way:
        for _ in range(limit.at_once):
            under_way.enter_context(fairness.turn(player.id))
        yield


async def test_asking_and_having_a_scenario_ruled_again_are_questions(table):
    saved = await table.save()
    table.services.judge.revise(Review("2027-01-01"))
    with kept_busy(table.services.questions, QUESTIONS, table.alice):
        replies = [
            last(await table.judge()),
            await table.scenario("show", name="Doll"),
            last(await table.alice.click(saved, label="Sources")),
        ]
        assert all("your other questions" in reply.content for reply in replies)
        assert table.services.judge.reviewed == []
        assert (await table.scenario("show", by=table.bob, name="Doll")).embeds
        assert (await table.scenario("show", name="Doll")).embeds  # which now needs no engine


async def test_a_refused_question_promises_the_channel_nothing(table):
    await table.save()
    table.services.judge.revise(Review("2027-01-01"))
    with kept_busy(table.services.questions, QUESTIONS, table.alice):
        results = [
            await table.judge(),
            await table.alice.slash(table.channel, "scenario save", name="Other", situation="Why?"),
            await table.alice.slash(table.channel, "scenario show", name="Doll"),
        ]
    for result in results:
        assert (result.deferred, result.response.ephemeral) == (False, True)
        assert "your other questions" in result.response.content


async def test_commands_buttons_and_brackets_are_look_ups(table):
    card = last(await table.bob.slash(table.channel, "card", name="grim poppet"))
    with kept_busy(table.services.lookups, LOOKUPS, table.alice):
        await table.alice.send(table.channel, f"{table.discord.bot.user.mention} [[grim poppet]]")
        replies = [
            table.channel.history()[-1],
            last(await table.alice.slash(table.channel, "card", name="grim poppet")),
            last(await table.forge(table.alice, card, "look:go:card:0:Grim Poppet")),
        ]
        assert all("your other look-ups" in reply.content for reply in replies)
        assert last(await table.bob.slash(table.channel, "card", name="grim poppet")).embeds


async def test_imports_and_exports_share_a_limit(table):
    await table.save()
    file = ("scenarios.json", await (await table.scenario("export")).attachments[0].read())
    with kept_busy(table.services.transfers, TRANSFERS, table.alice):
        replies = [await table.scenario("export"), await table.scenario("import", file=file, clashes="keep both")]
        assert all("your other imports and exports" in reply.content for reply in replies)
        assert "Imported 1" in (await table.scenario("import", by=table.bob, file=file, clashes="keep both")).content


async def test_boards_and_pages_share_a_limit(table_with):
    table = await table_with(DEPENDS)
    answer = (await table.judge()).response
    with kept_busy(table.services.pages, PAGES, table.alice):
        replies = [last(await table.alice.click(answer, label=label)) for label in ("Board", "All steps")]
        assert all("your other pages and boards" in reply.content for reply in replies)
        assert last(await table.bob.click(answer, label="Board")).attachments


async def flood(table, limit, **kind):
    async def request():
        table.discord.bot.take_on(table.alice.id, **kind)

    for _ in range(limit.a_minute):
        await asyncio.create_task(request())


async def test_every_command_and_form_is_a_request_and_typing_is_not(table):
    await table.save()
    form = await table.alice.slash(table.channel, "judge")
    with pytest.raises(Busy):
        await flood(table, REQUESTS)  # on top of those two
    assert "requests in a minute" in (await table.scenario("search", words="doll")).content
    assert "Long to type" in shown(last(await submit(table.alice, form, situation="Long to type")))
    assert await table.names() == ["Doll"]
    assert (await table.scenario("search", by=table.bob, words="doll")).embeds


async def test_a_flood_of_keystrokes_gets_no_suggestions_and_costs_no_request(table):
    await table.save()
    await flood(table, KEYSTROKES, is_keystroke=True)
    assert await table.names() == []
    assert (await table.scenario("show", name="Doll")).embeds


async def test_one_import_or_export_is_under_way_at_a_time(table):
    log = []

    async def transfer(user):
        async with table.services.transferring(user):
            log.append(user)
            await asyncio.sleep(0)
            log.append(user)

    await asyncio.gather(transfer(1), transfer(2))
    assert log == [1, 1, 2, 2]
