"""Questions that join claims ("does it die and come back?"), or that range over things ("does anything die?")."""

from typing import Any

from engine.abilities.node import Ref
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import IT, Mention, Together
from engine.situation.model import NEXT, Question
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.question_claims import ASKED, OBJECT, STATE, Gap, about
from engine.situation.phrases.question_terms import DOES, IS, Modifiers, modified
from engine.situation.questions import Among, Anyone, Every, HowMany, IsThatMany, Joined, Tally, Whether


def _joined(first: Question, word: Any, rest: Question) -> Question | None:
    parts = (first, *(rest.parts if isinstance(rest, Joined) and rest.word == word else (rest,)))
    return Joined(parts, word) if all(isinstance(part, Whether | IsThatMany) for part in parts) else None


# What can be asked of a subject, or several such things at once.
ASKED_ALL: Phrase[Question] = TABLE_TALK.phrase("asked-all")
ASKED_ALL.include(ASKED)
ASKED_ALL.add("<asked> [,] @( and | or ) [<adverb>] <asked-all>", lambda one, word, _, rest: _joined(one, word, rest))
STATES: Phrase[Question] = TABLE_TALK.phrase("asked-states")
STATES.include(STATE)
STATES.add("<asked-state> [,] @( and | or ) [<adverb>] <asked-states>", lambda a, word, _, b: _joined(a, word, b))


def _having(keywords: tuple[str, ...], word: Any, claim: str = "has") -> Question:
    return Joined(tuple(Whether(OBJECT, claim, keyword) for keyword in keywords), word)


_KEYWORD = TABLE_TALK.phrases["keyword"]
_KEYWORD.series("all-keywords", "and")
_KEYWORD.series("any-keyword", "or")
ASKED_ALL.add("have|has|get(s)|gain(s)|keep(s) [both] <all-keywords>", lambda names: _having(names, "and"))
ASKED_ALL.add("have|has|get(s)|gain(s)|keep(s) <any-keyword>", lambda names: _having(names, "or"))
ASKED_ALL.add("lose(s) [both] <all-keywords>", lambda names: _having(names, "and", "lacks"))

# How it is when it arrives.
_MANNER: Phrase[Question] = TABLE_TALK.phrase("asked-manner")
_MANNER.add("as <quality>", lambda quality: Whether(OBJECT, "is", quality))
_MANNER.add(
    "with <keyword>",
    lambda name: Whether(OBJECT, "returns through" if name in ("persist", "undying") else "has", name),
)
_MANNER.add("( under <whose> control | on <whose> side )", lambda a, b: Whether(OBJECT, "controlled by", other=a or b))
_MANNER.add("attached|equipped to <thing>", lambda host: Whether(OBJECT, "attached to", other=host))
_MANNER.table(
    {
        words: Whether(OBJECT, claim)
        for words, claim in {
            "( transformed | flipped | back face up )": "back face",
            "face up": "face up",
            "face down": "face down",
            "( with summoning sickness | summoning sick )": "sick",
        }.items()
    }
)


@ASKED_ALL.rule("<asked> <asked-manner>")
def _(arrival: Question, manner: Question) -> Question | None:
    is_arrival = isinstance(arrival, Whether) and arrival.claim.startswith(("enters", "returns"))
    return (
        _joined(arrival, "and", manner) if is_arrival and isinstance(getattr(arrival, "subject", None), Gap) else None
    )


ASKED_ALL.add(
    "transform(s)|flip(s) into <card-name>",
    lambda name: Joined((Whether(OBJECT, "transforms"), Whether(OBJECT, "named", name))),
)


@QUESTION.rule(f"{DOES} <thing> [<still>] <asked> or @( tapped | untapped )")
def _(it: Mention, _: object, first: Question, other: str) -> Question | None:
    is_arrival = isinstance(first, Whether) and first.claim.startswith("enters ") and first.claim != f"enters {other}"
    return about(it, Joined((first, Whether(OBJECT, f"enters {other}")), "or")) if is_arrival else None


@CLAUSE.rule("<question> [,] or <question>")
def _(first: Question, second: Question) -> Statements | None:
    if isinstance(first, IsThatMany) and isinstance(second, IsThatMany) and first.number and second.number:
        is_one_count = second.tally in (first.tally, replace(first.tally, subject=IT))
        return (NewQuestion(), HowMany(first.tally)) if is_one_count else None
    either = _joined(first, "or", second)
    return (NewQuestion(), either) if either else None


@CLAUSE.rule("<question> [,] or [just|only] ( <asked-times> | <number> [<counted>] )")
def _(first: Question, *_: object) -> Statements | None:
    """ "Do I gain 1 life or 2?" asks how much."""
    is_a_number = isinstance(first, IsThatMany) and first.number is not None
    return (NewQuestion(), HowMany(first.tally)) if isinstance(first, IsThatMany) and is_a_number else None


_EVERY: Phrase[Ref] = TABLE_TALK.phrase("every")  # after "which" or "any"
_EVERY.add(
    "[ of ( the | <whose> ) ] <traits> [ <who> control(s) ]",
    lambda whose, traits, who: Every(traits, whose or who) if not (whose and who) else None,
)
_EVERY.add("of <thing>", lambda them: them if them.count != 1 and (not them.what or them.count) else None)
_EVERY.add("of <things>", lambda things: Together(things) if things[1:] else None)
_SOME: Phrase[tuple[Ref, str]] = TABLE_TALK.phrase("quantified")
_SOME.table(
    {
        "everything": (Every("creature"), "all"),
        "anything": (Every(), "any"),
        "either [one]": (Mention(None, count=2), "any"),
    }
)
_SOME.means("one of ( them | the two )", (Mention(None, count=2), "any"))
_SOME.add("any|either <every>", lambda every: (every, "any"))
_SOME.add("every|all <every>", lambda every: (every, "all") if not isinstance(every, Mention) or every.what else None)


def _among(subject: Ref, how: Any, asked: Question, modifiers: Modifiers | None) -> Question | None:
    claim = modified(about(subject, asked), modifiers)
    return Among(claim, how) if isinstance(claim, Whether) and claim.subject == subject else None


@CLAUSE.rule(
    f"{DOES} <quantified> [<still>] <asked> [<modifiers>] [<when>]",
    f"{IS} <quantified> [<adverb>] <asked-state> [<modifiers>] [<when>]",
)
def _(
    some: tuple[Ref, str], still: object, asked: Question, modifiers: Modifiers | None, when: Any
) -> Statements | None:
    question = _among(*some, asked, modifiers)
    if still == "must" and question and getattr(asked, "claim", "") not in ("dies", "goes"):
        return None
    return (EXACT, replace(question, when=when or NEXT)) if question else None


QUESTION.add(
    f"which|what <every> ( [will|would] <asked> | {IS} <asked-state> ) [<modifiers>]",
    lambda every, asked, state, how: _among(every, "which", asked or state, how),
)
QUESTION.add(
    f"( which one(s) | what ) ( will|would <asked> | {IS} <asked-state> | @( survives | lives | dies ) ) [<modifiers>]",
    lambda asked, state, verb, how: _among(
        Every(), "which", asked or state or Whether(OBJECT, "dies" if verb == "dies" else "survives"), how
    ),
)
QUESTION.means(f"{DOES} anything [still|even] trigger", IsThatMany(Tally(Anyone(), "triggers had"), None))
