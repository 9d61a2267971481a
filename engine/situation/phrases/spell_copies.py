"""Copies of spells and the storm count: what is said of them, and what is asked."""

import re

from engine.abilities.ability import Ability, TriggeredAbility
from engine.abilities.node import Ref
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.copying import (
    THE_COPY,
    TOKEN_MAKER,
    WORDED_TRIGGERS,
    AllAimed,
    Bearer,
    CanAimCopy,
    CanAlterCopy,
    Copying,
    CopyIsMade,
    CopyKeeps,
    PaysForCopy,
    SomeCopying,
)
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, THING, Statements
from engine.situation.mentions import CONTROLLER, SAME, Aside, Has, Mention, Who
from engine.situation.model import Befall, Cast, Decide, Question
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import DOING, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import type_line
from engine.situation.phrases.looks import keyword
from engine.situation.phrases.players import ME
from engine.situation.phrases.question_claims import ASKED, Gap
from engine.situation.phrases.question_frames import SUBJECT
from engine.situation.phrases.question_terms import CAN, COUNTED, DOES, IS
from engine.situation.questions import Again, HowMany, IsThatMany, Tally, ValueOfX
from engine.situation.reshaping import Plainly
from engine.situation.stated import Look

AN_INSTANT = Mention(Look(("instant",)), "another")
THAT_INSTANT = replace(AN_INSTANT, determiner="the")


def _told_of(it: Mention, *story: Cast | Befall) -> Mention:
    """Something that is spoken of in general, with the smallest story that has one."""
    return replace(it, facts=(Aside(story),))


def a_copy() -> Mention:
    return _told_of(THE_COPY, Cast(ME, AN_INSTANT), Befall(THAT_INSTANT, "copied", by=ME))


def _a_storm_copy() -> Mention:
    stormy = Mention(Look(("sorcery",), abilities=keyword("storm") or ()), "another")
    return _told_of(THE_COPY, Cast(ME, AN_INSTANT), Cast(ME, stormy))


A_SPELL = "( a|my spell | an instant [ or sorcery ] [spell] | spells | instants )"
THING.add(
    f"( ( a copy | copies ) of {A_SPELL} | a spell copy | spell copies | a copied spell | copied spells )", a_copy
)
SUBJECT.add(f"copying {A_SPELL}", a_copy)
THING.add("( a storm copy | storm copies | copies ( from | made by|with ) storm )", _a_storm_copy)
THING.means("the|my|their storm copies", replace(THE_COPY, count=None))
THING.means("the|my|their ( storm copy | copied spell | spell copy )", THE_COPY)
THING.add("( the | <whose> ) original spell", lambda whose: Mention(None, "original", owner=whose))
# The story tells a spell from its copies only where it says "the copy" or "the original".
THING.add("<determiner> <head> and [all] its|the copies", lambda the, head: replace(the, what=head[0]))
THING.add("<head> and [all] its|the copies", lambda head: Mention(head[0]))

_ITS = "[ for|on|of|with the|my|their|his|her|each copy|copies ]"
_ALTERED: Phrase[str] = TABLE_TALK.phrase("copy-aspect")
_CHOOSE, _NEW = "choose|pick|select|use|take", "( [a] new|different|bigger|higher|larger|smaller | another | other )"
_ALTERED.table(
    {
        f"( {_CHOOSE} {_NEW} target(s) | change the|its target(s) ) for|on|of|with the|my|their|each "
        "copy|copies": "targets",
        "( retarget|redirect the|my|their copy|copies | change the copy 's target(s) )": "targets",
        "aim|point the|my|their copy|copies ( elsewhere | somewhere else | at something|someone else )": "targets",
        f"( {_CHOOSE} ( {_NEW} | the other | the <gist-tail> ) mode(s) "
        f"| change|switch the|its mode(s) ) {_ITS}": "mode",
        f"( {_CHOOSE} {_NEW} [ value for|of ] x [value] | change [ the value of ] x ) {_ITS}": "x",
    }
)
QUESTION.add("<able> <copy-aspect>", CanAlterCopy)
QUESTION.add(f"{DOES} <who> [<adverb>] get to <copy-aspect>", lambda who, _, aspect: CanAlterCopy(who, aspect))
QUESTION.means(
    f"{CAN} the|my copy|copies ( have {_NEW} target(s) | target something|someone else )", CanAlterCopy(SAME, "targets")
)
QUESTION.means(f"{CAN} the|my copy have|use {_NEW} mode(s)", CanAlterCopy(SAME, "mode"))

_COST = (
    "( pay [ the|its|any|that [additional|extra|mana|kicker] cost(s) | [the] mana | [the] kicker | [the] life "
    "| x | anything ] "
    "| sacrifice|discard|exile [ ( a|an | another | a second ) <head> | anything | something ] )"
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] have|need to {_COST} [ again | twice | a second time ] for the|my|their|each copy|copies "
    "[ again | too | as well ]",
    lambda who, *_: PaysForCopy(who),
)


QUESTION.add("what is|'s ( x | the value of x ) for|on|of|in the|my copy", lambda: ValueOfX(THE_COPY))
QUESTION.add(
    "how much [total] damage [ in total | total ] from <thing> [ in total | total ]",
    lambda it: HowMany(Tally(it, "damage dealt")),
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] get|make|create ( another | a second | an extra|additional ) <traits>",
    lambda who, _, kind: Again(IsThatMany(Tally(who, "arrivals", kind), None)) if kind.endswith("token") else None,
)


@ASKED.rule("( give(s) me | make(s) | get(s) me ) a|an|another [extra|additional] <plain-card> token|trigger")
def _(card: NamedCard) -> Question | None:
    is_triggered = re.search(r"Whenever [^.]*, create", oracle_text(Mention(card)))
    return IsThatMany(Tally(Mention(card), "triggers", other=Gap("object")), None) if is_triggered else None


@CLAUSE.rule(
    f"{DOES} ( <asked-subject> | that|this ) [<adverb>] ( trigger | set off ) <ability> [ too | as well | again ]"
)
def _(cause: Ref | None, _: object, abilities: tuple[Ability, ...]) -> Statements | None:
    if not any(isinstance(one, TriggeredAbility) for one in abilities) or not isinstance(cause, Mention | None):
        return None
    if cause and getattr(cause.what, "noun", "") != "copy":
        return None
    bearer = Mention(Look(abilities=abilities), "the")
    return Bearer(abilities), NewQuestion(), IsThatMany(Tally(bearer, "triggers", abilities[0].keyword, cause), None)


SUBJECT.add(
    "copying <thing> with|using <card>",
    lambda it, means: replace(THE_COPY, facts=(Aside((Copying(ME, replace(it, owner=it.owner or ME), means),)),)),
)
ASKED.add("@( cascade | storm )", lambda name: IsThatMany(Tally(Gap("object"), "triggers", name), None))
CLAUSE.means("[ keeping | with | at | on | targeting ] [the] same target(s)", (AllAimed(None),))


@QUESTION.rule(f"{DOES} <who> [<adverb>] @( draw | gain ) ( <number> more | another <number> ) @[ card(s) | life ]")
def _(player: Who, _: object, verb: str, more: int | None, another: int | None, noun: str) -> Question | None:
    if noun and (noun == "life") != (verb == "gain"):
        return None
    return Again(IsThatMany(Tally(player, "cards drawn" if verb == "draw" else "life gained"), more or another))


COUNTED.means("enter(s) [the battlefield] trigger|triggers|ability|effect", ("triggers", "enters"))

_COPIER: Phrase[Mention] = TABLE_TALK.phrase("spell-copier")
_COPIER.add("[my] <plain-card>", lambda card: Mention(card) if "opy target" in oracle_text(Mention(card)) else None)
_MADE = "( from | off | made by|with | [that] i make|made|get|got with|from )"
THING.add(
    f"the|a|my ( <spell-copier> ['s] copy | copy {_MADE} <spell-copier> ) [ of <thing> ]",
    lambda a, b, spell: replace(THE_COPY, facts=(Aside((SomeCopying(a or b, spell),)),)),
)


@THING.rule(f"the|my copy of <thing> [ {_MADE} <spell-copier> ]")
def _(spell: Mention, means: Mention | None) -> Mention | None:
    is_a_spell = any(kind in type_line(spell) for kind in ("Instant", "Sorcery"))
    return replace(THE_COPY, facts=(Aside((SomeCopying(means, spell),)),)) if is_a_spell else None


QUESTION.add(
    f"( {IS} the|my copy [also|still] | {DOES} the|my copy [also|still] count as ) @( kicked | overloaded | entwined ) "
    "[ too | as well ]",
    lambda how: CopyKeeps({"kicked": "kicker", "overloaded": "overload", "entwined": "entwine"}[how]),
)
QUESTION.means(
    f"{DOES} the|my copy [also|still] get|keep|have the kicker [ effect | bonus ] [ too | as well ]",
    CopyKeeps("kicker"),
)


@ASKED.rule(
    "count(s) as ( cast | casting [ it | a spell ] | a cast | a spell [being] cast | being cast ) for <plain-card>"
)
def _(card: NamedCard) -> Question | None:
    is_triggered = re.search(r"Whenever [^,]*casts? (?!or copy)", oracle_text(Mention(card)))
    return IsThatMany(Tally(Mention(card), "triggers", other=Gap("object")), None) if is_triggered else None


_AT = "( targeting | aiming|pointing at | at | on )"
CLAUSE.add(
    f"( {_AT} <aims> with the copy | with the copy {_AT} <aims> | aiming|pointing the copy at <aims> )",
    lambda *said: (Decide(CONTROLLER, picks=next(filter(None, said))),),
)
DOING.add(
    f"( {verb('target')} <aims> with the copy | {verb('redirect', 'retarget', 'send')} the copy to|at <aims> )",
    lambda a, b: (Decide(SAME, picks=a or b),),
)
CLAUSE.means(
    "( with|while|once ( both | the copy and the original | the original and the copy ) [is|are] on the stack "
    "| after|once the copy ( is | was | has been | gets ) ( made|created | put on the stack ) "
    "| after|once the copy is on the stack )",
    (CopyIsMade(),),
)

# A trigger that is called by its ability word.
_WORD: Phrase[Mention] = TABLE_TALK.phrase("worded-trigger")
_WORD.add(
    f"[my|the] @( {' | '.join(WORDED_TRIGGERS)} ) [ on|of|from <thing> ]",
    lambda word, it: (it if word in oracle_text(it).lower() else None) if it else Mention(Look(noun=word), "the"),
)
SUBJECT.add("<worded-trigger>", lambda it: it)
ASKED.add(
    "( trigger(s) | set(s) off ) <worded-trigger>",
    lambda it: IsThatMany(Tally(it, "triggers", other=Gap("object")), None),
)
ASKED.means(
    "draw(s) [ me ] [ a card ] for the copy", IsThatMany(Tally(Gap("object"), "triggers", other=THE_COPY), None)
)
QUESTION.add(
    f"how many times {DOES} <worded-trigger> trigger [ in total | total ]", lambda it: HowMany(Tally(it, "triggers"))
)
CLAUSE.means(
    "the copy ( is | was | has been | gets ) ( made|created | put on the stack | on the stack )", (CopyIsMade(),)
)
DOING.add(
    f"{verb('copy')} <thing> with <thing>",
    lambda spell, watcher: (
        (Has(SAME, (watcher,)), Befall(spell, "copied", by=SAME), Plainly(), Plainly())
        if watcher.zone is Zone.BATTLEFIELD
        else None
    ),
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] [ have|need to ] ( pay [ x | [the] mana | the cost | [the] kicker ] again "
    "| sacrifice|discard ( another | a second ) creature|card|land|artifact )",
    lambda who, _: PaysForCopy(who, True),
)
CLAUSE.add(
    "<able> ( point|aim|send|redirect the|my copy at|to <anyone> | target <anyone> with the|my copy "
    "| have the|my copy target <anyone> )",
    lambda who, *aims: (EXACT, CanAimCopy(who, next(filter(None, aims)))),
)
ASKED.means(
    "( give(s) me | make(s) | get(s) me ) a|another [extra] token",
    IsThatMany(Tally(Mention(Look(noun=TOKEN_MAKER), "the"), "triggers", other=Gap("object")), None),
)
COUNTED.means("storm copy|copies", ("copies", ""))


@QUESTION.rule(f"{DOES} <thing> [<adverb>] make|create a|an|another <traits> for|off|from the copy")
def _(maker: Mention, _: object, kind: str) -> Question | None:
    made = re.search(r"whenever [^.]*, create ([^.]*)", oracle_text(maker).lower())
    is_that = made and all(word in made[1] for word in kind.split())
    return IsThatMany(Tally(maker, "triggers", other=THE_COPY), None) if is_that else None


QUESTION.means(
    f"{CAN} the|my copy {_CHOOSE} ( the other | the <gist-tail> ) mode [instead]", CanAlterCopy(SAME, "mode")
)
THING.means("the|my copy , [ which is ] already on the stack ,", THE_COPY)
CLAUSE.means(
    "the original spell ( is|gets|was|got countered )",
    (SomeCopying(None), Befall(Mention(None, "original"), "countered"), Plainly()),
)
