"""Prevention, redirection and the wordings of damage (rules 120, 614 and 615)."""

from tests.support.first_turns import LATER, played


def test_a_phantom_loses_one_counter_to_any_amount_of_damage(rule):
    board = "Alice controls Phantom Centaur and a Mountain. Alice has Lightning Bolt in hand"
    table = played(rule, board, "Alice casts Lightning Bolt targeting Phantom Centaur").table
    assert table.size("Phantom Centaur") == (4, 2)


def test_the_rest_of_a_prevention_effect_happens_even_if_nothing_is_prevented(rule):
    board = "Alice controls Phantom Wurm and 5 Mountain. Alice has Pinpoint Avalanche in hand"
    ruled = played(rule, board, "Alice casts Pinpoint Avalanche targeting Phantom Wurm")
    assert ruled.table.permanents("Phantom Wurm") == []


def test_damage_prevented_this_way_is_counted(rule):
    board = "Alice controls Vigor, Hill Giant and a Mountain. Alice has Shock in hand"
    assert played(rule, board, "Alice casts Shock targeting Hill Giant").table.size("Hill Giant") == (5, 5)


def test_a_shield_wears_out(rule):
    board = "Alice controls Samite Healer and 2 Mountain. Alice has 2 Shock in hand"
    shock = f"{LATER} Alice casts Shock targeting Bob"
    table = played(rule, board, "Alice activates Samite Healer targeting Bob", shock, shock).table
    assert table.player("Bob").life == 17


def test_each_recipient_has_a_shield_of_its_own(rule):
    board = "Alice controls Kitsune Palliator, 2 Grizzly Bears and 2 Mountain. Alice has Pyroclasm in hand"
    table = played(rule, board, "Alice activates Kitsune Palliator", "Alice casts Pyroclasm").table
    assert len(table.permanents("Grizzly Bears")) == 2


def test_a_source_is_chosen_as_the_shield_is_made(rule):
    board = "Alice controls Circle of Protection: Red, Prodigal Pyromancer and a Plains"
    actions = (
        "Alice activates Circle of Protection: Red",
        f"{LATER} Alice activates Prodigal Pyromancer targeting Alice",
    )
    assert played(rule, board, *actions).table.player("Alice").life == 20


def test_redirected_damage_goes_to_the_other_recipient(rule):
    board = "Alice controls Palisade Giant and a Mountain. Alice has Shock in hand"
    assert played(rule, board, "Alice casts Shock targeting Alice").table.player("Alice").life == 20


def test_the_player_being_damaged_orders_doubling_and_adding(rule):
    board = "Alice controls Furnace of Rath, Torbran, Thane of Red Fell and a Mountain. Alice has Shock in hand"
    tables = played(rule, board, "Alice casts Shock targeting Bob").tables
    assert {table.player("Bob").life for table in tables} == {12, 14}


def test_damage_can_become_counters(rule):
    board = "Alice controls Soul-Scar Mage and a Mountain. Bob controls Hill Giant. Alice has Shock in hand"
    assert played(rule, board, "Alice casts Shock targeting Hill Giant").table.size("Hill Giant") == (1, 1)


def test_excess_damage_goes_to_the_controller(rule):
    board = "Alice controls 3 Mountain. Bob controls Llanowar Elves. Alice has Flame Spill in hand"
    assert played(rule, board, "Alice casts Flame Spill targeting Llanowar Elves").table.player("Bob").life == 17


def test_each_creature_deals_its_own_power(rule):
    board = "Alice controls 5 Plains, Giant Spider and Hill Giant. Alice has Wave of Reckoning in hand"
    table = played(rule, board, "Alice casts Wave of Reckoning").table
    assert (len(table.permanents("Giant Spider")), len(table.permanents("Hill Giant"))) == (1, 0)


def test_worship_stops_the_loss_of_life(rule):
    board = "Alice controls Worship, Hill Giant and a Mountain. Alice is at 2 life. Alice has Lightning Bolt in hand"
    assert played(rule, board, "Alice casts Lightning Bolt targeting Alice").table.player("Alice").life == 1


def test_a_life_total_that_cant_change_isnt_exchanged(rule):
    board = "Alice controls Soul Conduit and 6 Island. Bob controls Platinum Emperion. Alice is at 3 life"
    table = played(rule, board, "Alice activates Soul Conduit targeting Alice and Bob").table
    assert (table.player("Alice").life, table.player("Bob").life) == (3, 20)


def test_setting_a_life_total_is_gaining_life(rule):
    board = "Alice controls Boon Reflection and 6 Plains. Alice has Beacon of Immortality in hand"
    assert played(rule, board, "Alice casts Beacon of Immortality targeting Alice").table.player("Alice").life == 60


def test_a_spells_own_x_can_make_its_damage_unpreventable(rule):
    board = "Alice controls 6 Mountain. Bob controls Cho-Manno, Revolutionary. Alice has Banefire in hand"
    cast = "Alice casts Banefire with X={} targeting Cho-Manno, Revolutionary"
    left = [len(played(rule, board, cast.format(x)).table.player("Bob").battlefield) for x in (4, 5)]
    assert left == [1, 0]
