import pytest

WIPED = "I control Zulaport Cutthroat and two Runeclaw Bear. My opponent casts Wrath of God. "
TRAMPLING = "I attack with Colossal Dreadmaw. My opponent blocks with Runeclaw Bear. "
ALARM = "I control Parallel Lives and cast Raise the Alarm. "


@pytest.mark.parametrize(
    ("question", "result", "cited"),
    [
        (WIPED + "How many times does Zulaport Cutthroat trigger?", 3, "603.10a"),
        (WIPED + "How many triggers do I get?", 3, None),
        (WIPED + "How much life do I gain in total?", 3, None),
        (WIPED + "How much life does each opponent lose?", 3, None),
        (WIPED + "How much life do I gain from each trigger?", 1, None),
        (WIPED + "How many of my creatures die?", 3, "700.4"),
        (WIPED + "How many cards are in my graveyard?", 3, None),
        (WIPED + "How many creatures do I have left?", 0, None),
        (WIPED + "What is my life total?", 23, None),
        (WIPED + "Does Zulaport Cutthroat trigger three times?", "yes", None),
        (WIPED + "Does Zulaport Cutthroat trigger only once?", "no", None),
        (TRAMPLING + "How much damage tramples over?", 4, "702.19b"),
        (TRAMPLING + "How much damage does the Dreadmaw deal?", 6, None),
        (TRAMPLING + "How much damage does the Dreadmaw deal to my opponent?", 4, None),
        (TRAMPLING + "How much damage is dealt to the Dreadmaw?", 2, None),
        (TRAMPLING + "How much combat damage does my opponent take from the Dreadmaw?", 4, None),
        (TRAMPLING + "What is the most damage I can deal to my opponent?", 4, "702.19b"),
        (TRAMPLING + "What's the least damage my opponent can take?", 0, None),
        (TRAMPLING + "Can I assign 3 to my opponent?", "yes", None),
        (TRAMPLING + "Can I assign 5 damage to my opponent?", "no", "702.19b"),
        (TRAMPLING + "What is my opponent at?", 16, None),
        (ALARM + "How many tokens are created?", 4, "614.1a"),
        (ALARM + "How many Soldiers do I get?", 4, None),
        (ALARM + "Do I get two tokens?", "no", None),
        (ALARM + "Does my opponent get any tokens?", "no", None),
        (ALARM + "What is the total power of my creatures?", 4, None),
        (ALARM + "Does Parallel Lives double the tokens?", "yes", None),
        ("I cast Jace Beleren. How much loyalty does it enter with?", 3, "306.5b"),
        ("I control Jace Beleren. My opponent casts Shock on it. How much loyalty is left?", 1, "120.3c"),
        ("I cast Lightning Helix on my opponent. How much life do I gain from it?", 3, None),
        ("I control Glorious Anthem and Runeclaw Bear. What's the Bear's toughness?", 3, "613.4c"),
        ("My opponent controls Thalia, Guardian of Thraben. How much does Divination cost?", 4, "601.2f"),
        ("I control Goblin Electromancer. How much mana do I pay to cast Divination?", 2, "601.2f"),
        ("My commander has been cast twice. How much is the tax?", 4, "903.8"),
        ("I control five Mountains and no other mana. What is the biggest X I can do on Blaze?", 4, "107.3a"),
        ("I cast Endless One with X=4. What is its mana value on the stack?", 4, "202.3"),
        ("I cast Endless One with X=4. What is its mana value on the battlefield?", 0, "107.3g"),
        ("I control Mana Reflection and a Forest. I tap the Forest for mana. How much green mana do I get?", 2, None),
        ("My opponent controls Sphere of Resistance. Does Opt cost more?", "yes", "601.2f"),
        (WIPED + "How many creatures do I lose?", 3, None),
        ("I control Parallel Lives. How many tokens does Raise the Alarm make?", 4, "614.1a"),
        ("How many cards does Divination draw?", 2, "121.2"),
        ("How many counters does Endless One enter with if I cast it with X=3?", 3, "107.3m"),
        ("How many lands can I play in a turn?", 1, "305.2"),
        ("I control Exploration. How many lands can I play?", 2, "305.2"),
        ("How many times can I activate a planeswalker per turn?", 1, "606.3"),
        ("I control Wall of Roots. How many times can I activate it in a turn?", 1, None),
    ],
)
def test_anything_can_be_counted(answers, question, result, cited):
    answers(question, result, cited)


@pytest.mark.parametrize(
    "question",
    [
        "I cast Divination. How many cards do I have in hand?",
        "What is the biggest X I can do on Blaze?",
        "I control Guttersnipe. I cast Lightning Bolt on my opponent. Does my opponent take 2 damage?",
        "I cast Divination. Do I get a Treasure?",
    ],
)
def test_a_count_that_turns_on_what_was_left_out_gets_no_verdict(rule, question):
    assert rule(question).declines()
