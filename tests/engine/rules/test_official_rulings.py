"""The engine agrees with the official rulings of a random hundred cards."""

from pathlib import Path

import pytest

LINES = Path(__file__).with_name("official_rulings.txt").read_text(encoding="utf-8").splitlines()
CASES = [[part.strip() for part in line.split("|")] for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(
    ("verdict", "situation"), [pytest.param(*case, id=card) for card, *case in CASES if case[0] != "-"]
)
def test_the_verdict_is_the_one_that_the_rulings_imply(rule, verdict, situation):
    assert rule(situation).says(int(verdict) if verdict.isdigit() else verdict)
