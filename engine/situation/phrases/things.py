"""Cards and unnamed objects, what is so of them, and who has them."""

import re
from dataclasses import replace
from typing import cast

from engine.abilities.ability import Ability
from engine.abilities.changes import AddAbilities
from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.types import ALL_SUBTYPES, BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, SUBTYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import plural
from engine.grammar import Phrase
from engine.oracle.grammar import KEYWORD
from engine.situation.grammar import ANYONE, CLAUSE, ITS, PREDICATE, TABLE_TALK, THING, THINGS, WHO, Statements
from engine.situation.mentions import IT, SAME, About, Fact, Has, Mention, Wearing, Who, Worn
from engine.situation.model import Look
from engine.situation.phrases.players import of_player
from engine.situation.words import Word

Facts = tuple[Fact | Wearing | Worn, ...]
TYPE_WORDS = {name: name for name in CARD_TYPES | ALL_SUBTYPES - SUBTYPES["planeswalker"]}
PLURAL_TYPE_WORDS = {plural(name): name for name in TYPE_WORDS}

COLOR: Phrase[str] = TABLE_TALK.phrase("color")
COLOR.table(COLOR_LETTERS)
TYPE: Phrase[str] = TABLE_TALK.phrase("type")
TYPE.word(TYPE_WORDS.get)
COUNTER: Phrase[str] = TABLE_TALK.phrase("counter")
COUNTER.word(lambda word: str(word) if re.fullmatch(r"[+-]\d+/[+-]\d+", word) else None)
COUNTER.add("@( loyalty | poison | charge | energy | lore | time | age | oil | quest | experience )", str)
COUNT: Phrase[int] = TABLE_TALK.phrase("count")
COUNT.add("<number>", int)
COUNT.table({"a|an": 1, "no": 0})


@TABLE_TALK.phrase("size").word
def _size(word: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"(\d{1,9})/(\d{1,9})", word)
    return (int(found[1]), int(found[2])) if found else None


ABILITY: Phrase[tuple[Ability, ...]] = TABLE_TALK.phrase("ability")
ABILITY.word(lambda word: next(iter(KEYWORD.read([word])), None))
ABILITY.add("@( first strike | double strike )", lambda name: KEYWORD.read(name.split())[0])
ABILITY.add(
    f"@( protection from {'|'.join(COLOR_LETTERS)}|everything|creatures|artifacts )",
    lambda w: KEYWORD.read(w.split())[0],
)
ABILITIES: Phrase[tuple[Ability, ...]] = TABLE_TALK.phrase("abilities")
ABILITIES.add("<ability> [ [,] [and] <abilities> ]", lambda first, rest: first + (rest or ()))

# A head is a card or a description, and whether it is in the plural.
HEAD: Phrase[tuple[NamedCard | Look, bool]] = TABLE_TALK.phrase("head")
HEAD.word(lambda word: (word.card, word.several) if isinstance(word, Word) and word.card else None)
_KIND: Phrase[tuple[tuple[str, ...], bool]] = TABLE_TALK.phrase("kind")


@_KIND.word
def _kind(word: str) -> tuple[tuple[str, ...], bool] | None:
    name = TYPE_WORDS.get(word) or PLURAL_TYPE_WORDS.get(word)
    # A Forest is the card of that name, but a Druid may be any Druid.
    return ((name,), word != name) if name and name not in BASIC_LAND_TYPES else None


_KIND.add("<type> <kind>", lambda first, rest: ((first, *rest[0]), rest[1]))
_KIND.table({"guy|dude": (("creature",), False), "guys|dudes": (("creature",), True)})


@HEAD.rule("[<color>] [<size>] [<color>] [<kind>] @[token(s)]")
def _(
    color: str | None,
    size: tuple[int, int] | None,
    later: str | None,
    kind: tuple[tuple[str, ...], bool] | None,
    token: str,
) -> tuple[Look, bool] | None:
    if not (size or kind or token) or (later and (color or not size)):
        return None
    types = kind[0] if kind else ()
    if "creature" not in types and (size or not CREATURE_TYPES.isdisjoint(types)):
        types = (*types, "creature")
    colors = frozenset(color or later or "") or None
    return Look(types, colors, size, token=bool(token)), token == "tokens" or bool(kind and kind[1])


FACT: Phrase[Facts] = TABLE_TALK.phrase("fact")  # after a noun
FACT.add("with <count> <counter> counter(s) [on it|them]", lambda n, kind: (Fact("counters", ((kind, n),)),))
FACT.add("with|at <number> loyalty", lambda n: (Fact("counters", (("loyalty", n),)),))
FACT.add("with <number> damage [marked] [on it]", lambda n: (Fact("damage", n),))
FACT.add("( with | that has ) <abilities>", lambda abilities: (Fact("changes", (AddAbilities(abilities),)),))
FACT.add("( enchanted|equipped with|by | wearing | holding ) <thing>", lambda attachment: (Wearing(attachment),))
FACT.add("with <thing> ( on it | attached [to it] )", lambda attachment: (Wearing(attachment),))
FACT.add("( attached to | enchanting | equipped to ) <thing>", lambda host: (Worn(host),))
FACT.means(
    "( with ( no card | nothing ) imprinted|exiled [on|under|with it] | with no imprint | with no "
    "imprinted|exiled card "
    "| without ( an imprint | an imprinted card | imprinting [anything] ) )",
    (Fact("nothing_exiled", True),),
)
FACT.add(
    "[,] [which|that] [ <who> | was ] cast with|for x = <number> ( last turn | earlier )",
    lambda _, x: (Fact("x", x),),
)
FACT.means("[,] which|that ( came in | entered | was cast | <who> [just] cast|played ) this turn", (Fact("new", True),))
FACT.means("[,] which|that ( came in | entered | was cast | <who> cast|played ) last turn", ())
FACTS: Phrase[Facts] = TABLE_TALK.phrase("facts")
FACTS.add("<fact> [[and] <facts>]", lambda first, rest: first + (rest or ()))

_STATUS: Phrase[Facts] = TABLE_TALK.phrase("status")
_STATUS.table({"tapped": (Fact("tapped", True),), "untapped": (), "summoning sick": (Fact("new", True),)})

_DETERMINER: Phrase[Mention] = TABLE_TALK.phrase("determiner")
_DETERMINER.table({"a|an": Mention(None, "a"), "the|that|this": Mention(None, "the")})
_DETERMINER.table({"( another | a second )": Mention(None, "another"), "both [of the]": Mention(None, "the", 2)})
_DETERMINER.means("all [ [of] the ]", Mention(None, "the", None))
_DETERMINER.add("<whose> [own]", lambda owner: Mention(None, "the", owner=owner))
_DETERMINER.add("<number> [copies of]", lambda count: Mention(None, "a", count))
_DETERMINER.add("all|the <number>", lambda count: Mention(None, "the", count))
_DETERMINER.add("<whose> <number>", lambda owner, count: Mention(None, "the", count, owner))
_DETERMINER.add("one of ( the | <whose> )", lambda owner: Mention(None, "one of", 1, owner))

PLACE: Phrase[tuple[Zone, Who | None]] = TABLE_TALK.phrase("place")
PLACE.add("in|from [ the | <whose> ] @( graveyard | hand | exile | command zone )", lambda who, zone: (Zone(zone), who))
PLACE.add(
    "( in play | out | on the battlefield|field|board | on <whose> battlefield|board )", lambda w: (Zone.BATTLEFIELD, w)
)


@THING.rule("[<determiner>] [<status>] <head> [<facts>] [<place>]")
def _(
    determiner: Mention | None,
    status: Facts | None,
    head: tuple[NamedCard | Look, bool],
    facts: Facts | None,
    place: tuple[Zone, Who | None] | None,
) -> Mention | None:
    (what, several), mention = head, determiner or IT
    if not determiner and isinstance(what, Look) and not several:
        return None
    all_facts = (*(status or ()), *(facts or ()))
    if isinstance(what, Look):  # its abilities are its own, not granted
        granted = [f for f in all_facts if isinstance(f, Fact) and f.field == "changes"]
        own = [a for f in granted for change in cast(tuple[AddAbilities, ...], f.value) for a in change.abilities]
        what, all_facts = replace(what, abilities=tuple(own)), tuple(f for f in all_facts if f not in granted)
    count = None if several and mention.count == 1 and mention.determiner != "one of" else mention.count
    zone, owner = place or (None, None)
    return replace(mention, what=what, count=count, facts=all_facts, zone=zone, owner=mention.owner or owner)


THING.table(
    {"it": IT, "one [of them]": Mention(None, "one of"), "( them | both [of them] )": Mention(None, count=None)}
)
THINGS.add("<thing> [ ( , | and | , and | plus ) <things> ]", lambda first, rest: (first, *(rest or ())))
ITS.means("its", IT)
ITS.add("<thing> 's", lambda thing: thing if thing.what else None)
ANYONE.include(THING, WHO)

_NOTHING: Phrase[Statements] = TABLE_TALK.phrase("nothing")
_NOTHING.means("( no [other] lands|permanents|mana [sources] | nothing else )", of_player("no_other_mana", True))
_NOTHING.means("no [other] creatures|artifacts|enchantments|planeswalkers", ())  # only what is named exists anyway
_HAS = "( control(s) | has|have [got] | got )"
PREDICATE.add(f"[also] {_HAS} <nothing>", tuple)


@PREDICATE.rule(f"[also] @[only|just] {_HAS} @[only|just] <things> [ [,] and|but|with <nothing> ]")
def _(only: str, just: str, things: tuple[Mention, ...], nothing: Statements | None) -> Statements:
    # In "A and B in my graveyard", both are there.
    limit = of_player("no_other_mana", True) if only or just else ()
    return (Has(SAME, things, things[-1].zone), *(nothing or ()), *limit)


@CLAUSE.rule("<whose> only @( land(s) | permanent(s) | creature(s) ) is|are <things>")
def _(player: Who, kind: str, things: tuple[Mention, ...]) -> Statements:
    return (Has(player, things), *(() if "creature" in kind else of_player("no_other_mana", True, player)))


@CLAUSE.rule("<whose> library is [, from the top ,] <library> @[, shuffled]")
def _(player: Who, cards: tuple[Mention, ...], shuffled: str) -> Statements:
    listed = of_player("listed_zones", (Zone.LIBRARY,), player)
    return (Has(player, cards, Zone.LIBRARY), *listed, *of_player("shuffled", bool(shuffled), player))


TABLE_TALK.phrase("library").add("<things> [ , then <library> ]", lambda top, rest: top + (rest or ()))


def _about(thing: Mention, facts: Facts) -> Statements:
    return (About(replace(thing, facts=(*thing.facts, *facts))),)


CLAUSE.add(
    "<thing> is|'s|are [already|still] ( <status> | <fact> )", lambda it, status, fact: _about(it, fact or status)
)
CLAUSE.add("<thing> has <abilities>", lambda it, gained: _about(it, (Fact("changes", (AddAbilities(gained),)),)))
CLAUSE.add(
    "<thing> has <count> <counter> counter(s) [on it]", lambda it, n, k: _about(it, (Fact("counters", ((k, n),)),))
)
CLAUSE.add("<thing> has <thing> on it", lambda it, attachment: _about(it, (Wearing(attachment),)))
CLAUSE.add("<thing> is|are <place>", lambda it, place: (About(replace(it, zone=place[0], owner=it.owner or place[1])),))
CLAUSE.add("[with] <things>", lambda things: tuple(map(About, things)) if things[-1].zone is Zone.BATTLEFIELD else None)
