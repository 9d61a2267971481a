"""Writes the fingerprint of every rule that the engine cites. Run it after adding or changing a Citation."""

import argparse
import sys
from pathlib import Path

from bot.sync.build import load_rule_book
from bot.sync.errors import SyncError
from engine.citation_index import all_citations
from engine.library.fingerprint import CITED_EDITION, FINGERPRINTS, format_fingerprints
from engine.library.library import Library


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fingerprints", description=__doc__)
    parser.add_argument("rules", type=Path, help=f"the Comprehensive Rules of {CITED_EDITION}, as a .txt file")
    try:
        book = load_rule_book(parser.parse_args().rules)
    except SyncError as error:
        sys.exit(str(error))
    if book.edition != CITED_EDITION:
        sys.exit(f"Those are the rules of {book.edition}; citations are numbered by those of {CITED_EDITION}.")
    fingerprints, unknown = {}, []
    with Library.from_cards([], book) as library:
        for citation, constant in all_citations().items():
            if rule := library.rule(citation.number):
                fingerprints[citation.number] = library.fingerprint(rule)
            else:
                unknown.append(f"{constant} cites {citation.number}, and there is no such rule.")
    FINGERPRINTS.write_text(format_fingerprints(fingerprints), encoding="utf-8", newline="\n")
    print(f"Wrote {len(fingerprints)} fingerprints to {FINGERPRINTS.name}.")
    if unknown:
        sys.exit("\n".join(unknown))


if __name__ == "__main__":
    main()
