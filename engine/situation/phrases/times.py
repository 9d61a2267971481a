"""When something happens."""

from dataclasses import replace

from engine.abilities.steps import Step
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, PREDICATE, TABLE_TALK, WHEN
from engine.situation.mentions import SAME, Mention, Timing, Triggers, Who
from engine.situation.model import NEXT, When

STEP: Phrase[Step] = TABLE_TALK.phrase("step")
STEP.table({str(step): step for step in Step})
STEP.table(
    {
        "upkeep step": Step.UPKEEP,
        "[precombat] main [phase]": Step.FIRST_MAIN,
        "( postcombat main [phase] | second main )": Step.SECOND_MAIN,
        "beginning of combat": Step.BEGINNING_OF_COMBAT,
        "declare attackers": Step.DECLARE_ATTACKERS,
        "declare blockers": Step.DECLARE_BLOCKERS,
        "end of combat": Step.END_OF_COMBAT,
        "end phase": Step.END,
        "cleanup": Step.CLEANUP,
    }
)


def merged(first: When, second: When) -> When:
    return replace(first, **{name: stated for name in second.__dataclass_fields__ if (stated := getattr(second, name))})


def _turn(whose: Who | None, following: str, step: Step | None = None) -> When:
    return When(whose=whose, which="next" if following else "", step=step)


_DURING = "( on | in | during | at | at the beginning of | at the start of )"
_ONE: Phrase[When] = TABLE_TALK.phrase("one-when")
_ONE.add(f"{_DURING} <whose> [own] @[next|following] turn", _turn)
_ONE.add(f"{_DURING} [ the | <whose> ] @[next] <step>", _turn)
_ONE.add("at the end of <whose> @[next] turn", lambda whose, following: _turn(whose, following, Step.END))
_ONE.add("at [ the | <whose> ] end of [the] turn", lambda whose: When(whose=whose, step=Step.END, is_turns_end=True))
_ONE.add("on turn <number>", lambda turn: When(turn=turn))

_TRIGGER = (
    "[ etb | enters | dies | death | attack | upkeep | cast ] ( trigger(s) | [triggered|activated] ability | etb )"
)
_ANSWERED: Phrase[When] = TABLE_TALK.phrase("answered")
_ANSWERED.add("<thing>", lambda spell: When("response", spell))
_ANSWERED.add(f"<its> {_TRIGGER}", lambda source: When("trigger", source))
_ANSWERED.add(f"the <head> {_TRIGGER}", lambda head: When("trigger", Mention(head[0], "the")))
_ANSWERED.means(f"the|that|my|his|her|their {_TRIGGER}", When("trigger"))
_ANSWERED.means("that|this", When("response"))
_ONE.add("( in response to | responding to ) <answered>", lambda when: when)
_ONE.add(
    "before <answered> resolve(s)",
    lambda when: When("response") if when.answering == Mention(None) and when.order == "response" else when,
)
_ONE.add("with|while <answered> [is|'s] [still] on the stack", lambda when: when)
_ONE.add("in response to ( the | <whose> ) attack", lambda whose: When(whose=whose, step=Step.DECLARE_ATTACKERS))
_ONE.means("in response to ( the | <whose> ) block", When(step=Step.DECLARE_BLOCKERS))
_DECLARED = "[ are|have been declared | are declared ]"
_ONE.table(
    {
        "( in response | as a response | at instant speed in response )": When("response"),
        "( [then ,] without passing priority | holding priority )": When("hold"),
        "[later|during|in|on|earlier] ( this|that | the|this|that [very] same ) turn": When(which="this"),
        "( right away | immediately | straight away | same turn )": When(which="this"),
        "the [same] turn ( it|he|she comes|came in|out|down | it|he|she enters|entered | i play|cast|played it )": When(
            which="this"
        ),
        "( after combat | postcombat )": When(step=Step.SECOND_MAIN),
        "( before combat | precombat | before attacks|attackers|attacking )": NEXT,
        "before [combat] damage [is dealt]": When(step=Step.DECLARE_BLOCKERS),
        f"after blocks|blockers {_DECLARED} [ [,] [but|and] before [combat] damage [is dealt] ]": When(
            step=Step.DECLARE_BLOCKERS
        ),
        f"( before blocks|blockers {_DECLARED} | after attacks|attackers {_DECLARED} )": When(
            step=Step.DECLARE_ATTACKERS
        ),
        "after first strike damage [is dealt]": When(step=Step.COMBAT_DAMAGE),
        "after [combat] damage [ is dealt | has been dealt ]": When(step=Step.END_OF_COMBAT),
        "( [right] now | once the stack is empty | afterward(s) | "
        "after that|this | later [on] | next | first | finally )": NEXT,
        "( [still] during|in [the] combat [phase] | mid combat | at instant speed )": When(which="combat"),
        "at my|his|her|their first opportunity": When("hold"),
        "before declaring blocks|blockers": When(step=Step.DECLARE_ATTACKERS),
        "( next turn | [on] the next|following turn | a turn later )": When(whose=SAME, which="next"),
        "as it enters [the battlefield]": NEXT,
        "after this turn": When(which="next"),
        "( last turn | on a|an previous|earlier turn | a turn ago | a few turns ago )": When(which="last"),
    }
)
_RESOLVES = "( resolve(s) | resolved | has|have resolved )"
_ONE.means(
    f"after|once|when|as ( it | that | this | everything | all that | both | they [all|both] ) {_RESOLVES}", NEXT
)
_ONE.means(f"after|once|when|as the|all [the] {_TRIGGER} {_RESOLVES}", NEXT)
_ONE.add(f"after|once|when|as <its> {_TRIGGER} {_RESOLVES}", lambda source: When("triggered", source))
CLAUSE.add(
    f"( <its> {_TRIGGER} ( {_RESOLVES} | goes on the stack | triggers ) | <thing> triggers|triggered ) [<when>]",
    lambda its, it, when: (*[Timing(when or NEXT)] * bool(when), Triggers(its or it)),
)
_ONE.add(f"after|once|when|as <thing> {_RESOLVES}", lambda it: When("resolved", it) if it.what else None)
WHEN.add("<one-when> [ [,] <when> ]", lambda first, rest: merged(first, rest or NEXT))
CLAUSE.add("<when>", lambda when: (Timing(when),))


def _begins(whose: Who, step: Step | None) -> tuple[Timing, ...]:
    return (Timing(_turn(whose, "", step)),)


CLAUSE.add("( it 's | it is | its ) [now|currently] <whose> ( turn | <step> )", _begins)
CLAUSE.add("<whose> ( turn | <step> ) begins|starts|comes [around]", _begins)
PREDICATE.add(
    "( start(s) | begin(s) | move(s)|go|goes [on] to ) ( the | <whose> ) ( turn | <step> )",
    lambda w, s: _begins(w or SAME, s),
)
PREDICATE.means(
    "( pass|passes|passed [the] turn | end(s)|ended my|his|her|their|the turn )", (Timing(When(which="next")),)
)
CLAUSE.means("the turn ends|passes", (Timing(When(which="next")),))
