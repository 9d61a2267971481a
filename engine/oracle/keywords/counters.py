"""Keywords that deal in counters."""

from engine.citation import Citation
from engine.oracle.keywords.defining import numbered, plain

PERSIST = Citation("702.79a", "Persist returns a creature that died with no -1/-1 counters, with one on it.")
UNDYING = Citation("702.93a", "Undying returns a creature that died with no +1/+1 counters, with one on it.")
_RETURNS = (
    "When this permanent dies, if it had no {0} counters on it, "
    "return it to the battlefield with a {0} counter on it under its owner's control."
)

plain("infect")
plain("wither")
numbered("toxic")
plain("persist", PERSIST, _RETURNS.format("-1/-1"))
plain("undying", UNDYING, _RETURNS.format("+1/+1"))
