"""The `tablejudge` command.

A subcommand is a line in `COMMANDS` and a module of that name here, with `add_arguments(parser)` and
`run(options) -> int`. Only the chosen one is imported, so `ask` never waits for discord.py.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bot.errors import UserError
from bot.loading import loading_for_good

COMMANDS = {
    "run": "Start the Discord bot.",
    "ask": "Answer a rules question in the terminal.",
    "sync": "Build the library of cards, rules and rulings.",
    "card": "Show a card.",
    "rulings": "Show a card's official rulings.",
    "rule": "Show a rule, by number or by words.",
    "define": "Explain a keyword, a rules term or table slang.",
    "policy": "Show a section of the MTR, the IPG or the JAR, by number or by words.",
    "backup": "Copy the saved scenarios safely while the bot runs.",
    "doctor": "Check the settings, the library and the saved scenarios.",
    "health": "Say whether the bot is running and connected.",
    "coverage": "Show how many cards the engine reads, and what blocks the rest.",
}


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib import metadata  # slow to import, and no other command needs it

        try:
            print(f"tablejudge {metadata.version('tablejudge')}")
        except metadata.PackageNotFoundError:
            raise UserError("Tablejudge is not installed as a package, so it has no version.") from None
        parser.exit()


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can print a card's dashes and accents
    try:
        status = _dispatch(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader (`| head`) has gone. Python flushes once more on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _dispatch(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="tablejudge", description="Settles Magic: The Gathering rules disputes by playing them out."
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=purpose, description=purpose)
        if name in arguments[:1]:
            with loading_for_good():
                module = import_module(f"{__name__}.{name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run, parser=subparser)
    options = parser.parse_args(arguments or ["--help"])
    status: int = options.run(options)
    return status
