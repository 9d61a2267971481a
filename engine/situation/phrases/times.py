"""When something happens."""

from engine.abilities.steps import Step
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, PREDICATE, TABLE_TALK, WHEN, Statements
from engine.situation.mentions import SAME, Mention, Resolves, Timing, Triggers, Who
from engine.situation.model import NEXT, When

STEP: Phrase[Step] = TABLE_TALK.phrase("step")
STEP.table({str(step): step for step in Step})
STEP.table(
    {
        "upkeep step": Step.UPKEEP,
        "( [precombat] main [phase] | main [phase] one|1 | first main )": Step.FIRST_MAIN,
        "( postcombat main [phase] | second main | main [phase] two|2 )": Step.SECOND_MAIN,
        "beginning of combat": Step.BEGINNING_OF_COMBAT,
        "declare attackers": Step.DECLARE_ATTACKERS,
        "declare blockers": Step.DECLARE_BLOCKERS,
        "end of combat": Step.END_OF_COMBAT,
        "end phase": Step.END,
        "cleanup": Step.CLEANUP,
    }
)


def merged(first: When, second: When) -> When:
    if (first.which, second.which) == ("earlier", "this"):
        first, second = replace(first, is_any_turn=False), replace(second, which="")
    if (first.order, second.order, second.answering) == ("trigger", "response", None):
        second = replace(second, order="")  # "with the trigger on the stack ... in response"
    return replace(first, **{name: stated for name in second.__dataclass_fields__ if (stated := getattr(second, name))})


def _turn(whose: Who | None, following: str, step: Step | None = None) -> When:
    return When(whose=whose, which="next" if following else "", step=step)


_DURING = "( on | in | during | at | at the beginning of | at the start of )"
_ONE: Phrase[When] = TABLE_TALK.phrase("one-when")
_ONE.add(f"{_DURING} <whose> [own] @[next|following] turn", _turn)
_ONE.add(f"{_DURING} [ the | <whose> ] @[next] <step>", _turn)
_ONE.add("at the end of <whose> @[next] turn", lambda whose, following: _turn(whose, following, Step.END))
_ONE.add("at [ the | <whose> ] end of [the] turn", lambda whose: When(whose=whose, step=Step.END, is_turns_end=True))
_ONE.add("next <step>", lambda step: _turn(SAME if step is Step.FIRST_MAIN else None, "next", step))
_ONE.add("at the start|beginning of <whose> combat [phase]", lambda whose: _turn(whose, "", Step.BEGINNING_OF_COMBAT))
_ONE.means("at the start of combat", When(step=Step.BEGINNING_OF_COMBAT))
_ONE.means("before [the] regular|normal [combat] damage [step]", When(step=Step.COMBAT_DAMAGE))
_ONE.add("on turn <number>", lambda turn: When(turn=turn))

_KIND = (
    "etb | enters | enter | enters-the-battlefield | enter(s) the battlefield | dies | death | attack | upkeep | cast "
    "| landfall | combat damage | damage | end step | leaves | chapter"
)
_TRIGGER = f"[ {_KIND} ] ( trigger(s) | [triggered|activated] ability | etb | activation )"
# What tells one trigger of a card from another.
_LABEL: Phrase[str] = TABLE_TALK.phrase("trigger-label")
_LABEL.add("( <way> | @( sacrifice | draw | exile | return | token | battle cry ) )", lambda a, b: a or b)
_LABELED = "<trigger-label> ( trigger | [triggered] ability )"
_NTH = f"@( {' | '.join(ORDINALS[:4])} ) [chapter] ( trigger | [triggered] ability | chapter )"
_ANSWERED: Phrase[When] = TABLE_TALK.phrase("answered")
_ANSWERED.add("<thing>", lambda spell: When("response", spell))
_ANSWERED.add(f"<its> {_TRIGGER}", lambda source: When("trigger", source))
_ANSWERED.add(f"the <head> {_TRIGGER}", lambda head: When("trigger", Mention(head[0], "the")))
_ANSWERED.means(f"the|that|my|his|her|their {_TRIGGER}", When("trigger"))
_ANSWERED.add(f"the {_TRIGGER} from|of|on <thing>", lambda source: When("trigger", source))
_ANSWERED.add(f"( <its> | the|that|my|their ) {_LABELED}", lambda it, label: When("trigger", it, trigger=label))
_ANSWERED.add(f"the {_LABELED} from|of|on <thing>", lambda label, it: When("trigger", it, trigger=label))
_CHAPTER: Phrase[str] = TABLE_TALK.phrase("chapter")
_CHAPTER.add("chapter <number>", lambda n: ORDINALS[n - 1] if 0 < n < 7 else None)
_CHAPTER.table({"chapter ii": "second", "chapter iii": "third", "chapter iv": "fourth"})
_ANSWERED.add(
    "( <its> <chapter> | <chapter> of|on <thing> )", lambda a, b, c, d: When("trigger", a or d, trigger=b or c)
)
_ANSWERED.add(f"<its> {_NTH}", lambda it, nth: When("trigger", it, trigger=nth))
_ANSWERED.add(f"the {_NTH} from|of|on <thing>", lambda nth, it: When("trigger", it, trigger=nth))
_ANSWERED.add(f"[<whose>] <head> {_TRIGGER}", lambda who, head: When("trigger", Mention(head[0], "the", owner=who)))
_ANSWERED.means("that|this", When("response"))
_ONE.add("( in response to | responding to ) <answered>", lambda when: when)
_ONE.add(
    "[ after|once it|that ( enters [the battlefield] | resolves | comes in ) [,] but ] "
    "before <answered> ( resolve(s) | can resolve | has resolved | gets to resolve )",
    lambda when: When("response") if when.answering == Mention(None) and when.order == "response" else when,
)
_ONE.add("with|while|when <answered> [is|'s|are|was] [still] [ waiting | sitting ] on the stack", lambda when: when)
_ONE.means("while its|they're [still] on the stack", When("response"))
_ONE.add("in response to ( the | <whose> ) attack", lambda whose: When(whose=whose, step=Step.DECLARE_ATTACKERS))
_ONE.means("in response to ( the | <whose> ) block", When(step=Step.DECLARE_BLOCKERS))
_DECLARED = "[ are|have been declared | are declared ]"
_ONE.table(
    {
        "( in response | as a response | at instant speed in response )": When("response"),
        "( [then ,] without passing priority | holding priority )": When("hold"),
        "[later|during|in|on] [in|on] ( this|that | the|this|that [very] same ) turn": When(which="this"),
        "( later in the turn | before the|my|their turn ends | [all] in ( one [single] | a single ) turn )": When(
            which="this"
        ),
        "( earlier|previously ( this|that | in the|this|that [same] ) turn | before [all] that|this )": When(
            which="earlier"
        ),
        "( on|in|during the|my|his|her|their|that extra turn | at the start|beginning of the next turn )": When(
            which="next"
        ),
        "after|once the|my|this turn ( ends | is over )": When(step=Step.END, is_turns_end=True),
        "when it stops being a creature": When(step=Step.END, is_turns_end=True),
        "( in|during this combat | this combat )": When(which="combat"),
        "( as|when [combat] damage is dealt | after the combat damage step )": When(step=Step.END_OF_COMBAT),
        "after the declare blockers step": When(step=Step.END_OF_COMBAT),
        "after it 's|is|was declared [ as an attacker ]": When(step=Step.DECLARE_ATTACKERS),
        "( as soon as | when | once ) i|they|he|she [next] get(s)|have|has priority": When("hold"),
        "( after|once state-based actions [ are|have [been] checked ] | after resolution )": NEXT,
        "( right away | immediately | straight away | same turn )": When(which="this"),
        "the [same] turn ( it|he|she comes|came in|out|down | it|he|she enters|entered | i play|cast|played it )": When(
            which="this"
        ),
        "( after combat | postcombat )": When(step=Step.SECOND_MAIN),
        "( before combat | precombat | before attacks|attackers|attacking )": When(which="precombat"),
        "( earlier | beforehand )": When(which="earlier", is_any_turn=True),
        "before [any] [combat] damage [is dealt]": When(step=Step.DECLARE_BLOCKERS),
        f"after blocks|blockers {_DECLARED} [ [,] [but|and] before [combat] damage [is dealt] ]": When(
            step=Step.DECLARE_BLOCKERS
        ),
        f"( before blocks|blockers {_DECLARED} | after attacks|attackers {_DECLARED} )": When(
            step=Step.DECLARE_ATTACKERS
        ),
        "( when|once|after the pump|buff|boost|effect|bonus ( wears off | ends ) | when it wears off )": When(
            step=Step.END, is_turns_end=True
        ),
        "between first strike [damage] and regular|normal [combat] damage": When(step=Step.COMBAT_DAMAGE),
        "when it comes back [around] to me": When(whose=SAME, which="next"),
        "after first strike damage [is dealt] [ [,] but before [the] regular|normal [damage] ]": When(
            step=Step.COMBAT_DAMAGE
        ),
        "after [combat] damage [ is dealt | has been dealt ]": When(step=Step.END_OF_COMBAT),
        "( [right] now | once the stack is empty | afterward(s) | "
        "after that|this | later [on] | next | first | finally )": NEXT,
        "( [still] during|in [the] combat [phase] | mid combat | at instant speed )": When(which="combat"),
        "at my|his|her|their first opportunity": When("hold"),
        "before declaring blocks|blockers": When(step=Step.DECLARE_ATTACKERS),
        "( next turn | [on] the next|following turn | a turn later | the turn after [that] )": When(
            whose=SAME, which="next"
        ),
        "as it enters [the battlefield]": NEXT,
        "after this turn": When(which="next"),
        "( last turn | on my|his|her|their last|previous turn | on a|an previous|earlier turn "
        "| a turn ago | a few turns ago )": When(which="last"),
    }
)
_RESOLVES = "( resolve(s) | resolved | has|have resolved )"
_ONE.means(
    f"after|once|when|as ( it | that | this | everything | all that | both | they [all|both] ) {_RESOLVES}", NEXT
)
_ONE.means(f"after|once|when|as the|all [the] {_TRIGGER} {_RESOLVES}", NEXT)


@_ONE.rule(f"after|once|when|as [all] <answered> {_RESOLVES}")
def _resolved(when: When) -> When | None:
    """Which is when the stack is empty, so it can't tell one of a card's triggers from a later one."""
    is_chapter = isinstance(when.answering, Mention) and "Saga" in _type_line(when.answering)
    if when.order != "trigger" or (when.trigger in ORDINALS and not is_chapter):
        return None
    return When("triggered", when.answering, trigger=when.trigger * is_chapter) if when.answering else NEXT


def _type_line(it: Mention) -> str:
    return it.what.card.faces[0].type_line if isinstance(it.what, NamedCard) else ""


def _lets_resolve(when: When) -> Statements | None:
    if when.order == "trigger":
        return None if when.trigger else (Triggers(when.answering),) if isinstance(when.answering, Mention) else ()
    return (Resolves(when.answering if isinstance(when.answering, Mention) else Mention(None)),)


PREDICATE.add("let(s)|letting <answered> resolve", _lets_resolve)
PREDICATE.add("resolve(s)|resolved <answered>", lambda when: _lets_resolve(when) if when.order == "trigger" else None)
CLAUSE.add(
    "<thing> [just] ( finished|finishes [resolving] | resolved|resolves | reaches|reached|hits ) <chapter>",
    lambda it, nth: (Timing(When("triggered", it, trigger=nth)),),
)
CLAUSE.means("letting each|everything|them [one|all] resolve", ())
CLAUSE.add(
    "<answered> [ is|'s|are [still] | goes | is put | still ] on|onto the stack",
    lambda when: (Timing(when),) if when.order == "trigger" or getattr(when.answering, "what", None) else None,
)
CLAUSE.add(
    f"( <its> {_TRIGGER} ( {_RESOLVES} | goes on the stack | goes off | triggers | fires | happens ) "
    "| <thing> triggers|triggered ) [<when>]",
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
    "[is|am|are|has|have] ( start(s)|starting|started | begin(s)|beginning|begun "
    "| move(s)|moving|go|goes|going|get(s)|proceed(s) [on] to ) ( the | <whose> ) ( turn | <step> )",
    lambda w, s: _begins(w or SAME, s),
)
PREDICATE.means(
    "( pass|passes|passed [ [the|my|his|her|their] turn ] | end(s)|ended my|his|her|their|the turn )",
    (Timing(When(which="next")),),
)
CLAUSE.means("but|though first", (Timing(When(which="first")),))
CLAUSE.means("end of turn", (Timing(When(step=Step.END)),))
PREDICATE.add("is|am|are in ( the | <whose> ) <step>", lambda whose, step: _begins(whose or SAME, step))
PREDICATE.means("hold(s) priority", (Timing(When("hold")),))
PREDICATE.means("wait(s) ( a|one turn | until|til|till my|their next turn )", (Timing(When(whose=SAME, which="next")),))
PREDICATE.means("untap(s) [ , upkeep(s) ] [ for the|my|their turn ]", (Timing(When(whose=SAME, which="next")),))
CLAUSE.means("the|my|his|her|their turn ( ends|passes | is over )", (Timing(When(which="next")),))
