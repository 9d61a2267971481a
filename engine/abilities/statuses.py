"""What a permanent can be besides its characteristics: face down, flipped, phased out, or marked (110.5)."""

from typing import Literal

from engine.abilities.ability import Cost
from engine.abilities.node import Condition, Effect, Filter, Pattern, Ref, Remembered, Rule, node


@node
class Mark(Effect):
    """Gives a designation that only says what has happened: "solved", "saddled", "level 2"."""

    ref: Ref
    name: str
    this_turn: bool = False


@node
class IsMarked(Filter):
    name: str


@node
class BecomesMarked(Pattern):
    subject: Filter
    name: str


@node
class ReachesChapter(Pattern):
    """Of the source, which has no field here: a chapter doesn't name its Saga, so "it" can't mean that."""

    number: int


@node
class Flip(Effect):
    ref: Ref


@node
class PhaseOut(Effect):
    ref: Ref
    until_source_leaves: bool = False
    returns_tapped: bool = False


@node
class TurnOver(Effect):
    ref: Ref
    face_up: bool
    counter: bool = False  # by paying a megamorph cost


@node
class TurnsFaceUp(Pattern):
    subject: Filter


@node
class TurnsUpFor(Rule):
    """The cost of a morph or disguise ability, which is read off the hidden face."""

    cost: Cost


@node
class Manifest(Remembered, Effect):
    ref: Ref
    way: Literal["manifest", "cloak", "dread"]
    count: int | None = 1  # of permanents that later words can refer to


@node
class BecomeTime(Effect):
    time: str  # "day" or "night"


@node
class IsTime(Condition):
    time: str | None  # None for neither


@node
class TimeChanges(Pattern):
    pass


@node
class TapForPower(Effect):
    """The cost of crewing or saddling."""

    total: int
    verb: Literal["crew", "saddle"]


@node
class Crews(Pattern):
    subject: Filter
    verbs: tuple[str, ...]
    other: Filter


@node
class CrewsAs(Rule):
    verbs: tuple[str, ...]
    bonus: int = 0
    toughness: bool = False


@node
class AsTurnedUp(Rule):
    effect: Effect


@node
class PhasesIn(Pattern):
    subject: Filter
