"""Searching, looking at the top cards, and the order of a library."""

import pytest


def game(setup, story, until="end step of turn 1"):
    return (
        f"A new game: Alice goes first. {setup} There are no other cards. {story} What is the board after the {until}?"
    )


def casts(card, lands, library, setup="", how="", until="end step of turn 1"):
    setup = f"Alice controls {lands}. Alice has [[{card}]] in hand. Alice's library is{library}. {setup}"
    return game(setup, f"On turn 1, in the first main phase, Alice casts [[{card}]]{how}.", until)


def hands(ruled, name="Alice"):
    return {table.player(name).hand for table in ruled.tables}


def top(*cards):
    return f", from the top, {', '.join(f'[[{card}]]' for card in cards)}, then 10 [[Swamp]]"


def test_a_search_of_an_undescribed_library_finds_a_card_of_that_kind(rule):
    ruled = rule("I control Evolving Wilds and Steppe Lynx. I activate Evolving Wilds. What is Steppe Lynx's power?")
    assert ruled.says(2)
    assert any("basic land" in assumption for assumption in ruled.answer.assumptions)


def test_a_search_can_split_what_it_finds(rule):
    ruled = rule(casts("Cultivate", "3 [[Forest]]", " 10 [[Island]]"))
    results = {(len(table.permanents("Island")), table.player("Alice").hand) for table in ruled.tables}
    assert results == {(1, ("Island",)), (1, ()), (0, ())}


def test_a_card_put_on_top_after_the_shuffle_is_drawn_next(rule):
    library = " [[Grizzly Bears]] and 10 [[Swamp]], shuffled"
    setup = f"Alice controls [[Swamp]]. Alice has [[Vampiric Tutor]] in hand. Alice's library is{library}."
    story = "On turn 1, in the first main phase, Alice casts [[Vampiric Tutor]]."
    ruled = rule(game(setup + " Bob's library is 10 [[Island]].", story, "draw step of turn 3"))
    assert hands(ruled) == {("Grizzly Bears",), ("Swamp",)}


def test_a_search_for_two_kinds_finds_one_of_each(rule):
    setup = (
        "Alice controls [[Krosan Verge]] and 2 [[Swamp]]. Alice's library is 3 [[Forest]] and 3 [[Plains]], shuffled."
    )
    ruled = rule(
        game(setup, 'On turn 1, in the first main phase, Alice activates the "{2}" ability of [[Krosan Verge]].')
    )
    found = {(len(table.permanents("Forest")), len(table.permanents("Plains"))) for table in ruled.tables}
    assert found == {(0, 0), (0, 1), (1, 0), (1, 1)}


def test_lands_that_must_share_a_type_do(rule):
    setup = "Alice controls [[Myriad Landscape]] and 2 [[Swamp]]. "
    setup += "Alice's library is 3 [[Forest]] and 3 [[Plains]], shuffled."
    story = 'On turn 1, in the first main phase, Alice activates the "{2}" ability of [[Myriad Landscape]].'
    found = {(len(t.permanents("Forest")), len(t.permanents("Plains"))) for t in rule(game(setup, story)).tables}
    assert (2, 0) in found and (1, 1) not in found


def test_nothing_is_found_when_players_cant_search(rule):
    ruled = rule(casts("Rampant Growth", "2 [[Forest]]", " 10 [[Island]]", "Bob controls [[Mindlock Orb]]."))
    assert not ruled.table.permanents("Island")


def test_a_limited_search_sees_only_the_top_cards(rule):
    library = top("Shock", "Shock", "Shock", "Shock")
    ruled = rule(casts("Rampant Growth", "2 [[Forest]]", library, "Bob controls [[Aven Mindcensor]]."))
    assert not ruled.table.permanents("Swamp")


def test_one_of_the_top_cards_goes_to_hand_and_the_rest_to_the_graveyard(rule):
    ruled = rule(casts("Strategic Planning", "2 [[Island]]", top("Shock", "Opt", "Fog")))
    ends = {(table.player("Alice").hand, table.player("Alice").graveyard) for table in ruled.tables}
    assert len(ends) == 3
    assert (("Opt",), ("Fog", "Shock", "Strategic Planning")) in ends


def test_the_rest_go_under_the_library(rule):
    library = top("Shock", "Opt", "Fog", "Grizzly Bears")
    bob = "Bob's library is 10 [[Island]]."
    ruled = rule(casts("Anticipate", "2 [[Island]]", library, bob, until="draw step of turn 3"))
    assert all("Grizzly Bears" in hand and len(hand) == 2 for hand in hands(ruled))


def test_cards_put_back_in_any_order_can_each_be_next(rule):
    ruled = rule(casts("Ponder", "[[Island]]", top("Shock", "Opt", "Fog")))
    assert hands(ruled) == {("Shock",), ("Opt",), ("Fog",), ("Swamp",)}


def test_revealing_until_a_land_takes_everything_above_it(rule):
    setup = "Bob's library is, from the top, [[Shock]], [[Opt]], then 10 [[Island]]."
    ruled = rule(casts("Balustrade Spy", "4 [[Swamp]]", " 10 [[Swamp]]", setup))
    assert ("Island", "Opt", "Shock") in {table.player("Bob").graveyard for table in ruled.tables}


def test_either_pile_can_be_taken(rule):
    ruled = rule(casts("Fact or Fiction", "4 [[Island]]", " 10 [[Swamp]]"))
    assert {len(hand) for hand in hands(ruled)} == {0, 1, 2, 3, 4, 5}


def test_surveil_can_bin_the_card(rule):
    assert hands(rule(casts("Consider", "[[Island]]", top("Shock")))) == {("Shock",), ("Swamp",)}


@pytest.mark.parametrize("card", ["Consider", "Opt", "Brainstorm", "Impulse"])
def test_sorting_undescribed_cards_makes_one_outcome(rule, card):
    assert rule(f"I cast {card}. What happens?").table.player("You").graveyard == (card,)


@pytest.mark.parametrize(("card", "size", "hand"), [("Forest", (2, 1), ("Forest",)), ("Shock", (3, 2), ())])
def test_exploring_takes_a_land_or_grows(rule, card, size, hand):
    ruled = rule(casts("Merfolk Branchwalker", "2 [[Forest]]", top(card)))
    assert {table.size("Merfolk Branchwalker") for table in ruled.tables} == {size}
    assert hands(ruled) == {hand}


def test_conniving_grows_for_a_nonland_discard(rule):
    ruled = rule(casts("Raffine's Informant", "2 [[Plains]]", top("Shock")))
    assert ruled.table.size("Raffine's Informant") == (3, 2)


def test_the_higher_mana_value_wins_a_clash(rule):
    ruled = rule(casts("Oaken Brawler", "4 [[Plains]]", top("Shock"), "Bob's library is 10 [[Island]]."))
    assert ruled.table.size("Oaken Brawler") == (3, 5)


def test_dredge_can_replace_a_draw(rule):
    ruled = rule(casts("Reach Through Mists", "[[Island]]", " 10 [[Swamp]]", "Alice has [[Darkblast]] in graveyard."))
    ends = {(table.player("Alice").hand, table.player("Alice").graveyard.count("Swamp")) for table in ruled.tables}
    assert ends == {(("Darkblast",), 3), (("Swamp",), 0)}


def test_the_size_of_an_undescribed_hand_is_not_made_up(rule):
    assert rule("I cast Tolarian Winds. What happens?").declines("how many cards")
    question = "I control Liliana's Caress. I cast Wheel of Fortune. How much life does my opponent lose?"
    assert rule(question).declines("how many cards")


def test_damage_goes_to_the_target_and_not_to_the_revealed_card(rule):
    ruled = rule(casts("Erratic Explosion", "3 [[Mountain]]", top("Forest", "Hill Giant"), how=" targeting Bob"))
    assert ruled.table.player("Bob").life == 16


def test_typecycling_finds_a_card_of_the_type(play_turn):
    table = "Alice controls [[Swamp]]. Alice has [[Oliphaunt]] in hand."
    ruled = play_turn(table, "Alice activates the mountaincycling ability of [[Oliphaunt]].")
    assert any("Mountain" in one.player("Alice").hand for one in ruled.tables)
