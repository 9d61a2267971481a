"""The parts of keywords and keyword actions about counters that other words can't express."""

from engine.abilities.node import Alteration, Amount, Condition, Effect, Filter, Pattern, Quantity, Ref, node
from engine.abilities.references import IS_THIS


@node
class Adapt(Effect):
    count: Quantity


@node
class Monstrosity(Effect):
    count: Quantity


@node
class Monstrous(Filter):
    pass


@node
class BecomesMonstrous(Pattern):
    subject: Filter


@node
class Bolster(Effect):
    count: Quantity


@node
class Endure(Effect):
    ref: Ref
    count: Quantity


@node
class LendAbilities(Effect):
    """Backup: the source's abilities below that keyword, until end of turn."""

    ref: Ref


@node
class Outgrows(Condition):
    """Evolve: that creature has more power or more toughness than the source."""

    ref: Ref


@node
class Bloodshed(Amount):
    """The damage that opponents have been dealt this turn."""


@node
class Amplify(Alteration):
    each: int


@node
class Devour(Alteration):
    food: Filter
    each: int


@node
class Devoured(Amount):
    filter: Filter


@node
class Tribute(Alteration):
    count: int


@node
class TributePaid(Condition):
    pass


@node
class EntersCompleated(Pattern):
    """The source would enter with loyalty, and life was paid for its Phyrexian mana."""

    subject: Filter = IS_THIS


@node
class Compleat(Alteration):
    pass
