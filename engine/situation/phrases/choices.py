"""Choices that are made while something resolves or is paid for."""

from engine.abilities.mana import COLOR_NAMES
from engine.situation.grammar import CLAUSE, DEED
from engine.situation.mentions import CONTROLLER, SAME, Mention, Payment
from engine.situation.model import Befall, Decide
from engine.situation.phrases.actions import DOING, Actions, verb
from engine.situation.stated import Look

_COUNTERS = "[the|those|its|both] [two] [<counter>] counter(s)"
CHOOSES_NOT_TO = f"( {verb('choose', 'decide')} ( not to | to not ) | {verb('decline', 'refuse')} to )"
_WONT = f"( doesn't|don't|didn't|won't|can't | {CHOOSES_NOT_TO} )"
_WITH_THE_COUNTERS = Mention(Look(("creature",), noun="counters"), "the")
_CHOOSE = verb("choose", "pick")

DEED.add(
    f"{verb('put', 'place')} {_COUNTERS} on|onto <things>", lambda _, things: (Decide(SAME, True, "counters", things),)
)
DEED.add(
    f"{verb('take', 'accept')} ( {_COUNTERS} | the offer|gift|deal ) [on|for <things>]",
    lambda _, things: (Decide(SAME, True, "counters", things or ()),),
)
DEED.means(f"( {verb('decline', 'refuse')} | {_WONT} take|put|accept ) {_COUNTERS}", (Decide(SAME, False, "counters"),))
DEED.means(f"( {verb('decline', 'refuse')} [the offer] | {verb('choose')} not to )", (Decide(SAME, False),))
DEED.means(verb("accept"), (Decide(SAME, True),))

_PRICE = "[ it | [the] [extra] ( <symbols> | <number> [mana|life] ) | the tax|cost|mana|life ]"
_FOR = "[ [for] the ward [cost] | for it | for ( <thing> | <its> trigger|ward|tax ) ]"


def _payment(accepts: bool, source: Mention | None) -> Actions:
    return (Payment(SAME, accepts, source) if source else Decide(SAME, accepts, "payment"),)


DEED.add(f"{verb('pay')} {_PRICE}", lambda *_: (Decide(SAME, True, "payment"),))
DOING.add(f"{verb('pay')} {_PRICE} {_FOR}", lambda _, __, it, its: _payment(True, it or its))
DOING.add(f"{_WONT} pay {_PRICE} {_FOR}", lambda _, __, it, its: _payment(False, it or its))

DEED.add(
    f"{_CHOOSE} [to copy|sacrifice|discard|keep|exile|return] <things>",
    lambda things: (Decide(SAME, picks=things),),
)
DOING.add(f"{_CHOOSE} <who>", lambda who: (Decide(SAME, picks=(who,)),) if who.kind != "they" else None)
DOING.add(f"{verb('find', 'fetch', 'imprint')} <things>", lambda things: (Decide(SAME, picks=things),))
DOING.add(f"{verb('target')} <aims> [ with the|its trigger|etb ]", lambda aims: (Decide(SAME, picks=aims),))
DOING.add(f"{verb('aim', 'point')} the copy|trigger at <aims>", lambda aims: (Decide(SAME, picks=aims),))
CLAUSE.add(f"the|its trigger|etb|copy {verb('target')} <aims>", lambda aims: (Decide(CONTROLLER, picks=aims),))
DEED.add(
    f"( {_CHOOSE} <option> | {verb('name')} <named> | {_CHOOSE} <modes> )",
    lambda *said: (Decide(SAME, option="".join(filter(None, said))),),
)
DEED.add(f"{_CHOOSE}|{verb('name')} <mana>", lambda mana: (Decide(SAME, option=COLOR_NAMES[mana]),))
DEED.add(f"{_CHOOSE} ( @( all ) | <number> )", lambda every, number: (Decide(SAME, option=every or str(number)),))

_IT = "( it|him|her | the|my|his|their commander )"
DEED.means(
    f"{verb('move', 'put', 'send', 'return')} {_IT} [back] to|in|into the|my|his|her|their command zone [instead]",
    (Decide(SAME, True, "command zone"),),
)
DOING.means(
    f"( {verb('let')} {_IT} go to | {verb('leave', 'keep')} {_IT} in ) "
    "[the|my|his|her|their] hand|graveyard|exile|library",
    (Decide(SAME, False, "command zone"),),
)
DOING.means(
    f"{verb('keep')} {_IT} out of the command zone",
    (Decide(SAME, False, "command zone"),),
)
DEED.add(
    "have|has <thing> ( enter|come [in | the battlefield] as | become ) a copy of <thing>",
    lambda _, original: (Decide(SAME, picks=(original,)),),
)
DOING.add(f"{verb('change')} the target(s) to <aims>", lambda aims: (Decide(SAME, picks=aims),))
DOING.add(
    f"{verb('move')} {_COUNTERS} [ from <thing> ] to|onto <thing>",
    lambda kind, origin, it: (
        Befall(origin or _WITH_THE_COUNTERS, "moves counters", detail=kind or "+1/+1", other=it),
    ),
)
