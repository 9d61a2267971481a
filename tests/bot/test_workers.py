import asyncio
import multiprocessing
import os
import signal
import sys
from operator import methodcaller

import pytest

from bot.errors import Restarting, UserError
from bot.replies.limits import TEXT_INPUT
from bot.worker import WorkerBug
from bot.workers import WorkerPool
from tests.support import mishaps
from tests.support.answers import README_QUESTION


@pytest.fixture
async def pool(tmp_path):
    pool = WorkerPool(tmp_path, size=2, most_waiting=6)
    yield pool
    await pool.close()


def test_discord_takes_exactly_as_long_a_question_as_the_engine():
    from engine.judge import MAX_QUESTION

    assert TEXT_INPUT == MAX_QUESTION


async def test_questions_share_a_bounded_pool_that_turns_the_excess_away_and_can_make_room(pool):
    others = set(multiprocessing.active_children())
    *cases, excess = await asyncio.gather(*(pool.hear(README_QUESTION) for _ in range(7)), return_exceptions=True)
    assert [case.answer.number for case in cases] == [2] * 6
    assert isinstance(excess, UserError)
    assert 1 <= len(set(multiprocessing.active_children()) - others) <= 2
    async with pool.making_room():
        await asyncio.gather(*(pool.hear(README_QUESTION) for _ in range(3)))
        assert len(set(multiprocessing.active_children()) - others) == 1


async def test_a_question_needs_no_thread_of_the_event_loops_pool(pool):
    await asyncio.get_running_loop().shutdown_default_executor()
    assert (await pool.hear(README_QUESTION)).answer.number == 2


async def test_a_dead_worker_is_replaced(pool):
    others = set(multiprocessing.active_children())
    await pool.warm_up()
    for worker in set(multiprocessing.active_children()) - others:
        worker.kill()
        worker.join()
    assert (await pool.hear(README_QUESTION)).answer.number == 2


@pytest.mark.parametrize("job", [mishaps.hang, mishaps.die, *[mishaps.hoard] * (sys.platform == "linux")])
async def test_a_worker_that_fails_is_replaced_and_its_user_is_told(tmp_path, job):
    pool = WorkerPool(tmp_path, size=1, patience=2)
    lost, answered = await asyncio.gather(pool.run(job), pool.hear(README_QUESTION), return_exceptions=True)
    await pool.close()
    assert isinstance(lost, UserError)
    assert "Ask again" in str(lost)
    assert answered.answer.number == 2


async def test_a_bug_in_a_worker_comes_back_with_its_traceback(pool):
    with pytest.raises(WorkerBug, match="AttributeError"):
        await pool.run(methodcaller("no_such_method"))
    assert (await pool.hear(README_QUESTION)).answer.number == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a worker's size")
async def test_a_worker_that_has_grown_large_gives_its_answer_and_is_then_replaced(pool):
    others = set(multiprocessing.active_children())
    swollen = await pool.run(mishaps.swell)
    (fresh,) = set(multiprocessing.active_children()) - others
    assert fresh.pid != swollen


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
async def test_a_stop_sent_to_every_process_spares_a_worker_that_is_still_loading(pool):
    others = set(multiprocessing.active_children())
    asked = asyncio.create_task(pool.hear(README_QUESTION))
    await asyncio.sleep(0)
    (worker,) = set(multiprocessing.active_children()) - others
    os.kill(worker.pid, signal.SIGTERM)
    os.kill(worker.pid, signal.SIGINT)
    assert (await asked).answer.number == 2


async def test_closing_tells_those_who_wait_and_starts_no_worker_for_them(pool):
    others = set(multiprocessing.active_children())
    asked = asyncio.gather(*(pool.hear(README_QUESTION) for _ in range(4)), return_exceptions=True)
    await asyncio.sleep(0)
    await pool.close()
    assert list(map(type, await asked)) == [Restarting] * 4
    assert set(multiprocessing.active_children()) <= others
