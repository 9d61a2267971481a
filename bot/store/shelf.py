"""Finding saved scenarios.

A search reads through the words of one home's scenarios, which are few. A full-text index would be
shared by all servers: slower for it, and it would go on holding the words of erased scenarios.
"""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.errors import UserError
from bot.store.caller import Caller
from bot.store.database import DAY, Database
from bot.store.rows import GONE, WHOLE, cards_key, holder_of, load, scenario_of
from bot.store.scenario import KEPT_DAYS, LONGEST_NAME, Listed, Scenario, scenario_key, tag_key
from engine.library.names import name_key

MOST_FOUND = 25  # what a menu holds
PAGE_LENGTH = 10

_LIVE = "FROM scenarios WHERE home = ? AND NOT deleted"
_LISTED = "SELECT id, name, summary, ruling != '', changed"
_MOST_WORDS = 20
_MOST_COMPARED = 30
_ENDING = re.compile(r"(?<=...)(?:ies|ing|ed|es|s|e|y)$")  # so that "triggers" finds "triggered"


@dataclass(frozen=True, slots=True)
class Filter:
    tag: str = ""
    card: str = ""  # any part of its name
    author: int | None = None
    changed: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    scenarios: list[Listed]
    number: int  # from 0
    total: int  # scenarios, on all pages

    @property
    def last(self) -> int:
        return max(self.total - 1, 0) // PAGE_LENGTH


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._reader = database.reader

    async def get(self, caller: Caller, scenario_id: int) -> Scenario:
        scenario = await load(self._reader, caller.home, scenario_id)
        if scenario.deleted:
            raise UserError(GONE)
        return scenario

    async def named(self, caller: Caller, name: str) -> Scenario:
        query = f"{WHOLE} WHERE home = ? AND name_key = ? AND NOT deleted"
        if row := await self._reader.row(query, caller.home, scenario_key(name)):
            return scenario_of(row)
        near = await self.names(caller, name) or await self._spelled_like(caller, name)
        advice = f"Did you mean “{'” or “'.join(near[:3])}”?" if near else "/scenario list shows what is saved here."
        raise UserError(f"No scenario here is named “{name[:LONGEST_NAME]}”. {advice}")

    async def is_taken(self, caller: Caller, name: str) -> bool:
        return await holder_of(self._reader, caller.home, name) is not None

    async def page(self, caller: Caller, wanted: Filter, number: int) -> Page:
        tests = {
            "instr(',' || tags || ',', ',' || ? || ',')": tag_key(wanted.tag),
            "instr(cards_key, ?)": wanted.card and (name_key(wanted.card) or wanted.card),
            "+author = ?": wanted.author,  # the plus keeps the query on the index of homes
            "changed = ?": wanted.changed,
        }
        chosen = {test: value for test, value in tests.items() if value}
        source, values = " AND ".join([_LIVE, *chosen]), (caller.home, *chosen.values())
        (total,) = await self._reader.row(f"SELECT count(*) {source}", *values)
        number = min(number, Page([], 0, total).last)
        query = f"{_LISTED} {source} ORDER BY name_key LIMIT {PAGE_LENGTH} OFFSET ?"
        return Page(await self._listed(query, *values, number * PAGE_LENGTH), number, total)

    async def search(self, caller: Caller, typed: str) -> list[Listed]:
        """Those with every word; first those that have the words in their name, tags or cards."""
        stems = [f" {_ENDING.sub('', word)}" for word in dict.fromkeys(name_key(typed).split())][:_MOST_WORDS]
        if not stems:
            return []
        has_all = " AND ".join(["instr(words, ?)"] * len(stems))
        in_title = " + ".join(["(instr(title_words, ?) > 0)"] * len(stems))
        query = f"{_LISTED} {_LIVE} AND {has_all} ORDER BY {in_title} DESC, touched DESC, id DESC LIMIT {MOST_FOUND}"
        return await self._listed(query, caller.home, *stems, *stems)

    async def with_cards(self, caller: Caller, cards: Sequence[str]) -> list[Listed]:
        """The newest that name just these cards."""
        query = f"{_LISTED} {_LIVE} AND cards_key = ? ORDER BY id DESC LIMIT 3"
        return await self._listed(query, caller.home, cards_key(cards)) if cards else []

    async def names(self, caller: Caller, typed: str) -> list[str]:
        """Names that hold each typed word; first those that start with what was typed."""
        key = scenario_key(typed)
        words = key.split()[:_MOST_WORDS]
        has_all = "".join([" AND instr(name_key, ?)"] * len(words))
        query = f"SELECT name {_LIVE}{has_all} ORDER BY instr(name_key, ?) != 1, name_key LIMIT {MOST_FOUND}"
        return [name for (name,) in await self._reader.rows(query, caller.home, *words, key)]

    async def undoable_names(self, caller: Caller, typed: str) -> list[str]:
        query = f"""
            SELECT name FROM scenarios WHERE home = ? AND undo_to AND touched > ? AND instr(name_key, ?)
            GROUP BY name_key ORDER BY max(touched) DESC LIMIT {MOST_FOUND}
        """
        since = self._database.now() - KEPT_DAYS * DAY
        return [name for (name,) in await self._reader.rows(query, caller.home, since, scenario_key(typed))]

    async def tags(self, caller: Caller, typed: str) -> list[str]:
        rows = await self._reader.rows(f"SELECT DISTINCT tags {_LIVE}", caller.home)
        key = tag_key(typed)
        return _first(tag for (tags,) in rows for tag in tags.split(",") if key in tag)

    async def cards(self, caller: Caller, typed: str) -> list[str]:
        key = name_key(typed)
        rows = await self._reader.rows(f"SELECT DISTINCT cards {_LIVE} AND instr(cards_key, ?)", caller.home, key)
        names = {name for (cards,) in rows for name in cards.split("\n")}
        return _first(name for name in names if not key or key in name_key(name))

    async def _spelled_like(self, caller: Caller, typed: str) -> list[str]:
        names = dict(map(tuple, await self._reader.rows(f"SELECT name_key, name {_LIVE}", caller.home)))
        wanted = scenario_key(typed)[:LONGEST_NAME]
        pairs = set(pairwise(wanted))
        # difflib can take a millisecond a name, which over a full shelf would stall the bot.
        likely = sorted(names, key=lambda key: len(pairs.symmetric_difference(pairwise(key))))[:_MOST_COMPARED]
        return [names[key] for key in difflib.get_close_matches(wanted, likely, cutoff=0.75)]

    async def _listed(self, query: str, *values: object) -> list[Listed]:
        rows = await self._reader.rows(query, *values)
        return [
            Listed(number, name, summary, bool(ruled), bool(changed)) for number, name, summary, ruled, changed in rows
        ]


def _first(texts: Iterable[str]) -> list[str]:
    return sorted(set(filter(None, texts)))[:MOST_FOUND]
