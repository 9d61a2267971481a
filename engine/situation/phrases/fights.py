"""Fights, and other spells that set one creature on another."""

from engine.situation.grammar import DEED
from engine.situation.mentions import Mention
from engine.situation.model import Befall
from engine.situation.phrases.actions import DOING, Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import casting, using

_FIGHT = f"{verb('have', 'make')} <thing> fight <thing>"
DOING.add(_FIGHT, lambda it, other: (Befall(it, "fights", other=other),))
DEED.add(
    f"{_FIGHT} with|using|via <card>", lambda it, foe, card: using(card, {"targets": (it, foe), "purpose": "fight"})
)


@DEED.rule(f"{verb('cast', 'play', 'use')} <card> with|using|on <thing> ( on|against|at|targeting | to fight ) <thing>")
def _between(card: Mention, own: Mention, other: Mention) -> Actions | None:
    is_between_two = oracle_text(card).lower().count("target creature") == 2
    return casting(card, {"targets": (own, other)}) if is_between_two else None


DEED.add("<verbed> with <thing> on|against|at|targeting <thing>", lambda card, a, b: _between(Mention(card), a, b))
