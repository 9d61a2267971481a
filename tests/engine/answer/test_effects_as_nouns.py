import pytest

KILLED = "I cast Elvish Visionary and my opponent kills it in response to the trigger. "
STRUCK = "I attack with Youthful Knight and my opponent blocks with Runeclaw Bear. "
TRADED = "I attack with Hill Giant and my opponent blocks with Runeclaw Bear. "


@pytest.mark.parametrize(
    ("question", "result", "cited"),
    [
        (KILLED + "Does that stop the draw?", "no", None),
        (KILLED + "Does the trigger go away?", "no", None),
        (KILLED + "Does the draw still happen?", "yes", None),
        (STRUCK + "Does the Bear die before it deals damage?", "yes", None),
        (TRADED + "Does the Bear die before it deals damage?", "no", None),
        ("I control Essence Warden and Impact Tremors and cast Hill Giant. Do I choose the order?", "yes", "603.3b"),
        (
            "I control Dictate of the Twin Gods and Torbran, Thane of Red Fell. I Shock my opponent. "
            "Do I get to pick the order?",
            "no",
            "616.1",
        ),
        ("I attack with Child of Night. My opponent casts Holy Day. Do I gain life from lifelink?", "no", None),
        (
            "I attack with Craw Wurm. They block with two 3/3s. Can I split the damage so both blockers die?",
            "yes",
            None,
        ),
        (
            "I block Stampeding Rhino with a 1/1. If my opponent assigns as much as possible to me, "
            "how much damage do I take?",
            3,
            None,
        ),
        ("My opponent casts Murder on my Hill Giant. I cast Momentary Blink on it. Does that save him?", "yes", None),
    ],
)
def test_an_effect_can_be_asked_about_by_its_noun(answers, question, result, cited):
    answers(question, result, cited)
