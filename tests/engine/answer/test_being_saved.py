import pytest


@pytest.mark.parametrize(
    ("question", "result"),
    [
        ("My opponent casts Day of Judgment and I Boomerang my Hill Giant in response. Is the Giant safe?", "yes"),
        ("My Hill Giant has Spider Umbra on it. My opponent casts Unmake on it. Does the Umbra save the Giant?", "no"),
        ("Can I regenerate my Hill Giant to save it from Murder?", "yes"),
        ("Does regeneration save my Hill Giant from Chainer's Edict?", "no"),
        ("Can I regenerate my Hill Giant to save it from -3/-3?", "no"),
        ("My Young Wolf is exiled. Does it come back with undying?", "no"),
        ("I attack with Stampeding Rhino. They block with a 1/1. What's the most that gets through?", 3),
        ("My opponent casts Hill Giant and I Cancel it. Does that stop the Giant from resolving?", "yes"),
        ("I control a tapped Hill Giant. Does it stay tapped through my next untap step?", "no"),
        ("I am at 1 life and crack Marsh Flats. Do I get to search before I lose?", "no"),
        ("My opponent casts Hill Giant and I respond with Orim's Chant on him. Does that stop the creature?", "no"),
        ("I cast Flametongue Kavu targeting their Wind Drake. Does the Kavu's trigger kill the Drake?", "yes"),
    ],
)
def test_what_saves_and_what_comes_too_late(answers, question, result):
    answers(question, result)
