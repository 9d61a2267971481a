"""A simulated server with the real bot in it. This is the only place that names simcord."""

import contextlib
import copy
import time
from dataclasses import dataclass

import discord
import simcord

from bot.client import Tablejudge
from bot.services import Services
from bot.store import Store, store_path
from bot.store.database import DAY, Database
from tests.support.embeds import as_shown, markdown_of


class Clock:
    def __init__(self):
        self.now = time.time()

    def __call__(self):
        return self.now

    def skip(self, days):
        self.now += days * DAY


@dataclass
class Table:
    """`alice` and `bob` are players, and `mod` can manage messages and the server."""

    discord: simcord.Env
    services: Services
    clock: Clock
    guild: object
    channel: object
    alice: object
    bob: object
    mod: object

    @classmethod
    def seat(cls, env, services, clock):
        guild = env.create_guild()
        role = guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True, manage_guild=True))
        alice, bob = (guild.add_member(env.create_user(name)) for name in ("alice", "bob"))
        mod = guild.add_member(env.create_user("mod"), roles=[role])
        return cls(env, services, clock, guild, guild.create_text_channel("games"), alice, bob, mod)

    async def other_server(self):
        other = Table.seat(self.discord, self.services, self.clock)
        await self.discord.settle()
        return other

    async def judge(self, situation="What happens?", **options):
        return await self.alice.slash(self.channel, "judge", situation=situation, **options)

    async def scenario(self, command, by=None, **options):
        """The last message that the command got."""
        return last(await (by or self.alice).slash(self.channel, f"scenario {command}", **options))

    async def save(self, name="Doll", situation="How many counters?", **options):
        return await self.scenario("save", name=name, situation=situation, **options)

    async def names(self, typed="", command="show", option="name"):
        choices = await self.alice.autocomplete(self.channel, f"scenario {command}", option, typed)
        assert len(choices) <= 25
        assert all(0 < len(choice["name"]) <= 100 for choice in choices)
        return [choice["value"] for choice in choices]

    async def forge(self, by, message, custom_id, values=None):
        """Uses a button or menu with any id, as if it had been on that message."""
        stored = self.discord.backend.get_message(message.channel_id, message.id)
        control = {"type": 2, "style": 2, "label": "Forged", "custom_id": custom_id, "id": 99}
        if values:
            control = {"type": 3, "custom_id": custom_id, "options": [{"label": v, "value": v} for v in values]}
        genuine, stored.components = copy.deepcopy(stored.components), [{"type": 1, "components": [control]}]
        try:
            return await (by.select(message, values) if values else by.click(message, custom_id=custom_id))
        finally:
            stored.components = genuine

    async def restart(self):
        await self.discord.restart_bot(Tablejudge(self.services))

    async def wait(self, days=0):
        """Lets the days pass, and then the background work have a round."""
        self.clock.skip(days)
        await self.discord.bot.get_cog("Upkeep").sweep()  # an hour of simulated time takes seconds
        await self.discord.advance_time(60)


@contextlib.asynccontextmanager
async def open_table(judge, data_dir):
    clock = Clock()
    async with Database.open(store_path(data_dir), clock=clock, patience=0.2) as database:
        services = Services(judge, Store(database), data_dir)
        env = simcord.Env(Tablejudge(services), settle_timeout=30)
        await env.start()
        try:
            yield Table.seat(env, services, clock)
        finally:
            await env.shutdown()


def last(result):
    assert result.acknowledged
    return [*filter(None, [result.response]), *result.followups][-1]


def buttons(message):
    return {item["label"]: item for row in message.components for item in row["components"] if "label" in item}


def menu(message):
    (found,) = [item for row in message.components for item in row["components"] if "options" in item]
    return {option["label"]: option["value"] for option in found["options"]}


def shown(message):
    return as_shown("\n\n".join([message.content, *map(markdown_of, message.embeds)]))


def filled_in(result):
    """What a form holds as it opens."""
    return {
        field["component"]["custom_id"]: field["component"].get("value", "") for field in result.modal["components"]
    }


async def submit(by, opened, **changes):
    return await by.submit_modal(opened, filled_in(opened) | changes)
