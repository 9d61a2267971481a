"""Replacement effects: "if EVENT would happen, ... instead". Damage is in `prevention`, entering in `entry`."""

from collections.abc import Callable
from functools import partial

from engine.abilities.ability import Ability, Affects, StaticAbility
from engine.abilities.conditions import During, Untrue
from engine.abilities.effects.flow import END_OF_TURN, FOREVER, Does, Duration, InOrder, Lasting, May, in_order
from engine.abilities.effects.library import DrawCards, Mill, Reveal
from engine.abilities.effects.life import DealDamage, GainLife, LoseLife
from engine.abilities.effects.zones import Destination, Exile, Put
from engine.abilities.filters import PERMANENT, ControlledBy, Is, Not, all_of
from engine.abilities.node import Alteration, Condition, Effect, Filter, Pattern, mentions
from engine.abilities.patterns import (
    ANYONE,
    AnyEvent,
    CreatesTokens,
    DealsDamage,
    Draws,
    GainsLife,
    GetsCounters,
    LosesGame,
    LosesLife,
    Moves,
    MovesBy,
    While,
)
from engine.abilities.quantities import Sum, ThatMuch
from engine.abilities.references import IS_THIS, IS_YOU, YOU, Involved, Pronoun, This
from engine.abilities.replacements import (
    AlwaysRegenerate,
    CausedBy,
    ChosenSource,
    DamageCostsLife,
    DoInstead,
    EnteringUncast,
    EnterUnderControl,
    FirstDrawOfStep,
    LifeFloor,
    Optionally,
    Replacement,
    Resize,
    SendTo,
    Shield,
    ToldTo,
    WouldBeDestroyed,
    wears_out,
)
from engine.abilities.restrictions import CantHappen
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.effects.sentences import CLAUSES
from engine.oracle.grammar import ACTION, CONTINUOUS, ORACLE, QUALIFIER, STATIC, Effects
from engine.oracle.phrases.conditions import YOUR_TURN
from engine.oracle.phrases.events import ONE_EVENT
from engine.oracle.phrases.references import THAT_PLAYER, Many

Instead = Callable[[Pattern], Alteration | None]
GRAVEYARD = Zone.GRAVEYARD


def replacing(event: Pattern, *alterations: Alteration, condition: Condition | None = None) -> Effects:
    return (Affects(None, tuple(Replacement(event, condition, alteration) for alteration in alterations)),)


def entering(subject: Filter) -> Pattern:
    return Moves(subject, None, Zone.BATTLEFIELD)


def as_this_enters(*alterations: Alteration, condition: Condition | None = None) -> tuple[Ability, ...]:
    return (StaticAbility(None, replacing(entering(IS_THIS), *alterations, condition=condition)),)


ENTRY: Phrase[tuple[Alteration, ...]] = ORACLE.phrase("entry")  # how a permanent enters: tapped, with counters
WOULD: Phrase[Pattern] = ORACLE.phrase("would")
# An event that is replaced only on a condition: "you would draw a card while ...".
WOULD_IF: Phrase[tuple[Pattern, Condition | None]] = ORACLE.phrase("would-if")
# What happens instead, given the kind of event; None if the two don't go together.
INSTEAD: Phrase[Instead] = ORACLE.phrase("instead")
REPLACEMENT: Phrase[Replacement] = ORACLE.phrase("replacement")


def replacement(would: tuple[Pattern, Condition | None], instead: Instead, once: bool = False) -> Replacement | None:
    alteration = None if mentions(would[0], Many) else instead(would[0])
    return Replacement(would[0], would[1], alteration, once) if alteration else None


def standing(rule: Replacement | None) -> Effects | None:
    """As a continuous effect, if nothing about it has to be settled as it begins."""
    if not rule or mentions(rule, ChosenSource) or wears_out(rule.alteration):
        return None
    return (Affects(None, (rule,)),)


def lasting(rule: Replacement | None, duration: Duration = END_OF_TURN) -> Effect | None:
    effects = standing(rule)
    return Lasting(effects, duration) if effects else Shield(rule, duration) if rule else None


def _works_from_anywhere(rule: Replacement) -> bool:
    if isinstance(rule.event, MovesBy):
        return rule.event.subject == IS_THIS
    event = rule.event
    return isinstance(event, Moves) and (event.subject, event.origin, event.destination) == (IS_THIS, None, GRAVEYARD)


WOULD_IF.add("<would> [while <condition>]", lambda event, condition: (event, condition))
WOULD_IF.add("<would> or <would>", lambda a, b: (AnyEvent((a, b)), None) if type(a) is type(b) is Moves else None)
WOULD_IF.add("<would> during your turn", lambda event: (event, YOUR_TURN))
REPLACEMENT.add("if <would-if> , <instead>", replacement)
CONTINUOUS.add("<replacement>", lambda rule: None if _works_from_anywhere(rule) else standing(rule))
# What happens instead runs to the end of the sentence.
CLAUSES.add("( if | each time ) <would-if> this turn , <instead>", lambda e, how: lasting(replacement(e, how)))
CLAUSES.add("the next time <would-if> this turn , <instead>", lambda e, how: lasting(replacement(e, how, True)))


@STATIC.rule("<replacement>")
def _(rule: Replacement) -> tuple[Ability, ...] | None:
    effects = standing(rule)
    return (StaticAbility(None, effects, zones=tuple(Zone)),) if effects and _works_from_anywhere(rule) else None


@CLAUSES.rule("<replacement>")
def _(rule: Replacement) -> Effect | None:
    """ "If it would leave the battlefield" needs no duration: it ends with the object."""
    event = rule.event
    leaves = isinstance(event, Moves) and event.origin is Zone.BATTLEFIELD and isinstance(event.subject, Is)
    return lasting(rule, FOREVER) if leaves else None


# Life, drawing, losing and destruction.
WOULD.add("<someone> would gain life", GainsLife)
WOULD.add("<someone> would lose life", LosesLife)
WOULD.add("<someone> would draw a card", Draws)
WOULD.add("<someone> would @( draw | mill ) <digits> or more cards", ToldTo)
WOULD.add("<someone> would lose the game", LosesGame)
WOULD.add("<something> would be destroyed", WouldBeDestroyed)
WOULD_IF.add(
    "<someone> would draw a card except the first one you|they draw in each of your|their draw steps",
    lambda player: (Draws(player), Untrue(FirstDrawOfStep())),
)
WOULD_IF.means("you would draw a card during your draw step", (Draws(IS_YOU), During(IS_YOU, (Step.DRAW,))))
SAME_PLAYER = "( you | they | that player )"


def only_for(kind: type[Pattern], alteration: Alteration) -> Instead:
    return lambda event: alteration if isinstance(event, kind) else None


def instead(pattern: str, build: Callable[..., Instead | None]) -> None:
    """The word "instead" comes first or last."""
    INSTEAD.add(f"{pattern} instead", build)
    INSTEAD.add(f"instead {pattern}", build)


instead(f"{SAME_PLAYER} gain(s) no life", lambda: only_for(GainsLife, DoInstead(None)))
instead(f"[{SAME_PLAYER}] skip(s) that draw [and <clauses>]", lambda also: only_for(Draws, DoInstead(also)))
INSTEAD.add("regenerate it", lambda: only_for(WouldBeDestroyed, AlwaysRegenerate()))
instead("you may skip that draw", lambda: only_for(Draws, Optionally(DoInstead(None))))
instead("<body>", lambda effect: partial(_in_its_place, effect))
INSTEAD.add("you may instead <orders>", lambda effect: partial(_in_its_place, May(effect)))
INSTEAD.add("<clause> instead and <clauses>", lambda a, b: partial(_in_its_place, in_order(a, b)))
INSTEAD.add(
    "<clauses> instead of putting it ( anywhere else | into your graveyard )",
    lambda effect: partial(_in_its_place, effect),
)
ACTION.add("gain that much life plus <digits>", lambda n: GainLife(Sum((ThatMuch(), n))))
CONTINUOUS.add(
    "[if <condition> ,] damage that would reduce your life total to less than <digits> reduces it to <digits> instead",
    lambda c, n, same: replacing(DamageCostsLife(IS_YOU), LifeFloor(n), condition=c) if n == same else None,
)


def _in_its_place(effect: Effect, event: Pattern) -> Alteration | None:
    """Instructions that only restate the event, with a difference, change it. Others replace it."""
    if isinstance(effect, May):
        inner = _in_its_place(effect.effect, event)
        return inner and Optionally(inner)
    if isinstance(event, Moves | MovesBy | AnyEvent):
        return _elsewhere(effect, getattr(event, "subject", None) == IS_THIS)
    if isinstance(event, GainsLife | LosesLife):
        same = effect.effect if isinstance(effect, Does) and effect.player == THAT_PLAYER else None
        same = effect if event.player == IS_YOU else same
        if isinstance(same, GainLife | LoseLife) and isinstance(same, GainLife) == isinstance(event, GainsLife):
            return Resize(same.amount)
    if isinstance(event, ToldTo):
        same = effect.effect if isinstance(effect, Does) and effect.player == THAT_PLAYER else None
        same = effect if event.player == IS_YOU else same
        if isinstance(same, DrawCards | Mill) and isinstance(same, Mill) == (event.verb == "mill"):
            return Resize(same.count)
    # These are worded in their own ways, which keep the rest of the event as it was.
    if isinstance(event, GetsCounters | CreatesTokens) or (
        isinstance(event, DealsDamage) and mentions(effect, DealDamage)
    ):
        return None
    return DoInstead(effect)


# Changing zones.
QUALIFIER.means("not on the battlefield", Not(PERMANENT))
WOULD.add("<something> would die", lambda it: Moves(it, Zone.BATTLEFIELD, GRAVEYARD))
WOULD.add("<something> would leave the battlefield", lambda it: Moves(it, Zone.BATTLEFIELD, None))
WOULD.add("<something> would enter [the battlefield]", lambda it: None if it == IS_THIS else entering(it))
WOULD.add(
    "<something> would enter [the battlefield] under <someones> control",
    lambda it, player: entering(all_of(it, ControlledBy(player))),
)
WOULD_IF.add("<something> would enter and it wasn't cast", lambda it: (entering(it), EnteringUncast()))
WOULD_IF.add(
    "a spell or ability <someone> control(s) causes you to discard ( this card | ~ )",
    lambda player: (MovesBy(IS_YOU, "discard", IS_THIS), CausedBy(player)),
)
instead("it enters under your control", lambda: only_for(Moves, EnterUnderControl(YOU)))


@WOULD.rule("<something> would be put into ( a | <someones> ) graveyard @[ from anywhere | from the battlefield ]")
def _(subject: Filter, owner: Filter | None, origin: str) -> Pattern:
    if origin != "from anywhere" and (origin or subject == IS_THIS):
        return Moves(subject, Zone.BATTLEFIELD, GRAVEYARD, owner)
    return Moves(subject, None, GRAVEYARD, owner)


def _elsewhere(effect: Effect, is_own: bool) -> Alteration | None:
    steps = list(effect.steps if isinstance(effect, InOrder) else (effect,))
    if isinstance(steps[0], Reveal) and len(steps) > 1:
        del steps[0]  # it only shows that the effect applies
    first, *rest = steps
    if not isinstance(first, Exile | Put) or not isinstance(first.ref, This | Pronoun if is_own else Pronoun):
        return None
    if isinstance(first, Exile):
        to = Destination(Zone.EXILE, counter_kind=first.counter_kind, counters=first.counters)
        whole = not first.face_down
    else:
        to = first.to
        whole = to == Destination(to.zone, depth=to.depth, shuffled=to.shuffled)
    return SendTo(to, in_order(*rest) if rest else None) if whole else None


CONTINUOUS.add(
    "<someones> life total can't change",
    lambda player: (Affects(None, (CantHappen(GainsLife(player)), CantHappen(LosesLife(player)))),),
)
CONTINUOUS.add("<someone> can't lose life", lambda player: (Affects(None, (CantHappen(LosesLife(player)),)),))


ONE_EVENT.add(
    "a spell or ability <someone> control(s) causes you to discard <something>",
    lambda player, card: None if isinstance(card, Many) else While(MovesBy(IS_YOU, "discard", card), CausedBy(player)),
)


WOULD_IF.means(
    "a spell or ability would cause its controller to gain life", (GainsLife(ANYONE), CausedBy(Is(Involved("player"))))
)
instead(
    "that card is revealed and put on the bottom of that player 's library",
    lambda: only_for(Moves, SendTo(Destination(Zone.LIBRARY, depth=-1))),
)
