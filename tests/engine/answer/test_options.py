import pytest

BORROWED = "I cast Threaten on my opponent's Hill Giant. Then I cast Murder on it. "


@pytest.mark.parametrize(
    ("question", "result", "cited"),
    [
        (BORROWED + "Does it go to my graveyard?", "no", "400.3"),
        (BORROWED + "Does it go to their graveyard?", "yes", None),
        ("I control Hill Giant and cast Trusted Forcemage. Can I pair it with Hill Giant?", "yes", "702.95a"),
        ("I control Mind Stone and cast Trusted Forcemage. Can I pair it with Mind Stone?", "no", "603.4"),
        ("I control Phyrexian Arena. Can I choose not to draw in my upkeep?", "no", None),
        ("I control Soul's Attendant and cast Hill Giant. Can I choose not to gain life?", "yes", None),
        ("My opponent controls Endless One. I cast Murder on it. Does it die?", "yes", None),
        ("I control Wind Drake and Hill Giant. I cast Pyroclasm. Does the Drake or the Giant die?", "yes", None),
        ("I control Aeromunculus with a +1/+1 counter. Can it adapt again?", "no", "701.46a"),
    ],
)
def test_what_a_card_offers(answers, question, result, cited):
    answers(question, result, cited)


@pytest.mark.parametrize(
    "question",
    [
        "My opponent controls Endless One. I cast Shock on it. Does it die?",
        "My opponent kills my Eternal Witness while its trigger is on the stack. Do I still get my card back?",
        "humility is out and i cast eternal witness, do i get a card back",
        "I control Jayemdae Tome and cast Shock on my opponent. Can I put Hill Giant onto the battlefield?",
    ],
)
def test_no_verdict_where_more_could_be_done_or_x_matters(rule, question):
    assert rule(question).declines()


def test_what_it_can_make_is_asked_of_the_tapping_that_is_told(judge):
    assert "{G}" in judge.ask("I control Elvish Mystic. If I tap it, what mana can it make?").summary
