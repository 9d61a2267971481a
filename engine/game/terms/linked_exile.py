"""The cards that a linked ability of the same object exiled (607.2a)."""

from engine.abilities.references import ExiledWith, LinkedExile
from engine.citation import Citation
from engine.game.errors import Undetermined
from engine.game.meaning import fits, refer
from engine.game.objects import Entity, GameObject
from engine.game.state import Context
from engine.game.subtleties import is_acting, remark

LINKED = Citation("607.2a", "“Exiled with” means only the cards that the same object's linked ability exiled.")


def _link(context: Context) -> str:
    """Printed abilities share their exiled cards. A keyword's or a granted ability's are kept apart."""
    game, source, ability = context.game, context.source, context.ability
    if ability and ability.keyword not in ("", "hideaway"):
        return f"exiled by {ability.keyword}"
    granted = ability in game.now(source).abilities and ability not in game.copiable(source).abilities
    return "exiled by a granted ability" if granted and not source.gone else "exiled"


def link_exiled(cards: list[GameObject], context: Context) -> None:
    if context.game.imagined is None:
        context.source.memory.setdefault(_link(context), []).extend(cards)  # 607.2a


def _linked(context: Context) -> list[GameObject]:
    source = context.source
    cards: list[GameObject] | None = source.memory.get(_link(context), source.memory.get("exiled") and [])
    if cards is None and source.from_the_start and not context.game.complete:
        raise Undetermined(f"That turns on what was exiled with {context.game.name(source)}, which I wasn't told.")
    if is_acting(context):
        remark(context.game, f"{context.cause} finds only what its own linked ability exiled", LINKED)
    return [card for card in cards or () if not card.gone and not card.arriving]


@refer.register
def _(ref: ExiledWith, context: Context) -> list[Entity]:
    return [card for card in _linked(context) if fits(ref.filter, card, context)]


@fits.register
def _(test: LinkedExile, entity: Entity, context: Context) -> bool:
    return entity in _linked(context)
