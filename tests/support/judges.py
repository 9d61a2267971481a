"""Stand-ins for the pool of workers."""

from dataclasses import replace

from bot.case import Case
from bot.data_folder import library_path
from bot.desk import Desk
from bot.stamp import answer_stamp


class ScriptedJudge:
    """Gives the answer that it is told to, or raises it. `revise` plays a new engine or library."""

    def __init__(self, result):
        self.result = result
        self.asked, self.tables, self.reviewed = [], [], []
        self.finding, self._revisions = None, 0

    async def hear(self, question, table):
        self.asked.append(question)
        self.tables.append(table)
        if isinstance(self.result, Exception):
            raise self.result
        return Case(question, self.result, table, stamp=self.stamp())

    async def review(self, saved):
        self.reviewed.append(saved.question)
        if isinstance(self.finding, Exception):
            raise self.finding
        return self.finding

    def stamp(self):
        return f"stamp {self._revisions}"

    def revise(self, finding):
        self.finding = finding
        self._revisions += 1


class LocalJudge:
    """The real engine in this process, with whatever library the folder has."""

    def __init__(self, data_dir):
        self._data_dir = data_dir
        self.desk = Desk(data_dir)

    async def hear(self, question, table):
        return replace(self.desk.hear(question, table), stamp=self.stamp())

    async def review(self, saved):
        return self.desk.review(saved)

    def stamp(self):
        return answer_stamp(library_path(self._data_dir))
