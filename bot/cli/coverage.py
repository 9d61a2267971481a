"""`tablejudge coverage`: how many cards the engine reads, and what blocks the rest."""

import argparse
import json
from contextlib import closing
from dataclasses import asdict

from bot.current_library import CurrentLibrary
from bot.environment import data_dir
from engine.coverage import measure


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON for other programs")


def run(options: argparse.Namespace) -> int:
    with closing(CurrentLibrary(data_dir())) as current:
        found, is_starter = measure(current.library.cards()), current.library.is_starter
    if options.json:
        print(json.dumps(asdict(found) | {"starter": is_starter}, ensure_ascii=False))
        return 0
    if is_starter:
        print(
            f"Read whole: {found.all}% of the starter library's {found.cards} cards. `tablejudge sync` gets the rest."
        )
    else:
        print(f"Read whole: {found.all}% of {found.cards:,} cards, and {found.top_1000}% of the 1,000 most played.")
    if found.blockers:
        print("\nWhat blocks the most, by the cards that it alone blocks and how much they are played:\n")
        print(f"{'weight':>7} {'cards':>5}  words")
    for blocker in found.blockers:
        print(f"{blocker.weight:7.0f} {blocker.cards:5}  {blocker.words}  ({blocker.example})")
    return 0
