"""The subrule that makes the difference is the one that is cited."""

import pytest


@pytest.mark.parametrize(
    ("question", "verdict", "number"),
    [
        ("I cast Willbender face down. Can my opponent target it with Spell Snare in response?", "no", "202.3a"),
        (
            "I control Goblin King and Changeling Outcast. I cast Tivadar's Crusade. Does Changeling Outcast die?",
            "yes",
            "702.73a",
        ),
        ("My opponent controls Dryad Arbor. I cast Perish. Does Dryad Arbor die?", "yes", "204.2"),
        ("I cast Hangarback Walker with X=1. Can my opponent target it with Spell Snare in response?", "yes", "202.3e"),
        ("I control Humility. I cast Elvish Visionary. Does it trigger?", "no", "603.10"),
        ("I control Blood Moon. I play Bojuka Bog. Does it trigger?", "no", "305.7"),
        ("I control Humility. I cast Spike Feeder. How many counters does it enter with?", 0, "614.12"),
        (
            "My opponent controls Rest in Peace. I cast Disenchant targeting it. Where does Disenchant go?",
            "outcome",
            "608.2n",
        ),
        ("I control Maro and have two cards in hand. I cast Wheel of Fortune. Does Maro die?", "no", "704.4"),
        (
            "I control Thalia, Guardian of Thraben. I cast Think Twice with flashback. How much does it cost?",
            4,
            "118.9d",
        ),
        ("It is my opponent's turn. Can I play Forest?", "no", "305.3"),
        ("My opponent controls Null Rod. Can I tap my Sol Ring for mana?", "no", "113.3b"),
    ],
)
def test_the_deciding_subrule_is_cited(rule, question, verdict, number):
    assert rule(question).says(verdict, number)
