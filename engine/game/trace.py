"""The record of what happened and why, from which an answer's steps are written."""

from enum import IntEnum

from engine.citation import Citation
from engine.game.errors import Illegal
from engine.game.events import Event
from engine.records import record


class Weight(IntEnum):
    ROUTINE = 0  # nobody would dispute it
    NOTABLE = 1  # it changed the table
    SURPRISING = 2  # an effect changed an event, or failed to: usually what the question is about


@record
class Note:
    text: str
    rules: tuple[Citation, ...]
    weight: Weight
    event: Event | None  # what it is about


@record
class Reason:
    """Why something can't be done, or didn't apply."""

    text: str
    rules: tuple[Citation, ...] = ()
    kind: type[Illegal] = Illegal

    def refusal(self) -> Illegal:
        """The error for a story that does it anyway."""
        return self.kind(self.text, *self.rules)


def because(text: str, *rules: Citation, kind: type[Illegal] = Illegal) -> Reason:
    return Reason(text, rules, kind)
