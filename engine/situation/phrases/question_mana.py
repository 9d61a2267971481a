"""Questions of what mana something can make."""

from engine.situation.grammar import QUESTION
from engine.situation.phrases.question_terms import CAN, DOES, IS, THEIR
from engine.situation.questions import CanMake, HowMany, Tally

_STILL = "[still|actually|now|then|also|even]"
_MAKE = "( make | produce | add | generate | tap for | be tapped for | give [me] )"
_CAN_IT = f"( {CAN}|{DOES} <thing> {_STILL} | {IS} <thing> {_STILL} able to | will|would <thing> {_STILL} be able to )"
_WHICH = "what|which ( color(s)|type(s)|kind(s) [of mana] | mana )"


QUESTION.add(f"{_CAN_IT} {_MAKE} <mana> [ at all | too | as well ]", lambda a, b, c, mana: CanMake(a or b or c, mana))
QUESTION.add(f"{CAN} <thing> {_STILL} {_MAKE} [any] mana [at all]", lambda source: CanMake(source, ""))
QUESTION.add(f"{_CAN_IT} {_MAKE} anything [at all]", lambda a, b, c: CanMake(a or b or c, ""))
QUESTION.add("<able> tap|use <thing> ( for | to make|get|add|produce ) <mana>", lambda _, it, mana: CanMake(it, mana))
QUESTION.add(
    "<able> get|make|add|produce <mana> [ ( from | with | out of | off [of] ) <thing> ]",
    lambda player, mana, it: CanMake(it or player, mana),
)
QUESTION.add(
    "<able> get|make|add|produce [any] mana ( from | with | out of | off [of] ) <thing>", lambda _, it: CanMake(it, "")
)
QUESTION.add(f"( what | {_WHICH} ) {CAN}|{DOES} <thing> {_STILL} {_MAKE}", lambda it: CanMake(it, None))
QUESTION.add(
    f"( what | {_WHICH} ) {CAN}|{DOES} <who> ( get|make from|with <thing> | tap <thing> for "
    "| get when|if <who> tap <thing> )",
    lambda _, made, tapped, __, it: CanMake(made or tapped or it, None),
)
QUESTION.add(
    f"how many [different] colors [of mana] {CAN} <thing> {_MAKE}", lambda it: CanMake(it, None, counts_colors=True)
)
QUESTION.add(
    f"how much [mana] ( {IS} | ends up | will be ) in <whose> [mana] pool",
    lambda who: HowMany(Tally(who, "mana in pool")),
)
QUESTION.add(
    f"how much [mana] {DOES} <who> ( have | end up with ) in {THEIR} [mana] pool",
    lambda who: HowMany(Tally(who, "mana in pool")),
)
