"""Attacks and blocks, and the attack that a block implies."""

from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node, Ref, walk
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import A_CREATURE, CONTROLLER, TOPIC, Aside, Mention
from engine.situation.model import NEXT, Attack, Befall, Block, Cast, Decide, Happening, Pick, Seated, When
from engine.situation.narration.aiming import apart
from engine.situation.narrator import Narrator, resolve, settle
from engine.situation.referents import Role, is_creature, is_permanent
from engine.situation.stated import YOU, Look


def _fighters(narrator: Narrator, refs: tuple[Ref, ...], player: str, is_declared: bool = False) -> tuple[Ref, ...]:
    """A pronoun is a creature if there is one, and otherwise what may have become one."""
    role = Role(player, is_creature, own=True)
    if any(isinstance(r, Mention) and not r.what and not narrator.copy().known.find(r, role) for r in refs):
        role = replace(role, suits=is_permanent)
    # "Three creatures" that follow "two creatures" are others.
    busy = {i for h in narrator.story[-4:] if isinstance(h, Attack | Block) for i in _taking_part(h)}
    found = []
    for ref in refs:
        if isinstance(ref, Mention) and ref.determiner == "a" and not narrator.known.complete:
            earlier = narrator.copy().known.find(ref, role)
            ref = replace(ref, determiner="another") if earlier and busy.issuperset(earlier.things) else ref
        elif isinstance(ref, Mention) and ref.what and not ref.owner and not narrator.known.complete:
            earlier = narrator.copy().known.find(ref, role)
            if (
                earlier
                and earlier.things
                and busy.issuperset(earlier.things)
                and _holder(narrator, earlier, "") != player
                and is_declared
            ):
                ref = replace(ref, determiner="another")  # each side has one
        if isinstance(ref, Mention) and isinstance(ref.what, Look) and ref.what.token and not ref.what.types:
            ref = replace(ref, what=replace(ref.what, types=("creature",)))
        found.append(narrator.ref(ref, role))
        busy.update(getattr(found[-1], "things", ()))
    picks = tuple(ref for ref in found if isinstance(ref, Pick))
    narrator.known.recent += [picks] * (len(picks) > 1)
    return tuple(found if narrator.known.complete else (one for ref in found for one in apart(narrator, ref)))


def _taking_part(declared: Attack | Block) -> list[int]:
    refs = declared.attackers if isinstance(declared, Attack) else declared.blockers
    return [index for ref in refs if isinstance(ref, Pick) for index in ref.things]


def _can_be_attacked(what: Characteristics) -> bool:
    return not what.types.isdisjoint({"planeswalker", "battle"})


@resolve.register
def _(attack: Attack, narrator: Narrator) -> Node:
    known = narrator.known
    player, defender = narrator.actor(attack), attack.defender
    if attack.player == CONTROLLER and defender and not (isinstance(defender, Mention) and defender.what):
        # In "a 3/3 attacks me", whose it is follows from whom it attacks.
        defender = narrator.ref(defender, Role(player, _can_be_attacked))
        player = known.rival(defender.name if isinstance(defender, Seated) else narrator.owner_of(defender, player))
    elif attack.player == CONTROLLER and isinstance(defender, Mention) and defender.owner:
        player = known.rival(known.player(defender.owner))
    attackers = _fighters(narrator, attack.attackers, player)
    if attack.player == CONTROLLER:
        player = _holder(narrator, attackers[0], player)
    recent = list(known.recent)
    defender = defender and narrator.ref(defender, Role(known.rival(player), _can_be_attacked))
    is_passive = isinstance(attack.defender, Mention) and (attack.defender.is_topic or attack.defender == TOPIC)
    is_passive |= attack.in_passing and attack.player != CONTROLLER and isinstance(attack.defender, Mention)
    known.recent += [(defender,)] if is_passive and isinstance(defender, Pick) else recent[-1:]
    known.bystander = defender.name if isinstance(defender, Seated) and YOU not in (player, defender.name) else None
    return replace(attack, player=Seated(player), attackers=attackers, defender=defender)


def _holder(narrator: Narrator, ref: Ref, default: str) -> str:
    """Who controls it by now, as far as the words show."""
    for happening in reversed(narrator.story):
        taker = getattr(happening, "by", None) if getattr(happening, "verb", "") in ("stolen", "borrowed") else None
        card = getattr(happening, "card", None)
        if isinstance(card, Pick) and card.things and ref in getattr(happening, "targets", ()):
            text = _text(narrator, card)
            taker = (
                getattr(happening, "player", None) if "gain control" in text or "control enchanted" in text else None
            )
        elif getattr(happening, "subject", None) != ref:
            continue
        if isinstance(taker, Seated):
            return taker.name
    return narrator.owner_of(ref, default)


def latest_attacks(narrator: Narrator) -> list[Attack]:
    attacks: list[Attack] = []
    for happening in reversed(narrator.story):
        if isinstance(happening, Attack):
            attacks.append(happening)
        elif attacks and not isinstance(happening, Decide):
            break
    return attacks


@resolve.register
def _(block: Block, narrator: Narrator) -> Node:
    known = narrator.known
    attacker, subject = block.attacker, None
    if narrator.facing and block.blockers in ((), (A_CREATURE,)):
        block = replace(block, blockers=narrator.facing)  # "I attack into a 3/3 and it gets blocked"
    if not latest_attacks(narrator) and attacker and any(isinstance(f, Aside) for f in getattr(attacker, "facts", ())):
        attacker = narrator.ref(
            attacker, Role(_attacking_side(block, narrator), is_creature, own=True)
        )  # "an attacking 2/2"
    is_turned_round = _is_by_the_attacker(block, narrator)
    if is_turned_round and not (block.when.whose or block.when.which == "next"):
        raise NotUnderstood("I can't tell who would block. Name the creature.")
    if is_turned_round or not latest_attacks(narrator):
        side = _attacking_side(block, narrator)
        implied = _fighters(narrator, (attacker or _lone_creature(narrator, side),), side)
        attack = Attack(Seated(_holder(narrator, implied[0], side)), implied)
        narrator.tell(replace(attack, when=narrator.timed(replace(block.when, order="", step=None), attack)))
        attacker, block = implied[0], replace(block, when=NEXT)
    attacks = latest_attacks(narrator)
    attack = attacks[0]
    assert isinstance(attack.player, Seated)
    attackers = [ref for one in attacks for ref in one.attackers]
    if isinstance(attacker, Mention):
        if (
            attacker.what is None
            and attacker.determiner in ("", "person")
            and len(attackers) == 1
            and not attacker.facts
        ):
            subject = attackers[0] if attacker.is_topic else None
            attacker = attackers[0]
        else:
            role = Role(attack.player.name, is_creature, own=True)
            is_lone = len(attackers) == 1 and getattr(attackers[0], "count", 0) == 1
            if attacker.determiner == "other" and is_lone and narrator.copy().known.find(attacker, role) in attackers:
                attacker = replace(attacker, determiner="another")
            attacker = narrator.ref(attacker, role)
    attacking = {index for one in attacks for index in _taking_part(one)}
    is_left_out = isinstance(attacker, Pick) and not known.complete and attacking.isdisjoint(attacker.things)
    if (
        isinstance(attacker, Pick)
        and is_left_out
        and attacker.things
        and not _arrives_later(narrator, attacker, attack)
    ):
        at = max(i for i, h in enumerate(narrator.story) if h is attack)
        narrator.story[at] = replace(attack, attackers=(*attack.attackers, attacker))
        known.unplaced -= set(attacker.things)
    defender = attack.defender.name if isinstance(attack.defender, Seated) else known.rival(attack.player.name)
    is_named = getattr(block.player, "kind", "named") in ("named", "opponent")
    player = narrator.actor(block) if is_named else defender
    if not is_named and block.player != CONTROLLER:
        known.speaks_of(player)
        known.topic = None
    blockers = _fighters(narrator, block.blockers or (_lone_creature(narrator, player),), player, is_declared=True)
    is_own_turn = block.when.whose and narrator.copy().timed(block.when, block).whose == Seated(player)
    is_own_side = not narrator.asking and Seated(_holder(narrator, blockers[0], player)) == attack.player
    is_own_side &= any(isinstance(ref, Mention) and not ref.what for ref in block.blockers)
    if ((attacker in blockers or is_own_side) and not known.complete) or (
        getattr(block.player, "kind", "") == "they" and is_own_turn
    ):
        raise NotUnderstood("I can't tell who would block. Name the creature.")
    if block.player == CONTROLLER:
        player = _holder(narrator, blockers[0], player)
        known.topic = subject if isinstance(subject, Pick) else known.topic
        known.recent += [(known.topic,)] if known.topic else []
    elif (
        isinstance(attacker, Pick)
        and block.attacker
        and len(blockers) == 1
        and _are_alike(narrator, attacker, blockers[0])
    ):
        known.recent.append((attacker, *known.recent[-1]))
    return replace(block, player=Seated(player), blockers=blockers, attacker=attacker)


def _arrives_later(narrator: Narrator, creature: Pick, attack: Attack) -> bool:
    """Such as by ninjutsu."""
    at = max(i for i, told in enumerate(narrator.story) if told is attack)
    is_used = any(creature in walk(told) for told in narrator.story[at:])
    return is_used and all(narrator.known.things[index].zone is not Zone.BATTLEFIELD for index in creature.things)


def _is_by_the_attacker(block: Block, narrator: Narrator) -> bool:
    """Whether the blockers are those of the player who attacked last, so that it must be in another combat."""
    trial, attacks = narrator.copy(), latest_attacks(narrator)
    role = Role(trial.speaker, is_creature)
    picks = [trial.known.find(ref, role) if isinstance(ref, Mention) else ref for ref in block.blockers]
    is_pronoun = any(isinstance(ref, Mention) and not ref.what for ref in block.blockers)
    if not attacks or not picks or (is_pronoun and not block.when.whose) or narrator.known.complete:
        return False
    is_known = all(not isinstance(ref, Mention) or ref.determiner not in ("a", "another") for ref in block.blockers)
    is_ours = all(pick and Seated(_holder(trial, pick, "")) == attacks[0].player for pick in picks)
    return is_known and is_ours and (bool(block.when.whose) or not any(isinstance(r, Mention) for r in block.blockers))


def _are_alike(narrator: Narrator, attacker: Pick, blocker: Ref) -> bool:
    """Whether "it" could next mean either. A card that has a name stands out from one that has none."""
    things = narrator.known.things
    both = [pick.things for pick in (attacker, blocker) if isinstance(pick, Pick) and pick.count == 1 and pick.things]
    return len(both) == 2 and not (
        isinstance(things[both[0][0]].what, Look) and not isinstance(things[both[1][0]].what, Look)
    )


def _lone_creature(narrator: Narrator, player: str) -> Ref:
    known = narrator.known
    own = [i for i in range(len(known.things)) if known.controller(i) == player and is_creature(known.printed(i))]
    is_there = len(own) == 1 and (known.things[own[0]].zone == "battlefield" or bool(narrator.casts_of(own[0])))
    return Pick((own[0],)) if is_there else A_CREATURE


def _attacking_side(block: Block, narrator: Narrator) -> str:
    trial = narrator.copy()
    known = trial.known
    if block.player != CONTROLLER:
        return narrator.known.rival(narrator.known.seat(trial.actor(block)))
    for ref, is_attacker in ((block.attacker, True), *((blocker, False) for blocker in block.blockers)):
        if isinstance(ref, Mention):
            found = known.find(ref, Role(trial.speaker, is_creature))
            name = known.player(ref.owner) if ref.owner else found and _holder(trial, found, "")
            if name:
                return narrator.known.seat(name) if is_attacker else narrator.known.rival(narrator.known.seat(name))
    is_passive = isinstance(block.attacker, Mention) and block.attacker.is_topic
    return narrator.speaker if is_passive else narrator.known.rival(narrator.speaker)


@settle.register
def _(attack: Attack, narrator: Narrator) -> Happening | None:
    """An attack is often told twice: "I attack with it, and it hits them"."""
    known, told = narrator.known, latest_attacks(narrator)
    if not attack.attackers and isinstance(attack.player, Seated):
        attack = replace(
            attack, attackers=_fighters(narrator, (_lone_creature(narrator, attack.player.name),), attack.player.name)
        )
    is_granted = attack.in_passing or known.cues.says_commander_damage
    if is_granted and attack.when == NEXT and not told and _is_newly_stolen(narrator, attack):
        return replace(attack, when=When(whose=attack.player, which="next"))  # since it is said to have attacked
    story, when = narrator.story, attack.when
    blockers = {index for one in story[-3:] if isinstance(one, Block) for index in _taking_part(one)}
    if attack.in_passing and when == NEXT and blockers and blockers.issuperset(_taking_part(attack)):
        return None  # a blocker "hits" too
    if when.turn or when.whose or when.which == "next" or narrator.was_last_turn or known.complete:
        return attack
    if not told and story and story[-1].when.step in (Step.DECLARE_ATTACKERS, Step.DECLARE_BLOCKERS):
        narrator.tell(replace(attack, when=replace(NEXT, whose=story[-1].when.whose)))
        story[-2:] = story[-1], story[-2]  # "before damage I bolt the attacker"
        return None
    if told and attack.in_passing and not attack.defender and attack.when == NEXT:
        is_part = any(pick.count == 1 and len(pick.things) > 1 for pick in attack.attackers if isinstance(pick, Pick))
        overlap = set(_taking_part(attack)) & {index for one in told for index in _taking_part(one)}
        if overlap and (is_part or overlap == set(_taking_part(attack))):
            return None  # "the other gets through"
    if not told or not set(attack.attackers) <= set(told[0].attackers):
        return attack
    first = told[0]
    at = max(i for i, h in enumerate(story) if h is first)
    if not (attack.in_passing or first.in_passing):
        return attack
    if first.defender and attack.defender not in (None, first.defender):
        return attack
    if len(attack.attackers) == len(first.attackers):
        story[at] = replace(first, defender=attack.defender or first.defender)
    return None


def _is_newly_stolen(narrator: Narrator, attack: Attack) -> bool:
    last = narrator.story[-1] if narrator.story else None
    if isinstance(last, Cast) and not set(last.targets).isdisjoint(attack.attackers):
        text = _text(narrator, last.card)
        return ("gain control" in text or "control enchanted" in text) and "end of turn" not in text
    return isinstance(last, Befall) and last.verb == "stolen" and last.subject in attack.attackers


def _text(narrator: Narrator, card: Ref) -> str:
    things = card.things if isinstance(card, Pick) else ()
    return " ".join(ability.text for index in things for ability in narrator.known.printed(index).abilities).lower()
