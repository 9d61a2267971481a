import pytest

from tests.support.first_turns import MAIN

MOUNTAINS = "Alice's library is 20 [[Mountain]]. Bob's library is 20 [[Mountain]]."


@pytest.fixture
def new_game(rule):
    """A game with nothing in it but what is named. The story begins in the first main phase unless it says when."""

    def played(setup, story, until, libraries):
        start = f"A new game: Alice goes first. {setup} {libraries} There are no other cards."
        story = story if story.startswith("On turn") else f"{MAIN} {story}"
        return rule(f"{start} {story} What is the board after {until}?")

    return played


@pytest.fixture
def play(new_game):
    """Stops before the first end step."""

    def played(setup, story, until="second main phase of turn 1", alice="10 [[Swamp]]", bob="10 [[Island]]"):
        return new_game(setup, story, f"the {until}", f"Alice's library is {alice}. Bob's library is {bob}.")

    return played


@pytest.fixture
def play_turn(new_game):
    """Goes on through the first end step."""

    def played(setup, story, until="the end step of turn 1", libraries=MOUNTAINS):
        return new_game(setup, story, until, libraries)

    return played
