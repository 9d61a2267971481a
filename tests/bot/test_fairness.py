from contextlib import ExitStack

import pytest

from bot.errors import Busy
from bot.fairness import QUESTIONS, Fairness
from tests.support.server import Clock


def is_let_in(fairness, user):
    try:
        with fairness.turn(user):
            return True
    except Busy:
        return False


def test_one_user_has_only_a_few_questions_under_way_and_others_are_not_held_up():
    fairness = Fairness(QUESTIONS)
    with ExitStack() as waiting:
        for _ in range(QUESTIONS.at_once):
            waiting.enter_context(fairness.turn(1))
        assert (is_let_in(fairness, 1), is_let_in(fairness, 2)) == (False, True)
    assert is_let_in(fairness, 1)


@pytest.mark.parametrize(("pause", "let_in"), [(0, QUESTIONS.a_minute), (3, 100)])
def test_a_flood_is_cut_off_but_a_quick_player_is_not(pause, let_in):
    fairness, admitted = Fairness(QUESTIONS, clock := Clock()), 0
    for _ in range(100):
        admitted += is_let_in(fairness, 1)
        clock.now += pause
    assert admitted == let_in
