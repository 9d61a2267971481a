"""An answer, as the terminal, Discord and other programs receive it."""

from dataclasses import dataclass, field
from typing import Literal

from engine.library.sources import CitedRule, Ruling

Basis = Literal["computed", "sources"]
Verdict = Literal["yes", "no", "number", "outcome", "depends", "impossible"]


@dataclass(frozen=True, slots=True)
class Step:
    """One thing that happened, or that a player might expect and that did not."""

    text: str
    rules: tuple[str, ...] = ()  # numbers in the loaded edition
    deciding: bool = False  # the verdict turns on it


@dataclass(frozen=True, slots=True)
class PermanentView:
    name: str
    types: tuple[str, ...]
    keywords: tuple[str, ...]
    power: int | None
    toughness: int | None
    tapped: bool
    damage: int
    counters: dict[str, int]


@dataclass(frozen=True, slots=True)
class PlayerView:
    name: str
    life: int
    poison: int
    lost: bool
    mana: tuple[str, ...]
    hand: tuple[str, ...]
    graveyard: tuple[str, ...]
    exile: tuple[str, ...]
    battlefield: tuple[PermanentView, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    """One way the table can end up."""

    players: tuple[PlayerView, ...]
    choices: tuple[str, ...] = ()  # who chose what to get here
    result: str = ""  # the answer to the question in this outcome, in a few words


@dataclass(frozen=True, slots=True)
class Part:
    """The answer to one of several questions in a message."""

    verdict: Verdict | None
    number: int | None
    summary: str


@dataclass(frozen=True, slots=True)
class UnclearName:
    """Words of the question that could be any of several cards."""

    words: str  # exactly as typed
    candidates: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Answer:
    basis: Basis
    verdict: Verdict | None
    summary: str  # starts with the verdict; with none, says what stopped it
    number: int | None = None
    reading: tuple[str, ...] = ()  # how the situation was read, a sentence each
    steps: tuple[Step, ...] = ()
    assumptions: tuple[str, ...] = ()
    rules: tuple[CitedRule, ...] = ()  # most decisive first
    rulings: tuple[Ruling, ...] = ()
    cards: tuple[str, ...] = ()  # the cards that were named
    unclear_name: UnclearName | None = None
    before: tuple[PlayerView, ...] = ()  # the table as the story begins
    outcomes: tuple[Outcome, ...] = ()
    parts: tuple[Part, ...] = ()
    edition: str = ""  # the date on which the loaded rules took effect, as 2026-04-17
    starter: bool = False  # answered from the starter library
    elapsed_ms: float = field(default=0.0, compare=False)
