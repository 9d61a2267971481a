"""`tablejudge doctor`: check the settings, the library and the storage. It changes nothing and calls nobody."""

from argparse import ArgumentParser, Namespace

from bot.checkup import Level, check_up
from bot.settings import load_settings


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "The exit status is 1 if anything is marked FAULT."


def run(options: Namespace) -> int:
    findings = list(check_up(load_settings()))
    for level, text in findings:
        print(f"{level:<6} {text}")
    return int(any(level is Level.FAULT for level, _ in findings))
