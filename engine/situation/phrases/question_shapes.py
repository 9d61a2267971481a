"""Questions of what a permanent has become, and of what it keeps."""

import re
from dataclasses import replace

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.steps import Step
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.measures import DOINGS
from engine.situation.mentions import IT, Has, Mention, Resolves, Timing, Use, Who
from engine.situation.model import NEXT, Befall, Cast, Question, When
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import type_line
from engine.situation.phrases.looks import Head, quoted
from engine.situation.phrases.question_claims import ASKED, STATE, Gap, about
from engine.situation.phrases.question_terms import CAN, DOES, IS
from engine.situation.questions import (
    Anyone,
    CanMake,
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
    f"{DOES} <thing> [<adverb>] ( stop being a copy [ of it ] | stop copying [it] | revert "
    "| change|turn|go back [ to|into ( a 0/0 | itself | normal | a plain|regular clone ) ] )",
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
    "drain(s) [<who>] for <number>",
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


QUESTION.add("what is|'s the @( power | toughness )", lambda stat: HowMany(Tally(IT, stat)))
QUESTION.add(f"{CAN} <thing> [<adverb>] {_FOR} <mana> again", lambda it, _, mana: CanMake(it, mana))
STATE.means("pumped|buffed|boosted", Whether(Gap("object"), "boosted", "the bonus"))
CLAUSE.add(
    f"{DOES} <thing> [<adverb>] get|keep|have <its> ( bonus|buff|boost|pump | <size-change> )",
    lambda it, _, source, bonus: (_EXACT, GetsBonus(it, (source,), bonus or "")) if source.what else None,
)


@CLAUSE.rule("<things> , <question>")
def _(things: tuple[Mention, ...], question: Question) -> Statements | None:
    """A list with no verb, of what is on the asker's side."""
    is_a_list = things[1:] and all(it.what and not it.owner for it in things) and things[0].determiner in ("a", "")
    return (Has(Who("named", YOU), things), NewQuestion(), question) if is_a_list else None


# A creature that comes after an effect has begun.
_LATECOMER: Phrase[Statements] = TABLE_TALK.phrase("latecomer")


@_LATECOMER.rule(
    "[a|the|my] [new] @( creature(s) | token(s) ) [that] ( i cast|play|make|create | enter(s) [the battlefield] "
    "| come(s) in ) "
    "( after [ i cast|play|resolve ] <plain-card> [ resolves | has resolved | resolved ] | later | afterward(s) "
    "| after [that|it] ) "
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
    return (*story, _EXACT, question) if isinstance(question, Whether) else None
