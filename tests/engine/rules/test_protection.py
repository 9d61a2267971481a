"""Hexproof, shroud, protection and umbra armor."""


def test_a_player_with_hexproof(rule):
    story = "My opponent controls Leyline of Sanctity. Can I cast Shock targeting my opponent?"
    assert rule(story).says("no", "702.11c")
    assert rule("I control Leyline of Sanctity. Can I cast Shock targeting me?").says("yes")


def test_hexproof_can_be_ignored(rule):
    story = "I control Glaring Spotlight. My opponent controls {0}. Can I cast Shock targeting {0}?"
    assert rule(story.format("Gladecover Scout")).says("yes")
    assert rule(story.format("Elvish Lookout")).says("no", "702.18a")


def test_a_ban_on_targeting_by_quality(rule):
    story = "I control Gaea's Revenge. Can I cast {} targeting Gaea's Revenge?"
    assert rule(story.format("Shock")).says("no")
    assert rule(story.format("Giant Growth")).says("yes")


def test_protection_from_a_color_chosen_on_resolution(rule):
    story = (
        "I control Grizzly Bears. My opponent casts Shock targeting Grizzly Bears. "
        "In response, I cast Stave Off targeting Grizzly Bears. I choose {}. Does Grizzly Bears die?"
    )
    assert rule(story.format("red")).says("no", "702.16b")
    assert rule(story.format("blue")).says("yes")


def test_an_aura_gives_protection_from_the_color_chosen_for_it_and_stays(rule):
    story = (
        "I control Grizzly Bears. I cast Pentarch Ward targeting Grizzly Bears. I choose white. "
        "Can my opponent cast Swords to Plowshares targeting Grizzly Bears?"
    )
    assert rule(story).says("no", "702.16b")


def test_umbra_armor_takes_the_destruction(rule):
    story = (
        "I control Grizzly Bears. I cast Hyena Umbra targeting Grizzly Bears. "
        "My opponent casts Murder targeting Grizzly Bears. Does {} die?"
    )
    assert rule(story.format("Grizzly Bears")).says("no", "702.89a")
