"""What becomes of a proposed event: "can't" effects, then replacement and prevention (rules 614 to 616)."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self

from engine.abilities.node import Alteration, Effect, Pattern, Ref, walk
from engine.abilities.quantities import X
from engine.abilities.references import Each, Involved, You
from engine.abilities.replacements import (
    AsItEnters,
    DoInstead,
    EnterUnderControl,
    EnterWithCounters,
    InTurn,
    Optionally,
    OtherTokens,
    Replacement,
    Resize,
    wears_out,
)
from engine.abilities.restrictions import CantHappen
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Dispatch, Hooks
from engine.english import listed
from engine.game.choices import choose
from engine.game.events import Announcement, CountersPut, Damage, Draw, Event, Move, Sized, TokenCreation
from engine.game.events import event as event_class
from engine.game.looking_ahead import about_itself, explain_latecomers, explain_lost, on_own_counters, own_replacements
from engine.game.meaning import alter, foretell, holds, match, near_miss, results
from engine.game.objects import Entity
from engine.game.replacement_notes import explain_outrun, explain_unreplaced
from engine.game.state import Context, Game, InForce, LastingEffect
from engine.game.trace import Reason, because
from engine.records import replace

CANT_WINS = Citation("101.2", "When one effect says something can't happen, that wins over any that says it does.")
INSTEAD = Citation("614.1a", "An effect worded with “instead” replaces an event before it happens.")
ONCE_EACH = Citation("614.5", "Each replacement effect gets one chance at an event.")
ORDER = Citation("616.1", "The affected player picks the order in which competing replacement effects apply.")
NEVER_HAPPENS = Citation("614.6", "An event that is replaced never happens; the new one happens in its place.")
ENTERING_COUNTERS = Citation("122.6", "Counters that a permanent enters with count as being put on it.")

Applied = frozenset[Hashable]
Proposal = tuple[Event, Applied]
# What the rules themselves forbid or replace: indestructible, protection, a commander going to hand.
inherent_cants: Hooks[Callable[[Game, Event], Reason | None]] = Hooks()
inherent_replacements: Hooks[Callable[[Game, Event], Iterable[InForce[Replacement]]]] = Hooks()
# As `near_miss`, for the kinds of event where a replacement effect misses for other reasons than a trigger.
passed_over: Dispatch[Pattern, [Event, Context], Reason | None] = Dispatch(lambda pattern, event, context: None)
# Lower goes first (616.1a to 616.1e). The affected player orders those of equal rank.
RANK: dict[type[Alteration], int] = {EnterUnderControl: -3, AsItEnters: -1}
_ADDITIVE = (EnterWithCounters, AsItEnters, InTurn)


@dataclass(slots=True)
class Underway:
    """What a replacement effect may need to know of the batch that is being settled."""

    cause: Context | None = None  # None for the rules themselves
    settled: list[Event] = field(default_factory=list)
    waiting: list[Event] = field(default_factory=list)  # simultaneous with the event at hand
    spent: list[LastingEffect] = field(default_factory=list)
    # Tokens of several kinds are one event in the rules, and several here. These have applied to a player's, in order.
    on_tokens: list[tuple[Hashable, Entity]] = field(default_factory=list)


def effect_underway(game: Game) -> Context | None:
    """The spell or ability whose effect, and not whose cost, the event at hand is."""
    cause = game.kept(Underway).cause
    return cause if cause and not cause.paying else None


@event_class
class Substitute(Announcement):
    """Instructions that a replacement effect carries out in an event's place, or straight after it."""

    effect: Effect
    context: Context
    applied: Applied
    in_place: bool = True
    occasion: Hashable = None  # simultaneous ones that share this are carried out once, for the total

    def merges_by(self) -> Hashable:
        return self.occasion

    def merged_with(self, other: Self) -> Self:
        context, mine, theirs = self.context.copy(), self.context.roles, other.context.roles
        assert mine and theirs
        context.roles = replace(mine, amount=(mine.amount or 0) + (theirs.amount or 0))
        context.memory["prevented"] = prevented(context) + prevented(other.context)
        return replace(self, context=context)


def prevented(context: Context) -> int:
    size = context.memory.get("prevented")
    return size if isinstance(size, int) else 0


def settle(game: Game, proposals: list[Proposal]) -> list[Event]:
    """What will really happen, followed by the events that those consist of, each replaced in its turn."""
    underway = game.kept(Underway)
    outer = underway.settled, underway.waiting, underway.spent, underway.on_tokens
    settled = underway.settled = []
    underway.spent, underway.on_tokens = [], []
    try:
        proposals = _merged(proposals)
        while proposals:
            finals: list[Proposal] = []
            underway.waiting = [proposed for proposed, _ in reversed(proposals)]
            for proposed, applied in proposals:
                underway.waiting.pop()
                found = list(_replace(game, proposed, applied))
                finals += found
                settled += [final for final, _ in found if not isinstance(final, Substitute)]
            settled += [final for final, _ in _merged([f for f in finals if isinstance(f[0], Substitute)])]
            proposals = _merged([(inner, applied) for final, applied in finals for inner in results(final, game)])
            explain_latecomers(game, [final for final, _ in finals], [inner for inner, _ in proposals])
        for lasting in underway.spent:
            _use_up(game, lasting)
    finally:
        underway.settled, underway.waiting, underway.spent, underway.on_tokens = outer
    return settled


def _merged(proposals: list[Proposal]) -> list[Proposal]:
    if len(proposals) < 2:
        return proposals
    merged: dict[object, Proposal] = {}
    for place, (one, applied) in enumerate(proposals):
        key = place if one.merges_by() is None else (type(one), one.merges_by())
        merged[key] = (merged[key][0].merged_with(one) if key in merged else one), applied
    return list(merged.values())


def _use_up(game: Game, lasting: LastingEffect) -> None:
    if game.imagined is None and lasting in game.lasting:
        game.lasting.remove(lasting)
        game.changed()


def forbidden(game: Game, event: Event) -> Reason | None:
    for cant in (*game.rules(CantHappen), *on_own_counters(game, event, CantHappen)):
        if match(cant.rule.event, event, cant.context):
            entering = [ENTERING_COUNTERS] * (isinstance(event, CountersPut) and event.on_entering)
            return because(f"{game.name(cant.context.source)} says that can't happen", CANT_WINS, *entering)
    return next(filter(None, (hook(game, event) for hook in inherent_cants)), None)


def _replace(game: Game, event: Event, applied: Applied) -> Iterator[Proposal]:
    if isinstance(event, Sized) and event.amount <= 0:
        return
    if isinstance(event, Announcement):
        yield event, applied
    elif reason := forbidden(game, event):
        game.explain(f"{foretell(event, game)}, but {reason.text}", *reason.rules, event=event)
        explain_unreplaced(game, event)
    elif candidates := _applicable(game, event, applied):
        effect = _choose_next(game, event, candidates)
        altered = alter(effect.rule.alteration, event, effect)
        if isinstance(event, TokenCreation):
            game.kept(Underway).on_tokens.append((effect.key, event.subject))
        if effect.lasting and effect.rule.once:
            if not isinstance(event, Damage):
                _use_up(game, effect.lasting)
            elif event not in altered:  # it covers all the damage dealt at that time, if it does anything (609.7b)
                game.kept(Underway).spent.append(effect.lasting)
        if len(candidates) > 1 and not all(type(one) is type(event) and not isinstance(one, Move) for one in altered):
            explain_outrun(game, event, altered, effect, candidates)
        for one in altered:
            if isinstance(one, Substitute) and one.in_place:
                yield replace(one, applied=one.applied | applied), applied
            else:
                yield from _replace(game, one, applied | {effect.key})
    else:
        yield event, applied


def _applicable(game: Game, event: Event, applied: Applied) -> list[InForce[Replacement]]:
    effects = [] if game.setting_up else list(game.rules(Replacement))
    effects += [effect for hook in inherent_replacements for effect in hook(game, event)]
    if isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD:
        effects += filter(about_itself, own_replacements(game, event.new))
        explain_lost(game, event)
    effects += on_own_counters(game, event, Replacement)
    found = []
    for effect in effects:
        if effect.key in applied or (effect.lasting and effect.lasting.shield == 0):
            continue
        if roles := match(effect.rule.event, event, effect.context):
            effect = replace(effect, context=replace(effect.context, roles=roles))
            if not effect.rule.condition or holds(effect.rule.condition, effect.context):
                found.append(effect)
            elif not (applied or about_itself(effect) or isinstance(event, Draw)):
                game.explain(f"{effect.context.cause} doesn't apply: its condition isn't met", INSTEAD, event=event)
        elif not applied and (reason := _why_not(effect, event)):
            game.explain(f"{game.name(effect.context.source)} doesn't apply: {reason.text}", *reason.rules, event=event)
    return found


def _why_not(effect: InForce[Replacement], event: Event) -> Reason | None:
    pattern, context = effect.rule.event, effect.context
    return passed_over(pattern, event, context) or (
        None if isinstance(event, Move | Damage) else near_miss(pattern, event, context)
    )


def _choose_next(game: Game, event: Event, candidates: list[InForce[Replacement]]) -> InForce[Replacement]:
    if len(candidates) == 1:
        return candidates[0]
    by_key = {(effect.key, event.subject): effect for effect in candidates}
    if ordered := [by_key[key] for key in game.kept(Underway).on_tokens if key in by_key]:
        return ordered[0]
    first = min(RANK.get(type(effect.rule.alteration), 0) for effect in candidates)
    candidates = [effect for effect in candidates if RANK.get(type(effect.rule.alteration), 0) == first]
    # Order can't matter for what only adds to how a permanent enters, nor between copies of one effect.
    for effect in candidates:
        if isinstance(effect.rule.alteration, _ADDITIVE):
            return effect
    distinct = {_what_it_does(effect): effect for effect in reversed(candidates)}
    chooser = game.controller(
        event.new if isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD else event.subject
    )
    if len(distinct) > 1:
        game.explain(chooser.does("choose which replacement effect applies first"), ORDER, event=event)
    elif isinstance(candidates[0].rule.alteration, Resize | OtherTokens):
        names = list(dict.fromkeys(game.name(effect.context.source) for effect in candidates))
        text = f"Each additional {names[0]} applies as well" if len(names) == 1 else f"{listed(names)} each apply"
        game.explain(f"{text}, once", ONCE_EACH, event=event)
    options = list(distinct.values())[::-1]
    return choose(
        game,
        chooser,
        options,
        lambda effect: f"apply {game.name(effect.context.source)} first",
        orders="replacement effects",
    )


def _what_it_does(effect: InForce[Replacement]) -> Hashable:
    """Equal for effects whose order among themselves can't matter."""
    alteration, context = effect.rule.alteration, effect.context
    refs = [part for part in walk(alteration) if isinstance(part, Ref | X)]
    if effect.rule.once or wears_out(alteration) is not None:
        return effect.key
    if not refs:
        return alteration, isinstance(alteration, DoInstead | Optionally) and context.controller
    is_impersonal = not context.source.memory and all(isinstance(ref, You | Each | Involved) for ref in refs)
    return (id(effect.rule), context.controller) if is_impersonal and not effect.lasting else effect.key
