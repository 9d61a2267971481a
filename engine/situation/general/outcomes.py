"""General questions of what comes of something: whether it dies, works, lasts or counts as something else."""

from dataclasses import replace

from engine.grammar import Phrase
from engine.situation.general.acts import done, struck
from engine.situation.general.disputes import Act, Dispute, Piece, together
from engine.situation.general.grammar import IN_GENERAL, NOTHING, QUESTION, asks, opposite
from engine.situation.general.pieces import CREATURE, IN_PLAY, IT, about, as_foe, having

RESULT: Phrase[Dispute] = IN_GENERAL.phrase("result")  # after "does it"
_BEING: Phrase[Dispute] = IN_GENERAL.phrase("being")  # after "is it"
_DIES, _WORKS = Dispute("dies"), Dispute("works")
_GRAVEYARD = "( go|end [up] to|in|into | hit ) [the|a] graveyard"

RESULT.table({"die": _DIES, f"( survive | live | stay [ {IN_PLAY} ] | stick around )": Dispute("survives")})
RESULT.add("die to|from <means>", lambda act: together(_DIES, done(act)))
RESULT.add("survive <means>", lambda act: together(Dispute("survives"), done(act)))
RESULT.add("( get|be hit|affected by ) <means>", lambda act: together(_WORKS, done(act)))
RESULT.add("get|be destroyed|killed by <means>", lambda act: together(_DIES, done(act)))
RESULT.add(
    "go [back] to ( <whose> | @( its|the|their [original] owner ) ) @( graveyard | hand )",
    lambda whose, owner, zone: Dispute("goes", detail=zone, doer=whose or ""),
)
RESULT.add("deal [its|any] [combat] damage [back]", lambda: Dispute("deals damage"))
RESULT.table(
    {
        _GRAVEYARD: Dispute("goes", detail="graveyard"),
        "( cease to exist | disappear | vanish | go away )": Dispute("vanishes"),
        "( come back | return ) [ to the battlefield ]": Dispute("returns"),
        "( have|get summoning sickness | get|become summoning sick | suffer from summoning sickness ) [again]": Dispute("sick"),
        "( tap | get|become tapped )": Dispute("tapped"),
        "stay untapped": Dispute("tapped", denied=True),
        "( have|need to ) tap to block": Dispute("tapped", role="blocks"),
        "( have|need to ) tap to attack": Dispute("tapped", role="attacks"),
        "take [any] damage": Dispute("takes damage"),
        "( stay|remain | count as ) blocked": Dispute("blocked"),
        "become unblocked": Dispute("blocked", denied=True),
        "( deal [its|any] damage to | hit | damage ) ( the [defending] player | me | them | my|the opponent )": Dispute("gets through"),
        "( get weaker|smaller | lose power | deal less damage )": Dispute("shrinks", detail="power"),
        "lose toughness": Dispute("shrinks", detail="toughness"),
        "( stop working | turn|shut off | lose its|their [static] ability )": Dispute("keeps working", denied=True),
        "( work | keep working | function )": Dispute("keeps working"),
        "( heal [ its|their damage ] )": Dispute("keeps", IT.having("damaged"), detail="damaged", denied=True),
        "( gain me life )": Dispute("gains life"),
        "( get removed from | leave ) combat": Dispute("in combat", denied=True),
        "( stop attacking|blocking )": Dispute("in combat", denied=True),
    }
)
RESULT.add(
    "kill ( what it block | the creature it block )", lambda: Dispute("kills", role="blocks")
)
RESULT.add("kill ( its|the|a blocker | what block it )", lambda: Dispute("kills", role="blocked"))
_BEING.table({"summoning sick [again]": Dispute("sick"), "blocked": Dispute("blocked"), "tapped": Dispute("tapped")})
_BEING.table({"affected by summoning sickness": Dispute("sick"), "gone [ for good | forever ]": Dispute("vanishes")})
_BEING.table({"unblocked": Dispute("blocked", denied=True), "removed from combat": Dispute("in combat", denied=True)})
_BEING.add("affected|hit by <means>", lambda act: together(_WORKS, done(act)))
_BEING.add("( safe from | immune to ) <means>", lambda act: opposite(together(Dispute("harmed"), done(act))))
asks("do", "<affected>", "<result>", together)
asks("is", "<affected>", "<being>", together)
asks("can", "<piece>", "<result>", lambda it, result: about(it, result) if result.asked in _POSSIBLE else None)
_POSSIBLE = ("dies", "survives", "kills", "deals damage", "takes damage")
asks("do", "summoning sickness", "( affect | apply to ) <piece>", lambda it: about(it, Dispute("sick")))
asks("do", "<who>", "have to sacrifice it", lambda who: about(Piece(whose=who), Dispute("sacrificed")))
asks("do", "that|it|this", "work", lambda: _WORKS)


# A keyword against a means.
def _shielded(keyword: str, piece: Piece | None, *said: Dispute | None) -> Dispute | None:
    shielded = together(piece or IT, having(keyword))
    return shielded and about(shielded, *said)


_FROM = "[ <piece> | me ] from|against <means>"
for _words, _asked in {f"save|help {_FROM}": "saved", f"( protect|stop|keep {_FROM} )": "harmed"}.items():
    asks(
        "do",
        "<keyword>",
        _words,
        lambda word, it, act, asked=_asked: opposite(_shielded(word, it, Dispute(asked), done(act))),
    )
for _words, _asked in {"( stop | block | dodge | work against )": "harmed", "prevent": "works"}.items():
    asks(
        "do",
        "<keyword>",
        f"{_words} <means>",
        lambda word, act, asked=_asked: opposite(_shielded(word, None, Dispute(asked), done(act))),
    )
asks(
    "do",
    "<keyword>",
    "stop|prevent|keep <who> from <gerund> <piece>",
    lambda word, who, act, it: opposite(_shielded(word, it, _WORKS, done(replace(act, doer=who)))),
)
_PAST = "( get|go around|past|through | bypass | ignore | beat | work on|against|through | hit | affect )"
for _verb in ("do", "can"):
    asks(_verb, "<doing>", f"{_PAST} <keyword>", lambda doing, word: _shielded(word, None, Dispute("harmed"), doing))
    asks(_verb, "<doing>", "kill|destroy <keyword>", lambda doing, word: _shielded(word, None, _DIES, doing))
    asks(_verb, "<means>", f"{_PAST} <piece>", lambda act, it: about(it, Dispute("harmed"), done(act)))
    asks(_verb, "<means>", "( get rid of | remove ) <piece>", lambda act, it: about(it, Dispute("saved"), done(act)))
    asks(_verb, "<means>", "target <piece>", lambda act, it: about(it, _WORKS, done(act, Act("", manner="targeted"))))
    asks(
        _verb,
        "<means>",
        "kill|destroy <piece> [ with <number> ( damage | point of damage ) ]",
        lambda act, it, amount: about(it, _DIES, done(act, Act("", amount=amount))),
    )
    asks(
        _verb,
        "<piece>",
        "kill|destroy <piece>",
        lambda killer, it: (foe := as_foe(killer)) and _killing(foe, it),
    )


def _killing(killer: Piece, victim: Piece) -> Dispute | None:
    if victim.kind == "planeswalker":
        return about(victim, _DIES, done(struck(killer)))
    return about(victim, Dispute("dies", role="combat", foe=killer)) if victim.kind else None


# What lasts.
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
_STAY = "( stay|remain [ on [it] | attached | around | there ] | carry over | last | persist | stick [around] )"
_GO = "( wear off | go away | heal | reset | disappear | fall|come off | get removed|healed|cleared | end )"
_ON = "[the|a|my|its|their] <kept> [ [deal] on|to <piece> ]"


def _keeping(state: str, *pieces: Piece | None) -> Dispute | None:
    piece = together(IT.having(state), *pieces)
    return piece and about(piece, Dispute("keeps", detail=state))


asks("do", _ON, f"{_STAY} [ on <piece> ]", _keeping)
asks("do", _ON, f"{_GO} [ [of|from] <piece> ]", lambda *parts: opposite(_keeping(*parts)))
asks("is", _ON, "removed|healed|cleared [ from <piece> ]", lambda *parts: opposite(_keeping(*parts)))
asks("is", _ON, "permanent", lambda *parts: (said := _keeping(*parts)) and replace(said, number=1))
asks("do", "<affected>", "( keep | come back with ) [its|their|the] <kept>", lambda it, state: together(_keeping(state), it))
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


asks("do", _WORN, f"( {_GRAVEYARD} | die | get destroyed ) [ with it ]", lambda *parts: _worn("worn dies", *parts))
asks("do", _WORN, f"( stay|remain {IN_PLAY} | survive )", lambda *parts: _worn("worn stays", *parts))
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
    lambda doing, it: opposite(_in_combat(about(it, doing, Dispute("in combat")))),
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


def _in_combat(said: Dispute | None) -> Dispute | None:
    return said if said and said.role else None


asks("do", "<who>", "gain [the] life [ from|with <keyword> ]", lambda who, word: _gaining(who, word))
asks("do", "<who>", "take [any|the] damage", lambda who: Dispute("gets through", doer=who))
asks("do", "[the|its|any] damage", "go through", lambda: Dispute("gets through"))


def _gaining(who: str, keyword: str | None) -> Dispute | None:
    piece = replace(having(keyword) if keyword else IT, whose=who)  # type: ignore[arg-type]
    return about(piece, Dispute("gains life"))


# What counts as what. A sign is a kind of event that a card could watch for.
_SIGN: Phrase[str] = IN_GENERAL.phrase("sign")
_WATCHER: Phrase[str] = IN_GENERAL.phrase("watcher")
_A_CARD = "[ a card|creature|spell | it | card | one ]"
for _sign, (_event, _trigger) in {
    "dies": ("( [ it | a creature ] dying | [a] death | die )", "( die|death|dying | when [it|this] die )"),
    "enters": ("( entering [ the battlefield ] | a etb )", "( etb | enter [the battlefield] )"),
    "leaves": ("leaving [ the battlefield | play ]", "( ltb | leave [the battlefield] )"),
    "cast": (f"( casting {_A_CARD} | [be] cast | a spell [cast] )", "cast"),
    "draw": (f"( drawing {_A_CARD} | [a] [card] draw )", "[card] draw"),
    "discard": (f"( discarding {_A_CARD} | [a] discard )", "discard"),
    "sacrifice": (f"( sacrificing {_A_CARD} | [a] sacrifice | [be] sacrificed )", "sacrifice"),
    "destroy": (f"( destroying {_A_CARD} | destruction | destroy | [be] destroyed )", "destroy"),
    "damage": ("( [taking|dealing] damage | be deal damage )", "damage"),
    "combat damage": ("[dealing] combat damage", "combat damage"),
    "life loss": ("( losing life | life loss | loss of life )", "life loss"),
    "life gain": ("( gaining life | life gain | lifegain )", "( life gain | lifegain )"),
    "attack": ("( attacking | a attack | having attacked )", "attack"),
    "target": ("targeting [it]", "target"),
    "land play": ("( playing a land | my land [drop] [ for [the] turn ] | a land drop )", "land play"),
}.items():
    _SIGN.means(_event, _sign)
    _WATCHER.means(f"[a|my|its|their|the] {_trigger} trigger|ability|effect", _sign)
_WATCHER.table({"[a|my|its|their|the] etb": "enters", "landfall": "landfall", "[my] prowess": "prowess"})
_WATCHER.means("[my|its|the] ward", "ward")


def _signed(sign: str, said: Dispute | None = NOTHING, asked: str = "counts") -> Dispute | None:
    return together(said, Dispute(asked, detail=sign))


_COUNTS = "( count as|for | qualify as )"
asks("do", "<doing>", f"{_COUNTS} <sign>", lambda doing, sign: _signed(sign, doing))
asks("is", "<doing>", "[ considered | a form|kind of ] <sign>", lambda doing, sign: _signed(sign, doing))
asks("is", "<doing>", "the same [thing] as <sign>", lambda doing, sign: _signed(sign, doing, "same"))
asks("is", "<doing>", "different from|than|to <sign>", lambda doing, sign: opposite(_signed(sign, doing, "same")))
asks("is", "<doing> and <sign>", "the same [thing]", lambda doing, sign: _signed(sign, doing, "same"))
asks("do", "( <affected> | that|this )", f"{_COUNTS} <sign>", lambda it, sign: _signed(sign, it or NOTHING))
asks("is", "( <affected> | that|this )", "considered <sign>", lambda it, sign: _signed(sign, it or NOTHING))
_SETS_OFF = "( trigger | set off | cause )"
asks("do", "<doing>", f"{_SETS_OFF} <watcher> [again]", lambda doing, sign: _signed(sign, doing))
asks("do", "( <affected> | that|this )", f"{_SETS_OFF} <watcher> [again]", lambda it, sign: _signed(sign, it or NOTHING))
asks("do", "<doing>", "( cause | make me|them|i ) @( life loss | loss of life | lose life )", lambda doing, _: _signed("life loss", doing))
asks("do", "ward", "( counter|stop|tax|affect | apply to | work against|on | protect from|against ) <means>", lambda act: _signed("ward", done(act)) if act.is_own or act.manner == "mass" else None)
asks("do", "damage prevention", "( stop|prevent | work on|against | apply to ) <doing>", lambda doing: _signed("damage", doing, "same"))
asks("do", "<watcher>", "( trigger | happen | go off | fire ) [again]", _signed)
asks("do", "<watcher>", "( trigger | go off ) on|from|off|for <doing>", _signed)
asks("do", "<watcher>", "( trigger | go off ) on|from|off|for <piece>", lambda sign, it: _signed(sign, about(it)))
asks("do", "i", "get <watcher> [again]", _signed)
asks("do", "[a] aura", "target [ when [it|they is] cast ]", lambda: _signed("target", done(Act("enchant"))))
asks("do", "<means>", "target", lambda act: _signed("target", done(act)) if act.name else None)
asks("do", "<who>", "have to pay [for] [the] ward [cost]", lambda _: _signed("ward"))

# What something is.
_NATURE: Phrase[str] = IN_GENERAL.phrase("nature")
_NATURE.add("[a] @( permanent | creature | artifact | enchantment | land | colorless | legendary )", str)
_NATURE.add("<color>", str)
for _verb, _words in (("is", "[considered]"), ("do", "count as")):
    asks(_verb, "<piece>", f"{_words} <nature>", lambda it, nature: about(it, Dispute("is", detail=nature)))
asks("is", "<piece>", "[considered] a spell", lambda it: _signed("cast", about(it)))
asks("is", "<piece>", "[considered] spell", lambda it: _signed("cast", about(it)))
asks("do", "<piece>", "count as spell", lambda it: _signed("cast", about(it)))
asks("do", "<piece>", "have a color", lambda it: opposite(about(it, Dispute("is", detail="colorless"))))
asks("do", "<piece>", "( count as [having] | have ) <keyword>", lambda it, word: about(it, Dispute("has", detail=word)))
for _verb, _words in (("is", "the same [thing] as"), ("do", "( count as | give [ it | a creature ] )")):
    asks(_verb, "<keyword>", f"{_words} <keyword>", lambda a, b: _shielded(a, CREATURE, Dispute("has", detail=b)))
QUESTION.add("what is the mana value of <piece>", lambda it: about(it, Dispute("mana value")))
QUESTION.add("what is <piece> mana value", lambda it: about(it, Dispute("mana value")))
QUESTION.add("what mana value do <piece> have", lambda it: about(it, Dispute("mana value")))
QUESTION.add(
    "how many time do <piece> ( deal [combat] damage | hit ) [ in one|a combat ] [ [,] unblocked ]",
    lambda it: about(it, Dispute("times it hits")),
)
QUESTION.add(
    "how many creature|blocker ( do i need | do it take | is needed|required ) [ at minimum|least ] to block <piece>",
    lambda it: about(it, Dispute("fewest blockers")),
)


# A keyword at work, wherever the rest of the message puts it.
_WHERE: Phrase[Dispute] = IN_GENERAL.phrase("where")
_WHERE.table(
    {
        "( on defense | when|while blocking | on [a] block|blocker | when|if i block )": Dispute(role="blocks"),
        "( in|during|with|on [a] fight [spell|effect] | when|while fighting )": Dispute(act=Act("fight")),
        "( on|with|for|off noncombat damage | outside [of] combat )": Dispute(act=Act("ping")),
        "( on|off|for|with|against [ damage to ] creature )": Dispute(role="blocked"),
    }
)
_WORKING = "( work | apply | count | trigger | do anything )"
asks("do", "lifelink", f"( {_WORKING} | gain [me] life ) [<where>]", lambda where: together(_gaining("me", "lifelink"), where))
asks(
    "do",
    "trample",
    f"{_WORKING} <where>",
    lambda where: _shielded("trample", Piece(power=5, toughness=5), Dispute("gets through", foe=_SMALL), where),
)
_SMALL = Piece("creature", power=1, toughness=1)
asks(
    "do",
    "deathtouch",
    f"{_WORKING} on|against <piece>",
    lambda it: about(it, _DIES, done(struck(replace(_SMALL, keywords=frozenset({"deathtouch"}))))),
)
asks("do", "( [the] +1/+1 [counter] and -1/-1 counter | [the] -1/-1 [counter] and +1/+1 counter )", "( cancel [each other] [out] | annihilate [each other] )",
    lambda: Dispute("keeps", IT.having("counter", "withered"), detail="counter", number=1, denied=True))
