"""What is told late but happened first, and what is a response though nobody says so."""

import pytest


@pytest.mark.parametrize(
    "aside",
    [
        "Before combat I cast Gaea's Anthem.",
        "I had already cast Gaea's Anthem.",
        "But first I cast Gaea's Anthem.",
        "Earlier this turn I cast Gaea's Anthem.",
    ],
)
def test_what_came_first_is_played_first(rule, aside):
    assert rule(f"I attack with Gray Ogre. {aside} How much damage does my opponent take?").says(3)


@pytest.mark.parametrize(
    "story",
    [
        "They cast Day of Judgment and I cast Make a Stand.",
        "They cast Day of Judgment. I cast Make a Stand.",
        "They cast Anger of the Gods and I cast Titanic Growth on Gray Ogre.",
        "They activate Oblivion Stone's last ability and I give Gray Ogre indestructible.",
        "They cast Nekrataal on Gray Ogre and I give it hexproof.",
    ],
)
def test_a_defence_is_a_response(rule, story):
    assert rule(f"I have Gray Ogre. {story} Does Gray Ogre die?").says("no")


def test_then_lets_the_stack_empty_first(rule):
    assert rule("I have Gray Ogre. They cast Day of Judgment, then I cast Make a Stand. Does Gray Ogre die?").says(
        "yes"
    )


def test_a_block_next_turn_is_in_the_opponents_turn(rule):
    assert rule("I attack with Gray Ogre and cast Craw Wurm. Can Craw Wurm block next turn?").says("yes")


def test_a_creature_that_counters_as_it_enters_is_a_response(rule):
    assert rule("I cast Divination. My opponent casts Mystic Snake targeting it. How many cards do I draw?").says(0)


def test_what_is_stolen_and_hits_has_waited_a_turn(rule):
    assert rule("I steal their Craw Wurm and hit my opponent with it. How much damage does my opponent take?").says(6)


def test_a_token_that_a_removal_spell_gives_is_the_victims(rule):
    assert rule("My opponent gives me a token with Generous Gift. Do I control a creature?").says("yes")
