"""How a permanent enters the battlefield (614.1c, 614.1d, 614.12)."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.abilities.ability import Affects
from engine.abilities.changes import ArrivesChanged
from engine.abilities.copies import EnterCopying, ExtraCounters
from engine.abilities.effects.flow import FOREVER
from engine.abilities.effects.permanents import Tap
from engine.abilities.node import mentions
from engine.abilities.patterns import Moves
from engine.abilities.quantities import Count, X
from engine.abilities.references import IS_THIS, THIS
from engine.abilities.replacements import AsItEnters, EnterTapped, EnterWithCounters, Replacement
from engine.abilities.steps import COMBAT
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted, listed
from engine.game.attachment import why_not_attached
from engine.game.choices import choose, choose_some
from engine.game.combat.attacking import defenders
from engine.game.copying import copy_of, copy_rules
from engine.game.effects.lasting import settled
from engine.game.events import Event, Move, move
from engine.game.happening import refresh, run, run_together
from engine.game.looking_ahead import ENTERING, TOO_LATE
from engine.game.meaning import alter, amount, fits, possible
from engine.game.objects import DOUBLE_FACED, GameObject
from engine.game.replacement import RANK, Underway, inherent_replacements
from engine.game.state import MOST_OBJECTS, Context, Game, InForce, LastingEffect
from engine.game.subtleties import remark
from engine.game.terms.filters import known
from engine.game.terms.picking import pick
from engine.game.terms.references import matching
from engine.game.trace import Weight
from engine.records import replace

ENTERS_WITH = Citation("614.1c", "“Enters with” and “as this enters” are replacement effects.")
SPELLS_X = Citation("107.3m", "A permanent's enters abilities use the X of its spell; otherwise its X is 0.")
X_ELSEWHERE = Citation("107.3g", "X in a mana cost is 0 anywhere but on the stack.")
STARTING_LOYALTY = Citation("306.5b", "A planeswalker enters with its printed loyalty, as a replacement effect.")
CHOOSING_HOST = Citation("303.4f", "An Aura that enters without being cast has its host chosen, not targeted.")
NO_HOST = Citation("303.4g", "An Aura with nothing that it could enchant doesn't enter the battlefield.")
ARRIVES_CHANGED = Citation("611.2e", "What an effect says a returned permanent “is”, it is already as it enters.")
ENTERING_AS_COPY = Citation("707.5", "What enters as a copy has the copied enters abilities.")
CHOSEN_BEFORE = Citation("614.12a", "A choice about how a permanent enters is made before it enters.")
NO_BACK_FACE = Citation("712.14a", "A card with no back face that is told to enter transformed stays where it is.")
NOT_A_PERMANENT = Citation("400.4a", "An instant or sorcery card that would enter the battlefield stays where it is.")
OVERTAKEN = Citation("707.9e", "A copy effect's extra, such as a counter, is lost if another copy effect follows.")


def arrange_entry(game: Game, entering: Move, tapped: bool, transformed: bool, attacking: bool) -> Move | None:
    """Settle what an effect says about a permanent's arrival. None if it can't arrive that way."""
    new = entering.new
    if transformed and new.definition.layout not in DOUBLE_FACED:
        game.explain(f"{game.name(entering.subject)} has no back face, so it stays where it is", NO_BACK_FACE)
        return None
    new.tapped, new.face = tapped, 1 if transformed else new.face
    if not new.face_down:
        known(game, entering.subject, "types")
    printed = new.printed()
    if not printed.is_permanent:
        game.explain(f"{printed.name} isn't a permanent card, so it stays where it is", NOT_A_PERMANENT)
        return None
    if (changed := game.kept(_Arrivals).effect) and changed.fixed is not None:
        changed.fixed.append(new)
        new.singled_out = True
        game.view.previews.pop(new, None)
        printed = game.now(new)
    if "aura" in printed.types and not _find_host(game, new):
        game.explain(f"{printed.name} has nothing to enchant, so it doesn't enter", NO_HOST)
        return None
    if attacking and game.step in COMBAT and new.controller is game.active:  # 508.4
        return replace(
            entering, attacking=choose(game, game.active, defenders(game), lambda d: f"attack {game.name(d)}")
        )
    return entering


def _find_host(game: Game, aura: GameObject) -> bool:
    if aura.attached_to:
        return not why_not_attached(game, aura, aura.attached_to)
    qualities = [enchant.quality for enchant in game.now(aura).keywords("enchant") if enchant.quality]
    enchantable = [entity for quality in qualities[:1] for entity in matching(quality, game.context(aura))]
    hosts = [host for host in enchantable if not why_not_attached(game, aura, host)]
    for host in choose_some(game, aura.controller, hosts, 1, 1, "enchant"):
        aura.attached_to = host
        if isinstance(host, GameObject) and game.imagined is None:
            host.singled_out = True
        game.explain(f"{game.name(aura)} will enchant {game.name(host)}, without targeting it", CHOOSING_HOST)
    return bool(hosts)


def _entering(event: Event, effect: InForce[Replacement]) -> tuple[Game, Move]:
    assert isinstance(event, Move)
    game = effect.context.game
    game.view.previews.pop(event.new, None)  # it is about to change
    return game, event


@alter.register
def _(alteration: EnterTapped, event: Event, effect: InForce[Replacement]) -> list[Event]:
    _entering(event, effect)[1].new.tapped = alteration.tapped
    return [event]


def _entering_with(game: Game, entering: Move) -> list[GameObject]:
    """The others that enter at the same time, as they are until then."""
    underway = game.kept(Underway)
    moves = (one for one in (*underway.settled, *underway.waiting) if isinstance(one, Move))
    return [one.subject for one in moves if one.new.zone is Zone.BATTLEFIELD and one.subject is not entering.subject]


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
    if others := _entering_with(game, entering):
        if effect.context.source in others:
            text = f"{effect.context.cause} hasn't moved yet as {game.name(entering.new)} enters, so it applies"
            game.explain(text, TOO_LATE, ENTERING, event=event)
        elif mentions(alteration, Count):
            remark(game, "What enters at the same time isn't counted", ENTERING, weight=Weight.SURPRISING, event=event)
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
    # The story says whether a permanent that is already there is tapped, and the life paid is past.
    if not (game.setting_up and mentions(alteration.effect, Tap)):
        run(alteration.effect, effect.context)
    game.view.previews.pop(entering.new, None)
    return [event]


RANK[EnterCopying] = -2  # 616.1c


@alter.register
def _(alteration: EnterCopying, event: Event, effect: InForce[Replacement]) -> list[Event]:
    game, entering = _entering(event, effect)
    new, context, exceptions = entering.new, effect.context, alteration.exceptions
    if _entering_with(game, entering):
        text = f"{game.name(new)} chooses what to copy before anything that enters with it has moved"
        game.explain(text, CHOSEN_BEFORE, ENTERING, event=event)
    for original in pick(alteration.original, context, verb="copy")[:1]:
        rules = [*copy_rules(context, original, exceptions), ENTERING_AS_COPY]
        game.explain(f"{game.name(new)} enters as a copy of {game.name(original)}", *rules, event=event)
        if undone := new.memory.pop("counters of an exception", ()):
            game.explain(
                f"{game.name(new)} loses the extra counters of the earlier copy effect", OVERTAKEN, event=event
            )
            kept = list(entering.counters)
            for one in undone:
                kept.remove(one)
            entering = replace(entering, counters=tuple(kept))
        new.copied = copy_of(original, exceptions, context)
        new.tapped |= alteration.tapped
        game.view.previews.pop(new, None)
        for extra in exceptions:
            if isinstance(extra, ExtraCounters) and (not extra.condition or fits(extra.condition, new, context)):
                entering = replace(entering, counters=(*entering.counters, (extra.kind, amount(extra.count, context))))
                new.memory.setdefault("counters of an exception", []).append(entering.counters[-1])
        if "aura" in new.copied.types and not _find_host(game, new):
            game.explain(f"{game.name(new)} has nothing to enchant, so it doesn't enter", NO_HOST, event=event)
            return [move(entering.subject, Zone.GRAVEYARD)] if entering.subject.zone is Zone.STACK else []
    game.view.previews.pop(new, None)
    return [entering]


@dataclass(slots=True)
class _Arrivals:
    """What the instruction under way says about the permanents that it puts onto the battlefield."""

    effect: LastingEffect | None = None


@run_together.register
def _(effect: ArrivesChanged, contexts: list[Context]) -> None:
    game = contexts[0].game
    if game.imagined is not None:
        return run_together(effect.effect, contexts)
    changes = tuple(filter(None, (settled(change, contexts[0]) for change in effect.changes)))
    # Later than the newcomers' own abilities (613.7n), whose timestamps aren't given yet.
    lasting = LastingEffect(Affects(THIS, changes), [], contexts[0].copy(), FOREVER, game.clock + MOST_OBJECTS)
    game.lasting.append(lasting)
    game.kept(_Arrivals).effect = lasting
    run_together(effect.effect, contexts)
    game.kept(_Arrivals).effect, lasting.timestamp = None, game.tick()
    if lasting.fixed:
        names = listed(map(game.name, lasting.fixed))
        game.note(f"{game.name(contexts[0].source)} changes {names} from the moment of entering", ARRIVES_CHANGED)
    return refresh(game)


@possible.register
def _(effect: ArrivesChanged, context: Context) -> bool:
    return possible(effect.effect, context)
