"""Extra and skipped parts of a turn, the untap step, hand size, and the start of the game."""

from engine.abilities.ability import Affects, StaticAbility
from engine.abilities.effects.flow import FOREVER, Duration, Lasting, in_order
from engine.abilities.filters import ANYTHING, PERMANENT, Is
from engine.abilities.node import Effect, Ref
from engine.abilities.references import OPPONENT, THIS, YOU, ControllerOf, Each, Target
from engine.abilities.restrictions import DoesntUntap
from engine.abilities.steps import Step
from engine.abilities.turns import (
    AddCombat,
    BeginsOnBattlefield,
    CantUntap,
    EndTurn,
    HandSize,
    IgnoresLegendRule,
    MayStayTapped,
    Period,
    SkipNext,
    Skips,
    TakeExtraTurns,
    UntapLimit,
    UntapsDuring,
)
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, CONTINUOUS, DURATION, ORACLE, PLAYER_PREDICATE, PREDICATE, STATEMENT, STATIC
from engine.oracle.lines import defined

PERIOD: Phrase[Period] = ORACLE.phrase("turn-part")
PERIOD.table({"untap step(s)": Step.UNTAP, "upkeep step(s)": Step.UPKEEP, "draw step(s)": Step.DRAW})
PERIOD.table({"turn(s)": "turn", "combat phase(s)": "combat phase"})

ACTION.add("take <count> extra turn(s) after this one", TakeExtraTurns)
ACTION.add("skip your|their next [<number>] <turn-part>", lambda count, period: SkipNext(count or 1, period))
ACTION.add("end the turn", EndTurn)
_AFTER = "after this @( phase | main phase | combat phase )"
_COMBAT = "there is|'s an additional combat phase"
_MAIN = "@[followed by an additional main phase]"
STATEMENT.add(f"{_AFTER} , {_COMBAT} {_MAIN}", lambda after, main: AddCombat(after, bool(main)))
STATEMENT.add(f"{_COMBAT} {_AFTER} [,] {_MAIN}", lambda after, main: AddCombat(after, bool(main)))

CONTINUOUS.add("skip your <turn-part>", lambda period: None if period == "turn" else (Affects(YOU, (Skips(period),)),))
PLAYER_PREDICATE.add("skip(s) their <turn-part>", lambda period: None if period == "turn" else (Skips(period),))
CONTINUOUS.add(
    "if <someone> would begin an extra turn , that player skips that turn instead",
    lambda player: (Affects(Each(player), (Skips("extra turn"),)),),
)

CONTINUOUS.add(
    "you may choose not to untap <object> during your untap step", lambda ref: (Affects(ref, (MayStayTapped(),)),)
)
CONTINUOUS.add(
    "untap <objects> during each ( other player | opponent ) 's untap step",
    lambda ref: (Affects(ref, (UntapsDuring(OPPONENT),)),),
)
STATIC.add(
    "<this> enters tapped and doesn't untap during your untap step",
    lambda _: defined("This permanent enters tapped.\nThis permanent doesn't untap during your untap step."),
)
STATEMENT.add(
    "<this> <predicates> <duration> and doesn't untap during your next untap step",
    lambda this, parts, duration: in_order(Lasting((Affects(this, parts),), duration), _held_down(this, YOU)),
)
PREDICATE.means("can't become untapped", (CantUntap(),))
DURATION.means("for the rest of the game", FOREVER)
PLAYER_PREDICATE.add(
    "can't untap more than <digits> ( <noun> | <nouns> ) during your|their untap step(s)",
    lambda most, one, many: (UntapLimit(most, one or many),),
)


STATEMENT.add(
    "<objects> doesn't|don't untap during <whose> next untap step",
    lambda ref, player: None if isinstance(player, ControllerOf | Each | Target) else _held_down(ref, player),
)


def _held_down(ref: Ref, player: Ref) -> Effect:
    # A description also covers what comes to fit it later (611.2c).
    subject, test = (None, ref.filter) if isinstance(ref, Each) else (ref, ANYTHING)
    return Lasting((Affects(subject, (DoesntUntap(test, Is(player)),)),), Duration("next untap"))


_HAND_SIZE: Phrase[HandSize] = ORACLE.phrase("hand-size")
_HAND_SIZE.add("( <digits> | equal to <amount> )", lambda n, amount: HandSize(amount or n))
_HAND_SIZE.add("reduced by <digits>", lambda n: HandSize(-n, relative=True))
_HAND_SIZE.add("increased by <digits>", lambda n: HandSize(n, relative=True))
CONTINUOUS.add("<whose> maximum hand size is <hand-size>", lambda player, size: (Affects(player, (size,)),))

STATIC.means(
    "if <this> is in your opening hand , you may begin the game with it on the battlefield",
    (StaticAbility(None, (Affects(THIS, (BeginsOnBattlefield(),)),), zones=(Zone.HAND,)),),
)

ORACLE.phrase("legend-rule").word(lambda word: word == '"legend rule"' or None)
CONTINUOUS.add(
    "the <legend-rule> doesn't apply [to <nouns>]",
    lambda _, test: (Affects(Each(test or PERMANENT), (IgnoresLegendRule(),)),),
)
