"""What the environment, or else `.env` in the current folder, says of the settings.

The commands that need only the data folder read it here, and start sooner without pydantic.
"""

import codecs
import io
import os
from functools import cache
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

from bot.errors import UserError

PREFIX = "TABLEJUDGE_"
ENV_FILE = Path(".env")
CORRECT_IT = f"Correct it in the environment or in {ENV_FILE}."
_QUOTES = "\"'“”‘’"


def stated() -> dict[str, str]:
    """By names in capitals. An empty value states nothing."""
    pairs = (*_saved().items(), *os.environ.items())
    return {name.upper(): bare for name, value in pairs if (bare := _unquoted(value or ""))}


def data_dir() -> Path:
    path = Path(stated().get(f"{PREFIX}DATA_DIR") or user_data_path("tablejudge", appauthor=False))
    try:
        return path.expanduser().absolute()
    except RuntimeError:
        raise UserError(f"{PREFIX}DATA_DIR names a home folder that does not exist. {CORRECT_IT}") from None


def launcher() -> str:
    """How messages spell the command. start.py sets it."""
    return stated().get(f"{PREFIX}LAUNCHER", "tablejudge")


def _unquoted(value: str) -> str:
    """`docker run --env-file` and cmd.exe's `set` keep the quotes in the value."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES else value


def _saved() -> dict[str, str | None]:
    try:
        if not ENV_FILE.is_file():
            return {}
        saved = ENV_FILE.read_bytes()
        text = saved.decode(_encoding(saved))
    except (OSError, UnicodeError) as error:
        raise UserError(f"Can't read {ENV_FILE}: {error}.") from None
    return _parsed(text)


@cache
def _parsed(text: str) -> dict[str, str | None]:
    """Once, so that a line that can't be parsed is warned of once."""
    return dotenv_values(stream=io.StringIO(text, newline=None))


def _encoding(saved: bytes) -> str:
    """Notepad may add a byte order mark or use the old code page; PowerShell's `>` writes UTF-16."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        saved.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"
