"""What pays a cost: "sacrificing it to Ashnod's Altar to help pay for it", "spending {B}{B}"."""

import re

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.choosing import PayWith, Spend
from engine.situation.grammar import DEED, QUESTION, TABLE_TALK, Things
from engine.situation.mentions import IT, SAME, Mention, Who
from engine.situation.model import Action, Activate, Attack, Cast, Decide, Question
from engine.situation.phrases.actions import DOING, Actions, done_by, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, activating, casting
from engine.situation.phrases.question_terms import CAN
from engine.situation.prices import Pays
from engine.situation.questions import Can
from engine.situation.stated import Look

_ABILITIES = ("equip", "cycling", "unearth", "ninjutsu", "reconfigure")  # which are paid for, and not cast
# What a card says if things are tapped, sacrificed or exiled for its own cost.
_OWN_COSTS = {
    "tap": r"Convoke|Improvise|[Tt]ap (an|two|three|\w+ untapped)",
    "sacrifice": r"Emerge|[Oo]ffering|Casualty|Bargain|(, s|\bS)acrifice (an?|another|two|three|any)\b",
    "exile": r"Delve|Escape|[Ee]xile \w+ [^.]*cards? from your",
}

_HELP: Phrase[PayWith] = TABLE_TALK.phrase("help")
for _how in _OWN_COSTS:
    _HELP.add(f"{verb(_how)} <things>", lambda things, how=_how: PayWith(SAME, picks=things, how=how))
_HELP.add(
    f"{verb('sacrifice', 'feed')} <things> to|with ( <thing> | <its> ability )",
    lambda things, it, its: PayWith(SAME, picks=things, source=it or its),
)
_HELP.add(f"{verb('tap')} <thing> for [one|1] mana", lambda it: PayWith(SAME, source=it))
_HELP.add(f"{verb('use', 'activate')} ( <thing> | <its> [mana] ability )", lambda a, b: PayWith(SAME, source=a or b))
_HELP.add(f"{verb('use', 'spend')} [the] mana ( from | produced|made by ) <thing>", lambda it: PayWith(SAME, source=it))
_TO_PAY = "[in order] to [help] pay [ for | [for] part|some of ]"
_ITS_COST = "( it | [ its|the ] [mana|activation] cost | the spell|ability )"


def _helped(actions: Actions | None, payment: PayWith) -> Actions | None:
    if not actions or len(actions) > 1 or not isinstance(action := actions[0], Cast | Activate | Attack):
        return None
    if payment.how and not isinstance(action, Attack):
        card = action.card if isinstance(action, Cast) else action.source
        if isinstance(card, Mention) and re.search(_OWN_COSTS[payment.how], oracle_text(card)):
            return (replace(action, paying=action.paying + payment.picks),)
    if payment.how == "tap":
        return action, *(replace(payment, picks=(one,)) for one in payment.picks)
    return action, payment


# What is paid for.
_BILL: Phrase[Actions] = TABLE_TALK.phrase("bill")
_BILL.add(
    "( <card> | <its> [mana] cost )", lambda a, b: casting(card) if (card := a or b).what and card.count == 1 else None
)
_BILL.add("<its> [<which>] ability", lambda it, which: activating(it, which or ""))
_BILL.add("<things> to attack [<anyone>]", lambda things, whom: (Attack(SAME, things, whom),))
_BILL.add("the cost to <deed>", tuple)
DEED.add(f"<help> {_TO_PAY} <bill>", lambda payment, actions: _helped(actions, payment))
DEED.add("pay for <bill> by <help>", _helped)


@DEED.rule("<help> to [help] cast <card> [<details>]")
def _(payment: PayWith, card: Mention, details: Detail | None) -> Actions | None:
    return _helped(casting(card, details), payment) if payment.how == "tap" or payment.source else None


DEED.add(
    f"{verb('pay')} for it with mana from <thing> [ by using <things> ]",
    lambda it, things: (PayWith(SAME, picks=things or (), source=it),),
)
DOING.add(f"<help> {_TO_PAY} {_ITS_COST}", lambda payment: (payment,))
DEED.add(f"{verb('pay')} for it in color", lambda: (Pays(SAME, in_color=True),))
DEED.add(
    "pay for it with mana from <thing> and pay for it in color",
    lambda it: (PayWith(SAME, source=it), Pays(SAME, in_color=True)),
)
_TRIGGER = "( the|its trigger|tax|ward | the ward cost )"
_PAYS = Decide(SAME, True, "payment")
DEED.add(f"{verb('pay')} [for] {_TRIGGER} with|using <thing>", lambda it: (_PAYS, PayWith(SAME, source=it)))
DEED.add(f"<help> {_TO_PAY} {_TRIGGER}", lambda payment: (_PAYS, payment))

_SPENT: Phrase[str] = TABLE_TALK.phrase("spent")
_SPENT.add("<symbols>", lambda run: re.sub("[{}]", "", run).upper() if re.fullmatch(r"(\{[wubrgc]\})+", run) else None)
_SPENT.add(
    f"<number> @( {'|'.join(COLOR_LETTERS)}|colorless ) [mana] [ [,] [and] <spent> ]",
    lambda n, color, rest: COLOR_LETTERS.get(color, "C") * n + (rest or "") if 0 < n < 100 else None,
)
_SPENDING: Phrase[Spend] = TABLE_TALK.phrase("spending")
_SPENDING.add(f"{verb('spend')} <spent> [ on it | to cast it ]", lambda mana: Spend(SAME, mana=mana))
_SPENDING.add(
    f"{verb('spend', 'pay')} <spent> as the colored mana [ in its [total] cost ]",
    lambda mana: Spend(SAME, mana=mana, rest_is_colorless=True),
)
DEED.add("<spending>", lambda spend: (spend,))
DEED.add(
    f"{verb('spend')} <spent> ( to cast | on ) <card> [<details>]",
    lambda mana, card, d: (*cast, Spend(SAME, mana=mana)) if card != IT and (cast := casting(card, d)) else None,
)


def _buried(things: Things) -> Things:
    return tuple(replace(thing, zone=thing.zone or Zone.GRAVEYARD) if thing.what else thing for thing in things)


_DETAIL = TABLE_TALK.phrases["detail"]
_DETAIL.add(
    "( [by|and] tapping | choosing to tap ) <things> ( for | to [help] pay for ) @( convoke | improvise )",
    lambda things, way: {"paying": things, "ways": (way,)},
)
_DETAIL.add("convoking [it] with <things>", lambda things: {"paying": things, "ways": ("convoke",)})
_DETAIL.add(
    "( delving [away] <things> | [by] exiling <things> ( for | to | with | to pay for ) delve )",
    lambda a, b: None if (a or b)[0].what == Look(noun="card") else {"paying": _buried(a or b), "ways": ("delve",)},
)
_DETAIL.add(
    "( emerging from <thing> | [by] sacrificing <thing> to|for emerge )",
    lambda a, b: {"paying": (a or b,), "ways": ("emerge",)},
)

_MANA_OF: Phrase[Mention] = TABLE_TALK.phrase("mana-of")
_MANA_OF.add(
    "( [the] mana ( from | of | off [of] | produced|made by ) <thing> | <its> mana | <thing> mana )",
    lambda *sources: next(filter(None, sources)),
)
DEED.add(
    f"{verb('use', 'spend')} <mana-of> ( on | for | {_TO_PAY} ) <bill>",
    lambda it, actions: _helped(actions, PayWith(SAME, source=it)),
)
DEED.add(f"{verb('use', 'spend')} <mana-of> to <deed>", lambda it, actions: _helped(actions, PayWith(SAME, source=it)))
_BILL.add("[the] <way> [cost] on|of|for <thing>", lambda way, it: activating(it, way) if way in _ABILITIES else None)
_BILL.add("<its> <way> [cost]", lambda it, way: activating(it, way) if way in _ABILITIES else None)


@QUESTION.rule(
    f"{CAN} ( <mana-of> | <thing> ) ( [help] pay [for] | be used|spent ( on | for | to pay for | to cast ) ) <bill>"
)
def _(mana: Mention | None, source: Mention, actions: Actions) -> Question | None:
    paid = _helped(actions, PayWith(SAME, source=mana or source)) if (mana or source).what else None
    return Can(paid[0], paid[1:]) if paid else None


# The mana of a land that names a type, which is the type of the spell.
_RIGHT_TYPE = (
    "[,] ( ( of | on | for | naming | set to ) the right|named|chosen|correct [creature] type "
    "| [with] [the] right|correct [creature] type named|chosen )"
)
_COLORED_MANA: Phrase[Mention] = TABLE_TALK.phrase("colored-mana-of")
_COLORED_MANA.add(
    "( [the] colored mana ( from | of | off [of] ) <thing> | <its> colored mana )", lambda it, its: it or its
)
_COLORED_MANA.add(f"<mana-of> {_RIGHT_TYPE}", lambda it: it)


def _in_color(actions: Actions | None, source: Mention) -> Actions | None:
    paid = _helped(actions, PayWith(SAME, source=source))
    return (*paid, Pays(SAME, in_color=True)) if paid and isinstance(paid[0], Cast) else None


DEED.add(
    f"{verb('use', 'spend')} <colored-mana-of> ( on | for | to cast | to pay for ) <card>",
    lambda it, card: _in_color(casting(card), it),
)

# An action, and then how it is paid for.
_PAID: Phrase[Actions] = TABLE_TALK.phrase("paid")
_PAID.add(f"<deed> [,] [and|by] <help> {_TO_PAY} {_ITS_COST}", _helped)
_PAID.add(
    "<deed> [,] <spending> [,]",
    lambda actions, spend: (*actions, spend) if isinstance(actions[-1], Cast) else None,
)
_PAID.add(
    "<deed> with|using <spent>",
    lambda actions, mana: (*actions, Spend(SAME, mana=mana)) if isinstance(actions[-1], Cast) else None,
)
_PAID.add("<deed> with|using <mana-of>", lambda actions, it: _helped(actions, PayWith(SAME, source=it)))
_PAID.add("<deed> with|using <colored-mana-of>", _in_color)
DOING.include(_PAID)


@QUESTION.rule("<able> <paid>")
def _(player: Who, actions: Actions) -> Question:
    first, *rest = (action for action in done_by(player, actions) if isinstance(action, Action))
    return Can(first, tuple(rest))
