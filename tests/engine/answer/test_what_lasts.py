import pytest


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("I cast Spark Elemental. Does it stick around?", "no"),
        ("I cast Spark Elemental. Do I get to keep it?", "no"),
        ("I cast Hill Giant. Does it stay?", "yes"),
        ("I cast Otherworldly Journey on my Hill Giant. Does it stay exiled?", "no"),
        ("I cast Unmake on their Hill Giant. Does it stay in exile?", "yes"),
        ("I control Font of Mythos. How many cards do I draw on my turn?", 3),
        ("I cast Murder on their Darksteel Sentinel. Does that work?", "no"),
        ("Can I cast Opt during my untap step?", "no"),
        ("Does Holy Day stop a Shock to my face?", "no"),
    ],
)
def test_what_is_about_to_end_does_not_stay(answers, question, result):
    answers(question, result)


def test_killing_is_said_loosely_of_exiling(rule):
    assert rule("Can Unmake kill Darksteel Sentinel?").declines()
