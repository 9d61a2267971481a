"""How a spell is cast or an ability activated: its targets, costs, choices and purpose."""

from typing import Any

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Ref
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS, listed
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import TABLE_TALK
from engine.situation.mentions import IT, SAME, Fact, Mention, Tie, Use, Who
from engine.situation.model import Activate, Cast, When
from engine.situation.phrases.actions import Actions, verb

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
TOOK = ("stole", "stolen", "took", "taken", "gained", "reanimated", "got", "brought")
_NO_WAYS = (
    *("haste", "flying", "flash", "trample", "lifelink", "deathtouch", "vigilance", "reach", "menace", "defender"),
    *("hexproof", "shroud", "indestructible", "infect", "wither", "prowess", "persist", "undying", "cascade", "storm"),
)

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
for _purpose, _verbs in {
    "steal": f"( @( {verb('steal', 'take')} ) | @( {verb('take', 'gain')} ) control of )",
    "reanimate": f"( @( {verb('reanimate')} ) | @( {verb('get', 'bring')} ) back )",
}.items():
    _PURPOSE.add(
        f"{_verbs} <aims>",
        lambda one, other, aims, purpose=_purpose: (
            {"targets": aims, "purpose": purpose} | ({"is_undated": True} if (one or other) in TOOK else {})
        ),
    )
_PURPOSE.add(f"{verb('steal', 'take')} <aims> until end of turn", lambda aims: {"targets": aims, "purpose": "steal"})
_PURPOSE.add(f"{verb('return')} <aims> [back] to {_THEIR} hand", lambda aims, _: {"targets": aims, "purpose": "bounce"})
_PURPOSE.add(
    f"{verb('return')} <aims> [back] to the battlefield", lambda aims: {"targets": aims, "purpose": "reanimate"}
)
_PURPOSE.add(f"{verb('deal')} [<number>] damage to <aims>", lambda _, aims: {"targets": aims, "purpose": "damage"})
_PURPOSE.add(
    f"{verb('counter')} ( <its> | the ) trigger|ability|etb",
    lambda source: {"targets": (source or IT,), "when": When("trigger"), "purpose": "counter"},
)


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
_END.add("find|fetch|get|search [for] <things>", lambda things: {"choosing": things, "purpose": "search"})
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
_DETAIL.add(
    "( [again] targeting | on | at | onto | against | aimed at | enchanting ) <aims>", lambda aims: {"targets": aims}
)
_DETAIL.add("to <end>", lambda end: end)
_DETAIL.add(
    "[with|for|where|choosing|at] x ( = | is | equal to | equals | as | of | being ) <number>", lambda x: {"x": x}
)
_DETAIL.add("( with an x of | for ) <number>", lambda x: {"x": x})
_DETAIL.add(
    "( with|using|via|for|paying [its|the] | paying the additional cost for ) <way> [cost|ability]",
    lambda way: None if way in _NO_WAYS else {"ways": ("face down" if way.endswith("morph") else way,)},
)
_DETAIL.add(
    "targeting ( <its> | the ) trigger|ability|etb",
    lambda source: {"targets": (source or IT,), "when": When("trigger")},
)
_DETAIL.table(
    {
        "( kicked | and kick(s) it )": {"ways": ("kicker",)},
        "overloaded": {"ways": ("overload",)},
        "( [with] face down | morphed | as a morph )": {"ways": ("face down",)},
        "( for|with|using [its|the] alternative|alternate cost )": {"ways": ("alternative cost",)},
        "( for free | without paying its|the mana cost )": {"ways": ("free",)},
        "( unkicked | normally | without kicker | for its normal|full|regular cost | from there )": {},
        "one|1 damage [to] each": {},
    }
)
_PAYING = "[by|and] tapping|sacrificing|exiling"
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
_DETAIL.add(
    "[by|and] discarding|pitching|revealing <things> [ as an additional cost ]",
    lambda things: {"paying": in_hand(things)},
)
_DETAIL.add("putting <things> onto the battlefield", lambda things: {"choosing": things})
_DETAIL.add("<open> <details> <close>", lambda _, details, __: details)
DETAILS: Phrase[Detail] = TABLE_TALK.phrase("details")


@DETAILS.rule("[,] <detail> [ [and] <details> ]")
def both_details(first: Detail, rest: Detail | None) -> Detail | None:
    rest = rest or {}
    shared = first.keys() & rest
    if shared - {"ways", "options", "paying"}:
        return None
    return first | rest | {name: first[name] + rest[name] for name in shared}


def _is_plain_card(card: Mention) -> bool:
    """After "cast X", "copying Y" and "naming Y" are about the spell, and no facts about a permanent."""
    return not any(isinstance(f, Tie) or (isinstance(f, Fact) and f.field == "chosen") for f in card.facts)


def in_hand(things: tuple[Mention, ...]) -> tuple[Mention, ...]:
    return tuple(replace(thing, zone=thing.zone or Zone.HAND) if thing.what else thing for thing in things)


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
    when = fields.pop("when", When())
    return (
        (Use(by, card, keyword, purpose, prefers, tuple(fields.items()), when=when),) if _is_plain_card(card) else None
    )


def type_line(card: Mention) -> str:
    return (
        card.what.card.faces[0].type_line
        if isinstance(card.what, NamedCard)
        else "Creature" * bool(card.what and card.what.size)
    )
