"""Damage (rule 120) and its prevention (615). Its results are events of their own (120.4c)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.abilities.effects.life import DealDamage, Fight
from engine.abilities.patterns import DealsDamage, IsDealtDamage
from engine.abilities.replacements import Prevent, Redirect, Replacement
from engine.abilities.restrictions import Unpreventable
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import listed
from engine.game.events import CountersPut, CountersRemoved, Damage, Event, LifeGain, LifeLoss
from engine.game.meaning import alter, amount, commit, fits, foretell, match, perform, results
from engine.game.objects import Entity, GameObject, Player
from engine.game.replacement import CANT_WINS, INSTEAD
from engine.game.state import Context, Game, InForce, Roles
from engine.game.terms.filters import stat
from engine.game.terms.references import described, present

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
FIGHTING = Citation("701.14a", "Creatures that fight deal damage equal to their power to each other.")
NO_FIGHT = Citation("701.14b", "If either creature is gone, neither deals damage in a fight.")


def can_be_damaged(game: Game, entity: Entity) -> bool:
    if isinstance(entity, Player):
        return True
    return entity.zone is Zone.BATTLEFIELD and not game.now(entity).types.isdisjoint({"creature", "planeswalker"})


@perform.register
def _(effect: DealDamage, context: Context) -> list[Event]:
    sources = [source for source in described(effect.source, context) if isinstance(source, GameObject)]
    recipients = [entity for entity in present(effect.recipients, context) if can_be_damaged(context.game, entity)]
    size = amount(effect.amount, context)
    return [Damage(recipient, size, source) for source in sources for recipient in recipients]


@perform.register
def _(effect: Fight, context: Context) -> list[Event]:
    game = context.game
    both = [e for ref in (effect.first, effect.second) for e in present(ref, context) if isinstance(e, GameObject)]
    if len(both) != 2 or not all(e.zone is Zone.BATTLEFIELD and "creature" in game.now(e).types for e in both):
        game.explain("A fight takes two creatures, so no damage is dealt", NO_FIGHT)
        return []
    game.note(f"{game.name(both[0])} fights {game.name(both[1])}", FIGHTING)
    return [Damage(other, stat(game, one, "power"), one) for one, other in (both, both[::-1])]


@results.register
def _(damage: Damage, game: Game) -> Iterator[Event]:
    source, to, size = game.now(damage.source), damage.subject, damage.amount
    dealer = game.controller(damage.source)
    by_effect = not damage.combat
    rules = []
    if isinstance(to, Player):
        rules.append(AS_POISON if source.has("infect") else TO_PLAYER)
        yield CountersPut(to, size, "poison", dealer, by_effect) if source.has("infect") else LifeLoss(to, size)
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
    game.note(text, *rules, event=damage)
    if source.has("lifelink"):
        gain = LifeGain(dealer, size, damage.source)
        game.explain(f"Lifelink counts all {size} damage that {source.name} dealt", LIFELINK, GAINED, event=gain)
        yield gain


def _withers(game: Game, damage: Damage) -> bool:
    return game.now(damage.source).has("wither") or game.now(damage.source).has("infect")


@commit.register
def _(damage: Damage, game: Game) -> None:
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


@alter.register
def _(alteration: Prevent, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Damage)
    game = effect.context.game
    for rule in game.rules(Unpreventable):
        if match(rule.rule.damage, event, rule.context):
            text = f"{game.name(rule.context.source)} says that the damage can't be prevented"
            game.explain(text, UNPREVENTABLE, CANT_WINS, event=event)
            return [event]
    if effect.lasting and effect.lasting.shield is not None:
        prevented = min(event.amount, effect.lasting.shield)
        effect.lasting.shield -= prevented if game.imagined is None else 0
    else:
        prevented = (
            event.amount if alteration.amount is None else min(event.amount, amount(alteration.amount, effect.context))
        )
    if prevented:
        how_much = "it" if prevented == event.amount else prevented
        text = f"{foretell(event, game)}; {effect.context.cause} prevents {how_much}"
        game.explain(text, *effect.context.keyword_rules, PREVENTED, event=event)
    return [replace(event, amount=event.amount - prevented)]


@alter.register
def _(alteration: Redirect, event: Event, effect: InForce[Replacement]) -> list[Event]:
    game = effect.context.game
    for recipient in present(alteration.recipient, effect.context):
        if can_be_damaged(game, recipient):  # 614.9
            game.explain(
                f"{foretell(event, game)}; it is dealt to {game.name(recipient)} instead", INSTEAD, event=event
            )
            return [replace(event, subject=recipient)]
    return [event]
