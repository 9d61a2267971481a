"""One face of a card that has two: "the land side of it", "its Stomp half", "as an Adventure"."""

from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import DEED, TABLE_TALK, THING
from engine.situation.mentions import Mention
from engine.situation.phrases.actions import Actions, verb
from engine.situation.phrases.details import Detail, casting

_SIDE = "side|half|face|part"
_KIND: Phrase[str] = TABLE_TALK.phrase("kind-of-face")
_KIND.add("@( land | creature | adventure | instant | sorcery | spell | front | back | artifact | enchantment )", str)


def _faced(card: Mention, which: str | NamedCard) -> Mention | None:
    what = card.what
    if not isinstance(what, NamedCard) or what.card.layout not in ("adventure", "modal_dfc", "split"):
        return None
    if isinstance(which, NamedCard):
        return replace(card, what=which) if which.card == what.card and which.face is not None else None
    lines = [face.type_line.lower() for face in what.card.faces]
    if which == "spell":
        found = [at for at, line in enumerate(lines) if "instant" in line or "sorcery" in line]
    else:
        found = [at for at, line in enumerate(lines) if which in line or which == ("front", "back")[at > 0]]
    return replace(card, what=NamedCard(what.card, found[0])) if len(found) == 1 else None


THING.add(
    f"the ( <kind-of-face> {_SIDE} | <plain-card> {_SIDE} | @( adventure | back ) ) of|on <thing>",
    lambda kind, name, bare, card: _faced(card, kind or name or bare),
)
THING.add(
    f"[ its | the | my ] <plain-card> ( {_SIDE} | adventure )",
    lambda name: Mention(name, "the") if name.face is not None and name.card.faces[1:] else None,
)
THING.add(
    f"[my|his|her|their] <plain-card> 's <kind-of-face> [{_SIDE}]", lambda card, kind: _faced(Mention(card), kind)
)
_CAST = verb("cast", "play")


@DEED.rule(f"{_CAST} <thing> as ( [a|an|its|the] <kind-of-face> [{_SIDE}] | <plain-card> ) [<details>]")
def _(card: Mention, kind: str | None, name: NamedCard, details: Detail | None) -> Actions | None:
    faced = _faced(card, kind or name)
    return casting(faced, details) if faced else None


@DEED.rule(f"{_CAST} <plain-card> ( from | off [of] ) <thing> [<details>]")
def _(name: NamedCard, card: Mention, details: Detail | None) -> Actions | None:
    faced = _faced(card, name)
    return casting(faced, details) if faced else None
