"""General questions of what can be responded to, or countered."""

from engine.grammar import Phrase
from engine.situation.general.attempts import PLAY
from engine.situation.general.basics import bare
from engine.situation.general.disputes import Dispute
from engine.situation.general.grammar import IN_GENERAL, PREMISE, asks
from engine.situation.general.stage import Stage
from engine.situation.general.staging import Example, require, staging

_MOVE_MADE: Phrase[str] = IN_GENERAL.phrase("move")
_ANYONE = "[ a | the | my [own] | me | their | his | someone | a|my opponent ]"
for _words, _move in {
    "( [playing] [a] land [ drop | play | be played ] )": "land",
    "( mana ability | tapping [a] [land] for mana | tapping [a] land )": "mana ability",
    "( activated ability | activating a ability )": "activated ability",
    "( triggered ability | trigger | etb [trigger|ability|effect] )": "trigger",
    "( equip [ability] | equipping )": "equip",
    "( loyalty | planeswalker ) ability": "loyalty ability",
    "( spell | instant | sorcery | creature spell | counterspell )": "spell",
    "( paying a cost [ like sacrificing a creature ] | cost be paid | sacrificing a creature as a cost )": "cost",
    "( cycling )": "cycling",
}.items():
    _MOVE_MADE.means(f"{_ANYONE} {_words}", _move)
_COUNTERING = (
    "[,] [ by countering it | like counter it | with a instant|counterspell | or counter it | to kill it first ]"
)
PLAY.add(f"respond to <move> {_COUNTERING}", lambda move: Dispute("respond", detail=move))
PLAY.add("counter <move>", lambda move: _countering(move))
asks("do", "<move>", "( use | go on ) the stack", lambda move: Dispute("respond", detail=move))
asks("can", "<move>", "be responded to", lambda move: Dispute("respond", detail=move))
asks("can", "<move>", "be countered", lambda move: _countering(move))


def _countering(move: str) -> Dispute | None:
    """Some cards counter abilities, so for one on the stack the means has to be said."""
    return Dispute("respond", detail=move) if move in ("land", "mana ability") else None


PLAY.add("counter <move> with a [normal|regular] counterspell", lambda move: Dispute("counterspell", detail=move))
asks("can", "[a] [normal|regular] counterspell", "counter|stop <move>", lambda m: Dispute("counterspell", detail=m))
asks("do", "[a] counterspell", "( counter|stop | work on ) <move>", lambda m: Dispute("counterspell", detail=m))


# What a response does to what it responds to.
_REMOVING = "( kill|destroy|remove|exile|bounce )"
_GONE = "( die | leave [the battlefield] | is|get killed|destroyed|removed|exiled|bounced | is gone )"
_IN_TIME = "[ in response [ to it|that ] | before it resolve | first | while it is on the stack ]"
_SOURCE = "( the|a|my|its|their creature|source|permanent | it )"
_ITS_ABILITY = "( the|its|a|my|their [activated|triggered|etb] ability|trigger | the|its etb )"
PREMISE.means(
    f"( <who> {_REMOVING} {_SOURCE} | {_SOURCE} {_GONE} ) ( in response [ to {_ITS_ABILITY} ] "
    f"| before {_ITS_ABILITY} resolve | while|with {_ITS_ABILITY} [is] on the stack )",
    Dispute(given="source gone"),
)
asks("do", _ITS_ABILITY, "( resolve | happen | work | go through|off )", lambda: Dispute("ability resolves"))
asks("do", _ITS_ABILITY, "( fizzle | get countered )", lambda: Dispute("ability resolves", denied=True))
asks(
    "do",
    f"killing|destroying|removing|exiling|bouncing {_SOURCE} [ in response ]",
    f"stop|counter|cancel {_ITS_ABILITY} [ on the stack | from resolving ]",
    lambda: Dispute("ability resolves", given="source gone", denied=True),
)
_TARGET = "( the|its|my [only] target [ of a|my spell ] | my|a spell only target )"
PREMISE.means(f"( {_TARGET} {_GONE} | <who> {_REMOVING} {_TARGET} ) {_IN_TIME}", Dispute(given="dies"))
PREMISE.add(
    f"( {_TARGET} gain|get | <who> give {_TARGET} ) @( hexproof | shroud | indestructible ) {_IN_TIME}",
    lambda _, keyword: Dispute(given=f"gains {keyword}"),
)
asks("do", "( the|a|my|their spell | it )", "( fizzle | fail to resolve )", lambda: Dispute("fizzles"))
asks("do", "the|a|my|their spell", "( resolve | go through )", lambda: Dispute("fizzles", denied=True))


@staging("ability resolves", given=("source gone",))
def _(stage: Stage) -> list[Example]:
    require(bare(stage).given == "source gone")
    killing = 'my opponent casts an instant with "Destroy target creature." targeting the creature'
    stories = (
        'I control a 3/3 creature with "{1}: You gain 1 life.". I activate it. In response, ',
        'I cast a 3/3 creature with "When this creature enters, you gain 1 life.". In response to the trigger, ',
    )
    return [Example(f"{story}{killing}. Do I gain any life?") for story in stories]


@staging("fizzles", given=("dies", "gains hexproof", "gains shroud", "gains indestructible"))
def _(stage: Stage) -> Example:
    answer = bare(stage).given
    require(answer)
    text = "Sacrifice a creature." if answer == "dies" else f"Target creature {answer} until end of turn."
    return Example(
        'My opponent controls a 3/3 creature. I cast a sorcery with "Tap target creature." targeting it. In response, '
        f'my opponent casts an instant with "{text}"{" targeting the creature" * (answer != "dies")}. '
        "Does the sorcery fizzle?"
    )
