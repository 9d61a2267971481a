"""Finding and spending the mana for a cost (601.2g, 601.2h).

Where the story doesn't limit a player's mana, it is assumed. Otherwise their mana abilities are really
activated, one at a time, each chosen so that the rest can still finish the payment. Which plain land
is tapped is a minor choice, tried other ways only if something turns on it.
"""

from collections.abc import Callable, Iterable
from itertools import product

from engine.abilities.ability import ActivatedAbility, Cost
from engine.abilities.activating import HasPriority
from engine.abilities.effects.life import PayLife
from engine.abilities.effects.mana import AddMana, ManaRestriction, PaysLifeFor
from engine.abilities.effects.zones import Exile, Sacrifice
from engine.abilities.how_cast import ManaSpent
from engine.abilities.node import mentions
from engine.abilities.patterns import BecomesTapped, TappedForMana
from engine.abilities.quantities import CountersOn, X
from engine.abilities.references import Chosen, ThisWay
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.english import listed
from engine.game.activation_limits import why_not_activate
from engine.game.choices import choose
from engine.game.errors import Illegal, OverBudget, UnstatedX
from engine.game.events import AbilityActivated
from engine.game.happening import happen
from engine.game.mana.abilities import resolve_mana_ability, yields
from engine.game.mana.activation_cost import activation_bill, with_imposed_costs
from engine.game.mana.bill import Bill, Purpose
from engine.game.mana.pool import has_rider, pays_for, spendable
from engine.game.meaning import possible
from engine.game.objects import GameObject, Mana, Player
from engine.game.own_costs import ENOUGH_LIFE, FULL_PAYMENT, pay_actions, pay_symbols
from engine.game.script import Script
from engine.game.state import Context, Game
from engine.game.terms.references import rules_on
from engine.game.trace import Weight
from engine.game.triggers import listeners
from engine.records import record, replace

PAYING = Citation("601.2h", "The total cost is paid in full, or the spell or ability can't be played.")
SNOW_MANA = Citation("107.4h", "{S} is paid with any mana that a snow source made.")
MANA_WINDOW = Citation("601.2g", "Mana abilities are used after the cost is settled and the play is found legal.")
MOST_COMBINATIONS = 200
MOST_FROM_ONE = 10  # allowed for a source whose yield can't be foreseen
# Called as a player gets the chance to use mana abilities for a bill, for what the story says pays it.
stated_payments: Hooks[Callable[[Bill, Context, Purpose | None], None]] = Hooks()


class ShortOfMana(Illegal):
    def __init__(self, payer: Player, bill: Bill) -> None:
        super().__init__(payer.does(f"can't make the mana to pay {bill}"), PAYING)
        self.bill = bill


@record
class _Source:
    """Interchangeable permanents with the same mana abilities, and what each could add toward the cost."""

    permanents: list[GameObject]
    ways: list[tuple[tuple[str, ...], ActivatedAbility, Script]]
    plain: bool  # tapping it does nothing but add mana


def usable_mana_abilities(game: Game, player: Player) -> list[tuple[GameObject, ActivatedAbility]]:
    found = []
    for obj in [*game.controlled_by(player), *game.pile(Zone.HAND, player)]:
        for ability in game.now(obj).abilities:
            if isinstance(ability, ActivatedAbility) and ability.is_mana and obj.zone in ability.zones:
                context = game.context(obj, ability)
                busy = (obj, id(ability)) in game.memory.get("making mana", ())
                if not busy and HasPriority() not in ability.limits and not why_not_activate(ability, context):
                    found += [(obj, ability)] * all(possible(action, context) for action in ability.cost.actions)
    return found


def _is_predictable(ability: ActivatedAbility, context: Context) -> bool:
    """Usable once, with no choice in its cost."""
    once = ability.cost.tap or any(isinstance(action, Sacrifice | Exile) for action in ability.cost.actions)
    free = not ability.cost.mana and not activation_bill(ability, context).size
    return once and free and not mentions(ability, (Chosen, ThisWay, X, CountersOn))


def _sources(game: Game, player: Player, purpose: Purpose | None) -> list[_Source]:
    abilities: dict[GameObject, list[ActivatedAbility]] = {}
    for obj, ability in usable_mana_abilities(game, player):
        if _is_predictable(ability, game.context(obj, ability)):
            abilities.setdefault(obj, []).append(ability)
    alike: dict[object, list[GameObject]] = {}
    for obj in abilities:
        alike.setdefault(obj.likeness(), []).append(obj)
    watched = any(mentions(w.ability.event, BecomesTapped) for w in listeners(game))
    sources = []
    for permanents in alike.values():
        first, ways = permanents[0], []
        for ability in abilities[first]:
            for events, script in yields(game, first, ability).items():
                made = [Mana(m, e.source, e.restriction) for e in events if e.subject is player for m in e.mana]
                ways += [(units, ability, script)] if (units := spendable(game, player, made, purpose)) else []
        simple = all(
            isinstance(a.effect, AddMana) and not a.cost.actions and not has_rider(a) for a in abilities[first]
        )
        sources.append(_Source(permanents, ways, simple and not watched and "creature" not in game.now(first).types))
    # Those that can make the fewest kinds of mana are spent first, which most often leaves what is needed later.
    return sorted((s for s in sources if s.ways), key=lambda source: (source.plain, len(source.ways)))


def _suffices(bill: Bill, pool: tuple[str, ...], sources: Iterable[tuple[_Source, int]]) -> bool:
    bundles: list[list[tuple[str, ...]]] = []
    for source, count in sources:
        singles = "".join(units[0] for units, *_ in source.ways if len(units) == 1)
        bundles += [[units for units, *_ in source.ways if len(units) > 1] + [(singles,)] * bool(singles)] * count
    for tried, combination in enumerate(product(*bundles)):
        if tried > MOST_COMBINATIONS:
            raise OverBudget("There are too many ways to make the mana to try them all.")
        if not bill.shortfall(sum(combination, pool)):
            return True
    return False


def _unpredictable(game: Game, player: Player) -> list[tuple[GameObject, ActivatedAbility]]:
    found = [(o, a) for o, a in usable_mana_abilities(game, player) if not _is_predictable(a, game.context(o, a))]
    return list({(obj.likeness(), id(ability)): (obj, ability) for obj, ability in found}.values())


def most_mana(game: Game, player: Player) -> int:
    """A bound on how much mana the player could spend now."""
    made = sum(len(s.permanents) * max(len(units) for units, *_ in s.ways) for s in _sources(game, player, None))
    usable = usable_mana_abilities(game, player)
    odd = [a for o, a in usable if mentions(a, ManaRestriction) or not _is_predictable(a, game.context(o, a))]
    return len(player.pool) + made + MOST_FROM_ONE * len(odd)


def can_pay_mana(bill: Bill, context: Context, purpose: Purpose | None = None) -> bool:
    """False only if it certainly can't be paid."""
    game, player = context.game, context.actor
    if player.mana_is_assumed or not bill.size or any(_takes_life(s, context) or s[0] == "2" for s in bill.symbols):
        return True
    sources = [(source, len(source.permanents)) for source in _sources(game, player, purpose)]
    found = _suffices(bill, spendable(game, player, player.pool, purpose), sources) or bool(
        _unpredictable(game, player)
    )
    game.script.minor_mattered |= not found
    return found


def pay_mana(bill: Bill, context: Context, purpose: Purpose | None) -> tuple[Mana, ...] | None:
    game, player = context.game, context.actor
    if game.imagined is not None or not bill.size:
        return ()
    if not purpose or purpose[0] != "cast":  # a spell's was settled before anything stood in for mana
        bill = announce(bill, context, purpose)
    if "S" in bill.symbols:
        game.explain("{S} takes mana from a snow source", SNOW_MANA)
    there = list(game.battlefield)
    for hook in stated_payments:
        hook(bill, context, purpose)
    if purpose and (spent_up := [game.name(permanent) for permanent in there if permanent.gone]):
        game.explain(f"{listed(spent_up)} can go for mana once the cost is settled", MANA_WINDOW)
    if bill.shortfall(spendable(game, player, player.pool, purpose)):
        if player.mana_is_assumed:
            _assume(bill, context)
            return None
        _make_mana(game, player, bill, purpose)
    usable = [mana for mana in player.pool if pays_for(game, player, mana, purpose)]
    paying = bill.assign(spendable(game, player, usable, purpose))
    spent = [usable[index] for index in paying]
    rest = [mana for index, mana in enumerate(usable) if index not in paying]
    kinds = list(dict.fromkeys(mana.type for mana in rest))
    if len(kinds) > 1 and 0 < bill.generic < len(rest):
        kept = choose(game, player, kinds[::-1], lambda kind: f"keep {{{kind}}}", minor=True)
        rest.sort(key=lambda mana: mana.type == kept)
    spent += rest[: bill.generic]
    for mana in spent:
        player.pool.remove(mana)
    game.changed()
    game.note(player.does(f"pay {bill}"), PAYING, weight=Weight.ROUTINE)
    return tuple(spent)


def _takes_life(symbol: str, context: Context) -> bool:
    return symbol.endswith("/P") or any(
        r.rule.color in symbol for r in rules_on(context.game, context.actor, PaysLifeFor)
    )


def announce(bill: Bill, context: Context, purpose: Purpose | None) -> Bill:
    """Settle the symbols that can be paid with life or with two generic mana (601.2b)."""
    game, player = context.game, context.actor
    generic, symbols = bill.generic, []
    for symbol in bill.symbols:
        other = "2 life" if _takes_life(symbol, context) else "{2}" if symbol.startswith("2/") else ""
        if other and choose(game, player, [f"{{{symbol}}}", other], "pay {}".format) == other:
            if other == "{2}":
                generic += 2
            elif possible(PayLife(2), context):
                pay_actions(Cost(actions=(PayLife(2),)), context, purpose is not None)
                if purpose and purpose[0] == "cast":
                    memory = purpose[1].memory
                    memory["symbols paid with life"] = memory.get("symbols paid with life", 0) + 1
            else:
                raise Illegal(player.does("can't pay 2 life"), ENOUGH_LIFE, FULL_PAYMENT)
        else:
            symbols.append(symbol.removesuffix("/P").removeprefix("2/"))
    return Bill(generic, tuple(symbols))


def _assume(bill: Bill, context: Context) -> None:
    game, player = context.game, context.actor
    game.assume(player.does("have the mana to pay, from sources that aren't named"))
    game.memory.setdefault("assumed bills", []).append((player, bill))
    for listener in listeners(game):
        if not listener.ability.is_mana and mentions(listener.ability.event, TappedForMana):
            source = listener.context.source
            doubt = f"With {game.name(source)} around, that turns on which permanents are tapped for mana."
            game.doubts.append((source, doubt))
    for source, ability in usable_mana_abilities(game, player):
        if has_rider(ability):
            game.doubts.append((source, f"That may turn on whether {game.name(source)} is tapped for the mana."))
    if player.pool:
        game.doubts.append((None, "That turns on which mana is spent. Say which lands there are, and no others."))


def _make_mana(game: Game, player: Player, bill: Bill, purpose: Purpose | None) -> None:
    passed: set[GameObject] = set()  # sources are taken in one order, so that no payment is tried twice
    while short := bill.shortfall(pool := spendable(game, player, player.pool, purpose)):
        sources = [s for s in _sources(game, player, purpose) if s.permanents[0] not in passed]
        steps = []
        for position, source in enumerate(sources):
            later = [(s, len(s.permanents) - (s is source)) for s in sources[position:]]
            ways = [
                w for w in source.ways if bill.shortfall(pool + w[0]) < short and _suffices(bill, pool + w[0], later)
            ]
            if source.plain and ways[1:] and all(len(w[0]) == 1 for w in ways) and not _colors_count(game, purpose):
                # Making a color that is needed is never worse, and for generic mana any will do.
                ways = [w for w in ways if len(bill.assign(pool + w[0])) > len(bill.assign(pool))] or ways[:1]
            steps += [(source, ability, script) for _, ability, script in ways]
        if not steps:
            _try_unpredictable(game, player, bill)
            continue
        plain = [step for step in steps if step[0].plain]
        kinds = [plain] * bool(plain) + [[step for step in steps if step[0] is s] for s in sources if not s.plain]
        steps = choose(game, player, list(filter(None, kinds)), lambda k: f"use {game.name(k[0][0].permanents[0])}")
        minor = len({id(step[1]) for step in steps}) == 1 or steps is plain
        source, ability, script = choose(game, player, steps, lambda _: "pay another way", minor=minor)
        passed.update(obj for s in sources[: sources.index(source)] for obj in s.permanents)
        activate_mana_ability(ability, game.context(source.permanents[0], ability), script)


def _colors_count(game: Game, purpose: Purpose | None) -> bool:
    """Whether an ability asks which mana was spent."""
    own = game.now(purpose[1]).abilities if purpose else ()
    return any(mentions(ability, ManaSpent) for ability in (*own, *(w.ability for w in listeners(game))))


def _try_unpredictable(game: Game, player: Player, bill: Bill) -> None:
    game.script.minor_mattered = True
    options = _unpredictable(game, player)
    if not options:
        raise ShortOfMana(player, bill)
    obj, ability = choose(game, player, options, lambda option: f"use {game.name(option[0])}")
    if mentions(ability.cost, X) or "X" in ability.cost.mana:
        name = game.name(obj)
        raise UnstatedX(f"That turns on the X of {name}'s mana ability.", name)
    activate_mana_ability(ability, game.context(obj, ability))


def activate_mana_ability(ability: ActivatedAbility, context: Context, planned: Script | None = None) -> None:
    game, source = context.game, context.source
    outer = game.memory.get("making mana", ())
    game.memory["making mana"] = (*outer, (source, id(ability)))
    noted, script = len(game.notes), game.script
    try:
        pay_symbols(ability.cost, context)
        pay_mana(activation_bill(ability, context), context, ("activate", source))
        pay_actions(with_imposed_costs(ability, context), context, True)
        happen(game, [AbilityActivated(source, ability, context.controller)])
        if planned:
            game.script = Script([choice.taken for choice in planned.made], effort=script.effort)
        resolve_mana_ability(ability, context)
    finally:
        game.script, game.memory["making mana"] = script, outer
    if planned:
        game.notes[noted:] = [replace(note, weight=Weight.ROUTINE) for note in game.notes[noted:]]
