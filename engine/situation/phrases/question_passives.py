"""Counts with no subject: "how much damage is dealt to it?", "are any tokens created?"."""

from engine.abilities.node import Ref
from engine.grammar import Phrase
from engine.situation.grammar import QUESTION, TABLE_TALK
from engine.situation.mentions import CONTROLLER, IT, SAME
from engine.situation.model import Question
from engine.situation.phrases.question_counts import ANYONE, BE, Counted, tally_of
from engine.situation.phrases.question_frames import CLAIMED
from engine.situation.phrases.question_terms import CAN, DOES, IS, Modifiers, modified
from engine.situation.questions import Extreme, HowMany, IsThatMany, Possibly, Tally

Done = tuple[Ref, str]  # who or what would be the subject, and the verb

_PARTICIPLE: Phrase[Done] = TABLE_TALK.phrase("counted-participle")
_PARTICIPLE.add("dealt|done|assigned to <anyone>", lambda whom: (whom, "take"))
_PARTICIPLE.add("put|placed on|onto <thing>", lambda it: (it, "get"))
_PARTICIPLE.table(
    {
        "created|made": (ANYONE, "create"),
        "drawn": (ANYONE, "draw"),
        "gained": (ANYONE, "gain"),
        "lost": (ANYONE, "lose"),
        "discarded": (ANYONE, "discard"),
        "milled": (ANYONE, "mill"),
        "added|produced|made": (SAME, "add"),
        "put on|onto the stack": (ANYONE, "get"),
    }
)

_THROUGH = "( trample(s) [over|through] | go|goes|get(s) through | carry|carries|spill(s) over )"
_FLOW: Phrase[Done] = TABLE_TALK.phrase("counted-flow")
_FLOW.add(
    f"( {_THROUGH} | go|goes [over] ) to <anyone>", lambda whom: (whom, "take") if getattr(whom, "what", True) else None
)
_FLOW.means("go|goes [to the] face", (CONTROLLER, "take"))
_FLOW.add("hit(s)|reach|reaches <who>", lambda whom: (whom, "take"))
_FLOW.add("go|goes on|onto <thing>", lambda it: (it, "get"))
_FLOW.table({_THROUGH: (CONTROLLER, "take"), "go|goes on|onto the stack": (ANYONE, "get")})

_DONE: Phrase[Done] = TABLE_TALK.phrase("counted-passive")
_DONE.add(f"( {BE} <counted-participle> | [will|would] <counted-flow> )", lambda a, b: a or b)
_DONE.add(
    f"( {IS} | end(s) up | remain(s) | stay(s) | will|would be ) [left|marked] on <thing>", lambda it: (it, "have")
)
_DONE.table(
    {
        f"[{IS}] left": (IT, "have"),
        "( enter | come in )": (ANYONE, "create"),
        "( does|would|will that|this make|be|create )": (ANYONE, "create"),
        "( is that | does that make|give|add|produce )": (SAME, "add"),
        f"{IS} there": (ANYONE, "control"),
    }
)
QUESTION.add(
    "how many <counted> is that [ in total | total ]",
    lambda noun: (
        HowMany(tally) if noun[0] in ("triggers", "permanents") and (tally := tally_of(noun, ANYONE, "get")) else None
    ),
)

_SOME: Phrase[tuple[int | None, bool, Counted]] = TABLE_TALK.phrase("counted-some")
_SOME.add("[<asked-amount>] <counted>", lambda amount, noun: (*(amount or (None, False)), noun))
_SOME.means("( the | its ) ( second hit|strike | regular [combat] damage )", (None, False, ("damage", "second")))
_SOME.add("<number>", lambda number: (number, False, ("damage", "")))
_SOME.add("the extra|other|remaining|excess <number> [damage]", lambda number: (number, False, ("damage", "")))
_SOME.means(
    "( the rest [of the damage] | the extra|excess|leftover|remaining [damage] | any of the damage | anything )",
    (None, False, ("damage", "")),
)


@QUESTION.rule(
    f"{IS} <counted-some> [<adverb>] <counted-participle> [<modifiers>]",
    f"{DOES} <counted-some> [<adverb>] be|get <counted-participle> [<modifiers>]",
    f"{DOES} <counted-some> [<adverb>] <counted-flow> [<modifiers>]",
)
def _whether(
    some: tuple[int | None, bool, Counted], _: object, done: Done, modifiers: Modifiers | None
) -> Question | None:
    number, is_definite, noun = some
    tally = tally_of(noun, *done)
    if not tally or (noun[0] == "permanents" and done[1] != "create"):
        return None
    return modified(IsThatMany(tally, number, is_definite), modifiers)


QUESTION.add(
    f"( {IS} [any] @[combat] damage [<adverb>] | {DOES} [any] @[combat] damage [<adverb>] be|get ) dealt [at all]",
    lambda kind, _, later, __: IsThatMany(Tally(ANYONE, "damage caused", kind or later or ""), None),
)
CLAIMED.add("<counted-some> [<adverb>] <counted-flow> [<modifiers>]", _whether)
QUESTION.add(
    f"{CAN} <counted-some> [<adverb>] <counted-flow> [<modifiers>]",
    lambda some, _, done, how: Possibly(said) if done[1] == "take" and (said := _whether(some, _, done, how)) else None,
)
QUESTION.add(
    "how much|many [will|would] <counted-flow>",
    lambda done: HowMany(tally) if (tally := tally_of(("damage", ""), *done)) else None,
)
QUESTION.add("is it|that <number> damage to <who>", lambda n, whom: IsThatMany(Tally(whom, "damage taken"), n))
CLAIMED.add(
    "[ that 's | that is ] <number> damage to <who>", lambda n, whom: IsThatMany(Tally(whom, "damage taken"), n)
)
QUESTION.means(f"{DOES} the damage [still] happen", IsThatMany(Tally(ANYONE, "damage caused"), None))
QUESTION.add(
    "<able> get|push|trample <number> [damage] through|over",
    lambda _, number: Possibly(IsThatMany(Tally(CONTROLLER, "damage taken"), number)),
)
QUESTION.add(
    "what is|'s the <most> [damage] that [can|will|would] <counted-flow>",
    lambda most, done: Extreme(tally, most) if (tally := tally_of(("damage", ""), *done)) else None,
)
