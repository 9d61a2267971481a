"""What "they" and X stand for before, or without, the instruction that names them."""

from tests.support.first_turns import LATER, played


def test_a_target_can_depend_on_the_targeted_player(rule):
    board = "Alice controls 2 Island. Alice has Stream of Consciousness in hand. Bob has Shock in the graveyard"
    table = played(rule, board, "Alice casts Stream of Consciousness targeting Bob and Shock").table
    assert table.player("Bob").graveyard == ()


def test_x_can_count_the_cards_of_the_player_who_is_to_act(rule):
    board = "Alice controls Dreamborn Muse. Bob has 3 Shock in hand. Bob's library is 10 Island"
    assert len(played(rule, board, until="the upkeep of turn 2").table.player("Bob").graveyard) == 3


def test_otherwise_still_knows_who_they_are(rule):
    board = "Alice controls 3 Swamp. Alice has Thought-Stalker Warlock in hand. Bob has Shock in hand"
    assert played(rule, board, "Alice casts Thought-Stalker Warlock").table.player("Bob").graveyard == ("Shock",)


def test_x_is_known_in_time_to_divide_it(rule):
    board = "Alice controls Quirion Beastcaller, Hill Giant and 3 Swamp. Alice has Memnite and Murder in hand"
    tables = played(
        rule, board, "Alice casts Memnite", f"{LATER} Alice casts Murder targeting Quirion Beastcaller"
    ).tables
    assert (4, 4) in {table.size("Hill Giant") for table in tables}


def test_an_x_that_nothing_defines_is_not_taken_for_zero(rule):
    board = "Alice controls 4 Swamp. Alice has Nightshade Assassin and Murder in hand. Bob controls Memnite"
    assert played(rule, board, "Alice casts Nightshade Assassin").declines("X")


def test_a_choice_with_nothing_to_choose_is_not_made(rule):
    board = "Alice controls 4 Swamp. Alice has Nightsnare in hand. Bob has 2 Island in hand"
    assert played(rule, board, "Alice casts Nightsnare targeting Bob").table.player("Bob").hand == ()
