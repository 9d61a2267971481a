"""What a spell or an ability costs, however that is asked."""

import pytest

from engine.game.mana.bill import Bill

TWICE = "My commander is Talrand, Sky Summoner, already cast twice. It is in the command zone."


@pytest.mark.parametrize(
    "asked",
    [
        "How much is it now?",
        "How much mana to cast him again?",
        "What's the total mana to cast it from there again?",
        "whats the total mana for the next one",
        "How much mana do I pay?",
        "How much will it cost me next time?",
        "How much mana does it take to recast Talrand?",
        "What's its total cost with the tax?",
    ],
)
def test_the_price_of_a_commander_can_be_asked_in_many_ways(rule, asked):
    assert rule(f"{TWICE} {asked}").says(8, "903.8")


def test_the_next_cast_takes_for_granted_that_the_commander_went_home(rule):
    assert rule("I cast my commander Talrand, Sky Summoner and it gets countered. How much is it next time?").says(6)


def test_an_ordinal_counts_the_earlier_casts(rule):
    assert rule("My commander is Talrand, Sky Summoner. How much does he cost the fourth time?").says(10, "903.8")


def test_an_ability_has_a_price_though_it_has_no_target(rule):
    assert rule("I have Training Grounds and Spectral Sailor. How much is its ability?").says(2, "602.2b")


def test_a_total_adds_up_several_spells(rule):
    assert rule("I cast Think Twice and then flash it back. How much mana is that in total?").says(5)


def test_a_generic_reduction_leaves_colored_mana(rule):
    assert rule("I have Baral, Chief of Compliance. Can I cast Opt for free?").says("no", "118.7a")
    assert rule("I have Baral, Chief of Compliance. Can I cast Think Twice for just one blue?").says("yes")


def test_delve_leaves_the_rest_to_pay(rule):
    assert rule("I delve four cards for Dig Through Time. How much mana do I still owe?").says(4, "702.66a")
    assert rule("I have 3 cards in my graveyard. How cheap can I cast Hooting Mandrills?").says(3, "702.66a")
    assert rule("I have 3 cards in my graveyard. How much does Hooting Mandrills cost?").declines("delve")


def test_the_least_mana_pays_life_for_phyrexian_symbols(rule):
    assert rule("What's the least mana I can pay for Porcelain Legionnaire?").says(2, "107.4f")


def test_a_free_spell_needs_its_condition(rule):
    assert rule("My commander is in the command zone. Can I cast Flawless Maneuver for free?").says("no", "118.9")
    assert rule("I control my commander Talrand, Sky Summoner. Can I cast Flawless Maneuver for free?").says("yes")
    assert rule("Can I cast Flawless Maneuver for free?").declines("If you control a commander")


def test_a_free_spell_is_still_taxed(rule):
    assert rule("I have Omniscience and they have Sphere of Resistance. Can I cast Opt for free?").says("no", "118.9d")


def test_a_card_has_only_its_own_ways_of_casting(rule):
    assert rule("Can I cast Grizzly Bears with evoke?").says("no", "118.9")
    assert rule("Can I cast Shriekmaw with evoke?").says("yes")


def test_only_some_costs_have_to_be_paid(rule):
    assert rule("Do I have to pay the kicker on Kavu Titan?").says("no", "702.33a")
    assert rule("Do I have to pay the additional cost for Altar's Reap?").says("yes", "601.2h")


def test_a_tax_is_paid_on_a_free_spell(rule):
    assert rule("I cascade into Opt. Do I still have to pay the Thorn of Amethyst tax?").says("yes", "118.9d")


def test_a_reduction_of_spells_leaves_abilities_alone(rule):
    assert rule("Does Etherium Sculptor reduce equip costs?").says("no")
    assert rule("Does Fluctuator reduce cycling costs?").says("yes")


def test_a_commander_in_hand_is_not_taxed(rule):
    told = "I've cast my commander Talrand, Sky Summoner twice."
    assert rule(f"{told} How much does it cost to cast it from my hand?").says(4, "903.8")


def test_an_unnamed_card_has_no_price(rule):
    assert rule("How much does my commander cost?").declines()


def test_a_free_spell_is_not_ruled_out_by_lands_that_go_unmentioned(rule):
    assert rule("I have a Hill Giant. Can I cast Invigorate for free?").declines("Forest")
    assert rule("I have a Hill Giant and an Island. Can I cast Invigorate for free?").says("no", "118.9")


def test_it_is_the_card_in_the_zone_that_is_named(rule):
    told = "I give Divination flashback with Snapcaster Mage."
    assert rule(f"{told} How much does it cost from my graveyard?").says(3)


def test_a_colored_reduction_takes_off_a_hybrid_symbol():
    assert str(Bill.of(("1", "W/B")).minus(Bill.of(("B",)))) == "{1}"


def test_a_cost_floor_applies_after_everything_else(play_turn):
    table = "Alice controls [[Trinisphere]] and 2 [[Mountain]]. Alice has [[Shock]] in hand."
    assert play_turn(table, "Alice casts [[Shock]] targeting Bob.").says("impossible")


def test_an_abilitys_cost_isnt_reduced_below_one_mana(play_turn):
    table = "Alice controls [[Training Grounds]], [[Azure Mage]] and {} [[Island]]."
    assert len(play_turn(table.format(2), "Alice activates [[Azure Mage]].").table.player("Alice").hand) == 1


def test_life_paid_for_a_symbol_doesnt_meet_a_cost_floor(play_turn):
    table = "Alice controls [[Trinisphere]], [[Memnite]] and 2 [[Swamp]]. Alice has [[Dismember]] in hand."
    assert play_turn(table, "Alice casts [[Dismember]] targeting [[Memnite]].").says("impossible")
