"""Face-down and phased-out permanents, Vehicles, day and night, Sagas, Classes and levels."""


def game(board, plays, step, turn):
    libraries = "Alice's library is 20 Island. Bob's library is 20 Island. There are no other cards."
    return (
        f"A new game: Alice goes first. {board} {libraries} {plays} What is the board after the {step} of turn {turn}?"
    )


def casts(card, turn=1):
    return f"On turn {turn}, in the first main phase, Alice casts {card}."


def test_a_morph_is_a_nameless_two_two(rule):
    (morph,) = rule("I cast Exalted Angel face down. What happens?").table.player("You").battlefield
    assert (morph.name, morph.power, morph.keywords) == ("", 2, ())


def test_a_disguised_creature_has_ward(rule):
    (spy,) = rule("I cast Nightdrinker Moroii face down. What happens?").table.player("You").battlefield
    assert spy.keywords == ("Ward",)


def test_a_manifested_card_has_no_enters_ability(rule):
    story = game("Alice controls 2 Plains. Alice has Soul Summons in hand.", casts("Soul Summons"), "end step", 1)
    alice = rule(story.replace("Alice's library is 20 Island", "Alice's library is 20 Lone Missionary")).table.player(
        "Alice"
    )
    assert (alice.life, [p.power for p in alice.battlefield if p.power]) == (20, [2])


def test_a_phased_out_creature_misses_a_board_wipe_and_comes_back(rule):
    board = "Alice controls Grizzly Bears, Island and 4 Plains. Alice has Slip Out the Back and Wrath of God in hand."
    plays = f"{casts('Slip Out the Back targeting Grizzly Bears')} Once the stack is empty, Alice casts Wrath of God."
    assert not rule(game(board, plays, "end step", 2)).table.permanents("Grizzly Bears")
    assert rule(game(board, plays, "upkeep", 3)).table.size("Grizzly Bears") == (3, 3)


def test_crewing_takes_enough_power(rule):
    story = "I activate the crew ability of Cultivator's Caravan. What happens?"
    table = rule(f"I control Cultivator's Caravan and Hill Giant. {story}").table
    assert table.size("Cultivator's Caravan") == (5, 5)
    assert table.permanent("Hill Giant").tapped
    assert rule(f"I control Cultivator's Caravan and Grizzly Bears. {story}").says("impossible")


def test_a_reconfigured_equipment_is_no_creature(rule):
    story = "I control Lizard Blades and Grizzly Bears. I activate Lizard Blades targeting Grizzly Bears. What happens?"
    table = rule(story).table
    assert table.permanent("Lizard Blades").types == ("Artifact",)
    assert table.permanent("Grizzly Bears").keywords == ("Double strike",)


def test_a_saga_tells_a_chapter_each_turn_and_is_then_sacrificed(rule):
    board, play = "Alice controls 3 Plains. Alice has History of Benalia in hand.", casts("History of Benalia")
    table = rule(game(board, play, "beginning of combat step", 5)).table
    assert [knight.power for knight in table.permanents("Knight Token")] == [4, 4]
    assert table.player("Alice").graveyard == ("History of Benalia",)


def test_a_class_gains_its_levels_in_order(rule):
    story = 'I control Wizard Class. I activate the "{}" ability of Wizard Class. What happens?'
    assert "716.2a" in rule(story.format("{2}{U}")).rules
    assert rule(story.format("{4}{U}")).says("impossible")


def test_a_leveler_grows_with_its_counters(rule):
    story = "I control Student of Warfare. I activate Student of Warfare."
    assert rule(f"{story} What happens?").table.size("Student of Warfare") == (1, 1)
    assert rule(f"{story} Then I activate Student of Warfare. What happens?").table.size("Student of Warfare") == (3, 3)


def test_night_falls_after_a_turn_with_no_spells(rule):
    board, play = "Alice controls 4 Mountain. Alice has Tavern Ruffian in hand.", casts("Tavern Ruffian")
    assert rule(game(board, play, "upkeep", 2)).table.permanents("Tavern Ruffian")
    assert rule(game(board, play, "upkeep", 3)).table.permanents("Tavern Smasher")


def test_a_flipped_card_is_its_other_half(rule):
    story = "I control Orochi Eggwatcher and 8 Grizzly Bears. I activate Orochi Eggwatcher. What happens?"
    assert rule(story).table.size("Shidako, Broodmistress") == (3, 3)


def test_turning_a_megamorph_up_adds_a_counter_and_is_no_entering(rule):
    story = "I control Soul Warden. I cast Aerie Bowmasters face down. Then I activate Aerie Bowmasters. What happens?"
    table = rule(story).table
    assert (table.size("Aerie Bowmasters"), table.player("You").life) == ((4, 5), 21)


def test_a_morph_that_would_have_no_abilities_stays_down(rule):
    story = "I control Humility and a face-down Exalted Angel. Can I turn Exalted Angel face up?"
    assert rule(story).says("no", "702.37e")
