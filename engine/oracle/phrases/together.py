"""Several objects that must suit one another: "with different names", "from a single graveyard"."""

from engine.abilities.filters import InZone, all_of, places
from engine.abilities.groups import InTotal, Together
from engine.abilities.node import Filter, Quantity, Ref
from engine.abilities.references import Chosen, Target
from engine.abilities.types import SUBTYPES
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import ORACLE
from engine.oracle.phrases.groups import SOME_OF
from engine.oracle.phrases.numbers import STAT
from engine.oracle.phrases.references import DETERMINED, TARGET

_AS_A_SET: Phrase[Filter] = ORACLE.phrase("as-a-set")
_AS_A_SET.table(
    {
        "from a single graveyard": all_of(InZone(Zone.GRAVEYARD), Together("same owner")),
        "controlled by the same player": Together("same controller"),
        "( controlled by different players | with different controllers )": Together("different controllers"),
        "( with | that each have ) different names": Together("different names"),
        "that share a land type": Together("shared type", SUBTYPES["land"]),
        "that share a creature type": Together("shared type", SUBTYPES["creature"]),
    }
)
_AS_A_SET.add(f"with total {STAT} <bound>", lambda stat, bound: InTotal(stat, *bound))

SET_OF: Phrase[Filter] = ORACLE.phrase("set-of")
SET_OF.add("<nouns> <as-a-set> [from|in <pile>]", all_of)
SOME_OF.add("<how-many> <set-of>", lambda count, test: (test, count))


@DETERMINED.rule("<how-many> <set-of>")
def _(count: tuple[Quantity, Quantity | None], test: Filter) -> Ref | None:
    # With no least number, or only a total to reach, it is plain whether the choice can be made.
    return Chosen(test, *count) if places(test) and count[0] == 0 else None


@TARGET.rule("<how-many> @[other] target <set-of>")
def _(count: tuple[Quantity, Quantity | None], other: str, test: Filter) -> Ref | None:
    return Target(test, *count, bool(other)) if places(test) else None
