"""Where the library is kept. Apart from `bot.sync`, so that asking a question need not load a downloader."""

from pathlib import Path


def library_path(data_dir: Path) -> Path:
    return data_dir / "library.sqlite3"
