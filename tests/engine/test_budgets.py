import pytest

from engine.judge import Judge
from tests.support.answers import README_QUESTION
from tests.support.hostile import HOSTILE


@pytest.mark.parametrize("name", HOSTILE)
def test_a_question_that_asks_too_much_gets_a_right_answer_or_a_reason(judge, name):
    question, number = HOSTILE[name]
    answer = judge.ask(question)
    assert answer.summary
    assert answer.basis == "sources" or (number is not None and answer.number == number)


def test_a_board_of_two_hundred_permanents_is_within_the_budget(judge):
    side = "20 Glorious Anthems, 20 Soul Wardens, 20 Hill Giants and 40 Plains"
    question = f"I control {side}. My opponent controls {side}. I cast Grizzly Bears. What is the power of the Bears?"
    assert judge.ask(question).number == 22


@pytest.mark.parametrize("question", [README_QUESTION, "Can a tapped creature block?"])
def test_a_message_that_runs_out_of_time_gets_a_reason_and_no_verdict(starter, question):
    assert Judge(starter).ask(question).verdict
    answer = Judge(starter, seconds=-1).ask(question)
    assert (answer.basis, answer.verdict) == ("sources", None)
    assert answer.summary.startswith("That is too much for me to play out.")
