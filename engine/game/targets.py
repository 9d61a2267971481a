"""Choosing modes and targets, and checking them again (rules 115, 601.2b, 601.2c and 608.2b)."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations

from engine.abilities.ability import Ability, Unread
from engine.abilities.casting import Again
from engine.abilities.conditions import Paid, Untrue
from engine.abilities.effects.flow import If, Later, Modes, Upgrade, Where
from engine.abilities.effects.stack import Divided
from engine.abilities.filters import AllOf, AnyOf, ControlledBy, HasType, places
from engine.abilities.node import Effect, Node, children, mentions, walk
from engine.abilities.quantities import X
from engine.abilities.references import Recall, Target
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.english import listed
from engine.game.choices import choose, choose_number, choose_some, choose_word, likeness
from engine.game.errors import FarFetched, Illegal, Undetermined
from engine.game.events import NEW_OBJECT
from engine.game.meaning import amount, fits, holds, value
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context
from engine.game.subtleties import ON_THE_BATTLEFIELD, remark_on, subtlety
from engine.game.terms.references import matching
from engine.game.terms.together import why_not_together
from engine.game.trace import Reason, because

CHOOSING_TARGETS = Citation("601.2c", "Each target must be a legal one when it is chosen.")
DIVIDING = Citation("601.2d", "A division is announced with the targets, and each gets at least one.")
Stated = Sequence[Sequence[Entity]]  # for each target that the story names, what it could mean
# Why a spell or ability can't target something that fits its description.
untargetable: Hooks[Callable[[Entity, Context], Reason | None]] = Hooks()
# Each narrows unstated targets to those that players plainly mean.
usual_targets: Hooks[Callable[[Effect, Target, list[Entity], Context], list[Entity]]] = Hooks()


def unread(words: str, context: Context) -> Undetermined:
    return Undetermined(f"I can't read this part of {context.game.name(context.source)}: “{words}”.")


def targets_of(part: Node, context: Context) -> Iterator[Target]:
    """The targets that the spell or ability needs, given its modes and the costs paid."""
    inner: Sequence[Node] = list(children(part))
    match part:
        case Ability():
            return
        case Later(event):
            inner = [event] if event else []
        case Unread(words, False):
            raise unread(words, context)
        case Modes(modes=modes):
            inner = [modes[index] for index in context.modes]
        case If(Paid() | Untrue(Paid()) as paid, then, otherwise) | Upgrade(otherwise, Paid() as paid, then) if (
            isinstance(part, If) or not mentions(then, Recall)
        ):
            inner = list(filter(None, [then if holds(paid, context) else otherwise]))
        case Where(effect, x) if any(mentions(one, X) for one in walk(effect) if isinstance(one, Target | Divided)):
            context.x, context.memory["x is defined"] = max(0, value(x, context)), True
    for child in inner:
        yield from targets_of(child, context)
    if isinstance(part, Target):
        yield part


def why_not(target: Target, entity: Entity, context: Context) -> Reason | None:
    game = context.game
    if entity.lost if isinstance(entity, Player) else entity.gone:
        return because(f"{game.name(entity)} is no longer there")
    if not fits(target.filter, entity, context):
        return because(f"{game.name(entity)} isn't something that {game.name(context.source)} can target")
    return next(filter(None, (hook(entity, context) for hook in untargetable)), None)


def _in_full(target: Target, entity: Entity, context: Context) -> Reason | None:
    """As `why_not`, with what lies behind it."""
    reason = why_not(target, entity, context)
    if not reason or reason.rules or isinstance(entity, Player):
        return reason
    if entity.gone:
        back = entity.successor and entity.successor.successor
        is_back = back and back.zone is entity.zone and not back.gone
        return because(f"{context.game.name(entity)} has come back as a new object", NEW_OBJECT) if is_back else reason
    if subtle := subtlety(target.filter, entity, context):
        return because(
            f"{reason.text}: {subtle.text.replace(context.game.name(entity), 'it', 1)}".replace("it's", "its"),
            *subtle.rules,
        )
    if (
        entity.zone is Zone.STACK
        and places(target.filter) == {Zone.BATTLEFIELD}
        and context.game.now(entity).is_permanent
    ):
        return because(f"{reason.text}: it is still a spell", ON_THE_BATTLEFIELD)
    return reason


def choose_modes(effect: Effect, context: Context, every: bool = False) -> None:
    """With `every`, all of them, as with entwine."""
    for modal in (part for part in walk(effect, skip=(Ability, Later)) if isinstance(part, Modes)):
        usable = [index for index, mode in enumerate(modal.modes) if has_targets(mode, context)]
        used: list[int] = []
        if modal.fresh:
            game, source = context.game, context.source
            used = source.memory.setdefault(f"modes of turn {game.turn}" if modal.fresh == "this turn" else "modes", [])
            usable = [index for index in usable if index not in used]
            if modal.fresh == "ever" and source.from_the_start:
                game.assume(f"No mode has been chosen for {game.name(source)} before")
        widened = modal.wider[1:] if modal.wider and holds(modal.wider[0], context) else None
        least, most = (len(modal.modes),) * 2 if every else widened or (modal.least, modal.most)
        repeats = [index for index, mode in enumerate(modal.modes) if isinstance(mode, Again)]
        numbers = list(accumulate(index not in repeats for index in range(len(modal.modes))))
        worded = {
            f"mode {listed(str(int(numbers[index])) for index in way)}": way
            for size in range(least, most + 1)
            for way in combinations(usable, size)
            if all(index - 1 in way for index in way if index in repeats)
        }
        if not worded:
            raise _no_target(context)
        context.modes = worded[choose_word(context.game, context.controller, list(worded))]
        used += context.modes


def has_targets(mode: Effect, context: Context) -> bool:
    if isinstance(mode, Modes):
        return sum(has_targets(inner, context) for inner in mode.modes) >= mode.least
    first = next(targets_of(mode, context), None)
    return first is None or len(legal_targets(first, context, [])) >= amount(first.least, context)


def legal_targets(target: Target, context: Context, earlier: list[Entity]) -> list[Entity]:
    game = context.game
    excluded = (earlier or [context.source]) if target.other else []
    itself = [obj for obj in game.stack if obj in game.stacked and game.stacked[obj].context is context]  # 115.5
    found = matching(target.filter, context)
    return [e for e in found if e not in excluded and e not in itself and not why_not(target, e, context)]


class NoTarget(Illegal):
    pass


def _no_target(context: Context) -> NoTarget:
    return NoTarget(f"{context.game.name(context.source)} has no legal target", CHOOSING_TARGETS)


def choose_targets(effect: Effect, context: Context, stated: Stated = ()) -> list[Entity]:
    """Fill the context's slots with targets: first those that the story states, then by choice."""
    game, player = context.game, context.controller
    waiting, all_chosen = list(stated), list[Entity]()
    targets = list(dict.fromkeys(targets_of(effect, context)))
    divided = [part for part in walk(effect, skip=(Ability, Later)) if isinstance(part, Divided) and not part.evenly]
    for target in targets:
        legal = legal_targets(target, context, all_chosen)
        least = amount(target.least, context)
        most = len(legal) if target.most is None else amount(target.most, context)
        total = next((amount(d.total, context) for d in divided if target in walk(d)), None)
        if total is not None:
            least, most = min(least, total), min(most, total)
        chosen: list[Entity] = []
        for meant in list(waiting):
            options = list({likeness(e): e for e in meant if e in legal and e not in chosen}.values())
            if options and len(chosen) < most:
                chosen.append(choose(game, player, options, lambda entity: f"target {game.name(entity)}"))
                waiting.remove(meant)
        if len(legal) < least:
            raise _refusal(waiting[0], targets, context) if waiting else _no_target(context)
        # A player who names some targets has named them all; the record of a game may not have.
        if len(chosen) < (least if stated and not game.complete else most):
            rest = [entity for entity in legal if entity not in chosen]
            for usual in usual_targets:
                rest = usual(effect, target, rest, context)
            chosen += choose_some(game, player, rest, max(0, least - len(chosen)), most - len(chosen), "target")
        if reason := why_not_together(target.filter, chosen, context):
            raise Illegal(reason.text, CHOOSING_TARGETS)
        remark_on(target.filter, chosen, context)
        context.slots[target.slot] = chosen
        all_chosen += chosen
        if total is not None:
            context.memory[shares_of(target)] = _divide(total, chosen, context)
        for entity in chosen:
            if isinstance(entity, GameObject):
                entity.singled_out = True
    if waiting:
        raise _refusal(waiting[0], targets, context)
    return list(dict.fromkeys(all_chosen))


def shares_of(target: Target) -> str:
    """The key under which a context remembers how much each of these targets gets."""
    return f"shares {target.slot}"


def _divide(total: int, targets: list[Entity], context: Context) -> dict[Entity, int]:
    game, shares = context.game, dict[Entity, int]()
    for position, target in enumerate(targets, 1):
        most = total - sum(shares.values()) - (len(targets) - position)
        says = f"give {{}} to {game.name(target)}"
        shares[target] = most if target is targets[-1] else choose_number(game, context.controller, 1, most, says)
    if len(targets) > 1:
        game.note(f"The division is fixed now: {listed(f'{n} to {game.name(t)}' for t, n in shares.items())}", DIVIDING)
    return shares


def _refusal(meant: Sequence[Entity], targets: list[Target], context: Context) -> Illegal:
    reasons = [_in_full(target, entity, context) for target in targets for entity in meant]
    if not reasons or not all(reasons):
        return Illegal(f"{context.game.name(context.source)} doesn't take the targets that you name")
    best = max(filter(None, reasons), key=lambda reason: len(reason.rules))
    is_near = best.rules or any(_is_of_the_kind(target, entity, context) for target in targets for entity in meant)
    return (Illegal if is_near else FarFetched)(best.text, *best.rules, CHOOSING_TARGETS)


def _is_of_the_kind(target: Target, entity: Entity, context: Context) -> bool:
    """Whether it is the right sort of thing in the right place, and lacks only some quality, such as being nonblack."""
    if isinstance(entity, Player) or entity.gone or entity.zone not in (places(target.filter) or {Zone.BATTLEFIELD}):
        return False
    parts = target.filter.parts if isinstance(target.filter, AllOf) else (target.filter,)
    sorts = [part for part in parts if isinstance(part, ControlledBy | HasType | AnyOf)]
    return entity.zone is Zone.STACK or all(fits(part, entity, context) for part in sorts)


def drop_illegal_targets(effect: Effect, context: Context) -> tuple[int, list[Reason]]:
    """How many targets are still legal, and why each of the others is not."""
    checked = {
        target.slot: [(entity, _in_full(target, entity, context)) for entity in context.slots.get(target.slot, [])]
        for target in targets_of(effect, context)
    }
    for slot, verdicts in checked.items():
        context.slots[slot] = [entity for entity, reason in verdicts if not reason]
    reasons = [reason for verdicts in checked.values() for _, reason in verdicts]
    return reasons.count(None), list(filter(None, reasons))
