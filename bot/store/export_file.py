"""Scenarios as a JSON file, to keep or to take to another server. docs/scenarios.md describes it."""

import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from bot.errors import UserError
from bot.store.scenario import LARGEST_ANSWER, LONGEST_NAME, MOST_SCENARIOS, Content, Scenario, scenario_key
from bot.store.shapes import CaseShape

FORMAT = "tablejudge-scenarios"
VERSION = 1
LARGEST_IMPORT = 25 * 2**20
LARGEST_EXPORT = 8 * 2**20  # a file; it can still be imported after an editor has doubled it with UTF-16

# Parsed, a value can take thirty times the room of its text. The largest export has about half as many.
_MOST_VALUES = 1_200_000
_LARGEST_ENTRY = LARGEST_ANSWER + 20_000  # characters; the rest is the name, the tags and the table ruling

_HEAD = f'{{\n"format": "{FORMAT}",\n"version": {VERSION},\n"scenarios": [\n'
_OUT_OF_FORM = "Write a date as 2026-04-17, a rule as 702.19b and a user by their id"
_TAIL = "\n]\n}\n"

# Text, because many programs round a number this long.
_UserId = Annotated[str, Field(pattern=r"^([1-9][0-9]{0,17}|[1-8][0-9]{18})$")]


@dataclass(frozen=True, slots=True)
class Entry:
    content: Content
    author: int | None
    saved: int


@dataclass(frozen=True, slots=True)
class _Folded:
    """An entry that has been parsed and is yet to be checked. A file's worth of them would take 50 MB as dicts."""

    name: object
    length: int
    compressed: bytes


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelled field would be lost without a word

    name: str
    tags: tuple[str, ...] = ()
    author: _UserId | None = None
    saved: Annotated[AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))]
    table_ruling: str = ""
    table_ruling_by: _UserId | None = None
    case: CaseShape


class FileWriter:
    """Makes as few files as fit, each whole in itself. They are ASCII, which no editor's code page can spoil."""

    def __init__(self, largest: int) -> None:
        self._room = self._free = min(largest, LARGEST_EXPORT) - len(_HEAD + _TAIL)
        self._entries: list[bytes] = []

    def add(self, scenario: Scenario) -> bytes | None:
        """The file so far, if this scenario has to begin another."""
        entry = _written(scenario).encode("ascii")
        full = self.finish() if len(entry) > self._free else None
        self._entries.append(entry)
        self._free -= len(entry) + 2
        return full

    def finish(self) -> bytes | None:
        entries, self._entries, self._free = self._entries, [], self._room
        return b"".join([_HEAD.encode(), b",\n".join(entries), _TAIL.encode()]) if entries else None


def read_file(data: bytes) -> Iterator[Entry]:
    """Each entry, until a `UserError` names the first thing wrong."""
    require_size(len(data))
    positions: dict[str, int] = {}
    for position, raw in enumerate(_raw_entries(_parse(data)), 1):
        folded = raw if isinstance(raw, _Folded) else _fold(raw)
        name = folded.name
        label = f"Entry {position}" + (f" (“{name[:LONGEST_NAME]}”)" if isinstance(name, str) else "")
        label = label.encode(errors="replace").decode()
        try:
            entry = _read(folded)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))[:100]
            complaint = _OUT_OF_FORM if fault["type"] == "string_pattern_mismatch" else fault["msg"]
            raise UserError(f"{label} is wrong{f' at {where}' if where else ''}: {complaint}.") from None
        except UserError as error:
            raise UserError(f"{label} is wrong. {error}") from None
        if (first := positions.setdefault(scenario_key(entry.content.name), position)) != position:
            raise UserError(f"{label} has the same name as entry {first}.")
        yield entry


def require_size(size: int) -> None:
    if size > LARGEST_IMPORT:
        raise UserError(f"That file is larger than the {LARGEST_IMPORT // 2**20} MB that I can import.")


def _written(scenario: Scenario) -> str:
    content = scenario.content
    entry = _Entry(
        name=content.name,
        tags=content.tags,
        author=str(scenario.author) if scenario.author else None,
        saved=datetime.fromtimestamp(scenario.saved, UTC),
        table_ruling=content.ruling,
        table_ruling_by=str(content.ruling_by) if content.ruling_by else None,
        case=CaseShape.model_validate(content.case),
    )
    return json.dumps(entry.model_dump(mode="json", exclude={"case": {"stamp"}}), indent=1)


def _fold(raw: object) -> _Folded:
    text = json.dumps(raw, ensure_ascii=False, separators=(",", ":"), default=lambda _: None)
    name = raw.get("name") if isinstance(raw, dict) else None
    # Half a surrogate pair is passed on, for pydantic to refuse.
    return _Folded(name, len(text), zlib.compress(text.encode(errors="surrogatepass"), 1))


def _read(folded: _Folded) -> Entry:
    if folded.length > _LARGEST_ENTRY:
        raise UserError("It is too large to keep.")
    entry = _Entry.model_validate_json(zlib.decompress(folded.compressed))
    case = entry.case.model_copy(update={"stamp": ""}).case()  # no engine here has ruled on it yet
    ruling_by = int(entry.table_ruling_by) if entry.table_ruling_by else None
    content = Content(entry.name, case, entry.tags, entry.table_ruling, ruling_by).tidied()
    return Entry(content, int(entry.author) if entry.author else None, int(entry.saved.timestamp()))


def _parse(data: bytes) -> Any:
    if sum(map(data.count, b",[{")) > _MOST_VALUES:
        raise UserError("That file holds more than I can import at once. Import it in parts.")
    try:
        text = data.decode(json.detect_encoding(data))  # UTF-8 or 16, with a byte order mark or without
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")  # what Notepad calls ANSI
    try:
        # Not strict: a line break typed into a text is plainly meant. DOS ends a file with Ctrl+Z.
        return json.loads(text.strip("\ufeff\x1a\0"), strict=False, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise UserError(f"That file is not JSON: {error.msg} at line {error.lineno}, column {error.colno}.") from None
    except (ValueError, RecursionError):
        raise UserError("That file is nested too deeply, or holds a number that is too long.") from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object] | _Folded:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise UserError(f"That file gives the field {json.dumps(key[:40])} twice in one place.")
        fields[key] = value
    return _fold(fields) if isinstance(fields.get("case"), dict) and "format" not in fields else fields


def _raw_entries(file: Any) -> list[object]:
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise UserError("That file is not from /scenario export.")
    version, entries = file.get("version"), file.get("scenarios")
    if isinstance(version, int | float) and version > VERSION:
        raise UserError("That file is from a later Tablejudge than this one. The bot's host needs to upgrade.")
    if version not in (VERSION, str(VERSION)):
        raise UserError(f'That file should say "version": {VERSION}.')
    if not isinstance(entries, list) or not entries:
        raise UserError('That file has no list of "scenarios".')
    if len(entries) > MOST_SCENARIOS:
        raise UserError(f"That file has {len(entries):,} scenarios, and there is room for {MOST_SCENARIOS:,}.")
    return entries
