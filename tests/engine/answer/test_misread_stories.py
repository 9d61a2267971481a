"""A story that was more likely misread than meant gets no verdict."""

import pytest


@pytest.mark.parametrize(
    "story",
    [
        "I cast Murder targeting my opponent's Sol Ring.",
        "I cast Giant Growth targeting my opponent.",
        "My opponent has Hill Giant in their graveyard. They cast Hill Giant from the graveyard.",
    ],
)
def test_a_play_that_nobody_would_try_gets_no_verdict(judge, story):
    assert judge.ask(f"{story} What happens?").verdict is None


@pytest.mark.parametrize(
    "story",
    [
        "I cast Doom Blade targeting my opponent's Typhoid Rats.",
        "My opponent casts Hill Giant. In response, I cast Dispel targeting it.",
    ],
)
def test_a_target_of_the_right_kind_that_lacks_a_quality_cannot_happen(judge, story):
    assert judge.ask(f"{story} What happens?").verdict == "impossible"


def test_nothing_for_one_meaning_of_it_and_something_for_another_gets_no_verdict(judge):
    story = "My opponent controls Fate Unraveler and I cast Divination."
    assert judge.ask(f"{story} How much damage do I take from it?").number != 0
    assert judge.ask(f"{story} How much damage do I take from Divination?").number == 0


def test_damage_from_a_named_spell_is_never_played_without_the_rest_of_the_spell(judge):
    answer = judge.ask("My opponent's Pillar of Flame deals 2 damage to my Young Wolf. Does it come back?")
    assert answer.verdict in ("no", None)


def test_a_tapped_attacker_cannot_happen_unless_the_story_spans_turns(rule):
    story = "I control a tapped Hill Giant and attack with it."
    assert rule(f"{story} What happens?").says("impossible", "508.1a")
    assert rule(f"{story} In my next upkeep, is it tapped?").declines("may have misread")


def test_what_pays_a_cost_was_more_likely_left_out_than_missing(rule):
    assert rule("I control Goblin Bombardment. Can I activate it targeting my opponent?").declines("what pays it")


def test_a_card_in_exile_may_have_got_there_by_what_lets_it_be_cast(rule):
    assert rule("I control Prosper, Tome-Bound. Shock is in exile. Can I cast Shock?").declines("what exiles it")
