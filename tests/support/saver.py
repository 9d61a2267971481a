"""`python -m tests.support.saver FOLDER LABEL` saves from many tasks until it is killed, and prints what it saved."""

import asyncio
import itertools
import sys
from pathlib import Path

from bot.case import Case
from bot.store import Store, store_path
from bot.store.caller import Caller, server_home
from bot.store.database import Database
from bot.store.scenario import Content
from tests.support.answers import COMPUTED


def player(server=1, user=10, moderator=False):
    return Caller(user, server_home(server), server, moderator)


def content(name, question="How many?", **fields):
    return Content(name, Case(question, COMPUTED), **fields)


async def save_for_ever(folder, label):
    async def save(server):
        for number in itertools.count():
            name = f"{label} {number}"
            await store.editor.save(player(server), content(name, f"Question {name}?"))
            print(f"{server} {name}", flush=True)

    async with Database.open(store_path(folder)) as database:
        store = Store(database)
        await asyncio.gather(*map(save, range(1, 17)))


if __name__ == "__main__":
    asyncio.run(save_for_ever(Path(sys.argv[1]), sys.argv[2]))
