"""The storm count: what came before a spell, and what counts."""

from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.copying import (
    THE_COPY,
    AllAimed,
    CanAlterCopy,
    CountsForStorm,
    NthSpell,
    SomeCopying,
    StormCount,
)
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, QUESTION, STORY, TABLE_TALK, Statements
from engine.situation.mentions import SAME, TOPIC, Mention, Resolves, Use
from engine.situation.model import Befall, Cast, When
from engine.situation.passing_questions import NewQuestion
from engine.situation.phrases.actions import DOING, verb
from engine.situation.phrases.details import Detail, casting
from engine.situation.phrases.looks import keyword
from engine.situation.phrases.players import ME, OPPONENT
from engine.situation.phrases.question_terms import CAN, DOES
from engine.situation.phrases.spell_copies import A_SPELL, AN_INSTANT, THAT_INSTANT, a_copy
from engine.situation.questions import HowMany, IsThatMany, Tally
from engine.situation.stated import Look

Counted = tuple[Statements, Mention]  # the smallest story that has it, and what is asked about

_NTH: Phrase[int] = TABLE_TALK.phrase("nth-spell")
_NTH.word(lambda word: ORDINALS.index(word) if word in ORDINALS else None)
_NTH.word(lambda word: int(word[:-2]) - 1 if word[:-2].isdigit() and word[-2:] in ("st", "nd", "rd", "th") else None)
_THIS_TURN = "[ [cast] this turn | of the turn | that turn ]"
_PLACING: Phrase[NthSpell] = TABLE_TALK.phrase("spell-placing")
_PLACING.add(f"( the | <whose> ) <nth-spell> spell {_THIS_TURN}", NthSpell)
CLAUSE.add("( as | which is|was ) <spell-placing>", lambda placing: (placing,))
STORY.add("is|'s|was <spell-placing>", lambda placing: (Resolves(TOPIC), placing))
_BEFORE_IT = f"[other] spell(s) ( before it|that | earlier | first | beforehand ) {_THIS_TURN}"
PREDICATE.add(f"[had|have|has] [already] cast <count> {_BEFORE_IT}", lambda n: (NthSpell(SAME, n),))
CLAUSE.add(f"after <count> [other|previous|earlier] spell(s) {_THIS_TURN}", lambda n: (NthSpell(None, n),))
CLAUSE.add("( with|at [a] storm [count] [of|at] <number> )", lambda n: (NthSpell(None, n),))
CLAUSE.means(f"( those|these were|are | that was|is ) the only [earlier|other|previous] spell(s) {_THIS_TURN}", ())

_FOR_STORM = (
    "( count(s) ( for|toward|towards|in|with | as ( a spell | spells ) [cast] for ) | add(s)|contribute(s) to "
    "| add(s) the copy to "
    "| increase(s)|raise(s)|up ) "
    "[my|the|their] [next] storm [ count | spell ] [ of|for ( my|the next spell | later spells ) ]"
)
_COUNTED: Phrase[Counted] = TABLE_TALK.phrase("storm-counted")
_COUNTED.add("<thing>", lambda it: ((), it))
_COUNTED.add(f"( copying {A_SPELL} | copies )", lambda: ((), a_copy()))
_COUNTED.means("( playing a land | lands | land drops | a land drop )", ((), Mention(Look(("land",)), "another")))
_COUNTED.means(
    "( a countered spell | countered spells | ( a spell | spells ) that get(s)|got|is|are|was countered )",
    ((Cast(ME, AN_INSTANT), Befall(THAT_INSTANT, "countered", by=OPPONENT)), THAT_INSTANT),
)
_COUNTED.add(
    "( spells [that] <who> cast(s) | spells cast by <who> )", lambda a, b: ((), replace(AN_INSTANT, owner=a or b))
)
_COUNTED.means("other players|player 's spells", ((), replace(AN_INSTANT, owner=OPPONENT)))
_COUNTED.means(
    "( free spells | a free spell | ( spells | a spell ) [i] cast for free )",
    ((Cast(ME, AN_INSTANT, ("free",)),), THAT_INSTANT),
)


@_COUNTED.rule(
    "@( cycling | flashback ) [ a card | cards | a spell | spells ]",
    "( spells | a spell | casting a spell ) [[i] cast] [ from the|my graveyard ] with|using|via @( flashback )",
)
def _(way: str) -> Counted:
    card = Mention(Look(("instant",), abilities=keyword(f"{way} {{1}}") or ()), "a")
    return (Use(ME, card, way),), replace(card, determiner="the")


@CLAUSE.rule(
    f"{DOES} <storm-counted> [<adverb>] {_FOR_STORM} [ too | as well ]",
    f"{DOES} storm [also|still] count <storm-counted> [ too | as well ]",
)
def _(counted: Counted, _: object = None) -> Statements:
    return *counted[0], NewQuestion(), CountsForStorm(counted[1])


QUESTION.means("what is|'s the|my storm count [at]", StormCount())


CLAUSE.add(
    "[with] ( everything | both | all [ of it|them | [the] copies ] | it and all|the|its copies ) "
    "( at | targeting | aimed|pointed at | going to|at | to ) <anyone>",
    lambda target: (AllAimed(target),),
)
DEED.add(
    "<verbed> the <keyword> trigger|ability on|of|from <thing>",
    lambda card, name, it: (Cast(SAME, Mention(card), targets=(it,), when=When("trigger", trigger=name)),),
)

CLAUSE.add("[the|my] storm [count] ( was [at] | at | of | = ) <number>", lambda n: (NthSpell(None, n),))
CLAUSE.add(
    f"<count> [other] spell(s) ( were|was | have|has|had been ) cast before <thing> {_THIS_TURN}",
    lambda n, spell: (Resolves(spell), NthSpell(None, n)),
)
QUESTION.means(
    f"{DOES} the [storm] copies [still] ( happen | get made|created | go on the stack )",
    IsThatMany(Tally(SAME, "copies"), None),
)

_RUN: Phrase[tuple[Mention, ...]] = TABLE_TALK.phrase("run-of-spells")
_RUN.add(
    "[a|an|another] <plain-card> [ , <run-of-spells> ]", lambda card, rest: (Mention(card, "another"), *(rest or ()))
)


@DOING.rule(f"{verb('cast', 'play')} <run-of-spells> [,] ( [and] then | and | into | followed by ) <card> [<details>]")
def _(earlier: tuple[Mention, ...], last: Mention, details: Detail | None) -> Statements | None:
    finish = casting(last, details)
    return (*(Cast(SAME, card) for card in earlier), *finish) if earlier[1:] and finish and last.what else None


CLAUSE.add("with|making <number> storm copy|copies", lambda n: (NthSpell(None, n),))
PREDICATE.means(f"[has|have] cast ( none | nothing | no spells ) {_THIS_TURN}", ())
_COUNTED.add(
    f"copying {A_SPELL} with|using <spell-copier>",
    lambda means: ((SomeCopying(means),), THE_COPY),
)
QUESTION.means("how many storm copies [ are there | is that ]", HowMany(Tally(SAME, "copies")))
CLAUSE.add(
    f"{CAN} ( each [storm] copy | the [storm] copies ) [ of <plain-card> ] have|get ( a different|new target "
    "| different|new targets | its|their own target(s) )",
    lambda card: (
        *((Cast(ME, Mention(card)), NthSpell(None, 2)) if card else ()),
        NewQuestion(),
        CanAlterCopy(ME, "targets"),
    ),
)
QUESTION.means(f"how many copies {DOES} storm make|create|give [me]", HowMany(Tally(SAME, "copies")))
