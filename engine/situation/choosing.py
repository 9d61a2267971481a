"""What is said to be picked or turned down while something resolves or enters."""

from dataclasses import dataclass

from engine.abilities.node import Node, Ref, node
from engine.abilities.zones import Zone
from engine.situation.mentions import Mention
from engine.situation.model import Decide


@dataclass(frozen=True, slots=True)
class Selection:
    """One way of picking objects while something resolves or enters."""

    offered_by: str  # what the text of a card that offers it says
    verbs: tuple[str, ...]  # what the game calls it
    zone: Zone | None = None  # where the objects are, unless the card says


SELECTIONS = {
    "find": Selection(r"\bsearch|\wcycling|transmute", ("find",), Zone.LIBRARY),
    "reveal": Selection(r"\breveals? (an?|up to|any)\b|amplify", ("reveal",)),
    "sacrifice": Selection(r"may sacrifice|sacrifices|devour|exploit", ("sacrifice",), Zone.BATTLEFIELD),
    "enchant": Selection(r"(to|onto) the battlefield", ("enchant",), Zone.BATTLEFIELD),
    "populate": Selection(r"populate", (), Zone.BATTLEFIELD),
}


@node
class Picking(Node):
    """Says what is picked, which the cards must give an occasion for."""

    player: Ref
    verb: str  # a key of SELECTIONS
    things: tuple[Mention, ...]


@node
class Opting(Decide):
    """Only while reading: takes or turns down what a card says that a player "may" do."""

    verb: str = ""
