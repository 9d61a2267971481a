"""Questions of how many, how much, the most and the least."""

from collections.abc import Callable
from dataclasses import replace

from engine.abilities.node import Ref
from engine.abilities.types import CARD_TYPES
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.measures import MEASURES, STATS
from engine.situation.mentions import SAME, Mention, Together, Who
from engine.situation.model import Action, Attack, Cast, Question
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.question_claims import TRIGGERS, about, suits
from engine.situation.phrases.question_terms import CAN, DOES, IS, Modifiers, cards_in, modified
from engine.situation.questions import (
    Anyone,
    BiggestX,
    CostOf,
    Extreme,
    HowMany,
    HowManyOf,
    IsThatMany,
    NewQuestion,
    Tally,
    Whether,
)
from engine.situation.stated import Look

Counted = tuple[str, str]
ANYONE = Anyone()
_VERB: Phrase[str] = TABLE_TALK.phrase("counting-verb")
_VERB.table({verb: verb for measure in MEASURES.values() for verb in measure.verbs})
_VERB.table({"( push|get|trample through | trample over )": "push", "assign": "deal"})


def _tally(counted: Counted, subject: Ref, verb: str) -> Tally | None:
    noun, kind = counted
    if noun == "mana" and kind and verb not in MEASURES["mana added"].verbs:
        return None
    if verb == "push":
        return Tally(Who("controller"), "damage taken", kind) if noun == "damage" else None
    for name, measure in MEASURES.items():
        if measure.noun == noun and verb in measure.verbs and suits(measure.sort, subject):
            return Tally(subject, name, kind)
    return None


def _asking(ask: Callable[[Tally], Question], tally: Tally | None, modifiers: Modifiers | None) -> Question | None:
    return modified(ask(tally), modifiers) if tally else None


_HOW_MANY = "how much|many [total|more]"
QUESTION.add(
    f"{_HOW_MANY} <counted> [ in total | total ] ( {DOES} <asked-subject> | {IS} <asked-subject> going to ) "
    "[<still>] <counting-verb> [<modifiers>]",
    lambda noun, subject, later, _, verb, how: _asking(HowMany, _tally(noun, subject or later, verb), how),
)
QUESTION.add(
    f"{_HOW_MANY} cards {DOES} <asked-subject> have [left] <whereabouts>",
    lambda player, zone: _asking(HowMany, _tally((cards_in(zone), ""), player, "have"), None),
)
for _verb, _noun in {"take": "damage", "deal": "damage", "gain": "life", "lose": "life", "draw": "cards"}.items():
    QUESTION.add(
        f"how much|many {DOES} <asked-subject> [<still>] {_verb} [<modifiers>]",
        lambda subject, _, how, n=_noun, v=_verb: _asking(HowMany, _tally((n, ""), subject, v), how),
    )

QUESTION.add(f"how much {DOES} <thing> hit for", lambda it: HowMany(Tally(it, "damage dealt")))
QUESTION.add(
    f"how many {DOES} <thing> ( enter | come in|back ) with", lambda it: HowMany(Tally(it, "counters on entering"))
)
QUESTION.add(f"how many {DOES} <who> get|make|create", lambda player: HowMany(Tally(player, "arrivals", "token")))
QUESTION.add(
    f"how many creatures {DOES} <who> lose",
    lambda player: HowManyOf(Whether(Mention(Look(("creature",)), "the", None, player), "gone")),
)
QUESTION.add("is it|that <number> damage", lambda number: IsThatMany(Tally(ANYONE, "damage caused"), number))

# With no subject: "how much damage is dealt to it", "how many tokens are created".
_BE = f"( {IS}|get|gets|be | will|would be|get )"
_DONE: Phrase[tuple[Ref, str]] = TABLE_TALK.phrase("counted-passive")
_DONE.add(f"{_BE} dealt|done to <anyone>", lambda whom: (whom, "take"))
_DONE.add("( trample(s)|go|goes|get(s) over|through | be assigned ) to <anyone>", lambda whom: (whom, "take"))
_DONE.means("( trample(s) over | go|goes|get(s) through )", (Who("controller"), "take"))
_DONE.add(f"( {_BE} put|placed | go|goes ) on|onto <thing>", lambda it: (it, "get"))
_DONE.add(f"( {IS} | end(s) up | remain(s) | will|would be ) [left] on <thing>", lambda it: (it, "have"))
_DONE.means(f"{IS} left", (Mention(None), "have"))
_DONE.means(f"{_BE} created|made", (ANYONE, "create"))
_DONE.means(f"{_BE} drawn", (ANYONE, "draw"))
_DONE.means(f"{_BE} gained", (ANYONE, "gain"))
_DONE.means(f"( {_BE} added|produced|made | is that | does that make|give|add|produce )", (SAME, "add"))
_DONE.means(f"{IS} there", (ANYONE, "control"))
QUESTION.add(
    f"{_HOW_MANY} <counted> [ in total | total ] <counted-passive> [<modifiers>]",
    lambda noun, done, how: _asking(HowMany, _tally(noun, *done), how),
)
QUESTION.add(
    f"{_HOW_MANY} damage [ {_BE} dealt | is that | is it ] [<modifiers>]",
    lambda how: _asking(HowMany, Tally(ANYONE, "damage caused"), how),
)
QUESTION.add(
    f"{_HOW_MANY} cards ( {IS} | will be | end up ) [left] in <whose> <asked-zone>",
    lambda player, zone: _asking(HowMany, _tally((cards_in(zone), ""), player, "have"), None),
)
QUESTION.means(
    "how much|many ( trample(s) over | go|goes|get(s) through )", HowMany(Tally(Who("controller"), "damage taken"))
)
CLAUSE.add(
    f"{_HOW_MANY} <counted> {DOES} <who> have|need to sacrifice [in order] to <deed>",
    lambda noun, who, deed: (
        (*done_by(who, deed), HowMany(tally)) if (tally := _tally(noun, SAME, "sacrifice")) else None
    ),
)
# With no verb at all: "how many tokens?"
_IMPLIED: dict[str, tuple[Ref, str]] = {
    "permanents": (ANYONE, "create"),
    "mana": (SAME, "get"),
    "cards": (ANYONE, "draw"),
}
_IMPLIED |= {"counters": (Mention(None), "have"), "triggers": (ANYONE, "get")}
QUESTION.add(
    f"{_HOW_MANY} <counted> [ in total | total ]",
    lambda noun: (
        _asking(HowMany, _tally(noun, *_IMPLIED[noun[0]]), None)
        if noun[0] in _IMPLIED and noun[1] not in CARD_TYPES
        else None
    ),
)
QUESTION.add(
    f"how many times {DOES} ( <thing> | <its> <which-trigger> ) [<adverb>] {TRIGGERS} [<modifiers>]",
    lambda it, its, which, _, how: _asking(HowMany, Tally(it or its, "triggers", which or ""), how),
)
QUESTION.add("how many <thing> triggers do|does|will <who> get", lambda it, _: HowMany(Tally(it, "triggers")))

_WHAT_IS = "what ( is | 's | are | will|would be )"
_STAT: Phrase[str] = TABLE_TALK.phrase("asked-stat")
_STAT.table({stat: stat for stat in (*STATS, "loyalty")} | {"converted mana cost": "mana value"})
_STAT.table({"combined power": "total power"})


def _stat(subject: Ref, stat: str) -> Question | None:
    if stat == "loyalty":
        return HowMany(Tally(subject, "counters", stat))
    if isinstance(subject, Mention) and subject.what == Look(("creature",)) and subject.count is None and subject.owner:
        subject = subject.owner if stat.startswith("total") else subject
    return HowMany(Tally(subject, stat)) if suits(STATS[stat], subject) else None


QUESTION.add(f"{_WHAT_IS} ( <its> | <whose> ) <asked-stat>", lambda it, whose, stat: _stat(it or whose, stat))
_IN_PLAY = "[ once|when|while|after ( it is|'s | its ) ] ( on the battlefield | in play )"
CLAUSE.add(
    f"{_WHAT_IS} <its> <asked-stat> {_IN_PLAY}",
    lambda it, stat: (HowMany(Tally(it, stat)),) if STATS.get(stat) == "object" else None,
)
CLAUSE.add(
    f"{_WHAT_IS} the <asked-stat> of <thing> once|when|while|after ( it is|'s | its ) ( on the battlefield | in play )",
    lambda stat, it: (HowMany(Tally(it, stat)),) if STATS.get(stat) == "object" else None,
)
CLAUSE.add(
    f"{_WHAT_IS} ( <its> mana value | the mana value of <thing> ) "
    "( [ when|while ( it is|'s | its ) ] on the stack | as a spell )",
    lambda its, it: (NewQuestion(is_exact=True), HowMany(Tally(its or it, "mana value on the stack"))),
)
QUESTION.add("what will|would <its> <asked-stat> be", _stat)
QUESTION.add(f"{_WHAT_IS} the <asked-stat> of <anyone>", lambda stat, it: _stat(it, stat))
QUESTION.add(
    f"{_WHAT_IS} the total @( power | toughness ) of all [of] <whose> creatures",
    lambda stat, player: HowMany(Tally(player, f"total {stat}")),
)
QUESTION.add(
    f"( how much | what ) <asked-stat> {DOES} <anyone> have",
    lambda stat, it: None if stat == "loyalty" else _stat(it, stat),
)
QUESTION.add(
    f"( {_WHAT_IS} <whose> life [total] | what will|would <whose> life [total] be )",
    lambda a, b: HowMany(Tally(a or b, "life")),
)
QUESTION.add(
    f"( what | how much ) [ life [total] ] ( {IS} <who> [left] | {DOES} <who> ( be | end [up] ) ) at",
    lambda a, b: HowMany(Tally(a or b, "life")),
)


@QUESTION.rule(f"how many [of] <asked-subject> ( [will|would] <asked> | {IS} <asked-state> ) [<modifiers>]")
def _(things: Ref, asked: Question | None, state: Question | None, modifiers: Modifiers | None) -> Question | None:
    said = asked or state
    claim = said and modified(about(things, said), modifiers)
    is_several = isinstance(things, Together) or (isinstance(things, Mention) and things.count != 1)
    if not is_several or getattr(things, "what", None) == Look(noun="card"):  # which is a count of a zone
        return None
    return HowManyOf(claim) if isinstance(claim, Whether) and claim.subject == things else None


_MOST: Phrase[bool] = TABLE_TALK.phrase("most")
_MOST.means("most|maximum|max|greatest|largest|highest|biggest [possible] [ amount|number of ]", True)
_MOST.means("least|minimum|fewest|smallest|lowest [possible] [ amount|number of ]", False)


def _extreme(most: bool, tally: Tally | None, modifiers: Modifiers | None) -> Question | None:
    return _asking(lambda counted: Extreme(counted, most), tally, modifiers)


QUESTION.add(
    f"{_WHAT_IS} the <most> <counted> [that] <asked-subject> {CAN} [possibly] <counting-verb> [<modifiers>]",
    lambda most, noun, subject, verb, how: _extreme(most, _tally(noun, subject, verb), how),
)
QUESTION.add(
    f"{_WHAT_IS} the <most> <counted> that {CAN} <counted-passive> [<modifiers>]",
    lambda most, noun, done, how: _extreme(most, _tally(noun, *done), how),
)
QUESTION.add(
    f"{_HOW_MANY} <counted> {CAN} ( <asked-subject> <counting-verb> | <counted-passive> ) [at most] [<modifiers>]",
    lambda noun, subject, verb, done, how: _extreme(True, _tally(noun, *(done or (subject, verb))), how),
)


def _cost(player: Who, actions: tuple[Action, ...]) -> Question | None:
    (action, *rest) = actions
    return None if rest or action.player != SAME else CostOf(replace(action, player=player))


def _after(deed: Statements, tally: Tally | None) -> Statements | None:
    return (*deed, IsThatMany(tally, None)) if tally else None


_HOW_MUCH = "( how much [ [total] mana ] | what )"
_CASTER = Who("controller")
QUESTION.add(
    f"{_HOW_MUCH} {DOES} <thing> [<adverb>] cost [<who>] [ to cast [from there] ] [ in total | total ]",
    lambda it, _, player: CostOf(Cast(player or _CASTER, it)),
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] cost [<who>] @( more | less | extra ) [mana] [to cast]",
    lambda it, _, player, change: CostOf(Cast(player or _CASTER, it), change.replace("extra", "more")),
)
CLAUSE.add(
    f"{DOES} <who> [still] have|need to pay [ extra | anything ] [in order] to <deed>",
    lambda who, deed: (
        (*done_by(who, deed), IsThatMany(Tally(SAME, "mana paid"), None)) if isinstance(deed[0], Attack) else None
    ),
)
CLAUSE.add(
    f"{DOES} <who> [still] have|need to sacrifice a|an <counted> [in order] to <deed>",
    lambda who, noun, deed: _after(done_by(who, deed), _tally(noun, SAME, "sacrifice")),
)
QUESTION.add("how much [ [total] mana ] is <thing> [to cast]", lambda it: CostOf(Cast(_CASTER, it)))
QUESTION.add(f"{_WHAT_IS} the [total] cost ( of | to cast ) <thing>", lambda it: CostOf(Cast(_CASTER, it)))
QUESTION.add(
    f"{_HOW_MUCH} {DOES} ( it cost [ [for] <who> ] "
    "| <who> ( [ have|need to ] pay|spend | need ) ) [in order] to <deed>",
    lambda it, player, actions: _cost(player or it or SAME, actions),
)
QUESTION.add(
    f"{_HOW_MUCH} {DOES} <who> [ have|need to ] pay|spend for <thing>", lambda player, it: CostOf(Cast(player, it))
)
QUESTION.add(f"how much {DOES} <who> [ have|need to ] pay", lambda player: HowMany(Tally(player, "mana paid")))
QUESTION.add(f"( how much is | {_WHAT_IS} ) the [commander] tax", lambda: HowMany(Tally(SAME, "tax paid")))
QUESTION.add(
    f"{_WHAT_IS} the most|maximum|max|greatest|largest|highest|biggest [ value of|for ] x [that] "
    f"[ <who> {CAN} do|choose|pick|get|cast|pay|afford|make|use ] ( on|for|with <thing> | <thing> for|with )",
    lambda player, it, before: BiggestX(Cast(player or SAME, it or before)),
)
QUESTION.add(f"how big|large|high {CAN} x be on|for <thing>", lambda it: BiggestX(Cast(SAME, it)))
QUESTION.add(
    f"{_WHAT_IS} the biggest x that <who> can choose to <deed>",
    lambda player, deed: BiggestX(replace(deed[0], player=player)) if [type(one) for one in deed] == [Cast] else None,
)
