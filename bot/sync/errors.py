class Unchanged(Exception):
    """The publishers have nothing newer than the library."""


class SyncError(Exception):
    """A sync failed and changed nothing. The message is one line for whoever ran it."""

    def __init__(self, message: str, wait: float = 0.0) -> None:
        super().__init__(message)
        self.wait = wait  # seconds before the publisher should be asked again
