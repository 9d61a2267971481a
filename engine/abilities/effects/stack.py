"""Effects on spells and abilities."""

from engine.abilities.effects.zones import Destination
from engine.abilities.node import Amount, Effect, Filter, Pattern, Quantity, Ref, Remembered, Rule, node


@node
class Counter(Effect):
    ref: Ref
    to: Destination | None = None  # in place of the graveyard


@node
class CopySpell(Remembered, Effect):
    """Or an ability."""

    ref: Ref
    count: Quantity = 1
    retarget: bool = False
    nonlegendary: bool = False
    one_for_each: Filter | None = None  # of these that it could target, and doesn't
    color: str = ""  # that the copy is instead


@node
class Retarget(Effect):
    ref: Ref
    must: bool = False  # "change the target", and not "choose new targets"
    to: Ref | None = None  # for one of the targets


@node
class Divided(Effect):
    """An effect on several targets, each of which gets its `Share` of the total (601.2d)."""

    effect: Effect
    total: Quantity
    evenly: bool = False  # among those that are left as it resolves


@node
class Share(Amount):
    pass


@node
class Copies(Pattern):
    player: Filter
    subject: Filter
    or_casts: bool = False


@node
class HasOneTarget(Filter):
    pass


@node
class ThatAbility(Ref):
    """The ability whose activation triggered this one."""


@node
class CounteredSource(Ref):
    """The source of the ability that was countered this way, if it fits."""

    filter: Filter


@node
class ExileOnResolving(Effect):
    """In place of going to its caster's graveyard. `then` speaks of the spell as its source."""

    spell: Ref
    then: Effect | None


@node
class CopiesOnceMore(Rule):
    """Of a player."""


@node
class HasSource(Filter):
    """An ability on the stack."""

    source: Filter
