"""Words that are easy to take the wrong way. The verdicts are model-labelled."""

import pytest

VERDICTS = [
    # "The original" is the spell that the others answer, and "my original" is the speaker's.
    ("I cast Opt. Opp casts Cancel. Does the original spell resolve?", "no"),
    (
        "I cast Opt. Opp casts Cancel. I respond with Negate. They Dispel Negate. Does my original spell resolve?",
        "no",
    ),
    ("Opp casts Opt, I Cancel it, they Negate my Cancel. Does my original spell resolve?", "no"),
    ("I cast Opt. Opp casts Cancel. I cast Negate. Opp casts Dispel on my original spell. Does Negate resolve?", "yes"),
    # "Mine" is the creature that took part.
    ("I attack with Runeclaw Bear and they block with Craw Wurm. Does mine die?", "yes"),
    # Nobody else is at the table.
    ("Maya bolts my Hill Giant. I cast Exsanguinate for 2. How much life do I gain?", 2),
    ("Maya casts Gray Merchant of Asphodel. I have Hill Giant. How much life does Maya gain?", 2),
    ("Maya gave me a token with Beast Within. How many creatures do I control?", 1),
    # A list of cards in one zone
    ("I have Runeclaw Bear and Shock in my graveyard. I cast Tarmogoyf. What is its power?", 2),
    ("I have Blood Artist and Shock in my graveyard. I cast Zombify on Blood Artist. Does Blood Artist enter?", "yes"),
    # What "was stolen" has been there long enough, unless the words or the question say otherwise.
    ("I have Craw Wurm. Opp stole it with Control Magic and attacks me with it. How much damage do I take?", 6),
    ("Opp stole my Hill Giant and attacks me with it. How much damage do I take?", 3),
    ("Opp stole my Prodigal Sorcerer with Control Magic and pings me with it. How much damage do I take?", 1),
    ("I stole their Hill Giant with Control Magic and attacked with it. Is that legal?", "no"),
    ("I steal their Hill Giant with Control Magic and attack with it. How much damage do they take?", "impossible"),
    # The purpose tells which ability it is.
    ("I control Endbringer. I use its first ability to draw a card. How many cards do I draw?", 1),
    ("I control Endbringer. I use its third activated ability. How many cards do I draw?", 1),
    # What a card did as it arrived still holds.
    ("I have The One Ring that I cast this turn. Can my opponent Shock me?", "no"),
    ("My opponent has The One Ring that they cast last turn. Can I Shock them?", "no"),
    ("I cast Hill Giant earlier this turn. Can it attack?", "no"),
    ("I cast Giant Growth on my Hill Giant earlier. What is its power?", 6),
    # What follows a comma may describe the thing before it.
    ("I control Ghostly Prison. Sam attacks me with his commander, a 6/6. How much does he pay?", 2),
    ("Opp has Ghostly Prison. I attack with Serra Angel, a 4/4 flyer. How much do I pay?", 2),
    ("I control Hill Giant and a token, a 3/3. How many creatures do I control?", 2),
    ("I control Runeclaw Bear, a 2/2. How many creatures do I control?", 1),
    ("I control my commander, a Dragon. How many creatures do I control?", 1),
    ("I control Sol Ring, an artifact. How many artifacts do I control?", 1),
    ("I control Serra Angel and a 4/4 flyer. How many creatures do I control?", 2),
    ("I control Hill Giant, a 2/2, and a 1/1. How many creatures do I control?", 3),
    # A creature type is not the card that has only that word and a hyphen.
    ("I control Siege Rhino. I attack with my Rhino. How much damage do they take?", 4),
    # Every deed in a question is tried, and none is told.
    ("Can I cast Hill Giant, equip Lightning Greaves to it, and attack with it?", "yes"),
    ("Can I cast Hill Giant, cast Giant Growth on it, then attack with it?", "no"),
    (
        "Opp attacks with Hill Giant and Memnite. "
        "Can I block the Giant with Craw Wurm, cast Cloudshift on the Wurm, then block Memnite with the Wurm?",
        "no",
    ),
    ("I have Toski, Bearer of Secrets and Hill Giant. I attack with both. How many cards do I draw?", 2),
    ("Does blocking count as attacking?", "no"),
    # A response, and a trigger's cause, that go without saying
    ("My opponent casts Shock on my Runeclaw Bear. Can I cast Giant Growth on it?", "yes"),
    ("Blood Artist triggers. How much life do I gain?", 1),
]
EITHER_WAY = "more than one way"
DECLINED = [
    ("I have Hill Giant. I activate Mirror Entity for 1. How big is it?", "more than one card"),
    ("I have Hill Giant. I activate Crypt Rats for 1. Does it die?", "more than one card"),
    ("I took their Hill Giant with Sower of Temptation and attack with it. What happens?", "more than one card"),
    ("I cast Opt. Then I cast Divination. Opp casts Negate on it. Does my original spell resolve?", "the original"),
    ("I activate Shadowspear. Does Darksteel Myr have indestructible?", "Say whose Darksteel Myr"),
    ("My opponent has Glorious Anthem. What is the power of Hill Giant?", "Say whose Hill Giant"),
    ("Authority of the Consuls is out. Opp has Craw Wurm. I cast Hill Giant. Does it enter tapped?", EITHER_WAY),
    ("Does Arcane Lighthouse let me Murder a Slippery Bogle?", "is activated"),
    ("Does Arcane Lighthouse stop my opponent's Slippery Bogle from having hexproof?", "is activated"),
    ("I have Tarmogoyf and Shock in my graveyard. What is Tarmogoyf's power?", EITHER_WAY),
    ("I have Soul Warden and Shock in my graveyard. I cast Memnite. How much life do I gain?", EITHER_WAY),
    ("I have Sol Ring and Hill Giant in hand and two Mountains and no other lands. Can I cast the Giant?", EITHER_WAY),
    ("I control Endbringer. I use its second ability. How many cards do I draw?", "which ability"),
    ("I have Deathrite Shaman. I use its second ability to gain life. What is my life total?", "does all that you say"),
    ("I have Jace, the Mind Sculptor. I use his 0 to bounce their Hill Giant. What happens?", "another ability"),
    ("I have Toski, Bearer of Secrets. I hit my opponent with two creatures. How many cards do I draw?", "attacks too"),
    ("I have Juggernaut and Hill Giant. Can I attack with just Hill Giant?", "attacks too"),
    ("My Craw Wurm is goaded. I also have Hill Giant. Can I attack with only Hill Giant?", "attacks too"),
    ("I control a Mulldrifter that I cast this turn. How many cards did I draw this turn?", "as it happened"),
    ("Can I return a token to my hand and replay it?", "one thing at a time"),
    ("Their Hill Giant blocks my bears. Do my bears die?", "which one creature"),
    ("I cast Day of Judgment. How many creatures die?", "how many"),
    ("Does blocking count as combat?", "count as combat"),
    ("Does blocking count as taking damage?", "count as taking damage"),
    ("Does attacking count as dealing combat damage?", "count as"),
    ("I control Hill Giant, a 3/3, and a 1/1. How many creatures do I control?", EITHER_WAY),
    ("I control Tarmogoyf, a 4/5. How many creatures do I control?", "a 4/5"),
    ("I cast Hill Giant earlier. Can it attack?", "“this turn” or “last turn”"),
    ("I cast Hill Giant earlier and attack with it. How much damage do they take?", "“this turn” or “last turn”"),
]


@pytest.mark.parametrize(("question", "result"), VERDICTS)
def test_it_is_read_as_it_is_meant(rule, question, result):
    assert rule(question).says(result)


@pytest.mark.parametrize(("question", "reason"), DECLINED)
def test_what_could_be_meant_otherwise_gets_no_verdict(rule, question, reason):
    assert rule(question).declines(reason)


def test_what_is_told_with_before_happens_last(rule):
    ruled = rule("Before I cast Opt, I cast Shock on my opponent. What happens?")
    assert ruled.answer.reading[:2] == ("You cast Shock targeting your opponent.", "You cast Opt.")
    assert ruled.table.player("Opponent").life == 18


def test_the_printed_reading_of_a_list_leaves_no_doubt_of_its_zone(rule):
    ruled = rule("I have Tarmogoyf in my graveyard. I have Shock in my graveyard. What is Tarmogoyf's power?")
    assert ruled.says(2)
    assert rule(" ".join(ruled.answer.reading)).says(2)
