"""Questions of what there is to cast a spell with: targets, things to sacrifice, mana and land plays."""

from engine.abilities.node import Node, Ref, node
from engine.english import listed
from engine.situation.mentions import Mention, Who
from engine.situation.model import Action, Activate, Cast, Question, Several, When
from engine.situation.wording import Wording, words

DENIED = "denied"  # whatever the story says that nobody has
LETS_PLAY = r"[Ee]xile the top [^.]*of your library\.[^.]*may (play|cast)"  # what such a card says


@node
class CanAimAtNothing(Question):
    """Whether a spell can be cast though there is nothing of the kind that it targets."""

    player: Ref
    card: Ref
    missing: tuple[str, ...] = ()  # only while reading: card types, or "spell"


@node
class CanDoWithout(Question):
    """Whether something can be done by a player who is said to have none of what its cost might take."""

    action: Action
    missing: tuple[str, ...]  # card types; none for cards in hand


@node
class CanCastHit(Question):
    """Whether a card can be cast as cascade finds it, or as it is discarded with madness."""

    cast: Cast


@node
class CanAddCost(Question):
    """Whether the spell that the story ends with could be cast with this cost as well."""

    player: Ref
    way: str


@node
class Cascading(Several):
    """Only while reading: a cascade of some spell that isn't named."""

    card: Mention


@node
class Impulse(Several):
    """Only while reading: a card exiles another from the top of the library, to be played from there."""

    source: Mention
    card: Mention


@node
class CanPayTwice(Question):
    """Whether one permanent can be sacrificed for two costs."""

    first: Cast | Activate
    second: Cast | Activate


@node
class UsedFor(Action):
    """Only while reading: an ability that is told by what it gives."""

    action: Action
    gain: str


@node
class ManaAvailable(Question):
    player: Ref
    sources: tuple[Mention, ...] = ()  # only while reading


@node
class LandsLeft(Question):
    player: Ref


@node
class UsesLandPlay(Question):
    """Whether what the story ends with has used up a land play."""

    player: Ref
    card: Mention | None = None  # only while reading: what is cast or activated


@node
class Taxed(Question):
    """Whether the last spell that a player casts in the story costs more for some permanent."""

    player: Ref
    source: Ref


@node
class Refunded(Question):
    player: Ref


@node
class Floating(Node):
    """Only while reading: mana is made at some time, by a ritual or else by any land, unless that has been told."""

    ritual: Mention | None
    when: When


@node
class Totalling(Node):
    """Only while reading: a player's creatures have so much power between them."""

    player: Who
    power: int


@node
class Enabling(Node):
    """Only while reading: a player has the help of a card, which is cast if it is no permanent."""

    player: Who
    card: Mention


@words.register
def _(question: CanAimAtNothing, wording: Wording) -> str:
    return f"can {wording.ref(question.player)} cast {wording.ref(question.card)} with no legal target"


@words.register
def _(question: CanDoWithout, wording: Wording) -> str:
    deed = words(question.action, wording)
    lack = f" with no {listed(question.missing, 'or')} to sacrifice" if question.missing else ""
    return f"can {wording.ref(question.action.player)} {deed}{lack}"


@words.register
def _(question: CanAddCost, wording: Wording) -> str:
    return f"can {wording.ref(question.player)} pay the {question.way} cost"


@words.register
def _(question: CanCastHit, wording: Wording) -> str:
    return f"can {wording.ref(question.cast.player)} {words(question.cast, wording)}"


@words.register
def _(question: CanPayTwice, wording: Wording) -> str:
    first, second = question.first, question.second
    victim = wording.refs(first.paying)
    both = (wording.ref(one.card if isinstance(one, Cast) else one.source) for one in (first, second))
    return f"can {wording.ref(first.player)} sacrifice {victim} to both {' and '.join(both)}"


@words.register
def _(question: ManaAvailable, wording: Wording) -> str:
    return f"how much mana {wording.does(question.player)} have available"


@words.register
def _(question: LandsLeft, wording: Wording) -> str:
    return f"how many more lands can {wording.ref(question.player)} play"


@words.register
def _(question: UsesLandPlay, wording: Wording) -> str:
    return f"{wording.does(question.player)} use up a land drop"


@words.register
def _(question: Taxed, wording: Wording) -> str:
    return f"{wording.does(question.player)} have to pay extra for {wording.ref(question.source)}"


@words.register
def _(question: Refunded, wording: Wording) -> str:
    return f"{wording.does(question.player)} get the mana back"
