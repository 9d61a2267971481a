"""Writes a library file from source files."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from bot.sync.errors import SyncError
from bot.sync.files import read_records, read_text
from bot.sync.folder import SourceFiles
from bot.sync.policy import Policy, load_policy
from bot.sync.scryfall import ScryfallCard, ScryfallRuling
from engine.english import listed
from engine.library.errors import RuleBookError
from engine.library.policy_text import DOCUMENTS
from engine.library.rulebook import RuleBook, read_rule_book
from engine.library.writer import LibraryWriter

_Record = TypeVar("_Record", bound=BaseModel)

_REPORT_EVERY = 10_000  # records
# One odd record must not keep a bot on old data for good; many mean that the format has changed.
_TOLERATED_SHARE = 0.001


@dataclass(frozen=True, slots=True)
class SyncReport:
    edition: str
    rules: int
    glossary: int
    cards: int
    rulings: int
    skipped: int = 0  # records that could not be read
    policy: tuple[str, ...] = ()  # the tournament documents

    def __str__(self) -> str:
        counts = f"{_count(self.rules, 'rule')}, {_count(self.cards, 'card')} and {_count(self.rulings, 'ruling')}"
        summary = f"The library holds {counts}. The rules took effect on {self.edition}."
        if self.policy:
            summary += f" It also has the {listed(self.policy)}."
        return f"{summary} Unreadable records left out: {self.skipped:,}." if self.skipped else summary


def build_library(files: SourceFiles, path: Path, progress: Callable[[str], None], former: Policy) -> SyncReport:
    """A tournament document that the files lack is kept from `former`."""
    book = load_rule_book(files.rules)
    progress(f"Indexing the rules of {book.edition}")
    faults: list[str] = []
    with closing(sqlite3.connect(path)) as connection:
        # Nothing to roll back to: a file that is not finished is thrown away.
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -16000")
        writer = LibraryWriter(connection)
        writer.add_rule_book(book)
        for source in files.cards:
            for card in _checked(source, ScryfallCard, "cards", faults, progress):
                writer.add_card(card.entry())
        # A card's rulings all come from the newest file that has any, so none is doubled and none withdrawn returns.
        settled: set[str] = set()
        for source in files.rulings:
            seen = set()
            for ruling in _checked(source, ScryfallRuling, "rulings", faults, progress):
                if ruling.is_official and ruling.oracle_id not in settled:
                    seen.add(ruling.oracle_id)
                    writer.add_ruling(ruling.oracle_id, ruling.published_at.isoformat(), ruling.comment)
            settled |= seen
        policy = former | load_policy(files.policy, progress)
        documents = tuple(document for document in DOCUMENTS if document in policy)
        writer.add_policy(section for document in documents for section in policy[document])
        writer.add_fact("synced", datetime.now(UTC).isoformat(timespec="seconds"))
        writer.add_fact("sources", files.version)
        writer.finish()
    rules = sum("." in rule.number for rule in book.rules)
    return SyncReport(book.edition, rules, len(book.glossary), writer.cards, writer.rulings, len(faults), documents)


def load_rule_book(path: Path) -> RuleBook:
    try:
        return read_rule_book(read_text(path))
    except RuleBookError as error:
        raise SyncError(f"{path.name} can't be read as the Comprehensive Rules: {error}.") from error


def _checked(
    path: Path, model: type[_Record], what: str, faults: list[str], progress: Callable[[str], None]
) -> Iterator[_Record]:
    progress(f"Reading {what} from {path.name}")
    count, own = 0, list[str]()
    for count, record in enumerate(read_records(path), 1):
        try:
            yield model.model_validate(record)
        except ValidationError as error:
            first = error.errors()[0]
            own.append(f"record {count:,}, {'.'.join(map(str, first['loc'])) or 'as a whole'}: {first['msg']}")
            if len(own) > _REPORT_EVERY:
                break
        if count % _REPORT_EVERY == 0:
            progress(f"Reading {what}: {count:,}")
    if len(own) > count * _TOLERATED_SHARE:
        raise SyncError(f"{path.name} does not hold {what} as Scryfall writes them ({own[0]}).")
    for fault in own:
        progress(f"Left out of {path.name}: {fault}")
    faults += own


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
