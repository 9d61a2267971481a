"""Questions as players type them. The verdicts in `questions/` are model-labelled, each with its rule."""

import json
from pathlib import Path

import pytest

BATCHES = sorted(Path(__file__).with_name("questions").glob("*.jsonl"))


@pytest.mark.parametrize("batch", BATCHES, ids=lambda path: path.stem)
def test_most_casual_questions_are_answered_and_none_wrongly(judge, batch):
    cases = [json.loads(line) for line in batch.read_text(encoding="utf-8").splitlines()]
    answers = [(case, judge.ask(case["question"])) for case in cases]
    given = [(case, answer) for case, answer in answers if answer.verdict in ("yes", "no", "number", "impossible")]
    wrong = [c["question"] for c, a in given if (a.verdict, a.number) != (c["verdict"], c.get("number"))]
    assert wrong == []
    assert len(given) >= 0.6 * len(cases)
