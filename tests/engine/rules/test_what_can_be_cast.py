"""Whether there is what a spell needs: a target, something to sacrifice, mana, a land drop."""

import pytest


def test_a_spell_needs_a_target(rule):
    assert rule("Can I cast Negate on an empty stack just for storm count?").says("no", "601.2c")
    assert rule("Can I cast Murder with no creatures in play?").says("no", "601.2c")
    assert rule("Can I cast Day of Judgment with no creatures in play?").says("yes")


def test_an_additional_cost_has_to_be_paid(rule):
    assert rule("I control no creatures. Can I cast Altar's Reap?").says("no", "601.2h")
    assert rule("Can I cast Tormenting Voice as my last card in hand?").says("no", "601.2h")
    assert rule("I cast Altar's Reap without sacrificing anything. Do I draw?").says("impossible", "601.2h")


def test_life_for_x_has_to_be_there(rule):
    assert rule("I'm at 2 life. I cast Fire Covenant paying 4 life. What happens?").says("impossible", "119.4")


def test_one_sacrifice_pays_one_cost(rule):
    assert rule("Can I sacrifice a token to both Carrion Feeder and Phyrexian Altar?").says("no", "118.10")


def test_counted_lands_are_all_the_mana(rule):
    assert rule("I have 4 lands. Can I cast Serra Angel?").says("no")
    assert rule("I have five Plains. Can I cast Serra Angel?").says("yes")
    assert rule("I have 7 lands. What's the max X on Blaze?").says(6, "107.3a")


def test_the_mana_available_leaves_out_a_new_creature(rule):
    assert rule("I have two Forests, Sol Ring and an Elvish Mystic I just played. How much mana can I make?").says(4)
    assert rule("I have Sol Ring and two Islands. I cast Divination. How much mana do I have left?").says(1)


def test_the_total_that_is_paid_gives_x(rule):
    assert rule("I pay 5 mana for Endless One. How many counters does it have?").says(5)


def test_land_drops_are_counted(rule):
    assert rule("I have Azusa, Lost but Seeking. I play a Forest. How many more lands can I play?").says(2, "305.2a")
    assert rule("Does Rampant Growth use up my land drop?").says("no", "305.4")


def test_a_shockland_comes_untapped_only_for_life_that_is_there(rule):
    assert rule("I'm at 1 life. Can I play Blood Crypt untapped?").says("no", "119.4")
    assert rule("I'm at 3 life. Can I play Blood Crypt untapped?").says("yes")


def test_restricted_mana_pays_only_for_what_it_says(rule):
    assert rule("Can I use Ancient Ziggurat mana to cast Shock?").says("no", "106.6")


def test_a_countered_spell_gives_no_refund(rule):
    assert rule("I cast Divination and my opponent casts Negate on it. Do I get my mana back?").says("no", "701.6b")


def test_counted_lands_run_out(rule):
    assert rule("I have three lands and cast Divination. Can I cast Opt this turn?").says("no")


def test_a_spell_that_is_told_to_have_no_target_is_not_cast(rule):
    assert rule("I cast Terror with no target. What happens?").says("impossible", "601.2c")


def test_a_countered_spell_was_still_cast(rule):
    assert rule("They have Arcane Laboratory. My first spell was countered. Can I cast another?").says("no")


def test_a_land_that_is_played_adds_to_those_that_are_counted(rule):
    assert rule("I have 2 lands. I play a land. Can I cast Divination?").says("yes")


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        (
            "I cast Krosan Grip targeting my opponent's Sol Ring. Can my opponent cast Counterspell in response?",
            "702.61a",
        ),
        ("I control Rule of Law. I cast Memnite. Can I cast Ornithopter?", "601.3"),
        ("My opponent controls Teferi, Time Raveler. During my upkeep, can I cast Opt?", "601.3"),
        ("I control Angel of Jubilation and Viscera Seer. Can I activate Viscera Seer?", "118.3"),
        (
            "I control Grand Abolisher. My opponent controls Sol Ring. "
            "During my turn, can my opponent tap Sol Ring for mana?",
            "602.5",
        ),
    ],
)
def test_what_forbids_casting_or_activating(rule, question, cited):
    assert rule(question).says("no", cited)
