import pytest

from engine.abilities.ability import UnreadAbility
from engine.card import Card, Face
from engine.judge import Judge
from engine.oracle.reader import CardReader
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


def test_a_long_text_in_quotes_is_refused_with_its_limit(starter):
    answer = Judge(starter).ask(f'I control a 2/2 with "{"Attacking " * 101}creatures get +1/+0." What happens?')
    assert answer.summary == "Keep a card's text in quotes to 1,000 characters."


@pytest.mark.parametrize(
    "text", ["Attacking " * 900 + "creatures get +1/+0.", "Sacrifice a Forest, " * 900 + "{T}: Scry 1."]
)
def test_a_card_whose_text_nests_too_deeply_is_unread(text):
    card = Card("Long Elf", (Face("Long Elf", "{G}", "Creature — Elf", text, "1", "1"),))
    (ability,) = CardReader().read(card).faces[0].abilities
    assert isinstance(ability, UnreadAbility)
