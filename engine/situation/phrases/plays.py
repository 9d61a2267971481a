"""Casting spells and activating abilities, with their targets, costs and choices."""

import re
from dataclasses import replace
from typing import Any

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Ref
from engine.card import NamedCard
from engine.english import ORDINALS, listed
from engine.grammar import Phrase
from engine.situation.grammar import DEED, FEAT, TABLE_TALK
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, Fact, Mention, Tie, Use, Who
from engine.situation.model import Activate, Cast, Decide, When
from engine.situation.phrases.actions import BEFALLING, DOING, EXPLOIT, Actions, verb
from engine.situation.phrases.times import merged
from engine.situation.words import Word

Detail = dict[str, Any]  # fields of the action
Aims = tuple[Ref, ...]
# For each thing that a card is said to be used for, what its text must then say.
PURPOSES = {
    "target": "", "hit": "", "kill": "", "remove": "", "save": "", "protect": "", "pump": "",
    "destroy": "destroy|damage|fight|-", "exile": "exile", "counter": "counter", "bounce": "hand",
    "blink": "exile", "steal": "control", "reanimate": "battlefield", "return": "return|put", "enchant": "enchant",
    "tap": r"\btap", "untap": "untap", "copy": "copy", "regenerate": "regenerate", "damage": "damage",
    "give": "gains?|gets?|has|counter", "animate": "becomes?|is an?|crew", "draw": "draw", "make": "create|token",
    "goad": "goad", "search": "search", "fight": "fight", "elk": "elk",
}  # fmt: skip

AIMS: Phrase[Aims] = TABLE_TALK.phrase("aims")
AIMS.add("<anyone> [ ( , | and | , and ) <aims> ]", lambda first, rest: (first, *(rest or ())))
AIMS.add("both <anyone> and <anyone>", lambda *both: both)

# What a card is used to do, and to what.
_PURPOSE: Phrase[Detail] = TABLE_TALK.phrase("purpose")
_THEIR = "( my|his|her|their|its|the | its owner 's | <whose> )"
for _purpose, _verbs in {
    "target": verb("target"),
    "hit": verb("hit"),
    "kill": verb("kill"),
    "remove": verb("remove"),
    "save": verb("save", "protect"),
    "pump": verb("pump", "buff", "boost", "shrink"),
    "destroy": f"( {verb('destroy')} | {verb('blow')} up )",
    "exile": verb("exile"),
    "counter": verb("counter"),
    "bounce": verb("bounce"),
    "blink": verb("blink", "flicker"),
    "steal": f"( {verb('steal', 'take')} | {verb('take', 'gain')} control of )",
    "reanimate": f"( {verb('reanimate')} | {verb('get', 'bring')} back )",
    "return": verb("return"),
    "enchant": verb("enchant"),
    "tap": f"{verb('tap')} down",
    "untap": verb("untap"),
    "copy": verb("copy"),
    "regenerate": verb("regenerate"),
    "damage": verb("ping", "burn", "shoot", "damage", "zap"),
    "goad": verb("goad"),
}.items():
    _PURPOSE.add(f"{_verbs} <aims>", lambda aims, purpose=_purpose: {"targets": aims, "purpose": purpose})
_PURPOSE.add(f"{verb('steal', 'take')} <aims> until end of turn", lambda aims: {"targets": aims, "purpose": "steal"})
_PURPOSE.add(f"{verb('return')} <aims> [back] to {_THEIR} hand", lambda aims, _: {"targets": aims, "purpose": "bounce"})
_PURPOSE.add(
    f"{verb('return')} <aims> [back] to the battlefield", lambda aims: {"targets": aims, "purpose": "reanimate"}
)
_PURPOSE.add(f"{verb('deal')} [<number>] damage to <aims>", lambda _, aims: {"targets": aims, "purpose": "damage"})


@_PURPOSE.rule(f"{verb('give', 'make')} <aims> ( <plus-minus> [and <abilities>] | <abilities> ) [until end of turn]")
def _(aims: Aims, _: str | None, besides: Any, abilities: Any) -> Detail:
    colors = [
        words[-1]
        for a in besides or abilities or ()
        if (words := a.text.split())[-1:] and words[-1] in COLOR_NAMES.values()
    ]
    return {"targets": aims, "purpose": "give"} | ({"options": (colors[0],)} if colors else {})


_END: Phrase[Detail] = TABLE_TALK.phrase("end")  # only after "to"
_END.include(_PURPOSE)
_END.add("tap <aims>", lambda aims: {"targets": aims, "purpose": "tap"})
_END.means("draw ( a card | <number> cards )", {"purpose": "draw"})
_END.means(
    "( turn|make [it] into a creature | make it a creature | become a creature | animate it )", {"purpose": "animate"}
)
_END.means("make|create ( a token | tokens )", {"purpose": "make"})
_END.add("make|create a [token] copy of <thing>", lambda it: {"targets": (it,), "purpose": "copy"})

_MODE: Phrase[tuple[int, ...]] = TABLE_TALK.phrase("mode-numbers")
_MODE.add(
    f"( @( {' | '.join(ORDINALS[:5])} ) | <number> ) [ [,] [and] [the] <mode-numbers> ]",
    lambda nth, n, rest: (ORDINALS.index(nth) + 1 if nth else n, *(rest or ())),
)
MODES: Phrase[str] = TABLE_TALK.phrase("modes")
MODES.add(
    "( the|its <mode-numbers> mode(s) | mode(s) <mode-numbers> )",
    lambda a, b: f"mode {listed(map(str, sorted(a or b)))}",
)

_DETAIL: Phrase[Detail] = TABLE_TALK.phrase("detail")
_DETAIL.add("( [again] targeting | on | at | onto | against | aimed at ) <aims>", lambda aims: {"targets": aims})
_DETAIL.add("to <end>", lambda end: end)
_DETAIL.add(
    "[with|for|where|choosing|at] x ( = | is | equal to | equals | as | of | being ) <number>", lambda x: {"x": x}
)
_DETAIL.add("( with an x of | for ) <number>", lambda x: {"x": x})
_DETAIL.add("( with|using|via|for|paying [its|the] <way> [cost|ability] )", lambda way: {"ways": (way,)})
_DETAIL.table(
    {
        "( kicked | and kick(s) it )": {"ways": ("kicker",)},
        "overloaded": {"ways": ("overload",)},
        "( [with] face down | morphed | as a morph )": {"ways": ("face down",)},
        "( for|with|using [its|the] alternative|alternate cost )": {"ways": ("alternative cost",)},
        "( for free | without paying its|the mana cost )": {"ways": ("free",)},
        "( unkicked | normally | without kicker | for its normal|full|regular cost | from there )": {},
    }
)
_PAYING = "[by|and] tapping|sacrificing|discarding|exiling|pitching|revealing"
_DETAIL.add(
    f"( {_PAYING} | paying with ) <things> [ as an additional cost | to it | to pay for it ]",
    lambda things: {"paying": things},
)
_DETAIL.add(
    "( choosing [to copy] | copying | as a copy of | imprinting | finding | fetching | getting | returning ) <things>",
    lambda things: {"choosing": things},
)
_DETAIL.add(
    "( naming <named> | choosing <option> | choosing|with|using <modes> )",
    lambda *said: {"options": tuple(filter(None, said))},
)
_DETAIL.add("choosing ( @( all ) | <number> )", lambda every, number: {"options": (every or str(number),)})
_DETAIL.add("<open> <details> <close>", lambda _, details, __: details)
DETAILS: Phrase[Detail] = TABLE_TALK.phrase("details")


@DETAILS.rule("[,] <detail> [ [and] <details> ]")
def _both(first: Detail, rest: Detail | None) -> Detail | None:
    rest = rest or {}
    shared = first.keys() & rest
    if shared - {"ways", "options", "paying"}:
        return None
    return first | rest | {name: first[name] + rest[name] for name in shared}


def _is_plain_card(card: Mention) -> bool:
    """After "cast X", "copying Y" and "naming Y" are about the spell, and no facts about a permanent."""
    return not any(isinstance(f, Tie) or (isinstance(f, Fact) and f.field == "chosen") for f in card.facts)


def casting(card: Mention, details: Detail | None = None) -> Actions | None:
    return (replace(Cast(SAME, card), **(details or {})),) if _is_plain_card(card) else None


def activating(source: Mention, ability: str = "", details: Detail | None = None, by: Who = SAME) -> Actions | None:
    details = details or {}
    if not ability and details.get("purpose"):
        return using(source, details, prefers="activate", by=by)
    return None if "ways" in details else (replace(Activate(by, source, ability), **details),)


def using(
    card: Mention, details: Detail | None, keyword: str = "", prefers: Any = "", by: Who = SAME
) -> Actions | None:
    fields = dict(details or {})
    purpose = fields.pop("purpose", "")
    return (Use(by, card, keyword, purpose, prefers, tuple(fields.items())),) if _is_plain_card(card) else None


# In the place of a card, an ordinary word is the card of that name.
CARD: Phrase[Mention] = TABLE_TALK.phrase("card")
CARD.add("<thing>", lambda thing: thing)
CARD.add("[a|an|my|his|her|their] <plain-name>", Mention)
_CAST = f"( {verb('cast', 'play', 'resolve', 'drop', 'slam', 'hardcast')} | {verb('flash')} in )"
DEED.add(f"{_CAST} <card> [<details>]", casting)
DEED.add(f"{_CAST} <thing> [<details>] again", lambda card, d: casting(replace(card, determiner="the"), d))
DEED.add(
    f"{verb('recast', 'replay')} <thing> [<details>]",
    lambda card, d: casting(replace(card, determiner="the" if card.what else card.determiner), d),
)
DEED.add(
    f"{_CAST} [a|an] @( kicked | overloaded ) <card> [<details>]",
    lambda how, card, d: casting(card, _both({"ways": (_WAYS[how],)}, d)),
)
DEED.add(f"{_CAST} <card> with <aims>", lambda card, aims: casting(card, {"targets": aims}) if len(aims) == 2 else None)
DEED.add(f"{verb('wipe')} [the board] with <card> [<details>]", casting)
DEED.add(f"{verb('put')} <card> on|onto <aims>", lambda card, aims: using(card, {"targets": aims}))
DOING.add(
    f"{_CAST} <card> [<details>] [,] ( and [then] | then | followed by ) <card> [<details>]",
    lambda a, first, b, second: (
        (casting(a, first) or ()) + (casting(b, second) or ())
        if a.what and b.what and casting(a) and casting(b)
        else None
    ),
)


@DOING.rule(f"{_CAST} <thing>")
def _(cards: Mention) -> Actions | None:
    """ "Plays two lands"."""
    return (Cast(SAME, replace(cards, count=1, determiner="a")),) * cards.count if 1 < (cards.count or 0) < 9 else None


def _in_response(actions: Actions | None) -> Actions | None:
    return actions and (replace(actions[0], when=merged(actions[0].when, When("response"))), *actions[1:])


_RESPOND = f"( {verb('respond', 'answer')} | response ) [to it|that|this]"
DEED.add(f"{_RESPOND} with <card> [<details>]", lambda card, details: _in_response(using(card, details)))
DOING.add(f"{_RESPOND} by <doing>", _in_response)
DEED.add(f"{_RESPOND} by <deed>", _in_response)


@DEED.rule("<purpose> with|using|via <card> [ 's ability|trigger|etb ] [<details>]")
def _(purpose: Detail, card: Mention, details: Detail | None) -> Actions | None:
    both = _both(purpose, details)
    return both and using(card, both)


@DEED.rule("<purpose> with|using <its> <which> [ability]")
def _(purpose: Detail, source: Mention, which: str) -> Actions | None:
    return activating(source, which, purpose) if which else None


DEED.add(f"{verb('counter')} with <card> [<details>]", lambda card, details: _in_response(using(card, details)))


@DEED.rule(
    f"{_CAST} <thing> [,] ( to move | moving ) ( both | all [the] | the | those | <number> ) [<counter>] counter(s) from <thing> onto|to <thing>"
)
def _(card: Mention, count: int | None, _: str | None, origin: Mention, destination: Mention) -> Actions:
    return (Cast(SAME, card, targets=(origin, destination), options=("all" if count is None else str(count),)),)


# A card's name as a verb: "I bolt it", "he Oblivion Ringed my guy".
_VERBED: Phrase[NamedCard] = TABLE_TALK.phrase("verbed")


@_VERBED.word
def _verbed(word: str) -> NamedCard | None:
    if not isinstance(word, Word) or not word.card or word.is_plain:
        return None
    face = word.card.card.faces[word.card.face or 0]
    is_spell = any(kind in face.type_line for kind in ("Instant", "Sorcery", "Aura"))
    return word.card if is_spell or "target" in face.oracle_text or word.is_verb else None


@DEED.rule("<verbed> [<aims>] [<details>]")
def _(card: NamedCard, aims: Aims | None, details: Detail | None) -> Actions | None:
    both = _both({"targets": aims} if aims else {}, details)
    is_spell = any(kind in card.card.faces[card.face or 0].type_line for kind in ("Instant", "Sorcery"))
    return using(Mention(card), both) if both is not None and (aims or is_spell) else None


BEFALLING.add(
    f"( is|was | {verb('get')} ) <verbed> [by <who>]",
    lambda card, by: using(Mention(card), {"targets": (TOPIC,)}, by=by or Who("rival")),
)


@BEFALLING.rule(
    f"( is|was | {verb('get')} ) @( targeted | hit | killed | destroyed | exiled | countered | bounced | stolen ) by|with <thing>"
)
def _(how: str, card: Mention) -> Actions | None:
    purpose = {"targeted": "target", "bounced": "bounce", "stolen": "steal", "exiled": "exile"}.get(
        how, how.removesuffix("ed")
    )
    if (not isinstance(card.what, NamedCard) and how == "hit") or (
        "Creature" in _type_line(card) and how in ("hit", "killed")
    ):
        return None  # that is combat
    return using(card, {"targets": (TOPIC,), "purpose": purpose}, by=card.owner or Who("rival"))


def _type_line(card: Mention) -> str:
    return (
        card.what.card.faces[0].type_line
        if isinstance(card.what, NamedCard)
        else "Creature" * bool(card.what and card.what.size)
    )


# A keyword as a verb.
_WAYS = {
    form: keyword
    for bare, keyword in {
        "kick": "kicker", "overload": "overload", "evoke": "evoke", "dash": "dash", "blitz": "blitz", "cycle": "cycling",
        "unearth": "unearth", "embalm": "embalm", "eternalize": "eternalize", "escape": "escape", "flashback": "flashback",
        "suspend": "suspend", "foretell": "foretell", "plot": "plot", "bestow": "bestow", "mutate": "mutate",
        "scavenge": "scavenge", "morph": "face down", "ninjutsu": "ninjutsu", "disturb": "disturb", "retrace": "retrace",
    }.items()
    for form in verb(bare).split("|")
}  # fmt: skip
DEED.add(
    f"@( {'|'.join(_WAYS)} ) [in] <thing> [<details>]", lambda how, card, details: using(card, details, _WAYS[how])
)
DEED.add(f"{verb('flash')} ( back <thing> | <thing> back ) [<details>]", lambda a, b, d: using(a or b, d, "flashback"))
DEED.add(
    f"( {verb('turn', 'flip')} <thing> face up | {verb('unmorph')} <thing> )",
    lambda a, b: activating(a or b, "turn face up"),
)
DEED.add(
    f"{verb('crew')} <thing> [ with|using <things> ]", lambda it, crew: activating(it, "crew", {"paying": crew or ()})
)
DEED.add(f"{verb('tap')} <things> to crew <thing>", lambda crew, it: activating(it, "crew", {"paying": crew}))
DEED.add(f"{verb('level')} up <thing>", lambda it: activating(it, "level up"))
DEED.add(f"{verb('animate')} <thing>", lambda it: using(it, {"purpose": "animate"}, prefers="activate"))
DEED.add(
    f"{verb('equip', 'move', 'attach')} <thing> to|onto|on <thing>",
    lambda gear, host: activating(gear, "equip", {"targets": (host,)}),
)
DEED.add(f"{verb('equip')} <thing> with <thing>", lambda host, gear: activating(gear, "equip", {"targets": (host,)}))
DEED.add(
    f"{verb('equip')} <thing>",
    lambda gear: activating(gear, "equip") if "Equipment" in _type_line(gear) or not gear.what else None,
)

WHICH: Phrase[str] = TABLE_TALK.phrase("which")
WHICH.word(lambda word: str(word) if word[0] == '"' or re.fullmatch(r"[+-](\d+|x)|0", word) else None)
WHICH.add("<way>", str)
WHICH.add(
    f"@( mana | untap | {' | '.join(ORDINALS[:5])} | last | level up | sacrifice | turn face up ) [activated|loyalty]",
    str,
)
WHICH.word(lambda word: str(word) if word.endswith("cycling") else None)
WHICH.table(
    {"tap|{t}": "{T}", "{q}": "{Q}", "activated|loyalty": "", "ult|ultimate": "last", "plus": "+", "minus": "-"}
)
_ACTIVATE = verb("activate", "crack", "pop")
_USE = f"{_ACTIVATE}|{verb('use')}"
DEED.add(f"{_ACTIVATE} <card> [<details>]", lambda source, details: activating(source, "", details))
DEED.add(f"{verb('use')} <card> [<details>]", using)
DEED.add(
    f"{_USE} <its> ( [<which>] ability | <which> ) [<details>]", lambda it, a, b, d: activating(it, a or b or "", d)
)
DEED.add(
    f"{_USE} the ( [<which>] ability | <which> ) of|on <thing> [<details>]",
    lambda a, b, it, d: activating(it, a or b or "", d),
)
DEED.add(f"{_USE} the [<which>] ability [<details>]", lambda which, details: activating(IT, which or "", details))
_LOYALTY: Phrase[str] = TABLE_TALK.phrase("loyalty-verb")
_LOYALTY.word(lambda word: str(word) if re.fullmatch(r"[+-]\d+", word) else None)
_LOYALTY.table(
    {
        f"( {verb('plus', 'uptick')} | tick(s) up )": "+",
        f"( {verb('minus', 'downtick')} | tick(s) down )": "-",
        verb("ult"): "last",
    }
)
DEED.add("<loyalty-verb> <thing> [<details>]", lambda which, it, details: activating(it, which, details))
for _times, _count in {"twice": 2, "three times": 3}.items():
    DOING.add(
        f"{_USE} ( <thing> | <its> ability ) {_times} [<details>]",
        lambda a, b, d, n=_count: (activating(a or b, "", d) or ()) * n or None,
    )

MANA: Phrase[str] = TABLE_TALK.phrase("mana")  # one type of it
for _letter, _name in COLOR_NAMES.items():
    MANA.means(f"( [a|one] {_name} [mana] | {{{_letter.lower()}}} [mana] )", _letter)
_TAP, _SACRIFICE = verb("tap"), verb("sacrifice")
DEED.add(f"{_TAP}|{_SACRIFICE}|{_USE} <thing> for mana", lambda it: activating(it, "mana"))
DEED.add(
    f"{_TAP}|{_SACRIFICE} <thing> for <mana>",
    lambda it, mana: (Activate(SAME, it, "mana"), Decide(SAME, about="mana", option=COLOR_NAMES[mana])),
)
DOING.add(
    f"{_TAP} <things> for mana",
    lambda things: tuple(Activate(SAME, it, "mana") for it in things) if things[1:] else None,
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
    f"{_TAP}|{_SACRIFICE}|{verb('discard', 'feed')} <things> ( for | to | to pay for | with | to activate ) "
    "( <thing> | <its> ability|cost ) [for mana] [<details>]"
)
def _(paying: tuple[Mention, ...], source: Mention | None, its: Mention, details: Detail | None) -> Actions | None:
    both = _both({"paying": paying}, details)
    if its == IT or both is None:
        return None
    is_spell = any(kind in _type_line(source or its) for kind in ("Instant", "Sorcery"))
    actions = using(source or its, both, prefers="cast" if is_spell else "activate")
    count = paying[0].count or 1
    if actions and len(paying) == 1 and count > 1 and "acrifice a" in _text(source or its):
        one = replace(paying[0], count=1, determiner="one of")
        return (
            None
            if paying[0].determiner == "a"
            else (using(source or its, both | {"paying": (one,)}, prefers="activate") or ()) * count
        )
    return actions


def _text(card: Mention) -> str:
    return card.what.card.faces[0].oracle_text if isinstance(card.what, NamedCard) else ""


DEED.add(
    f"{_SACRIFICE}|{verb('discard')} <things> to cast <card> [<details>]",
    lambda paying, card, d: casting(card, _both({"paying": paying}, d)),
)
DEED.add(
    f"{verb('pitch', 'exile')} <things> [ and {verb('pay')} <number> life ] ( for | to [cast] ) <card> [<details>]",
    lambda paying, _, card, d: casting(card, _both({"paying": paying, "ways": ("alternative cost",)}, d)),
)

EXPLOIT.means("( tap(s) for mana | be tapped for mana )", (Activate(CONTROLLER, TOPIC, "mana"),))
EXPLOIT.add(f"{_USE} its [<which>] ability [<details>]", lambda which, d: activating(TOPIC, which or "", d, CONTROLLER))
FEAT.add("<its> [<which>] ability be activated|used", lambda it, w: (Activate(CONTROLLER, it, w or ""),))
EXPLOIT.add("target(s) <aims>", lambda aims: using(TOPIC, {"targets": aims}, by=CONTROLLER))
BEFALLING.add("ping(s)|pinged <aims>", lambda aims: using(TOPIC, {"targets": aims, "purpose": "damage"}, by=CONTROLLER))
BEFALLING.add("elk(s)|elked <aims>", lambda aims: using(TOPIC, {"targets": aims, "purpose": "elk"}, by=CONTROLLER))
BEFALLING.add(
    "( is|was|gets cast|played ) [<details>]", lambda details: (replace(Cast(CONTROLLER, TOPIC), **(details or {})),)
)
BEFALLING.add(
    f"( {verb('enter')} [the battlefield] | {verb('come')} in ) ( as a copy of | copying ) <thing>",
    lambda original: (Cast(CONTROLLER, TOPIC, choosing=(original,)),),
)
