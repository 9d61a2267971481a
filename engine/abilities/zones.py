"""The zones (rule 400)."""

from enum import StrEnum


class Zone(StrEnum):
    BATTLEFIELD = "battlefield"
    STACK = "stack"
    HAND = "hand"
    GRAVEYARD = "graveyard"
    EXILE = "exile"
    LIBRARY = "library"
    COMMAND = "command zone"
    OUTSIDE = "outside the game"  # also where a token is before it is created


EVERYWHERE = tuple(Zone)
