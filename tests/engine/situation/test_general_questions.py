"""Questions with no card, which are settled by playing examples."""

import math
from functools import partial

import pytest

from engine.situation.general.reader import disputes_in
from engine.table import DUEL


def cases(text):
    rows = [[part.strip() for part in line.split("|")] for line in text.strip().splitlines()]
    return [(words, int(want) if want.isdigit() else want, *(cited or [None])) for words, want, *cited in rows]


ATTEMPTS = cases("""
    Does reach let a creature attack right away? | no | 302.6
    Can a summoning sick token be used to crew a vehicle? | yes
    Can I activate a loyalty ability in my upkeep? | no | 606.3
    Can I use two loyalty abilities of the same planeswalker in one turn? | no | 606.3
    Can I swap my equipment to a different creature at instant speed? | no | 702.6a
    Can a single creature block several attackers at the same time? | no
    Do I have to block if able? | no | 509.1a
    How many blockers do I need to block a creature with menace? | 2
    How many blockers do I need to block a creature with trample? | 1
    Can my friend counter me tapping a land for mana? | no | 605.3b
    Can I sacrifice an artifact whenever I like? | no
    My brother claims tapped creatures can't block. Is he right? | yes | 509.1a
    My brother claims tapped creatures can't block. Can they? | no | 509.1a
""")
OUTCOMES = cases("""
    Does bouncing get around indestructible? | yes
    Does shroud save my artifact from a mass exile effect? | no
    Does indestructible stop -X/-X effects? | no | 704.5f
    Does protection from green save my creature from a green spell that deals damage to each creature? | yes
    Do -1/-1 counters wear off at end of turn? | no
    Does a blinked creature keep its counters? | no | 400.7
    When my enchanted creature is exiled, does the aura go to the graveyard? | yes | 704.5m
    If I bounce the blocker before damage, does my attacker hit the player? | no | 509.1h
    Does a tapped blocker still deal damage? | yes
    Does surveilling count as drawing a card? | no
    Does copying a spell count as casting it? | no
    Does a countered spell still count as cast? | yes
    Does damage lower a creature's toughness? | no
    Does the equipment stay if my creature gets exiled? | yes
    Does an equipment stay attached if I flicker the creature? | no
    Does indestructible save my creature from wither? | no
    Are vehicles affected by summoning sickness? | yes | 302.6
    Can a creature with protection from white be countered by a white spell? | yes | 113.6
    Does a creature with lifelink gain me life if it hits a planeswalker? | yes | 702.15b
    Does a vehicle count as a creature? | no
    Is blocking the same as attacking? | no
    Does regenerating tap a creature? | yes
    Does removing the source counter the trigger? | no | 113.7a
    Does a planeswalker hit back when attacked? | no
    Does a creature put onto the battlefield attacking trigger attack triggers? | no
    I have a creature with lifelink. If its damage is prevented, do I gain life? | no
""")
BASICS = cases("""
    I mulligan three times. How many cards do I keep? | 4 | 103.5
    In a three player game I mulligan twice, how many do I keep? | 6 | 103.5c
    Does the starting player draw on turn one? | no | 103.8a
    Does the starting player draw on turn one in a three player game? | yes | 103.8c
    How much poison is lethal in commander? | 10 | 704.5c
    Can I look through my opponent's hand? | no | 402.3
    Can I keep two legends with the same name? | no | 704.5j
    Do I lose if I mill with an empty library? | no
    Does it take 15 poison counters to lose in commander? | no | 704.5c
    Does it take 10 poison counters to lose in commander? | yes
    Can I count my opponent's library? | yes | 401.3
    Does floating mana carry over between phases? | no | 106.4
""")


@pytest.mark.parametrize(("words", "want", "cited"), [*ATTEMPTS, *OUTCOMES, *BASICS])
def test_a_general_question_is_played(rule, words, want, cited):
    assert rule(words).says(want, cited)


@pytest.mark.parametrize(("words", "want", "cited"), [*ATTEMPTS, *OUTCOMES, *BASICS])
def test_the_example_can_be_asked_again_as_it_is_shown(rule, judge, words, want, cited):
    again = judge.ask(" ".join(rule(words).answer.reading))
    assert again.basis == "computed"


@pytest.mark.parametrize(
    ("words", "turning_on"),
    [
        ("Does exile get past shroud?", "whether it targets"),
        ("Can I activate an ability of a summoning sick creature?", "{T}"),
        ("Does a token count as a creature?", "card"),
    ],
)
def test_no_verdict_unless_it_holds_for_the_whole_class(judge, words, turning_on):
    answer = judge.ask(words)
    assert answer.verdict is None
    assert turning_on in answer.summary


@pytest.mark.parametrize(
    "words",
    [
        "If I have a creature with defender, can a creature with haste attack?",
        "Can a tapped creature block? My friend says no, is he right?",
        "Can a tapped creature block if Masako is out?",
        "Tapped creatures can't block.",
    ],
)
def test_what_is_not_one_question_about_one_thing_is_not_read(words):
    assert not disputes_in(words)


@pytest.mark.parametrize(
    "words",
    [
        "Does a board wipe hit enchantments?",
        "Can a creature with shadow be blocked?",
        "Does double strike stop deathtouch?",
        "Can a vehicle block?",
        "Can I float mana?",
        "Can a tapped creature attack if my library is empty?",
    ],
)
def test_no_example_stands_for_what_it_does_not_show(judge, words):
    assert judge._in_general(words, DUEL, partial(judge._rule, deadline=math.inf), exact=False) is None


def test_a_spell_can_be_known_only_by_what_it_says(rule):
    assert rule(
        'I control Serra Angel. My opponent casts a sorcery that says "Tap all creatures.". Is Serra Angel tapped?'
    ).says("yes")
