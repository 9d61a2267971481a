"""`tablejudge rulings`: a card's official rulings."""

from argparse import ArgumentParser, Namespace

from bot.lookups.terminal import print_lookup


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="NAME", help="a name, part of one or a nickname")
    parser.add_argument("--about", default="", metavar="WORDS", help="put the rulings with these words first")


def run(options: Namespace) -> int:
    return print_lookup("rulings", options.words, options.about)
