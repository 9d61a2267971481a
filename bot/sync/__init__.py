"""Builds the library from the publishers' files, downloaded or in a folder."""

from bot.sync.build import SyncReport
from bot.sync.download import Sources
from bot.sync.errors import SyncError, Unchanged
from bot.sync.swap import sync

__all__ = ["Sources", "SyncError", "SyncReport", "Unchanged", "sync"]
