"""`tablejudge sync`: build the library."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.errors import UserError
from bot.settings import load_settings
from bot.sync import SyncError
from bot.syncing import sync_library


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--from", dest="folder", type=Path, metavar="DIR", help="read the files in this folder instead of downloading"
    )


def run(options: Namespace) -> int:
    try:
        print(sync_library(load_settings(), options.folder, lambda line: print(line, file=sys.stderr, flush=True)))
    except SyncError as error:
        raise UserError(str(error)) from error
    return 0
