"""Targets, costs, occasions and times that a story leaves out or tells loosely."""

import pytest


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("They cast Cancel on my Void Rend. Is it countered?", "no"),
        ("I control Electrostatic Field and cast Disentomb. How much damage does my opponent take?", 1),
        ("I control Firebrand Archer and cast Terminate. How much damage does my opponent take?", 1),
        ("I cast Shrapnel Blast at my opponent. How much damage do they take?", 5),
        ("I attack with a 4/4, they block with a 1/1, and I cast Terror on the blocker. Does the 1/1 die?", "yes"),
        ("I cast Absorb on their Volcanic Geyser with X=3. How much life do I gain?", 3),
    ],
)
def test_what_a_play_needs_is_supplied(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("They kill my Elvish Visionary with the ETB still on the stack. Do I draw?", "yes"),
        ("I evoke Shriekmaw and with the evoke trigger on the stack cast Cloudshift on it. Does Shriekmaw die?", "no"),
        ("Can I use Cancel to counter their Craw Wurm as they cast it?", "yes"),
        ("I cast Tendrils of Agony at my opponent. Earlier this turn I cast Ponder. How much life do I gain?", 4),
        ("I attacked with Standing Troops. Can Standing Troops block on my opponent's turn?", "yes"),
        ("I attacked with Gray Ogre. Can Gray Ogre block on my opponent's turn?", "no"),
        ("I have Underworld Dreams. My opponent draws for turn. How much damage do they take?", 1),
        ("I'm at 2 life. They Shock me, then I cast Healing Salve. What is my life total?", "impossible"),
        ("Two 2/2s attack me and I block one with Wall of Wood, the other gets through. How much damage do I take?", 2),
    ],
)
def test_things_happen_when_they_are_meant_to(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("I activate Frozen Shade four times. What is its power?", 4),
        ("I pump Furnace Whelp twice. What is its power?", 4),
        ("I remove two counters from Triskelion to ping their Gray Ogre. Does Gray Ogre die?", "yes"),
        ("I have Mana Crypt and win the flip. How much damage do I take?", 0),
        ("I dredge Golgari Thug instead of drawing. Does my opponent's Fate Unraveler trigger?", "no"),
        ("I cast Bloodbraid Elf and cascade into Divination. How many cards do I draw?", 2),
        ("I populate with a 3/3 Centaur token out. How many tokens do I have?", 2),
        ("My opponent has 9 poison counters and I proliferate. Do they lose?", "yes"),
        ("Something puts two +1/+1 counters on my Gray Ogre. What is its power?", 4),
        ("I have Marsh Flats and Magus of the Moon is out. Can I crack Marsh Flats?", "no"),
        ("They attack with two Gray Ogres. Can my Wall of Wood block both?", "no"),
    ],
)
def test_actions_that_are_told_in_a_word(rule, question, result):
    assert rule(question).says(result)
