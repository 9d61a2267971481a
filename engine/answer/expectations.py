"""Why things that a player would expect did not happen. These are worked out afterwards, from the history."""

from collections.abc import Callable, Iterator

from engine.abilities.ability import ActivatedAbility
from engine.abilities.replacements import Replacement
from engine.abilities.zones import Zone
from engine.answer.object_claims import RESOLVING
from engine.answer.traits import influences
from engine.answer.verdict import Line, afterthoughts
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.activation_limits import LOYALTY_TIMING
from engine.game.combat.damage import FIRST_STRIKE
from engine.game.control import OUT_OF_COMBAT, SUMMONING_SICKNESS, is_new
from engine.game.effects.counters import NOT_TARGETED
from engine.game.effects.damage import FIGHTING
from engine.game.effects.entering import X_ELSEWHERE
from engine.game.effects.zones import INDESTRUCTIBLE
from engine.game.events import (
    NEW_OBJECT,
    AbilityActivated,
    AttackDeclared,
    BlockDeclared,
    Damage,
    Destruction,
    Event,
    LifeGain,
    Move,
    Targeting,
    TokenCreation,
)
from engine.game.keywords.protection import HEXPROOF, NO_TARGETING, SHROUD
from engine.game.objects import GameObject
from engine.game.replacement import INSTEAD, ONCE_EACH
from engine.game.stack import IN_ORDER, RECHECK, SOURCE_GONE
from engine.game.state import Context, Game
from engine.game.trace import Note, Weight
from engine.oracle.keywords.evergreen import WARD

AS_MUCH_AS_POSSIBLE = Citation("609.3", "An effect that can't do everything still does as much as it can.")
NO_REFUND = Citation("701.6b", "Costs stay paid when the spell or ability is countered.")
NOT_COMBAT = Citation("701.14d", "Damage from a fight isn't combat damage.")
ONE_LIFELINK = Citation("702.15f", "Having lifelink twice is no better than having it once.")
_AGAINST_TARGETING = {"hexproof": HEXPROOF, "shroud": SHROUD, "ward": WARD, "protection": NO_TARGETING}

expectations: Hooks[Callable[[Game], Iterator[Note]]] = Hooks()


@afterthoughts.add
def _note_what_it_is(line: Line) -> None:
    """When something can't be targeted, attack or block, what it has become is usually why."""
    for obj in [*line.game.battlefield, *line.game.stack] if line.finding.refusal else ():
        if line.finding.text.lower().startswith(line.game.name(obj).lower()):
            influences(line.game, obj)
            return


@afterthoughts.add
def _note_unmet_expectations(line: Line) -> None:
    game = line.game
    told = {note.text for note in game.notes}
    found = {note.text: note for expectation in expectations for note in expectation(game)}
    game.notes += [note for text, note in found.items() if text not in told]


def _because(text: str, event: Event | None, *rules: Citation) -> Note:
    return Note(text, rules, Weight.SURPRISING, event)


def _resolutions(game: Game) -> list[tuple[GameObject, Context]]:
    return [(obj, stacked.context) for obj, stacked in game.stacked.items() if obj.memory.get("resolved")]


def _targets(game: Game, obj: GameObject) -> list[object]:
    return [event.subject for event in game.events(Targeting) if event.by is obj]


@expectations.add
def _not_targeted(game: Game) -> Iterator[Note]:
    for obj, context in _resolutions(game):
        for event in context.done:
            victim = event.subject
            if not isinstance(event, Move | Damage) or not isinstance(victim, GameObject):
                continue
            if victim.zone is Zone.BATTLEFIELD and game.controller(victim) is not context.controller:
                for keyword, rule in _AGAINST_TARGETING.items():
                    if game.now(victim).has(keyword) and victim not in _targets(game, obj):
                        text = f"{game.name(obj)} doesn't target {game.name(victim)}, so {keyword} is no help"
                        yield _because(text, event, rule, NOT_TARGETED)


@expectations.add
def _own_hexproof(game: Game) -> Iterator[Note]:
    for event in game.events(Targeting):
        target = event.subject
        has_hexproof = isinstance(target, GameObject) and game.now(target).has("hexproof")
        if has_hexproof and game.controller(target) is game.controller(event.by):
            yield _because("Hexproof stops only opponents' spells and abilities", event, HEXPROOF)


@expectations.add
def _not_destroyed(game: Game) -> Iterator[Note]:
    for move in game.events(Move):
        old = move.subject
        if old.zone is Zone.BATTLEFIELD and move.new.zone is not Zone.HAND and game.now(old).has("indestructible"):
            how = "sacrificed" if move.verb == "sacrifice" else "exiled" if move.new.zone is Zone.EXILE else ""
            if how or ((game.now(old).toughness or 0) <= 0 and "creature" in game.now(old).types):
                text = (
                    f"Indestructible doesn't stop {game.name(old)} {f'being {how}' if how else 'dying of no toughness'}"
                )
                causes = [rule for n in game.notes if n.event and n.event.subject is old for rule in n.rules[:1]]
                yield _because(text, move, INDESTRUCTIBLE, *causes[-2:])


@expectations.add
def _not_summoning_sick(game: Game) -> Iterator[Note]:
    for record in game.history:
        event, doer = record.event, record.event.subject
        if not isinstance(doer, GameObject) or doer.zone is not Zone.BATTLEFIELD or record.turn != game.turn:
            continue
        if isinstance(event, BlockDeclared) and is_new(game, doer):
            yield _because("Summoning sickness doesn't stop a creature blocking", event, SUMMONING_SICKNESS)
        ability = event.ability if isinstance(event, AbilityActivated) else None
        if isinstance(ability, ActivatedAbility) and is_new(game, doer):
            if ability.cost.loyalty is not None:
                text = "A loyalty ability can be used on the turn that its planeswalker enters"
                yield _because(text, event, LOYALTY_TIMING, SUMMONING_SICKNESS)
            elif "creature" in game.now(doer).types and not (ability.cost.tap or ability.cost.untap):
                text = "Summoning sickness stops only abilities with {T} or {Q} in their cost"
                yield _because(text, event, SUMMONING_SICKNESS)


@expectations.add
def _evasion_is_met(game: Game) -> Iterator[Note]:
    for event in game.events(BlockDeclared):
        attacker, blocker = game.now(event.attacker), game.now(event.subject)
        answer = next((keyword for keyword in ("flying", "reach") if blocker.has(keyword)), None)
        if answer and (attacker.has("flying") or answer == "flying"):
            rules = [
                keyword.rule for keyword in (*blocker.keywords(answer), *attacker.keywords("flying")) if keyword.rule
            ]
            yield Note(
                f"{blocker.name} has {answer}, and can block with or without flying",
                tuple(rules),
                Weight.NOTABLE,
                event,
            )


@expectations.add
def _damage_keywords(game: Game) -> Iterator[Note]:
    has_fought = any(FIGHTING in note.rules for note in game.notes)
    for damage in game.events(Damage):
        source = game.now(damage.source)
        if not damage.combat and has_fought and (source.has("first strike") or source.has("double strike")):
            text = "A fight isn't combat, so both creatures deal their damage once, at the same time"
            yield _because(text, damage, FIGHTING, NOT_COMBAT, FIRST_STRIKE)
    for gain in game.events(LifeGain):
        if gain.source and game.now(gain.source).keywords("lifelink")[1:]:
            yield _because("Lifelink counts once, however many times a creature has it", gain, ONE_LIFELINK)


@expectations.add
def _no_refund(game: Game) -> Iterator[Note]:
    for move in game.events(Move):
        paid = (
            game.stacked[move.subject].context.done if move.verb == "counter" and move.subject in game.stacked else []
        )
        for cost in (event for event in paid if isinstance(event, Move)):
            text = f"{game.name(cost.subject)} was part of the cost, and countering refunds nothing"
            yield _because(text, cost, NO_REFUND)


@expectations.add
def _resolves_regardless(game: Game) -> Iterator[Note]:
    happened = [record.event for record in game.history]
    failed = [n.event for n in game.notes if isinstance(n.event, Destruction | Move) and n.weight is Weight.SURPRISING]
    for obj, context in _resolutions(game):
        results = [event for event in context.done if event.subject is not context.source and event in happened]
        results = [event for event in results if isinstance(event, TokenCreation)] or results
        spared = [e.subject for e in failed if e.subject in _targets(game, obj) and e not in happened]
        if results and spared and not any(event.subject in spared for event in context.done):
            text = f"{game.name(spared[0])} is still a legal target, so the rest of {game.name(obj)} happens"
            yield _because(text, results[0], IN_ORDER, AS_MUCH_AS_POSSIBLE)
        source = context.source
        is_own_doing = (context.roles and context.roles.looks_back) or any(e.subject is source for e in context.done)
        left = next((n for n, e in enumerate(happened) if isinstance(e, Move) and e.subject is source), None)
        is_orphan = obj is not source and source.zone is Zone.BATTLEFIELD and not is_own_doing
        if is_orphan and results and left is not None and happened.index(results[-1]) > left:
            text = f"The ability of {game.name(source)} resolves even though its source is gone"
            yield _because(text, results[0], SOURCE_GONE)


@expectations.add
def _new_object(game: Game) -> Iterator[Note]:
    for obj in (obj for obj in game.stacked if obj.memory.get("resolved") is False):
        for target in _targets(game, obj):
            back = target.successor.successor if isinstance(target, GameObject) and target.successor else None
            if back and back.zone is Zone.BATTLEFIELD:
                text = f"{game.name(back)} comes back as a new object, so {game.name(obj)} has lost its target"
                yield _because(text, Targeting(back, obj), NEW_OBJECT)


@expectations.add
def _last_in_first_out(game: Game) -> Iterator[Note]:
    """A spell that was cast while another was waiting."""
    waiting: list[GameObject] = []
    for move in game.events(Move):
        if move.new.zone is Zone.STACK:
            if waiting and move.new.memory.get("resolved"):
                text = f"{game.name(move.new)} is cast in response, so it resolves before {game.name(waiting[-1])} can"
                rechecked = [RECHECK] * bool(_targets(game, waiting[-1]))
                yield Note(text, (RESOLVING, *rechecked), Weight.NOTABLE, move)
            waiting.append(move.new)
        elif move.subject in waiting:
            waiting.remove(move.subject)


@expectations.add
def _out_of_combat(game: Game) -> Iterator[Note]:
    for event in game.events(AttackDeclared, this_turn=True):
        attacker = event.subject
        has_hit = any(damage.source is attacker for damage in game.events(Damage))
        if not attacker.gone and not has_hit and "creature" not in game.now(attacker).types:
            yield _because(f"{game.name(attacker)} stops being a creature, and so leaves combat", None, OUT_OF_COMBAT)


@expectations.add
def _each_replaces_once(game: Game) -> Iterator[Note]:
    names = [game.name(effect.context.source) for effect in game.rules(Replacement)]
    for note in [note for note in game.notes if INSTEAD in note.rules]:
        for name in (name for name in dict.fromkeys(names) if name in note.text):
            if sum(game.name(permanent) == name for permanent in game.battlefield) > 1:
                yield Note(f"Each {name} applies, but only once to an event", (ONCE_EACH,), Weight.NOTABLE, note.event)


@expectations.add
def _x_is_zero(game: Game) -> Iterator[Note]:
    for obj, stacked in game.stacked.items():
        texts = [stacked.context.ability.text] if stacked.context.ability else [a.text for a in obj.printed().abilities]
        affected = [event for event in stacked.context.done if isinstance(event, Move)]
        for event in [*affected, *(one for one in game.events(Targeting) if one.by is obj)]:
            it = event.subject
            has_x = isinstance(it, GameObject) and it.zone is Zone.BATTLEFIELD and "X" in game.now(it).mana_cost
            if has_x and any("mana value" in text for text in texts):
                yield _because(f"X counts as 0 in {game.name(it)}'s mana cost on the battlefield", event, X_ELSEWHERE)
                break
