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


CASES = [
    ("My opponent controls Void Winnower. Can I cast Blaze with X=2 targeting my opponent?", "yes", "601.3a"),
    ("My opponent casts Heliod, God of the Sun. Can I counter it with Negate?", "no", "113.6"),
    ("My opponent controls Delver of Secrets. I cast Ixidron. What is the power of Delver of Secrets?", 1, "712.16"),
    ("I cast Overrun. Then I cast Grizzly Bears. What is the power of Grizzly Bears?", 2, "611.2c"),
    ("I control Goblin Electromancer. How much does Shock cost?", 1, "118.7a"),
    ("I control Soul Warden. I cast Raise the Alarm. How many times does Soul Warden trigger?", 2, "603.2c"),
    ("My opponent controls Pithing Needle naming Barren Moor. Can I cycle Barren Moor?", "no", "702.29a"),
    ("My opponent controls Blind Obedience. I cast Heliod, God of the Sun. Does it enter tapped?", "no", "614.12"),
    ("I control Hill Giant with a +1/+1 counter. I cast Cloudshift targeting it. What is its power?", 3, "122.2"),
    (
        "I cast Force of Will for free targeting my opponent's Shock. I have Opt in hand. How much life do I lose?",
        1,
        "118.9",
    ),
]


@pytest.mark.parametrize(("question", "verdict", "number"), CASES)
def test_what_might_have_been_is_explained(rule, question, verdict, number):
    assert rule(question).says(verdict, number)
