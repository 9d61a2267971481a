"""Whether a player can, or needn't, bring about what a card offers: "Can she put it onto the battlefield?"."""

from engine.abilities.node import Ref
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, Mention, Together, Who
from engine.situation.model import NEXT, Activate, Question, When
from engine.situation.passing_questions import NewQuestion
from engine.situation.phrases.question_claims import ASKED, Gap, about
from engine.situation.phrases.question_terms import CAN, DOES
from engine.situation.questions import (
    Among,
    Causes,
    Chance,
    Denied,
    IsThatMany,
    Joined,
    Must,
    Possibly,
    Stops,
    Tally,
    Whether,
)

_RESULT: Phrase[Question] = TABLE_TALK.phrase("brought-about")


@_RESULT.rule("put|return <thing> ( to|onto the battlefield | into play ) [ under <whose> control ]")
def _(it: Mention, whose: Who | None) -> Question:
    enters = Whether(it, "put in")
    return Joined((enters, Whether(it, "controlled by", other=whose))) if whose else enters


_RESULT.add("return|put|send <thing> [back] to|into <a-zone>", lambda it, zone: Whether(it, "goes", *zone))
_RESULT.add("pair|soulbond <thing> with|to <thing>", lambda it, other: Whether(it, "paired with", other=other))
_RESULT.add("pair|soulbond <thing> and <thing>", lambda it, other: Whether(it, "paired with", other=other))
_RESULT.add(
    "have <thing> <asked-all>", lambda it, asked: claim if isinstance(claim := about(it, asked), Joined) else None
)
_RESULT.add(
    "assign <its> [combat] damage to <anyone>",
    lambda it, whom: IsThatMany(Tally(whom, "damage taken", "combat", it), None),
)
CLAUSE.add(
    "<able> [choose to] <brought-about> [<when>]",
    lambda _, result, when: (NewQuestion(is_loose=True), Possibly(result, when=when or NEXT)),
)


@CLAUSE.rule(
    "<able> ( choose|decide|opt ( not to | to not ) | decline|refuse to ) ( <asked> | <brought-about> ) [<when>]"
)
def _(player: Who, asked: Question | None, result: Question | None, when: When | None) -> Statements | None:
    claim = about(player, asked) if asked else result
    if not isinstance(claim, Whether | IsThatMany):
        return None
    return NewQuestion(is_loose=True), Denied(Must(claim), when=when or NEXT)


QUESTION.add(
    f"{CAN} <thing> [still] adapt again",
    lambda it: Chance((Activate(CONTROLLER, it),), "so that", Whether(it, "adapts"), True),
)
ASKED.add("remove(s)|take(s) <thing> from combat", lambda it: Causes(Gap("object"), Whether(it, "out of combat")))


@QUESTION.rule(f"{DOES} this|that [<adverb>] <asked>")
def _(_: object, asked: Question) -> Question | None:
    """What "this" does is whatever comes of the story."""
    if isinstance(asked, Stops) and getattr(asked.question, "claim", "") in ("resolves", "enters", "dies"):
        return Denied(asked.question)
    return asked.question if isinstance(asked, Causes) and isinstance(asked.source, Gap) else None


@QUESTION.rule(f"{DOES} [either] <thing> or <thing> [<adverb>] <asked>")
def _(first: Mention, second: Mention, _: object, asked: Question) -> Question | None:
    both: Ref = Together((first, second))
    claim = about(both, asked) if first.what and second.what else None
    return Among(claim, "any") if isinstance(claim, Whether) and claim.subject == both else None
