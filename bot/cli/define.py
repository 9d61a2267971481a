"""`tablejudge define`: what a keyword, a rules term or table slang means."""

from argparse import ArgumentParser, Namespace

from bot.lookups.terminal import print_lookup
from bot.settings import Settings


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="TERM", help="such as trample, landfall, APNAP or fizzle")


def run(options: Namespace, settings: Settings) -> int:
    return print_lookup(settings, "define", options.words)
