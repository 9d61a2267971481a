"""What can be said to be so of a thing: before its noun, after it, or in a clause of its own."""

import re

from engine.abilities.ability import Ability
from engine.abilities.changes import AddAbilities
from engine.abilities.mana import COLOR_NAMES
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import TABLE_TALK
from engine.situation.mentions import (
    ATTACKING,
    CONTROLLER,
    IT,
    TOPIC,
    Aside,
    Caused,
    Earlier,
    Fact,
    Facts,
    Mention,
    Tie,
    Who,
)
from engine.situation.model import Attack, Befall
from engine.situation.phrases.looks import PLURAL_TYPE_WORDS, TYPE_WORDS, keyword
from engine.situation.stated import Look
from engine.situation.words import Word

NEW, COMMANDER, FACE_DOWN = (Fact("new", True),), (Fact("commander", True),), (Fact("face_down", True),)
CAME_LAST_TURN = (Fact("came last turn", True),)
_NOT = "( isn't | aren't | wasn't | is|are|'s not )"
NOW = "[already|still|currently|now|both|all|also|each|just]"

# What is named as it enters, or chosen as it resolves.
OPTION: Phrase[str] = TABLE_TALK.phrase("option")
OPTION.add("<color>", COLOR_NAMES.get)
OPTION.word(lambda word: TYPE_WORDS.get(word) or PLURAL_TYPE_WORDS.get(word))
OPTION.word(lambda word: word.strip('".,').lower() if word[0] == '"' and len(word) > 2 else None)
OPTION.add("@( odd | even )", str)
NAMED: Phrase[str] = TABLE_TALK.phrase("named")
NAMED.include(OPTION)
NAMED.add("<head>", lambda head: Word(head[0].name.lower(), card=head[0]) if isinstance(head[0], NamedCard) else None)


def being(look: Look) -> Facts:
    return (Fact("is", look),)


def marked(mark: str) -> Facts:
    return (Fact("marks", (mark,)),)


def caused(source: Mention, facts: Facts = (), purpose: str = "", by: Who | None = None) -> Facts:
    return (Aside((Caused(source, facts, purpose, by),)),)


def is_gear(thing: Mention) -> bool:
    if isinstance(thing.what, NamedCard):
        return any(kind in thing.what.card.faces[0].type_line for kind in ("Aura", "Equipment")) and not thing.zone
    return thing.what is not None and not {"aura", "equipment"}.isdisjoint(thing.what.types) and not thing.zone


def _exiles(thing: Mention) -> bool:
    return not isinstance(thing.what, NamedCard) or any("xile" in face.oracle_text for face in thing.what.card.faces)


def boosted(bonus: str, source: Mention) -> Facts | None:
    """The source has to be one that gives such a bonus."""
    text = source.what.card.faces[0].oracle_text if isinstance(source.what, NamedCard) else "get +1/+1"
    is_lasting = isinstance(source.what, Look) or "until end of turn" not in text
    return (
        caused(source, (), "" if is_lasting else "target")
        if re.search(rf"gets? {re.escape(bonus or '+')}", text)
        else None
    )


def tied(kind: str, things: tuple[Mention, ...]) -> Facts:
    return tuple(Tie(kind, thing) for thing in things)  # type: ignore[arg-type]


# What can follow both a noun and "is".
BEING: Phrase[Facts] = TABLE_TALK.phrase("being")
BEING.add("at|on <number> loyalty", lambda n: (Fact("counters", (("loyalty", n),)),))
BEING.add(
    "( enchanted|equipped with|by | suited up with | wearing | holding | carrying | wielding ) <things>",
    lambda things: tied("wearing", things),
)
BEING.add("( attached to | enchanting | cursing ) <who>", lambda who: (Fact("enchants", who),))
BEING.add("( paired | soulbonded | bonded ) with|to <thing>", lambda other: (Tie("paired", other),))
BEING.add("at|on chapter <number>", lambda n: (Fact("counters", (("lore", n),)),))
BEING.add("at level <number>", lambda n: (Fact("counters", (("level", n),)),))
BEING.add(
    "animated by|with ( <thing> | <its> ability )",
    lambda it, its: marked("animated") if (it or its) == IT else caused(it or its, (), "animate"),
)
BEING.add("stolen from <who>", lambda who: (Tie("owner", who),))
BEING.add("( attached to | enchanting | equipped to | equipping ) <thing>", lambda host: (Tie("worn", host),))
BEING.add("( [as] a copy of | copying ) <thing>", lambda original: (Tie("copy", original),))
BEING.add(
    "( exiled with|by|under | imprinted on ) <thing>",
    lambda holder: (Tie("held", holder),),
)
BEING.add("[stuck|trapped] under|underneath <thing>", lambda it: (Tie("held", it),) if _exiles(it) else None)
BEING.add(
    "a copy of <thing> [,] made|created by|with|from <source>", lambda it, maker: caused(maker, (Tie("copy", it),))
)
BEING.add("owned by <who>", lambda who: (Tie("owner", who),))
BEING.add("( controlled by <who> | under <whose> control )", lambda who, whose: (Tie("controller", who or whose),))
BEING.add("( naming | set to ) <named>", lambda option: (Fact("chosen", option),))
BEING.add("attacking [at|into] <anyone>", lambda whom: (Aside((Attack(CONTROLLER, (TOPIC,), whom, in_passing=True),)),))
BEING.means("[as] <whose> commander", COMMANDER)
_TIMES: Phrase[int] = TABLE_TALK.phrase("how-often")
_TIMES.table({"once": 1, "twice": 2})
_TIMES.add("<number> time(s)", int)
CAST_BEFORE = (
    "[from the command zone] [already] <how-often> [from the "
    "command zone] [already|before] [this game] [already|before]"
)
BEING.add(f"[already] cast {CAST_BEFORE}", lambda times: (*COMMANDER, Fact("casts", times)))

STATUS: Phrase[Facts] = TABLE_TALK.phrase("status")  # before a noun, or after "is"
STATUS.table({"tapped": (Fact("tapped", True),), "untapped": (), "summoning sick": NEW, "face down": FACE_DOWN})
STATUS.table({"phased out": marked("phased out"), "transformed|flipped": (Fact("transformed", True),)})
STATUS.table({name: marked(name) for name in ("monstrous", "renowned", "crewed")})
STATUS.table({"manifested": FACE_DOWN + marked("manifest"), "cloaked": FACE_DOWN + marked("cloak")})
STATUS.table({"morphed": FACE_DOWN, "stolen|borrowed": (Tie("owner", Who("rival")),), "animated": marked("animated")})
STATUS.means("unpaired|undamaged|unequipped|unenchanted|unattached|lone|untransformed", ())
STATUS.means("fresh", NEW)

STATUS.add("nonflying", lambda: (Fact("without", keyword("flying")),))
STATUS.means("goaded", (Aside((Earlier((Befall(TOPIC, "goaded"),)),)),))
STATUS.table({"attacking|unblocked": ATTACKING, "face up": (), "freshly|newly cast|played": NEW})

AFTER_IS: Phrase[Facts] = TABLE_TALK.phrase("after-is")
AFTER_IS.include(STATUS, BEING)
AFTER_IS.add("<ability>", lambda abilities: (Fact("changes", (AddAbilities(abilities),)),))
AFTER_IS.add("[normally] [a|an] <size> [s] [normally|base]", lambda size: being(Look(size=size)))
AFTER_IS.add("<color> [ and <color> ]", lambda *colors: being(Look(colors=frozenset(filter(None, colors)))))
AFTER_IS.add("@( legendary | snow )", lambda name: being(Look((name,))))
AFTER_IS.means(
    "tapped ( from | after | because it ) attacking|attacked [ last turn | on my|his|her|their [last] turn ]",
    (Fact("tapped", True),),
)
AFTER_IS.means("colorless", being(Look(colors=frozenset())))
AFTER_IS.add("at|on <number>", lambda n: (Fact("loyalty", n),))
AFTER_IS.means("kicked", marked("kicker"))
AFTER_IS.add("[a|an] <head> [with <abilities>]", lambda head, abilities: _described(head[0], abilities))
AFTER_IS.add("[normally] a|an <size> with <all-had>", lambda size, more: _sized(size, more))
AFTER_IS.add("<status> and <after-is>", lambda first, rest: first + rest)
AFTER_IS.add("( out | in play | on the battlefield ) <being>", tuple)
AFTER_IS.add("at|on <number> counter(s)", lambda n: (Fact("counters", (("", n),)),) if n else None)


def _sized(size: tuple[int, int], more: Facts) -> Facts | None:
    """Keywords alone are part of the description. Counters come on top of the size."""
    return None if all(getattr(fact, "field", "") == "changes" for fact in more) else being(Look(size=size)) + more


AFTER_IS.add("the back [face|side] of <plain-card>", lambda card: (Fact("back of", card),))
TABLE_TALK.phrase("plain-card").add("<head>", lambda head: head[0] if isinstance(head[0], NamedCard) else None)


def _described(what: NamedCard | Look, abilities: tuple[Ability, ...] | None) -> Facts | None:
    if (
        isinstance(what, NamedCard)
        or what.noun
        or (what == Look(size=what.size, types=("creature",)) and what.size and not abilities)
    ):
        return None
    return being(replace(what, abilities=what.abilities + (abilities or ())))


AFTER_IS.means("turned face down [by <thing>]", FACE_DOWN)
AFTER_IS.add("created as a copy of <thing>", lambda original: (Tie("copy", original),))

STATUS.means("equipped", (Tie("wearing", Mention(Look(("equipment", "artifact")), "a")),))

FACT: Phrase[Facts] = TABLE_TALK.phrase("fact")  # after a noun
STATE: Phrase[Facts] = TABLE_TALK.phrase("state")  # a verb phrase
STATE.add(f"( is|'s|are|was|were | has|have|'s been ) {NOW} <after-is> [ right now | at the moment ]", tuple)
STATE.add(f"{NOW} ( has|have [got] | had ) {NOW} <all-had>", tuple)
STATE.add("<quoted-state>", lambda abilities: (Fact("changes", (AddAbilities(abilities),)),))
STATE.add("cost(s) <number> [mana]", lambda n: being(Look(mana_value=n)))
STATE.add("doesn't|don't have [any] <abilities>", lambda abilities: (Fact("without", abilities),))
STATE.add("doesn't|don't have any [<counter>] counters [on it|them]", lambda kind: (Fact("uncountered", kind or ""),))
STATE.add("is|'s [currently] exiling <things>", lambda things: tied("holding", things))
STATE.add("[has] imprinted <things>", lambda things: tied("holding", things))
STATE.add("( entered [the battlefield] | came in ) as a copy of <thing>", lambda original: (Tie("copy", original),))
STATE.add("has|have <abilities> as a result", lambda abilities: (Fact("seems", (Look(abilities=abilities),)),))
STATE.add("[already] ( came back | returned ) with <all-had>", lambda facts: (Fact("untold", True), *facts))
TABLE_TALK.phrase("a-while").means(
    "( since ( [the] last turn | my|his|her|their last turn | turn <number> | the start ) | all game | a while ago "
    "| [for] ( a while | a long time | ages | forever | turns | a few|couple [of] turns "
    "| several turns | <number> turns ) )",
    True,
)
STATE.means(
    "has|have|'s been [sitting] ( out | in play | around | there | on the battlefield|board|field ) [<a-while>]", ()
)
STATE.means(f"{_NOT} summoning sick", (Fact("settled", True),))
STATE.means(f"{_NOT} ( tapped | a copy | attacking | blocking | equipped | enchanted )", ())
STATE.add(f"{_NOT} <ability>", lambda abilities: (Fact("without", abilities),))
STATE.means(f"{_NOT} ( a token | legendary )", (Fact("plain", True),))
STATE.add(f"{_NOT} a|an <type>", lambda name: being(Look(lacks=(name,))))
STATE.add(f"{_NOT} <color>", lambda color: being(Look(lacks=(color,))))
STATE.add("is|'s [being] buffed|pumped|boosted by <source>", lambda source: boosted("", source))
STATE.add("( gets | is getting | has ) <plus-minus> from <source>", lambda bonus, it: boosted(bonus, it))
STATE.means("is|'s the only creature [ out | in play | on the battlefield|board ]", (Fact("alone", True),))
STATE.add("belong(s) to <who>", lambda who: (Tie("owner", who),))

STATE.add(
    "[has] [already] dealt <number> commander damage to <who> [already]",
    lambda amount, who: (Fact("damage_dealt", ((who, amount),)),),
)
STATE.means("isn't a copy of anything", ())
STATE.add("[has] exiled <things>", lambda things: tied("holding", things))
STATE.add("copies|copied <thing>", lambda original: (Tie("copy", original),))
_CAME = (
    "( came in|out|down | came into play | entered [the battlefield] | was cast|played|summoned|made | etb'd | etbed )"
)
STATE.means(f"( [just] {_CAME} this turn | just {_CAME} | was just cast|played|summoned )", NEW)
STATE.means(f"( {_CAME} last turn | has been out since last turn )", CAME_LAST_TURN)
STATE.means("has been out [ for a while ]", ())


@STATE.rule("has <thing> and <count> <counter> counter(s) on it")
def _(worn: Mention, count: int, kind: str) -> Facts:
    return (Tie("wearing", worn), Fact("counters", ((kind, count),)))
