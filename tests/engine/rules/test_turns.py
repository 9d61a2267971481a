"""Extra and skipped parts of a turn, the untap step and cleanup (rules 500 to 514)."""


def game(setup, story, after):
    libraries = "Alice's library is 20 Plains. Bob's library is 20 Plains. There are no other cards."
    return f"A new game: Alice goes first. {setup} {libraries} {story} What is the board after the {after}?"


def hands(table):
    return len(table.player("Alice").hand), len(table.player("Bob").hand)


def casting(card):
    return f"On turn 1, in the first main phase, Alice casts {card}."


def test_an_extra_turn_comes_next(rule):
    setup = "Alice controls 2 Island. Alice has Time Walk in hand."
    assert hands(rule(game(setup, casting("Time Walk"), "end step of turn 2")).table) == (1, 0)


def test_a_skipped_turn_passes_to_the_next_player(rule):
    setup = "Alice controls 3 Island. Alice has Meditate in hand."
    assert hands(rule(game(setup, casting("Meditate"), "end step of turn 3")).table) == (4, 2)


def test_a_skipped_draw_step_draws_nothing(rule):
    assert hands(rule(game("Bob controls Yawgmoth's Bargain.", "", "end step of turn 3")).table) == (1, 0)


def test_an_extra_combat_makes_creatures_attack_again(rule):
    setup = "Alice controls Aurelia, the Warleader and Juggernaut."
    story = "On turn 1, Alice attacks Bob with Aurelia, the Warleader."
    assert {t.player("Bob").life for t in rule(game(setup, story, "end step of turn 1")).tables} == {7}


def test_ending_the_turn_exiles_the_stack(rule):
    setup = "Alice controls Mountain. Alice has Shock in hand. Bob controls 6 Island. Bob has Time Stop in hand."
    story = f"{casting('Shock targeting Bob')} In response, Bob casts Time Stop."
    table = rule(game(setup, story, "upkeep of turn 2")).table
    assert table.player("Bob").life == 20
    assert [*table.player("Alice").exile, *table.player("Bob").exile] == ["Shock", "Time Stop"]


def test_a_limit_on_untapping(rule):
    setup = "Alice controls Winter Orb and 2 Forest. Alice has Grizzly Bears in hand."
    table = rule(game(setup, casting("Grizzly Bears"), "upkeep of turn 3")).table
    assert sorted(forest.tapped for forest in table.permanents("Forest")) == [False, True]


def test_untapping_in_another_players_untap_step(rule):
    setup = "Alice controls Seedborn Muse and Forest. Alice has Llanowar Elves in hand."
    assert not rule(game(setup, casting("Llanowar Elves"), "upkeep of turn 2")).table.permanent("Forest").tapped


def test_a_lower_maximum_hand_size(rule):
    setup = "Alice has 7 Island in hand. Bob controls Gnat Miser."
    assert hands(rule(game(setup, "", "upkeep of turn 2")).table) == (6, 0)


def test_a_leyline_in_the_opening_hand_is_a_choice(rule):
    tables = rule(game("Alice has Leyline of Sanctity in hand.", "", "upkeep of turn 1")).tables
    assert sorted(len(table.permanents("Leyline of Sanctity")) for table in tables) == [0, 1]


def test_an_exception_to_the_legend_rule(rule):
    setup = "Alice controls Mirror Gallery and 2 Isamaru, Hound of Konda."
    assert len(rule(game(setup, "", "end step of turn 1")).table.permanents("Isamaru, Hound of Konda")) == 2
