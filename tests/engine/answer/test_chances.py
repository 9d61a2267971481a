import pytest

ALTAR = "I control Ashnod's Altar and Elvish Mystic. "
BURNED = "I am at 2 life. My opponent casts Shock targeting me. "


@pytest.mark.parametrize(
    ("question", "result", "cited"),
    [
        (ALTAR + "My opponent casts Murder on the Mystic. Can I sacrifice it before it dies?", "yes", "117.4"),
        (ALTAR + "My opponent casts Murder on the Mystic. Can I sacrifice it in response?", "yes", None),
        (ALTAR + "I cast Endless One with X=0. Can I sacrifice it before it dies?", "no", "704.3"),
        (
            ALTAR + "My opponent casts Night of Souls' Betrayal. After it resolves, "
            "can I sacrifice the Mystic before it dies?",
            "no",
            "117.5",
        ),
        (BURNED + "Can I cast Revitalize to stay alive?", "yes", None),
        (BURNED + "Can I cast Opt to avoid losing the game?", "no", "704.5a"),
        ("I am at 1 life and control Arid Mesa. Can I activate it without losing the game?", "no", None),
        ("I cast Ajani Goldmane. Can my opponent Shock it before I activate its first ability?", "no", "117.3b"),
        ("I attack with Ember Hauler. Can I sacrifice it after it deals damage?", "yes", None),
        ("I block Hill Giant with Ember Hauler. Can I sacrifice it after it deals damage?", "no", "704.3"),
        ("My opponent controls Craw Wurm. Can I cast Lightning Strike to kill it?", "no", None),
        ("I control Drudge Skeletons. My opponent casts Murder on it. Can I activate it to save it?", "yes", None),
        ("I control Wind Drake. My opponent casts Shock on it. Can I cast Titanic Growth on it?", "yes", None),
        ("I control Wind Drake. My opponent casts Murder on it. Would Momentary Blink save it?", "yes", None),
        ("I control Wind Drake. My opponent casts Murder on it. Would Titanic Growth save it?", "no", None),
        ("My opponent casts Frogify on my Elvish Mystic. Can it tap for mana?", "no", "613.1f"),
    ],
)
def test_acting_in_time_or_to_some_end(answers, question, result, cited):
    answers(question, result, cited)


def test_a_permanent_spell_may_or_may_not_have_resolved(judge):
    story = ALTAR + "My opponent casts Night of Souls' Betrayal. "
    assert judge.ask(story + "Can I sacrifice the Mystic before it dies?").verdict is None
