"""Replacing draws, tokens, changes of zone and entering (rules 614 and 616)."""

from tests.support.first_turns import played


def test_a_card_replaces_its_own_going_to_the_graveyard_from_anywhere(rule):
    board = "Alice controls 3 Swamp. Alice has Mind Rot in hand. Bob has Darksteel Colossus in hand"
    assert played(rule, board, "Alice casts Mind Rot targeting Bob").table.player("Bob").graveyard == ()


def test_a_discard_can_put_the_card_onto_the_battlefield(rule):
    board = "Alice controls 3 Swamp. Alice has Mind Rot in hand. Bob has Loxodon Smiter in hand"
    assert played(rule, board, "Alice casts Mind Rot targeting Bob").table.size("Loxodon Smiter") == (4, 4)


def test_exiling_instead_can_do_more(rule):
    board = "Alice controls Kalitas, Traitor of Ghet and 2 Mountain. Bob controls 2 Grizzly Bears"
    board += ". Alice has Pyroclasm in hand"
    assert len(played(rule, board, "Alice casts Pyroclasm").table.permanents("Zombie Token")) == 2


def test_a_creature_dealt_damage_this_way_is_exiled(rule):
    board = "Alice controls 3 Mountain. Bob controls Young Wolf. Alice has Anger of the Gods in hand"
    assert played(rule, board, "Alice casts Anger of the Gods").table.permanents("Young Wolf") == []


def test_additional_tokens_are_doubled_in_either_order(rule):
    board = (
        "Alice controls Chatterfang, Squirrel General, Parallel Lives and 2 Plains. Alice has Raise the Alarm in hand"
    )
    table = played(rule, board, "Alice casts Raise the Alarm").table
    assert (len(table.permanents("Soldier Token")), len(table.permanents("Squirrel Token"))) == (4, 4)


def test_each_effect_that_makes_one_of_each_applies_once(rule):
    board = "Alice controls 2 Academy Manufactor and a Plains. Alice has Thraben Inspector in hand"
    assert len(played(rule, board, "Alice casts Thraben Inspector").table.permanents("Food Token")) == 3


def test_each_draw_is_replaced_once_by_each_effect(rule):
    board = (
        "Alice controls 2 Thought Reflection and 3 Island. Alice has Divination in hand. Alice's library is 20 Forest"
    )
    assert len(played(rule, board, "Alice casts Divination").table.player("Alice").hand) == 8


def test_the_first_draw_of_a_draw_step_can_be_excepted(rule):
    board = "Bob controls Teferi's Ageless Insight. Bob's library is 20 Forest"
    assert len(played(rule, board, until="the end step of turn 2").table.player("Bob").hand) == 1


def test_a_creature_that_wasnt_cast_is_exiled_instead_of_entering(rule):
    board = "Alice controls Containment Priest and 4 Swamp. Alice has Zombify in hand"
    board += ". Alice has Hill Giant in her graveyard"
    assert played(rule, board, "Alice casts Zombify targeting Hill Giant").table.permanents("Hill Giant") == []


def test_a_permanent_whose_price_isnt_paid_never_enters(rule):
    table = played(rule, "Alice has Mox Diamond in hand", "Alice casts Mox Diamond").table
    assert table.permanents("Mox Diamond") == []


def test_a_static_ability_regenerates_every_time_unless_that_is_ruled_out(rule):
    board = "Alice controls Mossbridge Troll and 3 Swamp. Alice has Murder in hand"
    assert (
        played(rule, board, "Alice casts Murder targeting Mossbridge Troll").table.permanent("Mossbridge Troll").tapped
    )
    board = "Alice controls Knight of the Holy Nimbus and 2 Mountain. Alice has Incinerate in hand"
    table = played(rule, board, "Alice casts Incinerate targeting Knight of the Holy Nimbus").table
    assert table.permanents("Knight of the Holy Nimbus") == []


def test_an_additional_token_is_added_once_to_the_whole_event(rule):
    board = "Alice controls 2 Xorn and 2 Mountain. Alice has Wily Goblin in hand"
    assert len(played(rule, board, "Alice casts Wily Goblin").table.permanents("Treasure Token")) == 3
    board = "Alice controls Peregrin Took, Academy Manufactor and a Plains. Alice has Thraben Inspector in hand"
    tables = played(rule, board, "Alice casts Thraben Inspector").tables
    assert {(len(t.permanents("Clue Token")), len(t.permanents("Food Token"))) for t in tables} == {(2, 2), (1, 2)}


def test_an_instruction_to_mill_or_draw_several_cards_is_replaced_as_a_whole(rule):
    board = "Alice controls Bruvac the Grandiloquent and an Island. Alice has Tome Scour in hand"
    table = played(rule, f"{board}. Bob's library is 20 Forest", "Alice casts Tome Scour targeting Bob").table
    assert len(table.player("Bob").graveyard) == 10
    board = "Bob controls Alms Collector. Alice controls 4 Island. Alice has Concentrate in hand"
    libraries = "Alice's library is 9 Forest. Bob's library is 9 Forest"
    table = played(rule, f"{board}. {libraries}", "Alice casts Concentrate").table
    assert [len(player.hand) for player in table.players] == [1, 1]
