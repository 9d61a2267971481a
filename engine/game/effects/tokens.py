"""Creating tokens (rule 111)."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.abilities.ability import Affects
from engine.abilities.changes import AddTypes
from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import END_OF_TURN, FOREVER, Lasting
from engine.abilities.effects.tokens import Amass, CreateTogether, CreateTokens, Encore, Token, TokenCopy
from engine.abilities.filters import CREATURE, ControlledBy, HasType, Is, all_of
from engine.abilities.lands import with_types
from engine.abilities.patterns import CreatesTokens
from engine.abilities.references import THIS, Actor, Chosen, Recall
from engine.abilities.relations import CreatedByThis
from engine.abilities.restrictions import MustAttack
from engine.abilities.steps import COMBAT
from engine.abilities.types import ALL_SUBTYPES
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted
from engine.game.attachment import why_not_attached
from engine.game.choices import choose
from engine.game.combat.attacking import defenders
from engine.game.copying import copy_of, copy_rules, with_exceptions
from engine.game.effects.entering import arrange_entry
from engine.game.errors import Undetermined
from engine.game.events import Event, Move, TokenCreation, event, move
from engine.game.granting import Particular, granted
from engine.game.happening import act, run, run_together
from engine.game.meaning import amount, commit, fits, foretell, match, perform, results, value
from engine.game.objects import Entity, GameObject
from engine.game.state import MOST_OBJECTS, Context, Game, Roles
from engine.game.terms.picking import pick
from engine.game.terms.references import described, matching, present
from engine.records import replace

AMASS = Citation("701.47a", "Amassing puts counters on your Army, first creating one if you have none.")
CREATING = Citation("111.2", "The player who creates a token owns it, and it enters under their control.")


@event
class ArrangedCreation(TokenCreation):
    """Tokens whose effect says more about how they enter."""

    face: int | None = None
    host: Entity | None = None
    defenders: tuple[Entity, ...] = ()
    counters: int = 0


@dataclass(slots=True)
class _Makers:
    of: dict[Definition, GameObject] = field(default_factory=dict)  # each creation has a definition of its own


@fits.register
def _(test: CreatedByThis, entity: Entity, context: Context) -> bool:
    if not isinstance(entity, GameObject) or not entity.token:
        return False
    if entity.from_the_start:
        raise Undetermined(f"That turns on what created {context.game.name(entity)}, which I wasn't told.")
    return context.game.kept(_Makers).of.get(entity.definition) is context.source


def _token_face(token: Token, context: Context) -> Characteristics:
    subtypes = " ".join(name.title() for name in token.types if name in ALL_SUBTYPES)
    power, toughness = (None if n is None else value(n, context) for n in (token.power, token.toughness))
    types, abilities = frozenset(token.types), granted(token.abilities, context)
    name = token.name or f"{subtypes} Token".strip()  # 111.4
    return with_types(Characteristics(name, (), token.colors, types, abilities, power, toughness), types)


def token_definition(token: Token, context: Context) -> Definition:
    faces = tuple(_token_face(face, context) for face in (token, token.back) if face)
    return Definition(faces[0].name, faces, "transform" if token.back else "normal")


def _copy_definition(original: GameObject, copy: TokenCopy, context: Context) -> tuple[Definition, int | None]:
    game = context.game
    values = copy_of(original, copy.exceptions, context)
    game.explain(f"The token copies {game.name(original)}", *copy_rules(context, original, copy.exceptions))
    layout, unknown = original.definition.layout, values.unstated or frozenset()
    if layout in ("transform", "modal_dfc", "flip") and not original.face_down:  # 707.8a
        is_own = any(game.copiable(original) is face for face in original.definition.faces)
        faces = [with_exceptions(f, original, copy.exceptions, context) for f in original.definition.faces]
        both = tuple(faces) if is_own else (values, values)
        return Definition(values.name, both, layout, unknown=unknown), None if layout == "flip" else original.face
    return Definition(values.name, (values,), unknown=unknown), None


def _defenders(effect: CreateTokens, context: Context) -> tuple[Entity, ...]:
    named = present(effect.defender, context) if effect.defender else []
    game = context.game
    return tuple(d for d in defenders(game) if d in named or (effect.or_planeswalker and game.controller(d) in named))


@perform.register
def _(effect: CreateTokens, context: Context) -> list[Event]:
    kinds: list[tuple[Definition, int | None]]
    if isinstance(effect.token, Token):
        kinds = [(token_definition(effect.token, context), None)]
    else:
        originals = [obj for obj in described(effect.token.original, context) if isinstance(obj, GameObject)]
        kinds = [_copy_definition(original, effect.token, context) for original in originals]
    context.game.kept(_Makers).of.update((kind, context.source) for kind, _ in kinds)
    count, counters = amount(effect.count, context), amount(effect.counters, context)
    context.slots[effect.slot] = []
    hosts: list[Entity | None] = [*present(effect.attached_to, context)] if effect.attached_to else [None]
    attacked = _defenders(effect, context) if effect.defender else ()
    attacking = effect.attacking and bool(attacked or not effect.defender)
    return [
        ArrangedCreation(
            context.actor,
            count,
            kind,
            effect.tapped,
            attacking,
            face=face,
            host=host,
            defenders=attacked,
            counters=counters,
        )
        for kind, face in kinds
        for host in hosts or [None] * ("aura" not in kind.faces[0].types)  # 303.4i
    ]


@perform.register
def _(effect: CreateTogether, context: Context) -> list[Event]:
    return [creation for kind in effect.kinds for creation in perform(kind, context)]


def _unmade(creation: TokenCreation, zone: Zone = Zone.OUTSIDE) -> GameObject:
    face = creation.face if isinstance(creation, ArrangedCreation) and creation.definition.faces[1:] else None
    return GameObject(creation.definition, creation.subject, zone, creation.subject, face=face, token=True)


def _arrival(game: Game, creation: TokenCreation) -> Move | None:
    entering = move(_unmade(creation), Zone.BATTLEFIELD, "create", creation.subject)
    new = entering.new
    if not isinstance(creation, ArrangedCreation):
        return arrange_entry(game, entering, creation.tapped, False, creation.attacking)
    new.face = entering.subject.face
    if creation.host and ("aura" in new.printed().types or not why_not_attached(game, new, creation.host)):
        new.attached_to = creation.host
        if isinstance(creation.host, GameObject) and game.imagined is None:
            creation.host.singled_out = True
    if creation.counters:
        entering = replace(entering, counters=(("+1/+1", creation.counters),))
    if creation.defenders and game.step in COMBAT and creation.subject is game.active:
        defender = choose(game, creation.subject, creation.defenders, lambda d: f"attack {game.name(d)}")
        entering = replace(entering, attacking=defender)
    return arrange_entry(game, entering, creation.tapped, False, creation.attacking and not creation.defenders)


@results.register
def _(creation: TokenCreation | ArrangedCreation, game: Game) -> Iterator[Event]:
    if creation.amount > MOST_OBJECTS:
        raise Undetermined(f"I can't follow a battlefield of more than {MOST_OBJECTS} permanents.")
    return filter(None, (_arrival(game, creation) for _ in range(creation.amount)))


def _creating(creation: TokenCreation) -> str:
    name = creation.definition.name
    return f"create {counted(creation.amount, name if name.endswith('Token') else f'{name} token')}"


@commit.register
def _(creation: TokenCreation | ArrangedCreation, game: Game) -> None:
    game.note(creation.subject.does(_creating(creation)), CREATING, event=creation)


@foretell.register
def _(creation: TokenCreation | ArrangedCreation, game: Game) -> str:
    return creation.subject.does(f"would {_creating(creation)}")


@match.register
def _(pattern: CreatesTokens, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, TokenCreation) or not fits(pattern.player, event.subject, context):
        return None
    found = fits(pattern.token, _unmade(event, Zone.BATTLEFIELD), context)
    return Roles(event, player=(event.subject,), amount=event.amount) if found else None


@run_together.register
def _(effect: Encore, contexts: list[Context]) -> None:
    for context in contexts:
        copy = CreateTokens(1, TokenCopy(THIS), slot=effect.slot)
        creations = {player: list(perform(copy, context)) for player in context.game.opponents(context.actor)}
        happened = act(context, [creation for own in creations.values() for creation in own])
        tokens = [one.new for one in happened if isinstance(one, Move)]
        for player, own in creations.items():
            kinds = [creation.definition for creation in own if isinstance(creation, TokenCreation)]
            context.slots[effect.slot] = [token for token in tokens if token.definition in kinds]
            bound = Affects(Recall(effect.slot), (MustAttack(Is(Particular(player))),))
            run(Lasting((bound,), END_OF_TURN), context)
        context.slots[effect.slot] = list(tokens)


@run_together.register
def _(effect: Amass, contexts: list[Context]) -> None:
    army = all_of(CREATURE, HasType("army"), ControlledBy(Is(Actor())))
    for context in contexts:
        game = context.game
        game.note(context.actor.does(f"amass {amount(effect.number, context)}"), AMASS)
        if not matching(army, context):
            token = Token((effect.subtype, "army", "creature"), frozenset("B"), 0, 0)
            run(CreateTokens(1, token, slot=effect.slot), context)
        chosen = Recall(effect.slot)
        armies = pick(Chosen(army, slot=effect.slot), context, verb="amass onto")
        run(PutCounters(effect.number, "+1/+1", chosen), context)
        if any(effect.subtype not in game.now(one).types for one in armies):
            run(Lasting((Affects(chosen, (AddTypes(frozenset({effect.subtype})),)),), FOREVER), context)
