"""The state of a game, and the context in which one ability reads it.

Rules code reads the state freely, but changes it by proposing events to `happening.happen`; only
bookkeeping that no effect can replace or trigger on is written directly.
What is derived from the state (characteristics, control, the rules in force) is a `View`, which is
thrown away whenever the state changes.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from engine.abilities.ability import Ability, Affects, StaticAbility, TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.flow import Duration
from engine.abilities.node import Change, Effect, Ref, Rule
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.errors import OverBudget, Undetermined
from engine.game.events import Event
from engine.game.objects import Entity, GameObject, Player
from engine.game.script import Script
from engine.game.trace import Note, Weight
from engine.records import record, replace

T = TypeVar("T")
R = TypeVar("R", bound=Rule)
E = TypeVar("E", bound=Event)
OWN_ZONES = (Zone.HAND, Zone.GRAVEYARD, Zone.LIBRARY)
MOST_EVENTS = 6000
MOST_OBJECTS = 500  # on the battlefield


@record
class Roles:
    """Who took part in an event, as a pattern sees it."""

    event: Event
    subject: tuple[Entity, ...] = ()
    other: tuple[Entity, ...] = ()
    player: tuple[Entity, ...] = ()
    amount: int | None = None
    occasion: Hashable = None  # events of a batch that share this trigger an ability once (603.2c)
    looks_back: bool = False  # 603.10


@dataclass(eq=False, slots=True)
class Context:
    """What the words of one spell or ability refer to."""

    game: "Game"
    source: GameObject
    controller: Player
    actor: Player
    ability: Ability | None = None
    x: int | None = 0  # None where nobody stated it
    roles: Roles | None = None
    slots: dict[int, list[Entity]] = field(default_factory=dict)
    modes: tuple[int, ...] = ()
    done: list[Event] = field(default_factory=list)  # by it and its costs
    last_done: list[Event] = field(default_factory=list)
    followed: set[GameObject] = field(default_factory=set)  # objects whose next zone it can find (400.7j)
    memory: dict[str, object] = field(default_factory=dict)
    paying: bool = False
    began: int = 0  # by the game's clock: when it was stacked, or was created if it is a delayed trigger

    @property
    def keyword_rules(self) -> list[Citation]:
        """The rule that defines the ability, if it is a keyword's."""
        return [self.ability.rule] if self.ability and self.ability.rule else []

    @property
    def cause(self) -> str:
        """What a player would say is behind it: its keyword, or else its source."""
        return self.ability.keyword if self.ability and self.ability.keyword else self.game.name(self.source)

    def copy(self) -> "Context":
        return replace(self, slots=dict(self.slots), memory=dict(self.memory))


@dataclass(eq=False, slots=True)
class LastingEffect:
    """A continuous effect from a spell or ability that has resolved (611.2)."""

    affects: Affects
    fixed: list[Entity] | None  # None where its subject can change (611.2c)
    context: Context
    duration: Duration
    timestamp: int = 0
    shield: int | None = None  # the damage that it can still prevent


@record
class InForce(Generic[R]):
    rule: R
    context: Context
    subject: Ref | None = None
    key: Hashable = None  # tells this instance from another of the same rule (614.5)
    lasting: LastingEffect | None = None


@dataclass(eq=False, slots=True)
class Stacked:
    """What a spell or ability on the stack, or a trigger on its way there, will do."""

    context: Context
    effect: Effect | None


@dataclass(eq=False, slots=True)
class Listener:
    """A triggered ability that is watching for its event."""

    ability: TriggeredAbility
    context: Context
    once: bool = False  # a delayed trigger (603.7b)
    this_turn: bool = False


class Application(NamedTuple):
    """One continuous effect's turn in one layer."""

    layer: int
    changes: list[Change]
    subject: Ref | None
    context: Context
    objects: list[GameObject] | None  # None if by then it didn't exist, or its condition was false
    static: StaticAbility | None
    timestamp: int


@dataclass(slots=True)
class View:
    characteristics: dict[GameObject, Characteristics] = field(default_factory=dict)  # where not as printed
    controllers: dict[GameObject, Player] = field(default_factory=dict)
    copiable: dict[GameObject, Characteristics] = field(default_factory=dict)
    rules: dict[type, list[InForce[Any]]] = field(default_factory=dict)
    listeners: list[Listener] = field(default_factory=list)
    applications: list[Application] = field(default_factory=list)  # in the order of the layers
    sifted: dict[Hashable, list[GameObject]] = field(default_factory=dict)  # see `sifting`
    previews: dict[GameObject, Characteristics] = field(default_factory=dict)


@dataclass(slots=True)
class Combat:
    attackers: dict[GameObject, Entity] = field(default_factory=dict)
    blockers: dict[GameObject, list[GameObject]] = field(default_factory=dict)
    blocked: set[GameObject] = field(default_factory=set)
    attacked: bool = False
    struck_first: set[GameObject] | None = None  # None until there has been a first-strike damage step

    def parts_of(self, creature: GameObject) -> list[str]:
        parts = {"attacking": self.attackers.keys(), "blocking": self.blockers.keys(), "blocked": self.blocked}
        return [part for part, among in parts.items() if creature in among]


@record
class Record:
    event: Event
    turn: int
    moment: int  # how many times a player had received priority


@dataclass(eq=False, slots=True)
class Intent:
    """A choice that the story states, waiting for the rules to offer it."""

    player: Player

    accepts: bool | None = None
    about: tuple[type[Effect], ...] = (Effect,)
    wanted: list[Callable[[Entity], bool]] = field(default_factory=list)
    option: str = ""  # a color, a type or a number
    standing: bool | None = None  # the answer to every later offer of the kind

    @property
    def is_met(self) -> bool:
        return self.accepts is None and not self.wanted and not self.option


def _nameless(obj: GameObject) -> str:
    if not obj.face_down:
        return "the nameless permanent"
    return "the face-down card" if "name" in obj.definition.unknown else f"face-down {obj.definition.faces[0].name}"


class Game:
    def __init__(self, players: list[Player], script: Script, derive: "Callable[[Game, GameObject | None], View]"):
        self.players = players  # in turn order
        self.script = script
        self._derive = derive
        self.derived: View | None = None
        self.version = 0
        self.clock = 0

        self.piles: dict[tuple[Zone, Player | None], list[GameObject]] = {
            (zone, owner): [] for zone in Zone for owner in (players if zone in OWN_ZONES else [None])
        }
        self.battlefield = self.piles[Zone.BATTLEFIELD, None]
        self.stack = self.piles[Zone.STACK, None]  # the top is last, here and in a library
        self.offstage: list[GameObject] = []  # those off the battlefield that may have abilities at work
        self.stacked: dict[GameObject, Stacked] = {}
        self.lasting: list[LastingEffect] = []
        self.delayed: list[Listener] = []
        self.triggered: list[Stacked] = []
        self.combat = Combat()
        self.memory: dict[str, Any] = {}  # scratch space for a rule that is under way
        self._kept: dict[type, Any] = {}

        self.active = players[0]
        self.turn = 1
        self.step = Step.FIRST_MAIN
        self.steps_left: list[Step] = []
        self.extra_turns: list[Player] = []
        self.moment = 0
        self.history: list[Record] = []

        self.commander = False
        self.complete = False  # the story gives every card, so nothing is assumed and every option is open
        self.exhaustive = False  # the question asks what is possible, so no usual choice is assumed
        self.setting_up = False
        self.intents: list[Intent] = []
        self.watched: frozenset[int] = frozenset()  # things whose failure to trigger is worth explaining
        self.notes: list[Note] = []
        self.assumptions: list[str] = []
        self.doubts: list[tuple[GameObject | None, str]] = []  # what an assumption may have hidden

        self.imagined: list[Event] | None = None  # while set, events are collected here and don't happen
        self.replacing: frozenset[Hashable] = frozenset()  # the effects whose own results are under way

    # What is derived from the state

    @property
    def view(self) -> View:
        return self.derived or self._derive(self, None)

    def changed(self) -> None:
        self.derived = None
        self.version += 1

    def now(self, obj: GameObject) -> Characteristics:
        """The object's characteristics: as last known if it is gone, as they would be if it is arriving."""
        if obj.gone:
            return obj.last_known or obj.printed()
        view = self.derived or self.view
        if obj.arriving and obj.zone is Zone.BATTLEFIELD:
            if obj not in view.previews:
                view.previews[obj] = self._derive(self, obj).characteristics.get(obj) or obj.printed()
                self.derived = view
            return view.previews[obj]
        return view.characteristics.get(obj) or obj.printed()

    def copiable(self, obj: GameObject) -> Characteristics:
        return (obj.last_copiable if obj.gone else self.view.copiable.get(obj)) or obj.printed()

    def controller(self, entity: Entity) -> Player:
        if isinstance(entity, Player):
            return entity
        return (
            entity.controller if entity.gone else (self.derived or self.view).controllers.get(entity, entity.controller)
        )

    def rules(self, kind: type[R]) -> list[InForce[R]]:
        return (self.derived or self.view).rules.get(kind, [])

    def name(self, entity: Entity) -> str:
        if isinstance(entity, Player):
            return entity.called
        return (entity.printed() if entity.arriving else self.now(entity)).name or _nameless(entity)

    def kept(self, kind: type[T]) -> T:
        """The state that one family of rules keeps for itself, such as who the monarch is."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        kept: T = self._kept[kind]
        return kept

    # Zones and players

    def pile(self, zone: Zone, owner: Player | None = None) -> list[GameObject]:
        return self.piles[zone, owner if zone in OWN_ZONES else None]

    def objects(self, zone: Zone) -> list[GameObject]:
        if zone in OWN_ZONES:
            return [obj for player in self.players for obj in self.piles[zone, player]]
        return self.piles[zone, None]

    def controlled_by(self, player: Player) -> list[GameObject]:
        return [permanent for permanent in self.battlefield if self.controller(permanent) is player]

    def place(self, obj: GameObject, depth: int = 0) -> None:
        pile = self.pile(obj.zone, obj.owner)
        pile.insert(0 if depth < 0 else max(0, len(pile) - depth), obj)
        obj.arriving, obj.timestamp = False, self.tick()
        if obj.definition.works_elsewhere and obj.zone is not Zone.BATTLEFIELD:
            self.offstage.append(obj)
        if len(self.battlefield) > MOST_OBJECTS:
            raise Undetermined(f"I can't follow a battlefield of more than {MOST_OBJECTS} permanents.")

    def remove(self, obj: GameObject) -> None:
        """Take an object out of its zone, leaving its last known information."""
        obj.last_copiable = self.copiable(obj)
        obj.last_known, obj.controller, obj.gone = self.now(obj), self.controller(obj), True
        for pile in (self.pile(obj.zone, obj.owner), self.offstage):
            if obj in pile:
                pile.remove(obj)

    def in_turn_order(self) -> list[Player]:
        """The players still in the game, from the active player on (101.4)."""
        first = self.players.index(self.active)
        return [player for player in self.players[first:] + self.players[:first] if not player.lost]

    def opponents(self, player: Player) -> list[Player]:
        return [other for other in self.in_turn_order() if other is not player]

    def context(self, source: GameObject, ability: Ability | None = None, player: Player | None = None) -> Context:
        player = player or self.controller(source)
        return Context(self, source, player, player, ability)

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    # History and explanation

    def record(self, event: Event) -> None:
        self.history.append(Record(event, self.turn, self.moment))
        if len(self.history) > MOST_EVENTS:
            raise OverBudget("This goes on for too long to play out. It may be an endless loop.")

    def events(self, kind: type[E], this_turn: bool = False) -> Iterator[E]:
        return (r.event for r in self.history if isinstance(r.event, kind) and (not this_turn or r.turn == self.turn))

    def note(self, text: str, *rules: Citation, weight: Weight = Weight.NOTABLE, event: Event | None = None) -> None:
        if self.imagined is None and not self.setting_up:
            self.notes.append(Note(text, rules, weight, event))

    def explain(self, text: str, *rules: Citation, event: Event | None = None) -> None:
        self.note(text, *rules, weight=Weight.SURPRISING, event=event)

    def assume(self, text: str) -> None:
        if text not in self.assumptions and not self.complete and self.imagined is None:
            self.assumptions.append(text)
