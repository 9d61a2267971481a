"""What changes a permanent: "it becomes a base 0/1", "it picks up a Bonesplitter", "under Blood Moon"."""

import re

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Ref
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, TABLE_TALK, THING, Statements
from engine.situation.mentions import (
    CONTROLLER,
    IT,
    SAME,
    TOPIC,
    About,
    Aside,
    Fact,
    Facts,
    Has,
    Mention,
    Tie,
    Use,
    Who,
)
from engine.situation.model import Attack, Befall, Decide
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import type_line, using
from engine.situation.phrases.fates import UNTIL
from engine.situation.phrases.features import HAD
from engine.situation.phrases.looks import HEAD, Head, quoted
from engine.situation.phrases.states import AFTER_IS, BEING, FACT, NEW, STATE, STATUS, being, caused, is_gear
from engine.situation.reshaping import Fitting, Plainly, Presuming
from engine.situation.stated import Look

Shape = tuple[str, str]  # a fate and its detail
_SIZE = "( power and|/ toughness | p / t | p/t | size | stats )"
_IS = f"( is|was|are | {verb('get')} )"


def _sized(size: tuple[int, int]) -> str:
    return "{}/{}".format(*size)


_SHAPE: Phrase[Shape] = TABLE_TALK.phrase("new-shape")
_SHAPE.add("[a|an] [base] <size> [base]", lambda size: ("rebased", _sized(size)))
_SHAPE.add("a|an <size> creature", lambda size: ("animated", _sized(size)))
_SHAPE.add("<color>", lambda color: ("recolored", COLOR_NAMES[color]))
_BASE: Phrase[Shape] = TABLE_TALK.phrase("new-base")
_BASE.add("<size>", lambda size: ("rebased", _sized(size)))


def _made(it: Ref, shape: Shape) -> Statements:
    return (Befall(it, shape[0], detail=shape[1]),)


for _wording in (
    f"( {verb('become')} | {verb('turn')} [into] | {_IS} ( turned into | made [into] | set to "
    "| shrunk to ) ) <new-shape>",
    f"{verb('get', 'gain')} [a] base {_SIZE} [of] <new-base>",
    f"( has | {verb('get')} ) its [base] {_SIZE} set|changed to <new-base>",
):
    BEFALLING.add(f"{_wording} {UNTIL}", lambda shape: _made(TOPIC, shape))
for _wording in (
    f"( {verb('make')} <thing> | {verb('turn')} <thing> [into] | {verb('set')} <thing> to ) <new-shape>",
    f"{verb('set', 'change')} <its> [base] {_SIZE} to <new-base>",
):
    DOING.add(f"{_wording} {UNTIL}", lambda *said: _made(next(filter(None, said)), said[-1]))
CLAUSE.add(f"<its> [base] {_SIZE} ( {verb('become')} | {_IS} set|changed to ) <new-base> {UNTIL}", _made)
BEFALLING.means(f"{verb('lose')} all [of] [its] abilities {UNTIL}", (Befall(TOPIC, "silenced"),))
BEFALLING.means(f"( has | {verb('get')} ) its {_SIZE} switched|swapped {UNTIL}", (Befall(TOPIC, "switched"),))
DOING.add(f"{verb('switch', 'swap')} <its> {_SIZE} {UNTIL}", lambda it: (Befall(it, "switched"),))
CLAUSE.add(f"<its> {_SIZE} {_IS} switched|swapped {UNTIL}", lambda it: (Befall(it, "switched"),))


def _becomes(card: NamedCard, head: Head) -> bool:
    """Whether the card's text makes something just that."""
    look, text = head[0], oracle_text(Mention(card)).lower()
    if not isinstance(look, Look) or look.noun or look.abilities or look.token:
        return False
    said = [
        *look.types,
        *(COLOR_NAMES[color] for color in look.colors or ()),
        *[_sized(look.size or (0, 0))] * bool(look.size),
    ]
    return all(word in text for word in said)


DEED.add(
    "<verbed> <thing> into|to a|an <head>",
    lambda card, it, head: (
        using(Mention(card), {"targets": (it,), "purpose": "animate"}) if _becomes(card, head) else None
    ),
)


def _turned(it: Mention, head: Head, card: Mention, by: Who) -> Actions | None:
    is_so = isinstance(card.what, NamedCard) and _becomes(card.what, head)
    purpose = "" if is_gear(card) else "animate"
    return using(card, {"targets": (it,), "purpose": purpose}, by=by) if is_so else None


BEFALLING.add(
    f"( {_IS} turned|made into | {verb('become')} ) a|an <head> by|with|from|via <card>",
    lambda head, card: _turned(TOPIC, head, card, card.owner or Who("rival")),
)
BEFALLING.add(
    f"{_IS} elked by|with <card>",
    lambda card: using(card, {"targets": (TOPIC,), "purpose": "elk"}, by=card.owner or Who("rival")),
)

BEFALLING.add(
    f"( {verb('get')} [ enchanted|equipped with|by ] | {verb('pick', 'suit')} up [with] | {verb('put')} on "
    "| receives ) <thing> "
    "[ put|cast on it ]",
    lambda gear: (Fitting(CONTROLLER, TOPIC, gear),) if is_gear(gear) else None,
)
DEED.add(
    f"{verb('give')} <thing> <thing>",
    lambda host, gear: (Fitting(SAME, host, gear),) if is_gear(gear) and isinstance(gear.what, NamedCard) else None,
)


def is_placed(card: Mention) -> bool:
    """Whether it is said whose it is, or that makes no difference."""
    return bool(card.owner) or not re.search(r"\b([Yy]ou|[Yy]our|opponents?)\b", oracle_text(card))


def _hangs_over(card: Mention) -> bool:
    """Whether to be "under" it is to be under its effect, and not in exile."""
    is_a_spell = any(kind in type_line(card) for kind in ("Instant", "Sorcery"))
    return isinstance(card.what, NamedCard) and not is_a_spell and "xile" not in oracle_text(card) and not card.zone


@CLAUSE.rule("( under | through | despite | in the face of ) <things>")
def _(cards: tuple[Mention, ...]) -> Statements | None:
    is_static = all(_hangs_over(card) and not is_gear(card) and is_placed(card) for card in cards)
    return tuple(About(replace(card, zone=Zone.BATTLEFIELD)) for card in cards) if is_static else None


@BEING.rule("[stuck|trapped] under <thing>")
def _(card: Mention) -> Facts | None:
    if not _hangs_over(card) or not (is_gear(card) or is_placed(card)):
        return None
    return (Tie("wearing", card),) if is_gear(card) else (Aside((About(replace(card, zone=Zone.BATTLEFIELD)),)),)


@HEAD.rule("<type> @( lord | lords )")
def _(kind: str, noun: str) -> Head | None:
    boost = quoted(f'"Other {kind.title()} creatures you control get +1/+1."') if kind in CREATURE_TYPES else None
    return (Look((kind, "creature"), abilities=boost), noun == "lords") if boost else None


# How long it has been there.
_AGES = (
    "( [for] ( ages | forever | a while | a long time | [a] few turns | several|many turns | a couple [of] turns "
    "| two|three|four|five turns "
    "| 2|3|4|5 turns ) | all game | since ( [ my|their|his|her ] last turn | turn one|two|1|2 | before this turn ) )"
)
_AROUND = "( out | around | there | in play | on the battlefield|field|board )"
STATE.means(f"( has|have|'s|had [already] been | was|were ) {_AROUND} {_AGES}", (Fact("new", False),))
FACT.means(f"( thats | that|which <who> has|have had ) [been] [{_AROUND}] {_AGES}", ())
STATUS.table({"( fresh | brand new )": NEW, "uncrewed|unanimated": ()})
FACT.add("[,] each with <all-had>", tuple)

PREDICATE.add(
    "<doing> [on] the [same] turn [that] ( i|they|he|she play(s)|played|cast(s) it | it came|comes in|out|down "
    "| it entered|enters )",
    lambda said: (*said, Presuming(IT, NEW)),
)
CLAUSE.add(
    "<who> control(s)|has|have <things> [,] and so do|does <who>",
    lambda who, things, other: (Has(who, things), Has(other, tuple(replace(it, determiner="a") for it in things))),
)
CLAUSE.add(
    "[the|our|both|all] graveyards have|contain|hold <things> ( between them | combined | in total | in all )",
    lambda cards: (Has(CONTROLLER, cards, Zone.GRAVEYARD),),
)
CLAUSE.add(
    "<thing> is <place> [,] ( naming | set to | on ) <named>",
    lambda it, place, option: (
        About(replace(it, zone=place[0], owner=it.owner or place[1], facts=(Fact("chosen", option),))),
    ),
)

PREDICATE.means("( don't|doesn't|didn't animate|crew | haven't|hasn't animated|crewed ) it", ())
STATE.means("isn't|wasn't [currently] animated|crewed", ())
CLAUSE.means("while|when animated", (About(replace(IT, facts=caused(IT, (), "animate"))),))
DOING.add(
    f"{verb('populate')} <thing>",
    lambda it: (About(it), Befall(SAME, "populates"), Decide(SAME, picks=(IT,))) if it.determiner != "a" else None,
)

DEED.add("elk|elks|elked <thing> with|using <card>", lambda it, card: using(card, {"targets": (it,), "purpose": "elk"}))
DOING.add("elk|elks|elked <thing>", lambda it: (Befall(it, "elked"),))
BEFALLING.means(f"( {_IS} | has been ) elked", (Befall(TOPIC, "elked"),))
FACT.add("that|which ( 's|has been | got | was ) <participle>", lambda card: caused(Mention(card, "the"), (), "target"))

_DOUBLED = "@( power | toughness | power and toughness )"
DEED.add(
    f"{verb('double')} <its> {_DOUBLED} with|using <card>",
    lambda it, stat, card: (
        using(card, {"targets": (it,)}) if re.search(f"[Dd]ouble [^.]*{stat}", oracle_text(card)) else None
    ),
)
DOING.add(f"{verb('double')} <its> {_DOUBLED} {UNTIL}", lambda it, stat: (Befall(it, "doubled", detail=stat),))
CLAUSE.add(
    f"<card> ( {verb('make')} <thing> | {verb('turn')} <thing> into ) a|an <head>",
    lambda card, a, b, head: (
        _turned(a or b, head, card, card.owner or Who("rival")) if "Planeswalker" in type_line(card) else None
    ),
)
BEFALLING.add(
    f"{verb('get')} <thing> [first] [,] and [then] <thing> [ later | afterward(s) | second ]",
    lambda *gear: tuple(Fitting(CONTROLLER, TOPIC, one) for one in gear) if all(map(is_gear, gear)) else None,
)
THING.add(
    "a sword",
    lambda: Mention(Look(("equipment", "artifact"), abilities=quoted('"Equipped creature gets +2/+2."') or ()), "a"),
)
AFTER_IS.add("a|an <size> creature", lambda size: being(Look(size=size)))


@DOING.rule(f"<deed> [,] ( and [then] | then ) {verb('attack', 'swing')} [in]")
def _(deed: Actions) -> Statements | None:
    """What attacks is what was just made a creature."""
    first = deed[0]
    is_animated = getattr(first, "purpose", "") == "animate" or getattr(first, "ability", "") == "crew"
    it = first.card if isinstance(first, Use) else getattr(first, "source", None)
    if deed[1:] or not is_animated or not isinstance(it, Mention) or getattr(first, "targets", ()):
        return None
    return first, Attack(SAME, (replace(it, determiner="the", facts=()) if it.what else it,))


PREDICATE.add(f"[ has|have|'ve ] had <things> {_AROUND} {_AGES}", lambda things: (Has(SAME, things),))
HAD.add(
    "[a|an] <plain-card> [cast] on it",
    lambda card: (
        caused(Mention(card, "the"), (), "target") if re.search("Instant|Sorcery", type_line(Mention(card))) else None
    ),
)
DEED.add(
    "<verbed> <aims> with <plain-card>",
    lambda verbed, aims, card: using(Mention(card), {"targets": aims}) if verbed.card == card.card else None,
)
DEED.add(
    f"{verb('cast', 'use')} <plain-card> on|targeting <thing> to swap|switch|flip its {_SIZE}",
    lambda card, it: using(Mention(card), {"targets": (it,)}) if "Switch" in oracle_text(Mention(card)) else None,
)
PREDICATE.means(
    f"[ has|have|'ve ] had it [{_AROUND}] {_AGES}", (About(replace(IT, facts=(Fact("new", False),))), Plainly())
)
HEAD.means("nonbasics", (Look(("land",)), True))
STATUS.means("elked", (Aside((Befall(TOPIC, "elked"),)),))
THING.means("the sword", Mention(Look(("equipment", "artifact")), "the"))
THING.add(
    "an opposing <head> [<facts>]",
    lambda head, facts: Mention(head[0], "a", owner=Who("opponent"), facts=facts) if facts else None,
)
