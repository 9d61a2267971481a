"""Conditions, amounts and the ways that instructions are joined."""

import pytest


def lives(answer, player="You"):
    return sorted(table.player(player).life for table in answer.tables)


def test_morbid_looks_back_at_the_turn(rule):
    board = "I control Grizzly Bears. My opponent controls Colossal Dreadmaw."
    slip = "I cast Tragic Slip targeting Colossal Dreadmaw. Does Colossal Dreadmaw die?"
    assert rule(f"{board} {slip}").says("no")
    assert rule(f"{board} I cast Shock targeting Grizzly Bears. Then {slip}").says("yes")


def test_last_turn_is_not_assumed(rule):
    story = "I control Reckless Waif. It is my upkeep. Does Reckless Waif trigger?"
    assert rule(story).answer.verdict not in ("yes", "no")


def test_a_creature_put_onto_the_battlefield_was_not_cast(rule):
    assert rule("I cast Reiver Demon. Does Reiver Demon trigger?").says("yes")
    story = "I have Reiver Demon in my graveyard. I cast Zombify targeting Reiver Demon. Does Reiver Demon trigger?"
    assert rule(story).says("no", "603.4")


def test_an_opponent_is_compared_with_you(rule):
    story = "I control 3 Plains. My opponent controls 3 Forest. I cast Knight of the White Orchid. Does it trigger?"
    assert rule(story).says("no", "603.4")


def test_domain_counts_types_and_not_lands(rule):
    story = "I control 2 Mountain and Tropical Island. I cast Tribal Flames targeting my opponent."
    assert rule(f"{story} How much life does my opponent lose?").says(3)


def test_rounding_can_follow_in_its_own_sentence(rule):
    assert rule("I cast Hydroid Krasis with X=5. How much life do I gain?").says(2)


def test_life_lost_this_way(rule):
    assert rule("I cast Gray Merchant of Asphodel. How much life do I gain?").says(2)


@pytest.mark.parametrize(("how", "damage"), [("", 2), (" with kicker", 4)])
def test_instead_keeps_the_target(rule, how, damage):
    assert rule(f"I cast Burst Lightning{how} targeting my opponent. How much life does my opponent lose?").says(damage)


def test_a_trailing_condition_is_about_the_target(rule):
    story = "My opponent controls {0}. I cast Soul Rend targeting {0}. Does {0} die?"
    assert rule(story.format("Savannah Lions")).says("yes")
    assert rule(story.format("Grizzly Bears")).says("no")


def test_an_amount_can_differ_for_each_player(rule):
    story = "I control Tundra. My opponent controls 2 Bayou and Forest. I cast Price of Progress. What happens?"
    table = rule(story).table
    assert (table.player("You").life, table.player("Opponent").life) == (18, 16)


def test_a_coin_leaves_both_results_open(rule):
    assert lives(rule("I control Tavern Swindler. I activate Tavern Swindler. What happens?")) == [17, 23]


def test_any_opponent_may_take_the_offer(rule):
    tables = rule("I cast Vexing Devil. What happens?").tables
    results = {(table.player("Opponent").life, len(table.permanents("Vexing Devil"))) for table in tables}
    assert results == {(16, 0), (20, 1)}


@pytest.mark.parametrize(("lands", "power"), [(8, 3), (9, 5)])
def test_ten_permanents_earn_the_citys_blessing(rule, lands, power):
    assert rule(f"I control Dusk Charger and {lands} Swamp. What is Dusk Charger's power?").says(power)


def test_another_target_is_not_the_card_that_died(rule):
    story = "I control Myr Retriever. My opponent casts Shock targeting Myr Retriever. What happens?"
    assert "Myr Retriever" in rule(story).table.player("You").graveyard


def test_a_target_for_each_opponent_is_played_only_with_one(rule):
    story = "My opponent controls Serra Angel. I cast Blatant Thievery targeting Serra Angel. What happens?"
    assert [permanent.name for permanent in rule(story).table.player("You").battlefield] == ["Serra Angel"]


def test_that_many_can_be_a_chosen_number(rule):
    story = "I control 3 Grizzly Bears. I cast By Invitation Only and choose 2. What happens?"
    assert len(rule(story).table.permanents("Grizzly Bears")) == 1


def test_that_many_is_none_when_nothing_was_discarded(rule):
    story = (
        "A new game: Alice goes first. Alice controls 3 [[Swamp]]. Alice has [[Dark Deal]] in hand. "
        "Bob has 3 [[Forest]] in hand. Alice's library is 9 [[Island]]. Bob's library is 9 [[Island]]. "
        "There are no other cards. On turn 1, in the first main phase, Alice casts [[Dark Deal]]. "
        "What is the board after the end step of turn 1?"
    )
    table = rule(story).table
    assert (len(table.player("Alice").hand), len(table.player("Bob").hand)) == (0, 2)
