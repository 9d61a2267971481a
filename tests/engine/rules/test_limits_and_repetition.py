"""Limits on drawing, processes that repeat, and comparisons among objects."""

import pytest

FIRST = "On turn 1, in the first main phase, "


@pytest.fixture
def play(rule):
    def played(setup, story, until="second main phase of turn 1", alice="10 [[Swamp]]", bob="10 [[Island]]"):
        start = f"A new game: Alice goes first. {setup} Alice's library is {alice}. Bob's library is {bob}."
        return rule(f"{start} There are no other cards. {FIRST}{story} What is the board after the {until}?")

    return played


DIVINATION = "Alice controls 3 [[Island]]. Alice has [[Divination]] in hand. "


@pytest.mark.parametrize(("limit", "drawn"), [("Spirit of the Labyrinth", 1), ("Maralen of the Mornsong", 0)])
def test_draws_past_the_limit_dont_happen(play, limit, drawn):
    table = play(f"{DIVINATION}Bob controls [[{limit}]].", "Alice casts [[Divination]].").table
    assert len(table.player("Alice").hand) == drawn


def test_a_limit_on_opponents_spares_its_controller(play):
    table = play(f"{DIVINATION}Alice controls [[Narset, Parter of Veils]].", "Alice casts [[Divination]].").table
    assert len(table.player("Alice").hand) == 2


DJINN = "Alice controls 3 [[Island]]. Alice has [[Indentured Djinn]] in hand."


@pytest.mark.parametrize(
    ("more", "sizes"), [("", {0, 1, 2, 3}), (" Alice controls [[Narset, Parter of Veils]].", {0, 1})]
)
def test_a_player_picks_how_many_to_draw_within_any_limit(play, more, sizes):
    tables = play(DJINN + more, "Alice casts [[Indentured Djinn]].").tables
    assert {len(table.player("Bob").hand) for table in tables} == sizes


def test_the_following_process_happens_x_times(play):
    setup = "Alice controls 5 [[Swamp]]. Alice has [[Torment of Hailfire]] in hand."
    assert play(setup, "Alice casts [[Torment of Hailfire]] with X = 3.").table.player("Bob").life == 11


def test_a_process_repeated_once_happens_twice(play):
    setup = "Alice controls 5 [[Swamp]]. Alice has [[Remorseless Punishment]] in hand."
    assert play(setup, "Alice casts [[Remorseless Punishment]] targeting Bob.").table.player("Bob").life == 10


def test_each_round_of_a_process_takes_a_new_card(play):
    setup = "Alice controls 10 [[Forest]]. Alice has [[Primal Surge]] in hand."
    tables = play(setup, "Alice casts [[Primal Surge]].", alice="3 [[Swamp]]").tables
    assert max(len(table.permanents("Swamp")) for table in tables) == 3


@pytest.mark.parametrize(("card", "milled"), [("Island", 2), ("Shock", 6)])
def test_milling_goes_on_while_the_cards_share_a_color(play, card, milled):
    setup = "Alice controls 3 [[Island]] and [[Grindstone]]."
    table = play(setup, "Alice activates [[Grindstone]] targeting Bob.", bob=f"6 [[{card}]]").table
    assert len(table.player("Bob").graveyard) == milled


@pytest.mark.parametrize(("lands", "verdict"), [(2, "no"), (3, "yes")])
def test_a_ban_counts_the_casters_own_lands(rule, lands, verdict):
    setup = f"I control {lands} Islands and a Sol Ring. My opponent controls Lavinia, Azorius Renegade and 5 Plains."
    assert rule(f"{setup} Can I cast Divination?").says(verdict)


@pytest.mark.parametrize(("rival", "most"), [("Grizzly Bears", 1), ("Hill Giant", 0)])
def test_a_tie_is_not_greater_than_each_other_power(play, rival, most):
    setup = (
        "Alice controls 4 [[Mountain]]. Alice has [[Hill Giant]] in hand. "
        f"Bob controls [[Selvala, Heart of the Wilds]] and [[{rival}]]."
    )
    tables = play(setup, "Alice casts [[Hill Giant]].").tables
    assert max(len(table.player("Alice").hand) for table in tables) == most


def test_a_card_triggers_on_going_from_the_graveyard_to_hand(play):
    setup = "Alice controls [[Swamp]]. Alice has [[Raise Dead]] in hand. Alice has [[Golgari Brownscale]] in graveyard."
    table = play(setup, "Alice casts [[Raise Dead]] targeting [[Golgari Brownscale]].").table
    assert table.player("Alice").life == 22


def test_a_ban_on_lands_from_graveyards_beats_a_permission(rule):
    setup = "I control Crucible of Worlds. I have a Forest in my graveyard."
    assert rule(f"{setup} My opponent controls Tomik, Distinguished Advokist. Can I play the Forest?").says("no")


def test_an_instant_doesnt_tell_whether_the_turns_card_was_drawn(rule):
    question = "I control Spirit of the Labyrinth. My opponent casts Opt. How many cards do they draw?"
    assert rule(question).declines("whose turn")


def test_a_permanent_has_only_the_ability_of_its_anchor_word(play):
    setup = "Alice controls 5 [[Swamp]]. Alice has [[Palace Siege]] in hand."
    tables = play(setup, "Alice casts [[Palace Siege]].", until="first main phase of turn 3").tables
    assert {table.player("Bob").life for table in tables} == {18, 20}


def test_an_additional_boost_grows_with_its_count(play):
    setup = (
        "Alice controls 2 [[Forest]] and [[Grizzly Bears]]. Alice has [[Growth Cycle]] in hand. "
        "Alice has 2 [[Growth Cycle]] in graveyard."
    )
    assert play(setup, "Alice casts [[Growth Cycle]] targeting [[Grizzly Bears]].").table.size("Grizzly Bears") == (
        9,
        9,
    )


def test_an_anchor_word_must_be_stated(rule):
    question = "I control Outpost Siege and Hill Giant. My opponent Murders the Giant. Does Outpost Siege trigger?"
    assert rule(question).declines("Khans or Dragons")


def test_a_tie_counts_as_the_greatest(play):
    setup = "Alice controls 3 [[Forest]]. Alice has [[Abzan Beastmaster]] in hand. Bob controls [[Llanowar Elves]]."
    table = play(setup, "Alice casts [[Abzan Beastmaster]].", until="first main phase of turn 3").table
    assert len(table.player("Alice").hand) == 2


def test_a_player_may_stop_after_any_round(play):
    setup = "Alice controls 5 [[Swamp]]. Alice has [[Ad Nauseam]] in hand."
    tables = play(setup, "Alice casts [[Ad Nauseam]].", alice="3 [[Shock]]").tables
    assert {table.player("Alice").life for table in tables} == {19, 18, 17}


@pytest.mark.parametrize(
    "story",
    [
        "I discard Hill Giant.",
        "I have Hill Giant in my graveyard. I cast Zombify targeting Hill Giant.",
        "I control Hill Giant. I cast Murder targeting Hill Giant.",
    ],
)
def test_each_of_three_events_triggers_once(rule, story):
    assert rule(f"I control Syr Konrad, the Grim. {story} How much damage does my opponent take?").says(1)
