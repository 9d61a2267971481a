import pytest

FINKS = "I control Kitchen Finks. My opponent casts Murder on it. "
SHOCKED = "I control Runeclaw Bear. My opponent casts Shock on it. In response I cast Giant Growth on it. "
STOLEN = "My opponent controls Runeclaw Bear. I cast Threaten on it. "
PICKING = (
    "Ann, Ben and Cal are playing. Ben controls Orzhov Advokist. Ann controls Hill Giant. Cal controls Ornithopter. "
    "In Ben's upkeep, "
)
BLOCKED = "I attack with Hill Giant. My opponent blocks with Runeclaw Bear. I cast Shock on the Bear. "


@pytest.mark.parametrize(
    ("question", "result", "cited"),
    [
        (FINKS + "Does it die?", "yes", "700.4"),
        (FINKS + "Does it come back?", "yes", "702.79a"),
        (FINKS + "Is it going to be destroyed?", "yes", "701.8a"),
        (FINKS + "Will it get exiled?", "no", None),
        (FINKS + "Does persist trigger?", "yes", "702.79a"),
        (FINKS + "Do I gain life again?", "yes", None),
        (FINKS + "Is it a 2/1 now?", "yes", None),
        (SHOCKED + "Does it survive?", "yes", "704.5g"),
        (SHOCKED + "It lives, right?", "yes", None),
        (SHOCKED + "It doesn't die, right?", "yes", None),
        (SHOCKED + "Does Shock still resolve?", "yes", "608.2b"),
        (SHOCKED + "Does Shock fizzle?", "no", None),
        (SHOCKED + "Does Giant Growth resolve before Shock?", "yes", "405.5"),
        (SHOCKED + "Does Giant Growth save it?", "yes", None),
        (SHOCKED + "Does the Bear get +3/+3?", "yes", None),
        (SHOCKED + "Does the Bear still take damage?", "yes", None),
        (STOLEN + "Do I control it?", "yes", "613.1b"),
        (STOLEN + "Do I keep it?", "no", None),
        (STOLEN + "Does my opponent get it back?", "yes", None),
        (STOLEN + "Does it have haste?", "yes", "613.1f"),
        (STOLEN + "Does it have summoning sickness?", "no", "302.6"),
        (BLOCKED + "Is Hill Giant still blocked?", "yes", "509.1h"),
        (BLOCKED + "Is Hill Giant still attacking?", "yes", None),
        (BLOCKED + "Is Hill Giant considered unblocked?", "no", "509.1h"),
        (BLOCKED + "Does my opponent take any damage?", "no", "509.1h"),
        ("Does Azorius Guildgate enter tapped?", "yes", None),
        ("Does Sol Ring come in untapped?", "yes", None),
        ("I control Runeclaw Bear enchanted with Claustrophobia. Does the Bear untap?", "no", "502.3"),
        ("I control Blood Moon and Stomping Ground. Is Stomping Ground still a Forest?", "no", "305.7"),
        ("I control Humility and Serra Angel. Does Serra Angel lose flying?", "yes", "613.1f"),
        ("I control Humility and Serra Angel. Does Serra Angel have any abilities?", "no", None),
        ("I control Darksteel Myr. Does it count as an artifact creature?", "yes", None),
        ("I control Darksteel Myr. Is it colorless?", "yes", None),
        ("I cast Divination. My opponent casts Cancel on it. Does Divination get countered?", "yes", "701.6a"),
        ("I cast Divination. My opponent casts Remand on it. Does Divination go to my hand?", "yes", None),
        ("I control Juggernaut. Does it have to attack?", "yes", "508.1d"),
        ("I control Runeclaw Bear with Rancor on it. The Bear dies. Does Rancor return to my hand?", "yes", None),
        ("I control a 1/1 token. My opponent casts Unsummon on it. Does it cease to exist?", "yes", "704.5d"),
        ("I cast Flickerwisp targeting my Sol Ring. Does Sol Ring come back?", "yes", None),
        ("My opponent is at 3 life. I cast Lightning Bolt on my opponent. Do I win?", "yes", "104.2a"),
        ("I am at 4 life. My opponent casts Lightning Bolt on me. Am I dead?", "no", None),
        ("My opponent attacks with Hill Giant. I cast Fog. Is the damage prevented?", "yes", "615.6"),
        ("I attack with Hill Giant. My opponent blocks with a 3/3. Do they trade?", "yes", "704.5g"),
        ("I am at 3 life. My opponent attacks with Hill Giant. Is that lethal?", "yes", "704.5a"),
        ("I control Grave Pact and sacrifice a 1/1. Does my opponent have to sacrifice a creature?", "yes", None),
        ("I control Solemn Simulacrum. It dies. Do I have to draw a card?", "no", None),
        ("I cast Bloodbraid Elf. My opponent casts Cancel on it. Do I still cascade?", "yes", "702.85a"),
        ("Does Azorius Guildgate enter tapped if I play it?", "yes", None),
        ("Does Wall of Omens's enters ability trigger twice if I blink it?", "no", None),
        ("I cast Wall of Omens. Then I cast Cloudshift on it. Do I draw again?", "yes", None),
        ("I cast Wall of Omens. Then I cast Giant Growth on it. Do I draw again?", "no", None),
        (
            "I control Wall of Omens. My opponent casts Journey to Nowhere on it. I destroy the Journey. "
            "Do I draw again when the Wall comes back?",
            "yes",
            None,
        ),
        ("Does prowess trigger off artifacts?", "yes", "702.108a"),
        (PICKING + "does Ben choose first?", "yes", "101.4"),
        (PICKING + "will Ann know what Cal chose?", "yes", "101.4"),
        (PICKING + "can Ann respond after Cal chooses but before the counters are placed?", "no", "117.2e"),
        ("I cast Opt. Do I get to scry?", "yes", None),
        ("I control Phyrexian Arena. Does it trigger?", "yes", "603.2"),
        ("I control Soul Warden and cast Sol Ring. Does Soul Warden go off?", "no", "603.6a"),
        ("I control Soul Warden. Does Runeclaw Bear trigger it?", "yes", "603.6a"),
        ("My friend says my Darksteel Myr dies to Wrath of God. Is he right?", "no", "702.12b"),
        ("My friend says Giant Spider can't block Serra Angel. Is that true?", "no", None),
    ],
)
def test_a_claim_is_true_or_false_of_the_played_game(answers, question, result, cited):
    answers(question, result, cited)


@pytest.mark.parametrize(
    "question",
    [
        "Does Soul Warden trigger?",
        "Is Purphoros, God of the Forge a creature?",
        "What is Tarmogoyf's power?",
        "Does Hill Giant lose flying?",
        "My opponent casts Murder on my Hill Giant. Does a creature die?",
        "I control Runeclaw Bear. Does it die?",
        "I control Doubling Season and cast Raise the Alarm. Does Doubling Season trigger?",
        FINKS + "Does it survive?",
        "I control Darksteel Myr. My opponent casts Dismember on it. Is it destroyed?",
        "I cast Runeclaw Bear. My opponent casts Cancel on it. Does the Bear enter tapped?",
        "I control Runeclaw Bear and Serra Angel. My opponent casts Pyroclasm. Do my creatures die?",
        "I control a 1/1. My opponent casts Elesh Norn, Grand Cenobite. Does it die?",
        "I control Runeclaw Bear. Is it still attacking?",
        "I control Soul Warden. Can I gain life?",
    ],
)
def test_a_failed_premise_or_a_double_meaning_gets_no_verdict(rule, question):
    assert rule(question).declines()
