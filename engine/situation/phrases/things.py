"""Cards and unnamed objects as they are spoken of."""

from typing import cast

from engine.abilities.changes import AddAbilities
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import ANYONE, ITS, TABLE_TALK, THING, THINGS, WHO
from engine.situation.looks import completed, joined
from engine.situation.mentions import IT, THEY, TOPIC, Aside, Fact, Facts, Mention, Relative, Tie, Use, Who
from engine.situation.phrases.causes import explained
from engine.situation.phrases.looks import PLURAL_TYPE_WORDS as PLURAL_TYPE_WORDS
from engine.situation.phrases.looks import TYPE_WORDS as TYPE_WORDS
from engine.situation.phrases.looks import Head, keyword
from engine.situation.phrases.players import ME, WHOM
from engine.situation.phrases.states import COMMANDER, FACE_DOWN, being, caused
from engine.situation.stated import Look

Place = tuple[Zone, Who | None]

PLACE: Phrase[Place] = TABLE_TALK.phrase("place")
PLACE.add(
    "in|from [ the | a | <whose> ] @( graveyard | hand | exile | command zone )", lambda who, zone: (Zone(zone), who)
)
PLACE.means("in|from the zone", (Zone.COMMAND, None))
PLACE.means("in [the|all|both] graveyards", (Zone.GRAVEYARD, None))
PLACE.add("from ( the | <whose> ) library|deck", lambda who: (Zone.LIBRARY, who))
PLACE.add("on|from|off [the] top of [ the | <whose> ] library|deck", lambda who: (Zone.LIBRARY, who))
_FIELD = "battlefield|field|board|table"
PLACE.add(
    f"[sitting|already] ( in play | out | sitting there | [out] on|in [the] {_FIELD} "
    f"| [out] on <whose> ( {_FIELD} | side [ of the {_FIELD} ] ) ) [already]",
    lambda whose: (Zone.BATTLEFIELD, whose),
)
NAME: Phrase[Head] = TABLE_TALK.phrase("name")
NAME.add("<head>", tuple)
NAME.add(
    "<plain-name>", lambda card: (card, False) if card.name.lower() not in TYPE_WORDS and " " in card.name else None
)


# What comes before the noun. A description of a named card is a claim about it: "my 4/5 Tarmogoyf".
_EPITHET: Phrase[Facts] = TABLE_TALK.phrase("epithet")
_EPITHET.add("<status> [ [,] [and] <status> ]", lambda first, second: first + (second or ()))
_OWNER: Phrase[Who] = TABLE_TALK.phrase("holder")
_OWNER.add("[that|which] <who> control(s)", lambda who: who)
_OWNER.table({"( of mine | of my own )": ME, "of his|hers|theirs": THEY})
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
            described(determiner, status, (look, head[1]), (copy, *(facts or ())), place)
            if look == Look(token=True)
            else None
        )
    granted = [Fact("changes", (AddAbilities(look.abilities),))] if look.abilities else []
    claim = being(replace(look, abilities=()))
    return described(determiner, (*(status or ()), *granted, *claim), head, facts, place)


@THING.rule("<determiner> <name> <holder> with <all-had>")
def _(determiner: Mention, head: Head, holder: Who, facts: Facts) -> Mention | None:
    return described(determiner, None, head, facts, None, holder)


@THING.rule("<determiner> <participle> <name>")
def _(determiner: Mention, card: NamedCard, head: Head) -> Mention | None:
    """ "My Rancored bear"."""
    return described(determiner, caused(Mention(card, "the"), (), "target"), head, None, None)


@THING.rule("[<determiner>] <name> <place> [,] which|that <state> [<explained>] [,]")
def _(
    determiner: Mention | None, head: Head, place: Place, facts: Facts, sources: tuple[Mention | None, ...] | None
) -> Mention | None:
    whole = explained(facts, sources)
    return None if whole is None else described(determiner, None, head, whole, place)


@THING.rule("[<determiner>] [<epithet>] <name> [<facts>] <place> with <all-had>")
def _(
    determiner: Mention | None, status: Facts | None, head: Head, facts: Facts | None, place: Place, more: Facts
) -> Mention | None:
    return described(determiner, status, head, (*(facts or ()), *more), place)


@THING.rule("[<determiner>] [<epithet>] <name> [<facts>] [<place>] [<holder>]")
def described(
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
    if holder and mention.owner and not place:
        return described(determiner, status, head, (*(facts or ()), Tie("controller", holder)), None)
    if holder and (mention.owner or place or (isinstance(what, NamedCard) and not determiner)):
        return None
    all_facts = (*(status or ()), *(facts or ()), *mention.facts)
    if any(getattr(fact, "field", "") == "loyalty" for fact in all_facts) and not _is_counted(what):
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


def _is_counted(what: NamedCard | Look) -> bool:
    """Whether players say that it is "on 3"."""
    if isinstance(what, Look):
        return "planeswalker" in what.types
    face = what.card.faces[what.face or 0]
    return bool(face.loyalty) or "charge counter" in face.oracle_text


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


THING.add(
    "<determiner> ( [face down] morph [creature] | face down card )",
    lambda determiner: replace(determiner, what=Look(("creature",)), facts=FACE_DOWN),
)
THING.add(
    "<count> of ( the | <whose> ) @( attackers | blockers )",
    lambda n, who, noun: replace(_fighter(who, noun, n), determiner="one of"),
)


THINGS.add(
    "<thing> [ ( and | , and | plus | as well as | + | [,] along with | alongside | and also | , plus ) <things> ]",
    lambda first, rest: (first, *(rest or ())),
)


@THINGS.rule("<thing> , <count> ( of which|them <state> | with <all-had> ) [ and <count> without ]")
def _(
    whole: Mention, some: int, state: Facts | None, had: Facts | None, rest: int | None
) -> tuple[Mention, ...] | None:
    """ "Three Bears, one of which has a counter"."""
    others = (whole.count or 0) - some
    if others < 1 or some < 1 or rest not in (None, others) or whole.determiner not in ("a", "another"):
        return None
    facts = (*whole.facts, *(state or had or ()))
    return replace(whole, count=some, facts=facts), replace(whole, count=others, determiner="another")


THINGS.add("<thing> , as well as <things>", lambda first, rest: (first, *rest))
THINGS.add(
    "a|an <type> and <type> [card] [<place>]",
    lambda a, b, place: tuple(
        Mention(Look((kind,)), "a", zone=place and place[0], owner=place and place[1]) for kind in (a, b)
    ),
)
THINGS.add("both <thing> and <thing>", lambda *both: both)
ITS.table({"it 's": IT, "their": Mention(None, count=None)})
ITS.add("<thing> 's", lambda thing: thing if thing.what else None)
# With no apostrophe, a possessive looks like a plural.
ITS.add("<thing>", lambda it: replace(it, count=1) if _may_be_a_possessive(it) else None)


def _may_be_a_possessive(it: Mention) -> bool:
    is_definite = isinstance(it.what, NamedCard) or (it.what and it.determiner == "the" and not it.facts)
    return bool(is_definite) and it.count is None


ANYONE.include(THING, WHO, WHOM)


@THING.rule("<determiner> unearthed <name>")
def _(determiner: Mention, head: Head) -> Mention | None:
    what, several = head
    if several:
        return None
    own = () if isinstance(what, NamedCard) else (Fact("changes", (AddAbilities(keyword("unearth {1}") or ()),)),)
    used = Aside((Relative((Use(determiner.owner or ME, TOPIC, "unearth"),)),))
    return described(determiner, None, head, (*own, Fact("zone", Zone.GRAVEYARD), used), None)
