"""A sync while the workers have questions."""

import asyncio
import os
from functools import partial

import pytest

from bot.workers import WorkerPool
from tests.support.mishaps import ask_when_told
from tests.support.publisher import BOOK


@pytest.mark.skipif(os.name == "nt", reason="Windows does not replace a file that is open")
async def test_a_question_under_way_keeps_its_library_and_those_waiting_get_the_new_one(server, invented, tmp_path):
    server.sync()
    pool, question = WorkerPool(tmp_path, size=1, patience=60), "Are the wings of [[Môth 3]] wet?"
    begun, go_on = tmp_path / "begun", tmp_path / "go on"
    try:
        under_way = asyncio.create_task(pool.run(partial(ask_when_told, question, begun, go_on)))
        waiting = asyncio.gather(*(pool.hear(question) for _ in range(3)))
        while not (begun.exists() or under_way.done()):
            await asyncio.sleep(0.05)
        server.pages[BOOK] = invented.rules.replace("March 3", "June 6").replace("never", "always").encode()
        server.sync()
        go_on.touch()
        old, cases = await under_way, await waiting
    finally:
        await pool.close()
    assert [(answer.edition, answer.rules[0].text) for answer in (old, *(case.answer for case in cases))] == [
        ("2031-03-03", "A moth’s wings are never wet."),
        *[("2031-06-06", "A moth’s wings are always wet.")] * 3,
    ]
    assert pool.stamp() not in {case.stamp for case in cases}  # asked before the swap, so checked again if saved
