import pytest

TRAMPLED = "I attack with Stampeding Rhino and my opponent blocks with a 1/1. "
SWEPT = "I control Zulaport Cutthroat and Hill Giant. My opponent casts Day of Judgment. "
DOUBLED = "I control Anointed Procession and cast Dragon Fodder. "


@pytest.mark.parametrize(
    ("question", "result"),
    [
        (TRAMPLED + "How much spills over?", 3),
        (TRAMPLED + "Does it do 3 to him?", "yes"),
        (TRAMPLED + "Does he take the full 4?", "no"),
        (TRAMPLED + "So 3 goes through, right?", "yes"),
        (TRAMPLED + "Do we trade?", "no"),
        (TRAMPLED + "Where does that leave him?", 17),
        (SWEPT + "How much do I drain for?", 2),
        (SWEPT + "Does the Cutthroat count itself?", "yes"),
        (SWEPT + "Does everything die?", "yes"),
        (DOUBLED + "How many do I get?", 4),
        (DOUBLED + "Is that 2?", "no"),
        ("I control Spitemare and cast Shock on it. How much damage does its trigger deal?", 2),
        ("I attack with Ulamog's Crusher. How many permanents does my opponent sacrifice?", 2),
        ("My opponent controls Kismet. Can my creature with haste attack the turn I cast it?", "no"),
        ("My opponent casts Shock on my Wind Drake. Then can I cast Titanic Growth on it?", "no"),
        ("I sacrifice Progenitus. Is it shuffled into my library instead of going to the graveyard?", "yes"),
        ("I control Essence Warden and Mishra's Factory. Does animating the Factory trigger the Warden?", "no"),
        ("My opponent controls Leyline of the Void. Does my Shock go to the graveyard?", "no"),
    ],
)
def test_what_is_left_unsaid_comes_from_the_story(answers, question, result):
    answers(question, result)


def test_a_count_with_two_possible_nouns_gets_no_verdict(rule):
    assert rule("I control Talrand, Sky Summoner and cast Divination. How many do I get?").declines()
