"""Several state-based actions that apply to one permanent at once (704.3)."""

from tests.support.first_turns import LATER, played


def test_being_indestructible_does_not_save_a_planeswalker_with_no_loyalty(rule):
    board = "Alice controls Gideon Blackblade and 6 Mountain. Alice has Skullcrack and Stoke the Flames in hand"
    actions = (
        "Alice casts Skullcrack targeting Bob",
        f"{LATER} Alice casts Stoke the Flames targeting Gideon Blackblade",
    )
    assert all("Gideon Blackblade" in table.player("Alice").graveyard for table in played(rule, board, *actions).tables)
