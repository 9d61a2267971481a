"""What is said to happen with no card as its cause: "it dies", "I give it -2/-2", "they draw two cards"."""

from engine.abilities.ability import Ability
from engine.abilities.node import Node, Ref
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.fates import BACK
from engine.situation.grammar import CLAUSE, Statements
from engine.situation.looks import ability_words
from engine.situation.mentions import SAME, TOPIC, Has, Mention, Together, Who
from engine.situation.model import Befall, Cast, Decide, When
from engine.situation.phrases.actions import BEFALLING, DOING, done_by, verb
from engine.situation.phrases.details import TOOK
from engine.situation.phrases.players import THEIR, holding
from engine.situation.stated import Look

_IS = f"( is|'s|are|was|were|be|been|being | {verb('get', 'become')} )"
_TOGETHER = "at the same time | at once | together | simultaneously"
UNTIL = "[ until|til|till [the] end of [the] turn | this turn | for the turn ]"
_GRAVEYARD = f"[{THEIR}|a] graveyard"


def _is_own_fate(said: Node) -> bool:
    return isinstance(said, Befall) and said.subject == SAME


def _one(things: tuple[Mention, ...]) -> Ref:
    return things[0] if len(things) == 1 else Together(things)


for _fate, _wording in {
    "dies": (
        f"( {verb('die')} | {_IS} killed | {verb('go')} to {_GRAVEYARD} | "
        f"{_IS} put into {_GRAVEYARD} ) [ to the legend rule | in combat | {_TOGETHER} ]"
    ),
    "destroyed": f"{_IS} ( destroyed | blown up )",
    "exiled": f"( {_IS} exiled | {verb('go')} to exile )",
    "sacrificed": f"{_IS} sacrificed",
    "bounced": f"{_IS} ( bounced | bounced|returned [back] to [ {THEIR} | its owner 's ] hand )",
    "flickered": f"{_IS} flickered|blinked",
    "tapped": f"{verb('get', 'become')} tapped [down]",
    "untapped": f"( {verb('get', 'become')} untapped | untaps )",
    "regenerated": f"( {_IS} regenerated | regenerates )",
    "transformed": f"( {verb('transform', 'flip')} | {_IS} transformed )",
    "phased out": f"( {verb('phase')} out | {verb('get')} phased out )",
    "goaded": f"{_IS} goaded",
    "countered": f"{_IS} countered",
    "copied": f"{_IS} copied",
    "discarded": f"{_IS} discarded",
    "milled": f"{_IS} milled",
    "reanimated": f"{_IS} reanimated",
    "stolen": f"{_IS} stolen",
    "manifested": f"{_IS} manifested",
    "created": f"{_IS} created|made",
    "enters": (
        f"( {verb('enter')} [the battlefield] | etb(s) | {verb('come')} "
        f"( in | into play | down | onto the battlefield ) ) [ {_TOGETHER} ]"
    ),
}.items():
    BEFALLING.means(_wording, (Befall(TOPIC, _fate),))

for _fate, _wording in {
    "dies": verb("kill"),
    "destroyed": f"( {verb('destroy')} | {verb('blow')} up )",
    "exiled": verb("exile"),
    "bounced": verb("bounce"),
    "flickered": verb("blink", "flicker"),
    "tapped": f"{verb('tap')} down",
    "untapped": verb("untap"),
    "regenerated": verb("regenerate"),
    "transformed": verb("transform"),
    "goaded": verb("goad"),
    "countered": verb("counter"),
    "copied": verb("copy"),
}.items():
    DOING.add(f"{_wording} <things>", lambda things, fate=_fate: (Befall(_one(things), fate, by=SAME),))
DOING.add(
    f"( @( {verb('steal')} ) | @( {verb('gain', 'take')} ) control of ) <things>",
    lambda one, other, things: (Befall(_one(things), "stolen", by=SAME, is_undated=(one or other) in TOOK),),
)
DOING.add(
    f"@( {verb('reanimate')} ) <things>",
    lambda said, things: (Befall(_one(things), "reanimated", by=SAME, is_undated=said in TOOK),),
)
DOING.add(
    f"( {verb('steal')} | {verb('gain', 'take')} control of ) <things> ( until end of turn | for the turn )",
    lambda things: (Befall(_one(things), "borrowed", by=SAME),),
)
DOING.add(
    f"{verb('sacrifice')} <things>", lambda things: (Befall(Together(things), "sacrificed"),) if things[1:] else None
)
DOING.add(f"{verb('return')} <things> to [{THEIR}] hand", lambda things: (Befall(_one(things), "bounced", by=SAME),))
DOING.add(
    f"{verb('return')} <things> to the battlefield", lambda things: (Befall(_one(things), "reanimated", by=SAME),)
)
DOING.add(
    f"{verb('put')} <things> ( onto the battlefield | into play )", lambda t: (Befall(_one(t), "enters", by=SAME),)
)
BEFALLING.means(f"( {verb('come')} back | returns [to the battlefield] )", (Befall(TOPIC, "enters", detail=BACK),))
DOING.add(f"{verb('phase')} out <things>", lambda things: (Befall(_one(things), "phased out", by=SAME),))


for _fate, _bare in {"discarded": "discard", "milled": "mill", "manifested": "manifest"}.items():
    DOING.add(
        f"{verb(_bare)} <thing>",
        lambda it, fate=_fate: (Befall(it, fate, by=SAME),) if it.count == 1 or it.what != Look(noun="card") else None,
    )


@DOING.rule(f"@( {verb('make', 'create', 'get')} ) <thing> [ {_TOGETHER} ]")
def _(word: str, made: Mention) -> Statements | None:
    look = made.what
    if not isinstance(look, Look) or made.determiner not in ("a", "another") or look.noun or made.facts:
        return None
    if word[0] == "g" and not look.token:
        return None
    return (Befall(replace(made, what=replace(look, token=True)), "created", by=SAME),)


def _gift(subject: Ref, bonus: str | None, besides: tuple[Ability, ...] | None, by: Ref | None = None) -> Statements:
    later = subject if subject == TOPIC or not bonus else Mention(None)
    gifts = [Befall(subject, "bonus", detail=bonus, by=by)] if bonus else []
    return (*gifts, *([Befall(later, "granted", detail=ability_words(besides), by=by)] if besides else []))


_GIFT = f"( <plus-minus> [and <abilities>] | <abilities> ) {UNTIL}"
BEFALLING.add(f"( {verb('get', 'gain')} | {_IS} given ) {_GIFT}", lambda bonus, a, b: _gift(TOPIC, bonus, a or b))
DOING.add(
    f"{verb('give', 'grant', 'pump', 'make')} <thing> [by|with] {_GIFT}",
    lambda it, bonus, a, b: _gift(it, bonus, a or b, SAME),
)
BEFALLING.add(f"{verb('lose')} <abilities> {UNTIL}", lambda a: (Befall(TOPIC, "deprived", detail=ability_words(a)),))

DOING.add(
    f"{verb('make')} <thing> lose <abilities> {UNTIL}",
    lambda it, lost: (Befall(it, "deprived", detail=ability_words(lost)),),
)

_COUNTERS = "<count> <counter> counter(s)"
BEFALLING.add(
    f"( {verb('get', 'gain')} | {_IS} given ) {_COUNTERS} [put] [on it]",
    lambda n, kind: (Befall(TOPIC, "counters", n, kind),),
)
BEFALLING.add(f"{verb('lose')} {_COUNTERS}", lambda n, kind: (Befall(TOPIC, "loses counters", n, kind),))
DOING.add(f"{verb('get', 'gain')} {_COUNTERS}", lambda n, kind: (Befall(SAME, "counters", n, kind),))
DOING.add(
    f"{verb('put', 'place', 'add')} {_COUNTERS} on|onto|to <anyone>",
    lambda n, kind, it: (Befall(it, "counters", n, kind, by=SAME),),
)
DOING.add(
    f"{verb('put', 'place')} {_COUNTERS} on each of <things>",
    lambda n, kind, things: (Befall(_one(things), "counters", n, kind, by=SAME),),
)
DOING.add(f"{verb('give')} <anyone> {_COUNTERS}", lambda it, n, kind: (Befall(it, "counters", n, kind, by=SAME),))
DOING.add(f"{verb('remove')} {_COUNTERS} from <thing>", lambda n, kind, it: (Befall(it, "loses counters", n, kind),))
BEFALLING.add(
    "passes its <counter> counters to <thing>", lambda kind, it: (Befall(TOPIC, "moves counters", 0, kind, it),)
)
CLAUSE.add(f"{_COUNTERS} {_IS} put|placed on <thing>", lambda n, kind, it: (Befall(it, "counters", n, kind),))

_TAKES = (
    f"( {verb('take')} | {_IS} dealt | am dealt | {_IS} hit|pinged|burned for "
    ") <number> [noncombat] [damage] [ in combat ] [ from|by <thing> ]"
)
BEFALLING.add(_TAKES, lambda n, source: (Befall(TOPIC, "damaged", n, other=source),))
DOING.add(_TAKES, lambda n, source: (Befall(SAME, "damaged", n, other=source),))
_DEALS = (
    f"( {verb('deal')}|does <number> [noncombat] [damage] to <anyone> "
    f"| {verb('ping', 'hit', 'burn')} <anyone> for <number> [damage] )"
)
BEFALLING.add(_DEALS, lambda a, to, whom, b: (Befall(to or whom, "damaged", a or b or 0, other=TOPIC),))
DOING.add(_DEALS, lambda a, to, whom, b: (Befall(to or whom, "damaged", a or b or 0, by=SAME),))
BEFALLING.add(
    f"( damages|damaged | {verb('deal')} [noncombat] damage to ) <anyone>",
    lambda it: (Befall(it, "damaged", other=TOPIC),),
)
BEFALLING.add(f"{verb('fight')} [with] <thing>", lambda other: (Befall(TOPIC, "fights", other=other),))
CLAUSE.add(f"<thing> and <thing> {verb('fight')} [each other]", lambda it, other: (Befall(it, "fights", other=other),))

for _fate, _bare in {"gains": "gain", "loses": "lose"}.items():
    DOING.add(f"{verb(_bare)} <count> life [ at once | all at once ]", lambda n, fate=_fate: (Befall(SAME, fate, n),))
DOING.add("gain(s) <who> <count> life", lambda who, n: (Befall(who, "gains", n),))
DOING.add("draws <who> <number> [cards]", lambda who, n: (Befall(who, "draws", n),))
DOING.add(f"{verb('mill')} <who> for <number> [cards]", lambda who, n: (Befall(who, "mills", n),))
DOING.add(f"( {_IS} | am ) milled for <number> [cards]", lambda n: (Befall(SAME, "mills", n),))
DOING.add(
    f"{verb('make', 'force')} <who> [to] <doing>",
    lambda who, said: done_by(who, said) if said and all(_is_own_fate(one) for one in said) else None,
)
for _fate, _bare in {"draws": "draw", "mills": "mill", "discards": "discard"}.items():
    DOING.add(f"{verb(_bare)} <number> [cards]", lambda n, fate=_fate: (Befall(SAME, fate, n),))
for _fate, _bare in {"scries": "scry", "surveils": "surveil"}.items():
    DOING.add(f"{verb(_bare)} <number>", lambda n, fate=_fate: (Befall(SAME, fate, n),))
for _fate, _wording in {
    "proliferates": verb("proliferate"),
    "investigates": verb("investigate"),
    "populates": verb("populate"),
    "waits": "get(s) priority",
    "crowned": f"{verb('become')} the monarch",
    "leaves": (
        f"( {verb('concede', 'scoop', 'die')} | {verb('lose', 'leave')} the game | {_IS} ( eliminated | knocked out ) )"
    ),
}.items():
    DOING.means(_wording, (Befall(SAME, _fate),))
DOING.add(f"{verb('lose', 'leave')} <game>", lambda game: (game, Befall(SAME, "leaves")))
DOING.means(f"{verb('draw')} [ a|one card ]", (Befall(SAME, "draws", 1),))
_IN_DRAW_STEP = Befall(SAME, "waits", when=When(whose=SAME, step=Step.DRAW))
_FOR_TURN = "for [the|my|his|her|their] turn"
DOING.means(f"{verb('draw')} [ a|one|my|his|her|their card ] {_FOR_TURN}", (_IN_DRAW_STEP,))
DOING.add(
    f"{verb('draw')} <thing> {_FOR_TURN}",
    lambda it: (Has(SAME, (it,), Zone.LIBRARY), _IN_DRAW_STEP) if it.what and it.what != Look(noun="card") else None,
)
DOING.add(
    f"{verb('proliferate')} ( <whose> poison [counters] | [on] <things> )",
    lambda who, things: (Befall(SAME, "proliferates"), Decide(SAME, picks=things or (who,))),
)
DOING.add(
    f"{verb('populate')} with <thing>",
    lambda it: (Has(SAME, (it,)), Befall(SAME, "populates")) if it.determiner == "a" else None,
)
DOING.means(
    f"{verb('draw')} {THEIR} last card [ of|in|from {THEIR} library|deck ]",
    (*holding(Zone.LIBRARY, 1), Befall(SAME, "draws", 1)),
)


@CLAUSE.rule(
    f"<thing> ( {verb('enter')} [the battlefield] | {verb('come')} in ) ( under <whose> control | on <whose> side )"
)
def _(thing: Mention, under: Who | None, side: Who | None) -> Statements | None:
    return None if thing.owner or not thing.what else (Befall(replace(thing, owner=under or side), "enters"),)


def _uncaused(said: Statements) -> Statements | None:
    fates = [one for one in said if isinstance(one, Befall) and SAME not in (one.subject, one.other)]
    is_plain = fates and len(fates) == len(said) and not any(fate.verb in ("stolen", "borrowed") for fate in fates)
    return tuple(replace(fate, by=None) for fate in fates) if is_plain else None


CLAUSE.add("( something | a|an|some|one spell|effect|ability|card ) [would] <doing>", _uncaused)


@DOING.rule(
    f"{verb('cast', 'play', 'resolve')} ( a|an @( spell | instant | sorcery ) | something ) "
    "@( that | which | to ) <doing>"
)
def _(noun: str | None, joint: str, said: Statements) -> Statements | None:
    is_own = joint == "to" and all(map(_is_own_fate, said))
    fates = said if is_own else _uncaused(said)
    spell = Look(("instant" if noun == "instant" else "sorcery",))
    return (Cast(SAME, Mention(spell, "another")), *fates) if fates else None
