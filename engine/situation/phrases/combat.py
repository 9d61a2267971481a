"""Attacking and blocking."""

from engine.abilities.node import Ref
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, STORY, TABLE_TALK, Statements, Things
from engine.situation.looks import STOCK_SPELLS
from engine.situation.mentions import A_CREATURE, CONTROLLER, SAME, TOPIC, Mention
from engine.situation.model import Attack, Befall, Block
from engine.situation.phrases.actions import BEFALLING, DOING, EXPLOIT, Actions, verb
from engine.situation.phrases.casting import can_only_attack
from engine.situation.phrases.details import type_line
from engine.situation.stated import Look
from engine.situation.turnouts import Facing, NoBlocks

_ATTACK = f"( {verb('attack')} [in] | {verb('declare')} ( an|my|his|her|their attack | attackers|attacks ) )"
_BLOCK = f"[double|triple|gang] {verb('block')}"
_IS = "( is|'s|are|was|were|am|be|being | {} )".format(verb("get", "become"))

DEED.add(
    f"{_ATTACK} [ @[at|into] <anyone> ] with <things>",
    lambda how, it, things: None if how == "into" and _is_only_there(it) else (Attack(SAME, things, it),),
)
_AT = f"( {_ATTACK} with | {verb('attack', 'send')} ) <things>"
DEED.add(f"{_AT} at <anyone>", lambda things, whom: (Attack(SAME, things, whom),))
DEED.add(f"{_AT} into <anyone>", lambda things, it: None if _is_only_there(it) else (Attack(SAME, things, it),))
DOING.add(f"{_AT} into <things>", lambda things, foes: _into(Attack(SAME, things), foes))
DOING.add(f"{_ATTACK} into <things> with <things>", lambda foes, things: _into(Attack(SAME, things), foes))
BEFALLING.add(f"{verb('attack')} into <things>", lambda foes: _into(Attack(CONTROLLER, (TOPIC,)), foes))
_ALL = Mention(Look(("creature",)), "the", None, SAME)
_ALL_IN = f"{verb('attack')} out | {verb('go', 'attack')} all in | alpha strike(s)"
_EVERYTHING = "( everything|everyone | my|his|her|their|the [whole|entire] team|board|army )"
DEED.add(
    f"( {_ATTACK} [ [at] <who> ] with {_EVERYTHING} | {_ALL_IN} )",
    lambda whom: (Attack(SAME, (_ALL,), whom),),
)
DEED.add(f"{verb('turn')} <things> sideways", lambda things: (Attack(SAME, things),))
DOING.add(f"{verb('come')} at <who> with <things>", lambda whom, things: (Attack(SAME, things, whom),))
DOING.add(f"{_ATTACK} [<who>] for lethal with <things>", lambda whom, things: (Attack(SAME, things, whom),))


@DOING.rule(f"{_ATTACK} [<who>] for <number> [damage] [ with <things> ]")
def _(whom: Ref | None, total: int, things: Things | None) -> Actions | None:
    """The number must be what the creatures add up to."""
    attackers = things or (Mention(Look(("creature",), size=(total, total)), "another"),)
    powers = [_power(one) * (one.count or 0) for one in attackers]
    return (Attack(SAME, attackers, whom),) if sum(powers) == total and all(powers) else None


def _power(creature: Mention) -> int:
    if isinstance(creature.what, NamedCard):
        return int(power) if (power := str(creature.what.card.faces[0].power)).isdigit() else 0
    return creature.what.size[0] if creature.what and creature.what.size else 0


def _is_a_creature(it: Ref | None) -> bool:
    look = getattr(it, "what", None)
    is_named = isinstance(it, Mention) and "Creature" in type_line(it)
    return is_named or (isinstance(look, Look) and "creature" in look.types)


def _is_only_there(it: Ref | None) -> bool:
    """What an attack is "into" is what it is up against, unless it is a thing that can be attacked."""
    is_named = isinstance(it, Mention) and isinstance(it.what, NamedCard)
    kinds = type_line(it) if isinstance(it, Mention) else ""
    return _is_a_creature(it) or (is_named and "Planeswalker" not in kinds and "Battle" not in kinds)


def _into(attack: Attack, foes: Things) -> Statements | None:
    return (attack, Facing(foes)) if all(map(_is_only_there, foes)) else None


DEED.add(f"{verb('declare')} <things> as ( [an] attacker(s) | an attacking creature )", lambda t: (Attack(SAME, t),))
DOING.add(f"{verb('declare')} <whose> attacker(s)", lambda _: (Attack(SAME, ()),))
DOING.add(f"{_ATTACK} [<who>]", lambda defender: (Attack(SAME, (), defender),))
DOING.add(f"{_ATTACK} <thing>", lambda defender: (Attack(SAME, (), defender),) if defender.what else None)

# Several attacks at once: "with A (attacking Bob) and B (attacking Jace)", "Ann with A and Ben with B".
_PRONG: Phrase[Actions] = TABLE_TALK.phrase("prong")
_PRONG.add("<things> <open> attacking <anyone> <close>", lambda things, _, whom, __: (Attack(SAME, things, whom),))
_PRONGS: Phrase[Actions] = TABLE_TALK.phrase("prongs")
_PRONGS.add("<prong> [ [,] [and] <prongs> ]", lambda first, rest: first + (rest or ()))
TABLE_TALK.phrase("open").word(lambda word: True if word == "(" else None)
TABLE_TALK.phrase("close").word(lambda word: True if word == ")" else None)
DOING.add(f"{_ATTACK} with <prongs>", tuple)
DOING.add(
    f"{_ATTACK} <anyone> with <things> [,] and <anyone> with <things>",
    lambda first, these, second, those: (Attack(SAME, these, first), Attack(SAME, those, second)),
)

EXPLOIT.add(
    f"{verb('attack')} [in] [alone] [ @[at|into] <anyone> ]",
    lambda how, it: None if how == "into" and _is_only_there(it) else (Attack(CONTROLLER, (TOPIC,), it),),
)
EXPLOIT.add(f"{_BLOCK} [<thing>]", lambda attacker: (Block(CONTROLLER, (TOPIC,), attacker),))
BEFALLING.add("blocked by <things>", lambda things: (Block(CONTROLLER, things, TOPIC),))
EXPLOIT.add(f"{_IS} [double|triple] blocked by|with <things>", lambda things: (Block(CONTROLLER, things, TOPIC),))
BEFALLING.means(f"( {_IS} | {verb('end')} up [ being|getting ] ) blocked", (Block(CONTROLLER, (A_CREATURE,), TOPIC),))
DEED.add(f"{_BLOCK} [<thing>] with <things>", lambda attacker, things: (Block(SAME, things, attacker),))
DEED.add(
    f"{verb('declare')} <things> as [a] blocker(s) [ against|for|on <thing> ]",
    lambda things, attacker: (Block(SAME, things, attacker),),
)
DOING.add(
    f"{_BLOCK} ( them each | each [ one | of them ] ) with <thing>",
    lambda it: (Block(SAME, (replace(it, count=2),), Mention(None, count=2)),) if it.determiner == "a" else None,
)
DOING.add(f"{verb('block')} [<thing>]", lambda attacker: (Block(SAME, (), attacker),))
DOING.add(
    f"{_BLOCK} <thing> with <things> [,] and <thing> with <things>",
    lambda first, these, second, those: (Block(SAME, these, first), Block(SAME, those, second)),
)


def _struck(attackers: Things, defender: Ref, player: Ref = CONTROLLER) -> Actions | None:
    is_spell = any(kind in type_line(one) for one in attackers for kind in ("Instant", "Sorcery"))
    is_spell |= any(isinstance(one.what, Look) and one.what.noun in (*STOCK_SPELLS, "spell") for one in attackers)
    return None if is_spell else (Attack(player, attackers, defender, in_passing=True),)


def _hit(whom: Ref | None) -> Actions | None:
    """To hit a player is to attack and not be blocked."""
    return (
        (Attack(CONTROLLER, (TOPIC,), whom, in_passing=True),) if not isinstance(whom, Mention) or whom.what else None
    )


BEFALLING.add(f"( {verb('hit')} <who> | {verb('connect')} [with <who>] )", lambda a, b: _hit(a or b))
BEFALLING.add(
    f"{verb('deal')} [its|their] combat damage [to <anyone>] [ at the same time | simultaneously | at once ]", _hit
)
BEFALLING.add(
    f"( {verb('hit', 'connect')} [unblocked] [ at the same time ] | {verb('deal')} damage )", lambda: _hit(None)
)
DOING.add(
    f"( {verb('hit')} | {verb('deal')} combat damage to ) <anyone> with <things>",
    lambda whom, things: _struck(things, whom, SAME) if all(map(can_only_attack, things)) else None,
)
BEFALLING.means(
    f"{verb('get', 'go')} through|in [unblocked] [for damage]", (Attack(CONTROLLER, (TOPIC,), in_passing=True),)
)
BEFALLING.add(f"{_IS} attacked|hit by <things>", lambda things: _struck(things, TOPIC))
DOING.add(f"{_IS} attacked|hit by <things>", lambda things: _struck(things, SAME))
BEFALLING.means(
    "( is|'s|was|are not blocked | doesn't|don't|didn't get blocked | is|was left unblocked )",
    (Attack(CONTROLLER, (TOPIC,), in_passing=True),),
)
PREDICATE.means("let(s) the other(s)|rest [one] through|thru", ())
PREDICATE.means("take(s)|took the damage|hit|other|rest", (NoBlocks(),))
PREDICATE.means(
    "( doesn't|don't|didn't block [it|them] | declare(s)|declared no blocks|blockers | choose(s) not to block "
    "| take(s)|took it | let(s) it|them through )",
    (NoBlocks(),),
)
CLAUSE.means(
    "( no blocks|block | there are no blocks | nobody|nothing blocks | nothing is|gets blocked | no one blocks )",
    (NoBlocks(),),
)
DOING.add(
    f"( {verb('leave')} <thing> unblocked | {verb('let')} <thing> through )",
    lambda a, b: (Attack(CONTROLLER, (a or b,), in_passing=True),) if (a or b).what else None,
)
BEFALLING.add(
    f"{_IS} attacked for <number>",
    lambda n: _struck((Mention(Look(("creature",), size=(n, n)), "another"),), TOPIC) if n else None,
)
DEED.add(f"{verb('put', 'throw', 'stick')} <things> in front of <thing>", lambda things, it: (Block(SAME, things, it),))


def _trade(attacker: Mention, blocker: Mention) -> Statements:
    return Block(CONTROLLER, (blocker,), attacker), Befall(Mention(None, count=2), "dies")


CLAUSE.add(f"<thing> {verb('trade')} with <thing> [ in combat ]", _trade)
CLAUSE.add(f"<thing> and <thing> {verb('trade')} [ in combat ]", _trade)
DOING.add(
    f"{verb('hit', 'connect')} with <things>",
    lambda things: (Attack(SAME, things, in_passing=True),) if all(map(_is_a_creature, things)) else None,
)
STORY.means("deal(s) its damage [ to the blocker|attacker ]", ())  # as every creature in combat does
