"""What effects do to creatures in combat: goad, detain, exert, removal and renown."""

from engine.abilities.ability import Affects
from engine.abilities.combat import (
    BecomeBlocked,
    BecomeRenowned,
    Detain,
    Exert,
    Exerts,
    Goad,
    Goaded,
    RemoveFromCombat,
)
from engine.abilities.effects.flow import Duration
from engine.abilities.node import Rule
from engine.abilities.references import IS_YOU
from engine.abilities.restrictions import CantActivate, CantAttack, CantBlock, DoesntUntap
from engine.citation import Citation
from engine.game.combat.attacking import GOADED
from engine.game.combat.blocking import BlockedByEffect
from engine.game.control import OUT_OF_COMBAT, remove_from_combat
from engine.game.effects.lasting import EffectBegun
from engine.game.events import Announcement, Event, event
from engine.game.meaning import commit, fits, match, perform, possible
from engine.game.objects import GameObject, Player
from engine.game.state import Context, Game, LastingEffect, Roles
from engine.game.terms.picking import available, on_battlefield, pick

DETAINED = Citation("701.35a", "A detained permanent can't attack, block or be activated until your next turn.")
EXERTED = Citation("701.43a", "An exerted permanent stays tapped through your next untap step.")
_UNTIL_YOUR_TURN = Duration("your next turn")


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
        events += [_binding(permanent, context, Duration("next untap"), DoesntUntap(player=IS_YOU))]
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
