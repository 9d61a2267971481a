"""Questions of which creatures get a bonus."""

import re

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.types import CREATURE_TYPES
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, TABLE_TALK, Statements
from engine.situation.mentions import IT, Has, Mention, Resolves, Timing, Who
from engine.situation.model import NEXT, Befall, Cast, Question
from engine.situation.passing_questions import EXACT
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import type_line
from engine.situation.phrases.question_claims import STATE, Gap, about
from engine.situation.phrases.question_terms import DOES, IS
from engine.situation.questions import Whether
from engine.situation.reshaping import (
    GetsBonus,
)
from engine.situation.stated import YOU, Look

_TOO = "[ too | as well | also ]"

_BOOSTED: Phrase[str] = TABLE_TALK.phrase("boosted-by")
_BOOSTED.add(
    "( get|receive|have [both] <bonus> | get|receive both bonuses|buffs|boosts ) from|off", lambda bonus: bonus or ""
)
_BOOSTED.means("( get|be pumped|buffed|boosted by | benefit from )", "")


@CLAUSE.rule(
    f"{DOES} <thing> [<adverb>] <boosted-by> <things> {_TOO}",
    f"{IS} <thing> [<adverb>] @( pumped|buffed|boosted by ) <things> {_TOO}",
)
def _(it: Mention, _: object, bonus: str, sources: tuple[Mention, ...]) -> Statements | None:
    if not all(source.what for source in sources):
        return None
    return EXACT, GetsBonus(it, sources, bonus if "/" in bonus else "")


CLAUSE.add(f"{DOES} <thing> and <thing> both pump|buff|boost <thing>", lambda a, b, it: (EXACT, GetsBonus(it, (a, b))))


# A creature that comes after an effect has begun.
_LATECOMER: Phrase[Statements] = TABLE_TALK.phrase("latecomer")


@_LATECOMER.rule(
    "[a|the|my] [new] @( creature(s) | token(s) ) [that] ( i cast|play|make|create | enter(s) [the battlefield] "
    "| come(s) in ) "
    "( after [ i cast|play|resolve ] <plain-card> [ resolves | has resolved | resolved ] | later | afterward(s) "
    "| after [ that | it [resolves] ] ) "
    "[ this|that turn | in the [same] turn ]"
)
def _(noun: str, card: NamedCard | None) -> Statements:
    me, creature = Who("named", YOU), Mention(Look(("creature",), size=(3, 3), token=noun[0] == "t"), "another")
    arrival = Befall(creature, "created", by=me) if noun[0] == "t" else Cast(me, creature)
    return *([Resolves(Mention(card))] if card else []), Timing(NEXT), arrival


@CLAUSE.rule(
    f"{DOES} <latecomer> [<adverb>] <asked> {_TOO}",
    f"<latecomer> , {DOES} it|they [<adverb>] <asked> {_TOO}",
    f"{IS} <latecomer> [<adverb>] <asked-state> {_TOO}",
)
def _(story: Statements, _: object, asked: Question) -> Statements | None:
    question = about(IT, asked)
    return (*story, EXACT, question) if isinstance(question, Whether) else None


@CLAUSE.rule(
    f"{DOES} ( two|multiple|several|2 [ copies of ] <plain-card> | <plain-card> ) stack [ with each other "
    "| with itself ]"
)
def _(first: NamedCard | None, second: NamedCard) -> Statements | None:
    """Played on a creature of the kind that they affect."""
    card = first or second
    found = re.search(r"^(?:Other |All )?(\w+ )?[Cc]reatures (?:you control )?get \+", oracle_text(Mention(card)), re.M)
    kind = (found[1] or "").strip().lower() if found else ""
    if not found or "Legendary" in type_line(Mention(card)) or (kind and kind not in (*COLOR_LETTERS, *CREATURE_TYPES)):
        return None
    colors = frozenset(COLOR_LETTERS[kind]) if kind in COLOR_LETTERS else None
    creature = Look((*[kind] * (kind in CREATURE_TYPES), "creature"), colors, (2, 2))
    both = tuple(Mention(card, "the", ordinal=n) for n in (0, 1))
    table = Has(Who("named", YOU), (Mention(card), Mention(card, "another"), Mention(creature, "a")))
    return table, EXACT, GetsBonus(Mention(creature, "the"), both)


STATE.means("pumped|buffed|boosted", Whether(Gap("object"), "boosted", "the bonus"))
CLAUSE.add(
    f"{DOES} <thing> [<adverb>] get|keep|have <its> ( bonus|buff|boost|pump | <size-change> )",
    lambda it, _, source, bonus: (EXACT, GetsBonus(it, (source,), bonus or "")) if source.what else None,
)


_GEARS = "the ( sword(s) | sword 's | equipment(s) | equipment 's ) bonus|buff|boost"
_THE_GEAR = Mention(Look(("equipment", "artifact")), "the")
CLAUSE.add(
    f"( {DOES} <thing> [<adverb>] get {_GEARS} | {DOES} i get {_GEARS} on <thing> ) {_TOO}",
    lambda a, _, b: (EXACT, GetsBonus(a or b, (_THE_GEAR,))),
)
TABLE_TALK.phrases["bonus"].add("their|my|his|her|that <size-change> [bonus|buff|boost]", str)
CLAUSE.add(
    f"{DOES} <thing> [<adverb>] pump|buff|boost ( each other | one another )",
    lambda them, _: (EXACT, GetsBonus(them, (Mention(None, count=None),))) if them.count != 1 else None,
)


@CLAUSE.rule(f"{DOES} <plain-card> [also|still] pump|buff|boost|affect <latecomer> {_TOO}")
def _(card: NamedCard, story: Statements) -> Statements | None:
    if "reatures you control get +" not in oracle_text(Mention(card)) or isinstance(story[0], Resolves):
        return None
    return Resolves(Mention(card)), *story, EXACT, GetsBonus(IT, (Mention(card, "the"),))


CLAUSE.add(
    f"{DOES} <thing> [<adverb>] pump|buff|boost himself|herself",
    lambda it, _: (EXACT, GetsBonus(it, (replace(it, determiner="the"),))) if it.what else None,
)
