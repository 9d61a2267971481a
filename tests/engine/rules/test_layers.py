"""Continuous effects, layer by layer (rules 611 and 613)."""


def test_blood_moon_switches_urborg_off_whichever_came_first(rule):
    urborg, moon = "I control Urborg, Tomb of Yawgmoth and Forest.", "My opponent controls Blood Moon."
    assert rule(f"{urborg} Can Forest make {{B}}?").says("yes")
    assert rule(f"{urborg} {moon} Can Forest make {{B}}?").says("no")
    assert rule(f"{moon} {urborg} Can Forest make {{B}}?").says("no")


def test_humility_and_opalescence_go_by_timestamp(rule):
    assert rule("I control Opalescence and Humility. What is Humility's power?").says(1)
    assert rule("I control Humility and Opalescence. What is Humility's power?").says(4)


def test_its_mana_value_is_that_of_each_affected_object(rule):
    table = rule("I control March of the Machines, Sol Ring and Gilded Lotus. I cast Opt. What happens?").tables[0]
    assert (table.size("Sol Ring"), table.size("Gilded Lotus")) == ((1, 1), (5, 5))


def test_an_animated_land_that_is_still_a_land_keeps_its_type(rule):
    table = rule('I control Treetop Village. I activate the "{1}{G}" ability of Treetop Village. What happens?').table
    village = table.permanent("Treetop Village")
    assert (village.types, village.power, village.keywords) == (("Creature", "Land"), 3, ("Trample",))


def test_every_creature_type_counts_for_a_lord(rule):
    assert rule("I control Goblin King and Woodland Changeling. What is Woodland Changeling's power?").says(3)


def test_losing_all_other_abilities_spares_what_the_same_effect_gives(rule):
    story = "My opponent controls Serra Angel. I cast Darksteel Mutation targeting Serra Angel. What happens?"
    angel = rule(story).table.permanent("Serra Angel")
    assert (angel.keywords, angel.power, angel.toughness) == (("Indestructible",), 0, 1)


def test_a_permanent_turned_into_a_forest_loses_its_abilities(rule):
    story = "My opponent controls Serra Angel. I cast Song of the Dryads targeting Serra Angel. What happens?"
    angel = rule(story).table.permanent("Serra Angel")
    assert (angel.types, angel.keywords) == (("Land",), ())


def test_cant_have_or_gain_beats_a_later_effect(rule):
    story = (
        "My opponent controls Archetype of Imagination. I control Grizzly Bears. I cast Jump targeting Grizzly Bears."
    )
    assert rule(f"{story} What happens?").table.permanent("Grizzly Bears").keywords == ()


def test_a_god_is_a_creature_only_with_enough_devotion(rule):
    few = rule("I control Nylea, God of the Hunt. I cast Llanowar Elves. What happens?").table
    many = rule(
        "I control Nylea, God of the Hunt. I cast Leatherback Baloth. Then I cast Llanowar Elves. What happens?"
    )
    assert "Creature" not in few.permanent("Nylea, God of the Hunt").types
    assert "Creature" in many.table.permanent("Nylea, God of the Hunt").types


def test_what_a_returned_card_is_said_to_be_it_is_as_it_enters(rule):
    story = (
        "I control Wayward Servant. I have Hill Giant in my graveyard. I cast Rise from the Grave targeting Hill Giant."
    )
    assert rule(f"{story} What happens?").table.player("You").life == 21


def test_an_exchange_needs_both_sides(rule):
    board = "I control Phyrexian Infiltrator. My opponent controls Hill Giant."
    story = f"{board} I activate Phyrexian Infiltrator targeting Hill Giant."
    assert [p.name for p in rule(f"{story} What happens?").table.player("You").battlefield] == ["Hill Giant"]
    foiled = rule(f"{story} In response, my opponent casts Shock targeting Phyrexian Infiltrator. What happens?")
    assert not foiled.table.player("You").battlefield
    assert "701.12a" in foiled.rules


def test_a_token_that_names_its_maker_counts_nothing_once_that_is_gone(rule):
    story = "I control Gutter Grime and Grizzly Bears. I cast Shock targeting Grizzly Bears."
    assert rule(f"{story} What happens?").table.size("Ooze Token") == (1, 1)
    gone = rule(f"{story} Then I cast Disenchant targeting Gutter Grime. What happens?")
    assert not gone.table.permanents("Ooze Token")


def test_creatures_that_share_a_type_are_counted_for_each(rule):
    story = "I control Coat of Arms, Grizzly Bears, Runeclaw Bear and Hill Giant."
    assert rule(f"{story} What is Runeclaw Bear's power?").says(3)
    assert rule(f"{story} What is Hill Giant's power?").says(3)


def test_a_qualifier_belongs_to_the_nearest_noun(rule):
    story = (
        "My opponent controls Hill Giant and Grizzly Bears. I control Craw Wurm. I cast Crackling Doom. What happens?"
    )
    assert [p.name for p in rule(story).table.player("Opponent").battlefield] == ["Grizzly Bears"]


def test_a_land_that_is_already_there_costs_no_life(rule):
    assert rule("I control Breeding Pool. I cast Memnite. What happens?").table.player("You").life == 20


def test_a_spell_that_defines_its_own_color_has_it_on_the_stack(rule):
    story = "My opponent controls Kor Firewalker. I cast Ghostfire targeting Kor Firewalker. What happens?"
    assert not rule(story).table.permanents("Kor Firewalker")


def test_a_licid_becomes_an_aura(rule):
    story = "I control Gliding Licid and Hill Giant. I activate Gliding Licid targeting Hill Giant. What happens?"
    table = rule(story).table
    assert (table.permanent("Gliding Licid").types, table.permanent("Hill Giant").keywords) == (
        ("Enchantment",),
        ("Flying",),
    )


def test_a_card_that_returns_as_an_aura_enters_attached(rule):
    story = "I control Bronzehide Lion and Hill Giant. I cast Murder targeting Bronzehide Lion. What happens?"
    assert rule(story).table.permanent("Bronzehide Lion").types == ("Enchantment",)


def test_an_answer_names_the_layers_that_decide_it(rule):
    assert rule("I control Humility, Magus of the Moon and Tundra. Is Tundra a Mountain?").says("yes", "613.1d")
    assert rule("I control Urborg, Tomb of Yawgmoth, Blood Moon and Forest. Is Forest a Swamp?").says("no", "613.8a")


def test_its_power_in_a_qualifier_is_that_of_the_noun(rule):
    story = "I control Giant Spider, Wall of Wood and Grizzly Bears. I cast Plagon, Lord of the Beach."
    assert rule(f"{story} How many cards do I draw?").says(3)


def test_an_ability_for_when_it_is_not_on_the_battlefield_works_on_the_stack(rule):
    assert rule("I control Beast Whisperer. I cast Grist, the Hunger Tide. Does Beast Whisperer trigger?").says("yes")


def test_an_additional_boost_grows_with_its_count(play):
    setup = (
        "Alice controls 2 [[Forest]] and [[Grizzly Bears]]. Alice has [[Growth Cycle]] in hand. "
        "Alice has 2 [[Growth Cycle]] in graveyard."
    )
    assert play(setup, "Alice casts [[Growth Cycle]] targeting [[Grizzly Bears]].").table.size("Grizzly Bears") == (
        9,
        9,
    )
