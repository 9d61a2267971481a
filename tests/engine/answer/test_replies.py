import pytest

SCARRED = "I control Vizier of Remedies, Winding Constrictor and Hill Giant. My opponent casts Scar on the Giant. "


@pytest.mark.parametrize(
    ("question", "summary"),
    [
        (
            "I control Kitchen Finks. My opponent casts Murder on it. What happens?",
            "Kitchen Finks dies and comes back through persist with one -1/-1 counter; you gain 2 life.",
        ),
        (
            "I control Glorious Anthem and Hill Giant. How big is the Giant?",
            "Hill Giant is 4/4: Glorious Anthem gives it +1/+1.",
        ),
        (
            "I control Humility and Serra Angel. What are the Angel's characteristics?",
            "Serra Angel is a 1/1 white Angel creature with no abilities, because of Humility.",
        ),
        (
            "I have an indestructible 2/2 that took 3 damage, opponent activates Shadowspear. Does it die?",
            "Yes. The 2/2 creature dies: it has 3 damage and toughness 2.",
        ),
        ("Does ward stop a board wipe?", "No. The 3/3 creature's ward doesn't trigger."),
        ("I control Ornithopter. What color is it?", "Ornithopter is colorless."),
        (
            "I control Hill Giant. My opponent casts Unsummon on it. Where does it go?",
            "Hill Giant ends up in your hand.",
        ),
        ("My opponent is at 2 life. I cast Shock on my opponent. Who wins?", "You win."),
        (
            "I cast Opt. In response my opponent casts Shock on me. Which resolves first?",
            "Shock resolves first, then Opt.",
        ),
        (
            "I cast Endless One with X=5. My opponent casts Fatal Push on it. Does it die?",
            "Yes. Endless One dies: X counts as 0 in its mana cost on the battlefield.",
        ),
        ("Who gets the token if I cast Beast Within on my opponent's Sol Ring?", "Opponent controls Beast Token."),
        ("I play a Forest. I tap it for mana. What happens to the Forest?", "Forest enters."),
        ("Can Giant Spider block Serra Angel?", "Yes. You can block Serra Angel with Giant Spider."),
        ("Does Shock kill Serra Angel?", "No. Serra Angel doesn't die: it has 2 damage and toughness 4."),
        ("I control Soul Warden and cast Hill Giant. Do I gain life?", "Yes. You gain 1 life, from Soul Warden."),
    ],
)
def test_the_summary_answers_what_was_asked_and_says_why(rule, question, summary):
    assert rule(question).answer.summary == summary


def test_it_depends_says_who_chooses_what(rule):
    answer = rule(SCARRED + "How many -1/-1 counters does it get?").answer
    assert answer.summary.endswith("whether you apply Vizier of Remedies first or Winding Constrictor first.")
    assert [len(outcome.choices) for outcome in answer.outcomes] == [1, 1]


def test_what_applied_outranks_what_did_not(rule):
    summary = rule(
        "I control Fellwar Stone. My opponent controls a Swamp and Contamination. Can Fellwar Stone make red mana?"
    ).answer.summary
    assert "can make only {B}" in summary
    assert "doesn't apply" not in summary


def test_each_question_of_a_message_is_answered(rule):
    answer = rule(
        "I cast Lightning Helix on my opponent. How much life do I gain? Does my opponent lose the game?"
    ).answer
    assert [(part.verdict, part.number) for part in answer.parts] == [("number", 3), ("no", None)]


def test_hearsay_gives_way_to_the_question_that_follows(rule):
    ruled = rule("I cast Shock on my opponent's Hill Giant. He says it dies. How much damage does it take?")
    assert ruled.says(2)
    assert not ruled.answer.parts
