"""An effect spoken of as a noun ("does the draw still happen?", "does that stop the ping?"), and its order."""

from engine.abilities.ability import Ability
from engine.abilities.node import Ref
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import IT, Has, Mention, Who
from engine.situation.model import Befall, Question
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.details import type_line
from engine.situation.phrases.question_claims import ASKED, OBJECT, PLAYER, about
from engine.situation.phrases.question_counts import ANYONE, WHAT_IS
from engine.situation.phrases.question_frames import CLAIMED, denied_if
from engine.situation.phrases.question_terms import CAN, DOES, IS
from engine.situation.question_sequences import ChoosesOrder, Precedes, is_placed
from engine.situation.questions import (
    Causes,
    Changes,
    Denied,
    Extreme,
    HowMany,
    IsThatMany,
    Must,
    Possibly,
    Tally,
    Whether,
)
from engine.situation.stated import YOU, Look

_RESOLVES = Whether(IT, "resolves", "ability")

# What would be counted, with whoever gets it left open.
_EFFECT: Phrase[Tally] = TABLE_TALK.phrase("effect-noun")
_EFFECT.table(
    {
        "the|my [card] draw(s)": Tally(PLAYER, "cards drawn"),
        "the|my ( lifegain | life gain | lifelink [life] )": Tally(PLAYER, "life gained"),
        "the|my ping(s)": Tally(PLAYER, "damage caused", "noncombat"),
        "the|my drain": Tally(PLAYER, "life gained"),
    }
)


def _happens(tally: Tally, player: Ref = ANYONE) -> Question:
    return IsThatMany(replace(tally, subject=player), None)


_STILL_HAPPENS = "[<adverb>] ( happen | go through | go off | work | resolve )"
QUESTION.add(f"{DOES} <effect-noun> {_STILL_HAPPENS}", lambda tally, _: _happens(tally))
ASKED.add("get(s) <effect-noun>", lambda tally: _happens(tally, PLAYER))
QUESTION.add(f"{DOES} that|this stop|cancel|prevent <effect-noun>", lambda tally: Denied(_happens(tally)))


@CLAUSE.rule(f"{DOES} <who> [<adverb>] ( lose | miss [ out on ] ) ( <effect-noun> | the cards )")
def _(player: Who, _: object, tally: Tally | None) -> Statements:
    return EXACT, Denied(_happens(tally or Tally(player, "cards drawn"), player))


_ABILITY = "the|its|my|his|her|their ability|effect"
CLAUSE.means(
    f"{DOES} {_ABILITY} [still] ( happen | go through | go off | work )", (NewQuestion(is_loose=True), _RESOLVES)
)
QUESTION.means(
    f"( {DOES} that|this stop|cancel|counter|negate {_ABILITY}|trigger|etb "
    f"| {DOES} {_ABILITY}|trigger|etb ( go away | disappear | get cancelled|canceled|stopped ) "
    f"| {IS} {_ABILITY}|trigger|etb countered|cancelled|canceled|stopped|lost )",
    Denied(_RESOLVES),
)
QUESTION.add(
    f"{DOES} this|that|it [still] count ( for | toward|towards ) <thing>",
    lambda it: IsThatMany(Tally(it, "triggers"), None) if it.what and not isinstance(it.what, Look) else None,
)
QUESTION.add(
    f"{DOES} the <which-trigger> ( happen | trigger ) <asked-times>",
    lambda which, times: IsThatMany(Tally(IT, "triggers", which), times),
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] get @( prowess | cascade | exalted | storm | extort )",
    lambda _, __, keyword: IsThatMany(Tally(IT, "triggers", keyword), None),
)
QUESTION.add("did <who> [<adverb>] cast <thing>", lambda _, __, it: Whether(it, "cast"))
QUESTION.add(
    f"{DOES} <keyword> [<adverb>] kill <thing>", lambda _, __, it: Whether(it, "dies") if it.count == 1 else None
)
CLAUSE.means("is that|this [still] lethal|enough", (NewQuestion(is_loose=True), Whether(IT, "dies", is_killing=True)))
QUESTION.means("how many cards is that", HowMany(Tally(ANYONE, "cards drawn")))

ASKED.means("( get(s) bigger | grow(s) | get(s) the <keyword> bonus )", Whether(OBJECT, "boosted", "the bonus"))
ASKED.means("hit(s)|reach|reaches|touch|touches the battlefield|board|field", Whether(OBJECT, "enters"))
ASKED.means("( deck(s) myself|himself|herself|themselves | deck(s) out )", Whether(PLAYER, "loses"))
ASKED.means("take(s) [any] damage back", IsThatMany(Tally(OBJECT, "damage taken"), None))
ASKED.add("finish|finishes ( <thing> off | off <thing> )", lambda a, b: Causes(OBJECT, Whether(a or b, "dies")))
ASKED.add("take(s) <thing> [down] with it", lambda it: Causes(OBJECT, Whether(it, "dies")))
ASKED.add("( enter(s) | come(s) in ) with <number>", lambda n: IsThatMany(Tally(OBJECT, "counters on entering"), n))
QUESTION.add(
    f"{WHAT_IS} the <most> [counters] [that] <thing> {CAN} ( enter | come in ) with",
    lambda most, it: Extreme(Tally(it, "counters on entering"), most),
)


@CLAUSE.rule(f"{DOES} <ability> [<adverb>] work|apply|matter [here]")
def _(abilities: tuple[Ability, ...], _: object) -> Statements:
    holder = Mention(Look(("creature",), abilities=abilities), "the")
    return NewQuestion(is_loose=True), Changes(holder, keyword=abilities[0].keyword)


@CLAUSE.rule("<question> before ( <claimed> | <asked-ing> )")
def _(first: Question, second: Question | None, doing: Question | None) -> Statements | None:
    first = first.question if isinstance(first, Causes | Must) else first
    second = second.question if isinstance(second, Possibly) else second
    if doing and isinstance(first, Whether):
        second = about(IT if isinstance(first.subject, Mention) else first.subject, doing)
    if not second or not (isinstance(first, Whether | IsThatMany) and is_placed(second)):
        return None
    return EXACT, Precedes(first, second)


_ORDER = "( choose|pick|decide the order [ of the|my triggers|effects ] | stack|order [ the | my ] triggers|them )"
QUESTION.add(
    f"( <able> | {DOES} <who> [get to] ) {_ORDER} [ however i want|like | in any order ]",
    lambda able, player: ChoosesOrder(able or player),
)
CLAIMED.add(
    "<its> ability|trigger @[ won't | doesn't ] resolve(s)",
    lambda it, denial: denied_if(denial, Whether(it, "resolves", "ability")),
)
QUESTION.add(
    "have|has <who> [already|just] @( lost | won ) [ the game ]",
    lambda player, verb: Whether(player, "loses" if verb == "lost" else "wins"),
)
QUESTION.add(
    f"{DOES} <who> [still] avoid|dodge the ( [<number>] life [loss] | [<number>] @( damage ) )",
    lambda player, n, m, noun: Denied(
        IsThatMany(Tally(player, "damage taken" if noun else "life lost"), n or m, definite=bool(n or m))
    ),
)
QUESTION.add(
    f"{IS} <asked-its> damage [<adverb>] prevented [too]",
    lambda it, _: Denied(IsThatMany(Tally(it, "damage dealt"), None)) if it.what else None,
)
ASKED.means("draw(s) twice", IsThatMany(Tally(PLAYER, "cards drawn"), 2))


QUESTION.means(
    "<able> split|assign|divide|spread [ <its> | the | my ] damage "
    "( so [that] both|all [the] blockers die | to kill both|all [ [the] blockers ] )",
    Possibly(Whether(Mention(Look(("creature",), noun="blocker"), "the", None), "dies", is_of_all=True)),
)


@QUESTION.rule("<able> split|assign|divide|spread [ <its> | the | my ] damage so [that] <claimed>")
def _(_: Who, __: Mention | None, claim: Question) -> Question | None:
    is_of_deaths = isinstance(claim, Whether) and claim.claim == "dies" and isinstance(claim.subject, Mention)
    return Possibly(replace(claim, is_of_all=True)) if isinstance(claim, Whether) and is_of_deaths else None


ASKED.add("@( persist | undying ) again", lambda keyword: Whether(OBJECT, "returns through", keyword))
QUESTION.add(f"what {DOES} <thing> ( enter | come in ) with", lambda it: HowMany(Tally(it, "counters on entering")))
QUESTION.add(
    f"{WHAT_IS} the <most> [that] <thing> {CAN} get",
    lambda most, it: Extreme(Tally(it, "counters put"), most) if it.count == 1 else None,
)


@QUESTION.rule(f"{DOES} that|this stop <thing>")
def _(it: Mention) -> Question | None:
    is_a_creature = "Creature" in type_line(it) or "creature" in getattr(it.what, "types", ())
    return Denied(Whether(it, "resolves")) if is_a_creature else None


@CLAUSE.rule(
    f"( <able> regenerate <thing> to save|protect it | {DOES} regeneration|regenerating save|protect <thing> ) from "
    "( [ being sacrificed to ] <thing> | <plus-minus> )"
)
def _(
    _: Who | None, first: Mention | None, second: Mention, threat: Mention | None, shrinking: str | None
) -> Statements | None:
    it = first or second
    if not it.what or it.count != 1 or (threat and not threat.what):
        return None
    me, the = Who("named", YOU), replace(it, determiner="the", facts=())
    shield = (Has(me, (it,)), Befall(the, "regenerated"))
    shrunk = (Befall(the, "bonus", detail=shrinking),) if shrinking else ()
    return *shield, *shrunk, EXACT, Whether(the, "survives", other=threat)
