"""The best library that the data folder has at the moment."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from bot.data_folder import is_missing, library_path
from bot.stamp import file_stamp
from engine.library.library import Library, LibraryError

log = logging.getLogger(__name__)

T = TypeVar("T")


class CurrentLibrary:
    """The synced library, or the starter while that is missing or damaged.

    `sync` swaps a new file into place, so a look at the file before each use is all
    that it takes to switch over, whichever process did the syncing.
    """

    def __init__(self, data_dir: Path) -> None:
        self._path = library_path(data_dir)
        self._opened = file_stamp(self._path)
        self.library = self._open()

    def consult(self, work: Callable[[Library], T]) -> T:
        if (stamp := file_stamp(self._path)) != self._opened:
            self._opened = stamp
            self._use(self._open())
        try:
            return work(self.library)
        except LibraryError as error:
            # Damage deep in the file shows only when that page is read.
            if self.library.is_starter:
                raise
            self._use(_stand_in(error))
            return work(self.library)

    def close(self) -> None:
        self.library.close()

    def _open(self) -> Library:
        try:
            return Library.starter() if is_missing(self._path) else Library.open(self._path)
        except LibraryError as error:
            return _stand_in(error)

    def _use(self, library: Library) -> None:
        self.close()
        self.library = library


def _stand_in(error: LibraryError) -> Library:
    log.warning("%s Using the starter library until then.", error)
    return Library.starter()
