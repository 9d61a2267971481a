"""Blinking and phasing, and what a permanent keeps through them."""

from engine.abilities.steps import Step
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, DEED, QUESTION, STORY, TABLE_TALK, Statements
from engine.situation.mentions import (
    CONTROLLER,
    IT,
    SAME,
    TOPIC,
    About,
    Aside,
    Fact,
    Has,
    Mention,
    Timing,
    Use,
    Who,
)
from engine.situation.model import NEXT, Activate, Befall, Question, When
from engine.situation.passing_questions import EXACT
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, done_by, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import using
from engine.situation.phrases.looks import keyword
from engine.situation.phrases.question_claims import ASKED, STATE, Gap
from engine.situation.phrases.question_terms import DOES, IS
from engine.situation.phrases.states import FACT, STATUS, is_gear, marked
from engine.situation.questions import Can, Denied, HowMany, IsThatMany, Tally, Whether
from engine.situation.reshaping import CountersMeant, DoneBeforeTheBlink, Plainly, Presuming, Returned
from engine.situation.stated import YOU, Look

_IS = f"( is|was|are | {verb('get')} )"

_COUNTERS: Phrase[tuple[str, int | None]] = TABLE_TALK.phrase("its-counters")
_COUNTERS.add("[all] its|his|her|their|the|those [<number>] [<counter>] counter(s)", lambda n, kind: (kind or "", n))


def _keeps(it: Mention, counters: tuple[str, int | None], is_kept: bool) -> Statements:
    kind, number = counters
    had = Presuming(it, (Fact("counters", ((kind or "+1/+1", number or 1),)),))
    has = IsThatMany(Tally(replace(it, determiner="the", facts=()) if it.what else it, "counters", kind), number)
    return had, EXACT, has if is_kept else Denied(has)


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


@CLAUSE.rule("<thing> @( keep(s) | still has | lose(s) ) <its-counters> [,] right|correct")
def _(it: Mention, verb: str, counters: tuple[str, int | None]) -> Statements:
    return _keeps(it, counters, not verb.startswith("lose"))


STATE.add("on <other>", lambda host: Whether(Gap("object"), "attached to", other=host))
ASKED.add("go|goes|return(s) <destination> and stay(s) there", lambda zone: Whether(Gap("object"), "is in", zone))
TABLE_TALK.phrases["one-when"].means(
    "the [same] turn [that] ( i make|made|create|created it | it is|'s|was made|created )", When(which="this")
)

_PHASES = f"( {verb('phase')} out | {_IS} phased out )"
BEFALLING.add(
    f"{_PHASES} ( from | with | by | because of | due to | thanks to ) <card>",
    lambda card: (
        using(card, {"targets": (TOPIC,)} if "target" in oracle_text(card) else {}, by=card.owner or CONTROLLER)
        if "phase" in oracle_text(card)
        else None
    ),
)
STORY.add(f"{_PHASES} with <all-had>", lambda facts: (About(replace(TOPIC, facts=facts)), Befall(TOPIC, "phased out")))
STORY.means(
    f"{verb('phase')} ( [back] in | back )",
    (About(TOPIC), Presuming(IT, marked("phased out")), Timing(When(whose=SAME, which="next", step=Step.UPKEEP))),
)

STATUS.means("blinked|flickered", (Aside((Befall(TOPIC, "flickered"),)),))
DOING.add(f"{verb('bounce')} <thing> [back] to my|his|her|their hand", lambda it: (Befall(it, "bounced", by=SAME),))
DEED.add(
    "<purpose> <when> with|using <card>",
    lambda purpose, when, card: using(card, purpose | {"when": when}) if "when" not in purpose and when.step else None,
)

_NEXT_UPKEEP = Timing(When(whose=SAME, which="next", step=Step.UPKEEP))
STORY.means(
    f"{_PHASES} [,] and [then] [ {verb('phase')} ] ( back [in] | in [again] )",
    (Befall(TOPIC, "phased out"), Befall(SAME, "waits", when=_NEXT_UPKEEP.when)),
)
FACT.add(
    "[that] i [have] [just] blinked|flickered [ this turn | in|during my [first|precombat] main phase ]",
    lambda: (Aside((Befall(TOPIC, "flickered"),)),),
)
FACT.add(
    "[that] <who> [has|have] [just] blinked|flickered with|using <card>",
    lambda who, card: (Aside(using(card, {"targets": (TOPIC,), "purpose": "blink"}, by=who) or ()),),
)
QUESTION.add(
    f"what loyalty {DOES} <thing> ( come back | return | enter ) with|at",
    lambda it: HowMany(Tally(it, "counters on entering", "loyalty")),
)


@CLAUSE.rule(f"{DOES} [a creature] phasing @[ [back] in | out ] [<adverb>] ( trigger | set off ) <thing>")
def _(way: str, _: object, watcher: Mention) -> Statements | None:
    me, creature = Who("named", YOU), Mention(Look(("creature",), size=(2, 2)), "a")
    if not isinstance(watcher.what, NamedCard):
        return None
    story = (Has(me, (watcher, creature)), Befall(replace(creature, determiner="the"), "phased out"))
    asked = IsThatMany(Tally(replace(watcher, determiner="the"), "triggers"), None)
    return *story, EXACT, asked if way == "out" else replace(asked, when=replace(_NEXT_UPKEEP.when, whose=me))


CLAUSE.add(
    "<question> when|after|once it|he|she ( comes back | returns | is back )",
    lambda question: (
        (Returned(), EXACT, question) if isinstance(question, Whether) and question.claim != "returns" else None
    ),
)
BEFALLING.add(
    f"{_IS} blinked|flickered by|with <card>",
    lambda card: (
        using(card, {"targets": (TOPIC,), "purpose": "blink"}, by=card.owner or Who("rival"))
        if "you control" not in oracle_text(card)
        else None
    ),
)
CLAUSE.add(
    f"<thing> {_IS} blinked|flickered by|with <card> [<when>]",
    lambda it, card, when: (
        using(card, {"targets": (it,), "purpose": "blink", "when": when or NEXT}, by=card.owner or it.owner)
        if "you control" in oracle_text(card) and it.owner
        else None
    ),
)
ASKED.add("fall(s)|come(s) off [of] it|him|her", lambda: Whether(Gap("object"), "falls off"))
STATUS.table(
    {f"{way.removesuffix('e')}ed": (Aside((Use(CONTROLLER, TOPIC, way),)),) for way in ("evoke", "dash", "blitz")}
)

_WAYS = {
    form: way for way in ("unearth", "evoke", "dash", "blitz", "embalm", "eternalize") for form in verb(way).split("|")
}


@DOING.rule(f"@( {'|'.join(_WAYS)} | offspring ) <thing>")
def _(form: str, it: Mention) -> Statements | None:
    """A creature with no name has the keyword that it is used with."""
    way = _WAYS.get(form, form)
    if not isinstance(it.what, Look) or it.what.abilities or "creature" not in it.what.types:
        return None
    card = replace(it, what=replace(it.what, abilities=keyword(f"{way} {{1}}") or ()))
    return Use(SAME, card, way), Plainly()


DEED.add(
    f"{verb('use', 'activate')} ( a loyalty ability of <thing> | <its> loyalty ability )",
    lambda a, b: (Activate(SAME, a or b),),
)
DEED.means(
    f"{verb('use', 'activate')} a|another loyalty ability", (Activate(SAME, Mention(Look(("planeswalker",)), "the")),)
)


def _at_it(use: Use) -> Use:
    return replace(use, details=tuple((dict(use.details) | {"targets": (IT,)}).items()))


@DOING.rule("<deed> after using|activating it")
def _(deed: Actions) -> Statements | None:
    use, *rest = deed
    return (
        (Activate(SAME, use.targets[0]), _at_it(use), *rest) if isinstance(use, Use) and len(use.targets) == 1 else None
    )


@CLAUSE.rule(
    f"( {DOES} it|he|she @( [still] keep | still have | lose ) them|those "
    f"| ( {IS} they @( still there | gone ) | {DOES} they @( stay | go away ) ) ) [ on it ] [<when>]"
)
def _(*said: object) -> Statements:
    *verbs, when = said
    has = IsThatMany(Tally(IT, "counters"), None)
    question = Denied(has) if next(filter(None, verbs)) in ("lose", "gone", "go away") else has
    return CountersMeant(), EXACT, replace(question, when=when if isinstance(when, When) else NEXT)


@CLAUSE.rule("<able> <deed> again [<when>]")
def _(player: Who, deed: Statements, when: When | None) -> Statements | None:
    action, *rest = done_by(player, deed)
    if rest or not isinstance(action, Activate):
        return None
    return DoneBeforeTheBlink(action), EXACT, Can(action, when=when or NEXT)


@CLAUSE.rule(
    f"{IS} <thing> [<adverb>] ( free of|from | rid of ) <thing> @[ when|after|once it ( comes back | returns ) ]"
)
def _(it: Mention, _: object, gear: Mention, later: str) -> Statements | None:
    said = (Presuming(it, ()), *[Returned()] * bool(later), EXACT, Whether(gear, "falls off"))
    return said if is_gear(gear) else None


ASKED.add("keep(s) <thing> ( permanently | for good | forever )", lambda it: Whether(Gap("player"), "keeps", other=it))
ASKED.means("come(s) back with it|him|her", Whether(Gap("object"), "returns"))
ASKED.add(
    "( come(s) back|in | return(s) | enter(s) ) as <plain-card>",
    lambda card: Whether(Gap("object"), "back face") if card.face else Whether(Gap("object"), "named", card.name),
)


@CLAUSE.rule(
    "<able> ( reanimate | bring back | get back | return "
    "| recur ) <thing> [ from the|my graveyard ] [ to the battlefield ] "
    "[ with|using <plain-card> ]"
)
def _(player: Who, token: Mention, means: NamedCard | None) -> Statements | None:
    """There is nothing to bring back once it has ceased to exist."""
    has_died = (Aside((Befall(TOPIC, "dies"),)),)
    told = tuple(fact for fact in token.facts if isinstance(fact, Aside))
    is_a_token = isinstance(token.what, Look) and token.what.token
    if not is_a_token or (means and "graveyard" not in oracle_text(Mention(means))):
        return None
    if any(getattr(said, "verb", "") != "dies" for fact in told for said in fact.said) or not (
        told or token.determiner == "a"
    ):
        return None
    plain = replace(
        token, owner=token.owner or player, zone=None, facts=(*(f for f in token.facts if f not in told), *has_died)
    )
    return About(plain), Plainly(), EXACT, Denied(Whether(IT, "vanishes"))
