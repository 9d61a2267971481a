"""What is said to pay a cost, and questions of what can be chosen, each with its wording."""

from engine.abilities.node import Node, Ref, node
from engine.abilities.zones import Zone
from engine.records import record
from engine.situation.mentions import Mention
from engine.situation.model import Decide, Question
from engine.situation.wording import Wording, words


@record
class Selection:
    """One way of picking objects while something resolves or enters."""

    offered_by: str  # what the text of a card that offers it says
    verbs: tuple[str, ...]  # what the game calls it
    zone: Zone | None = None  # where the objects are, unless the card says


SELECTIONS = {
    "find": Selection(r"\bsearch|\wcycling|transmute", ("find",), Zone.LIBRARY),
    "reveal": Selection(r"\breveals? (an?|up to|any)\b|amplify", ("reveal",)),
    "sacrifice": Selection(r"may sacrifice|sacrifices|devour|exploit", ("sacrifice",), Zone.BATTLEFIELD),
    "copy": Selection(r"enter[^.]* as a copy", ("copy",)),
    "enchant": Selection(r"(to|onto) the battlefield", ("enchant",), Zone.BATTLEFIELD),
    "put": Selection(r"put (?![^.]*target)[^.]*cards?\b[^.]* onto the battlefield", ("take",)),
    "choose": Selection(r"you choose [^.]*card from it", ("choose",), Zone.HAND),
    "name": Selection(r"choose an? [^.]*card name", (), Zone.HAND),
    "populate": Selection(r"populate", (), Zone.BATTLEFIELD),
}


@node
class PayWith(Decide):
    """A mana ability is used as the player's next cost is paid. The picks pay for that ability."""

    source: Ref | None = None
    how: str = ""  # only while reading: what is done to the picks, where the source isn't named


@node
class Spend(Decide):
    """Some of the mana that pays the player's next cost."""

    mana: str = ""  # a letter for each
    rest_is_colorless: bool = False


@node
class Picking(Node):
    """Says what is picked, which the cards must give an occasion for."""

    player: Ref
    verb: str  # a key of SELECTIONS
    things: tuple[Mention, ...]


@node
class Opting(Decide):
    """Only while reading: takes or turns down what a card says that a player "may" do."""

    verb: str = ""


@node
class CanPick(Question):
    player: Ref
    verb: str  # a key of SELECTIONS
    picks: tuple[Ref, ...]
    subject: Ref | None = None  # the Aura that would enchant, or what would enter as a copy
    source: Mention | None = None  # only while reading: what offers the choice


@words.register
def _(payment: PayWith, wording: Wording) -> str:
    assert payment.source
    source = wording.ref(payment.source)
    return f"pay for it with mana from {source}" + (f" by using {wording.refs(payment.picks)}" if payment.picks else "")


@words.register
def _(spend: Spend, wording: Wording) -> str:
    symbols = "".join(f"{{{letter}}}" for letter in spend.mana)
    return f"spend {symbols} {'as the colored mana' if spend.rest_is_colorless else 'on it'}"


@words.register
def _(question: CanPick, wording: Wording) -> str:
    return f"can {wording.ref(question.player)} {picking_words(question, wording)}"


def picking_words(question: CanPick, wording: Wording) -> str:
    subject = wording.ref(question.subject) if question.subject else ""
    picks = wording.refs(question.picks)
    if not subject:
        return f"{question.verb} {picks}" + " onto the battlefield" * (question.verb == "put")
    return (
        f"attach {subject} to {picks}" if question.verb == "enchant" else f"have {subject} enter as a copy of {picks}"
    )
