"""General questions of what a keyword or a state allows, forbids or requires."""

from engine.grammar import Phrase
from engine.records import replace
from engine.situation.general.acts import done
from engine.situation.general.attempts import PLAY, blocking, blocks, played, working
from engine.situation.general.disputes import Act, Dispute, Piece, Time, together
from engine.situation.general.grammar import IN_GENERAL, NOTHING, PREMISE, QUESTION, asks, opposite
from engine.situation.general.pieces import CREATURE, IT, about, having


def _granted(keyword: str, said: Dispute | None) -> Dispute | None:
    return together(said, Dispute(subject=having(keyword)))


_LETS = "( let | allow | mean [that] )"
asks("do", "<keyword>", f"{_LETS} <piece> [to|can] <feat>", lambda word, it, feat: _granted(word, about(it, feat)))
asks("do", "<keyword>", f"{_LETS} <who> [to|can] <play>", lambda word, who, play: _granted(word, played(who, play)))
asks("do", "<keyword>", f"{_LETS} i|me [to|can] <feat>", lambda word, feat: _granted(word, feat))
asks(
    "do",
    "<keyword>",
    "mean [that] <piece> can not <feat>",
    lambda word, it, feat: opposite(_granted(word, about(it, feat))),
)
asks(
    "do",
    "<keyword>",
    "mean [that] <who> can not <play>",
    lambda word, who, play: opposite(_granted(word, played(who, play))),
)
asks("can", "<keyword>", "block <piece>", lambda word, attacker: _granted(word, blocking(CREATURE, attacker)))
asks(
    "can",
    "<keyword>",
    "block <keyword>",
    lambda word, other: _granted(word, blocking(CREATURE, replace(having(other), kind="creature"))),
)

_STOPPED: Phrase[Dispute] = IN_GENERAL.phrase("stopped")
_STOPPED.table({"attacking": Dispute("attack"), "blocking": Dispute("block"), "crewing [a vehicle]": Dispute("crew")})
_STOPPED.table({"be blocked": Dispute("be blocked"), "tapping for mana": Dispute("activate", detail="mana")})
asks(
    "do",
    "<keyword>",
    "stop|prevent|keep <who> from blocking <piece>",
    lambda word, who, it: opposite(_granted(word, blocks(who, it))),
)
_STOPPED.add("[using|activating] [its|their|a] <ability>", lambda which: Dispute("activate", detail=which))
_HINDRANCE: Phrase[Piece] = IN_GENERAL.phrase("hindrance")
_HINDRANCE.add("<keyword>", having)
_HINDRANCE.table({"summoning sickness": IT.having("new"), "be tapped": IT.having("tapped")})
asks(
    "do",
    "<hindrance>",
    "( stop|prevent|keep [ <piece> [from] | me from ] | affect | apply to ) <stopped>",
    lambda hindrance, it, feat: opposite(together(about(it or IT, feat), Dispute(subject=hindrance))),
)


def _needing(keyword: str, said: Dispute | None) -> Dispute | None:
    return opposite(together(said, Dispute(subject=Piece(lacks=frozenset({keyword})))))


asks(
    "do", "<piece>", "need <keyword> to <feat>", lambda it, word, feat: _needing(word, _at_once(word, about(it, feat)))
)
asks("do", "<piece>", "have|need to be untapped to <feat>", lambda it, feat: opposite(about(it.having("tapped"), feat)))
asks("do", "<piece>", "have|need to wait a turn to <feat>", lambda it, feat: opposite(about(it.having("new"), feat)))
asks(
    "do",
    "i",
    "have|need to @( block | attack ) [ if i can | if able | every|each turn | with [all] my [untapped] creature ]",
    lambda what: opposite(Dispute(f"not {what}", doer="me")),
)
asks(
    "do",
    "<piece>",
    "have|need to be blocked by [ at least ] two|2 [ or more ] creature|blocker",
    lambda it: about(it, Dispute("be blocked", foe=CREATURE, denied=True)) if "menace" in it.keywords else None,
)
asks(
    "do",
    "[a|the] @( blocker | attacker )",
    "have|need to be untapped",
    lambda part: Dispute(part[:-2], CREATURE.having("tapped"), denied=True),
)
asks("can", "[a|my] equipment", "be equipped|attached to <piece>", lambda it: about(it, working(done(Act("equip")))))
PLAY.means("play two|2 this turn", Dispute("second land", given="no land"))
PREMISE.means("i do not play a land last turn", Dispute(given="no land"))
QUESTION.means("do i choose that creature ( my creature | i ) attack", Dispute("attack a", CREATURE, detail="creature"))
asks(
    "do",
    "i",
    "have to play my|a land ( before combat | in my first main phase )",
    lambda: Dispute("cast", Piece("land"), time=Time(moment="second main"), denied=True),
)
asks("is", "@( blocking | attacking )", "optional", lambda what: Dispute(f"not {what[:-3]}"))
asks("is", "@( blocking | attacking )", "mandatory|required", lambda what: opposite(Dispute(f"not {what[:-3]}")))


def _at_once(keyword: str, said: Dispute | None) -> Dispute | None:
    """Haste is needed, if at all, only by something new. Flying and reach each stand in for the other."""
    if keyword != "haste":
        return None
    return together(said, Dispute(subject=IT.having("new")), NOTHING)


asks(
    "can",
    "@( indestructible | hexproof | shroud )",
    "<feat>",
    lambda word, feat: _granted(word, feat) if feat.act else None,
)
