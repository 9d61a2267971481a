"""What is asked only while a message is read. None of these is left in a Situation."""

from engine.abilities.node import Node, Ref, node
from engine.situation.model import Question


@node
class IsThatRight(Question):
    """It takes up some hearsay."""

    is_echo: bool = False  # "Does it?" asks whether it does, even if it was said that it doesn't


@node
class NewQuestion(Node):
    """A question follows, which supersedes any hearsay."""

    is_exact: bool = False  # it gives a meaning to words that another reading passes over
    is_loose: bool = False  # it asks only for the result, so any other reading is better
    is_terse: bool = False  # "Dead?", which may be no question if another follows


@node
class CommanderDamage(Question):
    """Whether damage counts as commander damage."""

    from_ability_of: Ref | None


EXACT = NewQuestion(is_exact=True)
