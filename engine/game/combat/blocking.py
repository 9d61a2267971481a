"""Declaring blockers (rule 509)."""

from collections.abc import Callable, Iterator
from itertools import combinations

from engine.abilities.changes import RemoveAbilities
from engine.abilities.combat import (
    BlockerCount,
    ExtraBlocks,
    GoesUnblocked,
    IgnoresEvasion,
    MustBeBlocked,
    MustBlock,
    NeedsCompany,
)
from engine.abilities.patterns import BecomesBlocked
from engine.abilities.patterns import Blocks as BlocksPattern
from engine.abilities.restrictions import CantBeBlocked, CantBlock
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.english import counted
from engine.game.combat.attacking import forbidding
from engine.game.combat.declaring import (
    Declaration,
    Foes,
    Requirement,
    cause,
    choose_declaration,
    costs_for,
    declarations,
    pay_combat_costs,
    why_not_together,
)
from engine.game.control import SUMMONING_SICKNESS, is_new
from engine.game.errors import Illegal
from engine.game.events import Announcement, BlockDeclared, Event, event
from engine.game.happening import happen
from engine.game.meaning import commit, fits, match
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, Roles
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because

BLOCKERS = Citation("509.1a", "An untapped creature can block one creature that is attacking its controller.")
RESTRICTIONS = Citation("509.1b", "A block is illegal if it breaks any restriction, such as an evasion ability.")
DECLARING = Citation("509.1", "All blockers are declared at once, and nobody can respond in between.")
REQUIREMENTS = Citation("509.1c", "Blocks must obey as many “must block” effects as they legally can.")
BLOCK_COSTS = Citation("509.1d", "Costs to block are totalled and paid as blockers are declared.")
STAYS_BLOCKED = Citation("509.1h", "A creature stays blocked even if all its blockers leave combat.")
MENACE = Citation("702.111b", "Menace takes at least two blockers.")
NOT_AN_ABILITY = Citation("113.12", "What an effect only says of a permanent isn't an ability that it could lose.")

Blocks = list[tuple[GameObject, GameObject]]  # each blocker with its attacker
unblockable: Hooks[Callable[[Game, GameObject, GameObject], Reason | None]] = Hooks()


def why_not_block(game: Game, blocker: GameObject, attacker: GameObject) -> Reason | None:
    name, pair = game.name(blocker), f"{game.name(blocker)} can't block {game.name(attacker)}"
    if "creature" not in game.now(blocker).types or blocker.tapped:
        return because(f"{name} {'is tapped' if blocker.tapped else 'is not a creature'}", BLOCKERS)
    if game.controller(game.combat.attackers[attacker]) is not game.controller(blocker):
        return because(f"{pair}, which is attacking someone else", BLOCKERS)
    for ban in rules_on(game, blocker, CantBlock):
        if fits(ban.rule.attacker, attacker, ban.context):
            return forbidding(game, ban, pair, RESTRICTIONS)
    waivers = [one.rule for one in rules_on(game, blocker, IgnoresEvasion) if one.rule.as_blocker]
    waivers += [one.rule for one in rules_on(game, attacker, IgnoresEvasion) if not one.rule.as_blocker]
    ignored = [waiver.keyword for waiver in waivers]
    for evasion in rules_on(game, attacker, CantBeBlocked):
        if evasion.context.cause not in ignored and fits(evasion.rule.blocker, blocker, evasion.context):
            reason = forbidding(game, evasion, pair, RESTRICTIONS)
            changes = (c for one in game.view.applications if attacker in (one.objects or ()) for c in one.changes)
            return because(reason.text, *reason.rules, *[NOT_AN_ABILITY] * (RemoveAbilities() in changes))
    return next(filter(None, (hook(game, blocker, attacker) for hook in unblockable)), None)


def _capacity(game: Game, blocker: GameObject) -> int:
    extras = [extra.rule.count for extra in rules_on(game, blocker, ExtraBlocks)]
    return 1 + sum(len(game.combat.attackers) if count is None else count for count in extras)


def _why_not_this_many(game: Game, attacker: GameObject, count: int) -> Reason | None:
    name = game.name(attacker)
    if count == 1 and game.now(attacker).has("menace"):
        return because(f"{name} has menace, so one creature can't block it", MENACE, RESTRICTIONS)
    for limit in rules_on(game, attacker, BlockerCount):
        if not limit.rule.least <= count <= (limit.rule.most or count):
            return forbidding(game, limit, f"{name} can't be blocked by {counted(count, 'creature')}", RESTRICTIONS)
    return None


def _why_not_all(game: Game, declaration: Declaration) -> Reason | None:
    for attacker in game.combat.attackers:
        count = sum(attacker in foes for foes in declaration.values())
        if count and (reason := _why_not_this_many(game, attacker, count)):
            return reason
    return why_not_together(game, "block", declaration, RESTRICTIONS)


def _requirements(game: Game, creatures: list[GameObject], attackers: list[GameObject]) -> Iterator[Requirement]:
    for creature in creatures:
        for must in rules_on(game, creature, MustBlock):
            wanted: list[Entity] = [a for a in attackers if fits(must.rule.attacker, a, must.context)]
            reason = because(f"{game.name(creature)} has to block, because of {cause(must, creature)}", REQUIREMENTS)
            yield Requirement([creature], wanted, reason)
    for attacker in attackers:
        for lure in rules_on(game, attacker, MustBeBlocked):
            able = [creature for creature in creatures if fits(lure.rule.blocker, creature, lure.context)]
            for group in [[creature] for creature in able] if lure.rule.by_all else [able]:
                who = game.name(group[0]) if lure.rule.by_all else "something"
                text = f"{who} has to block {game.name(attacker)}, because of {lure.context.cause}"
                yield Requirement(group, [attacker], because(text, REQUIREMENTS))


def _options(game: Game, blocker: GameObject, told: Foes, attackers: list[GameObject]) -> list[Foes]:
    """What it could block besides what it is told to. A requirement never makes a player pay a cost (509.1c)."""
    legal = [a for a in attackers if a not in told and not why_not_block(game, blocker, a)]
    free = [attacker for attacker in legal if not costs_for(game, "block", blocker, attacker)]
    sizes = range(0 if told else 1, min(len(free), _capacity(game, blocker) - len(told)) + 1)
    return [(*told, *more) for size in sizes for more in combinations(free, size)]


def _choose_blocks(game: Game, player: Player, blocks: Blocks) -> Declaration:
    creatures = [permanent for permanent in game.controlled_by(player) if "creature" in game.now(permanent).types]
    attackers = [one for one, defender in game.combat.attackers.items() if game.controller(defender) is player]
    requirements = list(_requirements(game, creatures, attackers))
    wanted = [attacker for attacker in attackers if any(attacker in one.foes for one in requirements)]
    if requirements and game.rules(NeedsCompany):
        wanted = attackers
    told = {}
    for blocker in creatures:
        if foes := tuple(dict.fromkeys(attacker for one, attacker in blocks if one is blocker)):
            if len(foes) > (most := _capacity(game, blocker)):
                raise Illegal(f"{game.name(blocker)} can block only {counted(most, 'creature')}", BLOCKERS)
            told[blocker] = _options(game, blocker, foes, wanted)
    free = {blocker: _options(game, blocker, (), wanted) for blocker in creatures if wanted}
    ways = declarations(told, free, requirements, lambda way: _why_not_all(game, way))
    declaration = choose_declaration(game, player, "block", ways, told, requirements)
    pay_combat_costs(game, player, "block", declaration, BLOCK_COSTS)
    return declaration


@event
class LeftUnblocked(Announcement):
    subject: GameObject


def declare_blockers(game: Game, blocks: Blocks) -> None:
    for blocker, attacker in blocks:
        if reason := why_not_block(game, blocker, attacker):
            raise reason.refusal()
    events: list[Event] = []
    unblocked = [attacker for attacker in game.combat.attackers if attacker not in game.combat.blocked]
    for player in game.opponents(game.active):  # 802.4
        for blocker, foes in _choose_blocks(game, player, blocks).items():
            events += [BlockDeclared(blocker, attacker) for attacker in game.combat.attackers if attacker in foes]
            unblocked = [attacker for attacker in unblocked if attacker not in foes]
    happen(game, [*events, *map(LeftUnblocked, unblocked)])


@event
class BlockedByEffect(Event):
    subject: GameObject


@commit.register
def _(blocked: BlockedByEffect, game: Game) -> None:
    game.combat.blocked.add(blocked.subject)
    game.note(f"{game.name(blocked.subject)} becomes blocked", STAYS_BLOCKED, event=blocked)


@match.register
def _(pattern: GoesUnblocked, event: Event, context: Context) -> Roles | None:
    found = isinstance(event, LeftUnblocked) and fits(pattern.subject, event.subject, context)
    return Roles(event, (event.subject,)) if found else None


@commit.register
def _(event: BlockDeclared, game: Game) -> None:
    game.combat.blockers.setdefault(event.subject, []).append(event.attacker)
    game.combat.blocked.add(event.attacker)
    event.subject.singled_out = True
    text = f"{game.name(event.subject)} blocks {game.name(event.attacker)}"
    if is_new(game, event.subject):
        game.explain(f"{text}: summoning sickness doesn't stop that", SUMMONING_SICKNESS, BLOCKERS, event=event)
    else:
        game.note(text, BLOCKERS, DECLARING, event=event)


@match.register
def _(pattern: BlocksPattern | BecomesBlocked, event: Event, context: Context) -> Roles | None:
    """Without "a creature" after it, either triggers once however many creatures are involved (509.3)."""
    if isinstance(event, BlockedByEffect) and isinstance(pattern, BecomesBlocked) and not pattern.other:
        return Roles(event, (event.subject,)) if fits(pattern.subject, event.subject, context) else None
    if not isinstance(event, BlockDeclared):
        return None
    subject, other = (event.subject, event.attacker)[:: 1 if isinstance(pattern, BlocksPattern) else -1]
    if fits(pattern.subject, subject, context) and (not pattern.other or fits(pattern.other, other, context)):
        return Roles(event, (subject,), (other,), occasion=None if pattern.other else subject)
    return None
