"""Finds what the data folder holds. Apart from `bot.sync`, so that asking a question need not load a downloader."""

from pathlib import Path


def library_path(data_dir: Path) -> Path:
    return data_dir / "library.sqlite3"


def is_missing(path: Path) -> bool:
    """False for what may be there but is out of this user's reach, where `Path.exists` would raise."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False
