"""Whether a condition holds."""

from itertools import takewhile

from engine.abilities.conditions import (
    BeforeYourNextTurn,
    Both,
    Compare,
    During,
    Either,
    Fits,
    IsExtraDraw,
    Paid,
    PlayerWho,
    SoleOpponent,
    SorceryTiming,
    Untrue,
    UsedFewerThan,
)
from engine.abilities.filters import places
from engine.abilities.steps import MAIN_PHASES, Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.errors import Undetermined
from engine.game.events import AbilityActivated, AbilityTriggered, Move, StepBegun
from engine.game.meaning import fits, holds, refer, value
from engine.game.objects import Entity, Player
from engine.game.state import Context, Game
from engine.game.subtleties import is_acting, remark, remark_on, remark_on_last_known
from engine.game.terms.filters import COMPARE
from engine.game.terms.references import described, present
from engine.records import replace

ESCAPED = Citation("702.138b", "A permanent has escaped if its spell was cast from a graveyard with escape.")
REMEMBERS_COSTS = Citation("400.7d", "A permanent's abilities can tell what was paid for the spell that it was.")


def has_sorcery_timing(game: Game, player: Player) -> bool:
    return game.active is player and game.step in MAIN_PHASES and not game.stack


@holds.register
def _(condition: Compare, context: Context) -> bool:
    return COMPARE[condition.comparison](value(condition.left, context), value(condition.right, context))


@holds.register
def _(condition: Fits, context: Context) -> bool:
    found = described(condition.ref, context)
    # Last known information says what an object was like, not that it is still there.
    if places(condition.filter):
        found = present(condition.ref, context)
    remark_on(condition.filter, found, context)
    remark_on_last_known(found, context)
    return bool(found) and all(fits(condition.filter, entity, context) for entity in found)


@holds.register
def _(condition: Untrue, context: Context) -> bool:
    return not holds(condition.condition, context)


@holds.register
def _(condition: Both, context: Context) -> bool:
    return all(holds(part, context) for part in condition.parts)


@holds.register
def _(condition: Either, context: Context) -> bool:
    return any(holds(part, context) for part in condition.parts)


@holds.register
def _(condition: During, context: Context) -> bool:
    game = context.game
    return fits(condition.player, game.active, context) and (not condition.steps or game.step in condition.steps)


@holds.register
def _(condition: Paid, context: Context) -> bool:
    casting = context.source.casting
    is_paid = casting is not None and condition.name in casting.paid
    if is_paid and context.source.zone is Zone.BATTLEFIELD and context.source.arriving | is_acting(context):
        text = f"{context.source.printed().name} knows how it was paid for as a spell"
        remark(context.game, text, *[ESCAPED] * (condition.name == "escape"), REMEMBERS_COSTS)
    return is_paid


@holds.register
def _(condition: SorceryTiming, context: Context) -> bool:
    return has_sorcery_timing(context.game, context.controller)


@holds.register
def _(condition: UsedFewerThan, context: Context) -> bool:
    game = context.game
    uses: list[AbilityActivated | AbilityTriggered] = [*game.events(AbilityActivated, this_turn=True)]
    uses += game.events(AbilityTriggered, this_turn=True)
    return sum(use.subject is context.source and use.ability is context.ability for use in uses) < condition.times


@fits.register
def _(test: PlayerWho, entity: Entity, context: Context) -> bool:
    return isinstance(entity, Player) and holds(test.condition, replace(context, actor=entity))


@holds.register
def _(_: BeforeYourNextTurn, context: Context) -> bool:
    return context.controller.latest_turn == context.memory["latest turn"]


@holds.register
def _(_: IsExtraDraw, context: Context) -> bool:
    game = context.game
    assert context.roles
    if game.step is not Step.DRAW or game.active not in context.roles.player:
        return True
    since = takewhile(lambda event: not isinstance(event, StepBegun), (r.event for r in reversed(game.history)))
    return sum(isinstance(event, Move) and event.verb == "draw" and event.by is game.active for event in since) > 1


@refer.register
def _(_: SoleOpponent, context: Context) -> list[Entity]:
    opponents = context.game.opponents(context.controller)
    if len(opponents) > 1:
        raise Undetermined(f"I can't play {context.game.name(context.source)}'s targets for several opponents yet.")
    return list(opponents)
