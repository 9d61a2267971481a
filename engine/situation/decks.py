"""Questions of building a Commander deck, which are about no game."""

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Node, node
from engine.card import NamedCard
from engine.english import listed, spelled
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.model import Question
from engine.situation.narrator import Narrator, resolve
from engine.situation.stated import Look
from engine.situation.wording import Wording, words
from engine.table import Table


@node
class FitsDeck(Question):
    card: NamedCard
    copies: int = 1
    commanders: tuple[NamedCard, ...] = ()
    colors: frozenset[str] | None = None  # the commander's identity, where no commander is named
    says_commander: bool = True


@node
class CanCommand(Question):
    card: NamedCard


@node
class ColorIdentity(Question):
    card: NamedCard


DeckQuestion = FitsDeck | CanCommand | ColorIdentity


@resolve.register
def _(question: CanCommand | ColorIdentity, narrator: Narrator) -> Node:
    return question


@resolve.register
def _(question: FitsDeck, narrator: Narrator) -> Node:
    own = [thing.what for thing in narrator.known.things if thing.commander and thing.owner == narrator.speaker]
    if not (question.says_commander or narrator.table.commander or own):
        raise NotUnderstood("I only check Commander decks. Say “Commander deck” if that is one.")
    narrator.table = Table(True, narrator.table.players)
    question = replace(question, says_commander=True)
    if question.commanders or question.colors is not None:
        return question
    if len(own) == 1 and isinstance(own[0], Look):
        return replace(question, colors=own[0].colors)
    return replace(question, commanders=tuple(card for card in own if isinstance(card, NamedCard)))


@words.register
def _(question: FitsDeck, wording: Wording) -> str:
    cards = f"{spelled(question.copies)} copies of " * (question.copies > 1) + question.card.name
    if question.commanders:
        return f"can {cards} be in a Commander deck led by {listed(card.name for card in question.commanders)}"
    colors = "" if question.colors is None else " ".join(COLOR_NAMES[c] for c in sorted(question.colors)) or "colorless"
    return f"can {cards} be in a {colors + ' ' * bool(colors)}Commander deck"


@words.register
def _(question: CanCommand, wording: Wording) -> str:
    return f"can {question.card.name} be a commander"


@words.register
def _(question: ColorIdentity, wording: Wording) -> str:
    return f"what is the color identity of {question.card.name}"
