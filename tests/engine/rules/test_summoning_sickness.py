"""Rules 107.5, 107.6 and 302.6: {T}, {Q} and new creatures."""


def test_a_new_creature_cannot_tap(rule):
    assert rule("I cast Birds of Paradise. Can I tap it for mana this turn?").says("no", "302.6")


def test_a_land_creature_is_summoning_sick_too(rule):
    assert rule("I play Dryad Arbor. Can I tap it for mana this turn?").says("no", "302.6")


def test_a_noncreature_is_not(rule):
    assert rule("I cast Mind Stone. Can I tap it for mana this turn?").says("yes", "302.6")


def test_it_ends_when_the_controller_starts_a_turn(rule):
    assert rule("I cast Prodigal Sorcerer. Can I activate it on my opponent's next turn?").says("no", "302.6")
    assert rule("I cast Prodigal Sorcerer. Can I activate it on my next turn?").says("yes")


def test_a_change_of_control_starts_it_again_unless_haste_comes_too(rule):
    board = "My opponent controls Prodigal Sorcerer. I cast"
    assert rule(f"{board} Mind Control on it. Can I activate it this turn?").says("no", "302.6")
    assert rule(f"{board} Act of Treason on it. Can I activate it this turn?").says("yes", "702.10c")


def test_activating_as_though_it_had_haste_does_not_allow_attacking(rule):
    board = "I control Thousand-Year Elixir and cast Fyndhorn Elves."
    assert rule(f"{board} Can I tap Fyndhorn Elves for mana this turn?").says("yes")
    assert rule(f"{board} Can Fyndhorn Elves attack this turn?").says("no", "302.6")


def test_the_untap_symbol_needs_a_tapped_permanent(rule):
    assert rule("I control Pili-Pala. Can I activate its ability?").says("no", "107.6")
    assert rule("I control a tapped Pili-Pala. Can I activate its ability?").says("yes", "107.6")


def test_a_new_creature_can_be_tapped_for_another_permanents_cost(rule):
    board = "I control Heritage Druid and Llanowar Elves and cast Elvish Mystic."
    assert rule(f"{board} Can I activate Heritage Druid this turn?").says("yes", "302.6")
