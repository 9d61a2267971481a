"""Who and what is meant by a remark after a question, or by a question of acting when nobody can; and their wording."""

from engine.abilities.node import Node, node
from engine.records import replace
from engine.situation import premises
from engine.situation.errors import NotUnderstood
from engine.situation.model import NEXT, Question
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.question_wording import statement
from engine.situation.questions import CanAnswer, CanRetarget, Given
from engine.situation.referents import Role
from engine.situation.wording import Wording, words


@node
class Granting(Node):
    """Only while reading: what is said to be so after a question, and is no event of the story."""

    claim: Question


@take.register
def _(granting: Granting, narrator: Narrator) -> None:
    before = len(narrator.story), len(narrator.known.things)
    claim = resolve(granting.claim, narrator)
    if not narrator.questions or not narrator.story or before != (len(narrator.story), len(narrator.known.things)):
        raise NotUnderstood("Tell what happens first, and ask your question last.")
    assert isinstance(claim, Question)
    narrator.known.strain += 1  # if it can be told as part of the story, it is
    asked = narrator.questions.pop()
    narrator.questions.append(Given(replace(asked, when=NEXT), claim, when=asked.when))


@resolve.register
def _(question: CanAnswer, narrator: Narrator) -> Node:
    narrator.known.strain += 1  # a reading that says what is done is better
    player = narrator.ref(question.player, Role(narrator.speaker))
    return CanAnswer(
        player, question.resolving and premises.arriving(narrator, question.resolving, Role(narrator.speaker))
    )


@resolve.register
def _(question: CanRetarget, narrator: Narrator) -> Node:
    return question


@words.register
def _(question: Given, wording: Wording) -> str:
    source = getattr(getattr(question.claim, "question", None), "source", None)
    said = f"{wording.ref(source)} doesn't target" if source else statement(question.claim, wording)
    return f"{words(question.question, wording)}, granted that {said}"


@words.register
def _(question: CanAnswer, wording: Wording) -> str:
    player = wording.ref(question.player)
    return (
        f"can {player} act while {wording.ref(question.resolving)} is resolving"
        if question.resolving
        else f"can {player} respond in any way"
    )


@words.register
def _(question: CanRetarget, wording: Wording) -> str:
    return "is it possible to choose a new target"
