"""The one door to the engine: `Judge(library).ask(question)`."""

from engine.answer.model import Answer
from engine.library.library import Library
from engine.table import DUEL, Table

MAX_QUESTION = 4000


class Judge:
    def __init__(self, library: Library) -> None:
        self._library = library

    def ask(self, question: str, table: Table = DUEL) -> Answer:
        library = self._library
        return Answer(
            "sources",
            None,
            "I can't play situations out yet.",
            rules=library.rules_for((), question[:MAX_QUESTION]),
            edition=library.edition,
            starter=library.is_starter,
        )
