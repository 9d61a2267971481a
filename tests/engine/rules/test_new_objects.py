"""Rule 400.7: what carries over a change of zone."""


def test_a_shield_against_a_spell_also_stops_its_permanent(rule):
    story = "I cast Ball Lightning. In response, my opponent casts Hallow targeting it."
    assert rule(f"{story} Then I attack with Ball Lightning. How much damage does my opponent take?").says(0)


def test_what_a_dead_creature_wore_is_still_known(rule):
    story = "I attack with Squire equipped with Bonesplitter. My opponent blocks with Corrosive Ooze."
    assert rule(f"{story} Is Bonesplitter destroyed?").says("yes")
