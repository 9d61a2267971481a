"""A general question: a class of things, what is done to one of them, and what is asked. Any part may be unsaid."""

from dataclasses import fields
from typing import Any, Literal, TypeVar

from engine.records import record, replace

Side = Literal["", "me", "them"]
Role = Literal["", "attacks", "unblocked", "blocked", "blocks", "combat", "at a planeswalker"]


def rival(side: Side) -> Side:
    return "me" if side == "them" else "them"


@record
class Piece:
    """A class of objects: "a tapped creature with flying"."""

    kind: str = ""  # a type, or "token", "permanent" or "spell"; "" for a pronoun
    whose: Side = ""
    keywords: frozenset[str] = frozenset()
    lacks: frozenset[str] = frozenset()
    states: frozenset[str] = frozenset()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    color: str = ""
    is_new: bool = False  # it is brought up here, so it can't be one that was brought up before

    def having(self, *states: str) -> "Piece":
        return replace(self, states=self.states | set(states))


@record
class Act:
    """Something that is done to the piece, or by a player."""

    name: str
    doer: Side = ""
    manner: Literal["", "targeted", "mass"] = ""
    color: str = ""
    keyword: str = ""  # that it gives
    amount: int | None = None
    source: Piece | None = None  # of damage, or the other one in a fight
    of_creatures: bool = False  # as a board wipe is taken to be
    is_ability: bool = False  # and not a spell
    is_own: bool = False  # "my own spell": it and the piece are the same player's
    on_foe: bool = False  # it is done to the creature that the piece meets in combat


@record
class Time:
    whose: Side = ""
    moment: str = ""


@record
class Dispute:
    asked: str = ""  # a key of `staging.STAGINGS`
    subject: Piece | None = None
    act: Act | None = None
    detail: str = ""
    given: str = ""  # a premise that only some questions have a place for
    number: int | None = None
    doer: Side = ""  # of what is asked about
    role: Role = ""  # the subject's, in combat
    foe: Piece | None = None
    time: Time | None = None
    denied: bool = False  # the words ask for the opposite: "Does it wear off?"
    claim: Literal["", "so", "not so"] = ""  # it is put as a statement
    echo: Literal["", "right", "does it"] = ""  # how a statement is turned into a question
    players: int = 0
    commander: bool = False


Part = TypeVar("Part", Piece, Act, Time, Dispute)


class _Clash(Exception):
    pass


def _joined(first: Any, second: Any, name: str = "") -> Any:
    if first is None or first == "" or first is False or (name == "players" and not first):
        return second
    if second is None or second == "" or second is False or (name == "players" and not second):
        return first
    if isinstance(first, frozenset):
        return first | second
    if isinstance(first, Piece | Act | Time | Dispute):
        parts = {f.name: _joined(getattr(first, f.name), getattr(second, f.name), f.name) for f in fields(first)}
        return replace(first, **parts)
    if name == "role" and "attacks" in (first, second) and {first, second} & {"blocked", "unblocked"}:
        return first if second == "attacks" else second
    if name == "moment" and "instant" in (first, second):  # "at instant speed during combat"
        return first if second == "instant" else second
    if name == "moment" and "combat" in (first, second) and {first, second} & {"attackers", "blockers"}:
        return first if second == "combat" else second
    if first != second or name in ("asked", "is_new"):
        raise _Clash
    return first


def together(first: Part | None, *others: Part | None) -> Part | None:
    """All that they say, or None if they disagree. Only the first must be there."""
    try:
        for other in others:
            first = first and _joined(first, other)
    except _Clash:
        return None
    return first
