"""What is told and asked of commanders: their hits, earlier in the game or now, and their tax."""

from engine.abilities.node import Node, node
from engine.card import NamedCard
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, Mention, Who
from engine.situation.model import Attack, Befall, Decide, Pick, Question, Seated
from engine.situation.narrator import Narrator, resolve, settle, take
from engine.situation.referents import Role, is_permanent
from engine.situation.stated import COMMANDER_LIFE
from engine.situation.wording import Wording, words

_SOME_DAMAGE = 10


@node
class CommanderHit(Node):
    source: Mention
    victim: Who | None  # None for whoever it hit last
    amount: int
    is_past: bool
    says_commander: bool = False  # "commander damage", which makes its source one


@node
class RaisesTax(Question):
    """Whether what was told adds to the commander tax."""


@node
class ResetsDamage(Question):
    """Whether what was told takes away any of the commander damage that had been dealt."""


@node
class LethalHit(Question):
    """The least combat damage from the commander that makes its victim lose."""


def _victim(hit: CommanderHit, narrator: Narrator, index: int) -> str:
    thing = narrator.known.things[index]
    if hit.victim:
        return narrator.player(hit.victim)
    return thing.damage_dealt[-1][0] if thing.damage_dealt else narrator.known.rival(thing.controller or thing.owner)


@take.register
def _(hit: CommanderHit, narrator: Narrator) -> None:
    known = narrator.known
    owner = known.rival(narrator.player(hit.victim)) if hit.victim else narrator.speaker
    source = narrator.ref(hit.source, Role(owner, is_permanent))
    if not isinstance(source, Pick) or len(source.things) != 1 or source.count != 1:
        raise NotUnderstood("Tell me about one commander's damage at a time.")
    index = source.things[0]
    thing = known.things[index]
    if not thing.commander and not (hit.says_commander and isinstance(thing.what, NamedCard)):
        raise NotUnderstood("Say that it attacks, and how big it is.")
    known.change(index, commander=True)
    victim = _victim(hit, narrator, index)
    known.strain -= 1  # plainer than damage from an ability
    if hit.is_past:
        _record(narrator, index, victim, hit.amount)
    elif known.printed(index).power == hit.amount and not any(isinstance(h, Attack) for h in narrator.story):
        narrator.hear(Attack(CONTROLLER, (replace(hit.source, facts=()),), Who("named", victim), in_passing=True))
    else:
        narrator.hear(Befall(Seated(victim), "hit", hit.amount, other=source))


def _record(narrator: Narrator, index: int, victim: str, amount: int) -> None:
    """The life that it cost is gone too, unless the story gives the total."""
    known = narrator.known
    place, totals = known.names.index(victim), dict(known.things[index].damage_dealt)
    life = known.seats[place].life
    before = sum(n for thing in known.things for name, n in thing.damage_dealt if name == victim)
    if life is None or life == COMMANDER_LIFE - before:
        known.seats[place] = replace(known.seats[place], life=max(COMMANDER_LIFE - before - amount, 0) or life)
    elif life <= amount:
        raise NotUnderstood("I can't tell whether that life total is from before or after the damage.")
    known.change(index, damage_dealt=tuple((totals | {victim: totals.get(victim, 0) + amount}).items()))
    known.assume("The earlier damage from a commander was combat damage")


@settle.register
def _(decision: Decide, narrator: Narrator) -> Decide | None:
    """“It was countered the first time” has already sent it back to the command zone."""
    return None if decision.about == "command zone" and narrator.story[-1:] == [decision] else decision


@resolve.register
def _(question: RaisesTax, narrator: Narrator) -> Node:
    if not narrator.story or not any(thing.commander for thing in narrator.known.things):
        raise NotUnderstood("Say what happens to the commander.")
    return question


@resolve.register
def _(question: ResetsDamage | LethalHit, narrator: Narrator) -> Node:
    known = narrator.known
    commanders = [index for index, thing in enumerate(known.things) if thing.commander]
    if len(commanders) != 1 or (isinstance(question, ResetsDamage) and not narrator.story):
        raise NotUnderstood("Say what one commander has dealt, and what happens.")
    thing = known.things[commanders[0]]
    if not thing.damage_dealt and isinstance(question, ResetsDamage):
        _record(narrator, commanders[0], known.rival(thing.owner), _SOME_DAMAGE)
    elif len(thing.damage_dealt) != 1:
        raise NotUnderstood("Say how much the commander has dealt, and to whom.")
    return question


@words.register
def _(question: ResetsDamage | LethalHit, wording: Wording) -> str:
    is_reset = isinstance(question, ResetsDamage)
    return "does the commander damage reset" if is_reset else "how much more commander damage is lethal"


@words.register
def _(question: RaisesTax, wording: Wording) -> str:
    return "does that raise the commander tax"
