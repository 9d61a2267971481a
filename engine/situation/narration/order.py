"""The order in which things are told, and the order in which they happen."""

from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Joint, Mention, Timing, Who
from engine.situation.model import NEXT, Activate, Attack, Befall, Cast, Pick, Seated
from engine.situation.narrator import Narrator, answered, take
from engine.situation.phrases.times import merged
from engine.situation.stated import YOU


@take.register
def _(timing: Timing, narrator: Narrator) -> None:
    when, known = timing.when, narrator.known
    # "In Alice's upkeep she ..." needs Alice at once; "on his next turn Bob ..." needs Bob first.
    if isinstance(when.whose, Who) and when.whose.kind in ("named", "opponent"):
        name = known.player(when.whose)
        if name != YOU:
            known.speaks_of(name)
        when = replace(when, whose=Seated(name))
    known.strain -= when.which == "first"  # more than a "first" that only opens a list
    is_named = isinstance(when.answering, Mention) and when.answering.what
    if when.order in ("resolved", "triggered") and is_named and not (narrator.story or narrator.questions):
        when = answered(when, narrator, narrator.speaker)  # at once, so that "it" can mean the card
    narrator.pending, narrator.sequel = merged(narrator.pending, when), "after"


@take.register
def _(joint: Joint, narrator: Narrator) -> None:
    story = narrator.story
    if joint.word == "end" and narrator.is_dangling:
        raise NotUnderstood("Say how things stand before anything happens, and then what happens.")
    narrator.is_dangling = (
        joint.word == "after" and narrator.clause_began is None and bool(story) and not narrator.questions
    )
    if joint.word == "tries":
        narrator.sequel = "response"
        return
    if joint.word == "before" and narrator.clause_began is None:
        if narrator.questions or narrator.postponed is not None or narrator.sequel not in ("", "sentence"):
            raise NotUnderstood("Tell things in the order in which they happen.")
        narrator.postponed = len(story)
    elif narrator.postponed is not None and joint.word == "end":
        _put_off(narrator, narrator.postponed)
    narrator.known.strain += joint.word == "before"
    if joint.word in ("then", "after") and narrator.sequel != "response":
        narrator.sequel = "after"
    if narrator.turned and (joint.word or len(story) > narrator.turned[1] or narrator.pending == NEXT):
        first, second, word = narrator.turned
        main, earlier = story[first:second], story[second:]
        if earlier and word == "when" and isinstance(earlier[-1], Cast | Activate) and main[0].when == NEXT:
            is_rivals = getattr(main[0], "player", None) not in (None, earlier[-1].player)
            main[0] = replace(main[0], when=replace(NEXT, order="response")) if is_rivals else main[0]
        if earlier and main and not narrator.questions:  # "it" goes on meaning what the main clause was about
            card = main[0].card if isinstance(main[0], Cast) and not main[0].targets else None
            narrator.known.recent += [(card,)] if isinstance(card, Pick) else []
        story[first:], narrator.turned, narrator.clause_began = earlier + main, None, None
    if joint.word in ("when", "after") and narrator.clause_began is not None:
        narrator.turned = narrator.clause_began, len(story), joint.word
    narrator.clause_began = None
    if joint.word == "end":
        narrator.known.topic, narrator.sequel = None, narrator.sequel or "sentence"


def _put_off(narrator: Narrator, start: int) -> None:
    """In "Before I attack, I cast it", the first thing told happens last."""
    told = narrator.story[start:]
    if len(told) != 2 or narrator.questions or any(one.when != NEXT for one in told):
        raise NotUnderstood("Tell things in the order in which they happen.")
    later, earlier = told
    is_answer = isinstance(later, Befall) or getattr(later, "player", None) != getattr(earlier, "player", None)
    if is_answer and not isinstance(later, Attack):
        raise NotUnderstood("Tell things in the order in which they happen.")
    narrator.story[start:], narrator.postponed = [earlier, later], None
