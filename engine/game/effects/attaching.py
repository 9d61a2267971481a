"""Attaching and unattaching (701.3)."""

from collections.abc import Iterator

from engine.abilities.effects.permanents import (
    Attach,
    BecomesAttached,
    Unattach,
)
from engine.citation import Citation
from engine.game.attachment import why_not_attached
from engine.game.events import Announcement, Attaching, Event, Move, event
from engine.game.meaning import commit, fits, match, perform, possible, results
from engine.game.objects import Entity, GameObject
from engine.game.state import Context, Game, Roles
from engine.game.terms.picking import available, on_battlefield, pick
from engine.game.terms.references import present

ATTACHING = Citation("701.3a", "An Aura or Equipment can be attached only to what it could enchant or equip.")
STAYS_PUT = Citation("701.3b", "Attaching does nothing if the thing can't go there, or is there already.")


@perform.register
def _(effect: Attach, context: Context) -> Iterator[Event]:
    game, attachments = context.game, pick(effect.attachment, context, on_battlefield)
    for host in present(effect.host, context)[:1]:
        for one in attachments:
            if reason := why_not_attached(game, one, host):
                game.explain(f"{reason.text}, so it doesn't move", *reason.rules, STAYS_PUT, ATTACHING)
            elif one.attached_to is not host:
                yield Attaching(one, host)
            else:
                game.explain(f"{game.name(one)} is already on {game.name(host)}, so nothing is attached", STAYS_PUT)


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
    if isinstance(former := event.subject.attached_to, GameObject) and former.gone:
        event.subject.memory["fell off"] = former
    event.subject.attached_to = event.host
    if event.host:
        event.subject.timestamp = game.tick()  # 613.7e
        if isinstance(event.host, GameObject):
            event.host.singled_out = True
        game.note(f"{game.name(event.subject)} is attached to {game.name(event.host)}", ATTACHING, event=event)
