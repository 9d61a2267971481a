"""`tablejudge sync` as a real process."""

import json
import shutil
import subprocess

from bot.data_folder import library_path
from tests.support.answers import README_QUESTION
from tests.support.process import COMMAND, environment, tablejudge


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


def test_a_kill_in_the_middle_of_the_build_leaves_the_old_library_whole(real_data, real_data_dir, tmp_path):
    (data := tmp_path / "data").mkdir()
    shutil.copy(library_path(real_data_dir), data)
    command = [*COMMAND, "sync", "--from", real_data / "current"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, cwd=tmp_path, env=environment(tmp_path)) as syncing:
        is_building = any(line.startswith(b"Reading cards from") for line in syncing.stderr)
        syncing.kill()
    assert is_building
    assert list(data.glob(".sync-*/library.sqlite3"))  # it had no chance to tidy up
    assert library_path(data).read_bytes() == library_path(real_data_dir).read_bytes()
    answer = json.loads(tablejudge(tmp_path, "ask", "--json", README_QUESTION).stdout)
    assert (answer["starter"], answer["number"]) == (False, 2)


def test_a_missing_folder_gets_one_line(tmp_path):
    done = tablejudge(tmp_path, "sync", "--from", "nowhere")
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert "nowhere" in line
