"""Instructions that are gone through several times: "repeat this process"."""

import pytest


def test_the_following_process_happens_x_times(play):
    setup = "Alice controls 5 [[Swamp]]. Alice has [[Torment of Hailfire]] in hand."
    assert play(setup, "Alice casts [[Torment of Hailfire]] with X = 3.").table.player("Bob").life == 11


def test_a_process_repeated_once_happens_twice(play):
    setup = "Alice controls 5 [[Swamp]]. Alice has [[Remorseless Punishment]] in hand."
    assert play(setup, "Alice casts [[Remorseless Punishment]] targeting Bob.").table.player("Bob").life == 10


def test_each_round_of_a_process_takes_a_new_card(play):
    setup = "Alice controls 10 [[Forest]]. Alice has [[Primal Surge]] in hand."
    tables = play(setup, "Alice casts [[Primal Surge]].", alice="3 [[Swamp]]").tables
    assert max(len(table.permanents("Swamp")) for table in tables) == 3


@pytest.mark.parametrize(("card", "milled"), [("Island", 2), ("Shock", 6)])
def test_milling_goes_on_while_the_cards_share_a_color(play, card, milled):
    setup = "Alice controls 3 [[Island]] and [[Grindstone]]."
    table = play(setup, "Alice activates [[Grindstone]] targeting Bob.", bob=f"6 [[{card}]]").table
    assert len(table.player("Bob").graveyard) == milled


def test_a_player_may_stop_after_any_round(play):
    setup = "Alice controls 5 [[Swamp]]. Alice has [[Ad Nauseam]] in hand."
    tables = play(setup, "Alice casts [[Ad Nauseam]].", alice="3 [[Shock]]").tables
    assert {table.player("Alice").life for table in tables} == {19, 18, 17}
