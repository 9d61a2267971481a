"""Why a thing is as it is said to be: "because of Levitation"."""

from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import STORY, TABLE_TALK, Statements
from engine.situation.mentions import (
    IT,
    TOPIC,
    About,
    Aside,
    Facts,
    Mention,
)
from engine.situation.phrases.looks import keyword
from engine.situation.phrases.states import NOW, STATE, caused, is_gear

_BECAUSE = "[,] ( because of | due to | thanks to | from | via | courtesy of | granted by | off [of] )"
SOURCE: Phrase[Mention] = TABLE_TALK.phrase("source")
SOURCE.add(
    "[ the | a|an | <whose> ] [earlier] <plain-card> [ 's [activated|triggered|static] ability|effect|trigger ]",
    lambda whose, card: Mention(card, "the", owner=whose),
)
SOURCE.add(
    "<thing>",
    lambda it: it if it.what and (it.facts or is_gear(it) or getattr(it.what, "noun", "") == "anthem") else None,
)
SOURCE.means("( its [own] [first|second|third] ability | undying | persist | itself )", IT)
_EXPLAINED: Phrase[tuple[Mention | None, ...]] = TABLE_TALK.phrase("explained")
_EXPLAINED.add(f"{_BECAUSE} <source> [ [,] [and] <source> ] [ [,] and <source> ]", lambda *sources: sources)


def explained(facts: Facts, sources: tuple[Mention | None, ...] | None) -> Facts | None:
    """The last source answers for the facts; any others are only there."""
    if not sources:
        return facts
    *others, last = filter(None, sources)
    if any(isinstance(fact, Aside) for fact in facts):
        return None
    return sum((caused(other) for other in others), ()) + caused(last, facts) if facts else None


@STATE.rule(f"{NOW} has|have|gained <way> {_BECAUSE} <source>")
def _(way: str, source: Mention) -> Facts | None:
    """A keyword that needs a cost, which only its source can give."""
    text = source.what.card.faces[0].oracle_text if isinstance(source.what, NamedCard) else ""
    return caused(source, (), "give") if f"gains {way}" in text and not keyword(way) else None


@STORY.rule("<state> [<explained>]")
def _(facts: Facts, sources: tuple[Mention | None, ...] | None) -> Statements | None:
    whole = explained(facts, sources)
    return None if whole is None else (About(replace(TOPIC, facts=whole)),)
