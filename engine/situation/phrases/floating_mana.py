"""Mana that was made earlier: whether it lasts, and whether it can be spent on something."""

from engine.abilities.steps import Step
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.availability import Floating
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import SAME, Mention, Who
from engine.situation.model import NEXT, Cast, Question, When
from engine.situation.passing_questions import EXACT
from engine.situation.phrases.actions import Actions, done_by, timed, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import casting
from engine.situation.phrases.question_terms import DOES, IS
from engine.situation.prices import ManaLasts, SpendsPool
from engine.situation.questions import Can

_THE = "that|the|this|my|his|her|their"
_UNSPENT = "floating|unspent|leftover|extra|unused|floated"
TABLE_TALK.phrase("that-mana").means(f"{_THE} [{_UNSPENT}] mana", True)


def _is_a_ritual(card: Mention) -> bool:
    return oracle_text(card).startswith("Add ")


# The mana, with whatever has to be told for it to be there.
_MANA: Phrase[Statements] = TABLE_TALK.phrase("mana-made")
_MANA.means("<that-mana>", ())
_MANA.means("the ( rest | remainder ) of the mana", ())
_MANA.add(
    f"( [{_THE}] [{_UNSPENT}] mana from <thing> | <its> mana | <thing> mana ) [ [that] [i] cast ] [<when>]",
    lambda a, b, c, when: (Floating(card, when or NEXT),) if _is_a_ritual(card := a or b or c) else None,
)
_MANA.add(
    f"[{_THE}] [{_UNSPENT}] mana ( from | [that] i made|floated|tapped in|during ) [ the | <whose> ] <step>",
    lambda whose, step: (Floating(None, When(whose=whose, step=step)),),
)

_UNTIL: Phrase[When] = TABLE_TALK.phrase("mana-until")
_TO = "( until | till | to | into | for )"
_UNTIL.add(
    f"( {_TO} | when|once i|we move|go|get [on] to ) [ the | <whose> ] @[next] <step>",
    lambda who, following, step: When(whose=who, which="next" if following else "", step=step),
)
_UNTIL.add(f"{_TO} [ the | <whose> ] next turn", lambda who: When(whose=who or SAME, which="next"))
_UNTIL.add(f"{_TO} <whose> turn", lambda who: When(whose=who))
_UNTIL.means(f"( {_TO} | when|once i|we move|go|get [on] to ) combat", When(step=Step.BEGINNING_OF_COMBAT))
_UNTIL.means("after i draw [ for [the] turn ]", When(step=Step.DRAW))
_UNTIL.means("in my second", When(step=Step.SECOND_MAIN))
_LATER: Phrase[When] = TABLE_TALK.phrase("mana-later")
_LATER.add("( <mana-until> | <when> )", lambda until, when: until or when)
_THERE = "( there | available | floating | around | in my [mana] pool )"


def _lasts(player: Who, told: Statements, when: When | None, is_lost: bool = False) -> Statements:
    return *told, EXACT, ManaLasts(player, is_lost=is_lost, when=when or NEXT)


for _frame in (
    "<able> use|spend <mana-made> [<mana-later>]",
    "<able> keep|save|hold|float|carry <mana-made> [over] ( and | to | and then ) use|spend it [<mana-later>]",
    "<able> keep|save|hold|float|carry <mana-made> [over] <mana-until>",
    f"{DOES} <who> [still] have|keep <mana-made> [<mana-later>]",
):
    CLAUSE.add(_frame, _lasts)
for _frame in (
    f"{IS} <mana-made> still {_THERE} [<mana-later>]",
    f"{DOES} <mana-made> [still] ( carry [over] | last | stay [around] | stick around | stay in my [mana] pool ) "
    f"<mana-later>",
):
    CLAUSE.add(_frame, lambda told, when: _lasts(SAME, told, when))
CLAUSE.add(
    f"{DOES} <mana-made> ( go away | disappear | empty | drain [away] | expire | vanish ) <mana-later>",
    lambda told, when: _lasts(SAME, told, when, is_lost=True),
)
CLAUSE.add(
    f"{DOES} <who> lose <mana-made> [<mana-later>]", lambda who, told, when: _lasts(who, told, when, is_lost=True)
)
QUESTION.add("<able> use|spend it", lambda player: ManaLasts(player, is_vague=True))
QUESTION.add(
    "<able> use|spend the ( rest | leftover(s) | last|other|remaining|extra one )",
    lambda player: ManaLasts(player, is_vague=True),
)
PREDICATE.means("[only] spend(s)|spent|use(s)|used [only|just] ( <number> | some ) of <that-mana>", ())
QUESTION.means(f"{IS} it still {_THERE}", ManaLasts(SAME, is_vague=True))


@CLAUSE.rule("<able> <deed> <when> [,] and [then] use|spend|keep|save|hold|float|carry <that-mana> [over] <mana-later>")
def _(player: Who, deed: Actions, when: When, _: bool, later: When) -> Statements:
    return _lasts(player, done_by(player, timed(deed, when) or ()), later)


def _from_the_pool(player: Who, deed: Actions | None) -> Question | None:
    return Can(replace(deed[0], player=player), (SpendsPool(player),)) if deed and len(deed) == 1 else None


QUESTION.add(
    "<able> use|spend <that-mana> ( to pay for | on | for ) <card> [<details>]",
    lambda who, _, card, details: _from_the_pool(who, casting(card, details)),
)
QUESTION.add("<able> use|spend <that-mana> to <deed>", lambda who, _, deed: _from_the_pool(who, deed))
QUESTION.add("<able> <deed> with|using <that-mana>", lambda who, deed, _: _from_the_pool(who, deed))
DEED.add(f"{verb('pay')} for it with <that-mana>", lambda _: (SpendsPool(SAME),))
DEED.add(
    f"{verb('float', 'make', 'add')} [ <number> | some | the ] mana with|from|off <thing>",
    lambda n, it: (Cast(SAME, it),) if _is_a_ritual(it) and n in (None, oracle_text(it).count("{")) else None,
)
PREDICATE.add("( don't|doesn't|didn't spend|use | float(s)|floated ) <that-mana>", lambda _: ())
PREDICATE.means("don't|doesn't|didn't spend it", ())
