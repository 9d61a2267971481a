"""The steps and phases that abilities trigger at."""

from engine.abilities.node import Pattern
from engine.abilities.patterns import ANYONE, AnyEvent, StepBegins
from engine.abilities.references import IS_YOU
from engine.abilities.steps import MAIN_PHASES, Step
from engine.grammar import Phrase
from engine.oracle.grammar import ORACLE
from engine.oracle.phrases.references import as_filter

STEP: Phrase[Step] = ORACLE.phrase("step")
STEP.table(
    {
        "upkeep(s) [step]": Step.UPKEEP,
        "draw step(s)": Step.DRAW,
        "first|precombat main phase(s)": Step.FIRST_MAIN,
        "second|postcombat main phase(s)": Step.SECOND_MAIN,
        "end step(s)": Step.END,
        "declare attackers step": Step.DECLARE_ATTACKERS,
        "declare blockers step": Step.DECLARE_BLOCKERS,
    }
)
_MOMENT: Phrase[Pattern] = ORACLE.phrase("one-moment")
_MOMENT.add("the beginning of [each of] <someones> <step>", lambda player, step: StepBegins(step, player))
_MOMENT.add("the beginning of each|the <step>", StepBegins)
_MOMENT.add("the beginning of the <step> of <player>", lambda step, player: StepBegins(step, as_filter(player)))
_MOMENT.add("the beginning of combat on <someones> turn", lambda player: StepBegins(Step.BEGINNING_OF_COMBAT, player))
_MOMENT.means("the beginning of each combat", StepBegins(Step.BEGINNING_OF_COMBAT))
_MOMENT.means("the beginning of each of your main phases", AnyEvent(tuple(StepBegins(s, IS_YOU) for s in MAIN_PHASES)))
_MOMENT.add("[the] end of combat [on <someones> turn]", lambda player: StepBegins(Step.END_OF_COMBAT, player or ANYONE))
