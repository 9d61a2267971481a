"""Questions of what a permanent has become, and of what it keeps."""

from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.measures import DOINGS
from engine.situation.mentions import IT, Mention, Use, Who
from engine.situation.model import NEXT, Cast, Question, When
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import type_line
from engine.situation.phrases.looks import TYPE_WORDS, Head, quoted
from engine.situation.phrases.question_claims import ASKED, STATE, Gap, about
from engine.situation.phrases.question_terms import CAN, DOES, IS
from engine.situation.questions import Anyone, CanMake, Causes, Denied, HowMany, IsThatMany, Possibly, Tally, Whether
from engine.situation.reshaping import AddsDevotion, CountNamed, IsACopy, IsThere, MakesJust, Presuming, Reverts
from engine.situation.stated import Look

QUESTION.add("how big|large|high|much is <its> @( power | toughness )", lambda it, stat: HowMany(Tally(it, stat)))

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
    return EXACT, IsThere(a or b, zone, card.name if card else "", traits or "")


QUESTION.add(
    f"( {IS} <thing> [<adverb>] | {DOES} <thing> [<adverb>] stay|remain ) a copy [ of it ]",
    lambda a, _, b, __: IsACopy(a or b),
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] ( stop being a copy [ of it ] | stop copying [it] "
    "| change|turn|go back to|into a 0/0 )",
    lambda it, _: IsACopy(it, True),
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] ( revert | change|turn back | change|turn|go|revert back to|into ( itself "
    "| normal | what it was ) | return to normal )",
    lambda it, _: Reverts(it),
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] ( count [ ( its|his|her own [<color>] [mana] symbol(s)|pip(s) "
    "| itself ) ] for|toward|towards|in | add|contribute to ) "
    "[my|the|its] devotion [ to <color> ]",
    lambda it, _, own, color: AddsDevotion(it, own or color or ""),
)


@QUESTION.rule(f"{DOES} <thing> [<adverb>] ( stop being | cease to be ) <asked-state>")
def _(it: Mention, _: object, state: Question) -> Question | None:
    claim = about(it, state)
    return Denied(claim) if isinstance(claim, Whether) else None


def _named(head: Head) -> str:
    return head[0].name if isinstance(head[0], NamedCard) and head[0].name.lower() not in TYPE_WORDS else ""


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
    return EXACT, MakesJust(it, mana or "", source)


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


@CLAUSE.rule("<question> for [ the purposes of ] <plain-card> [ 's buff|bonus|ability|effect ]")
def _(question: Question, card: NamedCard) -> Statements | None:
    if not isinstance(question, Whether) or question.claim != "is":
        return None
    counts_them = all(trait in oracle_text(Mention(card)).lower() for trait in question.detail.split())
    return (EXACT, question, Presuming(Mention(card), ())) if counts_them else None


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
    return EXACT, Possibly(Causes(means, Whether(it, "has", keyword), deed=deed))


@CLAUSE.rule("<able> <deed> and @( destroy | kill | exile | counter ) it")
def _(player: Who, deed: Statements, verb: str) -> Statements | None:
    """The second verb is the hoped-for result, and no further thing that is done."""
    first, *rest = done_by(player, deed)
    if rest or not isinstance(first, Cast | Use) or not isinstance(first.card, Mention) or not first.targets:
        return None
    return EXACT, Possibly(Causes(first.card, Whether(first.card, DOINGS[verb]), deed=first))


QUESTION.add("what is|'s the @( power | toughness )", lambda stat: HowMany(Tally(IT, stat)))
QUESTION.add(f"{CAN} <thing> [<adverb>] {_FOR} <mana> again", lambda it, _, mana: CanMake(it, mana))


CLAUSE.add(
    f"{DOES} <thing> let|make <thing> {_FOR} <mana>",
    lambda source, it, mana: (Presuming(source, ()), EXACT, CanMake(it, mana)),
)
QUESTION.add(f"what @( power | toughness ) {IS} <thing>", lambda stat, it: HowMany(Tally(it, stat)))
ASKED.add("make(s) <thing> count as <quality>", lambda it, kind: Causes(Gap("object"), Whether(it, "is", kind)))
TABLE_TALK.phrases["one-when"].means("once|when|after it is|'s in", NEXT)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] ( survive | live through | make it through ) ( [the] end of [the] turn "
    "| [the] cleanup [step] | the turn )",
    lambda it, _: Whether(it, "survives", when=When(which="next", step=Step.UPKEEP)),
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] get|make|create [my] <plain-card>",
    lambda who, _, card: CountNamed(who, card.name, "get", True) if "Token" in type_line(Mention(card)) else None,
)
CLAUSE.add(
    f"{IS} <thing> [<adverb>] ( a copy | that creature | the creature it copied ) {_WHILE} in [ the "
    "| my ] <asked-zone>",
    lambda it, _, zone: (EXACT, IsThere(it, zone)),
)
CLAUSE.add(
    "<question> [,] ( rather than | instead of | and not ) mine|theirs|his|hers",
    lambda question: (
        (NewQuestion(), question)
        if isinstance(question, Whether) and question.claim == "goes" and question.other
        else None
    ),
)
