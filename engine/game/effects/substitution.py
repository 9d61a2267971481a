"""Replacement effects that change how much happens, or do something else altogether (614.1a, 614.1b)."""

from engine.abilities.ability import Affects
from engine.abilities.effects.flow import END_OF_TURN, Choose, Does, May
from engine.abilities.effects.library import Shuffle
from engine.abilities.filters import ANYTHING, Is, IsKind, Not
from engine.abilities.node import Effect, Pattern, mentions, node, walk
from engine.abilities.patterns import AnyEvent, CreatesTokens, DealsDamage, Moves
from engine.abilities.quantities import ThatMuch
from engine.abilities.references import THIS, Involved, OwnerOf
from engine.abilities.replacements import (
    CausedBy,
    Divert,
    DoInstead,
    EnteringUncast,
    EnterOnlyIf,
    EnterUnderControl,
    EnterWithCounters,
    EnterWithOneOf,
    FirstDrawOfStep,
    InTurn,
    Optionally,
    OtherTokens,
    Replacement,
    Resize,
    SendTo,
    WasPlayedBy,
    WillEnterWith,
    WouldBeDestroyed,
)
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted, listed, spelled
from engine.game.choices import agrees, choose_word
from engine.game.effects.lasting import EffectBegun
from engine.game.effects.tokens import token_definition
from engine.game.errors import Undetermined
from engine.game.events import (
    CountersPut,
    Damage,
    Destruction,
    Draw,
    Event,
    Move,
    Sized,
    SpellCast,
    StepBegun,
    TokenCreation,
)
from engine.game.happening import run
from engine.game.lands import PUT_IS_NOT_PLAYED
from engine.game.looking_ahead import ENTERING
from engine.game.meaning import alter, amount, fits, foretell, holds, match, perform, possible
from engine.game.objects import GameObject
from engine.game.replacement import (
    ENTERING_COUNTERS,
    INSTEAD,
    NEVER_HAPPENS,
    Substitute,
    Underway,
    effect_underway,
    passed_over,
)
from engine.game.replacement_notes import explain_change
from engine.game.state import Context, InForce, LastingEffect, Roles
from engine.game.subtleties import TOKEN_IS_NO_CARD, remark, subtlety
from engine.game.terms.picking import pick
from engine.game.terms.references import players
from engine.game.trace import Reason, Weight, because
from engine.records import replace

DRAWS_REPLACED = Citation("614.11", "A draw can be replaced even if there is no card to draw.")
CONTROL_FIRST = Citation("616.1b", "An effect that changes who a permanent enters under applies before the others.")
NOT_A_CARD = Citation("108.2b", "Tokens aren't cards.")
RESULTS_REPLACED = Citation("120.4c", "The results of damage dealt at one time are replaced as one event.")
PLAYING = Citation("701.18b", "To play a card is to play it as a land or cast it as a spell.")


@alter.register
def _(alteration: Resize, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Sized)
    game, size = effect.context.game, amount(alteration.amount, effect.context)
    entering = isinstance(event, CountersPut) and isinstance(event.subject, GameObject) and event.subject.arriving
    if event.parts > 1 and not entering and any(isinstance(e, Damage) for e in game.kept(Underway).settled):
        text = f"Multiple sources deal damage at once, so {effect.context.cause} applies once, not separately for each"
        game.explain(text, RESULTS_REPLACED, event=event)
    resized = replace(event, amount=size)
    explain_change(effect, event, resized, spelled(size), INSTEAD, *[ENTERING_COUNTERS] * entering)
    return [resized]


def instructions(effect: InForce[Replacement], event: Event, what: Effect, in_place: bool = True) -> Substitute:
    context = effect.context
    fresh = replace(context.copy(), done=[], followed=set(context.followed), actor=context.controller, paying=False)
    if isinstance(event, Move):
        fresh.followed.add(event.subject)
    # "If damage would be dealt to it" sees all that is dealt at once; "if a source would" sees each source.
    together = isinstance(effect.rule.event, DealsDamage) and effect.rule.event.subject == ANYTHING
    occasion = (effect.key, event.subject) if together and Involved("subject") not in walk(what) else None
    return Substitute(event.subject, what, fresh, context.game.replacing | {effect.key}, in_place, occasion)


@alter.register
def _(alteration: DoInstead, event: Event, effect: InForce[Replacement]) -> list[Event]:
    context = effect.context
    game, verb = context.game, "replaces that" if alteration.effect else "stops that"
    no_cards = isinstance(event, Draw) and not game.pile(Zone.LIBRARY, event.subject)
    rules = [*[DRAWS_REPLACED] * no_cards, *context.keyword_rules, INSTEAD, NEVER_HAPPENS]
    rules += [DRAWS_REPLACED] * (isinstance(event, Draw) and not no_cards)
    game.explain(f"{foretell(event, game)}; {context.cause} {verb}", *rules, event=event)
    return [instructions(effect, event, alteration.effect)] if alteration.effect else []


@alter.register
def _(alteration: InTurn, event: Event, effect: InForce[Replacement]) -> list[Event]:
    events = [event]
    for part in alteration.parts:
        events = [altered for one in events for altered in alter(part, one, effect)]
    return events


@alter.register
def _(alteration: Optionally, event: Event, effect: InForce[Replacement]) -> list[Event]:
    context, inner = effect.context, alteration.alteration
    deed: Effect = inner.effect if isinstance(inner, DoInstead) and inner.effect else Choose(THIS)
    if possible(deed, context) and agrees(context.game, context.controller, deed, f"use {context.cause}"):
        return alter(inner, event, effect)
    return alter(alteration.otherwise, event, effect) if alteration.otherwise else [event]


@alter.register
def _(alteration: SendTo, event: Event, effect: InForce[Replacement]) -> list[Event]:
    context, to = effect.context, alteration.to
    (sent,) = alter(Divert(to.zone), event, effect)
    assert isinstance(sent, Move)
    counters = ((to.counter_kind, amount(to.counters, context)),) if to.counter_kind else ()
    events: list[Event] = [replace(sent, depth=to.depth, counters=counters)]
    if to.zone is Zone.EXILE and context.game.imagined is None:
        context.source.memory.setdefault("exiled", []).append(sent.new)  # 607.2b
    if to.shuffled:
        events.append(instructions(effect, event, Does(OwnerOf(Involved("subject")), Shuffle()), in_place=False))
    if alteration.then:
        events.append(instructions(effect, event, alteration.then, in_place=False))
    return events


@alter.register
def _(alteration: OtherTokens, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, TokenCreation)
    context = effect.context
    count, game = amount(alteration.count, context), context.game
    if not mentions(alteration, ThatMuch) and (effect.key, event.subject) in game.kept(Underway).on_tokens:
        return [event]  # it has added its tokens to another part of this event
    others = [replace(event, amount=count, definition=token_definition(t, context)) for t in alteration.tokens]
    made = listed(counted(count, other.definition.name) for other in others)
    change = f"adds {made}" if alteration.as_well else f"makes that {made}"
    game.explain(f"{foretell(event, game)}; {context.cause} {change}", INSTEAD, event=event)
    return [*[event] * alteration.as_well, *others]


@alter.register
def _(alteration: EnterUnderControl, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Move)
    game = effect.context.game
    for player in players(alteration.player, effect.context):
        text = f"{effect.context.cause} makes {game.name(event.new)} enter under {player.possessive} control"
        game.explain(text, INSTEAD, CONTROL_FIRST, event=event)
        event.new.controller = player
        game.view.previews.pop(event.new, None)
        if event.attacking:
            return [replace(event, attacking=None)]
    return [event]


@alter.register
def _(alteration: EnterWithOneOf, event: Event, effect: InForce[Replacement]) -> list[Event]:
    options = {option.kind: option for option in alteration.options}
    kind = choose_word(effect.context.game, effect.context.controller, list(options), "choose a {} counter")
    return alter(options[kind], event, effect)


@alter.register
def _(alteration: EnterOnlyIf, event: Event, effect: InForce[Replacement]) -> list[Event]:
    context, action = effect.context, alteration.action
    deed = action.effect if isinstance(action, May) else action
    offer = f"pay for {context.cause} to enter"
    if possible(deed, context) and (deed is action or agrees(context.game, context.actor, deed, offer)):
        run(deed, context)
        return [event]
    if deed is action:
        run(deed, context)  # as far as it can be done (609.3)
    return alter(Divert(Zone.GRAVEYARD), event, effect)


@match.register
def _(pattern: WouldBeDestroyed, event: Event, context: Context) -> Roles | None:
    found = isinstance(event, Destruction) and fits(pattern.subject, event.subject, context)
    return Roles(event, (event.subject,)) if found else None


@holds.register
def _(condition: FirstDrawOfStep, context: Context) -> bool:
    game = context.game
    if game.step is not Step.DRAW or not context.roles or game.active not in context.roles.player:
        return False
    for record in reversed(game.history):
        if isinstance(record.event, StepBegun | Draw) and record.event.subject is game.active:
            return isinstance(record.event, StepBegun)
    return False


@holds.register
def _(condition: CausedBy, context: Context) -> bool:
    cause = effect_underway(context.game)
    card = context.roles and context.roles.event.subject
    player = card.memory.get("discarded because of") if isinstance(card, GameObject) and card.gone else None
    player = player or (cause.controller if cause else None)
    return player is not None and fits(condition.player, player, context)


@holds.register
def _(condition: EnteringUncast, context: Context) -> bool:
    assert context.roles and isinstance(context.roles.event, Move)
    old = context.roles.event.subject
    return old.zone is not Zone.STACK or old.is_copy


@passed_over.register
def _(pattern: Moves, event: Event, context: Context) -> Reason | None:
    if isinstance(event, Move) and pattern.destination is event.new.zone is Zone.BATTLEFIELD:
        subtle = subtlety(pattern.subject, event.new, context)
        return subtle and because(
            f"on the battlefield, {subtle.text.removesuffix(' just now')}", ENTERING, *subtle.rules
        )
    if not isinstance(event, Move) or pattern.destination is not event.new.zone or event.new.zone is not Zone.GRAVEYARD:
        return None
    game, old = context.game, event.subject
    if pattern.origin not in (None, old.zone) or isinstance(pattern.subject, Is) or old.zone is not Zone.BATTLEFIELD:
        return None
    if old.token and IsKind("card") in walk(pattern.subject):
        return because(f"{game.name(old)} is a token, not a card", TOKEN_IS_NO_CARD, NOT_A_CARD)
    if old.token and Not(IsKind("token")) in walk(pattern.subject):
        return because(f"{game.name(old)} is a token", INSTEAD)
    if pattern.owner and game.controller(old) is not old.owner and not fits(pattern.owner, old.owner, context):
        return because(f"{game.name(old)} goes to its owner's graveyard, whoever controls it", INSTEAD)
    return None


@passed_over.register
def _(pattern: CreatesTokens, event: Event, context: Context) -> Reason | None:
    if isinstance(event, TokenCreation) and not fits(pattern.player, event.subject, context):
        return because(f"the tokens are created under {event.subject.possessive} control", INSTEAD)
    return None


@node
class _Resolves(Pattern):
    spell: GameObject


@match.register
def _(pattern: _Resolves, event: Event, context: Context) -> Roles | None:
    found = isinstance(event, Move) and event.subject is pattern.spell and event.new.zone is Zone.BATTLEFIELD
    return Roles(event) if found else None


@perform.register
def _(effect: WillEnterWith, context: Context) -> list[Event]:
    begun: list[Event] = []
    for spell in pick(effect.spell, context):
        if spell.zone is Zone.BATTLEFIELD:
            raise Undetermined(f"I can't yet change how {context.game.name(spell)} enters in this way.")
        counters = EnterWithCounters(amount(effect.counters.count, context), effect.counters.kind)
        rule = Replacement(_Resolves(spell), None, counters, once=True)
        begun.append(EffectBegun(spell, LastingEffect(Affects(None, (rule,)), None, context.copy(), END_OF_TURN)))
    return begun


@passed_over.register
def _(pattern: AnyEvent, event: Event, context: Context) -> Reason | None:
    return next(filter(None, (passed_over(part, event, context) for part in pattern.parts)), None)


@holds.register
def _(condition: WasPlayedBy, context: Context) -> bool:
    entering = context.roles and context.roles.event
    assert isinstance(entering, Move)
    casters = [cast.by for cast in context.game.events(SpellCast) if cast.subject is entering.subject]
    by = entering.by if entering.verb == "play" else next(iter(casters), None)
    game, name = context.game, context.game.name(entering.new)
    if by is None:
        rules = [PUT_IS_NOT_PLAYED] * ("land" in entering.new.printed().types)
        remark(game, f"{name} is put onto the battlefield, not played", *rules, PLAYING, weight=Weight.SURPRISING)
    else:
        remark(game, by.does(f"play {name}"), PLAYING)
    return by is not None and fits(condition.player, by, context)
