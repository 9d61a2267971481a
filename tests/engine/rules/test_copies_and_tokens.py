"""Copies of permanents (rule 707), tokens (111) and emblems (114)."""


def test_a_clone_copies_the_printed_card_and_not_its_bonuses(rule):
    story = "I control Grizzly Bears. I cast Giant Growth targeting Grizzly Bears. Then I cast Clone. What happens?"
    sizes = [sorted(bears.power for bears in table.permanents("Grizzly Bears")) for table in rule(story).tables]
    assert [2, 5] in sizes
    assert [5, 5] not in sizes


def test_an_exception_is_part_of_the_copy(rule):
    story = "I control Isamaru, Hound of Konda. I cast Spark Double. What happens?"
    sizes = [sorted(dog.power for dog in table.permanents("Isamaru, Hound of Konda")) for table in rule(story).tables]
    assert [2, 3] in sizes


def test_becoming_a_copy_keeps_this_ability(rule):
    story = "I control Thespian's Stage and Dark Depths. I activate the \"{2}, {T}\" ability of Thespian's Stage"
    tables = rule(f"{story} targeting Dark Depths. What happens?").tables
    assert any(table.permanents("Marit Lage") for table in tables)


def test_an_aura_that_enters_as_a_copy_chooses_what_to_enchant(rule):
    story = "I control Grizzly Bears. I cast Holy Strength targeting Grizzly Bears. Then I cast Copy Enchantment."
    assert (4, 6) in [table.size("Grizzly Bears") for table in rule(f"{story} What happens?").tables]


def test_eternalize_makes_a_four_four_with_the_cards_abilities(rule):
    table = rule("I have Adorned Pouncer in my graveyard. I activate Adorned Pouncer. What happens?").table
    assert (table.size("Adorned Pouncer"), table.permanent("Adorned Pouncer").keywords[0]) == ((4, 4), "Double strike")


def test_several_kinds_of_token_are_made_by_one_sentence(rule):
    table = rule("I control Wurmcoil Engine. I cast Murder targeting Wurmcoil Engine. What happens?").table
    assert sorted(wurm.keywords for wurm in table.permanents("Phyrexian Wurm Token")) == [
        ("Deathtouch",),
        ("Lifelink",),
    ]


def test_a_living_weapon_is_attached_before_its_germ_can_die(rule):
    assert rule("I cast Batterskull. What happens?").table.size("Phyrexian Germ Token") == (4, 4)


def test_amassing_twice_grows_one_army(rule):
    table = rule("I cast Lazotep Reaver. Then I cast Relentless Advance. What happens?").table
    assert table.size("Zombie Army Token") == (4, 4)


def test_a_newer_role_replaces_the_older(rule):
    ruled = rule("I cast Cursed Courtier. Then I cast Monstrous Rage targeting Cursed Courtier. What happens?")
    assert ruled.table.size("Cursed Courtier") == (6, 4)
    assert "704.5y" in ruled.rules


def test_populate_copies_a_creature_token(rule):
    assert len(rule("I cast Coursers' Accord. What happens?").table.permanents("Centaur Token")) == 2


def test_encore_makes_a_hasty_copy(rule):
    table = rule("I have Impulsive Pilferer in my graveyard. I activate Impulsive Pilferer. What happens?").table
    assert "Haste" in table.permanent("Impulsive Pilferer").keywords


def test_an_emblem_works_from_the_command_zone(rule):
    story = (
        'I control Gideon, Ally of Zendikar and Grizzly Bears. I activate the "-4" ability of Gideon, Ally of Zendikar.'
    )
    assert rule(f"{story} What happens?").table.size("Grizzly Bears") == (3, 3)
