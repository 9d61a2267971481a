"""Whether something has to be paid: a tax, an additional cost, an optional one."""

from engine.grammar import Phrase
from engine.situation.availability import Taxed
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import SAME, Mention, Who
from engine.situation.model import Cast, Question
from engine.situation.passing_questions import EXACT
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, casting
from engine.situation.phrases.question_terms import DOES, IS
from engine.situation.prices import MustPay

_MUST = f"{DOES} <who> [still] have|need to"
_OPTION: Phrase[str] = TABLE_TALK.phrase("optional-cost")
_OPTION.add(
    "[the|its] @( kicker | buyback | entwine | evoke | dash | overload | convoke | delve | improvise ) [cost]", str
)
_OPTION.means("[the] [<number>] life", "life")
_OPTION.means("the|its additional cost", "additional")
_ON = "( on | for | of | to cast | when|if i cast )"


def _must(player: Who, way: str, card: Mention) -> Question | None:
    return MustPay(Cast(player, card), way) if card.what and card.count == 1 else None


QUESTION.add(f"{_MUST} pay|use [for] <optional-cost> {_ON} <card>", _must)
QUESTION.add(f"{_MUST} kick <card>", lambda player, card: _must(player, "kicker", card))
QUESTION.add(f"{IS} <optional-cost> mandatory|required {_ON} <card>", lambda way, card: _must(SAME, way, card))


@CLAUSE.rule(f"{_MUST} @( sacrifice | discard ) ( a|an <type> | a card | something ) ( for | to ) <card>")
def _(player: Who, how: str, kind: str | None, card: Mention) -> Statements | None:
    is_its_cost = f"As an additional cost to cast this spell, {how} a" in oracle_text(card)
    question = _must(player, "additional", card) if is_its_cost and (kind or "") in oracle_text(card) else None
    return (EXACT, question) if question else None


_TAX: Phrase[Mention] = TABLE_TALK.phrase("named-tax")
_TAX.add(
    "( [the] <source> tax | <its> tax | [extra] for <thing> | the ( tax | extra [<number>] [mana] ) from|for <thing> )",
    lambda a, b, c, _, d: (
        card if "cost" in oracle_text(card := a or b or c or d) and " more" in oracle_text(card) else None
    ),
)
QUESTION.add(f"{_MUST} pay <named-tax> [ on|for it ]", Taxed)
QUESTION.add(f"{DOES} <who> [still] pay <named-tax> [ on|for it ]", Taxed)
QUESTION.add(f"{DOES} <named-tax> [still] apply [ to it ]", lambda source: Taxed(SAME, source))


@CLAUSE.rule(f"{DOES} <who> [still] [ have|need to ] pay <named-tax> [,] if|when <who> <doing>")
def _(player: Who, source: Mention, doer: Who, deed: Statements) -> Statements:
    return *done_by(doer, deed), EXACT, Taxed(player, source)


@CLAUSE.rule(f"{DOES} <who> [still] [ have|need to ] pay <named-tax> ( on | for | to cast ) <card> [<details>]")
def _(player: Who, source: Mention, card: Mention, details: Detail | None) -> Statements | None:
    cast = casting(card, details) if card.what else None
    return (*done_by(player, cast), EXACT, Taxed(player, source)) if cast else None
