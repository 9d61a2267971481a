"""The monarch (rule 725)."""

from dataclasses import dataclass, field

from engine.abilities.ability import TriggeredAbility
from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.effects.flow import Does
from engine.abilities.effects.library import DrawCards
from engine.abilities.filters import CREATURE
from engine.abilities.multiplayer import BecomeMonarch, BecomesMonarch, IsMonarch
from engine.abilities.patterns import DealsDamage, StepBegins
from engine.abilities.references import IS_YOU, ControllerOf, Involved
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.events import Event, event
from engine.game.happening import after_changes, happen
from engine.game.meaning import commit, fits, match, perform
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, Listener, Roles

CROWN = Citation("725.2", "The monarch draws at their end step; a creature's combat damage to them takes the title.")
ONE_MONARCH = Citation("725.3", "There is only ever one monarch.")
SUCCESSION = Citation("725.4", "When the monarch leaves the game, the player whose turn it is takes over.")

_SOURCE = Definition.of(Characteristics("the monarchy"))  # the abilities have no source, so this stands in
_USURP = Does(ControllerOf(Involved("subject")), BecomeMonarch(), slot=1)
_ABILITIES = (
    TriggeredAbility(StepBegins(Step.END, IS_YOU), None, DrawCards(1), rule=CROWN),
    TriggeredAbility(DealsDamage(CREATURE, IS_YOU, combat=True), None, _USURP, rule=CROWN),
)


@dataclass(slots=True)
class Monarchy:
    monarch: Player | None = None
    listeners: list[Listener] = field(default_factory=list)


@event
class Crowning(Event):
    subject: Player


@perform.register
def _(effect: BecomeMonarch, context: Context) -> list[Event]:
    return [] if context.game.kept(Monarchy).monarch is context.actor else [Crowning(context.actor)]


@commit.register
def _(crowning: Crowning, game: Game) -> None:
    monarchy, player = game.kept(Monarchy), crowning.subject
    source = GameObject(_SOURCE, player, Zone.OUTSIDE, player)
    listeners = [Listener(ability, Context(game, source, player, player, ability)) for ability in _ABILITIES]
    game.delayed = [listener for listener in game.delayed if listener not in monarchy.listeners] + listeners
    monarchy.monarch, monarchy.listeners = player, listeners
    game.note(player.does("become the monarch"), ONE_MONARCH, event=crowning)


@after_changes.add
def _succession(game: Game) -> None:
    monarch = game.kept(Monarchy).monarch
    if monarch and monarch.lost and game.imagined is None and len(heirs := game.in_turn_order()) > 1:
        game.explain(f"The monarch has left, so the title passes to {heirs[0].called}", SUCCESSION)
        happen(game, [Crowning(heirs[0])])


@fits.register
def _(test: IsMonarch, entity: Entity, context: Context) -> bool:
    monarch = context.game.kept(Monarchy).monarch
    if monarch is None:
        context.game.assume("Nobody is the monarch to begin with")
    return entity is monarch


@match.register
def _(pattern: BecomesMonarch, event: Event, context: Context) -> Roles | None:
    found = isinstance(event, Crowning) and fits(pattern.player, event.subject, context)
    return Roles(event, player=(event.subject,)) if found else None
