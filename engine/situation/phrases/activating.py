"""Activating abilities, and what a permanent is said to do by its own."""

import re

from engine.abilities.mana import COLOR_NAMES
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import DEED, FEAT, TABLE_TALK
from engine.situation.mentions import CONTROLLER, IT, LOOSELY, SAME, TOPIC, Mention
from engine.situation.model import Activate, Cast, Decide
from engine.situation.phrases.actions import BEFALLING, DOING, EXPLOIT, Actions, verb
from engine.situation.phrases.details import Detail, activating, both_details, casting, in_hand, type_line, using

WHICH: Phrase[str] = TABLE_TALK.phrase("which")
WHICH.word(lambda word: str(word) if word[0] == '"' or re.fullmatch(r"[+-](\d+|x)|0", word) else None)
WHICH.add("<way>", str)
WHICH.add("@( mana | untap | last | level up | sacrifice | turn face up ) [activated|loyalty]", str)
WHICH.add(f"@( {' | '.join(ORDINALS[:5])} ) @[activated|loyalty]", lambda nth, kind: nth if kind else LOOSELY + nth)
WHICH.word(lambda word: str(word) if word.endswith("cycling") else None)
WHICH.table(
    {"tap|{t}": "{T}", "{q}": "{Q}", "activated|loyalty": "", "ult|ultimate": "last", "plus": "+", "minus": "-"}
)
_ACTIVATE = verb("activate", "crack", "pop")
_USE = f"{_ACTIVATE}|{verb('use')}"
DEED.add(f"{_ACTIVATE} <card> [<details>]", lambda source, details: activating(source, "", details))
DEED.add(f"{_ACTIVATE} and {verb('resolve')} <card> [<details>]", lambda it, details: activating(it, "", details))
DEED.add(f"{_USE} <its> [loyalty|activated] abilities", lambda it: activating(it))
DEED.add(f"{verb('pay')} <its> morph cost", lambda it: activating(it, "turn face up"))
DEED.add(f"{verb('saddle')} <thing> [ with <things> ]", lambda it, by: activating(it, "saddle", {"paying": by or ()}))
DEED.add(f"{verb('use')} <card> [<details>]", using)
DEED.add(
    f"{_USE} <its> ( [<which>] ability | <which> ) [<details>]", lambda it, a, b, d: activating(it, a or b or "", d)
)
DEED.add(
    f"{_USE} the ( [<which>] ability | <which> ) of|on <thing> [<details>]",
    lambda a, b, it, d: activating(it, a or b or "", d),
)
DEED.add(f"{_USE} the [<which>] ability [<details>]", lambda which, details: activating(IT, which or "", details))
DEED.add(
    f"{_USE} the <which> [<details>]",
    lambda which, details: activating(IT, which, details) if _is_of_it(which, details or {}) else None,
)


def _is_of_it(which: str, details: Detail) -> bool:
    """In "the +1 on Liliana", she is no target."""
    aims = [aim for aim in details.get("targets", ()) if isinstance(aim, Mention)]
    is_named = any("Planeswalker" in type_line(aim) or "planeswalker" in getattr(aim.what, "types", ()) for aim in aims)
    return (which[:1] in ("+", "-", "0") or which == "last") and not is_named


_LOYALTY: Phrase[str] = TABLE_TALK.phrase("loyalty-verb")
_LOYALTY.word(lambda word: str(word) if re.fullmatch(r"[+-]\d+", word) else None)
_LOYALTY.table(
    {
        f"( {verb('plus', 'uptick')} | tick(s) up )": "+",
        f"( {verb('minus', 'downtick')} | tick(s) down )": "-",
        verb("ult"): "last",
    }
)
DEED.add(
    "tick(s) <thing> @( up | down ) [<details>]", lambda it, way, d: activating(it, "+" if way == "up" else "-", d)
)
DEED.add("<loyalty-verb> <thing> [<details>]", lambda which, it, details: activating(it, which, details))
for _times, _count in {"twice": 2, "three times": 3}.items():
    DOING.add(
        f"{_USE} ( <thing> | <its> ability ) {_times} <details>",
        lambda a, b, d, n=_count: (activating(a or b, "", d) or ()) * n or None,
    )

MANA: Phrase[str] = TABLE_TALK.phrase("mana")  # one type of it
for _letter, _name in COLOR_NAMES.items():
    MANA.means(f"( [a|one] {_name} [mana] | {{{_letter.lower()}}} [mana] )", _letter)
_TAP, _SACRIFICE = verb("tap"), verb("sacrifice")
DEED.add(f"{_TAP}|{_SACRIFICE}|{_USE}|{verb('exile')} <thing> [again] for mana", lambda it: activating(it, "mana"))
DEED.add(
    f"{_TAP}|{_SACRIFICE} <thing> for <mana>",
    lambda it, mana: (Activate(SAME, it, "mana"), Decide(SAME, about="mana", option=COLOR_NAMES[mana])),
)


@DOING.rule(f"{_TAP} <things> for mana")
def _(things: tuple[Mention, ...]) -> Actions | None:
    first, *rest = things
    if rest and "Tap an untapped" in oracle_text(first):  # "Springleaf Drum and a creature"
        return activating(first, "mana", {"paying": tuple(rest)})
    return tuple(Activate(SAME, thing, "mana") for thing in things) if rest else None


DEED.add(
    f"{verb('discard')} <things> to cast <card> [<details>]",
    lambda cards, card, details: casting(card, both_details({"paying": in_hand(cards)}, details)),
)
DEED.add(f"{_TAP} <things>", lambda things: tuple(Activate(SAME, thing, "{T}") for thing in things))
DEED.add(
    f"{_TAP} <thing> <details>",
    lambda it, details: activating(it, "{T}", details) if "targets" in details or "purpose" in details else None,
)
DEED.add(
    f"{_SACRIFICE} <thing> [ to ( its own | activate its ) ability ] [<details>]",
    lambda it, details: activating(it, "sacrifice", details),
)


@DEED.rule(
    f"@( {_TAP}|{_SACRIFICE}|{verb('discard', 'feed')} ) <things> ( for | to | to pay for | with | to activate ) "
    "( <thing> | <its> ability|cost ) [for mana] [<details>]"
)
def _(
    how: str, paying: tuple[Mention, ...], source: Mention | None, its: Mention, details: Detail | None
) -> Actions | None:
    both = both_details({"paying": in_hand(paying) if how.startswith("discard") else paying}, details)
    is_a_tapper = how.startswith("tap") and re.search(r": Tap (or untap )?target", oracle_text(source or its))
    if its == IT or both is None or is_a_tapper:
        return None
    is_spell = any(kind in type_line(source or its) for kind in ("Instant", "Sorcery"))
    actions = using(source or its, both, prefers="cast" if is_spell else "activate")
    count = paying[0].count or 1
    if actions and len(paying) == 1 and count > 1 and "acrifice a" in oracle_text(source or its):
        one = replace(paying[0], count=1, determiner="one of")
        return (
            None
            if paying[0].determiner == "a"
            else (using(source or its, both | {"paying": (one,)}, prefers="activate") or ()) * count
        )
    return actions


def oracle_text(card: Mention) -> str:
    return card.what.card.faces[0].oracle_text if isinstance(card.what, NamedCard) else ""


DEED.add(
    f"{_SACRIFICE} <things> to cast <card> [<details>]",
    lambda paying, card, d: casting(card, both_details({"paying": paying}, d)),
)
DEED.add(
    f"{verb('pitch', 'exile')} <things> [ and {verb('pay')} <number> life ] ( for | to [cast] ) <card> [<details>]",
    lambda paying, _, card, d: casting(
        card, both_details({"paying": in_hand(paying), "ways": ("alternative cost",)}, d)
    ),
)

EXPLOIT.means("( tap(s) for mana | be tapped for mana )", (Activate(CONTROLLER, TOPIC, "mana"),))
EXPLOIT.add(f"{_USE} its [<which>] ability [<details>]", lambda which, d: activating(TOPIC, which or "", d, CONTROLLER))
FEAT.add("<its> [<which>] ability be activated|used", lambda it, w: (Activate(CONTROLLER, it, w or ""),))
EXPLOIT.add("target(s) <aims>", lambda aims: using(TOPIC, {"targets": aims}, by=CONTROLLER))
EXPLOIT.means("ping", (Activate(CONTROLLER, TOPIC),))
EXPLOIT.add("ping <aims>", lambda aims: activating(TOPIC, "", {"targets": aims}, CONTROLLER))
BEFALLING.add("pings|pinged <aims>", lambda aims: using(TOPIC, {"targets": aims, "purpose": "damage"}, by=CONTROLLER))
BEFALLING.add("elk(s)|elked <aims>", lambda aims: using(TOPIC, {"targets": aims, "purpose": "elk"}, by=CONTROLLER))
BEFALLING.add(
    "( is|was|gets cast|played ) [<details>]", lambda details: (replace(Cast(CONTROLLER, TOPIC), **(details or {})),)
)
BEFALLING.add(
    f"( {verb('enter')} [the battlefield] | {verb('come')} in ) ( as a copy of | copying ) <thing>",
    lambda original: (Cast(CONTROLLER, TOPIC, choosing=(original,)),),
)
