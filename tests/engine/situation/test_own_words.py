"""What a player says that a card does is held against the card, and gives its targets, modes and choices."""

import pytest


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("I cast Condemn on my own attacking Hill Giant to gain life. How much life do I gain?", 3),
        ("I cast Rakdos Charm choosing the destroy artifact mode on their Mind Stone. Is it destroyed?", "yes"),
        ("I cast Izzet Charm choosing to draw two cards and discard two cards. How many cards do I draw?", 2),
        (
            "I have Gray Ogre and Hill Giant. They cast Cruel Edict making me sacrifice the Ogre. Does Gray Ogre die?",
            "yes",
        ),
        ("I cast Nature's Lore and grab a Forest. Does Steppe Lynx trigger?", "yes"),
        ("Day of Judgment kills my Tukatongue Thallid. Do I get a token?", "yes"),
        ("My Dark Tutelage reveals Craw Wurm. How much life do I lose?", 6),
        ("I cast Volcanic Geyser to deal 4 damage to their Craw Wurm. Does it die?", "yes"),
        ("I cast Twin Bolt with 1 at their Suntail Hawk and 1 at their face. How much damage do they take?", 1),
        ("I cast Flames of the Firebrand dealing 1 damage to their Gray Ogre and 2 to them. Does it die?", "no"),
        ("They cast Terror, killing my Gray Ogre. In response I cast Blossoming Defense on it. Does it die?", "no"),
        ("I activate Mishra's Factory, causing it to become a creature. What is its power?", 2),
        ("Can I use Braidwood Cup to gain life?", "yes"),
        ("My opponent has Tibalt, Rakish Instigator. Can I use Braidwood Cup to gain life?", "no"),
    ],
)
def test_the_words_are_fitted_to_the_card(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    "question",
    [
        "I cast Divination to gain life. How many cards do I draw?",
        "I cast Raise the Alarm to make a 5/5 Dragon token. How many tokens do I get?",
        "I cast Twin Bolt with 2 at their Suntail Hawk and 2 at their face. Does it die?",
    ],
)
def test_what_the_card_does_not_do_gets_no_verdict(rule, question):
    assert rule(question).declines()


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("Essence Warden gains me 1 life. Does Bloodbond Vampire trigger?", "yes"),
        ("Cancel counters my Gray Ogre. Is Gray Ogre countered?", "yes"),
        ("Duress takes my Shock. Is Shock discarded?", "yes"),
        ("I play Watery Grave untapped. How much life do I lose?", 2),
        ("Two Essence Wardens enter off my Collected Company. How much life do I gain?", 2),
    ],
)
def test_a_card_that_is_said_to_do_something_has_its_occasion(rule, question, result):
    assert rule(question).says(result)
