"""Who and what a question of acting in time, or to some end, is about; and its wording."""

from engine.abilities.node import Node
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.model import NEXT, Action, Question
from engine.situation.narrator import Narrator, resolve
from engine.situation.question_wording import statement
from engine.situation.questions import Can, Chance
from engine.situation.wording import Wording, words


@resolve.register
def _(question: Chance, narrator: Narrator) -> Node:
    first, *rest = question.deeds
    assert isinstance(first, Action) and question.claim
    is_settled = (question.is_settled or narrator.sequel == "after") and bool(narrator.story)
    can = resolve(Can(first, tuple(rest), when=question.when), narrator)
    if not isinstance(can, Can):
        raise NotUnderstood("Say that it is done, and ask what happens.")
    told, deeds = list(narrator.story), (can.action, *can.then)
    for deed in deeds:  # what is asked next may be about them, and mustn't suppose them again
        narrator.tell(deed)
    claim = resolve(question.claim, narrator)
    assert isinstance(claim, Question)
    if len(narrator.story) > len(told) + len(deeds):
        raise NotUnderstood("Say what is done, and then ask what happens.")
    narrator.story[:] = told
    if isinstance(claim, Can):
        claim = replace(claim, is_settled=False)
    return Chance(deeds, question.link, claim, is_settled and can.when == NEXT, when=can.when)


@words.register
def _(question: Chance, wording: Wording) -> str:
    first, claim = question.deeds[0], question.claim
    assert isinstance(first, Action) and claim
    can = f"can {wording.ref(first.player)} {' and '.join(words(deed, wording) for deed in question.deeds)}"
    if isinstance(claim, Can):
        said = f"{wording.ref(claim.action.player)} can {words(claim.action, wording)}"
    else:
        said = statement(claim, wording)
    return f"{'after that, ' * question.is_settled}{can} {question.link} {said}"
