"""Counts that leave out what is counted ("how many do I get?"), or that put it in a player's shorthand."""

from engine.records import replace
from engine.situation.grammar import CLAUSE, QUESTION, Statements
from engine.situation.mentions import IT, Mention, Who
from engine.situation.model import Question
from engine.situation.passing_questions import NewQuestion
from engine.situation.phrases.question_claims import TRIGGERS, about
from engine.situation.phrases.question_counts import ANYONE, HOW_MANY, WHAT_IS, Counted, if_a_thing, tally_of
from engine.situation.phrases.question_terms import CAN, DOES, IS, Modifiers, modified
from engine.situation.question_shorthand import Unsaid
from engine.situation.questions import Extreme, HowMany, HowManyOf, IsThatMany, Tally, Whether
from engine.situation.stated import Look

_CREATURES = Mention(Look(("creature",)), "the", None)
_TOTAL = "[ now | in total | total | altogether | in the end ]"

QUESTION.add(
    f"how many {DOES} <anyone> [<still>] @( get | have | end up with ) [left] {_TOTAL}",
    lambda subject, _, verb: Unsaid(subject, "get" if verb == "get" else "have"),
)
QUESTION.add(f"{DOES} <anyone> [<still>] get <number>", lambda subject, _, number: Unsaid(subject, "get", number))
QUESTION.add("is it|that <number>", lambda number: Unsaid(ANYONE, "get", number))
QUESTION.means("how much|many ( total | in total | is that [ in total | total ] )", Unsaid(ANYONE, "get"))
QUESTION.add(
    "is it|that <number> <counted>",
    lambda n, noun: (
        IsThatMany(tally, n)
        if noun[0] in ("permanents", "triggers") and (tally := tally_of(noun, ANYONE, "get"))
        else None
    ),
)
QUESTION.add(
    f"{WHAT_IS} the [total] number of <counted>",
    lambda noun: HowMany(tally) if noun[1].endswith("token") and (tally := tally_of(noun, ANYONE, "get")) else None,
)


@QUESTION.rule(f"{HOW_MANY} <counted> {DOES} <asked-its> <which-trigger> [<still>] <counting-verb> [<modifiers>]")
def _(noun: Counted, it: Mention, which: str, _: object, verb: str, modifiers: Modifiers | None) -> Question | None:
    """ "How much damage does its trigger deal?" """
    tally = tally_of(noun, it, verb)
    return modified(HowMany(tally), {**(modifiers or {}), "via": which or "any"}) if tally else None


QUESTION.add(
    f"{HOW_MANY} <counted> {IS} <anyone> at",
    lambda noun, subject: (
        HowMany(tally) if noun[0] == "counters" and (tally := tally_of(noun, subject, "have")) else None
    ),
)
QUESTION.add(f"( what | how much trample ) {DOES} <who> take", lambda player: HowMany(Tally(player, "damage taken")))
QUESTION.add(
    f"( what [ life [total] ] ( {IS} <who> left with | {DOES} <who> end [up] on ) | where does that leave <who> "
    f"| what {DOES} <whose> life [total] ( become | go to ) )",
    lambda *players: HowMany(Tally(next(filter(None, players)), "life")),
)
QUESTION.add(
    f"how much|many [life] {DOES} ( <anyone> drain [for] | <who> get drained [for] ) {_TOTAL}",
    lambda drainer, victim: HowMany(Tally(victim or Who("opponent"), "life lost", other=if_a_thing(drainer))),
)
QUESTION.add(f"( how many times | how often ) {DOES} that|this {TRIGGERS}", lambda: HowMany(Tally(IT, "triggers")))
QUESTION.add(f"how often {DOES} <thing> {TRIGGERS}", lambda it: HowMany(Tally(it, "triggers")))


@QUESTION.rule("how many [will|would] <asked>")
def _(asked: Question) -> Question | None:
    claim = about(_CREATURES, asked)
    is_a_fate = isinstance(claim, Whether) and claim.claim in ("dies", "destroyed", "exiled", "survives")
    return HowManyOf(claim) if isinstance(claim, Whether) and is_a_fate and claim.subject == _CREATURES else None


QUESTION.add(
    "how many of <whose> creatures are left [alive|standing]",
    lambda whose: HowMany(Tally(whose, "permanents", "creature")),
)
QUESTION.add(f"how many pings {DOES} <who> get", lambda player: HowMany(Tally(player, "triggers had")))
QUESTION.means("how many creatures are left [alive|standing]", HowMany(Tally(ANYONE, "permanents", "creature")))

_PUT = "put|assign|push|get|send on|to|onto <who>"
QUESTION.add(
    f"( how much [damage] {CAN} <who> | {WHAT_IS} the most [damage] [that] <who> {CAN} ) {_PUT} [at most]",
    lambda _, __, whom: Extreme(Tally(whom, "damage taken"), True),
)
QUESTION.add(
    f"{WHAT_IS} the <most> [damage] [that] <who> [will|would] take(s)",
    lambda most, whom: Extreme(Tally(whom, "damage taken"), most),
)


@CLAUSE.rule(
    "if <who> ( assign(s)|deal(s) as much [damage] as possible to <who> | is|am|are dealt as much damage as possible ) "
    "[ during|in combat ] [,] <question>"
)
def _(first: Who, second: Who | None, question: Question) -> Statements | None:
    if not isinstance(question, HowMany) or question.tally.measure not in ("damage taken", "life"):
        return None
    victim = second or first
    if question.tally.subject != victim and getattr(question.tally.subject, "kind", "") != "they":
        return None
    return NewQuestion(), Extreme(replace(question.tally, subject=victim), question.tally.measure != "life")
