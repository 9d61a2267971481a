"""What pays a cost by convoke, improvise, delve or emerge."""

from dataclasses import replace

from engine.abilities.zones import Zone
from engine.situation.grammar import TABLE_TALK
from engine.situation.mentions import Mention

Things = tuple[Mention, ...]


def _buried(things: Things) -> Things:
    return tuple(replace(thing, zone=thing.zone or Zone.GRAVEYARD) if thing.what else thing for thing in things)


_DETAIL = TABLE_TALK.phrases["detail"]
_DETAIL.add(
    "( [by|and] tapping | choosing to tap ) <things> ( for | to [help] pay for ) @( convoke | improvise )",
    lambda things, way: {"paying": things, "ways": (way,)},
)
_DETAIL.add("convoking [it] with <things>", lambda things: {"paying": things, "ways": ("convoke",)})
_DETAIL.add(
    "( delving [away] <things> | [by] exiling <things> ( for | to | with | to pay for ) delve )",
    lambda a, b: {"paying": _buried(a or b), "ways": ("delve",)},
)
_DETAIL.add(
    "( emerging from <thing> | [by] sacrificing <thing> to|for emerge )",
    lambda a, b: {"paying": (a or b,), "ways": ("emerge",)},
)
