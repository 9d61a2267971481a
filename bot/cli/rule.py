"""`tablejudge rule`: a rule, with its subrules and examples."""

from argparse import ArgumentParser, Namespace

from bot.lookups.terminal import print_lookup


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="NUMBER-OR-WORDS", help="such as 702.19b, or: trample")


def run(options: Namespace) -> int:
    return print_lookup("rule", options.words)
