"""Damage (rule 120) and its prevention (615). Its results are events of their own (120.4c)."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.abilities.effects.life import (
    AllDamageWithers,
    DamagedThisWay,
    DealDamage,
    DiesByPower,
    Fight,
    Portion,
    RemoveDamage,
    TotalThisWay,
)
from engine.abilities.patterns import DealsDamage, IsDealtDamage
from engine.abilities.restrictions import TakesDamageAsPoison
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import listed
from engine.game.errors import Undetermined
from engine.game.events import CountersPut, CountersRemoved, Damage, Event, LifeGain, LifeLoss, Sized, event
from engine.game.meaning import amount, commit, evaluate, fits, foretell, match, perform, results
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, Roles
from engine.game.subtleties import LAST_KNOWN
from engine.game.terms.filters import stat
from engine.game.terms.picking import on_battlefield, pick
from engine.game.terms.references import described, present, rules_on
from engine.records import replace

TO_PLAYER = Citation("120.3a", "Damage to a player makes them lose that much life.")
AS_POISON = Citation("120.3b", "Infect damage to a player gives poison counters instead of costing life.")
TO_PLANESWALKER = Citation("120.3c", "Damage to a planeswalker removes that much loyalty.")
AS_COUNTERS = Citation("120.3d", "Wither or infect damage to a creature is dealt as -1/-1 counters.")
MARKED = Citation("120.3e", "Ordinary damage to a creature stays marked on it.")
GAINED = Citation("120.3f", "Damage from a source with lifelink also gains its controller that much life.")
LIFELINK = Citation("702.15b", "Lifelink gains life for the damage that is really dealt.")
INFECT = Citation("702.90c", "Infect damages creatures with -1/-1 counters.")
TOXIC = Citation("120.3g", "Toxic adds poison counters to combat damage dealt to a player.")
PREVENTED = Citation("615.6", "Damage that is prevented never happens.")
UNPREVENTABLE = Citation("615.12", "Prevention effects do nothing to damage that can't be prevented.")
EXCESS = Citation("120.4a", "Excess damage is what goes beyond lethal, counting deathtouch and earlier damage.")
FIGHTING = Citation("701.14a", "Creatures that fight deal damage equal to their power to each other.")
NO_FIGHT = Citation("701.14b", "If either creature is gone, neither deals damage in a fight.")
INFECTS_PLAYER = Citation("702.90b", "Infect damage gives a player poison counters, and costs them no life.")


def can_be_damaged(game: Game, entity: Entity) -> bool:
    if isinstance(entity, Player):
        return True
    return entity.zone is Zone.BATTLEFIELD and not game.now(entity).types.isdisjoint({"creature", "planeswalker"})


@perform.register
def _(effect: DealDamage, context: Context) -> list[Event]:
    sources = [source for source in described(effect.source, context) if isinstance(source, GameObject)]
    game, events = context.game, list[Event]()
    for portion in (Portion(effect.amount, effect.recipients), *effect.more):
        named = list(dict.fromkeys(present(portion.recipients, context)))
        size = amount(portion.amount, context)
        for source in sources:
            for recipient in named:
                if can_be_damaged(game, recipient):
                    damage = Damage(recipient, size, source, preventable=effect.preventable)
                    spills = not effect.excess_needs or game.now(source).has(effect.excess_needs)
                    events += _spilled(game, damage) if effect.excess_to_controller and spills else [damage]
    return events


def endurance(game: Game, creature: GameObject) -> int:
    """How much damage is lethal to it."""
    if rules_on(game, creature, DiesByPower):
        return max(1, stat(game, creature, "power"))
    return stat(game, creature, "toughness")


def lethal_damage(game: Game, permanent: GameObject, source: GameObject) -> int:
    """Any more than this is excess damage (120.4a)."""
    types, needed = game.now(permanent).types, []
    if "creature" in types:
        left = max(0, endurance(game, permanent) - permanent.damage)
        needed.append(min(left, 1) if game.now(source).has("deathtouch") else left)
    if "planeswalker" in types:
        needed.append(permanent.counters.get("loyalty", 0))
    return min(needed, default=0)


def _spilled(game: Game, damage: Damage) -> list[Event]:
    if isinstance(damage.subject, Player):
        return [damage]
    kept, player = (
        min(damage.amount, lethal_damage(game, damage.subject, damage.source)),
        game.controller(damage.subject),
    )
    if kept < damage.amount:
        text = f"{kept} damage is lethal to {game.name(damage.subject)}, so the rest goes to {player.called}"
        game.explain(text, EXCESS)
    return [replace(damage, amount=kept), replace(damage, subject=player, amount=damage.amount - kept)]


@perform.register
def _(effect: Fight, context: Context) -> list[Event]:
    game = context.game
    sides = [
        [e for e in present(ref, context) if isinstance(e, GameObject)] for ref in (effect.first, effect.second) if ref
    ]
    both = [fighter for side in sides for fighter in side]
    if len(both) > 2 or (effect.second and any(len(side) > 1 for side in sides)):
        raise Undetermined("I can't play several fights at once yet.")
    if len(both) != 2 or not all(e.zone is Zone.BATTLEFIELD and "creature" in game.now(e).types for e in both):
        game.explain("A fight takes two creatures, so no damage is dealt", NO_FIGHT)
        return []
    game.note(f"{game.name(both[0])} fights {game.name(both[1])}", FIGHTING)
    if both[0] is both[1]:  # 701.14c
        return [Damage(both[0], 2 * stat(game, both[0], "power"), both[0])]
    return [Damage(other, stat(game, one, "power"), one) for one, other in (both, both[::-1])]


@event
class DamageRemoved(Event):
    subject: GameObject


@perform.register
def _(effect: RemoveDamage, context: Context) -> list[Event]:
    return [DamageRemoved(permanent) for permanent in pick(effect.ref, context, on_battlefield)]


@commit.register
def _(removal: DamageRemoved, game: Game) -> None:
    removal.subject.damage = 0


@fits.register
def _(test: DamagedThisWay, entity: Entity, context: Context) -> bool:
    return any(isinstance(done, Damage) and done.subject is entity for done in context.done)


@dataclass(slots=True)
class Excess:
    """How much of each damage event was beyond lethal, which can't be worked out afterwards (120.10)."""

    of: dict[Event, int] = field(default_factory=dict)


@evaluate.register
def _(total: TotalThisWay, context: Context) -> int:
    if total.what == "excess damage":
        excess = context.game.kept(Excess).of
        if any(isinstance(e, Damage) and isinstance(e.subject, GameObject) and e not in excess for e in context.done):
            raise Undetermined("I can't tell how much of that damage was excess.")
        return sum(excess.get(done, 0) for done in context.done)
    kind = {"damage dealt": Damage, "life gained": LifeGain}.get(total.what, LifeLoss)
    events = [done for done in context.done if isinstance(done, Sized) and isinstance(done, kind)]
    return sum(
        e.amount for e in events if (isinstance(e, LifeLoss) and e.how == "payment") == (total.what == "life paid")
    )


@results.register
def _(damage: Damage, game: Game) -> Iterator[Event]:
    source, to, size = game.now(damage.source), damage.subject, damage.amount
    dealer = game.controller(damage.source)
    by_effect = not damage.combat
    rules = []
    if isinstance(to, Player):
        poisons = source.has("infect") or bool(rules_on(game, to, TakesDamageAsPoison))
        rules += [AS_POISON, INFECTS_PLAYER] if poisons else [TO_PLAYER]
        yield CountersPut(to, size, "poison", dealer, by_effect) if poisons else LifeLoss(to, size, "damage")
        if damage.combat and (toxic := sum(k.amount for k in source.keywords("toxic") if isinstance(k.amount, int))):
            rules.append(TOXIC)
            yield CountersPut(to, toxic, "poison", dealer, by_effect)
    else:
        types = game.now(to).types
        if "planeswalker" in types:
            rules.append(TO_PLANESWALKER)
            yield CountersRemoved(to, size, "loyalty")
        if "creature" in types and _withers(game, damage):
            rules += [AS_COUNTERS, *[INFECT] * source.has("infect")]
            yield CountersPut(to, size, "-1/-1", dealer, by_effect)
        elif "creature" in types:
            rules.append(MARKED)
    how = [word for word in ("wither", "infect", "lifelink") if source.has(word)]
    text = f"{source.name} deals {size} damage to {game.name(to)}" + (f", with {listed(how)}" if how else "")
    game.note(
        text, *rules, *[LAST_KNOWN] * (damage.source.has_left and bool(how or source.has("deathtouch"))), event=damage
    )
    if source.has("lifelink"):
        gain = LifeGain(dealer, size, damage.source)
        game.explain(f"Lifelink counts all {size} damage that {source.name} dealt", LIFELINK, GAINED, event=gain)
        yield gain


def _withers(game: Game, damage: Damage) -> bool:
    source = game.now(damage.source)
    return source.has("wither") or source.has("infect") or bool(game.rules(AllDamageWithers))


@commit.register
def _(damage: Damage, game: Game) -> None:
    if isinstance(damage.subject, GameObject) and "toughness" not in damage.subject.definition.unknown:
        game.kept(Excess).of[damage] = max(0, damage.amount - lethal_damage(game, damage.subject, damage.source))
    if isinstance(creature := damage.subject, GameObject) and "creature" in game.now(creature).types:
        creature.damage += 0 if _withers(game, damage) else damage.amount
        creature.deathtouched |= game.now(damage.source).has("deathtouch")


@foretell.register
def _(damage: Damage, game: Game) -> str:
    return f"{game.name(damage.source)} would deal {damage.amount} damage to {game.name(damage.subject)}"


@match.register
def _(pattern: DealsDamage, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, Damage) or pattern.combat not in (None, event.combat):
        return None
    if (pattern.other and not fits(pattern.other, event.subject, context)) or not fits(
        pattern.subject, event.source, context
    ):
        return None
    occasion = None if pattern.other else event.source
    return Roles(event, (event.source,), (event.subject,), amount=event.amount, occasion=occasion)


@match.register
def _(pattern: IsDealtDamage, event: Event, context: Context) -> Roles | None:
    if (
        isinstance(event, Damage)
        and pattern.combat in (None, event.combat)
        and fits(pattern.subject, event.subject, context)
    ):
        return Roles(event, (event.subject,), (event.source,), amount=event.amount, occasion=event.subject)
    return None
