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


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("I have Gray Ogre and Craw Wurm and attack with everything. How much damage does my opponent take?", 8),
        ("I swing my Gray Ogre into their Craw Wurm and they block. Does Gray Ogre die?", "yes"),
        ("I attack with Gray Ogre and they kill it after it attacks. How much damage do they take?", 0),
        ("I Shock their Craw Wurm twice. Does it die?", "yes"),
        ("They get rid of my Gray Ogre with Terror. Does it die?", "yes"),
        ("I have Zulaport Cutthroat and sac three creatures to Carrion Feeder. How much life do I gain?", 3),
        ("My Thragtusk leaves the battlefield. Do I get a token?", "yes"),
        ("My Doomed Traveler leaves the battlefield. Do I get a token?", "depends"),
        ("I have Smothering Tithe. They cast Divination and never pay. How many Treasures do I get?", 2),
        ("I cast Squelch on their Terramorphic Expanse activation. Is Terramorphic Expanse sacrificed?", "yes"),
        ("I'm at 5 and get hit by Lava Spike. What is my life total?", 2),
        ("Before I attack with Gray Ogre, I cast Titanic Growth on it. How much damage do they take?", 6),
        ("They Shock me when I'm at 2, I respond with Lightning Helix at them. What is my life total?", 3),
        ("I cast Grapeshot after casting Opt. How much damage does it deal?", 2),
    ],
)
def test_looser_talk(rule, question, result):
    assert rule(question).says(result)


def test_to_attack_into_a_creature_is_not_yet_a_block(rule):
    assert rule("I swing my Gray Ogre into their Craw Wurm. Does Gray Ogre die?").declines("blocked")


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("I cast Volcanic Geyser at my opponent with Talrand, Sky Summoner out. Do I get a token?", "yes"),
        ("After the third chapter of my Phyrexian Scriptures resolves, is it sacrificed?", "yes"),
        ("I get 10 poison counters. Do I lose the game?", "yes"),
        ("I cast Thud at my opponent, sacrificing a 5/5. How much damage does it deal?", 5),
        ("My Zulaport Cutthroat dies along with my Gray Ogre. How many times does Zulaport Cutthroat trigger?", 2),
        ("I have Bloodbond Vampire and gain 2 life three separate times. How many counters does it get?", 3),
        ("I attack with Craw Wurm, they block with Gray Ogre and Hill Giant. I put 1 on the Ogre and 5 on the Giant. "
         "Does Gray Ogre die?", "no"),
        ("I have Winding Constrictor and Branching Evolution and put a +1/+1 counter on Gray Ogre, applying Branching "
         "Evolution first. How many counters does Gray Ogre get?", 3),
        ("I attack with an unblocked 3/3 and they block my other creature with a 0/4. How much damage does the 3/3 "
         "deal to my opponent?", 3),
        ("I have a Gray Ogre in my graveyard. Can I use Disentomb to return it to my hand?", "yes"),
    ],
)  # fmt: skip
def test_results_and_choices_that_are_told_in_passing(rule, question, result):
    assert rule(question).says(result)


def test_an_x_that_matters_is_not_guessed(rule):
    assert rule("I cast Volcanic Geyser at their Hill Giant. Does it die?").declines("X")


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("I have Mystic Remora and my opponent doesn't pay. Do I draw?", "yes"),
        ("I attack with Gray Ogre. I cast it last turn. How much damage does my opponent take?", 2),
        ("They block my Gray Ogre with a 1/1 and then pump it to 3/3. Does Gray Ogre die?", "yes"),
        ("I give my freshly cast Elvish Mystic haste with Lightning Greaves. Can it tap for mana?", "yes"),
        ("They cast Arc Trail, 1 to my Gray Ogre and 2 to me. How much damage do I take?", 2),
        ("I attack with Hero of Bladehold and stack the triggers so the tokens get battle cry. "
         "How much damage does my opponent take?", 7),
        ("I sacrifice my two creatures to Goblin Bombardment. How much damage does my opponent take?", 2),
    ],
)  # fmt: skip
def test_what_is_told_out_of_order(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("My Gray Ogre attacks into a 4/4 and gets blocked. Does Gray Ogre die?", "yes"),
        ("My Standing Troops attacked. Can Standing Troops block on my opponent's next turn?", "yes"),
        ("My Hangarback Walker dies with two +1/+1 counters on it. How many tokens do I get?", 2),
        ("I have Zulaport Cutthroat and sacrifice two Gray Ogres at the same time. How much life do I gain?", 2),
        ("They deal 2 to my Gray Ogre and 1 to my Hill Giant. Does Hill Giant die?", "no"),
    ],
)
def test_more_that_is_told_in_one_breath(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    "question",
    [
        "They Cancel my Tendrils of Agony with the storm trigger on the stack. Do I still get the copies?",
        "They took my commander with Mind Control and attack me with it. Does that count as commander damage?",
        "My indestructible 2/2 took 3 damage, and now Shadowspear takes away indestructible. Does it die?",
    ],
)
def test_what_the_question_takes_for_granted(rule, question):
    assert rule(question).says("yes")


def test_no_spell_is_supplied_against_a_stated_storm_count(rule):
    story = "Storm count is 0. I cast Grapeshot. They Cancel it in response to the storm trigger."
    assert not rule(f"{story} Do I get the copies?").says("yes")


def test_an_unnamed_spell_can_be_the_original(rule):
    assert rule("I cast an instant and copy it with Fork. They counter the original. Does the copy resolve?").says(
        "yes"
    )
