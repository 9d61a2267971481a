"""Rule 106: undefined types, "could produce" and "tapped for mana"."""

import pytest


def test_an_undefined_type_makes_no_mana(rule):
    assert rule("I control Mox Amber. I tap it for mana. How much mana do I get?").says(0, "106.5")


def test_nothing_is_doubled_when_no_mana_is_made(rule):
    ruled = rule("I control Mox Amber and Mana Reflection. I tap Mox Amber for mana. How much mana do I get?")
    assert ruled.says(0, "106.5")


def test_what_was_imprinted_is_never_assumed(rule):
    assert rule("I control Chrome Mox. I tap it for mana. How much mana do I get?").declines("exiled with Chrome Mox")


@pytest.mark.parametrize(("mana", "verdict"), [("black", "yes"), ("green", "no")])
def test_could_produce_ignores_whether_the_cost_can_be_paid(rule, mana, verdict):
    ruled = rule(f"I control Naga Vitalist and a tapped Swamp. Can Naga Vitalist make {mana} mana?")
    assert ruled.says(verdict, "106.7")


def test_could_produce_sees_replacement_effects(rule):
    board = "I control Sylvok Explorer. My opponent controls a Plains and Contamination."
    assert rule(f"{board} Can Sylvok Explorer make black mana?").says("yes", "106.7")
    assert rule(f"{board} Can Sylvok Explorer make white mana?").says("no", "106.7")


def test_could_produce_sees_a_changed_land_type(rule):
    board = "I control Naga Vitalist and Bayou. My opponent controls Blood Moon."
    assert rule(f"{board} Can Naga Vitalist make red mana?").says("yes", "106.7")
    assert rule(f"{board} Can Naga Vitalist make green mana?").says("no", "106.7")


def test_colorless_is_a_type_of_mana_but_not_a_color(rule):
    assert rule("I control Naga Vitalist and Wastes. Can Naga Vitalist make colorless mana?").says("yes")
    assert rule("I control Harvester Druid and Wastes. Can Harvester Druid make colorless mana?").says("no", "105.4")


@pytest.mark.parametrize(("extra", "verdict"), [("", "no"), (" Erin controls an Island.", "yes")])
def test_a_circle_of_orchards_makes_only_what_is_fed_into_it(rule, extra, verdict):
    table = "Ann, Ben, Cleo, Dan and Erin are playing. Each player controls an Exotic Orchard and a Reflecting Pool."
    assert rule(f"{table}{extra} Can Ann's Reflecting Pool make blue mana?").says(verdict, "106.7")


def test_a_triggered_bonus_is_not_doubled(rule):
    ruled = rule(
        "I control Mirari's Wake, Nyxbloom Ancient and a Plains. I tap the Plains for mana. How much mana do I get?"
    )
    assert ruled.says(4, "106.12a")


def test_an_ability_with_no_tap_symbol_is_not_tapping_for_mana(rule):
    board = "I control Mana Reflection, Ashnod's Altar and Hill Giant."
    assert rule(f"{board} I sacrifice Hill Giant to Ashnod's Altar. How much mana do I get?").says(2, "106.12")


def test_a_trigger_watches_only_its_kind_of_permanent(rule):
    board = "I control Kinnan, Bonder Prodigy, Mind Stone and a Forest."
    assert rule(f"{board} I tap Mind Stone for mana. Does Kinnan trigger?").says("yes", "106.12a")
    assert rule(f"{board} I tap the Forest for mana. Does Kinnan trigger?").says("no", "106.12a")


def test_the_player_orders_competing_replacements_of_mana(rule):
    board = "I control Contamination, Nyxbloom Ancient and an Island."
    ruled = rule(f"{board} I tap the Island for mana. How much mana do I get?")
    assert ruled.says("depends", "616.1")
    assert {table.player("You").mana for table in ruled.tables} == {("B",), ("B", "B", "B")}


def test_a_result_that_turns_on_assumed_mana_is_withheld(rule):
    assert rule("I control Manabarbs and cast Hill Giant. How much damage do I take?").declines("Manabarbs")


def test_mana_is_really_paid_when_the_story_limits_it(rule):
    board = "I control Manabarbs, four Mountains and no other lands."
    assert rule(f"{board} I cast Hill Giant. How much damage do I take?").says(4, "106.12a")
    assert rule(f"{board} Can I cast Shivan Dragon?").says("no", "601.2h")


def test_mana_from_a_spell_isnt_from_tapping(rule):
    ruled = rule("I control Mana Reflection. I cast Dark Ritual. How much mana do I get?")
    assert ruled.says(3, "106.12") and "comes from a spell" in ruled.answer.summary
