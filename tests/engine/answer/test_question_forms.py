import pytest

WOLF = "I control Young Wolf. My opponent casts Shock on it. "
TRAMPLED = "I attack with Stampeding Rhino. My opponent blocks with Wind Drake. "
ALARM = "I control Essence Warden and cast Dragon Fodder. "
MEDALLION = "I control Ruby Medallion. "


@pytest.mark.parametrize(
    ("question", "result", "cited"),
    [
        (WOLF + "Does it die and come back?", "yes", "702.93a"),
        (WOLF + "Does it come back as a 2/2?", "yes", None),
        (WOLF + "Does it return under my opponent's control?", "no", None),
        (WOLF + "Does it stay dead?", "no", None),
        (WOLF + "Does it hit the graveyard?", "yes", None),
        (WOLF + "Is it a new object?", "yes", "400.7"),
        (WOLF + "Does the Wolf count as being cast?", "no", None),
        (WOLF + "Is it still on the battlefield?", "yes", None),
        (TRAMPLED + "Do both die?", "no", None),
        (TRAMPLED + "Does either creature die?", "yes", None),
        (TRAMPLED + "Do any of my creatures die?", "no", None),
        (TRAMPLED + "Does the rest carry over?", "yes", "702.19b"),
        (TRAMPLED + "Is any damage dealt to the Rhino?", "yes", None),
        (TRAMPLED + "How much do I have to assign to the Drake?", 2, None),
        (ALARM + "Does it trigger for each token?", "yes", None),
        (ALARM + "Do I gain 1 life or 2?", 2, None),
        (ALARM + "How many times do I gain life?", 2, None),
        (ALARM + "Are any tokens created?", "yes", None),
        ("I control Air Elemental. Does it have flying and haste?", "no", None),
        (MEDALLION + "Does it reduce the cost of Shock?", "no", "601.2f"),
        (MEDALLION + "Does it make Hill Giant cheaper?", "yes", None),
        (MEDALLION + "Does Hill Giant cost 3?", "yes", None),
        (MEDALLION + "How much less does Hill Giant cost?", 1, None),
        ("I control three Goblin Piker and activate Krenko, Mob Boss. What is X?", 4, "107.3c"),
        ("I have 9 cards in hand. How many do I discard at end of turn?", 2, "514.1"),
        ("How much life do I start with in Commander?", 40, "103.4c"),
        ("Is Mind Stone's first ability a mana ability?", "yes", "605.1a"),
        ("Is Arbor Elf's ability a mana ability?", "no", None),
        ("Is crew an activated ability?", "yes", None),
        ("Does Arrest target?", "yes", "115.1b"),
        ("Does Pyroclasm target?", "no", None),
        ("Can I run Terminate in my mono black commander deck?", "no", "903.5c"),
        ("Can Sol Ring go in my Krenko, Mob Boss deck?", "yes", None),
        ("Can Hill Giant be my commander?", "no", "903.3"),
        ("Does bouncing count as dying?", "no", "700.4"),
        ("Does sacrificing count as being destroyed?", "no", None),
        ("Does flickering remove counters?", "yes", None),
        ("Does damage wear off between turns?", "yes", "514.2"),
    ],
)
def test_forms_of_question(answers, question, result, cited):
    answers(question, result, cited)


def test_alternatives_are_answered_by_the_one_that_holds(judge):
    assert judge.ask(WOLF + "Is it exiled, or does it come back?").summary.startswith("Young Wolf comes back")


def test_a_trigger_of_a_later_step_is_not_taken_for_the_one_asked_about(rule):
    assert rule("I control Ajani's Mantra. Does it trigger?").says("yes")
    story = "I control Titania, Voice of Gaea and cast Shock on my opponent. Does Titania trigger?"
    assert rule(story).answer.verdict != "yes"


def test_a_keyword_is_credited_to_what_gives_it(judge):
    story = "I equip Colossus Hammer to Hill Giant, then cast Jump on it. Does it have flying?"
    assert "Jump gives it" in judge.ask(story).summary


def test_a_copy_is_called_by_the_name_on_its_card(judge):
    story = "I control Air Elemental and Hill Giant. I cast Mirrorweave on Air Elemental. Does Hill Giant have flying?"
    assert judge.ask(story).summary.startswith("Yes. Hill Giant has flying")


@pytest.mark.parametrize(
    ("question", "result", "cited"),
    [
        ("I control Talrand, Sky Summoner and cast Opt. Does it give me a token?", "yes", None),
        ("I control Zulaport Cutthroat. My Hill Giant dies. Does the Cutthroat drain?", "yes", None),
        ("My opponent controls Hushbringer. I cast Nekrataal. Do I get to destroy a creature?", "no", None),
        ("I control Dictate of Erebos. My Hill Giant dies. Does each opponent have to sacrifice?", "yes", None),
        ("I cast Zombify on my Elvish Visionary. Do I draw even though I didn't cast it?", "yes", None),
        ("My opponent controls Rest in Peace. My Young Wolf dies. Does undying bring it back?", "no", None),
        ("I control Isamaru, Hound of Konda and cast another. Can I keep both?", "no", "704.5j"),
        ("Can I have Ajani Goldmane and Ajani Steadfast out at the same time?", "yes", None),
        ("I cast Murder on Hill Giant. In response it is bounced. Can I choose a new target?", "no", "601.2c"),
        ("Can my opponent respond in the middle of my Divination resolving?", "no", "117.2e"),
        ("My opponent taps Mind Stone for mana. Can I respond by destroying it?", "no", "605.3b"),
        ("I attack with Fencing Ace. They block with a 0/1. Does the second hit go to the player?", "no", None),
        ("I attack with Fencing Ace. How many times does it deal damage?", 2, None),
        ("I attack with Craw Wurm. They block with two 3/3s. Can it kill both?", "yes", None),
        ("I attack with Craw Wurm. They block with three 3/3s. What's the most blockers it can kill?", 2, None),
        ("Can Silver Knight be blocked by Hill Giant?", "no", "702.16f"),
        ("Does Pyroclasm kill an indestructible 2/2?", "no", None),
        ("Does Earthquake for 3 kill Hill Giant?", "yes", None),
        ("Does Grasp of Darkness kill an indestructible 4/4?", "yes", None),
        ("Does Rule of Law stop me from casting Opt?", "no", None),
        ("I control Hill Giant. How much damage does it deal in combat?", 3, None),
        ("I cast Animate Artifact on my Darksteel Ingot. Does it still have indestructible?", "yes", None),
        ("I cast Shock on Hill Giant. My friend says it won't die. Will it?", "no", None),
        ("I play Mishra's Factory. Can I animate it and attack?", "no", "302.6"),
    ],
)
def test_effects_and_disputes_in_a_players_words(answers, question, result, cited):
    answers(question, result, cited)


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("I attack with Goblin Guide. They block with Wind Drake. Does the Drake die?", "yes"),
        ("I attack with Hill Giant. They block with a 2/2 and a 2/3. Can I kill both?", "no"),
        ("I attack with two creatures and control Bident of Thassa. How many cards can I draw?", 2),
        ("My Young Wolf dies. Then it is destroyed. Does it come back again?", "no"),
        ("I cast Thud at my opponent, sacrificing Craw Wurm. How much damage does it deal?", 6),
        ("I cast Fiend Hunter. Do I get to exile a creature?", "yes"),
        ("Does Talrand, Sky Summoner give me a token if I cast Opt?", "yes"),
    ],
)
def test_what_is_left_out_may_make_no_difference(answers, question, result):
    answers(question, result)
