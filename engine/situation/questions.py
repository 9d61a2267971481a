"""The kinds of question."""

from engine.abilities.node import Node, Ref, node
from engine.situation.model import Action, Question


@node
class Can(Question):
    action: Action


@node
class CanMake(Question):
    source: Ref
    mana: str | None  # a letter, "" for any mana at all, or None to ask which


@node
class CanInterrupt(Question):
    """Whether a player can act between another's choice and its result."""

    action: Action
    chooser: Ref
    subject: Ref


@node
class ChoosesBefore(Question):
    first: Ref
    second: Ref


@node
class Tally(Node):
    subject: Ref
    measure: str  # a key of `measures.MEASURES`
    counter: str | None = None


@node
class HowMany(Question):
    tally: Tally


@node
class IsThatMany(Question):
    tally: Tally
    number: int | None  # None for any at all


@node
class Whether(Question):
    subject: Ref
    claim: str  # a key of `measures.CLAIMS`
    detail: str = ""


@node
class WhatHappens(Question):
    pass
