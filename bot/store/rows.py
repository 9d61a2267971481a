"""A scenario to and from its rows."""

from collections.abc import Iterable
from typing import Any

from bot.errors import UserError
from bot.store.database import Connection
from bot.store.scenario import LONGEST_NAME, MOST_SCENARIOS, Content, Scenario, scenario_key
from bot.store.shapes import pack_case, unpack_case, unpack_review
from engine.library.names import name_key

WHOLE = "SELECT * FROM scenarios JOIN answers ON scenario = id"
GONE = "That scenario isn't here any more. If it was deleted, /scenario undo can bring it back."


def content_of(row: Any) -> Content:
    tags = tuple(filter(None, row["tags"].split(",")))
    return Content(row["name"], unpack_case(row["case_data"]), tags, row["ruling"], row["ruling_by"])


def scenario_of(row: Any) -> Scenario:
    return Scenario(
        id=row["id"],
        content=content_of(row),
        author=row["author"],
        saved=row["saved"],
        imported=bool(row["imported"]),
        revision=row["revision"],
        undo_to=row["undo_to"],
        deleted=bool(row["deleted"]),
        checked=row["checked"],
        review=unpack_review(row["review"]) if row["review"] else None,
    )


def row_of(content: Content) -> dict[str, Any]:
    """The reverse of `content_of`, and a tenth of the content's size."""
    return columns_of(content) | {"case_data": pack_case(content.case)}


def columns_of(content: Content) -> dict[str, object]:
    answer = content.case.answer
    title = [content.name, *content.tags, *answer.cards]
    body = [content.case.question, content.ruling, answer.summary, *(part.summary for part in answer.parts[1:])]
    return {
        "name": content.name,
        "tags": ",".join(content.tags),
        "ruling": content.ruling,
        "ruling_by": content.ruling_by,
        "name_key": scenario_key(content.name),
        "cards": "\n".join(answer.cards),
        "cards_key": cards_key(answer.cards),
        "summary": answer.summary[:200] if answer.verdict else "Undecided.",
        "title_words": _words(title),
        "words": _words(title + body),
    }


def cards_key(cards: Iterable[str]) -> str:
    return "|".join(sorted(set(map(name_key, cards))))


async def load(connection: Connection, home: str, scenario_id: int) -> Scenario:
    """Deleted or not. Another home's scenario is as missing as one that never was."""
    row = await connection.row(f"{WHOLE} WHERE id = ? AND home = ?", scenario_id, home)
    if row is None:
        raise UserError("I have no such scenario here.")
    return scenario_of(row)


async def insert(connection: Connection, home: str, content: Content, **facts: object) -> int:
    return await insert_row(connection, home, row_of(content) | facts)


async def insert_row(connection: Connection, home: str, row: dict[str, Any]) -> int:
    columns = {"home": home, **row}
    case_data = columns.pop("case_data")
    scenario_id = await connection.insert("scenarios", columns)
    await connection.insert("answers", {"scenario": scenario_id, "case_data": case_data})
    return scenario_id


async def holder_of(connection: Connection, home: str, name: str) -> int | None:
    query = "SELECT id FROM scenarios WHERE home = ? AND name_key = ? AND NOT deleted"
    row = await connection.row(query, home, scenario_key(name))
    return int(row["id"]) if row else None


async def free_name(connection: Connection, home: str, name: str) -> str:
    """The name itself, or else with the first number after it that is free."""
    candidate, number = name, 1
    while await holder_of(connection, home, candidate):
        number += 1
        stem = name.encode("utf-16-le")[: 2 * (LONGEST_NAME - 7)].decode("utf-16-le", errors="ignore")
        candidate = f"{stem.rstrip()} ({number})"
    return candidate


async def require_room(connection: Connection, home: str, wanted: int) -> None:
    (held,) = await connection.row("SELECT count(*) FROM scenarios WHERE home = ? AND NOT deleted", home)
    if held + wanted > MOST_SCENARIOS:
        raise UserError(f"There is room for {MOST_SCENARIOS:,} scenarios here, and {held:,} are saved. Delete some.")


def _words(texts: Iterable[str]) -> str:
    """Each word once, after a space, so that a search can tell where a word starts."""
    return "".join(f" {word}" for word in dict.fromkeys(name_key(" ".join(texts)).split()))
