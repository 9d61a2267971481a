"""Asking a player to choose. Rules code asks and reads on; the explorer comes back for the other answers."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from engine.abilities.node import Effect, mentions
from engine.dispatch import Hooks
from engine.english import listed
from engine.game.errors import OverBudget
from engine.game.events import ChoiceMade
from engine.game.objects import Entity, GameObject, Player
from engine.game.script import Choice, Ordering
from engine.game.state import Game

T = TypeVar("T")
Some = TypeVar("Some", bound=Entity)
MOST_OPTIONS = 200
# What players plainly mean when a story leaves an option open; None if there is no usual answer.
usual_answers: Hooks[Callable[[Game, Player, Effect, str], bool | None]] = Hooks()
# Told of each selection of objects or players: who made it, its verb, what was offered and what was taken.
selections: Hooks[Callable[[Game, Player, str, Sequence[Entity], Sequence[Entity]], None]] = Hooks()


def choose(
    game: Game,
    player: Player,
    options: Sequence[T],
    says: Callable[[T], str],
    minor: bool = False,
    orders: Ordering = "",
) -> T:
    """`says` words an option as what the player does: "pay {2}"."""
    if len(options) == 1:
        return options[0]
    if len(options) > MOST_OPTIONS:
        raise OverBudget(f"There are too many options for {player.called} to try them all. Say what is chosen.")
    taken = game.script.next_answer()
    game.script.made.append(Choice(taken, len(options), player.does(says(options[taken])), minor, orders))
    return options[taken]


def choose_word(game: Game, player: Player, options: Sequence[str], says: str = "choose {}") -> str:
    """A color, a type or a number, which the story may have stated."""
    for intent in game.intents:
        stated = [option for option in options if option.lower() == intent.option.lower()]
        if intent.player is player and stated and game.imagined is None:
            intent.option = ""
            return stated[0]
    return choose(game, player, options, says.format)


def choose_number(game: Game, player: Player, least: int, most: int, says: str = "choose {}") -> int:
    for intent in game.intents:
        if intent.player is player and intent.option == "all":
            intent.option = str(most)
    return int(choose_word(game, player, [str(n) for n in range(most, least - 1, -1)[: MOST_OPTIONS + 1]], says))


def agrees(game: Game, player: Player, effect: Effect, offer: str) -> bool:
    """Whether the player takes an option, worded as what they would do."""
    _record(game, player)
    for intent in game.intents:
        if intent.player is player and intent.accepts is not None and mentions(effect, intent.about):
            accepts, intent.accepts = intent.accepts, None
            return accepts
    for intent in game.intents:
        if intent.player is player and intent.standing is not None and mentions(effect, intent.about):
            return intent.standing
    for usual in usual_answers:
        if (answer := usual(game, player, effect, offer)) is not None:
            return answer
    return choose(game, player, (True, False), lambda yes: offer if yes else f"don't {offer}")


def choose_some(
    game: Game, player: Player, candidates: Sequence[Some], least: int, most: int | None, verb: str = "choose"
) -> list[Some]:
    """Between `least` and `most` of the candidates, or all of them if there are too few."""
    _record(game, player)
    most = len(candidates) if most is None else min(most, len(candidates))
    least = min(least, most)
    stated = _stated(game, player, candidates, most)
    if stated:
        most = least = max(least, len(stated))
    alike: dict[object, list[Some]] = {}
    for candidate in candidates:
        if candidate not in stated:
            alike.setdefault(likeness(candidate), []).append(candidate)
    groups = list(alike.values())
    ways = (way for size in range(most, least - 1, -1) for way in _selections(groups, size - len(stated)))
    options = [stated + way for way in islice(ways, MOST_OPTIONS + 1)]
    taken = choose(game, player, options, lambda way: f"{verb} {listed(map(game.name, way))}")
    for tell in selections if game.imagined is None else ():
        tell(game, player, verb, candidates, taken)
    return taken


def likeness(entity: Entity) -> object:
    return entity.likeness() if isinstance(entity, GameObject) else entity


def _record(game: Game, player: Player) -> None:
    if game.imagined is None:
        game.record(ChoiceMade(player))


def _stated(game: Game, player: Player, candidates: Sequence[Some], most: int) -> list[Some]:
    stated: list[Some] = []
    for intent in game.intents:
        if intent.player is not player or intent.accepts is not None or game.imagined is not None:
            continue
        for wanted in list(intent.wanted):
            fitting = {likeness(c): c for c in candidates if wanted(c) and c not in stated}
            if fitting and len(stated) < most:
                stated.append(choose(game, player, list(fitting.values()), lambda c: f"choose {game.name(c)}"))
                intent.wanted.remove(wanted)
        if stated:
            break
    return stated


def _selections(groups: list[list[Some]], size: int) -> Iterator[list[Some]]:
    """Each way to take `size` things, counting those of one group as the same."""
    if size == 0:
        yield []
    elif size <= sum(map(len, groups)):
        for taken in range(min(size, len(groups[0])), -1, -1):
            yield from (groups[0][:taken] + rest for rest in _selections(groups[1:], size - taken))
