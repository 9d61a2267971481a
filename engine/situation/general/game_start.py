"""General questions about how a game begins, each with its example."""

from engine.english import ORDINALS, counted, listed
from engine.grammar import Phrase
from engine.situation.general.basics import bare
from engine.situation.general.disputes import Dispute
from engine.situation.general.grammar import IN_GENERAL, PREMISE, QUESTION, asks
from engine.situation.general.stage import Stage
from engine.situation.general.staging import Example, require, staging

_TIMES: Phrase[int] = IN_GENERAL.phrase("times")
_TIMES.table({"once": 1, "twice": 2})
_TIMES.add("<number> time", int)
_MULLIGANS: Phrase[int] = IN_GENERAL.phrase("mulligans")
_MULLIGANS.add("( <number> | a ) mulligan|mull", lambda number: 1 if number is None else number)
_MULLIGANS.add("my @( first | second | third ) mulligan", lambda nth: ORDINALS.index(nth) + 1)
PREMISE.add(
    "( i [have] ( mulligan|mull|mulliganed|mulled <times> | take|taken <mulligans> ) | [on|with] <mulligans> "
    "| mulliganing <times> ) [ and [then] [i] keep ]",
    lambda *counts: Dispute(given="mulligan", number=next(count for count in counts if count is not None)),
)
QUESTION.means(
    "how many [card] do i ( keep | end up [ with | keeping ] | start [the game] with | get to keep | have ) "
    "[ in my [opening|starting] hand ]",
    Dispute("keeps cards"),
)
QUESTION.means(
    "( how big is my [opening|starting] hand | what is my [opening|starting] hand size )", Dispute("keeps cards")
)
QUESTION.means(
    "( how many card ( is in | do i have in | do i draw for ) a|my|the opening|starting hand "
    "| what is the starting|opening hand size | how many card do i start [the game] with )",
    Dispute("keeps cards", given="mulligan", number=0),
)
asks("is", "the|my first mulligan", "free", lambda: Dispute("free mulligan"))
asks("do", "i", "get a free [first] mulligan", lambda: Dispute("free mulligan"))


@staging("keeps cards", given=("mulligan",))
def _(stage: Stage) -> Example:
    dispute = bare(stage)
    require(dispute.given == "mulligan" and dispute.number is not None)
    return Example(f"How many cards do I keep after {counted(dispute.number or 0, 'mulligan')}?")


@staging("free mulligan")
def _(stage: Stage) -> Example:
    bare(stage)
    return Example("How many cards do I keep after one mulligan?", equals=7)


_FIRST = "( go|going first | is on the play | start )"
_STARTER = "( the ( first | starting ) player | the player [who|that] go|going first | whoever go first )"
_FIRST_TURN = "on|in ( turn one|1 | my|their|the|his|her first turn )"
PREMISE.means(f"( i {_FIRST} | going first | on the play )", Dispute(given="first"))
PREMISE.means("( i go second | going second | [ i is ] on the draw )", Dispute(given="second"))
asks("do", "i", f"[get to] draw [a card] {_FIRST_TURN}", lambda: Dispute("first draw"))
asks("do", _STARTER, f"[get to] draw [a card] [ {_FIRST_TURN} ]", lambda: Dispute("first draw", given="first"))
_SKIP = f"skip my|their|the|his|her ( first draw [step] | draw [step] {_FIRST_TURN} )"
asks("do", _STARTER, _SKIP, lambda: Dispute("first draw", given="first", denied=True))
asks("do", "i", _SKIP, lambda: Dispute("first draw", denied=True))


@staging("first draw", given=("first", "second"))
def _(stage: Stage) -> Example:
    dispute = bare(stage)
    require(dispute.given in ("first", "second"))
    starter, turn = ("I go", 1) if dispute.given == "first" else ("my opponent goes", 2)
    others = ["Ann", "Ben", "Cleo"][: (dispute.players or (4 if dispute.commander else 2)) - 1]
    require(turn == 1 or not others[1:])
    seating = f"{listed(['I', *others])} are playing. " * bool(others[1:])
    return Example(
        f"{seating}A new game: {starter} first. I have 30 cards in library. In my first main phase on turn {turn}, "
        "do I draw any cards?"
    )


QUESTION.means(
    "( how much life do i start [the game] with|at | what is the|my starting life [total] )", Dispute("life")
)


@staging("life")
def _(stage: Stage) -> Example:
    bare(stage)
    return Example("How much life do I have?")


QUESTION.means("how many card is in my opening|starting hand", Dispute("keeps cards"))
PREMISE.add(
    "[on] [my] @( first | second | third ) mulligan",
    lambda nth: Dispute(given="mulligan", number=ORDINALS.index(nth) + 1),
)
PREMISE.means("and keep", Dispute(given="mulligan"))
