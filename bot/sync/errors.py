class Unchanged(Exception):
    """The publishers have nothing newer than the library."""


class SyncError(Exception):
    """A sync failed and changed nothing. The message is one line for whoever ran it."""
