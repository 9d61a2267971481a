"""What a thing can be said to have: counters, damage, abilities and what is attached to it."""

from engine.abilities.changes import AddAbilities
from engine.grammar import Phrase
from engine.situation.grammar import TABLE_TALK
from engine.situation.mentions import (
    Fact,
    Facts,
    Tie,
)
from engine.situation.phrases.states import NEW, being, is_gear, marked, tied
from engine.situation.stated import Look

ON_IT = "[already|left|remaining] [on it|them|him|her] [each|already|left]"

HAD: Phrase[Facts] = TABLE_TALK.phrase("had")
HAD.add(
    f"[its|his|her|their|only|just] <count> <counter> counter(s) {ON_IT}",
    lambda n, kind: (Fact("counters", ((kind, n),)),),
)
HAD.add(f"its|his|her|the <counter> counter {ON_IT}", lambda kind: (Fact("counters", ((kind, 1),)),))
HAD.add(f"<counter> counter {ON_IT}", lambda kind: (Fact("counters", ((kind, 1),)),))
HAD.means(f"no|0|zero counters {ON_IT}", (Fact("uncountered", ""),))
HAD.add(f"[its|only|just] <count> counter(s) {ON_IT}", lambda n: (Fact("counters", (("", n),)),) if n else None)
HAD.means("a|an regen|regeneration shield [ up | on it ]", marked("regeneration"))
HAD.add(
    f"its|his|her|an|a|the @( undying | persist ) counter {ON_IT}",
    lambda how: (Fact("counters", (("+1/+1" if how == "undying" else "-1/-1", 1),)),),
)
HAD.add("<number> @( power | toughness )", lambda n, stat: being(Look(stat=(stat, n))))
HAD.add("[a] @( power | toughness ) [of] <number>", lambda stat, n: being(Look(stat=(stat, n))))
HAD.means("the same name", being(Look(namesake=True)))
HAD.add("<size> stats", lambda size: being(Look(size=size)))
HAD.means(f"lethal damage [marked] {ON_IT}", marked("lethal"))
HAD.means(f"no damage [marked] {ON_IT}", ())
HAD.add("[a] ( mana value|cost | converted mana cost ) [of] <number>", lambda n: being(Look(mana_value=n)))
HAD.add("<number> mana value", lambda n: being(Look(mana_value=n)))
HAD.add("[base] power and toughness [of] <size>", lambda size: being(Look(size=size)))
HAD.add("<number> power and <number> toughness", lambda *size: being(Look(size=size)))
HAD.add("power <number> and toughness <number>", lambda *size: being(Look(size=size)))
HAD.add("no <abilities>", lambda abilities: (Fact("without", abilities),))
HAD.means(f"no [other] ( abilities | equipment | auras | buffs ) {ON_IT}", (Fact("bare", True),))
HAD.add("<thing>", lambda it: (Tie("wearing", it), Fact("loosely", True)) if is_gear(it) else None)
HAD.add(f"[only|just|exactly] <number> loyalty {ON_IT}", lambda n: (Fact("counters", (("loyalty", n),)),))
HAD.add(
    f"<count> [point(s) of] damage [marked] {ON_IT} [ from blocking|attacking|combat|earlier ]",
    lambda n: (Fact("damage", n),),
)
HAD.add(
    "[both] <abilities> [ from two [different] sources | twice ]",
    lambda abilities: (Fact("changes", (AddAbilities(abilities),)),),
)
HAD.add(
    "<things> ( on it|him|her | attached|equipped [to it|him|her] | enchanting it )",
    lambda worn: tied("wearing", worn),
)
HAD.add("<thing> on", lambda it: (Tie("wearing", it),) if is_gear(it) else None)
HAD.add(
    "<things> ( imprinted [on it] | exiled [with|under|by it] | under|underneath it )",
    lambda things: tied("holding", things),
)
HAD.means(
    "( ( no card | nothing ) imprinted|exiled [on|under|with it] | no imprint | no imprinted|exiled card )",
    (Fact("nothing_exiled", True),),
)
HAD.means("summoning sickness", NEW)
HAD.add("<option> [as the] chosen [color|type]", lambda option: (Fact("chosen", option),))
_ALL_HAD: Phrase[Facts] = TABLE_TALK.phrase("all-had")
_ALL_HAD.add("<had> [ ( and | , | , and | plus | but ) <all-had> ]", lambda first, rest: first + (rest or ()))
