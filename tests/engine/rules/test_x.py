"""Rule 107.3: the value of X."""


def test_an_enters_replacement_uses_the_x_of_the_spell(rule):
    ruled = rule("I control Hardened Scales and cast Hangarback Walker with X=2. How many counters does it enter with?")
    assert ruled.says(3, "107.3m")


def test_an_enters_trigger_uses_the_x_of_the_spell(rule):
    board = "My opponent controls Hill Giant. I cast The Meathook Massacre with"
    assert rule(f"{board} X=3. Does Hill Giant die?").says("yes", "704.5f")
    assert rule(f"{board} X=2. Does Hill Giant die?").says("no")


def test_the_permanent_has_an_x_of_zero(rule):
    assert rule("I cast Stonecoil Serpent with X=6. What is its mana value?").says(0, "107.3g")


def test_x_is_zero_for_a_permanent_that_was_not_cast(rule):
    ruled = rule("I cast Hangarback Walker with X=3. Then I cast Cloudshift targeting it. What happens?")
    assert "107.3m" in ruled.rules
    assert "Hangarback Walker" in ruled.table.player("You").graveyard
    assert not ruled.table.player("You").battlefield


def test_an_x_that_nobody_states_is_not_guessed(rule):
    assert rule("I cast Hangarback Walker. How many counters does it enter with?").declines("X")


def test_x_is_chosen_when_it_is_paid_in_resolution(play_turn):
    ruled = play_turn(
        "Alice controls 2 [[Mountain]] and [[Flameblast Dragon]].",
        "Alice attacks Bob with [[Flameblast Dragon]].",
    )
    assert ruled.lives("Bob") == {14, 15}
