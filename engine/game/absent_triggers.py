"""Why an ability that a card has in print doesn't trigger: it has been lost, or the card is somewhere else."""

from contextlib import suppress

from engine.abilities.ability import ON_BATTLEFIELD, TriggeredAbility
from engine.abilities.node import mentions
from engine.abilities.patterns import Cycles, Moves, StateIs, UnreadEvent, plain_events
from engine.abilities.types import BASIC_LAND_TYPES
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.errors import Undetermined
from engine.game.events import AbilityTriggered, Damage, Event, LifeGain, Move, SpellCast
from engine.game.explaining import NEW_LAND_TYPE
from engine.game.meaning import match
from engine.game.objects import GameObject
from engine.game.state import Game, Listener, Roles
from engine.game.subtleties import ABILITY_LAYER, BLANK, WHERE_IT_WORKS, remark
from engine.game.trace import Weight
from engine.game.trigger_notes import JUST_AFTER, LEAVES, LOOKS_BACK, cited_for
from engine.game.triggers import unnoticed


def _would_match(game: Game, source: GameObject, ability: TriggeredAbility, events: list[Event]) -> Roles | None:
    if mentions(ability.event, (UnreadEvent, StateIs)):
        return None
    context = game.context(source, ability)
    with suppress(Undetermined):
        return next(filter(None, (match(ability.event, event, context) for event in events)), None)
    return None


def _explain(game: Game, source: GameObject, ability: TriggeredAbility, why: str, *rules: Citation) -> None:
    text = f"{source.definition.faces[source.face or 0].name} doesn't trigger: {why}"
    remark(game, text, *rules, weight=Weight.SURPRISING, event=AbilityTriggered(source, ability))


@unnoticed.add
def _lost_abilities(game: Game, events: list[Event], _: list[Listener]) -> None:
    moved = [obj for event in events if isinstance(event, Move) for obj in (event.subject, event.new)]
    for source in dict.fromkeys(
        obj for obj in (*game.battlefield, *game.offstage, *moved) if obj.thing in game.watched
    ):
        own = source.definition.faces[source.face or 0] if source.face_down else game.copiable(source)
        for ability in own.abilities:
            if not isinstance(ability, TriggeredAbility) or source.zone not in ability.zones:
                continue
            roles = ability not in game.now(source).abilities and _would_match(game, source, ability, events)
            if not roles or roles.looks_back != source.gone:
                continue
            timing = [LOOKS_BACK] if roles.looks_back else [JUST_AFTER]
            kinds = [
                rule for part in plain_events(ability.event) if isinstance(part, Cycles) for rule in cited_for(part)
            ]
            if source.face_down:
                _explain(game, source, ability, "it has no abilities while it is face down", BLANK, *timing)
            else:
                when = "just before" if roles.looks_back else "just after"
                why = f"it doesn't have that ability {when} the event"
                is_land = bool(game.now(source).types & BASIC_LAND_TYPES.keys() - own.types)
                _explain(game, source, ability, why, *kinds, *timing, NEW_LAND_TYPE if is_land else ABILITY_LAYER)


@unnoticed.add
def _gone_too_soon(game: Game, events: list[Event], before: list[Listener]) -> None:
    for listener in before:
        source, ability = listener.context.source, listener.ability
        if source.gone and source.thing in game.watched and source.zone is Zone.BATTLEFIELD and not listener.once:
            roles = _would_match(game, source, ability, [event for event in events if event.subject is not source])
            if roles and not roles.looks_back and not listener.this_turn:
                anywhere = any(
                    isinstance(p, Moves) and p.destination is Zone.GRAVEYARD for p in plain_events(ability.event)
                )
                why = "it leaves the battlefield at the same time, and this kind of ability looks afterwards"
                _explain(game, source, ability, why, JUST_AFTER, *[LEAVES] * anywhere, WHERE_IT_WORKS)


@unnoticed.add
def _gone_already(game: Game, events: list[Event], _: list[Listener]) -> None:
    if not any(isinstance(event, Move | SpellCast | Damage | LifeGain) for event in events):
        return
    for source in (*game.stack, *game.objects(Zone.GRAVEYARD), *game.objects(Zone.EXILE)):
        if source.thing not in game.watched or any(
            e.subject is source or getattr(e, "new", None) is source for e in events
        ):
            continue
        for ability in source.printed().abilities:
            if not isinstance(ability, TriggeredAbility) or ability.zones != ON_BATTLEFIELD:
                continue
            has_fired = any(fired.ability is ability for fired in game.events(AbilityTriggered))
            if not has_fired and _would_match(game, source, ability, events):
                _explain(game, source, ability, "it isn't on the battlefield by then", WHERE_IT_WORKS)
