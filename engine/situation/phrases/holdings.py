"""Who has what, and where."""

from dataclasses import replace

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, PREDICATE, STORY, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, About, Fact, Has, Mention, Tie, Who
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.players import ME, OPPONENT, of_player
from engine.situation.phrases.things import CAST_BEFORE
from engine.situation.stated import Look

Things = tuple[Mention, ...]
_HAS = "( control(s)|controlled|controlling | has|have [got] | had | having | own(s) )"

_HELD: Phrase[Things] = TABLE_TALK.phrase("held")
_HELD.add(
    "<things> [ [,] that entered [the battlefield] in that order | [,] in that order ]", lambda things: _placed(things)
)
_HELD.add("<things> on <thing>", lambda worn, host: (*worn[:-1], _with(worn[-1], Tie("worn", host))))
_HELD.add(
    "<things> @( tapped | untapped | open )",
    lambda things, how: (*things[:-1], _with(things[-1], *[Fact("tapped", True)] * (how == "tapped"))),
)
_HELD.add("<plain-name> [out]", lambda card: (Mention(card),))


def _with(thing: Mention, *facts: Fact | Tie) -> Mention:
    return replace(thing, facts=(*thing.facts, *facts))


def _placed(things: Things) -> Things:
    """In "A and B in my graveyard", both are there."""
    placed: list[Mention] = []
    for thing in reversed(things):
        placed.append(replace(thing, zone=placed[-1].zone) if placed and not thing.zone else thing)
    return tuple(placed[::-1])


@PREDICATE.rule(
    f"[also|already|currently|still] @[only|just] {_HAS} @[only|just] <held> [ [,] and|but|with <possession> ]"
)
def _(only: str, just: str, things: Things, besides: Statements | None) -> Statements | None:
    if len(things) == 1 and things[0].what == Look(noun="card") and things[0].count != 1:
        return None  # which is the size of a hand or a pile
    limit = of_player("all_listed", True) if only or just else ()
    return (Has(SAME, things), *(besides or ()), *limit)


@PREDICATE.rule(f"{_HAS} <thing> with <thing>")
def _(taken: Mention, aura: Mention) -> Statements | None:
    """ "They have my creature with Control Magic"."""
    if not aura.what or aura.zone:
        return None
    return (Has(SAME, (_with(taken, Tie("wearing", replace(aura, owner=aura.owner or SAME))),)),)


@CLAUSE.rule("<whose> only @( land(s) | permanent(s) | creature(s) | artifact(s) ) is|are <things>")
def _(player: Who, kind: str, things: Things) -> Statements:
    return (Has(player, things), *(() if kind[0] in "ca" else of_player("no_other_mana", True, player)))


@CLAUSE.rule("<whose> library is [, from the top ,] <library> @[, shuffled]")
def _(player: Who, cards: Things, shuffled: str) -> Statements:
    listed = of_player("listed_zones", (Zone.LIBRARY,), player)
    return (Has(player, cards, Zone.LIBRARY), *listed, *of_player("shuffled", bool(shuffled), player))


TABLE_TALK.phrase("library").add("<things> [ , then <library> ]", lambda top, rest: top + (rest or ()))
CLAUSE.add("the top [card] of <whose> library|deck is <thing>", lambda who, card: (Has(who, (card,), Zone.LIBRARY),))
CLAUSE.add(
    "<whose> <pile> has|contains|is <things> [in it]",
    lambda who, z, cards: (Has(who, cards, z),) if z is not Zone.LIBRARY else None,
)
CLAUSE.add("<whose> board is|has <things>", lambda who, things: (Has(who, things),))
CLAUSE.add("there is|'s|are <things>", lambda things: (Has(CONTROLLER, _placed(things)),))
CLAUSE.add("with <possession>", tuple)
CLAUSE.add("with <who> at <number> [life]", lambda who, life: of_player("life", life, who))
CLAUSE.add("with <things> [,] <who> <predicate>", lambda things, who, said: (Has(who, things), *done_by(who, said)))
CLAUSE.add("with <things> , <question>", lambda things, question: (Has(CONTROLLER, things), question))
CLAUSE.add("the top card of <whose> graveyard is <thing>", lambda who, card: (Has(who, (card,), Zone.GRAVEYARD),))
CLAUSE.add(
    "the chosen [creature] type|color|name is <named>", lambda option: (About(_with(IT, Fact("chosen", option))),)
)
PREDICATE.means(
    "( didn't|don't|doesn't imprint|exile ( anything | a card ) | imprint(s)|imprinted nothing )",
    (About(_with(IT, Fact("nothing_exiled", True))),),
)
CLAUSE.add(
    "<things> both|all <place>",
    lambda things, place: tuple(About(replace(t, zone=place[0], owner=t.owner or place[1])) for t in things),
)
PREDICATE.add(f"{_HAS} nothing but|except <things>", lambda things: (Has(SAME, things), *of_player("all_listed", True)))
PREDICATE.add(
    f"( {_HAS} | got ) <things> as my|his|her|their only land(s)",
    lambda things: (Has(SAME, things), *of_player("no_other_mana", True)),
)
PREDICATE.means(f"{_HAS} zero|0 creatures|artifacts|enchantments", ())
CLAUSE.add("its <after-is>", lambda facts: (About(_with(IT, *facts)),))
PREDICATE.add(
    "[just] got <held> [ [,] and|but|with <possession> ]",
    lambda things, more: (Has(SAME, things, is_gained=True), *(more or ())),
)
PREDICATE.add(
    "[am|is|are] at <number> life with <things>", lambda life, things: (*of_player("life", life), Has(SAME, things))
)
PREDICATE.add(
    "has|have controlled <things> since ( my|his|her|their last turn | last turn )", lambda things: (Has(SAME, things),)
)
STORY.add(
    "[has] died <how-often> [already] [this game]",
    lambda n: (About(replace(_with(TOPIC, Fact("commander", True), Fact("casts", n)), zone=Zone.COMMAND)),),
)


@CLAUSE.rule("<whose> commander is <thing>")
def _(player: Who, card: Mention) -> Statements | None:
    return (About(replace(_with(card, Fact("commander", True)), owner=player)),) if card.what else None


@PREDICATE.rule(f"[has|have] [already] cast <thing> {CAST_BEFORE}")
def _(card: Mention, times: int) -> Statements | None:
    if card.zone not in (None, Zone.COMMAND):
        return None
    commander = _with(card, Fact("commander", True), Fact("casts", times))
    return (About(replace(commander, zone=Zone.COMMAND, owner=card.owner or SAME)),)


@CLAUSE.rule("[with] <things>")
def _(things: Things) -> Statements | None:
    """ "Doubling Season out", "with Bridge from Below in my graveyard"."""
    return tuple(map(About, _placed(things))) if things[-1].zone and things[-1].what else None


STORY.add(
    "is|'s|are|was [still|both|all|already|back] <place>",
    lambda place: (About(replace(TOPIC, zone=place[0], owner=place[1])),),
)
STORY.add(f"has been cast {CAST_BEFORE}", lambda n: (About(_with(TOPIC, Fact("commander", True), Fact("casts", n))),))
STORY.means("is|'s [still] outside the game", (About(replace(TOPIC, zone=Zone.OUTSIDE)),))
CLAUSE.add("<who> with <possession>", done_by)


@CLAUSE.rule(
    "<who> ( [has|have] [already] taken|took | am|is|are at | has|have ) <number> commander damage from <thing>"
)
def _(player: Who, amount: int, commander: Mention) -> Statements:
    facts = [Fact("commander", True)] * isinstance(commander.what, NamedCard)
    source = replace(commander, owner=commander.owner or (OPPONENT if player == ME else None))
    return (About(_with(source, *facts, Fact("damage_dealt", ((player, amount),)))),)
