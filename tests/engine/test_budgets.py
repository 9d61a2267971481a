import pytest

from tests.support.hostile import HOSTILE


@pytest.mark.parametrize("name", HOSTILE)
def test_a_question_that_asks_too_much_gets_a_right_answer_or_a_reason(judge, name):
    question, number = HOSTILE[name]
    answer = judge.ask(question)
    assert answer.summary
    assert answer.basis == "sources" or (number is not None and answer.number == number)
