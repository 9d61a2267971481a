"""What cards say about commanders (rule 903) and the monarch (725)."""

from engine.abilities.filters import IsKind, IsPlayer, OwnedBy, all_of
from engine.abilities.node import Amount, Effect, Filter, Pattern, Ref, node
from engine.abilities.references import IS_YOU, Each


@node
class CommanderCasts(Amount):
    """How many times you have cast your commanders from the command zone."""


@node
class IdentityColors(Amount):
    """How many colors your commanders' color identity has."""


@node
class YourCommanders(Ref):
    """In whatever zone they are (903.3e)."""


@node
class IsMonarch(Filter):
    pass


@node
class BecomeMonarch(Effect):
    pass


@node
class BecomesMonarch(Pattern):
    player: Filter


@node
class OutsideIdentity(Filter):
    """Of a color that isn't in your commanders' color identity."""


YOUR_COMMANDER = all_of(IsKind("commander"), OwnedBy(IS_YOU))
MONARCH = Each(all_of(IsPlayer(), IsMonarch()))
