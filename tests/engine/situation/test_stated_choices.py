"""How players say what is chosen, found or revealed, and ask whether it can be."""

import pytest


@pytest.mark.parametrize(
    ("question", "result", "number"),
    [
        ("Can Farseek find Breeding Pool?", "yes", "701.23a"),
        ("Can I fetch Stomping Ground with Flooded Strand?", "no", "701.23a"),
        ("Can Myriad Landscape find a Forest and an Island?", "no", "608.2d"),
        ("My opponent controls Stranglehold. I cast Rampant Growth. Can I find a Forest?", "no", "101.2"),
        ("Can I put Grizzly Bears onto the battlefield with Elvish Piper?", "yes", "608.2d"),
        ("I cast Collected Company. Can I put Serra Angel onto the battlefield?", "no", "608.2d"),
        ("Can I take Grizzly Bears with Duress?", "no", "608.2d"),
        ("Can I name Forest with Meddling Mage?", "no", "201.4"),
        ("I cast Meddling Mage. Can I name Shock?", "yes", "201.4"),
        ("Can Clone copy Invisible Stalker?", "yes", "707.5"),
        ("I cast Clone. Can I have it enter as a copy of my opponent's Sol Ring?", "no", "707.5"),
        ("Can I use Zur the Enchanter's trigger to attach Pacifism to Invisible Stalker?", "yes", "303.4f"),
    ],
)
def test_what_can_be_picked_is_what_the_game_offers(rule, question, result, number):
    assert rule(question).says(result, number)


def test_a_card_that_is_picked_and_cannot_enter_is_no_yes(rule):
    cage = "My opponent controls Grafdigger's Cage. I cast Collected Company."
    assert not rule(f"{cage} Can I put Grizzly Bears onto the battlefield?").says("yes")


def test_a_kicker_that_is_left_out_gives_no_refusal(rule):
    assert not rule("Can Grow from the Ashes find two Forests?").says("no")


def test_a_choice_of_what_to_copy_needs_no_yes_before_it(rule):
    ruled = rule("I control Hill Giant and Grizzly Bears. I cast Clone and choose to copy Hill Giant. What happens?")
    assert len(ruled.table.permanents("Hill Giant")) + len(ruled.table.permanents("Clone")) == 2
    assert sorted(permanent.power for permanent in ruled.table.player("You").battlefield) == [2, 3, 3]


def test_what_is_devoured_is_sacrificed(rule):
    ruled = rule("I control Grizzly Bears and cast Gluttonous Slime, devouring Grizzly Bears. What happens?")
    assert ruled.table.size("Gluttonous Slime") == (3, 3)


def test_what_an_explorer_reveals_was_on_top(rule):
    ruled = rule("I cast Merfolk Branchwalker and reveal Forest. What happens?")
    assert ruled.table.size("Merfolk Branchwalker") == (2, 1)


def test_an_option_is_turned_down_by_its_verb(rule):
    story = "I control Coastal Piracy and Grizzly Bears. I attack with Grizzly Bears and choose not to draw."
    assert rule(f"{story} How many cards do I draw?").says(0)


def test_a_mode_is_chosen_several_times(rule):
    ruled = rule("I cast Fiery Confluence, choosing the second mode three times. What happens?")
    assert ruled.table.player("Opponent").life == 14


def test_it_is_the_copy_and_not_what_is_copied(rule):
    story = "I control Grizzly Bears with a +1/+1 counter. I cast Clone and choose to copy Grizzly Bears."
    assert rule(f"{story} How many +1/+1 counters does it have?").says(0)
