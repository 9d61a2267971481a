"""Cascade, told with the spell that has it or without."""

from engine.situation.availability import Cascading
from engine.situation.grammar import CLAUSE, PREDICATE, Statements
from engine.situation.mentions import CONTROLLER, SAME, TOPIC, Mention
from engine.situation.model import Cast
from engine.situation.phrases.actions import BEFALLING, DOING, verb
from engine.situation.turnouts import KeywordChoice

_CASCADE = verb("cascade")
_OFF = "( off [of] | with | from | via )"
_HIT = f"( {verb('hit', 'flip', 'reveal', 'find')} [into] )"


def _cascade(source: Mention, hit: Mention) -> Statements | None:
    return (Cast(SAME, source), KeywordChoice(SAME, "cascade", hit)) if source.what else None


DOING.add(f"{_CASCADE} {_OFF} <card> [,] ( into | [and] {_HIT} ) <card>", _cascade)
DOING.add(f"{_CASCADE} into <card> {_OFF} <card>", lambda hit, source: _cascade(source, hit))
DOING.add(f"{_HIT} <card> {_OFF} <its> cascade", lambda hit, source: _cascade(source, hit))
DOING.add(f"{_HIT} <card> {_OFF} [the|a|its] cascade", lambda hit: (Cascading(SAME, hit),))
DOING.add(f"{_CASCADE} ( into | and {_HIT} ) <card>", lambda hit: (Cascading(SAME, hit),))
BEFALLING.add(
    f"{_CASCADE} and {_HIT} <card>", lambda hit: (Cast(CONTROLLER, TOPIC), KeywordChoice(CONTROLLER, "cascade", hit))
)
CLAUSE.add(
    f"( <its> | <thing> ) cascade {_HIT} <card>",
    lambda its, it, hit: (Cast(CONTROLLER, its or it), KeywordChoice(CONTROLLER, "cascade", hit)),
)
PREDICATE.add(f"cascade {_HIT} <card>", lambda hit: (Cascading(SAME, hit),))
