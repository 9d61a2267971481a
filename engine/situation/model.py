"""A situation: who is at the table, what is there, what happens, and what is asked."""

from dataclasses import field
from typing import Literal

from engine.abilities.ability import Ability
from engine.abilities.node import Change, Filter, Node, Ref, node
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.card import NamedCard

YOU, OPPONENT = "You", "Opponent"


@node
class Seat(Node):
    name: str
    life: int | None = None  # None for the starting total
    poison: int = 0
    no_other_mana: bool = False
    listed_zones: tuple[Zone, ...] = ()  # hidden zones that hold only the cards named
    shuffled: bool = False
    sizes: tuple[tuple[Zone, int], ...] = ()  # how many cards are there in all, where the story says
    pool: str = ""  # a letter for each mana
    devotion: tuple[tuple[str, int], ...] = ()
    monarch: bool = False


@node
class Seated(Ref):
    name: str


@node
class Look(Node):
    """An object with no name: "a green 3/3 with trample". What it leaves out is unknown."""

    types: tuple[str, ...] = ()
    colors: frozenset[str] | None = None
    size: tuple[int, int] | None = None
    abilities: tuple[Ability, ...] = ()
    token: bool = False
    noun: str = ""  # where it is no type: "spell", "permanent", "card", "commander", "board wipe"
    mana_value: int | None = None
    lacks: tuple[str, ...] = ()  # card types and color letters, as in "noncreature"


@node
class Thing(Node):
    """One or more identical objects, as they are when the story begins."""

    what: NamedCard | Look
    owner: str
    zone: Zone = Zone.BATTLEFIELD
    count: int = 1
    implied: bool = False  # only there for a later action to use, such as a card that is cast
    tapped: bool = False
    new: bool = False  # came under its controller's control this turn
    counters: tuple[tuple[str, int], ...] = ()
    damage: int = 0
    attached_to: int | None = None  # a thing's position in the situation
    x: int | None = None
    nothing_exiled: bool = False
    commander: bool = False
    casts: int = 0  # from the command zone, earlier in the game
    damage_dealt: tuple[tuple[str, int], ...] = ()  # as a commander, to each player, earlier in the game
    changes: tuple[Change, ...] = ()  # stated, with no history
    controller: str = ""  # where that is not the owner
    copy_of: int | None = None
    exiled_with: int | None = None
    chosen: str = ""  # as it entered: a color, a type or a card's name
    face_down: bool = False


@node
class Pick(Ref):
    """Objects that the story points at: those that began as these things, or else that fit the filter."""

    things: tuple[int, ...] = ()
    filter: Filter | None = None
    count: int | None = 1  # None for all
    words: str = field(default="", compare=False)  # for what is no thing, such as a token made on the way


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
    which: Literal["", "this", "next", "last", "combat"] = ""  # "last" is only said: what follows it is on the "next"
    step: Step | None = None
    is_turns_end: bool = field(default=False, compare=False)  # said as "at end of turn", which is loose


NEXT = When()


@node
class Happening(Node):
    when: When = field(default=NEXT, kw_only=True)


@node
class Action(Happening):
    player: Ref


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
    about: Literal["", "counters", "payment", "mana", "command zone"] = ""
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
