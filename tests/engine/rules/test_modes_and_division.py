"""Choosing modes (700.2), and dividing an effect among targets (601.2d)."""


def test_divided_damage_gives_each_target_at_least_one(play_turn):
    table = "Alice controls 3 [[Mountain]]. Alice has [[Arc Lightning]] in hand."
    assert play_turn(table, "Alice casts [[Arc Lightning]] targeting Alice and Bob.").lives("Bob") == {18, 19}


def test_one_mode_may_be_chosen_three_times(play_turn):
    table = "Alice controls 4 [[Mountain]]. Alice has [[Fiery Confluence]] in hand."
    assert play_turn(table, "Alice casts [[Fiery Confluence]].").lives("Bob") == {14, 16, 18, 20}


def test_entwine_takes_every_mode(play_turn):
    table = (
        "Alice controls 5 [[Taiga]] and [[Swamp]]. Alice has [[Barbed Lightning]] in hand. Bob controls [[Hill Giant]]."
    )
    ended = play_turn(table, "Alice casts [[Barbed Lightning]] with entwine targeting [[Hill Giant]] and Bob.").table
    assert ended.player("Bob").life == 17 and not ended.permanents("Hill Giant")


def test_damage_divided_evenly_is_rounded_down(play_turn):
    table = "Alice controls 7 [[Mountain]]. Alice has [[Fireball]] in hand."
    assert play_turn(table, "Alice casts [[Fireball]] with X=5 targeting Alice and Bob.").lives("Bob") == {18}


def test_a_spree_pays_for_each_mode(play_turn):
    table = "Alice controls 3 [[Island]]. Alice has [[Three Steps Ahead]] in hand."
    assert len(play_turn(table, "Alice casts [[Three Steps Ahead]].").table.player("Alice").hand) == 1
