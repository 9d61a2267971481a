"""Cases as they are stored and exported. Every later release must read what these have written.

So they repeat the engine's types instead of using them. A new field gets a default. Anything else
needs a new `version`, and a validator that turns the old one into it.
"""

import zlib
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, FailFast, Field, TypeAdapter

from bot.case import Case, Review
from engine.table import MOST_PLAYERS

# These two are shown with no escaping, and an imported file can hold anything.
RuleNumber = Annotated[str, Field(pattern=r"^[0-9][0-9a-z.]{0,11}$")]
Edition = Annotated[str, Field(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")]
Verdict = Literal["yes", "no", "number", "outcome", "depends", "impossible"] | None
_T = TypeVar("_T")
_Many = Annotated[tuple[_T, ...], FailFast()]  # or an import could have a million faults noted, of which one is told


class _Shape(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class _Step(_Shape):
    text: str
    rules: _Many[RuleNumber] = ()
    deciding: bool = False


class _Rule(_Shape):
    number: RuleNumber | None
    summary: str = ""
    text: str = ""
    passage: str = ""


class _Ruling(_Shape):
    card: str
    date: str
    text: str
    passage: str = ""


class _Permanent(_Shape):
    name: str
    types: _Many[str]
    keywords: _Many[str]
    power: int | None
    toughness: int | None
    tapped: bool
    damage: int
    counters: dict[str, int]


class _Player(_Shape):
    name: str
    life: int
    poison: int
    lost: bool
    mana: _Many[str]
    hand: _Many[str]
    graveyard: _Many[str]
    exile: _Many[str]
    battlefield: _Many[_Permanent]


class _Outcome(_Shape):
    players: _Many[_Player]
    choices: _Many[str] = ()
    result: str = ""


class _Part(_Shape):
    verdict: Verdict
    number: int | None
    summary: str


class _UnclearName(_Shape):
    words: str
    candidates: _Many[str]


class _Answer(_Shape):
    basis: Literal["computed", "sources"]
    verdict: Verdict
    summary: str
    number: int | None = None
    reading: _Many[str] = ()
    steps: _Many[_Step] = ()
    assumptions: _Many[str] = ()
    rules: _Many[_Rule] = ()
    rulings: _Many[_Ruling] = ()
    cards: _Many[str] = ()
    unclear_name: _UnclearName | None = None
    before: _Many[_Player] = ()
    outcomes: _Many[_Outcome] = ()
    parts: _Many[_Part] = ()
    edition: Edition = ""
    starter: bool = False


class _Table(_Shape):
    commander: bool = False
    players: int = Field(default=2, ge=2, le=MOST_PLAYERS)


class _CardText(_Shape):
    name: str
    text: str


class _Landmark(_Shape):
    number: RuleNumber
    heading: str
    sibling: int


class CaseShape(_Shape):
    version: Literal[1] = 1
    question: str
    answer: _Answer
    table: _Table = _Table()
    cards: _Many[_CardText] = ()
    landmarks: _Many[_Landmark] = ()
    stamp: str = ""

    def case(self) -> Case:
        return _CASE.validate_python(self.model_dump(exclude={"version"}))


class _Change(_Shape):
    kind: Literal["verdict", "rule", "card"]
    subject: str
    old: str
    new: str


class _Review(_Shape):
    version: Literal[1] = 1
    edition: str
    changes: _Many[_Change] = ()
    numbers: dict[str, str | None] = {}


_CASE = TypeAdapter(Case)
_REVIEW = TypeAdapter(Review)


def pack_case(case: Case) -> bytes:
    return zlib.compress(CaseShape.model_validate(case).model_dump_json().encode())


def unpack_case(data: bytes) -> Case:
    return CaseShape.model_validate_json(zlib.decompress(data)).case()


def pack_review(review: Review) -> bytes:
    return zlib.compress(_Review.model_validate(review).model_dump_json().encode())


def unpack_review(data: bytes) -> Review:
    return _REVIEW.validate_python(_Review.model_validate_json(zlib.decompress(data)).model_dump(exclude={"version"}))
