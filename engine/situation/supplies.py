"""What a question needs on the table and nobody named: something to attack with, to block, or to sacrifice."""

import re

from engine.abilities.ability import ActivatedAbility
from engine.abilities.node import Ref
from engine.abilities.zones import Zone
from engine.oracle.lines import read_line
from engine.oracle.words import words_of
from engine.records import replace
from engine.situation.aims import sacrifices_itself
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Mention, Who
from engine.situation.model import (
    Activate,
    Attack,
    Block,
    Pick,
    Seated,
)
from engine.situation.narrator import Narrator
from engine.situation.premises import A_CREATURE, all_text, creatures_of, is_played, owner, peek, suppose
from engine.situation.questions import EachPlayer
from engine.situation.referents import Role, is_creature, is_permanent
from engine.situation.stated import Look, Thing


def _supply_creatures(narrator: Narrator, player: str, count: int) -> None:
    if not creatures_of(narrator, player) and not narrator.known.lacks(player, ("creature",)):
        recent = list(narrator.known.recent)
        narrator.known.introduce(replace(A_CREATURE, count=count), player, Zone.BATTLEFIELD)
        narrator.known.recent = recent


def something_to_sacrifice(narrator: Narrator, player: Ref, count: int) -> None:
    if isinstance(player, EachPlayer):
        narrator.fill_table()
    for name in narrator.known.names:
        if player == Seated(name) or (isinstance(player, EachPlayer) and name != player.besides):
            _supply_creatures(narrator, name, count)


def plenty_to_sacrifice(narrator: Narrator, player: Ref) -> None:
    """How many permanents must go isn't limited by how few were named."""
    text = all_text(narrator)
    is_told = any("land" in narrator.known.printed(index).types for index in range(len(narrator.known.things)))
    if (
        isinstance(player, Seated)
        and not is_told
        and re.search(r"sacrifices (that many|\w+) permanents|nnihilator", text)
    ):
        if re.search(r"\bhalf\b|sacrifices all", text):
            raise NotUnderstood("That turns on how many permanents there are. Ask “What happens?”")
        narrator.known.introduce(Mention(Look(("land",)), "another", 20), player.name, Zone.BATTLEFIELD)


def something_to_remove(narrator: Narrator, doer: Ref, kind: str, count: int) -> None:
    known = narrator.known
    rival = known.rival(doer.name if isinstance(doer, Seated) else narrator.owner_of(doer, narrator.speaker))
    if kind not in ("creature", "permanent"):
        raise NotUnderstood("Name it, and ask what happens to it.")
    _supply_creatures(narrator, rival, count)


def something_to_sweep(narrator: Narrator) -> None:
    if not re.search("creature|permanent", all_text(narrator)) and not narrator.known.fighters:
        raise NotUnderstood("Name what is on the battlefield.")
    if not any(creatures_of(narrator, name) for name in narrator.known.names):
        _supply_creatures(narrator, narrator.speaker, 1)


def attacks(narrator: Narrator, subject: Ref) -> None:
    """ "How much damage does it deal in combat?" supposes that it attacks, unless it is in combat already."""
    if not any(isinstance(happening, Attack | Block) for happening in narrator.story) and isinstance(subject, Pick):
        suppose(narrator, Attack(Who("named", narrator.owner_of(subject, narrator.speaker)), (subject,)))


def attacking(narrator: Narrator, attack: Attack) -> tuple[Attack, bool]:
    """ "Can I attack?" needs something to attack with. The flag says that it was supplied."""
    if attack.attackers or not isinstance(attack.player, Who):
        return attack, False
    if creatures_of(narrator, narrator.known.player(attack.player)):
        return attack, False
    return replace(attack, attackers=(A_CREATURE,)), True


def blocking(narrator: Narrator, block: Block) -> tuple[Block, bool]:
    """A block needs an attacker and a blocker. The flag says that the blocker was supplied."""
    known = narrator.known
    stated = block.player if block.player != Who("controller") else next(iter(block.blockers), None)
    defender = owner(narrator, stated) if stated else None
    attack = next((h for h in reversed(narrator.story) if isinstance(h, Attack)), None)
    if not attack:
        blockers = block.blockers
        if any(isinstance(blocker, Mention) and blocker.what is None for blocker in blockers):
            blockers = narrator.refs(blockers, Role(narrator.speaker, is_creature))  # before "it" is the attacker
        player = known.rival(defender or narrator.speaker) if stated else narrator.speaker
        attacker = narrator.ref(block.attacker or A_CREATURE, Role(player, is_creature, own=True))
        attack = Attack(Who("named", narrator.owner_of(attacker, player)), (attacker,))
        suppose(narrator, attack)
        block = replace(block, blockers=blockers, attacker=attacker)
    if block.blockers:
        return block, False
    assert isinstance(attack.player, Who | Seated)
    creatures = creatures_of(narrator, defender or known.rival(attack.player.name))
    if len(creatures) > 1 or any(known.things[pick.things[0]].count > 1 for pick in creatures):
        raise NotUnderstood("Say which creatures would block.")
    return replace(block, blockers=tuple(creatures) or (A_CREATURE,)), not creatures


def under_attack(narrator: Narrator, blocked: bool) -> None:
    """There are no steps for blockers or damage unless something attacks."""
    if not any(isinstance(happening, Attack) for happening in narrator.story):
        suppose(narrator, Attack(Who("named", narrator.speaker), (A_CREATURE,)))
        if blocked:
            suppose(narrator, Block(Who("named", narrator.known.rival(narrator.speaker)), (A_CREATURE,)))


def stock(narrator: Narrator, player: str, what: str) -> Pick:
    """Lands to play, or a planeswalker with the plainest of loyalty abilities."""
    if what == "land":
        thing = Thing(Look(("land",)), player, Zone.HAND, count=10, implied=True)
    else:
        look = Look(("planeswalker",), abilities=tuple(read_line(words_of("+1: You gain 1 life."))))
        thing = Thing(look, player, implied=True, counters=(("loyalty", 3),))
    narrator.known.things.append(thing)
    return Pick((len(narrator.known.things) - 1,))


def outlet(narrator: Narrator, action: Activate) -> Activate:
    """ "Can I sacrifice it?" means to the one permanent of the player's that asks for that."""
    if action.ability != "sacrifice" or action.paying or not isinstance(action.player, Who):
        return action
    known, player = narrator.known, narrator.copy().actor(action)
    _, printed = peek(narrator, action.source, Role(player, is_permanent, own=True))
    if any(isinstance(one, ActivatedAbility) and sacrifices_itself(one) for one in printed.abilities):
        return action
    outlets = [
        index
        for index, thing in enumerate(known.things)
        if known.controller(index) == player and (thing.zone is Zone.BATTLEFIELD or is_played(narrator, Pick((index,))))
        for one in known.printed(index).abilities
        if isinstance(one, ActivatedAbility) and re.search(r"Sacrifice an?(other)? [^:.]*:", one.text)
    ]
    if not outlets:
        return action
    if outlets[1:]:
        raise NotUnderstood("Say what it would be sacrificed to.")
    victim = narrator.ref(action.source, Role(player, is_permanent, own=True))
    return replace(action, source=Pick((outlets[0],)), ability="", paying=(victim,))
