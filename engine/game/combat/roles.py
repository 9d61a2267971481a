"""What abilities can ask about a combat and those in it."""

from engine.abilities.combat import (
    AtCombatPoint,
    AttackedBy,
    AttackersOf,
    Attacking,
    AttackingAlone,
    AttacksWith,
    BlockedBy,
    BlockersBeyondFirst,
    Blocking,
    ControlsLand,
    DeclaredCount,
    DeclaredPower,
    FirstCombat,
    Goaded,
    HasColorOf,
    HasDesignation,
    HasMostLife,
    OpponentsAttacked,
    TappedToAttack,
    WasAttacked,
    WhenDefending,
)
from engine.abilities.filters import HasStatus
from engine.abilities.node import rewritten
from engine.abilities.references import DefendingPlayer
from engine.abilities.steps import COMBAT, Step
from engine.game.combat.attacking import Declared, defenders
from engine.game.control import is_new
from engine.game.errors import Undetermined
from engine.game.events import AttackDeclared, BlockDeclared, Event, Move, StepBegun
from engine.game.granting import Particular
from engine.game.meaning import evaluate, fits, holds, match, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, Roles
from engine.game.terms.filters import known, stat
from engine.game.terms.references import rules_on


def _this_combat(game: Game) -> list[Event]:
    found: list[Event] = []
    for record in reversed(game.history) if game.step in COMBAT else ():
        if isinstance(record.event, StepBegun) and record.event.step is Step.BEGINNING_OF_COMBAT:
            break
        found.append(record.event)
    return found


def _is_blocking(game: Game, blocker: Entity, attacker: Entity) -> bool:
    if not isinstance(blocker, GameObject) or not isinstance(attacker, GameObject):
        return False
    if not blocker.gone and not attacker.gone:
        return attacker in game.combat.attackers and attacker in game.combat.blockers.get(blocker, ())
    # Last known information: one that has left counts if it was in combat to the end.
    there = all(
        part in one.memory if one.gone else part in game.combat.parts_of(one)
        for one, part in ((blocker, "blocking"), (attacker, "attacking"))
    )
    blocks = (block for block in _this_combat(game) if isinstance(block, BlockDeclared))
    return there and any(block.subject is blocker and block.attacker is attacker for block in blocks)


@fits.register
def _(test: Blocking, entity: Entity, context: Context) -> bool:
    return any(_is_blocking(context.game, entity, attacker) for attacker in refer(test.attacker, context))


@fits.register
def _(test: BlockedBy, entity: Entity, context: Context) -> bool:
    return any(_is_blocking(context.game, blocker, entity) for blocker in refer(test.blocker, context))


@fits.register
def _(test: Attacking, entity: Entity, context: Context) -> bool:
    defender = context.game.combat.attackers.get(entity) if isinstance(entity, GameObject) else None
    return defender is not None and fits(test.defender, defender, context)


@fits.register
def _(test: HasDesignation, entity: Entity, context: Context) -> bool:
    game = context.game
    if isinstance(entity, Player):
        return False
    match test.name:
        case "unblocked":  # 509.1h
            return game.step in COMBAT[2:] and game.combat.parts_of(entity) == ["attacking"]
        case "goaded":
            return bool(rules_on(game, entity, Goaded))
        case "renowned" | "paired":
            return test.name in entity.memory
        case "ready to attack":
            return not is_new(game, entity) or game.now(entity).has("haste")


@fits.register
def _(test: ControlsLand, entity: Entity, context: Context) -> bool:
    game = context.game
    found = isinstance(entity, Player) and any(fits(test.land, land, context) for land in game.controlled_by(entity))
    if not found and isinstance(entity, Player) and entity.mana_is_assumed:
        game.assume(entity.does(f"control no land that turns on {context.cause}"))
    return found


@fits.register
def _(test: HasColorOf, entity: Entity, context: Context) -> bool:
    colors = {color for one in refer(test.ref, context) for color in known(context.game, one, "colors").colors}
    return bool(colors) and not colors.isdisjoint(known(context.game, entity, "colors").colors)


@fits.register
def _(test: HasMostLife, entity: Entity, context: Context) -> bool:
    return isinstance(entity, Player) and all(entity.life >= other.life for other in context.game.in_turn_order())


@evaluate.register
def _(_: OpponentsAttacked, context: Context) -> int:
    attacks = (attack for attack in _this_combat(context.game) if isinstance(attack, AttackDeclared))
    return len({attack.defender for attack in attacks if isinstance(attack.defender, Player)})


@match.register
def _(pattern: AttacksWith, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, AttackDeclared) or not fits(pattern.subject, event.subject, context):
        return None
    others = (one for one in context.game.combat.attackers if one is not event.subject)
    return Roles(event, (event.subject,)) if any(fits(pattern.company, one, context) for one in others) else None


@evaluate.register
def _(count: BlockersBeyondFirst, context: Context) -> int:
    game = context.game
    return max(0, sum(fits(Blocking(count.attacker), blocker, context) for blocker in game.combat.blockers) - 1)


@evaluate.register
def _(_: DeclaredPower, context: Context) -> int:
    game, then = context.game, context.game.kept(Declared).characteristics
    attackers = [attack.subject for attack in _this_combat(game) if isinstance(attack, AttackDeclared)]
    powers = [(one, then[one].power if one in then else None) for one in attackers if game.active is context.controller]
    return sum(stat(game, one, "power") if power is None else power for one, power in powers)


def attacked_by(game: Game, creature: Entity) -> Entity | None:
    """What it is attacking, or was when it left combat (508.5)."""
    for past in _this_combat(game):
        if isinstance(past, AttackDeclared) and past.subject is creature:
            return past.defender
        if isinstance(past, Move) and past.new is creature:
            return past.attacking
    return None


@refer.register
def _(ref: AttackedBy, context: Context) -> list[Entity]:
    return list(filter(None, (attacked_by(context.game, one) for one in refer(ref.attacker, context))))


@fits.register
def _(_: AttackingAlone, entity: Entity, context: Context) -> bool:
    return list(context.game.combat.attackers) == [entity]


@holds.register
def _(_: FirstCombat, context: Context) -> bool:
    begun = context.game.events(StepBegun, this_turn=True)
    return context.game.step in COMBAT and sum(one.step is Step.BEGINNING_OF_COMBAT for one in begun) <= 1


@holds.register
def _(_: TappedToAttack, context: Context) -> bool:
    return context.roles is not None and context.roles.event in context.game.kept(Declared).tappings


@holds.register
def _(point: AtCombatPoint, context: Context) -> bool:
    game = context.game
    earlier = [one for one in game.events(StepBegun, this_turn=True) if one.step is Step.END_OF_COMBAT]
    too_late = point.first_combat and bool(earlier)
    if fits(point.player, game.active, context) and game.step in point.steps and not too_late:
        return True
    if not game.complete and not game.exhaustive:
        raise Undetermined(f"{game.name(context.source)} can be used only at a certain point in the turn. Say when.")
    return False


@holds.register
def _(_: WasAttacked, context: Context) -> bool:
    return any(isinstance(e, AttackDeclared) and e.defender is context.controller for e in _this_combat(context.game))


@evaluate.register
def _(count: DeclaredCount, context: Context) -> int:
    kinds = tuple(AttackDeclared if role == "attack" else BlockDeclared for role in count.roles)
    declared = dict.fromkeys(past.subject for past in _this_combat(context.game) if isinstance(past, kinds))
    return sum(fits(count.filter, creature, context) for creature in declared)


@fits.register
def _(test: WhenDefending, entity: Entity, context: Context) -> bool:
    player = Particular(context.game.controller(entity))
    return holds(rewritten(test.condition, lambda part: player if isinstance(part, DefendingPlayer) else None), context)


@evaluate.register
def _(count: AttackersOf, context: Context) -> int:
    game = context.game
    creatures = [one for one in refer(count.creatures, context) if fits(HasStatus("attacking"), one, context)]
    attacked = filter(None, (attacked_by(game, creature) for creature in creatures))
    return sum(defender in defenders(game) and fits(count.defender, defender, context) for defender in attacked)
