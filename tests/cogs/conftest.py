"""A server with two players and the real bot in it. This is the only place that names simcord."""

import contextlib
from dataclasses import dataclass

import pytest
import simcord

from bot.client import Tablejudge
from bot.recent import RecentCases
from bot.services import Services


class ScriptedJudge:
    """Gives the answer that it is told to, or raises it."""

    def __init__(self, result):
        self.result = result
        self.asked = []

    async def ask(self, question):
        self.asked.append(question)
        if isinstance(self.result, Exception):
            raise self.result
        return self.result


@dataclass
class Table:
    discord: simcord.Env
    services: Services
    channel: object
    alice: object
    bob: object

    async def judge(self, situation="What happens?", **options):
        return await self.alice.slash(self.channel, "judge", situation=situation, **options)

    async def restart(self, cases=None):
        self.services = Services(self.services.judge, cases or RecentCases())
        await self.discord.restart_bot(Tablejudge(self.services))


@pytest.fixture
async def table_with():
    """Call it with the answer or the error that every question gets, or with a real judging service."""
    async with contextlib.AsyncExitStack() as stack:

        async def start(judge):
            services = Services(judge if hasattr(judge, "ask") else ScriptedJudge(judge), RecentCases())
            env = simcord.Env(Tablejudge(services), settle_timeout=60)
            await env.start()
            stack.push_async_callback(env.shutdown)
            guild = env.create_guild()
            alice, bob = (guild.add_member(env.create_user(name)) for name in ("alice", "bob"))
            return Table(env, services, guild.create_text_channel("games"), alice, bob)

        yield start
