"""Saving and changing scenarios.

Every change files the state that it replaces under `versions`. That is what undo goes back to, and
what tells an edit which fields its author changed and which someone else changed in the meantime.
"""

from dataclasses import replace
from typing import Any

from bot.errors import UserError
from bot.store.caller import Caller
from bot.store.database import DAY, Connection, Database
from bot.store.rows import GONE, columns_of, content_of, free_name, holder_of, insert, load, require_room
from bot.store.scenario import KEPT_DAYS, LONGEST_NAME, Content, Scenario, scenario_key
from bot.store.shapes import pack_case

_FIELDS = {"name": "name", "case": "situation or answer", "tags": "tags", "ruling": "table ruling"}

_FILE_VERSION = """
INSERT INTO versions (scenario, revision, undo_to, replaced, deleted, name, tags, ruling, ruling_by, case_data)
SELECT id, revision, undo_to, ?, deleted, name, tags, ruling, ruling_by, case_data
FROM scenarios JOIN answers ON scenario = id WHERE id = ?
"""


def name_taken(name: str) -> UserError:
    return UserError(f"There is already a scenario named “{name}”. Choose another name, or use /scenario edit.")


def require_right(caller: Caller, scenario: Scenario) -> Scenario:
    if not caller.may_change(scenario.author):
        raise UserError("Only the one who saved that scenario, or someone who can manage messages, may change it.")
    return scenario


class Editor:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, caller: Caller, content: Content) -> Scenario:
        content, now = content.tidied(), self._database.now()
        async with self._database.transaction() as writer:
            if await holder_of(writer, caller.home, content.name):
                raise name_taken(content.name)
            await require_room(writer, caller.home, 1)
            facts = {"author": caller.user, "saved": now, "touched": now, "checked": content.case.stamp}
            return await load(writer, caller.home, await insert(writer, caller.home, content, imported=False, **facts))

    async def as_opened(self, caller: Caller, scenario_id: int, revision: int) -> Content:
        """What someone saw who began to edit at that revision."""
        reader = self._database.reader
        return await self._content_at(reader, await _own(reader, caller, scenario_id), revision)

    async def edit(self, caller: Caller, scenario_id: int, revision: int, wanted: Content) -> Scenario:
        """Applies what differs between `wanted` and that revision, and keeps what others have changed since."""
        wanted = wanted.tidied()
        async with self._database.transaction() as writer:
            current = await _own(writer, caller, scenario_id)
            if current.deleted:
                raise UserError(GONE)
            merged = _merge(await self._content_at(writer, current, revision), current.content, wanted)
            if merged == current.content:
                raise UserError("That is how it already was, so nothing was changed.")
            if merged.ruling != current.content.ruling:
                merged = replace(merged, ruling_by=caller.user if merged.ruling else None)
            if await holder_of(writer, caller.home, merged.name) not in (None, scenario_id):
                raise name_taken(merged.name)
            return await self._change(writer, caller, current, merged, deleted=False, undo_to=current.revision)

    async def delete(self, caller: Caller, scenario_id: int) -> Scenario:
        async with self._database.transaction() as writer:
            current = await _own(writer, caller, scenario_id)
            if current.deleted:
                raise UserError(GONE)
            return await self._change(writer, caller, current, current.content, deleted=True, undo_to=current.revision)

    async def undo(self, caller: Caller, name: str) -> Scenario:
        """Goes back a step. A deleted scenario can share its name, so the one that was changed last is meant."""
        query = """
            SELECT id, revision, undo_to FROM scenarios WHERE home = ? AND name_key = ? AND undo_to
            ORDER BY touched DESC, id DESC LIMIT 1
        """
        row = await self._database.reader.row(query, caller.home, scenario_key(name))
        if row is None:
            raise UserError(f"There is nothing to undo for “{name[:LONGEST_NAME]}”.")
        return await self.restore(caller, *row)

    async def restore(self, caller: Caller, scenario_id: int, seen: int, revision: int) -> Scenario:
        """Brings back a revision, unless the scenario has moved on from the one that the caller has seen."""
        async with self._database.transaction() as writer:
            current = await _own(writer, caller, scenario_id)
            if current.revision != seen:
                raise UserError("That scenario has been changed again since. /scenario undo goes back step by step.")
            version = await self._version(writer, scenario_id, revision)
            content, deleted = content_of(version), bool(version["deleted"])
            if not deleted:
                await require_room(writer, caller.home, int(current.deleted))
                if await holder_of(writer, caller.home, content.name) != scenario_id:
                    content = replace(content, name=await free_name(writer, caller.home, content.name))
            return await self._change(writer, caller, current, content, deleted=deleted, undo_to=version["undo_to"])

    async def _content_at(self, connection: Connection, current: Scenario, revision: int) -> Content:
        if revision == current.revision:
            return current.content
        return content_of(await self._version(connection, current.id, revision))

    async def _version(self, connection: Connection, scenario_id: int, revision: int) -> Any:
        query = "SELECT * FROM versions WHERE scenario = ? AND revision = ? AND replaced > ?"
        version = await connection.row(query, scenario_id, revision, self._database.now() - KEPT_DAYS * DAY)
        if version is None:
            raise UserError(f"I keep a scenario's earlier versions for {KEPT_DAYS} days, and that one has gone.")
        return version

    async def _change(
        self, writer: Connection, caller: Caller, old: Scenario, new: Content, *, deleted: bool, undo_to: int | None
    ) -> Scenario:
        now = self._database.now()
        await writer.rows(_FILE_VERSION, now, old.id)
        columns = columns_of(new) | {"revision": old.revision + 1, "undo_to": undo_to, "touched": now}
        columns["deleted"] = deleted
        if new.case != old.content.case:
            columns |= {"checked": new.case.stamp, "changed": False}
            query = "UPDATE answers SET case_data = ?, review = NULL WHERE scenario = ?"
            await writer.rows(query, pack_case(new.case), old.id)
        assignments = ", ".join(f"{column} = ?" for column in columns)
        await writer.rows(f"UPDATE scenarios SET {assignments} WHERE id = ?", *columns.values(), old.id)
        return await load(writer, caller.home, old.id)


async def _own(connection: Connection, caller: Caller, scenario_id: int) -> Scenario:
    return require_right(caller, await load(connection, caller.home, scenario_id))


def _merge(base: Content, theirs: Content, mine: Content) -> Content:
    changed = {field: getattr(mine, field) for field in _FIELDS if getattr(mine, field) != getattr(base, field)}
    clashes = [field for field, value in changed.items() if getattr(theirs, field) not in (getattr(base, field), value)]
    if clashes:
        raise UserError(
            f"Someone changed the {' and the '.join(_FIELDS[field] for field in clashes)} while you were editing, "
            "so I kept theirs and saved nothing. Edit it again to add yours."
        )
    return replace(theirs, **changed)
