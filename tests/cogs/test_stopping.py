"""What is under way when the bot is told to stop is finished, and what comes later is told why it isn't."""

import asyncio

from bot.lookups.service import Lookups
from tests.support.server import last


async def mention_a_card(table):
    await table.alice.send(table.channel, f"{table.discord.bot.user.mention} [[grim poppet]]")
    return table.channel.history()[-1]


async def test_it_waits_for_its_reply_to_a_name_in_brackets(table, monkeypatch):
    pages, stopping = Lookups.pages, []

    async def stop():
        await table.discord.bot.finish(30)
        return table.channel.history()[-1]

    async def told_to_stop_meanwhile(lookups, query):
        stopping.append(asyncio.create_task(stop()))
        return await pages(lookups, query)

    monkeypatch.setattr(Lookups, "pages", told_to_stop_meanwhile)
    await mention_a_card(table)
    assert [embed.title for embed in (await stopping[0]).embeds] == ["Grim Poppet"]


async def test_whatever_comes_later_is_told_that_it_is_restarting(table):
    answer = (await table.judge()).response
    await table.discord.bot.finish(30)
    replies = [last(await table.judge()), last(await table.bob.click(answer, label="Sources"))]
    replies.append(await mention_a_card(table))
    assert [reply.content for reply in replies] == ["I'm restarting. Please try again in a minute."] * 3
    assert len(table.services.judge.asked) == 1
