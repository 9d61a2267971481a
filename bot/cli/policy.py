"""`tablejudge policy`: a section of the tournament documents."""

from argparse import ArgumentParser, Namespace

from bot.lookups.terminal import print_lookup


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="SECTION-OR-WORDS", help="such as IPG 2.1, or: slow play")


def run(options: Namespace) -> int:
    return print_lookup("policy", options.words)
