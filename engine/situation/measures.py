"""What can be counted, claimed or said to happen. The first wording of each is the one that is printed."""

from dataclasses import dataclass
from typing import Literal

Sort = Literal["player", "object", "either"]


@dataclass(frozen=True, slots=True)
class Measure:
    """Asked as "How many NOUN does SUBJECT VERB?" or "Does SUBJECT VERB three NOUN?"."""

    sort: Sort
    noun: str  # "counters" may follow a kind of counter
    verbs: tuple[str, ...]


_ENTERS = ("enter with", "come in with", "come back with", "return with", "enter the battlefield with", "etb with")
_ENDS_WITH = ("end up with", "have left")
MEASURES = {
    "mana added": Measure("player", "mana", ("get", "add", "make", "produce", "generate", "receive")),
    "mana in pool": Measure("player", "mana", ("have", "float", "have floating", *_ENDS_WITH)),
    "mana made": Measure("object", "mana", ("make", "produce", "add", "generate")),
    "mana tapped for": Measure("object", "mana", ("tap for", "give", "give me")),
    "cards drawn": Measure("player", "cards", ("draw", "get to draw")),
    "life gained": Measure("player", "life", ("gain", "get")),
    "life lost": Measure("player", "life", ("lose",)),
    "life": Measure("player", "life", ("have", *_ENDS_WITH)),
    "damage taken": Measure("either", "damage", ("take", "receive", "get")),
    "damage dealt": Measure("object", "damage", ("deal", "do")),
    "counters put": Measure("either", "counters", ("get", "receive", "gain")),
    "counters on entering": Measure("object", "counters", (*_ENTERS, "come into play with", "start with")),
    "counters": Measure("either", "counters", ("have", "have on it", *_ENDS_WITH)),
    "tokens made": Measure("player", "tokens", ("get", "create", "make")),
    "triggers": Measure("object", "times", ("trigger", "go off")),
}
STATS = ("power", "toughness", "mana value")  # measures too, asked as "What is SUBJECT's power?"

# Asked as "Does SUBJECT ...?", or with a leading "be", as "Is SUBJECT ...?".
CLAIMS: dict[str, tuple[Sort, tuple[str, ...]]] = {
    "dies": ("object", ("die", "go to the graveyard")),
    "survives": ("object", ("survive", "live", "stay on the battlefield", "stay alive")),
    "destroyed": ("object", ("get destroyed", "be destroyed")),
    "returns": ("object", ("come back", "return", "return to the battlefield")),
    "resolves": ("object", ("resolve",)),
    "tapped": ("object", ("be tapped",)),
    "has": ("object", ("have {}",)),
    "is": ("object", ("be a {}", "count as a {}")),
    "wins": ("player", ("win", "win the game")),
    "loses": ("player", ("lose the game", "lose")),
}

# Told as "SUBJECT ...", in the third person.
FATES: dict[str, tuple[Sort, tuple[str, ...]]] = {
    "dies": ("object", ("dies", "died", "gets killed", "is killed", "goes to the graveyard")),
    "destroyed": ("object", ("is destroyed", "gets destroyed")),
    "exiled": ("object", ("is exiled", "gets exiled")),
    "sacrificed": ("object", ("is sacrificed", "gets sacrificed")),
    "bounced": ("object", ("is bounced", "gets bounced")),
    "flickered": ("object", ("is flickered", "gets flickered")),
    "tapped": ("object", ("becomes tapped", "gets tapped")),
    "untapped": ("object", ("becomes untapped", "gets untapped")),
    "enters": ("object", ("enters", "enters the battlefield")),
    "counters": ("either", ("gets {amount} {counter} counters",)),
    "gains": ("player", ("gains {amount} life",)),
    "loses": ("player", ("loses {amount} life",)),
    "draws": ("player", ("draws {amount} cards",)),
}
