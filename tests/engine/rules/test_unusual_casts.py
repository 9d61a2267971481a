"""Casting off cascade, from other zones, and as one face of a card."""


def test_cascade_casts_a_card_with_no_mana_cost(rule):
    assert rule("I cascade off Bloodbraid Elf and hit Lotus Bloom. Can I cast it?").says("yes", "702.85a")


def test_a_spell_off_cascade_is_taxed(rule):
    assert rule("They have Sphere of Resistance. I cascade into Opt. How much do I pay for it?").says(1, "118.9d")


def test_a_spell_off_cascade_takes_additional_costs_but_no_other_alternative(rule):
    assert rule("I cascade into Vandalblast. Can I overload it?").says("no", "118.9a")
    assert rule("I cascade into Kavu Titan. Can I pay the kicker?").says("yes", "118.9d")


def test_a_free_spell_is_not_overloaded(rule):
    assert rule("Can I cast Mizzium Mortars for free with Omniscience and overload it?").says("no", "118.9a")


def test_flashback_is_the_only_way_from_the_graveyard(rule):
    assert rule("Can I cast Think Twice from my graveyard for its normal cost?").says("no", "702.34a")
    assert rule("Can I flash back Think Twice the same turn I cast it?").says("yes")


def test_a_face_has_its_own_cost(rule):
    assert rule("How much is the adventure half of Lovestruck Beast?").says(1)
    assert rule("I played a Forest. Can I play Emeria's Call as a land?").says("no", "305.2")


def test_a_told_alternative_cost_was_on_offer(rule):
    assert rule("I cast Skewer the Critics with spectacle on their Hill Giant. Does it die?").says("yes")


def test_a_tax_is_asked_of_a_kind_of_spell(rule):
    assert rule("Does Thorn of Amethyst make my creatures cost more?").says("no")
    assert rule("Does Baral, Chief of Compliance reduce flashback costs?").says("yes")
    assert rule("Does Sphere of Resistance change the mana value of Opt?").says("no")


def test_an_ability_is_told_by_what_it_gives(rule):
    assert rule("Can I sacrifice Burnished Hart for a land the same turn I cast it?").says("yes")


def test_an_unnamed_card_has_the_keyword_that_is_used_but_no_known_price(rule):
    assert rule("Can I crew a Vehicle with a creature I just played?").says("yes")
    assert rule("I flash back an instant. How much mana do I pay?").declines()


def test_a_card_that_is_put_in_is_never_a_spell(rule):
    assert rule("I put Runeclaw Bear in with Aether Vial. Can it be countered?").says("no")


def test_a_card_off_suspend_is_cast(rule):
    assert rule("I have Young Pyromancer. My Search for Tomorrow comes off suspend. Do I get a token?").says("yes")


def test_leave_to_play_lands_gives_no_extra_land(rule):
    assert rule("Does Ramunap Excavator give me an extra land drop?").says("no", "305.2")
    assert rule("Does Exploration give me an extra land drop?").says("yes")


def test_a_cost_is_added_to_the_spell_that_was_told_of(rule):
    assert rule("I cast Kavu Titan without paying its mana cost. Can I kick it?").says("yes", "118.9d")
    assert rule("I have Omniscience and cast Vandalblast for free. Can I overload it?").says("no", "118.9a")


def test_the_card_after_an_adventure_is_the_same_card(rule):
    assert rule("I cast Heart's Desire. Can I cast Lovestruck Beast?").says("yes", "715.3d")


def test_a_named_card_is_what_a_player_calls_theirs(rule):
    assert rule("Their Sorcerous Spyglass names Mind Stone. Can I tap mine for mana?").says("yes")


def test_cascade_passes_over_a_card_that_costs_as_much(rule):
    assert rule("My Shardless Agent's cascade reveals Divination. Can I cast it?").says("no", "702.85a")


def test_flash_for_spells_does_nothing_for_equip(rule):
    assert rule("With Vedalken Orrery can I equip at instant speed?").says("no")
