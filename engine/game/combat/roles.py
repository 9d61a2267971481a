"""What abilities can ask about a combat, and do to those in it."""

from dataclasses import dataclass, field

from engine.abilities.ability import Affects
from engine.abilities.combat import (
    Attacking,
    AttacksWith,
    BecomeBlocked,
    BecomeRenowned,
    BlockedBy,
    Blocking,
    ControlsLand,
    Detain,
    Exert,
    Exerts,
    Firebend,
    Goad,
    Goaded,
    HasColorOf,
    HasDesignation,
    HasMostLife,
    OpponentsAttacked,
    RemoveFromCombat,
)
from engine.abilities.effects.flow import Duration
from engine.abilities.node import Rule
from engine.abilities.references import IS_YOU
from engine.abilities.restrictions import CantActivate, CantAttack, CantBlock, DoesntUntap
from engine.abilities.steps import COMBAT, Step
from engine.citation import Citation
from engine.game.combat.attacking import GOADED
from engine.game.combat.blocking import BlockedByEffect
from engine.game.control import is_new, remove_from_combat
from engine.game.effects.lasting import EffectBegun
from engine.game.events import Announcement, AttackDeclared, BlockDeclared, Event, ManaAdded, StepBegun, event
from engine.game.meaning import amount, commit, evaluate, fits, match, perform, possible, refer
from engine.game.objects import Entity, GameObject, Mana, Player
from engine.game.state import Context, Game, LastingEffect, Roles
from engine.game.terms.filters import known
from engine.game.terms.references import available, on_battlefield, pick, rules_on
from engine.game.turns import mana_keepers

OUT_OF_COMBAT = Citation("506.4", "A creature removed from combat is no longer attacking, blocking or blocked.")
DETAINED = Citation("701.35a", "A detained permanent can't attack, block or be activated until your next turn.")
EXERTED = Citation("701.43a", "An exerted permanent stays tapped through your next untap step.")
_UNTIL_YOUR_TURN = Duration("your next turn")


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
        case "renowned":
            return "renowned" in entity.memory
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


def _binding(permanent: GameObject, context: Context, duration: Duration, *rules: Rule) -> Event:
    """Unlike other effects on the rules, these stay with the permanents that they were put on."""
    return EffectBegun(permanent, LastingEffect(Affects(None, rules), [permanent], context.copy(), duration))


@perform.register
def _(effect: Goad | Detain, context: Context) -> list[Event]:
    game, permanents, goads = context.game, pick(effect.ref, context, on_battlefield), isinstance(effect, Goad)
    for permanent in permanents:
        game.note(f"{game.name(permanent)} is {'goaded' if goads else 'detained'}", GOADED if goads else DETAINED)
    rules = (Goaded(),) if goads else (CantAttack(), CantBlock(), CantActivate())
    return [_binding(permanent, context, _UNTIL_YOUR_TURN, *rules) for permanent in permanents]


@event
class Exertion(Announcement):
    subject: GameObject
    by: Player


@perform.register
def _(effect: Exert, context: Context) -> list[Event]:
    events: list[Event] = []
    for permanent in pick(effect.ref, context, on_battlefield, "exert"):
        context.game.note(context.actor.does(f"exert {context.game.name(permanent)}"), EXERTED)
        events += [_binding(permanent, context, Duration("next untap"), DoesntUntap(IS_YOU))]
        events += [Exertion(permanent, context.actor)]
    return events


@possible.register
def _(effect: Exert, context: Context) -> bool:
    return available(effect.ref, context, on_battlefield)


@match.register
def _(pattern: Exerts, event: Event, context: Context) -> Roles | None:
    if isinstance(event, Exertion) and fits(pattern.player, event.by, context):
        found = fits(pattern.subject, event.subject, context)
        return Roles(event, (event.subject,), player=(event.by,)) if found else None
    return None


@event
class Withdrawal(Event):
    subject: GameObject


@perform.register
def _(effect: RemoveFromCombat, context: Context) -> list[Event]:
    return [Withdrawal(creature) for creature in pick(effect.ref, context) if context.game.combat.parts_of(creature)]


@commit.register
def _(withdrawal: Withdrawal, game: Game) -> None:
    remove_from_combat(game, withdrawal.subject)
    game.note(f"{game.name(withdrawal.subject)} is removed from combat", OUT_OF_COMBAT, event=withdrawal)


@perform.register
def _(effect: BecomeBlocked, context: Context) -> list[Event]:
    combat = context.game.combat
    return [BlockedByEffect(one) for one in pick(effect.ref, context) if combat.parts_of(one) == ["attacking"]]


@event
class Renown(Event):
    subject: GameObject


@perform.register
def _(effect: BecomeRenowned, context: Context) -> list[Event]:
    return [Renown(permanent) for permanent in pick(effect.ref, context, on_battlefield)]


@commit.register
def _(renown: Renown, game: Game) -> None:
    renown.subject.memory["renowned"] = True


@dataclass(slots=True)
class Firebenders:
    sources: list[GameObject] = field(default_factory=list)


@perform.register
def _(effect: Firebend, context: Context) -> list[Event]:
    if context.game.imagined is None:
        context.game.kept(Firebenders).sources.append(context.source)
    mana = "R" * amount(effect.amount, context)
    return [ManaAdded(context.actor, mana, context.source, False)] if mana else []


@mana_keepers.add
def _until_end_of_combat(game: Game, player: Player, mana: Mana) -> bool:
    return game.step in COMBAT[:-1] and mana.source in game.kept(Firebenders).sources
