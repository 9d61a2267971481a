import os
from pathlib import Path

import pytest

from bot.errors import UserError
from bot.settings import Settings, load_settings, variable
from tests.support.process import ROOT


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("TABLEJUDGE_", "DISCORD_")) and not name.startswith("TABLEJUDGE_TEST"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("value", ["a.b.c", '"a.b.c"', " 'Bot a.b.c' ", "bot a.b.c # mine", "“a.b.c”"])
def test_the_token_is_read_however_it_was_saved(env_file, encoding, value):
    env_file.write_bytes(f"DISCORD_TOKEN={value}\r\n# café\r\nOTHER=1\r\nTABLEJUDGE_LATER=1\r\n".encode(encoding))
    assert load_settings().token.get_secret_value() == "a.b.c"


def test_the_environment_beats_the_file_and_may_keep_its_quotes(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=old\nTABLEJUDGE_AUTO_SYNC=true")
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot new.token"\r')
    monkeypatch.setenv("TABLEJUDGE_AUTO_SYNC", "'false'")
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.auto_sync) == ("new.token", False)
    assert "new.token" not in repr(settings)


def test_the_example_file_and_empty_values_change_nothing(env_file):
    defaults = load_settings()
    env_file.write_text((ROOT / ".env.example").read_text() + "TABLEJUDGE_DATA_DIR=\nTABLEJUDGE_AUTO_SYNC=\n")
    assert load_settings() == defaults
    assert defaults.auto_sync


def test_the_data_folder_may_be_under_home(env_file):
    env_file.write_text("TABLEJUDGE_DATA_DIR=~/cards")
    assert load_settings().data_dir == Path.home() / "cards"


def test_a_home_that_does_not_exist_is_named(env_file):
    env_file.write_text("TABLEJUDGE_DATA_DIR=~nobody-by-this-name/cards")
    with pytest.raises(UserError, match=r"^TABLEJUDGE_DATA_DIR names a home folder that does not exist"):
        load_settings()


def test_names_may_be_in_small_letters(env_file):
    env_file.write_text("export discord_token=a.b.c\rtablejudge_workers = 3")
    assert (load_settings().usable_token(), load_settings().workers) == ("a.b.c", 3)


@pytest.mark.parametrize("name", ["TABLEJUDGE_AUTO_SYNC", "TABLEJUDGE_WORKERS", "TABLEJUDGE_DISCORD_API_URL"])
def test_a_bad_value_is_named_in_one_line_and_not_quoted(monkeypatch, name):
    monkeypatch.setenv(name, "pasted.secret")
    with pytest.raises(UserError, match=rf"^{name} should be [^\n]*$") as raised:
        load_settings()
    assert "pasted.secret" not in str(raised.value)


@pytest.mark.parametrize("host", ["127.0.0.1:99999", "127.0.0.1:0", "127.0.0.1:secret", "[secret]"])
def test_an_address_with_an_impossible_port_or_host_is_refused_and_not_quoted(monkeypatch, host):
    monkeypatch.setenv("TABLEJUDGE_RULES_PAGE_URL", f"http://{host}/")
    with pytest.raises(UserError, match=r"^TABLEJUDGE_RULES_PAGE_URL should be .* port from 1 to 65535") as raised:
        load_settings()
    assert "secret" not in str(raised.value)


def test_every_setting_is_documented():
    page = (ROOT / "docs/interface.md").read_text(encoding="utf-8")
    assert [name for name in map(variable, Settings.model_fields) if name not in page] == []
