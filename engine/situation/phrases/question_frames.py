"""Questions with a yes or a no: any subject, with anything that can be asked of it, in any tense or mood."""

from typing import Any

from engine.abilities.node import Ref
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.measures import DOINGS, STATS
from engine.situation.mentions import CONTROLLER, IT, Mention, Together, Who
from engine.situation.model import Cast, Question
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.question_claims import TRIGGERS, about
from engine.situation.phrases.question_terms import CAN, DOES, IS, Modifiers, modified
from engine.situation.questions import (
    Anyone,
    Causes,
    Changes,
    Denied,
    Every,
    HowMany,
    IsThatMany,
    Joined,
    Must,
    Possibly,
    ResolvesBefore,
    Stops,
    Tally,
    Whether,
)
from engine.situation.stated import Look

SUBJECT: Phrase[Ref] = TABLE_TALK.phrase("asked-subject")
SUBJECT.add("<anyone>", lambda subject: subject)
SUBJECT.add("<things>", lambda things: Together(things) if things[1:] and all(it.what for it in things) else None)
SUBJECT.add(
    "<things> both|all", lambda things: Together(things) if things[1:] else things[0] if things[0].count != 1 else None
)
SUBJECT.means("each [of] [my|your] opponent(s)", Who("each opponent"))
SUBJECT.means("the players together", Anyone())


def _whole(subject: Ref, adverb: object, asked: Question, modifiers: Modifiers | None) -> Question | None:
    question = modified(about(subject, asked), modifiers)
    if adverb == "may" and isinstance(subject, Who) and isinstance(question, Whether | IsThatMany):
        return Must(question, is_optional=True)
    if adverb != "must" or not question:
        return question
    return Must(question) if isinstance(question, Whether | IsThatMany | Causes) else None


_TRIED = ("mana", "sacrifices", "cards discarded", "blocked", "tapped", "untaps", "attached")
QUESTION.add(f"{IS} <anyone> the one who|that [<adverb>] <asked> [<modifiers>]", _whole)
_GOING = "( going to | gonna | supposed to )"
_TAG = "[,] ( right | correct | yes | yeah | no | doesn't|don't|isn't|won't it|they|i|he|she )"
for _frame in (
    f"{DOES} <asked-subject> [not] [<still>] <asked-all> [<modifiers>]",
    f"{IS} <asked-subject> [<adverb>] {_GOING} <asked-all> [<modifiers>]",
    f"{IS} <asked-subject> [not] [<adverb>] [considered] <asked-states> [<modifiers>]",
    f"{DOES} <asked-subject> [<adverb>] count as <asked-ing> [<modifiers>]",
):
    QUESTION.add(_frame, _whole)

QUESTION.add("must <asked-subject> <asked> [<modifiers>]", lambda it, asked, how: _whole(it, "must", asked, how))

CLAIMED: Phrase[Question] = TABLE_TALK.phrase("claimed")  # a statement that someone wants checked
QUESTION.add(f"<claimed> {_TAG}", lambda claim: claim)


def denied_if(auxiliary: str, question: Question | None) -> Question | None:
    if not question or not auxiliary.endswith(("n't", "not")):
        return question
    return None if isinstance(question, ResolvesBefore) else Denied(question)


@CLAIMED.rule(
    "<asked-subject> @[will|would|should|does|do|doesn't|don't|didn't|won't|wouldn't|shouldn't] "
    "[<still>] <asked> [<modifiers>]",
    f"<asked-subject> @( {IS}|'s [not] ) [<adverb>] <asked-state> [<modifiers>]",
)
def _(subject: Ref, auxiliary: str, adverb: object, asked: Question, modifiers: Modifiers | None) -> Question | None:
    return denied_if(auxiliary, _whole(subject, adverb, asked, modifiers))


@CLAIMED.rule("<asked-subject> @( can|can't ) [<adverb>] <asked> [<modifiers>]")
def _(subject: Ref, auxiliary: str, _: object, asked: Question, modifiers: Modifiers | None) -> Question | None:
    return denied_if(auxiliary, _possibly(subject, asked, modifiers))


@QUESTION.rule(
    f"{CAN} <asked-subject> [<adverb>] <asked-all> [<modifiers>]",
    f"( {IS} <asked-subject> [<adverb>] able to | will|would <asked-subject> [<adverb>] be able to ) "
    "<asked> [<modifiers>]",
)
def _possibly(*parts: object) -> Question | None:
    *opening, asked, modifiers = parts
    subject = next(part for part in opening if isinstance(part, Ref))
    assert isinstance(asked, Question) and (modifiers is None or isinstance(modifiers, dict))
    question = _whole(subject, None, asked, modifiers)
    if isinstance(question, Causes) and getattr(question.question, "claim", "").startswith((*_TRIED, "sacrificed")):
        return None  # "Can it be blocked by ...?"
    if isinstance(question, Joined):
        return (
            Possibly(question)
            if all(getattr(part, "claim", "") == "keeps" for part in question.parts) or isinstance(subject, Mention)
            else None
        )
    if isinstance(question, Causes | Stops):
        return Possibly(question)
    # "Can I pay" and "can it make mana" are about what a player may do, not about how things turn out.
    if isinstance(question, IsThatMany) and not question.tally.measure.startswith(_TRIED):
        return Possibly(question)
    if isinstance(question, Whether) and question.subject == subject and not question.claim.startswith(_TRIED):
        return Possibly(question)
    return None


@QUESTION.rule(
    f"{DOES} <asked-its> <which-trigger> [<adverb>] ( {TRIGGERS} | happen ) [<asked-times>] [<modifiers>]",
    f"{DOES} <who> [<adverb>] get <asked-its> <which-trigger> [<asked-times>] [<modifiers>]",
)
def _(*parts: object) -> Question | None:
    *_, times, modifiers = parts
    it = next(part for part in parts if isinstance(part, Mention))
    which = next(part for part in parts if isinstance(part, str))
    assert (times is None or isinstance(times, int)) and (modifiers is None or isinstance(modifiers, dict))
    return modified(IsThatMany(Tally(it, "triggers", which), times), modifiers)


QUESTION.add(
    f"{DOES} ( <keyword> | the <which-trigger> ) [<adverb>] ( {TRIGGERS} | happen ) [<modifiers>]",
    lambda keyword, which, _, how: modified(IsThatMany(Tally(IT, "triggers", keyword or which), None), how),
)
QUESTION.add(
    f"{DOES} this|that|it count as ( dying | a death ) for <thing>", lambda it: IsThatMany(Tally(it, "triggers"), None)
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] ( [get to] @( cascade | storm | extort ) | get the <keyword> [trigger] "
    "| have|need to pay [for] [the|its] @( ward ) [cost] )",
    lambda _, __, verb, keyword, ward: (
        None if keyword == "lifelink" else IsThatMany(Tally(IT, "triggers", verb or keyword or ward), None)
    ),
)
QUESTION.means(
    f"{DOES} the legend|legendary rule [still] "
    "( apply [ to lands|planeswalkers|artifacts|tokens [too] ] | kick in | matter )",
    Whether(Anyone(), "legend rule"),
)
QUESTION.add(f"{DOES} <whose> life [total] [<adverb>] change", lambda player, _: Whether(player, "life changes"))
QUESTION.means("( is the game over | does the game end | is it|that game [over] )", Whether(Anyone(), "game over"))
for _verb in ("destroy", "exile", "counter", "bounce"):
    QUESTION.add(f"<able> {_verb} <thing>", lambda _, it, name=DOINGS[_verb]: Possibly(Whether(it, name)))
QUESTION.add(
    f"( {IS} | {DOES} ) a|any|the [<counter>] counter(s) [<adverb>] [be|get] put|placed on <thing>",
    lambda kind, _, it: IsThatMany(Tally(it, "counters put", kind or ""), None),
)
QUESTION.add(
    "<able> kill <thing> [ with combat damage ]",
    lambda _, them: Possibly(Whether(them, "dies", is_of_all=True)) if them.count != 1 else None,
)
QUESTION.means(f"( {DOES} we trade | is that|this|it a trade )", Whether(IT, "trade"))
QUESTION.means(
    f"{DOES} the ult|ultimate [still] ( go off | resolve | happen | work )", Whether(IT, "resolves", "ability")
)
QUESTION.means(
    f"{DOES} that|this [still] ( undo|cancel|remove the block | get it through )",
    Whether(Mention(Look(("creature",), noun="attacker"), "the"), "unblocked"),
)


@QUESTION.rule(
    f"( {DOES} that|this [still] | is that|this [still] enough to ) @( kill | save ) <anyone>",
    "did <who> @( kill | save ) <thing>",
)
def _(*parts: Any) -> Question:
    return Whether(parts[-1], "dies" if parts[-2] == "kill" else "safe", is_killing=True)


QUESTION.means(f"{DOES} that|this [still|even] work", Changes(Mention(None, "the")))
CLAIMED.means(
    "the legend|legendary rule ( applies | happens | kicks in | gets it|one )", Whether(Anyone(), "legend rule")
)


@QUESTION.rule(f"{DOES} <asked-its> <which-trigger> [<adverb>] <asked>")
def _(it: Mention, which: str, _: object, asked: Question) -> Question | None:
    """ "Does its trigger kill it?" """
    question = about(it, asked)
    if isinstance(question, IsThatMany) and question.tally.measure in ("damage dealt", "cards given", "tokens made"):
        return replace(question, tally=replace(question.tally, via=which or "any"))
    is_its_doing = isinstance(question, Causes | Stops) and isinstance(asked, Causes | Stops)
    return question if is_its_doing and not which else None


QUESTION.means("is that|this|it [still] lethal", Whether(CONTROLLER, "dies"))
QUESTION.add(f"{DOES} <anyone> ( die or survive|live | survive|live or die )", lambda it: Whether(it, "dies"))
_AS_A_NOUN = {"death": "dies", "sacrifice": "sacrificed", "cast": "cast", "discard": "discarded"}
QUESTION.add(
    f"{DOES} this|that|it [still] count as a @( {' | '.join(_AS_A_NOUN)} )", lambda noun: Whether(IT, _AS_A_NOUN[noun])
)


@QUESTION.rule(f"( {DOES} this|that [still] count as | is this|that [still] considered ) [<anyone>] <asked-ing>")
def _(subject: Ref | None, asked: Question) -> Question | None:
    question = about(subject, asked) if subject else about(IT, asked) or about(Anyone(), asked)
    return question if isinstance(question, Whether | IsThatMany) else None


QUESTION.means(
    f"( is it|that|this|the [game] | {DOES} ( it | the game ) end in ) a draw|tie", Whether(Anyone(), "drawn game")
)
QUESTION.add(
    f"{DOES} the ability|trigger [<adverb>] @( resolve | fizzle | get countered )",
    lambda _, verb: Whether(IT, "countered" if " " in verb else f"{verb}s", "ability"),
)
QUESTION.add(
    f"( {IS} | {DOES} ) [the|that|its|all] [combat] damage [<adverb>] [be|get] prevented",
    lambda _: Whether(Anyone(), "prevented"),
)
QUESTION.add(
    "<able> [choose to] have <thing> <asked>",
    lambda _, it, asked: Possibly(claim) if isinstance(claim := about(it, asked), Whether | IsThatMany) else None,
)
QUESTION.add(
    f"{DOES} this|that [<adverb>] ( trigger | set off ) ( <thing> | <asked-its> <which-trigger> )",
    lambda _, it, its, which: IsThatMany(Tally(it or its, "triggers", which or ""), None),
)
QUESTION.add(
    f"{DOES} <its> ability|trigger [<adverb>] @( resolve | fizzle | get countered )",
    lambda it, _, verb: Whether(it, "countered" if " " in verb else f"{verb}s", "ability"),
)
QUESTION.add(
    f"is <its> @( {' | '.join(STATS)} ) [<adverb>] <number>", lambda it, stat, _, n: IsThatMany(Tally(it, stat), n)
)


_OF_PLAYING = ("enters", "resolves", "countered", "fizzles", "counters on entering", "triggers")


@CLAUSE.rule("<question> [,] if|when|after <who> <predicate>")
def _(question: Question, player: Who, said: Statements) -> Statements | None:
    """In "Does Forest enter tapped if I play it?", the playing is told, so the question needn't suppose it."""
    asked = question.tally if isinstance(question, HowMany | IsThatMany) else question
    if not isinstance(asked, Tally | Whether) or not isinstance(asked.subject, Mention) or not asked.subject.what:
        return None
    first, *rest = done_by(player, said) or (None,)
    name = "card" if isinstance(first, Cast) else "subject"
    is_of_playing = (asked.measure if isinstance(asked, Tally) else asked.claim).startswith(_OF_PLAYING)
    is_plain_trigger = isinstance(asked, Tally) and asked.measure == "triggers" and asked.kind != "enters"
    if not first or getattr(first, name, None) != IT or not is_of_playing or is_plain_trigger:
        return None
    named: dict[str, Any] = {name: asked.subject}
    again = replace(asked, subject=replace(asked.subject, determiner="the", facts=()))
    changed: dict[str, Any] = {"tally": again} if isinstance(again, Tally) else {"subject": again.subject}
    return replace(first, **named), *rest, NewQuestion(), replace(question, **changed)


CLAUSE.add(
    f"{DOES} <thing> [<adverb>] {TRIGGERS} [once|separately] "
    "( for|on|off each|every ( one | of them | <traits> ) | per <traits> )",
    lambda it, _, a, b: (
        EXACT,
        IsThatMany(Tally(it, "triggers", other=Every(a or b) if a or b else None, part="every"), None),
    ),
)
