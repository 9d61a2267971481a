"""What players ask."""

from dataclasses import replace

from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.measures import CLAIMS, MEASURES, STATS, Sort
from engine.situation.mentions import Mention, Who
from engine.situation.model import Action, Attack, Question, When
from engine.situation.phrases.actions import Actions, done_by
from engine.situation.phrases.times import merged
from engine.situation.questions import (
    Can,
    CanInterrupt,
    CanMake,
    ChoosesBefore,
    HowMany,
    IsThatMany,
    Tally,
    WhatHappens,
    Whether,
)

_SUBJECT: dict[Sort, str] = {"player": "<who>", "object": "<thing>", "either": "<anyone>"}
_DOES = "do|does|will|would|did"
_CAN = "can|could|may"
_STILL = "[still|actually|now|then|also]"
_IN_ALL = "[ in total | total | altogether | overall | in all ]"


@CLAUSE.rule("<question> [<when>]")
def _(question: Question, when: When | None) -> Statements:
    return (replace(question, when=merged(question.when, when)) if when else question,)


def _can(actions: Statements) -> Question | None:
    return Can(actions[0]) if len(actions) == 1 and isinstance(actions[0], Action) else None


_ABLE: Phrase[Who] = TABLE_TALK.phrase("able")
_ABLE.add(f"( {_CAN} <who> | am|is|are <who> allowed|able to ) {_STILL} [legally]", lambda can, allowed: can or allowed)
QUESTION.add("<able> <deed>", lambda player, actions: _can(done_by(player, actions)))
QUESTION.add(f"{_CAN} <feat>", _can)
QUESTION.add("<able> attack <anyone>", lambda player, whom: Can(Attack(player, (), whom)))

_MAKE = "( make | produce | add | generate | tap for | be tapped for | give [me] )"
QUESTION.add(f"{_CAN}|{_DOES} <thing> {_STILL} {_MAKE} <mana>", CanMake)
QUESTION.add(f"{_CAN} <thing> {_STILL} make|produce|add [any] mana [at all]", lambda source: CanMake(source, ""))
QUESTION.add("<able> tap|use <thing> ( for | to make|get|add|produce ) <mana>", lambda _, it, mana: CanMake(it, mana))
QUESTION.add(
    "<able> get|make|add|produce <mana> ( from | with | out of ) <thing>", lambda _, mana, it: CanMake(it, mana)
)
QUESTION.add(
    f"what|which [ color(s)|type(s)|kind(s) [of mana] | mana ] {_CAN} <thing> {_MAKE}", lambda it: CanMake(it, None)
)

QUESTION.add(f"{_DOES} <who> choose|decide|pick before <who>", ChoosesBefore)
QUESTION.add(f"{_DOES} <who> choose|decide|pick after <who>", lambda second, first: ChoosesBefore(first, second))
QUESTION.add(
    f"{_DOES} <who> [get to] know <whose> choice [ before|when choosing|deciding ]", lambda b, a: ChoosesBefore(a, b)
)


@QUESTION.rule(
    "<able> <deed> ( after <who> chooses|picks|choose|pick [<thing>] [,] but|and before <thing> gets the counters "
    "| between <whose> choice and <thing> getting the counters )"
)
def _(
    player: Who, actions: Actions, who: Who | None, _: Mention | None, it: Mention | None, whose: Who, that: Mention
) -> Question | None:
    (action, *rest) = done_by(player, actions)
    return None if rest or not isinstance(action, Action) else CanInterrupt(action, who or whose, it or that)


for _name, _measure in MEASURES.items():
    _noun = (
        "[<counter>] counter(s)" if _measure.noun == "counters" else f"{_measure.noun.removesuffix('s')}(s) [<never>]"
    )
    _subject, _verbs = _SUBJECT[_measure.sort], f"( {' | '.join(_measure.verbs)} )"
    QUESTION.add(
        f"how much|many [total] {_noun} {_DOES} {_subject} {_STILL} {_verbs} {_IN_ALL}",
        lambda counter, subject, name=_name: HowMany(Tally(subject, name, counter)),
    )
    QUESTION.add(
        f"{_DOES} {_subject} {_STILL} {_verbs} [ any | <count> ] {_noun}",
        lambda subject, number, counter, name=_name: IsThatMany(Tally(subject, name, counter), number),
    )
TABLE_TALK.phrase("never")  # stands where other nouns have a kind of counter

QUESTION.add(
    "how many [<counter>] counters ( are | end up | will be ) [left] on <thing>",
    lambda counter, it: HowMany(Tally(it, "counters", counter)),
)
QUESTION.add(
    "how many [<counter>] counters ( are|get put|placed | go ) on <thing>",
    lambda counter, it: HowMany(Tally(it, "counters put", counter)),
)
QUESTION.add("how much mana is in <whose> [mana] pool", lambda player: HowMany(Tally(player, "mana in pool")))
QUESTION.means(
    "how much mana ( is that | is added|produced|made | does that make|give|add|produce )",
    HowMany(Tally(Who("same"), "mana added")),
)
QUESTION.add("what is|'s <whose> life total", lambda player: HowMany(Tally(player, "life")))
QUESTION.add(
    f"{_DOES} ( <thing> | <its> ability ) {_STILL} ( trigger | go off )",
    lambda thing, its: IsThatMany(Tally(thing or its, "triggers"), None),
)
_STAT = f"@( {' | '.join(STATS)} )"
QUESTION.add(f"what is|'s <its> {_STAT}", lambda it, stat: HowMany(Tally(it, stat)))
QUESTION.add(f"what is|'s the {_STAT} of <thing>", lambda stat, it: HowMany(Tally(it, stat)))
QUESTION.add(f"is <its> {_STAT} <number>", lambda it, stat, number: IsThatMany(Tally(it, stat), number))
QUESTION.add("what is|'s <its> converted mana cost", lambda it: HowMany(Tally(it, "mana value")))

_DETAIL: Phrase[str] = TABLE_TALK.phrase("claimed-ability")
_DETAIL.add("<ability>", lambda abilities: None if abilities[0].quality else abilities[0].keyword)
for _name, (_sort, _wordings) in CLAIMS.items():
    for _wording in _wordings:
        _opening, _rest = ("is|are", _wording[3:]) if _wording.startswith("be ") else (_DOES, _wording)
        _rest = _rest.replace("a {}", "a|an <type>").replace("{}", "<claimed-ability>")
        QUESTION.add(
            f"{_opening} {_SUBJECT[_sort]} {_STILL} {_rest}",
            lambda subject, detail="", *, name=_name: Whether(subject, name, detail),
        )

QUESTION.means(
    "( what happens [next|now|then] | what 's|is the result|outcome | what does the board look like )", WhatHappens()
)
QUESTION.means("what happens to <thing>", WhatHappens())
QUESTION.add(
    "what is the board after the <step> of turn <number>",
    lambda step, turn: WhatHappens(when=When(turn=turn, step=step)),
)
