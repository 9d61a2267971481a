"""A situation: who is at the table, what is there, what happens, and what is asked."""

from dataclasses import field
from typing import Literal

from engine.abilities.node import Filter, Node, Ref, node
from engine.abilities.steps import Step
from engine.situation.stated import Seat, Thing


@node
class Seated(Ref):
    name: str


@node
class Pick(Ref):
    """Objects that the story points at: those that began as these things, or else that fit the filter."""

    things: tuple[int, ...] = ()
    filter: Filter | None = None
    count: int | None = 1  # None for all
    words: str = field(default="", compare=False)  # for what is no thing, such as a token made on the way
    is_pronoun: bool = field(default=False, compare=False, kw_only=True)


@node
class IsCopy(Filter):
    """A copy of a spell, or a token that the story's cards make."""


@node
class When(Node):
    """Some values are only said, and are gone from a Situation: "resolved", "triggered" and "last"."""

    order: Literal["", "response", "trigger", "hold", "resolved", "triggered"] = (
        ""  # "trigger" answers one; with none, the stack empties first
    )
    answering: Ref | None = None  # in response to this one's spell or ability
    turn: int | None = None
    whose: Ref | None = None
    # Those from "last" on are only said, and decide where in the story the happening goes.
    which: Literal["", "this", "next", "combat", "last", "earlier", "first", "precombat"] = ""
    step: Step | None = None
    trigger: str = ""  # which one is answered: its keyword, its ordinal, or a word of its text
    is_turns_end: bool = field(default=False, compare=False)  # said as "at end of turn", which is loose
    is_any_turn: bool = field(default=False, compare=False)  # said as "earlier", and not "earlier this turn"


NEXT = When()
# The purposes that can be checked against what is played, each with its wording.
ACHIEVABLE = {
    "draw": "draw", "discard": "have a card discarded", "mill": "mill", "sacrifice": "have something sacrificed",
    "counter": "counter it", "destroy": "destroy it", "kill": "get rid of it", "exile": "exile it",
    "bounce": "get it to hand", "reanimate": "bring it back", "search": "find a card", "create": "get a token",
    "damage": "deal damage", "gain": "gain life", "lose": "have life lost", "tap": "get it tapped",
    "untap": "get it untapped", "work": "have its effect",
}  # fmt: skip


@node
class Happening(Node):
    when: When = field(default=NEXT, kw_only=True)
    is_undated: bool = field(default=False, compare=False, kw_only=True)  # "stole it", so maybe turns ago


@node
class Action(Happening):
    player: Ref


@node
class Several(Action):
    """Only while reading: words that stand for more than one happening."""


@node
class Cast(Action):
    card: Ref
    ways: tuple[str, ...] = ()
    x: int | None = None
    targets: tuple[Ref, ...] = ()
    face: int | None = None
    paying: tuple[Ref, ...] = ()
    choosing: tuple[Ref, ...] = ()  # as it resolves, or for its triggers
    options: tuple[str, ...] = ()  # modes, colors, types and names
    purpose: str = field(default="", compare=False, kw_only=True)  # the verb of "destroy it with ..."
    achieving: str = field(default="", kw_only=True)  # what it must be seen to do: one of ACHIEVABLE


@node
class PlayLand(Action):
    card: Ref
    face: int | None = None


@node
class Activate(Action):
    source: Ref
    ability: str = ""  # which one: "mana", a keyword, a loyalty cost, an ordinal, or some of its words
    x: int | None = None
    targets: tuple[Ref, ...] = ()
    paying: tuple[Ref, ...] = ()
    choosing: tuple[Ref, ...] = ()
    options: tuple[str, ...] = ()
    purpose: str = field(default="", compare=False, kw_only=True)
    achieving: str = field(default="", kw_only=True)


@node
class Attack(Action):
    attackers: tuple[Ref, ...]
    defender: Ref | None = None
    in_passing: bool = field(default=False, compare=False, kw_only=True)  # as in "it hits me", so maybe told before


@node
class Block(Action):
    blockers: tuple[Ref, ...]
    attacker: Ref | None = None


@node
class Decide(Action):
    """A choice that is made while something resolves or is paid for."""

    accepts: bool | None = None
    about: Literal["", "counters", "payment", "every payment", "mana", "command zone", "dredge", "exert"] = ""
    picks: tuple[Ref, ...] = ()
    option: str = ""


@node
class Befall(Happening):
    """Something that happens with no stated cause: "it dies"."""

    subject: Ref
    verb: str  # a key of `fates.FATES`
    amount: int = 0
    detail: str = ""  # a kind of counter, a bonus or an ability
    other: Ref | None = None  # the source of damage, the one fought or the player who takes control
    by: Ref | None = None  # the player who brings it about


@node
class Question(Node):
    when: When = field(default=NEXT, kw_only=True)


@node
class Situation(Node):
    seats: tuple[Seat, ...]  # in turn order
    things: tuple[Thing, ...]
    story: tuple[Happening, ...]
    questions: tuple[Question, ...]
    commander: bool = False
    complete: bool = False  # a whole game from its first turn, with every card given
    assumptions: tuple[str, ...] = field(default=(), compare=False)  # made in reading it


def contest(first: Happening, second: Happening) -> bool:
    """Whether two players aim at the same thing, one after the other."""
    if not isinstance(first, Cast | Activate) or not isinstance(second, Cast | Activate):
        return False
    shared = [target for target in first.targets if isinstance(target, Pick) and target in second.targets]
    return first.player != second.player and bool(shared)
