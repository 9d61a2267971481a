"""What a story means by "the original" and by "the token copy"."""

from engine.game.effects.spell_copies import SpellCopied
from engine.game.meaning import fits
from engine.game.objects import Entity, GameObject
from engine.game.state import Context
from engine.situation.copying import CopiesAPermanent, WasCopied


@fits.register
def _(test: WasCopied, entity: Entity, context: Context) -> bool:
    if not isinstance(entity, GameObject) or entity.is_copy or entity.thing < 0:
        return False
    return any(copy.subject.thing == entity.thing for copy in context.game.events(SpellCopied))


@fits.register
def _(test: CopiesAPermanent, entity: Entity, context: Context) -> bool:
    return (
        isinstance(entity, GameObject) and entity.token and entity.thing < 0 and entity.printed().unstated is not None
    )
