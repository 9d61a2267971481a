"""What players do: cast, play, activate, attack, block and choose."""

import re
from dataclasses import replace
from typing import Any

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Node, Ref
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.oracle.grammar import KEYWORD_NAME
from engine.situation.grammar import CLAUSE, DEED, FEAT, PREDICATE, TABLE_TALK, Statements
from engine.situation.measures import FATES
from engine.situation.mentions import SAME, Mention, Who
from engine.situation.model import Action, Activate, Attack, Befall, Block, Cast, Decide, Happening, When
from engine.situation.phrases.times import merged

Actions = tuple[Action, ...]
Detail = dict[str, Any]
CONTROLLER = Who("controller")

AIMS: Phrase[tuple[Ref, ...]] = TABLE_TALK.phrase("aims")
AIMS.add("<anyone> [ ( , | and | , and ) <aims> ]", lambda first, rest: (first, *(rest or ())))

# How a spell is cast or an ability is activated, as fields of the action.
_DETAIL: Phrase[Detail] = TABLE_TALK.phrase("detail")
_DETAIL.add("( targeting | on | at | to target ) <aims>", lambda aims: {"targets": aims})
_DETAIL.add("[with|for|where|choosing] x ( = | is | equal to | equals | as | of ) <number>", lambda x: {"x": x})
_DETAIL.add("with an x of <number>", lambda x: {"x": x})
_DETAIL.add("with <way>", lambda way: {"ways": (way,)})
_DETAIL.table({"kicked": {"ways": ("kicker",)}, "face down": {"ways": ("face down",)}})
_DETAIL.add("( [by] tapping|sacrificing|discarding|exiling | paying with ) <things>", lambda things: {"paying": things})
DETAILS: Phrase[Detail] = TABLE_TALK.phrase("details")
DETAILS.add(
    "[,] <detail> [<details>]", lambda first, rest: None if rest and first.keys() & rest else first | (rest or {})
)
_WAY: Phrase[str] = TABLE_TALK.phrase("way")
_WAY.word(lambda word: str(word) if word.isalpha() and KEYWORD_NAME.read([word]) else None)


def casting(card: Mention, details: Detail | None = None) -> Actions:
    fields = dict(details or {})
    paying = fields.pop("paying", None)
    cast = replace(Cast(SAME, card), **fields)
    return (cast, Decide(SAME, picks=paying)) if isinstance(paying, tuple) else (cast,)


def activating(source: Mention, ability: str = "", details: Detail | None = None) -> Actions | None:
    return None if details and "ways" in details else (replace(Activate(SAME, source, ability), **(details or {})),)


_CASTS = "[just] cast(s)|play(s)|played|resolve(s)|recast(s)"
DEED.add(f"{_CASTS} <thing> [<details>]", casting)
DEED.add(f"{_CASTS} <thing> [,] and [then] <thing> [<details>]", lambda a, b, details: casting(a) + casting(b, details))
DEED.add(
    "( target(s) | destroy(s) | kill(s) | exile(s) | counter(s) | bounce(s) | blink(s) | flicker(s) "
    "| hit(s) | steal(s) "
    "| reanimate(s) | enchant(s) | return(s) ) <aims> with|using <thing>",
    lambda aims, card: casting(card, {"targets": aims}),
)
DEED.add(
    "respond(s) ( with | by casting ) <thing> [<details>]",
    lambda card, details: tuple(replace(action, when=When("response")) for action in casting(card, details)),
)


@DEED.rule(
    f"{_CASTS} <thing> [,] ( to move | moving ) ( both | all [the] | the | those | <number> ) "
    "[<counter>] counter(s) from <thing> onto|to <thing>"
)
def _(card: Mention, count: int | None, _: str | None, origin: Mention, destination: Mention) -> Actions:
    return (
        Cast(SAME, card, targets=(origin, destination)),
        Decide(SAME, option="all" if count is None else str(count)),
    )


WHICH: Phrase[str] = TABLE_TALK.phrase("which")
WHICH.word(lambda word: str(word) if word[0] == '"' or re.fullmatch(r"[+-](\d+|x)|0", word) else None)
WHICH.add("<way>", str)
WHICH.add(f"@( mana | untap | {' | '.join(ORDINALS[:4])} | level up )", str)
WHICH.table({"tap|{t}": "{T}", "{q}": "{Q}", "activated": ""})
_USES = "activate(s)|use(s)|activated|used"
DEED.add(f"{_USES} <thing> [<details>]", lambda source, details: activating(source, "", details))
DEED.add(
    f"{_USES} <its> ( [<which>] ability | <which> ) [<details>]", lambda it, a, b, d: activating(it, a or b or "", d)
)
DEED.add(
    f"{_USES} the [<which>] ability of|on <thing> [<details>]", lambda which, it, d: activating(it, which or "", d)
)
DEED.add("equip(s) <thing> to|onto <thing>", lambda gear, host: activating(gear, "equip", {"targets": (host,)}))
DEED.add("tap(s)|tapped <things> for mana", lambda things: tuple(Activate(SAME, thing, "mana") for thing in things))
DEED.add("tap(s)|tapped <things>", lambda things: tuple(Activate(SAME, thing, "{T}") for thing in things))
DEED.add(
    "tap(s)|sacrifice(s) <things> ( for | to | to pay for | with | to activate ) ( <thing> | <its> "
    "ability|cost ) [for mana]",
    lambda paying, source, its: activating(source or its, "", {"paying": paying}),
)

MANA: Phrase[str] = TABLE_TALK.phrase("mana")  # one type of it
for _letter, _name in COLOR_NAMES.items():
    MANA.means(f"( [a|one] {_name} [mana] | {{{_letter.lower()}}} [mana] )", _letter)

_ATTACKS = "attack(s)|swing(s)|attacked|swung"
DEED.add(f"{_ATTACKS} [[at|into] <anyone>] with <things>", lambda defender, things: (Attack(SAME, things, defender),))
DEED.add(f"{_ATTACKS} with <things> at|into <anyone>", lambda things, defender: (Attack(SAME, things, defender),))
FEAT.add(f"<things> [still] {_ATTACKS} [<anyone>]", lambda things, defender: (Attack(CONTROLLER, things, defender),))
DEED.add("block(s)|blocked [<thing>] with <things>", lambda attacker, things: (Block(SAME, things, attacker),))
FEAT.add("<things> [still] block(s) [<thing>]", lambda things, attacker: (Block(CONTROLLER, things, attacker),))
FEAT.add("<thing> ( is | gets | be | get ) blocked by <things>", lambda it, things: (Block(CONTROLLER, things, it),))
FEAT.add("<thing> [still] tap(s) for mana", lambda it: (Activate(CONTROLLER, it, "mana"),))
FEAT.add("<thing> be tapped for mana", lambda it: (Activate(CONTROLLER, it, "mana"),))
FEAT.add("<thing> [still] use(s)|activate(s) its [<which>] ability", lambda it, w: (Activate(CONTROLLER, it, w or ""),))
FEAT.add("<its> [<which>] ability be activated|used", lambda it, w: (Activate(CONTROLLER, it, w or ""),))
FEAT.add("<thing> [still] target(s) <aims>", lambda card, aims: (Cast(CONTROLLER, card, targets=aims),))
CLAUSE.means("( no blocks | there are no blocks | nobody blocks | it is|'s|goes unblocked )", ())
PREDICATE.means("doesn't|don't block", ())

_COUNTERS = "[the|those|its|both] [two] [<counter>] counter(s)"
DEED.add(
    f"[choose(s) to] put(s)|place(s) {_COUNTERS} on|onto <things>",
    lambda _, things: (Decide(SAME, True, "counters", things),),
)
DEED.add(
    f"take(s)|accept(s)|took|accepted ( {_COUNTERS} | the offer|gift|deal ) [on|for <things>]",
    lambda _, things: (Decide(SAME, True, "counters", things or ()),),
)
DEED.means(
    "( decline(s)|refuse(s)|declined | ( doesn't|don't | choose(s) not to | decline(s) to ) "
    f"take|put|accept ) {_COUNTERS}",
    (Decide(SAME, False, "counters"),),
)
DEED.table({"decline(s)|declined|refuse(s) [the offer]": (Decide(SAME, False),), "accept(s)": (Decide(SAME, True),)})
DEED.means("pay(s)", (Decide(SAME, True, "payment"),))
DEED.means("( doesn't|don't | choose(s) not to | decline(s) to ) pay", (Decide(SAME, False, "payment"),))
DEED.add("choose(s)|pick(s)|chose <things>", lambda things: (Decide(SAME, True, picks=things),))
DEED.add("choose(s)|pick(s)|chose|name(s) <mana>", lambda mana: (Decide(SAME, option=COLOR_NAMES[mana]),))
DEED.add("choose(s) ( @( all ) | <number> )", lambda every, number: (Decide(SAME, option=every or str(number)),))


@DEED.rule("tap(s) <thing> for <mana>")
def _(source: Mention, mana: str) -> Actions:
    return (Activate(SAME, source, "mana"), Decide(SAME, about="mana", option=COLOR_NAMES[mana]))


def timed(statements: Statements, when: When | None) -> Statements:
    first, *rest = statements or (None,)
    return (
        (replace(first, when=merged(first.when, when)), *rest) if when and isinstance(first, Happening) else statements
    )


def done_by(player: Who, statements: Statements) -> Statements:
    """Give a subject to what was said without one."""
    return tuple(_with_subject(statement, player) for statement in statements)


def _with_subject(statement: Node, player: Who) -> Node:
    fields = [name for name in ("player", "subject") if getattr(statement, name, None) == SAME]
    return replace(statement, **dict.fromkeys(fields, player))


PREDICATE.add("[then|also] <deed> [<when>]", timed)
CLAUSE.add("<who> <predicate>", done_by)
CLAUSE.add("<whos> [each|both|all] <predicate>", lambda players, said: sum((done_by(p, said) for p in players), ()))
CLAUSE.add("<feat> [<when>]", timed)

for _verb, (_sort, _wordings) in FATES.items():
    for _wording in _wordings:
        if "{" not in _wording:
            CLAUSE.add(f"<thing> {_wording} [<when>]", lambda it, when, verb=_verb: timed((Befall(it, verb),), when))
for _said, _verb in {"sacrifice": "sacrificed", "destroy": "destroyed", "kill": "dies", "exile": "exiled"}.items():
    PREDICATE.add(f"{_said}(s) <thing> [<when>]", lambda it, when, verb=_verb: timed((Befall(it, verb),), when))
for _said, _verb in {"bounce": "bounced", "blink(s)|flicker": "flickered", "untap": "untapped"}.items():
    PREDICATE.add(f"{_said}(s) <thing> [<when>]", lambda it, when, verb=_verb: timed((Befall(it, verb),), when))
CLAUSE.add("<anyone> get(s) <count> <counter> counter(s)", lambda it, n, kind: (Befall(it, "counters", n, kind),))
PREDICATE.add("@( gain(s) | lose(s) ) <number> life", lambda verb, n: (Befall(SAME, verb.rstrip("s") + "s", n),))
PREDICATE.add("draw(s) <count> card(s)", lambda n: (Befall(SAME, "draws", n),))
