"""Copies of spells and abilities (707.10), and changed targets (115.7)."""


def test_storm_counts_the_spells_before_it(play_turn):
    ruled = play_turn(
        "Alice controls 2 [[Mountain]]. Alice has 2 [[Memnite]] and [[Empty the Warrens]] in hand. "
        "Alice controls 2 [[Forest]].",
        "Alice casts [[Memnite]]. Once the stack is empty, Alice casts [[Memnite]]. "
        "Once the stack is empty, Alice casts [[Empty the Warrens]].",
    )
    assert sum("Goblin" in p.name for p in ruled.table.player("Alice").battlefield) == 6


def test_a_copy_may_get_a_new_target(play_turn):
    ruled = play_turn(
        "Alice controls [[Mountain]]. Alice has [[Shock]] in hand. Bob controls 2 [[Island]]. "
        "Bob has [[Twincast]] in hand.",
        "Alice casts [[Shock]] targeting Bob. In response, Bob casts [[Twincast]] targeting [[Shock]].",
    )
    assert ruled.lives("Bob") == {16, 18} and ruled.lives("Alice") == {18, 20}


def test_a_changed_target_must_change_if_it_can(play_turn):
    ruled = play_turn(
        "Alice controls [[Mountain]]. Alice has [[Shock]] in hand. Bob controls 3 [[Mountain]]. "
        "Bob has [[Shunt]] in hand.",
        "Alice casts [[Shock]] targeting Bob. In response, Bob casts [[Shunt]] targeting [[Shock]].",
    )
    assert ruled.lives("Alice") == {18}


def test_a_copy_for_each_creature_goes_to_each(play_turn):
    table = "Alice controls [[Forest]], [[Zada, Hedron Grinder]] and [[Memnite]]. Alice has [[Giant Growth]] in hand."
    ended = play_turn(table, "Alice casts [[Giant Growth]] targeting [[Zada, Hedron Grinder]].").table
    assert ended.size("Memnite") == (4, 4) and ended.size("Zada, Hedron Grinder") == (6, 6)


def test_conspire_taps_two_creatures_for_a_copy(play_turn):
    table = "Alice controls 4 [[Mountain]] and 2 [[Raging Goblin]]. Alice has [[Burn Trail]] in hand."
    assert 14 in play_turn(table, "Alice casts [[Burn Trail]] with conspire targeting Bob.").lives("Bob")


def test_a_copied_ability_does_the_same_again(play_turn):
    table = "Alice controls 2 [[Mountain]], [[Prodigal Pyromancer]] and [[Rings of Brighthearth]]."
    assert play_turn(table, "Alice activates [[Prodigal Pyromancer]] targeting Bob.").lives("Bob") == {18, 19}
