"""A saved scenario, and the limits on what one may hold."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.case import Case, Review
from bot.errors import UserError
from bot.replies.limits import TEXT_INPUT, size
from bot.store.shapes import CaseShape

LONGEST_NAME = 80
LONGEST_TAG = 24
MOST_TAGS = 10
LONGEST_RULING = 1500
LARGEST_ANSWER = 500_000  # characters of JSON; a usual one has a few thousand
MOST_SCENARIOS = 2000  # in one home
KEPT_DAYS = 30  # recent answers, what can be undone, and a server's data after the bot is removed


@dataclass(frozen=True, slots=True)
class Content:
    """The part of a scenario that people can change."""

    name: str
    case: Case
    tags: tuple[str, ...] = ()
    ruling: str = ""  # the table's own
    ruling_by: int | None = None

    def tidied(self) -> "Content":
        """As it is stored. Raises a `UserError` for whatever is past a limit."""
        ruling = self.ruling.replace("\r\n", "\n").strip()
        if len(ruling) > LONGEST_RULING:
            raise UserError(f"A table ruling has at most {LONGEST_RULING:,} characters, and that has {len(ruling):,}.")
        if not 0 < len(self.case.question.strip()) <= TEXT_INPUT:
            raise UserError(f"A situation has 1 to {TEXT_INPUT:,} characters.")
        if len(CaseShape.model_validate(self.case).model_dump_json(exclude={"stamp"})) > LARGEST_ANSWER:
            raise UserError("That answer is too large to keep. Ask about a smaller board.")
        ruling_by = self.ruling_by if ruling else None
        return replace(self, name=tidy_name(self.name), tags=tidy_tags(self.tags), ruling=ruling, ruling_by=ruling_by)


@dataclass(frozen=True, slots=True)
class Scenario:
    id: int
    content: Content
    author: int | None  # None once they have been forgotten
    saved: int  # Unix seconds
    imported: bool
    revision: int
    undo_to: int | None
    deleted: bool
    checked: str  # the stamp of the engine and library that last ruled on it, or `failed_at` that stamp
    review: Review | None

    @property
    def case(self) -> Case:
        """The answer as it was given, under today's rule numbers."""
        return self.review.renumbered(self.content.case) if self.review else self.content.case


@dataclass(frozen=True, slots=True)
class Listed:
    """Enough of a scenario for a line in a list."""

    id: int
    name: str
    summary: str
    has_ruling: bool
    changed: bool


def tidy_name(typed: str) -> str:
    name = _one_line(typed)
    if not scenario_key(name):
        raise UserError("A scenario needs a name.")
    if size(name) > LONGEST_NAME:
        raise UserError(f"A name has at most {LONGEST_NAME} characters.")
    return name


def scenario_key(name: str) -> str:
    """Names that differ only in letter case, spacing, invisible marks or a phone's curly quotes are one name."""
    seen = "".join(c for c in _one_line(name) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().translate(_QUOTES).split())


def tag_key(typed: str) -> str:
    return scenario_key(typed).lstrip("# ")


def tidy_tags(typed: Iterable[str]) -> tuple[str, ...]:
    """Each string can hold several: "combat, house rule" or "#combat #mana"."""
    pieces = (piece for text in typed for piece in re.split(r"[,;#]", scenario_key(text)))
    tags = tuple(dict.fromkeys(filter(None, map(tag_key, pieces))))
    if len(tags) > MOST_TAGS or any(size(tag) > LONGEST_TAG for tag in tags):
        raise UserError(f"Give at most {MOST_TAGS} tags of {LONGEST_TAG} characters, with commas between them.")
    return tags


_QUOTES = str.maketrans("’‘“”", "''\"\"")


def _one_line(text: str) -> str:
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split())
