"""The ways in which an ability points at objects and players."""

from typing import Literal

from engine.abilities.filters import ControlledBy, Is, OpponentOf
from engine.abilities.node import Filter, Quantity, Ref, Remembered, node
from engine.abilities.zones import Zone


@node
class This(Ref):
    zone: Zone | None = None  # as in "this card from your graveyard"


@node
class You(Ref):
    pass


@node
class Actor(Ref):
    """The player who is carrying out the instruction."""


@node
class Attached(Ref):
    """What the source enchants or equips."""


@node
class Each(Remembered, Ref):
    filter: Filter


@node
class Target(Remembered, Ref):
    filter: Filter
    least: Quantity = 1
    most: Quantity | None = 1  # None for any number
    other: bool = False  # "another target": not an earlier target, or else not the source


@node
class Chosen(Remembered, Ref):
    """Picked by the actor as the effect happens: "a creature you control"."""

    filter: Filter
    least: Quantity = 1
    most: Quantity | None = 1


@node
class TopCards(Remembered, Ref):
    count: Quantity
    player: Ref


@node
class Several(Remembered, Ref):
    parts: tuple[Ref, ...]


@node
class ControllerOf(Ref):
    ref: Ref


@node
class OwnerOf(Ref):
    ref: Ref


@node
class DefendingPlayer(Ref):
    pass


@node
class ActivePlayer(Ref):
    pass


@node
class ExiledWith(Ref):
    """The cards that a linked ability of the source exiled (607.2a)."""

    filter: Filter


@node
class LinkedExile(Filter):
    """ "Exiled with this permanent"."""


@node
class StillIn(Ref):
    """ "That card from your graveyard": nothing, if it is elsewhere."""

    ref: Ref
    pile: Filter


@node
class ThisWay(Remembered, Ref):
    """What this spell or ability, or its cost, did something to: "the sacrificed creature"."""

    filter: Filter
    verb: str  # as `Move.verb`; or "reveal", "return", "tap", "damage", "die", or the zone that it was put into
    player: Ref | None = None


@node
class Pronoun(Ref):
    """ "It", "that player", "those cards". Binding replaces each with what it stands for."""

    kind: Literal["it", "that", "those", "player"]
    noun: Filter | None = None


@node
class Recall(Ref):
    slot: int


@node
class Involved(Ref):
    """Who or what took part in the event that triggered the ability, or that is being replaced."""

    role: Literal["subject", "other", "player"]


@node
class ThatRecipient(Ref):
    """ "That permanent or player". Binding replaces it."""


@node
class ThosePlayers(Ref):
    """Binding replaces it."""


@node
class Searchers(Ref):
    """The players who searched their libraries this way."""


@node
class ArrivedThisTurn(Filter):
    """In the zone where it is now."""

    origin: Zone | None
    verb: str | None = None


@node
class BroughtByThisAura(Filter):
    """Put onto the battlefield with it."""


THIS, YOU = This(), You()
IS_THIS, IS_YOU, OPPONENT = Is(THIS), Is(YOU), OpponentOf(YOU)
YOURS = ControlledBy(IS_YOU)
