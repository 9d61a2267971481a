"""A commander's hits, earlier in the game or now, and what is asked of them."""

from engine.grammar import Phrase
from engine.records import replace
from engine.situation.commanders import CommanderHit, LethalHit, ResetsDamage
from engine.situation.grammar import CLAUSE, PREDICATE, QUESTION, STORY, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, Mention, Who
from engine.situation.model import Attack, Befall, Cast
from engine.situation.passing_questions import CommanderDamage, NewQuestion
from engine.situation.phrases.commanders import A_COMMANDER, GOES_HOME
from engine.situation.phrases.players import ME, OPPONENT
from engine.situation.phrases.question_terms import DOES, IS
from engine.situation.questions import Anyone, HowMany, IsThatMany, Tally, Whether

Amount = tuple[int, str]  # and what kind of damage it is said to be
_DEALT = Tally(Anyone(), "damage taken", "commander")
_EARLIER = (
    "already|earlier|before | so far | this game | last turn | in total | total | over two|three|four|several turns"
)

_AMOUNT: Phrase[Amount] = TABLE_TALK.phrase("hit-amount")
_AMOUNT.add(
    "<number> [more|total] [ @[combat|commander] damage ] [more|total] @[ in combat | unblocked ]",
    lambda number, kind, where: (number, kind or "combat" * bool(where)),
)
_HITTER: Phrase[Mention] = TABLE_TALK.phrase("hitter")
_HITTER.add("<thing>", lambda source: source)
_HITTER.add("<whose>", lambda owner: Mention(A_COMMANDER, "the", owner=owner) if owner.kind == "named" else None)
_SOMEONES = "( opponent(s)|player(s)|creature(s) ['s] | person 's )"  # "guy" has become "creature" by now
_HITTER.means(
    f"( another | the other ) [ {_SOMEONES} [commander] | 's [commander] | one ]", Mention(A_COMMANDER, "another")
)
_HITTER.means(f"( one [{_SOMEONES}] | the same | a single ) commander", Mention(A_COMMANDER, "a"))
_HITS: Phrase[tuple[tuple[Amount, Mention], ...]] = TABLE_TALK.phrase("hits")
_HITS.add("<hit-amount> from|by <hitter> [ [,] [and] <hits> ]", lambda n, source, rest: ((n, source), *(rest or ())))


def _hit(source: Mention, victim: Who | None, amount: Amount, is_past: bool = False) -> Statements:
    return (CommanderHit(source, victim, amount[0], is_past, amount[1] == "commander"),)


@CLAUSE.rule(
    f"[<who>] ( [has|have] [already|now] taken|took | ( was|got | has|have been ) hit for ) <hits> [ {_EARLIER} ]"
)
def _(victim: Who | None, hits: tuple[tuple[Amount, Mention], ...]) -> Statements:
    kind = hits[0][0][1]
    return tuple(hit for (n, _), source in hits for hit in _hit(source, victim or SAME, (n, kind), is_past=True))


CLAUSE.add(
    f"<thing> [has|had] [already] @( hit | hits ) [<who>] [again] for <hit-amount> [again] [ {_EARLIER} ]",
    lambda source, tense, victim, amount: _hit(replace(source, is_topic=True), victim, amount, tense == "hit"),
)
STORY.add("hit|hits [<who>] [again] for <hit-amount>", lambda victim, amount: _hit(TOPIC, victim, amount))
STORY.add("deals <hit-amount> to <who>", lambda amount, victim: _hit(TOPIC, victim, amount) if amount[1] else None)
STORY.means("hits|hit [ a player ] unblocked", (Attack(CONTROLLER, (TOPIC,), in_passing=True),))
CLAUSE.add(
    "<thing> [has|had] [already] dealt ( <who> <hit-amount> | <hit-amount> to <who> ) "
    f"[ under <whose> control ] [ {_EARLIER} ]",
    lambda source, early, a, b, late, _: _hit(source, early or late, a or b, True) if (a or b)[1] else None,
)
_WITH = "<who> ( with <thing> [again] for <hit-amount> | for <hit-amount> with <thing> )"
PREDICATE.add(f"hit|hits {_WITH}", lambda victim, it, a, b, late: _hit(it or late, victim, a or b))
CLAUSE.add(
    f"<who> [has|have|had] already hit {_WITH}",
    lambda _, victim, it, a, b, late: _hit(it or late, victim, a or b, True),
)
CLAUSE.add(
    "<who> is|am|are dealt <number> combat damage by <thing>", lambda victim, n, it: _hit(it, victim, (n, "combat"))
)

QUESTION.means(
    "how much commander damage ( is that|this|it | does that|this make )",
    HowMany(_DEALT),
)
QUESTION.means(f"{IS} that|this|it [still] commander damage [too]", CommanderDamage(None))
QUESTION.means(
    f"{DOES} that|this|it [still] count as commander damage ( on|to|against me|him|her|them )",
    CommanderDamage(None),
)
CLAUSE.add(
    f"{DOES} ( <its> combat damage [still] count as | <thing> [still] deal ) commander damage",
    lambda its, it: (
        Attack(CONTROLLER, (its or it,), in_passing=True),
        NewQuestion(True),
        CommanderDamage(None),
    ),
)
QUESTION.add(f"{IS} <who> ( out | knocked out | eliminated ) [ of the game ]", lambda who: Whether(who, "loses"))
QUESTION.add(f"{DOES} <who> lose|die to|from commander damage", lambda who: Whether(who, "loses"))

_TOWARD = "toward|towards|for ( the 21 [ commander damage ] | commander damage )"
_COUNT = f"[still] count(s) ( as [<number>] commander damage | {_TOWARD} )"
CLAUSE.add(
    f"{DOES} ( it | [ any of ] that|this | the|that damage ) {_COUNT} [ too | as well ]",
    lambda number: (IsThatMany(_DEALT, number) if number else CommanderDamage(None),),
)
CLAUSE.add(
    f"{DOES} [the] combat damage from <thing> [still] count as commander damage",
    lambda it: (Attack(CONTROLLER, (it,), in_passing=True), NewQuestion(True), CommanderDamage(None)),
)
QUESTION.means("how much commander damage", HowMany(_DEALT))

_MINE = Mention(A_COMMANDER, "the")
_TOTAL = "[the|my|his|her|their|its] commander damage [ count | total | it [has] already dealt | i have already taken ]"
_RESET = "( reset | go away | start over | go back to 0 )"
QUESTION.means(f"{DOES} {_TOTAL} {_RESET}", ResetsDamage())
QUESTION.means(f"{DOES} that|this ( reset | clear ) {_TOTAL}", ResetsDamage())
CLAUSE.means(
    f"{DOES} {_TOTAL} {_RESET} when|if|after the|my|a commander dies [ and [it] gets|is recast ]",
    (Befall(_MINE, "dies"), GOES_HOME, Cast(CONTROLLER, IT), NewQuestion(True), ResetsDamage()),
)
CLAUSE.means(
    f"{DOES} ( gaining life | life gain | lifegain ) ( reset | clear | remove | reduce | undo | get rid of ) {_TOTAL}",
    (CommanderHit(Mention(A_COMMANDER, "a"), ME, 10, True), Befall(ME, "gains", 10), ResetsDamage()),
)
QUESTION.means(
    "how much more [ [combat|commander] damage ] [ from it|him|her ] "
    "( [will|would] kill(s) me | is lethal | do i die to )",
    LethalHit(),
)
_ADD_UP = "( add | combine | stack | count ) [up] [their] [commander|combat] [damage] [up] [together]"
CLAUSE.means(
    f"{DOES} [my|the] [two] ( partners | partner commanders | commanders ) {_ADD_UP} [ for|toward|towards the 21 ]",
    (
        *(CommanderHit(Mention(A_COMMANDER, "another", owner=ME), OPPONENT, n, True) for n in (11, 10)),
        Whether(OPPONENT, "loses"),
    ),
)
