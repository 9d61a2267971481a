"""Questions of what the rules alone let a player do: mulligan, look at cards, sacrifice, or not block."""

from engine.abilities.node import Node, Ref, node
from engine.abilities.zones import Zone
from engine.english import counted
from engine.situation.grammar import QUESTION
from engine.situation.mentions import Who
from engine.situation.model import Question, Seated
from engine.situation.narrator import Narrator, resolve
from engine.situation.referents import Role, is_permanent
from engine.situation.wording import Wording, words


@node
class OpeningHand(Question):
    player: Ref
    mulligans: int


@node
class CanSee(Question):
    player: Ref
    owner: Ref
    zone: Zone
    only_counts: bool


@node
class CanGiveUp(Question):
    """Whether a permanent can be sacrificed with nothing that calls for it."""

    permanent: Ref


@node
class MustBlock(Question):
    creature: Ref
    denied: bool = False


QUESTION.add("how many cards do|does <who> keep after <count> mulligan(s)", OpeningHand)
QUESTION.add(
    "can <who> @( look at | count ) the cards in <whose> <asked-zone>",
    lambda who, verb, whose, zone: CanSee(who, whose, zone, verb == "count"),
)
QUESTION.add("can <thing> be sacrificed at will", CanGiveUp)
QUESTION.add("is <thing> required to block", MustBlock)
QUESTION.add("can <thing> decline to block", lambda creature: MustBlock(creature, denied=True))


def _seated(who: Ref, narrator: Narrator) -> Seated:
    assert isinstance(who, Who)
    return Seated(narrator.player(who))


@resolve.register
def _(question: OpeningHand, narrator: Narrator) -> Node:
    return OpeningHand(_seated(question.player, narrator), question.mulligans)


@resolve.register
def _(question: CanSee, narrator: Narrator) -> Node:
    player, owner = _seated(question.player, narrator), _seated(question.owner, narrator)
    return CanSee(player, owner, question.zone, question.only_counts)


@resolve.register
def _(question: CanGiveUp, narrator: Narrator) -> Node:
    return CanGiveUp(narrator.ref(question.permanent, Role(narrator.speaker, is_permanent)))


@resolve.register
def _(question: MustBlock, narrator: Narrator) -> Node:
    return MustBlock(narrator.ref(question.creature, Role(narrator.speaker, is_permanent)), question.denied)


@words.register
def _(question: OpeningHand, wording: Wording) -> str:
    player = wording.ref(question.player)
    return f"how many cards do{'es' * (player != 'you')} {player} keep after {counted(question.mulligans, 'mulligan')}"


@words.register
def _(question: CanSee, wording: Wording) -> str:
    owner = wording.ref(question.owner)
    place = f"your {question.zone}" if owner == "you" else f"{owner}'s {question.zone}"
    return f"can {wording.ref(question.player)} {'count' if question.only_counts else 'look at'} the cards in {place}"


@words.register
def _(question: CanGiveUp, wording: Wording) -> str:
    return f"can {wording.ref(question.permanent)} be sacrificed at will"


@words.register
def _(question: MustBlock, wording: Wording) -> str:
    name = wording.ref(question.creature)
    return f"can {name} decline to block" if question.denied else f"is {name} required to block"
