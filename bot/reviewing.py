"""Rules saved scenarios again after the engine or the library has changed."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.case import Review
from bot.errors import Busy
from bot.services import Services
from bot.store.database import StoreError
from bot.store.reviews import failed_at
from bot.store.scenario import Scenario

log = logging.getLogger(__name__)

_BATCH = 20  # scenarios to a transaction


async def review_all(services: Services) -> None:
    """One at a time, so that a player's question never waits behind more than one."""
    while due := await services.store.reviews.due(stamp := services.judge.stamp(), _BATCH):
        await services.store.reviews.record(stamp, [(scenario, await _review(services, scenario)) for scenario in due])


async def up_to_date(
    services: Services, user: int, scenario: Scenario, acknowledge: Callable[[], Awaitable[object]]
) -> tuple[Scenario, bool]:
    """For a scenario that is about to be shown, whose turn in the background may be yet to come.

    Also says whether it has been checked against the engine and library of today.
    `acknowledge` is called once the user is known to be within their limit, so that a refusal can be private.
    """
    stamp = services.judge.stamp()
    if scenario.checked in (stamp, failed_at(stamp)):
        await acknowledge()
        return scenario, scenario.checked == stamp
    with services.questions.turn(user):
        await acknowledge()
        review = await _review(services, scenario)
    with suppress(StoreError):  # kept only so that turning its pages does not rule on it again
        await services.store.reviews.record(stamp, [(scenario, review)])
    return replace(scenario, review=review or scenario.review), review is not None


async def _review(services: Services, scenario: Scenario) -> Review | None:
    try:
        return await services.judge.review(scenario.content.case)
    except Busy:
        raise  # the workers are busy, which is no fault of this scenario
    except Exception:
        log.exception("Scenario %d could not be ruled again.", scenario.id)
        return None
