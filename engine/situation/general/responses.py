"""General questions of what can be responded to, or countered."""

from engine.grammar import Phrase
from engine.situation.general.attempts import PLAY
from engine.situation.general.disputes import Dispute
from engine.situation.general.grammar import IN_GENERAL, asks

_MOVE_MADE: Phrase[str] = IN_GENERAL.phrase("move")
_ANYONE = "[ a | the | my [own] | me | their | his | someone | a|my opponent ]"
for _words, _move in {
    "( [playing] [a] land [ drop | play | be played ] )": "land",
    "( mana ability | tapping [a] [land] for mana | tapping [a] land )": "mana ability",
    "( activated ability | activating a ability )": "activated ability",
    "( triggered ability | trigger | etb [trigger|ability|effect] )": "trigger",
    "( equip [ability] | equipping )": "equip",
    "( loyalty | planeswalker ) ability": "loyalty ability",
    "( spell | instant | sorcery | creature spell | counterspell )": "spell",
    "( cycling )": "cycling",
}.items():
    _MOVE_MADE.means(f"{_ANYONE} {_words}", _move)
_COUNTERING = "[,] [ by countering it | like counter it | with a instant|counterspell | or counter it ]"
PLAY.add(f"respond to <move> {_COUNTERING}", lambda move: Dispute("respond", detail=move))
PLAY.add("counter <move>", lambda move: _countering(move))
asks("do", "<move>", "( use | go on ) the stack", lambda move: Dispute("respond", detail=move))
asks("can", "<move>", "be responded to", lambda move: Dispute("respond", detail=move))
asks("can", "<move>", "be countered", lambda move: _countering(move))


def _countering(move: str) -> Dispute | None:
    """Some cards counter abilities, so for one on the stack the means has to be said."""
    return Dispute("respond", detail=move) if move in ("land", "mana ability") else None


PLAY.add("counter <move> with a [normal|regular] counterspell", lambda move: Dispute("counterspell", detail=move))
asks("can", "[a] [normal|regular] counterspell", "counter|stop <move>", lambda m: Dispute("counterspell", detail=m))
asks("do", "[a] counterspell", "( counter|stop | work on ) <move>", lambda m: Dispute("counterspell", detail=m))
