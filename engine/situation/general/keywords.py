"""General questions of what a keyword stops, and of where it works."""

from engine.grammar import Phrase
from engine.records import replace
from engine.situation.general.acts import done
from engine.situation.general.attempts import FEAT, PLAY
from engine.situation.general.disputes import Act, Dispute, Piece, together
from engine.situation.general.grammar import IN_GENERAL, asks, opposite
from engine.situation.general.means import struck
from engine.situation.general.outcomes import DIES, WORKS
from engine.situation.general.pieces import CREATURE, IT, about, as_foe, having

_SMALL = Piece("creature", power=1, toughness=1)


# A keyword against a means.
def shielded(keyword: str, piece: Piece | None, *said: Dispute | None) -> Dispute | None:
    return about(together(piece or IT, having(keyword)), *said)


_FROM = "[ <piece> | me ] from|against <means>"
for _words, _asked in {f"save|help {_FROM}": "saved", f"( protect|stop|keep {_FROM} )": "harmed"}.items():
    asks(
        "do",
        "<keyword>",
        _words,
        lambda word, it, act, asked=_asked: opposite(shielded(word, it, Dispute(asked), done(act))),
    )
for _words, _asked in {"( stop | block | dodge | work against )": "harmed", "prevent": "works"}.items():
    asks(
        "do",
        "<keyword>",
        f"{_words} <means>",
        lambda word, act, asked=_asked: opposite(shielded(word, None, Dispute(asked), done(act))),
    )
asks(
    "do",
    "<keyword>",
    "stop|prevent|keep <who> from <gerund> <piece>",
    lambda word, who, act, it: opposite(shielded(word, it, WORKS, done(replace(act, doer=who)))),
)
_PAST = "( get|go around|past|through | bypass | ignore | beat | work on|against|through | hit | affect )"
for _verb in ("do", "can"):
    asks(_verb, "<doing>", f"{_PAST} <keyword>", lambda doing, word: shielded(word, None, Dispute("harmed"), doing))
    asks(_verb, "<doing>", "kill|destroy <keyword>", lambda doing, word: shielded(word, None, DIES, doing))
    asks(_verb, "<means>", f"{_PAST} <piece>", lambda act, it: about(it, Dispute("harmed"), done(act)))
    asks(_verb, "<means>", "( get rid of | remove ) <piece>", lambda act, it: about(it, Dispute("removed"), done(act)))
    asks(_verb, "<means>", "target <piece>", lambda act, it: about(it, WORKS, done(act, Act("", manner="targeted"))))
    asks(
        _verb,
        "<means>",
        "kill|destroy <piece> [ with <number> ( damage | point of damage ) ] [ in one hit | instantly | outright ]",
        lambda act, it, amount: about(it, DIES, done(act, Act("", amount=amount))),
    )
    asks(
        _verb,
        "<piece>",
        "kill|destroy <piece>",
        lambda killer, it: _killing(foe, it) if (foe := as_foe(killer)) else None,
    )


def _killing(killer: Piece, victim: Piece) -> Dispute | None:
    if victim.kind == "planeswalker":
        return about(victim, DIES, done(struck(killer)))
    return about(victim, Dispute("dies", role="combat", foe=killer)) if victim.kind else None


asks("do", "<who>", "gain [the] life [ from|with|off <keyword> ]", lambda who, word: _gaining(who, word))
asks("do", "<who>", "take [any|the] damage", lambda who: Dispute("gets through", doer=who))
asks("do", "[the|its|any] damage", "go through", lambda: Dispute("gets through"))


def _gaining(who: str, keyword: str | None) -> Dispute | None:
    piece = replace(having(keyword) if keyword else IT, whose=who)  # type: ignore[arg-type]
    return about(piece, Dispute("gains life"))


# A keyword at work, wherever the rest of the message puts it.
_WHERE: Phrase[Dispute] = IN_GENERAL.phrase("where")
_WHERE.table(
    {
        "( on defense | when|while blocking | on [a] block|blocker | when|if i block )": Dispute(role="blocks"),
        "( in|during|with|on [a] fight [spell|effect] | when|while fighting )": Dispute(act=Act("fight")),
        "( on|with|for|off noncombat damage | outside [of] combat )": Dispute(act=Act("ping")),
        "on|off|for|with|against [ damage to ] [a] planeswalker": Dispute(role="at a planeswalker"),
        "( on|off|for|with|against [ damage to ] creature )": Dispute(role="blocked"),
    }
)
_WORKING = "( work | apply | count | trigger | do anything )"
asks(
    "do",
    "lifelink",
    f"( {_WORKING} | gain [me] life ) [<where>]",
    lambda where: together(_gaining("me", "lifelink"), where),
)
asks(
    "do",
    "trample",
    f"( {_WORKING} | carry [extra|excess] damage over [ to the player ] ) <where>",
    lambda where: shielded("trample", Piece(power=5, toughness=5), Dispute("gets through", foe=_SMALL), where),
)
asks(
    "do",
    "deathtouch",
    f"{_WORKING} on|against <piece>",
    lambda it: about(it, DIES, done(struck(replace(_SMALL, keywords=frozenset({"deathtouch"}))))),
)
asks(
    "do",
    "( [the] +1/+1 [counter] and -1/-1 counter | [the] -1/-1 [counter] and +1/+1 counter )",
    "( cancel [each other] [out] | annihilate [each other] )",
    lambda: Dispute("keeps", IT.having("counter", "withered"), detail="counter", number=1, denied=True),
)
asks(
    "do",
    "<keywords>",
    "( make|let <piece> | mean [that] <piece> ) ( hit | deal [combat] damage ) <number> time",
    lambda words, a, b, times: about(together(a or b, Piece(keywords=words)), Dispute("times it hits", number=times)),
)
asks(
    "do",
    "<piece>",
    "( hit | deal [combat] damage ) <number> time",
    lambda it, times: about(it, Dispute("times it hits", number=times)),
)
_PLAYER = "( [a] player | my opponent | me )"
asks(
    "do", "deathtouch", f"( kill | {_WORKING} on|against ) {_PLAYER}", lambda: _hitting("deathtouch", "kills a player")
)
asks(
    "do",
    "infect [damage]",
    f"[ to {_PLAYER} ] ( make ( them | {_PLAYER} ) lose life | cause life loss | reduce life [total] )",
    lambda: _hitting("infect", "costs life"),
)
asks(
    "do",
    "toxic [damage]",
    "( deal [normal|regular|its] damage | cause life loss )",
    lambda: _hitting("toxic", "costs life"),
)


def _hitting(keyword: str, asked: str) -> Dispute | None:
    return shielded(keyword, CREATURE, Dispute(asked, role="unblocked"))


# Asked of a creature that fights, or of its attack.
FEAT.add("fight [<piece>]", lambda other: _fighting(other))
PLAY.add("( fight with <piece> | make|have <piece> fight )", lambda a, b: about(a or b, _fighting(None)))


def _fighting(other: Piece | None) -> Dispute | None:
    foe = as_foe(other or CREATURE)
    return Dispute("deals damage", act=Act("fight", source=foe)) if foe else None


asks(
    "do",
    "<keyword>",
    "make <piece> ( unblockable | unable to be blocked ) by <piece> [ like <keyword> [do] ]",
    lambda word, it, blocker, _: (
        opposite(shielded(word, it, Dispute("be blocked", foe=foe))) if (foe := as_foe(blocker)) else None
    ),
)
asks(
    "do",
    "<keyword>",
    "make <piece> unblockable",
    lambda word, it: (
        opposite(shielded(word, it, Dispute("be blocked")))
        if word in ("hexproof", "shroud", "indestructible", "reach", "trample", "ward")
        else None
    ),
)
asks(
    "do",
    "<keyword>",
    "( work | apply ) ( on the stack | against [a] counterspell )",
    lambda word: opposite(shielded(word, CREATURE, WORKS, done(Act("counter")))) if word != "flash" else None,
)
asks(
    "do",
    "lifelink",
    f"only {_WORKING} on|for|with [ damage to ] [a] player",
    lambda: opposite(together(_gaining("me", "lifelink"), Dispute(role="blocked"))),
)
asks(
    "do",
    "lifelink",
    f"only {_WORKING} ( when attacking | on attack )",
    lambda: opposite(together(_gaining("me", "lifelink"), Dispute(role="blocks"))),
)
asks(
    "do",
    "lifelink",
    f"only {_WORKING} ( in combat | on|for|with combat damage )",
    lambda: opposite(together(_gaining("me", "lifelink"), Dispute(act=Act("ping")))),
)
asks(
    "do",
    "deathtouch",
    f"only {_WORKING} ( in combat | on|for|with combat damage )",
    lambda: Dispute("survives", CREATURE, struck(replace(_SMALL, keywords=frozenset({"deathtouch"})))),
)
asks("do", "<keyword>", "let <piece> die to <means>", lambda word, it, act: shielded(word, it, DIES, done(act)))
