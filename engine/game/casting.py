"""Casting spells (rule 601)."""

from collections.abc import Callable

from engine.abilities.ability import Affects, Cost
from engine.abilities.activating import AbilityCostChange
from engine.abilities.casting import ITS_MANA_COST, OFF_TIME, Escalate, MayPlay, OwnFlash, Priced
from engine.abilities.changes import AddAbilities
from engine.abilities.effects.flow import FOREVER, Modes
from engine.abilities.node import Change, Rule, mentions, walk
from engine.abilities.patterns import Casts
from engine.abilities.references import THIS, Chosen, Recall
from engine.abilities.restrictions import CantCast, CastsAsThoughFlash, CostChange
from engine.abilities.rewording import reworded
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.english import listed
from engine.game.casting_notes import ANNOUNCING, judged_as, note_way, refuse_way
from engine.game.casting_options import PERMISSION, choose_way, reshapings
from engine.game.choices import choose_number
from engine.game.costs import has_x, pay
from engine.game.errors import Illegal, UnannouncedX
from engine.game.events import Event, Move, SpellCast
from engine.game.happening import happen, refresh
from engine.game.mana.payment import announce, most_mana
from engine.game.mana.pool import apply_riders
from engine.game.mana.stand_ins import STAND_INS, pay_with_stand_ins
from engine.game.meaning import fits, holds, match
from engine.game.objects import Casting, GameObject, Mana, Player
from engine.game.replacement import CANT_WINS
from engine.game.stack import announce_targets, spell_effect
from engine.game.state import Context, Game, LastingEffect, Roles, Stacked
from engine.game.subtleties import remark, subtlety
from engine.game.targets import choose_modes, choose_targets
from engine.game.terms.conditions import has_sorcery_timing
from engine.game.terms.filters import stat
from engine.game.terms.picking import pick
from engine.game.terms.references import rules_on
from engine.game.total_cost import (
    additional_costs,
    floored,
    imposed_costs,
    names_of,
    total_cost,
)
from engine.game.trace import Reason, Weight, because
from engine.game.ways import ALTERNATIVE_COST, Plan, Way, gained_abilities
from engine.records import replace

CASTING = Citation("601.2", "Casting a spell means putting it on the stack, making its choices and paying for it.")
TIMING = Citation("117.1a", "Other than instants, spells need your own main phase and an empty stack.")
NO_MANA_COST = Citation("118.6", "A card with no mana cost can't be cast by paying its mana cost.")
CHOSEN_X = Citation("107.3a", "The caster chooses X while casting, and it has that value on the stack.")
FREE_X = Citation("107.3b", "X must be 0 when a spell is cast without paying a cost that has X in it.")
CHOICES_COUNT = Citation("601.3a", "Choices made in casting a spell can take it outside a ban.")
MOST_SAVED = 15  # by reductions, as far as an X that nobody states is tried
_COST_CHANGES: tuple[type[Rule], ...] = (CostChange, AbilityCostChange)
_OFFERED = Recall(-10)  # what is given up for a discount

casting_bans: Hooks[Callable[[Game, Player, GameObject], Reason | None]] = Hooks()
# Those that need to know whether the player could have cast a sorcery just before.
timing_bans: Hooks[Callable[[Game, Player, GameObject], Reason | None]] = Hooks()
# What a story words as casting, though it is a special action. Each says whether it took it.
special_actions: Hooks[Callable[[Game, Player, GameObject, Plan], bool]] = Hooks()
# Told of each spell as it is put on the stack, before any choices (601.2a).
proposals: Hooks[Callable[[Stacked, Plan], None]] = Hooks()


def is_instant_speed(game: Game, player: Player, spell: GameObject) -> bool:
    return _price_of_speed(game, player, spell) is not None


def _price_of_speed(game: Game, player: Player, spell: GameObject) -> Cost | None:
    """What more it costs to cast it when a sorcery couldn't be; None if that can't be done."""
    now, allowed = game.now(spell), rules_on(game, player, CastsAsThoughFlash)
    if "instant" in now.types or now.has("flash") or any(fits(a.rule.spell, spell, a.context) for a in allowed):
        return Cost()
    for own in now.abilities:
        if isinstance(own, OwnFlash) and (not own.condition or holds(own.condition, game.context(spell, own, player))):
            return own.extra or Cost()
    return None


def affect_spell(context: Context, spell: GameObject, *parts: Change | Rule) -> LastingEffect:
    """Part of how it is cast, which lasts and goes with it onto the battlefield (400.7a)."""
    game = context.game
    game.lasting.append(effect := LastingEffect(Affects(THIS, parts), [spell], context, FOREVER, game.tick()))
    game.changed()
    return effect


def choose_x(context: Context, stated: int | None, cost: Cost) -> int:
    game, player = context.game, context.controller
    if stated is not None:
        return stated
    if player.mana_is_assumed:
        raise UnannouncedX(game.name(context.source))
    most = most_mana(game, player) // (cost.mana.count("X") or 1)
    helped = any(map(game.now(context.source).has, STAND_INS)) or any(map(game.rules, _COST_CHANGES))
    most += MOST_SAVED * bool(helped)
    return choose_number(game, player, 0, most if "X" in cost.mana else max(most, player.life), "choose X={}")


def cast(game: Game, player: Player, card: GameObject, plan: Plan, granted: Way | None = None) -> GameObject:
    if plan.ways and any(take(game, player, card, plan) for take in special_actions):
        return card
    proposal, way = choose_way(game, player, card, plan, granted)
    spell, as_sorcery = proposal.new, has_sorcery_timing(game, player)
    context = _propose(game, proposal, way, plan)
    extras = additional_costs(context, plan)
    paid = (*way.names, *[OFF_TIME] * (not as_sorcery), *(name for extra in extras for name in names_of(extra)))
    stand_ins = [name for name in STAND_INS if game.now(spell).has(name)]
    if unknown := [name for name in plan.ways if name not in (*paid, *way.answers_to, *stand_ins)]:
        refuse_way(card, way, unknown, context)
    cost, discount = _base_cost(context, way)
    speed = None if as_sorcery or way.any_time else _price_of_speed(game, player, spell)
    cost = sum(filter(None, (*(extra.cost for extra in extras), way.extra, speed)), cost)
    if has_x(cost):
        context.x = choose_x(context, plan.x, cost)
    elif plan.x:
        raise Illegal(f"X can only be 0 for {game.name(spell)}", *[FREE_X] * ("X" in game.now(spell).mana_cost))
    casting = spell.casting = Casting(card.zone, context.x or 0, paid)
    spell.memory["alternative cost"] = way.cost is not None
    refresh(game)

    if reason := _why_not_cast(game, player, spell, way, as_sorcery):
        raise reason.refusal()
    targets = []
    if effect := game.stacked[spell].effect:
        choose_modes(effect, context, every="entwine" in paid)
        targets = choose_targets(effect, context, plan.targets)
    elif plan.targets:
        raise Illegal(f"{game.name(spell)} has no targets")
    cost = sum((*_mode_costs(context), *imposed_costs(context)), cost)
    how = f" with {way.name}" * bool(way.name and way.rule) + f" with X={context.x}" * has_x(cost)
    how += f" targeting {listed(map(game.name, targets))}" * bool(targets)
    free = "X" in game.now(spell).mana_cost and not has_x(cost)
    rules = [way.rule, *(extra.rule for extra in extras), *[CHOSEN_X] * has_x(cost), *[FREE_X] * free]
    rules += [
        *[ALTERNATIVE_COST] * (way.cost is not None),
        *[ANNOUNCING] * bool(extras or context.modes or has_x(cost)),
        *judged_as(spell)[:1],
        CASTING,
    ]
    announced = SpellCast(spell, player)
    game.note(player.does(f"cast {game.name(spell)}{how}"), *dict.fromkeys(filter(None, rules)), event=announced)
    is_changed = bool(extras) or any(match(one.rule.event, announced, one.context) for one in game.rules(CostChange))
    note_way(game, spell, way, is_changed)
    casting.mana = _pay(cost, discount, context, plan)
    context.memory["cost events"] = len(context.done)
    apply_riders(game, announced, casting.mana or ())
    happen(game, [announced, *announce_targets(game, spell, targets)])
    return spell


def _propose(game: Game, proposal: Move, way: Way, plan: Plan) -> Context:
    card, spell, player = proposal.subject, proposal.new, proposal.new.controller
    # An ability that was granted to the card, and lets it be cast, stays with the spell (400.7g).
    kept = tuple(a for a in gained_abilities(game, card) if a.keyword and a.keyword in way.names)
    happen(game, [proposal])
    if spell.arriving:
        raise Illegal(f"{game.name(card)} can't be put on the stack", PERMISSION)
    if spell not in game.offstage:  # it may be given abilities there
        game.offstage.append(spell)
        game.changed()
    context = game.context(spell, None, player)
    on_card = [effect for effect in game.lasting if card in (effect.fixed or ())]
    permitters = [effect.context.source for effect in on_card if mentions(effect.affects, MayPlay)]
    for effect in on_card:
        if effect.fixed and effect.context.source in permitters and effect.duration == FOREVER:
            effect.fixed += [spell] * mentions(effect.affects, AddAbilities)  # "that spell has ..." (400.7h)
            game.changed()
    if kept:
        affect_spell(context, spell, AddAbilities(kept))
    game.stacked[spell] = stacked = Stacked(context, spell_effect(game.now(spell)))
    for name in way.names:
        if name in reshapings:
            reshapings[name](stacked)
    if way.begins:
        way.begins(spell)
    for hook in proposals:
        hook(stacked, plan)
    return context


def _base_cost(context: Context, way: Way) -> tuple[Cost, int]:
    """The mana cost or what takes its place, and any discount that comes with that."""
    game, spell, alternative = context.game, context.source, way.alternative
    printed = game.now(spell).mana_cost
    if way.cost is None and not printed and "mana_cost" not in spell.definition.unknown:
        raise Illegal(f"{game.name(spell)} has no mana cost to pay", NO_MANA_COST)
    cost = way.cost or Cost(printed)
    if cost.mana == ITS_MANA_COST:
        if not printed:
            raise Illegal(f"{game.name(spell)} has no mana cost to pay", NO_MANA_COST)
        cost = replace(cost, mana=printed)
    if not alternative or not alternative.discount:
        return cost, 0
    offering = next(part for part in walk(cost.actions[-1]) if isinstance(part, Chosen))
    offered = pick(offering, context.copy(), verb="use")
    if offering.least and not offered:
        raise Illegal(f"there is no creature for {game.name(spell)}'s {way.name}", *filter(None, [way.rule]))
    context.slots[_OFFERED.slot] = list(offered)
    cost = reworded(cost, lambda part: _OFFERED if part == offering else part) if offered else replace(cost, actions=())
    return cost, sum(max(0, stat(game, obj, alternative.discount)) for obj in offered)


def _mode_costs(context: Context) -> list[Cost]:
    game, spell = context.game, context.source
    effect = game.stacked[spell].effect
    modes = [m.modes[i] for m in walk(effect) if isinstance(m, Modes) for i in context.modes] if effect else []
    escalations = [a for a in game.now(spell).abilities if isinstance(a, Escalate)]
    return [m.cost for m in modes if isinstance(m, Priced)] + [a.cost for a in escalations for _ in modes[1:]]


def _pay(cost: Cost, discount: int, context: Context, plan: Plan) -> tuple[Mana, ...] | None:
    spell, paying = context.source, context.copy()  # a cost's slots are numbered apart from the effect's
    bill = announce(total_cost(cost, context, discount), paying, ("cast", spell))
    bill = floored(bill, context.game)  # life paid for a symbol is no mana
    bill = pay_with_stand_ins(bill, paying, plan.ways)
    spell.memory["mana paid"] = bill
    return pay(cost, paying, bill, ("cast", spell))


def _why_not_cast(game: Game, player: Player, spell: GameObject, way: Way, as_sorcery: bool) -> Reason | None:
    name = game.name(spell)
    if not as_sorcery and not way.any_time and not is_instant_speed(game, player, spell):
        return because(f"{name} needs {player.possessive} main phase and an empty stack", TIMING, PERMISSION)
    if not all(test(spell) for test in way.tests):
        return because(
            f"{way.source or 'that permission'} doesn't cover {name} cast that way", *judged_as(spell), PERMISSION
        )
    return why_banned(game, player, spell, as_sorcery)


def why_banned(game: Game, player: Player, spell: GameObject, as_sorcery: bool) -> Reason | None:
    for ban in rules_on(game, player, CantCast):
        if fits(ban.rule.spell, spell, ban.context):
            text = f"{game.name(ban.context.source)} stops {player.called} casting {game.name(spell)}"
            subtle = subtlety(ban.rule.spell, spell, ban.context)
            return because(text, PERMISSION, *(subtle.rules if subtle else judged_as(spell)), CANT_WINS)
        if not spell.arriving and (subtle := subtlety(ban.rule.spell, spell, ban.context)):
            text = f"{subtle.text}, so {game.name(ban.context.source)} doesn't stop it"
            remark(game, text, *subtle.rules, CHOICES_COUNT, weight=Weight.SURPRISING)
    bans = casting_bans if as_sorcery else [*casting_bans, *timing_bans]
    return next(filter(None, (hook(game, player, spell) for hook in bans)), None)


@match.register
def _(pattern: Casts, event: Event, context: Context) -> Roles | None:
    if isinstance(event, SpellCast) and fits(pattern.player, event.by, context):
        return (
            Roles(event, (event.subject,), player=(event.by,))
            if fits(pattern.subject, event.subject, context)
            else None
        )
    return None
