"""Questions of how many, how much, the most and the least."""

from collections.abc import Callable

from engine.abilities.node import Ref
from engine.abilities.types import CARD_TYPES
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK
from engine.situation.measures import MEASURES, STATS
from engine.situation.mentions import SAME, Mention, Together, Who
from engine.situation.model import Question
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.question_claims import TRIGGERS, about, suits
from engine.situation.phrases.question_terms import CAN, DOES, IS, Modifiers, cards_in, modified
from engine.situation.question_shorthand import Unsaid
from engine.situation.questions import Anyone, Extreme, HowMany, HowManyOf, IsThatMany, Tally, Whether
from engine.situation.stated import YOU, Look

Counted = tuple[str, str]
ANYONE = Anyone()
BE = f"( {IS}|get|gets|be | will|would be|get )"
_VERB: Phrase[str] = TABLE_TALK.phrase("counting-verb")
_VERB.table({verb: verb for measure in MEASURES.values() for verb in measure.verbs})
_VERB.table({"( push|get|trample through | trample over )": "push", "assign": "deal"})


def tally_of(counted: Counted, subject: Ref, verb: str) -> Tally | None:
    noun, kind = counted
    if noun == "mana" and kind and verb not in MEASURES["mana added"].verbs:
        return None
    if kind == "lifelink" and verb not in MEASURES["life gained"].verbs:
        return None
    if verb == "push":
        return Tally(Who("controller"), "damage taken", kind) if noun == "damage" else None
    for name, measure in MEASURES.items():
        if measure.noun == noun and verb in measure.verbs and suits(measure.sort, subject):
            return Tally(subject, name, kind)
    return None


def if_a_thing(ref: Ref | None) -> Ref | None:
    return ref if isinstance(ref, Mention) else None


def _of_theirs(whose: str, asked: Question) -> Question | None:
    claim = about(
        Mention(Look(("creature",)), "the", None, Who("named", YOU) if whose == "mine" else Who("they")), asked
    )
    return HowManyOf(claim) if isinstance(claim, Whether) else None


def _asking(ask: Callable[[Tally], Question], tally: Tally | None, modifiers: Modifiers | None) -> Question | None:
    return modified(ask(tally), modifiers) if tally else None


HOW_MANY = "how much|many [total|more]"
QUESTION.add(
    f"{HOW_MANY} <counted> [ in total | total ] ( {DOES} <asked-subject> | {IS} <asked-subject> going to ) "
    "[<still>] <counting-verb> [<modifiers>]",
    lambda noun, subject, later, _, verb, how: _asking(HowMany, tally_of(noun, subject or later, verb), how),
)
QUESTION.add(
    f"{HOW_MANY} cards {DOES} <asked-subject> have [left] <whereabouts>",
    lambda player, zone: _asking(HowMany, tally_of((cards_in(zone), ""), player, "have"), None),
)
for _verb, _noun in {
    "take": "damage",
    "deal": "damage",
    "gain": "life",
    "lose": "life",
    "draw": "cards",
    "discard": "cards",
    "mill": "cards",
}.items():
    QUESTION.add(
        f"how much|many {DOES} <asked-subject> [<still>] {_verb} [<modifiers>]",
        lambda subject, _, how, n=_noun, v=_verb: _asking(HowMany, tally_of((n, ""), subject, v), how),
    )

QUESTION.add(
    f"how much|many [damage] ( {DOES} <who> have|need to | must <who> ) assign to <anyone>",
    lambda player, other, whom: Extreme(Tally(player or other, "damage caused", other=whom), False),
)
QUESTION.add(
    f"how many times {DOES} <thing> ( deal [combat] damage | hit ) [ in one|a|that combat ]",
    lambda it: HowMany(Tally(it, "hits")),
)
QUESTION.add("how many of @( mine | his | hers | theirs ) [will|would] <asked>", _of_theirs)
_OVER = "( trample [over|through] | go|get|push|carry over|through ) [ to <who> ]"
QUESTION.add(
    f"( how much [damage] {CAN} [<anyone>] | what is|'s the most [damage] [that] [<anyone>] {CAN} ) {_OVER}",
    lambda a, b, whom: Extreme(Tally(whom or Who("controller"), "damage taken", other=if_a_thing(a or b)), True),
)
QUESTION.add(f"how much {DOES} <thing> hit for", lambda it: HowMany(Tally(it, "damage dealt")))
QUESTION.add(
    f"how many {DOES} <thing> ( enter | come in|back ) with", lambda it: HowMany(Tally(it, "counters on entering"))
)
QUESTION.add(f"how many {DOES} <who> make|create", lambda player: HowMany(Tally(player, "arrivals", "token")))
QUESTION.add(
    f"how many creatures {DOES} <who> lose",
    lambda player: HowManyOf(Whether(Mention(Look(("creature",)), "the", None, player), "gone")),
)
QUESTION.add("is it|that <number> damage", lambda number: IsThatMany(Tally(ANYONE, "damage caused"), number))

QUESTION.add(
    f"{HOW_MANY} <counted> [ in total | total ] <counted-passive> [<modifiers>]",
    lambda noun, done, how: _asking(HowMany, tally_of(noun, *done), how),
)
QUESTION.add(
    f"{HOW_MANY} @[combat|commander] damage [ {BE} dealt | is that | is it | does that|this deal|do ] [<modifiers>]",
    lambda kind, how: _asking(HowMany, Tally(ANYONE, "damage caused", kind), how),
)
QUESTION.add(
    f"{HOW_MANY} cards ( {IS} | will be | end up ) [left] in <whose> <asked-zone>",
    lambda player, zone: _asking(HowMany, tally_of((cards_in(zone), ""), player, "have"), None),
)
QUESTION.means(
    "how much|many ( trample(s) over | go|goes|get(s) through )", HowMany(Tally(Who("controller"), "damage taken"))
)
CLAUSE.add(
    f"{HOW_MANY} <counted> {DOES} <who> have|need to sacrifice [in order] to <deed>",
    lambda noun, who, deed: (
        (*done_by(who, deed), HowMany(tally)) if (tally := tally_of(noun, SAME, "sacrifice")) else None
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
    f"{HOW_MANY} <counted> [ in total | total ]",
    lambda noun: (
        _asking(
            HowMany, tally_of(noun, *((Who("controller"), "have") if noun[1] == "poison" else _IMPLIED[noun[0]])), None
        )
        if noun[0] in _IMPLIED and noun[1] not in CARD_TYPES
        else None
    ),
)
QUESTION.add(
    f"how many times {DOES} ( <thing> | <asked-its> <which-trigger> ) [<adverb>] {TRIGGERS} [<modifiers>]",
    lambda it, its, which, _, how: _asking(HowMany, Tally(it or its, "triggers", which or ""), how),
)
QUESTION.add(
    f"how many times {DOES} <who> gain life [<modifiers>]",
    lambda player, how: _asking(HowMany, Tally(player, "life gains"), how),
)
QUESTION.add(
    f"how many ( triggers | triggered abilities ) of|from <thing> ( {BE} put | go ) on|onto the stack",
    lambda it: HowMany(Tally(it, "triggers")),
)
QUESTION.add(
    "how many <thing> triggers [ do|does|will <who> get | is that | are there ]",
    lambda it, _: HowMany(Tally(it, "triggers")),
)

WHAT_IS = "what ( is | 's | are | will|would be )"
_STAT: Phrase[str] = TABLE_TALK.phrase("asked-stat")
_STAT.table({stat: stat for stat in (*STATS, "loyalty")} | {"converted mana cost": "mana value"})
_STAT.table({"combined power": "total power"})


def _stat(subject: Ref, stat: str) -> Question | None:
    if stat == "loyalty":
        return HowMany(Tally(subject, "counters", stat))
    if isinstance(subject, Mention) and subject.what == Look(("creature",)) and subject.count is None and subject.owner:
        subject = subject.owner if stat.startswith("total") else subject
    return HowMany(Tally(subject, stat)) if suits(STATS[stat], subject) else None


QUESTION.add(f"{WHAT_IS} ( <its> | <whose> ) <asked-stat>", lambda it, whose, stat: _stat(it or whose, stat))
_IN_PLAY = "[ once|when|while|after ( it is|'s | its ) ] ( on the battlefield | in play )"
CLAUSE.add(
    f"{WHAT_IS} <its> <asked-stat> {_IN_PLAY}",
    lambda it, stat: (HowMany(Tally(it, stat)),) if STATS.get(stat) == "object" else None,
)
CLAUSE.add(
    f"{WHAT_IS} the <asked-stat> of <thing> once|when|while|after ( it is|'s | its ) ( on the battlefield | in play )",
    lambda stat, it: (HowMany(Tally(it, stat)),) if STATS.get(stat) == "object" else None,
)
CLAUSE.add(
    f"{WHAT_IS} ( <its> mana value | the mana value of <thing> ) "
    "( [ when|while ( it is|'s | its ) ] on the stack | as a spell )",
    lambda its, it: (EXACT, HowMany(Tally(its or it, "mana value on the stack"))),
)
QUESTION.add(
    f"( {WHAT_IS} the <asked-stat> of each [one] | ( {WHAT_IS} | how big is ) each ( one 's | ones ) <asked-stat> )",
    lambda a, b: _stat(Mention(None, count=None), a or b),
)
QUESTION.add("what will|would <its> <asked-stat> be", _stat)
QUESTION.add(f"{WHAT_IS} the <asked-stat> of <anyone>", lambda stat, it: _stat(it, stat))
QUESTION.add(
    f"{WHAT_IS} the total @( power | toughness ) of all [of] <whose> creatures",
    lambda stat, player: HowMany(Tally(player, f"total {stat}")),
)
QUESTION.add(
    f"( how much | what ) <asked-stat> {DOES} <anyone> have",
    lambda stat, it: None if stat == "loyalty" else _stat(it, stat),
)
QUESTION.add(
    f"( {WHAT_IS} <whose> [resulting|new|final] life [total] "
    "| what will|would <whose> [resulting|new|final] life [total] be )",
    lambda a, b: HowMany(Tally(a or b, "life")),
)
QUESTION.add(
    f"( what | how much ) [ life [total] ] ( {IS} <who> [left] | {DOES} <who> ( be | end [up] ) ) at",
    lambda a, b: HowMany(Tally(a or b, "life")),
)
QUESTION.add(f"what [ life [total] ] {DOES} <who> go [up|down] to", lambda player: HowMany(Tally(player, "life")))
QUESTION.add(
    f"( what | how much ) [loyalty] ( {IS}|'s <thing> [left] | {DOES} <thing> ( be | end [up] ) ) at",
    lambda a, b: HowMany(Tally(a or b, "counters", "loyalty")),
)
QUESTION.add(
    f"( how much life {DOES} <who> ( start [off] | begin [the game] ) with | {WHAT_IS} the starting life [total] )",
    lambda player: HowMany(Tally(player or SAME, "starting life")),
)


@QUESTION.rule(f"how many [of] <asked-subject> ( [will|would] <asked> | {IS} <asked-state> ) [<modifiers>]")
def _(things: Ref, asked: Question | None, state: Question | None, modifiers: Modifiers | None) -> Question | None:
    said = asked or state
    claim = said and modified(about(things, said), modifiers)
    is_several = isinstance(things, Together) or (isinstance(things, Mention) and things.count != 1)
    if not is_several or getattr(things, "what", None) == Look(noun="card"):  # which is a count of a zone
        return None
    return HowManyOf(claim) if isinstance(claim, Whether) and claim.subject == things else None


@QUESTION.rule(f"how many of <asked-subject> {CAN} <asked>")
def _(things: Ref, asked: Question) -> Question | None:
    claim = about(things, asked)
    return HowManyOf(claim, at_most=True) if isinstance(claim, Whether) and claim.subject == things else None


QUESTION.add(
    f"( {WHAT_IS} the most blockers [that] <anyone> {CAN} | how many [ of the ] blockers {CAN} <anyone> ) kill "
    "[ with combat damage ] [ at most ]",
    lambda *_: HowManyOf(Whether(Mention(Look(("creature",), noun="blocker"), "the", None), "dies"), at_most=True),
)

QUESTION.add(
    f"how many of <thing> {CAN} <anyone> kill",
    lambda them, _: HowManyOf(Whether(them, "dies"), at_most=True) if them.count != 1 else None,
)

_MOST: Phrase[bool] = TABLE_TALK.phrase("most")
_MOST.means("most|maximum|max|greatest|largest|highest|biggest [possible] [ amount|number of ]", True)
_MOST.means("least|minimum|fewest|smallest|lowest [possible] [ amount|number of ]", False)


def _extreme(most: bool, tally: Tally | None, modifiers: Modifiers | None) -> Question | None:
    return _asking(lambda counted: Extreme(counted, most), tally, modifiers)


QUESTION.add(
    f"{WHAT_IS} the <most> [total] <counted> [that] <asked-subject> {CAN} [possibly] <counting-verb> [<modifiers>]",
    lambda most, noun, subject, verb, how: _extreme(most, tally_of(noun, subject, verb), how),
)
QUESTION.add(
    f"{WHAT_IS} the <most> <counted> that {CAN} <counted-passive> [<modifiers>]",
    lambda most, noun, done, how: _extreme(most, tally_of(noun, *done), how),
)
QUESTION.add(
    f"{HOW_MANY} <counted> {CAN} ( <asked-subject> <counting-verb> | <counted-passive> ) [at most] [<modifiers>]",
    lambda noun, subject, verb, done, how: _extreme(True, tally_of(noun, *(done or (subject, verb))), how),
)

QUESTION.add(
    f"{WHAT_IS} the <most> <counted> [that] <anyone> {CAN} give [<who>]",
    lambda most, noun, _, whom: _extreme(most, tally_of(noun, whom or Who("opponent"), "get"), None),
)

# A word or two with a question mark.
_TERSE: Phrase[Question] = TABLE_TALK.phrase("terse")
_TERSE.means("( total damage | damage total )", HowMany(Tally(ANYONE, "damage caused")))
_TERSE.add("[its|final] <asked-stat>", lambda stat: _stat(Mention(None), stat))
_TERSE.add("<most> [trample] damage to <who>", lambda most, whom: Extreme(Tally(whom, "damage taken"), most))
_TERSE.means("how much", Unsaid(ANYONE, "get"))
_TERSE.table({"dead": Whether(Mention(None), "dead"), "lethal": Whether(Who("controller"), "dies")})
CLAUSE.add("<terse>", lambda question: (NewQuestion(is_terse=True), question))
