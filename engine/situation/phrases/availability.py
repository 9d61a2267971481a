"""Asking what can be cast with what there is: no target, nothing to sacrifice, so much mana, a land drop."""

import re

from engine.abilities.node import Ref
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.availability import (
    DENIED,
    CanAimAtNothing,
    Enabling,
    LandsLeft,
    ManaAvailable,
    Refunded,
    Totalling,
    UsesLandPlay,
)
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import SAME, Has, Lacks, Mention, Who
from engine.situation.model import NEXT, Action, Activate, Cast, Question, When
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import DOING, Actions, done_by
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import type_line
from engine.situation.phrases.question_terms import CAN, DOES, IS
from engine.situation.prices import CanCastThus, Pays
from engine.situation.questions import BiggestX, Can, HowOften
from engine.situation.stated import Look

_BASICS = ("plains", "island", "swamp", "mountain", "forest")
_THEIR = "my|your|his|her|their"
_KINDS: Phrase[tuple[str, ...]] = TABLE_TALK.phrase("missing-kinds")
_KINDS.add(
    "[other] <head> [ or [a|an] <missing-kinds> ]",
    lambda head, rest: (
        (*head[0].types, *(rest or ()))
        if isinstance(head[0], Look) and head[0] == Look(head[0].types[:1]) and "land" not in head[0].types
        else None
    ),
)
_NONE = "( with no | without [any|a|an] | with zero | if|when there is|are no )"
_IN_PLAY = "( in play | out | on [the] battlefield|board|field | around )"
_NO_TARGET: Phrase[tuple[str, ...]] = TABLE_TALK.phrase("no-target")
_NO_TARGET.means(f"( {_NONE} [legal|valid] target(s) [ for it ] | with nothing to target )", ())
_NO_TARGET.means(
    f"( with nothing on the stack | {_NONE} spell(s) ( on the stack | to counter|target ) | on|with an empty stack "
    "| with nothing to counter | if|when the stack is empty )",
    ("spell",),
)
_NO_TARGET.add(f"{_NONE} <missing-kinds> ( {_IN_PLAY} [ to target ] | to target )", tuple)
# Why anyone would, which makes no difference to whether they can.
_MOTIVE = (
    "[,] [just|only] ( to trigger|get|up|raise|build | for ) "
    "( [a|an|the|my] <keyword> [ trigger(s) | count ] | <thing> [ ['s] trigger ] | [a|the] cast trigger "
    "| a spell cast [ for storm ] )"
)


_AIMLESS = Pays(SAME, is_aimless=True)
DEED.means("choose(s) no target for the spell", (_AIMLESS,))
DOING.add(
    f"<deed> ( with no | without a|any ) target(s) [ {_MOTIVE} ]",
    lambda deed, *_: (*deed, _AIMLESS) if isinstance(deed[-1], Cast) else None,
)


@CLAUSE.rule(f"<able> cast|play <card> [anyway] [ {_MOTIVE} ]")
def _(player: Who, card: Mention, *_: object) -> Statements | None:
    is_aimed = re.match(r"(Destroy|Exile|Return) target|Target creature", oracle_text(card))
    return (EXACT, CanAimAtNothing(player, card, (DENIED,))) if is_aimed else None


@CLAUSE.rule(f"<able> cast|play <card> <no-target> [ {_MOTIVE} ]")
def _(player: Who, card: Mention, missing: tuple[str, ...], *_: object) -> Statements:
    return EXACT, CanAimAtNothing(player, card, missing)


@CLAUSE.rule(
    f"<question> {_NONE} <missing-kinds> [ of {_THEIR} own ] @[ to sacrifice [to it] | to target | {_IN_PLAY} ]"
)
def _(question: Question, missing: tuple[str, ...], use: str) -> Statements | None:
    action = getattr(question, "action", None)
    if not isinstance(question, Can) or not isinstance(action, Cast | Activate) or not isinstance(action.player, Who):
        return None
    whose = action.player if use.startswith("to sacrifice") or not use else Who("each")
    return *(Lacks(whose, Look((kind,))) for kind in missing), EXACT, question


@CLAUSE.rule(f"{DOES} <thing> ( let <who> | allow <who> to ) <deed> [<when>]")
def _(card: Mention, let: Who | None, allowed: Who, deed: Actions, when: When | None) -> Statements | None:
    player = let or allowed
    first, *rest = (action for action in done_by(player, deed) if isinstance(action, Action))
    if isinstance(first, Cast) and isinstance(first.card, Mention) and first.card.count is None:
        first = replace(first, card=replace(first.card, determiner="a", count=1))  # "let me cast sorceries"
    return (Enabling(player, card), NewQuestion(), Can(first, tuple(rest), when=when or NEXT)) if card.what else None


CLAUSE.add(
    "<whose> creatures have [a] ( total|combined power [of] <number> | <number> total|combined power )",
    lambda whose, a, b: (Totalling(whose, a or b),) if a or b else None,
)
PREDICATE.add(
    "has|have <number> [total|combined] power [total] ( on [the|my] board|battlefield | in play | out "
    "| among my creatures | of creatures )",
    lambda power: (Totalling(SAME, power),) if power else None,
)
PREDICATE.add(
    "has|have|control(s) [lands with] ( [all] <number> basic land types [ among my lands ] | full domain )",
    lambda n: (
        (Has(SAME, tuple(Mention(Look(("land", kind)), "a") for kind in _BASICS[: n or 5])),)
        if 0 < (n or 5) < 6
        else None
    ),
)

# Mana.
_IN_ALL = "[ [in] total | altogether | together | combined | in all | at most | [right] now | this turn ]"
_HOW_MUCH = "how much|many [total] mana [total]"
QUESTION.add(f"{_HOW_MUCH} {CAN} <who> make|produce|generate|get|add|float {_IN_ALL}", ManaAvailable)
QUESTION.add(f"{_HOW_MUCH} {CAN} <who> tap for {_IN_ALL}", ManaAvailable)
QUESTION.add(
    f"{_HOW_MUCH} {DOES} <who> [still] have ( available | open | left [over] | up | access to | to spend ) {_IN_ALL}",
    ManaAvailable,
)
QUESTION.add(
    f"{_HOW_MUCH} {DOES}|{CAN} <things> ( make | produce | generate | add | tap for | give [me] ) "
    "( [in] total | altogether | together | combined | in all | between them )",
    lambda things: ManaAvailable(SAME, things) if things[1:] or things[0].count != 1 else None,
)
QUESTION.add(f"{DOES} <who> have enough [mana|lands] for <card>", lambda player, card: Can(Cast(player, card)))
QUESTION.add(f"{IS} that|this enough [mana] ( for | to cast ) <card>", lambda card: Can(Cast(SAME, card)))
_MOST = "most|maximum|max|greatest|largest|highest|biggest"
_X_ON = "[ on|for|with <card> ]"


def _mana_cost(card: Mention) -> str:
    return card.what.card.faces[0].mana_cost if isinstance(card.what, NamedCard) else ""


def _biggest(player: Ref | None, card: Mention | None) -> Question:
    return BiggestX(Cast(player or SAME, card or Mention(None)))


QUESTION.add(f"how big|large|high {CAN} <who> make x {_X_ON}", _biggest)
QUESTION.add(f"how big|large|high {CAN} x be|go|get {_X_ON}", lambda card: _biggest(None, card))
QUESTION.add(f"[ what is|'s [the|my] ] {_MOST} [possible] x [value] {_X_ON}", lambda card: _biggest(None, card))
QUESTION.add(f"what is|'s the {_MOST} [that] x {CAN} be {_X_ON}", lambda card: _biggest(None, card))
QUESTION.add(
    f"how big|large {CAN} ( <thing> be | <who> make <thing> )",
    lambda a, player, b: (
        _biggest(player, a or b) if "{X}" in _mana_cost(a or b) and "Creature" not in type_line(a or b) else None
    ),
)
QUESTION.add(
    f"{CAN} x be <number> ( on|for|with <card> | when <who> cast(s) <card> )",
    lambda x, a, player, b: Can(Cast(player or SAME, a or b, x=x)),
)
QUESTION.add(f"( what | how much ) {CAN} <who> cast <card> for", _biggest)
QUESTION.add(f"what is|'s the {_MOST} [that] <who> {CAN} cast <card> for", _biggest)
QUESTION.add(
    f"{DOES} <who> [ still | at least ] get ( {_THEIR}|the|that [<way>] mana|cost back | [a] refund "
    f"[ on|of the|my mana ] "
    f"| {_THEIR}|the mana refunded )",
    lambda player, _: Refunded(player),
)
QUESTION.add(f"{IS} {_THEIR}|the|that mana refunded", lambda: Refunded(SAME))

# Land drops.
DOING.means(
    f"played a|one|{_THEIR} land [ for [the] turn | this turn ] already",
    (Cast(SAME, Mention(Look(("land",)), "another")),),
)
_A_TURN = f"[ ( in a | in one | each | per | a | every | on {_THEIR} | during {_THEIR} | this ) turn ]"
_DROPS = "( land drop(s)|play(s) )"
_TOTAL = "[ [in] total | altogether ]"
QUESTION.add(
    f"how many [total] ( lands {_TOTAL} ( {CAN} <who> | {DOES} <who> get to | {IS} <who> allowed to ) play "
    f"| {_DROPS} {_TOTAL} {DOES} <who> get|have ) {_TOTAL} {_A_TURN} {_TOTAL}",
    lambda *players: HowOften(next(filter(None, players)), "land"),
)
QUESTION.add(f"how many more|extra|additional lands {CAN} <who> [still] play [this turn]", LandsLeft)
QUESTION.add(f"how many lands {CAN} <who> still play [this turn]", LandsLeft)
QUESTION.add(f"how many {_DROPS} {DOES} <who> ( still have | have left|remaining ) [this turn]", LandsLeft)
_THE_DROP = f"( {_THEIR}|a|the ( {_DROPS} [ for [the] turn ] | [one] land for|per [the] turn ) )"
_USES = f"( use [up] | take [up] | count as|against|toward|towards | cost me ) {_THE_DROP}"
QUESTION.add(f"{DOES} <thing> {_USES}", lambda card: UsesLandPlay(SAME, card))
QUESTION.add(f"{DOES} that|this {_USES}", lambda: UsesLandPlay(SAME))
QUESTION.add(f"{DOES} <who> use up {_THE_DROP}", UsesLandPlay)
QUESTION.add(f"{DOES} ( the land from | fetching with ) <thing> {_USES}", lambda card: UsesLandPlay(SAME, card))
CLAUSE.add(f"{DOES} <deed> {_USES}", lambda deed: (*deed, NewQuestion(), UsesLandPlay(SAME)))


@CLAUSE.rule(
    "<question> [on] the [same] turn [that] ( i make|made|create|created|get|got it|them "
    "| i play|cast|played him|her | it is|was|'s made|created )"
)
def _(question: Question) -> Statements | None:
    if not isinstance(question, Can) or isinstance(question.action, Cast):
        return None
    return EXACT, replace(question, fresh=True, when=When(which="this"))


@CLAUSE.rule("<question> right then|there [ and there ]")
def _(question: Question) -> Statements | None:
    is_of_doing = isinstance(question, Can | CanCastThus)
    return (EXACT, replace(question, when=When(which="this"))) if is_of_doing else None
