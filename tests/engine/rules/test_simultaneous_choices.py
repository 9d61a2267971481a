"""Rules 101.4, 608.2e and 611.2c, through Orzhov Advokist's official rulings."""

import pytest

GIFT = "Ann controls Orzhov Advokist. Ben controls Serra Angel. In Ann's upkeep, Ben puts the counters on Serra Angel."
FIVE = "Ann, Ben, Cleo, Dan and Erin are playing. Dan controls Orzhov Advokist. Each player controls a Hill Giant."


@pytest.mark.parametrize(("first", "second", "verdict"), [("Erin", "Ann", "yes"), ("Cleo", "Ben", "no")])
def test_choices_go_in_turn_order_from_the_active_player(rule, first, second, verdict):
    assert rule(f"{FIVE} In Dan's upkeep, does {first} choose before {second}?").says(verdict, "101.4")


def test_the_creature_is_chosen_and_not_targeted(rule):
    board = "Ann controls Orzhov Advokist. Ben controls Slippery Bogle."
    ruled = rule(f"{board} In Ann's upkeep, can Ben put the counters on Slippery Bogle?")
    assert ruled.says("yes", "115.10a")
    assert any("target" in ruling.text for ruling in ruled.answer.rulings[:3])


def test_nobody_can_act_between_the_choice_and_the_counters(rule):
    asked = "Can Ann cast Shock on it after Ben chooses but before Serra Angel gets the counters?"
    assert rule(f"{GIFT} {asked}").says("no", "117.2e")


def test_the_ban_covers_creatures_that_arrive_later(rule):
    assert rule(f"{GIFT} On Ben's next turn, Ben casts Goblin Guide. Can Goblin Guide attack Ann?").says("no", "611.2c")


def test_the_ban_outlasts_its_source(rule):
    removal = "Then Ben casts Swords to Plowshares targeting Orzhov Advokist."
    assert rule(f"{GIFT} {removal} On Ben's next turn, can Serra Angel attack Ann?").says("no", "508.1c")


def test_the_ban_protects_only_its_controller(rule):
    story = f"{FIVE} In Dan's upkeep, Erin puts the counters on Erin's Hill Giant. On Erin's next turn,"
    assert rule(f"{story} can Erin's Hill Giant attack Dan?").says("no", "508.1c")
    assert rule(f"{story} can Erin's Hill Giant attack Ann?").says("yes")


def test_a_player_who_declines_may_attack(rule):
    story = "Ann controls Orzhov Advokist. Ben controls Serra Angel. In Ann's upkeep, Ben declines the counters."
    assert rule(f"{story} On Ben's next turn, can Serra Angel attack Ann?").says("yes")
