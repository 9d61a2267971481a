"""The finished game, as the finders see it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.abilities.ability import Ability
from engine.abilities.node import Node, mentions, walk
from engine.abilities.zones import Zone
from engine.answer.verdict import Line
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.events import Event, Move
from engine.game.objects import GameObject


@dataclass
class Finished:
    line: Line
    question: str  # in lower case

    @cached_property
    def events(self) -> list[Event]:
        return [record.event for record in self.line.game.history]

    @cached_property
    def objects(self) -> list[GameObject]:
        """Those that the story names or makes, as they are or last were."""
        game = self.line.game
        moved = [event.subject for event in self.events if isinstance(event, Move)]
        held = [obj for zone in Zone if zone is not Zone.LIBRARY for obj in game.objects(zone) if obj.thing >= 0]
        return list(dict.fromkeys([*game.battlefield, *game.stack, *held, *moved]))

    @cached_property
    def abilities(self) -> list[tuple[GameObject, Ability]]:
        return [(obj, ability) for obj in self.objects for ability in self.line.game.now(obj).abilities]

    @cached_property
    def arrivals(self) -> list[Move]:
        return [event for event in self.events if isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD]

    @cached_property
    def cited(self) -> set[Citation]:
        every = [self.line.finding.rules, *(note.rules for note in self.line.game.notes)]
        return {rule for rules in every for rule in rules}

    @cached_property
    def parts(self) -> list[Node]:
        return [part for _, ability in self.abilities for part in walk(ability)]

    def has(self, kind: type | tuple[type, ...]) -> bool:
        return any(mentions(ability, kind) for _, ability in self.abilities)

    def asks(self, *words: str) -> bool:
        """Whether the answer is on one of these topics. It decides what is worth citing, and never a verdict."""
        return any(word in self.line.finding.text.lower() for word in words)


finders: Hooks[Callable[[Finished], Iterator[Citation]]] = Hooks()


def grounds(line: Line, question: str) -> list[Citation]:
    if line.game.complete:  # a whole game has every kind of fact in it
        return []
    finished = Finished(line, question.lower())
    return list(dict.fromkeys(rule for find in finders for rule in find(finished)))
