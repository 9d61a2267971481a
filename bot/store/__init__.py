"""What the bot keeps, in a file of its own: recent answers, usual tables and saved scenarios."""

from pathlib import Path

from bot.store.database import Database
from bot.store.editor import Editor
from bot.store.recent import RecentCases
from bot.store.retention import Retention
from bot.store.reviews import Reviews
from bot.store.shelf import Shelf
from bot.store.tables import UsualTables
from bot.store.transfer import Transfer


def store_path(data_dir: Path) -> Path:
    return data_dir / "scenarios.sqlite3"


class Store:
    def __init__(self, database: Database) -> None:
        self.recent = RecentCases(database)
        self.tables = UsualTables(database)
        self.shelf = Shelf(database)
        self.editor = Editor(database)
        self.reviews = Reviews(database)
        self.transfer = Transfer(database)
        self.retention = Retention(database)
