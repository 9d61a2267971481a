"""Words that ask how a spell was cast: from where, for what, and after which others."""

from typing import Literal

from engine.abilities.filters import ANYTHING
from engine.abilities.node import (
    Amount,
    Condition,
    Filter,
    Ref,
    node,
)
from engine.abilities.references import THIS
from engine.abilities.zones import Zone


@node
class CameFrom(Filter):
    """A spell that was really cast, from one of these zones."""

    zones: tuple[Zone, ...] = tuple(zone for zone in Zone if zone is not Zone.STACK)


@node
class WasPaid(Filter):
    name: str


@node
class TimesPaid(Amount):
    name: str


@node
class ManaSpent(Amount):
    """To cast a spell: all of it, that of one type, or how many colors."""

    ref: Ref
    of: str = ""  # a letter, "colors", or a type of source


@node
class EarlierSpells(Amount):
    """How many such spells were cast this turn before this one."""

    spell: Ref = THIS
    kind: Filter = ANYTHING


@node
class TargetCount(Amount):
    spell: Ref
    beyond: int = 0


@node
class StillYours(Condition):
    """You control the spell that this card became, or the permanent that the spell became."""


@node
class Enabled(Condition):
    """The thing that this keyword asks for has happened this turn."""

    keyword: Literal["spectacle", "surge", "prowl", "freerunning", "mayhem"]


@node
class NthOfTurn(Filter):
    """Among such spells cast this turn, counting one that is still being cast."""

    spell: Filter
    n: int


@node
class HelpedToPay(Filter):
    """It convoked this spell or the one that this permanent was."""


@node
class Delved(Amount):
    """How many such cards, as they last were in the graveyard, were exiled for this spell's delve."""

    filter: Filter
