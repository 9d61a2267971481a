from bot.recent import RecentCases
from bot.services import Case
from tests.support.answers import COMPUTED


async def test_the_case_used_longest_ago_makes_room():
    cases = RecentCases(capacity=2)
    first, second = [await cases.add(Case(question, COMPUTED)) for question in "ab"]
    await cases.get(first)
    third = await cases.add(Case("c", COMPUTED))
    assert await cases.get(second) is None
    assert [(await cases.get(kept)).question for kept in (first, third)] == ["a", "c"]
