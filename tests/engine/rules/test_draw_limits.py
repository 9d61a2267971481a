"""Limits on drawing cards (121.2b), and draws of a size that the player picks."""

import pytest

DIVINATION = "Alice controls 3 [[Island]]. Alice has [[Divination]] in hand. "


@pytest.mark.parametrize(("limit", "drawn"), [("Spirit of the Labyrinth", 1), ("Maralen of the Mornsong", 0)])
def test_draws_past_the_limit_dont_happen(play, limit, drawn):
    table = play(f"{DIVINATION}Bob controls [[{limit}]].", "Alice casts [[Divination]].").table
    assert len(table.player("Alice").hand) == drawn


def test_a_limit_on_opponents_spares_its_controller(play):
    table = play(f"{DIVINATION}Alice controls [[Narset, Parter of Veils]].", "Alice casts [[Divination]].").table
    assert len(table.player("Alice").hand) == 2


DJINN = "Alice controls 3 [[Island]]. Alice has [[Indentured Djinn]] in hand."


@pytest.mark.parametrize(
    ("more", "sizes"), [("", {0, 1, 2, 3}), (" Alice controls [[Narset, Parter of Veils]].", {0, 1})]
)
def test_a_player_picks_how_many_to_draw_within_any_limit(play, more, sizes):
    tables = play(DJINN + more, "Alice casts [[Indentured Djinn]].").tables
    assert {len(table.player("Bob").hand) for table in tables} == sizes


def test_an_instant_doesnt_tell_whether_the_turns_card_was_drawn(rule):
    question = "I control Spirit of the Labyrinth. My opponent casts Opt. How many cards do they draw?"
    assert rule(question).declines("whose turn")
