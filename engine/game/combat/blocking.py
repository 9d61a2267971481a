"""Declaring blockers (rule 509)."""

from collections.abc import Callable

from engine.abilities.patterns import BecomesBlocked
from engine.abilities.patterns import Blocks as BlocksPattern
from engine.abilities.restrictions import CantBeBlocked, CantBlock
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.combat.attacking import forbidding
from engine.game.errors import Illegal
from engine.game.events import BlockDeclared, Event
from engine.game.happening import happen
from engine.game.meaning import commit, fits, match
from engine.game.objects import GameObject
from engine.game.state import Context, Game, Roles
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because

BLOCKERS = Citation("509.1a", "An untapped creature can block one creature that is attacking its controller.")
RESTRICTIONS = Citation("509.1b", "A block is illegal if it breaks any restriction, such as an evasion ability.")
MENACE = Citation("702.111b", "Menace takes at least two blockers.")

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
    for evasion in rules_on(game, attacker, CantBeBlocked):
        if fits(evasion.rule.blocker, blocker, evasion.context):
            return forbidding(game, evasion, pair, RESTRICTIONS)
    return next(filter(None, (hook(game, blocker, attacker) for hook in unblockable)), None)


def declare_blockers(game: Game, blocks: Blocks) -> None:
    for blocker, attacker in blocks:
        if reason := why_not_block(game, blocker, attacker):
            raise Illegal(reason.text, *reason.rules)
        if sum(other is blocker for other, _ in blocks) > 1:
            raise Illegal(f"{game.name(blocker)} can block only one creature", BLOCKERS)
        if game.now(attacker).has("menace") and sum(other is attacker for _, other in blocks) < 2:
            raise Illegal(f"{game.name(attacker)} has menace, so one creature can't block it", MENACE, RESTRICTIONS)
    happen(game, [BlockDeclared(blocker, attacker) for blocker, attacker in blocks])


@commit.register
def _(event: BlockDeclared, game: Game) -> None:
    game.combat.blockers.setdefault(event.subject, []).append(event.attacker)
    game.combat.blocked.add(event.attacker)
    event.subject.singled_out = True
    game.note(f"{game.name(event.subject)} blocks {game.name(event.attacker)}", BLOCKERS, event=event)


@match.register
def _(pattern: BlocksPattern | BecomesBlocked, event: Event, context: Context) -> Roles | None:
    """Without "a creature" after it, either triggers once however many creatures are involved (509.3)."""
    if not isinstance(event, BlockDeclared):
        return None
    subject, other = (event.subject, event.attacker)[:: 1 if isinstance(pattern, BlocksPattern) else -1]
    if fits(pattern.subject, subject, context) and (not pattern.other or fits(pattern.other, other, context)):
        return Roles(event, (subject,), (other,), occasion=None if pattern.other else subject)
    return None
