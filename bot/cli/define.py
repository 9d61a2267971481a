"""`tablejudge define`: what a keyword, a rules term or table slang means."""

from argparse import ArgumentParser, Namespace

from bot.lookups.terminal import print_lookup


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="TERM", help="such as trample, landfall, APNAP or fizzle")


def run(options: Namespace) -> int:
    return print_lookup("define", options.words)
