"""General questions of what lasts, and of what an act changes."""

from engine.grammar import Phrase
from engine.records import replace
from engine.situation.general.acts import done, in_combat
from engine.situation.general.disputes import Act, Dispute, Piece, Time, together
from engine.situation.general.grammar import IN_GENERAL, PREMISE, asks, opposite
from engine.situation.general.outcomes import GRAVEYARD
from engine.situation.general.pieces import IN_PLAY, IT, about

_KEPT: Phrase[str] = IN_GENERAL.phrase("kept")
_KEPT.table(
    {
        "[marked|combat] damage": "damaged",
        "[+1/+1] counter": "counter",
        "-1/-1 counter": "withered",
        "aura|enchantment": "enchanted",
        "equipment": "equipped",
        "( pump|buff|boost [ spell | effect ] | until end of turn effect|buff|pump|bonus )": "pumped",
    }
)
_STAY = "( stay|remain [ around | there ] | carry over | last | persist | stick [around] )"
_GO = "( wear off | go away | heal | reset | disappear | get removed|healed|cleared | end )"
_ON = "[the|a|my|its|their|that] <kept> [ [deal] on|to <piece> ]"


def _keeping(state: str, *pieces: Piece | None) -> Dispute | None:
    return about(together(IT.having(state), *pieces), Dispute("keeps", detail=state))


def _staying(state: str, host: Piece | None) -> Dispute | None:
    return about((host or IT).having(state), Dispute("stays", detail=state))


asks("do", _ON, _STAY, _staying)
asks("do", _ON, _GO, lambda *parts: opposite(_staying(*parts)))
asks("do", _ON, f"( {_STAY} on [<piece>] | stay|remain attached [ to <piece> ] )", _keeping)
asks("do", _ON, f"( {_GO} from <piece> | fall|come off [ [of] <piece> ] )", lambda *parts: opposite(_keeping(*parts)))
asks("is", _ON, "removed|healed|cleared [ from <piece> ]", lambda *parts: opposite(_keeping(*parts)))
asks("is", _ON, "( on <piece> | there )", _keeping)
PREMISE.add("<piece> take [<number>] damage last turn", lambda it, _: about(it, Dispute(time=Time(moment="next turn"))))
asks(
    "do",
    "killing|destroying <piece>",
    "destroy|kill the|its @( equipment | aura )",
    lambda it, kind: together(_worn("worn dies", kind, it), Dispute(act=Act("destroy"))),
)
asks(
    "do",
    _ON,
    f"{_STAY} [ on <piece> ] when|if it die and [then] ( come back | is|get reanimated )",
    lambda *parts: together(_keeping(*parts), Dispute(act=Act("die"))),
)
asks(
    "do",
    "<doing>",
    "( stop | turn|shut off ) its|their static ability",
    lambda doing: together(doing, Dispute("keeps working", denied=True)) if doing.act == Act("tap") else None,
)
asks("is", _ON, "permanent", lambda *parts: (said := _keeping(*parts)) and replace(said, number=1))
asks(
    "do",
    "<affected>",
    "( keep | come back with ) [its|their|the] <kept>",
    lambda it, state: together(_keeping(state), it),
)
asks("do", "<affected>", "lose [all] [its|their|the] <kept>", lambda it, state: opposite(together(_keeping(state), it)))
asks(
    "do",
    "<doing>",
    f"( remove|reset|clear|heal | get rid of ) {_ON}",
    lambda doing, *parts: opposite(together(_keeping(*parts), doing)),
)
_WORN = "[the|a|my|its] @( equipment | aura ) [ on <piece> ]"


def _worn(asked: str, kind: str, host: Piece | None) -> Dispute | None:
    state = "equipped" if kind == "equipment" else "enchanted"
    return about((host or IT).having(state), Dispute(asked, detail=state))


asks("do", _WORN, f"( {GRAVEYARD} | die | get destroyed ) [ with it ]", lambda *parts: _worn("worn dies", *parts))
asks("do", _WORN, f"( stay|remain {IN_PLAY} | survive )", lambda *parts: _worn("worn stays", *parts))
asks("do", _WORN, "( tap | get|become tapped ) [ with it ]", lambda *parts: _worn("worn taps", *parts))
asks("do", "i", "keep the|my @( equipment | aura )", lambda kind: _worn("worn stays", kind, None))
asks("do", "i", "lose the|my @( equipment | aura )", lambda kind: opposite(_worn("worn stays", kind, None)))

_STAT = "@( power | toughness )"
asks(
    "do",
    "( <piece> | its )",
    f"{_STAT} ( go down | drop | decrease | get reduced|lower | change )",
    lambda it, stat: about(it or IT, Dispute("shrinks", detail=stat)),
)
asks(
    "do",
    "<means>",
    f"reduce|lower|change|affect [ <piece> | its ] {_STAT}",
    lambda act, it, stat: about(it or IT, Dispute("shrinks", detail=stat), done(act)),
)
asks("do", "<doing>", "tap <piece>", lambda doing, it: about(it, doing, Dispute("tapped")))
asks("do", "<doing>", "untap <piece>", lambda doing, it: opposite(about(it.having("tapped"), doing, Dispute("tapped"))))
asks(
    "do",
    "<doing>",
    "( remove|take <piece> ( from | out of ) combat )",
    lambda doing, it: opposite(in_combat(about(it, doing, Dispute("in combat")))),
)
asks(
    "do",
    "<doing>",
    "stop|prevent [its|the] [combat] damage",
    lambda doing: opposite(together(doing, Dispute("deals damage"))) if doing.role else None,
)
asks(
    "do",
    "<doing>",
    "( give|cause [it|them] | reset ) summoning sickness [again]",
    lambda doing: together(doing, Dispute("sick")),
)
