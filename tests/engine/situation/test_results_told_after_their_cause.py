"""A result that is told after its cause doesn't happen a second time."""

import pytest


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("I cast Titanic Growth on Gray Ogre and it gets +4/+4. What is its power?", 6),
        ("I equip Short Sword to Gray Ogre and it gets +1/+1. What is its power?", 3),
        ("I cast Momentary Blink on Elvish Visionary and flicker it. How many cards do I draw?", 1),
        ("I cast Novice Inspector and investigate. How many Clues do I have?", 1),
        ("I activate Thought Courier and loot. How many cards do I discard?", 1),
        ("I cast Threaten on their Craw Wurm and gain control of it. Do I control it on their turn?", "no"),
        ("I have Leyline of the Void. I Murder their Doomed Traveler and it dies. Do they get a token?", "no"),
    ],
)
def test_it_happens_once(rule, question, result):
    assert rule(question).says(result)


def test_what_has_no_cause_before_it_does_happen(rule):
    assert rule("I have Gaea's Anthem and I give my Gray Ogre +1/+1. What is its power?").says(4)
    assert rule("I flicker Elvish Visionary and flicker it again. How many cards do I draw?").says(2)


def test_a_bonus_that_could_be_a_permanents_gets_no_verdict(rule):
    assert rule("I have Gaea's Anthem and my Gray Ogre gets +1/+1. What is its power?").declines("Gaea's Anthem")
