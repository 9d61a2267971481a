"""What a player can say is so at the start, and why."""

import pytest

from engine.oracle.reader import CardReader
from engine.situation.reader import SituationReader
from engine.situation.wording import Wording
from engine.table import DUEL

VERDICTS = [
    # Causes
    ("My Hill Giant has flying because of Levitation. Can Runeclaw Bear block it?", "no"),
    ("My creature has shroud from Lightning Greaves. Can I cast Giant Growth on it?", "no"),
    ("Can opp cast Shock on my Runeclaw Bear, which has hexproof thanks to Blossoming Defense?", "no"),
    ("I have a Craw Wurm that I stole with Act of Treason. Can it attack?", "yes"),
    ("I've got a Divination in my yard that has flashback from Recoup. Am I allowed to cast it?", "yes"),
    ("I have an animated Faerie Conclave and opp casts Day of Judgment. Does it die?", "yes"),
    ("Opp has my Craw Wurm under Banishing Light. I disenchant the Banishing Light. Do I get it back?", "yes"),
    # Designations
    ("I have Wolfir Silverheart paired with Runeclaw Bear. What is the power of Runeclaw Bear?", 6),
    ("My Smuggler's Copter is crewed. Opp casts Murder on it. Does it die?", "yes"),
    ("I have a transformed Delver of Secrets. What is its power?", 3),
    ("I have an Elspeth, Knight-Errant emblem and Hill Giant. Opp casts Day of Judgment. Does it die?", "no"),
    ("Pithing Needle is naming Prodigal Pyromancer. Can I activate it?", "no"),
    ("I have a Beast token from Beast Within. What is its power?", 3),
    ('I have a 1/1 with "When this creature dies, you gain 2 life." Opp shocks it. How much life do I gain?', 2),
    ("I have an unblockable 2/2. Can opp block it with Hill Giant?", "no"),
    ("I have a Germ token with Bonesplitter on it and Glorious Anthem. What is the power of the Germ?", 3),
    # Players
    ("I have the city's blessing and Wayward Swordtooth. Can it attack?", "yes"),
    ("I have hexproof. Can opp cast Shock on me?", "no"),
    ("Storm count is 2 and I cast Grapeshot at opp. How much damage does my opponent take?", 3),
    ("I only have 3 mana available. Can I cast Hill Giant?", "no"),
    ("I have four lands untapped. Can I cast Hill Giant?", "yes"),
    ("I have threshold and Nimble Mongoose. What is its power?", 3),
    ("I have 9 life and opp has 2. I shock him. Does he lose?", "yes"),
    ("library empty, I cast Opt, do I lose?", "yes"),
    ("A has Soul Warden. B casts Hill Giant. Does A gain life?", "yes"),
    # Which is meant
    ("I control Llanowar Elves. I cast Disfigure on the elves. Do they die?", "yes"),
    ("I have a few 1/1 Soldiers. Opp casts Pyroclasm. Do they all die?", "yes"),
    ("I have Jace Beleren at 3. Opp bolts him. Does he die?", "yes"),
    ("I attack with a 3/3 and opp blocks with a 3/3. Do they both die?", "yes"),
    ("I regenerate my guy in response to Day of Judgment. Does he survive?", "yes"),
    ("opp has thalia. how much does my shock cost", 2),
    ("I played a land this turn. Can I play the land side of Sejiri Shelter?", "no"),
    ("Does my Guttersnipe trigger when I cast an instant like Opt?", "yes"),
    ("I attack with Gray Ogre and Craw Wurm. How much damage do they take?", 8),
    ("I have Sejiri Shelter in hand. Can I play the land side?", "yes"),
    ("I control a 2/2 creature with hexproof. Can my opponent cast Murder targeting it?", "no"),
    ("Ann has Hill Giant. Ben is at 3 life. They attack Ben with it. Does Ben lose?", "yes"),
    ("I control Xathrid Gorgon. Opp has Hill Giant with a petrification counter. What is its power?", 3),
    ("My Nightmare is out and I control two Swamps and a Forest. What's its power?", 2),
    ("Opp has Soul Warden and I cast Shock on her. Does she die?", "yes"),
    ("I control Goblin King. What is the power of my 1/1 Goblin?", 2),
    ("I have Blood Artist and two creatures, opp has three, and I cast Day of Judgment. How many triggers?", 6),
    ("I control two Runeclaw Bears and cast a third. How many creatures do I have?", 3),
    ("My Faerie Conclave is animated and equipped with Bonesplitter. What's its power?", 4),
    ("I control Scute Swarm and play my sixth land. How many Scute Swarms do I have?", 2),
    ("If I Cloudshift a creature that my opponent targeted with Doom Blade, does Doom Blade fizzle?", "yes"),
    ("I control Impact Tremors and cast Dragon Fodder. How much damage does it deal?", 2),
    ("My Young Wolf dies and my opponent has Rest in Peace. Does it come back?", "no"),
    ("Leyline of the Void is out. My Runeclaw Bear is destroyed. Is it exiled?", "yes"),
    ("I have three Forests and no other lands. One is tapped. Can I cast Runeclaw Bear?", "yes"),
    ("I have Ajani's Pridemate and gain 3 life. Does he get a counter?", "yes"),
    ("Furnace of Rath out, my 3/3 attacks. How much damage does opp take?", 6),
    ("My Faerie Conclave is animated and has Bonesplitter on it. On my next turn, is it a creature?", "no"),
    ("I shock his 2/2 with ward 2 and I'm tapped out after. Does it die?", "no"),
    ("I have Tarmogoyf and there are four card types in graveyards. What is its power?", 4),
    ("Opp attacks with Wind Drake and all I have is a Hill Giant. Can I block?", "no"),
    ("Torbran out, I shock opp's face. How much damage does he take?", 4),
    ("Opp has Containment Priest and I cast Zombify on my creature card. Is the creature on the battlefield?", "no"),
    ("My Thassa, God of the Sea is a 5/5 creature. Can opp cast Murder on it?", "yes"),
    ("My opponent's Pithing Needle names Mind Stone. Can I still tap mine for mana?", "yes"),
    ("My Gray Merchant of Asphodel enters and my devotion to black is 3. How much life do I gain?", 3),
    ("My Hill Giant has a Giant Growth on it. What is its power?", 6),
    ("My Hill Giant has +3/+3 from Giant Growth. What is its power?", 6),
    ("I have 3 cards in hand and opp has 5. I cast Windfall. How many cards do I draw?", 5),
    ("I have a 1/1 and I activate Leonin Sun Standard. What's its power?", 2),
    ("5/5 trample gets blocked by a 2/2. Does the blocker die?", "yes"),
    ("I cast Opt. Opp casts Negate on it. I cast Dispel on Negate. Does my original spell resolve?", "yes"),
    # What is printed on a card with no name
    ("I flicker my 2-loyalty planeswalker with printed loyalty 5. How much loyalty does it have?", 5),
    ("I have a card that costs {X}{G} in my graveyard. What is its mana value?", 1),
    ("I have Hardened Scales and cast a 0/0 that enters with two +1/+1 counters. What is its power?", 3),
    ("I cast Seething Song and go to combat. Do I still have the mana?", "no"),
    # Totals and counters
    ("I cast Gray Merchant of Asphodel with devotion to black of 6, counting itself. How much life do I gain?", 6),
    ("I have Krenko, Mob Boss and four Goblins, counting Krenko. I tap Krenko. How many tokens do I create?", 4),
    ("I cast Grapeshot at opp as the third spell of the turn. How much damage does opp take?", 3),
    ("My Young Wolf came back with its undying counter. Opp casts Murder on it. Does it come back?", "no"),
    ("Opp has Chalice of the Void on 2. I cast Runeclaw Bear. Is it countered?", "yes"),
    ("Opp has a creature with 4 toughness. I bolt it. Does it die?", "no"),
    ("My Hill Giant has a regeneration shield. Opp casts Murder on it. Does it die?", "no"),
    # Second tries
    ("I have a 2/2 that I pumped with Giant Growth. What is its power?", 5),
    ("So I literally just have a very cute Wind Drake and opp actually shocks it. Does it die?", "yes"),
    ("I attack with 3/3 and opp blocks with 2/2. Does the blocker die?", "yes"),
    ("I have Hill Giant and nothing boosts its toughness. Opp bolts it. Does it die?", "yes"),
    ("Does anyone know if Hill Giant can block Wind Drake?", "no"),
    ("In my graveyard there's a Gravecrawler and I control a Zombie. Can I cast it?", "yes"),
    ("my 2-2 has a +1 counter and gets shocked. does it die", "no"),
    ("my board: Soul Warden, Glorious Anthem. I cast a creature. do i gain life", "yes"),
    # Names made of ordinary words
    ("can opp cast murder on my white knight", "no"),
    ("im at 5 life and have death's shadow out. whats its power", 8),
    ("opp has a wall of stone and i bolt it. does it die", "no"),
    # Small talk
    ("Sorry, my playgroup can't agree on this. Can Hill Giant block Wind Drake? Any help is appreciated :)", "no"),
]


@pytest.mark.parametrize(("question", "verdict"), VERDICTS)
def test_what_is_stated_is_played(rule, question, verdict):
    assert rule(question).says(verdict)


@pytest.mark.parametrize("question", [question for question, _ in VERDICTS])
def test_what_is_stated_reads_back(library, question):
    reader = SituationReader(library, CardReader())
    situation = reader.read(reader.words(question), DUEL)[0]
    assert situation in reader.read(reader.words(" ".join(Wording(situation).sentences())), DUEL)


def test_like_things_are_told_apart(rule):
    story = "I attack with two Runeclaw Bears. Opp blocks one with Hill Giant. I cast Giant Growth on the other."
    assert rule(f"{story} How much damage does opp take?").says(5)


def test_a_size_tells_how_many_types_are_in_graveyards_but_not_which(rule):
    assert rule("Opp has a 3/4 Tarmogoyf. I cast Murder on it. Does it die?").says("yes")
    assert rule("Opp has a 1/2 Tarmogoyf. I cast Shock on it. Does it die?").says("depends")


def test_a_type_that_is_named_is_not_short_for_a_card(rule):
    answer = rule("I have Adaptive Automaton naming Goblin and Goblin Piker. What is the power of Goblin Piker?")
    assert answer.says(3)


def test_a_bare_number_is_not_more_of_a_single_card(rule):
    assert rule("I have a Hill Giant and opp has 3. I attack. Does he lose?").declines("the number of")


@pytest.mark.parametrize(
    "none",
    [" with no counters on it", " without any counters", " that doesn't have any +1/+1 counters", ", no counters"],
)
def test_no_counters_are_not_those_that_it_enters_with(rule, none):
    assert rule(f"I control Triskelion{none}. What is its power?").says(1)


def test_what_was_cast_earlier_this_turn_is_new(rule):
    assert rule("I control Hill Giant that I cast earlier this turn. Can it attack?").says("no", "302.6")
    assert not rule("Can I attack with the Hill Giant that I cast earlier this turn?").says("yes")


def test_a_denial_that_the_story_contradicts_is_not_dropped(rule):
    assert rule("I cast Hill Giant. It isn't summoning sick. Can it attack?").declines("summoning sick")
    assert not rule("I have no more land drops, can I play a Plains?").says("yes")


def test_a_claim_about_a_card_has_to_follow_from_the_table(rule):
    assert rule("I have a 5/5 Hill Giant. Opp bolts it. Does it die?").declines("Say what makes Hill Giant a 5/5")
    assert rule("My Hill Giant has flying from Glorious Anthem. Can Runeclaw Bear block it?").declines("Say what")


def test_nothing_is_supplied_that_is_said_not_to_be_there(rule):
    assert not rule("There are no creatures on the battlefield. Can I cast Murder?").says("yes")


def test_last_turns_spells_can_be_stated(rule):
    table = rule("I control Reckless Waif. No spells were cast last turn. What happens in my upkeep?").table
    assert table.size("Merciless Predator") == (3, 2)
