"""`tablejudge health`: whether a bot with this data folder is running and connected."""

from argparse import ArgumentParser, Namespace

from bot.environment import data_dir
from bot.errors import UserError
from bot.health import is_healthy


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "The exit status is 0 if it is, and 1 if it is not."


def run(options: Namespace) -> int:
    folder = data_dir()
    if not is_healthy(folder):
        raise UserError(f"No bot that uses {folder} is connected to Discord.")
    print("The bot is running and connected.")
    return 0
