"""Counters with rules of their own, and the keywords that use counters."""

from tests.support.first_turns import LATER, played


def test_a_shield_counter_stops_one_destruction(rule):
    board = "Alice controls Disciplined Duelist and 3 Swamp. Alice has Murder in hand"
    assert played(rule, board, "Alice casts Murder targeting Disciplined Duelist").table.size(
        "Disciplined Duelist"
    ) == (2, 1)


def test_doubling_counters_is_putting_counters(rule):
    board = "Alice controls Kalonian Hydra, Hardened Scales and 4 Forest. Alice has Invigorating Surge in hand"
    table = played(rule, board, "Alice casts Invigorating Surge targeting Kalonian Hydra").table
    assert table.size("Kalonian Hydra") == (13, 13)


def test_the_controller_of_an_effect_gives_players_its_counters(rule):
    board = "Alice controls Vorinclex, Monstrous Raider and 2 Island. Alice has Prologue to Phyresis in hand"
    board += ". Alice's library is 5 Island"
    assert played(rule, board, "Alice casts Prologue to Phyresis").table.player("Bob").poison == 2


def test_modular_gives_as_many_counters_as_it_had(rule):
    board = "Alice controls Arcbound Bruiser, Ornithopter and 3 Swamp. Alice has Murder in hand"
    tables = played(rule, board, "Alice casts Murder targeting Arcbound Bruiser").tables
    assert {table.size("Ornithopter") for table in tables} == {(3, 5), (0, 2)}


def test_evolve_compares_again_as_it_resolves(rule):
    board = "Alice controls Experiment One and 3 Plains. Alice has Call the Cavalry in hand. Alice controls a Forest"
    assert played(rule, board, "Alice casts Call the Cavalry").table.size("Experiment One") == (2, 2)


def test_bloodthirst_needs_damage_this_turn(rule):
    board = "Alice controls 3 Mountain. Alice has Shock and Gorehorn Minotaurs in hand. Alice controls 2 Mountain"
    cast = f"{LATER} Alice casts Gorehorn Minotaurs"
    assert played(rule, board, cast).table.size("Gorehorn Minotaurs") == (3, 3)
    assert played(rule, board, "Alice casts Shock targeting Bob", cast).table.size("Gorehorn Minotaurs") == (5, 5)


def test_devour_counts_what_is_sacrificed(rule):
    board = "Alice controls 3 Mountain and Memnite. Alice has Thunder-Thrash Elder in hand"
    tables = played(rule, board, "Alice casts Thunder-Thrash Elder").tables
    assert {table.size("Thunder-Thrash Elder") for table in tables} == {(1, 1), (4, 4)}


def test_riot_is_a_counter_or_haste(rule):
    board = "Alice controls Mountain and Forest. Alice has Zhur-Taa Goblin in hand"
    goblins = [
        table.permanent("Zhur-Taa Goblin") for table in played(rule, board, "Alice casts Zhur-Taa Goblin").tables
    ]
    assert {goblin.power for goblin in goblins} == {2, 3}


def test_monstrosity_works_once(rule):
    board = "Alice controls Nessian Asp and 14 Forest"
    assert played(rule, board, *["Alice activates Nessian Asp"] * 2).table.size("Nessian Asp") == (8, 9)


def test_fading_outlasts_vanishing_by_an_upkeep(rule):
    board = "Alice controls Blastoderm and Calciderm. Alice's library is 9 Forest. Bob's library is 9 Forest"
    table = played(rule, board, until="the end step of turn 5").table
    assert len(table.permanents("Blastoderm")) == len(table.permanents("Calciderm")) == 1
    assert played(rule, board, until="the end step of turn 7").table.player("Alice").battlefield == ()


def test_backup_gives_counters_to_another_creature(rule):
    board = "Alice controls Hill Giant and 3 Plains. Alice has Boon-Bringer Valkyrie in hand. Alice controls 2 Plains"
    tables = played(rule, board, "Alice casts Boon-Bringer Valkyrie").tables
    assert {table.size("Hill Giant") for table in tables} == {(3, 3), (4, 4)}


def test_energy_is_got_and_paid(rule):
    board = "Alice controls 4 Forest. Alice has Bristling Hydra in hand"
    actions = "Alice casts Bristling Hydra", f"{LATER} Alice activates Bristling Hydra"
    assert played(rule, board, *actions).table.size("Bristling Hydra") == (5, 4)
    assert played(rule, board, *actions, actions[1]).says("impossible")


def test_what_a_permanent_says_of_its_own_counters_applies_as_it_enters(rule):
    board = "Alice controls Grumgully, the Generous and 4 Forest. Alice has Mowu, Loyal Companion in hand"
    assert played(rule, board, "Alice casts Mowu, Loyal Companion").table.size("Mowu, Loyal Companion") == (5, 5)


def test_speed_goes_up_once_in_a_turn(rule):
    board = "Alice controls Point the Way and 2 Mountain. Alice has 2 Shock in hand"
    ruled = played(rule, board, "Alice casts Shock targeting Bob", f"{LATER} Alice casts Shock targeting Bob")
    steps = [step.text for step in ruled.answer.steps]
    assert "Alice has speed 2." in steps and "Alice has speed 3." not in steps


def test_compleated_costs_loyalty_if_life_was_paid(rule):
    board = "Alice controls 3 Island. Alice has Jace, the Perfected Mind in hand"
    jace = played(rule, board, "Alice casts Jace, the Perfected Mind").table.permanent("Jace, the Perfected Mind")
    assert jace.counters == {"loyalty": 3}


def _sizes(ruled, name):
    return {table.size(name) for table in ruled.tables}


def _cast(rule, name, lands, board=""):
    return played(rule, f"Alice controls {lands}. Alice has {name} in hand{board}", f"Alice casts {name}")


def test_absorb_prevents_some_of_the_damage(rule):
    board = "Alice controls Lymph Sliver and Mountain. Alice has Lightning Bolt in hand"
    assert played(rule, board, "Alice casts Lightning Bolt targeting Lymph Sliver").table.permanent("Lymph Sliver")


def test_poisonous_gives_poison_besides_the_damage(rule):
    ruled = played(rule, "Alice controls Virulent Sliver", "On turn 1, Alice attacks Bob with Virulent Sliver")
    assert (ruled.table.player("Bob").life, ruled.table.player("Bob").poison) == (19, 1)


def test_graft_may_move_a_counter_to_a_newcomer(rule):
    assert _sizes(_cast(rule, "Memnite", "Simic Initiate"), "Memnite") == {(1, 1), (2, 2)}


def test_outlast_taps_for_a_counter(rule):
    board = "Alice controls Ainok Bond-Kin and 2 Plains"
    kin = played(rule, board, "Alice activates the outlast ability of Ainok Bond-Kin").table.permanent("Ainok Bond-Kin")
    assert (kin.power, kin.tapped) == (3, True)


def test_ravenous_draws_from_five_counters_on(rule):
    board = "Alice controls 6 Forest. Alice has Termagant Swarm in hand. Alice's library is 5 Island"
    tables = [played(rule, board, f"Alice casts Termagant Swarm with X={x}").table for x in (4, 5)]
    assert [(t.size("Termagant Swarm"), len(t.player("Alice").hand)) for t in tables] == [((4, 4), 0), ((5, 5), 1)]


def test_reinforce_works_from_the_hand(rule):
    board = "Alice controls Memnite and 3 Plains. Alice has Burrenton Bombardier in hand"
    reinforcing = "Alice activates the reinforce ability of Burrenton Bombardier targeting Memnite"
    assert played(rule, board, reinforcing).table.size("Memnite") == (3, 3)


def test_unleash_is_optional(rule):
    assert _sizes(_cast(rule, "Rakdos Cackler", "Swamp"), "Rakdos Cackler") == {(1, 1), (2, 2)}


def test_tribute_is_counters_or_the_penalty(rule):
    tables = _cast(rule, "Pharagax Giant", "5 Mountain").tables
    assert {(table.size("Pharagax Giant"), table.player("Bob").life) for table in tables} == {
        ((5, 5), 20),
        ((3, 3), 15),
    }


def test_amplify_counts_only_cards_that_share_a_type(rule):
    board = "Alice controls 7 Mountain. Alice has Kilnmouth Dragon, Shivan Dragon and Memnite in hand"
    assert _sizes(played(rule, board, "Alice casts Kilnmouth Dragon"), "Kilnmouth Dragon") == {(5, 5), (8, 8)}


def test_adapt_does_nothing_with_a_counter_already_there(rule):
    adapting = 'Alice activates the "{2}{G}{U}" ability of Aeromunculus'
    table = played(rule, "Alice controls Aeromunculus and 8 Tropical Island", adapting, adapting).table
    assert table.size("Aeromunculus") == (3, 4)


def test_bolster_goes_to_the_least_toughness(rule):
    table = _cast(rule, "Sandcrafter Mage", "Memnite, Hill Giant and 3 Plains").table
    assert (table.size("Memnite"), table.size("Hill Giant")) == ((2, 2), (3, 3))


def test_support_leaves_out_its_own_creature(rule):
    ruled = _cast(rule, "Expedition Raptor", "Memnite and 5 Plains")
    assert (_sizes(ruled, "Memnite"), _sizes(ruled, "Expedition Raptor")) == ({(1, 1), (2, 2)}, {(2, 2)})


def test_endure_is_counters_or_a_spirit(rule):
    tables = _cast(rule, "Fortress Kin-Guard", "2 Plains").tables
    assert {(t.size("Fortress Kin-Guard"), len(t.permanents("Spirit Token"))) for t in tables} == {
        ((2, 3), 0),
        ((1, 2), 1),
    }


def test_a_stun_counter_is_removed_in_place_of_untapping(rule):
    board = "Alice controls 2 Island. Alice has Impede Momentum in hand. Bob controls Hill Giant"
    ruled = played(rule, board, "Alice casts Impede Momentum targeting Hill Giant", until="the upkeep of turn 2")
    assert (ruled.table.permanent("Hill Giant").tapped, ruled.table.permanent("Hill Giant").counters) == (
        True,
        {"stun": 2},
    )


def test_a_finality_counter_exiles_what_would_die(rule):
    board = "Alice controls 4 Scrubland and 3 Badlands. Alice has Rite of the Moth and Shock in hand"
    actions = "Alice casts Rite of the Moth targeting Memnite", f"{LATER} Alice casts Shock targeting Memnite"
    table = played(rule, f"{board}. Alice has Memnite in the graveyard", *actions).table
    assert table.player("Alice").exile == ("Memnite",)
