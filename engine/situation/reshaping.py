"""Effects that change what a permanent is, and what players ask about the result."""

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Node, Ref, node
from engine.abilities.zones import Zone
from engine.english import listed
from engine.situation.fates import FATES, Fate
from engine.situation.mentions import Facts, Mention
from engine.situation.model import Action, Question
from engine.situation.wording import Wording, words

_UNTIL = "until end of turn."
_RESHAPINGS = {
    "rebased": Fate("gets base size {detail}", f"Target permanent has base power and toughness {{detail}} {_UNTIL}"),
    "animated": Fate(
        "turns into a {detail} creature",
        f"Target permanent becomes a {{detail}} creature in addition to its other types {_UNTIL}",
    ),
    "recolored": Fate("turns {detail}", f"Target permanent becomes {{detail}} {_UNTIL}"),
    "elked": Fate(
        "is elked",
        "Target permanent loses all abilities and becomes a green Elk creature with base power and toughness 3/3.",
    ),
    "doubled": Fate("gets its {detail} doubled", f"Double the {{detail}} of target creature {_UNTIL}"),
    "duplicated": Fate(
        "is made a token of", "Create a token that's a copy of target permanent.", "make a token copy of {subject}"
    ),
    "exiles graveyards": Fate("exiles all graveyards", "Exile all graveyards."),
    "silenced": Fate("loses all abilities", f"Target permanent loses all abilities {_UNTIL}"),
    "switched": Fate("gets its power and toughness switched", f"Switch target creature's power and toughness {_UNTIL}"),
}
assert FATES.keys().isdisjoint(_RESHAPINGS)
FATES.update(_RESHAPINGS)


@node
class Fitting(Action):
    """Only while reading: an Aura is cast on something, or an Equipment is moved to it."""

    host: Mention
    gear: Mention


@node
class Presuming(Node):
    """Only while reading: "does it keep its counters?" takes it that there were some."""

    thing: Mention
    facts: Facts


@node
class Plainly(Node):
    """Only while reading: it gives a meaning to words that another reading passes over."""


@node
class Returned(Node):
    """Only while reading: what was blinked is back."""


@node
class CountersMeant(Node):
    """Only while reading: "them" is the counters that were spoken of."""


@node
class DoneBeforeTheBlink(Node):
    """Only while reading: "can I activate it again?" supposes a first time, which was before it was blinked."""

    action: Action


@node
class Timestamp(Node):
    """Only while reading: "Urborg came later"."""

    thing: Mention
    is_later: bool


@node
class CardTypes(Node):
    """Only while reading: how many there are among the cards in graveyards."""

    number: int


@node
class NthLand(Node):
    """Only while reading: "I play my seventh land"."""

    player: Ref
    number: int
    is_said_to_be_a_land: bool


@node
class Reverts(Question):
    """Whether it is just what is printed on it again."""

    subject: Ref


@node
class AddsDevotion(Question):
    subject: Ref
    color: str = ""


@node
class GetsBonus(Question):
    """Whether each of these changes its size."""

    subject: Ref
    sources: tuple[Ref, ...]
    bonus: str = ""


@node
class IsThere(Question):
    """What a card is while it is off the battlefield."""

    subject: Ref
    zone: Zone
    name: str = ""
    traits: str = ""


@node
class IsACopy(Question):
    subject: Ref
    is_denied: bool = False


@node
class CountNamed(Question):
    player: Ref
    name: str
    verb: str  # "control" or "get"
    is_any: bool = False  # it asks only whether there are some


@node
class MakesJust(Question):
    source: Ref
    mana: str  # one letter, or all five for "any color"
    stopper: Ref | None = None  # to ask instead whether it can't make that mana, with this around


@words.register
def _(question: GetsBonus, wording: Wording) -> str:
    sources = "both " * (len(question.sources) == 2) + listed(map(wording.ref, question.sources))
    return f"{wording.does(question.subject)} get {question.bonus or 'the bonus'} from {sources}"


@words.register
def _(question: IsThere, wording: Wording) -> str:
    what = f"a copy of {question.name}" if question.name else f"a {question.traits or 'copy'}"
    return f"is {wording.ref(question.subject)} {what} while in the {question.zone}"


@words.register
def _(question: IsACopy, wording: Wording) -> str:
    return f"{wording.does(question.subject)} {'stop being' if question.is_denied else 'stay'} a copy"


@words.register
def _(question: CountNamed, wording: Wording) -> str:
    asking = f"{wording.does(question.player)} {question.verb}"
    return f"{asking} a permanent named {question.name}" if question.is_any else f"how many {question.name} {asking}"


@words.register
def _(question: MakesJust, wording: Wording) -> str:
    if question.stopper:
        kind = COLOR_NAMES.get(question.mana, "")
        return f"{wording.does(question.stopper)} stop {wording.ref(question.source)} from making {kind or 'mana'}"
    mana = "any color" if question.mana[1:] else f"only {COLOR_NAMES[question.mana]}"
    return f"{wording.does(question.source)} tap for {mana}"


@words.register
def _(question: Reverts, wording: Wording) -> str:
    return f"{wording.does(question.subject)} go back to normal"


@words.register
def _(question: AddsDevotion, wording: Wording) -> str:
    return f"{wording.does(question.subject)} count toward devotion" + (
        f" to {COLOR_NAMES[question.color]}" if question.color else ""
    )
