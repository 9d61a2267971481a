"""Questions of acting in time ("before it dies") or to some end ("to save it", "without losing")."""

from typing import Any

from engine.abilities.node import Ref
from engine.abilities.steps import Step
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, TABLE_TALK, Statements
from engine.situation.mentions import SAME, Mention, Who
from engine.situation.model import NEXT, Action, Attack, Block, Cast, Happening, Question, When
from engine.situation.passing_questions import EXACT
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.question_claims import about
from engine.situation.phrases.times import merged
from engine.situation.questions import Can, Chance, Denied, IsThatMany, Whether
from engine.situation.stated import Look

_DOER = Who("same", "doer")  # the player who would act
_DEEDS_OF_THEIR_OWN = ("mana", "sacrifices", "cards discarded", "tax")


def _result(subject: Ref, asked: Question) -> Question | None:
    """What could come of an action, as against a second thing to do."""
    claim = about(subject, asked)
    if isinstance(claim, IsThatMany):
        return None if claim.tally.measure.startswith(_DEEDS_OF_THEIR_OWN) else claim
    return claim if isinstance(claim, Whether) and claim.subject == subject else None


def _not(claim: Question | None) -> Question | None:
    return claim and Denied(claim)


_END: Phrase[Question] = TABLE_TALK.phrase("asked-end")  # after "to" or "and"
_END.add("[<adverb>] <asked>", lambda _, asked: _result(_DOER, asked))
_END.add("( not <asked> | avoid <asked-ing> )", lambda a, b: _not(_result(_DOER, a or b)))
_END.add(
    "[<adverb>] ( have|make|let <anyone> | get <anyone> to ) <asked>", lambda _, a, b, asked: _result(a or b, asked)
)
_END.add("stop|prevent|keep|save <anyone> [from] <asked-ing>", lambda subject, asked: _not(_result(subject, asked)))
_END.add("keep <thing> alive|around", lambda it: Whether(it, "survives"))
_END.means("save myself|themselves|himself|herself", Whether(_DOER, "survives"))

_AIM: Phrase[Question] = TABLE_TALK.phrase("asked-aim")  # which is a purpose too, if nothing else is targeted
_AIM.add("save|protect <thing>", lambda it: Whether(it, "survives"))
_AIM.add("( kill | finish off ) <anyone>", lambda it: Whether(it, "dies"))
_AIM.add("fizzle <thing>", lambda it: Whether(it, "fizzles"))

_LINKED: Phrase[tuple[str, Question]] = TABLE_TALK.phrase("asked-link")


def _so_that(claim: Question | None) -> tuple[str, Question] | None:
    inner = claim.question if isinstance(claim, Denied) else claim
    return ("so that", claim) if claim and isinstance(inner, Whether | IsThatMany) else None


_LINKED.add("( [in order] to | and [then|thereby] | but ) <asked-end>", _so_that)
_LINKED.add("so [that] <claimed>", _so_that)
_LINKED.add("without [<anyone>] <asked-ing>", lambda it, asked: _so_that(_not(_result(it or _DOER, asked))))


@_LINKED.rule("[right|just] @( before | after ) <claimed>")
def _(link: str, claim: Question) -> tuple[str, Question] | None:
    if link == "after":  # anything else that follows "after" is told, not looked for
        return (link, claim) if isinstance(claim, IsThatMany) and claim.tally.measure == "damage dealt" else None
    is_a_time = isinstance(claim, Whether) and claim.claim == "resolves"
    return (link, claim) if isinstance(claim, Whether | IsThatMany | Can) and not is_a_time else None


@_LINKED.rule(
    "before <who> [ get(s) to | ( has|have|get(s) ) a|the|any chance|opportunity to | is|am|are able to ] <attempt>",
    "before <who> can [even] <removal>",
)
def _(player: Who, deeds: tuple[Action, ...]) -> tuple[str, Question] | None:
    first, *rest = done_by(player, deeds)
    return ("before", Can(first)) if isinstance(first, Action) and not rest else None


_LINKED.means("before <who> [can] attack(s)", ("before", Can(Attack(SAME, ()))))
_LINKED.means("before <who> [can] block(s)", ("before", Can(Block(SAME, ()))))

_REMOVAL: Phrase[tuple[Action, ...]] = TABLE_TALK.phrase("removal")
_REMOVAL.add(
    "kill|destroy|remove <thing>",
    lambda it: (Cast(SAME, Mention(Look(noun="removal spell"), "another"), targets=(it,)),),
)
_ATTEMPT: Phrase[tuple[Action, ...]] = TABLE_TALK.phrase("attempt")
_ATTEMPT.add("<deed> [ [,] ( and | then | and then ) <deed> ]", lambda first, second: first + (second or ()))
_ATTEMPT.include(_REMOVAL)


def _by(player: Who, claim: Question) -> Question:
    if isinstance(claim, Denied):
        return Denied(_by(player, claim.question))
    if isinstance(claim, IsThatMany) and claim.tally.subject == _DOER:
        return replace(claim, tally=replace(claim.tally, subject=player))
    return replace(claim, subject=player) if isinstance(claim, Whether) and claim.subject == _DOER else claim


def _chance(
    player: Who, actions: tuple[Action, ...], when: When | None, link: Any, claim: Question
) -> Statements | None:
    deeds = tuple(deed for deed in done_by(player, actions) if isinstance(deed, Happening))
    if len(deeds) < len(actions) or not isinstance(first := deeds[0], Action):
        return None
    question: Question = Chance(deeds, link, _by(player, claim), when=when or NEXT)
    if isinstance(claim, Can) and isinstance(claim.action, Attack | Block):
        step = Step.BEGINNING_OF_COMBAT if isinstance(claim.action, Attack) else Step.DECLARE_ATTACKERS
        question = Can(first, deeds[1:], when=When(step=step))
        if when or isinstance(first, Attack | Block):
            return None
    return EXACT, question


@CLAUSE.rule("<able> <attempt> [<when>] [,] <asked-link> [<when>]")
def _(
    player: Who, actions: Any, when: When | None, linked: tuple[str, Question], later: When | None
) -> Statements | None:
    if later and later != NEXT and later.order != "response":
        return None  # that is when the result would be
    return _chance(player, actions, merged(when or NEXT, later or NEXT) if when or later else None, *linked)


@CLAUSE.rule("<able> <attempt> [<when>] ( [in order] to | and ) <asked-aim> [<when>]")
def _(player: Who, actions: Any, when: When | None, claim: Question, later: When | None) -> Statements | None:
    first = actions[0]
    is_aimed = isinstance(first, Attack | Block) or any(
        getattr(first, part, ()) for part in ("targets", "paying", "details")
    )
    return _chance(player, actions, when or later, "so that", claim) if is_aimed or when else None
