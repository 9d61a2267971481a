"""Questions of what blinking does: "does flickering it get rid of the Aura?"."""

from engine.abilities.steps import Step
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, TABLE_TALK, Statements
from engine.situation.mentions import (
    CONTROLLER,
    IT,
    TOPIC,
    About,
    Aside,
    Mention,
    Tie,
)
from engine.situation.model import Attack, Befall, When
from engine.situation.passing_questions import EXACT
from engine.situation.phrases.details import using
from engine.situation.phrases.players import ME
from engine.situation.phrases.question_claims import ASKED, Gap
from engine.situation.phrases.question_terms import DOES
from engine.situation.phrases.states import is_gear
from engine.situation.questions import IsThatMany, Tally, Whether

_BLINKING: Phrase[tuple[Mention, Mention | None]] = TABLE_TALK.phrase("blinking")
_BLINKING.add(f"{DOES} blinking|flickering <thing> [ with <card> ] [<adverb>]", lambda it, card, _: (it, card))


def _blinked(blinking: tuple[Mention, Mention | None], *facts: Tie | Aside) -> Statements:
    it, card = blinking
    it = replace(it, owner=it.owner or (ME if it.what else None), facts=(*it.facts, *facts))
    again = replace(it, determiner="the", facts=()) if it.what else IT
    told = using(card, {"targets": (again,), "purpose": "blink"}, by=ME) if card else (Befall(again, "flickered"),)
    return About(it), *(told or ())


@CLAUSE.rule("<blinking> ( get rid of | remove | shake off | knock off ) <thing> [ [from|on] it|him|her ]")
def _(blinking: tuple[Mention, Mention | None], gear: Mention) -> Statements | None:
    if not is_gear(gear) or gear.count != 1:
        return None
    host = next((fact for fact in gear.facts if isinstance(fact, Tie)), None)
    if host and (host.kind != "worn" or getattr(host.other, "what", None)):
        return None
    worn = replace(gear, facts=())
    return *_blinked(blinking, Tie("wearing", worn)), EXACT, Whether(replace(worn, determiner="the"), "falls off")


CLAUSE.add(
    "<blinking> ( make it|him|her summoning sick | give it|him|her summoning sickness ) [again]",
    lambda blinking: (*_blinked(blinking), EXACT, Whether(IT, "sick")),
)
CLAUSE.add(
    "<blinking> remove|take it|him|her ( from | out of ) combat",
    lambda blinking: (
        (*_blinked(blinking, Aside((Attack(CONTROLLER, (TOPIC,)),))), EXACT, Whether(IT, "out of combat"))
        if not blinking[0].facts
        else None
    ),
)
CLAUSE.add(
    "<blinking> draw [me] ( a | another ) card [again]",
    lambda blinking: (*_blinked(blinking), EXACT, IsThatMany(Tally(ME, "cards drawn"), None)),
)
TABLE_TALK.phrases["one-when"].means("past the ( end step | end of [the] turn )", When(which="next", step=Step.UPKEEP))
ASKED.add(
    "( come(s) back | return(s) ) as the <size>", lambda size: Whether(Gap("object"), "is", "{}/{}".format(*size))
)
