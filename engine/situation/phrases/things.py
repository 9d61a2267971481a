"""Cards and unnamed objects as they are spoken of."""

import re
from dataclasses import replace
from typing import cast

from engine.abilities.changes import AddAbilities
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.situation.grammar import ANYONE, ITS, TABLE_TALK, THING, THINGS, WHO
from engine.situation.looks import completed, joined
from engine.situation.mentions import ATTACKING, IT, THEY, Fact, Facts, Mention, Tie, Who
from engine.situation.phrases.looks import PLURAL_TYPE_WORDS as PLURAL_TYPE_WORDS
from engine.situation.phrases.looks import TYPE_WORDS as TYPE_WORDS
from engine.situation.phrases.looks import Head
from engine.situation.phrases.players import ME, WHOM
from engine.situation.phrases.states import COMMANDER, FACE_DOWN, being, caused, explained
from engine.situation.stated import Look

Place = tuple[Zone, Who | None]

_DETERMINER: Phrase[Mention] = TABLE_TALK.phrase("determiner")
_DETERMINER.table({"a|an|some": Mention(None, "a"), "the|that|this|those|these": Mention(None, "the")})
_DETERMINER.table(
    {"( another | a second|new|different )": Mention(None, "another"), "both [of] [the]": Mention(None, "the", 2)}
)
_DETERMINER.table(
    {"( all [ [of] the ] | each | every )": Mention(None, "the", None), "the other": Mention(None, "other")}
)
_DETERMINER.means("( a copy of | a single | the original|same )", Mention(None))
_DETERMINER.means("( the new|newer|latest | the newly cast|created|made )", Mention(None, "the", ordinal=-1))
_DETERMINER.means("the old|older", Mention(None, "the", ordinal=0))
_DETERMINER.means("( another | a second|third|new ) copy of", Mention(None, "another"))
_DETERMINER.table({"a couple|pair [of]": Mention(None, "a", 2), "a dozen": Mention(None, "a", 12)})
_DETERMINER.means(
    "( a few | several | multiple | many | lots of | tons of | a bunch|lot|ton|handful of | a board full of )",
    Mention(None, "a", None),
)
_DETERMINER.add(
    "just|only|exactly <count> [ of <whose> ]", lambda n, owner: Mention(None, "a", n, owner) if n else None
)
_DETERMINER.add("just|only ( the | <whose> )", lambda owner: Mention(None, "the", owner=owner))
_DETERMINER.means("the merged|mutated", Mention(None, "the"))
_DETERMINER.add("<whose> last|lone|one", lambda owner: Mention(None, "the", owner=owner))
_DETERMINER.add("<whose> [own|only|new]", lambda owner: Mention(None, "the", owner=owner))
_DETERMINER.means(f"a|an {'|'.join(ORDINALS[2:])}|2nd|3rd|4th|5th|6th|7th|8th|9th|10th", Mention(None, "another"))
_DETERMINER.add("<whose> other", lambda owner: Mention(None, "other", owner=owner))
_DETERMINER.add("all|each [of] <whose> [other]", lambda owner: Mention(None, "the", None, owner))
_DETERMINER.add("both [of] <whose>", lambda owner: Mention(None, "the", 2, owner))
_DETERMINER.add(
    "<number> [ copies|copy of | different | separate | identical | x ]", lambda count: Mention(None, "a", count)
)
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
PLACE.means("in [the|all|both] graveyards", (Zone.GRAVEYARD, None))
PLACE.add("on [the] top of [ the | <whose> ] library|deck", lambda who: (Zone.LIBRARY, who))
_FIELD = "battlefield|field|board|table"
PLACE.add(
    f"[sitting|already] ( in play | out | [out] on|in [the] {_FIELD} "
    f"| [out] on <whose> ( {_FIELD} | side [ of the {_FIELD} ] ) ) [already]",
    lambda whose: (Zone.BATTLEFIELD, whose),
)
_NAME: Phrase[Head] = TABLE_TALK.phrase("name")
_NAME.add("<head>", tuple)
_NAME.add(
    "<plain-name>", lambda card: (card, False) if card.name.lower() not in TYPE_WORDS and " " in card.name else None
)


_MAKER = "( [,] [that|which] [was|were|is|are] made|created|produced by|with|from | from )"
_NAME.add(f"<head> {_MAKER} <source>", lambda head, source: _made_by(head, source))
_NAME.add("<head> [that] <source> made|created|makes|creates", lambda head, source: _made_by(head, source))
_NAME.add(
    "<plain-card> ['s] <head>",
    lambda card, head: (
        _made_by(head, Mention(card)) if _makes_tokens(card) and getattr(head[0], "token", False) else None
    ),
)
_NAME.add("<plain-card> ['s] emblem", lambda card: (Look(noun="emblem", maker=card), False))
_NAME.add("emblem ( from | of | made by ) <plain-card>", lambda card: (Look(noun="emblem", maker=card), False))


def _makes_tokens(card: NamedCard) -> bool:
    return any(re.search(r"[Cc]reates? |Living weapon", face.oracle_text) for face in card.card.faces)


def _made_by(head: Head, source: Mention) -> Head | None:
    look, maker = head[0], source.what
    if not isinstance(look, Look) or look.noun or not isinstance(maker, NamedCard) or not _makes_tokens(maker):
        return None
    return replace(look, token=True, maker=maker), head[1]


# What comes before the noun. A description of a named card is a claim about it: "my 4/5 Tarmogoyf".
_EPITHET: Phrase[Facts] = TABLE_TALK.phrase("epithet")
_EPITHET.add("<status> [ [,] [and] <status> ]", lambda first, second: first + (second or ()))
_OWNER: Phrase[Who] = TABLE_TALK.phrase("holder")
_OWNER.add("[that|which] <who> control(s)", lambda who: who)
_OWNER.table({"of mine": ME, "of his|hers|theirs": THEY})
_OWNER.add("of <whose>", lambda who: who if who.kind in ("named", "opponent") and who != ME else None)


@THING.rule("[<determiner>] [<epithet>] <adjectives> <head> [<facts>] [<place>]")
def _(
    determiner: Mention | None, status: Facts | None, look: Look, head: Head, facts: Facts | None, place: Place | None
) -> Mention | None:
    if not isinstance(head[0], NamedCard) or (look.types and not determiner):
        return None
    if look.token:
        copy = Tie("copy", Mention(head[0]))
        return (
            _whole(determiner, status, (look, head[1]), (copy, *(facts or ())), place)
            if look == Look(token=True)
            else None
        )
    granted = [Fact("changes", (AddAbilities(look.abilities),))] if look.abilities else []
    claim = being(replace(look, abilities=()))
    return _whole(determiner, (*(status or ()), *granted, *claim), head, facts, place)


@THING.rule("<determiner> <name> <holder> with <all-had>")
def _(determiner: Mention, head: Head, holder: Who, facts: Facts) -> Mention | None:
    return _whole(determiner, None, head, facts, None, holder)


@THING.rule("<determiner> <participle> <name>")
def _(determiner: Mention, card: NamedCard, head: Head) -> Mention | None:
    """ "My Rancored bear"."""
    return _whole(determiner, caused(Mention(card, "the"), (), "target"), head, None, None)


@THING.rule("[<determiner>] <name> <place> [,] which|that <state> [<explained>] [,]")
def _(
    determiner: Mention | None, head: Head, place: Place, facts: Facts, sources: tuple[Mention | None, ...] | None
) -> Mention | None:
    whole = explained(facts, sources)
    return None if whole is None else _whole(determiner, None, head, whole, place)


@THING.rule("[<determiner>] [<epithet>] <name> [<facts>] <place> with <all-had>")
def _(
    determiner: Mention | None, status: Facts | None, head: Head, facts: Facts | None, place: Place, more: Facts
) -> Mention | None:
    return _whole(determiner, status, head, (*(facts or ()), *more), place)


@THING.rule("[<determiner>] [<epithet>] <name> [<facts>] [<place>] [<holder>]")
def _whole(
    determiner: Mention | None,
    status: Facts | None,
    head: Head,
    facts: Facts | None,
    place: Place | None,
    holder: Who | None = None,
) -> Mention | None:
    (what, several), mention = head, determiner or IT
    if not determiner and isinstance(what, Look) and not several and what.noun != "removal spell" and not what.maker:
        return None
    if holder and (mention.owner or place or (isinstance(what, NamedCard) and not determiner)):
        return None
    all_facts = (*(status or ()), *(facts or ()))
    if any(getattr(fact, "field", "") == "loyalty" for fact in all_facts) and not _is_a_planeswalker(what):
        return None
    if isinstance(what, Look):  # its abilities are its own, not granted
        granted = [f for f in all_facts if isinstance(f, Fact) and f.field == "changes"]
        own = [a for f in granted for change in cast(tuple[AddAbilities, ...], f.value) for a in change.abilities]
        what, all_facts = (
            replace(what, abilities=(*what.abilities, *own)),
            tuple(f for f in all_facts if f not in granted),
        )
        for claim in [f for f in all_facts if isinstance(f, Fact) and f.field == "is"]:
            if both := joined(what, claim.value):
                what, all_facts = completed(both), tuple(f for f in all_facts if f != claim)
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


def _is_a_planeswalker(what: NamedCard | Look) -> bool:
    return "planeswalker" in what.types if isinstance(what, Look) else bool(what.card.faces[what.face or 0].loyalty)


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
    lambda who, head: Mention(head[0], "the", 1, who, facts=COMMANDER) if isinstance(head[0], NamedCard) else None,
)


@THING.rule(
    f"<determiner> ( token copy|copies | copy token(s) | token(s) ) of <thing> [ {_MAKER} <source> ]",
    f"<determiner> <card-token> token(s) [copy|copies] [ {_MAKER} <source> ]",
)
def _(determiner: Mention, original: Mention, maker: Mention | None) -> Mention:
    copy: Facts = (Tie("copy", original),)
    return replace(determiner, what=Look(token=True), facts=caused(maker, copy) if maker else copy)


TABLE_TALK.phrase("card-token").add("<plain-card>", lambda card: None if _makes_tokens(card) else Mention(card))
THING.add(
    "<determiner> ( [face down] morph [creature] | face down card )",
    lambda determiner: replace(determiner, what=Look(("creature",)), facts=FACE_DOWN),
)
THING.add(
    "<count> of ( the | <whose> ) @( attackers | blockers )",
    lambda n, who, noun: replace(_fighter(who, noun, n), determiner="one of"),
)
THING.add(
    "the @( targeted | enchanted | equipped | exiled ) <head>",
    lambda how, head: Mention(head[0], "the", facts=(Fact("which is", how),)),
)
THING.add(
    f"the @( {' | '.join(ORDINALS[:5])} | former | latter | last | new | old ) [one|copy]",
    lambda nth: Mention(
        None, "the", ordinal={"former": 0, "old": 0}.get(nth, ORDINALS.index(nth) if nth in ORDINALS else -1)
    ),
)
THING.add(
    "( the | <whose> ) [<adjectives>] one [<facts>]",
    lambda who, look, facts: (
        _whole(Mention(None, "the", owner=who), None, (completed(look or Look(noun="permanent")), False), facts, None)
        if look or facts
        else None
    ),
)
THING.add(
    "( the | <whose> ) <status> one",
    lambda who, facts: Mention(Look(noun="permanent"), "the", owner=who, facts=facts) if facts else None,
)
THING.add("[the] <head> @( x2 | x3 | x4 )", lambda head, n: Mention(head[0], "a", int(n[1])))
THING.add("<whose> stuff|permanents|board|team", lambda who: Mention(Look(noun="permanent"), "the", None, who))
THING.add("a|an [<size>] blocker", lambda size: Mention(Look(("creature",), size=size), "a"))
THING.add("( an | <number> ) attacker(s)", lambda n: Mention(Look(("creature",)), "a", n or 1, facts=ATTACKING))
THING.add("<number> others|more", lambda count: Mention(None, "another", count))
THING.table(
    {
        "( it | that|this one )": IT,
        "itself": Mention(None, "itself"),
        "the original": Mention(None, "original"),
        "the|my|his|her|their ( copy | token copy | copy token )": Mention(Look(noun="copy"), "the"),
        "the [token] copies": Mention(Look(noun="copy"), "the", None),
        "the creature ( that got | with ) the counters": Mention(Look(("creature",), noun="counters"), "the"),
        "he|she|him|her": Mention(None, "person"),
        "one [of them|those]": Mention(None, "one of"),
        "the other [one]": Mention(None, "other"),
        "( them | they | them|they all | all of them | each of them )": Mention(None, count=None),
        "( both [of them] | them|they both )": Mention(None, count=2),
        "( another [one|copy] | a second one|copy )": Mention(None, "another"),
        "mine": Mention(None, "the", owner=Who("named", "You")),
        "his|hers|theirs": Mention(None, "the", owner=Who("they")),
    }
)
THING.add("it <place>", lambda place: replace(IT, zone=place[0]) if place[0] is not Zone.BATTLEFIELD else None)
THINGS.add(
    "<thing> [ ( , | and | , and | plus | as well as | + | [,] along with | alongside | and also | , plus ) <things> ]",
    lambda first, rest: (first, *(rest or ())),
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
