"""Copying spells and abilities (707.10), and changing targets (115.7)."""

from typing import cast

from engine.abilities.effects.stack import Copies, CopiesOnceMore, CopySpell, HasOneTarget, Retarget, ThatAbility
from engine.abilities.references import Target
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import listed
from engine.game.choices import choose, choose_some
from engine.game.errors import Undetermined
from engine.game.events import AbilityActivated, Event, SpellCast, event
from engine.game.happening import act, happen, run_together
from engine.game.meaning import amount, commit, fits, match, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.stack import announce_targets
from engine.game.state import Context, Game, Roles, Stacked
from engine.game.subtleties import remark_on_last_known
from engine.game.targets import legal_targets, shares_of, targets_of, why_not
from engine.game.terms.filters import ability_kind
from engine.game.terms.picking import pick
from engine.game.terms.references import described, matching, present, rules_on
from engine.records import replace

COPYING_SPELLS = Citation("707.10", "A copy of a spell or ability keeps its modes, targets and X, and isn't cast.")
NEW_TARGETS = Citation("707.10c", "A copy's targets may be left as they are, or changed to legal ones.")
CHANGING_TARGETS = Citation("115.7", "An effect can change a spell or ability's targets, but only to legal ones.")
MOST_COPIES = 100


@event
class SpellCopied(Event):
    subject: GameObject  # the copy
    by: Player
    stacked: Stacked


def _aims(stacked: Stacked) -> list[tuple[Target, int]]:
    """Each thing that is targeted, as its description and its position among those of that description."""
    targets = dict.fromkeys(targets_of(stacked.effect, stacked.context)) if stacked.effect else {}
    return [(target, index) for target in targets for index in range(len(stacked.context.slots.get(target.slot, ())))]


def targeted_by(stacked: Stacked) -> list[Entity]:
    return [stacked.context.slots[target.slot][index] for target, index in _aims(stacked)]


def _other_targets(stacked: Stacked, target: Target) -> list[Entity]:
    own = stacked.context
    others = [entity for entity in targeted_by(stacked) if entity not in own.slots[target.slot]]
    return [entity for entity in legal_targets(target, own, others) if entity not in own.slots[target.slot]]


def _aim(context: Context, target: Target, index: int, new: Entity) -> None:
    chosen = context.slots[target.slot] = list(context.slots[target.slot])
    if shares := cast(dict[Entity, int], context.memory.get(shares_of(target))):
        context.memory[shares_of(target)] = shares | {new: shares[chosen[index]]}  # 115.7f
    chosen[index] = new
    if isinstance(new, GameObject):
        new.singled_out = True


def _choose_new_targets(stacked: Stacked, player: Player, must: bool = False) -> None:
    context = stacked.context
    for target, index in _aims(stacked):
        current, others = context.slots[target.slot][index], _other_targets(stacked, target)
        options = others if must and others else [current, *others]
        _aim(context, target, index, choose_some(context.game, player, options, 1, 1, "target")[0])


def _copy(original: GameObject, effect: CopySpell, context: Context) -> SpellCopied:
    game, player = context.game, context.actor
    copy = GameObject(original.definition, player, Zone.STACK, player, original.thing, original.face, is_copy=True)
    copy.face_down, copy.copied, copy.arriving = original.face_down, original.copied, True
    copy.casting = original.casting and replace(original.casting, origin=Zone.STACK, mana=())
    if effect.nonlegendary:
        copy.copied = copy.printed()._replace(types=copy.printed().types - {"legendary"})
    if effect.color:
        copy.copied = copy.printed()._replace(colors=frozenset(effect.color))
    stacked = game.stacked[original]
    own = replace(stacked.context.copy(), controller=player, actor=player, last_done=[])
    own.done, own.followed = own.done[: cast(int | None, own.memory.get("cost events"))], set(own.followed)
    if own.source is original:
        own.source = copy
        if original.casting and "bestow" in original.casting.paid:
            raise Undetermined("I can't play a copy of a bestowed spell yet.")
    return SpellCopied(copy, player, Stacked(own, stacked.effect))


def _may_differ(original: GameObject, context: Context) -> bool:
    """Players who copy their own spell are taken to leave its targets alone, unless they say otherwise."""
    game, player = context.game, context.actor
    said = any(intent.player is player and intent.wanted for intent in game.intents)
    if game.complete or game.exhaustive or said or game.controller(original) is not player:
        return True
    if _aims(game.stacked[original]):
        game.assume(f"Copies of {game.name(original)} keep its targets")
    return False


@run_together.register
def _(effect: CopySpell, contexts: list[Context]) -> None:
    for context in contexts:
        game, count = context.game, amount(effect.count, context)
        if count > MOST_COPIES:
            raise Undetermined(f"I can't follow more than {MOST_COPIES} copies.")
        copies = []
        # A spell that has left the stack is copied as it last was there.
        for original in described(effect.ref, context):
            if isinstance(original, GameObject) and original in game.stacked:
                made = [_copy(original, effect, context) for _ in range(count)]
                if effect.one_for_each:
                    made = _one_for_each(original, effect, context)
                if made and effect.retarget and _may_differ(original, context):
                    _aim_copies(made, context.actor)
                for _ in (
                    rules_on(game, context.actor, CopiesOnceMore) if made and not ability_kind(game, original) else ()
                ):
                    made.append(extra := _copy(original, effect, context))
                    if _may_differ(original, context):
                        _aim_copies([extra], context.actor)
                copies += made
        remark_on_last_known(described(effect.ref, context), context)
        act(context, copies)
        context.slots[effect.slot] = [copy.subject for copy in copies]
        for copy in copies:
            targets = list(dict.fromkeys(targeted_by(copy.stacked)))
            aimed = f", targeting {listed(map(game.name, targets))}" * bool(targets)
            rules = [*context.keyword_rules, COPYING_SPELLS, *[NEW_TARGETS] * bool(effect.retarget and targets)]
            game.explain(f"{game.name(copy.subject)} is copied{aimed}", *rules, event=copy)
            happen(game, announce_targets(game, copy.subject, targets))


def _one_for_each(original: GameObject, effect: CopySpell, context: Context) -> list[SpellCopied]:
    """Each copy has all its targets on another of those that the spell could target (707.10d)."""
    assert effect.one_for_each
    stacked, copies = context.game.stacked[original], []
    aims = _aims(stacked)
    for entity in matching(effect.one_for_each, context):
        if (
            aims
            and entity not in targeted_by(stacked)
            and not any(why_not(t, entity, stacked.context) for t, _ in aims)
        ):
            copies.append(_copy(original, effect, context))
            for aim in aims:
                _aim(copies[-1].stacked.context, *aim, entity)
    return copies


def _aim_copies(copies: list[SpellCopied], player: Player) -> None:
    first = copies[0].stacked
    game, aims = first.context.game, _aims(first)
    if len(copies) == 1 or len(aims) != 1 or any(intent.wanted for intent in game.intents):
        for copy in copies:
            _choose_new_targets(copy.stacked, player)
        return
    # The copies are alike, so only how many go to each target is tried, and not in every order.
    options = [*targeted_by(first), *_other_targets(first, aims[0][0])]
    for copy in copies:
        new = choose(game, player, options, lambda entity: f"aim a copy at {game.name(entity)}")
        options = options[options.index(new) :]
        _aim(copy.stacked.context, *aims[0], new)


@commit.register
def _(copied: SpellCopied, game: Game) -> None:
    game.place(copied.subject)
    game.stacked[copied.subject] = copied.stacked


@run_together.register
def _(effect: Retarget, contexts: list[Context]) -> None:
    for context in contexts:
        game = context.game
        for obj in pick(effect.ref, context, lambda obj: obj.zone is Zone.STACK):
            if game.imagined is not None:
                raise Undetermined("I can't foresee a change of targets.")
            stacked = game.stacked[obj]
            before = targeted_by(stacked)
            if effect.to:
                _redirect(stacked, present(effect.to, context), context.actor)
            else:
                _choose_new_targets(stacked, context.actor, effect.must)
            new = [entity for entity in dict.fromkeys(targeted_by(stacked)) if entity not in before]
            result = f"now targets {listed(map(game.name, new))}" if new else "keeps its targets"
            game.explain(f"{game.name(obj)} {result}", CHANGING_TARGETS)
            happen(game, announce_targets(game, obj, new))


def _redirect(stacked: Stacked, to: list[Entity], player: Player) -> None:
    context = stacked.context
    game = context.game
    for new in to:
        if aims := [aim for aim in _aims(stacked) if new in _other_targets(stacked, aim[0])]:
            aim = choose(game, player, aims, lambda a: f"spare {game.name(context.slots[a[0].slot][a[1]])}")
            _aim(context, *aim, new)


@match.register
def _(pattern: Copies, event: Event, context: Context) -> Roles | None:
    counts = isinstance(event, SpellCopied) or pattern.or_casts
    if counts and isinstance(event, SpellCopied | SpellCast) and fits(pattern.player, event.by, context):
        is_such = fits(pattern.subject, event.subject, context)
        return Roles(event, (event.subject,), player=(event.by,)) if is_such else None
    return None


@fits.register
def _(test: HasOneTarget, entity: Entity, context: Context) -> bool:
    stacked = context.game.stacked.get(entity) if isinstance(entity, GameObject) else None
    return stacked is not None and len(_aims(stacked)) == 1


@refer.register
def _(_: ThatAbility, context: Context) -> list[Entity]:
    activation = context.roles and context.roles.event
    if not isinstance(activation, AbilityActivated):
        raise Undetermined(f"I can't tell which ability {context.game.name(context.source)} means.")
    stacked = context.game.stacked
    found: list[Entity] = [obj for obj in stacked if stacked[obj].context.memory.get("activation") is activation]
    return found[:1]
