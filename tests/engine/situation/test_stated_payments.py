"""How players say what pays a cost."""

import pytest


@pytest.mark.parametrize(
    ("question", "result", "number"),
    [
        ("I control Llanowar Elves. Can I tap Llanowar Elves to help pay for Grizzly Bears?", "yes", "605.3a"),
        ("I control Llanowar Elves that entered this turn. Can I tap it to pay for Grizzly Bears?", "no", "302.6"),
        ("I control Ancient Ziggurat. Can I use Ancient Ziggurat to pay for Divination?", "no", "106.6"),
        ("I control Forest. Can I tap Forest to cast Shock?", "no", "605.3a"),
        (
            "I control Llanowar Elves. My opponent controls Ghostly Prison. "
            "Can I tap Llanowar Elves to pay for Llanowar Elves to attack?",
            "no",
            "508.1f",
        ),
        (
            "I control Blood Artist, Ashnod's Altar and Grizzly Bears. I cast Hill Giant, sacrificing Grizzly Bears "
            "to Ashnod's Altar to help pay for it. Does Blood Artist trigger?",
            "yes",
            "605.3a",
        ),
    ],
)
def test_a_mana_ability_is_used_while_the_cost_is_paid(rule, question, result, number):
    assert rule(question).says(result, number)


@pytest.mark.parametrize(("mana", "result"), [("{W}{U}{G}{G}", 3), ("two red mana", "depends")])
def test_the_colors_that_are_spent_count(rule, mana, result):
    assert rule(f"I cast Crystalline Crawler, spending {mana}. How many +1/+1 counters does it have?").says(result)


def test_more_mana_than_the_cost_gives_no_verdict(rule):
    assert rule("I cast Crystalline Crawler, spending five red mana. What happens?").declines("The cost is {4}")


def test_named_creatures_convoke(rule):
    story = "I control Grizzly Bears. I cast Stoke the Flames targeting my opponent, convoking with Grizzly Bears."
    assert rule(f"{story} Is Grizzly Bears tapped?").says("yes", "702.51a")
