"""Rules saved scenarios again after the engine or the library has changed."""

import logging
from dataclasses import replace

from bot.case import Review
from bot.errors import Busy
from bot.services import Services
from bot.store.scenario import Scenario

log = logging.getLogger(__name__)

_BATCH = 20  # scenarios to a transaction


async def review_all(services: Services) -> None:
    """One at a time, so that a player's question never waits behind more than one."""
    while due := await services.store.reviews.due(stamp := services.judge.stamp(), _BATCH):
        await services.store.reviews.record(stamp, [(scenario, await _review(services, scenario)) for scenario in due])


async def up_to_date(services: Services, scenario: Scenario) -> Scenario:
    """For a scenario that is about to be shown, whose turn in the background may be yet to come."""
    if scenario.checked == services.judge.stamp():
        return scenario
    return replace(scenario, review=await _review(services, scenario) or scenario.review)


async def _review(services: Services, scenario: Scenario) -> Review | None:
    try:
        return await services.judge.review(scenario.content.case)
    except Busy:
        raise  # the workers are busy, which is no fault of this scenario
    except Exception:
        log.exception("Scenario %d could not be ruled again.", scenario.id)
        return None
