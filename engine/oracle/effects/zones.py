"""Destroy, exile, sacrifice, discard, return and put."""

from collections.abc import Callable
from typing import Any

from engine.abilities.conditions import Fits
from engine.abilities.effects.flow import Does, If, IfDone, Later, OneOf, Where, in_order
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.stack import Counter
from engine.abilities.effects.zones import Destination, Destroy, Discard, Exile, ExileUntil, Put, PutEither, Sacrifice
from engine.abilities.filters import (
    ANYTHING,
    PERMANENT,
    ControlledBy,
    HasType,
    InZone,
    Is,
    IsKind,
    IsPlayer,
    Not,
    Other,
    OwnedBy,
    all_of,
    places,
)
from engine.abilities.groups import FromAmong, OnePile, TheChosen, TheRest
from engine.abilities.node import Effect, Filter, Node, Quantity, Ref, mentions
from engine.abilities.patterns import Moves
from engine.abilities.quantities import Count, Half, MostAmong, Sum, times
from engine.abilities.references import (
    IS_THIS,
    OPPONENT,
    YOU,
    Actor,
    Chosen,
    Each,
    OwnerOf,
    Pronoun,
    Recall,
    Several,
    Target,
    This,
)
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.oracle.binding import Antecedent, Scope, bind
from engine.oracle.effects.sentences import BODY, CLAUSE, Amendment, amend_last
from engine.oracle.grammar import ACTION, DESTINATION, FOLLOW_UP, OBJECTS, ORACLE, SENTENCE
from engine.oracle.phrases.references import THAT_PLAYER, THEM
from engine.records import replace

# A card only ever goes to its owner's hand, library or graveyard (400.3), whoever's is named.
OWNERS = "( your | their | its|their|her owner|owners 's | that player 's )"
IN_HAND = InZone(Zone.HAND)

_MANNER: Phrase[dict[str, object]] = ORACLE.phrase("manner")
_MANNER.table({"tapped": {"tapped": True}, "transformed": {"transformed": True}, "attacking": {"attacking": True}})
_MANNER.means("under its|their|her owner|owners 's control", {"owner_controls": True})
_MANNER.means("under your control", {"controller": YOU})
_MANNER.means("under ( their | that player 's ) control", {"controller": THAT_PLAYER})
_MANNER.add(
    "with <count> [additional] <counter> counter(s) on it|them",
    lambda count, kind: {"counters": count, "counter_kind": kind},
)
_MANNER.add("attached to ( <object> | <target> | <player> )", lambda *hosts: {"host": next(filter(None, hosts))})
ORACLE.phrase("manners").add("<manner> [[and] <manners>]", lambda first, rest: first | (rest or {}))

DESTINATION.add("to|onto the battlefield [<manners>]", lambda manners: Destination(Zone.BATTLEFIELD, **(manners or {})))
DESTINATION.means(f"to|into {OWNERS} hand(s)", Destination(Zone.HAND))
DESTINATION.means(f"into {OWNERS} graveyard(s)", Destination(Zone.GRAVEYARD))
_LIBRARY = f"( ( {OWNERS} | that ) library|libraries )"
_END: Phrase[int] = ORACLE.phrase("end-of-library")
_END.table({f"[back] on top [of {_LIBRARY}]": 0, f"on the bottom [of {_LIBRARY}]": -1})
for _depth, _ordinal in enumerate(ORDINALS):
    _END.means(f"into {_LIBRARY} {_ordinal} from the top", _depth)
DESTINATION.add(
    "<end-of-library> @[ in any order | in a random order ]",
    lambda depth, order: Destination(Zone.LIBRARY, depth=depth, random_order="random" in order),
)

# "One of them into your hand and the rest on the bottom". A bare number is of the cards just mentioned.
_PLACED: Phrase[Put] = ORACLE.phrase("placed")
_PLACED.add("<objects> <destination>", Put)
_PLACED.add("<digits> <destination>", lambda count, to: Put(FromAmong(ANYTHING, count, count), to))
_PLACED.series("placed-and", "and")


def _with_x_midway(first: Effect, x: Quantity, second: Effect, rest: Effect) -> Effect:
    return Where(in_order(first, second, rest), x)


def _each_placed(puts: tuple[Put, ...]) -> Effect | None:
    """One after another is as good as all at once, unless permanents come or go in more than one."""
    visible = [one for one in puts if one.to.zone is Zone.BATTLEFIELD or not _is_card(one.ref)]
    return in_order(*puts) if len(visible) < 2 else None


def _is_card(ref: Ref) -> bool:
    if isinstance(ref, Target | Chosen | Each):
        return Zone.BATTLEFIELD not in places(ref.filter)
    return isinstance(ref, FromAmong | TheRest | OnePile)


ACTION.add("return <objects> <destination>", Put)
ACTION.add("return <destination> <objects>", lambda to, ref: Put(ref, to))
ACTION.add("put <destination> <objects>", lambda to, ref: Put(ref, to))
ACTION.add("put <placed>", lambda one: one)
ACTION.add("put <placed-and>", _each_placed)
ACTION.add("return <placed-and>", _each_placed)
ACTION.add("put ( them | those cards ) back in any order", lambda: Put(THEM, Destination(Zone.LIBRARY)))
ACTION.add(
    f"put <objects> on ( [your|their choice of] the top or bottom of {_LIBRARY} )",
    lambda ref: PutEither(ref, (Destination(Zone.LIBRARY), Destination(Zone.LIBRARY, depth=-1))),
)
ACTION.add(
    "put <objects> <end-of-library> or <end-of-library>",
    lambda ref, *depths: PutEither(ref, tuple(Destination(Zone.LIBRARY, depth=depth) for depth in depths)),
)
ACTION.add("destroy <objects>", Destroy)
ACTION.add("sacrifice <objects>", Sacrifice)
ACTION.add("counter <objects>", Counter)
_EXILED: Phrase[Ref] = ORACLE.phrase("exiled")
_EXILED.include(OBJECTS)
_EXILED.add("<pile>", Each)
ACTION.add("exile <digits> face down", lambda count: Exile(FromAmong(ANYTHING, count, count), True))
ACTION.add("exile <exiled> @[face down]", lambda ref, face_down: Exile(ref, bool(face_down)))
ACTION.add("exile <objects> with <count> <counter> counter(s) on it", lambda ref, n, kind: Exile(ref, False, n, kind))
ACTION.add(
    "exile <exiled> until ( <this> | <target> ) leaves the battlefield",
    lambda ref, this, target: ExileUntil(Exile(ref), this or target),
)
ACTION.add("discard your|their hand", lambda: Discard(Each(IN_HAND)))
ACTION.add("discard all the cards in your|their hand", lambda: Discard(Each(IN_HAND)))
ACTION.add("discard all <nouns>", lambda test: None if places(test) else Discard(Each(all_of(test, IN_HAND))))
ACTION.add(
    "discard another <noun>", lambda test: None if places(test) else Discard(Chosen(all_of(test, IN_HAND, Other())))
)
ACTION.add(
    "discard <determined>",
    lambda ref: Discard(ref) if isinstance(ref, Pronoun | TheChosen | FromAmong | TheRest) else None,
)
ACTION.add(
    "discard [a number of] cards equal to <amount>",
    lambda count: Discard(Chosen(all_of(IsKind("card"), IN_HAND), count, count)),
)
ACTION.add(
    "discard <count> card(s) <for-each>",
    lambda n, each: Discard(Chosen(all_of(IsKind("card"), IN_HAND), times(n, each), times(n, each))),
)
ACTION.add(
    "sacrifice a|an <noun> [of their choice] <for-each>",
    lambda test, each: Sacrifice(Chosen(test, each, each)) if places(test) else None,
)
BODY.add("<clause> , where x is <amount> , <action> , then <clauses>", _with_x_midway)
CLAUSE.add("an opponent [of your choice] <deeds>", lambda deeds: Does(Chosen(OPPONENT), deeds))
ACTION.add("discard this card", lambda: Discard(This(Zone.HAND)))


@ACTION.rule("discard ( a|an <noun> | <how-many> <nouns> ) @[at random]")
def _(one: Filter | None, count: tuple[Quantity, Quantity | None], many: Filter, random: str) -> Effect | None:
    cards = Chosen(all_of(one or many, IN_HAND), *(count or (1, 1)))
    return None if places(one or many) else Discard(cards, bool(random))


SENTENCE.add(
    "when <this> leaves the battlefield , <body>",
    lambda _, effect: Later(Moves(IS_THIS, Zone.BATTLEFIELD, None), effect),
)


@FOLLOW_UP.rule("each <player-noun> who can't <deeds>")
def _(players: Filter, deeds: Effect) -> Amendment:
    def amend(before: Effect) -> Effect | None:
        if (
            isinstance(before, Does)
            and before.player in (Each(players), Each(IsPlayer()))
            and isinstance(before.effect, Sacrifice | Discard)
        ):
            due = deeds if before.player == Each(players) else If(Fits(Actor(), players), deeds)
            return replace(before, effect=IfDone(before.effect, None, due))
        return None

    return amend


def half_of(test: Filter, way: str) -> Quantity:
    return Half(Count(Each(test)), way == "up")


def _half_chosen(test: Filter, way: str) -> Chosen:
    return Chosen(test, half_of(test, way), half_of(test, way))


_OWN_HAND = all_of(IN_HAND, OwnedBy(Is(Actor())))
_ROUNDED = ", rounded @( up | down )"
ACTION.add(f"discard half the cards in your|their hand {_ROUNDED}", lambda way: Discard(_half_chosen(_OWN_HAND, way)))
ACTION.add(
    f"sacrifice half the <nouns> [of their choice] {_ROUNDED}",
    lambda test, way: Sacrifice(_half_chosen(test, way)) if mentions(test, ControlledBy) else None,
)


@bind.register
def _(effect: Put, scope: Scope) -> Node:
    """After "to its owner's hand", "that player" is the owner, unless a player was mentioned before."""
    bound = bind.default(effect, scope)
    assert isinstance(bound, Put)
    unclaimed = not any(a.may_be_player or mentions(a.filter, (ControlledBy, OwnedBy)) for a in scope.antecedents)
    if isinstance(bound.ref, Target) and bound.to.zone is Zone.HAND and unclaimed:
        scope.antecedents.insert(0, Antecedent(OwnerOf(Recall(bound.ref.slot)), IsPlayer()))
    return bound


def _beyond_regeneration(last: Effect) -> Effect | None:
    if isinstance(last, OneOf) and all(isinstance(option, Destroy) for option in last.options):
        return OneOf(tuple(filter(None, map(_beyond_regeneration, last.options))))
    return replace(last, regenerable=False) if isinstance(last, Destroy) else None


@FOLLOW_UP.rule(
    "( it | they | that creature | those creatures "
    "| ( a creature | creatures|artifacts ) destroyed this way ) can't be regenerated"
)
def _() -> Amendment:
    return lambda before: amend_last(before, _beyond_regeneration)


@ACTION.rule("return all <nouns> <destination> except for <nouns>")
def _(test: Filter, to: Destination, spared: Filter) -> Effect | None:
    return Put(Each(all_of(test, Not(spared))), to) if places(test) else None


@ACTION.rule("discard a|an <noun> and another card")
def _(test: Filter) -> Effect | None:
    cards = (Chosen(all_of(one, IN_HAND)) for one in (test, IsKind("card")))
    return None if places(test) else Discard(Several(tuple(cards)))


@ACTION.rule("put ( a|an <noun> | up to one <noun> ) onto the battlefield from <pile> [<manners>]")
def _(one: Filter | None, optional: Filter, pile: Filter, manners: dict[str, Any] | None) -> Effect | None:
    cards = Chosen(all_of(one or optional, pile), int(bool(one)))
    return None if places(one or optional) else Put(cards, Destination(Zone.BATTLEFIELD, **(manners or {})))


_MANNER.add("attacking <player>", lambda player: {"attacking": True, "defender": player})
_MANNER.add("under target <player-noun> 's control", lambda player: {"controller": Target(player)})
ACTION.add("tap a|an <noun> <for-each>", lambda test, each: Tap(Chosen(test, each, each)) if places(test) else None)


def _down_to_the_fewest(test: Filter, deed: Callable[[Ref], Effect]) -> Effect:
    own = Count(Each(test))
    surplus = Sum((own, MostAmong(IsPlayer(), times(-1, own))))
    return Does(Each(IsPlayer()), deed(Chosen(test, surplus, surplus)))


def _own(kind: str) -> Filter:
    return all_of(PERMANENT, HasType(kind), ControlledBy(Is(Actor())))


_BALANCED_LANDS = _down_to_the_fewest(_own("land"), Sacrifice)
SENTENCE.means(
    "each player chooses a number of lands they control equal to the number of lands controlled by the player who "
    "controls the fewest , then sacrifices the rest",
    _BALANCED_LANDS,
)
_SAME_WAY: Phrase[Effect] = ORACLE.phrase("the-same-way")
_SAME_WAY.means("discard cards", _down_to_the_fewest(_OWN_HAND, Discard))
_SAME_WAY.add("sacrifice <types>", lambda kind: _down_to_the_fewest(_own(kind), Sacrifice))
FOLLOW_UP.add(
    "players <the-same-way> and <the-same-way> the same way",
    lambda *deeds: lambda before: in_order(before, *deeds) if before == _BALANCED_LANDS else None,
)


ACTION.add(
    "destroy all <types> or all <types>",
    lambda *kinds: OneOf(tuple(Destroy(Each(all_of(PERMANENT, HasType(kind)))) for kind in kinds)),
)
