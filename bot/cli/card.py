"""`tablejudge card`: a card's Oracle text and legality."""

from argparse import ArgumentParser, Namespace

from bot.lookups.terminal import print_lookup


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="NAME", help="a name, part of one or a nickname")


def run(options: Namespace) -> int:
    return print_lookup("card", options.words)
