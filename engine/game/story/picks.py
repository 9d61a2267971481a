"""What the story's references point at in a game."""

from dataclasses import dataclass, field

from engine.abilities.characteristics import UNKNOWN_CAUSE, Definition
from engine.abilities.filters import all_of
from engine.abilities.node import Ref
from engine.abilities.zones import Zone
from engine.game.choices import choose_some
from engine.game.errors import Illegal
from engine.game.meaning import fits, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game
from engine.situation.copying import WasCopied
from engine.situation.model import IsCopy, Pick, Seated

_SEARCHED = (Zone.BATTLEFIELD, Zone.STACK, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND, Zone.LIBRARY)


@dataclass(slots=True)
class MadeTokens:
    """Which thing of the story the tokens of each definition are."""

    things: dict[Definition, int] = field(default_factory=dict)


def seated(game: Game, ref: Ref) -> Player:
    assert isinstance(ref, Seated)
    return next(player for player in game.players if player.name == ref.name)


def narration(game: Game, player: Player | None = None) -> Context:
    """The context of what the story says happens, with no card as its cause."""
    player = player or game.active
    return Context(game, GameObject(UNKNOWN_CAUSE, player, Zone.OUTSIDE, player), player, player)


def _is_known(obj: GameObject, ref: Pick) -> bool:
    """Whether a filter can mean it: the story's own unnamed things are picked by their place in it."""
    if isinstance(ref.filter, WasCopied):  # which reads no characteristics
        return True
    return not obj.definition.unknown or obj.is_copy or (obj.token and obj.thing < 0)


def is_meant(game: Game, ref: Ref, entity: Entity) -> bool:
    """Whether the story means this, in whatever zone and whether or not it is still there."""
    if isinstance(ref, Seated) or isinstance(entity, Player):
        return isinstance(ref, Seated) and isinstance(entity, Player) and entity.name == ref.name
    assert isinstance(ref, Pick)
    if entity.thing in ref.things or (
        entity.token and game.kept(MadeTokens).things.get(entity.definition) in ref.things
    ):
        return True
    return bool(ref.filter) and _is_known(entity, ref) and fits(all_of(ref.filter), entity, narration(game))


def candidates(game: Game, ref: Ref) -> list[Entity]:
    if isinstance(ref, Seated):
        return [seated(game, ref)]
    assert isinstance(ref, Pick)
    made, found = game.kept(MadeTokens).things, list[Entity]()
    test, context = (all_of(ref.filter), narration(game)) if ref.filter else (None, None)
    for zone in _SEARCHED:
        alike: dict[tuple[Definition, Player], bool] = {}  # copies of a card in a library are tested once
        for obj in game.objects(zone):
            if obj.thing in ref.things or (obj.token and made.get(obj.definition) in ref.things):
                found.append(obj)
            elif test and context and _is_known(obj, ref):
                fitting = alike.get((obj.definition, obj.owner)) if zone is Zone.LIBRARY else None
                if fitting is None:
                    fitting = alike[obj.definition, obj.owner] = fits(test, obj, context)
                found += [obj] * fitting
    return found


def select(game: Game, player: Player, ref: Ref, among: list[GameObject], missing: str) -> list[GameObject]:
    """As many of these as the story speaks of."""
    assert isinstance(ref, Pick)
    meant = [obj for obj in among if is_meant(game, ref, obj)]
    if len(meant) < (ref.count or 1):
        elsewhere = candidates(game, ref)
        raise Illegal(f"{game.name(elsewhere[0]) if elsewhere else ref.words or 'something that you name'} {missing}")
    return (
        meant if ref.count in (None, len(meant)) else choose_some(game, player, meant, ref.count or 1, ref.count, "use")
    )


@fits.register
def _(test: IsCopy, entity: Entity, context: Context) -> bool:
    return isinstance(entity, GameObject) and (entity.is_copy or (entity.token and entity.thing < 0))


@refer.register
def _(ref: Seated | Pick, context: Context) -> list[Entity]:
    return candidates(context.game, ref)
