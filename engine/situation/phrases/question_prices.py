"""The ways to ask how much mana something takes: a frame, what is bought, and any words after it."""

import re
from typing import Any

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import QUESTION, TABLE_TALK
from engine.situation.mentions import CONTROLLER, IT, SAME, Mention, Use, Who
from engine.situation.model import Action, Activate, Cast, Question
from engine.situation.phrases.actions import Actions
from engine.situation.phrases.details import Detail
from engine.situation.phrases.question_terms import CAN, DOES
from engine.situation.prices import PLAINLY, CanCastThus, Pricing

_IS = "( is | 's | are | was | will|would be )"
_PARTICIPLES = {"kicked": "kicker", "overloaded": "overload", "evoked": "evoke", "dashed": "dash"}
_IN_ALL = "( [in] total | altogether | overall | in all | all together | all in | all told | combined )"
_BY_ANY_MEANS = (
    "[ ( if i pay | [by] paying | using | with ) ( life [ for the rest ] | phyrexian mana | delve | convoke ) ]"
)
_HOW_MUCH = "( how much [ [total] mana ] | how many [total] mana | what )"

# What may follow the question, as fields of it, with "details" for those of the action.
_AFTER: Phrase[dict[str, Any]] = TABLE_TALK.phrase("after-price")
_AFTER.table(
    {
        "( [right] now | then | exactly | still | in mana | to cast|play [it|him|her] | for me | this time )": {},
        "( with|including|counting|after [the] [commander] tax | [commander] tax included )": {},
        "( again | [the] next time [ i cast|play it|him|her ] | to recast|replay [it|him|her] )": {"again": True},
        "from there": {},
        "from the [command] zone": {"zone": Zone.COMMAND},
        "from [my|his|her|their|the] graveyard": {"zone": Zone.GRAVEYARD},
        "from [my|his|her|their] hand": {"zone": Zone.HAND},
        _IN_ALL: {"total": True},
    }
)
_AFTER.add(
    f"[for|on] the|its|his|her @( {' | '.join(ORDINALS[:6])} ) time|cast", lambda nth: {"nth": ORDINALS.index(nth) + 1}
)
_AFTER.add("<detail>", lambda detail: {"details": detail} if detail and detail.keys() <= {"ways", "x"} else None)
_TAIL: Phrase[dict[str, Any]] = TABLE_TALK.phrase("price-tail")
_TAIL.add(
    "<after-price> [<price-tail>]",
    lambda first, rest: None if rest and "details" in first.keys() & rest else first | (rest or {}),
)


def _one(actions: Actions | None) -> Pricing | None:
    is_one = actions and len(actions) == 1 and isinstance(actions[0], Cast | Activate | Use)
    return Pricing(actions[0]) if actions and is_one and actions[0].player == SAME else None


def _keyword(card: Mention, way: str) -> Pricing | None:
    """The price of a kicker is no price of the whole spell."""
    return None if way in ("kicker", "multikicker", "buyback", "entwine", "ward") else Pricing(Use(SAME, card, way))


_BOUGHT: Phrase[Pricing] = TABLE_TALK.phrase("bought")
_BOUGHT.add("<thing>", lambda card: Pricing(Cast(SAME, card)) if card.count == 1 else None)
_BOUGHT.add(
    "[a|an|my] @( kicked | overloaded | evoked | dashed ) <plain-card>",
    lambda how, card: Pricing(Cast(SAME, Mention(card), (_PARTICIPLES[how],))),
)
_BOUGHT.means("( the|my next one|cast | the recast )", Pricing(again=True))
_BOUGHT.add("<its> [commander] <way> [cost|ability]", _keyword)
_BOUGHT.add("[the] [commander] <way> [cost|ability] on|of|for <thing>", lambda way, card: _keyword(card, way))
_BOUGHT.add("<its> [<which>] ability", lambda it, which: Pricing(Activate(SAME, it, which or "")))
_FOR: Phrase[Pricing] = TABLE_TALK.phrase("price-for")
_FOR.add("for|on <bought>", lambda bought: bought)
_FOR.add("[in order] to <deed>", _one)
_FOR.add("to recast|replay <thing>", lambda card: Pricing(Cast(SAME, card), again=True))
_FOR.add("to <way>", lambda way: _keyword(IT, way))


def _priced(bought: Pricing | None, payer: Who | None, tail: dict[str, Any] | None, **fields: Any) -> Question | None:
    fields |= tail or {}
    details: Detail = fields.pop("details", {})
    pricing = bought or Pricing()
    action = pricing.action
    if zone := fields.pop("zone", None):
        action = action or Cast(SAME, IT)
        if not isinstance(action, Cast) or not isinstance(action.card, Mention):
            return None
        action = replace(action, card=replace(action.card, zone=zone))
    if details:
        if not isinstance(action, Cast) or any(getattr(action, name) not in (None, ()) for name in details):
            return None
        action = replace(action, **details)
    return replace(pricing, action=action and replace(action, player=payer or CONTROLLER), payer=payer, **fields)


_WHOLE = "[total|final|actual|full|real|new]"
for _frame in (
    f"{_HOW_MUCH} [{_IN_ALL}] {DOES} <bought> [still|actually|now|really] ( cost | run | end up costing ) [<who>]",
    f"( how much [ [total] mana ] | how many mana | how expensive ) {_IS} <bought> [ for <who> ]",
    "( how much [ [total] mana ] | how expensive ) will|would <bought> be [ for <who> ]",
    f"what {_IS} the ( {_WHOLE} cost|price [in mana] | total mana [cost] ) of <bought> [ for <who> ]",
):
    QUESTION.add(f"{_frame} [<price-tail>]", _priced)
for _frame in (
    f"{_HOW_MUCH} [{_IN_ALL}] {DOES} it [actually|now] cost|take [ [for] <who> ] <price-for>",
    f"how much [ [total] mana ] [{_IN_ALL}] [ {_IS} it|needed|required ] [ for <who> ] <price-for>",
    f"what {_IS} the ( {_WHOLE} cost|price [in mana] | total [ mana [cost] ] | mana needed|required ) "
    "[ for <who> ] <price-for>",
):
    QUESTION.add(f"{_frame} [<price-tail>]", lambda payer, bought, tail: _priced(bought, payer, tail))
QUESTION.add(
    f"what {_IS} <its> {_WHOLE} cost|price [<price-tail>]",
    lambda it, tail: _priced(Pricing(Cast(SAME, it)), None, tail),
)
QUESTION.add(
    f"what {_IS} <its> [commander] <way> cost [<price-tail>]",
    lambda it, way, tail: (bought := _keyword(it, way)) and _priced(bought, None, tail),
)
_MUST = "[still|actually|now|really] [ have|has|need|needs|got to [still|actually] | end up ]"


@QUESTION.rule(
    f"{_HOW_MUCH} @[{_IN_ALL}] {DOES}|must <who> {_MUST} ( pay | spend | paying | spending | owe ) "
    f"@[{_IN_ALL}] [<price-for>] [<price-tail>]"
)
def _(total: str, payer: Who, in_all: str, bought: Pricing | None, tail: dict[str, Any] | None) -> Question | None:
    return _priced(bought, payer, tail, asks="paid", total=bool(total or in_all))


QUESTION.add(
    f"( what {_IS} the {_WHOLE} cost | total cost | cost now ) [<price-tail>]",
    lambda tail: _priced(None, None, tail, asks="paid"),
)
QUESTION.add(
    f"how much [total] mana [{_IN_ALL}] ( {_IS} [all] that|this | {DOES} [all] that|this cost|take [<who>] ) "
    "[<price-tail>]",
    lambda payer, tail: _priced(None, payer, tail, asks="that", total=True),
)

QUESTION.add(
    f"how much|many [total] mana {DOES} <who> [still] need [<price-for>] [<price-tail>]",
    lambda payer, bought, tail: _priced(bought, payer, tail, asks="paid"),
)
QUESTION.add(
    f"how much {DOES} <who> [still] need <price-for> [<price-tail>]",
    lambda payer, bought, tail: _priced(bought, payer, tail, asks="paid"),
)
QUESTION.add(
    f"how much [mana] ( {_IS} [still] left | remains | {DOES} <who> have left ) to pay [<price-for>]",
    lambda payer, bought: _priced(bought, payer, None, asks="paid"),
)

QUESTION.add(f"how much ( mana [{_IN_ALL}] | total mana )", lambda: _priced(None, None, None, asks="that", total=True))

QUESTION.add("<bought> [<price-tail>] cost(s)|is how much [mana]", lambda bought, tail: _priced(bought, None, tail))

_LEAST = f"what {_IS} the least|minimum|min|fewest|lowest|smallest|cheapest [possible] [ amount [of] ]"
for _frame in (
    f"{_LEAST} [mana] [that] <who> ( {CAN} [possibly] | have|has|need|needs to ) pay|spend [<price-for>]",
    f"{_LEAST} [mana] [that] <who> need(s) <price-for>",
    "[the] least|minimum|min|cheapest mana|cost [ for <who> ] <price-for>",
    f"[the] least|minimum|min mana [that] <who> {CAN} pay|spend [<price-for>]",
    f"{_LEAST} mana|cost|price [needed|required] [ for <who> ] <price-for>",
    f"how little [mana] {CAN} <who> pay|spend [<price-for>]",
    f"{_LEAST} [mana|cost|price] [that] <who> {CAN} cast|play|get <bought> [for]",
    f"how cheap|cheaply {CAN} <who> cast|play|get|make <bought> [for]",
):
    QUESTION.add(
        f"{_frame} [<price-tail>] {_BY_ANY_MEANS}",
        lambda payer, bought, tail: _priced(bought, payer, tail, asks="least"),
    )
for _frame in (
    f"{_LEAST} [mana] [that] <bought> {CAN} cost|be",
    f"how cheap {CAN} <bought> be|get",
    f"{_LEAST} cost of <bought>",
):
    QUESTION.add(f"{_frame} [<price-tail>]", lambda bought, tail: _priced(bought, None, tail, asks="least"))

# So much mana, as symbols: a number is mana of any kind.
_PART: Phrase[str] = TABLE_TALK.phrase("budget-part")
_PART.add(
    f"<count> @( {'|'.join(COLOR_LETTERS)}|generic ) [mana]",
    lambda n, kind: None if not 0 < n < 100 else f"{{{COLOR_LETTERS[kind]}}}" * n if kind != "generic" else f"{{{n}}}",
)
_PART.add("<symbols>", lambda symbols: None if "x" in symbols else str(symbols).upper())
_PART.word(lambda w: "".join(f"{{{c.upper()}}}" for c in w) if re.fullmatch(r"\d?[wubrg]+", w) and len(w) > 1 else None)
BUDGET: Phrase[str] = TABLE_TALK.phrase("budget")
BUDGET.add("<number> [mana]", lambda n: f"{{{n}}}")
BUDGET.means("( a single mana | one single mana )", "{1}")
BUDGET.add("<budget-part> [ and|plus <budget-part> ]", lambda a, b: b + a if b and b[1].isdigit() else a + (b or ""))
BUDGET.add("<number> and|plus <budget-part>", lambda n, rest: f"{{{n}}}{rest}")
_FOR_JUST: Phrase[str] = TABLE_TALK.phrase("for-just")
_FOR_JUST.add("( for | [by] paying ) [just|only] <budget> [ total | instead ]", str)
_FOR_JUST.means("( for no mana | for nothing | without paying|spending [any] mana | without paying anything )", "{0}")


def _within(player: Who, actions: Actions, budget: str) -> Question | None:
    bought = _one(actions)
    return bought and _priced(bought, player, None, asks="least", budget=budget)


QUESTION.add("<able> <deed> <for-just>", _within)
QUESTION.add(
    f"{CAN} <thing> [ever|still] ( cost | be reduced to | go down to | get down to ) [just|only] ( <budget> "
    f"| nothing )",
    lambda card, budget: _priced(Pricing(Cast(SAME, card)), None, None, asks="least", budget=budget or "{0}"),
)
QUESTION.add(
    f"{CAN} <thing> [ever|still] be free",
    lambda card: _priced(Pricing(Cast(SAME, card)), None, None, asks="least", budget="{0}"),
)
QUESTION.add(
    "<able> pay [just|only] <budget> <price-for>",
    lambda player, budget, bought: _priced(bought, player, None, asks="least", budget=budget),
)
QUESTION.add(
    f"{CAN} <thing> be cast|played ( <for-just> | for free )",
    lambda card, budget: _priced(Pricing(Cast(SAME, card)), None, None, asks="least", budget=budget or "{0}"),
)


@QUESTION.rule("<able> <deed>")
def _(player: Who, actions: Actions) -> Question | None:
    action: Action = actions[0]
    if not _one(actions) or not (getattr(action, "ways", ()) or getattr(action, "keyword", "")):
        return None
    return CanCastThus(replace(action, player=player))


@QUESTION.rule("<able> <deed> ( for | with | [by] paying ) its|the ( normal|regular|usual|printed [mana] | mana ) cost")
def _(player: Who, actions: Actions) -> Question | None:
    cast = actions[0]
    is_plain = isinstance(cast, Cast) and _one(actions) and not cast.ways
    return CanCastThus(replace(cast, player=player, ways=(PLAINLY,))) if isinstance(cast, Cast) and is_plain else None
