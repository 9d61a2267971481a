"""Face-down permanents (rule 708): manifesting and cloaking, and turning them over."""

from collections.abc import Iterator

from engine.abilities.ability import ActivatedAbility, Affects, Cost, StaticAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.flow import FOREVER
from engine.abilities.node import Change, Effect, mentions, node
from engine.abilities.quantities import X
from engine.abilities.references import THIS
from engine.abilities.statuses import AsTurnedUp, Manifest, TurnOver, TurnsFaceUp, TurnsUpFor
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.activating import special_actions
from engine.game.changes import LAYER_OF, Layer, modify
from engine.game.choices import choose_some
from engine.game.effects.entering import arrange_entry
from engine.game.errors import Illegal, Undetermined
from engine.game.events import CountersPut, Event, Move, event, move
from engine.game.happening import act, run_together
from engine.game.layers import inherent_effects
from engine.game.meaning import commit, fits, match, perform, results
from engine.game.objects import GameObject
from engine.game.replacement import Substitute
from engine.game.state import Context, Game, LastingEffect, R, Roles
from engine.game.subtleties import BLANK
from engine.game.terms.picking import on_battlefield, pick
from engine.oracle.lines import defined

MANIFEST = Citation("701.40a", "A manifested card enters face down, as a nameless 2/2 creature.")
CLOAK = Citation("701.58a", "A cloaked card enters face down, as a nameless 2/2 creature with ward {2}.")
NO_ENTERS_ABILITIES = Citation("708.3", "What enters face down has no enters abilities of its own.")
TURNED_UP = Citation("708.8", "Turning face up isn't entering, and effects on the permanent continue.")
UNMORPH = Citation("702.37e", "Turning a morph face up is a special action, which doesn't use the stack.")
UNMANIFEST = Citation("701.40b", "A manifested creature card turns face up for its mana cost, as a special action.")
STAYS_DOWN = Citation("701.40g", "A manifested instant or sorcery card never turns face up.")
STAYS_UP = Citation("712.16", "A double-faced permanent can't be turned face down.")
TURN_FACE_UP = "turn face up"
_WAY = "face down by"


@event
class Turning(Event):
    subject: GameObject
    face_up: bool
    counter: bool = False


@node
class _Warded(Change):
    """Part of what a disguised or cloaked permanent is, and so copiable (613.2b)."""


@node
class _NoWayUp(Effect):
    """Stands in where there is no such action, so that trying it is refused with the rule."""


LAYER_OF[_Warded] = Layer.COPY


@modify.register
def _(change: _Warded, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(abilities=defined("Ward {2}"))


def _way(permanent: GameObject) -> object:
    disguised = permanent.casting and "disguise" in permanent.casting.paid
    return permanent.memory.get(_WAY, "disguise" if disguised else None)


@inherent_effects.add
def _wards(game: Game) -> Iterator[LastingEffect]:
    for permanent in game.battlefield:
        if permanent.face_down and _way(permanent) in ("cloak", "disguise"):
            context = Context(game, permanent, permanent.controller, permanent.controller)
            yield LastingEffect(Affects(THIS, (_Warded(),)), [permanent], context, FOREVER)


def _if_face_up(game: Game, permanent: GameObject) -> Characteristics:
    view, game.derived, permanent.face_down = game.derived, None, False
    try:
        return game.now(permanent)
    finally:
        game.derived, permanent.face_down = view, True


def _hidden_rules(game: Game, permanent: GameObject, kind: type[R]) -> list[tuple[StaticAbility, R]]:
    statics = [ability for ability in _if_face_up(game, permanent).abilities if isinstance(ability, StaticAbility)]
    return [
        (one, part) for one in statics for affects in one.effects for part in affects.parts if isinstance(part, kind)
    ]


@special_actions.add
def _ways_to_turn_up(game: Game, permanent: GameObject) -> Iterator[ActivatedAbility]:
    """The special actions that turn it face up, shaped as abilities for the story to choose among."""
    if not permanent.face_down or not on_battlefield(permanent):
        return
    if permanent.definition.unknown:
        raise Undetermined("That turns on which card is face down.")
    morphs = _hidden_rules(game, permanent, TurnsUpFor)
    for ability, morph in morphs:
        effect = TurnOver(THIS, True, counter=ability.keyword == "megamorph")
        yield ActivatedAbility(morph.cost, effect, keyword=TURN_FACE_UP, text=ability.keyword, rule=UNMORPH)
    card = permanent.definition.faces[0]
    if _way(permanent) in ("manifest", "cloak") and "creature" in card.types and card.mana_cost:
        cost = Cost(tuple(symbol for symbol in card.mana_cost if symbol != "X"))
        yield ActivatedAbility(cost, TurnOver(THIS, True), keyword=TURN_FACE_UP, text="its mana cost", rule=UNMANIFEST)
    elif not morphs:
        yield ActivatedAbility(Cost(), _NoWayUp(), keyword=TURN_FACE_UP, text=TURN_FACE_UP)


@perform.register
def _(effect: _NoWayUp, context: Context) -> list[Event]:
    name = context.source.definition.name
    if _way(context.source) in ("manifest", "cloak"):
        raise Illegal(f"{name} is no creature card with a mana cost, and would have no morph cost", UNMANIFEST)
    raise Illegal(f"{name} would have no morph cost if it were face up", UNMORPH)


@perform.register
def _(effect: TurnOver, context: Context) -> list[Event]:
    game, turnings = context.game, list[Event]()
    for permanent in pick(effect.ref, context, lambda obj: obj.face_down is effect.face_up):
        if not on_battlefield(permanent):
            turnings.append(Turning(permanent, effect.face_up))  # a card in exile
            continue
        if effect.face_up and "types" in permanent.definition.unknown:
            raise Undetermined("That turns on which card is face down.")
        if effect.face_up and not permanent.definition.faces[0].is_permanent:
            game.explain(f"{game.name(permanent)} is revealed and stays face down", STAYS_DOWN)
        elif effect.face_up or permanent.definition.layout not in ("transform", "modal_dfc", "meld"):
            turning = Turning(permanent, effect.face_up, effect.counter)
            rules = [*context.keyword_rules, TURNED_UP if effect.face_up else BLANK]
            game.note(f"{game.name(permanent)} turns face {'up' if effect.face_up else 'down'}", *rules, event=turning)
            turnings.append(turning)
        else:
            game.explain(f"{game.name(permanent)} is double-faced, so it stays face up", STAYS_UP)
    return turnings


@results.register
def _(turning: Turning, game: Game) -> Iterator[Event]:
    permanent = turning.subject
    if turning.counter:
        yield CountersPut(permanent, 1, "+1/+1", game.controller(permanent))
    for ability, rule in (
        _hidden_rules(game, permanent, AsTurnedUp) if turning.face_up and on_battlefield(permanent) else ()
    ):
        yield Substitute(permanent, rule.effect, game.context(permanent, ability), game.replacing)


@commit.register
def _(turning: Turning, game: Game) -> None:
    permanent = turning.subject
    permanent.face_down, permanent.timestamp = not turning.face_up, game.tick()  # 613.7f
    permanent.memory[_WAY] = None


@match.register
def _(pattern: TurnsFaceUp, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, Turning) or not on_battlefield(event.subject):
        return None
    if event.face_up and fits(pattern.subject, event.subject, context):
        if event.subject is context.source and context.ability and mentions(context.ability, X):
            raise Undetermined("I can't follow the X of a morph cost yet.")
        return Roles(event, (event.subject,))
    return None


def _face_down_entry(card: GameObject, way: str, context: Context) -> Move | None:
    entering = move(card, Zone.BATTLEFIELD, way, context.actor)
    entering.new.face_down, entering.new.memory[_WAY] = True, way
    rule = CLOAK if way == "cloak" else MANIFEST
    context.game.note(context.actor.does(f"{way} {context.game.name(card)}"), rule, NO_ENTERS_ABILITIES, event=entering)
    return arrange_entry(context.game, entering, False, False, False)


@run_together.register
def _(effect: Manifest, contexts: list[Context]) -> None:
    """One card at a time (701.40e)."""
    for context in contexts:
        cards = seen = pick(effect.ref, context, lambda obj: not on_battlefield(obj), "manifest")
        if effect.way == "dread":
            cards = choose_some(context.game, context.actor, seen, 1, 1, "manifest")
        entries = (_face_down_entry(card, "cloak" if effect.way == "cloak" else "manifest", context) for card in cards)
        happened = [one for entering in entries if entering for one in act(context, [entering])]
        act(context, [move(card, Zone.GRAVEYARD, "", context.actor) for card in seen if card not in cards])
        context.slots[effect.slot] = [one.new for one in happened if isinstance(one, Move)]
