"""Casting spells (rule 601)."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from engine.abilities.ability import Affects, Cost
from engine.abilities.activating import AbilityCostChange
from engine.abilities.casting import ITS_MANA_COST, OFF_TIME, Escalate, MayPlay, OwnFlash, Priced
from engine.abilities.changes import AddAbilities
from engine.abilities.effects.flow import FOREVER, Modes
from engine.abilities.mana import mana_value
from engine.abilities.node import Change, Rule, mentions, walk
from engine.abilities.patterns import Casts
from engine.abilities.references import THIS, Chosen, Recall
from engine.abilities.restrictions import CantCast, CastsAsThoughFlash, CostChange
from engine.abilities.rewording import reworded
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.english import listed
from engine.game.casting_notes import ANNOUNCING, judged_as, note_way, refuse_way
from engine.game.choices import choose, choose_number
from engine.game.costs import has_x, pay
from engine.game.errors import FarFetched, Illegal, Undetermined, UnstatedX
from engine.game.events import Event, Move, SpellCast, move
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
from engine.game.terms.references import pick, rules_on
from engine.game.total_cost import (
    additional_costs,
    floored,
    imposed_costs,
    names_of,
    total_cost,
)
from engine.game.trace import Reason, Weight, because
from engine.game.ways import ALTERNATIVE_COST, Plan, Way, gained_abilities, ways_to_cast

CASTING = Citation("601.2", "Casting a spell means putting it on the stack, making its choices and paying for it.")
PERMISSION = Citation("601.3", "A spell can be cast only if something allows it and nothing forbids it.")
TIMING = Citation("117.1a", "Other than instants, spells need your own main phase and an empty stack.")
NO_MANA_COST = Citation("118.6", "A card with no mana cost can't be cast by paying its mana cost.")
CHOSEN_X = Citation("107.3a", "The caster chooses X while casting, and it has that value on the stack.")
FREE_X = Citation("107.3b", "X must be 0 when a spell is cast without paying a cost that has X in it.")
LAND_TIMING = Citation("305.1", "A land is played from hand in your own main phase, with the stack empty.")
FUSE = Citation("702.102a", "With fuse, both halves can be cast as one spell, but only from hand.")
CHOICES_COUNT = Citation("601.3a", "Choices made in casting a spell can take it outside a ban.")
# Costs that a record of play may leave to the player. Any other keyword is named whenever it is used.
_UNSPOKEN = frozenset({"its alternative cost", "evoke", "dash", "prowl", "freerunning"})
MOST_SAVED = 15  # by reductions, as far as an X that nobody states is tried
_COST_CHANGES: tuple[type[Rule], ...] = (CostChange, AbilityCostChange)
_OFFERED = Recall(-10)  # what is given up for a discount

casting_bans: Hooks[Callable[[Game, Player, GameObject], Reason | None]] = Hooks()
# Those that need to know whether the player could have cast a sorcery just before.
timing_bans: Hooks[Callable[[Game, Player, GameObject], Reason | None]] = Hooks()
# What a story words as casting, though it is a special action. Each says whether it took it.
special_actions: Hooks[Callable[[Game, Player, GameObject, Plan], bool]] = Hooks()
# What a keyword does to a spell that is cast for its cost, by the keyword's name.
reshapings: dict[str, Callable[[Stacked], None]] = {}
# Told of each spell as it is put on the stack, before any choices (601.2a).
proposals: Hooks[Callable[[Stacked, Plan], None]] = Hooks()


class StuckInExile(FarFetched):
    """Nothing that the story tells of lets the card be cast from exile."""


def castable_faces(card: GameObject) -> list[int | None]:
    faces = card.definition.faces
    return list(range(len(faces))) if card.definition.layout in ("split", "adventure", "modal_dfc") else [None]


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


def as_spell(game: Game, player: Player, card: GameObject, face: int | None) -> Move:
    casting = move(card, Zone.STACK, "cast", player)
    casting.new.face, casting.new.casting, casting.new.copied = face, Casting(card.zone), card.copied
    return casting


def affect_spell(context: Context, spell: GameObject, *parts: Change | Rule) -> LastingEffect:
    """Part of how it is cast, which lasts and goes with it onto the battlefield (400.7a)."""
    game = context.game
    game.lasting.append(effect := LastingEffect(Affects(THIS, parts), [spell], context, FOREVER, game.tick()))
    game.changed()
    return effect


def casting_options(
    game: Game, player: Player, card: GameObject, plan: Plan, granted: Way | None
) -> list[tuple[Move, Way]]:
    faces = castable_faces(card)
    fuses = card.zone is Zone.HAND and card.definition.layout == "split" and card.printed().has("fuse")
    if fuses and "fuse" in plan.ways:
        faces = [None]
    elif plan.face is not None and faces != [None]:
        faces = [plan.face]
    elif fuses:
        faces.append(None)
    options = []
    for face in faces:
        for way in ways_to_cast(game, player, card, as_spell(game, player, card, face).new, granted):
            proposal, alternative = as_spell(game, player, card, face), way.alternative
            spell = proposal.new
            if alternative:
                spell.face, spell.face_down = 1 if alternative.transformed else face, alternative.face_down
            if fuses and face is None:
                way = replace(way, abilities=(*way.abilities, *card.printed().keywords("fuse")), rule=way.rule or FUSE)
            changes = spell.face_down or not reshapings.keys().isdisjoint(way.names)
            is_land = "land" in spell.printed().types and not spell.face_down
            if not is_land and (changes or all(test(spell) for test in way.tests)):
                options.append((proposal, way))
    return options


def _choose_way(game: Game, player: Player, card: GameObject, plan: Plan, granted: Way | None) -> tuple[Move, Way]:
    name, options = game.name(card), casting_options(game, player, card, plan, granted)
    if plan.targets and "overload" not in plan.ways:  # it would have none
        options = [(proposal, way) for proposal, way in options if "overload" not in way.names] or options
    stated = [(proposal, way) for proposal, way in options if not set(plan.ways).isdisjoint(way.answers_to)]
    if not options:
        if "land" in card.definition.faces[plan.face or 0].types:
            raise Illegal(f"{name} is a land, which is played and not cast", LAND_TIMING)
        untold = card.zone is Zone.EXILE and card.from_the_start and not game.complete
        if "madness" in plan.ways or (untold and (plan.ways or not game.exhaustive or _waits_in_exile(card))):
            raise Undetermined(f"That turns on how {name} came to be exiled.")
        rules = judged_as(as_spell(game, player, card, plan.face).new) if plan.face else []
        kind = StuckInExile if card.zone is Zone.EXILE else FarFetched
        raise kind(f"nothing lets {player.called} cast {name} from the {card.zone}", PERMISSION, *rules)

    def says(option: tuple[Move, Way]) -> str:
        how = option[1].name or option[1].source
        return f"cast {option[0].new.printed().name}" + f" with {how}" * bool(how)

    return choose(game, player, stated or _likely(game, player, options), says)


def _waits_in_exile(card: GameObject) -> bool:
    return card.definition.layout == "adventure" or any(map(card.printed().has, ("foretell", "plot", "warp")))


def _likely(game: Game, player: Player, options: list[tuple[Move, Way]]) -> list[tuple[Move, Way]]:
    """The ways that a story could mean without naming them."""
    plain = [(proposal, way) for proposal, way in options if way.is_plain]
    if game.exhaustive or not plain:
        return options
    if not game.complete:  # for each face, a free way or else the first
        plain.sort(key=lambda option: option[1].cost != Cost())
        return list({proposal.new.face: (proposal, way) for proposal, way in plain[::-1]}.values())[::-1]
    if len(plain) == len(options):
        return options
    cheapest = min(mana_value(way.cost.mana if way.cost else p.new.printed().mana_cost) or inf for p, way in plain)
    if cheapest > most_mana(game, player):
        return options
    return [(p, way) for p, way in options if way.is_plain or _UNSPOKEN.issuperset(way.names)]


def choose_x(context: Context, stated: int | None, cost: Cost) -> int:
    game, player = context.game, context.controller
    if stated is not None:
        return stated
    if player.mana_is_assumed:
        name = game.name(context.source)
        raise UnstatedX(f"That turns on the X of {name}. Add “with X=3”, say.", name)
    most = most_mana(game, player) // (cost.mana.count("X") or 1)
    helped = any(map(game.now(context.source).has, STAND_INS)) or any(map(game.rules, _COST_CHANGES))
    most += MOST_SAVED * bool(helped)
    return choose_number(game, player, 0, most if "X" in cost.mana else max(most, player.life), "choose X={}")


def cast(game: Game, player: Player, card: GameObject, plan: Plan, granted: Way | None = None) -> GameObject:
    if plan.ways and any(take(game, player, card, plan) for take in special_actions):
        return card
    proposal, way = _choose_way(game, player, card, plan, granted)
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
