"""Tapping and untapping, attaching, regenerating and transforming."""

from collections.abc import Iterator

from engine.abilities.ability import Affects
from engine.abilities.effects.flow import END_OF_TURN
from engine.abilities.effects.permanents import (
    Attach,
    BecomesAttached,
    Regenerate,
    Tap,
    TapOrUntap,
    Transform,
    Transforms,
    Unattach,
    Untap,
)
from engine.abilities.node import Alteration, Pattern, node
from engine.abilities.patterns import BecomesTapped
from engine.abilities.replacements import Replacement
from engine.citation import Citation
from engine.game.attachment import why_not_attached
from engine.game.choices import choose_word
from engine.game.control import SUMMONING_SICKNESS, is_new, remove_from_combat
from engine.game.effects.lasting import EffectBegun
from engine.game.events import Announcement, Attaching, Destruction, Event, Move, Tapping, event
from engine.game.meaning import alter, commit, fits, foretell, match, perform, possible, results
from engine.game.objects import DOUBLE_FACED, Entity, GameObject
from engine.game.state import Context, Game, InForce, LastingEffect, Roles
from engine.game.terms.references import Allowed, available, on_battlefield, pick, present
from engine.game.trace import Reason, Weight, because

TAPPING = Citation("701.26a", "Only an untapped permanent can be tapped.")
ATTACHING = Citation("701.3a", "An Aura or Equipment can be attached only to what it could enchant or equip.")
REGENERATION = Citation(
    "701.19a", "Regeneration replaces the next destruction: tap it, heal it, take it out of combat."
)
TRANSFORMING = Citation("701.27a", "Transforming turns a double-faced permanent to its other face.")
ONE_FACE = Citation("701.27c", "Only a double-faced card or token can transform, whatever it is a copy of.")
SPELL_FACE = Citation("701.27d", "A permanent never transforms into an instant or a sorcery.")
ALREADY_TRANSFORMED = Citation("701.27f", "A permanent's own ability won't turn it back if it transformed meanwhile.")
FACE_DOWN_STAYS = Citation("712.15a", "A face-down permanent can't transform.")


def _turnable(effect: Tap | Untap) -> Allowed:
    return lambda obj: on_battlefield(obj) and obj.tapped is isinstance(effect, Untap)


@perform.register
def _(effect: Tap | Untap, context: Context) -> list[Event]:
    game, tapping = context.game, isinstance(effect, Tap)
    # As a cost it must really change; an effect may pick, and later refer to, one that is already so.
    permanents = pick(
        effect.ref, context, _turnable(effect) if context.paying else on_battlefield, "tap" if tapping else "untap"
    )
    for permanent in permanents:
        if permanent.arriving:
            permanent.tapped = tapping
        elif context.paying and tapping and "creature" in game.now(permanent).types and is_new(game, permanent):
            text = (
                f"{game.name(permanent)} can be tapped for this: summoning sickness stops only its own {{T}} and {{Q}}"
            )
            game.explain(text, SUMMONING_SICKNESS)
    return [Tapping(permanent, tapping) for permanent in permanents if permanent.tapped is not tapping]


@possible.register
def _(effect: Tap | Untap, context: Context) -> bool:
    return available(effect.ref, context, _turnable(effect))


@perform.register
def _(effect: TapOrUntap, context: Context) -> Iterator[Event]:
    """Tapping what is tapped, or untapping what is untapped, leaves it as it is."""
    game = context.game
    for permanent in pick(effect.ref, context, on_battlefield):
        verbs = ["untap", "tap"] if permanent.tapped else ["tap", "untap"]
        if choose_word(game, context.actor, verbs, f"{{}} {game.name(permanent)}") == verbs[0]:
            yield Tapping(permanent, not permanent.tapped)


@commit.register
def _(event: Tapping, game: Game) -> None:
    event.subject.tapped = event.tapped
    text = f"{game.name(event.subject)} {'taps' if event.tapped else 'untaps'}"
    game.note(text, *[TAPPING] * event.tapped, weight=Weight.ROUTINE, event=event)


@foretell.register
def _(event: Tapping, game: Game) -> str:
    return f"{game.name(event.subject)} would {'tap' if event.tapped else 'untap'}"


@match.register
def _(pattern: BecomesTapped, event: Event, context: Context) -> Roles | None:
    if isinstance(event, Tapping) and event.tapped is pattern.tapped and fits(pattern.subject, event.subject, context):
        return Roles(event, (event.subject,))
    return None


@perform.register
def _(effect: Attach, context: Context) -> Iterator[Event]:
    game, attachments = context.game, pick(effect.attachment, context, on_battlefield)
    for host in present(effect.host, context)[:1]:
        for one in attachments:
            if reason := why_not_attached(game, one, host):
                game.explain(f"{reason.text}, so it doesn't move", *reason.rules, ATTACHING)
            elif one.attached_to is not host:
                yield Attaching(one, host)


def _is_attached(obj: GameObject) -> bool:
    return on_battlefield(obj) and obj.attached_to is not None


@perform.register
def _(effect: Unattach, context: Context) -> list[Event]:
    return [Attaching(one, None) for one in pick(effect.ref, context, _is_attached, "unattach")]


@possible.register
def _(effect: Unattach, context: Context) -> bool:
    return available(effect.ref, context, _is_attached)


@event
class Unattaching(Announcement):
    subject: GameObject
    host: Entity


@results.register
def _(attaching: Attaching, game: Game) -> list[Event]:
    host = attaching.subject.attached_to
    return [Unattaching(attaching.subject, host)] if host else []


@match.register
def _(pattern: BecomesAttached, event: Event, context: Context) -> Roles | None:
    """Entering attached and leaving while attached count too (701.3d)."""
    subject, host = event.subject, None
    if isinstance(event, Attaching if pattern.attached else Unattaching):
        host = getattr(event, "host", None)
    elif isinstance(event, Move):
        subject = moved = event.new if pattern.attached else event.subject
        host = moved.attached_to if on_battlefield(moved) else None
    if host and fits(pattern.subject, subject, context) and fits(pattern.other, host, context):
        return Roles(event, (subject,), (host,), looks_back=isinstance(event, Move) and not pattern.attached)
    return None


@commit.register
def _(event: Attaching, game: Game) -> None:
    event.subject.attached_to = event.host
    if event.host:
        event.subject.timestamp = game.tick()  # 613.7e
        if isinstance(event.host, GameObject):
            event.host.singled_out = True
        game.note(f"{game.name(event.subject)} is attached to {game.name(event.host)}", ATTACHING, event=event)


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
    return (
        Roles(event)
        if isinstance(event, Destruction) and event.regenerable and event.subject is pattern.permanent
        else None
    )


@alter.register
def _(alteration: _Regeneration, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Destruction)
    game = effect.context.game
    game.explain(f"{foretell(event, game)}; it regenerates instead", REGENERATION, event=event)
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
    game.note(f"{game.name(permanent)} transforms", TRANSFORMING, event=event)
    permanent.face, permanent.timestamp = 0 if permanent.face else 1, game.tick()
    permanent.transformed_at = permanent.timestamp


@match.register
def _(pattern: Transforms, event: Event, context: Context) -> Roles | None:
    found = isinstance(event, Transforming) and fits(pattern.subject, event.subject, context)
    return Roles(event, (event.subject,)) if found and fits(pattern.into, event.subject, context) else None
