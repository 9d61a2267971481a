"""Playing a land (rule 305)."""

from collections.abc import Callable

from engine.abilities.casting import CantPlayLands
from engine.abilities.restrictions import ExtraLands
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.casting_options import LAND_TIMING, castable_faces
from engine.game.choices import choose
from engine.game.errors import Illegal
from engine.game.events import Move, move
from engine.game.happening import happen
from engine.game.objects import GameObject, Player
from engine.game.replacement import CANT_WINS
from engine.game.state import Game
from engine.game.terms.conditions import has_sorcery_timing
from engine.game.terms.references import rules_on

LAND_DROP = Citation("305.2", "A player gets one land play a turn, unless an effect gives more.")
PUT_IS_NOT_PLAYED = Citation("305.4", "A land that an effect puts onto the battlefield isn't played.")
OWN_TURN = Citation("305.3", "No effect lets a land be played in another player's turn.")
LAND_FACE = Citation("712.12", "A modal double-faced card is played as whichever of its faces is a land.")
LAND_COUNT = Citation("305.2a", "Lands already played this turn are counted against the number now allowed.")
ONLY_PLAYED = Citation("305.9", "A land that has other types too is still played as a land, and is never cast.")
# Each says whether it allows the play, which is then made by its permission.
land_permissions: Hooks[Callable[[Game, Player, Move], bool]] = Hooks()


def _arrivals(game: Game, player: Player) -> list[Move]:
    return [e for e in game.events(Move, this_turn=True) if e.by is player and e.new.zone is Zone.BATTLEFIELD]


def has_land_play(game: Game, player: Player) -> bool:
    # A land that was sent somewhere else instead was still played.
    played = sum(e.verb == "play" and e.by is player for e in game.events(Move, this_turn=True))
    return game.active is player and played <= sum(extra.rule.count for extra in rules_on(game, player, ExtraLands))


def play_land(
    game: Game, player: Player, card: GameObject, face: int | None = None, in_resolution: bool = False
) -> None:
    name = game.name(card)
    faces = [f for f in castable_faces(card) if "land" in card.definition.faces[f or 0].types]
    faces = [f for f in faces if face == (f or 0)] or faces  # a card often goes by the name of its front
    if not faces:
        raise Illegal(f"{name} isn't a land")
    playing = move(card, Zone.BATTLEFIELD, "play", player)
    playing.new.face = choose(game, player, faces, lambda f: f"play {card.definition.faces[f or 0].name}")
    in_hand = card.zone is Zone.HAND and card.owner is player
    if not in_resolution and not in_hand and not any(hook(game, player, playing) for hook in land_permissions):
        raise Illegal(f"nothing lets {player.called} play {name} from the {card.zone}", LAND_TIMING)
    for ban in rules_on(game, player, CantPlayLands):
        if card.zone in ban.rule.origins:
            raise Illegal(f"{game.name(ban.context.source)} stops {player.called} playing {name}", CANT_WINS)
    if game.active is not player:
        rules = [OWN_TURN, *[CANT_WINS] * game.now(card).has("flash"), *[LAND_TIMING] * (not in_resolution)]
        raise Illegal(f"{name} can be played only in {player.possessive} own turn", *rules)
    if not in_resolution and not has_sorcery_timing(game, player):
        raise Illegal(f"playing {name} needs {player.possessive} main phase and an empty stack", LAND_TIMING)
    if not has_land_play(game, player):
        raise Illegal(player.does("have no land play left this turn"), LAND_DROP, LAND_COUNT)
    if any(e.verb != "play" and "land" in game.now(e.new).types for e in _arrivals(game, player)):
        game.explain("A land that was put onto the battlefield didn't use up the land play", PUT_IS_NOT_PLAYED)
    if card.definition.layout == "modal_dfc":
        game.explain(f"{name} is played with {playing.new.printed().name} face up", LAND_FACE)
    if "creature" in playing.new.printed().types:
        game.note(f"{name} is played as a land, and isn't cast", LAND_TIMING, ONLY_PLAYED)
    is_extra = any(e.verb == "play" for e in _arrivals(game, player))
    game.note(player.does(f"play {name}"), *[LAND_COUNT] * is_extra, LAND_DROP)
    happen(game, [playing])
