"""`tablejudge rule`: a rule, with its subrules and examples."""

from argparse import ArgumentParser, Namespace

from bot.lookups.terminal import print_lookup
from bot.settings import Settings


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="NUMBER-OR-WORDS", help="such as 702.19b, or: trample")


def run(options: Namespace, settings: Settings) -> int:
    return print_lookup(settings, "rule", options.words)
