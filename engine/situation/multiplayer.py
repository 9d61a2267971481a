"""Questions of who is the monarch, and of attacking several players."""

from engine.abilities.node import Node, Ref, node
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Who
from engine.situation.model import Attack, Question, Seated
from engine.situation.narrator import Narrator, resolve
from engine.situation.premises import A_CREATURE, suppose
from engine.situation.questions import IsLegal
from engine.situation.referents import Role
from engine.situation.stated import YOU
from engine.situation.wording import Wording, words


@node
class IsMonarch(Question):
    player: Ref


@node
class SplitsAttack(Question):
    """Only while reading: whether one player can attack two at once."""

    player: Who


@resolve.register
def _(question: IsMonarch, narrator: Narrator) -> Node:
    return IsMonarch(narrator.ref(question.player, Role(narrator.speaker)), when=question.when)


@words.register
def _(question: IsMonarch, wording: Wording) -> str:
    return f"{'are' if question.player == Seated(YOU) else 'is'} {wording.ref(question.player)} the monarch"


@resolve.register
def _(question: SplitsAttack, narrator: Narrator) -> Node:
    attacker = narrator.player(question.player)
    if narrator.table.commander and narrator.table.players < 3:
        narrator.table = replace(narrator.table, players=4)
    narrator.fill_table()
    others = [name for name in narrator.known.names if name != attacker]
    if len(others) < 2 or narrator.known.things:
        raise NotUnderstood("Say how many are playing, and which creature attacks whom.")
    for defender in others[:2]:
        suppose(narrator, Attack(Who("named", attacker), (A_CREATURE,), Who("named", defender)))
    return IsLegal()
