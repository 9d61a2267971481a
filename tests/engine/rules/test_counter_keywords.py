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
