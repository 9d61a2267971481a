"""What else is there, for a permanent whose size or type turns on that."""

import re

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, TABLE_TALK, Statements, Things
from engine.situation.mentions import (
    SAME,
    About,
    Has,
    Mention,
    Who,
)
from engine.situation.model import Activate, Befall, Cast, Question, When
from engine.situation.passing_questions import NewQuestion
from engine.situation.phrases.actions import DOING, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import type_line
from engine.situation.phrases.players import ME
from engine.situation.phrases.states import is_gear
from engine.situation.reshaping import CardTypes, NthLand, Plainly, Timestamp
from engine.situation.stated import Look


def _company(it: Mention, others: Things, whose: Who | None = None) -> Statements | None:
    """They are with it, and not on it."""
    if not it.what or any(is_gear(other) or not other.what or other.owner for other in others):
        return None
    if any("opponent" in oracle_text(other) for other in others):
        return None  # which is as likely to be the opponent's
    player = it.owner or whose or ME
    return Has(player, (replace(it, owner=None),)), Has(player, others), About(replace(it, determiner="the", facts=()))


@CLAUSE.rule("<thing> [is|'s] <place> ( with | alongside | along with ) <things> [already]")
def _(it: Mention, place: tuple[Zone, Who | None], others: Things) -> Statements | None:
    return _company(it, others, place[1]) if place[0] is Zone.BATTLEFIELD else None


@CLAUSE.rule("<thing> with <things> , <question>")
def _(it: Mention, others: Things, question: Question) -> Statements | None:
    is_out = others[-1].zone is Zone.BATTLEFIELD and isinstance(it.what, NamedCard)
    is_out &= not any(kind in type_line(it) for kind in ("Instant", "Sorcery"))
    said = _company(it, others) if is_out else None
    return said and (*said, NewQuestion(), question)


CLAUSE.add(
    "<thing> is <whose> only permanent ( besides | other than | apart from | except [for] ) <things>",
    lambda it, who, others: _company(it, others, who),
)
CLAUSE.add("<whose> only other permanent(s) is|are <things>", lambda who, things: (Has(who, things),))
CLAUSE.means("( [ there are ] no other creatures around | nothing else on board )", ())
DOING.means(
    f"{verb('exile')} ( all|both [the] graveyards | every|each graveyard )", (Befall(SAME, "exiles graveyards"),)
)

_NTH: Phrase[int] = TABLE_TALK.phrase("nth-land")
_NTH.add("my|his|her|their|a|an <nth-spell>", lambda n: n + 1 if 3 <= n < 30 else None)
DOING.add(
    f"{verb('play', 'drop', 'hit')} <nth-land> @[ land [drop] ] [ of the game ]",
    lambda n, noun: (NthLand(SAME, n, bool(noun)), Plainly()),
)


@CLAUSE.rule("<things> , <question>")
def _(things: tuple[Mention, ...], question: Question) -> Statements | None:
    """A list with no verb, of what is on the asker's side."""
    is_a_list = things[1:] and all(it.what and not it.owner for it in things) and things[0].determiner in ("a", "")
    is_a_list = is_a_list and not any("opponent" in oracle_text(it) for it in things)
    return (Has(ME, things), NewQuestion(), question) if is_a_list else None


@DOING.rule(f"{verb('cast', 'play', 'resolve')} <plain-card> with <things>")
def _(card: NamedCard, creatures: Things) -> Statements | None:
    """What affects all of a player's creatures is cast "with" them out, and not at them."""
    text = oracle_text(Mention(card))
    is_sweeping = "reatures you control g" in text and not re.search("target|additional cost|Convoke", text)
    are_mine = all(
        isinstance(it.what, Look) and "creature" in it.what.types and it.determiner == "a" for it in creatures
    )
    return (Has(SAME, creatures), Cast(SAME, Mention(card)), Plainly()) if is_sweeping and are_mine else None


@DOING.rule(f"{verb('crew')} <thing> with <thing>")
def _(vehicle: Mention, other: Mention) -> Statements | None:
    """An anthem is only there, and taps for nothing."""
    if not isinstance(other.what, NamedCard) or "Creature" in type_line(other) or other.zone is not Zone.BATTLEFIELD:
        return None
    return Has(SAME, (other,)), Activate(SAME, vehicle, "crew"), Plainly()


CLAUSE.add(
    "<thing> is <whose> only creature",
    lambda it, who: (Has(who, (it,)),) if isinstance(it.what, NamedCard) else None,
)
_TYPES = "<number> [different] [card] types"
_GRAVEYARDS = "in|among|across [the|all|our|both] graveyard(s)"
CLAUSE.add(
    f"( [ there are | with ] {_TYPES} [are] {_GRAVEYARDS} | [the] graveyards have|contain {_TYPES} [ between them ] )",
    lambda a, b: (CardTypes(a or b),) if a or b else None,
)
TABLE_TALK.phrases["one-when"].means("the turn after [that]", When(whose=SAME, which="next"))
CLAUSE.add(
    "<who> control(s)|has|have <things> [,] and|but <who> don't|doesn't", lambda who, things, _: (Has(who, things),)
)
CLAUSE.add(
    "<thing> @( came [in|out|down] later|second|last|first | is newer|older | entered later|second|last|first )",
    lambda it, when: (Timestamp(it, not when.endswith(("first", "older"))),) if it.what else None,
)
