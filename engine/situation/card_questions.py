"""Questions of what kind an ability is, and their wording."""

from engine.abilities.node import Node, Ref, node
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
    which: str  # an ordinal, a keyword or a kind of trigger; "" for its only ability, "itself" for the card
    nature: str  # a key of NATURES


@resolve.register
def _(question: IsOfNature, narrator: Narrator) -> Node:
    source = question.source and narrator.ref(question.source, Role(narrator.speaker))
    return IsOfNature(source, question.which, question.nature)


@words.register
def _(question: IsOfNature, wording: Wording) -> str:
    name, said = question.which, NATURES[question.nature]
    if question.source and question.which == "itself":
        name = wording.ref(question.source)
    elif question.source:
        name = " ".join(filter(None, [f"{wording.ref(question.source)}'s", question.which, "ability"]))
    return f"is {name} {said[3:]}" if said.startswith("be ") else f"does {name} {said}"
