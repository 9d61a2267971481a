"""Keywords and keyword actions that deal in counters."""

from engine.abilities.ability import Affects
from engine.abilities.changes import AddAbilities
from engine.abilities.effects.counter_keywords import (
    Adapt,
    Amplify,
    BecomesMonstrous,
    Bloodshed,
    Bolster,
    Compleat,
    Devour,
    Devoured,
    Endure,
    EntersCompleated,
    LendAbilities,
    Monstrosity,
    Monstrous,
    Outgrows,
    Tribute,
    TributePaid,
)
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import END_OF_TURN, Lasting
from engine.abilities.effects.tokens import CreateTokens, Token
from engine.abilities.effects.zones import Sacrifice
from engine.abilities.filters import CREATURE, HasType, all_of, any_of
from engine.abilities.references import THIS, YOURS, Chosen
from engine.abilities.replacements import AsItEnters, EnterWithCounters, Replacement
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import spelled
from engine.game.choices import agrees, choose, choose_some
from engine.game.errors import Undetermined
from engine.game.events import CountersPut, Damage, Event, Move, event
from engine.game.meaning import alter, amount, commit, evaluate, fits, holds, match, perform
from engine.game.objects import Entity, GameObject
from engine.game.replacement import RANK, Underway
from engine.game.replacement_notes import explain_change
from engine.game.state import Context, Game, InForce, Roles
from engine.game.terms.filters import counters, known, stat
from engine.game.terms.picking import on_battlefield, pick
from engine.game.terms.references import described, matching
from engine.records import replace

ADAPTING = Citation("701.46a", "Adapt does nothing if the permanent already has a +1/+1 counter.")
MONSTROSITY = Citation("701.37a", "Monstrosity gives counters once: not if the permanent is already monstrous.")
BOLSTERING = Citation("701.39a", "Bolster puts counters on your creature with the least toughness.")
ENDURING = Citation("701.63a", "To endure is to get +1/+1 counters, or else make a Spirit of that size.")
PLUS = "+1/+1"
RANK[Devour] = RANK[Amplify] = RANK[Tribute] = RANK[AsItEnters]


@perform.register
def _(effect: Adapt, context: Context) -> list[Event]:
    game = context.game
    if counters(context.source, PLUS):
        game.explain(f"{game.name(context.source)} already has a +1/+1 counter, so it doesn't adapt", ADAPTING)
        return []
    game.note(f"{game.name(context.source)} adapts", ADAPTING)
    return list(perform(PutCounters(effect.count, PLUS, THIS), context))


@event
class BecomingMonstrous(Event):
    subject: GameObject
    x: int


@perform.register
def _(effect: Monstrosity, context: Context) -> list[Event]:
    game, count = context.game, amount(effect.count, context)
    for monster in pick(THIS, context, on_battlefield):
        if "monstrous" not in monster.memory:
            return [CountersPut(monster, count, PLUS, context.actor), BecomingMonstrous(monster, count)]
        game.explain(f"{game.name(monster)} is already monstrous, so nothing happens", MONSTROSITY)
    return []


@commit.register
def _(becoming: BecomingMonstrous, game: Game) -> None:
    becoming.subject.memory["monstrous"] = True
    game.note(f"{game.name(becoming.subject)} becomes monstrous", MONSTROSITY, event=becoming)


@fits.register
def _(test: Monstrous, entity: Entity, context: Context) -> bool:
    return isinstance(entity, GameObject) and "monstrous" in entity.memory


@match.register
def _(pattern: BecomesMonstrous, happened: Event, context: Context) -> Roles | None:
    if not isinstance(happened, BecomingMonstrous) or not fits(pattern.subject, happened.subject, context):
        return None
    context.x = happened.x  # 701.37c
    return Roles(happened, (happened.subject,))


@perform.register
def _(effect: Bolster, context: Context) -> list[Event]:
    game, creatures = context.game, matching(all_of(CREATURE, YOURS), context)
    least = min((stat(game, one, "toughness") for one in creatures), default=0)
    weakest = [one for one in creatures if stat(game, one, "toughness") == least]
    game.note(context.actor.does("bolster"), BOLSTERING)
    chosen = choose_some(game, context.actor, weakest, 1, 1, "bolster")
    return [CountersPut(one, amount(effect.count, context), PLUS, context.actor) for one in chosen]


@perform.register
def _(effect: Endure, context: Context) -> list[Event]:
    game, size = context.game, amount(effect.count, context)
    for creature in described(effect.ref, context)[:1] if size else ():
        own = context.copy()
        own.actor = game.controller(creature)
        game.note(f"{game.name(creature)} endures", ENDURING)
        growing = PutCounters(size, PLUS, effect.ref)
        if (grown := list(perform(growing, own))) and agrees(game, own.actor, growing, "put on the counters"):
            return grown
        return list(perform(CreateTokens(1, Token(("spirit", "creature"), frozenset("W"), size, size)), own))
    return []


@perform.register
def _(effect: LendAbilities, context: Context) -> list[Event]:
    if pick(effect.ref, context) == [context.source]:
        return []
    printed = context.game.copiable(context.source).abilities
    first = next((place for place, ability in enumerate(printed) if ability.keyword == "backup"), len(printed))
    lent = tuple(ability for ability in printed[first:] if ability.keyword != "backup")
    return list(perform(Lasting((Affects(effect.ref, (AddAbilities(lent),)),), END_OF_TURN), context)) if lent else []


@holds.register
def _(condition: Outgrows, context: Context) -> bool:
    game, source = context.game, context.source
    return "creature" in game.now(source).types and any(  # 702.100c
        stat(game, other, "power") > stat(game, source, "power")
        or stat(game, other, "toughness") > stat(game, source, "toughness")
        for other in described(condition.ref, context)
    )


@evaluate.register
def _(_: Bloodshed, context: Context) -> int:
    game = context.game
    opponents = [player for player in game.players if player is not context.controller]
    total = sum(damage.amount for damage in game.events(Damage, this_turn=True) if damage.subject in opponents)
    if not total and not game.setting_up:
        game.assume("No opponent was dealt damage earlier this turn.")
    return total


def _entering_with(count: int, entering: Event, effect: InForce[Replacement]) -> list[Event]:
    return alter(EnterWithCounters(count, PLUS), entering, effect) if count else [entering]


@alter.register
def _(alteration: Amplify, entering: Event, effect: InForce[Replacement]) -> list[Event]:
    game, player = effect.context.game, effect.context.controller
    if game.setting_up:
        return [entering]
    if Zone.HAND in player.unknown_zones:
        raise Undetermined(f"That turns on the cards in {player.possessive} hand.")
    kin = any_of(*map(HasType, sorted(known(game, effect.context.source, "subtypes").types & CREATURE_TYPES)))
    batch = game.kept(Underway)
    arriving = [one.subject for one in (entering, *batch.settled, *batch.waiting) if isinstance(one, Move)]
    cards = [card for card in game.pile(Zone.HAND, player) if card not in arriving and fits(kin, card, effect.context)]
    return _entering_with(alteration.each * len(choose_some(game, player, cards, 0, None, "reveal")), entering, effect)


@alter.register
def _(alteration: Devour, entering: Event, effect: InForce[Replacement]) -> list[Event]:
    context = effect.context
    if context.game.setting_up:
        return [entering]
    alter(AsItEnters(Sacrifice(Chosen(alteration.food, 0, None))), entering, effect)
    eaten = [done.subject for done in context.done if isinstance(done, Move) and done.verb == "sacrifice"]
    context.source.memory.setdefault("devoured", []).extend(eaten)
    return _entering_with(alteration.each * len(eaten), entering, effect)


@evaluate.register
def _(devoured: Devoured, context: Context) -> int:
    source = context.source
    if source.from_the_start and not context.game.complete:
        raise Undetermined(f"That turns on what {context.game.name(source)} devoured, which I wasn't told.")
    return sum(fits(devoured.filter, eaten, context) for eaten in source.memory.get("devoured", ()))


@alter.register
def _(alteration: Tribute, entering: Event, effect: InForce[Replacement]) -> list[Event]:
    context = effect.context
    game = context.game
    if game.setting_up:
        return [entering]
    payer = choose(game, context.controller, game.opponents(context.controller), lambda p: f"choose {p.called}")
    if not agrees(game, payer, PutCounters(alteration.count, PLUS, THIS), "pay the tribute"):
        return [entering]
    context.source.memory["tribute from"] = payer
    if any(getattr(rule.rule.event, "by", None) for rule in game.rules(Replacement)):
        raise Undetermined("I can't yet tell tribute's counters from those that its controller puts.")
    return _entering_with(alteration.count, entering, effect)


@holds.register
def _(condition: TributePaid, context: Context) -> bool:
    source = context.source
    put = any(e.subject is source and e.on_entering and e.kind == PLUS for e in context.game.events(CountersPut))
    return "tribute from" in source.memory and put  # 702.104b


def _paid_with_life(game: Game, permanent: Entity) -> int:
    moves = [one for one in game.kept(Underway).settled if isinstance(one, Move) and one.new is permanent]
    return sum(one.subject.memory.get("symbols paid with life", 0) for one in moves)


@match.register
def _(pattern: EntersCompleated, put: Event, context: Context) -> Roles | None:
    loyalty = isinstance(put, CountersPut) and put.kind == "loyalty" and put.subject is context.source
    return Roles(put) if loyalty and _paid_with_life(context.game, put.subject) else None


@alter.register
def _(alteration: Compleat, put: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(put, CountersPut)
    fewer = replace(put, amount=max(0, put.amount - 2 * _paid_with_life(effect.context.game, put.subject)))
    explain_change(effect, put, fewer, spelled(fewer.amount), *effect.context.keyword_rules)
    return [fewer]
