"""Starting the game (rule 103): opening hands, mulligans and the first draw."""

from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted
from engine.game.events import Draw, move
from engine.game.happening import happen
from engine.game.objects import Player
from engine.game.state import Game
from engine.game.turns import turn_based_actions

MULLIGANS = Citation("103.5", "Each mulligan draws a new seven, and one card for each taken goes to the bottom.")
FREE_MULLIGAN = Citation("103.5c", "With three or more players, the first mulligan costs no card.")
NO_FIRST_DRAW = Citation("103.8a", "With two players, whoever goes first skips the first draw step.")
FIRST_DRAW = Citation("103.8c", "With three or more players, nobody skips a first draw step.")
STARTING_HAND = 7


def deal_opening_hand(game: Game, player: Player, mulligans: int) -> None:
    """Only the last hand matters, since each one before it is shuffled back."""
    happen(game, [move(card, Zone.LIBRARY, by=player) for card in game.pile(Zone.HAND, player)])
    for _ in range(STARTING_HAND):
        happen(game, [Draw(player)])
    if mulligans and len(game.players) > 2:
        mulligans -= 1
        game.explain("With three or more players, the first mulligan is free", FREE_MULLIGAN)
    if put_back := game.pile(Zone.HAND, player)[:mulligans]:
        game.explain(player.does(f"put {counted(len(put_back), 'card')} of the seven on the bottom"), MULLIGANS)
        happen(game, [move(card, Zone.LIBRARY, by=player) for card in put_back])


@turn_based_actions.add
def _note_the_first_draw(game: Game) -> None:
    if not (game.complete and game.turn == 1 and game.step is Step.UPKEEP):
        return
    if len(game.players) == 2:
        game.note(f"With two players, {game.active.possessive} first draw step is skipped", NO_FIRST_DRAW)
    else:
        game.note("With three or more players, the first draw step isn't skipped", FIRST_DRAW)
