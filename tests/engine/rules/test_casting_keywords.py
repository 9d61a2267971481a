"""Keywords and layouts that change how a card is cast: alternative costs, additional costs and other faces."""


def test_fuse_casts_both_halves_with_targets_of_their_own(play_turn):
    table = play_turn(
        "Alice controls 3 [[Plateau]]. Alice has [[Wear // Tear]] in hand. Bob controls [[Memnite]] and [[Crusade]].",
        "Alice casts [[Wear // Tear]] with fuse.",
    ).table
    assert not table.player("Bob").battlefield


def test_overload_reaches_a_creature_with_hexproof(play_turn):
    table = play_turn(
        "Alice controls 7 [[Island]]. Alice has [[Cyclonic Rift]] in hand. Bob controls [[Gladecover Scout]].",
        "Alice casts [[Cyclonic Rift]] with overload.",
    ).table
    assert not table.player("Bob").battlefield


def test_an_evoked_creature_enters_before_it_is_sacrificed(play_turn):
    ruled = play_turn(
        "Alice controls 3 [[Island]]. Alice has [[Mulldrifter]] in hand.", "Alice casts [[Mulldrifter]] with evoke."
    )
    alice = ruled.table.player("Alice")
    assert len(alice.hand) == 2 and "Mulldrifter" in alice.graveyard


def test_a_dashed_creature_attacks_and_goes_home(play_turn):
    table = play_turn(
        "Alice controls 2 [[Mountain]]. Alice has [[Zurgo Bellstriker]] in hand.",
        "Alice casts [[Zurgo Bellstriker]] with dash. On turn 1, Alice attacks Bob with [[Zurgo Bellstriker]].",
    ).table
    assert table.player("Bob").life == 18 and "Zurgo Bellstriker" in table.player("Alice").hand


def test_a_keyword_cost_that_nobody_names_isnt_used(play_turn):
    table = play_turn(
        "Alice controls 9 [[Plains]]. Alice has [[Weftblade Enhancer]] in hand.",
        "Alice casts [[Weftblade Enhancer]].",
    )
    assert all(one.permanents("Weftblade Enhancer") for one in table.tables)


def test_a_bestowed_aura_becomes_a_creature_when_its_host_dies(play_turn):
    table = play_turn(
        "Alice controls 5 [[Plateau]] and [[Memnite]]. Alice has [[Hopeful Eidolon]] and [[Shock]] in hand.",
        "Alice casts [[Hopeful Eidolon]] with bestow targeting [[Memnite]]. "
        "Once the stack is empty, Alice casts [[Shock]] targeting [[Memnite]].",
    ).table
    assert table.size("Hopeful Eidolon") == (1, 1) and not table.permanents("Memnite")


def test_buyback_returns_the_spell(play_turn):
    ruled = play_turn(
        "Alice controls 7 [[Mountain]]. Alice has [[Searing Touch]] in hand.",
        "Alice casts [[Searing Touch]] with buyback targeting Bob.",
    )
    assert "Searing Touch" in ruled.table.player("Alice").hand


def test_emerge_takes_off_the_sacrificed_creatures_mana_value(play_turn):
    table = "Alice controls 2 [[Island]] and [[Hill Giant]]. Alice has [[Wretched Gryff]] in hand."
    ended = play_turn(table, "Alice casts [[Wretched Gryff]] with emerge.").table
    assert ended.permanents("Wretched Gryff") and not ended.permanents("Hill Giant")


def test_multikicker_counts_each_payment(play_turn):
    table = "Alice controls 4 [[Island]]. Alice has [[Everflowing Chalice]] in hand."
    ruled = play_turn(table, "Alice casts [[Everflowing Chalice]].")
    assert {t.permanent("Everflowing Chalice").counters.get("charge", 0) for t in ruled.tables} == {0, 1, 2}


def test_splice_adds_text_and_keeps_the_card(play_turn):
    table = "Alice controls 3 [[Mountain]]. Alice has [[Lava Spike]] and [[Glacial Ray]] in hand."
    ended = play_turn(table, "Alice casts [[Lava Spike]] with splice targeting Bob and Bob.").table
    assert ended.player("Bob").life == 15 and "Glacial Ray" in ended.player("Alice").hand


def test_a_modal_card_is_played_as_its_land(play_turn):
    table = "Alice has [[Bala Ged Recovery]] in hand."
    assert play_turn(table, "Alice plays [[Bala Ged Sanctuary]].").table.permanent("Bala Ged Sanctuary").tapped


def test_a_prototype_has_its_smaller_size(play_turn):
    table = "Alice controls 3 [[Swamp]]. Alice has [[Phyrexian Fleshgorger]] in hand."
    assert play_turn(table, "Alice casts [[Phyrexian Fleshgorger]] with prototype.").table.size(
        "Phyrexian Fleshgorger"
    ) == (
        3,
        3,
    )
