"""Effects that add mana, and the ways to say which mana (rule 106)."""

from typing import Literal

from engine.abilities.filters import ANYTHING
from engine.abilities.node import Alteration, Amount, Effect, Filter, Node, Pattern, Quantity, Ref, Rule, node

CHOSEN_COLOR = "chosen"  # in place of a letter


class ManaKind(Node):
    __slots__ = ()


@node
class Symbols(ManaKind):
    options: tuple[str, ...]  # ("GG",) or ("G", "U")


@node
class CouldProduce(ManaKind):
    ref: Ref
    colors_only: bool


@node
class ColorsOf(ManaKind):
    ref: Ref
    each: bool = False  # one of every color, not one of any


@node
class ChosenColor(ManaKind):
    others: tuple[str, ...] = ()  # as in "{G} or one mana of the chosen color"


@node
class Produced(ManaKind):
    """ "Any type that land produced"."""


@node
class CommanderColors(ManaKind):
    pass


@node
class Rider(Node):
    """What follows from spending the mana on such a spell."""

    event: Pattern
    effect: Effect
    triggers: bool = False


@node
class ManaRestriction(Node):
    """What mana can be spent on, and what else comes with it (106.6). None rules out that whole use."""

    spell: Filter | None
    ability_source: Filter | None = None
    other_costs: bool = False
    rider: Rider | None = None
    stays: Literal["", "end of turn", "end of combat"] = ""


UNRESTRICTED = ManaRestriction(ANYTHING, ANYTHING, True)


@node
class SpendsAsAnyColor(Rule):
    """Of a player (609.4b)."""

    spell: Filter | None = None  # None for any cost
    any_type: bool = False
    only: str = ""  # mana of this one type
    ability_source: Filter | None = None  # if it is only for activating abilities


@node
class KeepsMana(Rule):
    """Of a player, as steps and phases end."""

    types: str
    becomes: str = ""


@node
class AddMana(Effect):
    amount: Quantity
    kind: ManaKind
    mixed: bool = False  # "in any combination"
    restriction: ManaRestriction | None = None


@node
class ChooseColorOf(Effect):
    ref: Ref


@node
class MultiplyMana(Alteration):
    factor: int


@node
class ProduceInstead(Alteration):
    kind: ManaKind
    keeps_amount: bool
    keeps_colorless: bool = False  # "instead of any other color"
    only: str = ""  # "instead of white mana"


@node
class SymbolsOf(ManaKind):
    """One for each colored symbol in a mana cost."""

    ref: Ref


@node
class CouldMake(Filter):
    """It could produce any of that mana (106.7)."""

    kind: ManaKind


@node
class ChosenDevotion(Amount):
    pass


@node
class Unspent(Amount):
    types: str


@node
class PaysLifeFor(Rule):
    """Of a player: 2 life will do for each symbol of this color."""

    color: str
