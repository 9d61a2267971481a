"""How players speak of commanders and of tables with several opponents."""

import pytest


@pytest.mark.parametrize(
    ("question", "verdict", "cited"),
    [
        ("Can I run Boros Reckoner in my mono red commander deck?", "no", "903.5c"),
        ("is Boros Reckoner legal in a naya edh deck", "yes", "903.5c"),
        ("My commander is Krenko, Mob Boss. Can I play Counterspell in my deck?", "no", "903.5c"),
        ("Can Blind Obedience go in a mono-white Commander deck even though it has extort?", "yes", "903.4c"),
        ("Can I put Steam Vents in a mono blue commander deck?", "no", "903.5d"),
        ("Can I run three Arcane Signets in my commander deck?", "no", "903.5b"),
        ("Can I run 30 Relentless Rats in my mono black commander deck?", "yes", "903.5c"),
        ("Can I run 8 Seven Dwarves in my commander deck?", "no", "903.5b"),
        ("I've taken 13 from Al's commander and 9 from Bo's. Am I out?", "no", "903.10a"),
        ("My commander has already hit Kim for 16. It hits her for 5. Does she lose?", "yes", "903.10a"),
        ("My commander has already hit Kim for 16. It hits her for 4. Does she lose?", "no", "903.10a"),
        ("I Cloudshift my commander. Does that increase the commander tax?", "no", "903.8"),
        ("I cast my commander. Does my commander tax go up?", "yes", "903.8"),
        ("Kim casts Pacifism on my commander. Can I put it in the command zone?", "no", "903.9a"),
        ("My commander is simic. Can Arcane Signet make white?", "no", None),
        ("Bo is the monarch and my 2/2 hits him. Do I become the monarch?", "yes", "725.2"),
        ("My commander has hit Al for 12. It dies and I recast it. Does the commander damage reset?", "no", "903.10a"),
        ("do partners stack their commander damage", "no", "903.10a"),
        ("I control Ghostly Prison. Al attacks only my Jace Beleren. Does he have to pay the 2?", "no", None),
        ("in a 3 player game can i attack two opponents at once", "yes", None),
    ],
)
def test_a_commander_question_gets_its_verdict(judge, question, verdict, cited):
    answer = judge.ask(question)
    assert answer.verdict == verdict, answer.summary
    assert cited is None or cited in [rule.number for rule in answer.rules]


@pytest.mark.parametrize(
    "question",
    [
        "Can I run Black Lotus in my mono blue commander deck?",
        "Can I run Shock in my mono green deck?",
        "Can I run Shock in my mono green commander deck since my group allows it?",
        "Kim casts Unmake on my commander. Can I move it to the command zone in response?",
    ],
)
def test_what_the_cards_do_not_settle_gets_no_verdict(judge, question):
    assert judge.ask(question).verdict is None


@pytest.mark.parametrize(
    ("question", "number"),
    [
        ("I have taken 16 from Al's commander. How much more from it kills me?", 5),
        ("My 2 mana commander was countered when I cast it. I put it back there. How much does it cost now?", 4),
        ("I have cast my 2 mana commander twice and it got countered. How much does it cost now?", 6),
    ],
)
def test_earlier_turns_are_counted_once(judge, question, number):
    assert judge.ask(question).number == number


def test_a_theft_and_a_later_hit_are_not_called_illegal(judge):
    question = "I stole Al's 3/3 commander with Mind Control. It hits Al. Is that commander damage?"
    assert judge.ask(question).verdict != "impossible"


def test_an_earlier_hit_has_cost_its_life(judge):
    assert judge.ask("My commander hit Kim for 11. What is her life total?").number == 29


def test_a_refusal_to_pay_holds_for_every_trigger(judge):
    question = "3 player game. I control Smothering Tithe and cast Timetwister. Nobody pays. "
    assert judge.ask(question + "How many Treasures do I get?").number == 14


def test_a_copy_of_a_commander_deals_no_commander_damage(judge):
    assert judge.ask("My Clone is a copy of Al's 4/4 commander. Does it deal commander damage?").verdict == "no"
