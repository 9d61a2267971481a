"""What a playgroup usually plays, for the questions that don't say."""

from dataclasses import dataclass

MOST_PLAYERS = 12


@dataclass(frozen=True, slots=True)
class Table:
    commander: bool = False
    players: int = 2


DUEL = Table()
