import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from bot.checkup import Level, check_up
from bot.data_folder import library_path
from bot.settings import Settings
from bot.store import store_path
from bot.store.database import Database
from bot.sync import Sources, sync
from tests.support.process import tablejudge


def findings(data_dir, level):
    return [text for found, text in check_up(Settings(token="a.b", data_dir=data_dir)) if found is level]


def test_a_missing_token_is_a_fault_and_a_missing_library_only_a_note(tmp_path):
    done = tablejudge(tmp_path, "doctor")
    assert done.returncode == 1
    assert "FAULT  DISCORD_TOKEN is not set" in done.stdout
    assert "note   There is no library yet" in done.stdout


def test_a_sound_host_has_no_fault_and_no_lost_citation(real_data_dir):
    assert findings(real_data_dir, Level.FAULT) == findings(real_data_dir, Level.NOTE) == []


@pytest.mark.parametrize("path", [library_path, store_path])
def test_a_damaged_file_is_a_fault(tmp_path, path):
    path(tmp_path).write_bytes(b"not a database" * 100)
    assert len(findings(tmp_path, Level.FAULT)) == 1


@pytest.mark.parametrize("ending", ["", "-wal", "-shm"])
async def test_a_store_that_cannot_be_written_is_a_fault(tmp_path, monkeypatch, ending):
    async with Database.open(store_path(tmp_path)):
        pass
    assert findings(tmp_path, Level.FAULT) == []
    (file := tmp_path / (store_path(tmp_path).name + ending)).touch()
    file.chmod(0o400)
    monkeypatch.setattr(os, "access", lambda path, mode: os.stat(path).st_mode & stat.S_IWUSR)  # as if not root
    (fault,) = findings(tmp_path, Level.FAULT)
    assert fault.startswith(f"Can't write {file},")


def test_another_programs_file_is_no_sound_store(tmp_path):
    with closing(sqlite3.connect(store_path(tmp_path))) as other:
        other.execute("CREATE TABLE theirs (x)")
    (fault,) = findings(tmp_path, Level.FAULT)
    assert "is not Tablejudge's file" in fault


def test_a_data_folder_with_an_impossible_name_is_a_fault(tmp_path):
    assert findings(tmp_path / ("x" * 300), Level.FAULT)[0].startswith("Can't write in")


def test_a_misspelt_setting_is_noted_with_the_nearest_name_and_no_value(tmp_path, monkeypatch):
    for name in ("AUTOSYNC", "TOKEN", "ZZZ", "WORKERS", "TEST_ANYTHING"):
        monkeypatch.setenv(f"TABLEJUDGE_{name}", "secret")
    assert [note for note in findings(tmp_path, Level.NOTE) if "setting" in note] == [
        "TABLEJUDGE_AUTOSYNC is not a setting, so it is ignored. Is it TABLEJUDGE_AUTO_SYNC?",
        "TABLEJUDGE_TOKEN is not a setting, so it is ignored. Is it DISCORD_TOKEN?",
        "TABLEJUDGE_ZZZ is not a setting, so it is ignored.",
    ]


def test_citations_that_the_loaded_rules_lack_are_listed(real_data, tmp_path):
    folder = tmp_path / "old"
    folder.mkdir()
    shutil.copy(real_data / "editions/MagicCompRules-20170825.txt", folder)
    shutil.copy(real_data / "scryfall/cards-sample-202607.jsonl", folder)
    sync(tmp_path, folder=folder, sources=Sources("", "", ""), progress=lambda line: None)
    assert any("no match for 120.3g" in note for note in findings(tmp_path, Level.NOTE))  # toxic came later
