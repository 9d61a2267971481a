"""`tablejudge policy`: a section of the tournament documents."""

from argparse import ArgumentParser, Namespace

from bot.lookups.terminal import print_lookup
from bot.settings import Settings


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="SECTION-OR-WORDS", help="such as IPG 2.1, or: slow play")


def run(options: Namespace, settings: Settings) -> int:
    return print_lookup(settings, "policy", options.words)
