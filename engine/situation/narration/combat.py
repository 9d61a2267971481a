"""Attacks and blocks, and the attack that a block implies."""

from dataclasses import replace

from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node, Ref
from engine.situation.mentions import A_CREATURE, CONTROLLER, Aside, Mention
from engine.situation.model import NEXT, Attack, Block, Cast, Decide, Happening, Pick, Seated
from engine.situation.narrator import Narrator, resolve, settle
from engine.situation.referents import Role, is_creature, is_permanent


def _fighters(narrator: Narrator, refs: tuple[Ref, ...], player: str) -> tuple[Ref, ...]:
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
        found.append(narrator.ref(ref, role))
        busy.update(getattr(found[-1], "things", ()))
    picks = tuple(ref for ref in found if isinstance(ref, Pick))
    narrator.known.recent += [picks] * (len(picks) > 1)
    return tuple(found)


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
    known.recent += recent[-1:]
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
    if not latest_attacks(narrator) and attacker and any(isinstance(f, Aside) for f in getattr(attacker, "facts", ())):
        attacker = narrator.ref(
            attacker, Role(_attacking_side(block, narrator), is_creature, own=True)
        )  # "an attacking 2/2"
    if not latest_attacks(narrator):
        side = _attacking_side(block, narrator)
        implied = _fighters(narrator, (attacker or _lone_creature(narrator, side),), side)
        narrator.tell(
            Attack(Seated(_holder(narrator, implied[0], side)), implied, when=replace(block.when, order="", step=None))
        )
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
            attacker = narrator.ref(attacker, Role(attack.player.name, is_creature, own=True))
    if isinstance(attacker, Pick) and attacker.things and not known.complete:
        if set(attacker.things).isdisjoint(i for one in attacks for i in _taking_part(one)):
            at = max(i for i, h in enumerate(narrator.story) if h is attack)
            narrator.story[at] = replace(attack, attackers=(*attack.attackers, attacker))
            known.unplaced -= set(attacker.things)
    defender = attack.defender.name if isinstance(attack.defender, Seated) else known.rival(attack.player.name)
    is_named = getattr(block.player, "kind", "named") in ("named", "opponent")
    player = narrator.actor(block) if is_named else defender
    if not is_named and block.player != CONTROLLER:
        known.speaks_of(player)
        known.topic = None
    blockers = _fighters(narrator, block.blockers or (_lone_creature(narrator, player),), player)
    if block.player == CONTROLLER:
        player = _holder(narrator, blockers[0], player)
        known.topic = subject if isinstance(subject, Pick) else known.topic
        known.recent += [(known.topic,)] if known.topic else []
    elif isinstance(attacker, Pick) and block.attacker and len(blockers) == 1 and known.recent[-1][0].count == 1:
        known.recent.append((attacker, *known.recent[-1]))
    return replace(block, player=Seated(player), blockers=blockers, attacker=attacker)


def _lone_creature(narrator: Narrator, player: str) -> Ref:
    known = narrator.known
    own = [i for i in range(len(known.things)) if known.controller(i) == player and is_creature(known.printed(i))]
    return Pick((own[0],)) if len(own) == 1 and known.things[own[0]].zone == "battlefield" else A_CREATURE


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
    is_later = attack.when.turn or attack.when.whose or attack.when.which == "next" or narrator.was_last_turn
    if told and not is_later and not known.complete:
        if set(attack.attackers) <= set(told[0].attackers) and told[0].defender in (
            None,
            attack.defender or told[0].defender,
        ):
            at = max(i for i, h in enumerate(narrator.story) if h is told[0])
            is_whole = len(attack.attackers) == len(told[0].attackers)
            if not any(isinstance(h, Cast) and "combat phase" in _text(narrator, h.card) for h in narrator.story[at:]):
                narrator.story[at] = (
                    replace(told[0], defender=attack.defender) if is_whole and attack.defender else told[0]
                )
                return None
    return attack


def _text(narrator: Narrator, card: Ref) -> str:
    things = card.things if isinstance(card, Pick) else ()
    return " ".join(ability.text for index in things for ability in narrator.known.printed(index).abilities).lower()
