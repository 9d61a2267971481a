"""The Ring and its bearer (701.54)."""

from dataclasses import dataclass, field

from engine.abilities.ability import Ability
from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.ring import IsRingBearer, IsTempted, RingTempts
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.choices import choose_some
from engine.game.events import Event, event
from engine.game.happening import after_changes
from engine.game.meaning import commit, fits, match, perform
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, Roles
from engine.records import replace

TEMPTING = Citation("701.54a", "When the Ring tempts you, pick a creature of yours to be your Ring-bearer.")
THE_RING = Citation("701.54c", "Each of the first four temptations gives the Ring another ability.")


@event
class Temptation(Event):
    subject: Player
    bearer: GameObject | None
    abilities: tuple[Ability, ...]


@dataclass(slots=True)
class _Bearers:
    of: dict[Player, GameObject] = field(default_factory=dict)


@perform.register
def _(effect: RingTempts, context: Context) -> list[Event]:
    game, player = context.game, context.controller
    creatures = [permanent for permanent in game.controlled_by(player) if "creature" in game.now(permanent).types]
    taken = choose_some(game, player, creatures, 1, 1, "give the Ring to")
    return [Temptation(player, next(iter(taken), None), effect.abilities)]


@commit.register
def _(temptation: Temptation, game: Game) -> None:
    player, bearer = temptation.subject, temptation.bearer
    earlier = sum(one.subject is player for one in game.events(Temptation))
    game.assume(f"The Ring hasn't tempted {player.called} before")
    for ability in temptation.abilities[earlier : earlier + 1]:
        face = Characteristics("The Ring", abilities=(replace(ability, zones=(Zone.COMMAND,), rule=THE_RING),))
        game.place(GameObject(Definition(face.name, (face,), "emblem", "", True), player, Zone.COMMAND, player))
    if bearer:
        game.kept(_Bearers).of[player], bearer.singled_out = bearer, True
    text = f"{game.name(bearer)} is the Ring-bearer" if bearer else "there is no creature to bear it"
    game.note(f"The Ring tempts {player.called}, and {text}", TEMPTING, THE_RING, event=temptation)


@after_changes.add
def _lose_the_ring(game: Game) -> None:
    bearers = game.kept(_Bearers).of
    for player in [player for player, bearer in bearers.items() if game.controller(bearer) is not player]:
        del bearers[player]
        game.changed()


@fits.register
def _(_: IsRingBearer, entity: Entity, context: Context) -> bool:
    return context.game.kept(_Bearers).of.get(context.controller) is entity


@match.register
def _(pattern: IsTempted, event: Event, context: Context) -> Roles | None:
    if isinstance(event, Temptation) and (event.bearer or not pattern.with_bearer):
        return Roles(event, player=(event.subject,)) if fits(pattern.player, event.subject, context) else None
    return None
