"""An illegal play gets "that can't happen" only if a player might really try it."""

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
