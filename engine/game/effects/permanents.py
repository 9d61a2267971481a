"""Regenerating (701.19) and transforming (701.27)."""

from engine.abilities.ability import Affects
from engine.abilities.effects.flow import END_OF_TURN
from engine.abilities.effects.permanents import (
    Regenerate,
    Transform,
    Transforms,
)
from engine.abilities.node import Alteration, Pattern, node
from engine.abilities.replacements import Replacement
from engine.citation import Citation
from engine.game.control import remove_from_combat
from engine.game.effects.lasting import EffectBegun
from engine.game.events import Destruction, Event, Tapping, event
from engine.game.meaning import alter, commit, fits, foretell, match, perform, possible
from engine.game.objects import DOUBLE_FACED, GameObject
from engine.game.state import Context, Game, InForce, LastingEffect, Roles
from engine.game.terms.picking import available, on_battlefield, pick
from engine.game.trace import Reason, because

REGENERATION = Citation(
    "701.19a", "Regeneration replaces the next destruction: tap it, heal it, take it out of combat."
)
TRANSFORMING = Citation("701.27a", "Transforming turns a double-faced permanent to its other face.")
ONE_FACE = Citation("701.27c", "Only a double-faced card or token can transform, whatever it is a copy of.")
SPELL_FACE = Citation("701.27d", "A permanent never transforms into an instant or a sorcery.")
ALREADY_TRANSFORMED = Citation("701.27f", "A permanent's own ability won't turn it back if it transformed meanwhile.")
FACE_DOWN_STAYS = Citation("712.15a", "A face-down permanent can't transform.")
SAME_OBJECT = Citation("712.18", "A permanent that transforms is still the same object.")
RULED_OUT = Citation("701.19c", "Regeneration shields do nothing for a permanent that can't be regenerated.")
IS_A_REPLACEMENT = Citation("614.8", "Regeneration replaces the next destruction, and nothing else.")


@node
class _ShieldedDestruction(Pattern):
    permanent: GameObject


@node
class _Regeneration(Alteration):
    pass


@event
class Regenerating(Event):
    subject: GameObject


@perform.register
def _(effect: Regenerate, context: Context) -> list[Event]:
    begun = list[Event]()
    for permanent in pick(effect.ref, context, on_battlefield):
        shield = Replacement(_ShieldedDestruction(permanent), None, _Regeneration(), once=True)
        begun.append(
            EffectBegun(permanent, LastingEffect(Affects(None, (shield,)), [permanent], context.copy(), END_OF_TURN))
        )
    return begun


@match.register
def _(pattern: _ShieldedDestruction, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, Destruction) or event.subject is not pattern.permanent:
        return None
    if not event.regenerable:
        text = f"{context.game.name(event.subject)} would regenerate, but this destruction rules that out"
        context.game.explain(text, RULED_OUT, event=event)
    return Roles(event) if event.regenerable else None


@alter.register
def _(alteration: _Regeneration, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Destruction)
    game = effect.context.game
    game.explain(f"{foretell(event, game)}; it regenerates instead", REGENERATION, IS_A_REPLACEMENT, event=event)
    return [Regenerating(event.subject), *[Tapping(event.subject)] * (not event.subject.tapped)]


@commit.register
def _(event: Regenerating, game: Game) -> None:
    event.subject.damage = 0
    remove_from_combat(game, event.subject)


@event
class Transforming(Event):
    subject: GameObject


@perform.register
def _(effect: Transform, context: Context) -> list[Event]:
    game, events = context.game, list[Event]()
    for permanent in pick(effect.ref, context, on_battlefield):
        if reason := _why_not_transform(permanent, context):
            game.explain(f"{game.name(permanent)} doesn't transform: {reason.text}", *reason.rules)
        else:
            events.append(Transforming(permanent))
    return events


@possible.register
def _(effect: Transform, context: Context) -> bool:
    return available(effect.ref, context, lambda obj: on_battlefield(obj) and not _why_not_transform(obj, context))


def _why_not_transform(permanent: GameObject, context: Context) -> Reason | None:
    if permanent.definition.layout not in DOUBLE_FACED:
        return because("it has no other face", ONE_FACE)
    if permanent.face_down:
        return because("it is face down", FACE_DOWN_STAYS)
    if not permanent.definition.faces[0 if permanent.face else 1].is_permanent:
        return because("its other face is no permanent", SPELL_FACE)
    if permanent is context.source and permanent.transformed_at > (context.began or context.game.clock):
        return because("it has done so while this ability waited", ALREADY_TRANSFORMED)
    return None


@commit.register
def _(event: Transforming, game: Game) -> None:
    permanent = event.subject
    game.note(f"{game.name(permanent)} transforms", TRANSFORMING, SAME_OBJECT, event=event)
    permanent.face, permanent.timestamp = 0 if permanent.face else 1, game.tick()
    permanent.transformed_at = permanent.timestamp


@match.register
def _(pattern: Transforms, event: Event, context: Context) -> Roles | None:
    found = isinstance(event, Transforming) and fits(pattern.subject, event.subject, context)
    return Roles(event, (event.subject,)) if found and fits(pattern.into, event.subject, context) else None
