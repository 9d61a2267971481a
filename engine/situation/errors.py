"""Why a player's words could not be read."""


class NotUnderstood(Exception):
    """The message says which words, and how they might be put."""


class UnclearCard(NotUnderstood):
    def __init__(self, words: str, candidates: tuple[str, ...]) -> None:
        super().__init__(f"“{words}” could be more than one card. Give its full name.")
        self.words, self.candidates = words, candidates
