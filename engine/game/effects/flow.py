"""Carrying out joined instructions, for one player or for several at once (608.2c to 608.2f)."""

from engine.abilities.ability import Ability, Unread
from engine.abilities.casting import Again, Priced
from engine.abilities.conditions import Fits
from engine.abilities.effects.counters import RemoveCounters
from engine.abilities.effects.flow import (
    Choose,
    Does,
    EvenWithoutTargets,
    ForEach,
    If,
    IfDone,
    InOrder,
    Later,
    May,
    Modes,
    Offer,
    OnceEachTurn,
    OneOf,
    Pay,
    Repeat,
    RepeatWhile,
    Unless,
    Upgrade,
    Where,
)
from engine.abilities.effects.life import PayLife
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import Discard, Exile, Put, Sacrifice
from engine.abilities.groups import FromAmong
from engine.abilities.history import Tally
from engine.abilities.mana import braced
from engine.abilities.node import Condition, Effect, mentions, walk
from engine.abilities.quantities import JustDone, LifeTotal, ThatMuch
from engine.abilities.references import Chosen, Each, Recall, Target, ThisWay
from engine.citation import Citation
from engine.english import ORDINALS
from engine.game.choices import agrees, choose
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.happening import run, run_together
from engine.game.meaning import amount, holds, perform, possible, refer, value
from engine.game.objects import Entity
from engine.game.state import Context
from engine.game.subtleties import LAST_KNOWN, is_acting, remark
from engine.game.targets import unread
from engine.game.terms.picking import available
from engine.game.terms.references import players
from engine.game.trace import Weight
from engine.game.triggers import Noticed
from engine.records import replace

MOST_REPEATS = 100
IN_TURN_ORDER = Citation("101.4", "Players who choose at the same time do so in turn order, then act together.")
EACH_PLAYER = Citation(
    "608.2e", "Each step of an instruction for several players is chosen in turn, then done at once."
)


@perform.register
def _(effect: Unread, context: Context) -> list[Event]:
    raise unread(effect.words, context)


def _begin_counting(step: Effect, contexts: list[Context]) -> None:
    """If it moves nothing, a later "that many" is none, and not the size of what came before."""
    if (
        contexts[0].last_done
        and mentions(step, (Discard, Exile, Put, RemoveCounters, Sacrifice))
        and not mentions(step, (JustDone, ThatMuch))
    ):
        for context in contexts:
            context.last_done = []


@run_together.register
def _(effect: InOrder, contexts: list[Context]) -> None:
    for step in effect.steps:
        _begin_counting(step, contexts)
        run_together(step, contexts)


@possible.register
def _(effect: InOrder, context: Context) -> bool:
    are_costs = all(isinstance(step, Discard | Exile | Pay | PayLife | Sacrifice | Tap) for step in effect.steps)
    return all(
        possible(step, context)
        for step in (effect.steps if are_costs else effect.steps[:1])
        if step is effect.steps[0] or not mentions(step, Recall)
    )


@run_together.register
def _(effect: OneOf, contexts: list[Context]) -> None:
    def choice(context: Context) -> Effect:
        game, numbered = context.game, list(enumerate(effect.options))
        options = [(n, option) for n, option in numbered if possible(option, context)] or numbered
        source = game.name(context.source)
        return choose(game, context.actor, options, lambda option: f"take {source}'s {ORDINALS[option[0]]} option")[1]

    choices = [choice(context) for context in contexts]
    for option in effect.options:
        _branch(contexts, [chosen is option for chosen in choices], option, None)


@possible.register
def _(effect: OneOf, context: Context) -> bool:
    return any(possible(option, context) for option in effect.options)


@run_together.register
def _(effect: Repeat, contexts: list[Context]) -> None:
    counts = [amount(effect.times, context) for context in contexts]
    if max(counts) > MOST_REPEATS:
        raise Undetermined(f"I can't follow more than {MOST_REPEATS} repetitions.")
    for done in range(max(counts)):
        _branch(contexts, [count > done for count in counts], effect.effect, None)


@run_together.register
def _(effect: RepeatWhile, contexts: list[Context]) -> None:
    for context in contexts:
        for _ in range(MOST_REPEATS):
            context.done = []  # "this way" is about one round
            run(effect.effect, context)
            if not holds(effect.condition, context):
                break
            if effect.between:
                run(effect.between, context)
        else:
            raise Undetermined(f"I can't follow more than {MOST_REPEATS} repetitions.")


@run_together.register
def _(effect: OnceEachTurn, contexts: list[Context]) -> None:
    context = contexts[0]
    context.game.kept(Noticed).used_up.append((context.source, context.ability, context.game.turn))
    run_together(effect.effect, contexts)


@possible.register
def _(effect: OnceEachTurn, context: Context) -> bool:
    return not context.game.kept(Noticed).is_used_up(context) and possible(effect.effect, context)


@run_together.register
def _(effect: Offer, contexts: list[Context]) -> None:
    for context in contexts:
        named = players(effect.players, context)
        own = _each_in_its_own(effect, context, [player for player in context.game.in_turn_order() if player in named])
        takers: list[Entity] = []
        for one in own:
            (one.actor,) = players(Recall(effect.slot), one)
            if _takes(May(effect.action), one):
                takers.append(one.actor)
                run(effect.action, one)
        context.slots[effect.slot] = takers


def _each_in_its_own(effect: Does | ForEach | Offer, context: Context, entities: list[Entity]) -> list[Context]:
    own = [context.copy() for _ in entities]
    for one, entity in zip(own, entities, strict=True):
        one.slots[effect.slot] = [entity]
    return own


def _gather(context: Context, own: list[Context]) -> None:
    """Afterwards, "those cards" means everyone's."""
    for slot in {slot for one in own for slot in one.slots}:
        context.slots[slot] = list(dict.fromkeys(entity for one in own for entity in one.slots.get(slot, ())))
    context.last_done = [done for one in own for done in one.last_done]
    for one in own:
        context.memory |= one.memory
        context.x = one.x


@run_together.register
def _(effect: Does, contexts: list[Context]) -> None:
    game, spawned = contexts[0].game, []
    for context in contexts:
        named = players(effect.player, context)
        actors = [player for player in game.in_turn_order() if player in named]
        own = _each_in_its_own(effect, context, list(actors))
        for one, actor in zip(own, actors, strict=True):
            one.actor = actor
        if len(actors) > 1:
            order = ", then ".join(actor.called for actor in actors)
            game.note(f"Any choices are made in turn order: {order}", IN_TURN_ORDER, EACH_PLAYER)
        spawned.append(own)
    if everyone := [one for own in spawned for one in own]:
        run_together(effect.effect, everyone)
    for context, own in zip(contexts, spawned, strict=True):
        _gather(context, own)


@run_together.register
def _(effect: ForEach, contexts: list[Context]) -> None:
    for context in contexts:
        if own := _each_in_its_own(effect, context, refer(effect.ref, context)):
            run_together(effect.effect, own)
        _gather(context, own)


def _takes(action: Effect, context: Context) -> bool:
    """Whether the actor will do it: they can, and where it is optional, they want to."""
    game = context.game
    targets = [part for part in walk(action, skip=(Ability, Later)) if isinstance(part, Target)]
    is_lone = not mentions(action, InOrder)
    if targets and is_lone and not any(context.slots.get(target.slot) for target in targets):
        return False  # there is nothing left to do it to
    if not isinstance(action, May):
        return possible(action, context)
    source, inner = game.name(context.source), action.effect
    offer = f"pay {braced(inner.cost.mana)} for {source}" if isinstance(inner, Pay) else f"take {source}'s option"
    return possible(inner, context) and agrees(game, context.actor, inner, offer)


def _branch(contexts: list[Context], answers: list[bool], then: Effect | None, otherwise: Effect | None) -> None:
    for wanted, effect in ((True, then), (False, otherwise)):
        chosen = [context for context, answer in zip(contexts, answers, strict=True) if answer is wanted]
        if effect and chosen:
            run_together(effect, chosen)


@run_together.register
def _(effect: May, contexts: list[Context]) -> None:
    answers = [_takes(effect, context) for context in contexts]
    _branch(contexts, answers, effect.effect, None)
    for context, taken in zip(contexts, answers, strict=True):
        context.last_done = context.last_done if taken else []


@run_together.register
def _(effect: IfDone, contexts: list[Context]) -> None:
    action = effect.action
    _begin_counting(action, contexts)
    if isinstance(action, Offer):
        run_together(action, contexts)
        answers = [bool(context.slots[action.slot]) for context in contexts]
    else:
        answers = [_takes(action, context) for context in contexts]
        # What must be done is still done as far as it can be (609.3), though that doesn't count as doing it.
        _branch(contexts, answers, *((action.effect, None) if isinstance(action, May) else (action, action)))
    _branch(contexts, answers, effect.then, effect.otherwise)


@run_together.register
def _(effect: Unless, contexts: list[Context]) -> None:
    paid = []
    for context in contexts:
        payers = [replace(context, actor=player) for player in players(effect.player, context)]
        payer = next((one for one in payers if _takes(May(effect.payment), one)), None)
        if payer:
            run(effect.payment, payer)
        paid.append(payer is not None)
    _branch(contexts, paid, None, effect.effect)


@run_together.register
def _(effect: If, contexts: list[Context]) -> None:
    _branch(contexts, [_checked(effect.condition, context) for context in contexts], effect.then, effect.otherwise)


@run_together.register
def _(effect: Upgrade, contexts: list[Context]) -> None:
    _branch(contexts, [_checked(effect.condition, context) for context in contexts], effect.better, effect.usual)


def _checked(condition: Condition, context: Context) -> bool:
    is_met = holds(condition, context)
    if is_acting(context) and mentions(condition, (Each, Fits, LifeTotal, Tally)) and not mentions(condition, ThisWay):
        text = f"{context.cause} checks its condition as it resolves, and it {'is' if is_met else 'is not'} met"
        remark(context.game, text, LAST_KNOWN, weight=Weight.NOTABLE if context.game.stack else Weight.ROUTINE)
    return is_met


@run_together.register
def _(effect: Where, contexts: list[Context]) -> None:
    for context in contexts:
        context.x = max(0, value(effect.x, context))  # 107.1b
        context.memory["x is defined"] = True
    run_together(effect.effect, contexts)


@run_together.register
def _(effect: Modes, contexts: list[Context]) -> None:
    for index in contexts[0].modes:
        run_together(effect.modes[index], contexts)


@perform.register
def _(effect: Choose, context: Context) -> list[Event]:
    refer(effect.ref, context)
    return []


@possible.register
def _(effect: Choose, context: Context) -> bool:
    return not isinstance(effect.ref, Chosen | FromAmong) or available(effect.ref, context)


@run_together.register
def _(effect: Priced | Again | EvenWithoutTargets, contexts: list[Context]) -> None:
    run_together(effect.effect, contexts)
