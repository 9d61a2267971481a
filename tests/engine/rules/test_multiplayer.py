"""Games of more than two players (rules 800 to 802), the monarch and goad."""

TABLE = "Ann, Ben and Cat are playing."


def names(player):
    return sorted(permanent.name for permanent in player.battlefield)


def test_a_player_who_leaves_takes_what_they_own(rule):
    story = f"{TABLE} Ben controls Hill Giant. Ann casts Mind Control targeting Hill Giant. Ben concedes."
    table = rule(f"{story} What happens?").table
    assert names(table.player("Ann")) == []
    assert table.player("Ann").graveyard == ("Mind Control",)


def test_control_effects_end_when_their_player_leaves(rule):
    story = f"{TABLE} Ben controls Hill Giant. Ann casts Act of Treason targeting Hill Giant. Ann concedes."
    assert names(rule(f"{story} What happens?").table.player("Ben")) == ["Hill Giant"]


def test_what_a_leaver_still_controls_is_exiled(rule):
    story = f"{TABLE} Ben has Hill Giant in his graveyard. Ann casts Rise from the Grave targeting Hill Giant."
    assert rule(f"{story} Ann concedes. What happens?").table.player("Ben").exile == ("Hill Giant",)


def test_leaving_the_game_is_leaving_the_battlefield_but_not_dying(rule):
    story = f"{TABLE} Ben controls Hill Giant. Cat controls {{0}}. Ben concedes. Does {{0}} trigger?"
    assert rule(story.format("Extractor Demon")).says("yes")
    assert rule(story.format("Blood Artist")).says("no")


def test_a_leavers_triggers_never_reach_the_stack(rule):
    story = f"{TABLE} Ben is at 2 life. Ben controls Festering Mummy. Cat controls Hill Giant."
    assert rule(f"{story} Ann casts Earthquake with X=2. What happens?").table.size("Hill Giant") == (3, 3)


def test_attackers_can_go_at_different_players(rule):
    story = f"{TABLE} Ann attacks Ben with Hill Giant. Ann attacks Cat with Grizzly Bears."
    table = rule(f"{story} What happens?").table
    assert (table.player("Ben").life, table.player("Cat").life) == (17, 18)
    assert rule(f"{story} Cat controls Memnite. Can Memnite block Hill Giant?").says("no", "509.1a")


def test_a_goaded_creature_attacks_someone_else_if_it_can(rule):
    story = f"{TABLE} Ben controls Hill Giant. Ann casts Disrupt Decorum."
    assert rule(f"{story} Can Ben attack Ann with Hill Giant?").says("no", "701.15b")
    assert rule(f"{story} Can Ben attack Cat with Hill Giant?").says("yes")
    assert rule(f"Cat controls Blazing Archon. {story} Can Ben attack Ann with Hill Giant?").says("yes")


def test_combat_damage_takes_the_crown(rule):
    story = f"{TABLE} Ben is the monarch. Ann controls Throne Warden. Ann attacks {{}} with Throne Warden."
    question = "In the end step, what is Throne Warden's power?"
    assert rule(f"{story.format('Ben')} {question}").says(3)
    assert rule(f"{story.format('Cat')} {question}").says(2)


def test_the_crown_passes_to_the_active_player_when_the_monarch_leaves(rule):
    story = f"{TABLE} Ben is the monarch. Ann controls Throne Warden. Ben concedes."
    assert rule(f"{story} In the end step, what is Throne Warden's power?").says(3, "725.4")


def test_the_monarch_draws_at_their_end_step(rule):
    story = (
        "A new game: Alice goes first. Alice controls 4 Plains. Alice has Palace Sentinels in hand. "
        "Alice's library is 9 Island. Bob's library is 9 Island. There are no other cards. "
        "On turn 1, in the first main phase, Alice casts Palace Sentinels. "
        "What is the board after the end step of turn 2?"
    )
    assert rule(story).table.player("Alice").hand == ("Island",)


def test_a_restriction_is_judged_for_each_defending_player(rule):
    story = f"{TABLE} Ann controls Sea Serpent and Island. Ben controls Island. Can Ann attack {{}} with Sea Serpent?"
    assert rule(story.format("Ben")).says("yes")
    assert rule(story.format("Cat")).says("no", "508.1c")
