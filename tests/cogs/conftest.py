"""A server with a few players and the real bot in it."""

import contextlib

import pytest

from tests.support.answers import COMPUTED
from tests.support.judges import ScriptedJudge
from tests.support.server import open_table


@pytest.fixture
async def table_with(tmp_path):
    """Call it with the answer or the error that every question gets, or with a real judging service."""
    async with contextlib.AsyncExitStack() as stack:

        async def start(judge):
            judge = judge if hasattr(judge, "hear") else ScriptedJudge(judge)
            return await stack.enter_async_context(open_table(judge, tmp_path))

        yield start


@pytest.fixture
async def table(table_with):
    return await table_with(COMPUTED)
