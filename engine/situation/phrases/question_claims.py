"""What can be asked of a subject, as a verb phrase with a gap where the subject will go."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.abilities.node import Ref, node
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import third_person
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import TABLE_TALK
from engine.situation.measures import CLAIMS, DOINGS, MEASURES, Sort
from engine.situation.mentions import CONTROLLER, Mention, Use, Who
from engine.situation.model import Action, Activate, Attack, Block, Cast, Question
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.question_terms import THEIR
from engine.situation.question_wording import gerund
from engine.situation.questions import (
    Anyone,
    Can,
    Causes,
    Changes,
    Every,
    IsThatMany,
    Joined,
    ResolvesBefore,
    Stops,
    Tally,
    Whether,
)


@node
class Gap(Ref):
    """Where the subject will go."""

    sort: Sort


ASKED: Phrase[Question] = TABLE_TALK.phrase("asked")  # a verb phrase
STATE: Phrase[Question] = TABLE_TALK.phrase("asked-state")  # what follows "be"
GERUND: Phrase[Question] = TABLE_TALK.phrase("asked-ing")  # "dying", "being exiled", "drawing a card"
OBJECT, PLAYER = Gap("object"), Gap("player")


def suits(sort: Sort, subject: Ref) -> bool:
    return sort == "either" or (sort == "player") == isinstance(subject, Who | Anyone)


def about(subject: Ref, question: Question) -> Question | None:
    if isinstance(question, Joined):
        parts = [about(subject, part) for part in question.parts]
        claims = tuple(part for part in parts if isinstance(part, Whether | IsThatMany))
        return replace(question, parts=claims) if len(claims) == len(parts) else None
    if isinstance(question, Causes) and isinstance(question.source, Gap) and isinstance(subject, Who):
        is_named = isinstance(question.question, Whether) and isinstance(question.question.subject, Mention)
        return (
            question.question if is_named and getattr(question.question, "claim", "") == "dies" else None
        )  # "Do I kill it?"
    if isinstance(question, IsThatMany):
        gap = question.tally.subject
        filled = replace(question, tally=replace(question.tally, subject=subject))
        if isinstance(gap, Gap) and isinstance(subject, Who) and question.tally.measure == "damage dealt":
            return replace(filled, tally=replace(filled.tally, measure="damage caused"))
        if isinstance(gap, Gap):
            return filled if suits(gap.sort, subject) and not isinstance(subject, Every) else None
        if isinstance(question.tally.other, Gap) and isinstance(subject, Mention):
            return replace(question, tally=replace(question.tally, other=subject))
        return None
    for name in ("subject", "source", "first"):
        if isinstance(blank := getattr(question, name, None), Gap):
            change: dict[str, Any] = {name: subject}
            return (
                replace(question, **change)
                if suits(blank.sort, subject)
                and (name == "subject" or isinstance(subject, Mention))
                and (isinstance(question, Whether) or not isinstance(subject, Every))
                else None
            )
    # "Do I exile it?" is about what becomes of it.
    if isinstance(subject, Mention):
        return Causes(subject, question)
    return question if isinstance(subject, Who) and not subject.kind.startswith("each") else None


def inflected(wording: str) -> str:
    """A pattern whose first word may also be in the third person."""
    verbs, _, rest = wording.partition(" ")
    return f"{verbs}|{'|'.join(map(third_person, verbs.split('|')))} {rest}"


def _add(wording: str, build: Callable[..., Question | None]) -> None:
    """A verb phrase, in each of its forms."""
    verbs, _, rest = wording.partition(" ")
    if verbs == "be":
        STATE.add(rest, build)
    else:
        ASKED.add(inflected(wording), build)
        GERUND.add(f"{'|'.join(map(gerund, verbs.split('|')))} {rest}", build)


def _claim(name: str, argument: object = None) -> Whether:
    gap = Gap(CLAIMS[name].sort)
    if isinstance(argument, tuple):
        return Whether(gap, name, *argument)
    return Whether(gap, name, other=argument) if isinstance(argument, Ref) else Whether(gap, name, str(argument or ""))


for _name, _known in CLAIMS.items():
    for _wording in _known.wordings:
        _add(_wording, partial(_claim, _name))
GERUND.add("being|getting|becoming <asked-state>", lambda state: state)
STATE.add("@( indestructible | hexproof )", partial(_claim, "has"))
ASKED.add("( be | get(s) | become(s) | end(s) up ) [<adverb>] <asked-state>", lambda _, it: it)
_LASTING = {"in play": "stays", "is in": "stays in", "gone": "stays away"}


@ASKED.rule("stay(s)|remain(s) [<adverb>] <asked-state> [ for good | forever | permanently ]")
def _(_: object, state: Question) -> Question:
    """What is about to be undone doesn't stay."""
    if isinstance(state, Whether) and state.claim == "exiled":
        return replace(state, claim="stays in", detail=Zone.EXILE)
    return replace(state, claim=_LASTING.get(state.claim, state.claim)) if isinstance(state, Whether) else state


ASKED.add("gain(s)|get(s) <keyword> until end of turn", lambda keyword: _claim("has", keyword))
ASKED.add("get(s) <bonus> until end of turn", lambda bonus: _claim("boosted", bonus))
ASKED.add("survive(s) <thing>", lambda threat: _claim("survives", threat))
ASKED.add("sacrifice(s)|sac(s) <thing>", lambda it: None if it.determiner == "a" else Whether(it, "sacrificed"))
ASKED.add("discard(s) <thing>", lambda it: None if it.determiner == "a" else Whether(it, "discarded"))
ASKED.add("untap(s) <thing>", lambda it: Whether(it, "untaps"))
ASKED.add(
    "return(s)|put(s)|send(s)|move(s) <thing> [back] to|into|in <a-zone>", lambda it, zone: Whether(it, "goes", *zone)
)
ASKED.add("return(s) <thing> [to the battlefield]", lambda it: Whether(it, "returns"))
ASKED.add("exile(s) <whose> graveyard", lambda player: Whether(player, "graveyard exiled"))
ASKED.add("exile(s) <thing>", lambda it: None if it.determiner == "a" else Whether(it, "exiled"))

# How many are asked about, and whether with "the".
_AMOUNT: Phrase[tuple[int | None, bool]] = TABLE_TALK.phrase("asked-amount")
_AMOUNT.add(f"@[{THEIR}|those|that|all] [exactly|only|just] <number>", lambda the, n: (n, bool(the)))
_AMOUNT.means(f"( a|an|any|some | [all] {THEIR}|those|that )", (None, False))
_AMOUNT.add("the full|whole <number>", lambda n: (n, False))
_AMOUNT.add("up to <number>", lambda n: (n, False))
_AMOUNT.means("both", (2, False))
_AMOUNT.add("all|both [of] [the|its] <number>", lambda n: (n, False))


def _counted(name: str, amount: tuple[int | None, bool] | None, counted: tuple[str, str]) -> Question | None:
    noun, kind = counted
    if MEASURES[name].sort == "either" and noun == "permanents":
        return None  # "the creature" is a thing, so these have wordings of their own
    if kind == "lifelink" and name not in ("life gained", "life given"):
        return None
    if noun != MEASURES[name].noun or (noun == "mana" and kind and name != "mana added"):
        return None
    return IsThatMany(Tally(Gap(MEASURES[name].sort), name, kind), *(amount or (None, False)))


for _name, _measure in MEASURES.items():
    for _verb in _measure.verbs:
        _add(f"{_verb} [<asked-amount>] <counted>", partial(_counted, _name))
for _verb, _name in {"draw": "cards drawn", "discard": "cards discarded", "mill": "cards milled"}.items():
    _add(f"{_verb} [ [ up to ] <number> ]", lambda n, name=_name: IsThatMany(Tally(PLAYER, name), n))
for _verb, _name in {"take": "damage taken", "gain": "life gained", "lose": "life lost"}.items():
    _tally = Tally(Gap(MEASURES[_name].sort), _name)
    ASKED.add(f"{_verb}(s) <asked-amount>", lambda n, t=_tally: IsThatMany(t, *n) if n[0] is not None else None)
ASKED.means("take(s) any", IsThatMany(Tally(Gap("either"), "damage taken"), None))
STATE.means("damaged|pinged|hurt|hit", IsThatMany(Tally(Gap("either"), "damage taken"), None))
STATE.add("at <number> [life]", lambda life: IsThatMany(Tally(PLAYER, "life"), life))
ASKED.add("( deal(s) | do|does | [only] hit(s) for ) <number>", lambda n: IsThatMany(Tally(OBJECT, "damage dealt"), n))
ASKED.means(
    "( ( hit(s) | strike(s) | deal(s) [any|its] damage ) back )", IsThatMany(Tally(OBJECT, "damage dealt"), None)
)
ASKED.means("connect(s)", IsThatMany(Tally(CONTROLLER, "damage taken", "combat", OBJECT), None))
ASKED.add("go|goes [up|down] to <number> [life]", lambda life: IsThatMany(Tally(PLAYER, "life"), life))
ASKED.add("damage(s)|hurt(s) <anyone>", lambda whom: IsThatMany(Tally(OBJECT, "damage dealt", other=whom), None))
ASKED.add(
    "have|has ( @( power | toughness | mana value ) <number> | <number> @( power | toughness ) )",
    lambda stat, n, m, later: IsThatMany(Tally(OBJECT, stat or later), m if n is None else n),
)

TRIGGERS = f"( {' | '.join(map(inflected, MEASURES['triggers'].verbs))} | get triggered | be triggered )"
_TIMES: Phrase[int] = TABLE_TALK.phrase("asked-times")
_TIMES.table({"[only|just] once": 1, "twice": 2})
_TIMES.add("<number> time(s)", int)
ASKED.add(f"{TRIGGERS} [<asked-times>]", lambda times: IsThatMany(Tally(OBJECT, "triggers"), times))
ASKED.add(f"{TRIGGERS} on|for <thing>", lambda cause: IsThatMany(Tally(OBJECT, "triggers", other=cause), None))
ASKED.add(
    "( trigger(s) | set(s) off ) ( <thing> | <asked-its> <which-trigger> ) [<asked-times>]",
    lambda it, its, which, times: IsThatMany(Tally(it or its, "triggers", which or "", OBJECT), times),
)
ASKED.add(
    "( push|pushes|get(s) [any] damage through | trample(s) [over|through] ) [ to <anyone> ]",
    lambda whom: IsThatMany(Tally(whom or CONTROLLER, "damage taken", other=OBJECT), None),
)
ASKED.add(
    "see(s) <thing> die|enter|leave|dying|entering [the battlefield]",
    lambda it: IsThatMany(Tally(OBJECT, "triggers", other=it), None),
)
ASKED.add("resolve(s)|happen(s)|go|goes before <thing>", lambda second: ResolvesBefore(OBJECT, second))
ASKED.means("resolve(s)|happen(s)|go|goes first", ResolvesBefore(OBJECT, Mention(None, "other")))
ASKED.means(
    "take(s) ( the | any ) leftover|extra|excess|remaining|rest [damage]",
    IsThatMany(Tally(PLAYER, "damage taken"), None),
)
STATE.means("triggered", IsThatMany(Tally(OBJECT, "triggers"), None))

for _verb, _name in DOINGS.items():
    ASKED.add(
        f"{_verb}(s) <thing>", lambda it, name=_name: Causes(OBJECT, Whether(it, name, is_killing=name == "dies"))
    )
ASKED.add("bring(s) ( <thing> back | back <thing> )", lambda a, b: Causes(OBJECT, Whether(a or b, "returns")))
ASKED.add("kill(s) <who>", lambda player: Causes(OBJECT, Whether(player, "dies")))
ASKED.add("save(s) <anyone>", lambda it: Stops(OBJECT, Whether(it, "doomed" if isinstance(it, Mention) else "dies")))
_STOP = "stop(s)|prevent(s)|keep(s)|save(s)"


@ASKED.rule(f"{_STOP} <anyone> [from] <asked-ing>")
def _(subject: Ref, asked: Question) -> Question | None:
    claim = about(subject, asked)
    return Stops(OBJECT, claim) if isinstance(claim, Whether | IsThatMany) else None


@ASKED.rule("stop(s)|prevent(s)|keep(s) <who> from <deed>")
def _(player: Who, actions: tuple[Action, ...]) -> Question | None:
    first, *rest = done_by(player, actions)
    return Stops(OBJECT, Can(first)) if isinstance(first, Cast | Use | Activate | Attack | Block) and not rest else None


ASKED.add(
    "( stop(s)|prevent(s) | shut(s)|turn(s) off ) ( <thing> [from] triggering | <asked-its> <which-trigger> )",
    lambda it, its, which: Stops(OBJECT, IsThatMany(Tally(it or its, "triggers", which or ""), None)),
)
ASKED.add("( stop(s) | shut(s)|turn(s) down|off ) <thing>", lambda it: Stops(OBJECT, Changes(it)))
ASKED.means("( apply|applies | work(s) | matter(s) | do|does anything | make(s) a|any difference )", Changes(OBJECT))
ASKED.add("( affect(s) | apply|applies to | work(s) on ) <thing>", lambda it: Changes(OBJECT, subject=it))
ASKED.add(
    "double(s) ( <thing> | <asked-its> <which-trigger> )",
    lambda it, its, _: Changes(OBJECT, "times", it or its) if isinstance((it or its).what, NamedCard) else None,
)
ASKED.means("double(s)|triple(s) it|that|this", Changes(OBJECT))
ASKED.add(
    "( enter(s) | come(s) in|back | return(s) ) ( without a|any|the | with no ) [<counter>] counter(s)",
    lambda kind: IsThatMany(Tally(OBJECT, "counters on entering", kind or ""), 0),
)
ASKED.add("give(s)|grant(s) <thing> <keyword>", lambda it, name: Causes(OBJECT, Whether(it, "has", name)))
ASKED.add("give(s)|grant(s) <thing> <bonus>", lambda it, bonus: Causes(OBJECT, Whether(it, "boosted", bonus)))
ASKED.add(
    "( turn(s) <thing> into | make(s) <thing> ) <quality>",
    lambda a, b, kind: Causes(OBJECT, Whether(a or b, "is", kind)),
)
ASKED.add("pump(s)|buff(s)|boost(s) <thing>", lambda it: Changes(OBJECT, "size", it))
ASKED.add(
    f"( double(s)|triple(s)|increase(s)|reduce(s)|change(s)|affect(s)|boost(s) | add(s) to ) [{THEIR}] <counted>",
    lambda noun: Changes(OBJECT, noun[0]),
)
