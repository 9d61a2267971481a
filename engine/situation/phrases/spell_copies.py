"""Copies of spells and the storm count: what is said of them, and what is asked."""

import re
from dataclasses import replace

from engine.abilities.ability import Ability, TriggeredAbility
from engine.abilities.node import Ref
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.situation.copying import (
    THE_COPY,
    AllAimed,
    Bearer,
    CanAlterCopy,
    CountsForStorm,
    NthSpell,
    PaysForCopy,
    StormCount,
)
from engine.situation.grammar import CLAUSE, PREDICATE, QUESTION, STORY, TABLE_TALK, THING, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, About, Aside, Mention, Resolves, Tie, Who
from engine.situation.model import Activate, Befall, Cast, Question
from engine.situation.phrases.actions import DOING, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.looks import keyword
from engine.situation.phrases.question_claims import ASKED, Gap, about
from engine.situation.phrases.question_terms import CAN, DOES, IS, Modifiers, modified
from engine.situation.questions import Again, HowMany, IsThatMany, NewQuestion, Tally, ValueOfX
from engine.situation.stated import YOU, Look

_ME, _THEM = Who("named", YOU), Who("opponent")
_INSTANT = Mention(Look(("instant",)), "another")
_THAT_INSTANT = replace(_INSTANT, determiner="the")


def _told_of(it: Mention, *story: Cast | Befall) -> Mention:
    """Something that is spoken of in general, with the smallest story that has one."""
    return replace(it, facts=(Aside(story),))


def _a_copy() -> Mention:
    return _told_of(THE_COPY, Cast(_ME, _INSTANT), Befall(_THAT_INSTANT, "copied", by=_ME))


def _a_storm_copy() -> Mention:
    stormy = Mention(Look(("sorcery",), abilities=keyword("storm") or ()), "another")
    return _told_of(THE_COPY, Cast(_ME, _INSTANT), Cast(_ME, stormy))


_SPELL = "( a spell | an instant [ or sorcery ] [spell] | spells | instants )"
THING.add(
    f"( ( a copy | copies ) of {_SPELL} | a spell copy | spell copies | a copied spell | copied spells )", _a_copy
)
TABLE_TALK.phrases["asked-subject"].add(f"copying {_SPELL}", _a_copy)
THING.add("( a storm copy | storm copies | copies ( from | made by|with ) storm )", _a_storm_copy)
THING.means("the|my|their storm copies", replace(THE_COPY, count=None))
THING.means("the|my|their ( storm copy | copied spell | spell copy )", THE_COPY)
THING.means("the|my|their original spell", Mention(None, "original"))
# The story tells a spell from its copies only where it says "the copy" or "the original".
THING.add("<determiner> <head> and [all] its|the copies", lambda the, head: replace(the, what=head[0]))
THING.add("<head> and [all] its|the copies", lambda head: Mention(head[0]))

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
    "( count(s) ( for|toward|towards|in|with | as a spell for ) | add(s)|contribute(s) to | increase(s)|raise(s)|up ) "
    "[my|the|their] storm [count]"
)
_COUNTED: Phrase[Mention] = TABLE_TALK.phrase("storm-counted")
_COUNTED.add("<thing>", lambda it: it)
_COUNTED.add(f"( copying {_SPELL} | copies )", _a_copy)
_COUNTED.means("( playing a land | lands | land drops | a land drop )", Mention(Look(("land",)), "another"))
_COUNTED.means(
    "( a countered spell | countered spells | a spell that gets|got|is|was countered "
    "| spells that get|got|are countered )",
    _told_of(_INSTANT, Befall(_THAT_INSTANT, "countered", by=_THEM)),
)
_COUNTED.add("spells [that] <who> cast(s)", lambda who: replace(_INSTANT, owner=who))
_COUNTED.add("spells cast by <who>", lambda who: replace(_INSTANT, owner=who))
_COUNTED.means("other players|player 's spells", replace(_INSTANT, owner=_THEM))
QUESTION.add(f"{DOES} <storm-counted> [<adverb>] {_FOR_STORM} [ too | as well ]", lambda it, _: CountsForStorm(it))
QUESTION.add(f"{DOES} storm [<adverb>] count <storm-counted> [ too | as well ]", lambda _, it: CountsForStorm(it))
QUESTION.means("what is|'s the|my storm count [at]", StormCount())

_ITS = "[ for|on|of|with the|my|their|his|her|each copy|copies ]"
_ALTERED: Phrase[str] = TABLE_TALK.phrase("copy-aspect")
_CHOOSE, _NEW = "choose|pick|select|use|take", "( [a] new|different | another | other )"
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


@QUESTION.rule(f"{IS} <who> the one|player who|that <asked> [<modifiers>]")
def _(player: Who, asked: Question, modifiers: Modifiers | None) -> Question | None:
    return modified(about(player, asked), modifiers)


QUESTION.add("what is|'s ( x | the value of x ) for|on|of|in the|my copy", lambda: ValueOfX(THE_COPY))
QUESTION.add(
    "how much [total] damage [ in total | total ] from <thing> [ in total | total ]",
    lambda it: HowMany(Tally(it, "damage dealt")),
)
CLAUSE.add(
    "[with] ( everything | all [ of it|them | [the] copies ] | it and all|the|its copies ) "
    "( at | targeting | aimed|pointed at | going to|at | to ) <anyone>",
    lambda target: (AllAimed(target),),
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] get|make|create ( another | a second | an extra|additional ) <traits>",
    lambda who, _, kind: Again(IsThatMany(Tally(who, "arrivals", kind), None)) if kind.endswith("token") else None,
)


@ASKED.rule("( give(s) me | make(s) | get(s) me ) a|an|another [extra|additional] <plain-card> token|trigger")
def _(card: NamedCard) -> Question | None:
    is_triggered = re.search(r"Whenever [^.]*, create", oracle_text(Mention(card)))
    return IsThatMany(Tally(Mention(card), "triggers", other=Gap("object")), None) if is_triggered else None


@CLAUSE.rule(f"{DOES} ( <asked-subject> | that|this ) [<adverb>] ( trigger | set off ) <ability> [ too | as well ]")
def _(cause: Ref | None, _: object, abilities: tuple[Ability, ...]) -> Statements | None:
    if not any(isinstance(one, TriggeredAbility) for one in abilities) or not isinstance(cause, Mention | None):
        return None
    if cause and getattr(cause.what, "noun", "") != "copy":
        return None
    bearer = Mention(Look(abilities=abilities, noun="permanent"), "the")
    return Bearer(abilities), NewQuestion(), IsThatMany(Tally(bearer, "triggers", abilities[0].keyword, cause), None)


# A permanent that lets its controller cast a copy of a card that it has exiled.
_SCEPTER: Phrase[Mention] = TABLE_TALK.phrase("copy-caster")
_SCEPTER.add("<thing>", lambda it: it if "copy the exiled card" in oracle_text(it) else None)
_HELD: Phrase[tuple[Mention, ...]] = TABLE_TALK.phrase("copy-cast")
_HELD.add(
    "( a|the copy of <thing> | [a|an|the|my] <plain-card> [copy] )",
    lambda it, card: (replace(it, determiner="a", owner=None) if it else Mention(card),),
)
_HELD.means(
    "( a|the copy [ of my|the imprinted|exiled instant|spell|card ] | my|the imprinted instant|spell|card )", ()
)
_OFF = "( off [of] | with | from | using | via )"


def _casting_a_copy(player: Who, source: Mention, held: tuple[Mention, ...]) -> Statements:
    facts = (*source.facts, *(Tie("holding", card) for card in held))
    return (Activate(player, replace(source, facts=facts)),)


DOING.add(f"{verb('cast')} <copy-cast> {_OFF} <copy-caster>", lambda held, it: _casting_a_copy(SAME, it, held))
DOING.add(
    f"{verb('use', 'activate')} <copy-caster> to cast <copy-cast>", lambda it, held: _casting_a_copy(SAME, it, held)
)
CLAUSE.add("<copy-caster> casts <copy-cast>", lambda it, held: _casting_a_copy(CONTROLLER, it, held))
CLAUSE.add("<copy-caster>", lambda it: (About(it),) if any(isinstance(fact, Tie) for fact in it.facts) else None)
THING.add(
    f"<copy-cast> [ [that] i cast | cast ] {_OFF} <copy-caster>",
    lambda held, it: replace(THE_COPY, facts=(Aside(_casting_a_copy(_ME, it, held)),)),
)
THING.add("<copy-caster> 's copy|copies", lambda it: replace(THE_COPY, facts=(Aside(_casting_a_copy(_ME, it, ())),)))
TABLE_TALK.phrases["asked-subject"].add(
    f"( using|activating ( it | <copy-caster> ) to cast <copy-cast> | casting <copy-cast> {_OFF} ( it "
    "| <copy-caster> ) )",
    lambda a, b, c, d: replace(THE_COPY, facts=(Aside(_casting_a_copy(_ME, a or d or IT, b or c or ())),)),
)
