"""When something happens, and the words that join clauses."""

from dataclasses import replace

from engine.abilities.steps import Step
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, LINK, TABLE_TALK, WHEN
from engine.situation.mentions import Timing, Who
from engine.situation.model import NEXT, When

STEP: Phrase[Step] = TABLE_TALK.phrase("step")
STEP.table({str(step): step for step in Step})
STEP.table(
    {
        "upkeep step": Step.UPKEEP,
        "[precombat] main phase": Step.FIRST_MAIN,
        "postcombat main [phase]": Step.SECOND_MAIN,
        "beginning of combat": Step.BEGINNING_OF_COMBAT,
        "end of combat": Step.END_OF_COMBAT,
    }
)


def merged(first: When, second: When) -> When:
    return replace(first, **{name: stated for name in second.__dataclass_fields__ if (stated := getattr(second, name))})


def _turn(whose: Who | None, following: str, step: Step | None = None) -> When:
    return When(whose=whose, which="next" if following else "", step=step)


_DURING = "( on | in | during | at | at the beginning of | at the start of )"
_ONE: Phrase[When] = TABLE_TALK.phrase("one-when")
_ONE.add(f"{_DURING} <whose> @[next|following] turn", _turn)
_ONE.add(f"{_DURING} ( the | <whose> ) @[next] <step>", _turn)
_ONE.add("on turn <number>", lambda turn: When(turn=turn))
_ONE.add("in response to ( <thing> | <its> trigger|ability )", lambda thing, its: When("response", thing or its))
_ONE.table(
    {
        "in response [to that]": When("response"),
        "( [then ,] without passing priority | holding priority )": When("hold"),
        "[later|during|in|on] ( this|that | the|this|that same ) turn": When(which="this"),
        "( right away | immediately )": When(which="this"),
        "( after combat | postcombat )": When(step=Step.SECOND_MAIN),
        "before [combat] damage": When(step=Step.DECLARE_BLOCKERS),
        "( [right] now | once the stack is empty | afterward(s) | after that | later )": NEXT,
        "after|once|when ( it | that | this | everything | all that ) ( resolves | has resolved )": NEXT,
    }
)
_ONE.means("next turn", When(whose=Who("same"), which="next"))
WHEN.add("<one-when> [ [,] <when> ]", lambda first, rest: merged(first, rest or NEXT))
CLAUSE.add("<when>", lambda when: (Timing(when),))
CLAUSE.add("( it 's | it is ) [now] <whose> ( turn | <step> )", lambda whose, step: (Timing(_turn(whose, "", step)),))
CLAUSE.add("<whose> <step> begins|starts|comes", lambda whose, step: (Timing(_turn(whose, "", step)),))
CLAUSE.means("( it | that | the spell|trigger|ability ) resolves", ())

LINK.means(".|,|?|!|;|:|-|—|and|then|but|so|also|if|when|while|after", True)
CLAUSE.means(
    "( hey | hi | hello | ok | okay | please | thanks | thank you | judge | [quick|rules] question | quick q "
    "| suppose | say | let 's say )",
    (),
)
