"""The engine, with the best library that the data folder has at the moment."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from bot.case import Case, Review
from bot.comparison import Comparer
from bot.data_folder import library_path
from bot.stamp import file_stamp
from engine.answer.model import Answer
from engine.judge import Judge
from engine.library.library import Library, LibraryError
from engine.table import DUEL, Table

log = logging.getLogger(__name__)

T = TypeVar("T")


class Desk:
    """Answers from the synced library, or from the starter while that is missing or damaged.

    `sync` swaps a new file into place, so a look at the file before each question is all
    that it takes to switch over, whichever process did the syncing.
    """

    def __init__(self, data_dir: Path) -> None:
        self._path = library_path(data_dir)
        self._closing = ExitStack()
        self._open(file_stamp(self._path))

    def ask(self, question: str, table: Table = DUEL) -> Answer:
        return self._consult(lambda: self._judge.ask(_encodable(question), table))

    def hear(self, question: str, table: Table) -> Case:
        """The answer, with the wording of what it rests on."""
        question = _encodable(question)
        return self._consult(lambda: self._comparer.case(question, table, self._judge.ask(question, table)))

    def review(self, saved: Case) -> Review | None:
        """None while the starter stands in for the library: its gaps are no news about the rules."""

        def compare() -> Review | None:
            if self.library.is_starter and not saved.answer.starter:
                return None
            return self._comparer.review(saved, self._judge.ask(saved.question, saved.table))

        return self._consult(compare)

    def close(self) -> None:
        self._closing.close()

    def _consult(self, work: Callable[[], T]) -> T:
        if (stamp := file_stamp(self._path)) != self._opened:
            self._open(stamp)
        try:
            return work()
        except LibraryError as error:
            # Damage deep in the file shows only when that page is read.
            if self.library.is_starter:
                raise
            self._fall_back(error)
            return work()

    def _open(self, stamp: tuple[int, int, int] | None) -> None:
        self._opened = stamp
        try:
            self._use(Library.open(self._path) if stamp else Library.starter())
        except LibraryError as error:
            self._fall_back(error)

    def _fall_back(self, error: LibraryError) -> None:
        log.warning("%s Using the starter library until then.", error)
        self._use(Library.starter())

    def _use(self, library: Library) -> None:
        self.close()
        self.library = self._closing.enter_context(library)
        self._judge = Judge(library)
        self._comparer = Comparer(library)


def _encodable(question: str) -> str:
    """Undecodable bytes arrive as lone surrogates, which SQLite refuses."""
    return question.encode(errors="replace").decode()
