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
