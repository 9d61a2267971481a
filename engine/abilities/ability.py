"""The kinds of ability (rule 113.3), and costs."""

from dataclasses import field
from typing import Literal

from engine.abilities.mana import ManaCost
from engine.abilities.node import Change, Condition, Effect, Filter, Node, Pattern, Quantity, Ref, Rule, node
from engine.abilities.zones import Zone
from engine.citation import Citation

ON_BATTLEFIELD = (Zone.BATTLEFIELD,)


@node
class Cost(Node):
    mana: ManaCost = ()
    tap: bool = False
    untap: bool = False
    actions: tuple[Effect, ...] = ()
    loyalty: Quantity | None = None
    heading: str = ""  # a keyword printed before it, which limits the ability: exhaust, boast

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(
            self.mana + other.mana,
            self.tap or other.tap,
            self.untap or other.untap,
            self.actions + other.actions,
            other.loyalty if self.loyalty is None else self.loyalty,
            self.heading or other.heading,
        )


@node
class Affects(Node):
    """A continuous effect (rule 611). A rule that is about no one in particular has no subject."""

    subject: Ref | None
    parts: tuple[Change | Rule, ...]


@node
class Ability(Node):
    text: str = field(default="", kw_only=True, compare=False)
    keyword: str = field(default="", kw_only=True)  # the keyword that it is a part of
    rule: Citation | None = field(default=None, kw_only=True, compare=False)  # that defines the keyword
    zones: tuple[Zone, ...] = field(default=ON_BATTLEFIELD, kw_only=True)  # where it works (113.6)


Abilities = tuple[Ability, ...]


@node
class SpellAbility(Ability):
    effect: Effect


@node
class ActivatedAbility(Ability):
    cost: Cost
    effect: Effect
    limits: tuple[Condition, ...] = ()
    is_mana: bool = False  # 605.1a


@node
class TriggeredAbility(Ability):
    event: Pattern
    condition: Condition | None  # the intervening "if" (603.4)
    effect: Effect
    once_each_turn: bool = False
    is_mana: bool = False  # 605.1b
    twice_each_turn: bool = False


@node
class StaticAbility(Ability):
    condition: Condition | None
    effects: tuple[Affects, ...]
    defining: bool = False  # characteristic-defining (604.3)


@node
class Keyword(Ability):
    """The keyword itself. The abilities that it stands for follow it on the object."""

    amount: Quantity | None = None
    quality: Filter | None = None


@node
class AdditionalCost(Ability):
    cost: Cost
    optional: bool = False
    repeats: bool = False  # any number of times
    others: tuple[Cost, ...] = ()  # any one of which will do instead
    names: tuple[str, ...] = ()  # what it counts as paying, besides its keyword


@node
class AlternativeCost(Ability):
    """A cost to pay in place of the mana cost, which also allows casting from its `zones`."""

    condition: Condition | None
    cost: Cost
    face_down: bool = False
    transformed: bool = False
    discount: Literal["", "power", "mana value"] = ""  # of the creature that its last action uses


@node
class Unread(Effect):
    """Words that the grammar could not read, in place of an effect or a cost."""

    words: str
    only_on_resolving: bool = False  # they hold no target, mode or cost, so casting doesn't turn on them


@node
class UnreadAbility(Ability):
    """A line of unknown kind, which could do anything."""

    words: str
    anywhere: bool = True  # False if its words show that it works only in its `zones`


@node
class BeforeTheGame(Ability):
    """It works only on a deck or an opening hand, so it takes no part in play."""

    words: str
