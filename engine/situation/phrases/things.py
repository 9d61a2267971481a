"""Cards and unnamed objects as they are spoken of, and what is so of them."""

from dataclasses import replace
from typing import cast

from engine.abilities.changes import AddAbilities
from engine.abilities.mana import COLOR_NAMES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.situation.grammar import ANYONE, ITS, STORY, TABLE_TALK, THING, THINGS, WHO, Statements
from engine.situation.mentions import ATTACKING, CONTROLLER, IT, TOPIC, About, Aside, Fact, Facts, Mention, Tie, Who
from engine.situation.model import Attack, Befall
from engine.situation.phrases.looks import PLURAL_TYPE_WORDS as PLURAL_TYPE_WORDS
from engine.situation.phrases.looks import TYPE_WORDS as TYPE_WORDS
from engine.situation.phrases.looks import Head
from engine.situation.phrases.players import WHOM, of_player
from engine.situation.stated import Look

Place = tuple[Zone, Who | None]
_NEW, _COMMANDER, _FACE_DOWN = (Fact("new", True),), (Fact("commander", True),), (Fact("face_down", True),)
_ON_IT = "[on it|them|him|her]"

# What is named as it enters, or chosen as it resolves.
OPTION: Phrase[str] = TABLE_TALK.phrase("option")
OPTION.add("<color>", COLOR_NAMES.get)
OPTION.word(lambda word: TYPE_WORDS.get(word) or PLURAL_TYPE_WORDS.get(word))
OPTION.word(lambda word: word.strip('".,').lower() if word[0] == '"' and len(word) > 2 else None)
OPTION.add("@( odd | even )", str)
NAMED: Phrase[str] = TABLE_TALK.phrase("named")
NAMED.include(OPTION)
NAMED.add("<head>", lambda head: head[0].name.lower() if isinstance(head[0], NamedCard) else None)


def _each(kind: str, things: tuple[Mention, ...]) -> Facts:
    return tuple(Tie(kind, thing) for thing in things)  # type: ignore[arg-type]


# What a thing can be said to have.
_HAD: Phrase[Facts] = TABLE_TALK.phrase("had")
_HAD.add(f"<count> <counter> counter(s) {_ON_IT}", lambda n, kind: (Fact("counters", ((kind, n),)),))
_HAD.means(f"( no | 0 ) counters {_ON_IT}", ())
_HAD.add(f"<number> counter(s) {_ON_IT}", lambda n: (Fact("counters", (("", n),)),) if n else None)
_HAD.add("<number> loyalty", lambda n: (Fact("counters", (("loyalty", n),)),))
_HAD.add(f"<number> damage [marked] {_ON_IT} [already]", lambda n: (Fact("damage", n),))
_HAD.add(
    "<abilities> [ from two [different] sources | twice ]",
    lambda abilities: (Fact("changes", (AddAbilities(abilities),)),),
)
_HAD.add("<things> ( on it|him|her | attached|equipped [to it|him|her] )", lambda things: _each("wearing", things))
_HAD.add("<things> ( imprinted [on it] | exiled [with|under it] | under it )", lambda things: _each("holding", things))
_HAD.means(
    "( ( no card | nothing ) imprinted|exiled [on|under|with it] | no imprint | no imprinted|exiled card )",
    (Fact("nothing_exiled", True),),
)
_HAD.means("summoning sickness", _NEW)
_HAD.add("<option> [as the] chosen [color|type]", lambda option: (Fact("chosen", option),))
_ALL_HAD: Phrase[Facts] = TABLE_TALK.phrase("all-had")
_ALL_HAD.add("<had> [ and <all-had> ]", lambda first, rest: first + (rest or ()))

# What can follow both a noun and "is".
_BEING: Phrase[Facts] = TABLE_TALK.phrase("being")
_BEING.add("at|on <number> loyalty", lambda n: (Fact("counters", (("loyalty", n),)),))
_BEING.add(
    "( enchanted|equipped with|by | wearing | holding | carrying | wielding ) <things>",
    lambda things: _each("wearing", things),
)
_BEING.add("( attached to | enchanting | equipped to | equipping ) <thing>", lambda host: (Tie("worn", host),))
_BEING.add("( [as] a copy of | copying ) <thing>", lambda original: (Tie("copy", original),))
_BEING.add("( exiled with|by|under | imprinted on ) <thing>", lambda holder: (Tie("held", holder),))
_BEING.add("owned by <who>", lambda who: (Tie("owner", who),))
_BEING.add("( controlled by <who> | under <whose> control )", lambda who, whose: (Tie("controller", who or whose),))
_BEING.add("( naming | set to ) <named>", lambda option: (Fact("chosen", option),))
_BEING.add(
    "attacking [at|into] <anyone>", lambda whom: (Aside((Attack(CONTROLLER, (TOPIC,), whom, in_passing=True),)),)
)
_BEING.means("[as] <whose> commander", _COMMANDER)
_TIMES: Phrase[int] = TABLE_TALK.phrase("how-often")
_TIMES.table({"once": 1, "twice": 2})
_TIMES.add("<number> time(s)", int)
CAST_BEFORE = (
    "[from the command zone] [already] <how-often> [from the "
    "command zone] [already|before] [this game] [already|before]"
)
_BEING.add(f"[already] cast {CAST_BEFORE}", lambda times: (*_COMMANDER, Fact("casts", times)))

_STATUS: Phrase[Facts] = TABLE_TALK.phrase("status")  # before a noun, or after "is"
_STATUS.table({"tapped": (Fact("tapped", True),), "untapped": (), "summoning sick": _NEW, "face down": _FACE_DOWN})
_STATUS.table({"attacking|unblocked": ATTACKING, "face up": (), "freshly|newly cast|played": _NEW})

_AFTER_IS: Phrase[Facts] = TABLE_TALK.phrase("after-is")
_AFTER_IS.include(_STATUS, _BEING)
_AFTER_IS.add("<ability>", lambda abilities: (Fact("changes", (AddAbilities(abilities),)),))
_AFTER_IS.add("[a|an] <size> [s] [normally]", lambda size: (Fact("size", size),))
_AFTER_IS.means("turned face down [by <thing>]", _FACE_DOWN)
_AFTER_IS.add("created as a copy of <thing>", lambda original: (Tie("copy", original),))

_STATUS.means("equipped", (Tie("wearing", Mention(Look(("equipment", "artifact")), "a")),))

_STATE: Phrase[Facts] = TABLE_TALK.phrase("state")  # a verb phrase
_STATE.add("is|'s|are|was|were [already|still|currently|now|both|all] <after-is>", tuple)
_STATE.add("[already|still|currently|each] ( has|have [got] | had ) <all-had>", tuple)
_STATE.add(
    "[has] [already] dealt <number> commander damage to <who> [already]",
    lambda amount, who: (Fact("damage_dealt", ((who, amount),)),),
)
_STATE.means("isn't a copy of anything", ())
_STATE.add("[has] exiled <things>", lambda things: _each("holding", things))
_STATE.add("copies|copied <thing>", lambda original: (Tie("copy", original),))
_CAME = "( came in|out|down | came into play | entered [the battlefield] | was cast|played )"
_STATE.means(f"( [just] {_CAME} this turn | just {_CAME} )", _NEW)
_STATE.means(
    f"( {_CAME} last turn | has been out [ since last turn | for a while ] | isn't summoning sick | isn't tapped )", ()
)


@_STATE.rule("has <thing> and <count> <counter> counter(s) on it")
def _(worn: Mention, count: int, kind: str) -> Facts:
    return (Tie("wearing", worn), Fact("counters", ((kind, count),)))


FACT: Phrase[Facts] = TABLE_TALK.phrase("fact")  # after a noun
FACT.add("with <all-had>", tuple)
FACT.add("[,] <being>", tuple)
FACT.means("without ( an imprint | an imprinted card | imprinting [anything] )", (Fact("nothing_exiled", True),))
FACT.means("( without | with no ) <abilities>", (Fact("without", True),))
FACT.means("[that] <who> just ( took|gained control of | stole ) [this turn]", _NEW)
FACT.add("currently exiling <things>", lambda things: _each("holding", things))
FACT.add(
    ", [which is] <whose> only <type> [,]",
    lambda who, kind: (Aside(of_player("no_other_mana", True, who)),) if kind == "land" else (),
)
FACT.means("[that] <who> [already] has|have", ())
FACT.add("[,] which|that|who <story> [,]", lambda said: _in_passing(said))
FACT.add(
    "[,] [which|that] [ <who> | was ] cast with|for x = <number> ( last turn | earlier )", lambda _, x: (Fact("x", x),)
)
FACT.means("[,] [which|that] <who> ( [just] cast|played this turn | just cast|played )", _NEW)
FACT.means("[,] [which|that] <who> cast|played ( last turn | earlier )", ())
FACT.means("[,] which|that <who> doesn't|don't block", ())
FACT.add("[that] <who> own(s)", lambda who: (Tie("owner", who),))
FACTS: Phrase[Facts] = TABLE_TALK.phrase("facts")
FACTS.add("<fact> [[and] <facts>]", lambda first, rest: first + (rest or ()))
STORY.add("<state>", lambda facts: (About(replace(TOPIC, facts=facts)),) if facts else ())


def _in_passing(said: Statements) -> Facts | None:
    if len(said) == 1 and isinstance(said[0], About) and not said[0].thing.zone:
        return said[0].thing.facts
    if any(isinstance(one, Befall) and one.verb in ("enters", "created") for one in said):
        return None  # how it came to be there is no part of the story
    return (Aside(said),) if said else ()


_DETERMINER: Phrase[Mention] = TABLE_TALK.phrase("determiner")
_DETERMINER.table({"a|an|some": Mention(None, "a"), "the|that|this|those|these": Mention(None, "the")})
_DETERMINER.table(
    {"( another | a second|new|different )": Mention(None, "another"), "both [of] [the]": Mention(None, "the", 2)}
)
_DETERMINER.table(
    {"( all [ [of] the ] | each | every )": Mention(None, "the", None), "the other": Mention(None, "other")}
)
_DETERMINER.means("( a copy of | a single | the new|original|same )", Mention(None))
_DETERMINER.add("<whose> [own|only|new]", lambda owner: Mention(None, "the", owner=owner))
_DETERMINER.means(f"a|an {'|'.join(ORDINALS[2:])}|2nd|3rd|4th|5th|6th|7th|8th|9th|10th", Mention(None, "another"))
_DETERMINER.add("<whose> other", lambda owner: Mention(None, "other", owner=owner))
_DETERMINER.add("all|each [of] <whose> [other]", lambda owner: Mention(None, "the", None, owner))
_DETERMINER.add("both [of] <whose>", lambda owner: Mention(None, "the", 2, owner))
_DETERMINER.add("<number> [ copies of | different | x ]", lambda count: Mention(None, "a", count))
_DETERMINER.add("<number> other|more", lambda count: Mention(None, "another", count))
_DETERMINER.add("all|the|those <number>", lambda count: Mention(None, "the", count))
_DETERMINER.add("[all] <whose> <number>", lambda owner, count: Mention(None, "the", count, owner))
_DETERMINER.add(
    "<number> of ( the | <whose> )", lambda n, owner: Mention(None, "one of" if n == 1 else "the", n, owner)
)
_DETERMINER.add(
    f"( the | <whose> ) @( {' | '.join(ORDINALS)} )",
    lambda owner, nth: Mention(None, "the", owner=owner, ordinal=ORDINALS.index(nth)),
)

PLACE: Phrase[Place] = TABLE_TALK.phrase("place")
PLACE.add(
    "in|from [ the | a | <whose> ] @( graveyard | hand | exile | command zone )", lambda who, zone: (Zone(zone), who)
)
PLACE.add("on [the] top of [ the | <whose> ] library|deck", lambda who: (Zone.LIBRARY, who))
PLACE.add(
    "( in play | out | [out] on [the] battlefield|field|board|table | [out] on <whose> battlefield|board|side|field )",
    lambda whose: (Zone.BATTLEFIELD, whose),
)
_NAME: Phrase[Head] = TABLE_TALK.phrase("name")
_NAME.add("<head>", tuple)
_NAME.add(
    "<plain-name>", lambda card: (card, False) if card.name.lower() not in TYPE_WORDS and " " in card.name else None
)


@THING.rule("[<determiner>] [<status>] <name> [<facts>] [<place>] [<who> control(s)]")
def _(
    determiner: Mention | None,
    status: Facts | None,
    head: Head,
    facts: Facts | None,
    place: Place | None,
    holder: Who | None,
) -> Mention | None:
    (what, several), mention = head, determiner or IT
    if not determiner and isinstance(what, Look) and not several and what.noun != "removal spell":
        return None
    if holder and (mention.owner or place or isinstance(what, NamedCard)):
        return None
    all_facts = (*(status or ()), *(facts or ()))
    if isinstance(what, Look):  # its abilities are its own, not granted
        granted = [f for f in all_facts if isinstance(f, Fact) and f.field == "changes"]
        own = [a for f in granted for change in cast(tuple[AddAbilities, ...], f.value) for a in change.abilities]
        what, all_facts = (
            replace(what, abilities=(*what.abilities, *own)),
            tuple(f for f in all_facts if f not in granted),
        )
    count = None if several and mention.count == 1 and mention.determiner != "one of" else mention.count
    if (
        several
        and determiner
        and mention.determiner in ("a", "another")
        and mention.count == 1
        and isinstance(what, NamedCard)
    ):
        count = 1
    zone, owner = place or (None, None)
    return replace(mention, what=what, count=count, facts=all_facts, zone=zone, owner=mention.owner or owner or holder)


def _fighter(owner: Who | None, noun: str, count: int | None = None) -> Mention:
    return Mention(
        Look(("creature",), noun=noun.removesuffix("s")), "the", count or (None if noun.endswith("s") else 1), owner
    )


THING.add("( the | <whose> ) [<number>] @( attacker(s) | blocker(s) )", lambda who, n, noun: _fighter(who, noun, n))
THING.add(
    "( the | <whose> ) @( attacking | blocking ) creature",
    lambda who, ing: _fighter(who, f"{ing[:-3]}er") if ing == "blocking" else None,
)
THING.add(
    "<whose> commander [,] <head> [,]",
    lambda who, head: Mention(head[0], "the", 1, who, facts=_COMMANDER) if isinstance(head[0], NamedCard) else None,
)
THING.add("a|an token copy of <thing>", lambda it: Mention(Look(token=True), "a", facts=(Tie("copy", it),)))
THING.add("<whose> stuff|permanents|board|team", lambda who: Mention(Look(noun="permanent"), "the", None, who))
THING.add("a|an [<size>] blocker", lambda size: Mention(Look(("creature",), size=size), "a"))
THING.add("( an | <number> ) attacker(s)", lambda n: Mention(Look(("creature",)), "a", n or 1, facts=ATTACKING))
THING.add("<number> others|more", lambda count: Mention(None, "another", count))
THING.table(
    {
        "( it | that one )": IT,
        "itself": Mention(None, "itself"),
        "the original": Mention(None, "original"),
        "the|my|his|her|their copy": Mention(Look(noun="copy"), "the"),
        "the copies": Mention(Look(noun="copy"), "the", None),
        "the creature ( that got | with ) the counters": Mention(Look(("creature",), noun="counters"), "the"),
        "he|she|him|her": Mention(None, "person"),
        "one [of them|those]": Mention(None, "one of"),
        "the other [one]": Mention(None, "other"),
        "( them | they | them all | all of them | each of them )": Mention(None, count=None),
        "( both [of them] | them|they both )": Mention(None, count=2),
        "( another [one|copy] | a second one|copy )": Mention(None, "another"),
        "mine": Mention(None, "the", owner=Who("named", "You")),
        "his|hers|theirs": Mention(None, "the", owner=Who("they")),
    }
)
THING.add("it <place>", lambda place: replace(IT, zone=place[0]) if place[0] is not Zone.BATTLEFIELD else None)
THINGS.add(
    "<thing> [ ( , | and | , and | plus | as well as | + ) <things> ]", lambda first, rest: (first, *(rest or ()))
)
THINGS.add("<thing> , as well as <things>", lambda first, rest: (first, *rest))
THINGS.add(
    "a|an <type> and <type> [card] [<place>]",
    lambda a, b, place: tuple(
        Mention(Look((kind,)), "a", zone=place and place[0], owner=place and place[1]) for kind in (a, b)
    ),
)
THINGS.add("both <thing> and <thing>", lambda *both: both)
ITS.table({"( its | it 's )": IT, "his|her": Mention(None, "person")})
ITS.add("<thing> 's", lambda thing: thing if thing.what else None)
# With no apostrophe, a possessive looks like a plural.
ITS.add("<thing>", lambda it: replace(it, count=1) if isinstance(it.what, NamedCard) and it.count is None else None)
ANYONE.include(THING, WHO, WHOM)
