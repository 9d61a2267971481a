"""What a story means without saying it, and what the reader won't guess."""

import pytest


def reading(ruled):
    return " ".join(ruled.answer.reading)


def test_a_block_implies_the_attack(rule):
    assert "Your opponent attacks with" in reading(rule("I block a 3/3 with Wall of Omens. Does the Wall die?"))


def test_a_counterspell_implies_the_spell(rule):
    assert "Your opponent casts Divination." in reading(rule("i negate their divination. do they draw cards"))


def test_a_trick_on_the_same_creature_is_a_response_unless_it_is_said_to_come_later(rule):
    assert rule("They Shock my Grizzly Bears and I cast Giant Growth on it. Does it die?").says("no")
    assert "in response" not in reading(rule("They Shock my Craw Wurm, then I Giant Growth it. Does it die?")).lower()


def test_a_result_that_is_told_after_its_cause_happens_once(rule):
    assert rule("I have Soul Warden and cast Memnite and gain 1 life. What is my life total?").says(21)


def test_a_question_about_a_spell_on_the_stack_is_answered_there(rule):
    assert rule("I cast Hangarback Walker with X=2. While it is on the stack, what is its mana value?").says(4)


def test_a_clause_with_no_fact_in_it_still_gives_the_next_its_subject(rule):
    assert rule("Ann controls no creatures and casts Divination. How many cards does Ann draw?").says(2)


def test_each_player_casts_their_own_copy_of_a_card(rule):
    assert rule("Ann casts Opt. In response, Bob casts his own Opt. How many cards does Bob draw?").says(1)


def test_a_blocker_with_the_attackers_name_is_another_creature(rule):
    ruled = rule("I attack with Hill Giant. My opponent blocks with Hill Giant. How much damage do they take?")
    assert ruled.says(0)


def test_a_passive_is_not_read_as_the_active(rule):
    assert rule("My 3/3 is blocked. How much damage does my opponent take?").says(0)


def test_a_whole_name_beats_a_part_of_a_longer_one(rule):
    assert rule("I control a Forest and two Snow-Covered Forests. Is the Forest snow?").says("no")


def test_a_name_made_of_creature_types_is_the_card(rule):
    assert rule("opp attacks with serra angel. can my giant spider block it").says("yes")


def test_a_much_played_name_of_ordinary_words_is_the_card(rule):
    assert rule("i have a giant growth in hand. can i cast it on my hill giant").says("yes")


def test_a_creature_beside_a_named_one_is_another(rule):
    assert rule("I have Blood Artist. I sacrifice a creature. Does Blood Artist survive?").says("yes")


def test_a_number_of_unnamed_creatures_leaves_the_named_ones_out(rule):
    story = "I control three creatures and Zulaport Cutthroat. My three creatures die."
    assert rule(f"{story} Does Zulaport Cutthroat survive?").says("yes")


def test_a_players_name_beats_a_nickname(rule):
    assert "Dark Confidant" not in reading(rule("bob casts divination. how many cards does bob draw"))


def test_a_numbered_player_leaves_room_for_the_others(rule):
    assert rule("In a four-player game, Player 3 casts Divination. How many cards does Player 3 draw?").says(2)


def test_an_unstated_size_gives_a_verdict_only_if_it_makes_no_difference(rule):
    assert rule("I attack with a creature and they cast Fog. Do they take damage?").says("no")
    assert rule("I cast Shock on their creature. Does it die?").declines("toughness")


def test_a_name_that_fits_several_legends_is_asked_about(rule):
    assert rule("i have jace out and cast opt. do i draw").answer.unclear_name


@pytest.mark.parametrize(
    "question",
    [
        "Ann casts Lightning Bolt targeting Bob. Do they lose life?",
        "My Hill Giant attacks. They block Hill Giant with Grizzly Bears. Does it die?",
        "Before my opponent casts Opt, I cast Shock on my opponent. What happens?",
        "I have Serra Angel without flying. Can Grizzly Bears block it?",
        "Mana Vault triggers in my draw step, but before it resolves I cast Shatter on it. Do I take damage?",
        "Sanguine Bond triggers. How much life does my opponent lose?",
    ],
)
def test_what_could_be_meant_in_two_ways_gets_no_verdict(rule, question):
    assert rule(question).declines()


def test_they_who_may_die_are_creatures_when_no_players_life_is_at_stake(rule):
    assert rule("I have two Grizzly Bears. My opponent casts Wrath of God. Do they die?").says("yes")
    assert rule("I attack with two Grizzly Bears. My opponent casts Pyroclasm. Do they die?").says("yes")
    assert rule("My opponent casts Shock on my Hill Giant. Do they survive?").declines("a player or creatures")


def test_they_who_may_die_are_a_player_whose_life_is_told(rule):
    assert rule("My opponent is at 3 life. I cast Lightning Bolt on them. Do they die?").says("yes")
