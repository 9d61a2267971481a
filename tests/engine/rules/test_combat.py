"""Attacking, blocking and combat damage (rules 506 to 511), and the keywords of combat."""

import pytest


def game(alice, bob, story, after="second main phase of turn 1"):
    """A whole game with nothing in it but what each player controls."""
    bob = f"Bob controls {bob}. " if bob else ""
    libraries = "Alice's library is 20 Plains. Bob's library is 20 Plains. There are no other cards."
    start = f"A new game: Alice goes first. Alice controls {alice}. {bob}{libraries}"
    return f"{start} {story} What is the board after the {after}?"


@pytest.mark.parametrize(
    ("attacker", "blocker", "verdict", "number"),
    [
        ("Severed Legion", "Grizzly Bears", "no", "702.36b"),
        ("Severed Legion", "Ornithopter", "yes", None),
        ("Bladetusk Boar", "Grizzly Bears", "no", "702.13b"),
        ("Bladetusk Boar", "Hill Giant", "yes", None),
        ("Soltari Foot Soldier", "Grizzly Bears", "no", "702.28b"),
        ("Grizzly Bears", "Soltari Foot Soldier", "no", "702.28b"),
        ("Shu Cavalry", "Serra Angel", "no", "702.31b"),
        ("Furtive Homunculus", "Hill Giant", "no", "702.118b"),
        ("Furtive Homunculus", "Grizzly Bears", "yes", None),
        ("Rampaging Ceratops", "Grizzly Bears", "no", "509.1b"),
        ("Grizzly Bears", "Mogg Flunkies", "no", "509.1b"),
    ],
)
def test_who_can_block(rule, attacker, blocker, verdict, number):
    ruled = rule(f"I attack with {attacker}. My opponent controls {blocker}. Can {blocker} block {attacker}?")
    assert ruled.says(verdict, number)


def test_landwalk_looks_at_the_defenders_lands(rule):
    story = "I attack with Bog Wraith. My opponent controls Hill Giant and {}. Can Hill Giant block Bog Wraith?"
    assert rule(story.format("Swamp")).says("no", "702.14c")
    assert rule(story.format("Forest")).says("yes")


def test_some_creatures_cannot_attack_alone(rule):
    assert rule("I control Mogg Flunkies. Can Mogg Flunkies attack?").says("no", "508.1c")
    both = game("Mogg Flunkies and Memnite", "", "On turn 1, Alice attacks Bob with Mogg Flunkies and Memnite.")
    assert rule(both).table.player("Bob").life == 16


def test_a_limit_on_attackers_leaves_a_choice_of_requirement(rule):
    tables = rule(game("Juggernaut and Tattermunge Maniac", "Dueling Grounds", "")).tables
    assert sorted(table.player("Bob").life for table in tables) == [15, 18]


def test_a_requirement_never_forces_a_payment(rule):
    assert rule(game("Juggernaut and 2 Plains", "Ghostly Prison", "")).table.player("Bob").life == 20


def test_a_cost_to_attack_is_paid_for_each_attacker(rule):
    attack = "On turn 1, Alice attacks Bob with 2 Grizzly Bears."
    assert rule(game("2 Grizzly Bears and 3 Plains", "Propaganda", attack)).says("impossible", "508.1h")
    assert rule(game("2 Grizzly Bears and 4 Plains", "Propaganda", attack)).table.player("Bob").life == 16


def test_a_lure_draws_every_able_blocker(rule):
    attack = "On turn 1, Alice attacks Bob with Prized Unicorn and Hill Giant."
    for table in rule(game("Prized Unicorn and Hill Giant", "2 Memnite", attack)).tables:
        assert (table.player("Bob").life, table.permanents("Prized Unicorn")) == (17, [])
    wrongly = f"{attack} On turn 1, Bob blocks Hill Giant with Memnite."
    assert rule(game("Prized Unicorn and Hill Giant", "Memnite", wrongly)).says("impossible", "509.1c")


def test_menace_excuses_a_lone_creature_that_must_block(rule):
    attack = "On turn 1, Alice attacks Bob with Boggart Brute."
    assert rule(game("Boggart Brute", "Iron Golem", attack)).table.player("Bob").life == 17
    tables = rule(game("Boggart Brute", "Iron Golem and Memnite", attack)).tables
    assert {table.player("Bob").life for table in tables} == {20}


def test_one_creature_can_block_two_if_an_effect_allows(rule):
    story = (
        "On turn 1, Alice attacks Bob with Memnite and Eager Cadet. On turn 1, Bob blocks Memnite with {0}. "
        "On turn 1, Bob blocks Eager Cadet with {0}."
    )
    tables = rule(game("Memnite and Eager Cadet", "Palace Guard", story.format("Palace Guard"))).tables
    assert {table.player("Bob").life for table in tables} == {20}
    assert rule(game("Memnite and Eager Cadet", "Hill Giant", story.format("Hill Giant"))).says("impossible", "509.1a")


@pytest.mark.parametrize(
    ("alice", "attackers", "life"),
    [
        ("Akrasan Squire and Sigiled Paladin", "Sigiled Paladin", 16),
        ("Akrasan Squire and Sigiled Paladin", "Sigiled Paladin and Akrasan Squire", 17),
        ("Goblin Wardriver and Memnite", "Goblin Wardriver and Memnite", 16),
        ("Barging Sergeant and Memnite", "Barging Sergeant and Memnite", 14),
        ("Gryff Rider and Hill Giant", "Gryff Rider and Hill Giant", 14),
        ("Wings of the Guard", "Wings of the Guard", 18),
        ("Marchesa's Emissary", "Marchesa's Emissary", 17),
        ("Shock Brigade", "Shock Brigade", 18),
        ("Doran, the Siege Tower", "Doran, the Siege Tower", 15),
        ("High Alert and Wall of Wood", "Wall of Wood", 17),
    ],
)
def test_what_an_unblocked_attack_deals(rule, alice, attackers, life):
    tables = rule(game(alice, "", f"On turn 1, Alice attacks Bob with {attackers}.")).tables
    assert {table.player("Bob").life for table in tables} == {life}


def test_flanking_shrinks_the_blocker_before_damage(rule):
    story = "On turn 1, Alice attacks Bob with Benalish Cavalry. "
    story += "On turn 1, Bob blocks Benalish Cavalry with Elite Vanguard."
    table = rule(game("Benalish Cavalry", "Elite Vanguard", story)).table
    assert table.permanents("Benalish Cavalry")
    assert not table.permanents("Elite Vanguard")


def test_rampage_counts_blockers_after_the_first(rule):
    story = "On turn 1, Alice attacks Bob with Frost Giant. On turn 1, Bob blocks Frost Giant with 2 Ornithopter."
    assert {table.size("Frost Giant") for table in rule(game("Frost Giant", "2 Ornithopter", story)).tables} == {(6, 6)}


def test_renown_works_once(rule):
    story = "On turn 1, Alice attacks Bob with Topan Freeblade. On turn 3, Alice attacks Bob with Topan Freeblade."
    assert rule(game("Topan Freeblade", "", story, "end step of turn 3")).table.size("Topan Freeblade") == (3, 3)


def test_enlisting_and_exerting_are_the_attackers_choice(rule):
    enlist = game("Benalish Faithbonder and Hill Giant", "", "On turn 1, Alice attacks Bob with Benalish Faithbonder.")
    assert sorted(table.player("Bob").life for table in rule(enlist).tables) == [16, 19]
    exert = game("Gust Walker", "", "On turn 1, Alice attacks Bob with Gust Walker.", "upkeep of turn 3")
    ends = {(table.player("Bob").life, table.permanent("Gust Walker").tapped) for table in rule(exert).tables}
    assert ends == {(17, True), (18, False)}


def test_provoke_untaps_a_creature_and_makes_it_block(rule):
    tables = rule(game("Goblin Grappler", "Hill Giant", "On turn 1, Alice attacks Bob with Goblin Grappler.")).tables
    assert sorted(len(table.permanents("Goblin Grappler")) for table in tables) == [0, 1]


def test_trample_does_nothing_for_a_blocker(rule):
    ruled = rule(
        "My opponent attacks with Memnite. I block with Colossal Dreadmaw. How much damage does my opponent take?"
    )
    assert ruled.says(0, "702.19a")


def test_a_tapped_blocker_still_deals_damage(rule):
    ruled = rule(
        "I attack with Grizzly Bears. My opponent blocks with Hill Giant. "
        "I cast Pressure Point targeting Hill Giant. Does Grizzly Bears die?"
    )
    assert ruled.says("yes", "506.4b")


def test_a_creature_removed_from_combat_deals_no_damage(rule):
    story = (
        "On turn 1, Alice attacks Bob with Hill Giant. On turn 1, in the declare blockers step, "
        "Bob activates the second ability of Labyrinth of Skophos targeting Hill Giant."
    )
    assert rule(game("Hill Giant", "Labyrinth of Skophos and 4 Plains", story)).table.player("Bob").life == 20


def test_damage_to_whatever_a_creature_is_attacking(rule):
    story = "On turn 1, Alice attacks Bob with Memnite."
    assert rule(game("Hellrider and Memnite", "", story)).table.player("Bob").life == 18


def test_a_creature_made_to_block_it_blocks_the_attacker(rule):
    story = "On turn 1, Alice attacks Bob with Avalanche Tusker."
    assert not rule(game("Avalanche Tusker", "Memnite", story)).table.permanents("Memnite")


def test_an_ability_for_use_before_attackers_are_declared(rule):
    story = "On turn 1, in the {}, Alice activates the first ability of Alaborn Veteran targeting Alaborn Veteran."
    assert rule(game("Alaborn Veteran", "", story.format("first main phase"))).table.size("Alaborn Veteran") == (4, 4)
    assert rule(game("Alaborn Veteran", "", story.format("second main phase"))).says("impossible")


def test_pack_tactics_counts_the_power_that_attacked(rule):
    story = (
        "I control Werewolf Pack Leader and {0}. I attack with Werewolf Pack Leader and {0}. How many cards do I draw?"
    )
    assert rule(story.format("Hill Giant")).says(1)
    assert rule(story.format("Grizzly Bears")).says(0)


def test_a_pair_shares_its_bonus_until_one_of_them_leaves(rule):
    story = "I control Memnite. I cast Trusted Forcemage. {}What happens?"
    assert {table.size("Memnite") for table in rule(story.format("")).tables} == {(1, 1), (2, 2)}
    parted = rule(story.format("My opponent casts Murder targeting Memnite. "))
    assert {table.size("Trusted Forcemage") for table in parted.tables} == {(2, 2)}


def test_firebending_mana_lasts_through_combat_only(rule):
    story = "On turn 1, Alice attacks Bob with Fire Sages. On turn 1, in the {}, Alice casts Shock targeting Bob."
    alice = "Fire Sages. Alice has Shock in hand"
    assert rule(game(alice, "", story.format("end of combat step"))).table.player("Bob").life == 16
    assert rule(game(alice, "", story.format("second main phase"))).says("impossible")


def test_creatures_made_to_attack_a_planeswalker_do_so_for_one_turn(rule):
    story = "On turn 1, in the first main phase, Alice activates the first ability of Gideon Jura targeting Bob."
    table = rule(game("Gideon Jura", "Hill Giant", story, "end step of turn 4")).table
    assert (table.permanent("Gideon Jura").counters["loyalty"], table.player("Alice").life) == (5, 20)


def test_counting_the_attackers_that_came_at_you(rule):
    story = "I control Mangara, the Diplomat. My opponent attacks me with {}. How many cards do I draw?"
    assert rule(story.format("Hill Giant and Memnite")).says(1)
    assert rule(story.format("Hill Giant")).says(0)


def test_flanking_spares_a_blocker_with_flanking(rule):
    story = "On turn 1, Alice attacks Bob with Benalish Cavalry. "
    story += "On turn 1, Bob blocks Benalish Cavalry with Benalish Cavalry."
    assert not rule(game("Benalish Cavalry", "Benalish Cavalry", story)).table.permanents("Benalish Cavalry")


def test_a_detained_creature_cannot_block(rule):
    story = "My opponent controls Hill Giant. I cast Inaction Injunction targeting Hill Giant. I attack with Memnite."
    assert rule(f"{story} Can Hill Giant block Memnite?").says("no", "509.1b")


def test_assigning_damage_as_though_unblocked_is_a_choice(rule):
    story = "On turn 1, Alice attacks Bob with Lone Wolf. On turn 1, Bob blocks Lone Wolf with Wall of Wood."
    assert sorted(table.player("Bob").life for table in rule(game("Lone Wolf", "Wall of Wood", story)).tables) == [
        18,
        20,
    ]


def test_trample_counts_what_other_attackers_assign_to_the_blocker(rule):
    story = (
        "On turn 1, Alice attacks Bob with Colossal Dreadmaw and Hill Giant. "
        "On turn 1, Bob blocks Colossal Dreadmaw with Palace Guard. On turn 1, Bob blocks Hill Giant with Palace Guard."
    )
    tables = rule(game("Colossal Dreadmaw and Hill Giant", "Palace Guard", story)).tables
    assert {table.player("Bob").life for table in tables} == {15}
