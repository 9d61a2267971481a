"""Questions that what is printed on a card settles, and their wording."""

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Node, Ref, node
from engine.card import NamedCard
from engine.english import listed
from engine.situation.model import Question
from engine.situation.narrator import Narrator, resolve
from engine.situation.referents import Role
from engine.situation.wording import Wording, words

# What an ability can be asked to be, as it follows "is" or "does".
NATURES = {
    "mana": "be a mana ability",
    "activated": "be an activated ability",
    "triggered": "be a triggered ability",
    "static": "be a static ability",
    "loyalty": "be a loyalty ability",
    "replacement": "be a replacement effect",
    "stack": "use the stack",
    "targets": "target",
}


@node
class IsOfNature(Question):
    source: Ref | None  # None for a keyword on its own
    which: str  # an ordinal, a keyword or a kind of trigger; "" for its only ability
    nature: str  # a key of NATURES


@node
class FitsDeck(Question):
    card: NamedCard
    commander: NamedCard | None = None
    colors: str = ""  # letters, where the commander isn't named


@node
class CanCommand(Question):
    card: NamedCard


@node
class ColorIdentity(Question):
    card: NamedCard


@resolve.register
def _(question: IsOfNature, narrator: Narrator) -> Node:
    source = question.source and narrator.ref(question.source, Role(narrator.speaker))
    return IsOfNature(source, question.which, question.nature)


@resolve.register
def _(question: FitsDeck | CanCommand | ColorIdentity, narrator: Narrator) -> Node:
    return question


def color_words(letters: str) -> str:
    return listed([COLOR_NAMES[letter] for letter in "WUBRG" if letter in letters] or ["colorless"])


@words.register
def _(question: IsOfNature, wording: Wording) -> str:
    name, said = question.which, NATURES[question.nature]
    if question.source:
        name = " ".join(filter(None, [f"{wording.ref(question.source)}'s", question.which, "ability"]))
    return f"is {name} {said[3:]}" if said.startswith("be ") else f"does {name} {said}"


@words.register
def _(question: FitsDeck, wording: Wording) -> str:
    deck = question.commander.name if question.commander else color_words(question.colors)
    return f"can {question.card.name} go in a {deck} Commander deck"


@words.register
def _(question: CanCommand, wording: Wording) -> str:
    return f"can {question.card.name} be a commander"


@words.register
def _(question: ColorIdentity, wording: Wording) -> str:
    return f"what is the color identity of {question.card.name}"
