"""The latest answers, in memory."""

import secrets
from collections import OrderedDict

from bot.services import Case


class RecentCases:
    """When it is full, the case that was used longest ago goes."""

    def __init__(self, capacity: int = 1000) -> None:
        self._capacity = capacity
        self._cases: OrderedDict[str, Case] = OrderedDict()

    async def add(self, case: Case) -> str:
        case_id = secrets.token_hex(12)
        self._cases[case_id] = case
        if len(self._cases) > self._capacity:
            self._cases.popitem(last=False)
        return case_id

    async def get(self, case_id: str) -> Case | None:
        if case_id in self._cases:
            self._cases.move_to_end(case_id)
        return self._cases.get(case_id)
