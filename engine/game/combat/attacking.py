"""Declaring attackers (rule 508)."""

from engine.abilities.patterns import Attacks as AttacksPattern
from engine.abilities.restrictions import CantAttack, MustAttack
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.choices import choose
from engine.game.control import SUMMONING_SICKNESS, is_new
from engine.game.errors import Illegal
from engine.game.events import AttackDeclared, Event, Tapping
from engine.game.happening import happen
from engine.game.meaning import commit, fits, match
from engine.game.objects import Entity, GameObject
from engine.game.state import Context, Game, InForce, R, Roles
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because

ATTACKERS = Citation("508.1a", "Attackers must be untapped creatures that have haste or aren't summoning sick.")
DEFENDERS = Citation("506.2", "Only opponents, their planeswalkers and battles can be attacked.")
RESTRICTIONS = Citation("508.1c", "An attack is illegal if it breaks any “can't attack” effect.")
REQUIREMENTS = Citation("508.1d", "Creatures that have to attack must do so when they can.")
HASTY_ATTACK = Citation("702.10b", "Haste lets a creature attack right away.")
VIGILANCE = Citation("702.20b", "A creature with vigilance doesn't tap to attack.")
RULE_CHANGING = Citation("611.2c", "An effect that changes the rules also covers objects that arrive later.")

Attacks = list[tuple[GameObject, Entity | None]]  # None where the story doesn't say whom


def forbidding(game: Game, ban: InForce[R], text: str, rule: Citation) -> Reason:
    """Word a restriction: by its keyword, or by its source and whether that still has to be around."""
    ability, source = ban.context.ability, ban.context.source
    if ability and ability.keyword and ability.rule:
        return because(f"{text}, because of {ability.keyword}", ability.rule, rule)
    if not ban.lasting:
        return because(f"{text}, because of {game.name(source)}", rule)
    left = " even after it leaves the battlefield" if source.gone and source.zone is Zone.BATTLEFIELD else ""
    text = f"{text}: the effect of {game.name(source)} still applies{left}"
    return because(text, rule, *[RULE_CHANGING] * (ban.lasting.fixed is None))


def defenders(game: Game) -> list[Entity]:
    opponents = game.opponents(game.active)
    walkers = [p for p in game.battlefield if "planeswalker" in game.now(p).types and game.controller(p) in opponents]
    return [*opponents, *walkers]


def why_not_attack(game: Game, creature: GameObject, defender: Entity) -> Reason | None:
    now = game.now(creature)
    if "creature" not in now.types or game.controller(creature) is not game.active:
        return because(f"{now.name} isn't a creature that {game.active.does('control')}", ATTACKERS)
    if defender not in defenders(game):
        return because(f"{game.name(defender)} can't be attacked", DEFENDERS)
    for ban in rules_on(game, creature, CantAttack):
        if fits(ban.rule.defender, defender, ban.context):
            return forbidding(game, ban, f"{now.name} can't attack {game.name(defender)}", RESTRICTIONS)
    if creature.tapped:
        game.script.minor_mattered = True
        return because(f"{now.name} is tapped", ATTACKERS)
    if is_new(game, creature) and not now.has("haste"):
        return because(f"{now.name} has summoning sickness", SUMMONING_SICKNESS, ATTACKERS)
    return None


def _choose_defender(game: Game, creature: GameObject, stated: Entity | None) -> Entity:
    everyone = defenders(game)
    # Unless the story says so, a planeswalker is attacked only when no player can be.
    legal = [d for d in ([stated] if stated else everyone) if not why_not_attack(game, creature, d)]
    if not legal:
        reason = why_not_attack(game, creature, stated or everyone[0])
        assert reason
        raise Illegal(reason.text, *reason.rules)
    options = [d for d in legal if not isinstance(d, GameObject)] or legal
    return choose(game, game.active, options, lambda defender: f"attack {game.name(defender)}")


def declare_attackers(game: Game, stated: Attacks) -> None:
    attackers = {creature: _choose_defender(game, creature, defender) for creature, defender in stated}
    for creature in game.controlled_by(game.active) if game.rules(MustAttack) else ():
        must = creature not in attackers and rules_on(game, creature, MustAttack)
        if must and any(not why_not_attack(game, creature, defender) for defender in defenders(game)):
            game.explain(f"{game.name(creature)} has to attack", REQUIREMENTS)
            attackers[creature] = _choose_defender(game, creature, None)
    events: list[Event] = []
    for creature, defender in attackers.items():
        now, declared = game.now(creature), AttackDeclared(creature, defender)
        rules = [*[HASTY_ATTACK] * is_new(game, creature), *[VIGILANCE] * now.has("vigilance"), ATTACKERS]
        game.note(f"{now.name} attacks {game.name(defender)}", *rules, event=declared)
        events += [declared] if now.has("vigilance") else [Tapping(creature), declared]
    happen(game, events)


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
