"""What is so of a player: their totals, their piles, their mana, and what they have none of."""

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, PREDICATE, TABLE_TALK, Statements
from engine.situation.mentions import IT, SAME, Counting, Has, Lacks, Mention, Setting, Who
from engine.situation.model import Befall
from engine.situation.phrases.actions import DOING, done_by, verb
from engine.situation.phrases.looks import Head
from engine.situation.phrases.players import ME, THEIR, holding, of_player
from engine.situation.phrases.things import Place
from engine.situation.stated import Look

_IS = "am|is|are|'s|was|were"
_HAS = "has|have|had|having|got"
PREDICATE.add(
    f"[{_IS}] [currently|only|still|already|now] [sitting] ( at | on | down to ) "
    "[exactly|only|just] <life> [life] [left]",
    lambda life: of_player("life", life),
)
_LIFE: Phrase[int] = TABLE_TALK.phrase("life")
_LIFE.add("<number>", int)
_LIFE.word(lambda word: int(word) if word[0] == "-" and word[1:].isdecimal() and len(word) < 9 else None)
PREDICATE.add(
    f"[{_IS}] at|on <life> [life] with <held>", lambda life, things: (*of_player("life", life), Has(SAME, things))
)
PREDICATE.means("has|have|controls none", of_player("likewise", 0))
CLAUSE.add("at <life> life", lambda life: of_player("life", life))
CLAUSE.add("[ with | against ] <number> opponents", lambda n: (Setting(players=n + 1),))
PREDICATE.means("has|have [some] cards in [my|his|her|their] hand(s)", ())
DOING.add(
    f"{verb('get', 'take')} my|his|her|their|a|the @( {'|'.join(ORDINALS)}|10th ) poison [counter]",
    lambda nth: (
        *of_player("poison", 9 if nth == "10th" else ORDINALS.index(nth)),
        Befall(SAME, "counters", 1, "poison"),
    ),
)
PREDICATE.add("has|have|controls <number>", lambda number: of_player("likewise", number))
PREDICATE.add("( start(s) | begin(s) ) [at|with] <number> life", lambda life: of_player("life", life))
CLAUSE.add("<whose> life [total] is [at] <number>", lambda player, life: of_player("life", life, player))
PREDICATE.add(f"[{_IS}] [currently|already] at|on <totals>", tuple)
_TOTAL: Phrase[Statements] = TABLE_TALK.phrase("total")
_TOTAL.add("<life> life [left|remaining]", lambda life: of_player("life", life))
_TOTAL.add("<count> poison|infect [counter(s)] [already]", lambda count: of_player("poison", count))
_TOTAL.add("<count> @( energy | experience ) [counter(s)]", lambda n, kind: of_player("counters", ((kind, n),)))
TABLE_TALK.phrase("totals").add("<total> [ and|with|, <totals> ]", lambda first, rest: first + (rest or ()))
PREDICATE.means(
    f"( {_HAS} no [other] mana [sources|available|open|left] | {_IS} tapped out [after|afterwards] )",
    of_player("no_other_mana", True),
)
PREDICATE.means(f"{_IS} the monarch", of_player("monarch", True))

_PILE: Phrase[Zone] = TABLE_TALK.phrase("pile")
_PILE.table({"hand": Zone.HAND, "library|deck": Zone.LIBRARY, "graveyard": Zone.GRAVEYARD})
# What can be said to be had, besides things.
POSSESSION: Phrase[Statements] = TABLE_TALK.phrase("possession")
POSSESSION.include(_TOTAL)
POSSESSION.add(
    f"<count> card(s) [left|remaining] in [{THEIR}] <pile> [left]", lambda n, zone: holding(zone, n) if n else None
)
POSSESSION.add(f"zero|0 cards [left] in [{THEIR}] <pile>", lambda zone: of_player("listed_zones", (zone,)))
POSSESSION.add("a|an <number> card <pile>", lambda count, zone: holding(zone, count))
POSSESSION.add(
    f"( at least <number> | <number> or more | more than <number> ) cards in [{THEIR}] graveyard",
    lambda a, b, fewer: _at_least(a or b or (fewer or 0) + 1),
)
POSSESSION.add("threshold", lambda: _at_least(7))
POSSESSION.means("the city 's blessing", of_player("blessed", True))
POSSESSION.means("max speed", of_player("speed", 4))
POSSESSION.add("[a] speed [of] <number>", lambda n: of_player("speed", n) if 0 < n < 5 else None)
PREDICATE.add("has|have [got] @( hexproof | shroud )", lambda name: of_player("abilities", (name,)))
PREDICATE.add(
    "has|have [got] @( hexproof | shroud ) ( from | because of | thanks to | due to ) <source>",
    lambda name, it: (
        (Has(SAME, (it,)),)
        if isinstance(it.what, NamedCard) and f"You have {name}" in it.what.card.faces[0].oracle_text
        else None
    ),
)
POSSESSION.add("a storm count of <number>", lambda n: of_player("spells_cast", n) if n < 100 else None)
POSSESSION.add("<number> opponents", lambda n: (Setting(players=n + 1),))
POSSESSION.add(
    "<number> [total] mana [total] [available|open|up|untapped|left]",
    lambda n: (
        (Has(SAME, (Mention(Look(noun="mana source"), "a", n),)), *of_player("no_other_mana", True)) if n else None
    ),
)


def _at_least(count: int) -> Statements:
    return (*of_player("at_least", count), *holding(Zone.GRAVEYARD, count))


POSSESSION.add(
    f"( no [other|more] cards [left] | nothing [else] ) in [{THEIR}] <pile>", lambda z: of_player("listed_zones", (z,))
)
POSSESSION.add("no <pile> [left]", lambda zone: of_player("listed_zones", (zone,)))
POSSESSION.add("a [full] hand|grip of <number> [cards]", lambda count: holding(Zone.HAND, count))
POSSESSION.add("an empty <pile>", lambda zone: of_player("listed_zones", (zone,)))
POSSESSION.means("no [other] lands|mana [sources|up|open|available]", of_player("no_other_mana", True))
POSSESSION.means(
    "( no [other] permanents | nothing else ) [ in play | out | on the battlefield|board ]",
    of_player("all_listed", True),
)
POSSESSION.means(
    "( an empty board|battlefield | no board | nothing on [the] board|battlefield )",
    (Lacks(SAME, Look(("creature",))),),
)
POSSESSION.add("no <none>", tuple)

# Only what is named exists anyway, but nothing may then be supplied.
_NONE: Phrase[Statements] = TABLE_TALK.phrase("none")
_NONE.table({"other blocker(s)": (), "blocker(s)": (Lacks(SAME, Look(("creature",))),)})
_NONE.add(f"<head> [card(s)] in [{THEIR}] graveyard(s)", lambda head: None if head[0] == Look(noun="card") else ())


@_NONE.rule(
    "@[other|more] @[untapped|tapped] <head> [ or <head> ] [ with <abilities> ] [<place>] "
    "[ at all | anywhere | around ]"
)
def _(
    other: str, status: str, head: Head, second: Head | None, abilities: object, place: Place | None
) -> Statements | None:
    kinds = [one[0] for one in (head, second) if one]
    zone = place[0] if place else Zone.BATTLEFIELD
    is_mana = any(kind in (Look(("land",)), Look(noun="permanent"), Look(noun="mana source")) for kind in kinds)
    is_a_card = any(getattr(kind, "noun", "") in ("card", "spell") for kind in kinds)
    if zone in (Zone.HAND, Zone.LIBRARY) or is_a_card or (is_mana and zone is Zone.BATTLEFIELD):
        return None
    if other or status or abilities or zone is not Zone.BATTLEFIELD:
        return ()
    return tuple(
        Lacks(SAME, kind) for kind in kinds if isinstance(kind, Look) and kind.types and kind == Look(kind.types)
    )


POSSESSION.add(f"<pool> ( floating | in {THEIR} [mana] pool )", lambda pool: of_player("pool", pool))
POSSESSION.add(
    "( <number> devotion to <color> | [a] devotion to <color> [of|at] <number> )",
    lambda a, first, second, b: of_player("devotion", ((first or second, b if a is None else a),)),
)
POSSESSION.add(
    "( <number> devotion | [a] devotion [of|at] <number> )",
    lambda a, b: of_player("devotion", (("", b if a is None else a),)),
)
POSSESSIONS: Phrase[Statements] = TABLE_TALK.phrase("possessions")
POSSESSIONS.add(
    "[only|just|exactly] <possession> [ ( , | [,] and|but | plus ) <possessions> ]",
    lambda first, rest: first + (rest or ()),
)
PREDICATE.add(f"[also|currently|only|still|already|now] ( control(s) | {_HAS} [got] | with ) <possessions>", tuple)
PREDICATE.add("doesn't|don't|didn't control|have any|a|an <none>", tuple)
PREDICATE.add(
    f"doesn't|don't have any cards [left] in [{THEIR}] <pile>", lambda zone: of_player("listed_zones", (zone,))
)
PREDICATE.means("doesn't|don't have one of my|his|her|their own", ())
PREDICATE.means(f"{_IS} ( hellbent | empty handed )", of_player("listed_zones", (Zone.HAND,)))
PREDICATE.add(
    f"( {_IS} | [has|have] run|ran ) out of cards in [{THEIR}] <pile>", lambda zone: of_player("listed_zones", (zone,))
)

_EVERYONE = Who("each")
_NOBODY = "( nobody | noone | no one | no|neither player | neither of us | none of us ) [else]"
CLAUSE.add(f"{_NOBODY} has|controls any|a|an <none>", lambda said: said and done_by(_EVERYONE, said))
CLAUSE.add(f"{_NOBODY} has any cards in [{THEIR}] <pile>", lambda zone: of_player("listed_zones", (zone,), _EVERYONE))
CLAUSE.add("there is|'s|are ( no | not any ) <none>", lambda said: said and done_by(_EVERYONE, said))
CLAUSE.add("no <none>", lambda said: None if said else ())
CLAUSE.means("[the|all|both] graveyards are [otherwise] empty", of_player("listed_zones", (Zone.GRAVEYARD,), _EVERYONE))
CLAUSE.add(
    "[<whose>] <pile> ( is [already|currently|now] empty | is gone | has no cards [left] [in it] | empty )",
    lambda player, zone: of_player("listed_zones", (zone,), player or ME),
)
CLAUSE.add("empty <pile>", lambda zone: of_player("listed_zones", (zone,), ME))
CLAUSE.add(
    "[<whose>] <pile> ( has | contains | is down to ) [only|just|exactly] <number> card(s) [left] [in it] [left]",
    lambda player, zone, n: holding(zone, n, player or ME),
)
CLAUSE.add(
    "[there is|'s|are] [only|just] <number> card(s) [left] in [<whose>] <pile>",
    lambda n, player, zone: holding(zone, n, player or ME),
)
CLAUSE.add("( it is|'s | its ) [currently|already] @( day | night )", lambda time: of_player("daytime", time))
CLAUSE.add("[the|my] storm [count] is [at] <number>", lambda n: of_player("spells_cast", n, ME) if n < 100 else None)

CLAUSE.add(
    f"as the|my|his|her|their @( {' | '.join(ORDINALS)} ) spell ( of the|this turn | this turn )",
    lambda nth: of_player("nth_spell", ORDINALS.index(nth) + 1),
)
CLAUSE.add(
    "[total] [,] counting|including <thing>",
    lambda it: (Counting(IT if it.determiner in ("itself", "person") else it),),
)
CLAUSE.means("[total] [,] counting|including himself|herself", (Counting(IT),))
CLAUSE.add(
    "( we are both|all|each | both [of us] ) at|on <life> [life]", lambda life: of_player("life", life, _EVERYONE)
)

_TYPES = "<number> [different] [card] types"
CLAUSE.add(
    f"( [ there is|'s|are | with ] {_TYPES} in|among|across [the|all|both] graveyards "
    f"| [the] graveyards have|contain {_TYPES} )",
    lambda a, b: of_player("buried_types", a or b, ME) if a or b else None,
)
CLAUSE.add(
    "<number> [other] spells ( were | have been ) [already] cast [already|earlier] this turn",
    lambda n: of_player("spells_cast", n, ME) if n < 100 else None,
)
CLAUSE.means("no draws|spells|attacks yet [ this|that turn ]", ())
POSSESSION.means(
    "( nothing else ( that makes|produces | for | making | that taps for ) mana | no other mana or discounts )",
    of_player("no_other_mana", True),
)
CLAUSE.means("no other mana [ or discounts ]", of_player("no_other_mana", True))

CLAUSE.means("( just | only | it 's just ) the two of us", (Setting(players=2),))
CLAUSE.add("no creatures on <whose> side|board", lambda who: (Lacks(who, Look(("creature",))),))
CLAUSE.add("with all [of] <whose> lands tapped", lambda who: of_player("no_other_mana", True, who))

# What has not happened is so unless the story says otherwise.
_DONE = (
    "( gained|lost [any] life | cast ( anything | a spell | any spells ) [else] | drawn a|any card(s) | attacked "
    "| played a|any land(s) | taken [any] damage )"
)
CLAUSE.means(f"{_NOBODY} [has] {_DONE} [yet] this turn [yet]", ())
PREDICATE.means(f"haven't|hasn't {_DONE} [yet] [this turn] [yet]", ())
CLAUSE.means("( nothing | no creature(s) ) [has|have] died [yet] this turn", ())
CLAUSE.means(
    f"( no spells were cast | nothing was cast | {_NOBODY} cast ( anything | a spell | any spells ) ) last turn",
    of_player("spells_last_turn", 0),
)
PREDICATE.add("cast <count> spell(s) in all last turn", lambda n: of_player("spells_last_turn", n) if n < 100 else None)
CLAUSE.add(
    "<whose> devotion [ to <color> ] is @[only|now] [at] <number>",
    lambda who, color, now, n: None if now == "now" and n else of_player("devotion", ((color or "", n),), who),
)

_POOL: Phrase[str] = TABLE_TALK.phrase("pool")
_POOL.add("<pooled> [ [and] <pool> ]", lambda first, rest: first + (rest or ""))
_POOLED: Phrase[str] = TABLE_TALK.phrase("pooled")
_POOLED.table({f"{{{letter.lower()}}}": letter for letter in "WUBRGC"})
for _name, _letter in (COLOR_LETTERS | {"colorless": "C"}).items():
    _POOLED.add(f"<count> {_name} [mana]", lambda count, letter=_letter: letter * count if 0 < count < 100 else None)
