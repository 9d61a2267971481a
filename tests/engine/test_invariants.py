"""What must not change an answer, tried on a seeded sample of the benchmarks' questions."""

import json
import random
import re
from dataclasses import replace

import pytest

from engine.judge import Judge
from engine.library.library import Library
from engine.oracle.words import lines_of


@pytest.fixture(scope="module")
def answered(judge, real_data):
    def sample(name, count):
        lines = (real_data.parent / f"bench/{name}.jsonl").read_text(encoding="utf-8").splitlines()
        questions = [json.loads(line)["question"] for line in random.Random(11).sample(lines, count)]
        return [(question, answer) for question in questions if (answer := judge.ask(question)).verdict]

    return {"core": sample("core", 60), "replays": sample("replays", 120)}


def gist(answer, names=None):
    """The verdict and the tables, whatever order their permanents are in."""
    tables = {
        repr(
            [
                replace(p, name=(names or {}).get(p.name, p.name), battlefield=sorted(map(repr, p.battlefield)))
                for p in o.players
            ]
        )
        for o in answer.outcomes
    }
    return answer.verdict, answer.number, tables


def test_renaming_the_players_changes_nothing(judge, answered):
    for question, answer in answered["replays"]:
        renamed = judge.ask(re.sub(r"\bBob\b", "Anneke", re.sub(r"\bAlice\b", "Zoltan", question)))
        assert gist(renamed, {"Zoltan": "Alice", "Anneke": "Bob"}) == gist(answer), question


def test_the_order_in_which_lands_and_plain_creatures_are_listed_changes_nothing(judge, answered):
    lists = ("[[Wastes]] and [[Squire]] and [[Glory Seeker]]", "[[Glory Seeker]] and [[Squire]] and [[Wastes]]")
    compared = 0
    for question, _ in answered["replays"][::2]:
        first, second = (
            judge.ask(question.replace("There are no", f"Bob controls {each}. There are no")) for each in lists
        )
        assert gist(first) == gist(second), question
        compared += bool(first.verdict)
    assert compared > 10


def masked(card, chance):
    """The card with a word that nothing reads put somewhere in its text."""
    words = "\n".join(lines_of(card.faces[0])).split(" ")
    words.insert(chance.randrange(len(words)), "murmuringly")
    return replace(card, faces=(replace(card.faces[0], oracle_text=" ".join(words)), *card.faces[1:]))


def test_masking_a_clause_keeps_the_verdict_or_withholds_it(library, answered):
    chance, kept = random.Random(12), 0
    for question, answer in answered["core"] + answered["replays"]:
        cards = [library.card(name).card for name in answer.cards]
        for card in [card for card in cards if lines_of(card.faces[0])]:
            with Library.from_cards([masked(card, chance) if c is card else c for c in cards]) as altered:
                again = Judge(altered).ask(question)
            assert again.verdict is None or gist(again) == gist(answer), (card.name, question)
            kept += bool(again.verdict)
    assert kept > 5  # or every mask would be blocking, and the test would prove little
