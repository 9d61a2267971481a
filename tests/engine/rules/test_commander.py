"""Commanders (rule 903)."""

import pytest

ISAMARU = "My commander is Isamaru, Hound of Konda."


def test_tax_is_two_for_each_earlier_cast(rule):
    story = "I've cast Kenrith, the Returned King from the command zone three times. I cast Kenrith."
    assert rule(f"{story} How much mana do I pay?").says(11, "903.8")


def test_a_cast_during_the_story_adds_to_the_tax(rule):
    story = (
        f"{ISAMARU} I control {{}} Plains and have no other mana. I cast Isamaru from the command zone. "
        "My opponent casts Murder targeting it. I move it to the command zone. Can I cast Isamaru?"
    )
    assert rule(story.format("four")).says("yes")
    assert rule(story.format("three")).says("no")


def test_a_commander_dies_before_it_goes_home(rule):
    story = f"{ISAMARU} I control Isamaru and Blood Artist. My opponent casts Murder targeting Isamaru."
    assert rule(f"{story} I move it to the command zone. Does Blood Artist trigger?").says("yes", "903.9a")


def test_going_home_is_the_owners_choice(rule):
    ruled = rule(f"{ISAMARU} I control Isamaru. My opponent casts Unsummon targeting Isamaru. What happens?")
    assert sorted(table.player("You").hand.count("Isamaru, Hound of Konda") for table in ruled.tables) == [0, 1]
    assert "903.9b" in ruled.rules


@pytest.mark.parametrize(("counters", "verdict"), [(19, "yes"), (18, "no")])
def test_twenty_one_combat_damage_from_a_commander_loses(rule, counters, verdict):
    story = f"{ISAMARU} I control Isamaru with {counters} +1/+1 counters. I attack with Isamaru."
    assert rule(f"{story} Does my opponent lose the game?").says(verdict, "903.10a")


def test_other_damage_from_a_commander_does_not_count(rule):
    story = f"{ISAMARU} I control Isamaru with 25 +1/+1 counters. I cast Soul's Fire targeting Isamaru and my opponent."
    assert rule(f"{story} Does my opponent lose the game?").says("no", "903.10a")


def test_eminence_works_from_the_command_zone(rule):
    story = "My commander is Edgar Markov. Edgar Markov is in the command zone. I cast Vampire Nighthawk."
    assert len(rule(f"{story} What happens?").table.permanents("Vampire Token")) == 1
