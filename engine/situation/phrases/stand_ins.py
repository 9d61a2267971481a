"""Convoke, delve and improvise as verbs: "I delve five cards for it", "can it convoke?"."""

from dataclasses import replace

from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.situation.grammar import DEED, QUESTION, TABLE_TALK
from engine.situation.mentions import CONTROLLER, SAME, Mention
from engine.situation.model import Question
from engine.situation.phrases.actions import Actions, verb
from engine.situation.phrases.details import Detail, both_details, casting
from engine.situation.phrases.looks import keyword
from engine.situation.phrases.question_terms import CAN
from engine.situation.prices import CanCastThus, Delving
from engine.situation.stated import Look

Things = tuple[Mention, ...]
_CARD = Look(noun="card")
_FOR = "( for | to [help] cast | to [help] pay for | into )"


def _helped(way: str, things: Things | None, card: Mention | None, details: Detail | None = None) -> Actions | None:
    """With no spell named, it is any that has the keyword."""
    if way == "delve":
        things = tuple(replace(one, zone=one.zone or Zone.GRAVEYARD) if one.what else one for one in things or ())
    card = card or Mention(Look(("instant",), abilities=keyword(way) or (), mana_value=6), "another")
    both = both_details({"ways": (way,), "paying": things or ()}, details)
    return casting(card, both) if both else None


_WAY: Phrase[str] = TABLE_TALK.phrase("stand-in")
_WAY.table({verb(way): way for way in ("convoke", "improvise", "delve")})
_USE = verb("tap", "use", "exile")
DEED.add(
    f"{_USE} <things> ( for|with | to [help] | to pay for ) <stand-in> [ [ {_FOR} | on | out ] <card> [<details>] ]",
    lambda things, way, card, d: _helped(way, things, card, d),
)
DEED.add(f"{_USE} <things> for <its> <stand-in> [cost]", lambda things, card, way: _helped(way, things, card))
DEED.add(
    f"<stand-in> [away|with] <things> {_FOR} <card> [<details>]",
    lambda way, things, card, d: _helped(way, things, card, d) if things[0].what or way != "delve" else None,
)
DEED.add(
    "<stand-in> [out] <card> [<details>] ( with | using | by tapping|exiling ) <things>",
    lambda way, card, d, things: _helped(way, things, card, d),
)
DEED.add("<stand-in> with|using <things>", lambda way, things: _helped(way, things, None))

_SO_MANY: Phrase[Things] = TABLE_TALK.phrase("delved")
_SO_MANY.add("<number> [ of them ]", lambda n: (Mention(_CARD, "a", n, zone=Zone.GRAVEYARD),) if n else None)
DEED.add(
    f"{verb('delve')} [away] <delved> [away] {_FOR} <card> [<details>]",
    lambda cards, card, d: _helped("delve", cards, card, d),
)
TABLE_TALK.phrases["detail"].add(
    f"( delving | and {verb('delve')} | with delve for ) [away] <delved> [away]",
    lambda cards: {"paying": cards, "ways": ("delve",)},
)
TABLE_TALK.phrases["detail"].add(
    f"and {verb('delve')} [away] <number> cards [away]",
    lambda n: {"paying": (Mention(_CARD, "a", n, zone=Zone.GRAVEYARD),), "ways": ("delve",)} if n else None,
)
_ALL = "( them all | all of them | them | everything | my|his|her|their [whole|entire] graveyard )"
DEED.add(f"{verb('delve')} [away] {_ALL} [away] {_FOR} <card>", lambda card: (Delving(SAME, card, ("delve",)),))
DEED.add(
    f"{verb('cast', 'play')} <card> [,] [and] {verb('delve')} [away] {_ALL} [away]",
    lambda card: (Delving(SAME, card, ("delve",)),),
)


@QUESTION.rule(f"{CAN} <things> [still] ( [help] | be tapped|used ( for | to ) ) <stand-in> [ [ {_FOR} ] <card> ]")
def _(things: Things, way: str, card: Mention | None) -> Question | None:
    cast = _helped(way, things, card)
    return CanCastThus(replace(cast[0], player=CONTROLLER)) if cast else None
