"""How a permanent enters the battlefield (614.1c, 614.1d, 614.12)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.abilities.node import mentions
from engine.abilities.patterns import Moves
from engine.abilities.quantities import X
from engine.abilities.references import IS_THIS
from engine.abilities.replacements import AsItEnters, EnterAsCopy, EnterTapped, EnterWithCounters, Replacement
from engine.abilities.steps import COMBAT
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted
from engine.game.attachment import why_not_attached
from engine.game.choices import choose, choose_some
from engine.game.combat.attacking import defenders
from engine.game.events import Event, Move
from engine.game.happening import run
from engine.game.meaning import alter, amount
from engine.game.objects import GameObject
from engine.game.replacement import inherent_replacements
from engine.game.state import Game, InForce
from engine.game.terms.filters import known
from engine.game.terms.references import matching

ENTERS_WITH = Citation("614.1c", "“Enters with” and “as this enters” are replacement effects.")
SPELLS_X = Citation("107.3m", "A permanent's enters abilities use the X of its spell; otherwise its X is 0.")
X_ELSEWHERE = Citation("107.3g", "X in a mana cost is 0 anywhere but on the stack.")
STARTING_LOYALTY = Citation("306.5b", "A planeswalker enters with its printed loyalty, as a replacement effect.")
COPYING = Citation("707.2", "A copy gets only what is printed on the original, as changed by other copy effects.")
ENTERING_AS_COPY = Citation("707.5", "What enters as a copy has the copied enters abilities.")


def arrange_entry(game: Game, entering: Move, tapped: bool, transformed: bool, attacking: bool) -> Move | None:
    """Settle what an effect says about a permanent's arrival. None if it can't arrive that way."""
    new = entering.new
    if transformed and new.definition.layout != "transform":
        return None  # 712.14a
    new.tapped, new.face = tapped, 1 if transformed else None
    known(game, entering.subject, "types")
    printed = new.printed()
    if not printed.is_permanent:
        return None  # 400.4a
    if "aura" in printed.types and not new.attached_to:  # 303.4f, 303.4g
        enchantable = [
            e for k in printed.keywords("enchant") if k.quality for e in matching(k.quality, game.context(new))
        ]
        hosts = [host for host in enchantable if not why_not_attached(game, new, host)]
        if not hosts:
            return None
        (new.attached_to,) = choose_some(game, new.controller, hosts, 1, 1, "enchant")
    if attacking and game.step in COMBAT and new.controller is game.active:  # 508.4
        return replace(
            entering, attacking=choose(game, game.active, defenders(game), lambda d: f"attack {game.name(d)}")
        )
    return entering


def _entering(event: Event, effect: InForce[Replacement]) -> tuple[Game, Move]:
    assert isinstance(event, Move)
    game = effect.context.game
    game.view.previews.pop(event.new, None)  # it is about to change
    return game, event


@alter.register
def _(alteration: EnterTapped, event: Event, effect: InForce[Replacement]) -> list[Event]:
    _entering(event, effect)[1].new.tapped = alteration.tapped
    return [event]


def explain_x(game: Game, permanent: GameObject, event: Event) -> None:
    if permanent.casting:
        game.explain(f"{game.name(permanent)} uses its spell's X, {permanent.casting.x}", SPELLS_X, event=event)
    else:
        game.explain(f"{game.name(permanent)} wasn't cast this time, so its X is 0", SPELLS_X, X_ELSEWHERE, event=event)


@alter.register
def _(alteration: EnterWithCounters, event: Event, effect: InForce[Replacement]) -> list[Event]:
    game, entering = _entering(event, effect)
    if game.setting_up and alteration.kind in entering.new.memory.get("stated counters", ()):
        return [event]
    count = amount(alteration.count, effect.context)
    if mentions(alteration, X):
        explain_x(game, effect.context.source, event)
    rule = STARTING_LOYALTY if alteration.kind == "loyalty" else ENTERS_WITH
    cause = "" if effect.context.source is entering.new else f", from {game.name(effect.context.source)}"
    game.note(
        f"{game.name(entering.new)} is to enter with {counted(count, f'{alteration.kind} counter')}{cause}",
        rule,
        event=event,
    )
    return [replace(entering, counters=(*entering.counters, (alteration.kind, count)))]


@inherent_replacements.add
def _starting_loyalty(game: Game, event: Event) -> Iterator[InForce[Replacement]]:
    if isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD:
        now = game.now(event.new)
        if "planeswalker" in now.types:
            loyalty = EnterWithCounters(known(game, event.new, "loyalty").loyalty or 0, "loyalty")
            rule = Replacement(Moves(IS_THIS, None, Zone.BATTLEFIELD), None, loyalty)
            yield InForce(rule, game.context(event.new), key=(event.new, "loyalty"))


@alter.register
def _(alteration: AsItEnters, event: Event, effect: InForce[Replacement]) -> list[Event]:
    game, entering = _entering(event, effect)
    run(alteration.effect, effect.context)
    game.view.previews.pop(entering.new, None)
    return [event]


@alter.register
def _(alteration: EnterAsCopy, event: Event, effect: InForce[Replacement]) -> list[Event]:
    game, entering = _entering(event, effect)
    new = entering.new
    for original in choose_some(game, new.controller, matching(alteration.original, effect.context), 0, 1, "copy"):
        assert isinstance(original, GameObject)
        game.explain(
            f"{game.name(new)} enters as a copy of {game.name(original)}", COPYING, ENTERING_AS_COPY, event=event
        )
        known(game, original, "name")
        new.copied = game.copiable(original)
    game.view.previews.pop(new, None)
    return [event]
