"""Effects on the status of permanents."""

from engine.abilities.node import Effect, Ref, node


@node
class Tap(Effect):
    ref: Ref


@node
class Untap(Effect):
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
