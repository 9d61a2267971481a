"""Copying as players tell of it."""

import pytest


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("If my Clever Impersonator copies a Kitchen Finks, how much life do I gain?", 2),
        ("I Clone a Hill Giant with a +1/+1 counter. What's my clones power?", 3),
        ("I copy their tapped Hill Giant with Stunt Double. Is my copy tapped?", "no"),
        ("I cast Phyrexian Metamorph copying Hill Giant. Is it an artifact?", "yes"),
        ("I have Mirror Image enter as a copy of my Raging Goblin. Can it attack?", "yes"),
        ("Kiki-Jiki copies my Elvish Visionary. How many cards do I draw?", 1),
        ("Can Kiki-Jiki copy my Isamaru, Hound of Konda?", "no"),
        ("I Clone my Isamaru, Hound of Konda. Do I keep both the original and the copy?", "no"),
        ("I Clone their Isamaru, Hound of Konda. Do I have to sacrifice one of them?", "no"),
        ("Helm of the Host is on my Isamaru, Hound of Konda. Can I keep the token and the original?", "yes"),
        ("My Clone copied their Hill Giant, then the Giant died. Does my Clone stay a copy?", "yes"),
        ("My Stunt Double dies while copying a Hill Giant. Is it still a Hill Giant in my graveyard?", "no"),
        ("I flicker my Stunt Double that is copying a Hill Giant. Can I copy something else?", "yes"),
        ("Does Stunt Double copy counters?", "no"),
        ("I kick Rite of Replication on my Hill Giant. How many Hill Giants do I have?", 6),
    ],
)
def test_copies_of_permanents(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    ("question", "result", "number"),
    [
        ("I Reverberate their Shock. Can I pick a different target for the copy?", "yes", "707.10c"),
        ("I copy their Izzet Charm that was cast for 2 damage. Can I change the mode?", "no", "700.2g"),
        ("I cast Blaze for 3 at my opponent and Twincast it. Can I choose a new X for the copy?", "no", "707.10"),
        ("I cast Altar's Reap and Reverberate it. Do I need to sacrifice again for the copy?", "no", "707.10"),
        ("I Twincast their Inspiration. Does the copy count toward storm?", "no", "707.10"),
        ("Do spells my opponent casts add to the storm count?", "yes", "702.40a"),
        ("Does playing a land count for storm?", "no", "305.1"),
        ("I cast Opt, then Shock, then Empty the Warrens. What's the storm count?", 2, "702.40a"),
        ("I cast Grapeshot as my fifth spell this turn. How many copies do I get?", 4, "702.40a"),
        ("I cast a copy of Shock off Isochron Scepter. Does that trigger prowess?", "yes", None),
        ("I Twincast my kicked Roil Eruption. How much damage does the copy deal?", 5, None),
    ],
)
def test_copies_of_spells(rule, question, result, number):
    assert rule(question).says(result, number)


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("Do token copies get enters triggers?", "yes"),
        ("Are pump effects copied by Stunt Double?", "no"),
        ("Does the Kiki-Jiki token have haste?", "yes"),
        ("I Clone their Elvish Visionary. Does its enters ability trigger?", "yes"),
        ("I copy my Hill Giant with Quasiduplicate. Can it attack?", "no"),
        ("I cast Stunt Double and copy their commander. Is my copy a commander?", "no"),
        ("I Reverberate my overloaded Mizzium Mortars. Is the copy overloaded?", "yes"),
        ("I cast Opt, Shock, Ponder, then Empty the Warrens. How many Goblins do I get?", 8),
        ("I have a 2/2 Wolf token with a +1/+1 counter and populate it. What's the new token's power?", 2),
    ],
)
def test_what_a_question_takes_for_granted(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("My Copy Artifact copies their Mind Stone. Can I tap it for mana?", "yes"),
        ("I copy my Cloudblazer's enters trigger with Strionic Resonator. How much life do I gain?", 4),
        ("I Twincast my Shock. With both on the stack they counter the original. Does the copy resolve?", "yes"),
        ("I make a token copy of my Hill Giant that has a +1/+1 counter. What's its power?", 3),
        ("Does a token copy of Serra Angel add to my devotion to white?", "yes"),
        ("I have Witherbloom Apprentice, cast Shock and copy it. How many times does magecraft trigger?", 2),
        ("I Reverberate a modal spell. Can I choose a different mode?", "no"),
    ],
)
def test_later_words_find_the_copy(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("They cast Shock at me and I Twincast it. Can I aim the copy at them?", "yes"),
        ("I Reverberate my Thud. Do I have to sacrifice another creature?", "no"),
        ("I copy my Cloudgoat Ranger with Quasiduplicate. What's the token's mana value?", 5),
        ("I Clone their morph, which is really a Willbender. What's my Clone's toughness?", 2),
        ("Can the copies of Grapeshot have different targets?", "yes"),
    ],
)
def test_more_ways_to_ask(rule, question, result):
    assert rule(question).says(result)


def test_a_legend_that_may_have_to_go_is_the_players_own(rule):
    assert rule("I Clone Isamaru, Hound of Konda. Can I keep both?").says("no", "704.5j")


def test_the_card_under_a_morph_is_not_copied(rule):
    assert rule("I copy their morph with Stunt Double. Does my copy get the card underneath?").says("no", "708.2")


def test_a_dead_token_is_not_there_to_return(rule):
    assert rule("Can I bring back my 2/2 Wolf token that died?").says("no", "111.7")


def test_a_blinked_card_has_its_front_face_up(rule):
    question = "They Flickerwisp my transformed Thing in the Ice. Does it return as Awoken Horror?"
    assert rule(question).says("no", "712.14")


def test_a_token_is_asked_for_by_its_name(rule):
    assert rule("I copy Dark Depths with Mirage Mirror and keep the Mirror. Do I get Marit Lage?").says("yes")
