"""What can be known of how a spell was cast."""

from itertools import takewhile

from engine.abilities.how_cast import (
    CameFrom,
    EarlierSpells,
    Enabled,
    ManaSpent,
    NthOfTurn,
    StillYours,
    TargetCount,
    TimesPaid,
    WasPaid,
)
from engine.abilities.mana import COLORS, MANA_TYPES
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.game.effects.spell_copies import targeted_by
from engine.game.errors import Undetermined
from engine.game.events import Damage, LifeLoss, Move, SpellCast
from engine.game.mana.bill import Bill
from engine.game.meaning import evaluate, fits, holds, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context
from engine.game.terms.references import described


@fits.register
def _(test: CameFrom, entity: Entity, context: Context) -> bool:
    return isinstance(entity, GameObject) and entity.casting is not None and entity.casting.origin in test.zones


@fits.register
def _(test: WasPaid, entity: Entity, context: Context) -> bool:
    return isinstance(entity, GameObject) and entity.casting is not None and test.name in entity.casting.paid


@evaluate.register
def _(times: TimesPaid, context: Context) -> int:
    return context.source.casting.paid.count(times.name) if context.source.casting else 0


@evaluate.register
def _(spent: ManaSpent, context: Context) -> int:
    return sum(
        _spent_on(obj, spent.of, context) for obj in described(spent.ref, context) if isinstance(obj, GameObject)
    )


def _spent_on(obj: GameObject, of: str, context: Context) -> int:
    game, casting = context.game, obj.casting
    doubt = Undetermined(f"That turns on the mana spent on {game.name(obj)}. Say which lands there are, and no others.")
    if casting is None:
        if (obj.from_the_start or game.setting_up) and not game.complete:
            raise doubt
        return 0
    if casting.mana is None:
        spell = next((e.subject for e in game.events(SpellCast) if e.subject.casting is casting), obj)
        bill: Bill | None = spell.memory.get("mana paid")
        if not bill or (of and (bill.generic or not set(bill.symbols) <= set(MANA_TYPES) or of.islower())):
            raise doubt
        return bill.symbols.count(of) if of else bill.size
    game.script.minor_mattered |= bool(of)
    if of == "colors":
        return len({mana.type for mana in casting.mana if mana.type in COLORS})
    return sum(not of or of == mana.type or of in game.now(mana.source).types for mana in casting.mana)


@evaluate.register
def _(earlier: EarlierSpells, context: Context) -> int:
    spells = [cast.subject for cast in context.game.events(SpellCast, this_turn=True)]
    itself = refer(earlier.spell, context)
    context.game.assume("No other spells were cast this turn")
    return sum(fits(earlier.kind, spell, context) for spell in takewhile(lambda spell: spell not in itself, spells))


@evaluate.register
def _(count: TargetCount, context: Context) -> int:
    stacked = context.game.stacked
    total = sum(len(targeted_by(stacked[s])) for s in refer(count.spell, context) if isinstance(s, GameObject))
    return max(0, total - count.beyond)


@holds.register
def _(_: StillYours, context: Context) -> bool:
    obj = context.source
    while obj.successor and obj.zone is not Zone.BATTLEFIELD:
        obj = obj.successor
    return context.game.controller(obj) is context.controller


@holds.register
def _(condition: Enabled, context: Context) -> bool:
    game, card, player = context.game, context.source, context.controller
    match condition.keyword:
        case "spectacle":
            return any(loss.subject is not player for loss in game.events(LifeLoss, this_turn=True))
        case "surge":
            return any(cast.by is player for cast in game.events(SpellCast, this_turn=True))
        case "mayhem":
            moves = game.events(Move, this_turn=True)
            return card.zone is Zone.GRAVEYARD and any(e.new is card and e.verb == "discard" for e in moves)
    hits = [e.source for e in game.events(Damage, this_turn=True) if e.combat and isinstance(e.subject, Player)]
    own = [source for source in hits if game.controller(source) is player]
    if condition.keyword == "freerunning":
        return any(source.commander or "assassin" in game.now(source).types for source in own)
    return any(game.now(card).types & CREATURE_TYPES & game.now(source).types for source in own)


@fits.register
def _(test: NthOfTurn, entity: Entity, context: Context) -> bool:
    if not isinstance(entity, GameObject) or not entity.casting or entity.casting.origin is Zone.STACK:
        return False
    spells = [cast.subject for cast in context.game.events(SpellCast, this_turn=True)]
    if entity.zone is Zone.STACK and entity not in spells:
        spells.append(entity)
    such = [spell for spell in spells if fits(test.spell, spell, context)]
    return any(spell.casting is entity.casting for spell in such[test.n - 1 : test.n])
