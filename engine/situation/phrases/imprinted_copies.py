"""Casting a copy of a card that a permanent has exiled, as with Isochron Scepter."""

from engine.grammar import Phrase
from engine.records import replace
from engine.situation.copying import (
    THE_COPY,
)
from engine.situation.grammar import CLAUSE, TABLE_TALK, THING, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, About, Aside, Mention, Tie, Who
from engine.situation.model import Activate, Decide
from engine.situation.phrases.actions import DOING, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.players import ME
from engine.situation.phrases.question_frames import SUBJECT
from engine.situation.reshaping import Plainly

_SCEPTER: Phrase[Mention] = TABLE_TALK.phrase("copy-caster")
_SCEPTER.add("<thing>", lambda it: it if "copy the exiled card" in oracle_text(it) else None)
_SCEPTER.add(
    "[a|an|my] <plain-card> with <plain-card> on|under it",
    lambda it, card: (
        Mention(it, facts=(Tie("holding", Mention(card)),))
        if "copy the exiled card" in oracle_text(Mention(it))
        else None
    ),
)
_HELD: Phrase[tuple[Mention, ...]] = TABLE_TALK.phrase("copy-cast")
_HELD.add(
    "( a|the copy of <thing> | [a|an|the|my] <plain-card> [copy] )",
    lambda it, card: (replace(it, determiner="a", owner=None) if it else Mention(card),),
)
_HELD.means(
    "( a|the copy [ of my|the imprinted|exiled instant|spell|card ] | my|the imprinted instant|spell|card )", ()
)
_OFF = "( off [of] | with | from | using | via )"


def _castinga_copy(player: Who, source: Mention, held: tuple[Mention, ...]) -> Statements:
    facts = (*source.facts, *(Tie("holding", card) for card in held))
    return (Activate(player, replace(source, facts=facts)),)


DOING.add(f"{verb('cast')} <copy-cast> {_OFF} <copy-caster>", lambda held, it: _castinga_copy(SAME, it, held))
DOING.add(
    f"{verb('use', 'activate')} <copy-caster> ( to | and ) {verb('cast')} <copy-cast>",
    lambda it, held: _castinga_copy(SAME, it, held),
)
CLAUSE.add("<copy-caster> casts <copy-cast>", lambda it, held: _castinga_copy(CONTROLLER, it, held))
CLAUSE.add("<copy-caster>", lambda it: (About(it),) if any(isinstance(fact, Tie) for fact in it.facts) else None)
THING.add(
    f"<copy-cast> [ [that] i cast | cast ] {_OFF} <copy-caster>",
    lambda held, it: replace(THE_COPY, facts=(Aside(_castinga_copy(ME, it, held)),)),
)
THING.add("<copy-caster> 's copy|copies", lambda it: replace(THE_COPY, facts=(Aside(_castinga_copy(ME, it, ())),)))
SUBJECT.add(
    f"( using|activating ( it | <copy-caster> ) to cast <copy-cast> | casting <copy-cast> {_OFF} ( it "
    "| <copy-caster> ) )",
    lambda a, b, c, d: replace(THE_COPY, facts=(Aside(_castinga_copy(ME, a or d or IT, b or c or ())),)),
)
DOING.add(f"{verb('cast')} the copy at|on|targeting <aims>", lambda aims: (Decide(SAME, picks=aims), Plainly()))
