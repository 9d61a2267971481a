"""The one door to the engine."""

from dataclasses import replace

import pytest

from bot.data_folder import library_path
from bot.sync import Sources, sync
from engine.card import Card, Face
from engine.judge import MAX_QUESTION, Judge
from engine.library.library import Library

POPPET = "I control Vizier of Remedies and cast Grim Poppet. How many -1/-1 counters does it enter with?"


def creature(name, text):
    return Card(name, (Face(name, "{1}{G}", "Creature — Elf", text, "2", "2"),))


@pytest.fixture(scope="module")
def invented(starter):
    cards = [
        creature("Murmuring Hermit", "Murmurs echo wherever this creature isn't."),
        creature("Moody Hermit", "When this creature dies, murmur twice."),
        creature("Busy Hermit", "{T}: Murmur twice."),
    ]
    with Library.from_cards([*starter.cards(), *cards]) as library:
        yield Judge(library)


def test_the_starter_library_answers_and_says_that_it_did(starter):
    answer = Judge(starter).ask(POPPET)
    assert (answer.verdict, answer.number, answer.starter) == ("number", 2, True)
    assert answer.summary.startswith("Two.")
    assert answer.rules[0].number == "614.1a"
    assert not answer.rulings


def test_a_verdict_comes_with_its_steps_and_the_official_ruling(judge):
    answer = judge.ask(POPPET)
    assert any(step.deciding and "122.6" in step.rules for step in answer.steps)
    assert (answer.rulings[0].card, answer.rulings[0].date) == ("Vizier of Remedies", "2017-04-18")
    assert answer.outcomes[0].players[0].battlefield[-1].counters == {"-1/-1": 2}


def test_preparing_changes_no_answer(library):
    prepared = Judge(library)
    prepared.prepare()
    for question in (POPPET, "I tap Sol Ring. How much mana do I have?", "Can a tapped creature block?", "Wobble?"):
        assert replace(prepared.ask(question), elapsed_ms=0) == replace(Judge(library).ask(question), elapsed_ms=0)


def test_a_line_of_unknown_kind_blocks_the_verdict_and_is_named(invented):
    answer = invented.ask(f"I control Murmuring Hermit. {POPPET}")
    assert (answer.basis, answer.verdict) == ("sources", None)
    assert "Murmuring Hermit" in answer.summary
    assert "Murmurs echo" in answer.summary


@pytest.mark.parametrize(("card", "use"), [("Moody Hermit", "Moody Hermit dies."), ("Busy Hermit", "I activate it.")])
def test_an_unread_effect_blocks_only_if_it_happens(invented, card, use):
    assert invented.ask(f"I control {card}. {POPPET}").number == 2
    blocked = invented.ask(f"I control {card}. {use} {POPPET}")
    assert blocked.basis == "sources"
    assert card in blocked.summary


def test_words_that_are_not_understood_are_quoted_beside_the_sources(judge):
    answer = judge.ask(f"The table wobbles ominously. {POPPET}")
    assert answer.basis == "sources"
    assert "wobbles" in answer.summary
    assert answer.rules
    assert any(ruling.card == "Vizier of Remedies" for ruling in answer.rulings)


@pytest.mark.parametrize("text", ["", " \n", "?", "[[", "[[]]", "\x00\x01", "{", '"', "x" * (MAX_QUESTION + 1)])
def test_nonsense_gets_no_verdict(starter, text):
    answer = Judge(starter).ask(text)
    assert (answer.basis, answer.verdict) == ("sources", None)
    assert answer.summary


def test_each_question_of_a_message_is_answered(starter):
    answer = Judge(starter).ask(f"{POPPET} What is Grim Poppet's power? Does Grim Poppet die?")
    assert [(part.verdict, part.number) for part in answer.parts] == [("number", 2), ("number", 2), ("no", None)]


def test_rules_are_cited_by_the_numbers_of_the_loaded_edition(judge, real_data, tmp_path):
    folder = tmp_path / "february"
    folder.mkdir()
    for source in (real_data / "editions/MagicCompRules-20240206.txt", *(real_data / "current").glob("*.jsonl.gz")):
        (folder / source.name).write_bytes(source.read_bytes())
    sync(tmp_path, folder=folder, sources=Sources("", "", ""), progress=lambda line: None)
    question = "My opponent controls Hill Giant. I cast Murder targeting it. Does it die?"
    with Library.open(library_path(tmp_path)) as february:
        cited = [rule.number for rule in Judge(february).ask(question).rules]
    assert "701.7a" in cited
    assert "701.8a" not in cited
    assert "701.8a" in [rule.number for rule in judge.ask(question).rules]


def test_too_many_questions_are_refused(starter):
    assert "at most 6" in Judge(starter).ask(POPPET + " Does Grim Poppet die?" * 6).summary


def test_the_rules_of_the_part_that_was_played_are_shown_with_no_verdict(invented):
    answer = invented.ask(f"I control Moody Hermit. {POPPET.partition('How')[0]} Moody Hermit dies. What happens?")
    assert answer.basis == "sources"
    assert "122.6" in [rule.number for rule in answer.rules]
