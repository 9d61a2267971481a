import pytest

from bot.store import Store, store_path
from bot.store.database import Database


@pytest.fixture
async def database(tmp_path):
    async with Database.open(store_path(tmp_path), patience=0.2) as opened:
        yield opened


@pytest.fixture
def store(database):
    return Store(database)
