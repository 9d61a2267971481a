"""Creating tokens (rule 111)."""

from collections.abc import Iterator

from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.effects.tokens import CreateTokens, Token
from engine.abilities.lands import with_types
from engine.abilities.patterns import CreatesTokens
from engine.abilities.types import ALL_SUBTYPES
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted
from engine.game.effects.entering import arrange_entry
from engine.game.errors import Undetermined
from engine.game.events import Event, TokenCreation, move
from engine.game.meaning import amount, commit, fits, foretell, match, perform, results, value
from engine.game.objects import GameObject
from engine.game.state import MOST_OBJECTS, Context, Game, Roles
from engine.game.terms.references import described

CREATING = Citation("111.2", "The player who creates a token owns it, and it enters under their control.")


def token_definition(token: Token, context: Context) -> Definition:
    subtypes = " ".join(name.title() for name in token.types if name in ALL_SUBTYPES)
    power, toughness = (None if n is None else value(n, context) for n in (token.power, token.toughness))
    types = frozenset(token.types)
    name = token.name or f"{subtypes} Token".strip()  # 111.4
    return Definition.of(
        with_types(Characteristics(name, (), token.colors, types, token.abilities, power, toughness), types)
    )


@perform.register
def _(effect: CreateTokens, context: Context) -> list[Event]:
    if isinstance(effect.token, Token):
        definitions = [token_definition(effect.token, context)]
    else:
        originals = [obj for obj in described(effect.token.original, context) if isinstance(obj, GameObject)]
        copies = [(context.game.copiable(obj), obj.definition.unknown) for obj in originals]
        definitions = [Definition(values.name, (values,), unknown=unknown) for values, unknown in copies]
    count = amount(effect.count, context)
    context.slots[effect.slot] = []
    return [TokenCreation(context.actor, count, one, effect.tapped, effect.attacking) for one in definitions]


def _unmade(creation: TokenCreation, zone: Zone = Zone.OUTSIDE) -> GameObject:
    return GameObject(creation.definition, creation.subject, zone, creation.subject, token=True)


@results.register
def _(creation: TokenCreation, game: Game) -> Iterator[Event]:
    if creation.amount > MOST_OBJECTS:
        raise Undetermined(f"I can't follow a battlefield of more than {MOST_OBJECTS} permanents.")
    for _ in range(creation.amount):
        entering = move(_unmade(creation), Zone.BATTLEFIELD, "create", creation.subject)
        yield from filter(None, [arrange_entry(game, entering, creation.tapped, False, creation.attacking)])


def _creating(creation: TokenCreation) -> str:
    name = creation.definition.name
    return f"create {counted(creation.amount, name if name.endswith('Token') else f'{name} token')}"


@commit.register
def _(creation: TokenCreation, game: Game) -> None:
    game.note(creation.subject.does(_creating(creation)), CREATING, event=creation)


@foretell.register
def _(creation: TokenCreation, game: Game) -> str:
    return creation.subject.does(f"would {_creating(creation)}")


@match.register
def _(pattern: CreatesTokens, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, TokenCreation) or not fits(pattern.player, event.subject, context):
        return None
    found = fits(pattern.token, _unmade(event, Zone.BATTLEFIELD), context)
    return Roles(event, player=(event.subject,), amount=event.amount) if found else None
