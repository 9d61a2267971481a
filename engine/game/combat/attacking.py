"""Declaring attackers (rule 508)."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.abilities.characteristics import Characteristics
from engine.abilities.combat import AsItAttacks, AttacksAsThoughHasty, CombatCost, Goaded, IgnoresDefender, NeedsCompany
from engine.abilities.patterns import Attacks as AttacksPattern
from engine.abilities.restrictions import CantAttack, MustAttack
from engine.abilities.zones import Zone
from engine.citation import Citation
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
from engine.game.errors import FarFetched, Illegal
from engine.game.events import AttackDeclared, Event, Tapping
from engine.game.explaining import LOCKED_IN
from engine.game.happening import happen, run
from engine.game.meaning import commit, fits, match
from engine.game.objects import Entity, GameObject
from engine.game.state import Context, Game, InForce, R, Roles
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because

ATTACKERS = Citation("508.1a", "Attackers must be untapped creatures that have haste or aren't summoning sick.")
DEFENDERS = Citation("506.2", "Only opponents, their planeswalkers and battles can be attacked.")
RESTRICTIONS = Citation("508.1c", "An attack is illegal if it breaks any “can't attack” effect.")
REQUIREMENTS = Citation("508.1d", "Creatures that have to attack must do so when they can.")
ATTACK_COSTS = Citation("508.1h", "Costs to attack are totalled and paid as attackers are declared.")
TAPPING_FIRST = Citation("508.1f", "Attackers tap as they are declared, before any cost is paid.")
PAYING = Citation("508.1j", "Every cost to attack must be paid in full.")
SEVERAL = Citation("802.3", "Each attacker can be sent at a different opponent.")
GOADED = Citation("701.15b", "A goaded creature must attack, and must attack a player who didn't goad it if it can.")
HASTY_ATTACK = Citation("702.10b", "Haste lets a creature attack right away.")
VIGILANCE = Citation("702.20b", "A creature with vigilance doesn't tap to attack.")

Attacks = list[tuple[GameObject, Entity | None]]  # None where the story doesn't say whom


class TappedAttacker(Illegal):
    """The creature is tapped, which it may not be at the moment that the story means."""


@dataclass(slots=True)
class Declared:
    """The latest declaration of attackers, as it was made."""

    tappings: list[Event] = field(default_factory=list)
    characteristics: dict[GameObject, Characteristics] = field(default_factory=dict)


def forbidding(game: Game, ban: InForce[R], text: str, rule: Citation) -> Reason:
    """Word a restriction: by its keyword, or by its source and whether that still has to be around."""
    ability, source = ban.context.ability, ban.context.source
    if ability and ability.keyword and ability.rule:
        return because(f"{text}, because of {ability.keyword}", ability.rule, rule)
    if not ban.lasting:
        name = game.name(source)
        return because(f"{text}, because of {'its own ability' if text.startswith(name) else name}", rule)
    left = " even after it leaves the battlefield" if source.gone and source.zone is Zone.BATTLEFIELD else ""
    text = f"{text}: the effect of {game.name(source)} still applies{left}"
    return because(text, rule, *[LOCKED_IN] * (ban.lasting.fixed is None))


def defenders(game: Game) -> list[Entity]:
    opponents = game.opponents(game.active)
    walkers = [p for p in game.battlefield if "planeswalker" in game.now(p).types and game.controller(p) in opponents]
    return [*opponents, *walkers]


def why_not_attack(game: Game, creature: GameObject, defender: Entity) -> Reason | None:
    now = game.now(creature)
    if "creature" not in now.types or game.controller(creature) is not game.active:
        return because(f"{now.name} isn't a creature that {game.active.does('control')}", ATTACKERS)
    if defender not in defenders(game):
        return because(f"{game.name(defender)} can't be attacked", DEFENDERS, kind=FarFetched)
    for ban in rules_on(game, creature, CantAttack):
        excused = ban.context.cause == "defender" and rules_on(game, creature, IgnoresDefender)
        if not excused and fits(ban.rule.defender, defender, ban.context):
            return forbidding(game, ban, f"{now.name} can't attack {game.name(defender)}", RESTRICTIONS)
    if creature.tapped:
        game.script.minor_mattered = True
        return because(f"{now.name} is tapped", ATTACKERS, kind=TappedAttacker)
    if is_new(game, creature) and not now.has("haste") and not rules_on(game, creature, AttacksAsThoughHasty):
        return because(f"{now.name} has summoning sickness", SUMMONING_SICKNESS, ATTACKERS)
    return None


def _stated_options(game: Game, creature: GameObject, stated: Entity | None) -> list[Foes]:
    meant = [stated] if stated else defenders(game)
    reasons = [why_not_attack(game, creature, defender) for defender in meant]
    if all(reasons) and (reason := reasons[0]):
        raise reason.refusal()
    legal = [defender for defender, reason in zip(meant, reasons, strict=True) if not reason]
    # Unless the story says so, a planeswalker is attacked only when it must be or no player can be.
    players = [defender for defender in legal if not isinstance(defender, GameObject)]
    return [(defender,) for defender in (players if players and not rules_on(game, creature, MustAttack) else legal)]


def _requirements(game: Game) -> Iterator[Requirement]:
    if not game.rules(MustAttack) and not game.rules(Goaded):
        return
    for creature in game.controlled_by(game.active):
        name = game.name(creature)
        for must in rules_on(game, creature, MustAttack):
            wanted = [d for d in defenders(game) if fits(must.rule.defender, d, must.context)]
            reason = because(f"{name} has to attack, because of {cause(must, creature)}", REQUIREMENTS)
            yield Requirement([creature], wanted, reason)
        for goader in dict.fromkeys(goad.context.controller for goad in rules_on(game, creature, Goaded)):
            text = f"{name} is goaded, so it has to attack"
            others: list[Entity] = [player for player in game.opponents(game.active) if player is not goader]
            elsewhere = f"{text} a player other than {goader.called}"
            yield Requirement([creature], defenders(game), because(text, GOADED, REQUIREMENTS))
            yield Requirement([creature], others, because(elsewhere, GOADED, REQUIREMENTS))


def _free_options(game: Game, creature: GameObject) -> list[Foes]:
    """A requirement never makes a player pay a cost (508.1d)."""
    legal = [defender for defender in defenders(game) if not why_not_attack(game, creature, defender)]
    return [(defender,) for defender in legal if not costs_for(game, "attack", creature, defender)]


def _choose_attack(game: Game, stated: Attacks) -> Declaration:
    told = {creature: _stated_options(game, creature, defender) for creature, defender in stated}
    requirements = list(_requirements(game))
    bound = [creature for requirement in requirements for creature in requirement.creatures]
    if any(rules_on(game, creature, NeedsCompany) for creature in bound):
        bound = game.controlled_by(game.active)
    free = {creature: _free_options(game, creature) for creature in bound}
    ways = declarations(told, free, requirements, lambda way: why_not_together(game, "attack", way, RESTRICTIONS))
    walkers = [sum(isinstance(foes[0], GameObject) for foes in way.values()) for way in ways]
    fewest = min(walkers)
    ways = [way for way, count in zip(ways, walkers, strict=True) if count == fewest]
    return choose_declaration(game, game.active, "attack", ways, told, requirements)


def declare_attackers(game: Game, stated: Attacks) -> None:
    declaration = _choose_attack(game, stated)
    declared = [AttackDeclared(creature, defender) for creature, (defender,) in declaration.items()]
    several = len({game.controller(attack.defender) for attack in declared}) > 1
    for attack in declared:
        now = game.now(attack.subject)
        hasty = is_new(game, attack.subject) and now.has("haste")
        rules = [*[HASTY_ATTACK] * hasty, *[VIGILANCE] * now.has("vigilance"), *[SEVERAL] * several, ATTACKERS]
        game.note(f"{now.name} attacks {game.name(attack.defender)}", *rules, event=attack)
    tapping: list[Event] = [Tapping(creature) for creature in declaration if not game.now(creature).has("vigilance")]
    record = game.kept(Declared)
    record.tappings, record.characteristics = tapping, {}
    if game.rules(CombatCost):
        if any(costs_for(game, "attack", attack.subject, attack.defender) for attack in declared):
            game.note("Attackers tap first, so they can't be tapped to pay for the attack", TAPPING_FIRST)
        happen(game, tapping)
        pay_combat_costs(game, game.active, "attack", declaration, ATTACK_COSTS, PAYING, RESTRICTIONS)
        tapping = []
    happen(game, [*tapping, *(attack for attack in declared if not attack.subject.gone)])
    record.characteristics = {creature: game.now(creature) for creature in declaration}
    for creature in declaration:
        for option in rules_on(game, creature, AsItAttacks):
            run(option.rule.effect, game.context(creature, option.context.ability))


def put_into_combat(game: Game, creature: GameObject, defender: Entity) -> None:
    game.combat.attackers[creature], game.combat.attacked, creature.singled_out = defender, True, True


@commit.register
def _(event: AttackDeclared, game: Game) -> None:
    put_into_combat(game, event.subject, event.defender)


@match.register
def _(pattern: AttacksPattern, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, AttackDeclared) or not fits(pattern.subject, event.subject, context):
        return None
    return Roles(event, (event.subject,), (event.defender,)) if fits(pattern.other, event.defender, context) else None
