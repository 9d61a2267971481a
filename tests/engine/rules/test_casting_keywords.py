"""Other ways to cast a card, other zones to cast it from, and other things to pay with."""

import pytest

from engine.game.mana.bill import Bill

LIBRARIES = "Alice's library is 20 [[Mountain]]. Bob's library is 20 [[Mountain]]."


@pytest.fixture
def play(rule):
    def play(table, story, until="the end step of turn 1", libraries=LIBRARIES):
        opening = f"A new game: Alice goes first. {table} {libraries} There are no other cards."
        return rule(f"{opening} On turn 1, in the first main phase, {story} What is the board after {until}?")

    return play


def lives(ruled, name="Bob"):
    return {table.player(name).life for table in ruled.tables}


def test_an_adventure_is_exiled_and_its_creature_cast_from_there(play):
    table = play(
        "Alice controls 5 [[Mountain]]. Alice has [[Bonecrusher Giant]] in hand.",
        "Alice casts [[Stomp]] targeting Bob. Once the stack is empty, Alice casts [[Bonecrusher Giant]].",
    ).table
    assert table.player("Bob").life == 18 and table.size("Bonecrusher Giant") == (4, 3)


def test_an_adventure_cant_be_cast_again_from_exile(play):
    twice = "Alice casts [[Stomp]] targeting Bob. Once the stack is empty, Alice casts [[Stomp]] targeting Bob."
    assert play("Alice controls 5 [[Mountain]]. Alice has [[Bonecrusher Giant]] in hand.", twice).says("impossible")


def test_fuse_casts_both_halves_with_targets_of_their_own(play):
    table = play(
        "Alice controls 3 [[Plateau]]. Alice has [[Wear // Tear]] in hand. Bob controls [[Memnite]] and [[Crusade]].",
        "Alice casts [[Wear // Tear]] with fuse.",
    ).table
    assert not table.player("Bob").battlefield


def test_an_aftermath_half_cant_be_cast_from_hand(play):
    table = "Alice controls 6 [[Badlands]]. Alice has [[Cut // Ribbons]] in hand."
    assert play(table, "Alice casts [[Ribbons]] with X=2.").says("impossible", "702.127a")


def test_a_sacrifice_as_a_cost_leaves_the_target_alone(play):
    table = play(
        "Alice controls [[Swamp]] and [[Memnite]]. Alice has [[Bone Splinters]] in hand. Bob controls [[Hill Giant]].",
        "Alice casts [[Bone Splinters]] targeting [[Hill Giant]].",
    ).table
    assert not table.permanents("Hill Giant") and not table.permanents("Memnite")


def test_overload_reaches_a_creature_with_hexproof(play):
    table = play(
        "Alice controls 7 [[Island]]. Alice has [[Cyclonic Rift]] in hand. Bob controls [[Gladecover Scout]].",
        "Alice casts [[Cyclonic Rift]] with overload.",
    ).table
    assert not table.player("Bob").battlefield


def test_an_evoked_creature_enters_before_it_is_sacrificed(play):
    ruled = play(
        "Alice controls 3 [[Island]]. Alice has [[Mulldrifter]] in hand.", "Alice casts [[Mulldrifter]] with evoke."
    )
    alice = ruled.table.player("Alice")
    assert len(alice.hand) == 2 and "Mulldrifter" in alice.graveyard


def test_a_dashed_creature_attacks_and_goes_home(play):
    table = play(
        "Alice controls 2 [[Mountain]]. Alice has [[Zurgo Bellstriker]] in hand.",
        "Alice casts [[Zurgo Bellstriker]] with dash. On turn 1, Alice attacks Bob with [[Zurgo Bellstriker]].",
    ).table
    assert table.player("Bob").life == 18 and "Zurgo Bellstriker" in table.player("Alice").hand


def test_a_keyword_cost_that_nobody_names_isnt_used(play):
    table = play(
        "Alice controls 9 [[Plains]]. Alice has [[Weftblade Enhancer]] in hand.",
        "Alice casts [[Weftblade Enhancer]].",
    )
    assert all(one.permanents("Weftblade Enhancer") for one in table.tables)


def test_a_bestowed_aura_becomes_a_creature_when_its_host_dies(play):
    table = play(
        "Alice controls 5 [[Plateau]] and [[Memnite]]. Alice has [[Hopeful Eidolon]] and [[Shock]] in hand.",
        "Alice casts [[Hopeful Eidolon]] with bestow targeting [[Memnite]]. "
        "Once the stack is empty, Alice casts [[Shock]] targeting [[Memnite]].",
    ).table
    assert table.size("Hopeful Eidolon") == (1, 1) and not table.permanents("Memnite")


def test_buyback_returns_the_spell(play):
    ruled = play(
        "Alice controls 7 [[Mountain]]. Alice has [[Searing Touch]] in hand.",
        "Alice casts [[Searing Touch]] with buyback targeting Bob.",
    )
    assert "Searing Touch" in ruled.table.player("Alice").hand


def test_rebound_offers_the_spell_again_next_upkeep(play):
    table = "Alice controls 3 [[Mountain]]. Alice has [[Staggershock]] in hand."
    assert lives(play(table, "Alice casts [[Staggershock]] targeting Bob.", "the upkeep of turn 3")) == {16, 18}


def test_madness_casts_a_discarded_card(play):
    table = "Alice controls [[Mountain]] and [[Putrid Imp]]. Alice has [[Fiery Temper]] in hand."
    assert lives(play(table, "Alice activates [[Putrid Imp]].")) == {17, 20}


def test_a_suspended_card_is_cast_when_its_time_is_up(play):
    table = "Alice controls [[Mountain]]. Alice has [[Rift Bolt]] in hand."
    assert lives(play(table, "Alice casts [[Rift Bolt]] with suspend.", "the upkeep of turn 3")) == {17, 20}


def test_a_foretold_card_waits_for_a_later_turn(play):
    table = "Alice controls 3 [[Mountain]]. Alice has [[Demon Bolt]] in hand. Bob controls [[Hill Giant]]."
    story = "Alice casts [[Demon Bolt]] with foretell. {}, Alice casts [[Demon Bolt]] targeting [[Hill Giant]]."
    assert play(table, story.format("Once the stack is empty")).says("impossible")
    later = play(table, story.format("On turn 2, in the upkeep"), "the end step of turn 2")
    assert not later.table.permanents("Hill Giant")


def test_cascade_passes_over_lands_and_dearer_cards(play):
    ruled = play(
        "Alice controls 4 [[Taiga]]. Alice has [[Bloodbraid Elf]] in hand.",
        "Alice casts [[Bloodbraid Elf]].",
        libraries="Alice's library is [[Forest]], [[Hill Giant]] and [[Grizzly Bears]], shuffled.",
    )
    assert any(t.permanents("Grizzly Bears") for t in ruled.tables)
    assert not any(t.permanents("Hill Giant") for t in ruled.tables)


def test_convoke_taps_creatures_for_what_lands_cant_pay(play):
    table = "Alice controls 2 [[Mountain]] and 2 [[Raging Goblin]]. Alice has [[Stoke the Flames]] in hand."
    assert lives(play(table, "Alice casts [[Stoke the Flames]] targeting Bob.")) == {16}


def test_delve_exiles_cards_for_generic_mana(play):
    table = "Alice controls 2 [[Swamp]]. Alice has [[Gurmag Angler]] in hand. Alice has 5 [[Island]] in the graveyard."
    assert len(play(table, "Alice casts [[Gurmag Angler]].").table.player("Alice").exile) == 5


def test_emerge_takes_off_the_sacrificed_creatures_mana_value(play):
    table = "Alice controls 2 [[Island]] and [[Hill Giant]]. Alice has [[Wretched Gryff]] in hand."
    ended = play(table, "Alice casts [[Wretched Gryff]] with emerge.").table
    assert ended.permanents("Wretched Gryff") and not ended.permanents("Hill Giant")


def test_multikicker_counts_each_payment(play):
    table = "Alice controls 4 [[Island]]. Alice has [[Everflowing Chalice]] in hand."
    ruled = play(table, "Alice casts [[Everflowing Chalice]].")
    assert {t.permanent("Everflowing Chalice").counters.get("charge", 0) for t in ruled.tables} == {0, 1, 2}


def test_granted_flashback_costs_the_mana_cost_and_exiles(play):
    table = play(
        "Alice controls 3 [[Volcanic Island]]. Alice has [[Snapcaster Mage]] in hand. "
        "Alice has [[Shock]] in the graveyard.",
        "Alice casts [[Snapcaster Mage]]. Once the stack is empty, Alice casts [[Shock]] with flashback targeting Bob.",
    ).table
    assert table.player("Bob").life == 18 and "Shock" in table.player("Alice").exile


def test_a_land_is_played_from_the_graveyard_with_permission(play):
    table = "Alice controls [[Crucible of Worlds]]. Alice has [[Forest]] in the graveyard."
    assert play(table, "Alice plays [[Forest]].").table.permanents("Forest")


def test_a_once_a_turn_permission_is_used_up(play):
    table = "Alice controls [[Karador, Ghost Chieftain]]. Alice has [[Memnite]] and [[Ornithopter]] in the graveyard."
    assert play(table, "Alice casts [[Memnite]].").table.permanents("Memnite")
    assert play(table, "Alice casts [[Memnite]]. Once the stack is empty, Alice casts [[Ornithopter]].").says(
        "impossible"
    )


def test_an_exiled_card_may_be_played_for_the_turn(play):
    ruled = play(
        "Alice controls 3 [[Mountain]]. Alice has [[Act on Impulse]] in hand.",
        "Alice casts [[Act on Impulse]]. Once the stack is empty, Alice casts [[Memnite]].",
        libraries="Alice's library is 3 [[Memnite]].",
    )
    assert ruled.table.permanents("Memnite")


def test_a_copy_of_a_card_is_cast_and_the_card_stays(play):
    ruled = play(
        "Alice controls 4 [[Mountain]]. Alice has [[Isochron Scepter]] and [[Shock]] in hand.",
        "Alice casts [[Isochron Scepter]]. Once the stack is empty, Alice activates [[Isochron Scepter]].",
    )
    hit = [table for table in ruled.tables if table.player("Bob").life == 18]
    assert hit and all(table.player("Alice").exile == ("Shock",) for table in hit)


def test_storm_counts_the_spells_before_it(play):
    ruled = play(
        "Alice controls 2 [[Mountain]]. Alice has 2 [[Memnite]] and [[Empty the Warrens]] in hand. "
        "Alice controls 2 [[Forest]].",
        "Alice casts [[Memnite]]. Once the stack is empty, Alice casts [[Memnite]]. "
        "Once the stack is empty, Alice casts [[Empty the Warrens]].",
    )
    assert sum("Goblin" in p.name for p in ruled.table.player("Alice").battlefield) == 6


def test_a_copy_may_get_a_new_target(play):
    ruled = play(
        "Alice controls [[Mountain]]. Alice has [[Shock]] in hand. Bob controls 2 [[Island]]. "
        "Bob has [[Twincast]] in hand.",
        "Alice casts [[Shock]] targeting Bob. In response, Bob casts [[Twincast]] targeting [[Shock]].",
    )
    assert lives(ruled) == {16, 18} and lives(ruled, "Alice") == {18, 20}


def test_a_changed_target_must_change_if_it_can(play):
    ruled = play(
        "Alice controls [[Mountain]]. Alice has [[Shock]] in hand. Bob controls 3 [[Mountain]]. "
        "Bob has [[Shunt]] in hand.",
        "Alice casts [[Shock]] targeting Bob. In response, Bob casts [[Shunt]] targeting [[Shock]].",
    )
    assert lives(ruled, "Alice") == {18}


def test_a_spell_countered_this_way_goes_elsewhere(play):
    ruled = play(
        "Alice controls [[Mountain]]. Alice has [[Shock]] in hand. Bob controls 2 [[Island]]. "
        "Bob has [[Remand]] in hand.",
        "Alice casts [[Shock]] targeting Bob. In response, Bob casts [[Remand]] targeting [[Shock]].",
    )
    assert "Shock" in ruled.table.player("Alice").hand


def test_divided_damage_gives_each_target_at_least_one(play):
    table = "Alice controls 3 [[Mountain]]. Alice has [[Arc Lightning]] in hand."
    assert lives(play(table, "Alice casts [[Arc Lightning]] targeting Alice and Bob.")) == {18, 19}


def test_one_mode_may_be_chosen_three_times(play):
    table = "Alice controls 4 [[Mountain]]. Alice has [[Fiery Confluence]] in hand."
    assert lives(play(table, "Alice casts [[Fiery Confluence]].")) == {14, 16, 18, 20}


def test_entwine_takes_every_mode(play):
    table = (
        "Alice controls 5 [[Taiga]] and [[Swamp]]. Alice has [[Barbed Lightning]] in hand. Bob controls [[Hill Giant]]."
    )
    ended = play(table, "Alice casts [[Barbed Lightning]] with entwine targeting [[Hill Giant]] and Bob.").table
    assert ended.player("Bob").life == 17 and not ended.permanents("Hill Giant")


def test_splice_adds_text_and_keeps_the_card(play):
    table = "Alice controls 3 [[Mountain]]. Alice has [[Lava Spike]] and [[Glacial Ray]] in hand."
    ended = play(table, "Alice casts [[Lava Spike]] with splice targeting Bob and Bob.").table
    assert ended.player("Bob").life == 15 and "Glacial Ray" in ended.player("Alice").hand


def test_sunburst_counts_the_colors_spent(play):
    table = "Alice controls [[Island]], [[Swamp]] and 2 [[Forest]]. Alice has [[Etched Oracle]] in hand."
    assert play(table, "Alice casts [[Etched Oracle]].").table.size("Etched Oracle") == (3, 3)


def test_mana_with_a_rider_protects_the_spell(play):
    ruled = play(
        "Alice controls [[Boseiju, Who Shelters All]] and [[Mountain]]. Alice has [[Lightning Strike]] in hand. "
        "Bob controls 2 [[Island]]. Bob has [[Counterspell]] in hand.",
        "Alice casts [[Lightning Strike]] targeting Bob. "
        "In response, Bob casts [[Counterspell]] targeting [[Lightning Strike]].",
    )
    assert lives(ruled) == {17}


def test_a_colored_reduction_takes_off_a_hybrid_symbol():
    assert str(Bill.of(("1", "W/B")).minus(Bill.of(("B",)))) == "{1}"


def test_x_is_chosen_when_it_is_paid_in_resolution(play):
    ruled = play(
        "Alice controls 2 [[Mountain]] and [[Flameblast Dragon]].",
        "Alice attacks Bob with [[Flameblast Dragon]].",
    )
    assert lives(ruled) == {14, 15}


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        (
            "I cast Krosan Grip targeting my opponent's Sol Ring. Can my opponent cast Counterspell in response?",
            "702.61a",
        ),
        ("I control Rule of Law. I cast Memnite. Can I cast Ornithopter?", "601.3"),
        ("My opponent controls Teferi, Time Raveler. During my upkeep, can I cast Opt?", "601.3"),
        ("I control Angel of Jubilation and Viscera Seer. Can I activate Viscera Seer?", "118.3"),
        (
            "I control Grand Abolisher. My opponent controls Sol Ring. "
            "During my turn, can my opponent tap Sol Ring for mana?",
            "602.5",
        ),
    ],
)
def test_what_forbids_casting_or_activating(rule, question, cited):
    assert rule(question).says("no", cited)


def test_a_cost_floor_applies_after_everything_else(play):
    table = "Alice controls [[Trinisphere]] and 2 [[Mountain]]. Alice has [[Shock]] in hand."
    assert play(table, "Alice casts [[Shock]] targeting Bob.").says("impossible")


def test_an_abilitys_cost_isnt_reduced_below_one_mana(play):
    table = "Alice controls [[Training Grounds]], [[Azure Mage]] and {} [[Island]]."
    assert len(play(table.format(2), "Alice activates [[Azure Mage]].").table.player("Alice").hand) == 1


def test_typecycling_finds_a_card_of_the_type(play):
    table = "Alice controls [[Swamp]]. Alice has [[Oliphaunt]] in hand."
    ruled = play(table, "Alice activates the mountaincycling ability of [[Oliphaunt]].")
    assert any("Mountain" in one.player("Alice").hand for one in ruled.tables)


def test_a_copy_for_each_creature_goes_to_each(play):
    table = "Alice controls [[Forest]], [[Zada, Hedron Grinder]] and [[Memnite]]. Alice has [[Giant Growth]] in hand."
    ended = play(table, "Alice casts [[Giant Growth]] targeting [[Zada, Hedron Grinder]].").table
    assert ended.size("Memnite") == (4, 4) and ended.size("Zada, Hedron Grinder") == (6, 6)


def test_damage_divided_evenly_is_rounded_down(play):
    table = "Alice controls 7 [[Mountain]]. Alice has [[Fireball]] in hand."
    assert lives(play(table, "Alice casts [[Fireball]] with X=5 targeting Alice and Bob.")) == {18}


def test_a_card_that_gains_suspend_comes_back(play):
    table = "Alice controls [[Mountain]] and [[Epochrasite]]. Alice has [[Shock]] in hand."
    ruled = play(table, "Alice casts [[Shock]] targeting [[Epochrasite]].", "the upkeep of turn 7")
    assert any(one.permanents("Epochrasite") and one.size("Epochrasite") == (4, 4) for one in ruled.tables)


def test_a_madness_cost_counts_as_paid(play):
    table = "Alice controls 5 [[Swamp]] and [[Putrid Imp]]. Alice has [[Grave Scrabbler]] in hand."
    ruled = play(f"{table} Alice has [[Memnite]] in the graveyard.", "Alice activates [[Putrid Imp]].")
    assert any("Memnite" in one.player("Alice").hand for one in ruled.tables)


def test_life_paid_for_a_symbol_doesnt_meet_a_cost_floor(play):
    table = "Alice controls [[Trinisphere]], [[Memnite]] and 2 [[Swamp]]. Alice has [[Dismember]] in hand."
    assert play(table, "Alice casts [[Dismember]] targeting [[Memnite]].").says("impossible")


def test_a_modal_card_is_played_as_its_land(play):
    table = "Alice has [[Bala Ged Recovery]] in hand."
    assert play(table, "Alice plays [[Bala Ged Sanctuary]].").table.permanent("Bala Ged Sanctuary").tapped


def test_a_prototype_has_its_smaller_size(play):
    table = "Alice controls 3 [[Swamp]]. Alice has [[Phyrexian Fleshgorger]] in hand."
    assert play(table, "Alice casts [[Phyrexian Fleshgorger]] with prototype.").table.size("Phyrexian Fleshgorger") == (
        3,
        3,
    )


def test_a_permission_lasts_while_the_card_stays_exiled(play):
    table = "Alice controls 3 [[Island]] and [[Hill Giant]]. Alice has [[Release to the Wind]] in hand."
    story = "Alice casts [[Release to the Wind]] targeting [[Hill Giant]]. On turn 3, Alice casts [[Hill Giant]]."
    assert play(table, story, "the end step of turn 3").table.permanents("Hill Giant")


def test_mana_that_isnt_lost_is_still_there_later(play):
    table = "Alice controls [[Forest]] and [[Omnath, Locus of Mana]]."
    assert play(table, "Alice taps [[Forest]] for mana.").table.size("Omnath, Locus of Mana") == (2, 2)


def test_a_countered_spell_can_be_exiled_with_time_counters(play):
    table = "Alice controls 3 [[Volcanic Island]]. Alice has [[Shock]] and [[Delay]] in hand."
    story = "Alice casts [[Shock]] targeting Bob. In response, Alice casts [[Delay]] targeting [[Shock]]."
    assert lives(play(table, story, "the upkeep of turn 5")) == {20}
    assert lives(play(table, story, "the upkeep of turn 7")) == {18, 20}


def test_conspire_taps_two_creatures_for_a_copy(play):
    table = "Alice controls 4 [[Mountain]] and 2 [[Raging Goblin]]. Alice has [[Burn Trail]] in hand."
    assert 14 in lives(play(table, "Alice casts [[Burn Trail]] with conspire targeting Bob."))


def test_life_can_stand_in_for_a_colored_symbol(play):
    table = "Alice controls [[K'rrik, Son of Yawgmoth]]. Alice has [[Dark Ritual]] in hand."
    assert lives(play(table, "Alice casts [[Dark Ritual]]."), "Alice") == {18}


def test_a_spree_pays_for_each_mode(play):
    table = "Alice controls 3 [[Island]]. Alice has [[Three Steps Ahead]] in hand."
    assert len(play(table, "Alice casts [[Three Steps Ahead]].").table.player("Alice").hand) == 1


def test_a_copied_ability_does_the_same_again(play):
    table = "Alice controls 2 [[Mountain]], [[Prodigal Pyromancer]] and [[Rings of Brighthearth]]."
    assert lives(play(table, "Alice activates [[Prodigal Pyromancer]] targeting Bob.")) == {18, 19}


def test_mana_from_a_spell_isnt_from_tapping(rule):
    ruled = rule("I control Mana Reflection. I cast Dark Ritual. How much mana do I get?")
    assert ruled.says(3, "106.12") and "comes from a spell" in ruled.answer.summary


def test_a_cost_paid_with_something_unnamed_isnt_called_impossible(rule):
    assert not rule("I control Zuran Orb. I activate Zuran Orb. How much life do I gain?").says("impossible")


def test_a_land_that_is_exiled_instead_still_uses_the_land_play(play):
    table = "Alice controls [[Containment Priest]]. Alice has [[Dryad Arbor]] and [[Forest]] in hand."
    assert play(table, "Alice plays [[Dryad Arbor]]. Alice plays [[Forest]].").says("impossible", "305.2")
