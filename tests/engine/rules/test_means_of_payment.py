"""What mana there is to pay with, and what is said to be paid."""


def test_the_lands_after_a_question_are_all_that_there_are(rule):
    assert rule("Can I cast Wrath of God with a Plains and three Islands?").says("no", "601.2h")
    assert rule("Can I cast Wrath of God off two Plains and two Islands?").says("yes")
    assert rule("Can I pay for Matter Reshaper using only three Swamps?").says("no")


def test_one_source_may_pay_only_a_part(rule):
    assert rule("Can I cast Wrath of God with Sol Ring?").says("yes")


def test_a_colorless_symbol_needs_colorless_mana(rule):
    assert rule("Can I use a Swamp for the {C} in Matter Reshaper?").says("no", "107.4c")
    assert rule("Can I pay the colorless symbol on Matter Reshaper with Mind Stone?").says("yes", "107.4c")


def test_life_pays_for_a_symbol_only_if_it_is_there(rule):
    assert rule("I'm at 1 life. Can I cast Gut Shot by paying life?").says("no", "119.4")
    assert rule("I'm at 5 life. Can I cast Gut Shot by paying 2 life?").says("yes")


def test_mana_is_lost_between_steps(rule):
    assert rule("I cast Pyretic Ritual in my upkeep. Can I use that mana in my main phase?").says("no", "106.4")
    assert rule("I cast Pyretic Ritual. Can I spend that mana on Goblin Chainwhirler?").says("yes")


def test_a_new_creature_can_convoke(rule):
    assert rule("Can I tap a Grizzly Bears I just played to convoke Siege Wurm?").says("yes", "702.51a")


def test_an_amount_paid_is_checked_against_the_cost(rule):
    told = "I cast Opt paying {} because of Sphere of Resistance. How many cards do I draw?"
    assert rule(told.format(2)).says(1)
    assert rule(told.format(1)).says("impossible", "601.2f")
    assert rule(told.format(3)).declines()


def test_a_land_that_names_a_type_pays_in_color_only_for_that_type(rule):
    told = "I have Cavern of Souls naming Elf. Can I use its colored mana to cast {}?"
    assert rule(told.format("Elvish Warrior")).says("yes")
    assert rule(told.format("Hill Giant")).says("no", "106.6")


def test_the_mana_of_a_chosen_type_brings_its_effect(rule):
    assert rule("I cast Hill Giant with Cavern of Souls mana. They cast Cancel. Does the Giant resolve?").says("yes")


def test_sources_are_tapped_for_a_payment_in_resolution(rule):
    assert rule("They cast Quench on my sorcery. Can I tap two Forests to pay the 2?").says("yes")
    assert rule("They cast Quench on my Hill Giant. Can I tap two Forests to pay the 2?").declines("Hill Giant")


def test_mana_that_is_only_spoken_of_was_made(rule):
    assert rule("Does the mana from Seething Song go away when I move to combat?").says("yes", "106.4")
    assert rule("Can I use mana from my upkeep in my main phase?").says("no", "106.4")
    assert rule("I have Upwelling. Can I use mana from my upkeep in my main phase?").says("yes")


def test_a_sacrifice_as_a_cost_leaves_the_target_alone(play_turn):
    table = play_turn(
        "Alice controls [[Swamp]] and [[Memnite]]. Alice has [[Bone Splinters]] in hand. Bob controls [[Hill Giant]].",
        "Alice casts [[Bone Splinters]] targeting [[Hill Giant]].",
    ).table
    assert not table.permanents("Hill Giant") and not table.permanents("Memnite")


def test_convoke_taps_creatures_for_what_lands_cant_pay(play_turn):
    table = "Alice controls 2 [[Mountain]] and 2 [[Raging Goblin]]. Alice has [[Stoke the Flames]] in hand."
    assert play_turn(table, "Alice casts [[Stoke the Flames]] targeting Bob.").lives("Bob") == {16}


def test_delve_exiles_cards_for_generic_mana(play_turn):
    table = "Alice controls 2 [[Swamp]]. Alice has [[Gurmag Angler]] in hand. Alice has 5 [[Island]] in the graveyard."
    assert len(play_turn(table, "Alice casts [[Gurmag Angler]].").table.player("Alice").exile) == 5


def test_sunburst_counts_the_colors_spent(play_turn):
    table = "Alice controls [[Island]], [[Swamp]] and 2 [[Forest]]. Alice has [[Etched Oracle]] in hand."
    assert play_turn(table, "Alice casts [[Etched Oracle]].").table.size("Etched Oracle") == (3, 3)


def test_mana_with_a_rider_protects_the_spell(play_turn):
    ruled = play_turn(
        "Alice controls [[Boseiju, Who Shelters All]] and [[Mountain]]. Alice has [[Lightning Strike]] in hand. "
        "Bob controls 2 [[Island]]. Bob has [[Counterspell]] in hand.",
        "Alice casts [[Lightning Strike]] targeting Bob. "
        "In response, Bob casts [[Counterspell]] targeting [[Lightning Strike]].",
    )
    assert ruled.lives("Bob") == {17}


def test_mana_that_isnt_lost_is_still_there_later(play_turn):
    table = "Alice controls [[Forest]] and [[Omnath, Locus of Mana]]."
    assert play_turn(table, "Alice taps [[Forest]] for mana.").table.size("Omnath, Locus of Mana") == (2, 2)


def test_life_can_stand_in_for_a_colored_symbol(play_turn):
    table = "Alice controls [[K'rrik, Son of Yawgmoth]]. Alice has [[Dark Ritual]] in hand."
    assert play_turn(table, "Alice casts [[Dark Ritual]].").lives("Alice") == {18}


def test_a_cost_paid_with_something_unnamed_isnt_called_impossible(rule):
    assert not rule("I control Zuran Orb. I activate Zuran Orb. How much life do I gain?").says("impossible")
