"""Rules that leave no step are cited too, where they bear on the question."""

import pytest


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("My opponent controls Kismet. I cast Hill Giant. Does it enter tapped?", "614.1d"),
        ("I control Gaea's Anthem and Hill Giant. The Anthem is destroyed. What is the Giant's power?", "611.3b"),
        ("I control Urborg, Tomb of Yawgmoth and a Mountain. Can the Mountain make black?", "305.6"),
        ("My opponent casts Nausea. Then I cast Llanowar Elves. Do the Elves die?", "611.2c"),
        ("I control Ajani Goldmane and cast Ajani Steadfast. Do I keep both?", "704.5j"),
        ("I control Leyline of Anticipation. Can I cast Divination in my opponent's upkeep?", "702.8a"),
        ("My opponent attacks with Wind Drake. Can my Giant Spider block it?", "702.17b"),
        ("I attack with a 2/2 with hexproof. Can my opponent block it with Hill Giant?", "702.11b"),
        ("I regenerate my Hill Giant. My opponent casts Terminate on it. Does it die?", "701.19c"),
        ("I control Unstable Shapeshifter and cast Hill Giant. What is the Shapeshifter's power?", "707.9a"),
        ("My opponent controls Erebos, God of the Dead. I cast Revitalize. Do I gain life?", "119.7"),
    ],
)
def test_the_rule_in_dispute_is_among_the_first_cited(judge, question, cited):
    answer = judge.ask(question)
    assert answer.basis == "computed"
    assert cited in [rule.number for rule in answer.rules[:7]]


def test_a_rule_that_does_not_bear_on_the_question_is_not_cited(judge):
    answer = judge.ask("I control Wind Drake and cast Shock targeting my opponent. How much damage do they take?")
    assert not [rule.number for rule in answer.rules if rule.number.startswith(("611.3", "702."))]
