"""Questions of who chooses when, and of acting in the middle of a resolution."""

from engine.grammar import Phrase
from engine.situation.grammar import QUESTION, TABLE_TALK
from engine.situation.phrases.question_terms import DOES
from engine.situation.questions import CanInterrupt, ChoosesAt, ChoosesBefore

_CHOOSE = "( choose|decide|pick | make my|your|his|her|their choice|decision )"
_MUST = f"{DOES} <who> [ have|get to ] {_CHOOSE}"
QUESTION.add(f"{_MUST} before <who> [does|do]", ChoosesBefore)
QUESTION.add(f"{_MUST} after <who> [does|do]", lambda second, first: ChoosesBefore(first, second))
QUESTION.add(f"{_MUST} @( first | last )", ChoosesAt)

_OWN_CHOICE = (
    "[ first | before|when|while ( choosing|deciding | making my|their|his|her [own] choice|decision "
    "| i|he|she|they ( choose(s)|decide(s)|pick(s) | has|have to choose|decide "
    "| make(s) my|his|her|their [own] choice ) ) ]"
)
QUESTION.add(
    f"{DOES} <who> [get to] know|see ( <whose> choice|decision | ( what | which creature|permanent|one ) <who> "
    f"( chose|chooses|picked|decided|sacrifices|sacrificed | is sacrificing|choosing "
    f"| has chosen|picked ) ) {_OWN_CHOICE}",
    lambda second, whose, who: ChoosesBefore(whose or who, second, is_seen=True),
)

_CHOICE: Phrase[bool] = TABLE_TALK.phrase("the-choice")
_CHOICE.means(
    "<who> ( choose(s)|pick(s)|decide(s)|choosing|picking|deciding | has|have chosen|picked ) [<thing>]", True
)
_CHOICE.means("( <whose> | the ) choice(s) [ is|are|being made ]", True)
_CHOICE.means("( <thing> | the creature(s) ) is|are|being chosen|picked", True)
_RESULT: Phrase[bool] = TABLE_TALK.phrase("its-result")
_RESULT.means("<thing> get(s)|getting|receive(s)|receiving [the|its] counters", True)
_RESULT.means("the counters ( ( are|being|get put|placed|added | go|going ) [ on|onto|to [<thing>] ] )", True)
# Nobody can do anything then, so what the player would do can't matter.
QUESTION.add(
    "<able> ( <deed> | <doing> | respond | act | do anything ) "
    "( after <the-choice> [,] but|and before | [in] between <the-choice> and ) <its-result>",
    lambda player, *_: CanInterrupt(player),
)
