"""Two guarantees of the reader, over every question that we have."""

import json
import random
from pathlib import Path

import pytest

from engine.oracle.reader import CardReader
from engine.situation.errors import NotUnderstood
from engine.situation.reader import SituationReader
from engine.situation.wording import Wording
from engine.table import DUEL

OWN = sorted(Path(__file__).with_name("questions").glob("*.jsonl"))
UNKNOWN_CLAUSES = (
    "something weird happened to it",
    "it was wearing a funny hat",
    "we use a house rule about that",
    "the moon is full",
    "all of them are frobnicated",
    "except on Tuesdays",
    "there is a strange effect around",
    "it has been altered somehow",
)


def questions_in(path):
    return [json.loads(line)["question"] for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="module")
def read(library):
    reader = SituationReader(library, CardReader())

    def situations(text):
        try:
            return reader.read(reader.words(text), DUEL)
        except NotUnderstood:
            return []

    return situations


@pytest.fixture(scope="module")
def bench(real_data):
    bench = real_data.parent / "bench"
    if not bench.is_dir():
        pytest.skip("needs the benchmarks, in a folder beside the real data")
    return bench


@pytest.fixture(scope="module")
def understood(read, bench):
    shared = [question for name in ("core", "everyday") for question in questions_in(bench / f"{name}.jsonl")]
    replays = random.Random(1).sample(questions_in(bench / "replays.jsonl"), 60)
    own = [question for path in OWN for question in questions_in(path)]
    return [(text, found[0]) for text in (*shared, *replays, *own) if len(found := read(text)) == 1]


def test_a_printed_reading_reads_back_to_the_same_situation(read, understood):
    printed = [(" ".join(Wording(situation).sentences()), situation) for _, situation in understood]
    assert len(printed) > 300
    assert [text for text, situation in printed if situation not in read(text)] == []


def test_nearly_every_reading_of_a_judges_question_reads_back(read, bench):
    found = [situations[0] for text in questions_in(bench / "judges.jsonl") if len(situations := read(text)) == 1]
    faithful = [situation for situation in found if situation in read(" ".join(Wording(situation).sentences()))]
    assert len(faithful) >= 0.95 * len(found) > 200


def test_a_clause_that_the_reader_does_not_know_withholds_the_verdict(read, understood):
    chance = random.Random(4)
    for text, _ in chance.sample(understood, 300):
        words, clause = text.split(" "), chance.choice(UNKNOWN_CLAUSES)
        gaps = [at for at in range(len(words) + 1) if " ".join(words[:at]).count('"') % 2 == 0]
        at = chance.choice(gaps)
        joined = chance.choice([f", {clause},", f"and {clause}", f"({clause})", f". {clause.capitalize()}."])
        assert not read(" ".join([*words[:at], joined, *words[at:]]))
