import math

import pytest

from engine.judge import Judge
from tests.support.rulings import Ruled


@pytest.fixture(scope="session")
def judge(library):
    return Judge(library, seconds=math.inf)  # so that a slow machine fails no test


@pytest.fixture(scope="session")
def rule(judge):
    """Ask about real cards, as in `rule("I cast Shock targeting my opponent. What happens?")`."""
    return lambda question: Ruled(judge.ask(question))
