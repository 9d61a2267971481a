"""`tablejudge ask` as a real process, with the real engine and the starter library."""

import json

import pytest

from bot.cli.ask import answer_lines
from bot.data_folder import library_path
from tests.support.answers import COMPUTED, README_QUESTION
from tests.support.process import ROOT, tablejudge


def test_the_readme_question_is_answered_with_no_library(tmp_path):
    assert f'ask "{README_QUESTION}"' in (ROOT / "README.md").read_text(encoding="utf-8")
    done = tablejudge(tmp_path, "ask", README_QUESTION, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Two")
    assert "starter library" in done.stdout
    assert "tablejudge sync" in done.stdout


def test_json_is_all_that_standard_output_holds_and_discord_is_not_loaded(tmp_path):
    done = tablejudge(tmp_path, "ask", README_QUESTION, "--json", PYTHONPROFILEIMPORTTIME="1")
    answer = json.loads(done.stdout)
    assert (answer["basis"], answer["verdict"], answer["number"], answer["starter"]) == ("computed", "number", 2, True)
    assert answer["rules"]
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "engine.judge" in imported
    assert not imported & {"discord", "aiohttp", "importlib.metadata"}


@pytest.mark.parametrize("content", [b"", b"<html>not a library</html>" * 100], ids=["empty", "html"])
def test_a_damaged_library_gives_way_to_the_starter(tmp_path, content):
    (tmp_path / "data").mkdir()
    library_path(tmp_path / "data").write_bytes(content)
    done = tablejudge(tmp_path, "ask", README_QUESTION)
    assert done.stdout.startswith("Two")
    assert "tablejudge sync" in done.stdout
    assert "Using the starter library" in done.stderr


def test_a_batch_answers_every_line_in_order(tmp_path):
    questions = [README_QUESTION, "", "x" * 5000, "\ud800\x00", None, README_QUESTION]
    lines = [json.dumps({"id": n, "question": question}).encode() for n, question in enumerate(questions)]
    lines[5:5] = [b"\xff\xfe not json", b"", b"[" * 100_000]
    done = tablejudge(tmp_path, "ask", "--batch", stdin=b"\xef\xbb\xbf" + b"\r\n".join(lines))
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0
    assert [answer["id"] for answer in answers] == [0, 1, 2, 3, 4, None, None, 5]
    assert [answer["basis"] for answer in answers] == ["computed", *["sources"] * 6, "computed"]
    assert [answer.get("error") for answer in answers] == [None] * 4 + ["input"] * 3 + [None]


def test_a_bug_does_not_end_a_batch(caplog):
    def ask(question):
        return {"fine": COMPUTED}[question]

    broken, fine = answer_lines([b'{"id": "a", "question": "boom"}', b'{"id": "b", "question": "fine"}'], ask)
    assert (broken["id"], broken["verdict"], broken["error"]) == ("a", None, "bug")
    assert broken.keys() >= fine.keys()
    assert (fine["id"], fine["number"]) == ("b", 2)
    assert "KeyError" in caplog.text


@pytest.mark.parametrize("arguments", [(), ("Why?", "--batch")])
def test_it_takes_a_question_or_a_batch(tmp_path, arguments):
    done = tablejudge(tmp_path, "ask", *arguments)
    assert done.returncode == 2
    assert "either a question" in done.stderr


def test_the_documented_python_example_runs():
    page = (ROOT / "docs/interface.md").read_text(encoding="utf-8")
    names = {}
    exec(page.partition("```python\n")[2].partition("```")[0], names)
    assert names["answer"].summary.startswith("Two")
