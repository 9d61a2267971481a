"""The table as an answer shows it."""

from dataclasses import dataclass, field

from engine.abilities.types import CARD_TYPES
from engine.abilities.zones import Zone
from engine.answer.model import PermanentView, PlayerView
from engine.game.objects import GameObject, Player
from engine.game.state import Game


@dataclass(slots=True)
class Opening:
    """The table as the story began, to tell what has changed."""

    life: dict[Player, int] = field(default_factory=dict)
    permanents: dict[GameObject, tuple[Player, PermanentView]] = field(default_factory=dict)

    def note(self, game: Game, table: tuple[PlayerView, ...]) -> None:
        for player, view in zip(game.players, table, strict=True):
            self.life[player] = player.life
            for permanent, seen in zip(game.controlled_by(player), view.battlefield, strict=False):
                self.permanents[permanent] = player, seen


def table_view(game: Game) -> tuple[PlayerView, ...]:
    return tuple(_player_view(game, player) for player in game.players)


def _names(game: Game, zone: Zone, owner: Player) -> tuple[str, ...]:
    cards = [card for card in game.pile(zone, owner) if card.owner is owner and not card.token and not card.is_copy]
    return tuple(sorted(card.definition.name for card in cards if "name" not in card.definition.unknown))


def _player_view(game: Game, player: Player) -> PlayerView:
    return PlayerView(
        name=player.name,
        life=player.life,
        poison=player.counters.get("poison", 0),
        lost=player.lost,
        mana=tuple(sorted(mana.type for mana in player.pool)),
        hand=_names(game, Zone.HAND, player),
        graveyard=_names(game, Zone.GRAVEYARD, player),
        exile=_names(game, Zone.EXILE, player),
        battlefield=tuple(permanent_view(game, permanent) for permanent in game.controlled_by(player)),
    )


def permanent_view(game: Game, permanent: GameObject) -> PermanentView:
    now = game.now(permanent)
    is_creature = "creature" in now.types
    unstated = None if "power" in permanent.definition.unknown else 0
    return PermanentView(
        name=now.name,
        types=tuple(name.title() for name in sorted(now.types & CARD_TYPES)),
        keywords=tuple(dict.fromkeys(keyword.keyword.capitalize() for keyword in now.keywords())),
        power=(unstated if now.power is None else now.power) if is_creature else None,
        toughness=(unstated if now.toughness is None else now.toughness) if is_creature else None,
        tapped=permanent.tapped,
        damage=permanent.damage,
        counters=dict(sorted(permanent.counters.items())),
    )


def sameness(view: tuple[PlayerView, ...]) -> str:
    """Equal for tables that differ only in the order of their permanents."""
    return repr(
        [
            (p.life, p.poison, p.lost, p.mana, p.hand, p.graveyard, p.exile, sorted(map(repr, p.battlefield)))
            for p in view
        ]
    )
