"""What is found, revealed, devoured or copied as something resolves or enters, and whether it can be."""

from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.choosing import CanPick, Opting, Picking
from engine.situation.grammar import CLAUSE, DEED, QUESTION, TABLE_TALK
from engine.situation.mentions import CONTROLLER, SAME, Has, Mention, Who
from engine.situation.model import Decide, Question
from engine.situation.phrases.actions import DOING, verb
from engine.situation.phrases.choices import CHOOSES_NOT_TO
from engine.situation.phrases.players import THEIR
from engine.situation.phrases.question_terms import CAN

_TO_HAND = f"[ ( to | and ) put [it|them] into {THEIR} hand ]"
_AS_IT_ENTERS = "[ as it enters [the battlefield] ]"
_SEARCH = f"{verb('search', 'tutor')} [ {THEIR} library|deck ] for"

_PICKED: Phrase[CanPick] = TABLE_TALK.phrase("picked")
for _verb, _pattern in {
    "find": f"( find|fetch|tutor | {_SEARCH} ) <things> [ from {THEIR} library|deck ]",
    "reveal": f"reveal <things> [ for amplify ] {_TO_HAND}",
    "sacrifice": f"sacrifice|devour|exploit <things> {_AS_IT_ENTERS}",
    "put": "put <things> ( onto the battlefield | into play )",
    "choose": "choose|pick|take <things>",
    "name": "name <things>",
    "copy": f"copy <things> {_AS_IT_ENTERS}",
}.items():
    _PICKED.add(_pattern, lambda things, how=_verb: CanPick(SAME, how, things))
_PICKED.add(
    "have <thing> enter|come [ in | the battlefield ] as a copy of <thing>",
    lambda it, original: CanPick(SAME, "copy", (original,), it),
)


@_PICKED.rule("attach|put <thing> to|on|onto <thing> [ as <thing> enters|returns [ [to] the battlefield ] ]")
def _(aura: Mention, host: Mention, entering: Mention | None) -> CanPick | None:
    is_same = entering is None or entering.what in (None, aura.what)
    return CanPick(SAME, "enchant", (host,), aura) if is_same else None


_SOURCE: Phrase[Mention] = TABLE_TALK.phrase("offering")
_SOURCE.add("( <thing> | <its> ( [triggered|activated|last] ability | trigger ) )", lambda it, its: it or its)


@QUESTION.rule("<able> [choose to] <picked> [ with|using|off <offering> ]")
def _asked(player: Who, picked: CanPick, source: Mention | None) -> Question:
    return replace(picked, player=player, source=source)


QUESTION.add("<able> use <offering> to <picked>", lambda player, source, picked: _asked(player, picked, source))
QUESTION.add(
    "<able> get|grab <things> with|using|off <offering>",
    lambda player, things, source: CanPick(player, "find", things, source=source),
)
QUESTION.add(f"{CAN} <offering> [still] <picked>", lambda source, picked: _asked(CONTROLLER, picked, source))
QUESTION.add(
    f"{CAN} <thing> [still] enter [the battlefield] as a copy of <thing>",
    lambda it, original: CanPick(CONTROLLER, "copy", (original,), source=it),
)

for _verb, _pattern in {
    "find": f"{_SEARCH} <things>",
    "reveal": f"{verb('reveal')} <things> [ for amplify ] {_TO_HAND}",
    "sacrifice": f"{verb('devour', 'exploit')} <things>",
    "populate": f"{verb('populate')} <things>",
    "enchant": f"{verb('choose')} to enchant <things>",
}.items():
    DOING.add(_pattern, lambda things, how=_verb: (Picking(SAME, how, things),))
DOING.add(
    f"{verb('choose', 'make')} <thing> [as] {THEIR} ( ring-bearer | ring bearer )",
    lambda it: (Decide(SAME, picks=(it,)),),
)
DEED.add(
    f"{CHOOSES_NOT_TO} "
    "@( draw | search | reveal | sacrifice | discard | exile | cast | return | untap | create | gain | put | attach ) "
    f"[ it | anything | a card | {THEIR} library | the life | the|a token ]",
    lambda what: (Opting(SAME, False, verb=what),),
)
DEED.add(
    f"{verb('reveal')} the top card of {THEIR} library|deck [ to try and|to counter <thing> ]",
    lambda _: (Opting(SAME, True, verb="reveal"),),
)
CLAUSE.add(
    "the top <number> cards of <whose> library|deck are [, in order ,] <things> [ [,] in that order ]",
    lambda n, who, cards: (Has(who, cards, Zone.LIBRARY),) if sum(card.count or 0 for card in cards) == n else None,
)
