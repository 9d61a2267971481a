"""What "stole it" leaves open: on which turn, and so whether the creature is still summoning sick."""

import re
from itertools import pairwise

from engine.abilities.node import Ref
from engine.records import replace
from engine.situation import premises
from engine.situation.errors import NotUnderstood
from engine.situation.model import NEXT, Activate, Attack, Befall, Cast, Happening, When
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator
from engine.situation.questions import IsLegal


def _taken(taking: Happening) -> tuple[Ref, ...]:
    if isinstance(taking, Befall):
        return (taking.subject,)
    return taking.targets + taking.choosing if isinstance(taking, Cast | Activate) else ()


@implications.add
def _taken_on_an_earlier_turn(narrator: Narrator) -> None:
    """In "they stole it and attack me with it", the attack is taken for granted, unless that is the question."""
    story = narrator.story
    for at, (taking, use) in enumerate(pairwise(story), 1):
        if not taking.is_undated or not isinstance(use, Attack | Activate) or not taking.when == use.when == NEXT:
            continue
        used = use.attackers if isinstance(use, Attack) else (use.source,)
        if any(it == getattr(taking, "card", None) and getattr(it, "is_pronoun", False) for it in used):
            raise NotUnderstood("“It” could be more than one card here. Name the card.")
        is_at_once = re.search("haste|end of turn|end step", premises.all_text(narrator).lower())
        is_disputed = any(isinstance(question, IsLegal) for question in narrator.questions)
        has_to_wait = isinstance(use, Attack) or "{T}" in premises.all_text(narrator)
        if has_to_wait and not set(_taken(taking)).isdisjoint(used) and not is_at_once and not is_disputed:
            story[at] = replace(use, when=When(whose=use.player, which="next"))
