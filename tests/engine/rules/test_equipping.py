"""Equip abilities with a quality (702.6c), and becoming unattached (701.3d)."""


def test_a_cheaper_equip_needs_its_quality(rule):
    story = "I control Blackblade Reforged, {0} and three Plains and have no other mana. "
    story += "Can I equip Blackblade Reforged to {0}?"
    assert rule(story.format("Isamaru, Hound of Konda")).says("yes")
    assert rule(story.format("Hill Giant")).says("no")


def test_moving_an_equipment_unattaches_it(rule):
    story = "I control Memnite, and Hill Giant equipped with Grafted Wargear. I equip Grafted Wargear to Memnite."
    assert rule(f"{story} Does Hill Giant die?").says("yes")


def test_an_effect_can_let_equip_be_activated_as_an_instant(rule):
    table = "I have Leonin Shikari, Bonesplitter and Hill Giant."
    assert rule(f"{table} Can I equip Bonesplitter to the Giant in my end step?").says("yes")
