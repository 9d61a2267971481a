"""General questions of what comes of something: whether a piece dies, taps or deals damage."""

from engine.grammar import Phrase
from engine.situation.general.acts import done
from engine.situation.general.disputes import Dispute, Piece, together
from engine.situation.general.grammar import IN_GENERAL, asks, opposite
from engine.situation.general.pieces import IN_PLAY, IT, about

RESULT: Phrase[Dispute] = IN_GENERAL.phrase("result")  # after "does it"
_BEING: Phrase[Dispute] = IN_GENERAL.phrase("being")  # after "is it"
DIES, WORKS = Dispute("dies"), Dispute("works")
_POSSIBLE = ("dies", "survives", "kills", "deals damage", "takes damage")
GRAVEYARD = "( go|end [up] to|in|into | hit ) [the|a] graveyard"

RESULT.table({"die": DIES, f"( survive | live | stay [ {IN_PLAY} ] | stick around )": Dispute("survives")})
RESULT.add("die to|from <means>", lambda act: together(DIES, done(act)))
RESULT.add("survive <means>", lambda act: together(Dispute("survives"), done(act)))
RESULT.add("( get|be hit|affected by ) <means>", lambda act: together(WORKS, done(act)))
RESULT.add("get|be destroyed|killed by <means>", lambda act: together(DIES, done(act)))
RESULT.add(
    "go [back] to ( <whose> | @( its|the|their [original] owner ) ) @( graveyard | hand )",
    lambda whose, owner, zone: Dispute("goes", detail=zone, doer=whose or ""),
)
RESULT.add("deal [its|any] [combat] damage [back]", lambda: Dispute("deals damage"))
RESULT.table(
    {
        GRAVEYARD: Dispute("goes", detail="graveyard"),
        "( cease to exist | disappear | vanish | go away )": Dispute("vanishes"),
        "( come back | return ) [ to the battlefield ]": Dispute("returns"),
        "( have|get summoning sickness | get|become summoning sick | suffer from summoning sickness ) [again]": Dispute(
            "sick"
        ),
        "( tap | get|become tapped )": Dispute("tapped"),
        "stay untapped": Dispute("tapped", denied=True),
        "( have|need to ) tap to block": Dispute("tapped", role="blocks"),
        "( have|need to ) tap to attack": Dispute("tapped", role="attacks"),
        "take [any] damage": Dispute("takes damage"),
        "( stay|remain | count as ) blocked": Dispute("blocked"),
        "become unblocked": Dispute("blocked", denied=True),
        "( deal [its|any] damage to | hit | damage ) ( the [defending] player | me | them | my|the opponent )": Dispute(
            "gets through"
        ),
        "( get weaker|smaller | lose power | deal less damage )": Dispute("shrinks", detail="power"),
        "lose toughness": Dispute("shrinks", detail="toughness"),
        "( stop working | turn|shut off | lose its|their [static] ability )": Dispute("keeps working", denied=True),
        "( work | keep working | function )": Dispute("keeps working"),
        "( heal [ its|their damage ] )": Dispute("keeps", IT.having("damaged"), detail="damaged", denied=True),
        "gain me life": Dispute("gains life"),
        "( get removed from | leave ) combat": Dispute("in combat", denied=True),
        "( stop attacking|blocking )": Dispute("in combat", denied=True),
    }
)
RESULT.add("kill ( what it block | the creature it block )", lambda: Dispute("kills", role="blocks"))
RESULT.add("kill ( its|the|a blocker | what block it )", lambda: Dispute("kills", role="blocked"))
_BEING.table({"summoning sick [again]": Dispute("sick"), "blocked": Dispute("blocked"), "tapped": Dispute("tapped")})
_BEING.table({"affected by summoning sickness": Dispute("sick"), "gone [ for good | forever ]": Dispute("vanishes")})
_BEING.table({"unblocked": Dispute("blocked", denied=True), "removed from combat": Dispute("in combat", denied=True)})
_BEING.add("affected|hit by <means>", lambda act: together(WORKS, done(act)))
_BEING.add("( safe from | immune to ) <means>", lambda act: opposite(together(Dispute("harmed"), done(act))))
asks("do", "<affected>", "<result>", together)
asks("is", "<affected>", "<being>", together)
asks("can", "<piece>", "<result>", lambda it, result: about(it, result) if result.asked in _POSSIBLE else None)
asks("do", "summoning sickness", "( affect | apply to ) <piece>", lambda it: about(it, Dispute("sick")))
asks("do", "<who>", "have to sacrifice it", lambda who: about(Piece(whose=who), Dispute("sacrificed")))
asks("do", "( static ability | anthem [effect] )", "( work | apply | function )", lambda: Dispute("keeps working"))
asks(
    "do",
    "( static ability | anthem [effect] )",
    "( stop working | turn|shut off )",
    lambda: Dispute("keeps working", denied=True),
)
asks(
    "do",
    "summoning sickness",
    "stop|affect static ability",
    lambda: Dispute("keeps working", IT.having("new"), denied=True),
)
asks(
    "do",
    "its static ability [ that pump|buff my [other] team|creature ]",
    "( work | apply | function )",
    lambda: Dispute("keeps working"),
)
asks(
    "do",
    "<piece>",
    "( deal damage | hit | fight ) back "
    "[ to ( a creature that attack it | [the|a] attacker | the creature attacking it ) ] "
    "[ when [ it|they is ] attacked ]",
    lambda it: about(it, Dispute("strikes back")) if it.kind == "planeswalker" else None,
)
asks(
    "do",
    "<piece>",
    "have to tap to use|activate its [own] tap ability",
    lambda it: about(it, Dispute("taps to activate")),
)
asks(
    "do",
    "<piece>",
    "have|need to be untapped to work",
    lambda it: about(it.having("tapped"), Dispute("keeps working", denied=True)),
)
asks("do", "that|it|this", "work", lambda: WORKS)
asks(
    "do",
    "[a|my] lord",
    "( give its ( +1/+1 | bonus | buff ) | pump|buff my [other] creature|team | work )",
    lambda: Dispute("keeps working", Piece("creature")),
)
