"""Casting spells (rule 601)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine.abilities.ability import AdditionalCost, AlternativeCost, Cost
from engine.abilities.characteristics import Characteristics
from engine.abilities.patterns import Casts
from engine.abilities.restrictions import CantCast, CastsAsThoughFlash, CostChange
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.english import listed
from engine.game.choices import choose, choose_number
from engine.game.costs import has_x, pay
from engine.game.errors import Illegal, Undetermined
from engine.game.events import Announcement, Event, Move, SpellCast, event, move
from engine.game.happening import happen, refresh
from engine.game.mana.bill import Bill
from engine.game.mana.payment import usable_mana_abilities
from engine.game.meaning import fits, holds, match, value
from engine.game.objects import Casting, GameObject, Player
from engine.game.replacement import CANT_WINS
from engine.game.stack import announce_targets, spell_effect
from engine.game.state import Context, Game, Roles, Stacked
from engine.game.targets import Stated, choose_modes, choose_targets
from engine.game.terms.conditions import has_sorcery_timing
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because

CASTING = Citation("601.2", "Casting a spell means putting it on the stack, making its choices and paying for it.")
PERMISSION = Citation("601.3", "A spell can be cast only if something allows it and nothing forbids it.")
TIMING = Citation("117.1a", "Other than instants, spells need your own main phase and an empty stack.")
TOTAL_COST = Citation("601.2f", "The total cost is the base cost, plus additions and increases, minus reductions.")
NO_MANA_COST = Citation("118.6", "A card with no mana cost can't be cast by paying its mana cost.")
CHOSEN_X = Citation("107.3a", "The caster chooses X while casting, and it has that value on the stack.")
FREE_X = Citation("107.3b", "X must be 0 when a spell is cast without paying a cost that has X in it.")
LAND_TIMING = Citation("305.1", "A land is played from hand in your own main phase, with the stack empty.")


@dataclass(frozen=True, slots=True)
class Plan:
    """What the story says about how a spell is cast or an ability activated."""

    face: int | None = None
    ways: tuple[str, ...] = ()  # the names of alternative and optional costs
    x: int | None = None
    targets: Stated = ()


@dataclass(frozen=True, slots=True)
class Way:
    """A permission to cast a card, with the cost that it takes in place of the mana cost."""

    name: str = ""
    cost: Cost | None = None
    rule: Citation | None = None
    any_time: bool = False  # as when an effect has it cast while resolving (608.2g)


@event
class CostSettled(Announcement):
    subject: GameObject
    bill: Bill


# Permissions to cast a card from where it is, besides the hand and the card's own alternative costs.
permissions: Hooks[Callable[[Game, Player, GameObject], Iterable[Way]]] = Hooks()
casting_bans: Hooks[Callable[[Game, Player, GameObject], Reason | None]] = Hooks()
# Changes to the total cost that the rules make, such as commander tax. They apply after increases.
surcharges: Hooks[Callable[[Context, Bill], Bill]] = Hooks()


def castable_faces(card: GameObject) -> list[int | None]:
    faces = card.definition.faces
    return list(range(len(faces))) if card.definition.layout in ("split", "adventure", "modal_dfc") else [None]


def is_instant_speed(game: Game, player: Player, spell: GameObject) -> bool:
    now = game.now(spell)
    allowed = rules_on(game, player, CastsAsThoughFlash)
    return "instant" in now.types or now.has("flash") or any(fits(a.rule.spell, spell, a.context) for a in allowed)


def as_spell(game: Game, player: Player, card: GameObject, face: int | None) -> Move:
    casting = move(card, Zone.STACK, "cast", player)
    casting.new.face, casting.new.casting = face, Casting(card.zone)
    return casting


def _ways(game: Game, player: Player, card: GameObject, face: Characteristics, granted: Way | None) -> list[Way]:
    allowed = [granted] if granted else [way for hook in permissions for way in hook(game, player, card)]
    if not granted and card.zone is Zone.HAND and card.owner is player:
        allowed.append(Way())
    ways = list(allowed)
    gained = [ability for ability in game.now(card).abilities if ability not in card.printed().abilities]
    for ability in (*face.abilities, *gained):
        if isinstance(ability, AlternativeCost):
            if ability.condition and not holds(ability.condition, game.context(card, ability, player)):
                continue
            way = Way(ability.keyword or "its alternative cost", ability.cost, ability.rule)
            if card.zone in ability.zones and card.owner is player and not granted:
                ways.append(way)
            elif Zone.STACK in ability.zones:  # only one alternative cost can apply (118.9a)
                ways += [replace(way, any_time=other.any_time) for other in allowed if other.cost is None][:1]
    return ways


def _choose_way(game: Game, player: Player, card: GameObject, ways: list[Way], plan: Plan) -> Way:
    if not ways:
        raise Illegal(f"nothing lets {player.called} cast {game.name(card)} from the {card.zone}", PERMISSION)
    stated = [way for way in ways if way.name in plan.ways]
    usual = [way for way in ways if way.cost is None and not game.complete and not game.exhaustive]
    return choose(game, player, stated or usual[:1] or ways, lambda way: f"use {way.name or 'the mana cost'}")


def _additional_costs(game: Game, player: Player, spell: GameObject, plan: Plan) -> list[AdditionalCost]:
    costs = []
    for ability in game.now(spell).abilities:
        if isinstance(ability, AdditionalCost):
            name = ability.keyword or "the additional cost"
            if not ability.optional or ability.keyword in plan.ways:
                costs.append(ability)
            elif not game.complete:
                game.assume(f"{game.name(spell)} is cast without {name}")
            elif choose(game, player, [f"don't pay {name}", f"pay {name}"], str).startswith("pay"):
                costs.append(ability)
    return costs


def choose_x(context: Context, stated: int | None) -> int:
    game, player = context.game, context.controller
    if stated is not None:
        return stated
    if player.mana_is_assumed:
        raise Undetermined(f"That turns on the X of {game.name(context.source)}. Add “with X=3”, say.")
    most = len(player.pool) + 3 * len(usable_mana_abilities(game, player))
    return choose_number(game, player, 0, max(most, player.life), "choose X={}")


def cast(game: Game, player: Player, card: GameObject, plan: Plan, granted: Way | None = None) -> GameObject:
    faces = [plan.face] if plan.face is not None and castable_faces(card) != [None] else castable_faces(card)
    faces = [face for face in faces if "land" not in card.definition.faces[face or 0].types]
    if not faces:
        raise Illegal(f"{game.name(card)} is a land, which is played and not cast", LAND_TIMING)
    face = choose(game, player, faces, lambda f: f"cast {card.definition.faces[f or 0].name}")
    proposal = as_spell(game, player, card, face)
    spell = proposal.new
    way = _choose_way(game, player, card, _ways(game, player, card, spell.printed(), granted), plan)
    on_time = way.any_time or has_sorcery_timing(game, player)
    happen(game, [proposal])
    context = game.context(spell, None, player)
    game.stacked[spell] = stacked = Stacked(context, spell_effect(game.now(spell)))

    extras = _additional_costs(game, player, spell, plan)
    paid = tuple(filter(None, [way.name, *(extra.keyword or "additional" for extra in extras)]))
    if unknown := [name for name in plan.ways if name not in paid]:
        raise Undetermined(f"I don't know how to cast {game.name(spell)} with {listed(unknown)} here.")
    cost = sum((extra.cost for extra in extras), _base_cost(game, spell, way))
    if has_x(cost):
        context.x = choose_x(context, plan.x)
    elif plan.x:
        raise Illegal(f"X can only be 0 for {game.name(spell)}", *[FREE_X] * ("X" in game.now(spell).mana_cost))
    casting = spell.casting = Casting(card.zone, context.x or 0, paid)
    refresh(game)

    if reason := _why_not_cast(game, player, spell, on_time):
        raise Illegal(reason.text, *reason.rules)
    targets = []
    if stacked.effect:
        choose_modes(stacked.effect, context)
        targets = choose_targets(stacked.effect, context, plan.targets)
    elif plan.targets:
        raise Illegal(f"{game.name(spell)} has no targets")
    how = (f" with X={context.x}" if has_x(cost) else "") + (
        f" targeting {listed(map(game.name, targets))}" * bool(targets)
    )
    rules = [*filter(None, [way.rule, *(extra.rule for extra in extras)]), *[CHOSEN_X] * has_x(cost), CASTING]
    game.note(player.does(f"cast {game.name(spell)}{how}"), *rules, event=SpellCast(spell, player))
    casting.mana = pay(cost, context, _total_cost(cost, context), ("cast", spell))
    happen(game, [SpellCast(spell, player), *announce_targets(game, spell, targets)])
    return spell


def _base_cost(game: Game, spell: GameObject, way: Way) -> Cost:
    printed = game.now(spell).mana_cost
    if way.cost is None and not printed and "mana_cost" not in spell.definition.unknown:
        raise Illegal(f"{game.name(spell)} has no mana cost to pay", NO_MANA_COST)
    return way.cost or Cost(printed)


def _why_not_cast(game: Game, player: Player, spell: GameObject, on_time: bool) -> Reason | None:
    name = game.name(spell)
    if not on_time and not is_instant_speed(game, player, spell):
        return because(f"{name} needs {player.possessive} main phase and an empty stack", TIMING, PERMISSION)
    for ban in rules_on(game, player, CantCast):
        if fits(ban.rule.spell, spell, ban.context):
            return because(
                f"{game.name(ban.context.source)} stops {player.called} casting {name}", PERMISSION, CANT_WINS
            )
    return next(filter(None, (hook(game, player, spell) for hook in casting_bans)), None)


def _total_cost(cost: Cost, context: Context) -> Bill:
    game, spell = context.game, context.source
    base = bill = Bill.of(cost.mana, context.x or 0)
    changes = []
    for change in game.rules(CostChange):
        if roles := match(change.rule.event, SpellCast(spell, context.controller), change.context):
            changes.append((value(change.rule.times, replace(change.context, roles=roles)), change))
    for times, change in changes:
        bill = bill.plus(Bill.of(change.rule.mana), max(0, times))
    for hook in surcharges:
        bill = hook(context, bill)
    for times, change in changes:
        bill = bill.minus(Bill.of(change.rule.mana), max(0, -times))
    settled = CostSettled(spell, bill)
    game.record(settled)
    if bill != base:
        causes = listed(dict.fromkeys(game.name(change.context.source) for times, change in changes if times))
        game.explain(
            f"{game.name(spell)} costs {bill}, not {base}" + f", with {causes}" * bool(changes),
            TOTAL_COST,
            event=settled,
        )
    return bill


@match.register
def _(pattern: Casts, event: Event, context: Context) -> Roles | None:
    if isinstance(event, SpellCast) and fits(pattern.player, event.by, context):
        return (
            Roles(event, (event.subject,), player=(event.by,))
            if fits(pattern.subject, event.subject, context)
            else None
        )
    return None
