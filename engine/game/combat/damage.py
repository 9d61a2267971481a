"""Assigning and dealing combat damage (rule 510), with first strike and trample."""

from collections.abc import Iterator
from itertools import islice

from engine.abilities.steps import Step
from engine.citation import Citation
from engine.english import listed, third_person
from engine.game.choices import MOST_OPTIONS, choose
from engine.game.events import Damage
from engine.game.happening import happen
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Game
from engine.game.terms.filters import stat
from engine.game.trace import Weight

DIVIDING = Citation(
    "510.1c", "A blocked creature divides its damage among its blockers; with none left, it deals none."
)
STAYS_BLOCKED = Citation("509.1h", "A creature stays blocked even if all its blockers leave combat.")
AT_ONCE = Citation("510.2", "All combat damage of a step is dealt at the same time.")
FIRST_STRIKE = Citation("702.7b", "Creatures with first strike deal their combat damage in an earlier step.")
DOUBLE_STRIKE = Citation("702.4b", "Double strike deals damage in both combat damage steps.")
TRAMPLE = Citation("702.19b", "With trample, what is left after lethal damage to all blockers can go to the player.")
LETHAL_TOUCH = Citation("702.2c", "With deathtouch, 1 damage counts as lethal when damage is assigned.")

Assignment = list[tuple[Entity, int]]


def deal_combat_damage(game: Game) -> None:
    combat = game.combat
    fighters = [*combat.attackers, *combat.blockers]
    double = [creature for creature in fighters if game.now(creature).has("double strike")]
    if combat.struck_first is not None:
        fighters = [creature for creature in fighters if creature not in combat.struck_first or creature in double]
    elif first := [creature for creature in fighters if creature in double or game.now(creature).has("first strike")]:
        rule = DOUBLE_STRIKE if double else FIRST_STRIKE
        game.explain(f"{listed(map(game.name, first))} {'strike' if first[1:] else 'strikes'} first", rule)
        fighters, combat.struck_first = first, set(first)
        game.steps_left.insert(0, Step.COMBAT_DAMAGE)
    dealt = [Damage(to, share, creature, combat=True) for creature in fighters for to, share in _assign(game, creature)]
    if len(dealt) > 1:
        game.note("Combat damage is dealt all at once", AT_ONCE)
    happen(game, dealt)


def _is_there(entity: Entity) -> bool:
    return not (entity.lost if isinstance(entity, Player) else entity.gone)


def _assign(game: Game, creature: GameObject) -> Assignment:
    combat, now = game.combat, game.now(creature)
    defender = combat.attackers.get(creature)
    if defender is None:
        foes = [attacker for attacker in combat.blockers[creature] if attacker in combat.attackers]
    else:
        foes = [blocker for blocker, attackers in combat.blockers.items() if creature in attackers]
    through = defender if defender and (creature not in combat.blocked or now.has("trample")) else None
    if defender and not foes and not through:
        game.explain(f"{now.name} is still blocked, with no blocker to damage", STAYS_BLOCKED, DIVIDING)
    recipients: list[Entity] = [*foes, *([through] if through and _is_there(through) else [])]
    if not recipients or (power := stat(game, creature, "power")) <= 0:
        return []
    if len(recipients) == 1:
        return [(recipients[0], power)]
    options = list(islice(_divisions(game, creature, power, foes, recipients), MOST_OPTIONS + 1))
    assignments = [[(to, share) for to, share in zip(recipients, way, strict=True) if share] for way in options]

    def says(assignment: Assignment) -> str:
        return f"assign {listed(f'{share} to {game.name(to)}' for to, share in assignment)}"

    assignment = choose(game, game.controller(creature), assignments, says)
    rules = [TRAMPLE, *[LETHAL_TOUCH] * now.has("deathtouch")] if through else [DIVIDING]
    game.note(
        f"{now.name} {third_person(says(assignment))}", *rules, weight=Weight.SURPRISING if through else Weight.NOTABLE
    )
    return assignment


def _divisions(
    game: Game, creature: GameObject, power: int, foes: list[GameObject], recipients: list[Entity]
) -> Iterator[tuple[int, ...]]:
    deathtouch = game.now(creature).has("deathtouch")
    lethal = [max(0, stat(game, foe, "toughness") - foe.damage) for foe in foes]
    lethal = [min(1, needed) for needed in lethal] if deathtouch else lethal
    spare = power - sum(lethal)
    if len(recipients) > len(foes) and spare > 0:
        yield (*lethal, spare)
        if not game.exhaustive:
            game.assume(f"{game.name(creature)} assigns only lethal damage to its blockers and tramples with the rest")
            return
        for extra in _splits(spare, len(recipients)):
            if 0 < extra[-1] < spare:
                yield tuple(base + more for base, more in zip((*lethal, 0), extra, strict=True))
    yield from ((*split, 0)[: len(recipients)] for split in _splits(power, len(foes)))


def _splits(total: int, shares: int) -> Iterator[tuple[int, ...]]:
    if shares == 1:
        yield (total,)
    else:
        yield from ((first, *rest) for first in range(total, -1, -1) for rest in _splits(total - first, shares - 1))
