"""Assigning and dealing combat damage (rule 510), with first strike and trample."""

from collections.abc import Iterator
from itertools import islice

from engine.abilities.combat import AssignsNothing, AssignsToughness, MayAssignAsUnblocked
from engine.abilities.effects.flow import InOrder
from engine.abilities.steps import Step
from engine.citation import Citation
from engine.english import listed, third_person
from engine.game.choices import MOST_OPTIONS, agrees, choose
from engine.game.combat.attacking import defenders
from engine.game.combat.blocking import STAYS_BLOCKED
from engine.game.combat.declaring import cause
from engine.game.effects.damage import endurance
from engine.game.events import Damage
from engine.game.happening import happen
from engine.game.objects import Entity, GameObject
from engine.game.state import Game
from engine.game.terms.filters import stat
from engine.game.terms.references import rules_on
from engine.game.trace import Weight

DIVIDING = Citation(
    "510.1c", "A blocked creature divides its damage among its blockers; with none left, it deals none."
)
ITS_POWER = Citation("510.1a", "Power says how much damage a creature assigns in combat: none if it is 0 or less.")
UNBLOCKED = Citation("510.1b", "An unblocked creature assigns its damage to whatever it is attacking.")
BLOCKERS_DAMAGE = Citation("510.1d", "A blocker assigns its damage to the creatures that it is still blocking.")
TAPPED_FIGHTS = Citation("506.4b", "Tapping or untapping a creature in combat doesn't stop it dealing its damage.")
DEFENDER_GONE = Citation("506.4c", "A creature whose planeswalker has left combat is attacking nothing.")
PLAYER_GONE = Citation("800.4e", "No combat damage is assigned to a player who has left.")
TWO_STEPS = Citation("510.4", "First or double strike makes two combat damage steps; the rest strike in the second.")
ONLY_ATTACKING = Citation("702.19a", "Trample does nothing for a creature that is blocking.")
NO_BLOCKERS_LEFT = Citation("702.19d", "A blocked trampler with no blockers left assigns everything past them.")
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
        game.explain(f"{listed(map(game.name, first))} {'strike' if first[1:] else 'strikes'} first", rule, TWO_STEPS)
        fighters, combat.struck_first = first, set(first)
        game.steps_left.insert(0, Step.COMBAT_DAMAGE)
    dealt: list[Damage] = []
    # Tramplers go last, as what others assign to their blockers counts towards lethal damage.
    for creature in sorted(fighters, key=lambda one: one in combat.attackers and game.now(one).has("trample")):
        dealt += [Damage(to, share, creature, combat=True) for to, share in _assign(game, creature, dealt)]
    dealt.sort(key=lambda damage: fighters.index(damage.source))
    if len(dealt) > 1:
        game.note("Combat damage is dealt all at once", AT_ONCE)
    happen(game, dealt)


def _size(game: Game, creature: GameObject) -> int:
    name = game.name(creature)
    for rule in rules_on(game, creature, AssignsNothing):
        game.explain(f"{name} assigns no combat damage, because of {cause(rule, creature)}", ITS_POWER)
        return 0
    for by_toughness in rules_on(game, creature, AssignsToughness):
        game.explain(f"{name} assigns damage by its toughness, because of {cause(by_toughness, creature)}", ITS_POWER)
        return stat(game, creature, "toughness")
    if (power := stat(game, creature, "power")) <= 0:
        game.note(f"{name} has power {power}, so it assigns no damage", ITS_POWER)
    return power


def _blockers_foes(game: Game, blocker: GameObject) -> list[GameObject]:
    now = game.now(blocker)
    foes = [attacker for attacker in game.combat.blockers[blocker] if attacker in game.combat.attackers]
    if not foes:
        game.explain(f"{now.name} is no longer blocking anything, so it assigns no damage", BLOCKERS_DAMAGE)
    elif blocker.tapped:
        game.explain(f"{now.name} is tapped, but still deals its combat damage", TAPPED_FIGHTS, BLOCKERS_DAMAGE)
    if foes and now.has("trample"):
        game.explain(f"{now.name} is blocking, so its trample does nothing", ONLY_ATTACKING, BLOCKERS_DAMAGE)
    return foes


def _attackers_foes(game: Game, attacker: GameObject) -> tuple[list[GameObject], Entity | None]:
    """Its blockers, and what it is attacking if damage can get there."""
    combat, now = game.combat, game.now(attacker)
    defender = combat.attackers[attacker]
    foes = [blocker for blocker, attackers in combat.blockers.items() if attacker in attackers]
    offer = f"have {now.name} assign damage as though it weren't blocked"
    if not attacker.tapped and not now.has("vigilance"):
        game.note(f"{now.name} is untapped, but still attacking", TAPPED_FIGHTS)
    if attacker not in combat.blocked:
        game.note(f"{now.name} is unblocked", UNBLOCKED, weight=Weight.ROUTINE)
    elif rules_on(game, attacker, MayAssignAsUnblocked) and agrees(game, game.active, InOrder(()), offer):
        foes = []
    elif not now.has("trample"):
        if not foes:
            game.explain(f"{now.name} is still blocked, with no blocker to damage", STAYS_BLOCKED, DIVIDING)
        return foes, None
    elif not foes:
        game.explain(f"{now.name} has no blockers left, so all its damage tramples over", NO_BLOCKERS_LEFT, TRAMPLE)
    if defender not in defenders(game):
        rule = DEFENDER_GONE if isinstance(defender, GameObject) else PLAYER_GONE
        game.explain(f"{now.name} was attacking {game.name(defender)}, which is out of combat", rule, UNBLOCKED)
        return foes, None
    return foes, defender


def _assign(game: Game, creature: GameObject, so_far: list[Damage]) -> Assignment:
    now, attacking = game.now(creature), creature in game.combat.attackers
    foes, through = _attackers_foes(game, creature) if attacking else (_blockers_foes(game, creature), None)
    recipients: list[Entity] = [*foes, *filter(None, [through])]
    if not recipients or (power := _size(game, creature)) <= 0:
        return []
    among = DIVIDING if attacking else BLOCKERS_DAMAGE
    if len(recipients) == 1:
        if foes:
            game.note(f"{now.name} assigns all its damage to {game.name(foes[0])}", among, weight=Weight.ROUTINE)
        return [(recipients[0], power)]
    lethal = [_lethal(game, creature, foe, so_far) for foe in foes] if through else []
    options = list(islice(_divisions(game, creature, power, lethal, len(recipients)), MOST_OPTIONS + 1))
    assignments = [[(to, share) for to, share in zip(recipients, way, strict=True) if share] for way in options]

    def says(assignment: Assignment) -> str:
        return f"assign {listed(f'{share} to {game.name(to)}' for to, share in assignment)}"

    assignment = choose(game, game.controller(creature), assignments, says)
    rules = [TRAMPLE, *[LETHAL_TOUCH] * now.has("deathtouch")] if through else [among]
    game.note(
        f"{now.name} {third_person(says(assignment))}", *rules, weight=Weight.SURPRISING if through else Weight.NOTABLE
    )
    return assignment


def _lethal(game: Game, creature: GameObject, foe: GameObject, so_far: list[Damage]) -> int:
    earlier = [damage for damage in so_far if damage.subject is foe]
    if any(game.now(damage.source).has("deathtouch") for damage in earlier):
        return 0
    taken, deathtouch = foe.damage + sum(damage.amount for damage in earlier), game.now(creature).has("deathtouch")
    if deathtouch and not taken:
        return 1  # whatever its toughness, which the story may not give
    needed = max(0, endurance(game, foe) - taken)
    return min(1, needed) if deathtouch else needed


def _divisions(game: Game, creature: GameObject, power: int, lethal: list[int], ways: int) -> Iterator[tuple[int, ...]]:
    """`lethal` has an amount for each blocker, if there is also a way past them."""
    spare = power - sum(lethal)
    if lethal and spare > 0:
        yield (*lethal, spare)
        if not game.exhaustive:
            game.assume(f"{game.name(creature)} assigns only lethal damage to its blockers and tramples with the rest")
            return
        for extra in _splits(spare, ways):
            if 0 < extra[-1] < spare:
                yield tuple(base + more for base, more in zip((*lethal, 0), extra, strict=True))
    yield from ((*split, 0)[:ways] for split in _splits(power, len(lethal) or ways))


def _splits(total: int, shares: int) -> Iterator[tuple[int, ...]]:
    if shares == 1:
        yield (total,)
    else:
        yield from ((first, *rest) for first in range(total, -1, -1) for rest in _splits(total - first, shares - 1))
