"""What the grammar builds before it is known who and what is meant. `narrator` turns it into a Situation."""

from dataclasses import field
from typing import Any, Literal, TypeVar

from engine.abilities.node import Node, Ref, node
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.model import Action, Attack, Pick, When
from engine.situation.stated import Look

N = TypeVar("N", bound=Node)


@node
class Who(Ref):
    """A player: by name, or as "they", the "same" as in the last clause, "each" or "each opponent"."""

    kind: Literal["named", "opponent", "they", "same", "each", "each opponent", "controller", "rival", "holder"]
    name: str = ""  # for "they", the pronoun where it could also mean a thing
    aside: tuple[Node, ...] = ()  # "Ana, who controls ..."
    of: Ref | None = None  # a "holder" is the "owner" or "controller" of this


@node
class Fact(Node):
    """Sets one field of a thing or a seat."""

    field: str
    value: Any

    def added_to(self, holder: N) -> N:
        """Lists, such as of counters, grow; anything else is replaced."""
        old = getattr(holder, self.field)
        return replace(holder, **{self.field: old + self.value if isinstance(old, tuple) else self.value})


@node
class Tie(Node):
    """How a thing stands to another, or to a player."""

    kind: Literal["wearing", "worn", "copy", "holding", "held", "owner", "controller", "paired"]
    other: Ref


@node
class Aside(Node):
    """What is said of a thing in passing: "that is attacking me"."""

    said: tuple[Node, ...]


@node
class Caused(Node):
    """Why a thing is as it is said to be: "has flying thanks to Levitation". Said as an Aside."""

    source: "Mention"
    facts: "Facts" = ()
    purpose: str = ""  # what the source was used for, as in `Use`
    by: Who | None = None


@node
class Earlier(Node):
    """What was over before the story begins, wherever in the message it is said."""

    said: tuple[Node, ...]


@node
class Relative(Node):
    """What a player did to a thing before the story, with TOPIC in its place. Said as an Aside."""

    said: tuple[Node, ...]


@node
class Counting(Node):
    """Says that the last total includes this: "three Goblins, counting Krenko"."""

    thing: "Mention"


@node
class Unblocked(Node):
    """Says that no blockers are declared, which is the default, but also that the time for them is past."""


@node
class GoesToCombat(Node):
    """Says that the combat phase begins."""


@node
class Lacks(Node):
    """Says that a player has none of these, besides any that are named."""

    player: Who
    what: Look


Facts = tuple[Fact | Tie | Aside, ...]


@node
class Mention(Ref):
    what: NamedCard | Look | None  # None for a pronoun
    determiner: Literal[
        "", "a", "the", "another", "one of", "other", "same", "person", "itself", "original", "picked"
    ] = ""
    count: int | None = 1  # None for all of them
    owner: Who | None = None
    zone: Zone | None = None
    facts: Facts = ()
    ordinal: int | None = None  # among those that are alike, from 0
    is_zone_borrowed: bool = False  # it was said only of a later thing in the same list
    is_topic: bool = False  # the subject of its clause, which the next one may leave out
    hint: str = field(default="", compare=False)  # for a pronoun, what the words after it expect: see `cues`
    pick: Pick | None = None  # where it is known already


@node
class Together(Ref):
    """Things to which something happens at once."""

    things: tuple[Mention, ...]


@node
class Use(Action):
    """Casts a card or activates it, whichever the card calls for: "I kill it with ...", "I cycle ..."."""

    card: Mention
    keyword: str = ""
    purpose: str = ""  # a verb for what it is to do: "destroy"
    prefers: Literal["", "cast", "activate", "trigger"] = ""
    details: tuple[tuple[str, Any], ...] = ()  # fields of the action

    @property
    def targets(self) -> tuple[Ref, ...]:
        return tuple(dict(self.details).get("targets", ()))


@node
class Payment(Action):
    """Pays, or doesn't, for what a permanent asks."""

    accepts: bool
    source: Mention


@node
class Resolves(Node):
    """Says that a spell resolves, and so that it was cast."""

    spell: Mention


@node
class Triggers(Node):
    """Says that something triggers, which may tell when the story is."""

    source: Mention


@node
class Joint(Node):
    """What joins two clauses. After "when" or "after", the second one happens first."""

    word: Literal["", "when", "after", "before", "then", "tries", "end"]


@node
class Has(Node):
    """Says what a player has, and so introduces new things."""

    player: Who
    things: tuple[Mention, ...]
    zone: Zone | None = None
    is_gained: bool = False  # said with "got", which after a search is what was found


@node
class About(Node):
    """Adds facts to something."""

    thing: Mention


@node
class AboutPlayer(Node):
    player: Who
    fact: Fact


@node
class Setting(Node):
    order: tuple[Who, ...] = ()
    players: int = 0
    at_least: int = field(default=0, kw_only=True)
    commander: bool = False
    complete: bool = False


@node
class Timing(Node):
    """When the next thing happens."""

    when: When


SAME, THEY, CONTROLLER = Who("same"), Who("they"), Who("controller")
LOOSELY = "loosely "  # before the ordinal of an ability, where those that aren't activated may have been counted
IT, TOPIC = Mention(None), Mention(None, "same")
A_CREATURE = Mention(Look(("creature",)), "another")
ATTACKING: Facts = (Aside((Attack(CONTROLLER, (TOPIC,), in_passing=True),)),)
