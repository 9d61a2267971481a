"""Why an ability triggers or fails to, and the rules to cite for that."""

from engine.abilities.filters import ANYTHING
from engine.abilities.node import Pattern
from engine.abilities.patterns import Moves, plain_events
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Dispatch
from engine.game.events import AbilityTriggered, Event, GameLoss, LifeGain, Move
from engine.game.meaning import near_miss
from engine.game.objects import GameObject
from engine.game.state import Game, Listener, Roles
from engine.game.subtleties import TYPE_LAYER, remark, subtlety
from engine.game.trace import Weight

TRIGGERS = Citation("603.2", "An ability triggers whenever an event matches its trigger condition.")
ONCE_PER_EVENT = Citation("603.2c", "An ability triggers once per event, or once for each occurrence within it.")
INTERVENING_IF = Citation("603.4", "A trigger's “if” clause must be true both when it triggers and when it resolves.")
ENTERS = Citation("603.6a", "Enters abilities trigger as a permanent arrives, the newcomer's own included.")
DELAYED = Citation("603.7", "An effect can set up a trigger for later.")
LOOKS_BACK = Citation("603.10a", "Abilities that watch for leaving look at the game just before the event.")
REFLEXIVE = Citation("603.12", "“When you do” makes a separate trigger, which uses the stack.")
JUST_AFTER = Citation("603.10", "Most triggers look at the game just after the event, with the effects then in force.")
AT_ONCE = Citation("603.6b", "Continuous effects change a permanent from the moment that it is on the battlefield.")
CONTROLLED_BY = Citation("603.3a", "A trigger belongs to whoever controlled its source when it triggered.")
TOKENS_TRIGGER = Citation("111.7", "A token that leaves sets off triggers before it ceases to exist.")
EACH_SOURCE = Citation("119.9", "Life that is gained from separate sources triggers once for each.")
LEAVES = Citation("603.6c", "A leaves-the-battlefield ability triggers as a permanent goes to another zone.")
EACH_INSTANCE = Citation("113.2c", "Each instance of an ability works separately.")
STILL_TRIGGERS = Citation("702.61b", "Split second doesn't stop triggers, mana abilities or special actions.")
LOSER_LOOKS_BACK = Citation("603.10f", "An ability that watches for a player losing looks at the game just before.")
# The rules that say when a kind of event happens, for a trigger on it to cite.
cited_for: Dispatch[Pattern, [], tuple[Citation, ...]] = Dispatch(lambda pattern: ())


def explain_miss(game: Game, listener: Listener, event: Event) -> None:
    if reason := near_miss(listener.ability.event, event, listener.context):
        source = listener.context.source
        text = f"{game.name(source)} doesn't trigger: {reason.text}"
        if all(note.text != text for note in game.notes[-8:]):
            game.explain(text, *reason.rules, TRIGGERS, event=AbilityTriggered(source, listener.ability))


def rules_behind(listener: Listener, roles: Roles | None, several: bool, batch: list[Event]) -> list[Citation]:
    """`batch` holds the events that happened together with the one that it triggers on."""
    ability = listener.ability
    rules = [*filter(None, [ability.rule]), *(rule for p in plain_events(ability.event) for rule in cited_for(p))]
    if roles and isinstance(roles.event, Move):
        entered = roles.event.new.zone is Zone.BATTLEFIELD
        rules += [LOOKS_BACK] if roles.looks_back and roles.event.subject.zone is not Zone.HAND else [ENTERS] * entered
    if listener.once or listener.this_turn:
        rules.append(DELAYED if roles else REFLEXIVE)
    rules += [INTERVENING_IF] * bool(ability.condition) + (
        _finer_points(listener, roles, several, batch) if roles else []
    )
    return [*dict.fromkeys(rules), *[ONCE_PER_EVENT] * several, TRIGGERS]


def _finer_points(listener: Listener, roles: Roles, several: bool, batch: list[Event]) -> list[Citation]:
    game, source, event = listener.context.game, listener.context.source, roles.event
    arrivals = [one.new for one in batch if isinstance(one, Move)]
    kinds = plain_events(listener.ability.event)
    points = {
        EACH_SOURCE: several and isinstance(event, LifeGain),
        LOSER_LOOKS_BACK: isinstance(event, GameLoss),
        JUST_AFTER: source in arrivals and source not in roles.subject and not roles.looks_back,
        STILL_TRIGGERS: any(game.now(spell).has("split second") for spell in game.stack),
        EACH_INSTANCE: game.now(source).abilities.count(listener.ability) > 1,
        LEAVES: any(isinstance(p, Moves) and (p.origin, p.destination) == (Zone.BATTLEFIELD, None) for p in kinds),
    }
    return [rule for rule, applies in points.items() if applies]


def explain_hit(game: Game, listener: Listener, roles: Roles, announced: Event) -> None:
    """What makes it trigger, or makes it that player's, where that isn't plain from the cards."""
    context, source, event = listener.context, listener.context.source, roles.event
    weight = Weight.SURPRISING if source.thing in game.watched else Weight.NOTABLE
    entered = isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD
    patterns = plain_events(listener.ability.event)
    for subject in roles.subject[:1] if len(patterns) == 1 else ():
        if subtle := subtlety(getattr(patterns[0], "subject", ANYTHING), subject, context):
            at_once = [AT_ONCE, JUST_AFTER] * (entered and TYPE_LAYER in subtle.rules)
            remark(game, subtle.text, *subtle.rules, *at_once, weight=weight, event=announced)
        elif isinstance(subject, GameObject) and subject.token and isinstance(event, Move) and not entered:
            remark(game, f"{game.name(subject)} leaves before it ceases to exist", TOKENS_TRIGGER, event=announced)
    if context.controller is not source.owner and listener in game.view.listeners + [listener] * source.gone:
        text = context.controller.does(f"control {game.name(source)} as it triggers, and so the trigger")
        remark(game, text, CONTROLLED_BY, LOOKS_BACK if roles.looks_back else JUST_AFTER, event=announced)
