"""Comparing objects with one another, or with what their own controller has."""

import pytest


@pytest.mark.parametrize(("lands", "verdict"), [(2, "no"), (3, "yes")])
def test_a_ban_counts_the_casters_own_lands(rule, lands, verdict):
    setup = f"I control {lands} Islands and a Sol Ring. My opponent controls Lavinia, Azorius Renegade and 5 Plains."
    assert rule(f"{setup} Can I cast Divination?").says(verdict)


@pytest.mark.parametrize(("rival", "most"), [("Grizzly Bears", 1), ("Hill Giant", 0)])
def test_a_tie_is_not_greater_than_each_other_power(play, rival, most):
    setup = (
        "Alice controls 4 [[Mountain]]. Alice has [[Hill Giant]] in hand. "
        f"Bob controls [[Selvala, Heart of the Wilds]] and [[{rival}]]."
    )
    tables = play(setup, "Alice casts [[Hill Giant]].").tables
    assert max(len(table.player("Alice").hand) for table in tables) == most


def test_a_tie_counts_as_the_greatest(play):
    setup = "Alice controls 3 [[Forest]]. Alice has [[Abzan Beastmaster]] in hand. Bob controls [[Llanowar Elves]]."
    table = play(setup, "Alice casts [[Abzan Beastmaster]].", until="first main phase of turn 3").table
    assert len(table.player("Alice").hand) == 2
