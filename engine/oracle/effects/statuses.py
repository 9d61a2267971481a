"""Turning over, flipping, phasing, designations, and day and night."""

from engine.abilities.ability import Ability, Affects, StaticAbility
from engine.abilities.filters import ANYTHING, HasStatus, HasType, Not, any_of
from engine.abilities.node import Effect, Ref
from engine.abilities.references import Actor, TopCards
from engine.abilities.replacements import AsItEnters
from engine.abilities.statuses import (
    AsTurnedUp,
    BecomesMarked,
    BecomeTime,
    Crews,
    CrewsAs,
    Flip,
    IsMarked,
    IsTime,
    Manifest,
    Mark,
    PhaseOut,
    PhasesIn,
    ReachesChapter,
    TimeChanges,
    TurnOver,
    TurnsFaceUp,
)
from engine.grammar import Phrase
from engine.oracle.effects.sentences import Amendment
from engine.oracle.grammar import ACTION, EVENT, FOLLOW_UP, ORACLE, PREDICATE, QUALITY, STATEMENT, STATIC
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.events import OCCURS
from engine.oracle.statics.replacements import as_this_enters
from engine.records import replace

EVENT.add("this saga reaches chapter <digits>", ReachesChapter)
OCCURS.add("becomes level <digits>", lambda n: BecomesMarked(ANYTHING, f"level {n}"))
OCCURS.add("becomes @( crewed | saddled )", lambda name: BecomesMarked(ANYTHING, name))
STATEMENT.add("<this> becomes level <digits>", lambda this, n: Mark(this, f"level {n}"))
STATEMENT.add("<this> becomes solved", lambda this: Mark(this, "solved"))
STATEMENT.add("<objects> become(s) saddled until end of turn", lambda ref: Mark(ref, "saddled", this_turn=True))
QUALITY.add("@( saddled | solved )", IsMarked)

ACTION.add("flip <object>", Flip)
OCCURS.means("phase(s) in", PhasesIn(ANYTHING))
STATEMENT.add("<objects> phase(s) out", PhaseOut)
STATEMENT.add("<objects> phase(s) out until <this> leaves the battlefield", lambda ref, _: PhaseOut(ref, True))


@FOLLOW_UP.rule("tap that creature as it phases in this way")
def _() -> Amendment:
    return lambda before: replace(before, returns_tapped=True) if isinstance(before, PhaseOut) else None


QUALITY.means("face-up", Not(HasStatus("face down")))
OCCURS.means("is|are turned face up", TurnsFaceUp(ANYTHING))
ACTION.add("turn <objects> face @( up | down )", lambda ref, way: TurnOver(ref, way == "up"))
ACTION.add("manifest dread", lambda: Manifest(TopCards(2, Actor()), "dread"))


@ACTION.rule("manifest <objects>")
def _manifest(ref: Ref, way: str = "manifest") -> Effect:
    single = getattr(ref, "count", getattr(ref, "most", 1)) == 1
    return Manifest(ref, "cloak" if way == "cloak" else "manifest", 1 if single else None)


ACTION.add("cloak <objects>", lambda ref: _manifest(ref, "cloak"))

STATEMENT.add("it becomes @( day | night )", BecomeTime)
FACT.add("it 's @( day | night )", IsTime)
FACT.means("it 's neither day nor night", IsTime(None))
EVENT.means("day becomes night or night becomes day", TimeChanges())


@STATIC.rule("if it 's neither day nor night , it becomes day as <this> enters")
def _(_: Ref) -> tuple[Ability, ...]:
    return as_this_enters(AsItEnters(BecomeTime("day")), condition=IsTime(None))


_MANS: Phrase[tuple[str, ...]] = ORACLE.phrase("crews")
_MANS.table({"crews vehicles": ("crew",), "saddles mounts and crews vehicles": ("saddle", "crew")})
PREDICATE.add("<crews> as though its power were <digits> greater", lambda verbs, n: (CrewsAs(verbs, n),))
PREDICATE.add("<crews> using its toughness rather than its power", lambda verbs: (CrewsAs(verbs, toughness=True),))
OCCURS.means("crews a vehicle", Crews(ANYTHING, ("crew",), HasType("vehicle")))
OCCURS.means(
    "saddles a mount or crews a vehicle",
    Crews(ANYTHING, ("saddle", "crew"), any_of(HasType("mount"), HasType("vehicle"))),
)
STATIC.add(
    "as <this> is turned face up , <sentence>",
    lambda this, effect: (StaticAbility(None, (Affects(this, (AsTurnedUp(effect),)),)),),
)
