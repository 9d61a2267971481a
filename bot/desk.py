"""The engine, with the best library that the data folder has at the moment."""

import logging
from contextlib import ExitStack
from pathlib import Path

from bot.sync import library_path
from engine.answer.model import Answer
from engine.judge import Judge
from engine.library.library import Library, LibraryError

log = logging.getLogger(__name__)


class Desk:
    """Answers from the synced library, or from the starter while that is missing or damaged.

    `sync` swaps a new file into place, so a look at the file before each question is all
    that it takes to switch over, whichever process did the syncing.
    """

    def __init__(self, data_dir: Path) -> None:
        self._path = library_path(data_dir)
        self._closing = ExitStack()
        self._open(self._stamp())

    def ask(self, question: str) -> Answer:
        if (stamp := self._stamp()) != self._opened:
            self._open(stamp)
        # Undecodable bytes arrive as lone surrogates, which SQLite refuses.
        question = question.encode(errors="replace").decode()
        try:
            return self._judge.ask(question)
        except LibraryError as error:
            # Damage deep in the file shows only when that page is read.
            if self.library.is_starter:
                raise
            self._fall_back(error)
            return self._judge.ask(question)

    def close(self) -> None:
        self._closing.close()

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            found = self._path.stat()
        except OSError:
            return None
        return found.st_ino, found.st_mtime_ns, found.st_size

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
