"""Effects on the status of permanents."""

from engine.abilities.node import Effect, Filter, Pattern, Ref, node


@node
class Tap(Effect):
    ref: Ref


@node
class Untap(Effect):
    ref: Ref


@node
class TapOrUntap(Effect):
    ref: Ref


@node
class Unattach(Effect):
    ref: Ref


@node
class Attach(Effect):
    attachment: Ref
    host: Ref


@node
class Regenerate(Effect):
    ref: Ref


@node
class Transform(Effect):
    ref: Ref


@node
class BecomesAttached(Pattern):
    subject: Filter
    other: Filter
    attached: bool = True


@node
class Transforms(Pattern):
    subject: Filter
    into: Filter
