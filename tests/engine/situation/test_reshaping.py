"""Effects that change what a permanent is, as players tell of them."""

import pytest


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("My Hill Giant has a +1/+1 counter and becomes a 1/1. What's its power?", 2),
        ("My Serra Angel loses all abilities. Does it still fly?", "no"),
        ("I switch my Horned Turtle's power and toughness. What's its power?", 4),
        ("My Hill Giant gets Holy Strength. What's its toughness?", 5),
        ("My Hill Giant picks up Short Sword. What's its power?", 4),
        ("I have two Field Marshals. What's the power of each?", 3),
        ("Does my Llanowar Elves get the bonus from both Imperious Perfect and Gaea's Anthem?", "yes"),
        ("Does my Hill Giant benefit from Imperious Perfect?", "no"),
        ("Do two Crusades stack?", "yes"),
        ("Magus of the Moon is out. Does my Savannah only tap for red?", "yes"),
        ("Does Blood Moon stop my Savannah from making white?", "yes"),
        ("I have Prismatic Omen. Can my Forest tap for any color?", "yes"),
        ("I crew my Sky Skiff. What's its power?", 2),
        ("I animate Faerie Conclave the turn I played it. Is it summoning sick?", "yes"),
        ("My Hill Giant phases out. Does it keep its three +1/+1 counters when it phases in?", "yes"),
        ("I Cloudshift my Hill Giant. Do the counters stay on it?", "no"),
        ("Is Woodland Changeling a Zombie in my graveyard?", "yes"),
    ],
)
def test_what_it_is_now(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("Evil Presence is on my Forest. Is it a Swamp?", "yes"),
        ("I put Tezzeret's Touch on my Darksteel Ingot. Is the 5/5 indestructible?", "yes"),
        ("I have Goblin King and a 1/1 Goblin. What's the Goblin's power?", 2),
        ("Do creatures I cast after Trumpet Blast get the bonus?", "no"),
        ("My Serra Angel gets elked. Does it still have flying?", "no"),
        ("My Tarmogoyf is a 3/4 and gets Frogify. What's its toughness?", 1),
        ("I Cloudshift my Hill Giant. Does the Equipment stay attached?", "no"),
        ("Does phasing in trigger Essence Warden?", "no"),
    ],
)
def test_what_a_question_takes_for_granted(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("My Blinkmoth Nexus is animated and equipped with Bonesplitter. What's its power?", 3),
        ("My Dakkon Blackblade is out with three Forests and I play my sixth land. What's his power?", 6),
        ("Imprisoned in the Moon is on my planeswalker. Can I use its loyalty abilities?", "no"),
        ("I unearth a creature and Momentary Blink it. Does it get exiled at end of turn?", "no"),
        ("My Hill Giant has Short Sword on it and I Cloudshift it. Is it equipped when it comes back?", "no"),
        ("I activate my planeswalker, then blink it with Felidar Guardian. Can I activate it again?", "yes"),
        ("They Turn to Frog my Hill Giant. Does it go back to normal?", "yes"),
        ("Does Karn, the Great Creator stop my Mind Stone from making colorless?", "yes"),
        ("I double my Hill Giant's power. What's its power?", 6),
    ],
)
def test_what_the_story_implies(rule, question, result):
    assert rule(question).says(result)


def test_whose_card_it_is_under_is_not_guessed(rule):
    assert rule("Does my Hill Giant survive under Elesh Norn, Grand Cenobite?").declines()


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("My Hill Giant has a +1/+1 counter and I flicker it. Does it keep them?", "no"),
        ("I flicker my Jace Beleren. Can I activate him again?", "yes"),
        ("I crew my Sky Skiff with Gaea's Anthem out. What's the Skiff's power?", 3),
        ("I have two Field Marshals. Do they pump each other?", "yes"),
        ("My Hill Giant has Giant Growth on it and takes 5 damage. Does it survive the end of turn?", "yes"),
        ("There are four card types in the graveyards. What's my Tarmogoyf's toughness?", 5),
    ],
)
def test_more_ways_to_ask(rule, question, result):
    assert rule(question).says(result)


def test_a_spell_may_or_may_not_add_a_card_type(rule):
    assert rule("There are two card types in the graveyards. I Shock their Tarmogoyf. What's its power?").declines()


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("Does flickering my Hill Giant get rid of Arrest?", "yes"),
        ("Does blinking a creature give it summoning sickness?", "yes"),
        ("Does blinking a creature take it out of combat?", "yes"),
        ("Does flickering Elvish Visionary with Cloudshift draw me another card?", "yes"),
        ("Does Inspired Charge pump creatures that enter after it resolves?", "no"),
        ("Does Gaea's Anthem pump creatures that enter later?", "yes"),
        ("Does an elked creature keep its counters?", "yes"),
        ("Does Goblin King pump himself?", "no"),
    ],
)
def test_questions_in_general(rule, question, result):
    assert rule(question).says(result)
