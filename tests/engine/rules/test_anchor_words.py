"""A choice between two abilities, each marked with a word (614.12c)."""


def test_a_permanent_has_only_the_ability_of_its_anchor_word(play):
    setup = "Alice controls 5 [[Swamp]]. Alice has [[Palace Siege]] in hand."
    tables = play(setup, "Alice casts [[Palace Siege]].", until="first main phase of turn 3").tables
    assert {table.player("Bob").life for table in tables} == {18, 20}


def test_an_anchor_word_must_be_stated(rule):
    question = "I control Outpost Siege and Hill Giant. My opponent Murders the Giant. Does Outpost Siege trigger?"
    assert rule(question).declines("Khans or Dragons")
