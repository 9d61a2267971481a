"""Adds cards to the starter library from a synced one, and brings the wording of those already in it up to date."""

import argparse
import sys
from pathlib import Path

from engine.library.library import Library, LibraryError
from engine.library.starter import STARTER_CARDS, format_starter, read_starter


def add_cards(library: Library, names: list[str], starter: Path = STARTER_CARDS) -> int:
    """Gives the number of cards that the starter then holds. An unknown name changes nothing."""
    cards = {card.name: card for card in read_starter(starter)}
    for name in [*cards, *names]:
        if named := library.card(name):
            cards[named.card.name] = named.card
        elif name not in cards:
            raise LookupError(f'The library has no card named "{name}".')
    starter.write_text(format_starter(cards.values()), encoding="utf-8", newline="\n")
    return len(cards)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.starter", description=__doc__)
    parser.add_argument("library", type=Path, help="a library.sqlite3 that `tablejudge sync` built")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a card's name, in quotes")
    arguments = parser.parse_args()
    try:
        with Library.open(arguments.library) as library:
            print(f"{STARTER_CARDS.name} holds {add_cards(library, arguments.names)} cards.")
    except (LibraryError, LookupError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
