"""The steps and main phases of a turn, in order (rule 500)."""

from enum import StrEnum


class Step(StrEnum):
    UNTAP = "untap step"
    UPKEEP = "upkeep"
    DRAW = "draw step"
    FIRST_MAIN = "first main phase"
    BEGINNING_OF_COMBAT = "beginning of combat step"
    DECLARE_ATTACKERS = "declare attackers step"
    DECLARE_BLOCKERS = "declare blockers step"
    COMBAT_DAMAGE = "combat damage step"
    END_OF_COMBAT = "end of combat step"
    SECOND_MAIN = "second main phase"
    END = "end step"
    CLEANUP = "cleanup step"


TURN = tuple(Step)
MAIN_PHASES = (Step.FIRST_MAIN, Step.SECOND_MAIN)
COMBAT = TURN[4:9]
