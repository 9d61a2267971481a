"""Questions of what something costs, of what changes that, and of X."""

from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import IT, SAME, Mention, Who
from engine.situation.model import Action, Attack, Cast, Question
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.question_counts import WHAT_IS, tally_of
from engine.situation.phrases.question_terms import CAN, DOES, IS
from engine.situation.questions import BiggestX, CostOf, HowMany, IsThatMany, Tally, ValueOfX


def _cost(player: Who, actions: tuple[Action, ...]) -> Question | None:
    (action, *rest) = actions
    return None if rest or action.player != SAME else CostOf(replace(action, player=player))


def _after(deed: Statements, tally: Tally | None) -> Statements | None:
    return (*deed, IsThatMany(tally, None)) if tally else None


_HOW_MUCH = "( how much [ [total] mana ] | what )"
_CASTER = Who("controller")
QUESTION.add(
    f"{_HOW_MUCH} {DOES} <thing> [<adverb>] cost [<who>] [ to cast [from there] ] [ in total | total ]",
    lambda it, _, player: CostOf(Cast(player or _CASTER, it)),
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] cost [<who>] @( more | less | extra ) [mana] [to cast]",
    lambda it, _, player, change: CostOf(Cast(player or _CASTER, it), change.replace("extra", "more")),
)
CLAUSE.add(
    f"{DOES} <who> [still] have|need to pay [ extra | anything ] [in order] to <deed>",
    lambda who, deed: (
        (*done_by(who, deed), IsThatMany(Tally(SAME, "mana paid"), None)) if isinstance(deed[0], Attack) else None
    ),
)
CLAUSE.add(
    f"{DOES} <who> [still] have|need to sacrifice a|an <counted> [in order] to <deed>",
    lambda who, noun, deed: _after(done_by(who, deed), tally_of(noun, SAME, "sacrifice")),
)
QUESTION.add("how much [ [total] mana ] is <thing> [to cast]", lambda it: CostOf(Cast(_CASTER, it)))
QUESTION.add(f"{WHAT_IS} the [total] cost [ ( of | to cast ) <thing> ]", lambda it: CostOf(Cast(_CASTER, it or IT)))
QUESTION.add(
    f"{_HOW_MUCH} {DOES} ( it cost [ [for] <who> ] "
    "| <who> ( [ have|need to ] pay|spend | need ) ) [in order] to <deed>",
    lambda it, player, actions: _cost(player or it or SAME, actions),
)
QUESTION.add(
    f"{_HOW_MUCH} {DOES} <who> [ have|need to ] pay|spend for <thing>", lambda player, it: CostOf(Cast(player, it))
)
QUESTION.add(
    f"how much [mana] {DOES} <who> [still] have|need to pay", lambda player: HowMany(Tally(player, "mana paid"))
)
QUESTION.add(f"how much {DOES} <who> [still] pay", lambda player: HowMany(Tally(player, "mana paid")))
QUESTION.add(f"( how much is | {WHAT_IS} ) the [commander] tax", lambda: HowMany(Tally(SAME, "tax paid")))
QUESTION.add(
    f"{WHAT_IS} the most|maximum|max|greatest|largest|highest|biggest [ value of|for ] x [that] "
    f"[ <who> {CAN} do|choose|pick|get|cast|pay|afford|make|use ] ( on|for|with <thing> | <thing> for|with )",
    lambda player, it, before: BiggestX(Cast(player or SAME, it or before)),
)
QUESTION.add(f"how big|large|high {CAN} x be on|for <thing>", lambda it: BiggestX(Cast(SAME, it)))
QUESTION.add(
    f"{WHAT_IS} the biggest x that <who> can choose to <deed>",
    lambda player, deed: BiggestX(replace(deed[0], player=player)) if [type(one) for one in deed] == [Cast] else None,
)

QUESTION.add(f"{WHAT_IS} <its> total cost", lambda it: CostOf(Cast(_CASTER, it)))
QUESTION.add(
    f"how much @( more | less | extra ) [mana] {DOES} <thing> cost [<who>] [to cast]",
    lambda change, it, player: CostOf(Cast(player or _CASTER, it), f"how much {change.replace('extra', 'more')}"),
)
_DEARER: Phrase[str] = TABLE_TALK.phrase("dearer")
_DEARER.table({"( cheaper | discounted | cost less )": "less", "( more expensive | taxed | cost more|extra )": "more"})
QUESTION.add(f"{IS} <thing> [<adverb>] <dearer> [to cast]", lambda it, _, change: CostOf(Cast(_CASTER, it), change))
QUESTION.add(
    f"{DOES} <who> [<still>] pay @( more | extra | less ) ( for | to cast ) <thing>",
    lambda player, _, change, it: CostOf(Cast(player, it), change.replace("extra", "more")),
)

_PRICE: Phrase[str] = TABLE_TALK.phrase("asked-price")
_PRICE.add("[just|only] <number> [mana]", str)
_PRICE.add("[just|only] <symbols>", lambda symbols: str(symbols).upper())
_PRICE.add("[just|only] <mana>", lambda letter: f"{{{letter}}}")
_PRICE.means("nothing", "0")
QUESTION.add(
    f"{DOES} <thing> [<adverb>] [only] cost [<who>] <asked-price> [to cast]",
    lambda it, _, player, price: CostOf(Cast(player or _CASTER, it), amount=price),
)
QUESTION.add(f"{IS} <thing> [<adverb>] free [to cast]", lambda it, _: CostOf(Cast(_CASTER, it), amount="0"))
QUESTION.add(
    "<able> cast|play <thing> for [just|only] <number> mana",
    lambda player, it, number: CostOf(Cast(player, it), amount=str(number)),
)

_CHANGES: Phrase[str] = TABLE_TALK.phrase("cost-change")
_CHANGES.table({"reduce|lower": "less", "increase|raise": "more", "affect|change": "other"})
_REPRICED: Phrase[tuple[Mention, str]] = TABLE_TALK.phrase("repriced")
_REPRICED.add(
    "<cost-change> ( the [total] cost [ ( of | to cast ) <thing> ] | <its> [total] cost )",
    lambda change, it, its: (it or its or IT, change),
)
_REPRICED.add("make <thing> <dearer> [to cast]", lambda it, change: (it, change))
_REPRICED.add("@( tax | discount ) <thing>", lambda verb, it: (it, "more" if verb == "tax" else "less"))
QUESTION.add(
    f"{DOES} ( <thing> | <its> ability|effect ) [<adverb>] <repriced>",
    lambda it, its, _, said: CostOf(Cast(_CASTER, said[0]), said[1], source=it or its),
)

_IN = "[ for|on|in|with ( <thing> | <its> ability|trigger | <its> triggered|activated ability ) ]"
QUESTION.add(
    f"( {WHAT_IS} [ the value of ] x [ equal to ] | what {DOES} [ the value of ] x be|equal | how big is x ) {_IN}",
    lambda *sources: ValueOfX(next(filter(None, sources), None)),
)


@QUESTION.rule(f"{DOES} <thing> <cost-change> the cost for <who> to <deed>")
def _(source: Mention, change: str, player: Who, actions: tuple[Action, ...]) -> Question | None:
    cost = _cost(player, actions)
    return (
        replace(cost, change=change, source=source)
        if isinstance(cost, CostOf) and isinstance(cost.action, Cast)
        else None
    )
