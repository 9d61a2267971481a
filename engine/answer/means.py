"""Whether the story names the means to something, so that its not happening in any line of play is a "no"."""

import re

from engine.abilities.ability import ActivatedAbility
from engine.abilities.characteristics import Definition
from engine.abilities.zones import Zone
from engine.game.state import Game
from engine.game.trace import Weight
from engine.situation.model import Question
from engine.situation.questions import IsThatMany, Joined, Whether

_ONTO = r"(on)?to the battlefield"
# What the text of a card says, if it can bring about each claim or count.
_SAYING = {
    "enters": _ONTO,
    "put in": _ONTO,
    "returns": rf"[Rr]eturn[^.]*{_ONTO}|[Pp]ersist|[Uu]ndying",
    "controlled by": _ONTO,
    "paired": "[Ss]oulbond",
    "paired with": "[Ss]oulbond",
    "named": "a copy of",
    "searches": "[Ss]earch",
    "scries": "[Ss]cry",
    "transforms": "[Tt]ransform",
    "fights": "fight",
    "cards drawn": r"[Dd]raws? ",
    "life gained": r"gains? [^.]*life",
    "counters put": r"[Pp]uts? [^.]*counter",
}


def _wanted(question: Question) -> str | None:
    if isinstance(question, Joined):
        return _wanted(question.parts[0])
    if isinstance(question, Whether) and question.claim == "goes":
        return rf"([Rr]eturn|[Pp]ut)[^.]*to [^.]*{question.detail}"
    if isinstance(question, IsThatMany):
        return _SAYING.get(question.tally.measure)
    return _SAYING.get(question.claim) if isinstance(question, Whether) else None


def means_to(question: Question, definitions: list[Definition]) -> frozenset[int]:
    """The things whose text could do that."""
    words = _wanted(question)
    texts = [" ".join(one.text for face in card.faces for one in face.abilities) for card in definitions]
    return frozenset(index for index, text in enumerate(texts) if words and re.search(words, text))


def has_had_its_chance(question: Question, definitions: list[Definition], game: Game) -> bool:
    """Each such card has resolved or been foiled, and nothing is left that a player could still use."""
    words, able = _wanted(question), means_to(question, definitions)
    held = [obj for obj in game.objects(Zone.HAND) if obj.thing >= 0 and obj.from_the_start]
    objects = [obj for zone in Zone for obj in game.objects(zone) if obj.thing >= 0]
    unused = [
        one
        for obj in objects
        for one in game.now(obj).abilities
        if isinstance(one, ActivatedAbility) and words and re.search(words, one.text)
    ]
    if not able or unused or any(obj.thing in able for obj in held):
        return False
    resolved = {stacked.context.source.thing for stacked in game.stacked.values()}
    surprises = " ".join(note.text for note in game.notes if note.weight is Weight.SURPRISING)
    return all(index in resolved or definitions[index].faces[0].name in surprises for index in able)
