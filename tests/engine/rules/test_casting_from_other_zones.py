"""Casting and playing cards from exile or a graveyard, by a keyword or by permission."""


def test_an_adventure_is_exiled_and_its_creature_cast_from_there(play_turn):
    table = play_turn(
        "Alice controls 5 [[Mountain]]. Alice has [[Bonecrusher Giant]] in hand.",
        "Alice casts [[Stomp]] targeting Bob. Once the stack is empty, Alice casts [[Bonecrusher Giant]].",
    ).table
    assert table.player("Bob").life == 18 and table.size("Bonecrusher Giant") == (4, 3)


def test_an_adventure_cant_be_cast_again_from_exile(play_turn):
    twice = "Alice casts [[Stomp]] targeting Bob. Once the stack is empty, Alice casts [[Stomp]] targeting Bob."
    assert play_turn("Alice controls 5 [[Mountain]]. Alice has [[Bonecrusher Giant]] in hand.", twice).says(
        "impossible"
    )


def test_an_aftermath_half_cant_be_cast_from_hand(play_turn):
    table = "Alice controls 6 [[Badlands]]. Alice has [[Cut // Ribbons]] in hand."
    assert play_turn(table, "Alice casts [[Ribbons]] with X=2.").says("impossible", "702.127a")


def test_rebound_offers_the_spell_again_next_upkeep(play_turn):
    table = "Alice controls 3 [[Mountain]]. Alice has [[Staggershock]] in hand."
    assert play_turn(table, "Alice casts [[Staggershock]] targeting Bob.", "the upkeep of turn 3").lives("Bob") == {
        16,
        18,
    }


def test_madness_casts_a_discarded_card(play_turn):
    table = "Alice controls [[Mountain]] and [[Putrid Imp]]. Alice has [[Fiery Temper]] in hand."
    assert play_turn(table, "Alice activates [[Putrid Imp]].").lives("Bob") == {17, 20}


def test_a_suspended_card_is_cast_when_its_time_is_up(play_turn):
    table = "Alice controls [[Mountain]]. Alice has [[Rift Bolt]] in hand."
    assert play_turn(table, "Alice casts [[Rift Bolt]] with suspend.", "the upkeep of turn 3").lives("Bob") == {17, 20}


def test_a_foretold_card_waits_for_a_later_turn(play_turn):
    table = "Alice controls 3 [[Mountain]]. Alice has [[Demon Bolt]] in hand. Bob controls [[Hill Giant]]."
    story = "Alice casts [[Demon Bolt]] with foretell. {}, Alice casts [[Demon Bolt]] targeting [[Hill Giant]]."
    assert play_turn(table, story.format("Once the stack is empty")).says("impossible")
    later = play_turn(table, story.format("On turn 2, in the upkeep"), "the end step of turn 2")
    assert not later.table.permanents("Hill Giant")


def test_cascade_passes_over_lands_and_dearer_cards(play_turn):
    ruled = play_turn(
        "Alice controls 4 [[Taiga]]. Alice has [[Bloodbraid Elf]] in hand.",
        "Alice casts [[Bloodbraid Elf]].",
        libraries="Alice's library is [[Forest]], [[Hill Giant]] and [[Grizzly Bears]], shuffled.",
    )
    assert any(t.permanents("Grizzly Bears") for t in ruled.tables)
    assert not any(t.permanents("Hill Giant") for t in ruled.tables)


def test_granted_flashback_costs_the_mana_cost_and_exiles(play_turn):
    table = play_turn(
        "Alice controls 3 [[Volcanic Island]]. Alice has [[Snapcaster Mage]] in hand. "
        "Alice has [[Shock]] in the graveyard.",
        "Alice casts [[Snapcaster Mage]]. Once the stack is empty, Alice casts [[Shock]] with flashback targeting Bob.",
    ).table
    assert table.player("Bob").life == 18 and "Shock" in table.player("Alice").exile


def test_a_land_is_played_from_the_graveyard_with_permission(play_turn):
    table = "Alice controls [[Crucible of Worlds]]. Alice has [[Forest]] in the graveyard."
    assert play_turn(table, "Alice plays [[Forest]].").table.permanents("Forest")


def test_a_once_a_turn_permission_is_used_up(play_turn):
    table = "Alice controls [[Karador, Ghost Chieftain]]. Alice has [[Memnite]] and [[Ornithopter]] in the graveyard."
    assert play_turn(table, "Alice casts [[Memnite]].").table.permanents("Memnite")
    assert play_turn(table, "Alice casts [[Memnite]]. Once the stack is empty, Alice casts [[Ornithopter]].").says(
        "impossible"
    )


def test_an_exiled_card_may_be_played_for_the_turn(play_turn):
    ruled = play_turn(
        "Alice controls 3 [[Mountain]]. Alice has [[Act on Impulse]] in hand.",
        "Alice casts [[Act on Impulse]]. Once the stack is empty, Alice casts [[Memnite]].",
        libraries="Alice's library is 3 [[Memnite]].",
    )
    assert ruled.table.permanents("Memnite")


def test_a_copy_of_a_card_is_cast_and_the_card_stays(play_turn):
    ruled = play_turn(
        "Alice controls 4 [[Mountain]]. Alice has [[Isochron Scepter]] and [[Shock]] in hand.",
        "Alice casts [[Isochron Scepter]]. Once the stack is empty, Alice activates [[Isochron Scepter]].",
    )
    hit = [table for table in ruled.tables if table.player("Bob").life == 18]
    assert hit and all(table.player("Alice").exile == ("Shock",) for table in hit)


def test_a_card_that_gains_suspend_comes_back(play_turn):
    table = "Alice controls [[Mountain]] and [[Epochrasite]]. Alice has [[Shock]] in hand."
    ruled = play_turn(table, "Alice casts [[Shock]] targeting [[Epochrasite]].", "the upkeep of turn 7")
    assert any(one.permanents("Epochrasite") and one.size("Epochrasite") == (4, 4) for one in ruled.tables)


def test_a_madness_cost_counts_as_paid(play_turn):
    table = "Alice controls 5 [[Swamp]] and [[Putrid Imp]]. Alice has [[Grave Scrabbler]] in hand."
    ruled = play_turn(f"{table} Alice has [[Memnite]] in the graveyard.", "Alice activates [[Putrid Imp]].")
    assert any("Memnite" in one.player("Alice").hand for one in ruled.tables)


def test_a_permission_lasts_while_the_card_stays_exiled(play_turn):
    table = "Alice controls 3 [[Island]] and [[Hill Giant]]. Alice has [[Release to the Wind]] in hand."
    story = "Alice casts [[Release to the Wind]] targeting [[Hill Giant]]. On turn 3, Alice casts [[Hill Giant]]."
    assert play_turn(table, story, "the end step of turn 3").table.permanents("Hill Giant")


def test_a_countered_spell_can_be_exiled_with_time_counters(play_turn):
    table = "Alice controls 3 [[Volcanic Island]]. Alice has [[Shock]] and [[Delay]] in hand."
    story = "Alice casts [[Shock]] targeting Bob. In response, Alice casts [[Delay]] targeting [[Shock]]."
    assert play_turn(table, story, "the upkeep of turn 5").lives("Bob") == {20}
    assert play_turn(table, story, "the upkeep of turn 7").lives("Bob") == {18, 20}


def test_a_land_that_is_exiled_instead_still_uses_the_land_play(play_turn):
    table = "Alice controls [[Containment Priest]]. Alice has [[Dryad Arbor]] and [[Forest]] in hand."
    assert play_turn(table, "Alice plays [[Dryad Arbor]]. Alice plays [[Forest]].").says("impossible", "305.2")


def test_a_ban_on_lands_from_graveyards_beats_a_permission(rule):
    setup = "I control Crucible of Worlds. I have a Forest in my graveyard."
    assert rule(f"{setup} My opponent controls Tomik, Distinguished Advokist. Can I play the Forest?").says("no")
