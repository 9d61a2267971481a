"""Continuous effects that limit changes of zone, or that show hidden cards."""

from engine.abilities.ability import Cost
from engine.abilities.node import Condition, Filter, Rule, node


@node
class CantBeSacrificed(Rule):
    pass


@node
class CantEnter(Rule):
    """Tested on the card where it is, not on the permanent that it would be."""

    card: Filter


@node
class CantBeMadeTo(Rule):
    """By the spells and abilities of the player's opponents."""

    verb: str


@node
class CantSearch(Rule):
    own_effects_only: bool = False  # "can't cause their controller to search their library"
    unless: Cost | None = None  # paid as a special action, to ignore it for the turn (116.2d)


@node
class NewSinceLastUpkeep(Condition):
    """The source came under its controller's control since their last upkeep began."""


@node
class SearchesOnlyTop(Rule):
    count: int
