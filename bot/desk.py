"""The engine, with the best library that the data folder has at the moment."""

from pathlib import Path

from bot.case import Case, Review
from bot.comparison import Comparer
from bot.current_library import CurrentLibrary
from engine.answer.model import Answer
from engine.judge import Judge
from engine.library.library import Library
from engine.table import DUEL, Table


class Desk:
    def __init__(self, data_dir: Path) -> None:
        self._current = CurrentLibrary(data_dir)
        self._current.consult(lambda library: library.kept(Judge))  # now, and not in the first question's time

    def prepare(self) -> None:
        """For a desk that will be asked many questions."""
        self._current.consult(lambda library: library.kept(Judge).prepare())

    @property
    def library(self) -> Library:
        return self._current.library

    def ask(self, question: str, table: Table = DUEL) -> Answer:
        return self._current.consult(lambda library: library.kept(Judge).ask(_encodable(question), table))

    def hear(self, question: str, table: Table) -> Case:
        """The answer, with the wording of what it rests on."""
        question = _encodable(question)
        return self._current.consult(
            lambda library: library.kept(Comparer).case(question, table, library.kept(Judge).ask(question, table))
        )

    def review(self, saved: Case) -> Review | None:
        """None while the starter stands in for the library: its gaps are no news about the rules."""

        def compare(library: Library) -> Review | None:
            if library.is_starter and not saved.answer.starter:
                return None
            return library.kept(Comparer).review(saved, library.kept(Judge).ask(saved.question, saved.table))

        return self._current.consult(compare)

    def close(self) -> None:
        self._current.close()


def _encodable(question: str) -> str:
    """Undecodable bytes arrive as lone surrogates, which SQLite refuses."""
    return question.encode(errors="replace").decode()
