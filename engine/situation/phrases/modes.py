"""Modes that are counted from the end, chosen more than once, or told with their targets."""

import re

from engine.abilities.node import Ref
from engine.english import ORDINALS, listed
from engine.grammar import Phrase
from engine.situation.grammar import DEED, TABLE_TALK
from engine.situation.mentions import Mention
from engine.situation.phrases.actions import Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import casting

Numbers = tuple[int, ...]  # from 1, or back from -1
Groups = tuple[tuple[Numbers, tuple[Ref, ...]], ...]  # modes, and what they target

_SOME: Phrase[Numbers] = TABLE_TALK.phrase("some-modes")
_SOME.add(
    f"the|its @( {' | '.join(ORDINALS[:5])} | last ) mode [<how-often>]",
    lambda nth, times: (-1 if nth == "last" else ORDINALS.index(nth) + 1,) * min(times or 1, 9),
)
_SOME.add(
    "the|its @( first | last ) <number> modes",
    lambda end, n: None if not 0 < n < 9 else tuple(range(1, n + 1) if end == "first" else range(-n, 0)),
)
_GROUP: Phrase[Groups] = TABLE_TALK.phrase("mode-group")
_GROUP.add(
    "[choosing|with|using] <some-modes> [ [,] targeting <aims> [ all <number> times | each time | both times ] ]",
    lambda modes, aims, times: ((modes, aims or ()),) if times in (None, len(modes)) else None,
)
_GROUP.add("targeting <aims> with <some-modes>", lambda aims, modes: ((modes, aims),))
_GROUPS: Phrase[Groups] = TABLE_TALK.phrase("mode-groups")
_GROUPS.add("<mode-group> [ ( , | [,] and ) <mode-groups> ]", lambda first, rest: first + (rest or ()))


@DEED.rule(f"{verb('cast', 'play')} <card> [,] <mode-groups>")
def _(card: Mention, groups: Groups) -> Actions | None:
    texts = re.findall(r"^[•+] .*", oracle_text(card), re.M)
    if not all(0 < abs(mode) <= len(texts) for modes, _ in groups for mode in modes):
        return None
    counted = sorted(
        (([mode if mode > 0 else len(texts) + 1 + mode for mode in modes], aims) for modes, aims in groups),
        key=lambda group: group[0],
    )
    targets: list[Ref] = []
    for modes, aims in counted:
        aiming = sum("target" in texts[mode - 1].lower() for mode in modes)
        targets += aims * aiming if len(aims) == 1 and aiming > 1 else aims
    chosen = listed(map(str, sorted(mode for modes, _ in counted for mode in modes)))
    return casting(card, {"options": (f"mode {chosen}",), "targets": tuple(targets)})
