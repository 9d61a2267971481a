"""Keywords and keyword actions that move cards between zones."""

ZOMBIE = "Alice controls [[Swamp]] and [[Mountain]]. Alice has [[Shock]] in hand. "
ZOMBIE += "Alice has [[Dregscape Zombie]] in graveyard."
UNEARTH = 'Alice activates the "Unearth" ability of [[Dregscape Zombie]].'


def test_an_unearthed_creature_is_exiled_at_the_end_step(play):
    assert play(ZOMBIE, UNEARTH).table.permanent("Dregscape Zombie").keywords == ("Unearth", "Haste")
    assert play(ZOMBIE, UNEARTH, "end step of turn 1").table.player("Alice").exile == ("Dregscape Zombie",)


def test_an_unearthed_creature_is_exiled_instead_of_dying(play):
    story = UNEARTH + " Once the stack is empty, Alice casts [[Shock]] targeting [[Dregscape Zombie]]."
    assert play(ZOMBIE, story).table.player("Alice").exile == ("Dregscape Zombie",)


def test_scavenge_gives_counters_equal_to_the_cards_power(play):
    setup = "Alice controls 6 [[Forest]] and [[Grizzly Bears]]. Alice has [[Deadbridge Goliath]] in graveyard."
    story = 'Alice activates the "Scavenge" ability of [[Deadbridge Goliath]] targeting [[Grizzly Bears]].'
    assert play(setup, story).table.size("Grizzly Bears") == (7, 7)


def test_a_ninja_takes_the_place_of_an_unblocked_attacker(play):
    setup = "Alice controls 2 [[Island]] and [[Ornithopter]]. Alice has [[Ninja of the Deep Hours]] in hand."
    story = (
        "On turn 1, Alice attacks Bob with [[Ornithopter]]. On turn 1, in the declare blockers step, "
        'Alice activates the "Ninjutsu" ability of [[Ninja of the Deep Hours]].'
    )
    for table in play(setup, story).tables:
        assert table.player("Bob").life == 18 and "Ornithopter" in table.player("Alice").hand


def test_a_champion_with_nothing_to_exile_is_sacrificed(play):
    setup = "Alice controls 4 [[Mountain]]. Alice has [[Nova Chaser]] in hand."
    assert play(setup, "Alice casts [[Nova Chaser]].").table.player("Alice").graveyard == ("Nova Chaser",)


def test_a_creature_can_exploit_itself(play):
    setup = "Alice controls 4 [[Swamp]]. Alice has [[Vulturous Aven]] in hand."
    ruled = play(setup, "Alice casts [[Vulturous Aven]].")
    assert {(t.player("Alice").life, t.player("Alice").graveyard) for t in ruled.tables} == {
        (20, ()),
        (18, ("Vulturous Aven",)),
    }


def test_echo_is_due_only_once(play):
    setup = "Alice controls [[Mountain]]. Alice has [[Goblin Patrol]] in hand."
    ruled = play(setup, "Alice casts [[Goblin Patrol]].", "draw step of turn 5")
    kept = [table for table in ruled.tables if table.permanents("Goblin Patrol")]
    assert len(ruled.tables) == 2 and not kept[0].permanent("Mountain").tapped


def test_cumulative_upkeep_outgrows_the_mana(play):
    setup = "Alice controls [[Island]]. Alice has [[Mystic Remora]] in hand."
    story = "Alice casts [[Mystic Remora]]."
    assert any(table.permanents("Mystic Remora") for table in play(setup, story, "draw step of turn 3").tables)
    assert not play(setup, story, "draw step of turn 5").table.permanents("Mystic Remora")


def test_annihilator_takes_permanents_on_attack(play):
    setup = "Alice controls [[Ulamog's Crusher]]. Bob controls 3 [[Island]]."
    assert len(play(setup, "On turn 1, Alice attacks Bob with [[Ulamog's Crusher]].").table.permanents("Island")) == 1


def test_extort_drains(play):
    setup = "Alice controls [[Plains]] and [[Syndic of Tithes]]. Alice has [[Ornithopter]] in hand."
    ruled = play(setup, "Alice casts [[Ornithopter]].")
    assert {(t.player("Alice").life, t.player("Bob").life) for t in ruled.tables} == {(20, 20), (21, 19)}


def test_recover_exiles_the_card_if_it_isnt_paid(play):
    setup = (
        "Alice controls [[Mountain]] and [[Grizzly Bears]]. Alice has [[Shock]] in hand. "
        "Alice has [[Sun's Bounty]] in graveyard."
    )
    table = play(setup, "Alice casts [[Shock]] targeting [[Grizzly Bears]].").table
    assert table.player("Alice").exile == ("Sun's Bounty",)


def test_beholding_keeps_the_card_in_hand(play):
    setup = "Alice controls [[Swamp]]. Alice has [[Caustic Exhale]] and [[Shivan Dragon]] in hand. "
    story = "Alice casts [[Caustic Exhale]] targeting [[Grizzly Bears]]."
    table = play(setup + "Bob controls [[Grizzly Bears]].", story).table
    assert (table.player("Alice").hand, table.player("Bob").graveyard) == (("Shivan Dragon",), ("Grizzly Bears",))


def test_foraging_can_exile_three_cards(play):
    setup = "Alice controls 4 [[Forest]]. Alice has [[Treetop Sentries]] in hand. Alice has 3 [[Fog]] in graveyard."
    ruled = play(setup, "Alice casts [[Treetop Sentries]].")
    assert {(len(t.player("Alice").exile), len(t.player("Alice").hand)) for t in ruled.tables} == {(0, 0), (3, 1)}


def test_evidence_must_add_up(play):
    setup = "Alice controls 4 [[Forest]] and [[Sample Collector]]. Alice has [[Fog]] and [[Hill Giant]] in graveyard."
    ruled = play(setup, "On turn 1, Alice attacks Bob with [[Sample Collector]].")
    assert {table.player("Alice").exile for table in ruled.tables} == {(), ("Hill Giant",), ("Fog", "Hill Giant")}


def test_transmute_finds_the_same_mana_value(rule):
    ruled = rule(
        "A new game: Alice goes first. Alice controls 3 [[Island]]. Alice has [[Muddle the Mixture]] in hand. "
        "Alice's library is [[Shock]] and [[Grizzly Bears]], shuffled. There are no other cards. "
        'On turn 1, in the first main phase, Alice activates the "Transmute" ability of [[Muddle the Mixture]]. '
        "What is the board after the end step of turn 1?"
    )
    assert {table.player("Alice").hand for table in ruled.tables} == {(), ("Grizzly Bears",)}
