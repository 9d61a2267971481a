"""Of copies, tokens that have gone, double-faced cards and doubled power."""

import re
from collections.abc import Iterator

from engine.abilities.characteristics import FACE_DOWN
from engine.abilities.copies import BecomeCopy, EnterCopying
from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.answer.grounds.finding import Finished, finders
from engine.citation import Citation
from engine.game.copying import exception_rules
from engine.game.effects.zones import TOKEN_STAYS
from engine.game.events import Move
from engine.game.explaining import FACE_DOWN_VALUES
from engine.game.objects import DOUBLE_FACED
from engine.game.trigger_notes import TOKENS_TRIGGER

FRONT_FACE_UP = Citation("712.14", "A double-faced card that is put onto the battlefield has its front face up.")
CAST_FRONT_FACE_UP = Citation("712.11", "A double-faced card is normally cast as its front face.")
DOUBLING = Citation("701.10b", "Doubling power adds what the power is at that moment, as a bonus.")


@finders.add
def _of_copies(end: Finished) -> Iterator[Citation]:
    for obj in (obj for obj in end.objects if obj.copied and obj.zone is Zone.BATTLEFIELD):
        if obj.printed().name == FACE_DOWN.name:
            yield FACE_DOWN_VALUES
        for part in (part for ability in obj.definition.faces[0].abilities for part in walk(ability)):
            if isinstance(part, EnterCopying | BecomeCopy):
                yield from exception_rules(part.exceptions)


@finders.add
def _of_what_has_moved(end: Finished) -> Iterator[Citation]:
    moves = [event for event in end.events if isinstance(event, Move)]
    is_gone = any(move.subject.token and move.subject.zone is Zone.BATTLEFIELD for move in moves)
    if is_gone and end.asks("come back", "exist", "back", "return"):
        yield from (TOKENS_TRIGGER, TOKEN_STAYS)
    was_turned = {move.subject.thing for move in moves if move.subject.face and move.subject.zone is Zone.BATTLEFIELD}
    for move in end.arrivals:
        if move.new.thing in was_turned and move.new.definition.layout in DOUBLE_FACED and not move.new.face:
            yield CAST_FRONT_FACE_UP if move.subject.zone is Zone.STACK else FRONT_FACE_UP


@finders.add
def _of_doubling(end: Finished) -> Iterator[Citation]:
    """The rule is about the word: "+X/+0, where X is its power" reads the same, and is no doubling."""
    if end.asks("power") and any(re.search(r"[Dd]ouble (the|its) power", one.text) for _, one in end.abilities):
        yield DOUBLING
