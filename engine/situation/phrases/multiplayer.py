"""What only comes up with three players or more."""

from engine.situation.grammar import CLAUSE, PREDICATE, QUESTION
from engine.situation.mentions import SAME, TOPIC, Setting, Who
from engine.situation.model import Attack, Befall, Block, Decide
from engine.situation.multiplayer import IsMonarch, SplitsAttack
from engine.situation.phrases.actions import BEFALLING, DOING, verb
from engine.situation.phrases.question_terms import DOES, IS, THEIR
from engine.situation.questions import Can, IsThatMany, Tally

_GO_ON = "( [are] [still] playing|left|in|alive [ the game ] | play on | keep playing|going | continue | remain )"
CLAUSE.add(f"[ the other | there are ] <number> of us {_GO_ON}", lambda left: (Setting(players=left + 1),))
CLAUSE.means(f"( the rest of us {_GO_ON} | the game goes on | the game continues )", (Setting(at_least=3),))
PREDICATE.means("( never pay(s)|paid | decline(s) every payment )", (Decide(SAME, False, "every payment"),))
CLAUSE.add("[in] [a|our] pod|table of <number>", lambda players: (Setting(players=players, commander=True),))
CLAUSE.means(
    f"( nobody | noone | no one | none of them ) {verb('pay')} [ for it|them|any ]",
    (Decide(Who("each opponent"), False, "every payment"),),
)
CLAUSE.add(
    f"<who> loses|lost [,] [and|but] the rest of us {_GO_ON}", lambda who: (Setting(at_least=3), Befall(who, "leaves"))
)
BEFALLING.add("is|was|gets|got goaded by <who>", lambda goader: (Befall(TOPIC, "goaded", by=goader),))
# Nothing stops an attack unless the story names it.
CLAUSE.means(
    "( it [is|'s] ( able | free ) to | it|i can ) attack "
    "( any|either|one [ of my|his|her|their|the [other] [two|three] ] [opponent(s)|player(s)] | anyone "
    "| someone else ) [ for free | at no cost ]",
    (),
)

QUESTION.add(
    f"( {DOES} <who> [still] become|stay | {IS} <who> [still|now] ) the monarch", lambda a, b: IsMonarch(a or b)
)
QUESTION.add(
    "<able> ( attack [at] | split [my|the] attack|attackers|creatures between|among|across ) "
    "( two|2 [different] | different | multiple | several | more than one ) opponent(s)|player(s)|people "
    "[ at once | at the same time | in [the] same|one combat|turn|attack ] [ [,] one creature at each ]",
    SplitsAttack,
)

_KNOCKED_OUT = f"( is|was|gets|got killed | {verb('get')} knocked out of {THEIR} game | just lost )"
DOING.means(_KNOCKED_OUT, (Befall(SAME, "leaves"),))
DOING.add("gets|got|is|was ( knocked out | eliminated ) of|from <game>", lambda game: (game, Befall(SAME, "leaves")))
DOING.add(f"( {verb('knock')} out <who> | {verb('knock')} <who> out )", lambda a, b: (Befall(a or b, "leaves"),))
DOING.add(f"{verb('attack')} only <anyone>", lambda whom: (Attack(SAME, (), whom),))
QUESTION.add(
    f"{DOES} <who> [still] have|need to pay ( for that | [the] <number> )",
    lambda who, number: IsThatMany(Tally(who, "mana paid"), number),
)
QUESTION.add(
    "<able> block for <who> with <things>",
    lambda player, friend, blockers: Can(Block(player, blockers)) if friend != player else None,
)
