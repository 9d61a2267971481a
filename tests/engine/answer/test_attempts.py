import pytest


@pytest.mark.parametrize(
    ("question", "result", "cited"),
    [
        ("Can Runeclaw Bear block Serra Angel?", "no", "702.9b"),
        ("Is Giant Spider able to block Serra Angel?", "yes", "509.1a"),
        ("Can Invisible Stalker be blocked?", "no", "509.1b"),
        ("Can a tapped creature block?", "no", "509.1a"),
        ("Can a summoning sick creature block?", "yes", "302.6"),
        ("Can Wall of Omens attack?", "no", "702.3b"),
        ("Can Serra Angel attack the turn it comes in?", "no", "302.6"),
        ("Can Raging Goblin attack the turn I play it?", "yes", "702.10b"),
        ("Will Llanowar Elves be able to tap for mana the turn it enters?", "no", "302.6"),
        ("Can I cast Divination at instant speed?", "no", "117.1a"),
        ("Can I cast Opt at instant speed?", "yes", "117.1a"),
        ("Can I cast Divination during combat?", "no", "117.1a"),
        ("Can I target my opponent's Slippery Bogle?", "no", "702.11b"),
        ("Can I target my own Slippery Bogle?", "yes", "702.11b"),
        ("Can my opponent's Slippery Bogle be targeted by my Shock?", "no", "702.11b"),
        ("My opponent casts Divination. Can I respond?", "yes", None),
        ("My opponent casts Krosan Grip on my Sol Ring. Can I respond?", "no", "702.61a"),
        ("My opponent taps Sol Ring for mana. Can I respond?", "no", "605.3b"),
        ("Can I respond to my opponent playing a land?", "no", "305.1"),
        ("I control Jace Beleren. Can I activate its +2 twice?", "no", "606.3"),
        ("Alice controls Llanowar Elves. Bob wants to cast Murder targeting it. Can he?", "yes", None),
        ("Alice controls Slippery Bogle. Bob tries to cast Murder targeting it. Is that legal?", "no", "702.11b"),
        ("I control two Islands and no other mana. Do I have enough mana to cast Divination?", "no", None),
        ("Can I counter Supreme Verdict with Cancel?", "no", "701.6a"),
        ("Can Negate counter Divination?", "yes", "701.6a"),
        ("Can Doom Blade destroy Vampire Nighthawk?", "no", "601.2c"),
        ("Can I kill Serra Angel with Lightning Bolt?", "no", "704.5g"),
        ("My opponent casts Shock on my Runeclaw Bear. Can I save it with Giant Growth?", "yes", None),
        ("Does Murder kill Darksteel Myr?", "no", "702.12b"),
        ("Does Wrath of God kill Slippery Bogle?", "yes", "115.10a"),
        ("Does Serra Angel survive Lightning Bolt?", "yes", None),
        ("Does Typhoid Rats kill Colossal Dreadmaw?", "yes", "702.2b"),
        ("Does Blood Moon turn off my Ancient Tomb?", "yes", "305.7"),
        ("Does my Glorious Anthem pump my opponent's Runeclaw Bear?", "no", None),
        ("Does Panharmonicon double my Wall of Omens?", "yes", "603.2d"),
        ("I control Torpor Orb and cast Wall of Omens. Does Torpor Orb stop it from triggering?", "yes", None),
        ("Does lifelink work in a fight?", "yes", "702.15b"),
        ("Does double strike matter in a fight?", "no", "701.14d"),
        ("Does trample work when blocking?", "no", "702.19a"),
        ("Does infect work on pings?", "yes", None),
        ("Does lifelink stack?", "no", "702.15f"),
        ("Does indestructible save my creature from an edict?", "no", "701.21a"),
        ("Does indestructible stop deathtouch?", "yes", "702.12b"),
        ("Does indestructible stop -3/-3?", "no", "704.5f"),
        ("Can Darksteel Myr be destroyed?", "no", "702.12b"),
        ("Can Darksteel Myr be sacrificed?", "yes", "701.21a"),
        ("Can my opponent counter my Carnage Tyrant?", "no", "701.6a"),
        ("I have Fellwar Stone and my opponent has a Plains. Is Fellwar Stone able to make white?", "yes", "106.7"),
        ("I have Fellwar Stone and my opponent has a Plains. Can I get black mana?", "no", "106.7"),
        ("I have Reflecting Pool and Urborg, Tomb of Yawgmoth. Can the Pool make black?", "yes", "106.7"),
        ("I have Exotic Orchard and my opponent has a Tundra. How many colors can the Orchard make?", 2, "106.7"),
        ("Does Stony Silence shut off Sol Ring?", "yes", "602.5"),
        ("Does Stony Silence stop Llanowar Elves?", "no", None),
        ("Does Torpor Orb stop Wall of Omens?", "yes", None),
        ("Can Ravenous Chupacabra kill Colossal Dreadmaw?", "yes", "701.8a"),
        ("Does Elesh Norn, Grand Cenobite kill Llanowar Elves?", "yes", "704.5f"),
        ("Does shroud stop board wipes?", "no", "115.10a"),
    ],
)
def test_what_can_be_done_is_tried(answers, question, result, cited):
    answers(question, result, cited)


@pytest.mark.parametrize(
    "question",
    [
        "Can Serra Angel be blocked?",
        "Can the token kill me?",
        "Does Soul Warden trigger Ajani's Pridemate?",
        "Does hexproof stop Royal Assassin?",
        "Does Fog stop Lightning Bolt?",
        "Does Rest in Peace stop Kitchen Finks?",
        "Can Ravenous Chupacabra destroy Slippery Bogle?",
        "I control a tapped Llanowar Elves. Can I cast Runeclaw Bear?",
    ],
)
def test_an_answer_never_rests_on_what_was_left_out(rule, question):
    assert rule(question).declines()


def test_a_trigger_cannot_target_what_has_hexproof(rule):
    story = "My opponent controls Slippery Bogle and Hill Giant. I cast Ravenous Chupacabra. "
    assert rule(story + "Can I target the Bogle with Ravenous Chupacabra's trigger?").says("no", "702.11b")
    assert rule(story + "Can I target the Giant with Ravenous Chupacabra's trigger?").says("yes")
