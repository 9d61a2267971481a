"""When something would be done, and the words around a question that say nothing about it."""

from engine.grammar import Phrase
from engine.situation.general.disputes import Dispute, Piece, Time, together
from engine.situation.general.grammar import IN_GENERAL, NOTHING, PREMISE, TIME
from engine.situation.general.pieces import ARRIVE

_MOMENT: Phrase[str] = IN_GENERAL.phrase("moment")
_MOMENT.table(
    {
        "turn": "",
        "[first|precombat] main [phase]": "main",
        "second|postcombat main [phase]": "second main",
        "upkeep [step]": "upkeep",
        "draw step": "draw",
        "untap step": "untap",
        "( end step|phase | end of turn )": "end",
        "combat [phase]": "combat",
        "( attack | declare attacker step )": "attackers",
    }
)
_ONE: Phrase[Dispute] = IN_GENERAL.phrase("one-time")
_ONE.add(
    "on|in|during|at [ the | <whose> ] <moment>",
    lambda whose, moment: Dispute(time=Time(whose or "", moment)) if whose or moment else None,
)
_ONE.means("on|during my opponent next turn", Dispute(time=Time("them")))
_ONE.add("at the end of <whose> turn", lambda whose: Dispute(time=Time(whose, "end")))
_DECLARED = "[ is|have [be] declared ]"
for _words, _moment in {
    "( at instant speed | as a instant )": "instant",
    "( [at] any time | anytime | whenever [ i want|like ] | at do )": "any",
    "( in response [ to a spell | to something ] | while a spell is on the stack )": "response",
    "( after combat [ is over ] | postcombat | after attacking | after i attack )": "second main",
    "( before combat | before attacking )": "main",
    "mid combat": "combat",
    f"( after [declaring] attacker {_DECLARED} | before block|blocker {_DECLARED} )": "attackers",
    f"( after [declaring] block|blocker {_DECLARED} [ [but] before damage ] | before [combat] damage )": "blockers",
    "( at the end of [the] turn | when the turn end | after the turn end | in [the] cleanup [step] )": "end",
    "( [ on|into|to the | on|into|to my ] next turn | between turn | from turn to turn | each turn )": "next turn",
    "( permanently | forever | for good )": "next turn",
}.items():
    _ONE.means(_words, Dispute(time=Time(moment=_moment)))
_ONE.means(
    f"( [on|in] the [same] turn [that] ( it|they {ARRIVE} | i cast|play|played|make|create|get it|them "
    "| it|they is cast|played|made|created | its cast|played ) | right away | immediately | straight away "
    f"| [in|on] the same turn | that [same] turn | as soon as it|they {ARRIVE} | on its|their first turn )",
    Dispute(subject=Piece().having("new")),
)
_ONE.means("this turn", NOTHING)
TIME.add("<one-time> [<time>]", together)

_GREETING = "hey|hi|hello|yo|ok|well|um|hmm|please|thanks|judge|sorry|lol|btw|anyway|wait|help|honest|honestly|like"
for _chatter in (
    f"{_GREETING} [ all | everyone | there | judge ]",
    "[ i have ] [a] [quick|dumb|stupid|noob|newbie|simple|basic|beginner|general|silly] [rule] question|q [here]",
    "( thank i | checking|wondering|curious | [i] [want] to check|confirm | to be clear|sure | to make sure )",
    "( [i is] [a] ( new [player] | beginner | noob | newbie ) [ here | to magic|mtg | to the game ] | rule check )",
    "settle ( this | something | a argument|debate|bet ) [for us]",
    "( in general | as a [general] rule | by default | in magic|mtg | under [the] normal|current rule | these day )",
    "( at all | too | as well | or not | then | anymore | or what | or no | either | as usual|normal )",
    "like [a] normal|regular|other|any [other] creature|card|permanent [do]",
    "( [with] no [other|special] effect [ involved | in play ] | nothing else going on )",
    "( nothing change my hand size | no [other] card change that )",
    "i do|have not play|played ( one | a land ) [ on mine | on my [own] turn | yet ]",
    "<who> missed|skipped his|her|their [land] drop",
    "( as far as i know | i is confused | not sure | i can not remember | i forget )",
):
    PREMISE.means(_chatter, NOTHING)
PREMISE.means("<who> ( say|think|claim|insist | told|tell me )", NOTHING)
PREMISE.means("<who> ( say|think no|yes|otherwise|not | disagree )", Dispute(echo="does it"))
PREMISE.means("( i heard|read|thought | i is told )", NOTHING)
PREMISE.means(
    "( is that|this|it true|right|correct | is <who> right|correct | right | correct | true )", Dispute(echo="right")
)
PREMISE.means("can|do|is it|he|she|they|i [ do that ]", Dispute(echo="does it"))

_GAME: Phrase[Dispute] = IN_GENERAL.phrase("game")
_GAME.table({"( two|2 player | 1v1 | one on one )": Dispute(players=2), "normal|regular|standard|modern": NOTHING})
_GAME.table({"multiplayer": Dispute(players=4), "commander|edh": Dispute(commander=True)})
_GAME.add("@( three|3 | four|4 ) player", lambda count: Dispute(players=3 if count in ("three", "3") else 4))
_GAMES: Phrase[Dispute] = IN_GENERAL.phrase("games")
_GAMES.add("<game> [<games>]", together)
PREMISE.add(
    "[ in | we is playing | playing | it is ] [a|our] <games> [ game | match | magic | pod ]", lambda game: game
)
