"""`tablejudge sync` as a real process."""

import json
import shutil

from tests.support.answers import README_QUESTION
from tests.support.process import tablejudge


def test_ask_uses_the_library_that_sync_built_from_a_folder(real_data, tmp_path):
    folder = tmp_path / "files"
    folder.mkdir()
    for source in ("editions/MagicCompRules-20240206.txt", "scryfall/*-sample-*"):
        for path in real_data.glob(source):
            shutil.copy(path, folder)
    done = tablejudge(tmp_path, "sync", "--from", "files")
    assert done.returncode == 0
    assert len(done.stdout.splitlines()) == 1
    assert done.stderr  # the progress
    answer = json.loads(tablejudge(tmp_path, "ask", "--json", README_QUESTION).stdout)
    assert (answer["starter"], answer["edition"][:7]) == (False, "2024-02")


def test_a_missing_folder_gets_one_line(tmp_path):
    done = tablejudge(tmp_path, "sync", "--from", "nowhere")
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert "nowhere" in line
