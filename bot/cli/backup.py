"""`tablejudge backup`: copy the saved scenarios, even while the bot runs."""

import os
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from pathlib import Path

from bot.environment import data_dir
from bot.store import store_path
from bot.store.backup import back_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "target", nargs="?", type=Path, default=Path(), help="a new file, or a folder for a dated one (default: here)"
    )


def run(options: Namespace) -> int:
    target: Path = options.target
    if os.path.isdir(target):  # `Path.is_dir` raises where it may not look
        target /= f"scenarios-{datetime.now(UTC):%Y%m%d-%H%M%S}.sqlite3"
    count = back_up(store_path(data_dir()), target)
    print(f"Copied {count:,} scenario{'' if count == 1 else 's'} to {target}.")
    return 0
