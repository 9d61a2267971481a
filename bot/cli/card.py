"""`tablejudge card`: a card's Oracle text and legality."""

from argparse import ArgumentParser, Namespace

from bot.lookups.terminal import print_lookup
from bot.settings import Settings


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="NAME", help="a name, part of one or a nickname")


def run(options: Namespace, settings: Settings) -> int:
    return print_lookup(settings, "card", options.words)
