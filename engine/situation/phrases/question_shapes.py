"""Questions of what a permanent has become, and of what it keeps."""

import re
from dataclasses import replace

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.steps import Step
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, ITS, QUESTION, TABLE_TALK, THING, Statements
from engine.situation.measures import DOINGS
from engine.situation.mentions import IT, SAME, Fact, Has, Mention, Use, Who
from engine.situation.model import Cast, Question, When
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import type_line
from engine.situation.phrases.looks import Head, quoted
from engine.situation.phrases.question_claims import ASKED, STATE, Gap, about
from engine.situation.phrases.question_terms import CAN, DOES, IS
from engine.situation.questions import (
    Anyone,
    Causes,
    Denied,
    HowMany,
    IsThatMany,
    NewQuestion,
    Possibly,
    Tally,
    Whether,
)
from engine.situation.reshaping import CountNamed, GetsBonus, IsACopy, IsThere, MakesJust, Presuming
from engine.situation.stated import YOU, Look

_EXACT = NewQuestion(is_exact=True)
_TOO = "[ too | as well | also ]"

_EACH = Mention(None, count=None)
QUESTION.add("what is|'s|are the @( power | toughness ) of each [one]", lambda stat: HowMany(Tally(_EACH, stat)))
ITS.means("each ( one 's | ones | 's )", _EACH)
THING.means("each one", _EACH)
QUESTION.add("how big|large|high|much is <its> @( power | toughness )", lambda it, stat: HowMany(Tally(it, stat)))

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
    return _EXACT, GetsBonus(it, sources, bonus if "/" in bonus else "")


CLAUSE.add(f"{DOES} <thing> and <thing> both pump|buff|boost <thing>", lambda a, b, it: (_EXACT, GetsBonus(it, (a, b))))

_WHILE = "[ while|when|once [ it is|'s | its ] ]"


@CLAUSE.rule(
    f"( {IS} <thing> [<adverb>] | {DOES} <thing> [<adverb>] ( count as | stay | remain ) ) "
    f"( <quality> | [ a | an | a copy of ] <plain-card> ) {_WHILE} in [ the | <whose> ] <asked-zone>"
)
def _(
    a: Mention | None, _: object, b: Mention, __: object, traits: str | None, card: NamedCard | None, *where: object
) -> Statements | None:
    zone = where[-1]
    assert isinstance(zone, Zone)
    return _EXACT, IsThere(a or b, zone, card.name if card else "", traits or "")


QUESTION.add(
    f"( {IS} <thing> [<adverb>] | {DOES} <thing> [<adverb>] stay|remain ) a copy [ of it ]",
    lambda a, _, b, __: IsACopy(a or b),
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] ( stop being a copy [ of it ] | stop copying [it] | revert | change|turn back )",
    lambda it, _: IsACopy(it, True),
)


@QUESTION.rule(f"{DOES} <thing> [<adverb>] ( stop being | cease to be ) <asked-state>")
def _(it: Mention, _: object, state: Question) -> Question | None:
    claim = about(it, state)
    return Denied(claim) if isinstance(claim, Whether) else None


def _named(head: Head) -> str:
    return head[0].name if isinstance(head[0], NamedCard) and "Basic" not in head[0].card.faces[0].type_line else ""


_GETS: Phrase[str] = TABLE_TALK.phrase("has-or-gets")
_GETS.table({"( have | control | end up with )": "control", "get|make|create": "get"})
QUESTION.add(
    f"how many [ copies of ] <head> [tokens] {DOES} <who> [<adverb>] <has-or-gets> "
    "[ in total | total | after | on the battlefield | in play | out ]",
    lambda head, who, _, verb: CountNamed(who, _named(head), verb) if _named(head) else None,
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] @( get | control ) ( a|an|another | a permanent named | my own ) <head> [token]",
    lambda who, _, verb, head: CountNamed(who, _named(head), verb, True) if _named(head) else None,
)

_FOR = "( tap for | make | produce | add )"
QUESTION.add(
    f"{CAN}|{DOES} <thing> [<adverb>] ( only|just {_FOR} | {_FOR} only|just ) <mana>",
    lambda it, _, mana: MakesJust(it, mana),
)
QUESTION.add(
    f"{CAN}|{DOES} <thing> [<adverb>] {_FOR} [ mana of ] ( any|every color | all [five] colors ) [ of mana ]",
    lambda it, _: MakesJust(it, "WUBRG"),
)


@CLAUSE.rule(
    f"{DOES} <thing> stop|prevent|keep <thing> from ( making|producing|adding | tapping for ) ( <mana> | mana )"
)
def _(source: Mention, it: Mention, mana: str | None) -> Statements:
    return _EXACT, MakesJust(it, mana or "", source)


_DRAINED = Who("opponent")
ASKED.add(
    "drain(s) [<who>] [ for <number> ]",
    lambda who, n: IsThatMany(Tally(who or _DRAINED, "life lost", other=Gap("object")), n),
)

_LEGEND_RULE = "[the] legend|legendary rule"
_ONE = "( one | either ) [ of them | of the two | one ]"
QUESTION.means(
    f"( {DOES} <who> [<adverb>] [ have|need to ] lose|sacrifice {_ONE} ( to | because of | due to "
    f"| for ) {_LEGEND_RULE} "
    f"| {DOES} {_LEGEND_RULE} [<adverb>] ( kill|get|hit {_ONE} | make me sacrifice|lose {_ONE} | trigger | happen ) "
    f"| {DOES} {_ONE} [<adverb>] die to {_LEGEND_RULE} | {DOES} <who> get legend ruled )",
    Whether(Anyone(), "legend rule"),
)

_COUNTERS: Phrase[tuple[str, int | None]] = TABLE_TALK.phrase("its-counters")
_COUNTERS.add("[all] its|his|her|their|the|those [<number>] [<counter>] counter(s)", lambda n, kind: (kind or "", n))


def _keeps(it: Mention, counters: tuple[str, int | None], is_kept: bool) -> Statements:
    kind, number = counters
    had = Presuming(it, (Fact("counters", ((kind or "+1/+1", number or 1),)),))
    has = IsThatMany(Tally(replace(it, facts=()) if it.what else it, "counters", kind), number)
    return had, _EXACT, has if is_kept else Denied(has)


@CLAUSE.rule(
    f"{DOES} <thing> @( [still] keep|retain | still have | lose | come back with ) <its-counters> [ on it ] [<when>]"
)
def _(it: Mention, verb: str, counters: tuple[str, int | None], when: When | None) -> Statements:
    *before, question = _keeps(it, counters, verb != "lose")
    return *before, replace(question, when=when) if when and isinstance(question, Question) else question


@CLAUSE.rule(
    f"( {DOES} <its-counters> [<adverb>] @( stay|remain | stick around | carry over | go away | fall|come off "
    "| reset | disappear ) "
    f"| {IS} <its-counters> @( still there | still | gone | lost | removed ) ) [ on <thing> ] [<when>]"
)
def _(
    a: tuple[str, int | None] | None,
    _: object,
    verb: str | None,
    b: tuple[str, int | None],
    state: str,
    it: Mention | None,
    when: When | None,
) -> Statements:
    is_kept = (verb or state).startswith(("st", "rem", "carry")) and state != "removed"
    *before, question = _keeps(it or IT, a or b, is_kept)
    return *before, replace(question, when=when) if when and isinstance(question, Question) else question


TABLE_TALK.phrases["one-when"].means(
    "when|after|once ( it | they | he | she ) ( phase(s) [back] in | phase(s) back )",
    When(whose=SAME, which="next", step=Step.UPKEEP),
)

TABLE_TALK.phrases["one-when"].table(
    {
        "while i|they|he|she have|has|control(s) it": When(which="this"),
        "after the|my|that end step": When(which="next", step=Step.UPKEEP),
    }
)
ASKED.means("fly|flies", Whether(Gap("object"), "has", "flying"))
ASKED.add(
    "keep(s) ( <bonus> | <keyword> ) until|till|til [the] end of [the] turn",
    lambda bonus, keyword: Whether(Gap("object"), "boosted" if bonus else "has", bonus or keyword),
)
STATE.add("safe from <thing>", lambda threat: Whether(Gap("object"), "survives", other=threat))


@QUESTION.rule("what is|'s <thing> @( power | toughness | mana value )")
def _(it: Mention, stat: str) -> Question | None:
    """With no apostrophe, a possessive looks like a plural."""
    is_possessive = isinstance(it.what, Look) and it.count is None and it.determiner == "the" and not it.facts
    return HowMany(Tally(replace(it, count=1), stat)) if is_possessive else None


@CLAUSE.rule("<question> for [ the purposes of ] <plain-card>")
def _(question: Question, card: NamedCard) -> Statements | None:
    if not isinstance(question, Whether) or question.claim != "is":
        return None
    counts_them = all(trait in oracle_text(Mention(card)).lower() for trait in question.detail.split())
    return (_EXACT, question, Presuming(Mention(card), ())) if counts_them else None


@CLAUSE.rule("<able> give|grant <thing> <keyword> with|using <thing>")
def _(player: Who, it: Mention, keyword: str, means: Mention) -> Statements | None:
    """That the card can be used on it isn't enough."""
    if isinstance(means.what, Look):
        noun = "Enchanted" if "aura" in means.what.types else ""
        granting = quoted(f'"{noun} creature has {keyword}."') if noun else None
        if not granting:
            return None
        means = replace(means, what=replace(means.what, abilities=granting))
    deed = Use(player, means, details=(("targets", (it,)),))
    return _EXACT, Possibly(Causes(means, Whether(it, "has", keyword), deed=deed))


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
    return table, _EXACT, GetsBonus(Mention(creature, "the"), both)


@CLAUSE.rule("<able> <deed> and @( destroy | kill | exile | counter ) it")
def _(player: Who, deed: Statements, verb: str) -> Statements | None:
    """The second verb is the hoped-for result, and no further thing that is done."""
    first, *rest = done_by(player, deed)
    if rest or not isinstance(first, Cast | Use) or not isinstance(first.card, Mention) or not first.targets:
        return None
    return _EXACT, Possibly(Causes(first.card, Whether(first.card, DOINGS[verb]), deed=first))
